# A power for every Keeper with a tag: the rule holds it, and the Keeper is its target.
- id: midnight_snack
  type: rule
  name: Midnight Snack
  emoji: 🥪
  text: Once a turn, each food on your table lets you draw a card.
  power:
    target: you.keepers where it is food
    asking: Which food lets you draw a card?
    per_target: 1
    do: draw 1

- id: parting_shot
  type: rule
  name: Parting Shot
  emoji: 🏹
  text: Once a turn, when you have played and have one play left, chance picks it from your hand.
  before:
    - event: play_due
      if: turn.played > 0 and turn.plays_left is 1
      per_turn: 1  # or, under Play All, two cards that draw each other would never stop
      do: |
        add 1 to turn.played
        play random(you.hand)

- id: lucky_roll
  type: action
  name: Lucky Roll
  emoji: 🎲
  text: Roll a die, and draw that many cards.
  effect: |
    let roll be random([1, 2, 3, 4, 5, 6])
    reveal roll
    tell "{you} rolls {roll}."
    draw roll

- id: nap_time
  type: action
  name: Nap Time
  emoji: 💤
  text: Pick a player, who misses their next turn.
  effect: add one of opponents to turn.skips

- id: after_you
  type: action
  name: After You
  emoji: 👉
  text: Pick a player, who must play a card from their hand at once.
  effect: |
    choose guest from opponents where any(it.hand)
    guest plays 1 card

- id: power_cut
  type: surprise
  name: Power Cut
  emoji: 🔌
  text: React to cancel a power or a Surprise. As a normal play, draw a card.
  effect: draw 1
  reactions:
    - event: power_used
      do: cancel
