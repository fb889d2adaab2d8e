scenarios:
  - name: A meta rule that is not switched on does nothing
    given: {rules: [blind_eye, press_gang, double_agenda], draw: [anchor, herring]}
    steps:
      - expect: {hands: {ann: [anchor]}}
  - name: The Spring Tide
    given: {meta: {spring_tide: true}, rules: [blind_eye, press_gang, double_agenda], draw: [anchor, herring]}
    steps:
      - expect: {hands: {ann: [anchor, herring]}}
  - name: In Calm Waters no Creeper is dealt
    given:
      meta: {calm_waters: true}
      set_up: true
      draw: [rats, herring, mackerel, puffer, smugglers, dogfish, anchor, skipper, boathook]
    steps:
      - expect: {out_of_game: [rats, smugglers], tables: {ann: [], bob: []}, hand_sizes: {ann: 4, bob: 3}}
  - name: No Hazard is dealt
    given:
      set_up: true
      draw: [squall, herring, mackerel, puffer, dogfish, anchor, skipper, boathook]
    steps:
      - expect: {hands: {ann: [herring, mackerel, puffer]}, hand_sizes: {bob: 3}, discard: [squall]}
  - name: Whoever is Lost at Sea stays out
    given:
      players: [ann, bob, cy]
      meta: {lost_at_sea: true}
      eliminated: [cy]
      draw: [herring, mackerel, puffer, dogfish, anchor, skipper, boathook]
    steps:
      - ann: herring
      - bob: mackerel
      - ann: puffer
      - bob: dogfish
      - expect: {turn: ann, eliminated: [cy]}
