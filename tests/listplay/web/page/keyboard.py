"""Using the page without a mouse."""

from playwright.sync_api import expect


def enter(control, key="Enter"):
    expect(control).to_be_visible()
    assert control.evaluate("element => element.tabIndex") == 0
    control.press(key)


def press(page, name):
    enter(page.get_by_role("button", name=name, exact=True))


def visit(page, name):
    enter(page.get_by_role("link", name=name, exact=True))


def box(page):
    return page.get_by_role("textbox", name="Puzzle or query")


def solve(page, text):
    box(page).fill(text)
    enter(box(page))


def downloaded(page):
    with page.expect_download() as download:
        visit(page, "Download CSV")
    return download.value.path().read_bytes().decode()
