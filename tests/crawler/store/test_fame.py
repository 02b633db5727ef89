"""The fame stage, against the practice wiki's API."""

import asyncio
import json
import time
from dataclasses import replace

import pytest

from crawler.fetch.api import Article, read_articles
from db.beliefs.fame import fame_by_article, fame_by_lists
from tests.crawler.harness import QUICK, START, add_poets, poet, until, wait_for
from tests.practice_wiki import api, faults
from tests.practice_wiki.api import Facts
from tests.practice_wiki.server import API

pytestmark = pytest.mark.slow

HOUSEHOLD = Facts(150_000, 150, "American writer (1835–1910)", "Twain, Mark")


def asked_titles(wiki):
    return [hit.query["titles"].split("|") for hit in wiki.hits(API)]


def api_error(code, **headers):
    return lambda request: request.reply_json({"error": {"code": code, "info": "No."}}, headers)


@pytest.mark.parametrize(
    ("length", "languages", "low", "high"),
    [(150_000, 150, 85, 100), (45_000, 30, 65, 75), (12_000, 6, 45, 55), (3000, 0, 25, 35), (0, 0, 10, 25)],
)
def test_fame_keeps_to_its_scale(length, languages, low, high):
    assert low <= fame_by_article(1, length, languages) <= high


def test_fame_has_a_ceiling():
    assert fame_by_article(10**6, 2 * 10**6, 340) == 100
    assert fame_by_article(10**6, None, None) < 50 < fame_by_lists(10**6) < 85


async def test_without_the_api_fame_comes_from_the_number_of_lists(wiki, crawler):
    for title in add_poets(wiki, 4):
        wiki.pages[title].sections["Again"] = ["[[Tom Reed]]", "[[Tom Reed]]"]
    await crawler.run(START)
    assert (crawler.names()["Tom Reed"], crawler.names()[poet(0)]) == (fame_by_lists(4), fame_by_lists(1))
    assert not wiki.hits(API)


async def test_an_article_gives_fame_description_sets_and_surname(wiki, crawler):
    wiki.add_list("List of people from Shanghai", "[[Yao Ming]]", "[[Ann Lee]]")
    wiki.articles["Yao Ming"] = Facts(120_000, 80, "Chinese basketball player (born 1980)", "Yao, Ming")
    await crawler.run("List of people from Shanghai", fame=True)
    assert crawler.query("SELECT first, last, description FROM names WHERE fame > 80") == [
        ("Ming", "Yao", "Chinese basketball player (born 1980)")
    ]
    assert crawler.query("SELECT name FROM members WHERE set_name = 'athlete'") == [("Yao Ming",)]
    assert crawler.names()["Ann Lee"] < 35


async def test_titles_go_fifty_at_a_time_most_listed_first_and_only_once(wiki, crawler):
    for title in add_poets(wiki, 40)[-2:]:
        wiki.pages[title].sections["Again"] = ["[[Tom Reed]]", "[[?Mary Quill]]"]
    await crawler.run(START, fame=True)
    await crawler.run(fame=True, refresh=True)
    batches = asked_titles(wiki)
    assert [len(batch) for batch in batches] == [50, 50, 21]
    assert batches[0][0] == "Tom Reed"
    assert wiki.hits(API)[0].query["maxlag"] == "5"


async def test_a_refresh_asks_again_about_old_articles(wiki, crawler):
    add_poets(wiki, 1)
    await crawler.run(START, fame=True)
    crawler.query("UPDATE article SET asked_at = '2001-01-15T00:00:00Z'")
    wiki.articles[poet(0)] = HOUSEHOLD
    await crawler.run(fame=True)
    assert crawler.names()[poet(0)] < 35
    await crawler.run(fame=True, refresh=True)
    assert crawler.names()[poet(0)] >= 85


async def test_long_titles_go_in_smaller_batches(wiki, crawler):
    wiki.add_list("List of poets", *(f"[[{poet(number)} {'é' * 60}]]" for number in range(50)))
    await crawler.run("List of poets", fame=True)
    assert sum(map(len, asked_titles(wiki))) == 50
    assert max(map(len, asked_titles(wiki))) < 25


