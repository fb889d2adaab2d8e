- id: hand_limit_3
  type: rule
  name: Hand Limit 3
  emoji: ✋
  text: Keep at most 3 cards in your hand. On your own turn, you discard the rest only at its end.
  slot: hand_limit
  passive: set hand_limit to numeral(3)

- id: hand_limit_4
  type: rule
  name: Hand Limit 4
  emoji: ✋
  text: Keep at most 4 cards in your hand. On your own turn, you discard the rest only at its end.
  slot: hand_limit
  passive: set hand_limit to numeral(4)

- id: wormhole
  type: rule
  name: Wormhole
  emoji: 🕳️
  text: Once a turn, you may play the top card of the draw pile unseen. It costs no play.
  power:
    per_turn: 1
    do: run play_top_card
