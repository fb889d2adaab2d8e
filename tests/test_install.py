"""The package as its users get it: built, installed elsewhere, and run away from the checkout."""

import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import fluxx_core
from fluxx_core.language.syntax.prepared import prepared_path
from hatch_build import modules_to_compile
from tests.support import ROOT, write

pytestmark = pytest.mark.build

VERSION = fluxx_core.__version__
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir")
PIP_WHEEL = (*PIP, "wheel", "--no-build-isolation", "--no-index", "--no-deps", "--wheel-dir")
NOTICE = "building the engine as plain Python"
PLAY = """
import random, fluxx_core
game = fluxx_core.Game(fluxx_core.load_deck("standard"), ["ann", "bob"], seed=7)
dice = random.Random(7)
while game.decision:
    game.choose(dice.choice(game.decision.options))
print(game.outcome.kind, fluxx_core.compiled, fluxx_core.__file__)
"""

# The plain run stays quick, and needs no compiler.
compiles = pytest.mark.skipif(not fluxx_core.compiled, reason="for `make test-compiled`")
posix = pytest.mark.skipif(os.name != "posix", reason="CC chooses the compiler only on POSIX")


def run(*command, cwd, fails=False, **variables):
    """Returns all that it printed. In a session of its own, it cannot write to our terminal."""
    ours = (
        "PYTHONPATH",
        "PYTHONDONTWRITEBYTECODE",
        "FLUXX_COMPILE",
        "FLUXX_OPT_LEVEL",
        "FLUXX_PGO",
    )
    environment = {key: value for key, value in os.environ.items() if key not in ours}
    done = subprocess.run(
        command,
        cwd=cwd,
        env=environment | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    assert bool(done.returncode) == fails, done.stdout
    return done.stdout


def backend(call, source, before="", **options):
    """Call the build backend as an installer does. It must leave no file behind."""
    scratch = source.with_name("scratch")
    scratch.mkdir(exist_ok=True)
    files = set(source.rglob("*"))
    code = f"import sys, hatch_build\n{before}\nprint(hatch_build.{call})"
    output = run(sys.executable, "-c", code, cwd=source, TMPDIR=str(scratch), **options)
    assert set(source.rglob("*")) == files
    assert list(scratch.iterdir()) == []
    return output


def install(wheels, home):
    """Install into a new environment that borrows this one's libraries. Returns its scripts."""
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    scripts = Path(paths["scripts"])
    pip = (*PIP, "--python", home)
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", *wheels, cwd=home)
    # Named so as to come last: the new install must win over any in this environment.
    Path(paths["purelib"], "zz_libraries.pth").write_text("\n".join(site.getsitepackages()))
    return scripts


def check_contents(wheel, compiled):
    """Every source is there; and if compiled, an extension for each module, and their library."""
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    sources = {path.relative_to(ROOT / "src").as_posix() for path in (ROOT / "src").rglob("*.py")}
    assert {name for name in names if name.endswith(".py")} == sources
    assert all(name.startswith("fluxx_core/") for name in names)
    prepared = {Path(name).name for name in names if name.endswith(".pickle")}
    assert prepared == {prepared_path().name}

    expected = {path.with_suffix("").as_posix() for path in modules_to_compile(ROOT / "src")}
    expected.add("fluxx_core/engine/_native__mypyc")
    extensions = {name.split(".")[0] for name in names if name.endswith(tuple(EXTENSION_SUFFIXES))}
    assert extensions == (expected if compiled else set())
    assert wheel.name.endswith("-py3-none-any.whl") != compiled


def check_in_use(wheel, folder, compiled):
    check_contents(wheel, compiled)
    scripts = install([wheel], folder / "home")
    outcome, flag, module = run(scripts / "python", "-c", PLAY, cwd=folder).strip().split(" ", 2)
    assert (outcome, flag) == ("won", str(compiled))
    assert Path(module).is_relative_to(folder / "home")
    assert Path(module).with_name("py.typed").is_file()
    build = "compiled" if compiled else "plain Python"
    assert run(scripts / "fluxx", "--version", cwd=folder) == f"fluxx_core {VERSION} ({build})\n"
    run(scripts / "fluxx-validate", "--strict", Path(module).with_name("carddefs"), cwd=folder)
    run(scripts / "fluxx", "new", "mine", cwd=folder)
    run(scripts / "fluxx-validate", "--strict", "mine", cwd=folder)
    run(scripts / "fluxx", "print", "mine", "--lang", "cs", cwd=folder)
    assert "Mléko" in (folder / "cards.html").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sdist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "-o", folder, cwd=ROOT)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture
