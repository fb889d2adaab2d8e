"""Random values, by type. forms.py explains the holes."""

from tests.random_packs.forms import HOLE, MEMORY, PILES, SETTINGS, forms

ITEM_TYPES = ("number", "truth", "word", "card", "player", "kind")  # no local holds a zone
DEPTH = 3

VALUES = {
    "number": forms(
        (12, "{digit}"),
        (0.3, "unlimited"),
        (8, "count({pile*})"),
        (1, "count({any_list*})"),
        (1, "sum({numbers*})"),
        (1, "min({number*}, {number*})"),
        (1, "max({number*}, {numbers*})"),
        (2, "numeral({digit})"),
        (0.5, "numeral({number*})"),
        (3, "{card}.{counter}"),
        (2, "this.{counter}"),
        (1, "remainder({number*}, {number*})"),
        (0.4, "sum({pile*}, {number*:card})"),
        (0.4, "min(players, count(it.keepers))"),
        (0.3, "max({players} as one_player, {number*:one_player})"),
        (1, "{player}.seat"),
        (10, "event.number"),
        (1, "turn.number"),
        (1, "turn.drawn"),
        (1, "turn.played"),
        (1, "turn.plays_left"),
        (1, "turn.held"),
        (1, "turn.streak"),
        (0.3, "turn.seat"),
        (0.2, "{card}.draw_count", "verdicts"),
        (0.2, "sum(rules.hand_limit)", "verdicts"),
        (2, "{number} + {number}"),
        (2, "{number} - {number}"),
        (1, "{number} * {number}"),
        (1, "{number} / {number}"),
        (0.5, "{number} - {number} * {digit} / {digit}"),
        (0.5, "-{number}"),
    ),
    "truth": forms(
        (0.5, "true"),
        (0.5, "false"),
        (6, "any({pile*})"),
        (1, "any({any_list*})"),
        (1, "any({card*})"),
        (1, "any({player*})"),
        (3, "not {truth}"),
        (3, "{truth} and {truth}"),
        (3, "{truth} or {truth}"),
        (0.5, "{truth} or not {truth} and {truth}"),
        (2, "{number} < {number}"),
        (1, "{number} <= {number}"),
        (2, "{number} > {digit}"),
        (1, "{number} >= {number}"),
        (1, "{number} {is} {number}"),
        (0.5, "{number} {is} in {numbers}"),
        (0.3, "{truth} {is} {truth}"),
        (8, "{card} {is} {kind}"),
        (0.5, "{kind} {is} {card}"),
        (0.3, "{kind} {is} in {kinds}"),
        (2, "{card} {is} in {kinds}"),
        (2, "{card} {is} {card}"),
        (2, "{card} {is} in {pile}"),
        (3, "{player} {is} {player}"),
        (1, "{player} {is} in {players}"),
        (1, "{zone} {is} {zone}"),
        (0.5, "{zone} {is} in {zones}"),
        (1, "{card}.slot {is} {slot}"),
        (1, "turn.phase {is} {phase}"),
        (0.5, "{word} {is} first({words*})"),  # a written word that never matches is refused
        (4, "event.how {is} {how}"),
        (0.5, "{card} {is} nothing"),
        (0.5, "{player} {is} nothing"),
        (0.3, "{any_list} {is} nothing"),
        (0.7, "all({pile} where {truth*:card})"),
        (0.5, "all({players} as one_player where {truth*:one_player})"),
        (0.3, "all({truths*})"),
        (0.7, "{card}.has_power"),
        (1, "{card}.face_up"),
        (1, "{player}.winning"),
        (0.7, "{player}.qualifies"),
        (2, "{player} has {id}"),
        (1, "you have no {tag}"),
        (1, "{player} has 2 {tag}"),
        (0.5, "you have 2 of [{id}, {id}, {tag}]"),
        (0.5, "anyone has {tag}"),
        (0.3, "nobody has {id}"),
        (0.3, "everyone has {tag}"),
        (1, "you have 2 player_number"),
        (0.7, "{card} has {counter}"),
        (1, "{kind} is in {pile}"),
        (1, "{player} is tidy"),
        (0.5, "{card}.met"),
        (1, "any(goals where it.met)"),
        (1, "supposing({loot*}, {zone*}, {truth*})"),
        (1, "supposing({loot*}, you.table, you.winning)"),
    ),
    "word": forms(
        (2, "{slot}"),
        (2, "{card}.slot"),
        (1, "turn.phase"),
        (2, "event.how"),
    ),
    "card": forms(
        (3, "this"),
        (12, "event.card"),
        (4, "event.cause"),
        (4, "first({pile*})"),
        (3, "last({pile*})"),
        (4, "random({pile*})"),
        (1, "{card}.host"),
        (0.5, "most({pile*}, {number*:card})"),
        (0.3, "fewest({pile} as one_card, {number*:one_card})"),
    ),
    "player": forms(
        (12, "you"),
        (3, "turn.player"),
        (0.3, "turn.regular"),
        (6, "event.player"),
        (2, "event.by"),
        (3, "{player}.next"),
        (1, "{player}.previous"),
        (1, "{player}.left"),
        (1, "{player}.right"),
        (3, "{card}.owner"),
        (0.5, "{zone}.owner"),
        (0.7, "most({players*}, {number*:player})"),
        (0.5, "fewest(players, count(it.hand))"),
        (0.3, "most({players} as one_player, {number*:one_player})"),
    ),
    "zone": forms(
        (10, "{player}.hand"),
        (8, "{player}.table"),
        (2, "rules"),
        (2, "goals"),
        (1.5, "draw_pile"),
        (3, "discards"),
        (1, "aside"),
        (0.4, "out_of_game"),
        (4, "event.origin"),
        (4, "event.destination"),
        (12, "event.zone"),
    ),
    "kind": forms((3, "{id}"), (4, "{tag}"), (5, "{type}"), (1, "{card}.type")),
    "numbers": forms((2, "{pile}.{counter}"), (2, "[{digit}, {number*}]")),
    "truths": forms((2, "{pile}.face_up"), (1, "{players}.winning"), (1, "goals.met")),
    "words": forms((2, "rules.slot"), (2, "[{slot}, {phase}]")),
    "cards": forms(
        (3, "keepers"),
        (1.5, "creepers"),
        (4, "{player}.keepers"),
        (2, "{player}.creepers"),
        (1, "{players}.keepers"),
        (0.5, "{players}.creepers"),
        (0.5, "{card}.attached"),
        (0.5, "{pile}.attached"),
        (0.5, "creepers.host"),
        (0.5, "{card}.possible_hosts"),
        (0.3, "creepers.possible_hosts"),
        (3, "event.cards"),
        (0.3, "all_cards"),
        (1, "all_cards where it is {kind}"),
        (1, "{pile} as one_card where {truth*:one_card}"),
        (5, "{pile} where it is {kind}"),
        (4, "{pile} where {truth*:card}"),
        (2, "first({pile*}, {few*})"),
        (1, "last({pile*}, {few*})"),
        (2, "random({pile*}, {few*})"),
        (1, "[{card*}, {pile*}]"),
    ),
    "players": forms(
        (5, "players"),
        (5, "opponents"),
        (0.5, "everyone"),
        (0.7, "eliminated"),
        (6, "event.winners"),
        (0.7, "{players} as one_player where {truth*:one_player}"),
        (0.5, "turn.queue"),
        (0.5, "turn.skips"),
        (0.3, "turn.doubles"),
        (1, "{cards}.owner"),
        (0.5, "{players}.next"),
        (0.5, "{players}.right"),
    ),
    "zones": forms((3, "{players}.hand"), (3, "{players}.table"), (2, "[{zone*}, {zone*}]")),
    "kinds": forms(
        (1, "card_names"), (3, "[{id}, {tag}]"), (0.7, "goals.needs"), (0.7, "{card}.tags")
    ),
    # The rest are no types of the language, but what a place will take.
    "pile": forms((6, "{zone}"), (1, "{zones}"), (5, "{cards}")),
    "loot": forms((4, "{card}"), (4, "{cards}"), (1, "{pile}")),
    "few": forms((12, "{digit}"), (2, "numeral({digit})"), (4, "min(3, {number*})")),
    "any_list": forms(*((1, f"{{{type}s}}") for type in ITEM_TYPES)),
}
for item in ITEM_TYPES:
    if item != "card":  # those of cards are above, since they take zones too
        VALUES[item] += forms(
            *((0.3, f"{take}({{{item}s*}})") for take in ("first", "last", "random"))
        )
        VALUES[f"{item}s"] += forms(
            (1, f"[{{{item}*}}, {{{item}*}}]"),
            (0.3, f"[{{{item}s*}}, {{{item}*}}]"),
            (1.5, f"{{{item}s}} where {{truth*:{item}}}"),
            *((0.2, f"{take}({{{item}s*}}, {{few*}})") for take in ("first", "last", "random")),
        )
