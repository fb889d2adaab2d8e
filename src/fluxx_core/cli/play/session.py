"""The loop of a terminal game: bots answer, people are shown the screen and asked."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from fluxx_core.bots import decide, make_bot
from fluxx_core.cli.play.design_commands import all_reasons, own_reasons, scenario_notice
from fluxx_core.cli.play.keyboard import (
    Keyboard,
    clear_screen,
    matches,
    numbered_options,
    several_options,
)
from fluxx_core.cli.play.saving import SaveFile
from fluxx_core.cli.play.screen import Screen, reaction_screen
from fluxx_core.cli.signals import Terminated, signals_ignored
from fluxx_core.cli.terminal import plain, story_lines, style_of
from fluxx_core.errors import IllegalChoice
from fluxx_core.game import Game, View
from fluxx_core.text import Language

_LONGEST_NARRATION = 20_000  # decisions
_SECONDS_BETWEEN_SAVES = 1.0  # while only bots play
_QUIT = ("q", "quit", "exit")


def bot_kind_of(name: str) -> str | None:
    """Returns the kind of bot that a player's name stands for, or None for a person.

    As the name holds the kind, a save needs nothing more to bring the bot back.
    """
    found = re.fullmatch(r"(random|greedy|mcts(?::[1-9][0-9]{0,8})?)-[0-9]+", name)
    return found[1] if found else None


class _Checkpoint(NamedTuple):
    """How things stood before a person's input, for `undo`."""

    game: Game
    events_seen: dict[str, int]
    inputs_after: int  # the length of the history just after that input


