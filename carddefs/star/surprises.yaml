# `effect` is the normal play and `reactions` the answers out of turn.
# Every Surprise can also cancel a Surprise; that needs no script.

- id: belay_that
  type: surprise
  name: Belay That!
  emoji: 🛑
  text: React to cancel an Action or a Surprise. As a normal play, every other player discards an
    Action from their hand, or a random card if they hold none.
  effect: run each_opponent_discards(action)
  reactions:
    - event: card_played
      if: event.card is action
      do: cancel

- id: canceled_plans
  type: surprise
  name: Canceled Plans
  emoji: 🚧
  text: React to cancel a Goal or a Surprise. As a normal play, discard the Goals in play; then every
    other player discards a Goal from their hand, or a random card if they hold none.
  effect: |
    discard goals
    run each_opponent_discards(goal)
  reactions:
    - event: card_played
      if: event.card is goal
      do: cancel

- id: veto
  type: surprise
  name: Veto!
  emoji: 🙅
  text: React to cancel a Rule or a Surprise. As a normal play, discard up to two Rules in play.
  effect: discard up to 2 of rules
  reactions:
    - event: card_played
      if: event.card is rule
      do: cancel

- id: thats_mine
  type: surprise
  name: That's Mine!
  emoji: 🧲
  text: React to a Keeper being played, and it lands on your table; or cancel a Surprise. As a normal
    play, move a Keeper from another player's table to yours.
  effect: take one of opponents.keepers
  reactions:
    - event: card_played
      if: event.card is keeper
      do: set event.player to you

- id: its_a_trap
  type: surprise
  name: It's a Trap!
  emoji: 🕸️
  text: React when a player would get a Keeper of yours, except by a swap or a deal, to stop the whole
    move and take a Keeper of theirs; or cancel a Surprise. As a normal play, every other player
    discards a card and you draw two.
  effect: |
    for rival in opponents
      rival chooses dud from rival.hand
      discard dud
    draw 2
  reactions:
    - event: card_moved
      # The thief is whoever would get the Keeper, not whoever played the card.
      if: event.card is in you.keepers and event.how is "move"
        and event.destination.owner is in opponents
      do: |
        cancel event.cards
        take one of event.destination.owner.keepers
