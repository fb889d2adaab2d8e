- id: explorers_league
  type: meta
  name: The Explorers' League
  emoji: 🏅
  text: Until you have two medals, winning by a Goal earns you a medal instead. That Goal is
    discarded, and play goes on.
  before:
    - event: game_ends
      if: any(event.cards where it.type is goal) and you.medals < 2
      do: |
        cancel
        add 1 to event.winners.medals
        discard event.cards  # or the same Goal would win again at once

- id: underdog_grant
  type: rule
  name: Grant for Underdogs
  emoji: 🐕
  text: If anyone has more medals than you, you draw 1 more card each turn.
  passive: |
    if you.medals < max(players.medals)
      add numeral(1) to draw_count
