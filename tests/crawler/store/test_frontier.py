"""Which pages a crawl reaches, and what it records of each."""

import random
import re
import time
from collections import Counter
from contextlib import closing
from itertools import pairwise

import pytest

from crawler.store.queue import next_tasks
from db.sets.definitions import definitions
from db.store.connection import connect
from tests.crawler.harness import START, Crawler, add_poets, add_tangle
from tests.practice_wiki import faults
from tests.practice_wiki.markup import ListPage, render_page
from tests.practice_wiki.server import ROBOTS


def add_chain(wiki, length):
    titles = [f"List of poets of {year}" for year in range(1900, 1900 + length + 1)]
    for title, following in pairwise(titles):
        wiki.add_list(title, "[[Ann Lee]]", following)
    return titles


def page_requests(wiki):
    return [hit.target for hit in wiki.log if hit.target != ROBOTS]


async def test_entries_keep_their_article_list_and_section(wiki, crawler):
    wiki.pages["List of poets"] = ListPage(
        {"Early": ["[[Ann Lee (poet)|Ann Lee]]", "[[?Tom Reed]]"], "Late": {"Living": ["Mary Quill"]}}
    )
    await crawler.run("List of poets")
    assert crawler.query("SELECT name, article, list, section FROM entries ORDER BY section, name") == [
        ("Ann Lee", "Ann Lee (poet)", "List of poets", "Early"),
        ("Tom Reed", None, "List of poets", "Early"),
        ("Mary Quill", None, "List of poets", "Living"),
    ]
    sets = crawler.query("SELECT set_name FROM members WHERE name = 'Ann Lee' AND origin = 'wikipedia'")
    assert {name for (name,) in sets} == {"poet", "writer", "woman", "person", "anything"}


async def test_each_page_of_a_cycle_is_fetched_once(wiki, crawler):
    wiki.add_list("List of A", "List of B", "List of C")
    wiki.add_list("List of B", "List of A", "List of C", "[[?List of red things]]", "[[Talk:List of A]]")
    status = await crawler.run("List of A")
    assert sorted(page_requests(wiki)) == ["List of A", "List of B", "List of C"]
    assert crawler.pages() == {"List of A": "done", "List of B": "done", "List of C": "missing"}
    assert status.state == "finished"


async def test_awkward_titles_reach_their_pages(wiki, crawler):
    titles = ["List of Q? & A+ songs", "List of 100% AC/DC: Live", 'List of Tōru\'s "works"']
    wiki.add_list(START, *titles)
    for title in titles:
        wiki.add_list(title, "[[Ann Lee]]")
    await crawler.run(START)
    assert crawler.pages() == dict.fromkeys([START, *titles], "done")


async def test_a_wider_crawl_goes_on_without_fetching_finished_pages(wiki, crawler):
    titles = add_chain(wiki, 5)
    await crawler.run(titles[0], depth=1)
    assert crawler.pages() == dict.fromkeys(titles[:2], "done")
    await crawler.run(depth=3)
    assert crawler.pages("depth") == {title: depth for depth, title in enumerate(titles[:4])}
    assert page_requests(wiki) == titles[:4]


async def test_filters_are_remembered_and_can_be_lifted(wiki, crawler):
    titles = add_poets(wiki, 4)
    await crawler.run(START, include="poets_of_190[012]", exclude="of 1901", max_pages=1)
    await crawler.run()
    assert set(crawler.pages()) == {START, titles[0], titles[2]}
    await crawler.run(include="", exclude="")
    assert Counter(page_requests(wiki)) == Counter([START, *titles])


async def test_a_narrower_crawl_drops_the_rest_of_the_queue(wiki, crawler):
    add_poets(wiki, 4)
    status = await crawler.run(START, max_pages=3)
    assert (status.state, status.done, status.waiting) == ("interrupted", 3, 2)
    status = await crawler.run(depth=0)
    assert (status.state, status.done, status.waiting) == ("finished", 3, 0)


async def test_a_new_start_does_not_widen_an_earlier_one(wiki, crawler):
    titles = add_chain(wiki, 2)
    wiki.add_list("List of ships", "[[Mary Rose]]")
    await crawler.run(titles[0], depth=0)
    await crawler.run("List of ships", depth=3)
    assert set(crawler.pages()) == {titles[0], "List of ships"}


async def test_navigation_boxes_are_followed_from_the_start_page_only(wiki, crawler):
    wiki.add_list("List of A", "[[Ann Lee]]", navbox=["List of poets"])
    wiki.add_list("List of poets", "[[Tom Reed]]", navbox=["List of ships"])
    await crawler.run("List of A")
    assert set(crawler.pages()) == {"List of A", "List of poets"}
    await crawler.run(all_links=True)
    assert "List of ships" in crawler.pages()


async def test_a_set_is_filled_from_its_start_pages_and_stays_on_the_subject(wiki, crawler):
    wiki.add_list(definitions()["actor"].start_pages[0], "List of Welsh actors", "List of Welsh rivers")
    wiki.add_list("List of Welsh actors", "[[Ann Lee]]")
    await crawler.run(sets=("actor",))
    assert crawler.query("SELECT name FROM members WHERE set_name = 'actor'") == [("Ann Lee",)]
    assert not wiki.hits("List of Welsh rivers")


