"""Random scripts. forms.py explains the holes; a line of `...` stands for a block.

`{until}`, `{when}` and `{before}` each stand for a whole lasting block.
"""

import re

from tests.random_packs.events import condition_for, event_for
from tests.random_packs.forms import MEMORY, PILES, SETTINGS, Form, forms, path_to
from tests.random_packs.values import ITEM_TYPES, filled

DEEPEST = 2
A_ROLL = "roll {=number}\nreveal {$}"
A_PAUSE = "choose is_sure from [true, false]"

STEERING = forms(
    (8, "if {truth*}\n  ..."),
    (3, "if {truth*}\n  ...\nelse\n  ..."),
    (1, "if {truth*}\n  ...\nelse if {truth*}\n  ..."),
    (1, "if {truth*}\n  ...\nelse if {truth*}\n  ...\nelse\n  ..."),
    (4, "for {=player} in {players*}\n  ..."),
    (2, "for {=card} in {cards*}\n  ..."),
    (0.5, "for {=card} in {zone*}\n  ..."),
    (0.5, "for {=number} in {few} to {few}\n  ..."),
    (0.3, "let {=card} be nothing\nset {$} to {card*}"),
    (0.2, "let {=player} be nothing\nset {$} to {player*}"),
    (2, "let {=cards} be {pile*}"),
    (3, "add {number*} to {$number}"),
    (1, "add {pile*} to {$cards}"),
)
for item in ITEM_TYPES:
    STEERING += forms(
        (2 if item in ("number", "card", "player") else 0.5, f"let {{={item}}} be {{{item}*}}"),
        (0.4, f"let {{={item}s}} be {{{item}s*}}"),
        (0.2, f"let {{={item}s}} be []\nadd {{{item}*}} to {{$}}"),
        (0.2, f"for {{={item}}} in {{{item}s*}}\n  ..."),
        (3, f"set {{${item}}} to {{{item}*}}"),
        (1, f"set {{${item}s}} to {{{item}s*}}"),
        (2, f"add {{{item}*}} to {{${item}s}}"),
    )

