"""Programs written against a release's manual keep working. These hold only what the manual shows."""

import csv
import json

import pytest

import listplay
from listplay.cli import cli
from tests.conftest import run_listplay
from tests.listplay.web.harness import serving
from tests.practice_wiki import practice_wiki

MEXICO = "country ~ animal + plural(animal)"
FLAGS = {
    "solve": "limit timeout from explain count loose length position letter initial db format",
    "crawl": "contact set depth include exclude all-links max-pages site rate concurrency no-fame refresh "
    "retry-failed stop db",
    "status": "db format",
    "sets": "limit from db format",
    "import": "set column encoding replace remove db format",
    "sql": "timeout db format",
    "serve": "port site db",
}
SECOND_FLAGS = {
    "ask": "limit timeout from widen no-widen group no-group explain db format",
    "solve": "widen no-widen group no-group start end",
    "crawl": "all body-links fame",
    "lookup": "limit db format",
    "packs": "all mirror db format",
    "import": "word-list",
    "serve": "mirror",
}
RESULT = {"complete", "stopped", "query", "advice", "answers"}
MEMBER = {"name", "letters", "first", "last", "fame", "description", "article", "origins"}

NAME = {"name", "fame", "description", "article", "sets", "facts", "spellings", "lists", "sources"}


@pytest.fixture(scope="module")
def server(crawled_path, tmp_path_factory):
    with (
        practice_wiki() as wiki,
        serving(crawled_path, wiki.origin, tmp_path_factory.mktemp("web")) as server,
    ):
        yield server


def test_a_python_program(crawled_path):
    with listplay.open(str(crawled_path), progress=print) as database:
        result = database.solve(MEXICO, limit=1, timeout=300, origins=["lexicon"])
        [answer] = result.answers
        assert (result.complete, result.stopped, result.query) == (False, "limit", MEXICO)
        assert all(isinstance(line, str) for line in [*result.advice, *result.plan])
        assert answer.working == "MEXICO ~ OX + MICE"
        assert [(part.name, part.set) for part in answer.parts][:2] == [
            ("Mexico", "country"),
            ("ox", "animal"),
        ]

        [poet] = database.solve('p: poet; p.first = "hart"', origins=["wikipedia"]).answers[0].parts
        assert (poet.variable, poet.article, poet.lists) == ("p", "Hart Crane", ("List of American poets",))
        assert poet.fame > 0 and poet.sources and "poet" in poet.description

        assert database.solve("double-letters", count=3, loose=True, timeout=300).answers
        entry = next(each for each in database.members("poet", origins=["wikipedia"]) if each.first == "Hart")
        assert (entry.name, entry.letters, entry.last) == ("Hart Crane", "hartcrane", "Crane")
        assert (entry.fame, entry.description, entry.article) == (poet.fame, poet.description, poet.article)
        assert "wikipedia" in entry.origins

        with pytest.raises(listplay.QueryError) as raised:
            database.solve("word ~ qzxv")
        assert isinstance(raised.value, listplay.ListplayError)
        assert raised.value.reason and (raised.value.start, raised.value.end) == (7, 11)
    assert listplay.fold("Maître d'") == "maitred"


def test_a_python_program_that_asks_and_looks_up(crawled_path):
    with listplay.open(crawled_path) as database:
        result = database.ask("anagram of listen", limit=5, timeout=300, widen=False, group=True)
        answer = next(each for each in result.answers if each.parts[0].name == "silent")
        reading = result.readings[answer.reading]
        assert isinstance(reading, listplay.Reading) and reading.ignored == ()
        assert database.check(reading.query) is None
        assert 0 < answer.score <= 2 and answer.more == len(answer.others) and not answer.parts[0].widened
        [step] = answer.steps
        assert isinstance(step, listplay.Step) and {step.before, step.after} == {"LISTEN", "SILENT"}
        assert (step.kind, step.symbol, step.changed, step.dropped, step.added) == (
            "anagram",
            "~",
            (),
            (),
            (),
        )
        assert len(step.moved) == 5

        assert database.solve("ladder", start="cat", end="dog", widen=True, group=True).readings is None
        name = database.lookup("hart crane", limit=1)[0]
        assert (name.name, name.article) == ("Hart Crane", "Hart Crane")
        assert "poet" in name.sets and "List of American poets" in name.lists
        assert all(hasattr(name, field) for field in NAME)


