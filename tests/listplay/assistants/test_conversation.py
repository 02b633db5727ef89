import asyncio
import csv
import json

import pytest

import listplay
from listplay.assistants.chat import LONGEST_REPLY
from listplay.assistants.guide import guide
from tests.conftest import run_listplay
from tests.listplay.assistants.chat_server import Reply, saying, scripted

RIDDLE = "Zorble the quux."  # Our own reader makes nothing of it.
PLAIN = "anagram of listen"
MEXICO = 'country(6) ~ "ox" + plural(animal(5))'
SUPPLIED = "f: {Zorro Nut, Hard Nut}; drop(f, 1) ~ word(6)"
KEY = "sk-0123456789"


@pytest.fixture
def talk(lexicon):
    def talk(*replies, text=RIDDLE, **options):
        with scripted(*replies) as (url, requests):
            return lexicon.ask(text, model="llama", model_url=url, **options), requests

    return talk


def report(request):
    return request.body["messages"][-1]["content"]


def test_the_model_gets_the_guide_and_the_wording_and_its_query_is_a_reading(talk):
    result, [first, second] = talk({"queries": [MEXICO]}, {"best": 1}, model_key=KEY)
    assert (first.path, first.headers["Authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    system, user = first.body["messages"]
    assert first.body["model"] == "llama" and system["content"].startswith(guide())
    assert user == {"role": "user", "content": RIDDLE}
    assert "1. Mexico, mouse, mice: MEXICO ~ OX + MICE" in report(second)
    reading = result.readings[result.answers[0].reading]
    assert (reading.query, reading.author, result.answers[0].parts[0].name) == (MEXICO, "llama", "Mexico")
    assert KEY not in repr(result)


def test_it_mends_a_query_and_then_chooses_whatever_the_limit(talk):
    mended = '"listen" ~ word'
    result, requests = talk(
        {"queries": ["animl", 'bird = "qq"']}, {"queries": [mended]}, {"best": 3}, limit=1
    )
    assert "Did you mean animal?" in report(requests[1]) and "No answer." in report(requests[1])
    [answer] = result.answers
    assert f"\n3. {answer.parts[0].name}: " in report(requests[2])
    assert "last reply" in report(requests[2]) and "last reply" not in report(requests[1])


def test_it_hears_nothing_of_our_own_readings_which_are_kept(talk):
    result, requests = talk({"queries": [MEXICO]}, {"best": 99}, text=PLAIN)
    assert "silent" not in report(requests[1]).lower()
    assert {result.readings[each.reading].author for each in result.answers} == {"listplay", "llama"}


@pytest.mark.parametrize(
    ("later", "rounds"),
    [
        ([{"queries": []}], 2),
        ([{"queries": [f" {MEXICO}"]}], 2),
        ([{"queries": ["month"]}, {"queries": ["weekday"]}, {"queries": ["planet"]}], 3),
    ],
)
def test_it_stops_when_content_or_repeating_or_after_three_rounds(talk, later, rounds):
    result, requests = talk({"queries": [MEXICO]}, *later)
    assert len(requests) == rounds
    assert all(tip.action != "model" for tip in result.tips)


@pytest.mark.parametrize(
    "wrapping",
    [
        "Here it is:\n```json\n%s\n```\nGood luck {really}!",
        '<think>Perhaps {"queries": ["month"]}? No.</think>%s',
        '{"thoughts": {"a": 1}, "plan": %s}',
    ],
)
def test_the_json_may_stand_among_other_text(talk, wrapping):
    reply = json.dumps({"why": {"a": "b"}, "queries": [7, "\ud800", MEXICO]})
    result, _ = talk(saying(wrapping % reply), {"best": 1})
    assert [each.query for each in result.readings if each.author == "llama"] == [MEXICO]


def test_a_query_needs_no_model(talk):
    assert talk(text=MEXICO)[1] == []
    with pytest.raises(listplay.QueryError, match="Did you mean animal"):
        talk(text="animl ~ food")


def test_python_calls_no_model_that_it_did_not_name(lexicon, monkeypatch):
    with scripted() as (url, requests):
        monkeypatch.setenv("LISTPLAY_MODEL", "llama")
        monkeypatch.setenv("LISTPLAY_MODEL_URL", url)
        assert lexicon.ask(PLAIN).answers and not requests


def test_it_works_inside_an_event_loop(talk):
    async def in_a_notebook():
        return talk({"queries": [MEXICO]}, {"best": 1})

    assert asyncio.run(in_a_notebook())[0].answers


def test_only_what_the_search_found_and_the_model_chose_is_sure(talk):
    found, stated = 'reverse("emit") = word', 'w: word; w = "time"; reverse(w) = word'
    assert talk({"queries": [found]}, {"best": 1}, text="Zorble EMIT.")[0].sure
    assert not talk({"queries": [found]}, {"queries": [found]}, text="Zorble EMIT.")[0].sure
    result, _ = talk({"queries": [stated]}, {"best": 1}, text="Zorble EMIT.")
    assert result.answers and not result.sure


def test_a_stated_answer_is_refused_and_displaces_none_of_ours(talk, lexicon):
    result, requests = talk({"queries": ["{tundra}"]}, {"best": 1}, text=PLAIN, limit=1)
    assert "checks no wordplay" in report(requests[1])
    assert result == lexicon.ask(PLAIN, limit=1)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (saying("I think that it is TUNDRA."), "not the JSON"),
        (saying('{"a":' * 100_000), "not the JSON"),
        (saying('{"queries": "bird"}'), "not the JSON"),
        ({"queries": []}, "no query"),
        (saying('{"queries": ["bird"]}', "length"), "cut off"),
        (saying(None, refusal="I cannot help."), "refused"),
        (saying("", "content_filter"), "refused"),
        (saying(" "), "empty"),
        (Reply(b'{"choices": [', missing=100), "cut off"),
        (Reply(b"<html>\xff"), "not a chat completion"),
        (Reply(b" " * (2 * LONGEST_REPLY)), "more than"),
        (Reply({"error": {"message": f"Bad key {KEY[:8]}***"}}, 401), "Check LISTPLAY_MODEL_KEY"),
        (Reply({"error": {"message": f"No llama\nfor {KEY}."}}, 404), "HTTP 404: No llama for …."),
        (Reply(b"", 429), "HTTP 429"),
        (Reply(b"Oops", 500), "HTTP 500"),
        (None, "no reply came in 0.2 s"),
    ],
)
def test_a_fault_gives_one_line_and_the_offline_answers(talk, lexicon, fault, message):
    result, requests = talk(fault, text=PLAIN, model_key=KEY, model_timeout=30 if fault else 0.2)
    offline = lexicon.ask(PLAIN)
    line, *others = result.advice
    assert message in line and "\n" not in line and KEY[:8] not in line
    assert (result.answers, result.sure, tuple(others)) == (offline.answers, offline.sure, offline.advice)
    assert len(requests) <= 1


