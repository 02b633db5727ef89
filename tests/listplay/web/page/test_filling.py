"""The Crawl and Packs views, and who may use them."""

import os
import re
import signal
from contextlib import ExitStack, closing

from playwright.sync_api import expect

from crawler.state.progress import Tracker
from db.store.connection import connect, transaction
from tests.conftest import run_listplay
from tests.listplay.web.harness import CONTACT, address, holding, serving, wait_until
from tests.listplay.web.page.keyboard import enter, press, solve, visit
from tests.practice_wiki import HUB, INVENTED, Wiki
from tests.practice_wiki.faults import status

WRITERS = "List of Veldorian writers"
POETS = "List of American poets"
AMERICANS = "Lists of Americans"


def state(page):
    return page.locator("#crawl-state")


def figure(page, label):
    return page.locator(".figures div").filter(has_text=label).locator("dd")


def test_crawl_cancel_carry_on_and_solve(server, wiki, page):
    wiki.standing["List of Irish people"] = status(400)
    page.goto(server.printed)
    expect(page).to_have_url(f"{server.origin}/")
    visit(page, "Crawl")
    expect(page.get_by_label("Every set")).to_be_checked()
    page.get_by_label("Start page").fill(wiki.url(HUB))
    for contact in ("", "asdf"):
        page.get_by_label("Your contact").fill(contact)
        expect(page.get_by_role("alert")).to_be_hidden()
        press(page, "Go")
        expect(page.get_by_role("alert")).to_contain_text(
            re.compile("e-mail address, web page.* User:Name.$")
        )
    assert wiki.log == []

    page.get_by_label("Your contact").fill(CONTACT)
    with holding(wiki, WRITERS):
        press(page, "Go")
        page.keyboard.press("Enter")
        expect(state(page)).to_have_text("Running")
        page.keyboard.press("Enter")
        wait_until(lambda: server.get("status").json["waiting"] == 1 and wiki.hits(WRITERS))
        expect(state(page)).to_have_text("Running")
        press(page, "Cancel")
        expect(state(page)).to_have_text("Stopped")
    expect(page.get_by_label("Carry on")).to_be_checked()

    page.reload()
    expect(page.get_by_label("Your contact")).to_have_value(CONTACT)
    press(page, "Go")
    expect(state(page)).to_have_text("Finished")
    assert (len(wiki.hits(HUB)), len(wiki.hits(WRITERS))) == (1, 2)
    expect(page.get_by_role("img", name=re.compile(r"\d+ names after"))).to_be_visible()
    expect(page.get_by_role("row", name="List of Irish people")).to_contain_text("400")

    visit(page, "Solve")
    press(page, "Solve cross-out")
    writer, _ = INVENTED["cross-out"]
    answer = page.get_by_role("row", name="CORVANDEL → COVEL")
    expect(answer).to_contain_text("Veldorian novelist (1870–1944)")
    expect(answer.get_by_role("link", name=writer)).to_have_attribute("href", wiki.url(writer))
    expect(answer.get_by_role("link", name=WRITERS).first).to_have_attribute("href", wiki.url(WRITERS))


def start_from(page, title):
    page.get_by_label("Start page").fill(title)
    enter(page.get_by_label("Start page"))


def leave_unfinished(server, *arguments):
    run_listplay("crawl", *arguments, "--no-fame", "--contact=tests", "--db", server.database)


def test_an_unfinished_crawl_is_set_aside_and_offered_back(server, wiki, page):
    leave_unfinished(server, wiki.url(HUB), "--max-pages=2", "--exclude=Irish")
    page.goto(server.owners("/crawl"))
    expect(page.get_by_label("Carry on")).to_be_checked()
    page.get_by_label("Start page").fill(POETS)
    expect(page.get_by_text("sets the unfinished one aside")).to_be_visible()
    with holding(wiki, POETS):
        enter(page.get_by_label("Start page"))
        expect(page.get_by_text(re.compile(f"Set aside.*{HUB}"))).to_contain_text("Cancel it first")
        expect(page.get_by_role("button", name="Go back to it")).to_be_disabled()
    expect(state(page)).to_have_text("Finished")

    press(page, "Go back to it")
    expect(page.locator("#crawl-scope")).to_contain_text(HUB)
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_text("Set aside")).to_be_hidden()
    assert (len(wiki.hits(HUB)), len(wiki.hits(WRITERS)), wiki.hits("List of Irish people")) == (1, 1, [])


def test_a_misspelt_title_leaves_the_stopped_crawl_to_carry_on(lexicon_copy, wiki, tmp_path, page):
    with serving(lexicon_copy, wiki.origin, tmp_path) as server:
        leave_unfinished(server, wiki.url(AMERICANS), "--max-pages=1")
        page.goto(server.owners("/crawl"))
        start_from(page, "List of Amercan poets")
        expect(page.get_by_role("alert")).to_contain_text("no page called “List of Amercan poets”")
        expect(page.get_by_text("Amercan")).to_be_in_viewport()
        expect(page.get_by_label(f"Carry on {AMERICANS}")).to_be_checked()
    with serving(lexicon_copy, wiki.origin, tmp_path) as server:
        page.goto(server.owners("/crawl"))
        expect(state(page)).to_have_text("Stopped")
        press(page, "Go")
        expect(state(page)).to_have_text("Finished")
        assert wiki.hits("List of American singers")