ACTING = forms(
    (5, "{chooser} {=card} from {pile*}\n{verb} {$}"),
    (5, "{chooser} {=card} from {pile*}\nmove {$} to {zone:card}"),
    (3, "{chooser} {few} {=cards} from {pile*}\nmove {$} to {zone:card}"),
    (3, "{chooser} up to {few} {=cards} from {pile*}\n{verb} {$}"),
    (2, "{chooser} {=card} from {pile*}\n..."),
    (0.5, "{chooser} up to unlimited {=cards} from {cards*}\n..."),
    (3, "{chooser} {=player} from {players*}\n..."),
    (0.7, "{chooser} up to {few} {=players} from {players*}\n..."),
    (1, "{chooser} {=number} from [0, 1, 3, -2]\n..."),
    (0.4, "{chooser} {few} {=numbers} from [1, 2, 2, 4]\n..."),
    (1, "{chooser} {=truth} from [true, false]\nif {$}\n  ..."),
    (1, '{chooser} {=word} from ["left", "right"]\nif {$} is "left"\n  ...'),
    (0.4, "{chooser} {=word} from {words*}\n..."),
    (0.3, "{chooser} up to {few} {=words} from {words*}\n..."),
    (1, "{chooser} {=kind} from {kinds*}\n..."),
    (0.3, "{chooser} {few} {=kinds} from {kinds*}\n..."),
    (0.3, "{chooser} {=number} from [first([5, 6] where {truth*:number}), 7]\n..."),
    (1, "{chooser} {=number} from 0 to {few}\n..."),
    (0.5, "{chooser} up to {few} {=numbers} from -1 to count(you.hand)\n..."),
    (0.3, "{chooser} {=number} from ({number*}) + 1 to 4\n..."),
    (2, "{choosers} {=cards} from it.hand\nmove {$} to {zone:card}"),
    (1, "{choosers} {=cards} from {pile*:player}\n{verb} {player}.{$}"),
    (1, "{choosers} up to {few:player} {=cards} from {pile*:player}\ndiscard {players}.{$}"),
    (1.5, "{choosers} {=numbers} from 0 to {few:player}\nmost(players, it.{$}) draws 1"),
    (1, "{choosers} {=players} from {players*:player}\n..."),
    (0.5, "{choosers} {few} {=words} from {words*}\n..."),
    (0.4, "{choosers} {=kinds} from {kinds*}\nreveal {player}.{$}\n..."),
    (0.4, "{choosers} {=truths} from [true, false]\nif {player}.{$}\n  ..."),
    (1.5, "{choosers} {=players} from players\n{when}", "lasting"),
    (2, "you may draw {few} cards"),
    (1.5, "flip {few}\n..."),
    (0.7, "{players@} flip {few} cards\ntake one of aside"),
    (1.5, "{player@} may discard one of {pile}\n  ...\nelse\n  ..."),
    (1, "{players@} may\n  draw 1\n  give 1 card to it.next"),
    (2, "pay {digit} cards"),
    (1, "pay one of {pile} to {player}\nelse\n  ..."),
    (1, "{players@} may pay 1 {tag}\n  take one of discards"),
    (1, "pay [{keeper}, {keeper}]\n  ..."),
    (3, "{player@} pays {few} player_number to {player}"),
    (2, "give 1 card to one of {players}"),
    (1, "give {loot*} to {player}"),
    (2, "take one of {pile}"),
    (1, "{player@} takes up to {few} of {pile}"),
    (1, "take {keeper}"),
    (0.5, "discard {keeper}"),
    (0.5, "play {id}"),
    (2, "{players@} discard {digit} cards"),
    (1, "everyone discards some of it.keepers"),
    (1, "opponents give one of it.hand to you"),
    (1, "{players@} play 1 {tag} from {pile}"),
    (0.5, "{players@} take one of {pile}"),
    (0.5, "{player@} copies effect of one of {pile}"),
    (0.5, "quiz"),
    (0.7, "if {truth*}\n  stop"),
    (0.5, "if count(keepers) > 3 and {truth}\n  win by goals"),
    (2.5, "roll {=number}\ndraw {$} / 2"),
    (1.5, "roll {=number} from 1 to {few}\n..."),
    (1.5, "{player@} rolls {=number} from {numbers*}\n..."),
    (2, "{players@} draw {few:player}"),
    (0.4, "{players@} draw {few} from {zone:player} aside"),
    (2, "draw {few} from {zone}"),
    (0.5, "{player@} draws {few} from {zone} aside\n..."),
    (1.2, "discard draw_pile\ndraw {few}"),
    (2, "copy effect of {card*}"),
    (1, "copy effect of first(discards where it is action)"),
    (1, "copy power of {card*}"),
    (1.5, "copy power of random(all_cards where it.has_power)"),
    (1.5, "move {loot*} to {zone:card} at {few}"),
    (0.7, "move {loot*} to draw_pile at {number}"),
    (2, "add {player*} to eliminated"),
    (0.3, "set eliminated to {players*}"),
    (0.4, "set eliminated to []"),
    (0.7, "set {player@}.seat to {number*}"),
    (0.7, "swap {player}.seat with {player}.seat"),
    (0.5, "swap {card}.{counter} with {card}.{counter}"),
    (0.2, "swap turn.queue with turn.skips"),
    (0.8, "set creepers.host to nothing"),
    (1.5, f"before die_rolled\n  {A_PAUSE}\n  add 1 to event.number\n{A_ROLL}", "lasting"),
    (1.2, f"before game_ends\n  {A_PAUSE}\n  cancel\n{{players@}} win", "lasting"),
    (0.4, f"before reshuffled\n  {A_PAUSE}\n  cancel", "lasting"),
    (7, "{until}", "lasting"),
    (4, "{when}", "lasting"),
    (3, "{before}", "lasting"),
    (1.5, "{chooser} {=card} from {pile*}\n{when}", "lasting"),
    (1.5, "secretly choose {=player} from players\n{until}", "lasting"),
    (1, "secretly choose up to 2 {=cards} from {pile*}\n{before}", "lasting"),
    (7, "draw {few}"),
    (0.3, "draw {number}"),
    (4, "{player@} draws {few}"),
    (3, "draw {few} aside\n{chooser} {=card} from aside\nplay {$}"),
    (1, "draw {few} aside\n..."),
    (0.7, "{player@} draws {few} aside\nmove first(aside) to {zone}"),
    (2, "play {card*}"),
    (0.7, "play first({pile*}, 2)"),
    (0.2, "play {pile*}"),
    (1.5, "{player@} plays {card*}"),
    (5, "move {loot*} to {zone:card}"),
    (2, "move {loot*} to {player:card}.table face down"),
    (1, "move first(you.hand where it is {tag}) to you.table face down"),
    (0.3, "move {loot*} to {zone:card} face down"),
    (1, "move {loot*} under draw_pile"),
    (0.7, "move {loot*} under {zone:card}"),
    (5, "discard {loot*}"),
    (2, "swap {card} with {card}"),
    (1, "swap {player}.hand with {player}.hand"),
    (1, "swap {player}.table with {player}.table"),
    (0.7, "swap {zone} with {zone}"),
    (3, "deal {loot*} to {zones}"),
    (0.3, "deal {loot*} to {zone}"),
    (1.5, "shuffle {zone}"),
    (0.3, "shuffle {zones}"),
    (1.5, "reveal {loot*}"),
    (1, "reveal {loot*} to {player}"),
    (1, "reveal {any_list*} to {players}"),
    # These put into the events what would otherwise go unseen.
    (2, "reveal {number*}"),
    (2, "reveal {truth*}"),
    (2, "tell"),
    (1, "reveal {any_list*}"),
    (2, "add {number*} to this.{counter}"),
    (1, "add -1 to {cards@}.{counter}"),
    (1, "set {card@}.{counter} to {number*}"),
    (1, "set {card@}.host to {card*}"),
    (1, "for {=card} in {player}.creepers\n  set {$}.host to last({$}.owner.keepers)"),
    (0.7, "set turn.played to {few*}"),
    (0.7, "add 1 to turn.played"),
    (0.4, "add -1 to turn.played"),
    (1, "add {player*} to turn.queue"),
    (0.3, "set turn.queue to {players*}"),
    (1, "add {player*} to turn.skips"),
    (0.5, "add {player*} to turn.doubles"),
    (0.2, "set turn.doubles to {players*}"),
    (0.3, "set turn.regular to {player*}"),
    (0.3, "set turn.skips to {players*}"),
    (0.2, "set turn.skips to []"),
    (2, "repeat {few} times\n  ..."),
    (0.1, "repeat {number} times\n  ..."),
    (0.7, "let {=number} be 0\nrepeat until {$} > 1 or {truth}\n  add 1 to {$}\n  ..."),
    (0.15, "repeat until {truth*}\n  ..."),
    (1.2, "end turn"),
    (0.3, "if count(you.keepers) > 2 and {truth}\n  win"),
    (0.3, "if count(keepers) > 4 and {truth}\n  {player@} wins"),
    (0.4, "if count(keepers) > 3 and {truth}\n  {players@} win"),
    (0.3, "if count(keepers) > 4 and {truth}\n  end game"),
    (40, "add {number*} to event.number", "redirecting number"),
    (20, "set event.number to {number*}", "redirecting number"),
    (40, "cancel", "cancelling"),
    (15, "cancel {loot*}", "cancelling cards"),
    (30, "set event.player to {player*}", "redirecting player"),
    (20, "set event.card to {card*}", "redirecting card"),
    (25, "set event.destination to {zone*}", "redirecting destination"),
)
HOLDERS = {"game": ("",), "player": ("you", "{player@}"), "card": ("this", "{card@}")}
for name, (of, type) in MEMORY.items():
    one, other = (path_to(name, HOLDERS[of][end]) for end in (0, -1))
    item = type.removesuffix("s")
    ACTING += forms((1.5, f"set {one} to {{{type}*}}"), (1, f"set {other} to {{{type}*}}"))
    if type == "number" or type != item:
        ACTING += forms((2, f"add {{{item}*}} to {path_to(name, of != 'game' and f'{{{of}s@}}')}"))
    if type not in ("number", "truth"):
        ACTING += forms((0.3, f"set {other} to nothing"))
    if item != "number":
        ACTING += forms((1, f"secretly choose {{={item}}} from {{{item}s*}}\nset {one} to {{$}}"))
    for second, (its_of, its_type) in MEMORY.items():
        if its_type == type:
            ACTING += forms((0.4, f"swap {one} with {path_to(second, HOLDERS[its_of][-1])}"))
