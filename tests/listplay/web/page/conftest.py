"""The page is tested in a real Chromium, at its hardest: by keyboard, on a small phone, in dark mode."""

import re
import shutil

import pytest

from tests.listplay.web.harness import PATIENCE

playwright = pytest.importorskip("playwright.sync_api")

PHONE = {"width": 320, "height": 640}
# Chromium must reach nothing but the server under test.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="module")  # No wider: Playwright runs an event loop, which async tests cannot share.
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    playwright.expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """Fails its test on a script's error, on anything that the Content-Security-Policy had to block, and on
    ending at a view that scrolls sideways or shows a command-line flag.

    Ask for it after `server`, so that it closes first: a page that outlives its server logs errors.
    """
    page = browser.new_page(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
    page.set_default_timeout(PATIENCE * 1000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield page
    overflow = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    text = page.locator("main").inner_text()
    page.close()
    assert [error for error in errors if not re.search("status of 4|net::ERR_", error)] == []
    assert overflow <= 0
    assert "--" not in text
