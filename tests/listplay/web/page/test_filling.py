"""The Crawl and Packs views."""

import re

from playwright.sync_api import expect

from tests.conftest import run_listplay
from tests.listplay.web.harness import CONTACT, holding, wait_until
from tests.listplay.web.page.keyboard import enter, press, solve, visit
from tests.practice_wiki import HUB, INVENTED, Wiki
from tests.practice_wiki.faults import status

WRITERS = "List of Veldorian writers"
POETS = "List of American poets"


def state(page):
    return page.locator("#crawl-state")


def figure(page, label):
    return page.locator(".figures div").filter(has_text=label).locator("dd")


def test_crawl_cancel_carry_on_and_solve(server, wiki, page):
    wiki.standing["List of Irish people"] = status(400)
    page.goto(server.origin)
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


def test_an_unfinished_crawl_is_set_aside_and_offered_back(server, wiki, page):
    flags = ["--max-pages=2", "--exclude=Irish", "--no-fame", "--contact=tests", "--db", server.database]
    run_listplay("crawl", wiki.url(HUB), *flags)
    page.goto(f"{server.origin}/crawl")
    expect(page.get_by_label("Carry on")).to_be_checked()
    before = server.get("status").json["names"]
    page.get_by_label("Start page").fill(POETS)
    expect(page.get_by_text("sets the unfinished one aside")).to_be_visible()
    enter(page.get_by_label("Start page"))
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_text(re.compile(f"Set aside.*{HUB}"))).to_be_visible()
    total = server.get("status").json["names"]
    expect(figure(page, "Names added")).to_have_text(str(total - before))
    expect(page.locator("#growth li").filter(has_text="poet")).to_contain_text("+")

    press(page, "Go back to it")
    expect(page.locator("#crawl-scope")).to_contain_text(HUB)
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_text("Set aside")).to_be_hidden()
    assert (len(wiki.hits(HUB)), len(wiki.hits(WRITERS)), wiki.hits("List of Irish people")) == (1, 1, [])


def test_warnings_fold_and_a_misspelt_title_offers_the_nearest(server, wiki, page):
    starts = [wiki.url(title) for title in (POETS, *(f"List of nothing {number}" for number in range(6)))]
    run_listplay("crawl", *starts, "--no-fame", "--contact=tests", "--db", server.database)
    page.goto(f"{server.origin}/crawl")
    warning = page.locator("#crawl-warnings summary")
    expect(warning).to_have_text([re.compile("no such page.*5 more like it")])
    enter(warning)
    expect(page.locator("#crawl-warnings li").first).to_be_visible()

    page.get_by_label("Start page").fill("List of Amercan poets")
    enter(page.get_by_label("Start page"))
    expect(state(page)).to_have_text("No such page")
    expect(page.get_by_role("alert")).to_contain_text(f"The nearest is “{POETS}”")
    press(page, "Crawl that")
    expect(state(page)).to_have_text("Finished")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_go_crawls_every_set_unless_told_otherwise(server, wiki, page):
    page.goto(f"{server.origin}/crawl")
    page.get_by_label("Your contact").fill(CONTACT)
    with holding(wiki, "*"):
        enter(page.get_by_label("Your contact"))
        expect(page.locator("#crawl-scope")).to_contain_text("every set")
        press(page, "Cancel")
        expect(state(page)).to_have_text("Stopped")
    assert server.get("status").json["all"]


def test_a_miss_leads_to_the_packs_and_one_is_installed(mirror, server, page):
    page.goto(server.origin)
    solve(page, 'person = "ottonyberg"')
    visit(page, "Add word lists")
    pack = page.get_by_role("article", name="people")
    expect(pack).to_contain_text("Licence: CC0")
    (mirror / "fill.txt").write_text("cut sh")
    press(page, "Install fill")
    expect(page.get_by_role("alert")).to_contain_text("fill")
    press(page, "Install people")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_role("button", name="Remove people")).to_be_focused()
    assert [each["name"] for each in server.get("packs").json if each["installed"]] == ["people"]
    visit(page, "Solve")
    press(page, "Solve")
    expect(page.locator(".answers strong")).to_have_text(["Otto Nyberg"])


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