for name, (of, _) in PILES.items():
    one, other = (path_to(name, HOLDERS[of][end]) for end in (0, -1))
    ACTING += forms(
        (3, f"move first(draw_pile, {{few*}}) to {one}"),
        (2, f"{{chooser}} {{=card}} from you.hand\nmove {{$}} to {other}"),
        (1.5, f"move {{loot*}} to {other}"),
        (0.7, f"move {{player}}.table to {one}"),
        (1.5, f"{{chooser}} {{=card}} from {other}\n{{verb}} {{$}}"),
        (0.7, f"draw {{few}} from {one}"),
    )
for name, (of, _) in SETTINGS.items():
    ACTING += forms(*((0.15, f"reveal {path_to(name, holder)}") for holder in HOLDERS[of]))
JOINT_CHOOSERS = forms(
    (4, "players choose"),
    (2, "opponents choose"),
    (2, "players secretly choose"),
    (1, "{players@} choose"),
    (0.5, "{players@} secretly choose"),
)
BLANKS = ("{player*}", "{card*}", "{number*}", "{truth*}", "{kind*}", "{any_list*}", "{zone*}")
CHOOSERS = forms(
    (8, "choose"),
    (2, "secretly choose"),
    (3, "{player@} chooses"),
    (1, "{player@} secretly chooses"),
)
VERBS = ("discard", "discard", "play", "reveal")

