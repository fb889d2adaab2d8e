- id: press_gang
  type: rule
  name: Press Gang
  emoji: 🪢
  text: Once a turn, you may pay a card to take crew from another player's table.
  power:
    per_turn: 1
    target: opponents.keepers where it is crew
    do: |
      pay 1 card
      take target

- id: blind_eye
  type: rule
  name: A Blind Eye
  emoji: 🙈
  text: Vermin keep nobody from winning by a Goal.
  passive: add vermin to goals.ignores

- id: fish_market
  type: rule
  name: Fish Market
  emoji: ⚖️
  text: You also win by a Goal that has a weight, if your fish weigh just that much.
  when:
    - if: any(goals where it has weight)
      do: win by goals where it has weight and it.weight is sum(you.keepers.weight)

- id: turn_of_the_tide
  type: rule
  name: Turn of the Tide
  emoji: 🌊
  text: When your turn starts, roll a die. If it shows more than any Draw rule in play gives, draw 1 card.
  when:
    - event: turn_starts
      do: |
        roll pips
        if pips > max(rules.draw_count)
          draw numeral(1)

- id: spring_tide
  type: meta
  name: Spring Tide
  emoji: 📈
  in_force: false
  text: While three or more Rules are in play, everyone draws one more card.
  passive: |
    if count(rules) >= 3
      add 1 to draw_count

- id: calm_waters
  type: meta
  name: Calm Waters
  emoji: 🕊️
  in_force: false
  text: The Creepers stay out of the game.
  when:
    - event: game_starts
      do: move draw_pile where it is creeper to out_of_game

- id: lost_at_sea
  type: meta
  name: Lost at Sea
  emoji: 🪦
  in_force: false
  text: A player who is eliminated stays out.
  passive: set can_return to false