def test_a_crawl_chosen_while_another_runs_is_the_one_that_starts(server, wiki, page):
    page.goto(server.owners("/crawl"))
    page.get_by_label("Your contact").fill(CONTACT)
    with holding(wiki, WRITERS):
        start_from(page, WRITERS)
        expect(page.get_by_label(f"Carry on {WRITERS}")).to_be_checked()
        page.get_by_label("Start page").fill(POETS)
        expect(page.locator("#choice-notice")).to_contain_text("Cancel it first")
        press(page, "Cancel")
        expect(state(page)).to_have_text("Stopped")
    press(page, "Go")
    expect(state(page)).to_have_text("Finished")
    expect(page.locator("#crawl-scope")).to_have_text(f"{POETS}, to depth 3")


def test_the_figures_are_this_crawls_and_a_queue_that_it_reads_is_offered_no_more(server, wiki, page):
    leave_unfinished(server, wiki.url("Lists of books"), "--max-pages=1")
    page.goto(server.owners("/crawl"))
    start_from(page, "List of countries")
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_text("Set aside, with 2 pages waiting")).to_be_visible()
    expect(figure(page, "Pages done")).to_have_text("1 of 1")
    expect(figure(page, "New names")).to_have_text("0")
    expect(page.locator("#growth")).to_be_hidden()

    def sizes():
        return {each["name"]: each["size"] for each in server.get("sets").json}

    before = sizes()
    start_from(page, HUB)
    expect(page.locator("#crawl-scope")).to_contain_text(HUB)
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_text("Set aside")).to_be_hidden()
    grown = {name: size - before[name] for name, size in sizes().items() if size > before[name]}
    # Title characters are on no list, but are worked out from the books.
    expect(figure(page, "New names")).to_have_text(str(grown["anything"] - grown["title_character"]))
    shown = dict(map(str.split, page.locator("#growth li").all_inner_texts()))
    assert shown.items() <= {name: f"+{added}" for name, added in grown.items()}.items()
    assert "writer" in shown


def test_an_outage_and_the_servers_death_and_return_are_told_in_plain_words(lexicon_copy, tmp_path, page):
    with Wiki() as gone:
        pass
    with serving(lexicon_copy, gone.origin, tmp_path) as server:
        page.goto(server.owners("/crawl"))
        page.get_by_label("Your contact").fill(CONTACT)
        start_from(page, POETS)
        expect(state(page)).to_have_text("Paused")
        expect(page.locator("#crawl-now")).to_contain_text("connection refused")
        server.process.kill()
        expect(state(page)).to_have_text("Not known")
        expect(page.locator(".figures")).to_be_hidden()
        expect(page.locator("#crawl-light")).to_be_hidden()
    visit(page, "Look up")
    page.keyboard.type("truman harry")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    with serving(lexicon_copy, gone.origin, tmp_path, f"--port={server.port}") as server:
        expect(page.get_by_role("heading", name="Harry S. Truman")).to_be_visible()
        expect(page.get_by_text("not answering")).to_have_count(0)
        visit(page, "Crawl")
        expect(state(page)).to_have_text("Stopped")
        expect(page.get_by_text("Open the address").locator("visible=true")).to_be_visible()
        page.goto(server.owners("/crawl"))
        expect(page.get_by_role("button", name="Go", exact=True)).to_be_enabled()


def test_without_the_token_the_page_solves_and_says_why_it_changes_nothing(reader, page):
    page.goto(f"{reader.origin}/?q=month")
    expect(page.locator(".answers")).to_contain_text("April")
    for view, button in {"Crawl": "Go", "Packs": "Install all", "Import": "Import"}.items():
        visit(page, view)
        expect(page.locator(".locked:visible")).to_contain_text("address that listplay serve printed")
        expect(page.get_by_role("button", name=button, exact=True)).to_be_disabled()


def test_the_contact_is_shown_to_the_owner_alone(server, wiki, page):
    run_listplay("crawl", wiki.url(POETS), "--no-fame", f"--contact={CONTACT}", "--db", server.database)
    with closing(Tracker(server.database, wiki.origin)) as tracker:
        tracker.warn("contact", f"The wiki does not recognise {CONTACT}.")
        tracker.warn("pace", "The wiki is slow.")
    page.goto(f"{server.origin}/crawl")
    expect(page.locator("#crawl-warnings summary")).to_have_text(["The wiki is slow."])
    expect(page.get_by_label("Your contact")).to_have_value("")
    for route in ("status", "page/state"):
        assert CONTACT not in server.get(route).body.decode()
        assert CONTACT in server.request("GET", address(route), headers=server.as_owner).body.decode()
    assert server.get("status").json["warnings"] == ["The wiki is slow."]

    page.goto(server.owners("/crawl"))
    expect(page.get_by_label("Your contact")).to_have_value(CONTACT)
    expect(page.locator("#crawl-warnings summary")).to_have_count(2)


