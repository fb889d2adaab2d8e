- id: good_catch
  type: goal
  name: A Good Catch
  text: Win with any two fish, and the Rod or the Skipper.
  needs: [2 fish, fishing_rod or skipper]

- id: cats_supper
  type: goal
  name: The Cat's Supper
  text: Win with the Ship's Cat and any fish.
  needs: [ships_cat, fish]

- id: safe_mooring
  type: goal
  name: A Safe Mooring
  text: Win with the Anchor and the Figurehead.
  needs: [anchor, figurehead]

- id: contraband
  type: goal
  name: Contraband
  text: Win with the Smugglers and any gear.
  needs: [smugglers, gear]

- id: harbourmaster
  type: goal
  name: Harbourmaster
  text: Win with any two pieces of gear. If several players do, the one with the most Keepers wins.
  needs: [2 gear]
  passive: set tie_break to count(you.keepers)

- id: inspection
  type: goal
  name: Inspection
  text: Win with any crew, if you have gear and no vermin.
  needs: [crew]
  condition: you are shipshape

- id: fit_for_sale
  type: goal
  name: Fit for Sale
  text: Win with at least 4 coins, if you have gear and no vermin.
  condition: you have numeral(4) coins and you are shipshape

- id: big_one
  type: goal
  name: The Big One
  text: Win with the Dogfish and the Rod.
  numbers: {weight: 6}
  needs: [dogfish, fishing_rod]

- id: sinking
  type: ungoal
  name: Sinking
  text: Everyone loses if one player has the Rats and Shipworm.
  needs: [rats, shipworm]
