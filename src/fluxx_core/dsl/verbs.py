"""Checking the statements that act on the game. Each gives its effect object."""

from collections.abc import Callable
from typing import Any

from fluxx_core.dsl.checker import check, check_list, expect
from fluxx_core.dsl.choices import actors, wording
from fluxx_core.dsl.coercion import as_list, fit, mismatch
from fluxx_core.dsl.context import ANY_EVENT, UNKNOWN, Context
from fluxx_core.dsl.variables import site, swap_values
from fluxx_core.engine.effects import verbs
from fluxx_core.engine.effects.members import CONTENTS, OWN_ASIDE
from fluxx_core.engine.effects.names import BuiltIn, Literal, MemberOf
from fluxx_core.engine.effects.telling import Tell
from fluxx_core.engine.model.events import event_called
from fluxx_core.engine.model.values import CARD, NUMBER, PLAYER, ZONE
from fluxx_core.engine.model.zones import DISCARDS
from fluxx_core.engine.runtime.script import Site, Statement
from fluxx_core.wording import suggest


def closing_of_aside() -> list[Statement]:
    end, leftovers = Site("end"), MemberOf(BuiltIn(OWN_ASIDE), CONTENTS)
    return [verbs.MoveAll(end, leftovers, Literal(DISCARDS), "play"), verbs.CloseAside(end)]


def _move(
    context: Context, node: Any, zone_node: Any, down: Any, manner: str = "", at: Any = None
) -> Statement:
    cards = expect(context, node, CARD.listed)
    context.it, context.facts.varies = CARD, False
    zone = expect(context, zone_node, ZONE)
    context.it = None
    place = expect(context, at, NUMBER) if at else None
    if not (down or manner or at or context.facts.varies):
        return verbs.MoveAll(site(context), cards, zone)
    return verbs.MoveEach(site(context), cards, zone, "face down" if down else manner, place)


def _discard(context: Context, node: Any) -> Statement:
    cards = expect(context, node, CARD.listed)
    return verbs.MoveAll(site(context), cards, Literal(DISCARDS))


def _swap(context: Context, left_node: Any, right_node: Any) -> Statement:
    left, right = check(context, left_node), check(context, right_node)
    if left.type not in (CARD, ZONE, UNKNOWN):
        if statement := swap_values(context, left_node, right_node):
            return statement
        if right.type is not UNKNOWN:  # or it may well be such a value
            wanted = "one card, one zone, or a value like the other that can be set"
            mismatch(context, left.type, wanted, left_node)
    else:
        fit(context, right, left.type, right_node)
    return verbs.Swap(site(context), left.expression, right.expression)


def _deal(context: Context, node: Any, zones_node: Any) -> Statement:
    cards, zones = expect(context, node, CARD.listed), expect(context, zones_node, ZONE.listed)
    return verbs.Deal(site(context), cards, zones)


def _shuffle(context: Context, node: Any) -> Statement:
    zones = expect(context, node, ZONE.listed)
    return verbs.Shuffle(site(context), zones)


def _reveal(context: Context, node: Any, audience: Any) -> Statement:
    things = check_list(context, node)
    players = expect(context, audience, PLAYER.listed) if audience else None
    return verbs.Reveal(site(context), things.expression, players)


def _tell(context: Context, text: Any) -> Statement:
    words = wording(context, text, "tell")
    return Tell(site(context), words)


def _cancel(context: Context, node: Any) -> Statement:
    rights, line = context.rights, context.line.tree
    if rights.event == ANY_EVENT:
        pass
    elif rights.key not in ("before", "reactions") or rights.event is None:
        hint = "only `before` and `reactions` come in time to cancel an event"
        context.complain("E306", line, "there is nothing to cancel here", hint)
    elif not event_called(rights.event).can_be_cancelled:
        context.complain("E306", line, f"`{rights.event}` cannot be cancelled")
    elif node and rights.event != "card_moved":
        context.complain(
            "E306", node, "only a move can be cancelled card by card", "write `cancel`"
        )
    cards = expect(context, node, CARD.listed) if node else None
    return verbs.Cancel(site(context), cards)


def _win(context: Context, *parts: Any) -> Statement:
    players = as_list(actors(context, list(parts)))
    return verbs.EndGame(site(context), players.expression)


def _copy(context: Context, what: Any, node: Any) -> Statement:
    if what not in ("effect", "power"):
        hint = suggest(what, ("effect", "power"), {"effect": "action", "power": "ability"})
        context.complain("E201", what, "only an `effect` or a `power` can be copied", hint)
    card = expect(context, node, CARD)
    return verbs.Copy(site(context), card, what == "power")


VERBS: dict[str, Callable[..., Statement]] = {
    "move": _move,
    "move_under": lambda context, cards, zone: _move(context, cards, zone, None, "under"),
    "move_at": lambda context, cards, zone, at: _move(context, cards, zone, None, at=at),
    "discard": _discard,
    "swap": _swap,
    "deal": _deal,
    "shuffle": _shuffle,
    "reveal": _reveal,
    "tell": _tell,
    "cancel": _cancel,
    "end_turn": lambda context: verbs.EndTurn(site(context)),
    "end_game": lambda context: verbs.EndGame(site(context), None),
    "win": _win,
    "copy": _copy,
}
