# Two cards by name

- id: el_dorado
  type: goal
  name: El Dorado
  text: Win with the Lost City and the Golden Idol.
  needs: [lost_city, golden_idol]

- id: upstream
  type: goal
  name: Upstream
  text: Win with the Canoe and the River.
  needs: [canoe, great_river]

- id: new_species
  type: goal
  name: A New Species
  text: Win with the Botanist and the Orchid.
  needs: [botanist, rare_orchid]

- id: inner_sanctum
  type: goal
  name: The Inner Sanctum
  text: Win with the Temple and the Jade Mask.
  needs: [temple, jade_mask]

- id: trailblazer
  type: goal
  name: Trailblazer
  text: Win with the Guide and the Machete.
  needs: [jungle_guide, machete]

- id: slow_roast
  type: goal
  name: Slow Roast
  text: Win with the Cook and the Volcano.
  needs: [camp_cook, volcano]

- id: pressed_flowers
  type: goal
  name: Pressed Flowers
  text: Win with the Notebook and the Orchid.
  needs: [field_notebook, rare_orchid]

- id: exclusive_interview
  type: goal
  name: Exclusive Interview
  text: Win with the Reporter and the Parrot.
  needs: [correspondent, parrot]

- id: beast_of_burden
  type: goal
  name: Beast of Burden
  text: Win with the Apprentice and the Rucksack.
  needs: [apprentice, rucksack]

- id: green_fire
  type: goal
  name: Green Fire
  text: Win with the Emerald and the Volcano.
  needs: [emerald, volcano]

- id: overgrown_steps
  type: goal
  name: Overgrown Steps
  text: Win with the Machete and the Temple.
  needs: [machete, temple]

- id: fresh_tracks
  type: goal
  name: Fresh Tracks
  text: Win with the Guide and the Jaguar.
  needs: [jungle_guide, jaguar]

# Cards of a kind

- id: x_marks_the_spot
  type: goal
  name: X Marks the Spot
  text: Win with the Old Map and any treasure.
  needs: [old_map, treasure]

- id: naming_rights
  type: goal
  name: Naming Rights
  text: Win with the Botanist and any place.
  needs: [botanist, place]

- id: front_page
  type: goal
  name: The Front Page
  text: Win with the Reporter and any treasure.
  needs: [correspondent, treasure]

- id: catch_of_the_day
  type: goal
  name: Catch of the Day
  text: Win with the Cook and any gear.
  needs: [camp_cook, gear]

- id: stop_thief
  type: goal
  name: Stop, Thief!
  text: Win with the Emerald and any monkey.
  needs: [emerald, monkey]

- id: monkey_god
  type: goal
  name: The Monkey God
  text: Win with the Golden Idol and any monkey.
  needs: [golden_idol, monkey]

- id: museum_wing
  type: goal
  name: A Wing of the Museum
  text: Win with any two treasures.
  needs: [treasure, treasure]

- id: all_hands
  type: goal
  name: All Hands
  text: Win with any three crew.
  needs: [crew, crew, crew]

- id: well_equipped
  type: goal
  name: Well Equipped
  text: Win with any three pieces of gear.
  needs: [gear, gear, gear]

- id: full_report
  type: goal
  name: The Full Report
  text: Win with one each of crew, gear, treasure and place.
  needs: [crew, gear, treasure, place]

# With a condition

- id: pieces_of_eight
  type: goal
  name: Pieces of Eight
  text: Win with the Parrot and at least 4 coins.
  needs: [parrot]
  condition: you have numeral(4) coins

- id: fame_and_fortune
  type: goal
  name: Fame and Fortune
  text: Win with at least 8 coins, if you have more than everyone else.
  condition: you have numeral(8) coins and you are most(players, it.coins)

- id: monkey_king
  type: goal
  name: The Monkey King
  text: Win with at least 5 monkeys.
  condition: sum(you.table.monkeys) >= numeral(5)

- id: high_water
  type: goal
  name: High Water
  text: This sleeps until the rainy season. From then on, win with the Canoe and any crew.
  needs: [canoe, crew]
  condition: rainy_season

- id: travelling_light
  type: goal
  name: Travelling Light
  text: Win with the Rucksack, if you have fewer Keepers than everyone else.
  needs: [rucksack]
  condition: you are fewest(players, count(it.keepers))

- id: just_looking
  type: goal
  name: Just Looking
  text: Win with any crew and any place, if all your Keepers are crew or places.
  needs: [crew, place]
  condition: all(you.keepers where it is in [crew, place])
