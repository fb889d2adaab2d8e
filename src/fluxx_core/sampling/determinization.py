"""Determinization: making a game that could be the true one, for all that one player knows."""

from typing import Any, Final

from fluxx_core.engine.actions.interrupts import Interruptible
from fluxx_core.engine.actions.listeners import add_listeners, remove_listeners
from fluxx_core.engine.actions.picks import Pick
from fluxx_core.engine.model import topics
from fluxx_core.engine.model.cards import CardInstance
from fluxx_core.engine.model.chance import Chance
from fluxx_core.engine.model.events import CARD_MOVED, ScriptEvent, Trigger
from fluxx_core.engine.model.log import AppendOnlyList, Log
from fluxx_core.engine.model.state import State
from fluxx_core.engine.model.values import UNLIMITED, CapturedLocals
from fluxx_core.engine.model.zones import DRAW_PILE, EVERYONE, NOBODY, Player, Zone
from fluxx_core.engine.rules.abilities import is_in_force, is_in_force_in
from fluxx_core.engine.rules.memory import is_lasting
from fluxx_core.engine.rules.visibility import who_knows
from fluxx_core.engine.runtime.script import Script
from fluxx_core.sampling.evidence import (
    OTHER_QUESTION,
    Evidence,
    evidence_of,
    fits_every_deal,
    has_only_plain_secrets,
)
from fluxx_core.sampling.guesses import Guesser
from fluxx_core.sampling.quick_chance import FOR_DEALING, quick_chance

_FRESH_DEALS: Final = 30
_MOST_ROUNDS: Final = 120  # of a search
_ROUNDS_OF_MIXING: Final = 4  # once it fits
# Parts to deal anew, besides a number of cards.
_ALL: Final = 0
_DRAW_PILE_ALONE: Final = -1
_PARTS: Final = [_DRAW_PILE_ALONE, 16, 8, 4, 4, 4, 2, 2, 2, 2, 2, 2]  # dealt anew in one round


def determinize(true: State, player: Player, key: bytes) -> State:
    """Returns a copy with the player's unknowns dealt anew, that looks the same to them."""
    start = true.clone()
    start.log, start.inputs = Log(AppendOnlyList()), AppendOnlyList()
    start.config, start.round, start.last_answer = true.config.for_a_sample(), None, None
    start.chance = quick_chance(key, FOR_DEALING)
    if fits_every_deal(true):
        sample = _deal_anew(start, player, _ALL)
    else:
        sample = _fitting_deal(start, player, evidence_of(true))
    sample.chance = Chance(key, 0)
    return sample


def _fitting_deal(start: State, player: Player, shown: Evidence) -> State:
    """Returns a clone with a new deal that fits the evidence, or comes as near as it can."""
    sample = start
    for _ in range(_FRESH_DEALS):
        sample = _dealt_anew(start, player, _ALL)
        if _distance(sample, shown) == 0:
            return sample
    sample = _hill_climb(sample, player, shown)
    if _distance(sample, shown) < OTHER_QUESTION:
        return sample
    # No deal was found in which the options can be taken, so mix what the question leaves free.
    return _hill_climb(start, player, shown)


def _hill_climb(sample: State, player: Player, shown: Evidence) -> State:
    """Returns the sample after a hill climb: small parts are dealt anew, and kept if no worse."""
    distance = _distance(sample, shown)
    rounds_to_mix = _ROUNDS_OF_MIXING if distance else _MOST_ROUNDS
    for _ in range(_MOST_ROUNDS):
        for part in _PARTS:
            candidate = _dealt_anew(sample, player, part)
            new_distance = _distance(candidate, shown)
            if new_distance <= distance:
                sample, distance = candidate, new_distance
        rounds_to_mix -= 0 if distance else 1
        if not rounds_to_mix:
            break
    return sample


def _distance(candidate: State, shown: Evidence) -> int:
    for zone in candidate.deck.zones.on_cards:
        if zone.holder in candidate.piles[zone.index]:
            return UNLIMITED  # no card can lie on itself
    return evidence_of(candidate).distance_to(shown)


def _dealt_anew(original: State, player: Player, part: int) -> State:
    state = original.clone()
    state.chance = original.chance  # so that the next deal is another
    return _deal_anew(state, player, part)