# What to set a setting to, and what to add to it. Mostly values that leave the game playable.
_COUNTS = ("2", "3", "numeral(2)", "numeral(3)", "1 + {few}", "{number*}")
_MORE = ("1", "1", "-1", "numeral(1)", "{few*}")
AMOUNTS = {
    "number": {"set": _COUNTS, "add": _MORE},
    "truth": {"set": ("true", "false", "false", "{truth*}")},
    "kinds": {"set": ("{kind*}", "{kinds*}"), "add": ("{id}", "{tag}", "{type}", "{kinds*}")},
    "players": {"set": ("{players*}", "nothing"), "add": ("you.left", "{player*}", "{players*}")},
    **{type: {"set": (f"{{{type}*}}",)} for type in ("word", "player", "card", "kind")},
    **{
        f"{type}s": {"set": (f"{{{type}s*}}",), "add": (f"{{{type}*}}",)}
        for type in ("number", "word", "card")
    },
}
RELATIVE = {"number": "max(1, {} - 1)", "truth": "not {}"}  # it reads what it changes
NUMERALS = ("numeral({digit})", "numeral([1, 2])", "numeral({digit}, {pile*})", "{cards@}.numerals")
SUBJECTS = {
    "game": ("",),
    "player": ("", "", "", "{player@}.", "{players@}.", "you.left.", "you.right."),
    "card": ("this.", "{card@}.", "{cards@}.", "{cards@}.", "(all_cards where it is {kind})."),
}


def script(scope, most=3):
    return _text(_block(scope, [*STEERING, *ACTING, *scope.routines], most))


def some_settings(scope):
    """For one passive to change. Remembered values, counters and numerals count as settings."""
    names = [*scope.order, "draw_count", "play_count", "play_count", "early_powers", "partners"]
    names += ["limit_leeway"]
    return scope.dice.sample(names, scope.dice.choice((1, 1, 2)))


def passive(scope, settings):
    """It changes these settings. The scope's rights say which ones it may read."""
    return _text(_passive(scope, settings))


def _passive(scope, settings):
    changes = [_change(scope, name) for name in settings for _ in range(2)]
    lines = []
    if scope.dice.random() < 0.5:
        lines = _block(scope, [*STEERING, *changes], 3)
    if not lines or scope.dice.random() < 0.7:
        lines += _lines(scope, changes[0], [], 0)
    return lines


def _change(scope, name):
    of, type = (SETTINGS | MEMORY).get(name, ("card", "number"))
    verb = scope.dice.choice(list(AMOUNTS[type]))
    amounts = [each for each in AMOUNTS[type][verb] if scope.allowed([Form(1, each)])]
    amount, path = scope.dice.choice(amounts), scope.dice.choice(SUBJECTS[of]) + name
    if of == "player" and path in MEMORY:
        path = f"you.{path}"
    elif name == "numerals":
        path = scope.dice.choice(NUMERALS)
    elif name not in ("kinds", "works") and scope.chance(0.25):
        read = path_to(name, scope.dice.choice(HOLDERS[of]))
        amount = RELATIVE.get(type, "first({}, 2)" if type.endswith("s") else "{}").format(read)
    path, amount = (each.replace(".counters", ".fuse") for each in (path, amount))
    form = Form(15, f"set {path} to {amount}" if verb == "set" else f"add {amount} to {path}")
    form.needs = set()  # it writes the setting, which takes no right to read it
    return form


