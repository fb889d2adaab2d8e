"""Which wording of a key fits its arguments."""

from collections.abc import Iterator, Mapping
from typing import Any


def variants_of(args: Mapping[str, Any]) -> Iterator[str]:
    """Yields the variants that fit the arguments, best first. A key takes the first it has."""
    if len(args.get("winners", ())) > 1 or (
        args.get("outcome") == "lost" and not args.get("count")
    ):
        yield "team" if args["outcome"] == "won" else "none"
    if args.get("outcome") == "loop" and not args.get("count"):
        yield "endless"
    if args.get("is_seen"):
        yield from _of_a_value(args)
    if "origin" in args and "destination" in args:
        yield from _of_a_move(args)
    yield from (str(args[name]) for name in ("how", "outcome", "event") if name in args)
    is_unseen = bool(args.get("count")) and not any(
        args.get(name) for name in ("cards", "words", "players")
    )
    if "to" in args and tuple(args["to"] or ()) == (args.get("player"),):
        yield "unseen_look" if is_unseen else "look"
    if is_unseen or args.get("is_seen") is False:
        yield "unseen"
    if "to" in args and not args["to"]:
        yield "to_all"
    if args.get("spare"):
        yield "spare" if args["count"] else "spare_only"
    if args.get("named"):
        yield "named"
    if not all(word.lstrip("-").isdigit() for word in args.get("words", ())):
        yield "words"
    if args.get("players"):
        yield "players"
    if args.get("card", "") is None:
        yield "plain"
    if args.get("count") == 0:
        yield "none"


def _of_a_value(args: Mapping[str, Any]) -> Iterator[str]:
    words = args.get("words", ())
    if words in (("yes",), ("no",)):
        of = "card" if args["holder"] else "player" if args["owner"] else "game"
        yield f"{words[0]}.{of}"
    elif len(words) == 1 and words[0].lstrip("-").isdigit():
        yield "number"


def _of_a_move(args: Mapping[str, Any]) -> Iterator[str]:
    player, origin, destination = args.get("player"), args["origin"], args["destination"]
    giver, taker = args.get("origin_owner"), args.get("destination_owner")
    how = args.get("how")
    if how is None and destination == "table":
        yield "onto_table"
    if args.get("face_down") and (origin != "table" or giver == taker):
        yield "turned_down" if origin == "table" else "laid_down" if taker == player else "planted"
    if how in (None, "play", "deal") or (how == "limit" and giver):
        return
    if destination == "discards":
        if origin == "hand" and giver != player:
            yield "forced"
        is_plain = origin in ("hand", "aside", "rules", "goals", "running")
        yield "discard" if is_plain else "discard_from"
    elif destination == "hand" and taker == player:
        yield {"aside": "keep", "hand": "take"}.get(origin, "pick_up")
    elif destination == origin == "table" and taker == player:
        yield "take"
    elif (origin, destination) == ("table", "hand") and giver == taker:
        yield "give_back"
    elif destination == "hand" and giver == player:
        yield "give"
    elif destination == origin == "table" and giver == player:
        yield "pass_on"
