"""Using the card maker as a person does: by the words on the screen."""

import re

from playwright.sync_api import expect

from tests.web.browsing import press


def new_card(page, type, name, emoji=None):
    press(page, "Make a card")
    page.get_by_role("radio", name=type, exact=True).check()
    page.get_by_label("Name", exact=True).fill(name)
    if emoji:
        page.get_by_role("radio", name=emoji, exact=True).check()


def add(page, sentence, *blanks, step=False):
    """Adds the sentence that starts so, to the card or as a step of its last block."""
    adders = page.locator(".steps > .adder > .add" if step else ".does > * > .adder > .add")
    adders.last.click()
    starts_so = re.compile(f"^{sentence}", re.IGNORECASE)
    page.locator(".choices").get_by_role("button", name=starts_so).click()
    fill(page, *blanks)


def fill(page, *blanks):
    """Fills the blanks of the last sentence. None leaves one as it is."""
    for place, words in enumerate(blanks):
        if words:
            page.locator(".sentence").last.locator("select").nth(place).select_option(label=words)


def verdict(page):
    """What the page says of the card, once the server has seen its last change."""
    return page.locator(".verdict[aria-busy=false]")


def finish(page):
    expect(verdict(page)).to_contain_text("Ready to play")
    press(page, "Done")


def downloaded(page, folder):
    with page.expect_download() as download:
        press(page, "Download as a pack")
    download.value.save_as(folder / "my_cards.zip")
    return folder / "my_cards.zip"
