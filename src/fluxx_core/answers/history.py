"""The inputs of a game's `history`: strings outside the library, and records inside it."""

from typing import Literal, NamedTuple

Verb = Literal["answer", "join", "leave", "undo", "event", "give", "together"]
_LONGEST_NUMBER = 18  # digits


class Input(NamedTuple):
    """One entry of a history."""

    verb: Verb
    text: str = ""  # the option, the event's name, or the id of the card that is given
    player: str = ""  # who joins, leaves, takes an answer back or gets a card; an event's subject
    number: int | None = None  # the decision's, unless it is the first; or how many go together

    def __str__(self) -> str:
        match self.verb:
            case "answer":
                return self.text if self.number is None else f"to:{self.number}:{self.text}"
            case "together":
                return f"together:{self.number}"
            case "event" | "give":
                return ":".join([self.verb, self.text, self.player])
            case _:
                return ":".join([self.verb, self.player])  # a format would show an enum's own name


def parse_input(text: str) -> Input:
    """Returns the record of an entry. Whatever has no other form is an option."""
    if not isinstance(text, str):
        return Input("answer", text)  # which `choose` takes or refuses
    verb, _, rest = text.partition(":")
    first, colon, second = rest.partition(":")
    is_a_number = first.isascii() and first.isdigit() and len(first) <= _LONGEST_NUMBER
    match verb:
        case "join" | "leave" | "undo" if rest:
            return Input(verb, player=rest)
        case "event" | "give" if colon:
            return Input(verb, first, second)
        case "to" if is_a_number:
            return Input("answer", second, number=int(first))
        case "together" if is_a_number and not colon:
            return Input("together", number=int(first))
    return Input("answer", text)
