"""Where each feature stands in an observation. docs/learning.md says what they mean."""

from collections.abc import Iterable
from typing import Any, Final, TypeAlias

from fluxx_core.engine.model.deck import Memory
from fluxx_core.errors import FluxxError
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.rl.fluxx_v2 import vocabulary
from fluxx_core.rl.fluxx_v2.actions import seat_names

LARGEST: Final = 1_000  # all figures are clipped to it
TURN_SCALE: Final = 100  # divides a turn's number, as a network learns badly from large inputs
MOST_FEATURES = 1_000_000
GAME_FIGURES = (
    *("turn_number", "drawn", "played", "plays_left", "draw_pile_size"),
    *("goal_limit", "numeral_bonus", "reversed"),
)
SEAT_FIGURES = (
    *("hand_size", "draw_count", "play_count", "hand_limit", "keeper_limit"),
    *("can_win", "eliminated"),
)
_UNLIMITED = ("drawn", "played", "goal_limit", *SEAT_FIGURES[1:5])  # each has a flag for no limit

Buffer: TypeAlias = Any  # an observation while it is written: an `array` or a `memoryview`
Row = dict[str, int]  # the feature that counts each card, word or the like
Seats = list[int]  # the feature for each seat


class Layout:
    """The index of each of a deck's features. There are none for what its cards cannot do.

    The attributes hold indexes. A list by seat starts with the viewer's, and goes to the left.
    """

    def __init__(self, deck: Deck, players: int) -> None:
        self.names: list[str] = []
        self._deck, self._seats = deck, seat_names(players)
        self.deck_size = max(1, len(contents_of(deck).compiled.loose))  # divides the draw pile's
        self.vocabulary = words = vocabulary.Vocabulary(deck)
        self._lay_figures()
        self._lay_zones(words)
        self._lay_cards_in_play(words)
        self._lay_decision(words)
        self.values = {each.name: self._value_rows(each, words) for each in words.memories}
        self._lay_piles(words)
        self.lasting = self._for_each_seat("lasting", words.lasting_cards)
        # The events that end lasting effects.
        self.awaited = self._row("lasting_until", words.awaited)

    def _lay_figures(self) -> None:
        """Adds the plain numbers, which come first and are written in this order."""
        figures = [*GAME_FIGURES]
        figures += [f"{figure}:{seat}" for seat in self._seats for figure in SEAT_FIGURES]
        self._add(figures)
        self.seat_figures = [figures.index(f"{SEAT_FIGURES[0]}:{seat}") for seat in self._seats]
        self.unlimited = {
            place: self._scalar(f"unlimited:{name}")
            for place, name in enumerate(figures)
            if name.partition(":")[0] in _UNLIMITED
        }
        self.phase = self._row("phase", vocabulary.PHASES)
        self.active, self.asked = self._seat_row("active"), self._seat_row("asked")
        self.extra_turns, self.skips = self._seat_row("extra_turns"), self._seat_row("skips")
        self.aside_size = self._seat_row("aside_size")
        team_seats = self._seats if "partners" in self.vocabulary.settings else []
        self.partners = [self._seat_row(f"partners:{seat}") for seat in team_seats]

    def _lay_zones(self, words: vocabulary.Vocabulary) -> None:
        self.hands = self._for_each_seat("hand", words.cards)
        unknown = ["?keeper", "?creeper"]
        self.tables = self._for_each_seat("table", words.table_cards + unknown)
        self.in_play = self._row("in_play", words.shared_cards)
        self.discards = self._row("discards", words.cards)
        self.top_discard = self._row("top_discard", words.cards)
        self.draw_pile = self._row("draw_pile", words.cards)
        self.out_of_game = self._row("out_of_game", words.cards)
        self.running = self._row("running", words.cards)
        self.aside = self._row("aside", words.cards)

    def _lay_cards_in_play(self, words: vocabulary.Vocabulary) -> None:
        def if_set(setting: str, keys: list[str]) -> list[str]:
            return keys if setting in words.settings else []

        self.face_down = self._row("face_down", words.table_cards)
        self.attached = self._row("attached", words.creepers)
        self.hosts = self._row("host", words.keepers if words.creepers else [])
        self.turned_off = self._row("turned_off", if_set("works", words.cards))
        self.unplayable = self._row("unplayable", if_set("playable", words.cards))
        self.kinds_changed = self._row("kinds_changed", if_set("kinds", words.cards))
        self.kinds_now = self._row("kinds_now", if_set("kinds", words.kinds))
        # Cards that count for other players than usual; `counts_for` says for whom.
        self.lent = self._row("counts_for_changed", if_set("counts_for", words.table_cards))
        self.counts_for = self._for_each_seat("counts_for", if_set("counts_for", words.table_cards))

    def _lay_decision(self, words: vocabulary.Vocabulary) -> None:
        self.decision = self._row("decision", vocabulary.DECISIONS)
        self.asking_card = self._row("asking_card", words.cards)
        self.picks = list(self._row("picks", ["fewest", "most", "made"]).values())
        self.picked = self._row("picked", words.cards + words.words)
        self.picked_seats = self._seat_row("picked")
        self.prompt = self._row("prompt", vocabulary.PROMPTS)
        self.purpose = self._row("purpose", vocabulary.PURPOSES)
        questions = self._row("question", words.questions.values())
        self.question = {text: questions[name] for text, name in words.questions.items()}
        # What a reaction would answer, or what fills the blanks of a card's own question.
        self.about = self._row("about", words.kinds)
        self.about_seats = self._seat_row("about")
        self.about_count = self._scalar("about_count")
        self.about_numbers = [
            self._scalar(f"about_number:{n + 1}") for n in range(max(1, words.most_blanks))
        ]
        piles = [kind.name for kind in words.piles]
        self.destination = self._row("destination", dict.fromkeys(vocabulary.ZONES + piles))
        self.receiver = self._seat_row("receiver")

    def _value_rows(self, memory: Memory, words: vocabulary.Vocabulary) -> "ValueRows":
        name, base = f"value:{memory.name}", memory.type.base
        is_a_figure = base in ("number", "truth") and not memory.type.many
        holders = {"game": [""], "player": self._seats, "card": words.cards}[memory.of]
        if is_a_figure:
            return ValueRows(memory, self._row(name, holders), [])
        keys = {"player": self._seats, "card": words.cards, "number": ["sum"]}.get(
            base, words.kinds
        )
        sizes = self._row(f"value_size:{memory.name}", holders)
        if memory.of == "player":
            return ValueRows(memory, sizes, self._for_each_seat(name, keys))
        return ValueRows(memory, sizes, [self._row(name, keys)])

    def _lay_piles(self, words: vocabulary.Vocabulary) -> None:
        self.pile_sizes: dict[str, Row] = {}
        self.piles: dict[str, list[Row]] = {}
        for kind in words.piles:
            name = kind.name
            holders = {"game": [""], "player": self._seats, "card": words.cards}[kind.of]
            self.pile_sizes[name] = self._row(f"pile_size:{name}", holders)
            keys = words.cards + [f"?{type}" for type in words.types if kind.is_in_play]
            is_personal = kind.of == "player"
            self.piles[name] = (
                self._for_each_seat(f"pile:{name}", keys)
                if is_personal
                else [self._row(f"pile:{name}", keys)]
            )

    def _for_each_seat(self, name: str, keys: list[str]) -> list[Row]:
        return [self._row(f"{name}:{seat}", keys) for seat in self._seats]

    def _seat_row(self, name: str) -> Seats:
        return list(self._row(name, self._seats).values())

    def _row(self, name: str, keys: Iterable[str]) -> Row:
        """Adds a feature for each key, and returns their indexes by key."""
        row = {key: place for place, key in enumerate(keys, len(self.names))}
        self._add([f"{name}:{key}" if key else name for key in row])
        return row

    def _scalar(self, name: str) -> int:
        return self._row(name, [""])[""]

    def _add(self, names: list[str]) -> None:
        self.names += names
        if len(self.names) > MOST_FEATURES:
            raise FluxxError(
                f"the deck `{self._deck.id}` is too large to learn with {len(self._seats)} players:"
                f" an observation holds at most {MOST_FEATURES:,} numbers"
            )


class ValueRows:
    """The places of one remembered value: a number or a truth, or else a size and items."""

    def __init__(self, memory: Memory, holders: Row, items: list[Row]) -> None:
        self.holders = holders  # by seat, by card, or "" for the game: the value, or else its size
        self.items = items  # for each seat, or else one for all holders
        self.base = memory.type.base  # the type of the value, or of its items
        # A view leaves out a card's values that are as they started, so those count from there.
        self.zero = memory.first if memory.of == "card" and not memory.is_printed else 0
