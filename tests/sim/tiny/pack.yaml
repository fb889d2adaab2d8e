# A deck whose games are over in about a millisecond.
id: tiny
name: Tiny
include:
  - pack: standard
    only: [basic_rules, bread, chocolate, cookies, milk, bread_and_chocolate, chocolate_cookies,
           chocolate_milk, milk_and_cookies, steal_a_keeper, play_2]
