"""Follows each ability of a card from where it starts: where the card lies, and who `you` is."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import assert_never

from fluxx_core.analysis import events, members, zones
from fluxx_core.analysis.context import Context, Findings, Knowledge, fresh, new_symbol
from fluxx_core.analysis.deck import DeckSummary, Grants, a_card
from fluxx_core.analysis.expressions import branch
from fluxx_core.analysis.statements import ScriptWalk, operand, whole_test
from fluxx_core.analysis.values import ANY, YOU, Cause, Value, nothing
from fluxx_core.engine.effects.members import CREEPERS
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.cards import FIXED_TYPES
from fluxx_core.engine.model.values import TRUTH
from fluxx_core.engine.runtime.scope import FOR_A_GOAL, FOR_KINDS
from fluxx_core.language import facts, tree
from fluxx_core.language.definition import Problem, each_need
from fluxx_core.wording import listed

_MOST_GRANTED_KINDS = 1_000  # a longer list is taken to hold any kind
_YOUR_TURN = Cause(
    "a power is used only on its user's own turn", "to act on other turns, use `when`"
)


def follow_card(deck: DeckSummary, card: tree.Card, findings: Findings) -> None:
    """Add the warnings about a card's scripts, and about the routines that they run."""
    _CardWalk(deck, card, findings).follow()


def find_grants(deck: DeckSummary, cards: Sequence[tree.Card]) -> None:
    """Work out to which cards passives can give other kinds. Until then, any card may have any."""
    settings = [name for name in ("kinds", "counts_as") if name in deck.adjusted]
    deck.grants |= {name: Grants(deck.all, deck.all) for name in settings}
    for name in settings:
        deck.grants[name] = _granted_by(name, deck, cards)


def _granted_by(setting: str, deck: DeckSummary, cards: Sequence[tree.Card]) -> Grants:
    grants, findings, member = Grants(), Findings(), MEMBERS["card"][setting]

    def note(change: tree.Change, subjects: Value, kinds: Value) -> None:
        if change.member is member:
            given, texts = subjects.can & deck.all, deck.texts(kinds.can, _MOST_GRANTED_KINDS)
            if not change.adds:
                grants.replaced |= given
            if kinds.can and not texts:
                grants.any_kind |= given
            for kind in texts:
                grants.by_kind[kind] = grants.by_kind.get(kind, 0) | given

    for card in cards:
        if any(isinstance(it, tree.Change) and it.member is member for it in card.nodes):
            _CardWalk(deck, card, findings, note).follow()
    return grants if findings.is_complete else Grants(deck.all, deck.all)


def check_needs(deck: DeckSummary, goal: tree.Card) -> Iterator[Problem]:
    """A warning if the deck has too few cards to serve all of a goal's needs at once.

    Each need takes a card of its own, so `[milk, food]` needs a second food.
    """
    fitting = _fitting(deck, goal)
    for number, cards in enumerate(fitting):
        rivals = [need for need, its in zip(goal.needs, fitting, strict=True) if not its & ~cards]
        # Too few cards for one need by itself are the linter's to report.
        if all(fitting) and len(set(rivals)) > 1 and cards.bit_count() < len(rivals):
            names = listed(" or ".join(it.partition(":")[2] for it in need) for need in rivals)
            message = (
                f"this goal can never be met: each of {names} takes a card of its own, "
                f"and only {cards.bit_count()} can serve"
            )
            written = goal.definition["needs"]
            place = [n for n, need in enumerate(written) for _ in each_need([need])][number]
            at, end = (*goal.span.path, "needs", place), len(written[place])
            yield Problem("W421", message, "add a card that fits, or ask for fewer", at, 0, end)
            return


def _fitting(deck: DeckSummary, goal: tree.Card) -> list[int]:
    """For each of the goal's needs, the set of the cards that can serve it."""
    return [deck.may_be(need, FOR_A_GOAL) & deck.tabled for need in goal.needs]


