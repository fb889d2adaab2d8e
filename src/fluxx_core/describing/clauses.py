"""What a statement does, as a clause, and clauses that follow each other."""

from typing import NamedTuple

from fluxx_core.describing.phrases import YOU, Phrase


class Clause(NamedTuple):
    """What one statement does."""

    text: str
    subject: Phrase | None = None  # if `text` is a predicate: whose
    is_open: bool = False  # it ends in a block, so what follows would seem to belong to that

    def __str__(self) -> str:
        """With `you` for its subject, it is an order."""
        return self.text if self.subject in (None, YOU) else self.subject.does(self.text)


def in_sequence(clauses: list[Clause], is_passive: bool = False, is_closed: bool = False) -> str:
    """The clauses as one. If `is_closed`, not even the last one may be left open."""
    texts, other_acted = [], False
    for number, each in enumerate(clauses, 1):
        # After another player's clause, a bare order would seem to be theirs.
        text = YOU.does(each.text) if other_acted and each.subject == YOU else str(each)
        texts.append(f"({text})" if each.is_open and (is_closed or number < len(clauses)) else text)
        other_acted = each.subject not in (None, YOU)
    return (", and " if is_passive else ", then ").join(texts) or "nothing happens"


def optional(subject: Phrase, clauses: list[Clause], is_closed: bool = False) -> Clause:
    """Such as "you may draw two cards"."""
    if clauses and clauses[0].subject == subject:
        first = clauses[0]._replace(subject=None)
        return Clause(
            subject.does(f"may {in_sequence([first, *clauses[1:]], False, is_closed)}"),
            None,
            len(clauses) > 1 or first.is_open,
        )
    return Clause(
        subject.does(f"may have this happen: {in_sequence(clauses, False, is_closed)}"), None, True
    )
