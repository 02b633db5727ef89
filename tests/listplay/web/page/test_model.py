"""Asking the server's language model, which is a scripted one on loopback."""

import csv
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.listplay.assistants.chat_server import Reply, scripted
from tests.listplay.web.harness import address, serving
from tests.listplay.web.page.keyboard import box, downloaded, enter, press, visit

RIDDLE = "Zorble the quux."
KEY = "sk-0123456789"
BY_BIRD, BY_MONTH = 'bird ~ "nevar"; month ~ "yam"', 'm: month; m ~ "enuj"; b: bird; b ~ "nibor"'


@pytest.fixture
def with_model(lexicon_path, wiki, tmp_path, monkeypatch):
    monkeypatch.setenv("LISTPLAY_MODEL_KEY", KEY)

    @contextmanager
    def with_model(*replies):
        with (
            scripted(*replies) as (url, requests),
            serving(lexicon_path, wiki.origin, tmp_path, "--model=llama", f"--model-url={url}") as server,
        ):
            yield server, requests
        assert KEY not in server.log.read_text()

    return with_model


def ask_the_model(page, text):
    box(page).fill(text)
    press(page, "Ask the model")


def test_the_model_is_asked_only_by_its_button_and_its_parts_are_marked(with_model, page):
    supplied = "f: {Zorro Nut, Hard Nut}; drop(f, 1) ~ word(6)"
    with with_model({"queries": [supplied]}, {"best": 1}, Reply({}, 429)) as (server, requests):
        replies = []
        page.on("response", lambda reply: "/api/page/" in reply.url and replies.append(reply))
        page.goto(f"{server.printed}&q=anagram+of+listen&model=1")
        expect(page.locator(".answers")).to_contain_text("silent")
        assert server.get("ask", q=RIDDLE, model=1).status == 403
        assert requests == []

        ask_the_model(page, RIDDLE)
        expect(page.get_by_role("cell", name="Hard Nut").last).to_contain_text("from the model")
        expect(page.locator("#reading-note")).to_have_text("Written by llama.")
        expect(page.locator("#certainty")).to_contain_text("Guesses")
        assert requests[0].headers["Authorization"] == f"Bearer {KEY}"

        ask_the_model(page, "anagram of listen")
        expect(page.locator(".tips")).to_contain_text("Going on without the model llama")
        expect(page.locator(".answers")).to_contain_text("silent")
        assert not [reply.url for reply in replies if re.search(f"{KEY}|/v1", reply.text())]


def test_a_part_from_the_model_has_no_fame_and_adds_none_to_its_answer(with_model, page):
    supplied = "f: {Zorro Nut, Hard Nut}; drop(f, 1) ~ word(6)"
    with with_model({"queries": [supplied]}, {"best": 1}) as (server, _):
        page.goto(server.printed)
        ask_the_model(page, RIDDLE)
        answer = page.locator(".answers tbody tr").first
        expect(answer).to_contain_text("Hard Nut from the model")
        row = next(csv.DictReader(downloaded(page).splitlines()))
        assert (row["name_1"], row["fame_1"]) == ("Hard Nut", "")
        expect(answer.locator(".part small")).to_have_text([row["fame_2"]])
        expect(answer.locator(".fame")).to_have_text(row["fame_2"])


def test_the_parts_of_two_readings_keep_to_their_headings(with_model, page):
    with with_model({"queries": [BY_BIRD, BY_MONTH]}, {"best": 1}) as (server, _):
        page.goto(f"{server.printed}&widen=0")
        ask_the_model(page, RIDDLE)
        expect(page.locator("th.part")).to_have_text(["bird", "month"])
        expect(page.locator("td.part strong")).to_have_text(["raven", "May", "robin", "June"])
        expect(page.locator("td.part .heading:visible")).to_have_text(["bird", "month"] * 2)
        rows = csv.DictReader(downloaded(page).splitlines())
        assert [(row["set_1"], row["set_2"]) for row in rows] == [("bird", "month")] * 2

        expect(page.locator(".answers tbody").nth(1)).to_contain_text(f"Read by llama as {BY_MONTH}")
        enter(page.get_by_text(re.compile(r"\d+ other reading")))
        visit(page, BY_MONTH)
        expect(page.locator("td.part strong")).to_have_text(["June", "robin"])
        expect(box(page)).to_have_value(RIDDLE)


@pytest.mark.slow
def test_a_program_with_the_token_may_ask_it_too(with_model):
    with with_model({"queries": [BY_BIRD]}, {"best": 1}) as (server, _):
        reply = server.request("GET", address("ask", q=RIDDLE, model=1), headers=server.as_owner)
    assert [each["author"] for each in reply.json["readings"] if each["query"] == BY_BIRD] == ["llama"]
