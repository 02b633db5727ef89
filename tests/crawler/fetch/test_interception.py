"""Something stands between the crawl and the wiki, and nothing is lost."""

import asyncio
import shutil
from functools import partial

import pytest

from crawler.fetch.client import Reply
from crawler.fetch.replies import ForeignPageError, check_page
from db.network import CertificateError
from tests.crawler.harness import START, Crawler, add_poets, until
from tests.practice_wiki import Wiki, faults
from tests.practice_wiki.server import API, ROBOTS, Handler

IN_THE_WAY = {
    "sign-in page": faults.sign_in_page,
    "plain text": faults.status(200),
    "redirect off the site": faults.status(302, Location="http://sign-in.invalid/"),
    "redirect on the site": faults.redirect_to_sign_in,
    "404": faults.status(404),
}


async def outlast(crawler, fault, *starts, **options):
    """Crawl under a fault until that pauses the crawl, and then lift it. Returns the pause's reason."""
    entries = crawler.query("SELECT * FROM entries")
    crawler.wiki.standing["*"] = fault
    run = asyncio.create_task(crawler.run(*starts, **options))
    reason = await until(lambda: run.done() or crawler.status().pause)
    await asyncio.sleep(0.3)
    assert not run.done()
    assert crawler.query("SELECT * FROM entries") == entries
    crawler.wiki.standing.clear()
    await run
    return reason


@pytest.mark.slow
@pytest.mark.parametrize("fault", IN_THE_WAY.values(), ids=IN_THE_WAY)
async def test_a_refresh_and_an_unfinished_crawl_pause_and_keep_everything(wiki, crawler, fault):
    add_poets(wiki, 12)
    await crawler.run(START, max_pages=6)
    reason = await outlast(crawler, fault, refresh=True)
    assert "sign-in page" in reason or "not a web page" in reason
    assert (set(crawler.pages().values()), crawler.status().names) == ({"done"}, 36)


@pytest.mark.slow
@pytest.mark.parametrize("fault", [faults.sign_in_page, faults.status(404)], ids=["sign-in page", "404"])
async def test_a_single_list_is_kept_even_if_robots_txt_gets_through(wiki, crawler, fault):
    (title,) = add_poets(wiki, 1)
    await crawler.run(title)
    wiki.standing[ROBOTS] = Handler.answer
    await outlast(crawler, fault, refresh=True)
    assert crawler.status().names == 3


@pytest.mark.slow
@pytest.mark.parametrize("robots_too", [True, False])
async def test_a_first_crawl_waits_out_a_sign_in_page(wiki, crawler, robots_too):
    add_poets(wiki, 2)
    await crawler.run(START, max_pages=0)
    if not robots_too:
        wiki.standing[ROBOTS] = Handler.answer
    await outlast(crawler, faults.sign_in_page)
    assert crawler.status().names == 6


async def test_start_pages_behind_a_proxys_404_are_asked_for_again_and_robots_txt_too(wiki, crawler):
    *titles, secret = add_poets(wiki, 30)
    wiki.robots = "User-agent: *\nDisallow: /wiki/*_1929$\n"
    wiki.standing["*"] = lambda request: (faults.status(404) if len(wiki.log) < 5 else Handler.answer)(
        request
    )
    await crawler.run(*titles, secret, concurrency=1)
    assert crawler.pages() == dict.fromkeys(titles, "done") | {secret: "skipped"}


@pytest.mark.slow
@pytest.mark.parametrize("code", [404, 401])
async def test_on_a_first_crawl_the_same_refusal_of_everything_is_an_outage(wiki, crawler, code):
    titles = add_poets(wiki, 30)
    await crawler.run(*titles, max_pages=0)
    assert f"HTTP {code}, perhaps from a sign-in page" in await outlast(
        crawler, partial(faults.sign_in_page, code=code)
    )
    assert crawler.pages() == dict.fromkeys(titles, "done")


