- id: death_by_chocolate
  type: goal
  name: Death by Chocolate
  text: Win with Death and Chocolate.
  needs: [death, chocolate]

- id: war_is_death
  type: goal
  name: War = Death
  text: Win with War and Death.
  needs: [war, death]

# `players.table` finds War as a Keeper here and as a Creeper in the pack `creepers`.
- id: peace_no_war
  type: goal
  name: Peace (No War)
  text: Win with Peace, if War is on nobody's table.
  needs: [peace]
  condition: nobody has war

- id: all_you_need_is_love
  type: goal
  name: All You Need Is Love
  text: Win with Love, if it is your only Keeper.
  needs: [love]
  condition: count(you.keepers) is 1
