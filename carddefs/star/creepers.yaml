- id: evil
  type: creeper
  name: Evil
  emoji: 😈
  text: Keeps you from winning, unless the Goal needs it. It attaches to one of your Keepers and
    goes where that Keeper goes.
  attaches_to: you.keepers

- id: brain_parasites
  type: creeper
  name: Brain Parasites
  emoji: 🦠
  text: Keeps you from winning, unless the Goal needs it. It attaches to one of your beings and
    goes where that being goes.
  attaches_to: you.keepers where it is being

- id: malfunction
  type: creeper
  name: Malfunction
  emoji: 💥
  text: Keeps you from winning, unless the Goal needs it. It attaches to a piece of your equipment,
    turns its abilities off and goes where it goes.
  attaches_to: you.keepers where it is equipment
  passive: set this.host.works to false
