scenarios:
  - name: Draw 5 draws five
    given: {rules: [draw_5], draw: [sun, moon, time, eye, love, money]}
    steps:
      - expect: {draw: [money]}
  - name: Draw 4 draws four
    given: {rules: [draw_4], draw: [sun, moon, time, eye, love]}
    steps:
      - expect: {draw: [love]}
  - name: Play 3 plays three
    given: {rules: [play_3], hands: {ann: [sun, moon, time]}, draw: [eye, love]}
    steps: [{ann: sun}, {ann: moon}, {ann: time}, {expect: {turn: bob}}]
  - name: Play 4 plays four
    given: {rules: [play_4], hands: {ann: [sun, moon, time, milk]}, draw: [eye, love]}
    steps: [{ann: sun}, {ann: moon}, {ann: time}, {ann: milk}, {expect: {turn: bob}}]
  - name: Hand Limit 2 leaves two
    given: {hands: {ann: [hand_limit_2], bob: [sun, moon, time]}, draw: [eye, love]}
    steps: [{ann: hand_limit_2}, {bob: sun}, {expect: {discard: [sun], turn: bob}}]
  - name: Keeper Limit 3 leaves three
    given: {hands: {ann: [keeper_limit_3]}, tables: {bob: [sun, moon, time, milk]}, draw: [eye, love]}
    steps: [{ann: keeper_limit_3}, {bob: sun}, {expect: {tables: {bob: [moon, time, milk]}, turn: bob}}]
  - name: Keeper Limit 4 leaves four
    given: {hands: {ann: [keeper_limit_4]}, tables: {bob: [sun, moon, time, milk, bread]}, draw: [eye, love]}
    steps: [{ann: keeper_limit_4}, {bob: sun}, {expect: {table_sizes: {bob: 4}, turn: bob}}]
  - name: Play All But 1 gives no extra card to a player who draws two
    given: {rules: [play_all_but_1, draw_2], draw: [eye, love, sun]}
    steps:
      - expect: {hands: {ann: [eye, love]}}
  - name: Play All But 1 gives its extra card when it arrives in mid-turn
    given: {draw: [play_all_but_1, eye, love, sun]}
    steps:
      - ann: play_all_but_1
      - expect: {turn: bob, hands: {ann: [eye], bob: [love, sun]}}
  - name: The Party Bonus needs the Party on a table
    given: {rules: [party_bonus], draw: [party, eye, love]}
    steps:
      - expect: {hands: {ann: [party]}}
      - ann: party
      - expect: {asked: ann, options: [eye]}
  - name: Discard and Draw replaces the hand
    given: {hands: {ann: [discard_and_draw, sun]}, draw: [eye, love, moon, time]}
    steps:
      - ann: discard_and_draw
      - expect: {hands: {ann: [love, moon]}, discard: [sun, eye, discard_and_draw]}
  - name: Today's Special plays three on a birthday
    given: {hands: {ann: [todays_special]}, draw: [eye, sun, moon, time, love]}
    steps: [{ann: todays_special}, {ann: birthday}, {ann: sun}, {ann: moon}, {expect: {tables: {ann: [sun, moon, time]}}}]
  - name: Today's Special plays two on a holiday
    given: {hands: {ann: [todays_special]}, draw: [eye, sun, moon, time, love]}
    steps: [{ann: todays_special}, {ann: holiday}, {ann: sun}, {ann: moon}, {expect: {discard: [time, todays_special]}}]
  - name: Today's Special plays one on an ordinary day
    given: {hands: {ann: [todays_special]}, draw: [eye, sun, moon, time, love]}
    steps: [{ann: todays_special}, {ann: ordinary}, {ann: sun}, {expect: {turn: bob, tables: {ann: [sun]}}}]
  - name: When Inflation leaves, a running action only plays fewer
    given: {rules: [inflation], hands: {ann: [draw_2_and_use_em]}, draw: [eye, love, rules_reset, sun, moon, time]}
    steps:
      - ann: draw_2_and_use_em
      - ann: rules_reset
      - ann: sun
      - expect: {turn: bob, discard: [inflation, rules_reset, moon, draw_2_and_use_em]}
  - name: Exchange Keepers needs a Keeper on both sides
    given: {tables: {bob: [sun, moon]}, hands: {ann: [exchange_keepers]}, draw: [eye, love]}
    steps: [{ann: exchange_keepers}, {expect: {turn: bob, tables: {bob: [sun, moon]}}}]
  - name: No Limits discards only the limits
    given: {rules: [hand_limit_2, keeper_limit_4, double_agenda], hands: {ann: [no_limits]}, draw: [eye, love]}
    steps: [{ann: no_limits}, {expect: {rules: [double_agenda]}}]
  - name: Random Tax takes a card from each opponent
    given: {players: [ann, bob, cy], hands: {ann: [random_tax], bob: [sun], cy: [moon, time]}, draw: [eye, love]}
    steps: [{ann: random_tax}, {expect: {hand_sizes: {ann: 3, bob: 1, cy: 1}}}]
  - name: The challenger can win Rock-Paper-Scissors
    given: {hands: {ann: [rock_paper_scissors], bob: [sun]}, draw: [eye, love]}
    steps:
      - ann: rock_paper_scissors
      - ann: paper
      - bob: rock
      - ann: scissors
      - bob: paper
      - expect: {hands: {ann: [eye, sun], bob: [love]}}
  - name: Hands rotate to the right
    given: {players: [ann, bob, cy], hands: {ann: [rotate_hands], bob: [sun], cy: [moon]}, draw: [eye, love]}
    steps: [{ann: rotate_hands}, {ann: right}, {expect: {hands: {ann: [sun], bob: [moon, love], cy: [eye]}}}]
  - name: Steal a Keeper takes the one picked
    given: {tables: {bob: [sun, moon]}, hands: {ann: [steal_a_keeper]}, draw: [eye, love]}
    steps: [{ann: steal_a_keeper}, {ann: moon}, {expect: {tables: {ann: [moon], bob: [sun]}}}]
