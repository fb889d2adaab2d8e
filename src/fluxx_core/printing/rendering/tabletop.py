"""A deck for Tabletop Simulator: sheets of faces, backs, and the saved object that names them."""

import json
import zlib
from collections.abc import Callable
from itertools import islice
from math import ceil
from typing import Any

from PIL import Image

from fluxx_core.printing.markup import one_line
from fluxx_core.printing.print_deck import PrintCard
from fluxx_core.printing.rendering.images import as_png, images_of
from fluxx_core.printing.rendering.renderer import Renderer
from fluxx_core.text.emphasis import runs_of

SAVED_OBJECT = "deck.json"

_COLUMNS, _ROWS = 10, 7
_FEWEST = 2  # columns or rows that the game's own dialog offers
_DPI = 162  # a card is 405 by 567 pixels, so a full sheet stays within 4,096
_FACE_DOWN = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
_NO_BBCODE = str.maketrans("[]", "()")  # the game takes square brackets for markup


def tabletop_files(renderer: Renderer, address: Callable[[str], str]) -> dict[str, bytes]:
    """Returns the files by name. `address` says where the game will find one of them."""
    files: dict[str, bytes] = {}
    print_deck = renderer.print_deck
    # A sheet has one back.
    groups = {
        back: [card for card in print_deck.cards if card.back is back]
        for back in print_deck.backs()
    }
    sides = []
    for back, cards in groups.items():
        sides += [
            print_deck.back(back, renderer.url),
            *(card.drawn(renderer.url).html for card in cards),
        ]
    images = images_of(renderer, sides, _DPI)
    sheets: dict[str, Any] = {}
    objects: dict[PrintCard, dict[str, Any]] = {}
    for cards in groups.values():
        back_name = _add_image(next(images), files, "back")
        for start in range(0, len(cards), _COLUMNS * _ROWS):
            some, key = cards[start : start + _COLUMNS * _ROWS], len(sheets) + 1
            image, columns, rows = _sheet(list(islice(images, len(some))))
            sheet = sheets[str(key)] = {
                "FaceURL": address(_add_image(image, files, f"faces-{key}")),
                "BackURL": address(back_name),
                "NumWidth": columns,
                "NumHeight": rows,
                "BackIsHidden": True,  # or the last slot would be shown for a hidden card
                "UniqueBack": False,
                "Type": 0,
            }
            for slot, card in enumerate(some):
                words = "".join(run.text for run in runs_of(card.face.text)) or card.face.needs
                objects[card] = _object("Card", card.face.name, words) | {
                    "CardID": key * 100 + slot,
                    "CustomDeck": {str(key): sheet},
                }
    contents = [objects[card] for card in print_deck.with_copies()]
    deck = _object("Deck", print_deck.name, "") | {
        "DeckIDs": [card["CardID"] for card in contents],
        "CustomDeck": sheets,
        "ContainedObjects": contents,
    }
    saved = {"SaveName": deck["Nickname"], "ObjectStates": [deck] if contents[1:] else contents}
    return files | {SAVED_OBJECT: f"{json.dumps(saved, indent=2)}\n".encode()}


def _sheet(faces: list[Image.Image]) -> tuple[Image.Image, int, int]:
    """Returns the faces as one image, with its numbers of columns and rows."""
    columns = min(_COLUMNS, max(_FEWEST, len(faces)))
    rows = max(_FEWEST, ceil(len(faces) / columns))
    width, height = faces[0].size
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, face in enumerate(faces):
        sheet.paste(face, (slot % columns * width, slot // columns * height))
    return sheet, columns, rows


def _add_image(image: Image.Image, files: dict[str, bytes], stem: str) -> str:
    """Adds the image to `files`, and returns its name.

    The name holds a checksum, because the game caches images by their address.
    """
    name = f"{stem}-{zlib.crc32(image.tobytes()):08x}.png"
    files[name] = as_png(image, _DPI)
    return name


def _object(kind: str, name: str, description: str) -> dict[str, Any]:
    return {
        "Name": kind,
        "Transform": _FACE_DOWN | {"scaleX": 1, "scaleY": 1, "scaleZ": 1},
        "Nickname": one_line(name).translate(_NO_BBCODE),
        "Description": one_line(description).translate(_NO_BBCODE),
        "ColorDiffuse": {"r": 0.713, "g": 0.713, "b": 0.713},
        "Hands": kind == "Card",
        "HideWhenFaceDown": True,
    }
