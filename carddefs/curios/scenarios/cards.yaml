scenarios:
  - name: A face-down Keeper meets no goal until it is turned up
    given: {rules: [poker_face], goals: [toast], tables: {ann: [bread]}, hands: {ann: [toaster, sun]}, draw: [jackpot]}
    steps:
      - ann: use:poker_face
      - ann: toaster
      - expect: {outcome: none, tables: {ann: [bread, toaster]}, options: ["use:poker_face", done]}
      - ann: use:poker_face
      - expect: {winner: ann}
  - name: Poker Face hides one Keeper for each player
    given: {rules: [poker_face, play_3], hands: {ann: [milk, sun]}, draw: [moon]}
    steps:
      - ann: use:poker_face
      - ann: milk
      - ann: use:poker_face
      - expect: {options: [sun, moon, "use:poker_face"], tables: {ann: [milk]}}
  - name: Others pick a face-down Keeper blind
    given: {rules: [poker_face], tables: {ann: [sun]}, hands: {bob: [trash_a_keeper]}, draw: [milk, eye, love]}
    steps:
      - ann: use:poker_face
      - ann: done
      - bob: trash_a_keeper
      - expect: {options: [sun, "hidden:ann:1"]}
      - bob: hidden:ann:1
      - expect: {discard: [milk, trash_a_keeper]}
  - name: When Poker Face goes, the Keepers are turned up
    given: {rules: [poker_face, play_2], goals: [toast], tables: {ann: [bread]}, hands: {ann: [rules_reset]}, draw: [toaster]}
    steps:
      - ann: use:poker_face
      - ann: rules_reset
      - expect: {winner: ann}
  - name: Blackout hides all Keepers, and they still count toward the limit
    given: {rules: [play_3], tables: {bob: [sun, moon, time]}, hands: {ann: [blackout, night_and_day]}, draw: [keeper_limit_2, eye]}
    steps:
      - ann: blackout
      - ann: night_and_day
      - ann: keeper_limit_2
      - expect: {outcome: none, asked: bob, options: [sun, moon, time]}
      - bob: time
      - bob: use:blackout
      - bob: sun
      - bob: use:blackout
      - bob: moon
      - expect: {winner: bob}
  - name: When Blackout goes, the Keepers are turned up
    given: {rules: [play_3], tables: {bob: [sun, moon]}, hands: {ann: [blackout, night_and_day]}, draw: [rules_reset]}
    steps:
      - ann: blackout
      - ann: night_and_day
      - ann: rules_reset
      - expect: {winner: bob}
  - name: A reshuffle raises the draw count at once
    given: {discard: [sun, moon, time]}
    steps:
      - expect: {hand_sizes: {ann: 2}}
  - name: Weights add up for a goal
    given: {goals: [heavyweight], rules: [play_2], tables: {ann: [anvil]}, hands: {ann: [balloon]}, draw: [piano]}
    steps:
      - ann: balloon
      - expect: {outcome: none}
      - ann: piano
      - expect: {winner: ann}
  - name: Weights on all tables add up for an Ungoal
    given: {goals: [the_floor_gives_way], tables: {bob: [anvil]}, draw: [piano]}
    steps:
      - ann: piano
      - expect: {outcome: lost, winner: none}
  - name: The Balloon's owner wins on the Ungoal
    given: {rules: [float_away], goals: [the_floor_gives_way], tables: {bob: [anvil, balloon]}, draw: [piano]}
    steps:
      - ann: piano
      - expect: {winner: bob}
  - name: With no Balloon on a table, the Ungoal takes its course
    given: {rules: [float_away], goals: [the_floor_gives_way], tables: {bob: [anvil]}, draw: [piano]}
    steps:
      - ann: piano
      - expect: {outcome: lost}
  - name: Oat Drink counts as Milk
    given: {goals: [chocolate_milk], tables: {ann: [chocolate]}, draw: [oat_drink]}
    steps:
      - ann: oat_drink
      - expect: {winner: ann}
  - name: The Wet Blanket bars everyone until it goes
    given: {goals: [toast], tables: {ann: [wet_blanket, sun], bob: [bread, toaster]}, draw: [eye]}
    steps:
      - expect: {outcome: none}
      - ann: use:wet_blanket
      - expect: {winner: bob, discard: [wet_blanket, sun]}
  - name: The White Elephant bars nobody
    given: {goals: [toast], tables: {ann: [bread, white_elephant]}, draw: [toaster]}
    steps:
      - ann: toaster
      - expect: {winner: ann}
  - name: Three goals at once
    given: {rules: [three_wishes, play_2], goals: [toast, lullaby], hands: {ann: [dreamland]}, draw: [bed_time]}
    steps:
      - ann: dreamland
      - ann: bed_time
      - expect: {options: [toast, lullaby, dreamland]}
  - name: Each food gives one draw a turn
    given: {rules: [midnight_snack], tables: {ann: [milk, bread, sun]}, draw: [eye, love, time, moon]}
    steps:
      - ann: use:midnight_snack
      - expect: {options: [milk, bread]}
      - ann: milk
      - ann: use:midnight_snack
      - expect: {options: [eye, love, time]}
  - name: The last play is random
    given: {rules: [parting_shot, play_2], hands: {ann: [milk, sun]}, draw: [eye, love]}
    steps:
      - ann: milk
      - expect: {turn: bob, table_sizes: {ann: 2}}
  - name: A roll of the die draws at least one card
    given: {rules: [play_2], hands: {ann: [lucky_roll]}, draw: [eye, love]}
    steps:
      - ann: lucky_roll
      - expect: {hands: {ann: [eye, love]}}
  - name: A napping player misses one turn
    given: {players: [ann, bob, cy], hands: {ann: [nap_time]}, draw: [eye, love, sun, moon]}
    steps:
      - ann: nap_time
      - ann: player:bob
      - cy: love
      - ann: eye
      - expect: {turn: bob}
  - name: Another player plays out of turn
    given: {hands: {ann: [after_you], bob: [sun, moon]}, draw: [eye, love]}
    steps:
      - ann: after_you
      - expect: {turn: ann, asked: bob}
      - bob: sun
      - expect: {tables: {bob: [sun]}, turn: bob}
  - name: A cancelled power does nothing and stays used
    given: {rules: [recycling], tables: {ann: [sun]}, hands: {bob: [power_cut]}, draw: [eye, love]}
    steps:
      - ann: use:recycling
      - bob: power_cut
      - expect: {tables: {ann: [sun]}, options: [eye], discard: [power_cut]}
  - name: Power Cut as a normal play
    given: {hands: {ann: [power_cut]}, draw: [eye, love, sun]}
    steps:
      - ann: power_cut
      - expect: {hands: {ann: [eye, love]}}
  - name: A named card is handed over
    given: {hands: {ann: [roll_call], bob: [sun, moon]}, draw: [eye, love]}
    steps:
      - ann: roll_call
      - ann: moon
      - expect: {hands: {ann: [eye, moon], bob: [sun, love]}}
  - name: Cards are turned up until two are Keepers
    given: {hands: {ann: [panning_for_gold]}, draw: [eye, toast, sun, jackpot, moon, love]}
    steps:
      - ann: panning_for_gold
      - expect: {hands: {ann: [eye, sun, moon]}, discard: [toast, jackpot, panning_for_gold]}
  - name: Panning stops when the piles run out
    given: {rules: [play_2], hands: {ann: [panning_for_gold]}, draw: [eye, toast, sun]}
    steps:
      - ann: panning_for_gold
      - expect: {hands: {ann: [eye, sun]}}
  - name: A hand that is shown can be picked from by name
    given: {hands: {ann: [over_the_shoulder], bob: [sun, moon]}, draw: [eye, love]}
    steps:
      - ann: over_the_shoulder
      - expect: {options: [sun, moon]}
      - ann: sun
      - expect: {hands: {ann: [eye, sun]}}
  - name: A Keeper goes to the bottom of the draw pile
    given: {tables: {bob: [sun]}, hands: {ann: [back_of_the_queue]}, draw: [eye, love, moon]}
    steps:
      - ann: back_of_the_queue
      - expect: {draw: [moon, sun]}
  - name: A rule is removed from the game
    given: {rules: [double_agenda], hands: {ann: [vanishing_act]}, draw: [eye, love]}
    steps:
      - ann: vanishing_act
      - expect: {rules: [], discard: [vanishing_act], draw: []}
  - name: Gifts pass at the same moment
    given: {players: [ann, bob, cy], hands: {ann: [gift_exchange, sun], bob: [moon, time]}, draw: [eye, love]}
    steps:
      - ann: gift_exchange
      - ann: sun
      - expect: {options: [moon, time]}
      - bob: time
      - expect: {hands: {ann: [eye], bob: [moon, sun, love], cy: [time]}}
  - name: The random last play comes only once a turn
    given: {rules: [parting_shot, play_all], hands: {ann: [power_cut]}, draw: [eye, love]}
    steps:
      - ann: eye
      - expect: {asked: ann, options: [love]}
