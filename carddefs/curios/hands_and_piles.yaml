- id: roll_call
  type: action
  name: Roll Call
  emoji: 📣
  text: Name a card. If another player holds it, they must hand it over.
  effect: |
    choose wanted from card_names asking "Which card do you call for?"
    take opponents.hand where it is wanted

# What is still set aside when a script ends is discarded.
- id: panning_for_gold
  type: action
  name: Panning for Gold
  emoji: ⛏️
  text: Draw and show cards until two are Keepers. Keep those and discard the rest.
  effect: |
    repeat until count(aside where it is keeper) is 2 or not any([draw_pile, discards])
      let earlier be aside
      draw 1 aside
      reveal aside where it is not in earlier
    take aside where it is keeper

- id: over_the_shoulder
  type: action
  name: Over the Shoulder
  emoji: 👀
  text: Look at another player's hand, and take a card from it.
  effect: |
    choose rival from opponents asking "Whose hand do you look at?"
    reveal rival.hand to you
    take one of rival.hand

- id: back_of_the_queue
  type: action
  name: Back of the Queue
  emoji: 🚶
  text: Put a Keeper from any table at the bottom of the draw pile.
  effect: move one of keepers under draw_pile

- id: vanishing_act
  type: action
  name: Vanishing Act
  emoji: 💨
  text: Remove a Rule from the game for good.
  effect: move one of rules to out_of_game

# Nothing moves until everyone has picked, so the cards pass at the same moment.
- id: gift_exchange
  type: action
  name: Gift Exchange
  emoji: 🎁
  text: Everyone picks a card from their hand, then all pass them to the left at once.
  effect: |
    players secretly choose gifts from it.hand
    move gifts to it.owner.left.hand
