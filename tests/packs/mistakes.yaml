# Cards that compile but cannot do what they say, for the deck `creepers`. A warning marks «this».
# A script alone is an Action's effect, and `;` ends a line.
W305:
  - discard you.hand where «it is creeper»
  - discard keepers where «it is toast»
  - discard rules where «it is milk»
  - discard goals where «it is rule»
  - discard you.table where «it is action»
  - discard creepers where «it is food»
  - discard rules where «it is basic»
  - discard keepers where it is in [milk, «toast»]
  - discard keepers where it is milk and «it is bread»
  - discard keepers where it is milk and «it is not food»
  - discard you.keepers where «it.owner is not you»
  - discard goals where «it.owner is you»
  - discard rules where «it.slot is "drw"»
  - discard keepers where «it.met»
  - if «count(you.hand) < 0»;  draw 1
  - if count(you.hand) > 5 and «count(you.hand) < 3»;  draw 1
  - if count(you.hand) > 2;  draw 1;else if «count(you.hand) > 4»;  draw 2
  - if any(you.hand) and «not any(you.hand)»;  draw 1
  - if «count(keepers where it is milk) > 1»;  draw 1
  - if «you is in opponents»;  draw 1
  - roll pips;if «pips is 7»;  draw 1
  - choose pick from you.keepers;if «pick is goal»;  discard pick
  - {when: [{event: card_played, if: event.card is keeper and «event.card is goal», do: draw 1}]}
  - {when: [{event: card_played, if: «event.card is basic», do: draw 1}]}
  - {when: [{event: turn_starts, if: «turn.phase is "main"», do: draw 1}]}
  - {when: [{event: turn_ends, if: «turn.phase is "start"», do: draw 1}]}
  - {when: [{event: turn_starts, if: «turn.played > 0», do: draw 1}]}
  - {when: [{event: turn_starts, if: «event.player is not turn.player», do: draw 1}]}
  - {when: [{event: power_used, if: «event.card is action», do: draw 1}]}
  - {when: [{event: card_moved, if: event.card is rule and «event.origin is you.table», do: draw 1}]}
  - {when: [{event: card_moved, if: event.destination is goals and «event.card is keeper», do: draw 1}]}
  - {when: [{event: card_moved, if: event.how is "limit" and «event.origin is rules», do: draw 1}]}
  - {before: [{event: card_played, if: «event.card is in you.hand», do: cancel}]}
  - {power: {if: «turn.player is not you», do: draw 1}}
  - {power: {if: «turn.phase is "end"», do: draw 1}}
  - {passive: set (rules where «it is food»).works to false}
  - {type: rule, when: [{event: turn_starts, if: «event.player is not you», do: draw 1}]}
  - {type: surprise, reactions: [{event: card_played, if: «event.player is you» or event.card is rule, do: cancel}]}
W306:
  - discard keepers where «it is it»
  - discard keepers where it is not milk or «it is not bread»
  - if «count(you.hand) >= 0»;  draw 1
  - draw count(players where any(keepers where «it.owner is it.owner»))
  - if «count(goals) > 1 or count(goals) < 3»;  draw 1
W307:
  - draw 3;play «first(aside)»
  - discard «first(you.hand, 0)»
  - discard «goals where it is ungoal»
  - {type: rule, power: {do: discard «this.owner.hand»}}
  - {type: creeper, attaches_to: «opponents.keepers»}
W308:
  - «move first(goals) to you.table»
  - «move you.keepers to rules»
  - «move you.creepers to you.hand»
  - «move this to you.table»
  - «move you.hand to you.hand»
  - «swap rules with goals»
  - «swap first(goals) with first(you.keepers)»
  - «deal rules to players.table»
  - «discard all_cards where it is basic»
  - choose pick from you.keepers;«move pick to goals»
  - {power: {target: goals, do: «move target to you.table»}}
  - {before: [{event: card_moved, if: event.card is goal, do: «set event.destination to you.table»}]}
  - «swap you.hand with you.hand»
  - «draw 1 from you.hand»
