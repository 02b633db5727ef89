"""The Look up and Sets views, and an address that leads nowhere."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.conftest import run_listplay
from tests.listplay.web.harness import serving
from tests.listplay.web.page.keyboard import box, enter, press, visit
from tests.practice_wiki import MARKUP_NAME, Wiki
from tests.practice_wiki.markup import ListPage

POETS = "List of Veldorian poets"


@pytest.fixture(scope="module")
def crawled(lexicon_path, tmp_path_factory):
    folder = tmp_path_factory.mktemp("browsing")
    database = shutil.copyfile(lexicon_path, folder / "crawled.db")
    with Wiki() as wiki:
        both = "[[Zoë B. Lévy]] (born 1950)"
        wiki.pages[POETS] = ListPage({"Lyric": [both, "[[Mark Twain]]", MARKUP_NAME], "Epic": [both]})
        run_listplay("crawl", wiki.url(POETS), "--no-fame", "--contact=tests", "--db", database)
        (folder / "pets.txt").write_text("Rex\n")
        run_listplay("import", folder / "pets.txt", "--set", "our pets", "--db", database)
        with serving(database, wiki.origin, folder) as server:
            yield server
    database.unlink()


def test_a_slow_start_leaves_the_focus_where_the_user_has_put_it(crawled, page):
    held, tab = [], page.get_by_role("link", name="Look up", exact=True)
    page.route("**/api/vocabulary*", lambda route: held.append(route))
    with page.expect_request("**/api/vocabulary*"):
        page.goto(crawled.origin)
    tab.focus()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    expect(box(page)).to_be_visible()
    assert tab.evaluate("element => element === document.activeElement")


def test_a_name_is_looked_up_and_leads_to_its_sets_and_lists(crawled, page):
    page.goto(crawled.origin)
    visit(page, "Look up")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("levy zoe")
    card = page.get_by_role("article").filter(has_text="Zoë B. Lévy")
    expect(card).to_contain_text(re.compile(rf"poet.*born\s*1950 \({POETS}\).*Lists.*{POETS}"))
    visit(page, POETS)
    expect(page.get_by_text("3 of 3")).to_be_visible()
    expect(page.get_by_role("row", name="Zoë")).to_contain_text("Lyric; Epic")
    expect(page.get_by_role("cell", name=MARKUP_NAME)).to_be_visible()
    assert page.locator("td b").count() == 0
    page.go_back()
    expect(page.get_by_role("link", name=POETS)).to_be_focused()
    page.get_by_role("searchbox").fill("qzxv")
    expect(page.get_by_text("No name fits that")).to_contain_text("only the start of each word")
    page.get_by_role("searchbox").fill("ten wil")
    expect(page.get_by_role("heading", name="Tennessee Williams")).to_be_visible()


def test_a_crawled_name_is_found_by_any_spelling_and_leads_to_look_up(crawled, page):
    page.goto(f"{crawled.origin}/sets?list={POETS}")
    page.get_by_role("searchbox").fill("samuel clemens")
    expect(page.locator("#members strong")).to_have_text(["Mark Twain"])
    page.goto(f"{crawled.origin}/sets?set=poet&q=levy+zoe")
    expect(page.get_by_role("link", name="article")).to_have_attribute("href", re.compile("/wiki/Zo"))
    visit(page, "Zoë B. Lévy")
    expect(page.get_by_role("article")).to_contain_text("1950")
    page.get_by_role("searchbox").fill("Queen Elizabeth II")
    expect(page.locator("#names h2").first).to_have_text("Elizabeth II")


@pytest.mark.parametrize("view", ["/names?", "/sets?set=phrase&"])
def test_offensive_entries_have_a_switch(crawled, page, view):
    page.goto(f"{crawled.origin}{view}q=dog+tur")
    expect(page.get_by_text(re.compile(r"No name|\d+ of \d+")).locator("visible=true")).to_be_visible()
    entry = page.get_by_text("dog turd", exact=True).first
    expect(entry).to_be_hidden()
    enter(page.get_by_role("checkbox", name="Show offensive entries"), "Space")
    expect(entry).to_be_visible()
    page.reload()
    expect(entry).to_be_visible()


def test_a_failed_show_more_keeps_the_rows_and_a_missing_list_is_no_empty_one(crawled, page):
    page.goto(f"{crawled.origin}/sets?set=animal")
    rows = page.locator("#members tbody tr")
    expect(rows).to_have_count(100)
    page.route("**/api/members*", lambda route: route.fulfill(status=409, json={"error": "Busy."}), times=1)
    press(page, "Show more")
    expect(page.get_by_role("alert")).to_have_text("Busy.")
    expect(rows).to_have_count(100)
    press(page, "Show more")
    expect(rows).to_have_count(200)
    expect(page.get_by_role("alert")).to_be_hidden()

    page.goto(f"{crawled.origin}/sets?list=List of Veldorian peots")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"No crawled list.*Did you mean {POETS}"))


def test_the_search_and_the_place_survive_back_and_reload(crawled, page):
    page.goto(f"{crawled.origin}/sets")
    page.get_by_role("searchbox").fill("animals")
    expect(page.locator(".set").first).to_contain_text("Animals of every kind")
    visit(page, "animal")
    expect(page.locator("#members .count")).to_have_text(re.compile(r"100 of \d,\d{3}"))
    expect(page.locator("#set-about")).to_contain_text("In a query, write animal.")
    expect(page.get_by_role("link", name="All sets")).to_have_attribute("href", re.compile("q=animals"))
    page.get_by_role("searchbox").fill("er")
    expect(page.locator("#members .count")).not_to_have_text(page.locator("#members .count").inner_text())
    press(page, "Show more")
    rows = page.locator("#members tbody tr")
    expect(rows).to_have_count(200)
    assert len(set(rows.locator("strong").all_inner_texts())) == 200
    enter(rows.nth(150).get_by_role("link"))
    expect(page.get_by_role("article").first).to_be_visible()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(rows.nth(150)).to_be_in_viewport()
        expect(page.get_by_role("searchbox")).to_have_value("er")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("animals")
    expect(page.get_by_role("link", name="animal", exact=True)).to_be_focused()


def test_sets_are_found_by_meaning_and_a_thin_one_leads_to_its_crawl(crawled, page):
    page.goto(f"{crawled.origin}/sets?q=movie+star")
    expect(page.locator(".set h3")).to_have_text(["actor"])
    page.get_by_role("searchbox").fill("cheese")
    visit(page, 'kind("cheese")')
    expect(page.locator(".answers")).to_contain_text("cheddar")
    visit(page, "Sets")
    expect(page.get_by_role("searchbox")).to_have_value("cheese")
    enter(page.get_by_label("Only thin sets"), "Space")
    expect(page.get_by_text("No set matches.")).to_be_visible()
    page.get_by_role("searchbox").fill("musicals")
    visit(page, "Crawl to fill it")
    expect(page.get_by_label("Set to fill")).to_have_value("musical")
    expect(page.get_by_label("One set")).to_be_checked()


def test_an_unknown_address_gives_a_page_with_a_way_home(crawled, page):
    for path in ("/api/nowhere", "/sets/actor"):
        assert page.goto(crawled.origin + path).status == 404
        expect(page.get_by_role("heading", name="There is no such page")).to_be_visible()
    visit(page, "Go to the home page")
    box(page).fill("our")
    page.keyboard.press("Tab")
    expect(box(page)).to_have_value('set("our pets")')
    page.goto(f"{crawled.origin}/sets?set=qzxv")
    expect(page.get_by_role("alert")).to_have_text("There is no set called qzxv.")


@pytest.mark.parametrize("width", [640, 1280])  # A laptop at 200% zoom, and a laptop.
def test_no_view_scrolls_sideways_on_a_wider_screen(crawled, page, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.emulate_media(color_scheme="light")
    page.goto(f"{crawled.origin}/?q=body-parts")
    views = {"Solve": ".tile", "Crawl": ".figures dd", "Packs": ".pack", "Import": "#import", "Sets": ".set"}
    for tab, drawn in views.items():
        if tab != "Solve":
            page.get_by_role("navigation").get_by_role("link", name=tab).click()
        page.locator(drawn).first.wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, tab