async def test_requests_are_spaced_and_a_slow_one_earns_a_rest(wiki, crawler):
    add_poets(wiki, 40)
    wiki.faults[API] = [lambda request: (time.sleep(0.3), request.answer())]
    await crawler.run(START, fame=True, timing=replace(QUICK, api_gap=0.3, api_slow=0.2, api_rest=1))
    slow, second, third = wiki.hits(API)
    assert second.arrived - slow.answered >= 1
    assert third.arrived - slow.answered >= 1.3


async def test_a_redirect_merges_two_names_now_and_in_later_crawls(wiki, crawler):
    wiki.add_list("List of poets", "[[Samuel Clemens]]")
    wiki.add_list("List of comedians", "[[Samuel Clemens]]", "[[Mark Twain]]")
    wiki.redirects["Samuel Clemens"], wiki.articles["Mark Twain"] = "Mark Twain", HOUSEHOLD
    for start in ("List of poets", "List of comedians"):
        status = await crawler.run(start, fame=True)
        (fame,) = crawler.names().values()
        assert crawler.query("SELECT name, last, fame, alias_of IS NULL FROM name ORDER BY name") == [
            ("Mark Twain", "Twain", fame, True),
            ("Samuel Clemens", "Clemens", fame, False),
        ]
        assert fame >= 85
        assert status.names == 1
    assert crawler.query("SELECT count(*), count(DISTINCT name_id) FROM entries") == [(3, 1)]
    assert len(crawler.query("SELECT 1 FROM members WHERE set_name IN ('poet', 'comedian')")) == 2
    assert asked_titles(wiki) == [["Samuel Clemens"]]


@pytest.mark.parametrize("target", ["The Lanterns", "List of drummers", "Mark Twain#Family"])
async def test_a_person_takes_no_fame_from_a_band_a_list_or_a_section(wiki, crawler, target):
    wiki.add_list("List of poets", "[[Ann Lee]]")
    wiki.redirects["Ann Lee"] = target
    wiki.articles = {"The Lanterns": Facts(150_000, 150, "English rock band"), "Mark Twain": HOUSEHOLD}
    await crawler.run("List of poets", fame=True)
    assert crawler.query("SELECT name, fame, description FROM names") == [("Ann Lee", 30, None)]


async def test_a_continued_answer_is_merged(wiki, crawler):
    wiki.add_list("List of poets", "[[Mark Twain]]")
    wiki.articles["Mark Twain"] = HOUSEHOLD

    def part(properties, **more):
        return lambda request: request.reply_json(
            api.answer(wiki, request.hit.query | {"prop": properties}) | more
        )

    go_on = {"continue": {"desccontinue": 1, "continue": "||info"}}
    wiki.faults[API] = [part("info|langlinkscount", **go_on), part("description")]
    await crawler.run("List of poets", fame=True)
    assert wiki.hits(API)[1].query["desccontinue"] == "1"
    assert crawler.query("SELECT languages, description FROM article") == [(150, HOUSEHOLD.description)]


@pytest.mark.parametrize("refusal", [faults.throttle(2), api_error("maxlag", **{"Retry-After": 2})])
async def test_being_told_to_wait_loses_no_batch(wiki, crawler, refusal):
    wiki.add_list("List of poets", *(f"[[{poet(number)}]]" for number in range(600)))
    wiki.faults[API] = [None] * 10 + [refusal]
    status = await crawler.run("List of poets", fame=True)
    refused, repeated = wiki.hits(API)[10:12]
    assert repeated.arrived - refused.answered >= 2
    assert crawler.query("SELECT count(*) FROM article") == [(600,)]
    assert not status.warnings