def test_a_crawl_that_waits_for_the_packs_says_so_and_so_does_its_cancel(mirror, server, wiki, page):
    page.goto(server.owners("/crawl"))
    page.get_by_label("Your contact").fill(CONTACT)
    with closing(connect(server.database)) as connection, ExitStack() as writing:
        with holding(wiki, POETS):
            start_from(page, POETS)
            wait_until(lambda: wiki.hits(POETS))
            writing.enter_context(transaction(connection))  # So that the install cannot end yet.
        expect(page.locator("#crawl-now")).to_have_text("Another program is writing to the database.")
        server.post("packs", add="people")
        expect(page.locator("#crawl-now")).to_have_text("It goes on once the packs are changed.")
        press(page, "Cancel")
        expect(state(page)).to_have_text("Stopping")
    expect(state(page)).to_have_text("Stopped")
    expect(page.locator("#crawl-pages")).to_contain_text("1 read")


def test_an_install_on_a_new_database_says_that_it_waits_for_the_lexicon(mirror, wiki, tmp_path, page):
    with serving(tmp_path / "new.db", wiki.origin, tmp_path) as server:
        page.goto(server.owners("/packs"))
        press(page, "Install people")
        expect(page.locator("#packs-now")).to_have_text("Waiting for the lexicon")


def test_warnings_fold_and_a_misspelt_title_offers_the_nearest(server, wiki, page):
    starts = [wiki.url(title) for title in (POETS, *(f"List of nothing {number}" for number in range(6)))]
    run_listplay("crawl", *starts, "--no-fame", "--contact=tests", "--db", server.database)
    page.goto(server.owners("/crawl"))
    warning = page.locator("#crawl-warnings summary")
    expect(warning).to_have_text([re.compile("no such page.*5 more like it")])
    enter(warning)
    expect(page.locator("#crawl-warnings li").first).to_be_visible()

    start_from(page, "List of Amercan poets")
    expect(page.get_by_role("alert")).to_contain_text(f"The nearest is “{POETS}”")
    press(page, "Crawl that")
    expect(page.locator("#crawl-scope")).to_have_text(f"{POETS}, to depth 3")
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_go_crawls_every_set_unless_told_otherwise(server, wiki, page):
    page.goto(server.owners("/crawl"))
    page.get_by_label("Start page").fill("List of nothing")
    page.get_by_label("Your contact").fill(CONTACT)
    press(page, "Go")
    expect(state(page)).to_have_text("No such page")
    page.reload()
    page.get_by_label("Your contact").fill(CONTACT)
    with holding(wiki, "*"):
        enter(page.get_by_label("Your contact"))
        expect(page.locator("#crawl-scope")).to_contain_text("every set")
        press(page, "Cancel")
        expect(state(page)).to_have_text("Stopped")
    assert server.get("status").json["all"]


def test_a_miss_leads_to_the_packs_and_one_is_installed(mirror, server, page):
    page.goto(server.printed)
    solve(page, 'person = "ottonyberg"')
    visit(page, "Add word lists")
    pack = page.get_by_role("article", name="people")
    expect(pack).to_contain_text("Licence: CC0")
    (mirror / "fill.txt").write_text("cut sh")
    press(page, "Install fill")
    expect(page.get_by_role("alert")).to_contain_text("fill")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    press(page, "Install people")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_role("button", name="Remove people")).to_be_focused()
    assert [each["name"] for each in server.get("packs").json if each["installed"]] == ["people"]
    visit(page, "Solve")
    press(page, "Solve")
    expect(page.locator(".answers strong")).to_have_text(["Otto Nyberg"])


def test_an_install_that_fails_is_reported_on_another_view(mirror, server, page):
    page.goto(server.owners("/packs"))
    with closing(connect(server.database)) as connection, transaction(connection):  # So it cannot end yet.
        press(page, "Install people")
        wait_until(lambda: server.get("server").json["packs"]["progress"])
        visit(page, "Solve")
        os.kill(wait_until(server.children)[-1], signal.SIGKILL)
    expect(page.get_by_role("alert")).to_contain_text("The packs were not changed")
    visit(page, "See the packs")
    expect(page.get_by_role("alert")).to_have_text([re.compile("^Its process ended")])
    visit(page, "Solve")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_another_sites_page_cannot_start_a_crawl(browser, reader):
    with Wiki() as other, browser.new_page() as page:
        other.pages["Trap"] = (
            f'<form method="post" action="{reader.origin}/api/crawl"><button>Go</button></form>'
        )
        page.goto(other.url("Trap"))
        with page.expect_response(f"{reader.origin}/api/crawl") as reply:
            press(page, "Go")
        assert reply.value.status == 403
    assert reader.get("status").json["state"] == "none"