@pytest.mark.parametrize(
    "query",
    [
        "shape: {cat}; many: {act}; middle: {tac}; shape ~ many ~ middle",
        "place: {cat}; man: {act}; place ~ man",
        'state: {cat}; state.first = "cat"; state[2..] = "at"',
        '"stone"[2..4] = "ton"; drop("stone", any 2) = "toe"; shift("cat", -1, 1) = "bat"',
        'w: word(6); w = many(state_code); shape(w) = shape("abcdef"); len(w[1, middle 2]) = 3',
        'c: us_city; c.state = "texas"; not c.fact("Director") = "x"',
        'b: bird(5); not b in food; b like "thief"; order by len(b) desc, b',
    ],
)
def test_a_query(lexicon, query):
    """A variable hides any set or function of its name, however many are added."""
    assert lexicon.solve(query, limit=1, timeout=300).answers


@pytest.mark.parametrize(("name", "flags"), [*FLAGS.items(), *SECOND_FLAGS.items()])
def test_the_flags(name, flags):
    offered = {
        flag
        for parameter in cli.get_command(None, name).params
        for flag in (*parameter.opts, *parameter.secondary_opts)
    }
    assert {f"--{flag}" for flag in flags.split()} <= offered


@pytest.mark.slow
def test_a_shell_script(crawled_path):
    def run(*arguments, **options):
        return run_listplay(*arguments, "--db", crawled_path, **options)

    found = json.loads(run("solve", "-", "--limit", 1, "--format", "json", stdin=MEXICO).stdout)
    assert found.keys() >= RESULT
    assert found["answers"][0]["parts"][0].keys() >= {"name", "set", "fame", "sources"}
    header, row = csv.reader(run("solve", MEXICO, "--limit", 1, "--format", "csv").stdout.splitlines())
    assert header[:6] == ["working", "name_1", "set_1", "fame_1", "sources_1", "name_2"]
    assert row[:3] == ["MEXICO ~ OX + MICE", "Mexico", "country"]
    assert run("sql", "SELECT count(*) > 0 AS any FROM entries", "--format", "csv").stdout.split() == [
        "any",
        "1",
    ]
    assert json.loads(run("status", "--format", "json").stdout)["state"] == "finished"
    assert [run("solve", query).returncode for query in ('"qqq" = word', "word ~")] == [0, 2]


@pytest.mark.slow
def test_the_routes(server):
    found = server.get("solve", q=MEXICO, limit=1, timeout=100, explain="true", **{"from": "lexicon"}).json
    assert found.keys() >= RESULT | {"plan"}
    assert found["answers"][0]["working"] == "MEXICO ~ OX + MICE"
    assert server.get("solve", q=MEXICO, limit=1, format="csv").body.startswith("\ufeffworking,".encode())
    assert set(server.get("solve", limit=1).json) == {"double-letters", "body-parts", "cross-out"}
    assert server.get("solve", q="word ~").json.keys() >= {"error", "start", "end"}
    assert server.get("status", failures=1).json["state"] == "finished"
    assert "poet" in json.dumps(server.get("sets").json)
    assert server.get("vocabulary").json.keys() >= {"puzzles", "sets"}
    assert server.get("server").json.keys() >= {"site", "loading"}
    assert server.post("crawl/cancel").json["state"] == "finished"


def test_the_routes_that_ask_and_list_packs(server):
    found = server.get("ask", q="anagram of listen", limit=1, widen="false", group="true", timeout=100).json
    assert found.keys() >= RESULT | {"readings", "tips"}
    assert found["answers"][0].keys() >= {"parts", "working", "score", "steps", "reading"}
    assert found["answers"][0]["steps"][0].keys() >= {"kind", "before", "after", "changed", "moved"}
    assert "ukacd" in json.dumps(server.get("packs").json)
    assert server.post("packs/cancel").json["packs"].keys() >= {"progress", "error"}


@pytest.mark.parametrize(
    ("route", "search", "columns"),
    [
        ("names", {"q": "hart crane"}, NAME),
        ("members", {"set": "poet", "q": "rtcra"}, MEMBER),
        ("lists", {"q": "poets"}, {"title", "url", "entries"}),
        (
            "entries",
            {"list": "List of American poets"},
            {"name", "section", "fame", "description", "article"},
        ),
    ],
)
def test_the_searches(server, route, search, columns):
    reply = server.get(route, limit=1, offset=0, **search).json
    assert reply["rows"][0].keys() >= columns
    assert isinstance(reply["more"], bool)
