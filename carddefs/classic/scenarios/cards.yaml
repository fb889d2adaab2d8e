scenarios:
  - name: Peace wins once War is on no table
    given: {goals: [peace_no_war], tables: {ann: [peace], bob: [war]}, draw: [trash_a_keeper]}
    steps: [{ann: trash_a_keeper}, {ann: war}, {expect: {winner: ann}}]
  - name: Love wins only alone
    given: {goals: [all_you_need_is_love], tables: {ann: [love, sun]}, draw: [trash_a_keeper]}
    steps: [{ann: trash_a_keeper}, {ann: sun}, {expect: {winner: ann}}]
  - name: X = X + 1 raises the Basic Rules and the tax
    given: {hands: {ann: [x_plus_1, taxation], bob: [sun, moon]}, draw: [love, time, milk, bread]}
    steps: [{ann: x_plus_1}, {ann: taxation}, {expect: {hands: {ann: [love, time, sun, moon]}}}]
  - name: The richest may play one more card
    given: {rules: [rich_bonus], hands: {ann: [milk, sun]}, draw: [love, sleep]}
    steps:
      - ann: milk
      - ann: use:rich_bonus
      - ann: sun
      - expect: {turn: bob, tables: {ann: [milk, sun]}}
  - name: Scramble Keepers moves Keepers between tables
    given: {seed: 1, tables: {ann: [milk], bob: [sun]}, hands: {ann: [scramble_keepers]}, draw: [love, sleep]}
    steps: [{ann: scramble_keepers}, {expect: {tables: {ann: [sun], bob: [milk]}}}]