def test_a_server_that_has_gone_is_one_more_fault(lexicon):
    with scripted() as (url, _):
        pass
    assert "cannot connect" in lexicon.ask(PLAIN, model="llama", model_url=url).advice[0]


def test_a_later_fault_loses_no_earlier_answer(talk):
    result, _ = talk({"queries": [MEXICO]}, Reply(b"", 429))
    assert result.answers[0].parts[0].name == "Mexico" and "429" in result.advice[0]


def test_the_key_goes_to_no_other_server_and_comes_back_in_no_reading(talk, monkeypatch):
    with scripted() as (other, strays):
        monkeypatch.setenv("http_proxy", other)
        monkeypatch.setenv("no_proxy", "")
        moved = Reply(b"", 307, [("Location", f"{other}/chat/completions")])
        result, requests = talk({"queries": [f"{MEXICO} # {KEY}"]}, moved, model_key=KEY)
    assert (len(requests), strays) == (2, [])
    assert "redirect" in result.advice[0] and result.answers and KEY not in repr(result)


@pytest.mark.slow
def test_the_command_says_who_wrote_a_reading_and_marks_its_entries(lexicon_path):
    def ask(*flags):
        with scripted({"queries": [f"{SUPPLIED} # \x1b[2J"]}, {"best": 1}) as (url, _):
            settings = {"LISTPLAY_MODEL": "llama", "LISTPLAY_MODEL_URL": url}
            return run_listplay("ask", RIDDLE, "--db", lexicon_path, *flags, **settings).stdout

    table = ask()
    assert f"(by llama): {SUPPLIED}" in table and "\x1b" not in table
    assert "guesses" in table and "Hard Nut (model)" in table and "(model) is supplied" in table
    row = next(csv.DictReader(ask("--format", "csv").splitlines()))
    assert (row["supplied"], row["sources_1"]) == ("Hard Nut", "llama")
    hinted = ask("--hint")
    assert "f: {…}; drop" in hinted and "nut" not in hinted.lower()
