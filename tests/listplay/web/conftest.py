import shutil

import pytest

from tests.listplay.web.harness import PATIENCE, serving
from tests.practice_wiki import practice_wiki

# Chromium must reach nothing but the server under test.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture
def wiki():
    with practice_wiki() as wiki:
        yield wiki


@pytest.fixture
def server(lexicon_copy, wiki, tmp_path):
    """A server with a database of its own, for tests that crawl or import."""
    with serving(lexicon_copy, wiki.origin, tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def reader(lexicon_path, tmp_path_factory):
    """A server on the shared lexicon, for tests that change nothing."""
    with (
        practice_wiki() as wiki,
        serving(lexicon_path, wiki.origin, tmp_path_factory.mktemp("web")) as server,
    ):
        yield server


@pytest.fixture(scope="module")  # No wider: Playwright runs an event loop, which async tests cannot share.
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    playwright.expect.set_options(timeout=PATIENCE * 1000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """Fails its test on a script's error, or on anything that the Content-Security-Policy had to block.

    Ask for it after `server`, so that it closes first: a page that outlives its server logs errors.
    """
    page = browser.new_page()
    page.set_default_timeout(PATIENCE * 1000)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield page
    page.close()
    assert [error for error in errors if "status of 400" not in error] == []
