# A deck to play, in the plainest forms of the language: docs/cookbook.md says which card shows what.
id: quayside
name: Quayside Fluxx
description: Fish, rats and smugglers in a small port, with three meta rules that a table may switch on.
include:
  - pack: standard
    only:
      - basic_rules
      - draw_2
      - draw_3
      - play_2
      - play_3
      - play_all
      - hand_limit_2
      - keeper_limit_4
      - double_agenda
      - rules_reset
      - steal_a_keeper
      - trash_a_keeper
      - trash_a_new_rule

memory:
  coins: {of: player, starts: 2}

types:
  hazard: {like: action, colour: red}

tests:
  shipshape: it has no vermin and it has gear
