- id: roll_call
  type: action
  name: Roll Call
  emoji: 📣
  text: Name a card. If another player holds it, they must hand it over.
  effect: |
    choose wanted from card_names asking "Which card do you call for?"
    move opponents.hand where it is wanted to you.hand

# What is still set aside when a script ends is discarded.
- id: panning_for_gold
  type: action
  name: Panning for Gold
  emoji: ⛏️
  text: Turn up cards from the draw pile until two are Keepers. Take those and discard the rest.
  effect: |
    repeat until count(aside where it is keeper) is 2 or not any([draw_pile, discards])
      let earlier be aside
      draw 1 aside
      reveal aside where it is not in earlier
    move aside where it is keeper to you.hand

- id: over_the_shoulder
  type: action
  name: Over the Shoulder
  emoji: 👀
  text: Look at another player's hand, and take a card from it.
  effect: |
    choose rival from opponents asking "Whose hand do you look at?"
    reveal rival.hand to you
    choose prize from rival.hand
    move prize to you.hand

- id: back_of_the_queue
  type: action
  name: Back of the Queue
  emoji: 🚶
  text: Put a Keeper from any table at the bottom of the draw pile.
  effect: |
    choose latecomer from keepers
    move latecomer under draw_pile

- id: vanishing_act
  type: action
  name: Vanishing Act
  emoji: 💨
  text: Remove a Rule from the game for good.
  effect: |
    choose gone from rules
    move gone to out_of_game

# Nothing moves until everyone has picked, so the cards pass at the same moment.
- id: gift_exchange
  type: action
  name: Gift Exchange
  emoji: 🎁
  text: Everyone picks a card from their hand, then all pass them to the left at once.
  effect: |
    players secretly choose gifts from it.hand
    move gifts to it.owner.left.hand