@dataclass(slots=True)
class _CardWalk:
    """Follows each ability of one card, and adds its warnings to `findings`."""

    deck: DeckSummary
    card: tree.Card
    findings: Findings
    on_adjust: Callable[[tree.Change, Value, Value], None] | None = None  # and then no warnings

    @property
    def type(self) -> str:
        return self.card.definition["type"]

    @property
    def copies(self) -> int:
        """The card's copies, as a set of bits."""
        return self.deck.printed[f"id:{self.card.definition['id']}"]

    def follow(self) -> None:
        for ability in self.card.abilities:
            lies = self._where_it_works(ability)
            match ability:
                case tree.Condition():
                    self._condition(ability.test, *self._begin(ability.test, lies))
                case tree.AttachesTo():
                    self._attaches_to(ability.hosts, *self._begin(ability.hosts, lies))
                case tree.Effect():
                    self._script(ability.body, *self._begin(ability, lies))
                case tree.Passive():
                    for part in ability.parts:
                        self._passive(part, *self._begin(ability, lies))
                case tree.Power():
                    self._power(ability, *self._begin(ability, lies))
                case tree.Trigger():
                    self._trigger(ability, *self._begin(ability, lies))
                case _:
                    assert_never(ability)

    def _begin(self, at: tree.Node, lies: int) -> tuple[Context, Knowledge]:
        moment, cause = new_symbol(), Cause(f"this card is {a_card(self.type)}")
        this = fresh(Value("card", 1, 1, self.copies, cause, lies=lies, layout=moment))
        context = Context(self.deck, self.findings, this, at, is_quiet=bool(self.on_adjust))
        context.on_adjust = self.on_adjust
        return context, Knowledge(moment, moment, {}, {})

    def _where_it_works(self, ability: tree.Ability) -> int:
        """The zones in which the card can lie as the ability starts."""
        key = ability.span.path[2]
        is_a_surprises = self.type == "surprise" and key != "effect"
        hears_itself_leave = isinstance(ability, tree.Trigger) and (
            (ability.timing, ability.event) == ("when", "card_moved")
        )
        if (
            key in (*self.deck.copied, "attaches_to", "when_drawn")
            or is_a_surprises
            or hears_itself_leave
        ):
            return ANY
        homes = self.deck.open_to(self.copies) & zones.IN_PLAY
        in_play = zones.BASICS if self.type in FIXED_TYPES else homes | self.deck.piles_in_play
        if key == "effect":
            return in_play if homes else zones.RUNNING
        places = {"play": in_play, "hand": zones.HANDS, "discards": zones.DISCARDS}
        works_in = None if key == "condition" else self.card.definition.get("works_in")
        return sum(places[place] for place in set(works_in or ["play"]))

    def _condition(self, test: tree.Expr, context: Context, known: Knowledge) -> None:
        """Follow a goal's `condition`, and warn if nobody can meet it or win by it.

        It is tested only for a player who has what the goal needs.
        """
        context.purpose, context.needs = (
            FOR_A_GOAL,
            tuple(need[0] for need in self.card.needs if len(need) == 1),
        )
        context.pinned = sum({it for it in _fitting(self.deck, self.card) if it.bit_count() == 1})
        quiet = replace(context, is_quiet=True)
        found = branch(quiet, test, known)
        if found.yes is None and (cause := found.cause):
            hint = "all of `needs` and the whole `condition` must hold at once; change one of them"
            cause = cause if cause.is_lack else cause._replace(hint=None)
            context.warn("W421", "this goal can never be met", cause, hint)
        elif found.yes and self._requires_a_blocking_creeper(test, quiet, known):
            cause = Cause(
                "it asks for a Creeper on the table, and that keeps its owner from winning"
            )
            hint = "a Creeper that fits one of the goal's `needs` does not: add `needs: [creeper]`"
            context.warn("W421", "nobody can win by this goal", cause, hint)
        else:
            branch(context, test, known)

    def _requires_a_blocking_creeper(
        self, test: tree.Expr, context: Context, known: Knowledge
    ) -> bool:
        deck = self.deck
        needs_one = any(it & deck.types["creeper"] for it in _fitting(deck, self.card))
        if self.type != "goal" or needs_one or deck.adjusted & {"blocks", "kinds", "ignores"}:
            return False
        you = context.made(Value("player", 1, 1, YOU), known, "you")
        yours = members.of(context, "creepers", CREEPERS, you, False, known)
        without = known.knowing(nothing("card")._replace(symbol=yours.symbol))
        return branch(context, test, without).yes is None

    def _attaches_to(self, node: tree.Expr, context: Context, known: Knowledge) -> None:
        hosts = operand(context, node, known)
        is_apart = not known.zones_of(hosts) & zones.YOUR_TABLE
        if hosts.most and (is_apart or not hosts.can & self.deck.types["keeper"]):
            cause = Cause(
                "a Creeper attaches only to a Keeper of its own table, and these never are"
            )
            context.warn("W307", "this never finds a host", cause, "start from `you.keepers`")

    def _power(self, power: tree.Power, context: Context, start: Knowledge) -> None:
        if power.event:
            if not self._is_heard(power, power.event, context):
                return
            context.timing = "reactions"
            start = events.enter(context, start, power.event, is_unowned=False, answers_own=True)
        elif "power" not in self.deck.copied:
            cause = Cause('a power is not offered in the phase "end"')
            context.phase = Value("word", 1, 1, self.deck.mask(["start", "main"]), cause)
            context.active = {start.moment: fresh(Value("player", 1, 1, YOU, _YOUR_TURN))}
        if (known := _passing(power.test, context, start)) is None:
            return
        if "power_used" in self.deck.interrupted:
            known = known.later()
        if power.event:
            known = self._once_it_is_answered(context, known)
            context.event_changes |= _event_members_changed(power.body)
        if power.targets:
            context.line = power.targets
            targets = operand(context, power.targets, known)
            if not targets.most:
                return
            if not power.limits.per_target and not any(map(_is_target, tree.walk(power.body))):
                cause = Cause("whatever the player picks, the same happens")
                hint = "write `target` in the `do` for what was picked, or use `if` in its place"
                context.warn("W310", "this power never uses its `target`", cause, hint)
            context.target, known = fresh(targets.item()), known.later(cards_may_move=False)
        self._script(power.body, context, known)

    def _trigger(
        self, node: tree.Trigger | tree.Delayed, context: Context, start: Knowledge
    ) -> None:
        is_printed, test = isinstance(node, tree.Trigger), node.test
        is_an_end = isinstance(node, tree.Delayed) and node.keyword == "until"
        if event := node.event:
            if not self._is_heard(
                node, event, replace(context, is_quiet=context.is_quiet or is_an_end)
            ):
                return
            context.timing = node.timing
            is_unowned = is_printed and self._is_unowned()
            answers_own = isinstance(node, tree.Trigger) and node.answers_own
            start = events.enter(context, start, event, is_unowned, answers_own)
        if isinstance(node, tree.Delayed) and node.player:
            start = _passing(_is_about(node.player), context, start) or start
        if (known := _passing(test, context, start)) is None or is_an_end:
            return
        if context.timing in ("when", "reactions"):
            known = known.later()
        if context.timing == "reactions":
            known = self._once_it_is_answered(context, known)
        if is_printed and event == "game_starts" and self.deck.set_ups == 1:
            context.first_layout = known.layout
        context.event_changes |= _event_members_changed(node.body)
        self._script(node.body, context, known)

    def _is_heard(self, node: tree.Node, event: str, context: Context) -> bool:
        """Whether the event can come. If it cannot, that is a warning."""
        is_printed = not isinstance(node, tree.Delayed)
        cause = events.why_never_heard(self.deck, event, is_printed and self.type in FIXED_TYPES)
        if cause:
            name = tree.Node(tree.Span((*node.span.path, "event"), 0, len(event), event))
            what, at = f"`{event}` is never heard here", name if is_printed else node
            context.warn("W309", what, cause, "hear another event", at)
        return cause is None

    def _once_it_is_answered(self, context: Context, known: Knowledge) -> Knowledge:
        """What is known as a reaction's script starts, when `you` may be someone else."""
        if not self.deck.redirects("player"):
            return known
        context.event_changes = frozenset(context.event)
        return known._replace(facts={})

    def _is_unowned(self) -> bool:
        """Whether the card only ever works where it has no owner."""
        in_a_hand = "hand" in (self.card.definition.get("works_in") or ())
        in_a_pile = self.type not in FIXED_TYPES and self.deck.piles_in_play & self.deck.owned
        return not (self.type in ("keeper", "creeper") or in_a_hand or in_a_pile)

    def _passive(self, part: tree.PassivePart, context: Context, known: Knowledge) -> None:
        if part.sees_printed_kinds:
            context.purpose = FOR_KINDS
        ScriptWalk(context, self._delayed, is_passive=True).follow(part.body, known)

    def _script(self, body: tree.Body, context: Context, known: Knowledge) -> None:
        if phase := context.phase:  # an effect can cut the turn short, but never turn it back
            context.phase = phase._replace(can=phase.can | self.deck.mask(["end"]))
        ScriptWalk(context, self._delayed).follow(body, known)

    def _delayed(self, outer: Context, block: tree.Delayed, known: Knowledge) -> None:
        captured = {}
        for local, _, is_target in block.captures:
            value = known.about(outer.target if is_target else known.locals[local.key])
            # A list loses the players who leave, and what they picked.
            value = value._replace(least=0, wider=None) if local.type.many else value
            captured[local.key] = fresh(value)

        for part in block.parts:
            context, start = self._begin(block, ANY)
            self._passive(part, context, start.with_locals(captured))
        for line in block.body:
            if isinstance(line, tree.Delayed) and line.repeats:
                context, start = self._begin(line, ANY)
                context.visit(line)
                self._trigger(line, context, start.with_locals(captured))
        context, start = self._begin(block, ANY)
        context.number = outer.number  # its first line is a line of the script
        self._trigger(block, context, start.with_locals(captured))


