- id: alien_artifacts
  type: goal
  name: Alien Artifacts
  text: Win with Energy Crystals and the Monolith.
  needs: [energy_crystals, monolith]

- id: artificial_intelligence
  type: goal
  name: Artificial Intelligence
  text: Win with the Computer and the Robot.
  needs: [computer, robot]

- id: city_of_monsters
  type: goal
  name: City of Monsters
  text: Win with the Alien City and the Bug-Eyed Monster.
  needs: [alien_city, bug_eyed_monster]

- id: city_of_robots
  type: goal
  name: City of Robots
  text: Win with the Alien City and the Robot.
  needs: [alien_city, robot]

- id: dark_side
  type: goal
  name: The Power of the Dark Side
  text: Win with Evil and the Unseen Force.
  needs: [evil, unseen_force]

- id: evil_brain_parasites
  type: goal
  name: Evil Brain Parasites
  text: Win with Evil and Brain Parasites.
  needs: [evil, brain_parasites]

- id: forty_two
  type: goal
  name: "42"
  text: Win with the Computer and the Travel Guide.
  needs: [computer, travel_guide]

- id: full_of_stars
  type: goal
  name: It's Full of Stars
  text: Win with the Stars and the Monolith.
  needs: [stars, monolith]

- id: hes_dead
  type: goal
  name: He's Dead...
  text: Win with the Doctor and the Captain.
  needs: [doctor, captain]

- id: im_depressed
  type: goal
  name: I'm Depressed
  text: Win with the Travel Guide and the Robot.
  needs: [travel_guide, robot]

- id: laser_weapons
  type: goal
  name: Laser Weapons
  text: Win with the Laser Pistol and the Laser Sword.
  needs: [laser_pistol, laser_sword]

- id: lasers_on_stun
  type: goal
  name: Lasers on Stun
  text: Win with the Laser Pistol and the Captain.
  needs: [laser_pistol, captain]

- id: life_support
  type: goal
  name: Life Support
  text: Win with Evil and the Computer.
  needs: [evil, computer]

- id: lost_in_space
  type: goal
  name: We're Lost in Space
  text: Win with Malfunction and the Stars.
  needs: [malfunction, stars]

- id: lunar_archaeology
  type: goal
  name: Lunar Archaeology
  text: Win with the Small Moon and the Monolith.
  needs: [small_moon, monolith]

- id: more_power
  type: goal
  name: We Need More Power!
  text: Win with the Engineer and Energy Crystals.
  needs: [engineer, energy_crystals]

- id: new_civilizations
  type: goal
  name: Seeking New Civilizations
  text: Win with the Distant Planet and the Alien City.
  needs: [distant_planet, alien_city]

- id: no_trouble
  type: goal
  name: No Trouble at All
  text: Win with the Teleporter and the Fuzzy Alien.
  needs: [teleporter, fuzzy_alien]

- id: not_the_droids
  type: goal
  name: These Aren't the Droids...
  text: Win with the Unseen Force and the Robot.
  needs: [unseen_force, robot]

- id: planetary_system
  type: goal
  name: Planetary System
  text: Win with the Distant Planet and the Small Moon.
  needs: [distant_planet, small_moon]

- id: robots_turned
  type: goal
  name: The Robots Have Turned Against Us!
  text: Win with Evil and the Robot.
  needs: [evil, robot]

- id: space_dock
  type: goal
  name: Space Dock
  text: Win with the Starship and the Space Station.
  needs: [starship, space_station]

- id: star_destroyer
  type: goal
  name: Imperial Star Destroyer
  text: Win with Evil and the Starship.
  needs: [evil, starship]

- id: star_warriors
  type: goal
  name: Star Warriors
  text: Win with the Unseen Force and the Laser Sword.
  needs: [unseen_force, laser_sword]

- id: starship_captain
  type: goal
  name: Starship Captain
  text: Win with the Starship and the Captain.
  needs: [starship, captain]

- id: starship_fuel
  type: goal
  name: Starship Fuel
  text: Win with the Starship and Energy Crystals.
  needs: [starship, energy_crystals]

- id: strange_powers
  type: goal
  name: Strange Powers
  text: Win with the Unseen Force and the Energy Being.
  needs: [unseen_force, energy_being]

- id: thats_no_moon
  type: goal
  name: That's No Moon...
  text: Win with the Small Moon and the Space Station.
  needs: [small_moon, space_station]

- id: time_machine_works
  type: goal
  name: My Time Machine Works!
  text: Win with the Scientist and the Time Traveler.
  needs: [scientist, time_traveler]

- id: to_the_stars
  type: goal
  name: To the Stars!
  text: Win with the Starship and the Stars.
  needs: [starship, stars]

- id: what_doctor
  type: goal
  name: What Doctor? Where?
  text: Win with the Doctor and the Time Traveler.
  needs: [doctor, time_traveler]

# Goals with a condition

- id: alien_life_forms
  type: goal
  name: Alien Life Forms
  text: Win with any two of the Energy Being, the Bug-Eyed Monster and the Fuzzy Alien.
  condition: count(you.keepers where it is in [energy_being, bug_eyed_monster, fuzzy_alien]) >= 2

- id: landing_party
  type: goal
  name: Landing Party
  text: Win with the Crewman and any two of the Captain, the Doctor, the Engineer and the Scientist.
  needs: [crewman]
  condition: count(you.keepers where it is in [captain, doctor, engineer, scientist]) >= 2
