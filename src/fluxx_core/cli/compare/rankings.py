"""What to say about a deck without each of its cards."""

from statistics import median_high
from typing import NamedTuple

from fluxx_core.cli.arguments import counted
from fluxx_core.cli.compare.findings import Advice, Findings, failures_of, in_a_row
from fluxx_core.cli.compare.measures import Measure, about_skill, measures_of, players_of
from fluxx_core.cli.reports.failures import Failure
from fluxx_core.packs import Card, Deck
from fluxx_core.sim import Comparison

_SHORT_LIST = 5


class Ranking(NamedTuple):
    cards: dict[str, Comparison]  # the largest change first
    deck: Deck

    @property
    def title(self) -> str:
        return f"{self.deck.name}: what each card does"

    def setting(self) -> list[str]:
        it = next(iter(self.cards.values()))
        cards = "the card" if len(self.cards) == 1 else f"each of {len(self.cards)} cards"
        games = (
            f"{counted(it.b.games, 'game')} without {cards} and {it.a.games:,} of the whole deck"
        )
        whole = [
            f"{each.words.title.lower()} {each.figure(each.change.a)}"
            for each in measures_of(it).values()
            if each.change.a
        ]
        return [
            f"{games}, for {players_of(it)}, seed {it.seed}. {about_skill(it)}",
            *([f"With the whole deck: {'; '.join(whole)}."] if whole else []),
        ]

    def rows(self) -> list[tuple[Card, dict[str, Measure]]]:
        return [(self.deck.cards[id], measures_of(each)) for id, each in self.cards.items()]

    def findings(self) -> Findings:
        changed = [
            f"Without {card.name}{self._stranded_by(card)}, {it.finding()}"
            for card, measures in self.rows()
            for it in measures.values()
            if it.change.is_clear
        ]
        same = [
            card.name
            for card, measures in self.rows()
            if all(it.change.verdict == "same" for it in measures.values())
        ]
        sentences = [f"The game hardly changes without {in_a_row(same)}."] if same else []
        return Findings(changed, self._doubts(), sentences)

    def advice(self) -> Advice:
        every = [(card.id, strongest(measures).change) for card, measures in self.rows()]
        ids = [id for id, change in every if change.verdict == "unclear"]
        if not ids:
            return "", ""
        order = "Where it cannot tell, the order is mostly chance."
        if len(self.cards) <= _SHORT_LIST:
            return order, ""
        # Another seed, since the games that put them at the top are partial to them.
        seed = self.cards[ids[0]].seed + 1
        flags = f"--leave-out {','.join(ids[:_SHORT_LIST])} --seed {seed}"
        return f"{order} A short list of cards gets more games for each, so look closer with", flags

    def failures(self) -> list[tuple[str, Failure]]:
        whole = {"of the whole deck": next(iter(self.cards.values())).a}
        return failures_of(whole | {f"without {id}": each.b for id, each in self.cards.items()})

    def _doubts(self) -> list[str]:
        """For each measure, the cards that leave it open, and the games for a middling one."""
        unclear: dict[str, list[tuple[Card, Measure]]] = {}
        for card, measures in self.rows():
            for key, it in measures.items():
                if it.change.verdict == "unclear":
                    unclear.setdefault(key, []).append((card, it))
        doubts = []
        for found in unclear.values():
            card, first = found[0]
            needed = [it.change.games_needed for _, it in found if it.change.games_needed]
            cards = card.name if len(found) == 1 else f"{len(found)} cards"
            words = first.words._replace(topic=f"{first.words.topic}, for {cards}")
            doubts.append(words.doubt(median_high(needed) if needed else None))
        return doubts

    def _stranded_by(self, card: Card) -> str:
        goals = sum(card.id in other.needs for other in self.deck.cards.values())
        return f" (needed by {counted(goals, 'goal')})" if goals else ""


def strongest(measures: dict[str, Measure]) -> Measure:
    return max(measures.values(), key=lambda it: it.change.strength)
