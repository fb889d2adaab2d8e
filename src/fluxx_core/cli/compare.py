"""`fluxx compare`: what changes between two versions of a deck, or without each of its cards."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from fluxx_core.cli.arguments import add_allow, deck_from, whole_number
from fluxx_core.cli.runs import (
    ReportOutputs,
    add_output_flags,
    add_run_flags,
    bots_from,
    cluster,
    progress_bar,
)
from fluxx_core.errors import FluxxError
from fluxx_core.packs import Deck
from fluxx_core.sim.designs import GAMES, Runner, compare_versions, design_for, games_in
from fluxx_core.sim.differences import ComparisonFigures
from fluxx_core.sim.experiments import card_ids_for, ranking_of
from fluxx_core.sim.plans import Plan, plan_of
from fluxx_core.sim.reports.ranking import ranking_document
from fluxx_core.sim.reports.versions import DeckVersion, versions_document

_EVERY_CARD = object()  # the value of a bare `--leave-out`


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "a", metavar="A", help="a bundled pack, a pack's folder or a card file; ONE+TWO mixes them"
    )
    parser.add_argument("b", metavar="B", nargs="?", help="another version of it")
    parser.add_argument(
        "--leave-out",
        nargs="?",
        const=_EVERY_CARD,
        metavar="CARDS",
        help="in place of B: what each card of A changes; or only these ids, tags or types, "
        "with commas",
    )
    add_allow(parser)
    parser.add_argument(
        "--games",
        type=whole_number(1),
        metavar="N",
        help=f"of each version (default: {GAMES}; many cards are screened together)",
    )
    add_run_flags(parser)
    add_output_flags(parser)


def run(args: argparse.Namespace) -> int:
    if (args.b is None) == (args.leave_out is None):
        raise FluxxError("name two versions of a deck, or one deck and then --leave-out")
    outputs = ReportOutputs(args, "compare", _is_result)
    return _rank_cards(args, outputs) if args.b is None else _compare_versions(args, outputs)


def _is_result(data: dict[str, Any]) -> bool:
    """Returns whether it is one comparison, or one for each card that was left out."""
    return _is_comparison(data) or (bool(data) and all(map(_is_comparison, data.values())))


def _is_comparison(data: object) -> bool:
    known = {field.name for field in fields(ComparisonFigures)}
    return isinstance(data, dict) and known - {"is_screened"} <= data.keys() <= known


def _compare_versions(args: argparse.Namespace, outputs: ReportOutputs) -> int:
    a, b = _deck(args, args.a), _deck(args, args.b)
    plan = _plan(args, a)
    with _runner(args, 2 * games_in(plan)) as runner:
        comparison = compare_versions(plan, b, runner)
    document = versions_document(comparison, DeckVersion(a, args.a), DeckVersion(b, args.b))
    outputs.deliver(comparison.to_dict(), document)
    return int(bool(comparison.a.failures or comparison.b.failures))


def _rank_cards(args: argparse.Namespace, outputs: ReportOutputs) -> int:
    deck, is_all = _deck(args, args.a), args.leave_out is _EVERY_CARD
    ids = card_ids_for(deck, None if is_all else map(str.strip, args.leave_out.split(",")))
    design = design_for(_plan(args, deck), ids, chooses_games=args.games is None)
    with _runner(args, design.games) as runner:
        ranking = ranking_of(deck, design.run(runner))
    data = {id: each.to_dict() for id, each in ranking.items()}
    outputs.deliver(data, ranking_document(ranking, deck))
    return int(any(each.a.failures or each.b.failures for each in ranking.values()))


def _deck(args: argparse.Namespace, word: str) -> Deck:
    parts = word.split("+")
    sources = [word] if Path(word).exists() or not all(parts) else parts
    return deck_from(argparse.Namespace(deck=sources, allow=args.allow))


def _plan(args: argparse.Namespace, deck: Deck) -> Plan:
    games = args.games or GAMES
    return plan_of(deck, args.players, bots_from(args), games, args.seed, args.max_turns)


@contextmanager
def _runner(args: argparse.Namespace, games: int) -> Iterator[Runner]:
    with cluster(args.scheduler) as executor, progress_bar(games) as progress:
        yield Runner(args.workers, executor, progress)
