- id: roped_together
  type: meta
  name: Roped Together
  emoji: 🧗
  text: The odd seats are one team and the even seats another. When you win, so do your partners.
  passive: set partners to opponents where remainder(it.seat, 2) is remainder(you.seat, 2)

- id: helping_hand
  type: rule
  name: A Helping Hand
  emoji: 🤲
  text: Once a turn, you may give a card from your hand to a partner.
  power:
    if: any(you.hand) and any(you.partners)
    per_turn: 1
    do: |
      choose ally from you.partners asking "Whom do you help?"
      give 1 card to ally asking "What do you give to {ally}?"

- id: joint_discovery
  type: goal
  name: Joint Discovery
  text: Win if your team has at least 3 treasures on its tables.
  condition: count([you, you.partners].keepers where it is treasure) >= numeral(3)
