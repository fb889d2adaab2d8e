"""The story: one viewer's events, merged as a person at the table would tell them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from fluxx_core.text import Language
from fluxx_core.views.records import Event, EventKind

_MOST_NAMES = 4  # in a sentence about cards that stay in sight
_LONGEST_RUN = 200  # events that one sentence may take in
_HOMES = ("table", "rules", "goals", "discards", "basics")  # where a played card ends up
# Events that begin something new, so a trigger just before one did nothing.
_FRESH_STARTS = ("triggered", "turn_started", "turn_skipped", "power_used", "effect_ended")


@dataclass(frozen=True, slots=True)
class Sentence:
    """One sentence of the story, and the events that it tells."""

    text: str
    kind: EventKind  # that of the event that it is chiefly about
    numbers: tuple[int, ...]  # of the events that it stands for, those that go without saying too
    cards: tuple[str, ...]  # the ids of the cards that it names

    def to_dict(self) -> dict[str, Any]:
        """Returns the sentence as plain JSON data."""
        lists = {"numbers": list(self.numbers), "cards": list(self.cards)}
        return {"text": self.text, "kind": self.kind} | lists

    def __str__(self) -> str:
        return self.text


class _Telling(NamedTuple):
    """How the next few events are told. With no text, they go without saying."""

    length: int
    text: str = ""


def story_of(events: Sequence[Event], language: Language) -> list[Sentence]:
    """Returns the events as sentences. A last `triggered` waits for what it leads to."""
    sentences: list[Sentence] = []
    unsaid: list[int] = []
    place, is_turn_fresh = 0, False
    while place < len(events):
        ahead = events[place : place + _LONGEST_RUN]
        first = ahead[0]
        if first.kind == "triggered" and len(ahead) == 1:
            break  # what it leads to is still to come
        if first.kind == "triggered" and _leads_to_nothing(ahead, is_turn_fresh):
            told = _Telling(1)
        else:
            tellings = (tell(ahead, language) for tell in _TELLERS.get(first.kind, ()))
            told = next(filter(None, tellings), None) or _Telling(1, first.text)
        is_turn_fresh = first.kind == "turn_started" or (is_turn_fresh and not told.text)
        unsaid += [event.number for event in ahead[: told.length]]
        if told.text:
            named = [id for id in _cards_in(ahead[: told.length]) if language.name(id) in told.text]
            sentences.append(Sentence(told.text, first.kind, tuple(unsaid), tuple(named)))
            unsaid = []
        place += told.length
    if unsaid and sentences:
        sentences[-1] = replace(sentences[-1], numbers=(*sentences[-1].numbers, *unsaid))
    return sentences


def _leads_to_nothing(ahead: Sequence[Event], is_turn_fresh: bool) -> bool:
    if ahead[1].kind in _FRESH_STARTS:
        return True
    # As a turn starts, one draw into the hand is the turn's own.
    draws = _leading_run(ahead[1:], lambda event: event.kind == "drew")
    is_usual = sum(event.args["destination"] == "hand" for event in draws) == 1
    return is_turn_fresh and is_usual


def _tell_play(ahead: Sequence[Event], language: Language) -> _Telling | None:
    played = ahead[0].args
    if len(ahead) > 1 and _is_landing(ahead[1]) and ahead[1].args["cards"] == (played["card"],):
        if old := _replaced(ahead[1:]):
            text = language.say("story.replaces", **played, **_merged_args(old))
            return _Telling(2 + len(old), text)
        return _Telling(2, ahead[0].text)
    return None


def _tell_landing(ahead: Sequence[Event], language: Language) -> _Telling | None:
    if not _is_landing(ahead[0]):
        return None
    if old := _replaced(ahead):
        card = ahead[0].args["cards"][0]
        return _Telling(
            1 + len(old), language.say("story.replaced", card=card, **_merged_args(old))
        )
    return _Telling(1)


def _is_landing(event: Event) -> bool:
    """Returns whether the event moves a played card to where it ends up."""
    args = event.args
    is_from_a_play = args.get("how") == "play" and args["origin"] == "running"
    return is_from_a_play and args["destination"] in _HOMES


def _replaced(ahead: Sequence[Event]) -> list[Event]:
    """Returns the moves of the rules or goals that a landing pushes out."""
    home = ahead[0].args["destination"]
    if home not in ("rules", "goals"):
        return []
    return _leading_run(
        ahead[1:],
        lambda event: (
            event.args.get("how") in ("play", "limit")
            and (event.args["origin"], event.args["destination"]) == (home, "discards")
        ),
    )


def _draws_of_one(ahead: Sequence[Event], language: Language) -> _Telling | None:
    """Tells one draw that a Creeper or a known card has split into several events."""
    first = ahead[0].args
    run = _leading_run(
        ahead, lambda event: event.kind == "drew" and _alike(event, first, "player", "origin")
    )
    laid = [event for event in run if event.args["destination"] == "table"]
    kept = [event for event in run if event not in laid]
    if len(run) < 2 or any(not _alike(event, kept[0].args, "destination") for event in kept):
        return None
    if not (laid and kept):
        return _Telling(len(run), _merged_text(run))
    if (first["origin"], kept[0].args["destination"]) != ("draw_pile", "hand"):
        return None
    others = language.say("story.objects", **_merged_args(kept))
    text = language.say(
        "story.drew_too", player=first["player"], others=others, **_merged_args(laid)
    )
    return _Telling(len(run), text)


def _draws_of_several(ahead: Sequence[Event], language: Language) -> _Telling | None:
    first = ahead[0].args
    if first["cards"] or (first["origin"], first["destination"]) != ("draw_pile", "hand"):
        return None
    same = ("origin", "destination", "count", "cards")
    run = _leading_run(ahead, lambda event: event.kind == "drew" and _alike(event, first, *same))
    players = [event.args["player"] for event in run]
    if len(run) < 2 or len(set(players)) < len(run):
        return None
    text = language.say("story.each_drew", names=language.listed(players), count=first["count"])
    return _Telling(len(run), text)


def _turning_up(ahead: Sequence[Event], language: Language) -> _Telling | None:
    """Tells of cards that are drawn aside and shown to all, one after another."""
    shown: list[Event] = []
    player = ahead[0].args["player"]
    for drew, event in zip(ahead[::2], ahead[1::2], strict=False):
        route = (drew.kind, drew.args.get("origin"), drew.args.get("destination"))
        if route != ("drew", "draw_pile", "aside") or drew.args["player"] != player:
            break
        is_shown = event.kind == "revealed" and not event.args["to"] and event.args["cards"]
        if not is_shown or not _alike(event, drew.args, "player", "count"):
            break
        if drew.args["cards"] not in ((), event.args["cards"]):
            break
        shown.append(event)
    if not shown:
        return None
    cards = _merged_args(shown, 2 * _MOST_NAMES)
    return _Telling(2 * len(shown), language.say("story.turns_up", player=player, **cards))


def _tell_swap(ahead: Sequence[Event], language: Language) -> _Telling | None:
    first = ahead[0].args
    if first["how"] != "swap" or first["origin"] not in ("hand", "table"):
        return None
    run = _leading_run(
        ahead, lambda event: _alike(event, first, "how", "player", "origin", "destination")
    )
    sides = _grouped_by(run, "origin_owner")
    if len(sides) != 2 or first["origin"] != first["destination"]:
        return None
    one, other = sorted(sides, key=lambda name: name != first["player"])
    others = language.say("story.objects", **_merged_args(sides[other], _MOST_NAMES))
    given = _merged_args(sides[one], _MOST_NAMES)
    return _Telling(
        len(run), language.say("story.swap", player=one, other=other, others=others, **given)
    )


def _many_moves(ahead: Sequence[Event], language: Language) -> _Telling | None:
    """Tells a deal, a rotation, or any other move that goes several ways at once."""
    first = ahead[0].args
    same = ["how", "player", "destination"]
    same += [] if first["how"] == "deal" else ["origin", "face_down"]
    run = _leading_run(ahead, lambda event: _alike(event, first, *same))
    if len(run) < 2 or first["how"] == "play":
        return None
    givers, takers = _grouped_by(run, "origin_owner"), _grouped_by(run, "destination_owner")
    if any("origin_card" in each.args or "destination_card" in each.args for each in run):
        return None
    if len(givers) == len(takers) == len(_grouped_by(run, "origin")) == 1:
        return _Telling(len(run), _merged_text(run))
    if first.get("face_down") and all(_stays_on_its_table(event) for event in run):
        return _Telling(len(run), _merged_text(run))
    if first["destination"] not in ("hand", "table"):
        return None
    is_from_players = first["origin"] in ("hand", "table") and first["how"] != "deal"
    if is_from_players and list(takers) == [first["player"]] and first["player"] not in givers:
        key, clause, shares = "story.collects", "story.from", givers
    elif is_from_players and len(givers) > 1 and first["origin"] == first["destination"]:
        key, clause, shares = "story.rotation", "story.passes", givers
        if any(len(_grouped_by(share, "destination_owner")) > 1 for share in givers.values()):
            return None
    else:
        kind = "deal" if first["how"] == "deal" else f"hands_out_{first['destination']}"
        if (first["origin"], kind) == ("table", "hands_out_hand"):
            kind = "clears"
        key, clause, shares = f"story.{kind}", "story.gets", takers
    parts = [
        language.say(clause, **{**share[0].args, **_merged_args(share, _MOST_NAMES)})
        for share in shares.values()
    ]
    has_lists = any(len(_merged_args(each, _MOST_NAMES)["cards"]) > 1 for each in shares.values())
    clauses = "; ".join(parts) if has_lists else language.listed(parts)
    return _Telling(len(run), language.say(key, player=first["player"], clauses=clauses))


def _tell_pick(ahead: Sequence[Event], language: Language) -> _Telling | None:
    """Leaves a pick out, if what comes next shows it."""
    picked = ahead[0].args
    later = next((event for event in ahead[1:] if event.kind != "chose"), None)
    if later is None:
        return None
    args = later.args
    if later.kind == "revealed" and args["words"] and not args["to"]:
        is_shown = not picked["cards"] and not picked["players"]
        rest = ahead[ahead.index(later) :]
        is_told = (
            is_shown and set(picked["words"]) <= set(args["words"]) and _tell_reveal(rest, language)
        )
        return _Telling(1) if is_told else None
    if later.kind not in ("moved", "played"):
        return None
    moves = _leading_run(
        ahead[ahead.index(later) :], lambda event: _alike(event, args, "how", "player")
    )
    cards, owners = [args.get("card")], []
    if later.kind == "moved":
        cards = [id for event in moves for id in event.args["cards"]]
        owners = [*_grouped_by(moves, "origin_owner"), *_grouped_by(moves, "destination_owner")]
    things = (*picked["cards"], *picked["players"])
    is_shown = bool(things) and all(thing in (*cards, *owners) for thing in things)
    is_theirs = picked["player"] in (args["player"], args["origin_owner"])
    return _Telling(1) if is_shown and is_theirs and len(cards) <= _MOST_NAMES else None


def _tell_reveal(ahead: Sequence[Event], language: Language) -> _Telling | None:
    """Leaves revealed words out, if the card goes on to tell them itself."""
    words = ahead[0].args["words"]
    if words and len(ahead) > 1 and ahead[1].kind == "told":
        told = {word for value in ahead[1].args["values"].values() for word in value["words"]}
        return _Telling(1) if told.issuperset(words) else None
    return None


# By the next event's kind: the ways to tell it, of which the first that fits is used.
_TELLERS: dict[str, tuple[Callable[[Sequence[Event], Language], _Telling | None], ...]] = {
    "played": (_tell_play,),
    "drew": (_turning_up, _draws_of_one, _draws_of_several),
    "moved": (_tell_landing, _tell_swap, _many_moves),
    "chose": (_tell_pick,),
    "revealed": (_tell_reveal,),
}


def _leading_run(events: Sequence[Event], fits: Callable[[Event], bool]) -> list[Event]:
    return list(takewhile(fits, events))


def _alike(event: Event, args: Mapping[str, Any], *names: str) -> bool:
    return all(event.args.get(name) == args.get(name) for name in names)


def _stays_on_its_table(event: Event) -> bool:
    args = event.args
    return bool((args["origin"], args["origin_owner"]) == ("table", args["destination_owner"]))


def _grouped_by(events: Iterable[Event], name: str) -> dict[Any, list[Event]]:
    groups: dict[Any, list[Event]] = {}
    for event in events:
        groups.setdefault(event.args[name], []).append(event)
    return groups


def _merged_args(events: Sequence[Event], most: int = _LONGEST_RUN) -> dict[str, Any]:
    cards = tuple(id for event in events for id in event.args["cards"])
    count = sum(event.args["count"] for event in events)
    return {"count": count, "cards": cards if count <= most else ()}


def _merged_text(events: Sequence[Event]) -> str:
    return replace(events[0], args={**events[0].args, **_merged_args(events)}).text


def _cards_in(events: Iterable[Event]) -> list[str]:
    ids: list[str | None] = []
    for event in events:
        for args in (event.args, *event.args.get("values", {}).values()):
            ids += [args.get("card"), args.get("host"), args.get("holder")]
            ids += [*args.get("cards", ()), *args.get("named", ())]
    return [id for id in dict.fromkeys(ids) if id]
