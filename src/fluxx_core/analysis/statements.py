"""Follows a script from top to bottom, once, and warns of lines that cannot do anything."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import assert_never

from fluxx_core.analysis import members, zones
from fluxx_core.analysis.context import (
    UNKNOWN,
    Branches,
    Context,
    Knowledge,
    fresh,
    merged,
    quote,
    worded,
)
from fluxx_core.analysis.expressions import branch, evaluate, joined
from fluxx_core.analysis.values import Cause, Value, missing, nothing, number, one_of, unknown
from fluxx_core.engine.effects.members import OWN_HAND, Remembered, Tabled
from fluxx_core.engine.effects.vocabulary import MEMBERS
from fluxx_core.engine.model.values import NUMBER
from fluxx_core.language import facts, tree, words
from fluxx_core.language.tree import Body, Expr
from fluxx_core.language.words import Role

_LONGEST_SCRIPT = 4_000  # lines, routines included; each `if` costs a look at every local
_MOVE_IT_UP = "move it above that line, or take it out"
_TURN_IS_OVER = Cause("`end turn` stops every running effect, this one too", _MOVE_IT_UP)
_SCRIPT_IS_OVER = Cause("`stop` ends the script", _MOVE_IT_UP)
_GAME_IS_OVER = Cause(
    "the game is over by then, and no card of this deck can stop that", _MOVE_IT_UP
)
_GAME_IS_WON = Cause("the game is won by then, unless the winner is leaving the table", _MOVE_IT_UP)
_NEVER_MOVES = "this never moves a card"
_GOES_NOWHERE = "this takes no card anywhere new"
_DOES_NOTHING = "this line never does anything"
# By the zones that a card cannot go to.
_HINTS = {
    zones.TABLES: "to put any card into play, `play` it; a pile under `memory` can hold any card",
    zones.HANDS: "to give a Creeper to a player, move it to their `table`",
}
# Within any other zone, a card may be moved to change the order.
_UNORDERED = (zones.YOUR_HAND, zones.YOUR_TABLE, zones.RULES, zones.GOALS)


def operand(context: Context, node: Expr, known: Knowledge) -> Value:
    """The value that a line acts on. If that is always nothing: a warning, and then anything."""
    value = evaluate(context, node, known)
    cause = None if value.most else worded(value.why)
    if cause is None or context.is_quiet:  # a plain `nothing` is meant
        return value
    hint = "look somewhere else, or take this out"
    context.warn("W307", f"{quote(node)} never finds anything", cause, hint, marks=node)
    return fresh(Value(value.sort))


def whole_test(context: Context, test: Expr, known: Knowledge) -> Branches:
    """The branches of all that follows an `if`. Only here is it a mistake to test for a lack."""
    # Each cost or pick has its own place, and so has an entry's `for`.
    if isinstance(test, tree.Logic) and (
        test.is_implicit or test.left.span.path != test.right.span.path
    ):
        left = whole_test(context, test.left, known)
        return (
            left
            if left.yes is None
            else whole_test(context, test.right, left.yes)._replace(no=known)
        )
    found = branch(context, test, known)
    if found.yes is None and found.cause:
        what, hint = f"{quote(test)} is never true here", "test for something that can be so"
        context.warn("W305", what, found.cause, hint, marks=test)
    return found


@dataclass(slots=True)
class ScriptWalk:
    """Follows the lines of one script with abstract values, and warns of useless ones.

    Each method takes what is known before a line, and gives what is known after it. That is None
    if no game gets there. Whatever a loop changes is unknown at its head.
    """

    context: Context
    follow_delayed: Callable[[Context, tree.Delayed, Knowledge], None]
    is_passive: bool = False
    halt: Cause | None = None  # why the next line is not reached, until that is reported

    def follow(self, body: Body, known: Knowledge) -> None:
        if len(list(facts.lines_in(body))) > _LONGEST_SCRIPT:
            self.context.findings.is_complete = False
            return
        unset = {local.key: fresh(missing(local.type)) for local in facts.locals_written(body)}
        self._block(body, known._replace(locals={**unset, **known.locals}))

    def _block(self, body: Body, known: Knowledge | None) -> Knowledge | None:
        for line in body:
            if self.halt:
                self.context.warn("W309", "this line never runs", self.halt, "take it out", line)
                self.halt = None
            if known is None:
                break
            self.context.line = line
            self.context.visit(line)
            known = self._line(line, known)
        return known

    def _line(self, line: tree.Statement, known: Knowledge) -> Knowledge | None:
        context = self.context
        match line:
            case tree.Action():
                return self._action(line, known)
            case tree.Choose():
                return self._choose(line, known)
            case tree.Roll():
                player = operand(context, line.player, known)
                faces = operand(context, line.faces, known) if line.faces else number(1, 6)
                pips = one_of(faces, NUMBER, may_be_missing=not player.least)
                ends = (-inf, inf) if context.deck.redirects("number") else (pips.low, pips.high)
                rolled = unknown(line.target.local.type) if line.player.type.many else number(*ends)
                return known.later().with_locals({line.target.local.key: fresh(rolled)})
            case tree.Assign():
                if line.added_to is None:
                    value = evaluate(context, line.value, known)
                elif line.added_to.type.many:
                    value = joined(context, (line.added_to, line.value), known)
                else:
                    total = tree.Arithmetic(line.span, NUMBER, line.added_to, "+", line.value)
                    value = evaluate(context, total, known)
                return known.with_locals({line.target.local.key: value})
            case tree.Change() | tree.ChangeNumerals():
                return self._change(line, known)
            case tree.If():
                return self._if(line, known)
            case tree.Else():
                return self._block(line.body, known)
            case tree.For():
                return self._for(line, known)
            case tree.Repeat():
                known = self._at_loop_head(line, known)
                self._amount(line.times, known, "this never runs its lines")
                self._loop_body(line.body, known)
                return known
            case tree.RepeatUntil():
                test = branch(context, line.test, self._at_loop_head(line, known))
                self._loop_body(line.body, test.no)
                return test.yes
            case tree.Run():
                pairs = zip(line.parameters, line.arguments, strict=True)
                values = {local.key: evaluate(context, value, known) for local, value in pairs}
                return self._block(line.body, known.with_locals(values))
            case tree.Delayed():
                self.follow_delayed(context, line, known)
                return known.later(cards_may_move=False)
            case tree.SwapValues() | tree.InvalidLine():
                return known.later()
            case _:
                assert_never(line)

    def _if(self, line: tree.If, known: Knowledge) -> Knowledge | None:
        test, after, halts = whole_test(self.context, line.test, known), None, set()
        has_an_else = any(isinstance(it, tree.If | tree.Else) for it in line.otherwise)
        if has_an_else and test.no is None and test.cause and not test.cause.is_lack:
            cause = Cause(f"{quote(line.test)} above is always true, as {test.cause.text}")
            self.context.warn(
                "W309", "this line never runs", cause, "take it out", line.otherwise[0]
            )
        for body, start in ((line.body, test.yes), (line.otherwise, test.no)):
            if start:
                after = merged(after, self._block(body, start))
                halts.add(self.halt)
                self.halt = None
        if len(halts) == 1 or (after is None and None not in halts):
            self.halt = min(halts, key=str, default=None)
        return after

    def _for(self, line: tree.For, known: Knowledge) -> Knowledge:
        context, local = self.context, line.target.local
        items = operand(context, line.items, known)
        known = self._at_loop_head(line, known)
        if not items.most:
            return known
        self._loop_body(line.body, known.with_locals({local.key: fresh(items.item())}))
        is_unused = items.sort == "player" and local.key not in facts.locals_read(line.body)
        if is_unused and line.items.is_implicit and local.is_unnamed:
            return known
        if is_unused and facts.acts_for_you(line.body):
            name = "it" if local.is_unnamed else local.name
            cause = Cause("its lines act for `you` each time, not for that player")
            hint = f"say who does it, as in `{name} draws 1` or `{name}.hand`; or use `repeat`"
            context.warn("W310", f"this loop never uses `{name}`", cause, hint, line, line.target)
        return known

    def _loop_body(self, body: Body, known: Knowledge | None) -> None:
        self._block(body, known)
        self.halt = None

    def _at_loop_head(self, loop: tree.Statement, known: Knowledge) -> Knowledge:
        """What is known as any round of the loop begins: all that it may change is forgotten."""
        changed = facts.locals_written([loop])
        known = known.with_locals({local.key: fresh(unknown(local.type)) for local in changed})
        acting = (
            tree.Action | tree.Choose | tree.Roll | tree.Change | tree.SwapValues | tree.Delayed
        )
        if self.is_passive or not any(isinstance(it, acting) for it in facts.lines_in([loop])):
            return known
        nodes = list(tree.walk([loop]))
        only_read = {node.operand for node in nodes if isinstance(node, tree.CardsIn)}
        if any(facts.opens_aside(node) and node not in only_read for node in nodes):
            self.context.aside_is_empty = False
        return known.later()

    def _amount(self, node: Expr, known: Knowledge, what: str = "this never takes a card") -> Value:
        """A number of cards or of rounds, with a warning if it is never above 0."""
        value = evaluate(self.context, node, known)
        if value.high <= 0:
            cause = worded(value.widest(lambda value: value.high <= 0).why)
            cause = cause or self.context.range_of("the number", value)
            self.context.warn("W312", what, cause, "a number below 1 counts as none")
        return value

    def _choose(self, line: tree.Choose, known: Knowledge) -> Knowledge:
        context, local = self.context, line.target.local
        players = operand(context, line.players, known)
        context.it = fresh(players.item()) if players.most else UNKNOWN
        if line.players.type.many:  # the earlier players have had their go by then
            known = known.later(cards_may_move=False)
        count, items = self._amount(line.count, known), operand(context, line.items, known)
        if line.players.type.many:
            picked = unknown(local.type)
        elif line.takes_a_list and items.most:
            most = min(items.most, count.high) if count.high > 0 else inf
            picked = items._replace(least=0, most=most, needed=())
        else:
            may_be_missing = not players.least or "safe_from" in context.deck.adjusted
            picked = one_of(items, local.type, may_be_missing)
        # While a player thinks, the host may announce an event that ends a delayed block.
        return known.later(cards_may_move=False).with_locals({local.key: fresh(picked)})

    def _change(self, line: tree.Change | tree.ChangeNumerals, known: Knowledge) -> Knowledge:
        context = self.context
        holders = line.subjects if isinstance(line, tree.Change) else line.cards
        subjects = operand(context, holders, known) if holders else UNKNOWN
        value = (operand if line.adds else evaluate)(context, line.value, known)
        if line.adds and value.low == value.high == 0 and (cause := worded(value.why)):
            context.warn("W312", "this always adds 0", cause, "add another number")
        if isinstance(line, tree.Change) and context.on_adjust:
            context.on_adjust(line, subjects, value)
        if self.is_passive or isinstance(line, tree.ChangeNumerals):
            return known
        if line.member is MEMBERS["event"]["destination"]:
            card = members.of_the_game(context, "card", MEMBERS["event"]["card"], known)
            if cause := self._why_not_there(card, value.can):
                context.warn("W308", "the card never gets there", cause, "use `cancel`")
        # Only a remembered value changes without anything following from it.
        return known.later(cards_may_move=not isinstance(line.member, Remembered))

    def _action(self, line: tree.Action, known: Knowledge) -> Knowledge | None:
        """Any verb: its declaration says what its operands are for, and what it may change."""
        context, verb = self.context, line.verb
        values: dict[str, Value] = {}
        for declared, node in line.values():
            if declared.it and not values[declared.it].most:
                break
            if declared.it:
                context.it = self._each_of(values[declared.it])
            if declared.role is Role.AMOUNT:
                values[declared.name] = self._amount(node, known)
            else:
                values[declared.name] = operand(context, node, known)
            if declared.repeats and node.type.many:  # the verb may have run for earlier items
                known = known.later()
            if declared.role is Role.DESTINATION and node.type.base == "zone":
                cards = next(values[it.name] for it in verb.operands if it.role is Role.OBJECT)
                self._check_move(cards, values[declared.name].can, known, may_stay=bool(line.flag))
        context.aside_is_empty &= not facts.opens_aside(line)
        later = known.later(cards_may_move=verb.moves_cards or verb.may_pause)
        can_end = "game_ends" not in context.deck.cancelled
        match verb:
            case words.DISCARD:
                self._check_move(values["cards"], zones.DISCARDS, known)
                return self._emptied(line, known, later)
            case words.DRAW if "pile" in values and not line.flag:
                hand = members.of(context, "hand", OWN_HAND, context.it, False, known)
                if values["pile"].symbol == hand.symbol:
                    cause = Cause("it draws from the hand that it draws into")
                    context.warn("W308", _NEVER_MOVES, cause, "name another pile")
            case words.SWAP if values["left"].most and values["right"].most:
                self._check_swap(values["left"], values["right"], known)
            case words.PLAY if values["card"].most:
                self._check_play(values["card"], known)
            case words.COPY if values["card"].most:
                self._check_copy(values["card"], line.flag)
            case words.STOP:
                self.halt = _SCRIPT_IS_OVER
                return None
            case words.WIN if can_end and values["players"].least:
                self.halt = _GAME_IS_WON
            case words.END_TURN | words.END_GAME if verb is words.END_TURN or can_end:
                self.halt = _TURN_IS_OVER if verb is words.END_TURN else _GAME_IS_OVER
                return None
        return later

    def _each_of(self, items: Value) -> Value:
        """What `it` stands for. Of one item, that is the item itself."""
        is_one = items.most == 1
        return items.item(items.symbol if is_one else self.context.symbol("each", items.symbol))

    def _check_move(self, cards: Value, to: int, known: Knowledge, may_stay: bool = False) -> None:
        cause, what = self._why_not_there(cards, to), _NEVER_MOVES
        if cause and not to & ~zones.HANDS:
            what = "this never puts a card into a hand"
        if to in _UNORDERED and known.zones_of(cards) == to and cards.most and not may_stay:
            cause, what = Cause(f"what it names is {zones.PHRASES[to]} already"), _GOES_NOWHERE
        if cause:
            self.context.warn("W308", what, cause, "name another place, or other cards")

    def _why_not_there(self, cards: Value, to: int) -> Cause | None:
        """Why none of the cards can go to any of the zones, if that is so."""
        deck = self.context.deck
        movable = cards.can & deck.movable
        if not cards.most or not to or movable & deck.holding(to):
            return None
        if not movable:
            return zones.OUT_OF_REACH._replace(hint="for a rule that can go, write `type: rule`")
        hint = next((hint for these, hint in _HINTS.items() if not to & ~these), None)
        rule = zones.restriction_of(to).text
        return Cause(f"what it names is {deck.describe(movable)}, and {rule}", hint)

    def _check_swap(self, left: Value, right: Value, known: Knowledge) -> None:
        context, deck = self.context, self.context.deck
        hint = "swap things that can each lie where the other does"
        if left.symbol == right.symbol:
            cause = Cause("it swaps a thing with itself")
            context.warn("W308", _GOES_NOWHERE, cause, "name two different things")
        elif left.sort == "zone":
            is_with_a_hand = (left.can | right.can) & zones.HANDS
            if not is_with_a_hand and not deck.holding(left.can) & deck.holding(right.can):
                context.warn("W308", _NEVER_MOVES, Cause("no card can lie in both places"), hint)
        else:
            for card, other in ((left, right), (right, left)):
                to = known.zones_of(other) & deck.open_to(other.can)
                if not to & zones.HANDS and self._why_not_there(card, to):
                    rule = (
                        zones.restriction_of(to) if card.can & deck.movable else zones.OUT_OF_REACH
                    )
                    text = f"{deck.describe(card.can)} cannot take the other's place: {rule.text}"
                    context.warn("W308", _NEVER_MOVES, Cause(text), hint)

    def _check_play(self, card: Value, known: Knowledge) -> None:
        if known.zones_of(card) == zones.RUNNING:
            cause = Cause("that card is being played already")
            hint = (
                "to do the effect again, put it under `repeat`, or write `copy effect of` the card"
            )
            self.context.warn("W312", _DOES_NOTHING, cause, hint)
        elif not card.can & self.context.deck.movable:
            self.context.warn("W312", _DOES_NOTHING, zones.OUT_OF_REACH, "play another card")

    def _check_copy(self, card: Value, key: str) -> None:
        deck, other = self.context.deck, "effect" if key == "power" else "power"
        if not card.can & deck.having[key]:
            what = deck.describe(card.can)
            cause = Cause(f"what it names is {what}, and no such card of this deck has any `{key}`")
            hint = "copy from other cards"
            if card.can & deck.having[other]:
                hint = f"to use its `{other}`, write `copy {other} of`"
            self.context.warn("W312", _DOES_NOTHING, cause, hint)

    def _emptied(self, line: tree.Action, known: Knowledge, later: Knowledge) -> Knowledge:
        """After `discard you.hand` that is empty, unless a card of the deck can step in."""
        deck, cards = self.context.deck, line.value("cards")
        if isinstance(cards, tree.MemberRef):
            is_whole = isinstance(cards.member, Tabled) and "kinds" not in deck.adjusted
        else:
            is_whole = isinstance(cards, tree.CardsIn)
        if cards is None or not is_whole or "card_moved" in deck.interrupted:
            return later
        if "safe_from" in deck.adjusted:
            return later
        was_quiet, self.context.is_quiet = self.context.is_quiet, True
        holders = [it for it in cards.children if isinstance(it, Expr)]
        before = [evaluate(self.context, holder, known).symbol for holder in holders]
        after = [evaluate(self.context, holder, later).symbol for holder in holders]
        left = evaluate(self.context, cards, later)
        self.context.is_quiet = was_quiet
        if before != after or later.zones_of(left) & zones.DISCARDS:
            return later
        hint = "count or pick the cards before they go, as in `let size be count(you.hand)`"
        cause = Cause(f"{quote(line)} has just left none there", hint)
        return later.knowing(nothing("card", cause)._replace(symbol=left.symbol))
