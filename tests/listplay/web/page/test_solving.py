"""The Solve view."""

import csv
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.listplay.web.harness import ENDLESS_QUERY, wait_until
from tests.listplay.web.page.keyboard import box, downloaded, enter, press, solve, visit

MEXICO = "Name a country. Rearrange its letters to name an animal and the plural of another."
BIRD = "Name a bird. Reverse it to get a word."
ASIDE = "My aunt Gwendolyn adores trombones."


def names(page):
    return page.locator(".answers strong")


def reading(page):
    return page.get_by_role("textbox", name="Read as")


def rerun(page, control):
    """Press Enter, and wait for the new answers."""
    with page.expect_response("**/api/page/search*"):
        enter(control)
    expect(page.locator("#summary")).to_contain_text("answer")


def test_a_pasted_puzzle_shows_its_reading_which_can_be_changed_and_run(reader, page):
    page.goto(reader.origin)
    expect(box(page)).to_be_focused()
    solve(page, wording := f"{MEXICO}\n{ASIDE}")
    expect(page.get_by_role("img", name="MEXICO ~").first).to_be_in_viewport()
    expect(reading(page)).to_have_value(re.compile("country"))
    expect(page.locator("mark.ignored").filter(has_text="trombones")).to_be_visible()
    expect(page.locator("#reading-note")).to_contain_text("trombones")

    reading(page).fill("month ~ persn")
    enter(reading(page))
    expect(page.locator("#reading mark")).to_have_text("persn")
    reading(page).fill('actor ~ "Twain, Mark"')  # Only a widened search finds him.
    for control in (reading(page), reading(page), box(page)):
        rerun(page, control)
        expect(names(page).first).to_have_text("Mark Twain")
        expect(box(page)).to_have_value(wording)
    page.reload()
    expect(names(page).first).to_have_text("Mark Twain")
    expect(reading(page)).to_have_value('actor ~ "Twain, Mark"')
    visit(page, "Read the wording afresh")
    expect(names(page).filter(has_text="Mexico").first).to_be_visible()
    page.route("**/api/page/search*", lambda route: route.abort())  # Back needs no search.
    page.go_back()
    expect(names(page).first).to_have_text("Mark Twain")


def test_a_mistake_in_a_reading_is_told_beside_it(reader, page):
    page.goto(f"{reader.origin}/?q={quote(BIRD)}")
    press(page, "Syntax")
    reading(page).fill("month ~ persn")
    enter(reading(page))
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("Did you mean person?")
    expect(alert).to_be_in_viewport()
    expect(reading(page)).to_be_in_viewport()
    page.go_back()
    expect(alert).to_be_hidden()
    page.go_forward()
    expect(alert).to_be_visible()
    reading(page).press("x")
    expect(alert).to_be_hidden()


def test_the_switches_stand_apart_from_the_origins_on_a_wide_screen(reader, page):
    page.set_viewport_size({"width": 1200, "height": 800})
    page.goto(reader.origin)
    press(page, "Options")
    origins = page.get_by_role("group", name="Members only from").bounding_box()
    assert page.get_by_label("Do not group").bounding_box()["y"] >= origins["y"] + origins["height"]


def test_a_sure_answer_is_told_from_guesses(reader, page):
    page.goto(f"{reader.origin}/?widen=0")
    certainty = page.locator("#certainty")
    solve(page, "Name a month. Reverse it to get a vegetable.")
    expect(certainty).to_contain_text("Sure")
    solve(page, f"{BIRD} {ASIDE}")
    expect(certainty).to_contain_text(re.compile("Guesses.*not understood.*trombones"))
    solve(page, "month")
    expect(names(page)).not_to_have_count(0)
    expect(certainty).to_be_hidden()


def test_hints_come_a_step_at_a_time_and_spoil_nothing(reader, page):
    page.goto(reader.origin)
    box(page).fill(MEXICO)
    press(page, "Hint")
    steps = page.locator(".hints ol > li")
    expect(steps).to_have_text([re.compile("read as")])
    press(page, "Next hint")
    page.reload()
    expect(steps).to_have_text([re.compile("read as"), re.compile(": 6 letters")])
    press(page, "Next hint")
    expect(steps.last).to_contain_text(": M")
    page.keyboard.press("Enter")
    assert "mexico" not in page.content().lower()
    press(page, "Show the answers")
    expect(names(page).filter(has_text="Mexico").first).to_be_visible()
    expect(page.locator(".answers tbody tr").first).to_be_focused()


def test_the_longest_puzzle_survives_in_the_address(reader, page):
    text = f"{MEXICO} ".ljust(5000, "😀")
    page.goto(reader.origin)
    solve(page, text)
    expect(names(page).filter(has_text="Mexico").first).to_be_visible()
    page.reload()
    expect(box(page)).to_have_value(text)
    expect(names(page).filter(has_text="Mexico").first).to_be_visible()


