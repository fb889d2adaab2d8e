"""Builds and tests release wheels, by `[tool.cibuildwheel]` in pyproject.toml.

`build` makes this machine's wheel in dist/, installs it afresh and runs `test`. It needs no
container, so that wheel is only for systems like this one. `test` checks the installed package,
and cibuildwheel runs it for each wheel that it makes.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
# The compiled build must play the recorded games, open stored saves, and keep secrets.
TESTS = ("golden", "engine", "game", "hosting", "bots", "carddefs")


def run(*command, **options):
    if status := subprocess.run(command, **options).returncode:
        sys.exit(status)


def build():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["cibuildwheel"]
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with TemporaryDirectory(prefix="fluxx-wheel-") as folder:
        home = Path(folder, "venv")
        venv.create(home, with_pip=True)
        scripts = sysconfig.get_path("scripts", "venv", vars={"base": home, "platbase": home})
        python = str(Path(scripts, "python"))
        pip = (python, "-m", "pip", "--disable-pip-version-check", "--quiet")
        run(*pip, "wheel", "--no-deps", "-w", folder, ROOT, env=outside | settings["environment"])
        [wheel] = Path(folder).glob("*.whl")
        extras = ",".join(settings["test-extras"])
        run(*pip, "install", f"{wheel}[{extras}]", *settings["test-requires"], env=outside)
        _, *words = shlex.split(settings["test-command"])
        run(python, *(word.format(project=ROOT) for word in words), cwd=folder, env=outside)
        (ROOT / "dist").mkdir(exist_ok=True)
        print("Built and tested", shutil.copy(wheel, ROOT / "dist"))


def test():
    from fluxx_core.language.syntax.prepared import prepared_path

    if not prepared_path().exists():
        sys.exit("The wheel has no prepared parser.")
    run(sys.executable, "-m", "fluxx_core", "simulate", "--games", "20", "--workers", "2")
    folders = (str(ROOT / "tests" / name) for name in TESTS)
    run(sys.executable, "-m", "pytest", "-q", "--engine=compiled", *folders, cwd=ROOT)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("build", "test"))
    {"build": build, "test": test}[parser.parse_args().action]()
