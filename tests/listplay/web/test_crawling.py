"""The routes that start, watch and stop a crawl."""

import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from crawler.state.status import read_status
from listplay.web.crawls import Crawls
from tests.conftest import ROOT, run_listplay
from tests.listplay.web.harness import CONTACT, holding, wait_until
from tests.practice_wiki import practice_wiki
from tests.practice_wiki.faults import status

pytestmark = pytest.mark.slow

POETS = "List of American poets"


def test_status_gives_the_commands_json_and_failures_can_be_retried(server, wiki):
    wiki.standing[POETS] = status(400)
    assert server.post("crawl", start="Lists of Americans", depth=1, contact=CONTACT).status == 200
    finished = server.wait_for_crawl()
    assert finished["contact"] == CONTACT
    assert finished == json.loads(run_listplay("status", "--format=json", "--db", server.database).stdout)
    assert [failure["title"] for failure in finished["failures"]] == [POETS]
    assert server.get("status", failures=0).json["failures"] == []
    del wiki.standing[POETS]
    server.post("crawl", retry_failed=True)
    assert server.wait_for_crawl()["failures"] == []
    assert server.get("lists", q="POETS").json["rows"] == [
        {"title": POETS, "url": wiki.url(POETS), "entries": 7}
    ]
    assert [row["name"] for row in server.get("entries", list=POETS, q="crane").json["rows"]] == [
        "Stephen Crane",
        "Hart Crane",
    ]


def test_a_set_is_crawled_from_its_start_pages(server, wiki):
    server.post("crawl", set="poet", contact=CONTACT)
    finished = server.wait_for_crawl()
    assert finished["sets"] == ["poet"]
    assert wiki.hits(finished["starts"][0])


def test_a_crawl_from_the_command_line_shows_and_can_be_cancelled(server, wiki):
    command = [
        sys.executable,
        ROOT / "run.py",
        "crawl",
        wiki.url(POETS),
        "--contact=tests",
        "--db",
        server.database,
    ]
    with holding(wiki, POETS), subprocess.Popen(command, stderr=subprocess.DEVNULL) as crawl:
        wait_until(lambda: server.get("status").json["current"] == POETS)
        assert server.post("crawl").status == 409
        assert server.post("crawl/cancel").json["state"] == "interrupted"
    assert crawl.returncode == 130


def test_two_starts_at_once_make_one_crawl(server, wiki):
    with holding(wiki, POETS), ThreadPoolExecutor() as pool:
        replies = pool.map(lambda _: server.post("crawl", start=POETS, contact=CONTACT), range(2))
        assert sorted(reply.status for reply in replies) == [200, 409]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_server_stops_its_crawl(server, wiki, how):
    with holding(wiki, POETS):
        server.post("crawl", start=POETS, contact=CONTACT)
        wait_until(lambda: wiki.hits(POETS))
        server.process.send_signal(how)
        assert server.process.wait() == 0
        assert read_status(server.database).state == "interrupted"


def test_no_request_aims_the_crawl_at_another_site(server):
    with practice_wiki() as other:
        for fields in (
            {"start": other.url(POETS)},
            {"site": other.origin},
            {"set": f"--site={other.origin}"},
        ):
            assert server.post("crawl", contact=CONTACT, **fields).status == 400
        assert server.get("status").json["state"] == "none"
        assert other.log == []


def test_text_that_looks_like_a_flag_stays_text(server, wiki):
    with practice_wiki() as other:
        server.post("crawl", start="--refresh", contact=f"--site={other.origin}")
        finished = server.wait_for_crawl()
        assert (finished["starts"], finished["contact"]) == (["--refresh"], f"--site={other.origin}")
        assert wiki.hits("--refresh")
        assert other.log == []


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "a way to reach"),
        ({"contact": "two\nlines"}, "one line"),
        ({"contact": "asdf"}, "e-mail address, web page"),
        ({"contact": "tests", "start": [1]}, "start must be text"),
        ({"contact": ["tests"]}, "contact must be text"),
        ({"contact": "tests", "depth": "2"}, "depth must be a whole number"),
        ({"contact": "tests", "depth": -1}, "depth must be from 0"),
        ({"contact": "tests", "start": "a\0b"}, "No wiki page"),
        ({"contact": "tests", "start": "\ud800"}, "Send a JSON object"),
        ({"contact": "tests", "set": "actr"}, "Did you mean actor?"),
    ],
)
def test_a_wrong_crawl_gets_400_and_its_reason(reader, fields, reason):
    reply = reader.post("crawl", **fields)
    assert reply.status == 400
    assert reason in reply.json["error"]


def test_the_site_is_the_databases_own_unless_given(wiki, tmp_path):
    database = tmp_path / "crawled.db"
    run_listplay("crawl", wiki.url(POETS), "--depth=0", "--no-fame", "--contact=tests", "--db", database)
    assert Crawls(database, None).site == wiki.origin
    with practice_wiki() as other:
        assert Crawls(database, other.url(POETS)).site == other.origin
