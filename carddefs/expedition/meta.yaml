- id: trading_post
  type: meta
  name: The Trading Post
  emoji: 🏪
  text: Once a turn, you may pay three coins to take a card of the market. It is filled up to three
    after each turn. You start with two coins, and gain one for each Keeper you play.
  when:
    - event: card_played
      if: event.card is keeper
      do: add 1 to you.coins
    - event: turn_ends
      if: count(market) < 3 and any(draw_pile)
      do: move first(draw_pile, 3 - count(market)) to market
  power:
    if: you.coins >= 3 and any(market)
    per_turn: 1
    do: |
      choose purchase from market asking "What do you buy for three coins?"
      add -3 to you.coins
      move purchase to you.hand

- id: law_of_the_jungle
  type: meta
  name: Law of the Jungle
  emoji: 🌴
  text: Wild monkeys keep nobody from winning. The rainy season begins when the draw pile is
    first reshuffled.
  # By the printed type, so that crew under the Monkey Curse still bar their owners.
  passive: set (creepers where it is monkey and it.type is creeper).blocks to false
  when:
    - event: shuffled  # by a script, or because the draw pile ran out
      if: event.zone is draw_pile and not rainy_season
      do: set rainy_season to true