VALUES["kinds"] += forms((0.7, "card_names where it is {kind}"))
for type in ("number", "card", "cards", "player", "players", "kinds"):
    VALUES[type] += forms((0.25, f"supposing({{loot*}}, {{zone*}}, {{{type}*}})"))
for name, (of, type) in (MEMORY | PILES).items():
    if of == "game":
        VALUES[type] += forms((4, name))
    else:
        own = "you" if of == "player" else "this"
        VALUES[type] += forms((3, f"{own}.{name}"), (2, f"{{{of}}}.{name}"))
        VALUES[type.removesuffix("s") + "s"] += forms((1, f"{{{of}s}}.{name}"))
for name, (of, type) in SETTINGS.items():
    if of != "card":
        VALUES[type] += forms((0.4, name))
    if of != "game":
        VALUES[type] += forms((0.6, f"{{{of}}}.{name}"))
        VALUES[type.removesuffix("s") + "s"] += forms((0.4, f"{{{of}s}}.{name}"))

WORDS = {
    "digit": ["0", "1", "1", "1", "2", "2", "3"],
    "is": ["is", "is", "is", "is not", "is not", "are"],
    "type": ["keeper", "keeper", "goal", "rule", "action", "creeper", "surprise", "ungoal"],
    "slot": ['"draw"', '"play"', '"hand_limit"', '"weather"'],
    "phase": ['"start"', '"main"', '"end"'],
    "how": ['"move"', '"swap"', '"deal"', '"draw"', '"limit"', '"play"'],
}


