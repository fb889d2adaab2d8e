- id: oat_drink
  type: keeper
  name: Oat Drink
  emoji: 🌾
  text: Counts as Milk for Goals.
  passive: add milk to this.counts_as

- id: wet_blanket
  type: creeper
  name: Wet Blanket
  emoji: 🌧️
  text: Nobody can win while this is on a table. You may discard it along with a Keeper of yours.
  passive: set players.can_win to false
  power:
    target: you.keepers
    do: discard [this, target]

- id: white_elephant
  type: creeper
  name: White Elephant
  emoji: 🐘
  text: Weighs three. It keeps nobody from winning.
  numbers: {weight: 3}
  passive: set this.blocks to false

- id: three_wishes
  type: rule
  name: Three Wishes
  emoji: 🧞
  text: There is room for three Goals, and any of them wins.
  passive: set goal_limit to 3
