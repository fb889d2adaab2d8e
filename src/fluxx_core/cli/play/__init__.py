"""`fluxx play`: a game in the terminal, for any mix of people and bots.

This module has the flags. session.py has the game's loop, and is where to start reading.
"""

import argparse
import re
import sys
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from fluxx_core.bots import make_bot
from fluxx_core.cli.arguments import add_deck, add_meta, deck_from, readable_folders, shell_word
from fluxx_core.cli.play.design_commands import write_scenario
from fluxx_core.cli.play.saving import SaveFile, read_save
from fluxx_core.cli.play.session import TerminalGame, bot_kind_of
from fluxx_core.design import from_scenario
from fluxx_core.engine.model.config import MOST_PLAYERS
from fluxx_core.errors import FluxxError, printable
from fluxx_core.files import Output, check_outputs
from fluxx_core.game import Game
from fluxx_core.text import Language


def configure(parser: argparse.ArgumentParser) -> None:
    add_deck(parser)
    add_meta(parser)
    parser.add_argument(
        "--players",
        metavar="PEOPLE",
        help="how many people, or their names: ann,bob. With 0 the game is narrated (default: 1)",
    )
    parser.add_argument(
        "--bots",
        help="how many, or their kinds: random,greedy,mcts (default: 2; none for several people)",
    )
    parser.add_argument("--seed", type=int, help="gives the same shuffles each time")
    parser.add_argument(
        "--hide-hands",
        action=argparse.BooleanOptionalAction,
        help="ask everyone who could have a card, so that no pause betrays a hand (default: yes)",
    )
    parser.add_argument("--lang", default="en", help="the language of the game (default: en)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the game in this file")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved game")
    parser.add_argument(
        "--scenario",
        metavar="FILE[:LINE]",
        help="start where a scenario ends, or at one of its lines",
    )
    parser.add_argument(
        "--write-scenario",
        type=Path,
        metavar="FILE",
        help="on leaving, write the game to this new file as a scenario",
    )
    parser.add_argument(
        "--force", action="store_true", help="let --save and --write-scenario replace a file"
    )


def run(args: argparse.Namespace) -> int:
    game = _game(args)
    is_resumed_in_place = args.resume and not args.save and args.resume.is_file()
    language = Language(game.deck, args.lang)
    save = SaveFile(args.save or args.resume, game if is_resumed_in_place else None, language)
    scenario = args.write_scenario and Output(args.write_scenario, force=args.force)
    check_outputs(filter(None, (_save_output(args), scenario)))
    if scenario and args.resume and scenario.path.resolve() == args.resume.resolve():
        raise FluxxError(f"`{args.resume}` holds the game; name another file for the scenario")
    console = Console(highlight=False, stderr=bool(scenario and scenario.is_stdout))
    session = TerminalGame(game, console, language, save, is_one_person=bool(args.scenario))
    is_kept = False
    try:
        session.play()
    finally:
        with suppress(OSError):  # the terminal may be gone
            is_kept = _report_save(session)
    if scenario:
        write_scenario(session.game, scenario)
        words = language.say("screen.scenario_written", file=str(scenario.path))
        print(printable(words), file=console.file)
    return 0 if is_kept else 1


def _save_output(args: argparse.Namespace) -> Output | None:
    """Returns the file of `--save`, which may hold no game but the one that is resumed."""
    if not args.save:
        return None
    is_resumed = args.resume and args.save.exists() and args.save.samefile(args.resume)
    output = Output(args.save, force=args.force or is_resumed)
    if output.is_stream:
        raise FluxxError(f"a game can be kept only in an ordinary file, not in `{args.save}`")
    if not output.force and args.save.is_file() and args.save.stat().st_size:
        raise FluxxError(
            f"`{args.save}` exists; go on with it by `--resume`, name another file, "
            "or add `--force` to replace it"
        )
    return output


def _report_save(session: TerminalGame) -> bool:
    """Says how to go on. Returns whether the game is where it should be."""
    save, is_running = session.save, bool(session.game.decision)
    is_wanted = is_running or bool(save.named)
    is_kept = not is_wanted or (bool(save.saved_game) and save.named in (None, save.path))
    if not is_kept:
        key = "screen.left_elsewhere" if save.saved_game else "screen.left_unsaved"
        error = session.language.say(key, cause=save.problem, file=str(save.path))
        print(printable(error), file=sys.stderr)
    if is_running and save.saved_game:
        command = f"fluxx play --resume {shell_word(str(save.path))}"
        print(
            printable(session.language.say("screen.saved", command=command)),
            file=session.console.file,
        )
    return is_kept


def _game(args: argparse.Namespace) -> Game:
    if args.resume and args.scenario:
        raise FluxxError("a game starts from `--resume` or from `--scenario`, not from both")
    set_up = (args.deck, args.meta or None, args.players, args.bots, args.hide_hands, args.seed)
    if any(each is not None for each in set_up) and (args.resume or args.scenario):
        what = "saved game" if args.resume else "scenario"
        raise FluxxError(f"a {what} has its own deck, players, bots and seed; leave those out")
    if args.resume:
        return Game.load(read_save(args.resume))
    if args.scenario:
        place = re.fullmatch(r"(.+?):([0-9]{1,9})(?::[0-9]+)?:?", args.scenario)
        file, line = (place[1], int(place[2])) if place else (args.scenario, None)
        return from_scenario(file, line, allow=readable_folders(args), undo="own_cards")
    deck, seats = deck_from(args), _seats(args.players, args.bots)
    hide_hands = args.hide_hands is not False
    return Game(deck, seats, seed=args.seed, at_once=True, hide_hands=hide_hands, undo="own_cards")


def _seats(people: str | None, bots: str | None) -> list[str]:
    """Returns the players' names for `--players` and `--bots`. A bot's name holds its kind."""
    names = _listed("1" if people is None else people, "")
    if taken := next(filter(bot_kind_of, names), None):
        raise FluxxError(f"`{taken}` is a bot's name; take another")
    names = [name or f"Player {number}" for number, name in enumerate(names, 1)]
    kinds = _listed(("2" if len(names) < 2 else "0") if bots is None else bots, "greedy")
    for kind in kinds:
        make_bot(kind)
    return names + [f"{kind}-{number}" for number, kind in enumerate(kinds, 1)]


def _listed(text: str, default: str) -> list[str]:
    """Parses a list with commas, or a number that stands for that many of `default`."""
    if not (text.isascii() and text.lstrip("-").isdigit()):
        return [word.strip() for word in text.split(",") if word.strip()]
    if len(text) > 2 or not 0 <= int(text) <= MOST_PLAYERS:
        raise FluxxError(
            f"a game has room for {MOST_PLAYERS} players, people and bots together, not {text}"
        )
    return [default] * int(text)
