"""A visitor's cards as a pack to download, and the cards of a file that they load."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from fluxx_core import Deck, bundled_packs, installed_packs
from fluxx_core.packs.source import decode
from fluxx_core.sheets.yaml_text import as_yaml
from fluxx_core.web import limits
from fluxx_core.web.maker.checking import joined
from fluxx_core.web.requests import ApiError

_PACK_ID = "my_cards"
_DOCUMENT_START = re.compile(r"^---[ \t]*$", re.MULTILINE)
_COMMENTS = r"(?:(?:#.*|[ \t]*)\n)*+"  # and empty lines
# The start of a YAML list, and one of its items with the comments above it.
_LIST = re.compile(rf"{_COMMENTS}-\s")
_ITEM = re.compile(rf"{_COMMENTS}-\s.*\n(?:{_COMMENTS}(?!-\s).+\n)*+(?:{_COMMENTS}\Z)?")
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def zipped(deck: Deck, scripts: Sequence[str]) -> bytes:
    """Returns a pack of these cards, to lie beside the deck that it includes."""
    known = {*bundled_packs(), *installed_packs()}
    names = deck.id.partition("~")[0].split("+")
    manifest = {"id": _PACK_ID, "include": [it if it in known else f"../{it}" for it in names]}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{_PACK_ID}/pack.yaml", as_yaml(manifest))
        archive.writestr(f"{_PACK_ID}/cards.yaml", joined(scripts))
    return data.getvalue()


def scripts_in(data: bytes) -> list[str]:
    """Returns the YAML of each card in a zipped pack or a card file, sound or not, as written."""
    scripts = []
    for content in _card_files(data) if data.startswith(b"PK") else [data]:
        source, bad_byte = decode("", content)
        if bad_byte or "\0" in source.text:
            raise ApiError("no_pack")
        texts = _card_texts(source.text)
        scripts += [each.strip("\n") + "\n" for each in texts if each.strip()]
    if not scripts:
        raise ApiError("no_pack")
    if len(scripts) > limits.LOADED_CARDS:
        raise ApiError("too_many_cards", 413, most=limits.LOADED_CARDS)
    return scripts


def _card_texts(text: str) -> Iterator[str]:
    """Yields each document, or each item of a list. Cards that share an alias stay together."""
    for document in _DOCUMENT_START.split(f"{text}\n"):
        is_a_list = _LIST.match(document) and not _has_an_alias(document)
        yield from _ITEM.findall(document) if is_a_list else [document]


def _has_an_alias(text: str) -> bool:
    return not {*re.findall(r"&(\w+)", text)}.isdisjoint(re.findall(r"\*(\w+)", text))


def _card_files(data: bytes) -> list[bytes]:
    files, room = [], limits.LOADED_BYTES
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in filter(_is_a_card_file, archive.infolist()):
                # Python cannot bound what the other methods unpack.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ApiError("no_pack")
                with archive.open(entry) as file:
                    files.append(file.read(room + 1))
                if (room := room - len(files[-1])) < 0:
                    raise ApiError("too_long", 413, most=limits.LOADED_BYTES)
    except _BROKEN_ZIP:
        raise ApiError("no_pack") from None
    return files


def _is_a_card_file(entry: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(entry.filename.lower())
    is_aside = any(it in ("scenarios", "locales") or it.startswith(".") for it in path.parts)
    return path.suffix in (".yaml", ".yml") and path.stem != "pack" and not is_aside
