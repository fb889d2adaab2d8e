"""Events as coloured lines."""

from collections.abc import Iterable

from rich.text import Text

from fluxx_core.cli.colours import plain, style_of
from fluxx_core.game import Event
from fluxx_core.packs import Deck
from fluxx_core.text import Language


def story(events: Iterable[Event], deck: Deck, language: Language) -> list[Text]:
    """That a played card lands, or is spent, goes without saying."""
    lines = []
    for event in events:
        if event.args.get("origin") != "running":
            line = plain(event.text, "bold" if event.kind in ("turn_started", "game_ended") else "")
            for id in filter(None, (event.args.get("card"), *event.args.get("cards", ()))):
                line.highlight_words([language.name(id)], style_of(deck, id))
            lines.append(line if line.style else Text("  ") + line)
    return lines
