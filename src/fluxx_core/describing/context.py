"""What the read-back knows of the deck, and of the script that it is in."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from fluxx_core.describing.phrases import YOU, Mentions, Phrase, plain
from fluxx_core.describing.vocabulary import TYPE_NOUNS
from fluxx_core.language import facts, tree
from fluxx_core.language.definition import CardDefinition
from fluxx_core.language.tree import Expr


class DeckWords:
    """The printed names of a deck's cards, and the labels of its own words."""

    def __init__(self, cards: Iterable[CardDefinition], labels: Mapping[str, str]) -> None:
        self.cards = {card["id"]: card for card in cards}
        self._labels = labels
        self.has_creepers = any(card["type"] == "creeper" for card in self.cards.values())
        self._has_ungoals = any(card["type"] == "ungoal" for card in self.cards.values())

    def word(self, word: str) -> str:
        return plain(self._labels.get(word) or word.replace("_", " "))

    def name(self, id: str) -> str:
        return plain(self.cards[id]["name"]) if id in self.cards else self.word(id).title()

    def type_noun(self, type: str, is_printed: bool = False) -> str:
        """Such as "Keeper". Unless the printed type is meant, an Ungoal is a Goal too."""
        if type == "goal" and self._has_ungoals and not is_printed:
            return "Goal or Ungoal"
        return TYPE_NOUNS.get(type) or self.word(type).title()


@dataclass(slots=True)
class Context:
    """What the names of one ability stand for, in words."""

    deck: DeckWords
    # Tests, values and lists lie inside one another, so the lower modules call the higher by these.
    clause_of: Callable[["Context", Expr, bool], str]
    phrase_of: Callable[["Context", Expr], Phrase]
    mentions: Mentions = field(default_factory=Mentions)
    is_unowned: bool = False  # on this card `you` is whoever is being judged
    is_on_a_table: bool = False  # this card is, whenever the ability runs
    you: Phrase = YOU
    actor: Phrase = YOU  # who acts in a line that names nobody
    it: Phrase = Phrase("it")  # noqa: RUF009
    named: tuple[Phrase, ...] = ()
    event: Mapping[str, Phrase] = field(default_factory=dict)  # its player and its card
    locals: dict[str, Phrase] = field(default_factory=dict)  # by key; "target" too
    aliases: dict[str, Expr] = field(default_factory=dict)  # the locals that only repeat a value
    sources: dict[str, Expr] = field(default_factory=dict)  # what each pick was made from

    def clause(self, test: Expr, is_negated: bool = False) -> str:
        return self.clause_of(self, test, is_negated)

    def phrase(self, value: Expr) -> Phrase:
        return self.phrase_of(self, value)

    def resolved(self, value: Expr) -> Expr:
        """The value without coercions, and in place of a local that only repeats it."""
        value = tree.written(value)
        while isinstance(value, tree.LocalRef) and value.local.key in self.aliases:
            value = tree.written(self.aliases[value.local.key])
        return value

    @contextmanager
    def with_item(self, item: Phrase, name: str | None = None) -> Iterator[None]:
        """While it lasts, the item is `it`, or else has the name that `as` gives."""
        outer = self.it, self.named
        self.it, self.named = (self.it, (*self.named, item)) if name else (item, self.named)
        yield
        self.it, self.named = outer


def key_of(node: tree.Node) -> str:
    """The key of the local that the node reads, if it does. A power's target counts as one."""
    if isinstance(node, tree.LocalRef):
        return (
            "target"
            if node.local.declared_by == "block" and node.local.name == "target"
            else node.local.key
        )
    return "target" if facts.is_pronoun(node, "target") else ""
