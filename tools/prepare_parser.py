"""Writes the file of `language/syntax/prepared.py`. The build runs this on its copy of the code."""

import io
import pickle
from unittest.mock import patch

import fluxx_core as fluxx
from fluxx_core.language.syntax import parser
from fluxx_core.language.syntax.prepared import prepared_path


def main():
    parse, tables = parser._parse, io.BytesIO()  # noqa: SLF001
    with patch.object(parser, "_parse_and_keep", wraps=parse) as spy:
        for name in fluxx.bundled_packs():
            fluxx.load_deck(name)
    lines = {
        each: pickle.dumps(parse(*each)) for each in sorted({it.args for it in spy.mock_calls})
    }
    parser.build_parser().save(tables)
    prepared_path().write_bytes(pickle.dumps((tables.getvalue(), lines)))


if __name__ == "__main__":
    main()
