# Effects that last, or come later

- id: forced_march
  type: action
  name: Forced March
  emoji: 🥾
  text: Draw 1 card. Play 2 more cards this turn.
  effect: |
    draw numeral(1)
    until turn_ends
      add numeral(2) to play_count

- id: night_watch
  type: action
  name: Night Watch
  emoji: 🦉
  text: Draw 1 card. Until your next turn, no other player can move or discard your Keepers.
  effect: |
    draw numeral(1)
    until turn_starts for you
      before card_moved if event.card is in you.keepers and event.player is not you
        cancel

- id: supply_drop
  type: action
  name: Supply Drop
  emoji: 🪂
  text: Gain 1 coin. When your next turn starts, draw 2 cards.
  effect: |
    add numeral(1) to you.coins
    when turn_starts for you
      draw numeral(2)

- id: thick_fog
  type: action
  name: Thick Fog
  emoji: 🌫️
  text: Until your next turn, nobody can play a Goal.
  effect: |
    until turn_starts for you
      set (all_cards where it is goal).playable to false

- id: held_at_customs
  type: action
  name: Held at Customs
  emoji: 🛃
  text: Set another player's hand aside. They get it back when their next turn ends. This card
    leaves the game.
  memory:
    luggage: {holds: pile, seen_by: nobody}
  effect: |
    choose rival from opponents asking "Whose hand is set aside?"
    when turn_ends for rival  # first, for a card that is copied has a pile only while its effect lasts
      move this.luggage to rival.hand
    move rival.hand to this.luggage
    move this to out_of_game  # or, with the piles empty, it could be drawn and played in every turn

# Goals

- id: sealed_orders
  type: action
  name: Sealed Orders
  emoji: ✉️
  text: Draw 1 card. Then lay a Goal from your hand face down as your orders. It stays there, and
    wins for you alone.
  effect: |
    draw numeral(1)
    choose mission from you.hand where it is goal asking "Which Goal will be yours alone?"
    move mission to you.orders

- id: change_of_plan
  type: action
  name: Change of Plan
  emoji: 🔀
  text: Play a Goal from the discards or the market.
  effect: play one of [discards, market] where it is goal asking "Which Goal do you play?"

- id: ask_the_locals
  type: action
  name: Ask the Locals
  emoji: 💬
  text: Play a Keeper from the discards or the market that a Goal in play needs. If there is none,
    draw 2 cards.
  effect: |
    let leads be [discards, market] where it is keeper and it is in goals.needs
    play one of leads asking "Which Keeper do you play?"
    if not any(leads)
      draw numeral(2)

# Everyone picks at once

- id: sealed_bids
  type: action
  name: Auction
  emoji: 🔨
  text: Draw 3 cards and show them. All bid coins at once. The highest bidder pays and takes the
    cards; on a tie they are discarded.
  effect: |
    draw numeral(3) aside
    reveal aside
    players choose bid from 0 to it.coins asking "How many coins do you bid for the cards shown?"
    let buyer be most(players, it.bid)
    add -buyer.bid to buyer.coins
    move aside to buyer.hand

- id: fork_in_the_trail
  type: action
  name: Fork in the Trail
  emoji: 🛤️
  text: All pick the ridge, the valley or the swamp at once. Whoever goes alone draws 2 cards.
  effect: |
    players choose way from ["ridge", "valley", "swamp"] asking "Which way will nobody else go?"
    let loners be players as p where count(players where it.way is p.way) is 1
    loners draw numeral(2)

# Dice

- id: strike_gold
  type: action
  name: Strike Gold
  emoji: ⛏️
  text: Roll a die, and gain that many coins.
  effect: |
    roll pips
    add pips to you.coins

- id: rope_bridge
  type: action
  name: The Rope Bridge
  emoji: 🌉
  text: You may roll a die. On a one you are eliminated, and lose your hand and table. On any other
    number, draw that many cards.
  effect: |
    you may asking "Do you cross? On a one you are eliminated."
      roll pips
      if pips is 1
        add you to eliminated
      else
        draw pips

