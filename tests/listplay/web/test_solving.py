"""The routes that read: solving and browsing."""

import json
import os
import signal
from contextlib import ExitStack, closing
from select import select

import pytest

from listplay.web.server import STATIC
from listplay.web.workers import MOST_RUNNING, MOST_WAITING
from tests.conftest import run_listplay
from tests.listplay.web.harness import ENDLESS_QUERY, PATIENCE, address, parent_of, serving, wait_until

pytestmark = pytest.mark.slow

ENDLESS = address("solve", q=ENDLESS_QUERY, timeout=1000)
EXAMPLES = json.loads((STATIC / "examples.json").read_bytes())
GOOD_ANSWERS = {
    "Anagram": {"Mexico", "ox", "mice"},
    "Deletion": {"sea turtle", "Seattle"},
    "Sound": {"brow", "knee", "brownie"},
    "Meaning": {"gondola", "lagoon"},
    "Reversal": {"wolf", "flow"},
    "Letter change": {"Ireland", "Iceland"},
    "Short ask": {"eagle"},
    "Crossword gap": {"crowd"},
    "Word ladder": {"head", "tail"},
    "Cipher": {"cheer", "jolly"},
    "Hidden word": {"China", "chin"},
    "Letter pattern": {"facetious"},
}


@pytest.mark.parametrize(
    ("parameters", "arguments"),
    [
        ({}, []),
        ({"count": 3, "limit": 2}, ["--count=3", "--limit=2"]),
        ({"q": "double-letters", "count": 3, "loose": "true"}, ["double-letters", "--count=3", "--loose"]),
        (
            {"q": "country ~ animal + plural(animal)", "explain": 1},
            ["country ~ animal + plural(animal)", "--explain"],
        ),
        ({"q": "month", "from": ["wikipedia", "import"]}, ["month", "--from=wikipedia", "--from=import"]),
        ({"q": "{“maître d’”}", "timeout": 60.5, "limit": 0}, ["{“maître d’”}", "--limit=0"]),
    ],
)
def test_solve_gives_the_commands_json(reader, parameters, arguments):
    command = run_listplay("solve", *arguments, "--format=json", "--db", reader.database)
    reply = reader.get("solve", **parameters)
    assert (reply.status, reply.json) == (200, json.loads(command.stdout))


def test_a_bad_query_gets_its_place(reader):
    reply = reader.get("solve", q='"é😀" = animl')
    assert (reply.status, reply.json["start"], reply.json["end"]) == (400, 7, 12)
    assert "Did you mean animal?" in reply.json["error"]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("solve?q=", "empty"),
        ("solve?q=-", "Expected a set"),
        ("solve?q=--help", "Expected a set"),
        ("solve?q=%00%FF", "Expected a set"),
        ("solve?q=month&q=month", "more than once"),
        ("solve?q=month&limit=-1", "limit must be a whole number"),
        ("solve?q=month&limit=many", "limit must be a whole number"),
        ("solve?q=month&timeout=nan", "timeout above 0"),
        ("solve?q=month&explain=perhaps", "true or false"),
        ("solve?q=month&from=mars", "wikipedia"),
        ("solve?q=month&limt=3", "Did you mean limit?"),
        ("solve?q=month&count=3", "count is a setting of"),
        ("solve?q=month&format=xml", "format must be"),
        ("solve?q=body-parts&letter=mm", "one letter"),
        ("ask", "Give the puzzle"),
        ("ask?q=month&count=3", "no parameter"),
        ("ask?q=month&model=true", "has no model"),
        ("ask?q=month&model_url=here", "no parameter"),
        ("names?q=", "Give a name"),
        ("members", "Name a set"),
        ("members?set=animl", "Did you mean animal?"),
        ("entries", "Name a list"),
        ("entries?list=List+of+nothing", "No crawled list is called"),
        ("status?failures=all", "whole number"),
    ],
)
def test_a_wrong_call_gets_400_and_its_reason(reader, path, reason):
    reply = reader.request("GET", f"/api/{path}")
    assert reply.status == 400
    assert reason in reply.json["error"]


def test_csv_is_the_commands_and_keeps_formulas_as_text(reader):
    query = '{"=1+2", "José"}'
    reply = reader.get("solve", q=query, format="csv")
    text = reply.body.decode("utf-8-sig")
    assert text == run_listplay("solve", query, "--format=csv", "--db", reader.database).stdout
    assert ",'=1+2," in text
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"


