"""Turning a deck's pages into PDFs with a browser, in a temporary folder."""

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol, TypeVar

from PIL import Image, ImageOps
from pypdfium2 import PdfDocument

from fluxx_core.packs.model import Picture
from fluxx_core.printing.print_deck import PrintDeck
from fluxx_core.printing.rendering.browser import (
    BROWSER_VARIABLE,
    PAGE_SECONDS,
    RenderingError,
    installed_browsers,
    print_to_pdf,
    temporary_folder_for,
)
from fluxx_core.printing.rendering.fonts import check_fonts
from fluxx_core.printing.sheets import Imposition

_T = TypeVar("_T")
_TEST_PAGE = '<p>1</p><p style="break-before: page">2</p>'  # an error page would be one page
_TEST_SECONDS = 40
_MOST_THREADS = 4  # each may hold a picture of 100 MB

_SHEETS_AT_ONCE = 6  # more would be quicker, but the progress bar would stall

# The browser's time grows with each picture's pixels.
_ART_PIXELS = 750  # along its longer side: 335 dpi in the largest window
_BACK_PIXELS = (875, 1225)  # 350 dpi


class ProgressTracker(Protocol):
    """Iterates over the items, and may show how far it is."""

    def __call__(self, items: Sequence[_T], doing: str, /) -> Iterable[_T]: ...


class Renderer:
    """One run of printing: a browser, a folder to work in, and the deck's scaled pictures."""

    def __init__(
        self, print_deck: PrintDeck, track: ProgressTracker, browser: str, folder: Path
    ) -> None:
        self.print_deck, self.track = print_deck, track
        self._browser, self._folder = browser, folder
        self._urls: dict[Picture, str] = {}
        self._numbers = count()

    def url(self, picture: Picture) -> str:
        return self._urls[picture]

    def pdf_of(self, html: str, pages: int, timeout: float = PAGE_SECONDS) -> PdfDocument:
        """Returns the HTML as a PDF. Raises `RenderingError` unless it has that many pages."""
        page = self._folder / f"page{next(self._numbers)}.html"
        page.write_text(html, encoding="utf-8")
        pdf = PdfDocument(print_to_pdf(self._browser, page, timeout))
        if len(pdf) != pages:  # it printed its own error page, or is too old for the style sheet
            raise RenderingError(
                f"`{self._browser}` made {len(pdf)} pages instead of {pages}; "
                f"update it, or set {BROWSER_VARIABLE} to another Chrome, Edge or Chromium"
            )
        return pdf

    def scale_pictures(self) -> None:
        """Writes the deck's pictures into the folder, so that `url` can name them."""
        are_backs = {back: True for back in self.print_deck.backs() if back}
        # A back is cropped, so one that is also a card's art is scaled as art.
        are_backs |= {each: False for card in self.print_deck.cards for each in card.pictures()}
        pool = ThreadPoolExecutor(min(_MOST_THREADS, os.cpu_count() or 1))
        try:
            jobs = [
                (each, pool.submit(write_scaled, each, self._folder / str(n), is_back=is_back))
                for n, (each, is_back) in enumerate(are_backs.items())
            ]
            for picture, job in self.track(jobs, "Scaling pictures"):
                self._urls[picture] = job.result().name
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def open_renderer(print_deck: PrintDeck, track: ProgressTracker) -> Iterator[Renderer]:
    """Yields a renderer with the first browser that works. Raises `RenderingError` if none does."""
    browsers, failures = installed_browsers(), []
    for browser in browsers:
        parent = temporary_folder_for(browser)
        with TemporaryDirectory(prefix="fluxx", dir=parent, ignore_cleanup_errors=True) as folder:
            renderer = Renderer(print_deck, track, browser, Path(folder).absolute())
            try:
                if len(browsers) > 1:
                    renderer.pdf_of(_TEST_PAGE, 2, _TEST_SECONDS).close()
            except OSError as error:
                failures.append(str(error))
                continue
            for each in track([print_deck], "Checking fonts"):
                check_fonts(each, renderer.pdf_of)
            renderer.scale_pictures()
            yield renderer
            return
    raise RenderingError("\n".join(["no installed browser works:", *failures]))


def sheets_as_pdf(renderer: Renderer, imposition: Imposition) -> bytes:
    sheets, whole = imposition.sheets_of(renderer.print_deck), PdfDocument.new()
    for start in renderer.track(range(0, len(sheets), _SHEETS_AT_ONCE), "Drawing sheets"):
        some = sheets[start : start + _SHEETS_AT_ONCE]
        sides = len(some) * (2 if imposition.has_backs else 1)
        part = renderer.pdf_of(
            imposition.page(renderer.print_deck, some, renderer.url, "file"), sides
        )
        whole.import_pages(part)
        part.close()
    whole.save(file := io.BytesIO())
    whole.close()
    return file.getvalue()


def write_scaled(picture: Picture, stem: Path, *, is_back: bool) -> Path:
    """Writes a picture at no more than the size that paper can show, and returns its path.

    That keeps a PDF small and quick to make.
    """
    if picture.media_type == "image/svg+xml":
        path = stem.with_suffix(".svg")
        path.write_bytes(picture.data)
        return path
    try:
        image = _scaled(Image.open(io.BytesIO(picture.data), formats=("PNG", "JPEG")), is_back)
    except (OSError, SyntaxError, ValueError) as error:
        raise RenderingError(f"`{picture.path}` is damaged ({error}); export it again") from error
    # A browser copies a JPEG into the PDF, but has to compress anything else again.
    path = stem.with_suffix(".png" if image.mode == "RGBA" else ".jpg")
    profile = image.info.get("icc_profile")
    image.save(path, quality=92, subsampling=0, compress_level=1, icc_profile=profile)
    return path


def _scaled(image: Image.Image, is_back: bool) -> Image.Image:
    scale = max(_BACK_PIXELS) / min(image.size) if is_back else _ART_PIXELS / max(image.size)
    image.draft(None, (ceil(image.width * scale), ceil(image.height * scale)))  # a quicker decoding
    if image.mode not in ("RGB", "RGBA", "P"):
        image.info.pop("icc_profile", None)  # it describes colours that the result will not have
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = image.point(lambda grey: grey / 257)
    if image.has_transparency_data:
        image = image.convert("RGBA")
    if image.mode != "RGBA" or image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    image = ImageOps.exif_transpose(image) or image
    if is_back:
        return ImageOps.fit(image, _BACK_PIXELS)
    image.thumbnail((_ART_PIXELS, _ART_PIXELS))
    return image