def _heights():
    """For each type, the fewest holes inside one another that finish a value of it anywhere."""
    heights = {}
    for height in range(len(VALUES)):
        done = [
            type
            for type, rows in VALUES.items()
            if type not in heights
            and any(
                not row.needs and all(hole in heights or hole not in VALUES for hole in row.holes)
                for row in rows
            )
        ]
        heights |= dict.fromkeys(done, height)
    return heights


HEIGHTS = _heights()


def value(scope, type, style="*", depth=DEPTH):
    if type not in VALUES:
        words = scope.words.get(type) or WORDS[type]
        is_kind = type in ("id", "keeper", "tag", "type")  # which a local hides
        return scope.dice.choice([w for w in words if not (is_kind and scope.hides(w))])
    names = scope.locals_of(type) + ["target"] * (scope.target == type)
    named = [name for name, its in scope.named.items() if its == type]
    if named and scope.dice.random() < 0.6:
        return named[0]
    if scope.it == type and scope.dice.random() < 0.75:
        return "it"
    if names and scope.dice.random() < 0.55:
        return scope.dice.choice(names)
    rows = [
        row
        for row in scope.allowed(VALUES[type])
        if (style != "@" or (row.is_path and "zone" not in row.holes))
        and (depth > 0 or all(HEIGHTS.get(hole, -1) < HEIGHTS[type] for hole in row.holes))
    ]
    row = scope.pick(rows)
    if len(row.holes) == 1 and row.text == f"{{{row.holes[0]}}}":
        return value(scope, row.holes[0], style, depth)
    text = filled(scope, row.text, depth - 1, style == "@")
    return f"({text})" if row.has_operator and not style else text


def filled(scope, text, depth=DEPTH, is_path=False):
    def fill(hole):
        _, type, style, it = hole.groups()
        return value(scope.within(it), type, "@" if is_path else style, depth)

    return HOLE.sub(fill, text)
