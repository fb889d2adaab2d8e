scenarios:
  - name: Hand Limit 3 leaves three
    given: {hands: {bob: [robot, stars, monolith, doctor]}, draw: [hand_limit_3, starship]}
    steps: [{ann: hand_limit_3}, {bob: robot}, {expect: {turn: bob, discard: [robot]}}]
  - name: Hand Limit 4 leaves four
    given: {hands: {bob: [robot, stars, monolith, doctor, captain]}, draw: [hand_limit_4, starship]}
    steps: [{ann: hand_limit_4}, {bob: robot}, {expect: {turn: bob, discard: [robot]}}]
  - name: The Wormhole plays the top card, after any Creeper
    given: {rules: [wormhole], draw: [stars, evil, robot]}
    steps: [{ann: "use:wormhole"}, {expect: {attached: {evil: robot}, options: [stars]}}]
  - name: Beamed beings leave their Creepers on the table
    given: {tables: {bob: [doctor, brain_parasites, robot]}, draw: [beam_us_up, stars]}
    steps: [{ann: beam_us_up}, {expect: {hands: {bob: [doctor, stars]}, tables: {bob: [brain_parasites, robot]}, attached: {}}}]
  - name: A working Teleporter gets all the beings
    given: {tables: {ann: [teleporter], bob: [doctor]}, draw: [beam_us_up, stars]}
    steps: [{ann: beam_us_up}, {expect: {hands: {ann: [doctor]}}}]
  - name: Brain Transference swaps all and ends the turn
    given: {rules: [play_2], tables: {ann: [robot, evil], bob: [stars]}, hands: {ann: [doctor], bob: [monolith]}, draw: [brain_transference, starship]}
    steps:
      - ann: brain_transference
      - expect: {turn: bob, tables: {ann: [stars], bob: [robot, evil]}, hands: {ann: [monolith]}, attached: {evil: robot}}
  - name: Whoever reassigns a Creeper picks its host
    given: {tables: {ann: [robot, evil], bob: [stars, monolith]}, draw: [creeper_reassignment, starship]}
    steps: [{ann: creeper_reassignment}, {ann: monolith}, {expect: {tables: {ann: [robot]}, attached: {evil: monolith}}}]
  - name: A Creeper drawn in a distress call raises the number to draw
    given: {rules: [play_2], draw: [distress_call, evil, stars, monolith, robot, doctor]}
    steps: [{ann: distress_call}, {expect: {hands: {ann: [stars, monolith], bob: [robot]}}}]
  - name: The Sledgehammer takes a Keeper, or else a card of the hand
    given: {tables: {ann: [robot]}, hands: {bob: [stars]}, draw: [sonic_sledgehammer, starship]}
    steps: [{ann: sonic_sledgehammer}, {expect: {discard: [robot, stars, sonic_sledgehammer]}}]
  - name: Space Jackpot draws five and discards two
    given: {draw: [space_jackpot, stars, monolith, robot, doctor, captain, starship]}
    steps: [{ann: space_jackpot}, {ann: robot}, {ann: stars}, {expect: {hands: {ann: [monolith, doctor, captain]}}}]
  - name: The future holds no Creeper to pick
    given: {draw: [time_portal, stars, evil, robot]}
    steps:
      - ann: time_portal
      - ann: future
      - expect: {options: [stars, robot]}
      - ann: robot
      - expect: {turn: bob, hands: {ann: [robot], bob: [stars]}}
  - name: A wished-for rule is played
    given: {discard: [double_agenda], draw: [what_do_you_want, stars]}
    steps: [{ann: what_do_you_want}, {expect: {rules: [double_agenda]}}]
  - name: A wished-for Keeper ends the turn
    given: {rules: [play_2], discard: [robot], draw: [what_do_you_want, stars]}
    steps: [{ann: what_do_you_want}, {expect: {turn: bob, hands: {ann: [robot]}}}]
  - name: A wished-for Creeper goes to an opponent
    given: {tables: {bob: [robot, monolith]}, discard: [evil], draw: [what_do_you_want, stars]}
    steps: [{ann: what_do_you_want}, {ann: robot}, {expect: {attached: {evil: robot}}}]
