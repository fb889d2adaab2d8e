scenarios:
  - name: Death alone may be discarded
    given: {tables: {ann: [death]}, draw: [eye]}
    steps: [{ann: "use:death"}, {expect: {discard: [death]}}]
  - name: Money pays the Taxes
    given: {tables: {ann: [taxes, money, sun]}, draw: [eye]}
    steps: [{ann: "use:taxes"}, {expect: {tables: {ann: [sun]}, discard: [taxes, money]}}]
  - name: Money wins once Taxes is on no table
    given: {goals: [money_no_taxes], tables: {ann: [money], bob: [taxes]}, draw: [creeper_sweeper]}
    steps: [{ann: creeper_sweeper}, {expect: {winner: ann}}]
  - name: Peace does not win beside the Creeper War
    given: {goals: [peace_no_war], tables: {ann: [peace], bob: [war]}, draw: [creeper_sweeper]}
    steps: [{ann: creeper_sweeper}, {expect: {winner: ann}}]
  - name: Under Silver Lining a Creeper bars nobody
    given: {goals: [toast], tables: {ann: [bread, toaster, war]}, draw: [silver_lining]}
    steps: [{ann: silver_lining}, {expect: {winner: ann}}]
  - name: The Baked Potato's owner can win
    given: {goals: [toast], tables: {ann: [bread, toaster, radioactive_potato]}, draw: [baked_potato]}
    steps: [{ann: baked_potato}, {expect: {winner: ann}}]
  - name: A new goal and the one that it pushes out move the Potato once
    given: {players: [ann, bob, cy], goals: [toast], tables: {ann: [radioactive_potato]}, draw: [lullaby, eye]}
    steps: [{ann: lullaby}, {expect: {tables: {cy: [radioactive_potato]}}}]
  - name: Steal Something can take a Creeper
    given: {tables: {bob: [war, sun]}, draw: [steal_something, eye]}
    steps: [{ann: steal_something}, {ann: war}, {expect: {tables: {ann: [war], bob: [sun]}}}]
  - name: A Creeper is moved to anyone but its owner
    given: {players: [ann, bob, cy], tables: {bob: [war]}, draw: [move_a_creeper, eye]}
    steps:
      - ann: move_a_creeper
      - expect: {options: ["player:ann", "player:cy"]}
      - ann: player:cy
      - expect: {tables: {bob: [], cy: [war]}}
