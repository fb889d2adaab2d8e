"""What the commands draw with Rich: users' text, cards in their colours, the story, progress."""

from collections.abc import Iterable

from rich.console import Console
from rich.progress import Progress, ProgressColumn
from rich.style import Style
from rich.text import Text

from fluxx_core.errors import printable
from fluxx_core.game import Sentence
from fluxx_core.packs import Deck
from fluxx_core.packs.deck import contents_of
from fluxx_core.text import Language
from fluxx_core.text.emphasis import runs_of

# Rich's style for each type of card.
STYLES = {
    "basic": "dark_orange",
    "meta": "dark_orange",
    "rule": "yellow",
    "goal": "magenta",
    "ungoal": "red",
    "keeper": "green",
    "creeper": "reverse",
    "action": "bright_blue",
    "surprise": "medium_purple1",
}
# And for each colour of a pack's own type.
_COLOURS = {
    "red": "red3",
    "orange": "orange3",
    "brown": "orange4",
    "lime": "chartreuse3",
    "teal": "dark_cyan",
    "navy": "royal_blue1",
    "violet": "medium_orchid",
    "grey": "grey58",
}


def plain(text: str, style: str = "") -> Text:
    """Returns users' words as one line of text, never as markup or control codes."""
    return Text(printable(" ".join(text.split())), style)


def emphasised(text: str, style: str = "") -> Text:
    """Returns a card's text as `plain` does, but with its bold and italics."""
    line = Text(style=style)
    for run in runs_of(plain(text).plain):
        # Many terminals cannot show what is both dim and bold.
        weight = Style(bold=True, dim=False) if run.bold else Style()
        line.append(run.text, weight + Style(italic=run.italic or None))
    return line


def style_of(deck: Deck, id: str) -> str:
    if id not in deck.cards:
        return ""
    return _COLOURS.get(contents_of(deck).colour_of(id)) or STYLES.get(deck.cards[id].type, "")


def story_lines(sentences: Iterable[Sentence], deck: Deck, language: Language) -> list[Text]:
    """Returns the sentences as lines, with the cards' names in their colours."""
    lines = []
    for each in sentences:
        line = plain(each.text, "bold" if each.kind in ("turn_started", "game_ended") else "")
        for id in each.cards:
            line.highlight_words([language.name(id)], style_of(deck, id))
        lines.append(line if line.style else Text("  ") + line)
    return lines


def transient_progress(*columns: str | ProgressColumn, auto_refresh: bool = True) -> Progress:
    """Returns a progress bar that shows only on a terminal, and leaves nothing behind."""
    console = Console(stderr=True)
    console.quiet = not console.is_terminal  # or an older Rich prints an empty line
    return Progress(
        *columns, console=console, transient=True, auto_refresh=auto_refresh, disable=console.quiet
    )
