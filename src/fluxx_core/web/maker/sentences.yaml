# The card maker's sentences, each a piece of a card. The Czech is model-translated.
#
# A sentence has:
#   keys      the card's keys that it adds; or, for a step, its `script`
#   en, cs    its words. `[card|cards]` goes by the number before it: in Czech 1, 2 to 4, or any other.
#   in        where it is offered: in a card of these types, in any `step`, in a step of a type of
#             card (`keeper step`), or under a sentence that `gives` that word. By default `step`.
#   starts    its blanks' first values, where those are not the first of their lists
#   is_weak   whether it is a condition that everyone meets as a game begins
#
# `{steps}` stands for the sentences under it, and any other `{name}` for a list under `blanks`;
# `{kind2}` is a second `{kind}`. The deck gives three more lists: `card`, the ids of its Keepers
# and Creepers; `tag`, their tags; and `kind`, both.
#
# Browsers keep their cards by the sentences' ids and blanks, so add to them, and rename none.

blanks:
  count: [1, 2, 3, 4, 5, 6]
  few: [2, 3, 4]
  least: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15]
  limit: [0, 1, 2, 3, 4, 5, 6, 7]
  pips: [2, 3, 4, 5, 6]

  # Each piece of script has its English, its Czech, and where it is offered if not everywhere.
  each: &each
    opponents: [each other player, každý soupeř]
    everyone: [every player, každý hráč]
    you.next: [the next player, další hráč]
    most(players, count(it.keepers)): [the player with the most Keepers, hráč s nejvíce Trumfy]
    fewest(players, count(it.keepers)): [the player with the fewest Keepers, hráč s nejméně Trumfy]
    most(players, count(it.hand)): [the player with the largest hand, hráč s nejvíce kartami v ruce]
    event.player: [that player, ten hráč, their event]
  who:
    <<: *each
    one of opponents: [a player you pick, "hráč, kterého vybereš,"]
  player:
    you.next: [the next player, další hráč]
    one of opponents: [a player you pick, "hráč, kterého vybereš,"]
    most(players, count(it.keepers)): [the player with the most Keepers, hráč s nejvíce Trumfy]
    event.player: [that player, ten hráč, their event]
  receiver:
    one of opponents: [a player you pick, "hráči, kterého vybereš"]
    you.next: [the next player, dalšímu hráči]
    you.left: [the player on your left, hráči po své levici]
    you.right: [the player on your right, hráči po své pravici]
    fewest(players, count(it.keepers)): [the player with the fewest Keepers, hráči s nejméně Trumfy]
    event.player: [that player, tomu hráči, their event]
  their_receiver:
    you: [you, tobě]
    fewest(players, count(it.keepers)): [the player with the fewest Keepers, hráči s nejméně Trumfy]
  rival:
    (one of opponents): [a player you pick, "hráče, kterého vybereš"]
    you.next: [the next player, dalšího hráče]
    event.player: [that player, toho hráče, their event]
  mine:
    1 card: [a card from your hand, kartu ze své ruky]
    2 cards: [two cards from your hand, dvě karty ze své ruky]
    random(you.hand): [a random card from your hand, náhodnou kartu ze své ruky]
    you.hand: [your whole hand, všechny karty ze své ruky]
    one of you.keepers: [one of your Keepers, jeden svůj Trumf]
    one of you.creepers: [one of your Creepers, jednu svou Přítěž]
    you.creepers: [all your Creepers, všechny své Přítěže]
    this: [this card, tuto kartu, keeper step, creeper step]
  theirs:
    one of player.keepers: [one of their Keepers, jeden svůj Trumf]
    one of player.hand: [a card from their hand, kartu ze své ruky]
    random(player.hand): [a random card from their hand, náhodnou kartu ze své ruky]
    player.hand: [their whole hand, všechny karty ze své ruky]
  cost:
    1 card: [a card from your hand, kartu ze své ruky]
    2 cards: [two cards from your hand, dvě karty ze své ruky]
    3 cards: [three cards from your hand, tři karty ze své ruky]
    one of you.keepers: [one of your Keepers, jeden svůj Trumf]
    this: [this card, tuto kartu, keeper step]
  loot:
    one of opponents.keepers: [a Keeper from another player, Trumf jiného hráče]
    random((one of opponents).hand): [a random card from a player you pick, "náhodnou kartu od hráče, kterého vybereš"]
    random(event.player.hand): [a random card from that player, náhodnou kartu od toho hráče, their event]
    one of discards: [any card from the discards, libovolnou odhozenou kartu]
    1 keeper from discards: [a Keeper from the discards, odhozený Trumf]
    one of rules: [a Rule in play, Pravidlo ve hře]
    one of goals: [a Goal in play, Cíl ve hře]
  in_play:
    one of keepers: [a Keeper from any table, Trumf z libovolného stolu]
    one of opponents.keepers: [a Keeper of another player, Trumf jiného hráče]
    keepers: [all Keepers, všechny Trumfy]
    one of creepers: [a Creeper from any table, Přítěž z libovolného stolu]
    creepers: [all Creepers, všechny Přítěže]
    one of rules: [a Rule, jedno Pravidlo]
    up to 2 of rules: [up to two Rules, až dvě Pravidla]
    rules: [all Rules, všechna Pravidla]
    'rules where it.slot is in ["hand_limit", "keeper_limit"]': [all limits, všechny limity]
    goals: [the Goal, Cíl]
    this: [this card, tuto kartu, rule step]
  playable:
    first(draw_pile): [the top card of the draw pile, vrchní kartu z balíčku]
    random(you.hand): [a random card from your hand, náhodnou kartu ze své ruky]
    random((one of opponents).hand): [a random card of a player you pick, "náhodnou kartu hráče, kterého vybereš"]
    1 keeper from discards: [a Keeper from the discards, odhozený Trumf]
    1 goal from discards: [a Goal from the discards, odhozený Cíl]
    1 rule from discards: [a Rule from the discards, odhozené Pravidlo]
    1 action from discards: [an Action from the discards, odhozenou Akci]
    one of discards where it is in [action, rule]: [an Action or a Rule from the discards, odhozenou Akci nebo Pravidlo]
  passed:
    1 card: [a card from their hand, kartu ze své ruky]
    one of it.keepers: [one of their Keepers, jeden svůj Trumf]
  side:
    left: [left, doleva]
    right: [right, doprava]
  counted:
    keepers: [Keepers, Trumfů]
    hand: [cards in hand, karet v ruce]
    creepers: [Creepers, Přítěží]
  holding:
    hand: [hands, karty v ruce]
    table: [tables, karty na stole]
  played:
    event.card is action: [an Action, Akci]
    event.card is keeper: [a Keeper, Trumf]
    event.card.type is goal: [a Goal, Cíl]
    event.card is rule: [a Rule, Pravidlo]
  moment:
    turn_starts: [starts, začne]
    turn_ends: [ends, skončí]
  others:
    opponents: [another player, jiný hráč]
    everyone: [anyone, kdokoli]
  allowance:
    draw_count: [draw, líže]
    play_count: [play, hraje]
  their_allowance:
    draw_count: [draws, líže]
    play_count: [plays, hraje]
  extreme:
    most: [most, nejvíc]
    fewest: [fewest, nejméně]

