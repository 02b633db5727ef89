"""`crawl --all`: its order, its subjects, its fame along the way, and each set's growth."""

import time
from collections import Counter

import pytest

from crawler.state.scope import HUB, Scope, start_pages
from crawler.store.priority import HEAD_START, place_in_queue
from db.sets.definitions import definitions
from tests.crawler.harness import Crawler, add_tangle, poet
from tests.practice_wiki import practice_wiki
from tests.practice_wiki.server import API

COUNTED = """SELECT name, count(*) FROM member JOIN name_set ON id = set_id
             WHERE source_id = 1 AND name != 'anything' GROUP BY name"""


def add_subject(wiki, set_name, titles):
    wiki.add_list(start_pages(set_name)[0], *titles)
    for number, title in enumerate(titles):
        wiki.add_list(title, f"[[{poet(number)}{set_name}]]")
    return titles


def lists_read(wiki):
    return [hit.target for hit in wiki.log if hit.status == 200 and hit.target in wiki.pages]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("List of best-selling novels", "List of novels set in Leeds"),
        ("List of Academy Award-winning foreign films", "List of Estonian films"),
        ("List of American films of 1994", "List of Estonian films of 1994"),
        ("List of best-selling singles in the United States", "List of best-selling singles in Japan"),
        ("Lists of poets", "List of poets from Maine"),
        ("List of rivers", "List of rivers of Fiji"),
    ],
)
def test_a_puzzler_would_want_this_list_before_that(better, worse):
    scope = Scope(sets=tuple(definitions()))
    assert place_in_queue(better, 2, scope)[1] < place_in_queue(worse, 1, scope)[1]


@pytest.mark.slow
async def test_the_best_lists_come_first_and_no_subject_starves_another(wiki, crawler):
    charts = add_subject(wiki, "song", [f"List of number-one singles of {1900 + n}" for n in range(70)])
    poets = add_subject(wiki, "poet", [f"List of poets of {1900 + n}" for n in range(40)])
    *films, best = add_subject(
        wiki, "film", [*(f"List of films of {1900 + n}" for n in range(5)), "List of best-selling films"]
    )
    sets = ("song", "poet", "film")
    await crawler.run(sets=sets, max_pages=len({title for name in sets for title in start_pages(name)}))
    for _ in range(2):  # The turns go on from run to run.
        await crawler.run(sets=sets, concurrency=1, max_pages=HEAD_START + 5)
    order = lists_read(wiki)[3:]
    assert best in order[:3]
    assert set(order[: HEAD_START - 10]) <= {best, *charts}
    assert set(films) < set(order)
    last = Counter(title in poets for title in order[-10:])
    assert last[True] == last[False]


@pytest.mark.slow
async def test_all_fills_the_sets_and_stays_on_their_subjects(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with practice_wiki() as wiki:
        crawler = Crawler(wiki, tmp_path / "all.db")
        await crawler.run(all=True, max_pages=100)
        status = await crawler.run(all=True)
    asked = Counter(hit.target for hit in wiki.log if hit.target != "/robots.txt")
    assert {title for name in definitions() for title in start_pages(name)} <= asked.keys()
    assert max(asked.values()) == 1
    assert "List of timelines" not in asked
    assert (status.state, status.all, status.added, len(status.warnings)) == (
        "finished",
        True,
        status.names,
        1,
    )
    assert {
        "actor",
        "film",
        "song",
        "tv_show",
        "book",
        "us_city",
        "brand",
        "food",
        "game",
    } < status.growth.keys()
    assert crawler.query("SELECT value FROM facts WHERE name = 'Jaws' AND key = 'director'") == [
        ("Steven Spielberg",)
    ]
    assert crawler.query("SELECT value FROM facts WHERE name = 'Ostermill' AND key = 'state'") == [("Ohio",)]


@pytest.mark.slow
async def test_fame_is_asked_for_along_the_way_and_ends_the_same(wiki, crawler, tmp_path):
    add_tangle(wiki, 30, seed=2)
    last = wiki.pages["Lists of poets"].sections["Entries"][-1].strip("[]")

    def once_the_api_is_asked(request):
        give_up = time.monotonic() + 10
        while not wiki.hits(API) and time.monotonic() < give_up:
            time.sleep(0.01)
        request.answer()

    wiki.faults[last] = [once_the_api_is_asked]
    await crawler.run("Lists of poets", all=True, fame=True)
    assert wiki.hits(API)[0].arrived < wiki.hits(last)[0].answered

    afterwards = Crawler(wiki, tmp_path / "afterwards.db")
    await afterwards.run("Lists of poets", all=True)
    await afterwards.run(fame=True)
    assert crawler.contents() == afterwards.contents()


async def test_each_sets_growth_is_kept_exactly(wiki, crawler):
    add_tangle(wiki, 30, seed=4)
    await crawler.run("Lists of poets", depth=1)
    before = dict(crawler.query(COUNTED))
    for page in list(wiki.pages.values())[1::2]:
        del page.sections["Entries"][:4]
    status = await crawler.run(depth=3, refresh=True, fame=True)
    assert {name: (each.size, each.added) for name, each in status.growth.items()} == {
        name: (size, size - before.get(name, 0)) for name, size in crawler.query(COUNTED)
    }


async def test_the_crawl_of_people_leaves_its_hubs_navigation_box_only_for_a_sets_subject(wiki, crawler):
    wiki.add_list(HUB, "List of Welsh people", navbox=["List of timelines", "Lists of books"])
    await crawler.run()
    assert set(crawler.pages()) == {HUB, "List of Welsh people", "Lists of books"}
