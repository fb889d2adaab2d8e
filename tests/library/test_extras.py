"""A missing extra's message has the command for the tool that installed the library."""

import json
import sys
from importlib import metadata

import pytest
from packaging.requirements import Requirement

import fluxx_core as fluxx
from tests.support import write

INFO = "site/fluxx_core-2.dist-info"
GIT = {"url": "https://example.org/f.git", "vcs_info": {"vcs": "git", "requested_revision": "v2"}}
BY_UV = {f"{INFO}/INSTALLER": "uv\n", f"{INFO}/direct_url.json": json.dumps(GIT)}
RECEIPT = '[tool]\nrequirements = [{name = "fluxx-core", extras = ["print"]}]'
SOURCE = "@ git+https://example.org/f.git@v2"


@pytest.mark.parametrize(
    ("home", "files", "command"),
    [
        ("env", {}, '/env/python -m pip install "fluxx_core[web]"'),
        (
            "fluxx-core",
            {"pipx_metadata.json": "{}"},
            'pipx runpip fluxx-core install "fluxx_core[web]"',
        ),
        ("env", BY_UV, 'uv pip install --python /env/python "fluxx_core[web]"'),
        (".venv", BY_UV | {"../uv.lock": ""}, 'uv add "fluxx_core[web]"'),
        (
            "tool",
            BY_UV | {"uv-receipt.toml": RECEIPT},
            f'uv tool install "fluxx_core[print,web] {SOURCE}"',
        ),
        ("archive-v0/x", BY_UV, f'uvx --from "fluxx_core[web] {SOURCE}" fluxx'),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="its paths are quoted otherwise")
def test_the_command_fits_the_installer(home, files, command, tmp_path, monkeypatch):
    home = write(tmp_path / home, {f"{INFO}/METADATA": "Name: fluxx_core\n"} | files)
    monkeypatch.syspath_prepend(home / "site")
    monkeypatch.setattr(sys, "prefix", str(home))
    monkeypatch.setattr(sys, "executable", "/env/python")
    assert str(fluxx.MissingExtra.named("web", "it")) == f"it needs the extra `web`: {command}"


def needed_by(extra, **machine):
    """What the built metadata asks for with that extra, on such a machine."""
    machine = {"extra": extra, "python_version": "3.11", "sys_platform": "linux"} | machine
    needs = map(Requirement, metadata.requires("fluxx_core"))
    return {(it.name, it.specifier) for it in needs if it.marker and it.marker.evaluate(machine)}


def test_the_extra_all_has_every_extra_for_users():
    extras = set(metadata.metadata("fluxx_core").get_all("Provides-Extra"))
    for_users = extras - {"all", "bench", "compile", "lint", "test"}
    assert needed_by("all") == set().union(*map(needed_by, for_users))


@pytest.mark.parametrize(
    ("machine", "left_out"),
    [
        ({"sys_platform": "win32"}, {"open-spiel", "uvloop"}),
        ({"python_version": "3.15"}, {"open-spiel", "pettingzoo"}),
    ],
)
def test_the_extra_all_leaves_out_what_cannot_be_installed(machine, left_out):
    assert {name for name, _ in needed_by("all") - needed_by("all", **machine)} == left_out
