- id: stand_a_round
  type: action
  name: Stand a Round
  emoji: 🍻
  text: Draw 2 cards, then give a card to another player.
  effect: |
    draw numeral(2) cards
    give 1 card to one of opponents

- id: mooring_fees
  type: action
  name: Mooring Fees
  emoji: 🧾
  text: Every other player pays you a coin, or discards a card if they have none.
  effect: |
    opponents pay 1 coin to you
    else
      discard 1 card

- id: slack_water
  type: action
  name: Slack Water
  emoji: 🫧
  text: Everyone may discard a card to draw two.
  effect: |
    everyone may pay 1 card
      draw 2 cards

- id: salvage
  type: action
  name: Salvage
  emoji: 🛟
  text: Take the Anchor, wherever it is in play. If nobody has it, you may draw two cards.
  effect: |
    if anyone has anchor
      take anchor
    else
      you may draw 2 cards

- id: cast_a_net
  type: action
  name: Cast a Net
  emoji: 🕸️
  text: Turn up three cards from the draw pile. Take the Keepers, and discard the rest.
  effect: |
    flip 3 cards
    take aside where it is keeper

- id: chandlers_shop
  type: action
  name: The Chandler's Shop
  emoji: 🛒
  text: Pay two coins to play a piece of gear from the discards.
  effect: |
    pay 2 coins
    play 1 gear from discards

- id: old_shipmates
  type: action
  name: Old Shipmates
  emoji: 🤝
  text: Gain a coin for each Keeper of another player that is of the same sort as one of yours.
  effect: add count(opponents.keepers where it is in you.keepers.tags) to you.coins

- id: pub_quiz
  type: action
  name: Pub Quiz
  emoji: ❓
  text: Everyone hears the text of the draw pile's top card. Name that card to take it and two coins.
  effect: |
    let riddle be first(draw_pile)
    tell "Which card says this? {riddle.text}"
    choose guess from card_names asking "Which card is it?"
    reveal riddle
    if riddle is guess
      take riddle
      add 2 to you.coins

- id: squall
  type: hazard
  name: Squall
  emoji: 🌬️
  text: As you draw this, everyone discards one of their Keepers.
  when_drawn: everyone discards one of it.keepers

- id: swept_overboard
  type: hazard
  name: Swept Overboard
  emoji: 🌀
  text: As you draw this, pay a piece of gear or a coin. If you have neither, you are eliminated.
  when_drawn: |
    if you have gear
      pay 1 gear
    else
      pay 1 coin
      else
        add you to eliminated

- id: ahoy
  type: surprise
  name: Ahoy!
  emoji: 📣
  text: React on anyone's turn, to take the next turn; or cancel a Surprise. As a normal play, gain two coins.
  effect: add 2 to you.coins
  reactions:
    - event: any_time
      do: add you to turn.queue

- id: lifeboat
  type: surprise
  name: Lifeboat
  emoji: 🚣
  text: React when an Ungoal would end the game, to win instead; or cancel a Surprise. As a normal play, draw two cards.
  effect: draw 2 cards
  reactions:
    - event: game_ends
      if: ungoal is in event.cards
      do: win

- id: not_aboard
  type: surprise
  name: Not on My Boat
  emoji: 🚫
  text: React to your own draw of a Creeper, to hand it on; or cancel a Surprise. As a normal play, draw a card.
  effect: draw 1 card
  reactions:
    - event: card_moved
      for: you
      if: event.card is creeper and event.how is "draw"
      do: set event.destination to (one of opponents).table
