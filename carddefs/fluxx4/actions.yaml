- id: mix_it_all_up
  type: action
  name: Mix It All Up
  emoji: 🥣
  text: Shuffle everyone's Keepers and Creepers together and deal them round the tables, yours first.
  effect: |
    # With no host a Creeper comes loose, even if it is dealt to the same table as its Keeper.
    set creepers.host to nothing
    deal [keepers, creepers] to players.table

- id: its_trash_day
  type: action
  name: It's Trash Day
  emoji: 🚛
  text: Starting with you, each player may discard a card from their hand or table. Then shuffle
    the discards into the draw pile.
  effect: |
    for owner in players
      owner chooses up to 1 junk from [owner.hand, owner.table]
      # An attached Creeper is discarded by discarding its Keeper.
      discard first([junk.host, junk])
    move discards to draw_pile
    shuffle draw_pile