# Keepers and Creepers

- id: finders_keepers
  type: action
  name: Finders Keepers
  emoji: 🧲
  text: Move a Keeper from another player's table to yours. They gain a coin.
  effect: |
    choose loot from opponents.keepers asking "Which Keeper do you take?"
    add 1 to loot.owner.coins
    take loot

- id: barter
  type: action
  name: Barter
  emoji: 🤝
  text: Swap a Keeper on your table for one in the market or on another table.
  effect: |
    let wares be [market, opponents.keepers] where it is keeper
    if any(you.keepers) and any(wares)
      choose theirs from wares asking "Which Keeper do you want?"
      choose mine from you.keepers asking "What do you give for {theirs}?"
      swap mine with theirs

- id: landslide
  type: action
  name: Landslide
  emoji: ⛰️
  text: Bury a Keeper from any table in the draw pile, third from the top.
  effect: move one of keepers to draw_pile at 3 asking "Which Keeper is buried?"

- id: smoky_fire
  type: action
  name: Smoky Fire
  emoji: 🔥
  text: Discard any Creepers that you like, from any tables. Draw 1 card.
  effect: |
    discard some of creepers asking "Which Creepers are discarded?"
    draw numeral(1)

- id: bananas
  type: action
  name: Bananas!
  emoji: 🍌
  text: Move a monkey card from another table or the discards to your table. Then gain a coin for each
    monkey you have.
  effect: |
    choose guest from [opponents.table, discards] where it is monkey asking "Which monkeys come to you?"
    move guest to you.table
    add sum(you.table.monkeys) to you.coins

# Hands and piles

- id: fresh_supplies
  type: action
  name: Fresh Supplies
  emoji: 📦
  text: Draw 3 cards.
  effect: draw numeral(3)

- id: scout_ahead
  type: action
  name: Scout Ahead
  emoji: 🔭
  text: Draw 3 cards, keeping them apart from your hand. Play one and discard the rest.
  effect: |
    draw numeral(3) aside
    play one of aside asking "Which card do you play?"

- id: haggle
  type: action
  name: Haggle
  emoji: 🏷️
  text: Play a card of the market without paying.
  effect: play one of market asking "Which card do you play?"

- id: retrace_your_steps
  type: action
  name: Retrace Your Steps
  emoji: 👣
  text: Take a Keeper or a Goal from the discards into your hand.
  effect: take one of discards where it is in [keeper, goal] asking "What do you take back?"

- id: birds_of_a_feather
  type: action
  name: Birds of a Feather
  emoji: 🦩
  text: Show a card of your hand. Every other player gives you a card of that type, if they hold one.
  effect: |
    choose lure from you.hand asking "Which card do you show, to get more of its type?"
    reveal lure
    opponents choose gift from it.hand as held where held is lure.type asking "What do you give to {you}?"
    move gift to you.hand

- id: cloudburst
  type: action
  name: Cloudburst
  emoji: ⛈️
  text: Shuffle the market and the discards into the draw pile. Draw 1 card.
  effect: |
    move [market, discards] to draw_pile
    shuffle draw_pile
    draw numeral(1)

# Rules and seats

- id: mutiny
  type: action
  name: Mutiny
  emoji: 🏴‍☠️
  text: Discard up to 3 Rules, and gain a coin for each.
  effect: |
    choose up to numeral(3) repealed from rules asking "Which Rules are discarded?"
    discard repealed
    add count(repealed) to you.coins

- id: wrong_tent
  type: action
  name: The Wrong Tent
  emoji: ⛺
  text: Swap seats and coins with another player. Play goes on from your new seat.
  effect: |
    choose rival from opponents asking "Whose seat and coins do you take?"
    swap you.seat with rival.seat
    swap you.coins with rival.coins
