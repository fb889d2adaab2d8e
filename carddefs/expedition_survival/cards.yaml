- id: no_way_back
  type: meta
  name: No Way Back
  emoji: ⛔
  text: Eliminated players never return. The last one left wins.
  passive: set can_return to false

- id: end_of_the_trail
  type: meta
  name: End of the Trail
  emoji: 🏁
  text: When the discards would be reshuffled for a draw, the game ends. Those with the most coins win.
  before:
    - event: reshuffled
      do: (players where it.coins is max(players.coins)) win

- id: quicksand
  type: creeper
  name: Quicksand
  emoji: ⏳
  text: Keeps you from winning. It deepens as each of your turns ends, and at depth three you are
    eliminated. You may pay two coins to discard it.
  numbers: {depth: 0}
  when:
    - event: turn_ends
      for: you
      do: |
        add 1 to this.depth
        if this.depth >= 3
          add you to eliminated
  power:
    do: |
      pay 2 coins
      discard this

- id: over_the_falls
  type: action
  name: Over the Falls
  emoji: 🌊
  text: Pick another player who has a Creeper. They roll a die, and on one or two are eliminated.
  effect: |
    choose rival from opponents where any(it.creepers) asking "Who must roll to stay in the game?"
    rival rolls pips
    if pips <= 2
      add rival to eliminated

- id: up_before_dawn
  type: rule
  name: Up Before Dawn
  emoji: 🐓
  text: You may always use powers before your draw. The first that you use then earns you a coin.
  passive: set early_powers to true
  when:
    - event: power_used
      if: turn.phase is "start"
      per_turn: 1
      do: add 1 to you.coins
