- id: creeper_sweeper
  type: action
  name: Creeper Sweeper
  emoji: 🧹
  text: Every Creeper on every table goes to the discards.
  effect: discard creepers

# These three do not detach: picking an attached Creeper moves its Keeper, which it follows.

- id: steal_something
  type: action
  name: Steal Something
  emoji: 🦝
  text: Move a Keeper or a Creeper from another player's table to yours.
  effect: |
    choose loot from opponents.table
    move first([loot.host, loot]) to you.table

- id: trash_something
  type: action
  name: Trash Something
  emoji: 🚮
  text: Discard a Keeper or a Creeper from any table.
  effect: |
    choose junk from players.table
    discard first([junk.host, junk])

- id: move_a_creeper
  type: action
  name: Move a Creeper
  emoji: 🚚
  text: Pick a Creeper on any table and give it a new owner.
  effect: |
    if any(creepers)
      choose pest from creepers asking "Which Creeper gets a new owner?"
      choose victim from players where it is not pest.owner asking "Who gets {pest}?"
      move first([pest.host, pest]) to victim.table
