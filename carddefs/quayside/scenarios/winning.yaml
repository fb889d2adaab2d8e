scenarios:
  - name: A Good Catch takes the Skipper in place of the Rod
    given: {tables: {ann: [herring, puffer, skipper], bob: [dogfish, fishing_rod]}, draw: [good_catch]}
    steps:
      - ann: good_catch
      - expect: {winner: ann}
  - name: The Cat's Supper
    given: {tables: {bob: [ships_cat, mackerel]}, draw: [cats_supper]}
    steps:
      - ann: cats_supper
      - expect: {winner: bob}
  - name: Smugglers on any table keep everyone from A Safe Mooring
    given: {tables: {ann: [anchor, figurehead], bob: [smugglers]}, draw: [safe_mooring, herring]}
    steps:
      - ann: safe_mooring
      - expect: {outcome: none}
  - name: Smugglers keep nobody from Contraband
    given: {tables: {bob: [smugglers, anchor]}, draw: [contraband]}
    steps:
      - ann: contraband
      - expect: {winner: bob}
  - name: With A Blind Eye the Rats spoil no Goal
    given: {tables: {ann: [anchor, figurehead, rats]}, goals: [safe_mooring], draw: [blind_eye]}
    steps:
      - ann: blind_eye
      - expect: {winner: ann}
  - name: The most Keepers make the Harbourmaster
    given: {tables: {ann: [anchor, fishing_rod], bob: [boathook, strongbox, skipper]}, draw: [harbourmaster]}
    steps:
      - ann: harbourmaster
      - expect: {winner: bob}
  - name: With as many Keepers each, nobody is Harbourmaster yet
    given: {tables: {ann: [anchor, fishing_rod], bob: [boathook, strongbox]}, draw: [harbourmaster, herring]}
    steps:
      - ann: harbourmaster
      - expect: {outcome: none}
  - name: An Inspection wants gear, and no vermin even under A Blind Eye
    given: {tables: {ann: [skipper, anchor, rats], bob: [ships_cat, boathook]}, rules: [blind_eye], draw: [inspection]}
    steps:
      - ann: inspection
      - expect: {winner: bob}
  - name: Fit for Sale
    given: {tables: {ann: [anchor]}, draw: [fit_for_sale], memory: {coins: {ann: 4, bob: 9}}}
    steps:
      - ann: fit_for_sale
      - expect: {winner: ann}
  - name: At the Fish Market, three small fish are The Big One
    given: {tables: {bob: [herring, mackerel, puffer]}, goals: [big_one], draw: [fish_market]}
    steps:
      - ann: fish_market
      - expect: {winner: bob}
  - name: The Fish Market does not get round the Rats
    given: {tables: {bob: [herring, mackerel, puffer, rats]}, goals: [big_one], draw: [fish_market, anchor]}
    steps:
      - ann: fish_market
      - expect: {outcome: none}
  - name: The Fish Market ignores a Goal with no weight
    given: {goals: [safe_mooring], draw: [fish_market, anchor]}
    steps:
      - ann: fish_market
      - expect: {outcome: none}
