"""The limits on what a pack may ask of the loader. The schemas bound each single value."""

from fluxx_core.language.definition import MOST_ERRORS, MOST_HINTS

FILE_BYTES = 2_000_000
PACK_BYTES = 8_000_000  # with the packs it includes
FILES = 5_000  # and folders, likewise
VALUES = 250_000  # keys and values, likewise; an alias counts as all that it stands for
CHARACTERS_PER_VALUE = 64  # a long text counts as several values
NESTING = 20
ITEMS = 20_000  # of one list or mapping
CARDS = 20_000  # copies included
INCLUDE_DEPTH = 16
ERRORS = MOST_ERRORS  # after which a run gives up
HINTS = MOST_HINTS  # diagnostics, after which no slow search for a hint is made
# By default, aliases may expand the text of `with_cards` to the greater of these.
EXPANDED_CHARACTERS, EXPANDED_TIMES = 50_000, 5
PICTURE_BYTES = 10_000_000
ALL_PICTURES = 200_000_000  # bytes, of a pack with those it includes
ARCHIVE_BYTES = PACK_BYTES + ALL_PICTURES  # of a zip archive, unpacked
ARCHIVE_LIST_BYTES = 4_000_000  # of its list of entries, which is enough for 40,000
ARCHIVE_NESTING = 50
PIXELS = 25_000_000
PIXELS_A_SIDE = 10_000
SVG_BYTES = 2_000_000
SVG_ELEMENTS = 50_000
SVG_NESTING = 100


class Quota:
    """What is left of the limits that a pack shares with those it includes."""

    def __init__(self) -> None:
        self.bytes = PACK_BYTES
        self.picture_bytes = ALL_PICTURES
        self.files = FILES
        self.values = VALUES

    def left(self) -> dict[str, int]:
        return dict(vars(self))

    def pay(self, cost: dict[str, int]) -> bool:
        """Deduct the whole cost, or nothing if too little is left. Returns whether it was paid."""
        after = {part: left - cost[part] for part, left in self.left().items()}
        if is_enough := min(after.values()) >= 0:
            vars(self).update(after)
        return is_enough
