"""What a wheel carries ready-made is used, gives the same trees, and is never stale."""

import shutil

import pytest

from fluxx_core.language.syntax import parser, prepared
from tools import prepare_parser


def forget():
    for function in (prepared.prepared, parser.build_parser, parser._parse_and_keep):
        function.cache_clear()


@pytest.fixture
def folder(monkeypatch, tmp_path):
    """A copy of the language, for which the file is prepared."""
    ignored = shutil.ignore_patterns("*.pickle", "__pycache__")
    shutil.copytree(prepared.FOLDER.parent, tmp_path / "language", ignore=ignored)
    monkeypatch.setattr(prepared, "FOLDER", tmp_path / "language" / "syntax")
    monkeypatch.setattr("fluxx_core.bundled_packs", lambda: ["standard"])
    forget()
    yield prepared.FOLDER
    forget()


def test_prepared_trees_and_tables_give_what_parsing_does(folder):
    prepare_parser.main()
    forget()
    lines = [*prepared.prepared().lines, ("draw 77 from", "line"), ("draw 77", "line")]
    assert len(lines) > 50 and parser.build_parser().source_path == "<deserialized>"
    ready = [parser._parse(*each) for each in lines]
    prepared.prepared_path().unlink()
    forget()
    parsed = [parser._parse(*each) for each in lines]
    assert ready == parsed
    for one, other in zip(ready[:-2], parsed, strict=False):  # equal tuples can differ in this
        assert [*map(bool, one.syntax.walk())] == [*map(bool, other.syntax.walk())]
        assert bool(one.as_keyword) == bool(other.as_keyword)


@pytest.mark.parametrize("changed", ["grammar.lark", "parser.py", "../words.py", "lark"])
def test_a_change_to_what_decides_a_tree_leaves_the_file_unread(folder, monkeypatch, changed):
    prepared.prepared_path().write_bytes(b"no pickle")
    if changed == "lark":
        monkeypatch.setattr("lark.__version__", "0.1")
    else:
        (folder / changed).write_text((folder / changed).read_text("utf-8") + "\n", "utf-8")
    assert prepared.prepared() == (b"", {})
