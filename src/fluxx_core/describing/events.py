"""An event with the test of its entry, as a clause: "another player plays a Rule"."""

from fluxx_core.describing.context import Context
from fluxx_core.describing.lists import items_of
from fluxx_core.describing.phrases import Phrase, a, introduction
from fluxx_core.describing.values import filled, kinds_phrase, phrase
from fluxx_core.describing.vocabulary import EVENT_CLAUSES, EVENTS_OF_ANYONE
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr


def written_parts(test: Expr | None) -> list[Expr]:
    """The parts of a test that `and` joins, without the costs that the checker has added."""
    return [it for it in facts.joined_by("and", test) if not it.is_implicit] if test else []


def event_clause(
    context: Context,
    event: str,
    tests: list[Expr],
    player: Phrase | None = None,
    anyone: str = "a player",
) -> str:
    """The clause. The tests that it has taken in leave the list, and `context.event` is set.

    `player` is whom the event is about, if that is known. If not, it is about `anyone`.
    """
    who, card = context.mentions.new("player"), context.mentions.new("card")
    context.event = {"player": player or who, "card": card}
    about, what = player, "a card"
    for test in list(tests):
        if not isinstance(test, tree.Is):
            continue
        if (
            about is None
            and _is_of_the_event(test.left, "player")
            and (found := _whom(context, test))
        ):
            about, is_known = found
            context.event = {"player": about if is_known else who, "card": card}
            tests.remove(test)
        elif (
            what == "a card"
            and _is_of_the_event(test.left, "card")
            and (said := _which(context, test))
        ):
            what = said
            tests.remove(test)
    what += introduction(card)
    is_mentioned = context.event["player"] is who
    if about is None and anyone == "a player" and event in EVENTS_OF_ANYONE:
        context.event = {"card": card}
        return EVENTS_OF_ANYONE[event].replace("{card}", what)
    subject = about or Phrase(anyone)
    own = f"the host calls “{context.deck.word(event)}” for {{}}"
    wording, after = EVENT_CLAUSES.get(event, own), introduction(who) if is_mentioned else ""
    if "{}" in wording or "{'s" in wording:
        return filled(wording, subject) + after
    return subject._replace(text=subject.text + after).does(wording).replace("{card}", what)


def _is_of_the_event(node: Expr, name: str) -> bool:
    return isinstance(node, tree.MemberRef) and node.member is MEMBERS["event"][name]


def _whom(context: Context, test: tree.Is) -> tuple[Phrase, bool] | None:
    """Whom the test wants the event to be about, and whether that is one known player."""
    if any(
        _is_of_the_event(it, name)
        for it in tree.walk([test.right])
        for name in ("player", "card")
        if isinstance(it, tree.MemberRef)
    ):
        return None
    if test.is_negated:
        return (Phrase("another player"), False) if facts.is_pronoun(test.right, "you") else None
    if test.relation == "same":
        return phrase(context, test.right), True
    items = items_of(context, test.right)
    return (Phrase(a(items.noun) + items.after(False)), False) if test.relation == "in" else None


def _which(context: Context, test: tree.Is) -> str | None:
    """The words for the card that the test wants the event to be about."""
    right = context.resolved(test.right)
    if test.is_negated or any(
        isinstance(it, tree.MemberRef) and it.member in MEMBERS["event"].values()
        for it in tree.walk([right])
    ):
        return None
    if test.relation == "of_kind":
        kinds = [str(kind) for kind in facts.constants_of(right) or ()]
        said = kinds_phrase(context, right, "or")
        return (
            said
            if kinds and not any(it.startswith("tag:") for it in kinds)
            else f"a card that is {said}"
        )
    if test.relation == "in":
        items = items_of(context, right)
        return items.one() + items.after(False)
    return phrase(context, right).text if test.relation == "same" else None
