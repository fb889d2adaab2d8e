# yaml-language-server: $schema=../.schema/scenario.json
# A scenario lays out some cards, answers for the players, and checks what follows.
scenarios:
  - name: A Teapot from the discards wins Tea Time
    given:
      goals: [tea_time]
      tables: {ann: [time]}
      hands: {ann: [hand_me_down]}
      discard: [teapot, milk]
      draw: [sun]
    steps:
      - ann: hand_me_down
      - expect: {options: [teapot, milk]}
      - ann: teapot
      - expect: {winner: ann}

  - name: Food gives a second helping
    given:
      rules: [second_helping]
      tables: {ann: [bread]}
      draw: [sun, moon, love]
    steps:
      - expect: {hands: {ann: [sun, moon]}}
