"""Checks a deck card by card, and each card key by key."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fluxx_core.engine.model.events import ANY_TIME, event_called
from fluxx_core.engine.model.values import CARD, PLAYER, TRUTH, Type
from fluxx_core.language import facts, passives, tree
from fluxx_core.language.card_names import is_name
from fluxx_core.language.check.actions import check_line, check_text, pickable
from fluxx_core.language.check.coercion import fit
from fluxx_core.language.check.events import check_event
from fluxx_core.language.check.named_tests import check_unused_tests
from fluxx_core.language.check.picks import all_of
from fluxx_core.language.check.scope import (
    PASSIVE,
    Capabilities,
    DeckScope,
    ProblemListener,
    Scope,
    TooManyErrors,
)
from fluxx_core.language.check.sentences import guards_of
from fluxx_core.language.check.statements import check_routine_alone, check_script
from fluxx_core.language.check.trying import with_tried_hints
from fluxx_core.language.check.values import check
from fluxx_core.language.definition import (
    MOST_NEEDS,
    SCRIPT_KEYS,
    CardDefinition,
    DeckDefinition,
    KeyPath,
    Problem,
    parse_need,
)
from fluxx_core.language.memory import Declarations
from fluxx_core.language.syntax import english
from fluxx_core.language.syntax.parser import LONGEST_SCRIPT
from fluxx_core.language.tree import ANY_EVENT, UNKNOWN, Expr, Span
from fluxx_core.language.words import DISCARD
from fluxx_core.wording import SPELT_NUMBERS, did_you_mean, quoted

ALL_SCRIPTS = 1_000_000  # the most characters that a deck's scripts may have together

_SCRIPT_KEYS = (*SCRIPT_KEYS, "tests", "for", "if", "target", "asking", "do")
_NEED_IN_WORDS = re.compile(
    rf"(?i)(?:any )?(?P<amount>a|an|any|no|not|without|{'|'.join(SPELT_NUMBERS)}) (?P<name>.+)"
)
# The reaction that every Surprise has: it can cancel another Surprise.
_COUNTER = {"event": "card_played", "if": "event.card is surprise", "do": "cancel"}


class CheckedDeck(NamedTuple):
    """The typed trees of a deck, and its problems."""

    problems: list[Problem]
    declarations: Declarations
    cards: tuple[tree.Card, ...] = ()  # in the order of the definition; none if it is cut short
    unused: tuple[tree.Node, ...] = ()  # the routines and tests that no card uses
    counter: tree.Trigger | None = None  # if it has Surprises: their way to cancel a Surprise
    is_sound: bool = False  # it has no error, so it can be lowered
    is_cut_short: bool = False  # at `MOST_ERRORS`


def check_deck(definition: DeckDefinition, listener: ProblemListener | None = None) -> CheckedDeck:
    """The typed trees of the deck's cards, and all its errors and warnings."""
    deck, namespaces = DeckScope(definition, check, listener), definition["namespaces"]
    if _characters(definition["cards"]) + _characters(namespaces) > ALL_SCRIPTS:
        message = f"a deck's scripts may have at most {ALL_SCRIPTS:,} characters in all"
        last: KeyPath = ("cards", len(definition["cards"]) - 1)
        last = last if definition["cards"] else ("namespaces", [*namespaces][-1])
        return CheckedDeck([Problem("E204", message, None, last, 0, 0)], deck.declarations)
    try:
        cards = tuple(
            _CardChecker(deck, card, ("cards", number)).card()
            for number, card in enumerate(definition["cards"])
        )
        deck.problems += passives.find_circles(cards)
        unused = _check_unused(deck)
        surprise = next((card for card in definition["cards"] if card["type"] == "surprise"), None)
        counter = _CardChecker(deck, surprise, ()).counter() if surprise else None
    except TooManyErrors:
        return CheckedDeck([*dict.fromkeys(deck.problems)], deck.declarations, is_cut_short=True)
    problems = [*dict.fromkeys(deck.problems)]
    if listener is None:  # or they are not shown
        problems = with_tried_hints(problems, definition, _problems_at)
    is_sound = not deck.has_errors(0) and not deck.has_empty_keys
    return CheckedDeck(problems, deck.declarations, cards, unused, counter, is_sound)


def _problems_at(definition: DeckDefinition, path: KeyPath) -> list[Problem]:
    """The problems of the card that the path leads into, or else of all routines and tests."""
    deck = DeckScope(definition, check, None)
    with suppress(TooManyErrors):
        if path[0] == "cards":
            _CardChecker(deck, definition["cards"][int(path[1])], path[:2]).card()
        else:
            _check_unused(deck)
    return deck.problems


def _check_unused(deck: DeckScope) -> tuple[tree.Node, ...]:
    return (*_check_unused_routines(deck), *check_unused_tests(deck))


def _characters(part: object, key: str = "") -> int:
    """The length of all scripts in a part of a definition."""
    if isinstance(part, dict):
        return sum(_characters(it, key if key == "tests" else name) for name, it in part.items())
    if isinstance(part, list):
        return sum(map(_characters, part))
    return min(len(part), LONGEST_SCRIPT) if key in _SCRIPT_KEYS and isinstance(part, str) else 0


