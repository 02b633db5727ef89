"""The Solve view."""

import csv
import re
from urllib.parse import quote

from playwright.sync_api import expect

from tests.listplay.web.harness import ENDLESS_QUERY, wait_until
from tests.listplay.web.page.keyboard import box, enter, press, solve, visit

MEXICO = "Name a country. Rearrange its letters to name an animal and the plural of another."
ASIDE = "My aunt Gwendolyn adores trombones."


def names(page):
    return page.locator(".answers strong")


def test_a_pasted_puzzle_shows_its_reading_which_can_be_changed_and_run(reader, page):
    page.goto(reader.origin)
    expect(box(page)).to_be_focused()
    solve(page, f"{MEXICO}\n{ASIDE}")
    expect(page.get_by_role("img", name="MEXICO ~").first).to_be_in_viewport()
    reading = page.get_by_role("textbox", name="Read as")
    expect(reading).to_have_value(re.compile(r"country ~ animal \+ plural\(animal\)"))
    expect(page.locator("mark.ignored").last).to_contain_text("trombones")
    expect(page.locator("#ignored")).to_contain_text("trombones")

    reading.fill('month ~ "yam"')
    enter(reading)
    expect(names(page).first).to_have_text("May")
    expect(box(page)).to_have_value('month ~ "yam"')
    page.route("**/api/ask*", lambda route: route.abort())  # Back needs no search.
    page.go_back()
    expect(names(page).first).to_have_text("Mexico")
    expect(box(page)).to_have_value(f"{MEXICO}\n{ASIDE}")


def test_the_other_readings_are_listed_and_run(reader, page):
    def with_a_second_reading(route):  # Which readings get searched depends on the machine's speed.
        result = route.fetch().json()
        result["readings"].append({"query": "month(5)", "ignored": ["birds"]})
        result["answers"][1]["reading"] = len(result["readings"]) - 1
        route.fulfill(json=result)

    page.route("**/api/ask*", with_a_second_reading)
    page.goto(f"{reader.origin}/?q=five-letter+birds")
    expect(page.locator(".answers tbody").nth(1)).to_contain_text("Read as month(5)")
    enter(page.get_by_text(re.compile(r"\d+ other reading")))
    expect(page.locator("#other-readings li").last).to_have_text("month(5) also ignores “birds”")
    visit(page, "month(5)")
    expect(box(page)).to_have_value("month(5)")
    expect(names(page).filter(has_text="April")).to_be_visible()


def test_the_longest_puzzle_survives_in_the_address(reader, page):
    text = f"{MEXICO} ".ljust(5000, "😀")
    page.goto(reader.origin)
    solve(page, text)
    expect(names(page).first).to_have_text("Mexico")
    page.reload()
    expect(box(page)).to_have_value(text)
    expect(names(page).first).to_have_text("Mexico")


def test_a_mistake_is_marked_and_clears_when_corrected(reader, page):
    page.goto(reader.origin)
    solve(page, '"😀" + persn = word')
    expect(page.get_by_role("alert")).to_contain_text("Did you mean person?")
    expect(page.locator("mark")).to_have_text("persn")
    page.keyboard.type("x")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("mark")).to_be_hidden()
    solve(page, "anagram of listen")  # No query, and too short to be plainly English.
    expect(names(page).filter(has_text="silent")).to_be_visible()


def test_a_named_puzzle_keeps_its_settings_in_view_and_in_the_address(reader, page):
    page.goto(reader.origin)
    puzzle = page.get_by_role("form", name="body-parts")
    puzzle.get_by_label("position").fill("9")
    press(page, "Solve body-parts")
    expect(page.get_by_role("alert")).to_contain_text("no position 9")
    puzzle.get_by_label("position").fill("3")
    expect(page.get_by_role("alert")).to_be_hidden()
    enter(puzzle.get_by_label("position"))
    expect(page.locator(".working").first).to_be_in_viewport()
    expect(puzzle).to_be_in_viewport(ratio=0.99)
    expect(puzzle.get_by_label("position")).to_be_focused()

    ladder = page.get_by_role("form", name="ladder")
    ladder.get_by_label("end").fill("card")
    enter(ladder.get_by_label("end"))
    expect(page).to_have_url(f"{reader.origin}/?q=ladder&end=card")
    page.reload()
    expect(ladder.get_by_label("end")).to_have_value("card")
    expect(names(page).nth(1)).to_have_text("cord")


def test_the_sort_is_kept_and_the_larger_limit_is_not(reader, page):
    page.goto(reader.origin)
    solve(page, "us_city")
    press(page, "us_city")
    press(page, "us_city")
    visit(page, "Find more answers")
    expect(page.locator("#summary")).to_contain_text("The best 500 answers")
    page.reload()
    expect(page.locator("#summary")).to_contain_text("The best 500 answers")
    expect(page.get_by_role("columnheader", name="us_city")).to_have_attribute("aria-sort", "descending")
    assert names(page).first.inner_text()[0] > "V" > "B" > names(page).last.inner_text()[0]
    solve(page, "animal")
    expect(page.locator("#summary")).to_contain_text("The best 50 answers")


