- id: x_plus_1
  type: rule
  name: X = X + 1
  emoji: 🧮
  text: Every number that another card writes in digits is one higher.
  slot: numerals
  passive: add 1 to numeral_bonus

- id: reverse_order
  type: rule
  name: Reverse Order
  emoji: ↩️
  text: Turns go round the other way while this is in play.
  passive: set reversed to true

- id: rich_bonus
  type: rule
  name: Rich Bonus
  emoji: 🤑
  text: After their plays, a player with more Keepers than everyone else may play one more card.
  power:
    if: turn.phase is "main" and turn.plays_left is 0
      and you are most(players, count(it.keepers))
    target: you.hand
    per_turn: 1
    do: play target
