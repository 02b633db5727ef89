"""A server that misbehaves, and a crawl that loses nothing."""

import asyncio
import os
import signal
import sys
from dataclasses import replace

import pytest

from crawler.outcomes import Task
from crawler.run import parser_pool, visit
from crawler.run.parser_pool import ParserPool
from db.network import FetchError
from tests.crawler.harness import QUICK, START, Crawler, add_poets, add_tangle, until, wait_for
from tests.practice_wiki import Wiki, faults
from tests.practice_wiki.markup import render_page
from tests.practice_wiki.server import API, ROBOTS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (faults.status(500), "HTTP 500"),
        (faults.status(400), "HTTP 400"),
        (faults.throttle(0, 503), "HTTP 503"),
        (faults.drop, "the connection was dropped"),
        (faults.stall(2), "timed out"),
        (faults.cut_short, "the reply was cut off"),
        (faults.cut_silently, "the reply was cut off"),
        (faults.oversized, "too large: over 32 MiB"),
        (faults.status(200), "not a web page but text/plain"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_page_that_keeps_failing_is_recorded_and_can_be_retried(wiki, crawler, fault, reason):
    bad, _ = add_poets(wiki, 2)
    wiki.standing[bad] = fault
    timing = replace(QUICK, silence=0.7) if reason == "timed out" else QUICK
    status = await crawler.run(START, timing=timing)
    assert [(failure.title, failure.error) for failure in status.failures] == [(bad, reason)]
    assert status.names == 3

    wiki.standing.clear()
    assert (await crawler.run()).names == 3
    status = await crawler.run(retry_failed=True)
    assert (status.names, status.failures) == (6, [])


@pytest.mark.parametrize(
    "fault", [faults.drop, faults.status(502), faults.status(503)], ids=["drop", 502, 503]
)
@pytest.mark.parametrize("robots_too", [True, False])
async def test_an_outage_pauses_the_crawl_and_fails_nothing(wiki, crawler, fault, robots_too):
    titles = add_poets(wiki, 20)

    def go_down(request):
        wiki.standing = dict.fromkeys([START, *titles, *[ROBOTS] * robots_too], fault)
        fault(request)

    wiki.faults[titles[5]] = [go_down]
    run = asyncio.create_task(crawler.run(START))
    await until(lambda: crawler.status().pause)
    await asyncio.sleep(1.5)  # Many times longer than a page's retries.
    assert not run.done()
    wiki.standing = {}
    status = await run
    assert (status.names, status.failures) == (60, [])


async def test_an_outage_behind_a_cache_slows_the_crawl_and_its_failures_are_made_good(wiki, crawler):
    wiki.standing = dict.fromkeys(add_poets(wiki, 200), faults.status(500))
    run = asyncio.create_task(
        crawler.run(START, timing=replace(QUICK, unstated_pause=1, longest_unstated_pause=1))
    )
    await until(lambda: "pages in a row have failed" in (crawler.status().pause or ""))
    wiki.standing = {}
    status = await run
    assert (status.names, status.failures) == (600, [])


async def test_a_crawl_waits_for_a_site_that_is_not_there_yet(crawler):
    with Wiki() as crawler.wiki:
        port = crawler.wiki.server_port
    run = asyncio.create_task(crawler.run(START))
    assert f"127.0.0.1:{port}: connection refused)" in await until(lambda: crawler.status().pause)
    with Wiki(port) as wiki:
        add_poets(wiki, 2)
        assert (await run).names == 6


async def test_a_mix_of_every_fault_loses_no_name_and_every_pause_is_kept(wiki, crawler, tmp_path):
    add_tangle(wiki, 60, seed=7)
    wiki.pages[START].sections["More"] = ["[[List of loops]]", "[[List of giants]]"]
    wiki.standing = {"List of loops": faults.moved("List_of_loops"), "List of giants": faults.oversized}
    await crawler.run(START, fame=True)
    targets = list(
        dict.fromkeys(hit.target for hit in wiki.log if hit.status == 200 and hit.target in wiki.pages)
    )

    def outage(request):
        usual, wiki.standing = wiki.standing, {"*": faults.drop}
        begun = len(wiki.log)
        wait_for(lambda: len(wiki.log) > begun + 20)
        wiki.standing = usual
        faults.drop(request)

    pauses = [faults.throttle(1), faults.throttle_by_date(1), faults.throttle(1, 503)]
    others = [faults.drop, faults.stall(2), faults.cut_short, faults.cut_silently, faults.status(500)]
    for target, fault in zip(
        targets[1:], [*pauses, *others, outage, faults.status(403), *others], strict=False
    ):
        wiki.faults[target] = [fault] if fault in (*pauses, outage) else [fault, faults.status(502)]
    wiki.faults[API] = [faults.throttle(1), faults.drop, faults.status(500)]
    wiki.log.clear()

    troubled = Crawler(wiki, tmp_path / "troubled.db")
    await troubled.run(START, fame=True, concurrency=4, timing=replace(QUICK, silence=1))

    assert troubled.contents() == crawler.contents()
    refusals = [hit for hit in wiki.log if hit.status in (429, 503)]
    assert len(refusals) == 4
    for refusal in refusals:
        # Only the requests of the other three connections can have been under way.
        during = [hit for hit in wiki.log if refusal.answered < hit.arrived < refusal.answered + 1]
        assert len(during) <= 2 * 3  # aiohttp itself resends a request whose connection is dropped.


async def test_an_unexpected_error_fails_that_page_only(wiki, crawler, monkeypatch):
    bad, _ = add_poets(wiki, 2)
    next_hop = visit.next_hop
    monkeypatch.setattr(
        visit, "next_hop", lambda reply, url: 1 / 0 if url == wiki.url(bad) else next_hop(reply, url)
    )
    status = await crawler.run(START)
    assert "ZeroDivisionError" in crawler.pages("error")[bad]
    assert (status.state, status.names) == ("finished", 3)


async def test_a_page_too_deep_to_parse_fails_rather_than_seeming_empty(wiki, crawler):
    wiki.pages["List of poets"] = render_page("List of poets", "<div>" * 5000, wiki.origin)
    (failure,) = (await crawler.run("List of poets")).failures
    assert "nested too deeply" in failure.error


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_page_too_dense_for_the_parsers_memory_fails_alone(wiki, crawler, monkeypatch):
    monkeypatch.setattr(parser_pool, "MEMORY_LIMIT", 120 * 2**20)
    dense, _ = add_poets(wiki, 2)
    wiki.pages[dense] = render_page(dense, f"<ul>{'<li><b>Ann</b>' * 500_000}</ul>", wiki.origin)
    status = await crawler.run(START)
    assert ([failure.title for failure in status.failures], status.names) == ([dense], 3)
    assert "too large" in status.failures[0].error


@pytest.fixture
async def parsers():
    parsers = ParserPool(patience=60)
    await parsers.start()
    yield parsers
    await parsers.aclose()


async def test_a_parser_that_was_killed_is_replaced(wiki, parsers):
    (title,) = add_poets(wiki, 1)
    for parser in parsers._all:
        os.kill((await parser.start()).pid, signal.SIGKILL)
    parsed = await parsers.parse(wiki.html(title).encode(), wiki.url(title), title, Task(title))
    assert parsed.content.size == 3


async def test_a_parser_that_hangs_fails_its_page(wiki, parsers):
    (title,) = add_poets(wiki, 1)
    os.kill((await parsers._all[0].start()).pid, signal.SIGSTOP)
    parsers._patience = 0.2
    with pytest.raises(FetchError, match="took over"):
        await parsers.parse(wiki.html(title).encode(), wiki.url(title), title, Task(title))
