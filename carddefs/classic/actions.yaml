- id: taxation
  type: action
  name: Taxation!
  emoji: 🎩
  text: Every other player picks 1 card from their hand and gives it to you.
  effect: |
    for rival in opponents
      rival chooses numeral(1) tax from rival.hand
      take tax

- id: scramble_keepers
  type: action
  name: Scramble Keepers
  emoji: 🍳
  text: Shuffle everyone's Keepers together. Each player gets back as many as they had.
  effect: |
    # This names a table once for each Keeper on it.
    deal keepers to keepers.owner.table
