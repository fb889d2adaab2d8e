"""`fluxx validate --fix` and `--diff`."""

import codecs
import json
import re
import shutil
import subprocess
import zipfile

import pytest

from fluxx_core.cli import fixes, validate_main
from tests.support import write

# `«wrong→right»` is a mistake with one sure meaning.
CARDS = """\
# My cards.   Keep this.
- {id: «Tea Pot→tea_pot», type: «keper→keeper», name: 🫖 Čaj, copies: «2.0→2»}   # and this

- id: aim
  type: goal
  name:   Aim
  needs: [ «The Brain→brain»,  "«Tea Pot→tea_pot»" ]
- id: gale
  type: action
  name: Gale
  «efect→effect»: |
      «Draw→draw» 1  # first
      choose way from [«“left”→"left"», «„right“→"right"»]
      if way «==→is» «left→"left"»«:→»
        «dicsard→discard» «oponents→opponents».«keeprs→keepers»
        discard keepers «wher→where» it is sun
        discard keepers where it is «Milk→milk»
      draw «cont→count»(rules) «\u2013→-» 1
- {"id": "bell", "type": "rule", "name": "Bell", "«When→when»": [{"event": "«turn_end→turn_ends»",
   "if": "turn.phase is «\\"mian\\"→\\"main\\"»", "do": "draw 1"}], "allow": [W305, W309]}
"""
WRONG, RIGHT = (re.sub("«(.*?)→(.*?)»", part, CARDS) for part in (r"\1", r"\2"))
ACTION = "id: trick\ntype: action\nname: Trick\n"
TYPO = ACTION + "effect: discard oponents.keepers"


@pytest.mark.parametrize(
    ("mark", "encoding", "end"),
    [
        (b"", "utf-8", "\n"),
        (b"", "utf-8", "\r"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (b"", "utf-16-be", "\n"),
    ],
)
def test_only_the_mistakes_change(mark, encoding, end, fluxx, tmp_path):
    wrong, right = (mark + text.replace("\n", end).encode(encoding) for text in (WRONG, RIGHT))
    write(tmp_path, {"a.yaml": wrong})
    status, output = fluxx("validate a.yaml --fix")
    assert (tmp_path / "a.yaml").read_bytes() == right
    assert "a.yaml:11: `efect` is now `effect`\n" in output
    assert f"Fixed {CARDS.count('«')} mistakes in 1 file.\nChecked 1 deck" in output
    assert status == 0 and [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


@pytest.mark.parametrize(
    "text",
    [
        "id: aim\ntype: goal\nname: Aim\nneeds: [monkey]",  # not `money`: it may be still to come
        ACTION + "effect: discard monkey",
        ACTION + "effect: draw this.cost",  # not `host`
        ACTION + "effect: |\n  choose rivl from opponents\n  rival draws 1",
        ACTION + "numbers: {fuze: 1}\neffect: draw this.fuse",
        ACTION + "effect: discard food",
        ACTION + "effect: steal a keeper",
        ACTION + "effect: draw 1\ncount: 2",
        ACTION + "effect: Sing a song for us",
        "id: Players\ntype: action\nname: Trick\neffect: draw 1",
    ],
)
def test_a_guess_is_left_to_the_author(text, fluxx, tmp_path):
    write(tmp_path, {"a.yaml": text})
    status, output = fluxx("validate a.yaml --fix")
    assert (status, (tmp_path / "a.yaml").read_text()) == (1, text)
    assert "Fixed" not in output and "error[" in output


@pytest.mark.skipif(not shutil.which("git"), reason="it applies the patch with git")
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_diff_writes_nothing_and_can_be_applied(end, tmp_path, monkeypatch, capsysbinary):
    wrong, right = (text.rstrip().replace("\n", end).encode() for text in (WRONG, RIGHT))
    monkeypatch.chdir(write(tmp_path, {"cards/a.yaml": wrong}))
    assert validate_main(["cards", "--diff"]) == 1
    assert (tmp_path / "cards/a.yaml").read_bytes() == wrong
    subprocess.run(["git", "apply", "-p0"], input=capsysbinary.readouterr().out, check=True)
    assert (tmp_path / "cards/a.yaml").read_bytes() == right
    assert validate_main(["cards", "--diff"]) == 0


def test_only_the_named_files_are_written(fluxx, tmp_path):
    manifest = "id: mine\ninclude: [../theirs, ../zipped.zip]"
    files = {"mine/pack.yaml": manifest, "mine/a.yaml": TYPO}
    files |= {"theirs/pack.yaml": "id: theirs", "theirs/a.yaml": TYPO.replace("trick", "b")}
    write(tmp_path, files)
    with zipfile.ZipFile(tmp_path / "zipped.zip", "w") as archive:
        archive.writestr("pack.yaml", "id: zipped")
        archive.writestr("a.yaml", TYPO.replace("trick", "c"))
    status, output = fluxx("validate mine zipped.zip --fix")
    assert status == 1 and "Fixed 1 mistake in 1 file" in output and "Found 2 errors" in output
    assert "oponents" in (tmp_path / "theirs/a.yaml").read_text()


def test_a_mistake_that_two_cards_share_is_mended_once(fluxx, tmp_path):
    text = "- &a {id: a, type: action, name: A, effect: dicsard rules}\n- {<<: *a, id: b}"
    write(tmp_path, {"a.yaml": text})
    assert fluxx("validate a.yaml --fix")[0] == 0
    assert (tmp_path / "a.yaml").read_text() == text.replace("dicsard", "discard")


def test_a_file_that_is_saved_meanwhile_is_not_overwritten(fluxx, tmp_path, monkeypatch):
    def slow_repair(*arguments, repair=fixes.repair):
        done = repair(*arguments)
        write(tmp_path, {"a.yaml": TYPO + "\n# new"})
        return done

    write(tmp_path, {"a.yaml": TYPO})
    monkeypatch.setattr(fixes, "repair", slow_repair)
    assert "nothing was written" in fluxx("validate a.yaml --fix")[1]
    assert (tmp_path / "a.yaml").read_text() == TYPO + "\n# new"


def test_json_stays_json(tmp_path, capsys):
    write(tmp_path, {"a.yaml": TYPO})
    assert validate_main([str(tmp_path), "--fix", "--format", "json"]) == 0
    output = capsys.readouterr()
    assert json.loads(output.out) == [] and "Fixed 1 mistake" in output.err