def source(sdist, tmp_path):
    """The sdist, unpacked. Whatever is built from it proves that it is complete."""
    run(sys.executable, "-m", "tarfile", "--extract", sdist, cwd=tmp_path)
    return tmp_path / f"fluxx_core-{VERSION}"


@compiles
def test_the_compiled_wheel_plays_and_runs_the_commands(tmp_path):
    wheels = list(Path(sys.prefix, "dist").glob("*.whl"))
    assert wheels, "`make test-compiled` leaves the wheel that it built from the sdist here"
    check_in_use(*wheels, tmp_path, compiled=True)


@posix
def test_without_a_compiler_the_wheel_is_plain_and_the_build_says_so(source, tmp_path):
    assert "mypy" not in backend("get_requires_for_build_wheel()", source, CC="false")
    output = backend("build_wheel('..')", source, CC="false")
    assert NOTICE in output
    assert "no C compiler works" in output
    check_in_use(*tmp_path.glob("*.whl"), tmp_path, compiled=False)


@posix
def test_the_notice_reaches_the_terminal_though_pip_hides_the_build(sdist, tmp_path):
    in_a_terminal = "import os, pty, sys; os.close(0); os.open(os.devnull, os.O_RDONLY); "
    in_a_terminal += "sys.exit(pty.spawn(sys.argv[1:]) != 0)"
    command = (sys.executable, "-c", in_a_terminal, *PIP_WHEEL, tmp_path, sdist)
    assert run(*command, cwd=tmp_path, CC="false").count(NOTICE) == 1


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_gives_the_same_package(source, tmp_path):
    (source / "PKG-INFO").unlink()
    # Neither the user's settings nor a surrounding hook's repository may count.
    git = ("git", f"--git-dir={source / '.git'}", f"--work-tree={source}")
    git += ("-c", "user.name=Ann", "-c", "user.email=ann@example.org")
    for command in (["init"], ["add", "."], ["commit", "--message", "All"]):
        run(*git, *command, cwd=source, GIT_CONFIG_GLOBAL=os.devnull)
    variables = {"FLUXX_OPT_LEVEL": "0"} if fluxx_core.compiled else {"FLUXX_COMPILE": "never"}
    output = run(*PIP_WHEEL, tmp_path, "-v", f"git+{source.as_uri()}", cwd=tmp_path, **variables)
    assert NOTICE not in output
    check_in_use(*tmp_path.glob("*.whl"), tmp_path, fluxx_core.compiled)


def check_refusal(source, reason, **options):
    """The build fails if it must compile, and is plain otherwise. Both give the reason."""
    call = "build_wheel('..')"
    assert reason in backend(call, source, fails=True, FLUXX_COMPILE="require", **options)
    assert list(source.parent.glob("*.whl")) == []
    output = backend(call, source, **options)
    assert NOTICE in output
    assert reason in output
    assert next(source.parent.glob("*.whl")).name.endswith("-py3-none-any.whl")


def test_another_python_than_cpython_does_not_compile(source):
    check_refusal(source, "this is pypy", before="sys.implementation.name = 'pypy'")


@compiles
@posix
def test_a_python_without_headers_does_not_compile(source, tmp_path):
    blind = tmp_path / "blind_cc"  # the real compiler, told of no folder of headers
    drop = 'for word; do shift; case "$word" in -I*) ;; *) set -- "$@" "$word";; esac; done'
    blind.write_text(f'#!/bin/sh\n{drop}\nexec {sysconfig.get_config_var("CC")} "$@"\n')
    blind.chmod(0o755)
    check_refusal(source, "headers are missing", CC=str(blind))


@compiles
def test_an_engine_that_mypyc_refuses_does_not_compile(source):
    (source / "src" / "fluxx_core" / "engine" / "wrong.py").write_text("NUMBER: int = 'one'\n")
    check_refusal(source, "wrong.py:1: error")


@compiles
def test_mypy_is_fetched_only_to_compile(source):
    assert "mypy" in backend("get_requires_for_build_wheel()", source)
    assert "mypy" not in backend("get_requires_for_build_wheel()", source, FLUXX_COMPILE="never")
    assert "mypy" not in backend("get_requires_for_build_sdist()", source)
    assert "mypy" not in backend("get_requires_for_build_editable()", source)


