"""The page, in a real Chromium."""

import csv
import re
from urllib.parse import quote

import pytest

from tests.conftest import run_listplay
from tests.listplay.web.harness import ENDLESS_QUERY, holding, wait_until
from tests.practice_wiki import HUB, INVENTED, MARKUP_NAME, Wiki
from tests.practice_wiki.faults import status

expect = pytest.importorskip("playwright.sync_api").expect

WRITERS = "List of Veldorian writers"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def visit(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def query_box(page):
    return page.get_by_role("textbox", name="Query")


def solve(page, query):
    query_box(page).fill(query)
    query_box(page).press("Enter")


def test_crawl_cancel_resume_and_solve(server, wiki, page):
    wiki.standing["List of Irish people"] = status(400)
    page.goto(server.origin)
    visit(page, "Crawl")
    state = page.locator("#crawl-state")
    page.get_by_label("Start page").fill(wiki.url(HUB))
    press(page, "Go")
    expect(page.get_by_role("alert")).to_contain_text("a way to reach")
    assert wiki.log == []

    page.get_by_label("Your contact").fill("tests")
    with holding(wiki, WRITERS):
        press(page, "Go")
        expect(state).to_have_text("Running")
        expect(page.get_by_text("Reading List")).to_be_visible()
        wait_until(lambda: server.get("status").json["waiting"] == 1 and wiki.hits(WRITERS))
        press(page, "Cancel")
        expect(state).to_have_text("Stopped")

    page.reload()
    expect(page.get_by_label("Your contact")).to_have_value("tests")
    press(page, "Go")
    expect(state).to_have_text("Finished")
    assert (len(wiki.hits(HUB)), len(wiki.hits(WRITERS))) == (1, 2)
    expect(page.get_by_role("img", name=re.compile(r"\d+ names after"))).to_be_visible()
    expect(page.get_by_role("row", name="List of Irish people")).to_contain_text("400")

    visit(page, "Solve")
    press(page, "Solve cross-out")
    writer, _ = INVENTED["cross-out"]
    answer = page.get_by_role("row", name="CORVANDEL → COVEL")
    expect(answer).to_contain_text("Veldorian novelist (1870–1944)")
    expect(answer.locator(".tile.dropped")).to_have_text(list("RAND"))
    expect(answer.get_by_role("link", name=writer)).to_have_attribute("href", wiki.url(writer))
    expect(answer.get_by_role("link", name=WRITERS).first).to_have_attribute("href", wiki.url(WRITERS))

    solve(page, '"😀" + persn = word')
    expect(page.get_by_role("alert")).to_contain_text("Did you mean person?")
    expect(page.locator("mark")).to_have_text("persn")

    solve(page, 'list("Veldorian people")')
    expect(page.get_by_text(MARKUP_NAME, exact=True)).to_be_visible()
    visit(page, "Sets")
    page.get_by_role("searchbox").fill("veldorian")
    visit(page, "List of Veldorian people")
    expect(page.get_by_role("cell", name=MARKUP_NAME)).to_be_visible()
    assert page.locator("td b").count() == 0


def test_the_address_holds_the_puzzle_and_back_returns_to_it(page, reader):
    page.goto(reader.origin)
    puzzle = page.get_by_role("form", name="double-letters")
    puzzle.get_by_label("count").fill("3")
    press(page, "Solve double-letters")
    expect(page).to_have_url(f"{reader.origin}/?q=double-letters&count=3")
    page.get_by_role("link", name="Anagram").click()
    expect(page.get_by_role("img", name="MEXICO ~")).to_be_visible()
    page.go_back()
    expect(query_box(page)).to_have_value(re.compile("doubles.* = 3"))
    page.reload()
    expect(puzzle.get_by_label("count")).to_have_value("3")
    expect(page.locator(".working").first).to_be_visible()


def test_answers_sort_and_download(page, reader):
    page.goto(f"{reader.origin}/?q=month(3..5)")
    names = page.locator(".answers strong")
    press(page, "month")
    expect(names).to_have_text(["April", "July", "June", "March", "May"])
    press(page, "month")
    expect(names).to_have_text(["May", "March", "June", "July", "April"])
    with page.expect_download() as download:
        visit(page, "Download CSV")
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert sorted(row["name_1"] for row in rows) == ["April", "July", "June", "March", "May"]


def test_options_reach_the_search(page, reader):
    page.goto(reader.origin)
    press(page, "Options")
    page.get_by_label("Most answers").fill("2")
    page.get_by_label("Show the plan").check()
    solve(page, "month")
    expect(page.locator("#summary")).to_contain_text("The best 2 answers")
    expect(page.get_by_label("Plan", exact=True)).to_contain_text("month")
    visit(page, "Find more answers")
    expect(page.locator(".working")).to_have_count(12)


def test_set_names_complete_by_keyboard(server, page, tmp_path):
    (names := tmp_path / "names.txt").write_text("Rex\n")
    run_listplay("import", names, "--set", "our pets", "--db", server.database)
    page.goto(server.origin)
    expect(query_box(page)).to_be_focused()
    page.keyboard.type('"body')
    expect(page.get_by_role("listbox")).to_be_hidden()
    query_box(page).fill("")
    page.keyboard.type("body")
    page.keyboard.press("Tab")
    page.keyboard.type(" + pet")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(query_box(page)).to_have_value('body_part + set("our pets")')
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Solve", exact=True)).to_be_focused()


def test_stop_ends_the_search(page, reader):
    page.goto(f"{reader.origin}/?timeout=1000&q={quote(ENDLESS_QUERY)}")
    expect(page.get_by_text("Searching…")).to_be_visible()
    wait_until(reader.children)
    press(page, "Stop")
    wait_until(lambda: not reader.children())


def test_sets_are_searched_and_a_thin_one_leads_to_its_crawl(page, reader):
    page.goto(f"{reader.origin}/sets")
    visit(page, "animal")
    rows = page.locator("#members tbody tr")
    expect(rows).to_have_count(100)
    press(page, "Show more")
    expect(rows).to_have_count(200)
    page.get_by_role("searchbox").fill("sea turt")
    expect(rows.locator("strong")).to_have_text(["sea turtle"])
    page.go_back()
    page.get_by_label("Only thin sets").check()
    expect(page.get_by_role("link", name="animal", exact=True)).to_be_hidden()
    page.get_by_role("searchbox").fill("comedian")
    visit(page, "Crawl to fill it")
    expect(page.get_by_label("Or a set to fill")).to_have_value("comedian")


@pytest.mark.parametrize("width", [320, 640, 1280])  # A phone, a laptop at 200% zoom, and a laptop.
def test_no_view_scrolls_sideways(page, reader, width):
    page.set_viewport_size({"width": width, "height": 700})
    views = {
        "/crawl": ".figures dd",
        "/sets": ".set",
        "/sets?set=phrase": "#members td",
        "/?q=body-parts": ".tile",
    }
    for path, drawn in views.items():
        page.goto(reader.origin + path)
        page.locator(drawn).first.wait_for()
        for drawer in page.locator("[aria-expanded]:visible").all():
            drawer.click()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


def test_another_sites_page_cannot_start_a_crawl(browser, server, wiki):
    with Wiki() as other, browser.new_page() as page:
        other.pages["Trap"] = (
            f'<form method="post" action="{server.origin}/api/crawl"><button>Go</button></form>'
        )
        page.goto(other.url("Trap"))
        with page.expect_response(f"{server.origin}/api/crawl") as reply:
            press(page, "Go")
        assert reply.value.status == 403
    assert wiki.log == []


@pytest.mark.parametrize(
    ("working", "marks"),  # Under each letter: changed, dropped, added or moved.
    [
        ("GULLIVER → GUMLIVER = GUM + LIVER",
         "..c.....   ..c.....   ...   ....."),
        ("CERVANTES → CRANE",
         ".d.d..d.d   ....."),
        ("CORNET → COMET",
         "..cc..   ..c.."),
        ("DOG → GOD",
         "m.m   m.m"),
        ("SEAT → EATS",
         "m...   ...m"),
        ("OCEAN ~ CAN + OE",
         "m.m..   ...   mm"),
        ("PLANET → PLANT ← PANT",
         "....d.   .a...   ...."),
        ("BROW + KNEE sounds BROWNIE",
         "....   ....        ......."),
        ("50 CENT → 5CENT; AB = A + B",
         ".d ....   .....  ..   .   ."),
    ],
)  # fmt: skip
def test_tiles_mark_what_happened_to_each_letter(page, reader, working, marks):
    page.goto(reader.origin)
    drawn = page.evaluate(
        """async (working) => {
            const { drawWorking } = await import("/static/js/tiles.js");
            return [...drawWorking(working).querySelectorAll(".tile")].map((tile) => tile.classList[1][0]);
        }""",
        working,
    )
    assert "".join(drawn).replace("k", ".") == marks.replace(" ", "")
