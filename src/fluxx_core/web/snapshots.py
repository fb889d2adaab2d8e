"""One viewer's game as the JSON that the page draws, made only from their view.

pages/types.d.ts describes its fields.
"""

from typing import Any

from fluxx_core import Language, View
from fluxx_core.types import CardView, PlayerView, ProgressView, ValueView
from fluxx_core.web.catalogue import CardFaces

Json = dict[str, Any]


def snapshot_of(view: View, faces: CardFaces) -> Json:
    """Returns all that the page draws of a view."""
    cards, word = _CardSerializer(view, faces), faces.language.word
    decision, outcome = view.decision, view.outcome
    is_a_reaction = decision is not None and decision.kind == "react"
    return {
        "viewer": view.viewer,
        "turn": view.turn.number,
        "active": view.turn.player,
        "drawn": view.turn.drawn,
        "playsLeft": view.turn.plays_left,
        "reversed": view.reversed,
        "players": [_player(each, cards, faces.language) for each in view.players],
        "rules": cards.all(view.basics + view.rules),
        "goals": cards.all(view.goals),
        "drawPile": {"size": view.draw_pile_size, "cards": cards.all(view.draw_pile)},
        "discards": [card.id for card in view.discards],
        "outOfGame": [card.id for card in view.out_of_game],
        "running": cards.all(view.running),
        "piles": [
            {
                "zone": it.name,
                "name": word(it.name),
                "owner": it.owner,
                "on": it.card,
                "size": it.size,
                "cards": cards.all(it.cards),
            }
            for it in view.piles
        ],
        "aside": [
            {"owner": it.owner, "size": it.size, "cards": cards.all(it.cards)} for it in view.aside
        ],
        "lasting": [{"card": it.card, "player": it.player} for it in view.lasting],
        "values": _labels(view.values, faces.language),
        "progress": [_progress(it, view.viewer) for it in view.progress if _is_worth_showing(it)],
        "changedFaces": {it.card: faces.face(it.card, it.name, it.text) for it in view.texts},
        "question": _question(view, faces),
        # Listing who has yet to react would show who holds a Surprise.
        "waitingFor": [] if is_a_reaction else view.waiting_for,
        "isReacting": is_a_reaction,
        "joining": view.joining,
        "leaving": view.leaving,
        "canUndo": view.can_undo,
        "outcome": outcome and {"kind": outcome.kind, "winners": outcome.winners},
        "decidedBy": outcome.cards if outcome else (),
    }


def ending_of(kind: str) -> Json:
    """Returns what changes in a snapshot when the server has stopped its game."""
    nothing_open: Json = {"question": None, "waitingFor": [], "isReacting": False, "canUndo": False}
    return nothing_open | {"outcome": {"kind": kind, "winners": []}}


def hand_in(view: View) -> list[Json]:
    """Returns the viewer's hand, for a designer who sees all hands."""
    return [{"id": card.id} for card in view.player().hand]


class _CardSerializer:
    """Turns the cards of one view into JSON."""

    def __init__(self, view: View, faces: CardFaces) -> None:
        self._faces, self._texts = faces, {each.card: each for each in view.texts}
        self._why_not: dict[str | None, list[str]] = {}
        for each in view.why_not:
            self._why_not.setdefault(each.handle, []).append(each.label.text)

    def all(self, cards: tuple[CardView, ...]) -> list[Json]:
        return [self._one(card) for card in cards]

    def _one(self, card: CardView) -> Json:
        data: Json = {"id": card.id, "handle": card.handle}
        if card.handle in self._why_not:
            data["whyNot"] = " ".join(dict.fromkeys(self._why_not[card.handle]))
        if not card.face_up:
            data["isDown"] = True
        elif not card.works:
            data["isOff"] = True
        if card.host is not None:
            data["host"] = card.host
        if card.id and card.numbers:
            changed = self._texts.get(card.id)
            words = (changed.name, changed.text) if changed else (None, None)
            data["face"] = self._faces.face(card.id, *words, card.numbers)
        if card.values or card.kinds:
            data["notes"] = _labels(card.values, self._faces.language)
        if card.kinds:
            data["notes"].append(" · ".join(map(self._faces.language.word, card.kinds)))
        if card.counts_for is not None:
            data["countsFor"] = card.counts_for
        return data


def _player(player: PlayerView, cards: _CardSerializer, language: Language) -> Json:
    return {
        "name": player.name,
        "hand": cards.all(player.hand),
        "handSize": player.hand_size,
        "table": cards.all(player.table),
        "draws": player.draw_count,
        "plays": player.play_count,
        "handLimit": player.hand_limit,
        "keeperLimit": player.keeper_limit,
        "values": _labels(player.values, language),
        "isEliminated": player.eliminated,
        "partners": player.partners,
    }


def _is_worth_showing(progress: ProgressView) -> bool:
    """Returns whether it says more than that a player has none of a goal's cards."""
    return bool(progress.nearness or progress.clauses or progress.bars)


def _progress(progress: ProgressView, viewer: str | None) -> Json:
    """Returns progress towards a goal. For a goal in the hand, others get only a nearness."""
    data: Json = {"goal": progress.handle, "player": progress.player, "nearness": progress.nearness}
    if progress.in_play or progress.player == viewer:
        parts: list[tuple[bool | None, str]] = []
        parts += [(each.card is not None, each.label.text) for each in progress.needs]
        parts += [(each.met, each.label.text) for each in progress.clauses]
        data["parts"] = parts + [(False, each.label.text) for each in progress.bars]
    return data


def _question(view: View, faces: CardFaces) -> Json | None:
    decision = view.decision
    if decision is None or not decision.options:
        return None
    prompt = decision.prompt.text
    for today in view.texts:
        if today.card == decision.card:
            prompt = prompt.replace(faces.language.name(today.card), today.name)
    return {
        "number": decision.number,
        "kind": decision.kind,
        "isFormality": decision.is_formality,
        "isBeforeTheDraw": decision.kind == "turn" and view.turn.phase == "start",
        "isALimit": decision.prompt.key.endswith("_limit"),
        "card": decision.card,
        "prompt": prompt,
        "picks": decision.picks,
        "picked": decision.picked,
        "options": [
            {
                "option": it.option,
                "label": it.label.text,
                "card": it.card,
                "handle": it.handle,
                "zone": it.zone,
                "owner": it.owner,
            }
            for it in decision.details
        ],
    }


def _labels(values: tuple[ValueView, ...], language: Language) -> list[str]:
    """Returns the labels of values. A truth shows as its name alone, and only while it holds."""
    return [
        language.word(each.name) if each.value is True else each.label.text
        for each in values
        if each.value is not False
    ]