@pytest.mark.parametrize("refusal", [faults.throttle(600), api_error("maxlag", **{"Retry-After": 600})])
async def test_the_apis_pause_is_its_own_and_outlasts_a_restart(wiki, crawler, refusal):
    titles = add_poets(wiki, 30)
    wiki.standing[API] = refusal

    def once_the_api_has_refused(request):
        wait_for(lambda: [hit for hit in wiki.hits(API) if hit.status])
        request.answer()

    wiki.faults[titles[3]] = [once_the_api_has_refused]
    for _ in range(2):
        run = asyncio.create_task(crawler.run(START, all=True, fame=True, concurrency=2, rate=200))
        await until(
            lambda: (
                len(wiki.hits(API)) and crawler.status().names == 90 and not crawler.status().pages["queued"]
            )
        )
        await asyncio.sleep(0.5)
        run.cancel()
        await asyncio.wait([run])
    assert len(wiki.hits(API)) == 1


@pytest.mark.parametrize("refusal", [faults.throttle(0), faults.throttle(0, 503), api_error("maxlag")])
async def test_an_api_that_always_says_to_wait_is_left_for_the_next_crawl(wiki, crawler, refusal):
    add_poets(wiki, 60)
    wiki.standing[API] = refusal
    status = await crawler.run(START, fame=True, timing=replace(QUICK, longest_unstated_pause=0.1))
    assert (status.state, len(wiki.hits(API))) == ("finished", 8)
    assert "said to wait" in status.warnings[0]
    wiki.standing.clear()
    await crawler.run(fame=True)
    assert crawler.query("SELECT count(*) FROM article") == [(180,)]


async def test_a_batch_that_keeps_failing_is_left_for_the_next_crawl(wiki, crawler):
    add_poets(wiki, 20)
    wiki.faults[API] = [api_error("internal_api_error_DBQueryError")] * 4
    (warning,) = (await crawler.run(START, fame=True)).warnings
    assert "DBQueryError" in warning
    assert crawler.query("SELECT count(*) FROM article") == [(10,)]
    await crawler.run(fame=True)
    assert crawler.query("SELECT count(*) FROM article") == [(60,)]


async def test_unknown_properties_are_not_read_as_zero(wiki, crawler):
    add_poets(wiki, 20)
    wiki.articles[poet(0)] = HOUSEHOLD
    wiki.unknown_properties = {"description", "langlinkscount"}
    (warning,) = (await crawler.run(START, fame=True)).warnings
    assert "langlinkscount" in warning
    assert crawler.names()[poet(0)] >= 85
    assert wiki.hits(API)[-1].query["prop"] == "info|pageprops"


@pytest.mark.parametrize(
    "reply", [faults.status(404), faults.status(403), faults.status(200), api_error("readapidenied")]
)
async def test_a_wiki_without_the_api_gets_one_warning(wiki, crawler, reply):
    add_poets(wiki, 60)
    wiki.standing[API] = reply
    status = await crawler.run(START, fame=True)
    assert (status.state, len(status.warnings), status.names) == ("finished", 1, 180)


def test_titles_are_traced_through_normalising_and_redirects():
    query = {
        "normalized": [{"fromencoded": True, "from": "e%CC%81a", "to": "Éa"}],
        "redirects": [
            {"from": "Éa", "to": "B", "tofragment": "Life"},
            {"from": "B", "to": "C"},
            {"from": "Loop", "to": "Loop"},
        ],
        "pages": [
            {"ns": 0, "title": "C", "length": 9},
            {"ns": 0, "title": "Lee", "length": 9, "pageprops": {"disambiguation": ""}},
            {"ns": 0, "title": "Gone", "missing": True},
        ],
    }
    titles = ["e\u0301a", "Loop", "Lee", "Gone", "mw:Elsewhere"]
    assert read_articles(titles, [{"query": query}], counts_languages=True) == {
        titles[0]: Article("C", True, 9, 0),
        **{title: Article(title) for title in titles[1:]},
    }


def test_a_recorded_reply_is_understood(shared):
    reply = json.loads((shared / "wikipedia/api/wptools_redirect.json").read_bytes())
    (article,) = read_articles(["Adams, Douglas"], [reply], counts_languages=False).values()
    assert article.title == "Douglas Adams"
    assert article.length > 10_000
