# `effect` is the normal play and `reactions` the answers out of turn.
# Every Surprise can also cancel a Surprise; that needs no script.

- id: its_a_fake
  type: surprise
  name: It's a Fake!
  emoji: 🔍
  text: React when another player is about to win by a Goal, to discard that Goal; or cancel a
    Surprise. As a normal play, discard the Goals in play.
  effect: discard goals
  reactions:
    - event: game_ends
      if: any(event.cards where it.type is goal)
      do: discard event.cards  # with the goal gone nobody wins, so there is nothing to cancel

- id: secret_path
  type: surprise
  name: Secret Path
  emoji: 🗝️
  text: React to a Goal being played, to take the next turn out of order; or cancel a Surprise. As a
    normal play, draw 2 cards.
  effect: draw numeral(2)
  reactions:
    - event: card_played
      if: event.card is goal
      do: add you to turn.queue

- id: earth_tremor
  type: surprise
  name: Tremor
  emoji: 🏚️
  text: React to any die roll, to turn the die to the side you like; or cancel a Surprise. As a normal
    play, gain 2 coins.
  effect: add numeral(2) to you.coins
  reactions:
    - event: die_rolled
      do: |
        choose side from 1 to 6 asking "Which side comes up for {event.player}?"
        set event.number to side
