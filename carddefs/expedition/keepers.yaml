# Crew

- {id: botanist, type: keeper, name: The Botanist, emoji: 🔬, tags: [crew], text: Crew. Stops at every leaf.}

- id: jungle_guide
  type: keeper
  name: The Guide
  emoji: 🧭
  tags: [crew]
  text: Crew. Your die rolls are 1 higher.
  before:
    - event: die_rolled
      for: you
      do: add numeral(1) to event.number

- id: camp_cook
  type: keeper
  name: The Cook
  emoji: 🍲
  tags: [crew]
  text: Crew. Once a turn, you may pay two coins to draw 2 cards.
  power:
    per_turn: 1
    do: |
      pay 2 coins
      draw numeral(2)

- id: correspondent
  type: keeper
  name: The Reporter
  emoji: 📰
  tags: [crew]
  text: Crew. When you play this, pick another player. Gain a coin whenever they play an Action.
  memory: {subject: player}
  effect: set this.subject to one of opponents asking "Whose Actions will earn you coins?"
  when:
    - event: card_played
      if: event.player is this.subject and event.card is action
      do: add 1 to you.coins

- id: apprentice
  type: keeper
  name: The Apprentice
  emoji: 🎓
  tags: [crew]
  text: Crew. Once a turn, you may use the power of another player's Keeper as if it were yours.
  power:
    target: opponents.keepers where it.has_power and it is not this
    per_turn: 1
    do: copy power of target

# Gear

- {id: old_map, type: keeper, name: The Old Map, emoji: 🗺️, tags: [gear], text: Gear. Mostly blank.}
- {id: canoe, type: keeper, name: The Canoe, emoji: 🛶, tags: [gear], text: Gear. Leaks only when afloat.}

- id: machete
  type: keeper
  name: The Machete
  emoji: 🔪
  tags: [gear]
  text: Gear. You may pay a coin to discard a Creeper from your table.
  power:
    target: you.creepers
    do: |
      pay 1 coin
      discard target

- id: rucksack
  type: keeper
  name: The Rucksack
  emoji: 🎒
  tags: [gear]
  text: Gear. Once a turn, you may pack another Keeper of yours in here, or unpack one. No Goal or
    limit counts what is packed, and it goes where this goes.
  memory:
    contents: {holds: pile, seen_by: owner}
  power:
    if: any([you.keepers, this.contents] where it is not this)
    per_turn: 1
    do: |
      choose load from [you.keepers, this.contents] where it is not this asking "What do you pack or unpack?"
      if load is in this.contents
        move load to you.table
      else
        move load to this.contents

- id: field_notebook
  type: keeper
  name: The Notebook
  emoji: 📓
  tags: [gear]
  text: Gear. When you play this, put an Action from your hand or the discards on it. Once a turn,
    you may pay two coins to do what that Action says.
  memory: {notes: pile}
  effect: |
    choose lesson from [you.hand, discards] where it is action asking "Which Action do you note down?"
    move lesson to this.notes
  power:
    if: any(this.notes)
    per_turn: 1
    do: |
      pay 2 coins
      copy effect of first(this.notes)

- id: snare
  type: keeper
  name: The Snare
  emoji: 🪤
  tags: [gear]
  text: Gear. When you play this, secretly pick crew, gear, treasure or place. When another player
    plays such a Keeper, you play it instead and discard this.
  memory:
    bait: {holds: kind, seen_by: owner}
  effect: |
    secretly choose prey from [crew, gear, treasure, place] asking "What do you set it for?"
    set this.bait to prey
  before:
    - event: card_played
      if: event.player is not you and event.card is this.bait
      do: |
        set event.player to you
        discard this

# Treasures

- {id: golden_idol, type: keeper, name: The Golden Idol, emoji: 🗿, tags: [treasure], text: A treasure. Heavier than a bag of sand.}
- {id: emerald, type: keeper, name: The Emerald, emoji: 💎, tags: [treasure], text: A treasure. As big as a fist.}
- {id: jade_mask, type: keeper, name: The Jade Mask, emoji: 🎭, tags: [treasure], text: A treasure. It seems to be watching.}
- {id: rare_orchid, type: keeper, name: The Orchid, emoji: 🌺, tags: [treasure], text: A treasure. Flowers once in a lifetime.}

# Places

- {id: lost_city, type: keeper, name: The Lost City, emoji: 🏛️, tags: [place], text: A place. The locals knew where it was.}
- {id: temple, type: keeper, name: The Temple, emoji: 🛕, tags: [place], text: A place. Mind the third step.}
- {id: volcano, type: keeper, name: The Volcano, emoji: 🌋, tags: [place], text: A place. Probably asleep.}

- id: great_river
  type: keeper
  name: The River
  emoji: 🏞️
  tags: [place]
  text: A place. For Goals, the player on your left has it too.
  passive: add you.left to this.counts_for

# And one who belongs to no kind

- id: parrot
  type: keeper
  name: The Parrot
  emoji: 🦜
  text: While this is in your hand, everyone sees it, and you draw 1 more card each turn.
  works_in: hand
  passive: add numeral(1) to draw_count
