- {id: alien_city, type: keeper, name: Alien City, emoji: 🏙️, text: None of the doors fit.}
- {id: distant_planet, type: keeper, name: Distant Planet, emoji: 🪐, text: Pack a lunch.}
- {id: energy_crystals, type: keeper, name: Energy Crystals, emoji: 💎, text: They hum a little.}
- {id: monolith, type: keeper, name: The Monolith, emoji: ⬛, text: It has no comment.}
- {id: small_moon, type: keeper, name: Small Moon, emoji: 🌑, text: Mostly craters.}
- {id: stars, type: keeper, name: The Stars, emoji: ✨, text: Further than they look.}

- id: unseen_force
  type: keeper
  name: Unseen Force
  emoji: 🌀
  text: Once a turn, you may take a random card from another player's hand.
  power:
    target: opponents where any(it.hand)
    per_turn: 1
    do: take random(target.hand)

# Beings

- id: bug_eyed_monster
  type: keeper
  name: Bug-Eyed Monster
  emoji: 👾
  tags: [being]
  text: A being. It saw you first.

- id: energy_being
  type: keeper
  name: Energy Being
  emoji: ⚡
  tags: [being]
  text: A being. Do not shake hands.

- id: captain
  type: keeper
  name: The Captain
  emoji: 🧑‍✈️
  tags: [being]
  text: A being. Once a turn, you may take the Doctor, the Engineer, the Scientist or the Crewman
    from another table.
  power:
    target: opponents.keepers where it is in [doctor, engineer, scientist, crewman]
    per_turn: 1
    do: move target to you.table

- id: scientist
  type: keeper
  name: The Scientist
  emoji: 🧑‍🔬
  tags: [being]
  text: A being. Once a turn, you may take the Energy Being, Energy Crystals, the Monolith or the
    Unseen Force from another table.
  power:
    target: opponents.keepers where it is in [energy_being, energy_crystals, monolith, unseen_force]
    per_turn: 1
    do: move target to you.table

- id: doctor
  type: keeper
  name: The Doctor
  emoji: 🧑‍⚕️
  tags: [being]
  text: A being. You may discard Brain Parasites from another Keeper of yours, which stays.
  power:
    target: you.keepers.attached where it is brain_parasites and it.host is not this
    do: discard target

- id: engineer
  type: keeper
  name: The Engineer
  emoji: 🧑‍🔧
  tags: [being]
  text: A being. Once a turn, you may discard Malfunction from a Keeper of yours, which stays.
  power:
    target: you.keepers.attached where it is malfunction
    per_turn: 1
    do: discard target

- id: crewman
  type: keeper
  name: Expendable Crewman
  emoji: 👕
  tags: [being]
  text: A being. When another player would take, swap for or discard one of your other Keepers,
    the Crewman goes instead.
  before:
    - event: card_moved
      if: event.card is in you.keepers and this is not in event.cards
        and event.player is in opponents and event.how is not "limit"
        and event.destination.owner is not you
      do: set event.card to this

- id: fuzzy_alien
  type: keeper
  name: Cute Fuzzy Alien Creature
  emoji: 🐹
  tags: [being]
  text: A being. When your turn ends, it moves on to the next player. Discarded from a table, it
    lands on top of the draw pile.
  when:
    - event: turn_ends
      if: you.seat is turn.seat  # it goes by the seat, even after Brain Transference
      do: move this to you.next.table
  before:
    - event: card_moved
      if: event.card is this and event.destination is discards
      do: set event.destination to draw_pile

- id: time_traveler
  type: keeper
  name: Time Traveler
  emoji: ⏳
  tags: [being]
  text: A being. After you play Time Portal, it comes back to your hand. The Sonic Sledgehammer
    spares you.
  when:
    - event: card_played
      for: you
      if: event.card is time_portal
      do: move event.card to you.hand

# Equipment

- id: travel_guide
  type: keeper
  name: Intergalactic Travel Guide
  emoji: 📖
  tags: [equipment]
  text: Equipment. Out of date on most planets.

- id: robot
  type: keeper
  name: The Robot
  emoji: 🤖
  tags: [equipment]
  text: Equipment. It takes you at your word.

- id: space_station
  type: keeper
  name: Space Station
  emoji: 🛰️
  tags: [equipment]
  text: Equipment. Every room has a view.

- id: starship
  type: keeper
  name: Starship
  emoji: 🛸
  tags: [equipment]
  text: Equipment. Hard to park.

- id: computer
  type: keeper
  name: The Computer
  emoji: 💻
  tags: [equipment]
  text: Equipment. You draw one more card and play one more, and may exceed each limit by one.
  passive: |
    add 1 to draw_count
    add 1 to play_count
    add 1 to hand_limit
    add 1 to keeper_limit
    add 1 to limit_leeway

- id: holographic_projection
  type: keeper
  name: Holographic Projection
  emoji: 📽️
  tags: [equipment]
  text: Equipment. On your turn, until you discard to the limits, you win if one Keeper from another
    table, with whatever is attached to it, would make you the winner.
  before:
    - event: win_check
      if: you are turn.player and turn.phase is not "end"
        and any(opponents.keepers where supposing(it, you.table, you.winning))
      do: win
  when:
    # That card ends the turn, but its player gets one look at the new table first.
    - event: card_played
      if: event.card is brain_transference and you are turn.player
        and any(opponents.keepers where supposing(it, you.table, you.winning))
      do: win

- id: laser_pistol
  type: keeper
  name: Laser Pistol
  emoji: 🔫
  tags: [equipment]
  text: Equipment. Once a turn, you may discard another Keeper from any table, if a Creeper is
    attached to it.
  power:
    target: keepers where it is not this and any(it.attached)
    per_turn: 1
    do: discard target

- id: laser_sword
  type: keeper
  name: Laser Sword
  emoji: 🗡️
  tags: [equipment]
  text: Equipment. Once a turn, you may discard another Keeper of yours, if a Creeper is attached
    to it.
  power:
    target: you.keepers where it is not this and any(it.attached)
    per_turn: 1
    do: discard target

- id: teleporter
  type: keeper
  name: Teleporter
  emoji: 🚪
  tags: [equipment]
  text: Equipment. Once a turn, you may send another Keeper of yours to another player's table.
  power:
    target: you.keepers where it is not this
    asking: Which Keeper do you send to another player?
    per_turn: 1
    do: give target to one of opponents asking "Who gets {target}?"
