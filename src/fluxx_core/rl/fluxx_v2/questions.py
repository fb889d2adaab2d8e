"""The part of an observation that says what is being asked. A turn's options say it all."""

from collections.abc import Iterable, Mapping
from typing import Any

from fluxx_core.rl.fluxx_v2.layout import LARGEST, Buffer, Layout, Row
from fluxx_core.rl.fluxx_v2.vocabulary import is_a_number


def add_decision(out: Buffer, layout: Layout, seat: int, kind: str, card: str | None) -> None:
    """Adds what everyone knows of the decision: who is asked, its kind and its card."""
    out[layout.asked[seat]] = 1
    if kind in layout.decision:
        out[layout.decision[kind]] = 1
    if card:
        out[layout.asking_card[card]] = 1


def add_question(
    out: Buffer,
    layout: Layout,
    seats: dict[str, int],
    prompt: tuple[str, dict[str, Any]],
    picks: tuple[int, int],
    picked: tuple[str | None, ...],
) -> None:
    """Adds what only the asked player knows: the prompt, and their pick so far.

    `prompt` is a message's key and arguments, and `picks` the fewest and the most to pick.
    """
    for number, count in enumerate([picks[0], picks[1], len(picked)]):
        out[layout.picks[number]] = min(count, LARGEST)
    for option in picked:
        if option and option.startswith("player:"):
            out[layout.picked_seats[seats[option.removeprefix("player:")]]] += 1
        elif option:
            out[layout.picked[option]] += 1
    key, args = prompt
    _mark(out, layout.prompt, key.removeprefix("prompt."))
    _mark(out, layout.purpose, args.get("purpose"))
    _mark(out, layout.question, args.get("question"))
    _mark(out, layout.destination, args.get("destination"))
    if receiver := args.get("receiver") or args.get("destination_owner"):
        out[layout.receiver[seats[receiver]]] = 1
    if "values" in args:
        _add_subjects(out, layout, seats, args["values"].values())
    elif "player" in args:  # only a reaction's prompt names one
        event = {
            "count": args.get("count", 0),
            "cards": args.get("cards") or [args.get("card")],
            "players": args.get("players") or [args["player"]],
            "words": [str(args.get("number") or 0)],
        }
        _add_subjects(out, layout, seats, [event])


def _add_subjects(
    out: Buffer, layout: Layout, seats: dict[str, int], subjects: Iterable[Mapping[str, Any]]
) -> None:
    """Adds what a reaction would answer, or what fills the blanks of a card's own question."""
    for subject, number in zip(subjects, layout.about_numbers, strict=False):
        _add(out, layout.about_count, subject["count"])
        for name in subject["players"]:
            _add(out, layout.about_seats[seats[name]], 1)
        for word in filter(None, (*subject["cards"], *subject["words"])):
            if is_a_number(word):
                _add(out, number, int(word))
            else:
                _add(out, layout.about[word], 1)


def _mark(out: Buffer, row: Row, name: str | None) -> None:
    if name is not None and name in row:
        out[row[name]] = 1


def _add(out: Buffer, place: int, amount: int) -> None:
    out[place] = max(-LARGEST, min(LARGEST, out[place] + amount))
