- id: silver_lining
  type: rule
  name: Silver Lining
  emoji: 🌤️
  text: Creepers keep nobody from winning.
  passive: set creepers.blocks to false

- id: baked_potato
  type: rule
  name: You Also Need a Baked Potato
  emoji: 🍠
  text: While the Radioactive Potato is on a table, only its owner can win, and it does not stand
    in their way.
  passive: |
    let potato be creepers where it is radioactive_potato
    set potato.blocks to false
    if any(potato) and you are not in potato.owner
      set can_win to false