WIKIS_OWN = '<html><body class="mediawiki ns--1 ns-special"><h1 id="firstHeading">Log in</h1></body></html>'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "body"), [(200, WIKIS_OWN), (404, '<input name="p" type="password">'), (401, "")], ids=range(3)
)
async def test_a_first_crawl_knows_a_sign_in_page_though_robots_txt_gets_through(wiki, crawler, code, body):
    titles = add_poets(wiki, 3)
    await crawler.run(*titles, max_pages=0)
    wiki.standing[ROBOTS] = Handler.answer
    assert "sign-in page" in await outlast(crawler, lambda request: request.reply(code, body))
    assert crawler.pages() == dict.fromkeys(titles, "done")


async def test_a_site_with_bare_404s_and_no_robots_txt_is_found_by_any_of_its_start_pages(wiki, crawler):
    *lost, kept = add_poets(wiki, 25)
    wiki.standing = dict.fromkeys([ROBOTS, *lost], faults.status(404))
    wiki.not_found = faults.status(404)
    await crawler.run(*lost, kept)
    assert crawler.pages() == dict.fromkeys(lost, "missing") | {kept: "done"}


async def test_a_404_that_is_not_the_wikis_own_fails_the_page(wiki, crawler):
    blocked, _ = add_poets(wiki, 2)
    await crawler.run(START)
    wiki.standing[blocked] = faults.status(404)
    status = await crawler.run(refresh=True)
    assert (crawler.pages("error")[blocked], status.names) == ("HTTP 404, but not from the wiki", 6)


@pytest.mark.slow
@pytest.mark.parametrize("not_found", [faults.no_such_page, faults.status(404)], ids=["own", "bare"])
async def test_pages_that_are_really_missing_pause_nothing(wiki, crawler, not_found, caplog):
    caplog.set_level("INFO")
    wiki.not_found = not_found
    *lost, deleted, kept = add_poets(wiki, 42)
    for title in lost:
        del wiki.pages[title]
    assert (await crawler.run("List of peots")).missing_starts
    assert (await crawler.run(START)).pages["missing"] == 41
    if not_found is faults.no_such_page:
        assert len(wiki.hits(START)) == len(wiki.hits(lost[-1])) == 1
    del wiki.pages[deleted]
    await crawler.run(refresh=True, accept_losses=True)
    assert crawler.query("SELECT DISTINCT list FROM entries") == [(kept,)]
    assert "Paused" not in caplog.text


@pytest.mark.parametrize("fault", [faults.sign_in_page, faults.status(404)], ids=["sign-in page", "404"])
async def test_a_stray_reply_from_the_api_is_a_passing_fault(wiki, crawler, fault):
    add_poets(wiki, 20)
    wiki.faults[API] = [fault, Handler.answer, fault]
    status = await crawler.run(START, fame=True)
    assert (crawler.query("SELECT count(*) FROM article"), status.warnings) == ([(60,)], [])


@pytest.mark.parametrize(
    ("html", "is_wikis"),
    [
        ('<html><div id="mw-content-text"></div></html>', True),
        ("<html><h1>List of R&amp;B poets</h1></html>", True),
        ('<ul><li><a href="/wiki/Ann_Lee">Ann Lee</a></ul>', True),
        (
            '<html><h1>Sign in</h1><a href="/wiki/List_of_R%26B_poets">List of R&B poets</a></html>',
            False,
        ),
        ("", False),
    ],
)
def test_a_page_is_the_wikis_by_its_markup_its_title_or_its_links(html, is_wikis):
    try:
        check_page(Reply(200, {}, html.encode()), "http://wiki.invalid/wiki/List_of_R%26B_poets")
    except ForeignPageError:
        assert not is_wikis
    else:
        assert is_wikis


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")
async def test_a_certificate_stops_the_crawl_unless_the_system_trusts_it(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Wiki().secured(tmp_path) as wiki:
        add_poets(wiki, 2)
        crawler = Crawler(wiki, tmp_path / "crawl.db")
        with pytest.raises(CertificateError, match=r"127\.0\.0\.1 cannot be trusted: self.signed"):
            await crawler.run(START)
        assert (wiki.log, crawler.pages()) == ([], {START: "queued"})
        monkeypatch.setenv("SSL_CERT_FILE", str(wiki.certificate))
        assert (await crawler.run()).names == 6
