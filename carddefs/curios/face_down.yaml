# A face-down Keeper counts toward the Keeper limit, but no goal sees it and its powers are off.

- id: poker_face
  type: rule
  name: Poker Face
  emoji: 😐
  text: You may play a Keeper face down, if none of yours is. You may turn it up on any turn of
    yours. When this rule goes, all are turned up.
  slot: secrecy
  power:
    target: |
      [you.keepers where not it.face_up,
       you.hand where it is keeper and turn.phase is "main" and turn.plays_left > 0
         and all(you.keepers.face_up)]
    asking: Which Keeper do you play face down, or turn up?
    do: run hide_or_show(target)
  when: &turn_all_up
    - event: card_moved
      if: event.card is this and event.origin is rules and not any(rules where it.slot is "secrecy")
      do: reveal keepers where not it.face_up

- id: blackout
  type: rule
  name: Blackout
  emoji: 🕯️
  text: Turn every Keeper face down. You may play Keepers face down, and turn yours up on your turn.
    When this rule goes, all are turned up.
  slot: secrecy
  effect: move keepers to it.owner.table face down
  power:
    target: |
      [you.keepers where not it.face_up,
       you.hand where it is keeper and turn.phase is "main" and turn.plays_left > 0]
    asking: Which Keeper do you play face down, or turn up?
    do: run hide_or_show(target)
  when: *turn_all_up
