scenarios:
  - name: Stand a Round draws, then gives
    given: {players: [ann, bob, cy], draw: [stand_a_round, herring, anchor, puffer]}
    steps:
      - ann: stand_a_round
      - ann: anchor
      - ann: player:cy
      - expect: {hands: {ann: [herring], cy: [anchor]}}
  - name: Mooring Fees take a coin, or else a card
    given: {players: [ann, bob, cy], hands: {cy: [herring, anchor]}, draw: [mooring_fees, puffer], memory: {coins: {cy: 0}}}
    steps:
      - ann: mooring_fees
      - cy: anchor
      - expect: {hands: {cy: [herring]}, memory: {coins: {ann: 3, bob: 1, cy: 0}}}
  - name: In Slack Water each player decides, and one with no card is not asked
    given: {players: [ann, bob, cy], hands: {bob: [herring], cy: [anchor]}, draw: [slack_water, puffer, dogfish, skipper]}
    steps:
      - ann: slack_water
      - bob: "no"
      - cy: "yes"
      - expect: {hands: {ann: [], bob: [herring, skipper], cy: [puffer, dogfish]}}
  - name: Cast a Net turns up a Creeper and a Hazard, and neither acts
    given: {tables: {ann: [skipper]}, draw: [cast_a_net, rats, anchor, squall, herring]}
    steps:
      - ann: cast_a_net
      - expect: {hands: {ann: [anchor]}, tables: {ann: [skipper]}, discard: [cast_a_net, rats, squall]}
  - name: Salvage takes the Anchor
    given: {tables: {bob: [anchor]}, draw: [salvage, herring]}
    steps:
      - ann: salvage
      - expect: {tables: {ann: [anchor], bob: []}}
  - name: With no Anchor in play, Salvage may draw
    given: {draw: [salvage, herring, puffer, skipper]}
    steps:
      - ann: salvage
      - expect: {options: ["yes", "no"]}
      - ann: "yes"
      - expect: {hands: {ann: [herring, puffer]}}
  - name: The Chandler's Shop sells gear
    given: {discard: [anchor, herring], draw: [chandlers_shop, puffer]}
    steps:
      - ann: chandlers_shop
      - expect: {tables: {ann: [anchor]}, memory: {coins: {ann: 0}}}
  - name: The Chandler's Shop gives no credit
    given: {discard: [anchor], draw: [chandlers_shop, puffer], memory: {coins: {ann: 1}}}
    steps:
      - ann: chandlers_shop
      - expect: {tables: {ann: []}, memory: {coins: {ann: 1}}}
  - name: Old Shipmates counts Keepers that share a tag with yours
    given: {tables: {ann: [herring, figurehead], bob: [puffer, dogfish, anchor]}, draw: [old_shipmates, skipper]}
    steps:
      - ann: old_shipmates
      - expect: {memory: {coins: {ann: 4}}}
  - name: A right answer wins the Pub Quiz
    given: {draw: [pub_quiz, anchor, skipper]}
    steps:
      - ann: pub_quiz
      - ann: anchor
      - expect: {hands: {ann: [anchor]}, memory: {coins: {ann: 4}}}
  - name: A Squall strikes as it is drawn, but spares the Figurehead's table
    given: {hands: {ann: [skipper]}, tables: {ann: [herring], bob: [figurehead]}, draw: [squall, anchor]}
    steps:
      - expect: {tables: {ann: [], bob: [figurehead]}, discard: [herring, squall], hands: {ann: [skipper]}}
  - name: The Figurehead does not stop a thief
    given: {tables: {bob: [figurehead]}, draw: [steal_a_keeper, anchor]}
    steps:
      - ann: steal_a_keeper
      - expect: {tables: {ann: [figurehead]}}
  - name: Swept Overboard costs gear first
    given: {hands: {ann: [skipper]}, tables: {ann: [anchor]}, draw: [swept_overboard]}
    steps:
      - expect: {tables: {ann: []}, memory: {coins: {ann: 2}}}
  - name: Swept Overboard with nothing to pay
    given: {players: [ann, bob, cy], draw: [swept_overboard, herring], memory: {coins: {ann: 0}}}
    steps:
      - expect: {eliminated: [ann], turn: bob}
  - name: Ahoy takes the next turn
    given: {players: [ann, bob, cy], hands: {cy: [ahoy]}, draw: [herring, anchor, puffer]}
    steps:
      - cy: ahoy
      - ann: herring
      - expect: {turn: cy}
  - name: Ahoy as a normal play
    given: {hands: {ann: [ahoy]}, draw: [herring, anchor]}
    steps:
      - ann: pass
      - ann: ahoy
      - expect: {memory: {coins: {ann: 4}}}
  - name: Sinking loses the game
    given: {tables: {ann: [rats, shipworm]}, draw: [sinking]}
    steps:
      - ann: sinking
      - expect: {outcome: lost}
  - name: The Lifeboat wins when all would lose
    given: {hands: {bob: [lifeboat]}, tables: {ann: [rats, shipworm]}, draw: [sinking]}
    steps:
      - ann: sinking
      - bob: lifeboat
      - expect: {winner: bob}
  - name: The Lifeboat as a normal play
    given: {draw: [lifeboat, herring, anchor, puffer]}
    steps:
      - ann: lifeboat
      - expect: {hands: {ann: [herring, anchor]}}
  - name: The Ship's Cat works for a fish
    given: {tables: {ann: [ships_cat, herring], bob: [rats]}, draw: [anchor]}
    steps:
      - ann: use:ships_cat
      - expect: {discard: [herring, rats]}
  - name: With no fish the Ship's Cat is not offered
    given: {tables: {ann: [ships_cat], bob: [rats]}, draw: [anchor]}
    steps:
      - expect: {options: [anchor]}
  - name: The Press Gang takes crew for a card
    given: {hands: {ann: [herring]}, tables: {bob: [skipper]}, rules: [press_gang], draw: [anchor]}
    steps:
      - ann: use:press_gang
      - ann: herring
      - expect: {tables: {ann: [skipper]}, discard: [herring]}
  - name: The Boathook fends off the Press Gang
    given: {hands: {ann: [herring]}, tables: {bob: [skipper, boathook]}, rules: [press_gang], draw: [anchor]}
    steps:
      - ann: use:press_gang
      - bob: use:boathook
      - expect: {tables: {bob: [skipper, boathook]}, hands: {ann: [herring, anchor]}, memory: {coins: {bob: 1}}}
  - name: Fish in the Strongbox are not offered to a thief
    given: {tables: {bob: [strongbox, herring, skipper]}, draw: [steal_a_keeper]}
    steps:
      - ann: steal_a_keeper
      - expect: {options: [skipper, strongbox]}
  - name: The Diving Mask works on another player's turn
    given: {tables: {bob: [diving_mask]}, discard: [dogfish], draw: [anchor]}
    steps:
      - bob: use:diving_mask
      - expect: {turn: ann, tables: {bob: [dogfish]}, discard: [diving_mask]}
  - name: Shipworm is handed on as it is drawn
    given: {draw: [shipworm, anchor]}
    steps:
      - ann: "yes"
      - expect: {tables: {ann: [], bob: [shipworm]}, hands: {ann: [anchor]}, memory: {coins: {ann: 0}}}
  - name: The Turn of the Tide must beat the Draw rule
    given: {rules: [turn_of_the_tide], draw: [anchor, herring]}
    steps:
      - expect: {hands: {ann: [anchor, herring]}}
  - name: Not on My Boat answers its holder's own draw
    given: {hands: {ann: [not_aboard]}, draw: [rats, anchor]}
    steps:
      - ann: not_aboard
      - expect: {tables: {ann: [], bob: [rats]}, hands: {ann: [anchor]}}
  - name: Not on My Boat as a normal play
    given: {draw: [not_aboard, anchor, herring]}
    steps:
      - ann: not_aboard
      - expect: {hands: {ann: [anchor]}}
