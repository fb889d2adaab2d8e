# A cookbook: each card shows one thing that the language can do. Copy from it freely.
id: curios
name: Cabinet of Curios
include:
  - standard

routines:
  hide_or_show:
    takes: [card]
    do: |
      if card is in you.hand
        add 1 to turn.played
        move card to you.table face down
      else
        reveal card
