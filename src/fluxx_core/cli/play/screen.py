"""The screens of the terminal game: a player's view, and the public question of who reacts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from rich.console import Console
from rich.text import Text

from fluxx_core.cli.play.keyboard import matches, numbered_options
from fluxx_core.cli.terminal import STYLES, emphasised, plain, story_lines, style_of
from fluxx_core.game import Game, View
from fluxx_core.packs import Deck
from fluxx_core.printing.faces import needs_in_words
from fluxx_core.text import Language
from fluxx_core.views.records import (
    CardView,
    ClauseView,
    OptionView,
    PileView,
    PlayerView,
    ProgressView,
    ValueView,
)

_OPTION_COLUMN_WIDTH = 26
_UNLIMITED = 10**6
_FEWEST_STORY_LINES = 3
_FEWEST_OPTION_LINES = 4
_FIXED_LINES = 5  # the heading, two dividers, the hint and the input
# How much of the board is shown: lines are cut; lines wrap; rules have their texts too.
_CROPPED, _WRAPPED, _WITH_TEXTS = range(3)

_REACTION_STORY_LINES = 10


class ScreenDetails:
    """What a full view adds to a screen: changed texts, who is near a goal, and why not."""

    def __init__(self, view: View, language: Language) -> None:
        self._view, self._language = view, language
        self._texts = {each.card: each for each in view.texts}

    def name(self, id: str) -> str:
        """Returns a card's current name, with a star if the story uses another, printed one."""
        printed = self._language.name(id)
        today = self._texts[id].name if id in self._texts else printed
        return printed if today == printed else f"{today}*"

    def text(self, id: str) -> str:
        return self._texts[id].text if id in self._texts else self._language.text(id)

    def contenders(self, goal: str | None, handle: str | None) -> Text:
        """Returns the players who are near a goal, nearest first, each with what they lack."""
        near = [
            each
            for each in self._view.progress
            if (each.goal, each.handle) == (goal, handle) and each.nearness
        ]
        return Text(" · ").join(
            Text.assemble(plain(f"{each.player}:", "bold"), " ", plain(self._missing(each)))
            for each in sorted(near, key=lambda each: -each.nearness)
        )

    def refusals(self, typed: str) -> list[str]:
        """Returns why a typed card of the hand, or a power, is not on offer."""
        reasons, names = {}, {}
        for each in self._view.why_not:
            name = self.name(each.card)
            if each.option != each.card:
                name = self._language.say("label.power", card=each.card)
            reasons[each.option] = f"{name}: {each.label.text}"
            names[each.option] = (each.option, name, self._language.name(each.card))
        return [reasons[option] for option in matches(typed, names)]

    def _missing(self, progress: ProgressView) -> str:
        lacks = [need.label.text for need in progress.needs if not need.card]
        lacks += [_marked(clause) for clause in progress.clauses if not clause.met]
        lacks += [bar.label.text for bar in progress.bars]
        return ", ".join(lacks) or self._language.say("screen.goal_met")


