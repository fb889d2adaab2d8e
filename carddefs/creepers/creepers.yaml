- id: war
  type: creeper
  name: War
  emoji: ⚔️
  text: Keeps you from winning, unless the Goal needs it. Whenever you have Peace too, give Peace
    to another player.
  when:
    - if: you have peace
      do: give peace to one of opponents asking "Who gets your Peace?"

- id: death
  type: creeper
  name: Death
  emoji: 💀
  text: Keeps you from winning, unless the Goal needs it. When your turn starts, discard another
    card from your table. You may discard Death when it is alone there.
  when:
    - event: turn_starts
      for: you
      do: discard one of you.table where it is not this
  power:
    if: count(you.table) is 1
    do: discard this

- id: taxes
  type: creeper
  name: Taxes
  emoji: 🧾
  text: Keeps you from winning, unless the Goal needs it. If you have Money, you may discard the
    two together.
  power:
    target: you.keepers where it is money
    do: discard [this, target]

- id: radioactive_potato
  type: creeper
  name: Radioactive Potato
  emoji: 🥔
  text: Keeps you from winning. Whenever the Goals change, it moves to the player before you.
  when:
    - event: card_moved
      if: event.origin is goals or event.destination is goals
      per_step: 1  # a new goal and the one that it pushes out are one change
      do: move this to you.previous.table
