"""Playwright with an installed browser, and playing as a person does."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from fluxx_core.printing.rendering.browser import UNSEEN_FEATURES
from tests.browser import BROWSER
from tests.support import LEFT_OUT, ROOT
from tests.web.hosting import PATIENCE, secret_of

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 740, "height": 360}}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
_INSPECTOR = Path(__file__).with_name("inspect.js").read_text("utf-8").rstrip(";\n")
_FLAGS = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.?"]
# This takes the place of Playwright's own list, so it names what matters of that too.
_FLAGS += [
    f"--disable-features={UNSEEN_FEATURES},SpareRendererForSitePerProcess,PaintHolding,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
]

expect.set_options(timeout=1_000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER, args=_FLAGS)


@pytest.fixture
def open_page(browser):
    """Each page is another person's. None may fail, break its policy or look elsewhere."""
    contexts, faults = [], []

    def open_page(url, seat=None, **options):
        contexts.append(browser.new_context(**LAPTOP | {"reduced_motion": "reduce"} | options))
        page, port = contexts[-1].new_page(), urlsplit(url).port
        is_ours = re.compile(rf"(blob:)?http://127\.0\.0\.[12]:{port}/").match
        page.set_default_timeout(1_000 * PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        page.on("request", lambda it: is_ours(it.url) or faults.append(it.url))
        if seat:
            entry = [f"fluxx.seat.{url.rpartition('/')[2]}", secret_of(seat)]
            page.add_init_script(f"localStorage.setItem(...{json.dumps(entry)})")
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def option(page, name):
    return page.locator(f".dock [data-option={json.dumps(name)}]").first


def inspect(page, question, argument=None):
    """Calls a function of inspect.js."""
    return page.evaluate(f"(it) => ({_INSPECTOR}).{question}(it)", argument)


def take_a_turn(page):
    """Gives an answer by the keyboard, if a question waits."""
    if not page.locator(".dock.asked [data-option]:not([aria-disabled])").count():
        return False
    confirm = page.locator("[data-key=confirm]")
    for each in page.locator(".dock [data-option]").all():
        each.press("Enter")
        if not confirm.count():
            break
        if confirm.is_enabled():
            confirm.press("Enter")
            break
    return True


def serious_faults(page):
    if not AXE.exists():
        pytest.skip(f"{LEFT_OUT}axe-core, which `npm ci` installs")
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("async () => (await axe.run()).violations")
    return [
        (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ]


def overflows(page):
    widths = page.locator("html, .centre, .seats, .dock, .sheet").evaluate_all(
        "(all) => all.map((each) => each.scrollWidth - each.clientWidth)"
    )
    return max(widths) > 1 or page.evaluate("innerWidth") != page.viewport_size["width"]
