id: standard
name: Fluxx 5.0

routines:
  # Both numerals are read afresh in each round, so if Inflation arrives on the way,
  # the next round draws the missing card and one more round follows.
  draw_and_play:
    takes: [size, rounds]
    do: |
      let drawn be 0
      repeat numeral(rounds) times
        draw numeral(size) - drawn aside
        set drawn to max(drawn, numeral(size))
        play one of aside

  play_top_card:
    do: |
      draw 1 aside
      play first(aside)