def test_a_misspelt_setting_stops_the_build(source):
    output = backend("build_wheel('..')", source, fails=True, FLUXX_COMPILE="required")
    assert "FLUXX_COMPILE is one of auto, require, never" in output


def test_an_editable_install_is_plain_and_shows_a_change_to_carddefs_at_once(source, tmp_path):
    assert NOTICE not in backend("build_editable('..')", source, FLUXX_COMPILE="require")
    scripts = install(tmp_path.glob("*.whl"), tmp_path / "home")
    assert run(scripts / "fluxx", "--version", cwd=tmp_path).endswith("(plain Python)\n")

    card = "{id: late_arrival, type: keeper, name: Late Arrival}"
    (source / "carddefs" / "standard" / "late.yaml").write_text(card)
    show = "import fluxx_core; print(fluxx_core.load_deck('standard').cards['late_arrival'].name)"
    assert run(scripts / "python", "-c", show, cwd=tmp_path) == "Late Arrival\n"


REEF = {
    "reef_cards/__init__.py": "raise SystemExit('finding a pack must not run its package')\n",
    "reef_cards/pack.yaml": "{id: reef, version: 1.0, license: MIT, include: [standard]}",
    "reef_cards/cards.yaml": "{id: coral, type: keeper, name: Coral}",
}
SEA = {
    "sea_cards/__init__.py": "",
    "sea_cards/pack.yaml": "{id: sea, include: [reef]}",
    "sea_cards/cards.yaml": """
- {id: gull, type: keeper, name: Gull}
- {id: shore, type: goal, name: Shore, needs: [gull, coral]}
""",
    "sea_cards/scenarios/shore.yaml": """
scenarios:
  - name: Gull and Coral win
    given: {hands: {ann: [gull]}, tables: {ann: [coral]}, goals: [shore], draw: [sun]}
    steps: [ann: gull, expect: {winner: ann}]
""",
    "test_bot.py": """
from collections.abc import Hashable

import fluxx_core as fluxx
from fluxx_core.bots import Sampler, decide, evaluate
from fluxx_core.testing import run_scenarios
from fluxx_core.types import PlayerView


class Searcher:
    def __init__(self) -> None:
        self.seen: set[Hashable] = set()

    def choose(self, view: fluxx.View, sample: Sampler) -> str:
        assert view.decision
        me: PlayerView = view.player()
        self.seen |= {view.key, sample(1).view(me.name).key}

        def value(option: str) -> float:
            world = sample(1)
            world.choose(option)
            return evaluate(world.playout(1, depth=2), me.name)

        return max(view.decision.options, key=value)


def test_the_bot_wins_with_a_changed_goal() -> None:
    sea = fluxx.load_deck("sea")
    goal = sea.cards["shore"].definition | {"needs": ["sun", "coral"]}
    given = {
        "hands": {"ann": ["gull"]},
        "tables": {"ann": ["coral"]},
        "goals": ["shore"],
        "draw": ["sun", "moon", "time"],
    }
    deck, bot = sea.without("shore").with_cards([goal]), Searcher()
    game = fluxx.Game.from_position(deck, given, hide_hands=False)
    game.choose(decide(bot, game))
    assert game.winner == "ann" and len(bot.seen) == 1
    assert [each.args["card"] for each in game.events() if each.kind == "played"] == ["sun"]


def test_the_installed_pack_has_its_scenarios() -> None:
    assert {"reef", "sea"} <= set(fluxx.installed_packs())
    assert [each.passed for each in run_scenarios("sea")] == [True]
""",
}


def test_another_project_builds_on_the_wheel_as_the_manual_shows(request, tmp_path):
    """It has an installed pack that includes someone else's, a typed bot, and tests."""
    wheels = list(Path(sys.prefix, "dist").glob("*.whl")) if fluxx_core.compiled else []
    if not wheels:
        backend("build_wheel('..')", request.getfixturevalue("source"), FLUXX_COMPILE="never")
    manual = (ROOT / "docs" / "packs.md").read_text("utf-8")
    pyproject = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    for name, files in (("reef", REEF), ("sea", SEA)):
        project = write(tmp_path / name, files | {"pyproject.toml": pyproject.replace("sea", name)})
        run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=project)
    scripts = install([*wheels, *tmp_path.glob("*.whl")], tmp_path / "home")
    assert "no issues found" in run(scripts / "python", "-m", "mypy", "--strict", ".", cwd=project)
    output = run(scripts / "python", "-m", "pytest", "-v", cwd=project)
    assert "shore.yaml::Gull and Coral win PASSED" in output and "3 passed" in output
