"""The exceptions that the library raises, and the records of a mistake in a file and its fix."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal

ChoiceFault = Literal["wrong_player", "stale_number", "bad_option", "game_over", "cannot_undo"]


@dataclass(frozen=True, slots=True, order=True)
class Fix:
    """A text to put in the place of a span of a file, which is counted as a diagnostic's is.

    If it `is_sure`, the author can have meant nothing else.
    """

    line: int
    column: int
    end_line: int
    end_column: int
    text: str
    is_sure: bool


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """An error or a warning about a place in a file.

    Lines and columns count from 1; the end is just past the span.
    """

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    severity: Literal["error", "warning"]
    code: str
    message: str
    hint: str | None = None
    fix: Fix | None = None

    def to_dict(self) -> dict[str, object]:
        """Returns the diagnostic as plain JSON data."""
        return asdict(self)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        hint = f" ({self.hint})" if self.hint else ""
        return printable(f"{place}: {self.severity}[{self.code}]: {self.message}{hint}")


class FluxxError(Exception):
    """The base of every error that the library raises."""


class PackError(FluxxError):
    """A deck could not be loaded. `diagnostics` holds every error."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class IllegalChoice(FluxxError):
    """An answer that the game cannot take now. The game is unchanged.

    `reason` says what was wrong. The text names no option, so it is safe to show to everyone.
    """

    def __init__(self, message: str, reason: ChoiceFault = "bad_option") -> None:
        super().__init__(message)
        self.reason = reason


class SaveError(FluxxError):
    """A saved game is damaged, or comes from a newer release."""


class NotFound(FluxxError, KeyError):
    """A name that is looked up where there is no such thing."""

    def __str__(self) -> str:
        return str(self.args[0])


class MissingExtra(FluxxError, ImportError):
    """An optional part needs packages that are not installed."""

    @classmethod
    def named(cls, extra: str, purpose: str) -> "MissingExtra":
        """Returns the error that says how to install the extra that this purpose needs."""
        from fluxx_core.installation import command_to_add

        return cls(f"{purpose} needs the extra `{extra}`: {command_to_add(extra)}")


def printable(text: str) -> str:
    """Returns the text with its control characters spelt out, so a terminal shows it as text."""
    return "".join(
        letter if letter.isprintable() or letter in _HARMLESS else ascii(letter)[1:-1]
        for letter in text
    )


# A no-break space, and the joiners that emoji and some scripts are spelt with.
_HARMLESS = "\u00a0\u200c\u200d"
