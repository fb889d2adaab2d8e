"""A view as a table of a few rows: as text for `print`, and as HTML for a notebook."""

from collections.abc import Iterable, Iterator
from html import escape

from fluxx_core.errors import printable
from fluxx_core.views.records import CardView, PlayerView, ValueView, View


def as_text(view: View) -> str:
    rows = [(printable(label), printable(", ".join(items))) for label, items in _rows(view)]
    width = max(len(label) for label, _ in rows)
    lines = [f"  {label:<{width}}  {items}" for label, items in rows]
    return "\n".join([printable(_title(view)), *lines])


def as_html(view: View) -> str:
    def text(plain: str) -> str:
        return escape(printable(plain))

    chip = "display:inline-block;margin:1px;padding:0 .4em;border:1px solid #8888;border-radius:4px"
    rows = [
        f'<tr><th style="text-align:left">{text(label)}</th><td style="text-align:left">'
        + " ".join(f'<span style="{chip}">{text(item)}</span>' for item in items)
        + "</td></tr>"
        for label, items in _rows(view)
    ]
    return f"<table><caption>{text(_title(view))}</caption>{''.join(rows)}</table>"


def _title(view: View) -> str:
    turn = view.turn
    return f"Turn {turn.number} ({turn.player}), as {view.viewer or 'a spectator'} sees it"


def _rows(view: View) -> Iterator[tuple[str, list[str]]]:
    """Yields a label and its items for each part of the view that is not empty."""
    rows = [
        ("rules", _cards((*view.basics, *view.rules))),
        ("goals", _cards(view.goals)),
        *(row for player in view.players for row in _player_rows(player)),
        ("values", _values(view.values)),
        *(
            (
                f"{pile.card or pile.owner or 'the game'}'s {pile.name}",
                _cards(pile.cards, pile.size),
            )
            for pile in view.piles
        ),
        ("running", _cards(view.running)),
        *((f"{each.owner}'s aside", _cards(each.cards, each.size)) for each in view.aside),
        ("lasting", [f"{each.card} ({each.player})" for each in view.lasting]),
        ("draw pile", _cards(view.draw_pile, view.draw_pile_size)),
        ("discards", _cards(view.discards)),
    ]
    if decision := view.decision:
        rows += [("now", [decision.prompt.text]), ("options", list(decision.options))]
    if outcome := view.outcome:
        winners = f" by {' and '.join(outcome.winners)}" if outcome.winners else ""
        rows.append(("outcome", [outcome.kind + winners]))
    return (row for row in rows if row[1])


def _player_rows(player: PlayerView) -> Iterator[tuple[str, list[str]]]:
    hand = ["eliminated"] if player.eliminated else _cards(player.hand, player.hand_size)
    yield f"{player.name}'s hand", hand or ["empty"]
    yield f"{player.name}'s table", _cards(player.table)
    yield f"{player.name}'s values", _values(player.values)


def _cards(cards: tuple[CardView, ...], size: int = 0) -> list[str]:
    """Returns a word for each card, and one for the unknown rest of a zone of that size."""
    words = []
    for card in cards:
        notes = [f"{name} {number}" for name, number in card.numbers] + _values(card.values)
        if not card.face_up:
            notes.append("face down")
        elif not card.works:
            notes.append("turned off")
        if card.host is not None:
            notes.append(f"on {cards[card.host].id or cards[card.host].type}")
        name = card.id or f"unknown {card.type}"
        words.append(f"{name} ({'; '.join(notes)})" if notes else name)
    return [*words, f"{size - len(cards)} unknown"] if size > len(cards) else words


def _values(values: Iterable[ValueView]) -> list[str]:
    return [each.label.text for each in values]
