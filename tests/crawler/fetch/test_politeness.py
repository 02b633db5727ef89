"""What the server sees. Times come from its own log, and only lower bounds are checked."""

import asyncio
import threading
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from crawler.fetch.client import retry_after
from crawler.fetch.site import BlockedError
from db.errors import ListplayError, UsageError
from tests.crawler.harness import CONTACT, QUICK, START, add_poets, until
from tests.practice_wiki import Wiki, faults
from tests.practice_wiki.server import API, ROBOTS, Handler


async def test_no_contact_no_request(wiki, crawler):
    with pytest.raises(UsageError, match="--contact"):
        await crawler.run(START, contact=None)
    assert not wiki.log
    assert not crawler.database.exists()


async def test_every_kind_of_request_names_the_operator(wiki, crawler):
    add_poets(wiki, 1)

    def refuse_the_default_agent(request):
        is_default = request.headers["User-Agent"].startswith("Python/")
        (faults.status(403) if is_default else Handler.answer)(request)

    wiki.standing["*"] = refuse_the_default_agent
    await crawler.run(START, fame=True)
    assert {ROBOTS, START, API} <= {hit.target for hit in wiki.log}
    for hit in wiki.log:
        assert hit.status == 200
        assert hit.headers["User-Agent"].startswith("listplay/")
        assert f" ({CONTACT}) aiohttp/" in hit.headers["User-Agent"]
        assert hit.headers["Accept-Encoding"] == "gzip"
        assert hit.target == API or not hit.query


@pytest.mark.slow
async def test_the_rate_is_a_limit(wiki, crawler):
    add_poets(wiki, 20)
    began = time.time()
    await crawler.run(START, rate=20)
    assert all(hit.arrived - began >= turn / 20 for turn, hit in enumerate(wiki.log))


async def test_the_concurrency_is_a_limit_and_is_used(wiki, crawler):
    three_at_once = threading.Barrier(3, action=lambda: time.sleep(0.1), timeout=30)
    open_requests = []

    def together(request):
        open_requests.append(sum(hit.status is None for hit in wiki.log))
        three_at_once.wait()
        request.answer()

    wiki.standing = dict.fromkeys(add_poets(wiki, 9), together)
    assert (await crawler.run(START, concurrency=3)).pages["done"] == 10
    assert max(open_requests) == 3


async def test_robots_txt_is_obeyed_for_links_and_redirects(wiki, crawler):
    secret, moved, renamed = add_poets(wiki, 3)
    wiki.robots = "User-agent: listplay\nDisallow: /wiki/*_1900$\n"
    wiki.standing[moved] = faults.moved(wiki.url(secret))
    wiki.redirects[renamed] = secret
    await crawler.run(START)
    assert crawler.pages()[secret] == "skipped"
    assert not wiki.hits(secret)
    assert not crawler.names()
    assert len(wiki.hits(ROBOTS)) == 1


async def test_robots_txt_is_read_again_when_it_is_old(wiki, crawler):
    (title,) = add_poets(wiki, 1)

    def change_the_rules(request):
        wiki.robots = "User-agent: *\nDisallow: /\n"
        time.sleep(0.2)
        request.answer()

    wiki.faults[START] = [change_the_rules]
    await crawler.run(START, timing=replace(QUICK, robots_lifetime=0.1))
    assert crawler.pages() == {START: "done", title: "skipped"}


async def test_no_page_is_asked_for_while_robots_txt_fails(wiki, crawler):
    add_poets(wiki, 1)
    wiki.faults[ROBOTS] = [faults.status(500)] * 6 + [faults.status(404)]
    assert (await crawler.run(START)).pages["done"] == 2
    assert [hit.target for hit in wiki.log[:8]] == [ROBOTS] * 7 + [START]


@pytest.mark.slow
async def test_a_crawl_delay_is_obeyed(wiki, crawler):
    add_poets(wiki, 3)
    wiki.robots = "User-agent: *\nCrawl-delay: 0.3\n"
    began = time.time()
    await crawler.run(START)
    assert wiki.log[-1].arrived - began >= 4 * 0.3


@pytest.mark.slow
@pytest.mark.parametrize("refusal", [faults.throttle(1), faults.throttle_by_date(1)], ids=["seconds", "date"])
async def test_a_retry_after_holds_back_every_worker(wiki, crawler, refusal):
    titles = add_poets(wiki, 12)
    wiki.faults[titles[3]] = [refusal]
    status = await crawler.run(START, concurrency=1)
    refused = wiki.hits(titles[3])[0]
    assert wiki.log[wiki.log.index(refused) + 1].arrived - refused.answered >= 1
    assert status.names == 36


