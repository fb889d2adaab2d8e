"""`--fix` and `--diff` of `fluxx validate`."""

import difflib
import io
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TextIO

from fluxx_core.editing.fixing import Repair, repair
from fluxx_core.errors import Diagnostic, FluxxError, printable
from fluxx_core.files import write_files
from fluxx_core.packs.files import PathLike, real
from fluxx_core.packs.source import encoding_of
from fluxx_core.packs.validator import PackValidator
from fluxx_core.scenarios.loading import read_suite
from fluxx_core.wording import counted, quoted


def repair_of(groups: Sequence[Sequence[PathLike]], allow: list[Path]) -> Repair:
    """Returns the sure fixes of the files at or under the paths. A zip is never changed."""
    named = [real(path) for paths in groups for path in paths]

    def check(unsaved: Mapping[Path, bytes]) -> list[Diagnostic]:
        found = []
        for paths in groups:
            validator = PackValidator(allow)
            validator.loader.files.unsaved = unsaved
            found += read_suite(validator, paths).diagnostics
        return found

    return repair(check, lambda it: it.is_file() and any(map(real(it).is_relative_to, named)))


def write(done: Repair, stream: TextIO) -> None:
    """Writes all the mended files or none, and says what has changed."""
    for path, data in done.before.items():
        if path.read_bytes() != data:
            raise FluxxError(f"`{path}` has changed meanwhile, so nothing was written; try again")
    write_files(done.after)
    for found, old in sorted(done.fixed, key=lambda it: (it[0].file, it[0].line)):
        assert found.fix
        change = f"{quoted(old)} is now {quoted(found.fix.text)}"
        if not found.fix.text.strip():
            change = f"mended: {found.message}"
        print(printable(f"{found.file}:{found.line}: {change}"), file=stream)
    if done.fixed:
        amounts = f"{counted(len(done.fixed), 'mistake')} in {counted(len(done.after), 'file')}"
        print(f"Fixed {amounts}.", file=stream)


def print_diff(done: Repair) -> int:
    """Prints the fixes as a unified diff. Returns the exit status, which is 1 if there are any."""
    for path, data in done.before.items():
        name = Path(os.path.relpath(path)).as_posix()
        old, new = (each.decode(encoding_of(data)[1]) for each in (data, done.after[path]))
        for line in difflib.unified_diff(_lines(old), _lines(new), name, name):
            line += "" if line.endswith("\n") else "\n\\ No newline at end of file\n"
            if sys.stdout.isatty():
                print(*map(printable, line.splitlines()), sep="\n")
            else:  # for `patch`, which needs each line as the file has it
                sys.stdout.buffer.write(line.encode(errors="surrogateescape"))
    note = f"`--fix` would mend {counted(len(done.fixed), 'mistake')}."
    print(note if done.fixed else "There is nothing that `--fix` would mend.", file=sys.stderr)
    return int(bool(done.fixed))


def _lines(text: str) -> list[str]:
    return io.StringIO(text, newline="\n").readlines()