def _deal_anew(state: State, player: Player, part: int) -> State:
    """Deals some unknown cards anew: all, the draw pile, or that many. Returns the state."""
    pinned = _pinned(state)
    unknown: list[CardInstance] = []
    for zone in state.zones():
        if zone is not DRAW_PILE and (not zone.viewers & player.bit or state.face_down):
            cards = _unknown_in(state, player, zone)
            unknown += [card for card in cards if card not in pinned] if pinned else cards
    undrawn = _unknown_in(state, player, DRAW_PILE)
    if part == _DRAW_PILE_ALONE:
        unknown = []
    elif part != _ALL:
        few = set(state.chance.shuffled(unknown)[: part // 2])
        few.update(state.chance.shuffled(unknown + undrawn)[: part // 2])
        unknown = [card for card in unknown if card in few]
        undrawn = [card for card in undrawn if card in few]
    loose = [card for card in undrawn if card not in pinned] if pinned else undrawn

    dealt, rest = _deal(state, unknown, _in_deck_order(state, unknown + loose))
    if len(loose) < len(undrawn):
        rest += [card for card in undrawn if card in pinned]
        rest = state.chance.shuffled(_in_deck_order(state, rest))
    changed = _replace(state, unknown + undrawn, dealt + rest)
    is_plain = has_only_plain_secrets(state)
    state.rearranged(changed if is_plain else topics.EVERYTHING)

    if state.stack or state.triggers or state.seen or state.turn_uses or not is_plain:
        if len(loose) < len(undrawn):
            rest = [card for card in rest if card not in pinned]
        _Renamer(_by_index(state, unknown + loose, dealt + rest)).rename(state)
        if not is_plain:
            state.rearranged(topics.EVERYTHING)
        Guesser(state, player, is_partial=part != _ALL).guess()
        if not is_plain:
            state.rearranged(topics.EVERYTHING)
    return state


def _unknown_in(state: State, player: Player, zone: Zone) -> list[CardInstance]:
    """Returns the cards that the player does not know, of a zone that they may not look at."""
    cards = state.piles[zone.index]
    if state.face_down or not state.deck.has_plain_sight:
        return [card for card in cards if not who_knows(state, card) & player.bit]
    for card, knowers in state.seen.items():
        if knowers & player.bit and state.place[card.index] is zone:
            return [each for each in cards if not state.seen.get(each, NOBODY) & player.bit]
    return cards.copy()


def _in_deck_order(state: State, cards: list[CardInstance]) -> list[CardInstance]:
    """Returns the cards in the deck's order, so that where they truly lie has no say."""
    return [each for each in _by_index(state, cards, cards) if each is not None]


def _by_index(
    state: State, old: list[CardInstance], new: list[CardInstance]
) -> list[CardInstance | None]:
    """Returns each new card at the index of its old one. A list is quicker than a dict here."""
    found: list[CardInstance | None] = [None] * len(state.place)
    for number in range(len(old)):
        found[old[number].index] = new[number]
    return found


def _pinned(state: State) -> set[CardInstance]:
    """Returns the cards that must stay in their zone: those running, and a pile on show."""
    pinned = {trigger.card for trigger in state.triggers if not trigger.ability.lasts}
    for frame in state.stack:
        if isinstance(frame, Script):
            if not frame.ability.lasts:
                pinned.add(frame.scope.this)
        elif isinstance(frame, Interruptible):
            pinned.update([each.card for each in frame.heard if each.lasting is None])
            event = frame.events[0]
            if event.card is not None and event.kind is not CARD_MOVED:
                pinned.add(event.card)
        elif isinstance(frame, Pick) and frame.player is state.asked:
            cards = [item for item in frame.pool if isinstance(item, CardInstance)]
            pinned.update([card for card in cards if state.place[card.index] is DRAW_PILE])
    return pinned


def _deal(
    state: State, old: list[CardInstance], cards: list[CardInstance]
) -> tuple[list[CardInstance], list[CardInstance]]:
    """Returns a new card for each old one's place, and the rest. One in play keeps its type."""
    cards, deck = state.chance.shuffled(cards), state.deck
    is_plain = deck.has_plain_sight and not (deck.has_creepers or deck.zones.has_piles_in_play)
    if is_plain and not state.face_down:
        return cards[: len(old)], cards[len(old) :]
    dealt: dict[CardInstance, CardInstance] = {}
    for card in old:
        if state.place[card.index].is_in_play:
            dealt[card] = cards.pop([each.type for each in cards].index(card.type))
    if dealt:
        cards = state.chance.shuffled(cards)
    cards = [c for c in cards if _can_be_hidden(c)] + [c for c in cards if not _can_be_hidden(c)]
    # Hands first: other zones can hold Creepers, if a script has moved one there.
    held = [card for card in old if state.place[card.index].is_hand]
    if held and not _can_be_hidden(cards[len(held) - 1]):  # too few are left, so nothing changes
        return old, [card for card in [*dealt.values(), *cards] if card not in old]
    held += [card for card in old if not state.place[card.index].is_hand and card not in dealt]
    dealt.update(zip(held, cards, strict=False))
    return [dealt[card] for card in old], state.chance.shuffled(cards[len(held) :])


def _can_be_hidden(card: CardInstance) -> bool:
    """Returns whether the card can lie unseen in a hand."""
    return not card.is_creeper and not card.is_shown_in_hand


def _replace(state: State, old: list[CardInstance], new: list[CardInstance]) -> int:
    """Puts each new card in the place of an old one. Returns the topics that this changes."""
    successors, changed = _by_index(state, old, new), topics.NOTHING
    for card in old:
        if card.listeners and is_in_force(state, card):
            remove_listeners(state, card)
            changed |= card.topics
    for zone in state.zones():
        if state.piles[zone.index] and (zone.viewers != EVERYONE or state.face_down):
            changed |= zone.topic | _replace_in(state, zone, successors)
    return changed


def _replace_in(state: State, zone: Zone, successors: list[CardInstance | None]) -> int:
    """Replaces the cards of one zone. Returns the topics of those that come into force."""
    pile, changed = state.pile_to_edit(zone), topics.NOTHING
    for position in range(len(pile)):
        card = pile[position]
        successor = successors[card.index]
        if successor is not None:
            pile[position] = successor
            if state.place[successor.index] is not zone:
                state.set_place(successor.alone, zone)
            if successor.listeners and is_in_force_in(successor, zone):
                if card not in state.face_down:
                    add_listeners(state, successor)
                    changed |= successor.topics
    return changed


class _Renamer:
    """Points whatever referred to a card at the one that took its place."""

    def __init__(self, successors: list[CardInstance | None]) -> None:
        self._successors: Final = successors

    def rename(self, state: State) -> None:
        renamed = self.renamed
        state.seen = renamed(state.seen)
        state.hosts = renamed(state.hosts)
        state.face_down = frozenset(renamed(list(state.face_down)))
        state.remembered = {
            key if _stays_with_its_card(state, key[0]) else renamed(key): renamed(value)
            for key, value in state.remembered.items()
        }
        state.lasting = {lasting: renamed(kept) for lasting, kept in state.lasting.items()}
        state.triggers = renamed(state.triggers)
        uses = state.turn_uses
        state.turn_uses = {(use[0], use[1], renamed(use[2])): n for use, n in uses.items()}
        for frame in state.stack:
            frame.rename(renamed)

    def renamed(self, value: Any) -> Any:
        if isinstance(value, CardInstance):
            return self._successors[value.index] or value
        if isinstance(value, list):
            return [self.renamed(item) for item in value]
        if isinstance(value, tuple):
            return tuple([self.renamed(item) for item in value])
        if isinstance(value, dict):
            return {self.renamed(key): self.renamed(item) for key, item in value.items()}
        if isinstance(value, Trigger):
            heard, kept = self.renamed(value.event), self.renamed(value.kept)
            return Trigger(value.card, value.ability, value.you, heard, kept)
        if isinstance(value, CapturedLocals):
            secrets = [secret.renamed(self.renamed) for secret in value.secrets]
            return CapturedLocals(self.renamed(value.values), secrets)
        if isinstance(value, ScriptEvent):
            event = value.copy()
            event.card, event.cards = self.renamed(value.card), self.renamed(value.cards)
            event.taken = self.renamed(value.taken)
            return event
        return value


def _stays_with_its_card(state: State, holder: object) -> bool:
    return isinstance(holder, CardInstance) and is_lasting(state, holder)
