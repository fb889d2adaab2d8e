"""`fluxx lsp` as a program, with Neovim and with a bare client."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fluxx_core.cli import main
from tests.editing.client import Client
from tests.support import LEFT_OUT, ROOT, write

MANIFEST = "id: mine\ninclude: [standard]\n"
CARDS = """\
- {id: gull, type: keeper, name: Gull}
- {id: gale, type: action, name: 🌬️🫖 Gale, effect: discard oponents.keepers where it is gull}
"""
SOUND = CARDS.replace("oponents", "opponents")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("nvim"), reason=LEFT_OUT + "Neovim")
def test_neovim_uses_each_feature(tmp_path):
    set_up = re.search(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text("utf-8"), re.S)[1]
    locale = "cards:\n  gull: {name: Racek}\n"
    files = {"pack.yaml": MANIFEST, "cards.yaml": CARDS, "locales/cs.yaml": locale}
    pack = write(tmp_path / "mine", files)
    write(tmp_path, {"set_up.lua": set_up})
    homes = {f"XDG_{it}_HOME": str(tmp_path) for it in ("CACHE", "DATA", "STATE")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = Path(__file__).with_name("in_neovim.lua")
    done = subprocess.run(
        ["nvim", "--headless", "--clean", "-n", "-c", "lua dofile(vim.env.SCRIPT)"],
        cwd=pack,
        env={**os.environ, **homes, "PATH": path, "SET_UP": "../set_up.lua", "SCRIPT": str(script)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
    )
    assert json.loads(done.stdout) == {
        "marked": "oponents",
        "hover": "`opponents` is a list of players.\n\nThe other players, in turn order.\n\n"
        "This card: Discard Gull from another player's table.",
        "completion": "hand",
        "definition": {"line": 0, "character": 7},
        "colours": 11,
    }
    assert (pack / "cards.yaml").read_text("utf-8") == SOUND.replace("gull", "tern")
    assert (pack / "locales/cs.yaml").read_text("utf-8") == locale.replace("gull", "tern")


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_columns_are_counted_in_the_agreed_units(encoding, tmp_path):
    def column_of(word):
        before = text.partition(word)[0].encode(encoding + "-le" * (encoding != "utf-8"))
        return len(before) // (int(encoding[4:]) // 8)

    text = "\ufeff" + CARDS.split("\n")[1].replace("gull", "milk") + "\r\n"
    with Client(tmp_path, encoding) as client:
        client.open("š 1.yaml", text)
        [found] = client.diagnostics("š 1.yaml")
        assert found["range"] == {
            "start": {"line": 0, "character": column_of("oponents")},
            "end": {"line": 0, "character": column_of(".keepers")},
        }
        hover = client.ask_at("hover", "š 1.yaml", 0, column_of("milk"))["result"]
        assert hover["contents"]["value"].startswith("Milk (keeper)")
        data = client.ask_at("semanticTokens/full", "š 1.yaml")["result"]["data"]
        assert (sum(data[1::5]), data[-3]) == (column_of("milk"), 4)


@pytest.mark.slow
def test_diagnostics_follow_edits_across_a_pack(tmp_path):
    goal = "{id: aim, type: goal, name: Aim, needs: [gull]}"
    write(tmp_path, {"pack.yaml": MANIFEST, "cards.yaml": SOUND, "goal.yaml": goal})
    with Client(tmp_path) as client:
        client.open("cards.yaml", SOUND.replace("gull", "tern"))
        assert [found["code"] for found in client.diagnostics("goal.yaml")] == ["E301"]
        client.edit("cards.yaml", SOUND)
        assert client.diagnostics("goal.yaml") == []
        client.open("scenarios.yaml", "")
        client.edit("cards.yaml", CARDS)
        client.wait_for(lambda message: "oponents" in str(message))
        refusal = client.ask_at("rename", "cards.yaml", 0, 8, newName="tern")["error"]["message"]
        assert "mend this first" in refusal
        client.send("textDocument/didClose", textDocument={"uri": client.uri("cards.yaml")})
        assert client.diagnostics("cards.yaml") == []


@pytest.mark.slow
def test_other_programs_files_are_left_alone(tmp_path):
    others = {
        "compose.yaml": "services:\n  web: {image: x, name: web}",
        "mine/.github/ci.yml": "name: CI\njobs: {a: {steps: [{id: b}]}}",
        "theirs/pack.yaml": "ref: theirs\nname: Theirs",
        "theirs/actions/a.yaml": "name: a\nrunner_type: shell",
    }
    write(tmp_path, others | {"mine/pack.yaml": MANIFEST})
    with Client(tmp_path) as client:
        for file, text in others.items():
            client.open(file, text)
            for method in ("completion", "hover", "definition", "semanticTokens/full"):
                assert client.ask_at(method, file)["result"] is None
        client.open("cards.yaml", CARDS)
        assert client.diagnostics("cards.yaml")
        assert len([message for message in client.heard if "method" in message]) == 1


@pytest.mark.slow
def test_it_survives_any_text(tmp_path):
    texts = [
        *("", "\0\0", "\ud83d", "\u2028\x0c\x85", "[" * 5_000, "- " * 5_000, "a: &a [*a]", "? [a]"),
        *("id: [a]\ntype: {}\nwhen: 3\npower: [[]]", "x" * 2_100_000, "\r" + CARDS, CARDS * 300),
        "id: a\ntype: action\nname: A\neffect: draw " + "(" * 900,
        "include: [./, ../.., 3, {pack: []}]\nroutines: {a: {do: run a}}\ntests: {a: a}\nid: a",
    ]
    write(tmp_path, {"pack.yaml": MANIFEST})
    files = ("cards.yaml", "pack.yaml", "scenarios/a.yaml", "locales/cs.yaml")
    with Client(tmp_path) as client:
        for file in files:
            client.open(file, MANIFEST)
            for text in texts:
                client.edit(file, text)
                client.diagnostics(file)
                for method in ("completion", "hover", "definition", "semanticTokens/full"):
                    assert "error" not in client.ask_at(method, file, 3, 2_000), text[:80]
            client.send("textDocument/didClose", textDocument={"uri": client.uri(file)})
        assert not [it for it in client.heard if it.get("method") == "window/showMessage"]


def test_without_the_extra_it_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygls", None)
    assert main(["lsp"]) == 1
    assert "fluxx_core[editor]" in capsys.readouterr().err
