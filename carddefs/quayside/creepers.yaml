- id: rats
  type: creeper
  name: Rats
  emoji: 🐀
  tags: [vermin]
  text: Vermin. They keep you from winning.

- id: shipworm
  type: creeper
  name: Shipworm
  emoji: 🪱
  tags: [vermin]
  text: Vermin. It keeps you from winning. As you draw it, you may pay two coins to hand it on.
  when_drawn: |
    you may pay 2 coins
      give this to one of opponents

- id: smugglers
  type: creeper
  name: Smugglers
  emoji: 🥷
  text: They keep everyone from winning, except by a Goal that needs them.
  passive: add players to (goals where smugglers is not in it.needs).barred
