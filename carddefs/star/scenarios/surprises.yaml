scenarios:
  - name: Belay That cancels an action
    given: {hands: {bob: [belay_that]}, draw: [space_jackpot, stars, robot]}
    steps: [{ann: space_jackpot}, {bob: belay_that}, {expect: {hands: {ann: [], bob: [stars]}}}]
  - name: Belay That cancels an action played inside another
    given: {hands: {bob: [belay_that]}, draw: [draw_2_and_use_em, space_jackpot, robot, stars]}
    steps:
      - ann: draw_2_and_use_em
      - bob: pass
      - ann: space_jackpot
      - bob: belay_that
      - expect: {tables: {ann: [robot]}, hands: {ann: []}}
  - name: Belay That as a normal play takes an action, or else a random card
    given: {players: [ann, bob, cy], hands: {bob: [trade_hands, stars], cy: [robot]}, draw: [belay_that, doctor]}
    steps: [{ann: belay_that}, {expect: {discard: [trade_hands, robot, belay_that]}}]
  - name: Canceled Plans as a normal play
    given: {goals: [forty_two], hands: {bob: [space_dock, stars]}, draw: [canceled_plans, doctor]}
    steps: [{ann: canceled_plans}, {expect: {discard: [forty_two, space_dock, canceled_plans]}}]
  - name: Veto as a normal play takes up to two rules
    given: {rules: [double_agenda, hand_limit_4, keeper_limit_4], draw: [veto, doctor]}
    steps: [{ann: veto}, {ann: double_agenda}, {ann: hand_limit_4}, {expect: {rules: [keeper_limit_4], turn: bob}}]
  - name: That's Mine as a normal play steals a Keeper
    given: {tables: {bob: [robot]}, draw: [thats_mine, doctor]}
    steps: [{ann: thats_mine}, {expect: {tables: {ann: [robot]}}}]
  - name: The trap as a normal play
    given: {hands: {bob: [robot, stars]}, draw: [its_a_trap, doctor, monolith, starship]}
    steps: [{ann: its_a_trap}, {bob: robot}, {expect: {hands: {ann: [doctor, monolith], bob: [stars, starship]}}}]
  - name: The trap is asked once, and none of the Keepers moves
    given: {tables: {ann: [teleporter], bob: [doctor, engineer]}, hands: {bob: [its_a_trap]}, draw: [beam_us_up, stars]}
    steps: [{ann: beam_us_up}, {bob: its_a_trap}, {expect: {tables: {ann: [], bob: [doctor, engineer, teleporter]}}}]
  - name: The trap does not answer a swap
    given: {tables: {ann: [robot], bob: [doctor]}, hands: {bob: [its_a_trap]}, draw: [exchange_keepers, stars]}
    steps: [{ann: exchange_keepers}, {expect: {turn: bob, tables: {ann: [doctor]}}}]
  - name: A cancelled trap lets the theft go on
    given: {tables: {bob: [doctor]}, hands: {ann: [veto], bob: [its_a_trap]}, draw: [steal_a_keeper, stars]}
    steps: [{ann: steal_a_keeper}, {bob: its_a_trap}, {ann: veto}, {expect: {tables: {ann: [doctor]}}}]
  - name: Any Surprise cancels one that is played normally, and does nothing else
    given: {tables: {ann: [robot], bob: [doctor]}, hands: {bob: [its_a_trap]}, draw: [thats_mine, stars]}
    steps: [{ann: thats_mine}, {bob: its_a_trap}, {expect: {tables: {ann: [robot], bob: [doctor]}}}]
  - name: After a cancelled answer the asking goes on
    given: {players: [ann, bob, cy], hands: {ann: [canceled_plans], bob: [veto], cy: [belay_that]}, draw: [play_2, stars]}
    steps:
      - ann: play_2
      - bob: veto
      - cy: belay_that
      - ann: canceled_plans
      - expect: {rules: [], discard: [play_2, veto, belay_that, canceled_plans]}
