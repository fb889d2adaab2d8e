- id: burning_daylight
  type: meta
  name: Burning Daylight
  emoji: 🌇
  text: Agree on a time limit for a turn. If your time is called in your turn, discard a random card
    and end the turn.
  when:
    - event: time_up
      if: you are turn.player
      do: |
        discard random(you.hand)
        end turn

- id: never_say_lost
  type: rule
  name: Never Say “Lost”
  emoji: 🤐
  text: Nobody may say “lost”. If a slip is called on you and most of the others heard it, you lose
    all your coins.
  when:
    - event: slip
      do: |
        opponents choose heard from [true, false] asking "Did {you} say “lost”?"
        if count(heard) > count(opponents) / 2
          set you.coins to 0

- id: campfire_song
  type: action
  name: Campfire Song
  emoji: 🎸
  text: Sing a line of a song about a Keeper. Gain a coin and draw a card for each player who liked it.
  effect: |
    opponents choose liked from [true, false] asking "Did you like how {you} sang?"
    add count(liked) to you.coins
    draw count(liked)
