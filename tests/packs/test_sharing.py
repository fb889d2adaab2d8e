"""Packs that travel: as zip archives, and as installed packages."""

import shutil
import struct
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

import fluxx_core as fluxx
from fluxx_core.cli import main
from fluxx_core.design import as_scenario, from_scenario
from fluxx_core.packs import limits
from fluxx_core.printing import card_art
from fluxx_core.testing import run_scenarios
from tests.pictures import png
from tests.support import NAMES, write

SEA = {
    "pack.yaml": "id: sea\nversion: 1.10\nauthor: A & B\nlicense: MIT\nurl: https://example.org/#sea\n"
    "include: [standard]\n",
    "cards.yaml": "- {id: gull, type: keeper, name: Gull, art: art/křídlo.png}\n",
    "art/křídlo.png": png(),
    "locales/cs.yaml": "cards: {gull: {name: Racek}}\n",
    "scenarios/gull.yaml": "scenarios:\n- name: It lands\n"
    "  given: {hands: {ann: [gull]}, draw: [sun]}\n"
    "  steps: [ann: gull, expect: {tables: {ann: [gull]}}]\n",
}
REEF = {
    "pack.yaml": "id: reef\ninclude: [../../theirs/sea]\nback: ../back.png\n",
    "cards.yaml": "{id: coral, type: keeper, name: Coral}",
    "../back.png": png(),
    "LICENSE": "Free to use.",
    "notes.txt": "private",
    ".env": "private",
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def zipped(files, name="sea.zip", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method) as archive:
        for entry, content in files.items():
            archive.writestr(entry, content)
    return Path(name)


def refusal(*sources):
    with pytest.raises(fluxx.PackError) as caught:
        fluxx.load_deck(*sources)
    [found] = caught.value.diagnostics
    assert [each.code for each in fluxx.validate(*sources)] == [found.code]
    return str(found)


def check_the_sea(deck):
    assert card_art(deck, "gull") == (png(), "image/png")
    assert fluxx.Language(deck, "cs").name("gull") == "Racek"


def test_a_zip_carries_all_that_the_pack_needs_and_nothing_else(capsys):
    write(Path("work/theirs/sea"), SEA), write(Path("work/mine/reef"), REEF)
    deck = fluxx.load_deck("work/mine/reef", allow=["work"])
    assert main(["pack", "work/mine/reef"]) == 0
    shutil.rmtree("work")
    assert zipfile.ZipFile("reef.zip").namelist() == [
        ".main-pack",
        "mine/back.png",
        "mine/reef/LICENSE",
        "mine/reef/cards.yaml",
        "mine/reef/pack.yaml",
        *(f"theirs/sea/{name}" for name in sorted(SEA)),
    ]
    packed = fluxx.load_deck("reef.zip")
    assert packed == deck and card_art(packed, None)
    check_the_sea(packed)
    assert [each.passed for each in run_scenarios("reef.zip/theirs/sea")] == [True]


def test_a_zip_serves_wherever_a_folder_does(capsys):
    write(Path("sea"), SEA)
    assert main(["pack", "sea", "-o", "sea/out.zip"]) == 0
    Path("sea/out.zip").rename("sea.zip")
    shutil.rmtree("sea")
    for command in (
        "validate sea.zip",
        "test sea.zip --games 1 --coverage",
        "play --deck sea.zip --players 0 --bots random,random --seed 1",
        "simulate --deck sea.zip --games 2 --workers 1 --bots random",
        "print sea.zip",
        "export sea.zip -o sea.csv",
    ):
        assert main(command.split()) == 0, command
    assert "1 scenario: 1 passed" in capsys.readouterr().out
    [result] = run_scenarios("sea.zip")
    game = from_scenario(result.file, result.line)
    write(Path("tests"), {"again.yaml": as_scenario(game, folder="tests")})
    assert [each.passed for each in run_scenarios("tests", allow=["."])] == [True]


def test_a_pack_that_includes_a_zip_can_be_packed_and_unpacked():
    (
        write(Path("work/sea"), SEA),
        write(Path("work/reef"), {"pack.yaml": "{id: reef, include: ../sea.zip}"}),
    )
    assert main(["pack", "work/sea", "-o", "work/sea.zip"]) == main(["pack", "work/reef"]) == 0
    shutil.rmtree("work")
    check_the_sea(fluxx.load_deck("reef.zip"))
    zipfile.ZipFile("reef.zip").extractall("out")
    check_the_sea(fluxx.load_deck("out/reef", allow=["out"]))


def test_packing_replaces_only_its_own_output_and_repeats_exactly(capsys):
    write(Path("sea"), SEA)
    assert main(["pack", "sea"]) == 0
    first = Path("sea.zip").read_bytes()
    assert main(["pack", "sea"]) == 0 and Path("sea.zip").read_bytes() == first
    with zipfile.ZipFile("sea.zip", "a") as archive:
        archive.writestr("sea/more.yaml", "[]")
    assert main(["pack", "sea"]) == 2 and "sea/more.yaml" in zipfile.ZipFile("sea.zip").namelist()
    assert main(["pack", "sea", "--force"]) == 0 and Path("sea.zip").read_bytes() == first


def test_a_pack_that_would_not_load_elsewhere_is_not_packed(tmp_path, capsys):
    (
        write(Path("sea"), SEA),
        write(Path("reef"), {"pack.yaml": f"id: reef\ninclude: ['{tmp_path / 'sea'}']"}),
    )
    assert main(["pack", "reef"]) == 2
    assert "would not load on another machine" in capsys.readouterr().err
    write(Path("sea"), {"more.yaml": "{id: tern}"})
    assert main(["pack", "sea"]) == 1 and main(["pack", "gone"]) == 2
    assert list(tmp_path.glob("*.zip")) == []


@pytest.mark.parametrize(
    "rename",
    [
        lambda name: name,
        lambda name: f"./{name}",
        lambda name: f"sea-main/packs/sea/{name}",
        lambda name: f"sea/{name}".replace("/", "\\"),
        lambda name: unicodedata.normalize("NFD", f"moře/{name}"),
    ],
)
def test_a_zip_from_another_tool_gives_the_same_deck(rename):
    extras = {"__MACOSX/sea/pack.yaml": b"\0\5", rename("art/"): "", rename("._cards.yaml"): b"\0"}
    deck = fluxx.load_deck(
        zipped({rename(name): it for name, it in SEA.items()} | extras, "SEA.ZIP")
    )
    assert deck == fluxx.load_deck(write(Path("sea"), SEA))
    check_the_sea(deck)


def test_a_mistake_in_a_zip_is_shown_with_its_line(capsys):
    zipped(SEA | {"cards.yaml": "\n{id: gull, type: keper, name: Gull}"})
    assert main(["validate", "sea.zip"]) == 1
    output = capsys.readouterr().out.replace("\\", "/")
    assert "sea.zip/cards.yaml:2:18" in output and "2 | {id: gull, type: keper" in output


def link():
    entry = zipfile.ZipInfo("link.yaml")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"../evil.yaml": ""},
            "E005]: cannot use `sea.zip`: its entry `../evil.yaml` leads outside",
        ),
        ({"a\\..\\..\\evil": ""}, "leads outside"),
        ({"/tmp/evil": ""}, "leads outside"),
        ({"C:\\evil": ""}, "leads outside"),
        ({link(): "../secret"}, "is a link"),
        ({"./cards.yaml": ""}, "twice"),
        ({"cards.yaml/more.yaml": ""}, "twice"),
        ({"a/" * 51 + "b": ""}, "over 50 deep"),
        ({f"{number}{'x' * 60_000}": "" for number in range(70)}, "lists too many files"),
        ({"big.yaml": "#" * (limits.FILE_BYTES + 1)}, "larger than the limit"),
        ({"pack.yaml": "id: sea\ninclude: [standard, ../other]"}, "leads outside the folders"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused(files, message):
    write(Path("other"), {"pack.yaml": "id: other"})
    files = {name: it for name, it in SEA.items() if "scenarios" not in name} | files
    assert message in refusal(zipped(files))


def test_a_zip_that_unpacks_too_large_is_refused_whatever_it_claims():
    def claiming(size):
        path = zipped({"pack.yaml": "{id: sea, include: standard}", "z.yaml": " " * 3_000_000})
        data = bytearray(path.read_bytes())
        struct.pack_into("<I", data, data.rindex(b"PK\1\2") + 24, size)
        return write(Path(), {f"{size}.zip": bytes(data)}) / f"{size}.zip"

    assert "unpacks to more than" in refusal(claiming(limits.ARCHIVE_BYTES + 1))
    assert "damaged" in refusal(claiming(10))


def test_what_is_no_zip_of_one_pack_is_refused():
    assert "another method" in refusal(zipped(SEA, "a.zip", zipfile.ZIP_BZIP2))
    assert "holds no pack.yaml" in refusal(zipped({"cards.yaml": "[]"}, "b.zip"))
    several = {"a/pack.yaml": "id: a", "b/pack.yaml": "id: b", ".main-pack": "../sea"}
    write(Path("sea"), SEA)
    assert "several packs" in refusal(zipped(several, "c.zip"))
    write(Path(), {"d.zip": zipped(SEA).read_bytes()[:-30], "e.zip": ""})
    assert "damaged" in refusal("d.zip") and "no zip archive" in refusal("e.zip")
    assert "does not exist" in refusal("sea.zip/gone")


@pytest.fixture
def install(tmp_path, monkeypatch):
    def install(distribution, entry_point, files):
        site = tmp_path / "sites" / distribution
        package = entry_point.partition(" = ")[2].split(".")
        write(site.joinpath(*package), files)
        write(site / package[0], {"__init__.py": "raise SystemExit('its code was run')"})
        about = {
            "METADATA": f"Name: {distribution}\nVersion: 1\n",
            "entry_points.txt": f"[fluxx_core.packs]\n{entry_point}\n",
        }
        write(site / f"{distribution}-1.dist-info", about)
        monkeypatch.syspath_prepend(site)

    return install


def test_an_installed_pack_serves_by_its_name(install, capsys):
    install("one", "sea = sea_cards", SEA)
    install(
        "two",
        "reef = club.packs.reef",
        {
            "pack.yaml": "{id: reef, include: [sea, ../base]}",
            "../base/pack.yaml": "{id: base, include: {pack: star, only: captain}}",
        },
    )
    assert {"reef", "sea"} <= set(fluxx.installed_packs()) - set(fluxx.bundled_packs())
    check_the_sea(fluxx.load_deck("sea"))
    assert [each.passed for each in run_scenarios("sea")] == [True]
    assert main(["simulate", "--deck", "sea", "--games", "2", "--workers", "1"]) == 0
    reef = fluxx.load_deck("reef")
    assert {"gull", "captain"} <= reef.cards.keys()
    assert as_scenario(fluxx.Game(reef, NAMES[:2], seed=1), folder=".").startswith("deck: [reef]\n")
    assert not {"sea_cards", "club"} & sys.modules.keys()


def test_packing_leaves_an_installed_pack_out_and_says_so(install, capsys):
    install("one", "sea = sea_cards", SEA)
    write(Path("reef"), {"pack.yaml": "{id: reef, include: sea}"})
    assert main(["pack", "reef"]) == 0
    assert "the pack `sea` installed" in capsys.readouterr().err
    assert zipfile.ZipFile("reef.zip").namelist() == [".main-pack", "reef/pack.yaml"]


def test_two_packs_of_one_name_are_an_error_that_names_both(install):
    install("one", "sea = sea_cards", SEA), install("two", "sea = other_sea", SEA)
    install("three", "star = my_star", SEA)
    assert "`other_sea` of `two` and the package `sea_cards` of `one`" in refusal("sea")
    assert "a bundled pack and the package `my_star` of `three`" in refusal("star")
    assert fluxx.load_deck("standard").id == "standard"


def test_a_package_without_its_files_is_named(install):
    install("one", "sea = sea_cards", {})
    assert "`sea_cards` of `one`, but no pack.yaml is there" in refusal("sea")


def test_the_browser_offers_installed_packs_but_no_broken_one(install, caplog):
    from fluxx_core.web.catalogue import DeckCatalogue

    install("one", "sea = sea_cards", SEA), install("two", "reef = reef_cards", {})
    decks = DeckCatalogue().decks
    check_the_sea(decks["sea"])
    assert "reef" not in decks and "`reef` is not offered" in caplog.text
