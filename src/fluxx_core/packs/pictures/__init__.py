"""Loads the `art` and `back` of cards and packs. `rasters.py` and `svg.py` check the files."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from fluxx_core.packs import archives, limits
from fluxx_core.packs.files import FileReader, real
from fluxx_core.packs.model import CardEntry, DeckPictures, Pack, Picture
from fluxx_core.packs.nodes import YamlScalar
from fluxx_core.packs.pictures.rasters import PictureError, raster_type
from fluxx_core.packs.reporter import Reporter
from fluxx_core.packs.source import FileSpan
from fluxx_core.wording import did_you_mean, quoted

_WEB_ADDRESS = re.compile(r"[a-z]{2,}://|data:", re.IGNORECASE)
_XML_STARTS = (b"<", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")


@dataclass
class PictureLoader:
    """Reads and checks picture files, each once in a run, however many cards name it."""

    files: FileReader
    _read: dict[Path, Picture | PictureError] = field(default_factory=dict)

    def of_deck(self, whole: Pack) -> DeckPictures:
        """Returns the pictures of the pack's cards, with the defaults of their packs filled in."""
        family = whole.family()
        defaults = {pack.key: self._named_by(pack) for pack in family}
        # Cards that are shuffled together should look alike from behind.
        backs = (defaults[pack.key].get("back") for pack in reversed(family))
        pictures = DeckPictures(back=next(filter(None, backs), None))
        for id, entry in whole.cards.items():
            own = defaults[entry.card["namespace"]] | self._named_by(entry)
            if "art" in own:
                pictures.art[id] = own["art"]
            if "back" in own:
                pictures.backs[id] = own["back"]
        return pictures

    def _named_by(self, owner: Pack | CardEntry) -> dict[str, Picture]:
        found = {key: self._picture(node) for key, node in owner.picture_paths.items()}
        return {key: picture for key, picture in found.items() if picture}

    def _picture(self, node: YamlScalar) -> Picture | None:
        reporter, name, at = self.files.reporter, node.text.strip(), node.head
        if _WEB_ADDRESS.match(name):
            message = f"{quoted(name)} is an address, and nothing is fetched"
            reporter.add("E001", at, message, "save the picture in the pack, and give its path")
            return None
        # A pack that was written on Windows has to load elsewhere.
        path = Path(os.path.normpath(Path(node.source.name).parent / name.replace("\\", "/")))
        if not self.files.may_read(path, at):
            return None
        if not archives.is_file(path):
            fault = "is no ordinary file" if archives.exists(path) else "does not exist"
            reporter.add("E001", at, f"{quoted(name)} {fault}", self._hint(name, path))
            return None
        place = real(path)
        self.files.read_paths.append(path)  # also if it is a link to one that was read
        if place not in self._read:
            try:
                self._read[place] = _checked(place, self._bytes(path, at))
            except PictureError as bad:
                self._read[place] = bad
        found = self._read[place]
        if isinstance(found, PictureError):
            reporter.add(found.code, at, f"{quoted(name)} {found.fault}", found.hint)
            return None
        return found

    def _bytes(self, path: Path, at: FileSpan) -> bytes:
        try:
            data = archives.first_bytes(path, limits.PICTURE_BYTES + 1)
        except OSError as error:
            raise PictureError("E001", f"cannot be read: {error.strerror}") from error
        self.files.quota.picture_bytes -= len(data)
        if self.files.quota.picture_bytes < 0:
            message = f"the pictures are larger than the limit of {limits.ALL_PICTURES:,} bytes"
            self.files.reporter.stop(at, message, "scale them down, or save them as JPEG")
        if len(data) > limits.PICTURE_BYTES:
            fault = f"is larger than the limit of {limits.PICTURE_BYTES:,} bytes"
            raise PictureError("E006", fault, "scale it down, or save it as a JPEG")
        return data

    def _hint(self, name: str, path: Path) -> str | None:
        """Returns a hint for a missing file. Windows hides extensions, and ignores letter case."""
        if self.files.is_allowed(path.parent) and archives.is_folder(path.parent):
            others = []
            with suppress(OSError):
                others = [path.parent / each for each in archives.names_in(path.parent)]
            for other in others:
                is_picture = other.suffix.lower() in (".png", ".jpg", ".jpeg", ".svg")
                if is_picture and other.stem.lower() == path.stem.lower() and other != path:
                    return did_you_mean(name.removesuffix(path.name) + other.name)
        return "a picture's path starts from the folder of the file that names it"


def refuse_pictures(whole: Pack, reporter: Reporter) -> None:
    """Report each `art` and `back` of cards that come as text, with no folder to look in."""
    for entry in whole.cards.values():
        for key, node in entry.picture_paths.items():
            message = f"cards that are added as text cannot have `{key}`: no file is read for them"
            reporter.add("E005", node.head, message, "use `emoji`, or put the card in a pack")
        entry.picture_paths = {}


def _checked(path: Path, data: bytes) -> Picture:
    """Returns the picture, whose content decides its type. Raises `PictureError`."""
    if media_type := raster_type(data):
        return Picture(data, media_type, path)
    if not data[:1000].lstrip().startswith(_XML_STARTS):
        raise PictureError("E114", "is no PNG, JPEG or SVG picture", "save it as one of those")
    from fluxx_core.packs.pictures.svg import check_svg  # few decks need an XML parser

    check_svg(data)
    return Picture(data, "image/svg+xml", path)