async def test_a_shorter_way_found_late_still_counts(wiki, crawler):
    wiki.add_list(START, "List of slow things", "List of quick things")
    wiki.add_list("List of slow things", "List of meeting points")
    wiki.add_list("List of quick things", "List of detours")
    wiki.add_list("List of detours", "List of meeting points")
    wiki.add_list("List of meeting points", "List of far things")

    def after_the_long_way(request):
        while not wiki.hits("List of meeting points"):
            time.sleep(0.01)
        time.sleep(0.3)
        request.answer()

    wiki.faults["List of slow things"] = [after_the_long_way]
    await crawler.run(START, depth=3)
    assert crawler.pages("depth")["List of far things"] == 3
    assert len(wiki.hits("List of meeting points")) == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_rows_do_not_depend_on_the_order_of_replies(wiki, crawler, tmp_path, seed):
    add_tangle(wiki, 40, seed)
    await crawler.run(START, concurrency=1, fame=True)

    def dawdle(request):
        time.sleep(random.Random(request.hit.target).choice([0, 0, 0.01, 0.2]))
        request.answer()

    wiki.standing["*"] = dawdle
    shuffled = Crawler(wiki, tmp_path / "shuffled.db")
    await shuffled.run(START, concurrency=16, fame=True, max_pages=15)
    await shuffled.run(fame=True)
    assert shuffled.contents() == crawler.contents()


async def test_a_wiki_redirect_is_stored_once_under_its_target(wiki, crawler):
    wiki.add_list(START, "List of bards", "List of versifiers")
    wiki.add_list("List of poets", "[[Ann Lee]]")
    wiki.redirects = {"List of bards": "List of poets#Early", "List of versifiers": "List of bards"}
    await crawler.run(START, depth=1)
    assert crawler.query("SELECT name, list FROM entries") == [("Ann Lee", "List of poets")]
    assert crawler.query("SELECT title, status, depth FROM pages WHERE depth ORDER BY title") == [
        ("List of bards", "redirect", 1),
        ("List of poets", "done", 1),
        ("List of versifiers", "redirect", 1),
    ]


async def test_a_redirect_does_not_get_round_the_exclusions(wiki, crawler):
    wiki.add_list(START, "List of bards")
    wiki.redirects["List of bards"] = "List of minstrels"
    wiki.add_list("List of minstrels", "[[Ann Lee]]")
    await crawler.run(START, exclude="minstrels")
    assert not crawler.names()
    await crawler.run(exclude="")
    assert "Ann Lee" in crawler.names()


async def test_http_redirects_broken_redirects_and_loops(wiki, crawler):
    wiki.add_list(START, *(f"List of {word}" for word in ("moved", "broken", "ping", "tick")))
    wiki.add_list("List of poets", "[[Ann Lee]]")
    wiki.standing["List of moved"] = faults.moved("/wiki/List_of_poets")
    wiki.standing["List of tick"] = faults.moved(wiki.url("List of tock"))
    wiki.standing["List of tock"] = faults.moved("List_of_tick")
    wiki.redirects = {
        "List of broken": "List of none",
        "List of ping": "List of pong",
        "List of pong": "List of ping",
    }
    await crawler.run(START)
    assert crawler.query("SELECT title, status, error FROM pages WHERE depth ORDER BY title") == [
        ("List of broken", "redirect", None),
        ("List of moved", "redirect", None),
        ("List of none", "missing", None),
        ("List of ping", "failed", "redirect loop"),
        ("List of poets", "done", None),
        ("List of tick", "failed", "redirect loop"),
    ]


async def test_a_run_of_lists_with_no_names_raises_a_warning(wiki, crawler):
    titles = add_poets(wiki, 7)
    for title in titles:
        wiki.pages[title] = render_page(title, "<x-list><x-item>Ann Lee</x-item></x-list>", wiki.origin)
    (warning,) = (await crawler.run(START)).warnings
    assert "markup may have changed" in warning


def test_the_queue_is_read_in_order_from_its_index(tmp_path):
    with closing(connect(tmp_path / "plan.db")) as connection:
        connection.execute("INSERT INTO page (title, url, status, depth, waiting) VALUES ('A', '', '', 0, 1)")
        statements = []
        connection.set_trace_callback(statements.append)
        next_tasks(connection, 10, 1)
        connection.set_trace_callback(None)
        steps = [step[-1] for each in statements for step in connection.execute(f"EXPLAIN QUERY PLAN {each}")]
    assert sum(bool(re.search("INDEX page_(queue|visited)", step)) for step in steps) == 3
    assert not any(re.search("TEMP B-TREE|SCAN entry", step) for step in steps)


async def test_a_mistyped_start_keeps_the_unfinished_crawls_queue(wiki, crawler):
    titles = add_chain(wiki, 3)
    await crawler.run(titles[0], max_pages=1)
    await crawler.run("List of peots")
    assert (crawler.status().state, crawler.pages()[titles[1]]) == ("interrupted", "queued")
    await crawler.run()
    assert crawler.pages()[titles[2]] == "done"
