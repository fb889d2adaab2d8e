"""Pictures as cameras and editors save them."""

import io
from pathlib import Path

import pytest
from PIL import Image

from fluxx_core import FluxxError, Language, load_deck
from fluxx_core.packs.model import Picture
from fluxx_core.printing.print_deck import PrintDeck
from fluxx_core.printing.rendering.renderer import Renderer, write_scaled
from tests.pictures import png
from tests.support import write


def scaled(tmp_path, image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    picture = Picture(file.getvalue(), f"image/{format.lower()}", Path("art"))
    with Image.open(write_scaled(picture, tmp_path / "out", is_back=False)) as result:
        return result.convert("RGBA")


@pytest.mark.parametrize(
    ("mode", "colour", "format", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0, 255)),
        ("L", 128, "JPEG", (128, 128, 128, 255)),
        ("I;16", 128 * 257, "PNG", (128, 128, 128, 255)),
        ("1", 1, "PNG", (255, 255, 255, 255)),
        ("P", (255, 0, 0), "PNG", (255, 0, 0, 255)),
        ("LA", (128, 100), "PNG", (128, 128, 128, 100)),
    ],
)
def test_a_picture_keeps_its_colours(tmp_path, mode, colour, format, expected):
    image = scaled(tmp_path, Image.new(mode, (8, 8), colour), format)
    assert image.getpixel((4, 4)) == pytest.approx(expected, abs=3)


def test_a_large_photo_is_made_smaller_and_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[274] = 6  # the camera was held on its side
    assert scaled(tmp_path, Image.new("RGB", (2400, 1200)), "JPEG", exif=exif).size == (375, 750)


def test_a_damaged_picture_is_named(tmp_path):
    picture = Picture(png(claimed=(40, 40)), "image/png", Path("sun.png"))
    with pytest.raises(FluxxError, match=r"`sun\.png` is damaged"):
        write_scaled(picture, tmp_path / "out", is_back=False)


def test_art_that_is_also_the_back_is_not_cropped(tmp_path):
    card = "{id: gull, type: keeper, name: Gull, art: wide.png}"
    write(tmp_path, {"pack.yaml": "id: mine\nback: wide.png", "cards.yaml": card})
    Image.new("RGB", (300, 100)).save(tmp_path / "wide.png")
    deck = load_deck(tmp_path)
    print_deck = PrintDeck(deck, ["gull"], Language(deck), 0)
    renderer = Renderer(print_deck, lambda items, _: items, "", tmp_path)
    renderer.scale_pictures()
    [art] = print_deck.cards[0].pictures()
    with Image.open(tmp_path / renderer.url(art)) as result:
        assert result.size == (300, 100)
