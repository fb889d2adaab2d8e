# That monkeys bar nobody is said once, by the Law of the Jungle.

- id: lone_monkey
  type: creeper
  name: A Monkey
  emoji: 🐒
  tags: [monkey]
  text: One wild monkey. It has your hat.
  numbers: {monkeys: 1}

- id: monkey_pair
  type: creeper
  name: Two Monkeys
  emoji: 🙈
  tags: [monkey]
  text: Two wild monkeys. One keeps watch.
  numbers: {monkeys: 2}

- id: monkey_troop
  type: creeper
  name: Three Monkeys
  emoji: 🙉
  tags: [monkey]
  text: Three wild monkeys. They have found the biscuits.
  numbers: {monkeys: 3}

- id: mosquitoes
  type: creeper
  name: Mosquitoes
  emoji: 🦟
  text: Keeps you from winning. When your turn ends, they bite you and move to the next player.
    Once they have bitten everyone, discard them.
  memory: {bitten: players}
  when:
    - event: turn_ends
      for: you
      do: |
        add you to this.bitten
        if all(players where it is in this.bitten)
          discard this
        else
          give this to you.next

- id: jaguar
  type: creeper
  name: The Jaguar
  emoji: 🐆
  text: Keeps you from winning, unless the Goal needs it. Once a turn, you may roll a die. On four or
    more, move this to another player's table.
  power:
    per_turn: 1
    do: |
      roll pips
      if pips >= 4
        give this to one of opponents asking "Whom does it stalk next?"
