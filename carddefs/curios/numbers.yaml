# A counter: a number that the card changes itself.
- id: rising_tide
  type: meta
  name: Rising Tide
  emoji: 🌊
  text: Each reshuffle of the discards raises the draw count by one for good, three times at most.
  numbers: {level: 0}
  passive: add this.level to draw_count
  when:
    - event: reshuffled
      if: this.level < 3
      do: add 1 to this.level

# An attribute: a number that other cards read. A card without it counts as 0.
- {id: anvil, type: keeper, name: The Anvil, emoji: ⚒️, text: Weighs five., numbers: {weight: 5}}
- {id: piano, type: keeper, name: The Piano, emoji: 🎹, text: Weighs four., numbers: {weight: 4}}
- {id: balloon, type: keeper, name: The Balloon, emoji: 🎈, text: Weighs minus one., numbers: {weight: -1}}

- id: heavyweight
  type: goal
  name: Heavyweight
  text: Win if the cards on your table weigh at least seven.
  condition: sum(you.table.weight) >= 7

- id: the_floor_gives_way
  type: ungoal
  name: The Floor Gives Way
  emoji: 🕳️
  text: Everyone loses if the cards on all tables weigh at least eight.
  condition: sum(players.table.weight) >= 8

# `win_check` comes just before the game would end, so this rule gets there first.
- id: float_away
  type: rule
  name: Float Away
  emoji: 🪂
  text: If an Ungoal is met, whoever has the Balloon wins.
  before:
    - event: win_check
      if: any(goals where it is ungoal and it.met)
      do: (keepers where it is balloon).owner wins