@dataclass
class Screen:
    """One player's view as one screen. On a small terminal, what matters least is cut first."""

    view: View
    deck: Deck
    language: Language
    console: Console

    @cached_property
    def details(self) -> ScreenDetails:
        return ScreenDetails(self.view, self.language)

    def lines(self, story: list[Text], page: int = 0, notice: str = "") -> list[Text]:
        """Returns the screen's lines. `page` is of the options, and `notice` replaces the hint."""
        room = self.console.height - _FIXED_LINES
        told = [part for line in story for part in self._wrapped(line)]
        least = min(len(told), _FEWEST_STORY_LINES)
        details = self.view.decision.details if self.view.decision else ()
        wanted = least + min(len(details), 2 * _FEWEST_OPTION_LINES)
        needs = {_WITH_TEXTS: len(told) + len(self._options(_UNLIMITED, 0, 0)[0]), _WRAPPED: wanted}
        boards = ((self._board(detail_level), need) for detail_level, need in needs.items())
        board = next(
            (lines for lines, need in boards if len(lines) + need <= room), self._board(_CROPPED)
        )
        options, unseen = self._options(max(1, room - len(board) - least), len(told) - least, page)
        cut = max(0, len(told) - max(0, room - len(board) - len(options)))
        told = told[cut:]
        say = self.language.say
        commands = " · ".join([say("screen.commands"), *(f"!{each}" for each in self.deck.events)])
        hint = say("screen.more", count=unseen) if unseen else commands
        prompt = self.view.decision.prompt.text if self.view.decision else ""
        return [
            self._cropped(line)
            for line in (
                self._heading(),
                *board,
                self._divider(plain(say("screen.story_cut" if cut else "screen.story"), "dim")),
                *told,
                self._divider(plain(prompt, "bold")),
                *options,
                plain(notice, "bold red") if notice else plain(hint, "dim"),
            )
        ]

    def describe(self, id: str) -> Text:
        """Returns a card's current text, or else what it needs."""
        card = self.deck.cards.get(id)
        needs = " + ".join(needs_in_words(card, self.deck, self.language) if card else ())
        return emphasised(text, "dim") if (text := self.details.text(id)) else plain(needs, "dim")

    def option_name(self, detail: OptionView) -> str:
        """Returns an option's label, with the card's current name."""
        label, id = detail.label.text, detail.card
        return label.replace(self.language.name(id), self.details.name(id), 1) if id else label

    def all_cards(self) -> Iterator[Text]:
        """Yields each card in play or in the hand, with its whole text."""
        view = self.view
        tables = [(player.name, player.table) for player in view.players]
        groups = [("", (*view.basics, *view.rules, *view.goals)), *tables]
        groups += [(self.language.word(pile.name), pile.cards) for pile in view.piles if pile.cards]
        if view.lasting:
            groups.append((self.language.say("screen.lasting"), self._lasting()))
        for owner, cards in (*groups, (self.language.say("screen.hand"), view.player().hand)):
            yield plain(owner, "bold")
            for card in cards:
                yield Text.assemble(
                    "  ", self._card(card), " ", self.describe(card.id) if card.id else ""
                )

    def _heading(self) -> Text:
        view, say = self.view, self.language.say
        parts = [
            say("screen.turn", turn=view.turn.number, player=view.turn.player),
            say("screen.plays_left", count=view.turn.plays_left),
            say("screen.piles", draw=view.draw_pile_size, discards=len(view.discards)),
        ]
        heading = Text(" ") + plain(" · ".join(parts))
        heading.truncate(self.console.width, overflow="ellipsis", pad=True)
        heading.stylize("bold reverse")
        return heading

    def _board(self, detail_level: int) -> list[Text]:
        """Returns the lines for the rules, goals, tables and hand."""
        view, say = self.view, self.language.say
        rules = [*(card for card in view.basics if card.type == "meta"), *view.rules]
        if detail_level == _WITH_TEXTS:
            lines = [self._row(say("screen.rules"), [self._rule_counts()])]
            lines += [self._card_with_text("", card) for card in rules]
        else:
            lines = [self._row(say("screen.rules"), [self._rule_counts(), *map(self._card, rules)])]
        lines += [line for card in view.goals for line in self._goal(card, detail_level)]
        if not view.goals:
            lines.append(self._row(say("screen.goal"), [plain(say("screen.no_goal"), "dim")]))
        tables = [self._table(player) for player in view.players]
        if detail_level == _CROPPED and len(tables) > self.console.height // 3:
            tables = self._columns(tables, 2)
        lines += tables
        shared = [*map(self._value, view.values), *self._piles(None, None)]
        if shared:
            lines.append(Text(" · ").join(shared))
        if view.lasting:
            cards = zip(self._lasting(), view.lasting, strict=True)
            whose = [
                self._card(card) + Text(" ") + plain(f"({each.player})", "dim")
                for card, each in cards
            ]
            lines.append(self._row(say("screen.lasting"), whose))
        if view.running:
            running = [self._card(each, with_piles=False) for each in view.running]
            lines.append(self._row(say("screen.running"), running))
        is_all_on_offer = all(card.playable for card in view.player().hand)
        if view.decision and (
            view.decision.kind != "turn" or "done" in view.decision.options or not is_all_on_offer
        ):
            lines.append(self._row(say("screen.hand"), map(self._card, view.player().hand)))
        if detail_level == _CROPPED:
            return lines
        return [part for line in lines for part in self._wrapped(line, 8)]

    def _goal(self, card: CardView, detail_level: int) -> list[Text]:
        """Returns a goal's lines. When lines are cut, its contenders take the place of its text."""
        title = self.language.say("screen.goal")
        contenders = self.details.contenders(card.id, card.handle)
        if contenders and detail_level == _CROPPED:
            return [self._row(title, [Text.assemble(self._card(card), "  ", contenders)])]
        near = self._row(self.language.say("screen.near"), [contenders])
        near = near if detail_level == _WITH_TEXTS else self._cropped(near)
        return [self._card_with_text(title, card), *([near] if contenders else [])]

    def _rule_counts(self) -> Text:
        me, say = self.view.player(), self.language.say
        draws, plays = (
            say("screen.all") if n is None else n for n in (me.draw_count, me.play_count)
        )
        limits = (("screen.hand_limit", me.hand_limit), ("screen.keeper_limit", me.keeper_limit))
        parts = [say(key, count=limit) for key, limit in limits if limit is not None]
        counts = say("screen.counts", draw=draws, play=plays)
        return plain(" · ".join([counts, *parts]), STYLES["basic"])

    def _table(self, player: PlayerView) -> Text:
        is_active = player.name == self.view.turn.player
        name = plain(player.name, "bold underline" if is_active else "bold")
        name.truncate(14, overflow="ellipsis")
        say = self.language.say
        key = "screen.eliminated" if player.eliminated else "screen.in_hand"
        notes = [say(key, count=player.hand_size)]
        if player.name != self.view.viewer:
            notes[0] += "".join(
                f", {self.language.name(each.id)}" for each in player.hand if each.id
            )
        notes += [value.label.text for value in player.values]
        if player.partners:
            notes.append(say("screen.partners", players=player.partners))
        held = plain(f"({' · '.join(notes)})", "dim")
        cards = []
        for place, card in enumerate(player.table):
            attached = [other for other in player.table if other.host == place]
            if card.host is None:
                cards.append(Text("+").join(map(self._card, (card, *attached))))
        parts = self._piles(player.name, None)
        if cards:
            parts.insert(0, Text(", ").join(cards))
        return Text.assemble(name, " ", held, " ", Text(" · ").join(parts))

    def _piles(self, owner: str | None, card: str | None) -> list[Text]:
        """Returns the piles of the game, of a player (if not empty), or on a card."""
        piles = [pile for pile in self.view.piles if pile.card == card]
        piles = [pile for pile in piles if card or pile.owner == owner]
        return [self._pile(pile) for pile in piles if pile.size or not owner]

    def _pile(self, pile: PileView) -> Text:
        say, hidden = self.language.say, pile.size - len(pile.cards)
        cards = [self._card(card._replace(face_up=True), with_piles=False) for card in pile.cards]
        if hidden:
            cards.append(plain(say("screen.hidden", count=hidden), "dim"))
        listed = Text(", ").join(cards or [plain(say("nothing"), "dim")])
        return Text(" ").join([plain(f"{self.language.word(pile.name)}:", "dim"), listed])

    def _value(self, value: ValueView) -> Text:
        return plain(value.label.text, "dim")

    def _lasting(self) -> tuple[CardView, ...]:
        cards = self.deck.cards
        return tuple(
            CardView(each.card, cards[each.card].type, values=each.values)
            for each in self.view.lasting
        )

    def _options(self, room: int, story_left: int, page: int) -> tuple[list[Text], int]:
        """Returns the lines of options, and how many options are on other pages."""
        keys = numbered_options(self.view.decision.details if self.view.decision else ())
        details, labels = keys.values(), [self._label(key, each) for key, each in keys.items()]
        if len(labels) <= room:
            full = [
                Text.assemble(label, "  ", self.describe(detail.card) if detail.card else "")
                for label, detail in zip(labels, details, strict=True)
            ]
            wrapped = [part for line in full for part in self._wrapped(line, 5)]
            story_lines_kept = min(story_left // 2, _FEWEST_STORY_LINES)
            return (wrapped if len(wrapped) + story_lines_kept <= room else full), 0
        columns = max(1, min(ceil(len(labels) / room), self.console.width // _OPTION_COLUMN_WIDTH))
        size = room * columns
        first = page % ceil(len(labels) / size) * size
        shown = labels[first : first + size]
        return self._columns(shown, columns), len(labels) - len(shown)

    def _label(self, key: str, detail: OptionView) -> Text:
        style = style_of(self.deck, detail.card or "")
        label = "" if detail.label.text == key else self.option_name(detail)
        return Text.assemble((f"{key:>3} ", "bold"), plain(label, style))

    def _card(self, card: CardView, with_piles: bool = True) -> Text:
        style = style_of(self.deck, card.id) if card.id else STYLES.get(card.type, "")
        name = plain(self.details.name(card.id) if card.id else "?", style)
        say = self.language.say
        notes = [f"{self.language.word(key)} {number}" for key, number in card.numbers]
        notes += [value.label.text for value in card.values]
        if card.kinds:
            notes.append(", ".join(map(self.language.word, card.kinds)))
        if card.counts_for is not None:
            notes.append(say("screen.counts_for", players=card.counts_for))
        if not card.playable:
            notes.append(say("screen.unplayable"))
        for note in notes:
            name += plain(f"[{note}]", "dim")
        for pile in self._piles(None, card.id) if card.id and with_piles else ():
            name += Text.assemble(("[", "dim"), pile, ("]", "dim"))
        return name if card.face_up else Text.assemble("(", name, ")")

    def _card_with_text(self, title: str, card: CardView) -> Text:
        text = self.describe(card.id or "")
        return self._row(title, [Text.assemble(self._card(card), "  ", text)])

    def _row(self, title: str, items: Iterable[Text]) -> Text:
        return Text.assemble((f"{title:7} ", "bold"), Text(", ").join(items))

    def _columns(self, cells: list[Text], columns: int) -> list[Text]:
        for cell in cells:
            cell.truncate(self.console.width // columns - 1, overflow="ellipsis", pad=True)
        rows = ceil(len(cells) / columns)
        return [Text(" ").join(cells[row::rows]) for row in range(rows)]

    def _divider(self, title: Text) -> Text:
        rest = "─" * max(0, self.console.width - title.cell_len - 4)
        return Text.assemble(("── ", "dim"), title, (f" {rest}" if rest else "", "dim"))

    def _wrapped(self, line: Text, indent: int = 4) -> list[Text]:
        if line.cell_len <= self.console.width:
            return [line]
        first, *rest = line.wrap(self.console, max(10, self.console.width - indent))
        return [first, *(Text(" " * indent) + part for part in rest)]

    def _cropped(self, line: Text) -> Text:
        line.truncate(self.console.width, overflow="ellipsis")
        return line


def _marked(clause: ClauseView) -> str:
    """Returns the label of an unmet clause, with a mark unless its numbers show how it stands."""
    if clause.have is not None:
        return clause.label.text
    return f"? {clause.label.text}" if clause.met is None else f"✗ {clause.label.text}"


def reaction_screen(game: Game, asked: list[str], since: int, language: Language) -> list[Text]:
    """Returns one screen for everybody, which asks whether anyone reacts.

    It is the same whoever holds a Surprise, and saves passing the keyboard round after each play.
    """
    told = story_lines(game.story(None, since, language=language.code), game.deck, language)
    people = [_option(str(number), name) for number, name in enumerate(asked, 1)]
    nobody = _option("Enter", language.word("pass"))
    question = plain(_public_question(game, asked[0], language), "bold reverse")
    return [*told[-_REACTION_STORY_LINES:], Text(), question, *people, nobody]


def _option(key: str, label: str) -> Text:
    return Text.assemble((f"{key:>5} ", "bold"), plain(label))


def _public_question(game: Game, player: str, language: Language) -> str:
    """Returns the player's question, without the names of moving cards unless all can see them."""
    decision, view = game.view(player, language=language.code).decision, game.view()
    assert decision
    prompt = decision.prompt
    on_tables = [card for each in view.players for card in each.table]
    in_sight = {card.id for card in (*on_tables, *view.rules, *view.goals)}
    # Of a card with copies, the one that moves may be another than the one in sight.
    moving = prompt.args.get("cards", ())
    if all(id in in_sight and game.deck.cards[id].copies == 1 for id in moving):
        return prompt.text
    return language.say(prompt.key, **{**prompt.args, "cards": ()})
