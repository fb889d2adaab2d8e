- id: rules_escalation
  type: meta
  name: Rules Escalation
  emoji: 📶
  text: Each time the discards are shuffled into the draw pile, both numbers of the Basic Rules
    rise by one for good. A Draw or Play rule still means what it says.
  numbers: {level: 0}
  passive: |
    if not any(rules where it.slot is "draw")
      add this.level to draw_count
    if not any(rules where it.slot is "play")
      add this.level to play_count
  when:
    - event: reshuffled
      do: add 1 to this.level
    # `reshuffled` is only for a draw pile that ran out. This hears It's Trash Day and its like.
    - event: card_moved
      if: event.origin is discards and event.destination is draw_pile and not any(discards)
      per_step: 1
      do: add 1 to this.level
