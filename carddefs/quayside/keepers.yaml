- {id: herring, type: keeper, name: Herring, emoji: 🐟, tags: [fish], numbers: {weight: 1}, text: A fish.}
- {id: mackerel, type: keeper, name: Mackerel, emoji: 🐠, tags: [fish], numbers: {weight: 2}, text: A fish.}
- {id: puffer, type: keeper, name: Puffer, emoji: 🐡, tags: [fish], numbers: {weight: 3}, text: A fish.}
- {id: dogfish, type: keeper, name: Dogfish, emoji: 🦈, tags: [fish], numbers: {weight: 4}, text: A fish.}
- {id: anchor, type: keeper, name: The Anchor, emoji: ⚓, tags: [gear], text: Gear. It holds on to the bottom.}
- {id: fishing_rod, type: keeper, name: The Rod, emoji: 🎣, tags: [gear], text: Gear. Patience is not included.}
- {id: skipper, type: keeper, name: The Skipper, emoji: 🧑‍✈️, tags: [crew], text: Crew. Has seen worse weather.}

- id: ships_cat
  type: keeper
  name: The Ship's Cat
  emoji: 🐈
  tags: [crew]
  text: Crew. You may pay a fish to discard the Rats, from any table.
  power:
    if: anyone has rats
    do: |
      pay 1 fish
      discard rats

- id: figurehead
  type: keeper
  name: The Figurehead
  emoji: 🧜
  text: The Squall moves none of your Keepers.
  before:
    - event: card_moved
      if: event.cause is squall and event.card is in you.keepers
      do: cancel

- id: boathook
  type: keeper
  name: The Boathook
  emoji: 🪝
  tags: [gear]
  text: Gear. When another player uses the Press Gang, you may pay a coin to cancel that.
  power:
    event: power_used
    for: opponents
    if: event.card is press_gang
    do: |
      pay 1 coin
      cancel

- id: strongbox
  type: keeper
  name: The Strongbox
  emoji: 🧰
  tags: [gear]
  text: Gear. Other players can neither pick nor move your fish.
  passive: add opponents to (you.keepers where it is fish).safe_from

- id: diving_mask
  type: keeper
  name: The Diving Mask
  emoji: 🤿
  tags: [gear]
  text: Gear. On anyone's turn, you may discard this to put a fish from the discards on your table.
  power:
    event: any_time
    if: fish is in discards
    do: |
      pay this
      move 1 fish from discards to you.table