def _block(scope, table, most, depth=0):
    lines = []
    for _ in range(scope.dice.randint(1, most)):
        rows = scope.allowed(table)
        if depth >= DEEPEST:
            rows = [row for row in rows if "..." not in row.text and "lasting" not in row.needs]
        lines += _lines(scope, scope.pick(rows), table, depth)
    return lines


def _lines(scope, form, table, depth):
    lines, named, type = [], "", None
    for line in form.text.split("\n"):
        if line.endswith("..."):
            lines += [line[:-3] + inner for inner in _block(scope, table, 2, depth + 1)]
            continue
        if line in ("{until}", "{when}", "{before}"):
            lines += _lasting(scope, line[1:-1], depth, named)
            continue
        is_joint, is_a_pick = "{choosers}" in line, "{chooser" in line
        line = line.replace("{$}", named)
        line = line.replace("{chooser}", scope.pick(CHOOSERS).text)
        line = line.replace("{choosers}", scope.pick(JOINT_CHOOSERS).text)
        line = line.replace("{verb}", scope.dice.choice(VERBS))
        if old := re.search(r"\{\$(\w+)\}", line):
            line = line.replace(old[0], scope.dice.choice(scope.locals_of(old[1])))
        if new := re.search(r"\{=(\w+)\}", line):
            # As a member of each player, a joint pick needs a name that is nothing else's.
            named = f"bid{len(scope.locals)}{scope.suffix}" if is_joint else scope.name_for(new[1])
            line = line.replace(new[0], named)
        lines.append(filled(scope, line))
        if line == "tell":
            lines[-1] += f' "So it is, {given(scope.looking())}."'
        if line == "quiz":
            lines[-1] = 'tell "Which card says {first(draw_pile).text}?"'
        if is_a_pick and scope.chance(0.35):
            lines[-1] += _asking(scope.looking().within("player" if is_joint else None))
        if new:
            type = new[1]
        if named:  # an empty list has no type to be read by, until the next line adds to it
            scope.locals[named] = "empty" if line.endswith((" be []", " be nothing")) else type
    return lines


def _asking(scope):
    return f' asking "Which, {given(scope)}?"'


def given(scope):
    """A blank can hold no word, whose quotes would end the question."""
    blanks = [filled(scope, blank, 2) for blank in scope.dice.sample(BLANKS, 2)]
    blanks = [f"{{{each}}}" for each in blanks if '"' not in each and len(_bare(scope, each)) < 80]
    return f"given {' and '.join(blanks) or 'no seat or hand'}"


def _bare(scope, text):
    return text.replace(scope.suffix, "") if scope.suffix else text


def _lasting(scope, word, depth, named=""):
    """`named` is a local for the block to use."""
    key = "before" if word == "before" else "when"
    name, event = event_for(scope, key, is_in_a_script=True)
    looking = (*scope.order, "verdicts", *event.rights())
    head = f"{word} {name}"
    if scope.chance(0.5):
        head += filled(scope.later(*looking), scope.dice.choice((" for you", " for {player}")))
    if scope.chance(0.7 if name == "card_moved" else 0.25):
        head += f" if {condition_for(scope.later(*looking), event)}"
    if word == "until":
        settings, body = some_settings(scope), []
        if scope.chance(0.75):
            body += _passive(scope.later(*scope.readable_for(settings)), settings)
        while not body or scope.chance(0.3):
            body += _lasting(scope, scope.dice.choice(("when", "before")), depth + 1, named)
    else:
        inner = scope.later(*looking, "acting", *event.rights(key))
        body = _block(inner, [*STEERING, *ACTING, *scope.routines], 2, depth + 1)
        if depth < DEEPEST and scope.chance(0.2):
            body += _lasting(inner, "until", depth + 1)
        if named.startswith("bid"):
            body.insert(0, f"reveal you.{named}")
        elif named:
            body.insert(0, f"reveal {named}")
    return [head, *(f"  {line}" for line in body)]


def _text(lines):
    return "".join(f"{line}\n" for line in lines)
