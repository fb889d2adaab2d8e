- id: discard_and_draw
  type: action
  name: Discard and Draw
  emoji: 🚿
  text: Throw your hand away and draw a new one of the same size.
  effect: |
    let size be count(you.hand)
    discard you.hand
    draw size

- id: draw_2_and_use_em
  type: action
  name: Draw 2 and Use 'Em
  emoji: ✌️
  text: Draw 2 cards, keeping them apart from your hand, and play them in the order you like.
  effect: run draw_and_play(2, 2)

- id: draw_3_play_2
  type: action
  name: Draw 3, Play 2 of Them
  emoji: 🤹
  text: Draw 3 cards, keeping them apart from your hand. Play 2 and discard the rest.
  effect: run draw_and_play(3, 2)

- id: todays_special
  type: action
  name: Today's Special!
  emoji: 🎂
  text: Draw 3 cards, keeping them apart from your hand. Play 3 on your birthday, 2 on a holiday
    and 1 on an ordinary day. Discard the rest.
  effect: |
    choose day from ["birthday", "holiday", "ordinary"] asking "What sort of day is it?"
    if day is "birthday"
      run draw_and_play(3, 3)
    else if day is "holiday"
      run draw_and_play(3, 2)
    else
      run draw_and_play(3, 1)

- id: empty_the_trash
  type: action
  name: Empty the Trash
  emoji: 🚛
  text: Shuffle the discards into the draw pile.
  effect: |
    move discards to draw_pile
    shuffle draw_pile

- id: everybody_gets_1
  type: action
  name: Everybody Gets 1
  emoji: 🎁
  text: Draw 1 card for each player, look at them, and hand out 1 to each, yourself first.
  effect: |
    draw numeral(1) * count(players) aside
    for friend in players
      give numeral(1) of aside to friend

- id: exchange_keepers
  type: action
  name: Exchange Keepers
  emoji: 🔁
  text: Swap another player's Keeper for one of yours. Both of you must have one.
  effect: |
    if any(you.keepers) and any(opponents.keepers)
      choose theirs from opponents.keepers
      swap one of you.keepers with theirs

- id: jackpot
  type: action
  name: Jackpot!
  emoji: 🎰
  text: Take 3 cards from the draw pile into your hand.
  effect: draw numeral(3)

- id: lets_do_that_again
  type: action
  name: Let's Do That Again!
  emoji: ⏪
  text: Pick an Action or a Rule from the discards and play it.
  effect: play one of discards where it is in [action, rule]

- id: lets_simplify
  type: action
  name: Let's Simplify
  emoji: ✂️
  text: Pick Rules to discard, as many as half of those in play, rounded up.
  effect: discard up to (count(rules) + 1) / 2 of rules

- id: no_limits
  type: action
  name: No Limits
  emoji: ♾️
  text: The Hand Limit and the Keeper Limit go to the discards.
  effect: discard rules where it.slot is in ["hand_limit", "keeper_limit"]

- id: random_tax
  type: action
  name: Random Tax
  emoji: 🎩
  text: Every other player loses 1 random card from their hand to yours.
  effect: |
    for rival in opponents
      take random(rival.hand, numeral(1))

- id: rock_paper_scissors
  type: action
  name: Rock-Paper-Scissors Showdown
  emoji: ✊
  text: Play rock-paper-scissors against a player you pick. The first to win 2 rounds takes the
    other's hand. After thirty rounds it is a draw.
  effect: |
    choose rival from opponents asking "Whom do you challenge?"
    let signs be ["rock", "paper", "scissors"]
    let won be 0
    let lost be 0
    let rounds be 0
    repeat until max(won, lost) >= numeral(2) or rounds is 30
      add 1 to rounds
      secretly choose mine from signs asking "What do you throw against {rival}?"
      rival secretly chooses theirs from signs asking "What do you throw against {you}?"
      reveal [mine, theirs]
      tell "{you} throws {mine}, and {rival} throws {theirs}."
      if (mine is "rock" and theirs is "scissors"
          or mine is "paper" and theirs is "rock"
          or mine is "scissors" and theirs is "paper")
        add 1 to won
        tell "{you} wins the round."
      else if mine is not theirs
        add 1 to lost
        tell "{rival} wins the round."
      else
        tell "The round is a tie."
    if won >= numeral(2)
      tell "{you} wins the showdown, {won} to {lost}."
      take rival.hand
    else if lost >= numeral(2)
      tell "{rival} wins the showdown, {lost} to {won}."
      give you.hand to rival
    else
      tell "The showdown ends in a draw."

- id: rotate_hands
  type: action
  name: Rotate Hands
  emoji: 🎠
  text: Pick left or right. All hands move one seat that way.
  effect: |
    choose way from ["left", "right"] asking "Which way do the hands go?"
    if way is "left"
      move players.hand to it.owner.left.hand
    else
      move players.hand to it.owner.right.hand

- id: rules_reset
  type: action
  name: Rules Reset
  emoji: 🧽
  text: Every Rule goes to the discards. The Basic Rules stay.
  effect: discard rules

- id: share_the_wealth
  type: action
  name: Share the Wealth
  emoji: 🥧
  text: Shuffle everyone's Keepers together and deal them round the tables, yours first.
  effect: deal keepers to players.table

- id: steal_a_keeper
  type: action
  name: Steal a Keeper
  emoji: 🦝
  text: Move a Keeper from another player's table to yours.
  effect: take one of opponents.keepers

- id: take_another_turn
  type: action
  name: Take Another Turn
  emoji: 🔂
  text: The next turn is yours too, unless that would make three in a row. If it is not your turn,
    your next one is doubled instead.
  effect: |
    if you are not turn.player
      if you are not in turn.doubles
        add you to turn.doubles
    else if turn.streak < 2 and you are not in turn.queue
      add you to turn.queue

- id: trade_hands
  type: action
  name: Trade Hands
  emoji: 🤝
  text: Pick a player. You get their hand and they get yours, even if one is empty.
  effect: |
    choose rival from opponents
    swap you.hand with rival.hand

- id: trash_a_keeper
  type: action
  name: Trash a Keeper
  emoji: 🗑️
  text: Discard a Keeper from any table.
  effect: discard one of keepers

- id: trash_a_new_rule
  type: action
  name: Trash a New Rule
  emoji: ❌
  text: Pick a Rule in play and discard it.
  effect: discard one of rules

- id: use_what_you_take
  type: action
  name: Use What You Take
  emoji: 🎣
  text: Pick a player. Play a random card from their hand as if it were yours.
  effect: |
    choose rival from opponents where any(it.hand)
    play random(rival.hand)

- id: zap_a_card
  type: action
  name: Zap a Card!
  emoji: 🌩️
  text: Move a Rule, a Goal or a card from any table into your hand.
  effect: |
    choose prize from [rules, goals, players.table]
    # An attached Creeper is taken by taking its Keeper.
    move first([prize.host, prize]) to you.hand
