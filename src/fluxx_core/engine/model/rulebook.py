"""A whole deck, ready to play."""

from typing import Final

from fluxx_core.engine.model.cards import FIXED_TYPES, Design, Piece
from fluxx_core.engine.model.memory import Memory
from fluxx_core.engine.model.zones import ZoneKind, ZoneTable


class Rulebook:
    def __init__(
        self,
        designs: list[Design],
        zones: list[ZoneKind],
        memories: list[Memory],
        unused: frozenset[str],  # of those zones and memories, the names that no script mentions
        events: list[str],  # the pack's own
        words: frozenset[str],
        deepest_call: int,
        takes_shortcuts: bool,
    ) -> None:
        pieces: list[Piece] = []
        copies: dict[str, list[Piece]] = {}
        for design in designs:
            if design.type != "blank":
                made = [Piece(design, len(pieces) + n, n + 1) for n in range(design.copies)]
                copies[design.id] = made
                pieces += made
        loose = [card for card in pieces if card.type not in FIXED_TYPES]
        _find_needed_cards(designs, pieces)

        self.pieces: Final = pieces
        self.copies: Final = copies
        self.fixed: Final = [card for type in FIXED_TYPES for card in pieces if card.type == type]
        self.loose: Final = loose
        self.goals: Final = [card for card in loose if card.type == "goal"]
        single = [card for card in pieces if "power" in card.abilities and not card.has_copies]
        self.powers: Final = {card.design.power_option: card for card in single}
        self.has_creepers: Final = any(card.is_creeper for card in pieces)
        self.has_surprises: Final = any(card.is_surprise for card in pieces)
        self.has_copies: Final = len(copies) < len(pieces)
        self.card_names: Final = [f"id:{card.id}" for card in loose if card.copy == 1]
        self.zones: Final = ZoneTable(zones, pieces)
        self.memories: Final = {memory.name: memory for memory in memories}
        self.unused: Final = unused
        self.events: Final = events
        self.has_blocks: Final = any(design.blocks for design in designs)
        # Whether a zone alone says who may look at its face-up cards.
        self.has_plain_sight: Final = not any(card.is_shown_in_hand for card in pieces) and not any(
            kind.of == "card" and kind.is_private for kind in zones
        )
        self.words: Final = words  # all that scripts can offer but cards and players
        self.deepest_call: Final = deepest_call  # how far the interpreter's own calls can nest
        self.takes_shortcuts: Final = takes_shortcuts  # tests turn them off, and the cache too
        self.takes_quick_paths: Final = takes_shortcuts and all(
            design.works_in == ["play"] for design in designs
        )


def _find_needed_cards(designs: list[Design], pieces: list[Piece]) -> None:
    of_kind: dict[str, list[Piece]] = {need: [] for design in designs for need in design.needs}
    for card in pieces:
        for kind in card.kinds:
            if kind in of_kind:
                of_kind[kind].append(card)
    for design in designs:
        design.fitting[:] = [of_kind[need] for need in design.needs]
        design.needed_cards[:] = [of_kind[n][0] for n in design.needs if len(of_kind[n]) == 1]
