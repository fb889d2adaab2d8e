"""Collects the diagnostics of one run."""

from collections.abc import Collection
from typing import Literal, NoReturn

from fluxx_core.errors import Diagnostic, Fix, PackError
from fluxx_core.packs import limits
from fluxx_core.packs.source import FileSpan
from fluxx_core.wording import Suggestion


class Reporter:
    """Collects errors and warnings. Each is kept once, however many ways lead to it."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._files: dict[str, int] = {}  # the order in which files first had a diagnostic
        self.errors = 0  # repeats included: it rises whenever an error is met

    def add(
        self,
        code: str,
        span: FileSpan,
        message: str,
        hint: str | None = None,
        allowed: Collection[str] = (),
    ) -> None:
        """Note an error (a code with E), or a warning unless its author has `allowed` it."""
        if code in allowed:
            return
        self._keep(code, span, message, hint)
        if code.startswith("E"):
            self.errors += 1
            if self.errors >= limits.ERRORS:
                self.give_up(span)

    @property
    def wants_hints(self) -> bool:
        """Whether there are still so few diagnostics that a slow search for a hint is worth it."""
        return len(self._found) < limits.HINTS

    def give_up(self, span: FileSpan) -> NoReturn:
        """End the run at once, because there are too many errors."""
        self.stop(span, f"gave up after {limits.ERRORS} errors", "mend these first")

    def stop(self, span: FileSpan, message: str, hint: str | None = None) -> NoReturn:
        """End the run at once, because a limit was passed."""
        self._keep("E006", span, message, hint)
        raise self.failure()

    def failure(self) -> PackError:
        """Returns the exception that carries all errors so far."""
        return PackError(found for found in self.diagnostics() if found.severity == "error")

    def diagnostics(self) -> list[Diagnostic]:
        """Returns all so far, by file and position."""
        return sorted(self._found, key=lambda d: (self._files[d.file], d.line, d.column))

    def _keep(self, code: str, span: FileSpan, message: str, hint: str | None) -> None:
        severity: Literal["error", "warning"] = "error" if code.startswith("E") else "warning"
        file, fix = span.source.name, None
        if isinstance(hint, Suggestion) and span.end > span.start:
            at, text = span.replaced(hint.replacement)
            fix = Fix(*at.extent, text, hint.is_sure)
        self._files.setdefault(file, len(self._files))
        found = Diagnostic(file, *span.extent, severity, code, message, hint and str(hint), fix)
        self._found[found] = None
