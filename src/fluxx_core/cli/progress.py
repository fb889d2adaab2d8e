"""A progress bar that shows on a terminal, and leaves nothing behind."""

from rich.console import Console
from rich.progress import Progress, ProgressColumn


def bar_of(*columns: str | ProgressColumn, auto_refresh: bool = True) -> Progress:
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # an older rich ends even a disabled bar with a line
    return Progress(
        *columns, console=console, transient=True, auto_refresh=auto_refresh, disable=console.quiet
    )
