id: star
name: Star Fluxx
include:
  - pack: standard
    only:
      - basic_rules
      # Rules
      - double_agenda
      - draw_2
      - draw_3
      - draw_4
      - draw_5
      - get_on_with_it
      - hand_limit_1
      - hand_limit_2
      - keeper_limit_3
      - keeper_limit_4
      - play_2
      - play_3
      - play_4
      - play_all
      # Actions
      - draw_2_and_use_em
      - draw_3_play_2
      - exchange_keepers
      - lets_simplify
      - rules_reset
      - steal_a_keeper
      - trade_hands
      - trash_a_new_rule

routines:
  # You pick the host here. A Creeper that arrives in any other way gets its owner's pick.
  plant:
    takes: [pest, victim]
    do: |
      move pest to victim.table
      set pest.host to one of pest.possible_hosts asking "Which Keeper does {pest} attach to?"

  each_opponent_discards:
    takes: [sort]
    do: |
      for rival in opponents
        rival chooses dud from rival.hand where it is sort
        if any(dud)
          discard dud
        else
          discard random(rival.hand)
