- id: beam_us_up
  type: action
  name: Beam Us Up!
  emoji: 🔦
  text: Every being on a table returns to its owner's hand. If someone has a working Teleporter,
    they all go to that player's hand instead.
  effect: |
    let pad be first(keepers where it is teleporter and it.works)
    if any(pad)
      move keepers where it is being to pad.owner.hand
    else
      move keepers where it is being to it.owner.hand

- id: brain_transference
  type: action
  name: Brain Transference
  emoji: 🤯
  text: Swap seats, hands and tables with a player you pick. Your turn ends, and play goes on from
    your old seat, passing you over.
  effect: |
    choose rival from opponents asking "With whom do you swap hands and tables?"
    swap you.hand with rival.hand
    swap you.table with rival.table
    swap you.seat with rival.seat
    if turn.regular is rival
      set turn.regular to you
    else if turn.regular is you and rival.next is not you
      set turn.regular to rival
    end turn

- id: creeper_reassignment
  type: action
  name: Creeper Reassignment
  emoji: 📋
  text: Pick a Creeper on any table and give it a new owner, without its Keeper. You pick what it
    attaches to there.
  effect: |
    if any(creepers)
      choose pest from creepers asking "Which Creeper gets a new owner?"
      choose victim from players where it is not pest.owner asking "Who gets {pest}?"
      run plant(pest, victim)

- id: distress_call
  type: action
  name: Distress Call
  emoji: 🆘
  text: Everyone draws a card, you first. A player with Creepers keeps drawing until they have
    drawn two for each Creeper.
  effect: |
    for caller in players
      # The number is read before each round, so a Creeper drawn on the way raises it.
      repeat max(1, 2 * count(caller.creepers)) times
        caller draws 1

- id: sonic_sledgehammer
  type: action
  name: Sonic Sledgehammer
  emoji: 🔊
  text: Discard a Keeper of your choice from each table, yours first. A player with none discards
    a random card from their hand. Whoever has the Time Traveler is spared.
  effect: |
    for victim in players where it has no time_traveler
      if any(victim.keepers)
        discard one of victim.keepers
      else
        discard random(victim.hand)

- id: space_jackpot
  type: action
  name: Space Jackpot!
  emoji: 🌠
  text: Take five cards from the draw pile, then discard any two from your hand.
  effect: |
    draw 5
    discard 2 cards

- id: time_portal
  type: action
  name: Time Portal
  emoji: 🕰️
  text: Search the past (the discards) or the future (the draw pile, shuffled afterward) for any
    card but a Creeper. Show it and take it into your hand. Your turn ends.
  effect: |
    choose era from ["past", "future"] asking "Do you search the past (the discards) or the future (the draw pile)?"
    let pile be discards
    if era is "future"
      set pile to draw_pile
    choose prize from pile where it is not creeper
    reveal prize
    move prize to you.hand
    if era is "future"
      shuffle draw_pile
    end turn

- id: what_do_you_want
  type: action
  name: What Do You Want?
  emoji: 🤷
  text: Pick a card from the discards. Play a Rule, an Action or a Surprise. Take a Keeper or a Goal
    into your hand and end your turn. Give a Creeper to another player, and pick what it attaches to.
  effect: |
    choose wish from discards asking "Which of the discards do you want?"
    if wish is in [rule, action, surprise]
      play wish
    else if wish is in [keeper, goal]
      take wish
      end turn
    else if wish is creeper
      choose victim from opponents asking "Who gets {wish}?"
      run plant(wish, victim)