W309:
  - if any(you.keepers);  draw 1;discard you.hand;end turn;«draw 2»
  - if any(goals);  end turn;else;  end turn;«draw 1»
  - end game;«draw 1»;draw 2
  - win;«draw 1»
  - {when: [{event: «game_starts», do: draw 1}]}
  - {when: [{event: «die_rolled», do: draw 1}]}
W310:
  - for «p» in players;  draw 1
  - for «rival» in opponents;  discard you.hand
  - most(players, «count(you.hand)») draws 1
  - draw count(players where «any(you.hand)»)
  - {power: {target: «opponents», do: draw 1}}
W311:
  - draw «min(3)»
  - draw «max(count(players.hand))»
  - draw «sum(count(players.keepers))»
W312:
  - «draw -1»
  - «draw 1 / 2»
  - «repeat 0 times»;  draw 1
  - discard you.hand;«draw count(you.hand)»
  - «play this»
  - «copy power of first(goals)»
W318:
  - {numbers: {eggs: 2}, power: {do: pay this;draw «this.eggs»}}
  - {numbers: {eggs: 2}, power: {do: discard this;draw «this.eggs»}}
W420:
  - {id: «trick», type: action, text: Draw 3 cards.}
  - {id: «trick», type: rule, slot: draw, text: Draw 6.}
  - {id: «trick», type: surprise, text: Stop a Goal.}
  - {id: «trick», tags: [food], text: Draw 2 extra cards each turn.}
  - {type: creeper, works_in: [«hand»], power: {do: draw 1}}
W421:
  - {type: goal, needs: [milk], condition: «not any(keepers where it is milk)»}
  - {type: goal, needs: [milk], condition: «not any(you.keepers where it is food)»}
  - {type: goal, needs: [milk], condition: «any(opponents.keepers where it is milk)»}
  - {type: goal, needs: [milk, bread], condition: «count(you.keepers) < 2»}
  - {type: goal, condition: «count(you.keepers) >= 50»}
W422:
  - {type: action, text: Draw «3» cards., effect: draw 2}
  - {type: action, text: Draw «three» cards., effect: draw 2}
  - {type: action, text: Discard «2» cards., effect: discard random(you.hand)}
  - {type: rule, name: Draw «6», slot: draw, passive: set draw_count to numeral(5)}
W423:
  - {tags: [«fod»]}
  - {tags: [«fodo»]}
  - {tags: [«foods»], power: {do: draw 1}}

# These look much the same, and are right.
sound:
  - discard you.hand where it is keeper
  - discard keepers where it is food and it is not milk
  - discard keepers where it is milk or it is food
  - move first(discards) to you.table
  - move you.table to you.hand
  - move last(discards) to discards
  - for card in you.keepers;  draw 1
  - for p in players;  p draws 1
  - if any(goals);  end turn;draw 1
  - let size be count(you.hand);discard you.hand;draw size
  - discard you.hand;draw 2;draw count(you.hand)
  - if not any(you.hand);  draw 1;  if any(you.hand);    play first(you.hand)
  - let size be 0;repeat 3 times;  if size > 1;    draw 1;  add 1 to size
  - draw min(3, count(you.hand))
  - {passive: add 1 to this.numerals, power: {do: draw numeral(0)}}
  - draw max(players.draw_count)
  - draw 3 aside;play first(aside)
  - {when: [{event: turn_ends, if: event.player is not you, do: draw 1}]}
  - {power: {target: you.keepers, per_target: 1, do: draw 1}}
  - {passive: add keeper to this.counts_as, text: The 1 and only.}
  - {type: action, name: Catch 22, text: Draw two cards., effect: draw 2}
  - {type: action, text: "With 5 or more cards, draw 2.", effect: if count(you.hand) > 4;  draw 2}
  - {type: goal, needs: [food], condition: any(opponents.keepers where it is food)}
  - {type: goal, needs: [milk], condition: not any(keepers where it is bread)}
  - {type: creeper, tags: [foot, food2, mood]}
  - {tags: [food, tier2], text: Short and stout.}
