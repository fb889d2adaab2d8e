"""Every example in the README and docs/ is run."""

import io
import re
import shlex
from contextlib import suppress
from importlib import import_module

import pypdfium2
import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main, validate_main
from fluxx_core.packs.deck import contents_of
from fluxx_core.printing import card_art
from tests.browser import BROWSER, NO_BROWSER
from tests.learning import PUBLIC_MODULES, needs_rl
from tests.support import ROOT, deck, write
from tests.sweeps import IS_THOROUGH

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "".join(page.read_text("utf-8") for page in PAGES)
# tests/test_install.py and .ci/run stand for the commands that set a machine up.
# tests/web stands for the one that serves.
SET_UP = ("make ", "pip ", "python -m ", ".venv", "fluxx serve", "cd editors", "npm ", "code ")
RENDERS = re.compile(r"^fluxx print .*(\.pdf|--format (pdf|png|tts))", re.MULTILINE)


def blocks_of(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def run_command(line, capsys):
    program, *words = shlex.split(line, comments=True)
    if words[0] == "test" and "--games" not in words and not IS_THOROUGH:
        words += ["--games", "2"]
    status = {"fluxx": main, "fluxx-validate": validate_main}[program](words)
    output = capsys.readouterr()
    assert status == ("finds a mistake" in line), output.out + output.err
    return output.out


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=[needs_rl] if page.name == "learning.md" else [])
        for page in PAGES
        if page.name != "diagnostics.md" and blocks_of(page.read_text("utf-8"))
    ],
    ids=lambda page: page.name,
)
@pytest.mark.slow
def test_the_examples_of_a_page_run_in_order(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n"))
    text, names, output = page.read_text("utf-8"), {"__name__": "__main__"}, ""
    written = []
    for language, body in blocks_of(text):
        if language == "python":
            exec(compile(body, page.name, "exec"), names)
        elif language == "yaml" and (file := re.match(r"# (\S+\.yaml)\n", body)):
            written.append(write(tmp_path, {file[1]: body}) / file[1])
        elif language == "svg":
            write(tmp_path, {re.match(r"<!-- (\S+) -->", body)[1]: body})
        elif language == "csv":  # its first line names the file
            name, _, rows = body.partition("\n")
            write(tmp_path, {name.removeprefix("# "): rows})
        elif language == "yaml":
            assert deck("standard").with_cards(body).warnings == []
        elif language == "text":
            assert body in output.replace("\\", "/")
            if "error[" in body or "scenario failed" in body:
                wrong, right = re.search(r"Change `(.+?)` to\s`(.+?)`", text).groups()
                [file] = [each for each in written if wrong in each.read_text("utf-8")]
                file.write_text(file.read_text("utf-8").replace(wrong, right), "utf-8")
        # tests/editing runs the Lua, and tests/test_install.py builds a package from TOML.
        elif language not in ("lua", "nginx", "toml"):
            assert language == "sh"
            for line in body.splitlines():
                is_left_out = line.startswith(SET_UP) or (RENDERS.match(line) and not BROWSER)
                output = "" if is_left_out else run_command(line, capsys)
    if RENDERS.search(text) and not BROWSER:
        pytest.skip(NO_BROWSER)
    if page.name == "tutorial.md":
        pages = pypdfium2.PdfDocument(tmp_path / "cards.pdf")
        assert "Lunch Outside" in "".join(each.get_textpage().get_text_bounded() for each in pages)
        assert card_art(fluxx.load_deck("./picnic"), "blanket")[1] == "image/svg+xml"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]


def test_the_cookbook_names_cards_of_the_packs_that_it_says():
    text = (ROOT / "docs" / "cookbook.md").read_text("utf-8")
    rows = [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| ")]
    rows = [row for row in rows if row[0] != " To write "]
    assert rows
    for _, pack, ids in rows:
        name = pack.strip(" `")
        own = {
            card["id"]
            for card in contents_of(deck(name)).definition["cards"]
            if card["namespace"] == name
        }
        assert {id.strip(" `") for id in ids.split(",")} <= own, name


SECTIONS = (ROOT / "docs" / "diagnostics.md").read_text("utf-8").split("\n### ")[1:]


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section[:4])
def test_a_diagnostic_example_gives_its_code_and_no_other(section, tmp_path, capsys):
    [(_, body)] = blocks_of(section)
    name = re.match(r"# ([^\s,]+)", body)[1]
    files = {"pack.yaml": "id: mine\ninclude: [standard]\n"}
    files[name] = body.encode("cp1250" if "Windows-1250" in body else "utf-8")
    if name.endswith(".svg"):  # where a `#` starts no comment
        files = {name: body.partition("\n")[2], "pack.yaml": f"{files['pack.yaml']}back: {name}"}
    found = fluxx.validate(write(tmp_path / "a" / "mine", files))
    assert [each.code for each in found] == [section[:4]]
    assert validate_main(["--explain", section[:4]]) == 0
    assert section.splitlines()[2] in capsys.readouterr().out


def test_every_code_in_the_source_is_documented():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    assert set(re.findall(r'"([EW]\d{3})"', source)) == {section[:4] for section in SECTIONS}


def test_the_readme_lists_every_page():
    contents = PAGES[0].read_text("utf-8").partition("## The manual")[2]
    assert sorted(re.findall(r"\(docs/(.+?)\)", contents)) == [page.name for page in PAGES[1:]]


@needs_rl
def test_the_list_of_public_names_is_that_of_the_public_modules():
    page = (ROOT / "docs" / "public-names.md").read_text("utf-8").partition("\n## ")[0]
    listed, module = {}, None
    for first, names in re.findall(r"^\| (?:`(\S+)` )?\| (`.+?`) \|", page, re.MULTILINE):
        module = first or module
        listed.setdefault(module, set()).update(re.findall(r"\w+", names))
    assert listed == {module: set(import_module(module).__all__) for module in PUBLIC_MODULES}


def test_every_command_and_flag_is_documented(capsys):
    def help_of(*command):
        with suppress(SystemExit):
            main([*command, "--help"])
        return capsys.readouterr().out

    commands = re.findall(r"^    (\w+) ", help_of(), re.MULTILINE)
    assert "play" in commands
    words = {f"fluxx {command}" for command in commands}
    words |= set(re.findall(r"--[a-z-]*[a-z]", help_of() + "".join(map(help_of, commands))))
    assert [word for word in words if not re.search(rf"{word}\b", MANUAL)] == []


def test_every_member_of_a_game_or_a_view_and_every_event_is_documented():
    from fluxx_core.engine.model.events import HOWS
    from fluxx_core.views.events import ENTRY_FIELDS

    members = [name for name in dir(fluxx.Game) if not name.startswith("_")]
    names = [*members, *fluxx.View._fields, *ENTRY_FIELDS.keys() - HOWS]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", MANUAL)] == []


def test_play_reaches_every_line_of_the_guide(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for language, body in blocks_of((ROOT / "docs" / "writing-cards.md").read_text("utf-8")):
        if language == "yaml":
            write(tmp_path, {re.match(r"# (\S+)", body)[1]: body})
    output = run_command("fluxx test seaside --coverage --games 25 --seed 6", capsys)
    assert "0 cards and 0 script lines not reached" in output
