"""The cards to be printed, in one language and in the order of printing."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from fluxx_core.engine.model.cards import CARD_TYPES, FIXED_TYPES
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.packs.model import Picture
from fluxx_core.printing.faces import CardFace, face_of
from fluxx_core.printing.layout import DrawnCard, draw_back, draw_face
from fluxx_core.text import Language

_POINTS_PER_MILLIMETRE = 72 / 25.4
_READABLE_POINTS = 6


@dataclass(frozen=True, eq=False)
class PrintCard:
    """A card with all that is needed to print it."""

    id: str
    face: CardFace
    art: Picture | None
    back: Picture | None  # None for the library's own
    copies: int

    def drawn(self, url: Callable[[Picture], str]) -> DrawnCard:
        """Returns its face as HTML. `url` gives each picture's address."""
        return draw_face(self.face, url(self.art) if self.art else "", lambda _, art: url(art))

    def pictures(self) -> list[Picture]:
        """Returns the pictures on its face."""
        return [each for each in (self.art, *(it.art for it in self.face.symbols)) if each]


class PrintDeck:
    """The chosen cards of a deck, sorted by type, and any blanks after them."""

    def __init__(self, deck: Deck, ids: Iterable[str], language: Language, blanks: int) -> None:
        cards = [deck.cards[id] for id in ids]
        self.name, self.lang = language.deck_name, language.code
        pictures, types = contents_of(deck).files.pictures, list(CARD_TYPES)
        self.usual_back = pictures.back
        self.cards = [
            PrintCard(
                card.id,
                face_of(deck, card.id, language),
                pictures.art.get(card.id),
                pictures.backs.get(card.id, pictures.back),
                card.copies,
            )
            for card in sorted(cards, key=lambda card: types.index(card.type))
        ]
        if blanks:
            face = CardFace("blank", self.lang, self.name)
            self.cards.append(PrintCard("blank", face, None, pictures.back, blanks))

    def with_copies(self) -> list[PrintCard]:
        """Returns each card as often as it is to be printed."""
        return [card for card in self.cards for _ in range(card.copies)]

    def backs(self) -> list[Picture | None]:
        """Returns the different backs that its cards have."""
        return list(dict.fromkeys(card.back for card in self.cards))

    def back(self, picture: Picture | None, url: Callable[[Picture], str], bleed: float = 0) -> str:
        """Returns the HTML of a back."""
        return draw_back(self.name, self.lang, url(picture) if picture else "", bleed)


def notes_on(print_deck: PrintDeck) -> Iterator[str]:
    """Yields what the user should know before printing, such as type that is too small."""
    for card in print_deck.cards:
        points = card.drawn(lambda picture: picture.path.name).text_size * _POINTS_PER_MILLIMETRE
        if points < _READABLE_POINTS:
            yield f"`{card.id}` fits only in {points:.1f}-point type; fewer words would read better"
    shuffled = [card for card in print_deck.cards if card.face.type not in FIXED_TYPES]
    by_back = {card.back and card.back.data: card.id for card in reversed(shuffled)}
    if len(by_back) > 1:
        one, other, *_ = by_back.values()
        yield f"`{one}` and `{other}` have different backs, so players can tell them apart"
