- id: basic_rules
  type: basic
  name: Basic Rules
  emoji: 📜
  text: On your turn, draw 1 card and then play 1 card, unless a rule says otherwise.
  passive: |
    set draw_count to numeral(1)
    set play_count to numeral(1)

# Counts and limits. A rule replaces the one in the same slot.

- id: draw_2
  type: rule
  name: Draw 2
  emoji: 📥
  text: Draw 2 cards each turn. If you have drawn fewer this turn, catch up now.
  slot: draw
  passive: set draw_count to numeral(2)

- id: draw_3
  type: rule
  name: Draw 3
  emoji: 📥
  text: Draw 3 cards each turn. If you have drawn fewer this turn, catch up now.
  slot: draw
  passive: set draw_count to numeral(3)

- id: draw_4
  type: rule
  name: Draw 4
  emoji: 📥
  text: Draw 4 cards each turn. If you have drawn fewer this turn, catch up now.
  slot: draw
  passive: set draw_count to numeral(4)

- id: draw_5
  type: rule
  name: Draw 5
  emoji: 📥
  text: Draw 5 cards each turn. If you have drawn fewer this turn, catch up now.
  slot: draw
  passive: set draw_count to numeral(5)

- id: play_2
  type: rule
  name: Play 2
  emoji: 🃏
  text: Play 2 cards each turn, or as many as you have.
  slot: play
  passive: set play_count to numeral(2)

- id: play_3
  type: rule
  name: Play 3
  emoji: 🃏
  text: Play 3 cards each turn, or as many as you have.
  slot: play
  passive: set play_count to numeral(3)

- id: play_4
  type: rule
  name: Play 4
  emoji: 🃏
  text: Play 4 cards each turn, or as many as you have.
  slot: play
  passive: set play_count to numeral(4)

- id: play_all
  type: rule
  name: Play All
  emoji: 🎆
  text: Keep playing until your hand is empty.
  slot: play
  passive: set play_count to unlimited

- id: play_all_but_1
  type: rule
  name: Play All But 1
  emoji: 🎇
  text: Keep playing until 1 card is left in your hand. If your hand was empty before your draw
    and you drew no more than 1 card, draw another.
  slot: play
  passive: set play_count to turn.played + count(you.hand) - numeral(1)
  when:
    - if: you are turn.player and turn.phase is "main"
        and turn.held is 0 and turn.drawn <= numeral(1)
      per_turn: 1
      do: draw 1

- id: hand_limit_0
  type: rule
  name: Hand Limit 0
  emoji: ✋
  text: Keep no cards in your hand. On your own turn, you discard the rest only at its end.
  slot: hand_limit
  passive: set hand_limit to numeral(0)

- id: hand_limit_1
  type: rule
  name: Hand Limit 1
  emoji: ✋
  text: Keep at most 1 card in your hand. On your own turn, you discard the rest only at its end.
  slot: hand_limit
  passive: set hand_limit to numeral(1)

- id: hand_limit_2
  type: rule
  name: Hand Limit 2
  emoji: ✋
  text: Keep at most 2 cards in your hand. On your own turn, you discard the rest only at its end.
  slot: hand_limit
  passive: set hand_limit to numeral(2)

- id: keeper_limit_2
  type: rule
  name: Keeper Limit 2
  emoji: 🧺
  text: Keep at most 2 Keepers on your table. On your own turn, you discard the rest only at its end.
  slot: keeper_limit
  passive: set keeper_limit to numeral(2)

- id: keeper_limit_3
  type: rule
  name: Keeper Limit 3
  emoji: 🧺
  text: Keep at most 3 Keepers on your table. On your own turn, you discard the rest only at its end.
  slot: keeper_limit
  passive: set keeper_limit to numeral(3)

- id: keeper_limit_4
  type: rule
  name: Keeper Limit 4
  emoji: 🧺
  text: Keep at most 4 Keepers on your table. On your own turn, you discard the rest only at its end.
  slot: keeper_limit
  passive: set keeper_limit to numeral(4)

# Rules that bend the game

- id: double_agenda
  type: rule
  name: Double Agenda
  emoji: 🎯
  text: There is room for two Goals, and either wins. Whoever plays a third picks an older one to discard.
  passive: set goal_limit to 2

- id: first_play_random
  type: rule
  name: First Play Random
  emoji: 🎲
  text: In a turn in which you could play more than one card, chance picks the first from your hand.
  before:
    - event: play_due
      if: turn.played is 0 and turn.plays_left >= 2
      do: |
        add 1 to turn.played
        play random(you.hand)

- id: inflation
  type: rule
  name: Inflation
  emoji: 📈
  text: Every number that another card writes in digits is one higher.
  slot: numerals
  passive: add 1 to numeral_bonus

# Bonuses

- id: no_hand_bonus
  type: rule
  name: No-Hand Bonus
  emoji: 👐
  text: If your turn starts with your hand empty, draw 3 cards on top of your usual draw.
  when:
    - event: turn_starts
      if: not any(you.hand)
      do: draw numeral(3)

- id: party_bonus
  type: rule
  name: Party Bonus
  emoji: 🥳
  text: While the Party is on any table, everyone draws 1 more card and plays 1 more.
  passive: |
    if anyone has party
      add numeral(1) to draw_count
      add numeral(1) to play_count

- id: poor_bonus
  type: rule
  name: Poor Bonus
  emoji: 🐭
  text: A player with fewer Keepers than everyone else draws 1 more card.
  passive: |
    if you are fewest(players, count(it.keepers))
      add numeral(1) to draw_count

- id: rich_bonus
  type: rule
  name: Rich Bonus
  emoji: 🤑
  text: A player with more Keepers than everyone else plays 1 more card.
  passive: |
    if you are most(players, count(it.keepers))
      add numeral(1) to play_count

# Rules that give everyone a power

- id: get_on_with_it
  type: rule
  name: Get On With It!
  emoji: ⏩
  text: While you still have a play to make, you may discard your hand, draw 3 cards and end your turn.
  power:
    if: turn.plays_left > 0
    do: |
      discard you.hand
      draw numeral(3)
      end turn

- id: goal_mill
  type: rule
  name: Goal Mill
  emoji: ⚙️
  text: Once a turn, you may discard any Goals from your hand and draw a card for each.
  power:
    if: any(you.hand where it is goal)
    per_turn: 1
    do: |
      let milled be some of you.hand where it is goal
      discard milled
      draw count(milled)

- id: mystery_play
  type: rule
  name: Mystery Play
  emoji: 🔮
  text: Once a turn, you may play the top card of the draw pile unseen. It costs no play.
  power:
    per_turn: 1
    do: run play_top_card

- id: recycling
  type: rule
  name: Recycling
  emoji: ♻️
  text: Once a turn, you may discard a Keeper from your table to draw 3 cards.
  power:
    per_turn: 1
    do: |
      pay one of you.keepers
      draw numeral(3)

- id: swap_plays_for_draws
  type: rule
  name: Swap Plays for Draws
  emoji: 💱
  text: You may end your turn early and draw a card for each play that you could still have made.
  power:
    if: turn.plays_left > 0
    do: |
      draw turn.plays_left
      end turn
