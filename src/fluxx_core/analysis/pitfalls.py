"""Warnings for scripts that do what the manual says, which is seldom what their author means."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fluxx_core.engine.effects.members import HasNumber, Remembered, Tabled
from fluxx_core.engine.effects.vocabulary import MEMBERS, NAMES
from fluxx_core.language import facts, tree, words
from fluxx_core.language.definition import Problem
from fluxx_core.language.tree import Expr, walk, written
from fluxx_core.language.words import Function
from fluxx_core.wording import did_you_mean, quoted


class Pitfalls:
    """Finds them in the cards of one deck."""

    def __init__(self, cards: Sequence[tree.Card]) -> None:
        self._has_ungoals = any(card.definition["type"] == "ungoal" for card in cards)
        types = Counter(card.definition["type"] for card in cards)
        printed = [
            (name, it.definition["type"])
            for it in cards
            for name in it.definition.get("numbers", ())
        ]
        # The numbers that some cards of a type have, and others lack.
        self._patchy = {
            name for (name, type), count in Counter(printed).items() if count < types[type]
        }

    def check(self, card: tree.Card) -> Iterator[Problem]:
        for ability in card.abilities:
            if isinstance(ability, tree.Condition) and not card.needs:
                yield from _check_all_of_nothing(ability.test)
                if card.definition["type"] == "goal" and len(card.abilities) == 1:
                    yield from _check_for_you(ability.test)
            elif isinstance(ability, tree.Effect | tree.Power | tree.Trigger):
                yield from _check_win(ability)
                yield from _check_for_a_reset(ability.body)
        for node in card.nodes:
            if isinstance(node, tree.Call):
                yield from _check_for_a_tie(node)
            elif isinstance(node, tree.Where) and self._has_ungoals:
                yield from _check_for_an_ungoal(node, card)
            elif isinstance(node, tree.Is | tree.Compare) and self._patchy:
                yield from self._check_for_a_missing_number(node, card)

    def _check_for_a_missing_number(
        self, test: tree.Is | tree.Compare, card: tree.Card
    ) -> Iterator[Problem]:
        """`sum(...) is in goals.total` holds of 0 for every goal that has no total."""
        for side, other in ((test.left, test.right), (test.right, test.left)):
            match number := written(side):
                case tree.MemberRef(subject=tree.Typed() as cards, member=Remembered()):
                    is_guarded = any(_tests_for(it, number.name) for it in card.nodes)
                case _:
                    continue
            is_of_goals = any(_is_name(it, "goals") for it in walk([cards]))
            is_plain = facts.is_pronoun(cards, "this") or facts.constants_of(other) is not None
            if number.name not in self._patchy or is_guarded or is_plain:
                continue
            if isinstance(test, tree.Is) or is_of_goals:
                name, text = number.name, cards.span.text
                message = (
                    f"a card with no `{name}` counts as 0 here, and not all such cards have one"
                )
                if cards.type.many:
                    yield _at(number, "W316", message, f"({text} where it has {name}).{name}")
                else:
                    yield _at(test, "W316", message, f"({text} has {name} and {test.span.text})")
                return


def _check_for_you(condition: Expr) -> Iterator[Problem]:
    """A goal that never looks at the player is met by all at once, and so wins for none."""
    if facts.acts_for_you([condition]) or facts.constants_of(condition) == [False]:
        return
    message = "this goal never looks at `you`, so everyone meets it at once, and nobody wins a tie"
    for node in walk([condition]):
        if (
            isinstance(node, tree.MemberRef)
            and isinstance(node.member, Tabled)
            and not node.subject
        ):
            yield _at(node, "W424", message, f"you.{node.name}")
            return
    hint = "say what the winner has, as in `you have ID`, or give the goal `needs`"
    yield Problem("W424", message, hint, *condition.span[:3])


def _check_all_of_nothing(condition: Expr) -> Iterator[Problem]:
    """`all(you.keepers where it is food)` holds for a player with no Keepers."""
    parts = facts.joined_by("and", condition)
    searches = [
        it.arguments[0] for it in parts if isinstance(it, tree.Call) and it.function is Function.ALL
    ]
    others = [
        it for it in parts if not (facts.is_call(it, Function.ALL) or isinstance(it, tree.Not))
    ]
    for search in searches[:1] if not others else ():
        if isinstance(search, tree.Each) and search.items.type.base == "card":
            cards = search.items.span.text
            message = (
                f"this goal is met when {quoted(cards)} is empty, since `all` holds of no cards"
            )
            yield _at(condition, "W315", message, f"any({cards}) and {condition.span.text}")


def _check_for_a_tie(call: tree.Call) -> Iterator[Problem]:
    """`count(players where it.winning)`: rivals who tie are none of them winning."""
    if call.function not in (Function.COUNT, Function.MOST, Function.FEWEST):
        return
    players = call.arguments[0]
    players = players.items if isinstance(players, tree.Each) else written(players)
    tests = facts.joined_by("and", players.test) if isinstance(players, tree.Where) else [players]
    for test in tests:
        if isinstance(test, tree.MemberRef) and test.member is MEMBERS["player"]["winning"]:
            message = "in a tie nobody is `winning`, so this never finds two rivals"
            yield _at(test, "W313", message, test.span.text.removesuffix("winning") + "qualifies")


def _check_for_an_ungoal(search: tree.Where, card: tree.Card) -> Iterator[Problem]:
    """`event.cards where it is goal`, as the game ends, finds the Ungoal by which all lose."""
    cards = written(search.items)
    if not (isinstance(cards, tree.MemberRef) and cards.member is MEMBERS["event"]["cards"]):
        return
    hears_the_end = any(getattr(it, "event", None) == "game_ends" for it in card.nodes)
    is_about_winners = any(getattr(it, "name", None) == "winners" for it in card.nodes)
    if hears_the_end and not is_about_winners and facts.kinds_tested(search.test) == ["type:goal"]:
        message = "an Ungoal is a `goal` too, so this also holds when everyone is about to lose"
        yield _at(search.test, "W314", message, "it.type is goal")


def _check_win(ability: tree.Effect | tree.Power | tree.Trigger) -> Iterator[Problem]:
    """A script that looks at the goals and then says `win` lets a barred player win by them."""
    wins = [it for it in facts.lines_in(ability.body) if getattr(it, "verb", None) is words.WIN]
    nodes = list(walk([ability])) if wins else []
    is_a_verdict = any(isinstance(it, tree.MemberRef) and it.member.is_verdict for it in nodes)
    if any(_is_name(it, "goals") for it in nodes) and not is_a_verdict:
        for win in wins:
            message = "this wins by a goal even for a player whom a Creeper keeps from winning"
            yield _at(win, "W317", message, f"{win.span.text} by goals")


def _check_for_a_reset(body: tree.Body) -> Iterator[Problem]:
    """`pay this`, then `draw this.eggs`: a card's numbers start over as it leaves play."""
    is_gone = False
    for line in body:
        for node in walk([line]) if is_gone else ():
            is_a_value = isinstance(node, tree.MemberRef) and isinstance(node.member, Remembered)
            if is_a_value and facts.is_pronoun(next(iter(node.children), None), "this"):
                message = f"this card has left play, so {quoted(node.span.text)} has started over"
                hint = f"before it goes, write `let had be {node.span.text}`, and here `had`"
                yield Problem("W318", message, hint, *node.span[:3])
        if isinstance(line, tree.If):
            yield from _check_for_a_reset(line.body)
        for done in line.body if isinstance(line, tree.If) and line.guards == "pay" else (line,):
            if isinstance(done, tree.Action) and done.verb is words.DISCARD:
                is_gone |= any(facts.is_pronoun(written(it), "this") for _, it in done.values())


def _is_name(node: tree.Node, name: str) -> bool:
    return isinstance(node, tree.MemberRef) and node.member is NAMES[name]


def _tests_for(node: tree.Node, number: str) -> bool:
    is_a_test = isinstance(node, tree.MemberRef) and isinstance(node.member, HasNumber)
    return is_a_test and getattr(node, "name", None) == number


def _at(node: tree.Node, code: str, message: str, meant: str) -> Problem:
    return Problem(code, message, did_you_mean(meant), *node.span[:3])