def _check_unused_routines(deck: DeckScope) -> Iterator[tree.Statement]:
    used = set(deck.routines_run)
    for key, namespace in deck.definition["namespaces"].items():
        for name in namespace["routines"]:
            if (key, name) not in used and deck.routine_budget > 0:
                deck.stop_at_the_error_limit()
                yield from check_routine_alone(deck, (key, name))


@dataclass
class _CardChecker:
    """Checks one card, which is at `path` in the deck's definition."""

    deck: DeckScope
    definition: CardDefinition
    path: KeyPath
    words_seen: set[str] = field(default_factory=set)

    def card(self) -> tree.Card:
        needs = tuple(self._needs())
        return tree.Card(self._span(()), self.definition, needs, tuple(self._abilities()))

    def counter(self) -> tree.Trigger:
        return self._trigger(("reactions", 0), _COUNTER)

    def _needs(self) -> Iterator[tuple[str, ...]]:
        kinds, total = self.deck.visible(self.definition["namespace"]).kinds, 0
        for number, need in enumerate(self.definition.get("needs", ())):
            count, names = parse_need(need)
            total += count
            if total > MOST_NEEDS:
                message = f"a goal may need at most {MOST_NEEDS} cards"
                self._report("E204", ("needs", number), need, message, "count in a `condition`")
                return
            if unknown := [name for name in names if name not in kinds]:
                self._report_need(number, need, unknown[0])
            else:
                yield from [tuple(kinds[name] for name in names)] * count

    def _report_need(self, number: int, need: str, name: str) -> None:
        self.deck.stop_at_the_error_limit()
        cards = self.deck.card_names(self.definition["namespace"], on_tables=True)
        if id := cards.exactly(need):  # a printed name, which may start with a number
            name = need
        id = id or cards.exactly(name)
        hint = did_you_mean(id or cards.nearly(name), is_sure=bool(id))
        if not id and (ids := cards.several(need)):
            needs = self.definition["needs"]
            hint = f"write `needs: [{', '.join([*needs[:number], *ids, *needs[number + 1 :]])}]`"
        elif form := _NEED_IN_WORDS.fullmatch(name):
            amount, meant = form["amount"].lower(), cards.nearly(form["name"])
            if meant and amount in ("no", "not", "without"):
                hint = f"leave it out, and write `condition: you have no {meant}`"
            elif amount in ("no", "not", "without"):
                hint = "leave it out, and write `condition: you have no ID`, with that card's id"
            elif meant:
                count = SPELT_NUMBERS.index(amount) if amount in SPELT_NUMBERS else 1
                hint = did_you_mean(f"{count} {meant}" if count > 1 else meant)
        if (test := english.lines_for(need)[0]) != need.lower() and "(" in test:
            hint = f"`needs` is only for cards; leave it out, and write `condition: {test}`"
        code, message = "E301", f"no card has the id or tag {quoted(name)}"
        if not is_name(name):
            code, message = "E103", f"{quoted(name)} is no valid name"
            hint = hint or "write an id or a tag in small letters, `2 TAG`, or `ID or ID`"
        start = need.rindex(name)
        at = (*self.path, "needs", number)
        self.deck.add(Problem(code, message, hint, at, start, start + len(name)))

    def _abilities(self) -> Iterator[tree.Ability]:
        card = self.definition
        if "condition" in card:
            can = Capabilities("condition", only_looks=True, has_verdicts=False)
            test = self._value(("condition",), card["condition"], can, TRUTH)
            yield tree.Condition(self._span(("condition",)), test)
        if "attaches_to" in card:
            can = Capabilities("attaches_to", only_looks=True, has_verdicts=False)
            hosts = self._value(("attaches_to",), card["attaches_to"], can, CARD.listed)
            yield tree.AttachesTo(self._span(("attaches_to",)), hosts)
        for key, text in (("when_drawn", card.get("when_drawn")), ("effect", card.get("effect"))):
            if text is not None:
                scope = self._scope((key,), Capabilities("effect"))
                body = check_script(scope, text)
                if key == "when_drawn" and _is_spent_when_drawn(card) and body:
                    this = scope.expand(body[0].span, "[this]")
                    body = (tree.Action(body[0].span, "0", DISCARD, (this,)), *body)
                yield tree.Effect(self._span((key,)), body)
        if "passive" in card:
            problems = len(self.deck.problems)
            body = check_script(self._scope(("passive",), PASSIVE), card["passive"])
            parts = () if self.deck.has_errors(problems) else passives.split(body)
            yield tree.Passive(self._span(("passive",)), body, parts)
        if "power" in card:
            yield self._power(card["power"])
        for timing in ("when", "before", "reactions"):
            entries: Any = card.get(timing, ())
            for number, entry in enumerate(entries):
                yield self._trigger((timing, number), entry)

    def _power(self, power: Mapping[str, Any]) -> tree.Power:
        answers = self._event(("power",), power, "reactions")
        event = None if answers == ANY_TIME.name else answers
        test, targets, question = self._test(("power",), power, event), None, None
        if "per_target" in power and "target" not in power:
            message = "this power has `per_target` but no `target`"
            hint = "add a `target`" if "per_turn" in power else "did you mean `per_turn`?"
            self._report("E102", ("power", "per_target"), "1", message, hint)
        type = UNKNOWN if "target" in power else None
        self.deck.has_empty_keys |= power.get("target", "") is None
        if power.get("target") is not None:
            can = Capabilities("target", event, only_looks=True)
            scope = self._scope(("power", "target"), can)
            targets = pickable(scope, check_line(scope, power["target"]))
            type = UNKNOWN if targets.type is UNKNOWN else targets.type.one
        can = Capabilities("reactions" if event else "power", event, type)
        body = check_script(self._scope(("power", "do"), can), power["do"])
        if "asking" in power:
            at, text = ("power", "asking"), power["asking"]
            if "target" not in power:
                hint = "add a `target`, or write `asking` after a `choose`"
                self._report("E102", at, text, "this power has `asking` but no `target`", hint)
            scope = self._scope(at, Capabilities("asking", event))
            question = check_text(scope, self._span(at, text), "asking", is_quoted=False)
        # A power that starts with a cost is offered only to who can pay it.
        costs = [cost for cost in guards_of(body, ("pay",)) if _can_stand_in_an_if(cost)]
        if costs:
            test = all_of([test, *costs] if test else costs)
        span = self._span(("power",))
        return tree.Power(span, answers, test, targets, question, body, _limits(power))

    def _trigger(self, at: tuple[str, int], entry: Mapping[str, Any]) -> tree.Trigger:
        timing, event = at[0], self._event(at, entry, at[0])
        test = self._test(at, entry, event)
        body = check_script(self._scope((*at, "do"), Capabilities(timing, event)), entry["do"])
        answers_own = timing == "reactions" and (
            "for" in entry or (test is not None and _is_only_for_own_cards(event, test))
        )
        return tree.Trigger(self._span(at), timing, event, test, body, _limits(entry), answers_own)

    def _event(self, at: KeyPath, entry: Mapping[str, Any], timing: str) -> str | None:
        self.deck.has_empty_keys |= entry.get("event", "") is None
        if entry.get("event") is None:
            return ANY_EVENT if "event" in entry else None
        span = self._span((*at, "event"), entry["event"])
        return check_event(self._scope(at, Capabilities(timing)), span, timing)

    def _test(self, at: KeyPath, entry: Mapping[str, Any], event: str | None) -> Expr | None:
        """The entry's `for` and `if`, as one test."""
        can, tests = Capabilities("if", event, only_looks=True), []
        if "for" in entry and event is None:
            hint = "`for` says whose events count; add an `event`, or leave it out"
            self._report("E102", (*at, "for"), entry["for"], "this `for` has no event", hint)
        elif "for" in entry:
            scope = self._scope((*at, "for"), can)
            players = check_line(scope, entry["for"])
            fitted = fit(scope, players, PLAYER if players.type == PLAYER else PLAYER.listed)
            template = "event.player is who" if players.type == PLAYER else "event.player is in who"
            span = players.span._replace(text=template.replace("who", players.span.text))
            tests.append(scope.expand(span, template, who=fitted))
        if "if" in entry:
            tests.append(self._value((*at, "if"), entry["if"], can, TRUTH))
        return all_of(tests) if tests else None

    def _value(self, at: KeyPath, text: str, can: Capabilities, wanted: Type) -> Expr:
        scope = self._scope(at, can)
        return fit(scope, check_line(scope, text), wanted)

    def _scope(self, at: KeyPath, can: Capabilities) -> Scope:
        self.deck.stop_at_the_error_limit()
        namespace = self.definition["namespace"]
        return Scope(self.deck, namespace, (*self.path, *at), can, self.words_seen)

    def _span(self, at: KeyPath, text: str = "") -> Span:
        return Span((*self.path, *at), 0, len(text), text)

    def _report(self, code: str, at: KeyPath, text: str, message: str, hint: str | None) -> None:
        self.deck.add(Problem(code, message, hint, (*self.path, *at), 0, len(text)))


def _can_stand_in_an_if(test: Expr) -> bool:
    nodes = list(tree.walk([test]))
    return not any(facts.opens_aside(it) or facts.is_pronoun(it, "target") for it in nodes)


def _is_only_for_own_cards(event: str | None, test: Expr) -> bool:
    """Whether a reaction's `if` has `event.player is you`, which says the same as `for: you`."""
    return "card" in event_called(event or "").carries and any(
        isinstance(part, tree.Is)
        and not part.is_negated
        and {part.left.span.text, part.right.span.text} == {"event.player", "you"}
        for part in facts.joined_by("and", test)
    )


def _is_spent_when_drawn(card: CardDefinition) -> bool:
    """Whether it is an Action that could do nothing more from a hand."""
    return card["type"] == "action" and "effect" not in card and "works_in" not in card


def _limits(entry: Mapping[str, Any]) -> tree.Limits:
    return tree.Limits(*(entry.get(key, 0) for key in tree.Limits._fields))
