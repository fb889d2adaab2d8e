# yaml-language-server: $schema=.schema/card.json
# Each card starts with "- id:". `text` is for the players; the engine follows the other keys.

- id: teapot
  type: keeper
  name: The Teapot
  emoji: 🫖
  text: Short and stout.

- id: tea_time
  type: goal
  name: Tea Time
  text: Win with the Teapot and Time.
  needs: [teapot, time]

- id: second_helping
  type: rule
  name: Second Helping
  text: Whoever has a food on their table draws 1 more card.
  passive: |
    if you have food
      add numeral(1) to draw_count

- id: hand_me_down
  type: action
  name: Hand-Me-Down
  text: Take a Keeper from the discards and put it on your table.
  effect: move 1 keeper from discards to you.table
