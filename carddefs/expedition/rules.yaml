# What cards are, and what their numbers mean

- id: monkey_curse
  type: rule
  name: The Monkey Curse
  emoji: 🙊
  text: Crew on the tables are Creepers too, and keep you from winning unless the Goal needs them.
    Each counts as one monkey. On your turn, you may pay two coins to discard this.
  passive: |
    let cursed be keepers where it is crew
    add [creeper, monkey] to cursed.kinds
    set cursed.monkeys to 1
  power:
    do: |
      pay 2 coins
      discard this

- id: tall_tales
  type: rule
  name: Tall Tales
  emoji: 🤥
  text: Every three that a card writes in digits is a five.
  slot: numerals
  passive: set numeral(3) to 5

- id: high_spirits
  type: rule
  name: High Spirits
  emoji: 🥳
  text: Every number that an Action writes in digits is one higher.
  slot: numerals
  passive: add 1 to (all_cards where it is action).numerals

- id: living_off_the_land
  type: rule
  name: Living off the Land
  emoji: 🌽
  text: When you play a Draw rule, it is discarded, and you draw as many cards as it would make you
    draw in a turn.
  before:
    - event: card_played
      if: event.card.slot is "draw"
      do: |
        cancel
        draw supposing(event.card, rules, draw_count)

# Coins

- id: collectors_wish
  type: rule
  name: The Collector's Wish
  emoji: 🧐
  text: When you play this, name a treasure. Whoever starts a turn with it gains 2 coins.
  memory: {wanted: kind}
  effect: |
    set this.wanted to one of card_names where it is treasure asking "Which treasure will earn coins?"
  when:
    - event: turn_starts
      if: any(you.keepers where it is this.wanted)
      do: add numeral(2) to you.coins

- id: payday
  type: rule
  name: Payday
  emoji: 💵
  text: When turn seven, fourteen or any seventh turn starts, everyone gains 3 coins.
  when:
    - event: turn_starts
      if: remainder(turn.number, 7) is 0
      do: add numeral(3) to players.coins

- id: pawnbroker
  type: rule
  name: The Pawnbroker
  emoji: ⚖️
  text: Once a turn, you may discard a card from your hand to gain 1 coin.
  power:
    per_turn: 1
    do: |
      pay 1 card asking "What do you discard for the money?"
      add numeral(1) to you.coins

- id: scavenging
  type: rule
  name: Scavenging
  emoji: 🦴
  text: Once a turn, you may pay two coins to draw the top card of the discards.
  power:
    if: any(discards)
    per_turn: 1
    do: |
      pay 2 coins
      draw 1 from discards

# Bonuses

- id: many_hands
  type: rule
  name: Many Hands
  emoji: 🙌
  text: A player with more crew than everyone else plays 1 more card.
  passive: |
    if you are most(players as p, count(p.keepers where it is crew))
      add numeral(1) to play_count
