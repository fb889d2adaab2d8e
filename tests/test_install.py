"""The package as its users get it: built, installed elsewhere, and run away from the checkout."""

import os
import site
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PLAY = """
import random, fluxx_core
game = fluxx_core.Game(fluxx_core.load_deck("standard"), ["ann", "bob"], seed=7)
dice = random.Random(7)
while game.decision:
    game.choose(dice.choice(game.decision.options))
print(game.outcome.kind, fluxx_core.__file__)
"""


def run(*command, cwd):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install(wheel, home):
    """Install into a new environment that borrows this one's libraries. Returns its scripts."""
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    scripts = Path(paths["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", home, "--disable-pip-version-check"]
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel, cwd=home)
    # Named so as to come last: the new install must win over any in this environment.
    Path(paths["purelib"], "zz_libraries.pth").write_text("\n".join(site.getsitepackages()))
    return scripts


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """The sdist, unpacked. Whatever is built from it proves that it is complete."""
    folder = tmp_path_factory.mktemp("sdist")
    run(sys.executable, "-m", "build", "--no-isolation", "--sdist", "-o", folder, cwd=ROOT)
    run(sys.executable, "-m", "tarfile", "--extract", *folder.glob("*.tar.gz"), cwd=folder)
    return next(path for path in folder.iterdir() if path.is_dir())


def test_a_wheel_built_from_the_sdist_plays_and_runs_the_commands(source, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", tmp_path, cwd=source)
    scripts = install(*tmp_path.glob("*.whl"), tmp_path / "home")
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

    outcome, module = run(scripts / "python", "-c", PLAY, cwd=tmp_path).strip().split(" ", 1)
    assert outcome == "won"
    assert Path(module).is_relative_to(tmp_path)
    assert Path(module).with_name("py.typed").is_file()
    assert run(scripts / "fluxx", "--version", cwd=tmp_path) == f"fluxx_core {version}\n"
    run(scripts / "fluxx", "new", "mine", cwd=tmp_path)
    run(scripts / "fluxx-validate", "--strict", "mine", cwd=tmp_path)
    run(scripts / "fluxx", "print", "mine", "--lang", "cs", cwd=tmp_path)
    assert "Mléko" in (tmp_path / "cards.html").read_text(encoding="utf-8")


def test_an_editable_install_shows_a_change_to_carddefs_at_once(source, tmp_path):
    build = "import sys, hatchling.build; hatchling.build.build_editable(sys.argv[1])"
    run(sys.executable, "-c", build, tmp_path, cwd=source)
    scripts = install(*tmp_path.glob("*.whl"), tmp_path / "home")

    card = "{id: late_arrival, type: keeper, name: Late Arrival}"
    (source / "carddefs" / "standard" / "late.yaml").write_text(card)
    show = "import fluxx_core; print(fluxx_core.load_deck('standard').cards['late_arrival'].name)"
    assert run(scripts / "python", "-c", show, cwd=tmp_path) == "Late Arrival\n"