@pytest.mark.slow
async def test_a_pause_outlasts_a_restart_and_shows_in_the_status(wiki, crawler):
    (title,) = add_poets(wiki, 1)
    wiki.faults[title] = [faults.throttle(3)]
    first_run = asyncio.create_task(crawler.run(START))
    await until(lambda: "HTTP 429" in (crawler.status().pause or ""))
    first_run.cancel()
    await asyncio.wait([first_run])
    await crawler.run()
    refused = wiki.hits(title)[0]
    assert wiki.log[wiki.log.index(refused) + 1].arrived - refused.answered >= 3


@pytest.mark.slow
async def test_the_pace_comes_back_gradually(wiki, crawler):
    add_poets(wiki, 10)
    wiki.faults[START] = [faults.throttle(1)]
    await crawler.run(START, rate=20, timing=replace(QUICK, recovery=60))
    assert wiki.log[-1].arrived - wiki.hits(START)[0].answered >= 1 + 10 / 11  # At about half of 20 a second.


@pytest.mark.slow
async def test_pauses_double_while_the_site_names_none(wiki, crawler):
    add_poets(wiki, 1)
    wiki.faults[ROBOTS] = [faults.status(503)] * 3
    await crawler.run(START)
    for turn, least in enumerate([0.1, 0.2, 0.4]):
        assert wiki.log[turn + 1].arrived - wiki.log[turn].answered >= least


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"Retry-After": " 120 "}, 120),
        ({"Retry-After": formatdate(1090, usegmt=True), "Date": formatdate(1000, usegmt=True)}, 90),
        ({"Retry-After": "9" * 400}, 365 * 24 * 3600),
        ({"Retry-After": "soon"}, None),
        ({"Retry-After": "-5"}, None),
        ({}, None),
    ],
)
def test_reading_retry_after(headers, seconds):
    assert retry_after(headers) == seconds


@pytest.mark.slow
@pytest.mark.parametrize("pages_before", [0, 3])
async def test_standing_403s_stop_the_crawl_and_keep_the_queue(wiki, crawler, pages_before):
    add_poets(wiki, 40)
    await crawler.run(START, max_pages=pages_before)
    wiki.standing["*"] = faults.status(403)
    with pytest.raises(BlockedError, match="--contact"):
        await crawler.run()
    status = crawler.status()
    assert (status.state, status.pages["failed"]) == ("interrupted", 0)
    assert "403" in status.stopped
    assert len(wiki.log) < 20
    wiki.standing.clear()
    assert (await crawler.run()).names == 120


async def test_one_forbidden_page_fails_alone(wiki, crawler):
    titles = add_poets(wiki, 3)
    wiki.standing[titles[0]] = faults.status(403)
    status = await crawler.run(START)
    assert [(failure.title, failure.error) for failure in status.failures] == [(titles[0], "HTTP 403")]
    assert status.state == "finished"


async def test_links_and_redirects_never_leave_the_site(wiki, crawler):
    (title,) = add_poets(wiki, 1)
    with Wiki() as elsewhere:
        link = f'<li><a href="{elsewhere.url("List of ships")}">ships</a></li></ul>'
        wiki.pages[START] = wiki.html(START).replace("</ul>", link)
        wiki.standing[title] = faults.moved(elsewhere.url(title))
        await crawler.run(START)
        assert set(crawler.pages()) == {START, title}
        assert "off the site" in crawler.pages("error")[title]

        wiki.standing[ROBOTS] = faults.moved(elsewhere.origin + ROBOTS)
        with pytest.raises(ListplayError, match="off the site"):
            await crawler.run(retry_failed=True)
        assert not elsewhere.log


async def test_proxy_variables_are_honoured(wiki, crawler, monkeypatch):
    add_poets(wiki, 1)
    with Wiki() as proxy:
        proxy.add_list("List of proxied poets", "[[Ann Lee]]")
        monkeypatch.setenv("http_proxy", proxy.origin)
        await crawler.run(START)
        assert not proxy.log

        wiki.log.clear()
        monkeypatch.setenv("no_proxy", "")
        await crawler.run("List of proxied poets")
        assert not wiki.log
        assert {hit.headers["Host"] for hit in proxy.log} == {wiki.origin.removeprefix("http://")}
        assert "Ann Lee" in crawler.names()

    monkeypatch.setenv("http_proxy", proxy.origin.replace("http", "socks5"))
    with pytest.raises(ListplayError, match="HTTP proxy"):
        await crawler.run(refresh=True)