class TerminalGame:
    """One game at one keyboard. With `is_one_person`, a designer plays all of the people."""

    def __init__(
        self, game: Game, console: Console, language: Language, save: SaveFile, is_one_person: bool
    ) -> None:
        self.game, self.console, self.save = game, console, save
        self.language = language
        self.keyboard = Keyboard(console, self.language)
        self.people = [name for name in game.players if not bot_kind_of(name)]
        self.is_shared = len(self.people) > 1 and not is_one_person  # so hands must be hidden
        self.events_seen = dict.fromkeys(self.people, 0)  # how many, by person
        self.checkpoints: list[_Checkpoint] = []
        self.notice = ""  # for the next screen
        self.has_questions_left = not game.decision  # whether to take questions after the end
        self._saved_at = time.monotonic()

    def play(self) -> None:
        """Plays until the game ends or the people leave, and keeps it in either case."""
        try:
            try:
                if self.people:
                    self._play_with_people()
                else:
                    self._narrate()
            finally:
                self._leave()
            if self.people and self.has_questions_left:
                self._take_last_questions()
        except (KeyboardInterrupt, EOFError) as cause:
            self._leave()  # a closed terminal ends the input, and its signal can cut in just then
            with suppress(OSError):
                self.console.print()
            if isinstance(cause, Terminated):
                raise

    def _leave(self) -> None:
        """Saves the game a last time, and clears any hand off a shared screen."""
        with signals_ignored():
            self.save.finish(self.game)
            if self.game.decision and len(self.people) > 1:
                with suppress(OSError):
                    clear_screen(self.console)

    def _save(self) -> None:
        save, say = self.save, self.language.say
        before = (save.problem, save.path)
        with signals_ignored():
            save.write(self.game)
        self._saved_at = time.monotonic()
        if not save.saved_game:
            self.notice = say("screen.not_saved", cause=save.problem)
        elif save.problem and before != (save.problem, save.path):
            self.notice = say("screen.saved_elsewhere", file=str(save.path), cause=save.problem)

    def _play_with_people(self) -> None:
        while decision := self.game.decision:
            if decision.player not in self.people:
                self._let_a_bot_answer()
            elif decision.is_formality and not self.is_shared:
                self._answer(decision.options[0])  # there is nobody to hide the hand from
            elif decision.kind == "react" and self.is_shared and self.game.setup["hide_hands"]:
                self._ask_who_reacts()
            else:
                self._ask(decision.player)
        clear_screen(self.console)
        viewer = self.people[0] if len(self.people) == 1 else None
        self.keyboard.show(self._story(viewer, max(self.events_seen.values())))

    def _narrate(self) -> None:
        """Plays a game of bots alone, and prints its story as it goes."""
        told = 0
        for _ in range(_LONGEST_NARRATION):
            sentences = self.game.story(since=told, language=self.language.code)
            self.keyboard.show(story_lines(sentences, self.game.deck, self.language))
            told = sentences[-1].numbers[-1] + 1 if sentences else told
            if not self.game.decision:
                return
            self._let_a_bot_answer()

    def _let_a_bot_answer(self) -> None:
        decision = self.game.decision
        assert decision
        if time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES:
            self._save()
        kind = bot_kind_of(decision.player) or ""
        if kind.startswith("mcts") and decision.kind == "react" and self.people:
            kind = "greedy"  # time spent thinking would show that it holds a Surprise
        seed = sha256(repr((self.game.seed, decision.number)).encode()).digest()
        self._answer(decide(make_bot(kind, int.from_bytes(seed)), self.game))

    def _answer(self, option: str | list[str], player: str | None = None) -> None:
        """Answers on a copy of the game, so that Ctrl-C cannot leave it halfway through a step."""
        game = self.game.clone()
        game.choose(option, player=player)
        self.game = game

    def _ask_who_reacts(self) -> None:
        self._save()
        say, keyboard, turn = self.language.say, self.keyboard, self.game.turn
        asked = [
            each.player
            for each in self.game.decisions
            if each.kind == "react" and each.player in self.people
        ]
        holder = keyboard.holder
        # Whoever has plays left goes on after one Enter. Anyone else waits for the usual pause.
        keyboard.holder = holder if holder == turn.player and turn.plays_left != 0 else None
        go_on = say("screen.pass_to", player=holder) if keyboard.holder else say("screen.go_on")
        lines = reaction_screen(self.game, asked, max(self.events_seen.values()), self.language)
        keys, notice = {str(number): name for number, name in enumerate(asked, 1)}, ""
        while True:
            clear_screen(self.console)
            keyboard.show([*lines, plain(go_on, "bold"), plain(notice, "bold red")])
            typed = keyboard.read("> ")
            found = [keys[typed]] if typed in keys else matches(typed, {it: [it] for it in asked})
            if typed.lower() in _QUIT and typed not in asked:
                raise EOFError
            if not typed:
                self._pass_for(asked)
                return
            if len(found) == 1:
                self._ask(found[0])
                return
            if typed.lower() != "undo":
                notice = say("screen.unknown", typed=typed[:30])
            elif holder and self._undo(holder):
                return
            else:
                notice = say("screen.nothing_to_undo")

    def _pass_for(self, people: list[str]) -> None:
        for player in people:
            self._answer("pass", player)
        self._save()

    def _ask(self, player: str) -> None:
        self._save()
        if len(self.people) > 1:
            self.keyboard.pass_to(player)
        view = self.game.view(player, language=self.language.code, full=True)
        screen = Screen(view, self.game.deck, self.language, self.console)
        game, page = self.game, 0
        while self.game is game:
            clear_screen(self.console)
            told = self._story(player, self.events_seen[player])
            self.keyboard.show(screen.lines(told, page, self.notice))
            self.notice = ""
            if typed := self.keyboard.read("> "):
                self._handle_line(typed, player, screen)
            else:
                page += 1
        self._save()

    def _handle_line(self, typed: str, player: str, screen: Screen) -> None:
        """Takes a typed line as an answer or a command, or sets the notice that says why not."""
        decision, say = screen.view.decision, self.language.say
        assert decision
        names = {it.option: (it.option, screen.option_name(it)) for it in decision.details}
        keys = {key: each.option for key, each in numbered_options(decision.details).items()}
        # A card may be called "Why Not", and then that is no command.
        is_a_name = typed[0].isalpha() and " " in typed and matches(typed, names)
        if typed in keys or typed in names:
            found = [keys.get(typed, typed)]
        elif not is_a_name and self._run_command(typed, player, screen):
            return
        elif not (found := several_options(typed, keys, names)):
            found = [] if typed.isdigit() else matches(typed, names)
            if len(found) != 1:
                refusals = [] if found or typed.isdigit() else screen.details.refusals(typed)
                key = "screen.unsure" if found else "screen.unknown"
                self.notice = " ".join(refusals) or say(key, typed=typed[:30])
                return
        game = self.game.clone()
        try:
            game.choose(found[0] if len(found) == 1 else found, player=player)
        except IllegalChoice:
            self.notice = say("screen.how_many", count=decision.picks[1])
            return
        seen = len(self.game.events(player, self.events_seen[player]))
        self._advance(game)
        self.events_seen[player] += seen

    def _run_command(self, typed: str, player: str, screen: Screen) -> bool:
        """Carries out a command. Returns whether the line was one."""
        verb, rest = (*typed.split(maxsplit=1), "")[:2]
        if typed.lower() in _QUIT:
            raise EOFError
        if typed.lower() == "undo":
            if not self._undo(player):
                self.notice = self.language.say("screen.nothing_to_undo")
        elif typed.lower() == "log":
            self.keyboard.pause(self._story(player, 0))
        elif verb.lower() == "why":
            self.keyboard.pause(self._why(rest, screen.view))
        elif verb.lower() == "scenario" and self.is_shared:
            self.notice = self.language.say("screen.scenario_waits")
            self.has_questions_left = True
        elif verb.lower() == "scenario":
            self.notice = scenario_notice(self.game, self.language, rest)
        elif typed.startswith("?") or typed.lower() == "help":
            self.keyboard.pause(self._help(screen, typed[1:] if typed[0] == "?" else ""))
        elif verb.startswith("!") and verb[1:] in self.game.deck.events:
            self._announce(verb[1:], rest)
        else:
            return False
        return True

    def _advance(self, game: Game) -> None:
        """Moves on to the game after a person's input, and keeps a checkpoint for `undo`."""
        self.checkpoints.append(_Checkpoint(self.game, dict(self.events_seen), len(game.history)))
        self.game = game

    def _announce(self, event: str, player: str) -> None:
        if player and player not in self.game.players:
            self.notice = self.language.say("screen.unknown", typed=player[:30])
            return
        game = self.game.clone()
        game.announce(event, player or None)
        self._advance(game)

    def _undo(self, player: str) -> bool:
        """Returns whether it took an answer back.

        Only someone who plays alone with bots can go back past a secret.
        """
        last = self.checkpoints[-1] if self.checkpoints else None
        is_fair = self.game.view(player).can_undo
        # The game takes back the very last input, which may be a formality that we answered.
        if is_fair and (self.is_shared or (last and last.inputs_after == len(self.game.history))):
            game = self.game.clone()
            game.undo(player)
            self.game = game
        elif last and not self.is_shared:
            self.game, self.events_seen = last.game, last.events_seen
            self.notice = self.language.say("screen.undone_after_a_secret")
        else:
            return False
        del self.checkpoints[-1:]
        return True

    def _why(self, typed: str, view: View) -> list[Text]:
        if self.is_shared:
            self.has_questions_left = True
            return own_reasons(view, self.language, typed)
        since = len(self.checkpoints[-1].game.history) if self.checkpoints else 0
        return all_reasons(self.game, self.language, typed, since)

    def _take_last_questions(self) -> None:
        """Takes `why` and `scenario` once the game is over, when nothing is secret."""
        while True:
            self.keyboard.show([plain(self.language.say("screen.last_commands"), "dim")])
            verb, rest = (*self.keyboard.read("> ").split(maxsplit=1), "", "")[:2]
            if verb.lower() == "why":
                self.keyboard.show(all_reasons(self.game, self.language, rest, 0))
            elif verb.lower() == "scenario":
                self.keyboard.show([plain(scenario_notice(self.game, self.language, rest))])
            elif verb.lower() in ("", *_QUIT):
                return

    def _help(self, screen: Screen, typed: str) -> Iterable[Text]:
        cards, decision = self.game.deck.cards, screen.view.decision
        details = numbered_options(decision.details if decision else ())
        ids = [
            each.card for n, each in details.items() if n == typed.strip() and each.card in cards
        ]
        ids = ids or list(matches(typed, {id: (id, self.language.name(id)) for id in cards}))
        lines = [
            plain(self.language.name(id), style_of(self.game.deck, id)) + "  " + screen.describe(id)
            for id in ids
            if id
        ]
        return lines or screen.all_cards()

    def _story(self, viewer: str | None, since: int) -> list[Text]:
        sentences = self.game.story(viewer, since, language=self.language.code)
        return story_lines(sentences, self.game.deck, self.language)
