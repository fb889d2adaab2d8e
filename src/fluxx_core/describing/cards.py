"""A whole card in words: its needs, then each of its abilities."""

from collections import Counter
from typing import assert_never

from fluxx_core.describing.clauses import Clause, in_sequence, optional
from fluxx_core.describing.context import Context, DeckWords
from fluxx_core.describing.events import event_clause, written_parts
from fluxx_core.describing.lines import Script, in_a_row_of_tests, picked
from fluxx_core.describing.lists import items_of
from fluxx_core.describing.phrases import YOU, Phrase, a, introduction, plural, spelt
from fluxx_core.describing.tests import clause
from fluxx_core.describing.values import phrase
from fluxx_core.engine.model.events import ANY_TIME, CARD_MOVED, event_called
from fluxx_core.language import facts, tree
from fluxx_core.language.tree import Expr
from fluxx_core.wording import in_a_row

_WITHOUT_A_SCRIPT = {
    "creeper": "Keeps you from winning, unless the Goal needs it.",
    "surprise": "Can only cancel another Surprise.",
    "blank": "Stays out of the game.",
}
_PLACES = {
    "play": "in play",
    "hand": "in your hand, where all see it work",
    "discards": "in the discards",
}


def describe(card: tree.Card, deck: DeckWords) -> str:
    """What the card's needs and scripts do. Its tree must have no errors."""
    keys, texts = card.definition, []
    conditions = [it.test for it in card.abilities if isinstance(it, tree.Condition)]
    if card.needs or conditions:
        context = Context(deck, clause, phrase)
        texts.append(context.mentions.filled([_goal(context, card, conditions)]))
    says_if_it_bars = any(getattr(it, "name", None) == "blocks" for it in card.nodes)
    if keys["type"] == "creeper" and not says_if_it_bars:
        texts.append(_WITHOUT_A_SCRIPT["creeper"])
    for name, number in keys.get("numbers", {}).items():
        texts.append(f"Its {deck.word(name)} starts at {spelt(number)}.")
    places = keys.get("works_in") or ["play"]
    lasting = [
        it for it in card.abilities if isinstance(it, tree.Passive | tree.Power | tree.Trigger)
    ]
    for ability in card.abilities:
        is_unowned = keys["type"] not in ("keeper", "creeper", "surprise") and "hand" not in places
        is_on_a_table = keys["type"] in ("keeper", "creeper") and places == ["play"]
        is_on_a_table &= not _may_run_after_leaving_play(ability)
        context = Context(deck, clause, phrase, is_unowned=is_unowned, is_on_a_table=is_on_a_table)
        if places != ["play"] and lasting[:1] == [ability]:
            where = in_a_row((_PLACES[place] for place in places), "or")
            texts.append(f"What follows holds while this is {where}.")
        sentences = [_with_a_full_stop(it) for it in _ability(context, keys["type"], ability)]
        texts += [context.mentions.filled(sentences)] if sentences else []
    return " ".join(texts) or _WITHOUT_A_SCRIPT.get(keys["type"], "Does nothing by itself.")


def _may_run_after_leaving_play(ability: tree.Ability) -> bool:
    """Whether some of it can run after the card has left play."""
    hears_moves = isinstance(ability, tree.Trigger) and ability.event == CARD_MOVED.name
    return hears_moves or any(isinstance(it, tree.Delayed) for it in tree.walk([ability]))


def _with_a_full_stop(text: str) -> str:
    return text if text.endswith((".”", "?”", "!”")) else f"{text}."


def _goal(context: Context, card: tree.Card, conditions: list[Expr]) -> str:
    needs = in_a_row(_need(context.deck, *each) for each in Counter(card.needs).items())
    if card.definition["type"] == "ungoal":
        player = context.you = context.mentions.new("player")
        parts = [player.does(f"have {needs}")] if needs else []
        parts += [clause(context, test) for test in conditions]
        text = " and ".join(f"({it})" if len(parts) > 1 and " or " in it else it for it in parts)
        who = f", for any player{introduction(player)}," if player.text in text else ""
        return f"everyone loses if{who} {text}."
    if not conditions:
        return f"win with {needs}."
    text = clause(context, conditions[0])
    if needs:
        return f"win with {needs}, if {text}."
    return (
        f"win if {text}."
        if facts.acts_for_you(conditions)
        else f"every player meets this goal while {text}."
    )


def _need(deck: DeckWords, kinds: tuple[str, ...], count: int) -> str:
    """Such as "Milk", "two food cards" or "either Milk or Bread"."""
    nouns = []
    for sort, _, name in (kind.partition(":") for kind in kinds):
        noun = deck.type_noun(name) if sort == "type" else f"{deck.word(name)} card"
        nouns.append(deck.name(name) if sort == "id" else noun if count > 1 else a(noun))
    if count == 1:
        return nouns[0] if len(nouns) == 1 else f"either {in_a_row(nouns, 'or')}"
    if len(nouns) == 1 and not kinds[0].startswith("id:"):
        return f"{spelt(count)} {plural(nouns[0])}"
    return f"{spelt(count)} cards that are each {in_a_row(nouns, 'or')}"


