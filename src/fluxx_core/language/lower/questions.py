"""Derives the question for a pick without `asking`, from what later lines do with the pick.

The result is a purpose, such as "discard", which the locales word as `purpose.discard`.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from fluxx_core.engine.effects.choosing import Wording
from fluxx_core.engine.effects.members import Member, Remembered, SettingValue
from fluxx_core.engine.model.values import PLAYER, Type
from fluxx_core.language import tree, words
from fluxx_core.language.facts import is_pronoun, lie_on_tables
from fluxx_core.language.lower.values import ValueLowering
from fluxx_core.language.tree import Body, Expr, Statement, walk, written
from fluxx_core.language.words import Function

_MOST_LINES = 60  # that are read after a pick, so that a huge script compiles quickly
NEIGHBOURS = ("next", "previous", "left", "right")
_NAMED_ZONES = ("draw_pile", "out_of_game", "rules", "goals", "aside")
# By the pile that the pick is moved to.
PURPOSE_OF_PILE = {"discards": "discard"} | {zone: f"to_{zone}" for zone in _NAMED_ZONES}
# By the built-in list that a picked player is added to.
PURPOSE_OF_LIST = {
    "skips": "skips",
    "queue": "extra_turn",
    "doubles": "extra_turn",
    "eliminated": "eliminated",
}
# The verbs that a `may` has a question of its own for.
_WITH_A_QUESTION = ("draw", "discard", "play", "give", "take", "move", "swap", "reveal")
# These are often a step on the way, so a later use says more.
_WEAK_PURPOSES = ("reveal", "shows", "chooses", "remember", "change")


class _Use(NamedTuple):
    """What a line does with a pick."""

    purpose: str
    receiver: Expr | None = None  # the player to whose hand or table the pick goes


def derived_question(
    pick: tree.Choose | tree.Power,
    body: Body,
    nameable: Collection[str],
    locals: Mapping[str, Type],
    lowering: ValueLowering,
) -> Wording | None:
    """The question for a `choose` in the body, or for the target that a power's user picks first.

    `locals` are those that exist at the pick. The question may name the `nameable` ones.
    """
    choice = pick if isinstance(pick, tree.Choose) else None
    items = pick.items if isinstance(pick, tree.Choose) else pick.targets
    assert items
    name = choice.target.local.name if choice else "target"
    lines = _lines_after(body, choice)
    if choice and choice.target.local.declared_by == "may":
        return Wording("", [], [], _purpose_of_a_may([line for line, _ in lines]))
    followed = _Pick({name}, set(), items.type.base, lie_on_tables(items))
    uses = list(_uses(followed, name, lines))
    uses = [each for each in uses if each[0].purpose not in _WEAK_PURPOSES] or uses
    if not uses:
        is_a_name = choice and any(_name(node) == "card_names" for node in walk([items]))
        return Wording("", [], [], "name") if is_a_name and items.type.base == "kind" else None
    (purpose, receiver), is_certain = uses[0]
    branches = [] if is_certain else [use for use, certain in uses if not certain]
    if any(use.purpose != purpose for use in branches):
        return None  # it depends on a branch, and half the truth would mislead
    is_yours = choice is not None and choice.players.is_implicit
    if purpose == "swap" and is_yours:
        purpose = {"you": "swap_away", "opponents": "swap_for"}.get(_root(items), "swap")
    if receiver and _root(receiver) != name:
        is_one = all(
            use.receiver and use.receiver.span.text == receiver.span.text for use in branches
        )
        if is_one and (known := _known_at_the_pick(receiver, nameable, locals, is_yours)):
            return Wording("", ["receiver"], [lowering.lower(known)], purpose)
    return Wording("", [], [], purpose)


def _purpose_of_a_may(lines: list[Statement]) -> str:
    """The purpose of a yes or a no, by the first thing that a yes does."""
    for line in lines[1:]:
        match line:
            case tree.If(guards="pay"):
                return "may_pay"
            case tree.Roll():
                return "may_roll"
            case tree.Action() if line.verb.spelling.keyword in _WITH_A_QUESTION:
                return f"may_{line.verb.spelling.keyword}"
            case tree.If(guards="picks") | tree.Choose() | tree.Assign():
                continue
        break
    return "may"


def _known_at_the_pick(
    player: Expr, nameable: Collection[str], locals: Mapping[str, Type], sees_the_target: bool
) -> Expr | None:
    """The player, if that is settled before the pick and is no secret from whoever picks."""
    match player:
        case _ if player.type != PLAYER:
            return None
        case tree.MemberRef(subject=tree.Typed() as subject) if player.name in NEIGHBOURS:
            known = _known_at_the_pick(subject, nameable, locals, sees_the_target)
            return known and replace(player, subject=known)
        case tree.LocalRef(local=local) if local.key in locals:
            return player if local.key in nameable else None
        case tree.LocalRef(local=local) if (local.name, local.declared_by) == ("target", "block"):
            return tree.Pronoun(player.span, PLAYER, "target") if sees_the_target else None
    is_known = is_pronoun(player, "you") or (sees_the_target and is_pronoun(player, "target"))
    return player if is_known else None


def _lines_after(body: Body, pick: tree.Choose | None) -> list[tuple[Statement, bool]]:
    """The later lines, each with whether it stands outside any branch that opens after the pick."""
    found: list[tuple[Statement, bool]] = []
    has_begun = pick is None

    def read(block: Body, is_certain: bool) -> None:
        nonlocal has_begun
        for line in block:
            if len(found) >= _MOST_LINES:
                return
            is_after = has_begun
            if is_after:
                found.append((line, is_certain))
            has_begun |= line is pick
            if isinstance(line, tree.If | tree.Else):
                is_a_branch = is_after and not (isinstance(line, tree.If) and line.guards)
                read(line.body, is_certain and not is_a_branch)
                if isinstance(line, tree.If) and is_after == has_begun:
                    read(line.otherwise, is_certain)
            elif isinstance(line, tree.For | tree.Repeat | tree.RepeatUntil | tree.Delayed):
                read(line.body, is_certain)

    read(body, True)
    return found


class _Pick(NamedTuple):
    """A pick that is followed through a script."""

    names: set[str]  # its own, and those of the locals and values that it was copied to
    owned: set[str]  # of the picks in place from its members
    base: str  # of its type
    is_from_tables: bool | None

    def is_in(self, value: Expr | None) -> bool:
        """Whether the value is the pick, some of it, or a list with it."""
        if value is None:
            return False
        value = written(value)
        is_stored = isinstance(value, tree.MemberRef) and _is_of_the_game(value.member)
        if is_stored or isinstance(value, tree.LocalRef | tree.PickOf | tree.Pronoun):
            return _name(value) in self.names
        return any(map(self.is_in, _sources(value)))

    def owns(self, value: Expr | None) -> bool:
        """Whether the value is a member of the pick, or is taken from one."""
        if value is None:
            return False
        value = written(value)
        if isinstance(value, tree.LocalRef):
            return value.local.name in self.owned
        if isinstance(value, tree.MemberRef):
            return value.name not in NEIGHBOURS and self.holds(value.subject)
        if isinstance(value, tree.PickOf):
            return self.holds(value.players)
        return any(map(self.owns, _sources(value)))

    def holds(self, subject: Expr | None) -> bool:
        """Whether the members of the subject belong to the pick."""
        return self.is_in(subject) or self.owns(subject)


def _is_of_the_game(member: Member) -> bool:
    return isinstance(member, Remembered) and member.memory.of == "game"


def _sources(value: Expr) -> tuple[Expr, ...]:
    """The lists or values from which a list or an item is taken."""
    match value:
        case tree.Call(function=Function.FIRST | Function.LAST | Function.RANDOM):
            return value.arguments[:1]
        case tree.Where(name=None):
            return (value.items,)
        case tree.ListOf():
            return value.items
    return ()


def _uses(
    pick: _Pick, name: str, lines: list[tuple[Statement, bool]]
) -> Iterator[tuple[_Use, bool]]:
    """What each line does with the pick, and whether that line is certain to be reached."""
    for line, is_certain in lines:
        match line:
            case tree.Assign(value=value) | tree.For(items=value) if pick.is_in(value):
                pick.names.add(line.target.local.name)
            case tree.Choose() if line.target.local.is_unnamed and pick.owns(line.items):
                pick.owned.add(line.target.local.name)
            case _ if use := _use(pick, line):
                yield use, is_certain
            case tree.Change() if pick.is_in(line.value) and _is_of_the_game(line.member):
                pick.names.add(line.name)
            case tree.Change(subjects=None, member=SettingValue()):
                pass
            case tree.Change() | tree.ChangeNumerals() if pick.is_in(line.value):
                yield _Use("remember"), is_certain
        if is_certain and isinstance(line, tree.Choose) and line.target.local.name == name:
            return


def _use(pick: _Pick, line: Statement) -> _Use | None:
    is_player = pick.base == "player"
    match line:
        case tree.Action():
            return _use_by_a_verb(pick, line)
        case tree.Choose() if is_player and pick.is_in(line.players):
            return _Use("chooses")
        case tree.Choose() if is_player and pick.owns(line.items):
            return _Use("choose_from")
        case tree.Roll() if is_player and pick.is_in(line.player):
            return _Use("rolls")
        case tree.Repeat() if pick.is_in(line.times):
            return _Use("how_often")
        case tree.SwapValues() if is_player:
            return next((_swap_of(it) for it in (line.left, line.right) if pick.owns(it)), None)
        case tree.Change(name="host", adds=False) if pick.base == "card":
            if pick.is_in(line.value):
                return _Use("host")
            return _Use("attach") if pick.holds(line.subjects) else None
        case tree.Change(adds=True) if line.name in PURPOSE_OF_LIST and pick.is_in(line.value):
            return _Use(PURPOSE_OF_LIST[line.name]) if is_player else None
        case tree.Change(subjects=held) | tree.ChangeNumerals(cards=held) if pick.holds(held):
            return {"card": _Use("change"), "player": _Use("affected")}.get(pick.base)
    return None


def _use_by_a_verb(pick: _Pick, action: tree.Action) -> _Use | None:
    """The purpose that the verb declares for the operand in which the pick stands."""
    for operand, value in sorted(action.values(), key=lambda pair: pair[0].role.value):
        fits = operand.type.base == pick.base if operand.type else pick.base != "player"
        if operand.purpose and fits and pick.is_in(value):
            zone = action.value("zone")
            if operand.purpose == "to_hand":
                return _Use(
                    "to_table" if pick.is_from_tables else "to_hand", action.value("receiver")
                )
            return _move_to(pick, action, zone) if zone else _Use(operand.purpose)
        if operand.owners_purpose and pick.base == "player" and pick.owns(value):
            return _swap_of(value) if action.verb is words.SWAP else _Use(operand.owners_purpose)
    return None


def _swap_of(value: Expr) -> _Use:
    what = _name(value)
    return _Use(f"swap_{what}s" if what in ("hand", "table", "seat") else "swap_with")


def _move_to(pick: _Pick, move: tree.Action, zone: Expr) -> _Use:
    place = _name(zone)
    if move.flag:
        return _Use("face_down")
    if isinstance(zone, tree.MemberRef) and zone.subject and place in ("hand", "table"):
        owner = zone.subject
        if isinstance(owner, tree.MemberRef) and _root(owner) in ("it", *pick.names):
            if owner.name in NEIGHBOURS and _name(owner.subject) == "owner":
                return _Use(f"pass_{owner.name}")
            if (owner.name, place) == ("owner", "hand"):
                return _Use("to_owner")
        return _Use(f"to_{place}", owner)
    if place == "draw_pile" and move.verb is not words.MOVE:
        return _Use("under_draw_pile" if move.verb is words.MOVE_UNDER else "into_draw_pile")
    return _Use(PURPOSE_OF_PILE.get(place, "to_pile"))


def _name(node: tree.Node | None) -> str:
    """The last name of a name or a member; "" for any other node."""
    match node:
        case tree.MemberRef():
            return node.name
        case tree.LocalRef(local=local) | tree.PickOf(picks=tree.LocalRef(local=local)):
            return local.name
        case tree.Pronoun():
            return node.word
    return ""


def _root(value: Expr) -> str:
    """The name with which a chain of members and searches starts."""
    match value := written(value):
        case tree.MemberRef(subject=tree.Typed() as inner) | tree.Where(items=inner):
            return _root(inner)
        case tree.PickOf():
            return _root(value.players)
    return _name(value)