def test_a_bad_option_opens_its_drawer_and_good_ones_reach_the_search(reader, page):
    page.goto(reader.origin)
    for label, wrong, right in [("Most answers", "-1", "2"), ("Most seconds", "0", "99.5")]:
        press(page, "Options")
        page.get_by_label(label).fill(wrong)
        press(page, "Options")
        solve(page, "month")
        expect(page.get_by_role("alert")).to_contain_text(f"{label} must be")
        expect(page.get_by_label(label)).to_be_focused()
        page.get_by_label(label).fill(right)
        expect(page.get_by_role("alert")).to_be_hidden()
        press(page, "Options")
    press(page, "Options")
    enter(page.get_by_label("Show the plan"), "Space")
    solve(page, "month")
    expect(page.locator("#summary")).to_contain_text("The best 2 answers")
    expect(page.get_by_label("Plan", exact=True)).to_contain_text("month")
    page.goto(f"{reader.origin}/?q=month&limit=many")
    expect(page.get_by_label("Most answers")).to_be_focused()


def test_the_csv_is_the_answers_shown_and_needs_no_search(reader, page):
    query = '{"=1+2", "José, Jr.", Zed}'
    expected = reader.get("solve", q=query, format="csv").body.decode()
    page.goto(f"{reader.origin}/?q={quote(query)}")
    expect(names(page)).to_have_count(3)
    page.route("**/api/solve*", lambda route: route.abort())

    def downloaded():
        with page.expect_download() as download:
            visit(page, "Download CSV")
        return download.value.path().read_bytes().decode()

    assert downloaded() == expected
    press(page, "Rank")
    rows = csv.DictReader(downloaded().splitlines())
    assert [row["name_1"].lstrip("'") for row in rows] == names(page).all_inner_texts()


def test_a_group_opens(reader, page):
    page.goto(f"{reader.origin}/?q=" + quote('p: {Ann Holm, Ida Holm, Tom Holm}; reverse(p.last) = "mloh"'))
    expect(names(page)).to_have_count(1)
    press(page, "2 more like it")
    expect(names(page)).to_have_count(3)
    press(page, "2 more like it")
    expect(names(page)).to_have_count(1)


def test_a_strict_miss_offers_widening_for_that_search_alone(reader, page):
    page.goto(reader.origin)
    solve(page, 'actor ~ "Twain, Mark"')
    expect(page.get_by_role("link", name="Crawl for actor").first).to_be_visible()
    assert "listplay" not in page.locator("#answers").inner_text()
    visit(page, "Widen the search")
    expect(page.get_by_role("cell", name="Mark Twain").last).to_contain_text("widened")
    solve(page, 'singer ~ "Twain, Mark"')
    expect(page.locator("#summary")).to_contain_text("No answer")


def test_tiles_mark_what_the_search_did_to_each_letter(reader, page):
    page.goto(reader.origin)
    for query, marks in {  # Under each letter: changed, dropped, added or moved.
        'put({gulliver}, 3, "m") = {gum} + {liver}': "..c..... ..c..... ... .....",
        'drop(insert({aab}, 2, "a"), 4) = {aaa}': "... .a.d ...",
        'initials({Ann Anna}) = "aa"': ".dd.ddd ..",
        'swap({abab}, 1, 4) = "bbaa"': "m..m m..m",
    }.items():
        solve(page, query)
        expect(page.locator(".working")).to_have_count(1)
        kinds = page.locator(".working .tile").evaluate_all("all => all.map(tile => tile.classList[1][0])")
        assert "".join(kinds).replace("k", ".") == marks.replace(" ", ""), query


def test_set_names_complete_in_a_query_but_not_in_english(reader, page):
    page.goto(reader.origin)
    for text in ('"body', "Name a body"):
        box(page).fill(text)
        expect(page.get_by_role("listbox")).to_be_hidden()
    box(page).fill("body_p")
    page.keyboard.press("Tab")
    page.keyboard.type(" + vegeta")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(box(page)).to_have_value("body_part + vegetable")
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Solve", exact=True)).to_be_focused()
    for drawer in ("Syntax", "Options"):
        press(page, drawer)


def test_stop_ends_the_search(reader, page):
    page.goto(f"{reader.origin}/?timeout=1000&q={quote(ENDLESS_QUERY)}")
    expect(page.get_by_text("Searching…")).to_be_visible()
    wait_until(reader.children)
    press(page, "Stop")
    wait_until(lambda: not reader.children())
