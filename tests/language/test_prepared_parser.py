"""The parser's tables, which a wheel carries ready-made."""

from lark import Lark

from fluxx_core.language.syntax import parser


def test_prepared_tables_serve_only_their_own_grammar_and_lark(monkeypatch, tmp_path):
    monkeypatch.setattr(parser, "__file__", str(tmp_path / "parser.py"))
    build = parser.build_parser.__wrapped__
    with parser.prepared_parser_path().open("wb") as file:
        Lark('line: "gull"', parser="lalr", start="line").save(file)
    assert build().parse("gull", start="line").data == "line"

    with monkeypatch.context() as patch:
        patch.setattr(parser.lark, "__version__", "0.1")
        assert not parser.prepared_parser_path().exists()
    monkeypatch.setattr(parser, "_GRAMMAR", parser._GRAMMAR + "\n")
    assert build().parse("draw 1", start="line").data == "sentence"