def _passing(test: tree.Expr | None, context: Context, known: Knowledge) -> Knowledge | None:
    """What is known once an ability's test has held. None if it never does."""
    if test is None:
        return known
    context.line = test
    context.visit(test)
    return whole_test(context, test, known).yes


def _is_about(player: tree.Expr) -> tree.Expr:
    """The test that `for PLAYER` stands for."""
    span = player.span._replace(text="event.player")
    about = tree.MemberRef(span, player.type, None, "player", MEMBERS["event"]["player"])
    span = player.span._replace(text=f"event.player is {player.span.text}")
    return tree.Is(span, TRUTH, about, "same", player, is_negated=False, is_implicit=True)


def _is_target(node: tree.Node) -> bool:
    is_captured = isinstance(node, tree.Delayed) and any(it.is_target for it in node.captures)
    return is_captured or facts.is_pronoun(node, "target")


def _event_members_changed(body: tree.Body) -> frozenset[str]:
    """The members of `event` that a script may change. Setting its card changes them all."""
    written = set()
    for line in facts.lines_in(body):
        if isinstance(line, tree.Change):
            written.add(line.member)
        elif isinstance(line, tree.SwapValues):
            written.update((line.left.member, line.right.member))
    names = frozenset(name for name, member in MEMBERS["event"].items() if member in written)
    return frozenset(MEMBERS["event"]) if "card" in names else names