groups:
  - en: Keepers
    cs: Trumfy
    sentences:
      needs:
        in: [goal, ungoal]
        keys: {needs: ["{kind}"]}
        en: you have {kind}
        cs: na tvém stole je {kind}
      needs_either:
        in: [goal, ungoal]
        keys: {needs: ["{kind} or {kind2}"]}
        en: you have either {kind} or {kind2}
        cs: na tvém stole je buď {kind}, nebo {kind2}
      needs_several:
        in: [goal, ungoal]
        keys: {needs: ["{few} {tag}"]}
        en: you have {few} of the sort {tag}
        cs: na tvém stole jsou {few} karty druhu {tag}
      lacks:
        in: [goal, ungoal]
        keys: {condition: "you have no {kind}"}
        is_weak: true
        en: you do not have {kind}
        cs: na tvém stole není {kind}
      nobody_has:
        in: [goal, ungoal]
        keys: {condition: "nobody has {kind}"}
        is_weak: true
        en: nobody has {kind}
        cs: na žádném stole není {kind}

  - en: Counting
    cs: Počty
    sentences:
      at_least:
        in: [goal, ungoal]
        keys: {condition: "count(you.{counted}) >= numeral({least})"}
        starts: {least: 4}
        en: you have at least {least} {counted}
        cs: počet tvých {counted} je aspoň {least}
      at_most:
        in: [goal, ungoal]
        keys: {condition: "count(you.{counted}) <= numeral({limit})"}
        starts: {counted: hand}
        is_weak: true
        en: you have at most {limit} {counted}
        cs: počet tvých {counted} je nejvýše {limit}
      nobody_has_more:
        in: [goal, ungoal]
        keys: {condition: "all(opponents where count(it.{counted}) <= count(you.{counted}))"}
        is_weak: true
        en: nobody has more {counted} than you
        cs: nikdo nemá víc {counted} než ty
      most:
        in: [goal, ungoal]
        keys: {condition: "you are {extreme}(players, count(it.{counted}))"}
        en: you alone have the {extreme} {counted}
        cs: jen ty máš {extreme} {counted}

  - en: Once
    cs: Jednou
    sentences:
      effect:
        in: [action, keeper, rule]
        keys: {effect: "{steps}"}
        en: "when you play this:"
        cs: "když tuto kartu zahraješ:"
      drawn:
        in: [action, creeper]
        keys: {when_drawn: "{steps}"}
        en: "as soon as you draw this:"
        cs: "jakmile si tuto kartu lízneš:"

  - en: Surprises
    cs: Překvapení
    sentences:
      react_to_play:
        in: [surprise]
        keys: {reactions: [{event: card_played, if: "{played}", do: "{steps}"}]}
        gives: [their event, play to stop]
        en: "when another player plays {played}, you may answer with this:"
        cs: "když jiný hráč hraje {played}, smíš touto kartou odpovědět:"
      react_to_win:
        in: [surprise]
        keys: {reactions: [{event: game_ends, do: "{steps}"}]}
        en: "when another player is about to win, you may answer with this:"
        cs: "když má jiný hráč vyhrát, smíš touto kartou odpovědět:"
      react_any_time:
        in: [surprise]
        keys: {reactions: [{event: any_time, do: "{steps}"}]}
        en: "on anyone's turn, you may play this:"
        cs: "v tahu kohokoli smíš tuto kartu zahrát:"
      normal_play:
        in: [surprise]
        keys: {effect: "{steps}"}
        en: "as a normal play, on your own turn:"
        cs: "jako běžné zahrání ve tvém tahu:"

  - en: Drawing, playing and limits
    cs: Lízání, hraní a limity
    sentences:
      draw_rule:
        in: [rule]
        keys: {slot: draw, passive: "set draw_count to numeral({count})"}
        starts: {count: 2}
        en: everyone draws {count} [card|cards] a turn
        cs: každý si za tah líže {count} [kartu|karty|karet]
      play_rule:
        in: [rule]
        keys: {slot: play, passive: "set play_count to numeral({count})"}
        starts: {count: 2}
        en: everyone plays {count} [card|cards] a turn
        cs: každý za tah hraje {count} [kartu|karty|karet]
      play_all:
        in: [rule]
        keys: {slot: play, passive: set play_count to unlimited}
        en: everyone plays all their cards
        cs: každý hraje všechny své karty
      hand_limit:
        in: [rule]
        keys: {slot: hand_limit, passive: "set hand_limit to numeral({limit})"}
        starts: {limit: 2}
        en: the hand limit is {limit}
        cs: limit karet v ruce je {limit}
      keeper_limit:
        in: [rule]
        keys: {slot: keeper_limit, passive: "set keeper_limit to numeral({limit})"}
        starts: {limit: 3}
        en: the Keeper limit is {limit}
        cs: limit Trumfů je {limit}
      bonus:
        in: [rule]
        keys: {passive: "add numeral({count}) to {their_allowance}"}
        en: everyone {their_allowance} {count} more [card|cards] a turn
        cs: každý {their_allowance} o {count} [kartu|karty|karet] za tah víc
      leader_bonus:
        in: [rule]
        keys: {passive: "if you are {extreme}(players, count(it.{counted}))\n  add numeral({count}) to {their_allowance}"}
        en: the player with the {extreme} {counted} {their_allowance} {count} more
        cs: hráč, který má {extreme} {counted}, {their_allowance} o {count} víc
      owner_bonus:
        in: [rule]
        keys: {passive: "if you have {kind}\n  add numeral({count}) to {their_allowance}"}
        en: whoever has {kind} {their_allowance} {count} more
        cs: hráč, na jehož stole je {kind}, {their_allowance} o {count} víc
      shared_bonus:
        in: [rule]
        keys:
          passive: "if anyone has {kind}\n  add numeral({count}) to draw_count\n  add numeral({count}) to play_count"
        en: while anyone has {kind}, everyone draws and plays {count} more
        cs: dokud je na některém stole {kind}, každý líže i hraje o {count} víc
      own_bonus:
        in: [keeper, creeper]
        keys: {passive: "add numeral({count}) to {allowance}"}
        en: you {allowance} {count} more [card|cards] a turn
        cs: majitel {allowance} o {count} [kartu|karty|karet] za tah víc
      own_hand_limit:
        in: [keeper, creeper]
        keys: {passive: "set hand_limit to min(hand_limit, numeral({limit}))"}
        starts: {limit: 2}
        en: you may hold at most {limit} [card|cards]
        cs: majitel smí držet nejvýše {limit} [kartu|karty|karet]

  - en: While it is in play
    cs: Dokud je ve hře
    sentences:
      reversed:
        in: [rule]
        keys: {passive: set reversed to true}
        en: turns go round the other way
        cs: hraje se opačným směrem
      goal_limit:
        in: [rule]
        keys: {passive: "set goal_limit to {few}"}
        en: there is room for {few} Goals
        cs: ve hře mohou být {few} Cíle
      harmless_creepers:
        in: [rule]
        keys: {passive: set creepers.blocks to false}
        en: Creepers keep nobody from winning
        cs: Přítěže nikomu nebrání vyhrát
      counts_as:
        in: [keeper]
        keys: {passive: "add {kind} to this.kinds"}
        en: this also counts as {kind}
        cs: tato karta platí také jako {kind}
      safe:
        in: [keeper]
        keys: {passive: add opponents to you.keepers.safe_from}
        en: other players cannot take or discard your Keepers
        cs: soupeři ti nemohou vzít ani odhodit Trumfy
      attaches:
        in: [creeper]
        keys: {attaches_to: you.keepers}
        en: this attaches to one of your Keepers
        cs: tato karta se přichytí k jednomu z tvých Trumfů
      attaches_to_sort:
        in: [creeper]
        keys: {attaches_to: "you.keepers where it is {tag}"}
        en: this attaches to a Keeper of yours of the sort {tag}
        cs: tato karta se přichytí k tvému Trumfu druhu {tag}

  - en: Powers
    cs: Schopnosti
    sentences:
      power:
        in: [keeper, creeper, rule]
        keys: {power: {per_turn: 1, do: "{steps}"}}
        en: "once on your turn, you may:"
        cs: "jednou za svůj tah smíš:"
      power_to_answer:
        in: [keeper]
        keys: {power: {event: card_played, for: opponents, if: "{played}", do: "{steps}"}}
        gives: [their event, play to stop]
        en: "when another player plays {played}, you may:"
        cs: "když jiný hráč hraje {played}, smíš:"

  - en: When something happens
    cs: Když se něco stane
    sentences:
      own_turn:
        in: [keeper, creeper]
        keys: {when: [{event: "{moment}", for: you, do: "{steps}"}]}
        en: "when your turn {moment}:"
        cs: "když {moment} tvůj tah:"
      own_play:
        in: [keeper, creeper]
        keys: {when: [{event: card_played, for: you, if: "{played}", do: "{steps}"}]}
        en: "when you play {played}:"
        cs: "když zahraješ {played}:"
      their_play:
        in: [keeper, creeper]
        keys: {when: [{event: card_played, for: "{others}", if: "{played}", do: "{steps}"}]}
        gives: [their event]
        en: "when {others} plays {played}:"
        cs: "když {others} zahraje {played}:"
      any_turn:
        in: [rule]
        keys: {when: [{event: "{moment}", do: "{steps}"}]}
        en: "when anyone's turn {moment}, they do this:"
        cs: "když {moment} tah kteréhokoli hráče, platí pro něj:"
      empty_hand:
        in: [rule]
        keys: {when: [{event: turn_starts, if: not any(you.hand), do: "{steps}"}]}
        en: "when anyone's turn starts with their hand empty, they do this:"
        cs: "když hráč začíná tah s prázdnou rukou, platí pro něj:"
      any_play:
        in: [rule]
        keys: {when: [{event: card_played, if: "{played}", do: "{steps}"}]}
        en: "when anyone plays {played}, they do this:"
        cs: "když kterýkoli hráč zahraje {played}, platí pro něj:"

  - en: The card that is being played
    cs: Právě hraná karta
    sentences:
      cancel:
        in: [play to stop]
        script: cancel
        en: cancel that card
        cs: zruš tu kartu
      take_over:
        in: [play to stop]
        script: set event.player to you
        en: play that card yourself instead
        cs: zahraj tu kartu místo něj

  - en: Draw and play
    cs: Lízání a hraní
    sentences:
      draw:
        script: draw numeral({count}) cards
        starts: {count: 2}
        en: draw {count} [card|cards]
        cs: lízni si {count} [kartu|karty|karet]
      draw_for_each:
        script: draw count(you.{counted})
        en: draw as many cards as you have {counted}
        cs: lízni si tolik karet, kolik máš {counted}
      draw_and_play:
        script: "draw numeral({few}) cards aside\nplay numeral({count}) of aside"
        starts: {few: 3, count: 2}
        en: draw {few} cards, play {count} of them, and discard the rest
        cs: lízni si {few} karty, {count} z nich zahraj a zbytek odhoď
      play:
        script: play {playable}
        en: play {playable}
        cs: zahraj {playable}
      they_draw:
        script: "{who} draws numeral({count}) cards"
        en: "{who} draws {count} [card|cards]"
        cs: "{who} si lízne {count} [kartu|karty|karet]"

  - en: Take, give and swap
    cs: Braní, dávání a výměny
    sentences:
      take:
        script: take {loot}
        en: take {loot}
        cs: vezmi si {loot}
      take_named:
        script: take {card}
        en: take {card} from any table
        cs: vezmi si z libovolného stolu kartu {card}
      give:
        script: give {mine} to {receiver}
        en: give {mine} to {receiver}
        cs: dej {mine} {receiver}
      they_give:
        script: "for player in {each}\n  player gives {theirs} to {their_receiver}"
        en: "{each} gives {theirs} to {their_receiver}"
        cs: "{each} dá {theirs} {their_receiver}"
      rival_gives:
        script: "choose player from opponents\nplayer gives {theirs} to {their_receiver}"
        en: a player you pick gives {theirs} to {their_receiver}
        cs: hráč, kterého vybereš, dá {theirs} {their_receiver}
      swap_keepers:
        script: swap one of you.keepers with one of opponents.keepers
        en: swap one of your Keepers for another player's
        cs: vyměň jeden svůj Trumf za Trumf jiného hráče
      swap:
        script: swap you.{holding} with {rival}.{holding}
        en: swap {holding} with {rival}
        cs: vyměň své {holding} za karty {rival}
      pass_all:
        script: move players.{holding} to it.owner.{side}.{holding}
        en: all players pass their {holding} to the {side}
        cs: všichni pošlou své {holding} {side}
      pass_one:
        script: everyone gives {passed} to it.{side}
        en: all players pass {passed} to the {side}
        cs: každý pošle {passed} {side}
      deal:
        script: deal keepers to players.table
        en: shuffle all Keepers, and deal them out again
        cs: zamíchej všechny Trumfy a znovu je rozdej
      look:
        script: reveal {rival}.hand to you
        en: look at the hand of {rival}
        cs: podívej se do karet {rival}

  - en: Discard
    cs: Odhazování
    sentences:
      discard:
        script: discard {mine}
        en: discard {mine}
        cs: odhoď {mine}
      discard_in_play:
        script: discard {in_play}
        en: discard {in_play} from play
        cs: odhoď ze hry {in_play}
      discard_named:
        script: discard {card}
        en: discard {card} from any table
        cs: odhoď z libovolného stolu kartu {card}
      they_discard:
        script: "for player in {each}\n  player discards {theirs}"
        en: "{each} discards {theirs}"
        cs: "{each} odhodí {theirs}"
      rival_discards:
        script: "choose player from opponents\nplayer discards {theirs}"
        en: a player you pick discards {theirs}
        cs: hráč, kterého vybereš, odhodí {theirs}
      new_hand:
        script: "let size be count(you.hand)\ndiscard you.hand\ndraw size"
        en: discard your hand, and draw as many cards
        cs: odhoď karty z ruky a lízni si stejný počet
      reshuffle:
        script: "move discards to draw_pile\nshuffle draw_pile"
        en: shuffle the discards into the draw pile
        cs: zamíchej odhozené karty do balíčku

  - en: Turns
    cs: Tahy
    sentences:
      extra_turn:
        script: add you to turn.queue
        en: take another turn after this one
        cs: po tomto tahu hraj ještě jeden
      skip:
        script: add {player} to turn.skips
        en: "{player} misses a turn"
        cs: "{player} vynechá tah"
      more_plays:
        script: "until turn_ends\n  add numeral({count}) to play_count"
        en: play {count} more [card|cards] this turn
        cs: v tomto tahu zahraj o {count} [kartu|karty|karet] víc
      end_turn:
        script: end turn
        en: end the turn
        cs: ukonči tah

  - en: Costs, choices and chance
    cs: Ceny, volby a náhoda
    sentences:
      pay:
        script: pay {cost}
        en: discard {cost}, as the cost of what follows
        cs: odhoď {cost} jako cenu za to, co následuje
      may:
        script: "you may\n  {steps}"
        en: "if you like:"
        cs: "pokud chceš:"
      if_have:
        script: "if you have {kind}\n  {steps}"
        en: "if you have {kind}:"
        cs: "pokud je na tvém stole {kind}:"
      if_anyone_has:
        script: "if anyone has {kind}\n  {steps}"
        en: "if anyone has {kind}:"
        cs: "pokud je na některém stole {kind}:"
      if_none:
        script: "if not any(you.{counted})\n  {steps}"
        starts: {counted: hand}
        en: "if you have no {counted}:"
        cs: "pokud je počet tvých {counted} nula:"
      roll:
        script: "roll pips\nif pips >= {pips}\n  {steps}"
        starts: {pips: 4}
        en: "roll a die, and if it shows at least {pips}:"
        cs: "hoď kostkou, a pokud padne aspoň {pips}:"