@pytest.mark.parametrize(
    "example", [*EXAMPLES["worded"], *EXAMPLES["queries"]], ids=lambda each: each["kind"]
)
def test_each_example_has_a_good_answer_in_the_lexicon(lexicon, example):
    result = (
        lexicon.solve(example["query"], limit=5)
        if "query" in example
        else lexicon.ask(example["clue"], limit=10)
    )
    assert any(GOOD_ANSWERS[example["kind"]] <= {part.name for part in each.parts} for each in result.answers)


@pytest.mark.parametrize(
    ("route", "parameters", "arguments"),
    [
        ("ask", {"q": "anagram of listen", "limit": 3}, ["ask", "anagram of listen", "--limit=3"]),
        (
            "solve",
            {"q": 'actor ~ "twainmark"', "widen": 1, "group": 1},
            ["solve", 'actor ~ "twainmark"', "--widen", "--group"],
        ),
        ("sets", {}, ["sets"]),
        ("packs", {}, ["packs"]),
    ],
)
def test_a_route_gives_its_commands_json(reader, route, parameters, arguments):
    command = run_listplay(*arguments, "--format=json", "--db", reader.database)
    assert reader.get(route, **parameters).json == json.loads(command.stdout)


def test_names_are_looked_up_in_parts(reader):
    first, second = (reader.get("names", q="truman harry", limit=1, offset=offset).json for offset in (0, 99))
    assert (first["rows"][0]["name"], second["rows"], second["more"]) == ("Harry S. Truman", [], False)


@pytest.mark.parametrize(
    ("route", "asked"),
    [
        ("solve", {"q": 'word ~ "drut"'}),
        ("ask", {"q": "anagram of drut"}),
        ("names", {"q": "urd", "limit": 0}),
        ("members", {"set": "noun", "q": "urd", "limit": 0}),
    ],
)
def test_offensive_words_must_be_asked_for(reader, route, asked):
    assert "'turd'" not in repr(reader.get(route, **asked).json)
    assert "'turd'" in repr(reader.get(route, **asked, offensive="true").json)


def test_members_are_searched_by_their_letters_and_come_in_parts(reader):
    whole = reader.get("members", set="month", q="B-ÉR").json
    assert {row["name"] for row in whole["rows"]} == {"September", "October", "November", "December"}
    first = reader.get("members", set="month", q="ber", limit=3).json
    rest = reader.get("members", set="month", q="ber", limit=3, offset=3).json
    assert (first["more"], rest["more"], first["rows"] + rest["rows"]) == (True, False, whole["rows"])


def test_a_slow_query_blocks_nothing_and_stops_when_its_client_leaves(reader):
    with closing(reader.send("GET", ENDLESS)):
        (worker,) = wait_until(reader.children)
        assert reader.get("solve", q="month").json["answers"]
        assert reader.children() == [worker]
    wait_until(lambda: not reader.children())


def test_queries_wait_their_turn_and_past_the_limit_are_refused(reader):
    with ExitStack() as stack:
        count = MOST_RUNNING + MOST_WAITING + 1
        clients = [stack.enter_context(closing(reader.send("GET", ENDLESS))) for _ in range(count)]
        (answered,), _, _ = select([client.sock for client in clients], [], [], PATIENCE)
        assert answered.recv(12) == b"HTTP/1.1 503"
        assert reader.get("members", set="month").status == 200
        assert len(reader.children()) == MOST_RUNNING
    wait_until(lambda: not reader.children())
    assert reader.get("solve", q="month").status == 200


def test_a_query_does_not_outlive_a_killed_server(server):
    with closing(server.send("GET", ENDLESS)):
        (worker,) = wait_until(server.children)
        server.get("solve", q="month")  # By now the slow one is under way.
        server.process.kill()
        wait_until(lambda: parent_of(worker) is None)


def test_the_lexicon_loads_once_however_many_clients_leave(wiki, tmp_path):
    with serving(tmp_path / "new.db", wiki.origin, tmp_path) as server:
        assert server.get("server").json["loading"]
        assert server.get("solve", q="month +").status == 400
        for _ in range(3):
            with closing(server.send("GET", address("solve", q="month"))):
                assert server.get("vocabulary").json["sets"]
        wait_until(lambda: "Reading" in server.get("server").json["loading"])
        assert server.log.read_text().count("Loading the offline lexicon") == 1

        # A whole load is slow, so this one is ended. The search that waited for it hears why.
        wait_until(lambda: len(server.children()) == 1)
        (loader,) = server.children()
        with closing(server.send("GET", address("solve", q="month"))) as waiting:
            wait_until(lambda: len(server.children()) == 2)
            wait_until(lambda: server.children() == [loader])
            assert server.get("vocabulary").status == 200  # By now the search is waiting.
            os.kill(loader, signal.SIGKILL)
            with waiting.getresponse() as reply:
                assert (reply.status, b"could not be loaded" in reply.read()) == (500, True)