def _ability(context: Context, type: str, ability: tree.Ability) -> list[str]:
    """The ability's sentences, without their full stops."""
    script = Script(context, ability)
    match ability:
        case tree.Condition():
            return []
        case tree.AttachesTo():
            hosts = items_of(context, ability.hosts)
            return [f"it attaches to {hosts.one()}{hosts.after(False)}, and goes where that goes"]
        case tree.Effect():
            clauses = _with_the_rest_discarded(script, ability.body)
            if ability.span.path[-1] == "when_drawn":
                return [f"when you draw this, {in_sequence(clauses)}"]
            if type != "action":
                start = "as a normal play" if type == "surprise" else "when you play this"
                return [f"{start}, {in_sequence(clauses)}"]
            return [str(each) for each in clauses]
        case tree.Passive():
            script.is_passive = True
            sentences: list[str] = []
            for line in ability.body:
                is_for_all = context.is_unowned and not _depends_on_you(line)
                script.holder = Phrase("everyone") if is_for_all else YOU
                sentences += map(str, script.block((line,)))
            return sentences
        case tree.Power():
            return [_power(script, ability)]
        case tree.Trigger():
            return [_trigger(script, ability)]
        case _:
            assert_never(ability)


def _depends_on_you(line: tree.Statement) -> bool:
    """Whether any value of the line, or of its block, could differ from player to player."""
    values = [it for it in tree.walk([line]) if isinstance(it, tree.Typed)]
    return facts.acts_for_you(values) or bool(facts.locals_read([line]))


def _with_the_rest_discarded(script: Script, body: tree.Body) -> list[Clause]:
    clauses = script.block(body)
    if any(map(facts.opens_aside, tree.walk(body))):
        clauses.append(Clause("discard whatever is still set aside", YOU))
    return clauses


def _how_often(limits: tree.Limits) -> list[str]:
    times = [{1: "once", 2: "twice"}.get(number, f"{spelt(number)} times") for number in limits]
    spans = ("a turn", "for each card's effect", "a turn for each thing picked")
    return [
        f"at most {said} {span}"
        for number, said, span in zip(limits, times, spans, strict=True)
        if number
    ]


def _power(script: Script, power: tree.Power) -> str:
    context, tests = script.context, written_parts(power.test)
    parts = ["on your turn"]
    if power.event == ANY_TIME.name:
        parts = ["on anyone's turn"]
    elif power.event:
        parts = [_as_it_happens(power.event, event_clause(context, power.event, tests))]
    parts += _how_often(power.limits)
    parts += [f"if {in_a_row_of_tests(context, tests)}"] if tests else []
    first = []
    if power.targets:
        context.sources["target"] = power.targets
        if script.is_used_only_in_the_first_of("target", power.body):
            context.locals["target"] = picked(context, power.targets, None, YOU)
        else:
            noun = items_of(context, power.targets).noun.removeprefix("other ")
            target = context.locals["target"] = context.mentions.new(
                "card" if " or " in noun else noun
            )
            first = [
                Clause(
                    f"pick {picked(context, power.targets, None, None)}{introduction(target)}", YOU
                )
            ]
    clauses = first + _with_the_rest_discarded(script, power.body)
    return ", ".join([*parts, optional(YOU, clauses).text])


def _as_it_happens(event: str, said: str) -> str:
    """The moment of a reaction, which comes before its event if that can still be changed."""
    return f"just before {said}" if "before" in event_called(event).hooks else f"when {said}"


def _trigger(script: Script, entry: tree.Trigger) -> str:
    context, tests = script.context, written_parts(entry.test)
    if entry.event is None:
        parts, tests = [f"whenever {in_a_row_of_tests(context, tests)}"], []
    elif entry.timing == "reactions":
        is_for_others = not entry.answers_own and "card" in event_called(entry.event).carries
        said = event_clause(
            context, entry.event, tests, None, "another player" if is_for_others else "a player"
        )
        parts = [_as_it_happens(entry.event, said)]
        if entry.event == "game_ends" and not entry.answers_own:
            parts.append("unless you are winning")
    else:
        is_yours = context.is_unowned and (
            facts.acts_for_you(entry.children) or _has_a_player(entry)
        )
        said = event_clause(
            context, entry.event, tests, None, "any player" if is_yours else "a player"
        )
        if is_yours:  # a rule speaks to whomever the event is about
            context.you = context.actor = script.holder = context.event["player"]
        parts = [f"when {said}" if entry.timing == "when" else f"just before {said}"]
    parts += _how_often(entry.limits)
    parts += [f"if {in_a_row_of_tests(context, tests)}"] if tests else []
    clauses = _with_the_rest_discarded(script, entry.body)
    if entry.timing == "reactions":
        clauses.insert(0, Clause("play this from your hand", YOU))
        return ", ".join([*parts, optional(YOU, clauses).text])
    return ", ".join([*parts, in_sequence(clauses)])


def _has_a_player(entry: tree.Trigger) -> bool:
    return any(getattr(it, "name", None) == "player" for it in tree.walk([entry]))
