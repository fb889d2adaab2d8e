scenarios:
  - name: The Captain takes crew once a turn
    given: {tables: {ann: [captain], bob: [doctor, engineer, robot]}, draw: [stars]}
    steps:
      - ann: use:captain
      - expect: {options: [doctor, engineer]}
      - ann: doctor
      - expect: {tables: {ann: [captain, doctor]}, options: [stars]}
  - name: The Scientist takes a curiosity
    given: {tables: {ann: [scientist], bob: [monolith, robot]}, draw: [stars]}
    steps: [{ann: "use:scientist"}, {expect: {tables: {ann: [scientist, monolith]}}}]
  - name: The Doctor cures another Keeper
    given: {tables: {ann: [doctor, captain, brain_parasites]}, attached: {brain_parasites: captain}, draw: [stars]}
    steps: [{ann: "use:doctor"}, {expect: {tables: {ann: [doctor, captain]}, attached: {}}}]
  - name: The Doctor cannot cure the Doctor
    given: {tables: {ann: [doctor, robot, brain_parasites]}, draw: [stars]}
    steps: [{expect: {attached: {brain_parasites: doctor}, options: [stars]}}]
  - name: The Engineer mends a Malfunction, and the Computer works at once
    given: {tables: {ann: [engineer, computer, malfunction]}, draw: [stars, monolith]}
    steps:
      - expect: {hands: {ann: [stars]}}
      - ann: use:engineer
      - expect: {hands: {ann: [stars, monolith]}, discard: [malfunction]}
  - name: The Crewman is swapped in another's place
    given: {tables: {ann: [stars], bob: [robot, crewman]}, draw: [exchange_keepers, monolith]}
    steps: [{ann: exchange_keepers}, {ann: robot}, {expect: {tables: {ann: [crewman], bob: [robot, stars]}}}]
  - name: The Crewman does not step in for a limit
    given: {tables: {bob: [robot, stars, monolith, crewman]}, draw: [keeper_limit_3, starship]}
    steps: [{ann: keeper_limit_3}, {bob: robot}, {expect: {discard: [robot]}}]
  - name: The Crewman goes to the discards in place of the Fuzzy Alien
    given: {tables: {ann: [time_traveler], bob: [fuzzy_alien, crewman]}, draw: [sonic_sledgehammer, stars]}
    steps: [{ann: sonic_sledgehammer}, {ann: fuzzy_alien}, {expect: {discard: [crewman, sonic_sledgehammer]}}]
  - name: A discarded Fuzzy Alien lands on the draw pile, without its Creeper
    given: {tables: {ann: [laser_pistol], bob: [fuzzy_alien, evil]}, draw: [stars, monolith]}
    steps: [{ann: "use:laser_pistol"}, {expect: {draw: [fuzzy_alien, monolith], discard: [evil]}}]
  - name: The Time Traveler gets the Time Portal back
    given: {tables: {ann: [time_traveler]}, discard: [robot], draw: [time_portal, stars]}
    steps: [{ann: time_portal}, {ann: past}, {expect: {turn: bob, hands: {ann: [robot, time_portal]}}}]
  - name: A cancelled Time Portal does not come back
    given: {tables: {ann: [time_traveler]}, hands: {bob: [belay_that]}, draw: [time_portal, stars]}
    steps: [{ann: time_portal}, {bob: belay_that}, {expect: {hands: {ann: []}}}]
  - name: The Computer raises its owner's limits
    given: {tables: {bob: [computer]}, hands: {bob: [robot, monolith]}, draw: [hand_limit_1, stars, starship]}
    steps: [{ann: hand_limit_1}, {expect: {turn: bob, hand_sizes: {bob: 4}}}]
  - name: The projection brings the attached Creeper along, which bars the win
    given: {goals: [to_the_stars], tables: {ann: [starship], bob: [stars, evil]}, draw: [holographic_projection, robot]}
    steps: [{ann: holographic_projection}, {expect: {outcome: none, turn: bob}}]
  - name: The Laser Sword reaches only its own table
    given: {tables: {ann: [laser_sword, robot, evil], bob: [captain, brain_parasites]}, attached: {evil: robot}, draw: [stars]}
    steps: [{ann: "use:laser_sword"}, {expect: {discard: [robot, evil]}}]
  - name: The Teleporter sends a Keeper away
    given: {tables: {ann: [teleporter, robot]}, draw: [stars]}
    steps: [{ann: "use:teleporter"}, {expect: {tables: {ann: [teleporter], bob: [robot]}}}]
  - name: The Unseen Force takes a card
    given: {tables: {ann: [unseen_force]}, hands: {bob: [robot]}, draw: [stars]}
    steps: [{ann: "use:unseen_force"}, {expect: {options: [stars, robot]}}]
  - name: Two alien life forms win
    given: {goals: [alien_life_forms], tables: {ann: [energy_being]}, draw: [bug_eyed_monster]}
    steps: [{ann: bug_eyed_monster}, {expect: {winner: ann}}]
  - name: The Crewman and two officers make a landing party
    given: {goals: [landing_party], tables: {ann: [crewman, doctor]}, draw: [engineer]}
    steps: [{ann: engineer}, {expect: {winner: ann}}]
