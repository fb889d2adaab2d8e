id: creepers
name: Fluxx 5.0 with the Creeper Pack
include:
  - standard
  # These goals ask for War and Death by id, so here they find this pack's Creepers.
  - pack: classic
    only: [death_by_chocolate, peace_no_war, war_is_death]
