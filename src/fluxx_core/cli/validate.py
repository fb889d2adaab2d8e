"""`fluxx-validate`: every mistake in packs, cards, scenarios and translations."""

import argparse
import io
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from fluxx_core._resources import DIAGNOSTICS_PAGE
from fluxx_core.cli.arguments import add_allow, note_spreadsheets, readable_folders
from fluxx_core.cli.diagnostics import as_annotation, print_diagnostics
from fluxx_core.errors import FluxxError
from fluxx_core.packs import limits
from fluxx_core.packs.files import PathLike, pack_around
from fluxx_core.packs.source import decode
from fluxx_core.packs.validator import holds_cards_or_scenarios
from fluxx_core.scenarios.loading import load_suite
from fluxx_core.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="a folder, a file or a bundled pack"
    )
    parser.add_argument(
        "--format", choices=("text", "json", "github"), default="text", help="(default: text)"
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--explain", metavar="CODE", help="say what a code such as E301 means")
    parser.add_argument(
        "--tracked",
        action="store_true",
        help="check the packs and card files that git tracks at the paths, and no other YAML",
    )
    mending = parser.add_mutually_exclusive_group()
    mending.add_argument(
        "--fix", action="store_true", help="mend the mistakes that have one sure meaning"
    )
    mending.add_argument(
        "--diff", action="store_true", help="show what --fix would change, and write nothing"
    )
    add_allow(parser)


def run(args: argparse.Namespace) -> int:
    if args.explain:
        print(_explanation(args.explain.upper()))
        return 0
    if not (args.paths or args.tracked):
        raise FluxxError("name a folder or a file to check, as in `fluxx-validate carddefs/`")
    groups: Sequence[Sequence[PathLike]] = (
        tracked_groups(args.paths) if args.tracked else [args.paths]
    )
    if args.diff and args.format != "text":
        raise FluxxError("`--diff` prints a patch, so it takes no `--format`")
    if args.fix or args.diff:
        from fluxx_core.cli import fixes

        done = fixes.repair_of(groups, readable_folders(args))
        if args.diff:
            return fixes.print_diff(done)
        fixes.write(done, sys.stdout if args.format == "text" else sys.stderr)
    suites = [load_suite(paths, readable_folders(args)) for paths in groups]
    spreadsheets = [path for each in suites for path in each.spreadsheets]
    note_spreadsheets([*spreadsheets, *map(Path, args.paths)])
    found = list(dict.fromkeys(one for each in suites for one in each.diagnostics))
    errors = sum(each.severity == "error" for each in found)
    if args.format == "json":
        print(json.dumps([each.to_dict() for each in found], indent=2))
    elif args.format == "github":
        if isinstance(sys.stdout, io.TextIOWrapper):  # GitHub reads UTF-8, whatever the locale
            sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
        print(*map(as_annotation, found), sep="\n", end="\n" if found else "")
    elif found:
        print_diagnostics(found, sys.stdout)
        amounts = f"{counted(errors, 'error')} and {counted(len(found) - errors, 'warning')}"
        print(f"Found {amounts}. `fluxx-validate --explain {found[0].code}` says more.")
        if not args.fix and (sure := sum(bool(it.fix and it.fix.is_sure) for it in found)):
            print(f"`--fix` can mend {sure} of them.")
    else:
        decks = sum(len(each.decks) for each in suites)
        scenarios = sum(len(each.scenarios) for each in suites)
        checked = f"{counted(decks, 'deck')} and {counted(scenarios, 'scenario')}"
        print(f"Checked {checked}: all is well.")
    return int(bool(errors or (args.strict and found)))


def _explanation(code: str) -> str:
    page = DIAGNOSTICS_PAGE.read_text(encoding="utf-8")
    sections = {section[:4]: section for section in page.split("\n### ")[1:]}
    if code not in sections:
        raise FluxxError(f"there is no code `{code}`; there are {', '.join(sections)}")
    text = sections[code].partition("\n## ")[0]
    return re.sub(
        r"```.*\n((?:.*\n)*?)```", lambda m: re.sub(r"(?m)^(?=.)", "    ", m[1]), text
    ).strip()


def tracked_groups(paths: list[str]) -> list[list[Path]]:
    """Returns what git tracks, grouped: each pack, and each folder's loose cards and scenarios."""
    listing = subprocess.run(["git", "ls-files", "-z", "--", *paths], capture_output=True)
    if listing.returncode:
        raise FluxxError(
            f"`--tracked` needs git: {listing.stderr.decode(errors='replace').strip()}"
        )
    groups: dict[Path, list[Path]] = {}
    for path in (Path(os.fsdecode(name)) for name in listing.stdout.split(b"\0")):
        is_hidden = any(part.startswith(".") and part != ".." for part in path.parts)
        if path.suffix.lower() not in (".yaml", ".yml") or is_hidden or not path.is_file():
            continue
        if pack := pack_around(path):
            groups[pack] = [pack]
        elif _holds_cards_or_scenarios(path):
            folder = path.parent.parent if path.parent.name == "scenarios" else path.parent
            groups.setdefault(folder, []).append(path)
    return list(groups.values())


def _holds_cards_or_scenarios(path: Path) -> bool:
    with path.open("rb") as file:
        return holds_cards_or_scenarios(decode(str(path), file.read(limits.FILE_BYTES))[0].text)
