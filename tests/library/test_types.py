"""What a program's type checker and `help` see of the library."""

import dataclasses
import inspect
import re
import subprocess
import sys
from importlib import import_module
from typing import get_args, get_origin, get_type_hints

import pytest

import fluxx_core
from fluxx_core.views.event_types import TypedEvent
from tests.docs.test_pages import PAGES, blocks_of
from tests.learning import PUBLIC_MODULES
from tests.support import ROOT, write

PUBLIC = {
    name: getattr(module, name)
    for module in map(import_module, PUBLIC_MODULES)
    for name in module.__all__
}
CLASSES = [each for each in PUBLIC.values() if isinstance(each, type)]


def is_ours(thing):
    return str(getattr(thing, "__module__", "")).startswith("fluxx_core")


def members_of(owner):
    """Yields the public methods and properties that the library's own classes give a class."""
    for name in dir(owner):
        home = next(each for each in owner.__mro__ if name in vars(each))
        member = vars(home)[name]
        is_code = isinstance(member, property | classmethod) or inspect.isfunction(member)
        if is_code and is_ours(home) and not name.startswith("_"):
            yield name, getattr(owner, name)


def test_every_public_name_has_a_docstring_that_stands_alone():
    things = {name: it for name, it in PUBLIC.items() if is_ours(it) and not get_origin(it)}
    for owner in CLASSES:
        things |= {f"{owner.__name__}.{name}": member for name, member in members_of(owner)}
    lacking = [
        name
        for name, thing in things.items()
        if not (text := inspect.getdoc(thing)) or re.search(rf"^{name}\(|mypyc|docs/", text)
    ]
    assert lacking == []
    assert all(each.__doc__ for each in CLASSES)  # `getdoc` would take a base's


def classes_in(hint):
    if isinstance(hint, type) and not get_origin(hint):
        yield hint
    for part in hint if isinstance(hint, list) else get_args(hint):
        yield from classes_in(part)


def test_every_type_that_is_handed_out_or_raised_has_a_public_name():
    names = {"TypedEvent": fluxx_core.Event}
    hints = [get_args(each)[1] for each in get_args(TypedEvent)]
    functions = [each for each in PUBLIC.values() if inspect.isfunction(each)]
    for owner in CLASSES:
        if dataclasses.is_dataclass(owner) or issubclass(owner, tuple | dict):
            hints += [it for name, it in get_type_hints(owner).items() if name[0] != "_"]
        functions += [getattr(member, "fget", member) for _, member in members_of(owner)]
    for function in filter(inspect.isroutine, functions):
        hints.append(get_type_hints(function, localns=names | PUBLIC).get("return"))
    found = {each for each in classes_in(hints) if is_ours(each)}
    found |= {
        each for each in vars(fluxx_core.errors).values() if inspect.isclass(each) and is_ours(each)
    }
    # An event's `args` are a plain dict, whose keys a checker knows from its `kind`.
    args = {get_args(each)[1] for each in get_args(TypedEvent)}
    assert len(found) > 50 and found - args - set(CLASSES) == set()


# Each line with a comment is a slip, and the comment has the code of mypy's error.
SLIPS = """\
import fluxx_core as fluxx
from fluxx_core.design import why
from fluxx_core.rl import fluxx_v2

deck = fluxx.load_deck("standard")
game = fluxx.Game(deck, ["ann", "bob"])
view = game.view("ann")
fluxx.lod_deck("standard")  # attr-defined
from fluxx_core import Veiw  # attr-defined
fluxx.Game(deck, ["ann", "bob"], undo="own_card")  # arg-type
fluxx_v2.env(render_mode="ascii")  # arg-type
deck.name = "Mine"  # misc
deck.cards["milk"].copies = 2  # misc
deck.cards["juice"] = deck.cards["milk"]  # index
game.decision.options  # union-attr
game.playout(depth=3).kind  # attr-defined
assert view.decision and game.decision and game.outcome
print(game.decision.kind == "reaction")  # comparison-overlap
print(view.decision.kind == "play")  # comparison-overlap
print(game.outcome.kind == "win")  # comparison-overlap
print(view.turn.phase == "draw")  # comparison-overlap
print(view.why_not[0].reason == "not_my_turn")  # comparison-overlap
print(why(game)[0].kind == "idel")  # comparison-overlap
print(game.story()[0].kind == "draw")  # comparison-overlap
view.players[0].hand[0].name  # attr-defined
fluxx.simulate().seats[0].ratio  # attr-defined
event: fluxx.Event = game.events()[0]
print(event.kind == "draw")  # comparison-overlap
if event.kind == "drew":
    event.args["count"] + 1
    event.args["card"]  # typeddict-item
    event.args["cards"] + 1  # operator
match event.kind:
    case "played" | "power_used":
        event.args["card"]
        event.args["winners"]  # typeddict-item
"""


@pytest.mark.slow
def test_the_examples_of_the_manual_pass_mypy_and_planted_slips_do_not(tmp_path):
    files = {"slips.py": SLIPS}
    for page in PAGES:
        blocks = [body for kind, body in blocks_of(page.read_text("utf-8")) if kind == "python"]
        files[f"page_{page.stem.replace('-', '_')}.py"] = "\n".join(blocks)
    # Only what a user sees counts: not the library's own errors, nor packages without types.
    files["mypy.ini"] = (
        f"[mypy]\nstrict = true\nfollow_imports = silent\nmypy_path = {ROOT / 'src'}\n"
        f"cache_dir = {ROOT / '.mypy_cache' / 'manual'}\n"
        "[mypy-pyspiel.*,pettingzoo.*]\nignore_missing_imports = true\n"
        "[mypy-gymnasium.wrappers.*]\nfollow_imports = skip\n"  # as in pyproject.toml
    )
    command = [sys.executable, "-m", "mypy", "--no-error-summary", "."]
    done = subprocess.run(command, cwd=write(tmp_path, files), capture_output=True, text=True)
    errors = re.findall(r"^(\S+):(\d+): error: .*\[(\S+)\]$", done.stdout, re.MULTILINE)
    lines = enumerate(SLIPS.splitlines(), 1)
    planted = [("slips.py", str(n), line.partition("# ")[2]) for n, line in lines if "#" in line]
    assert errors == planted, done.stdout + done.stderr