def test_a_mistake_is_marked_and_clears_when_corrected(reader, page):
    page.goto(reader.origin)
    solve(page, '"😀" + persn = word')
    expect(page.get_by_role("alert")).to_contain_text("Did you mean person?")
    expect(page.locator("mark")).to_have_text("persn")
    page.keyboard.type("x")
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("mark")).to_be_hidden()
    solve(page, "reverse(x) = animal")
    expect(page.get_by_role("alert")).to_contain_text("x: word;")
    solve(page, "x: word; reverse(x) = animal")
    expect(names(page).filter(has_text="wolf")).to_be_visible()
    solve(page, "anagram of listen")  # No query, and too short to be plainly English.
    expect(names(page).filter(has_text="silent")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "advice", "marked"),
    [
        ("animl sounds food", "Did you mean animal?", "animl"),
        ("fruit rhymes colour", "Did you mean color?", "colour"),
        ("word matches ^q", "between two slashes", "^"),
        ("cross-oot", "Did you mean cross-out?", "cross-oot"),
    ],
)
def test_a_text_that_is_nearly_a_query_gets_the_querys_error(reader, page, text, advice, marked):
    page.goto(reader.origin)
    solve(page, text)
    expect(page.get_by_role("alert")).to_contain_text(advice)
    expect(page.locator("mark")).to_have_text(marked)
    expect(page.locator("#result")).to_be_hidden()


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
    ladder.get_by_label("end").fill("bold")
    press(page, "Solve")
    expect(names(page)).to_have_text(["cold", "bold"])
    expect(ladder).to_be_visible()
    ladder.get_by_label("start").fill("cat")
    ladder.get_by_label("end").fill("horse")
    press(page, "Solve")
    expect(page.get_by_role("alert")).to_contain_text("equally long, but CAT has 3 letters and HORSE has 5")
    expect(page.locator("mark")).to_have_count(0)


def test_an_example_runs_each_time_that_its_card_is_pressed(reader, page):
    page.goto(reader.origin)
    card = page.get_by_role("link", name="Reversal")
    page.route("**/api/page/search*", lambda route: None, times=1)
    enter(card)
    press(page, "Stop")
    for _ in range(2):
        enter(card)
        expect(box(page)).to_have_value(re.compile("reverse"))
        expect(names(page).filter(has_text="wolf")).to_be_visible()
        box(page).fill("month")


def test_a_bookmark_with_a_trackers_parameters_is_the_search(reader, page):
    page.goto(f"{reader.origin}/?q=month&utm_source=newsletter&format=rss&start=3")
    expect(names(page).filter(has_text="April")).to_be_visible()


def test_the_sort_is_kept_and_the_larger_limit_is_not(reader, page):
    page.goto(reader.origin)
    solve(page, "us_city")
    last = names(page).nth(49).inner_text()
    visit(page, "Find more answers")
    expect(page.locator("#summary")).to_contain_text("The best 500 answers")
    expect(names(page).get_by_text(last, exact=True).first).to_be_in_viewport()
    expect(page.locator(".answers tbody tr").nth(50)).to_be_focused()
    press(page, "us_city")
    press(page, "us_city")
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
    page.route("**/api/page/search*", lambda route: route.abort())
    assert downloaded(page) == expected
    press(page, "Rank")
    rows = csv.DictReader(downloaded(page).splitlines())
    assert [row["name_1"].lstrip("'") for row in rows] == names(page).all_inner_texts()


def test_a_group_opens(reader, page):
    page.goto(f"{reader.origin}/?q=" + quote('p: {Ann Holm, Ida Holm, Tom Holm}; reverse(p.last) = "mloh"'))
    expect(names(page)).to_have_count(1)
    press(page, "2 more like it")
    expect(names(page)).to_have_count(3)
    press(page, "2 more like it")
    expect(names(page)).to_have_count(1)


def test_a_group_that_is_cut_short_leads_to_all_of_it(reader, page):
    page.goto(f"{reader.origin}/?q=" + quote("person.first = {john, mary}"))
    group = page.locator(".answers tbody").filter(has=page.get_by_role("img", name="JOHN = JOHN"))
    more = int(group.get_by_role("button").inner_text().split()[0])
    enter(group.get_by_role("button"))
    enter(group.get_by_role("link", name="List them all"))
    expect(group.locator("td.part:nth-child(3)")).to_have_count(1 + more)
    expect(group.locator("tr:focus")).to_be_in_viewport()
    assert downloaded(page).count("JOHN = JOHN") == 1 + more


def test_offensive_answers_have_a_switch_and_composed_ones_a_mark(reader, page):
    page.goto(reader.origin)
    solve(page, 'word ~ "drut"')
    expect(page.locator("#summary")).to_contain_text("No answer")
    press(page, "Options")
    enter(page.get_by_role("checkbox", name="Show offensive entries"), "Space")
    press(page, "Solve")
    expect(names(page)).to_have_text(["turd"])
    page.goto(f"{reader.origin}/?widen=1&q=" + quote('phrase = "greentable"'))
    expect(page.get_by_role("cell", name="green table").last).to_contain_text("composed")


def test_a_clue_leads_to_the_pack_that_judges_it(reader, page):
    page.goto(f"{reader.origin}/?q=" + quote('m: month; m like "spring"'))
    visit(page, "See the packs")
    expect(page.get_by_role("article", name="meaning").locator("code")).to_have_text("like")
    expect(page.get_by_role("button", name="Install meaning")).to_be_visible()


def test_a_strict_miss_offers_widening_for_that_search_alone(reader, page):
    page.goto(reader.origin)
    solve(page, 'actor ~ "Twain, Mark"')
    expect(page.get_by_role("link", name="Crawl for actor").first).to_be_visible()
    assert "listplay" not in page.locator("#answers").inner_text()
    visit(page, "Widen the search")
    expect(page.get_by_role("cell", name="Mark Twain").last).to_contain_text("widened")
    expect(page.locator("#badges li")).to_have_text([re.compile("widened.*outside the set")])
    rerun(page, box(page))
    expect(names(page).first).to_have_text("Mark Twain")
    solve(page, 'singer ~ "Twain, Mark"')
    expect(page.locator("#summary")).to_contain_text("No answer")
    expect(page.locator("#badges li")).to_have_count(0)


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
    box(page).fill("anim")
    page.keyboard.press("Tab")
    expect(box(page)).to_have_value("animal")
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
