import random
from contextlib import closing

import pytest

from db.store.connection import connect, transaction
from db.store.members import built_in_set_ids
from db.store.names import name_row, store_names
from tests.crawler.harness import START, Crawler, add_poets, add_tangle, poet
from tests.practice_wiki import faults
from tests.practice_wiki.server import ROBOTS

FAMES = "SELECT identity, fame FROM name"


def statuses(wiki):
    return {hit.target: hit.status for hit in wiki.log if hit.target != ROBOTS}


async def test_unchanged_pages_cost_a_304(wiki, crawler):
    add_poets(wiki, 2)
    wiki.redirects["List of bards"] = START
    await crawler.run("List of bards")
    before = crawler.contents()
    await crawler.run(refresh=True)
    assert set(statuses(wiki).values()) == {304}
    assert crawler.contents() == before


async def test_a_changed_page_replaces_its_entries_and_its_new_links_are_followed(wiki, crawler):
    wiki.add_list("List of poets", "[[Ann Lee]]", "[[Tom Reed|Mary Quill]]")
    await crawler.run("List of poets")
    wiki.add_list("List of poets", "[[Ann Lee]]", navbox=["List of ships"])
    wiki.add_list("List of ships", "[[Golden Hind]]")
    status = await crawler.run(refresh=True)
    assert crawler.query("SELECT name FROM name ORDER BY name") == [("Ann Lee",), ("Golden Hind",)]
    assert status.names == 2


@pytest.mark.slow
async def test_a_failed_refresh_keeps_the_old_entries(wiki, crawler):
    bad, _ = add_poets(wiki, 2)
    await crawler.run(START)
    before = crawler.contents()
    wiki.standing[bad] = faults.cut_silently
    status = await crawler.run(refresh=True)
    assert [failure.title for failure in status.failures] == [bad]
    assert crawler.contents()["entries"] == before["entries"]
    wiki.standing.clear()
    await crawler.run(retry_failed=True)
    assert crawler.contents() == before


async def test_a_deleted_page_and_a_moved_one_give_up_their_entries(wiki, crawler):
    deleted, moved = add_poets(wiki, 2)
    await crawler.run(START)
    del wiki.pages[deleted]
    wiki.pages["List of bards"], wiki.redirects[moved] = wiki.pages.pop(moved), "List of bards"
    await crawler.run(refresh=True, accept_losses=True)
    assert crawler.query("SELECT list, count(*) FROM entries GROUP BY list") == [("List of bards", 3)]
    assert (crawler.pages()[deleted], crawler.pages()[moved]) == ("missing", "redirect")


async def test_pages_that_an_older_extractor_read_are_fetched_in_full(wiki, crawler):
    old, current = add_poets(wiki, 2)
    await crawler.run(START)
    crawler.query("UPDATE page SET extractor = extractor - 1 WHERE title = ?", old)
    await crawler.run(refresh=True)
    assert statuses(wiki) == {START: 304, old: 200, current: 304}


@pytest.mark.slow
async def test_reading_every_page_again_changes_nothing(wiki, crawler):
    add_tangle(wiki, 30, seed=3)
    await crawler.run(START, fame=True)
    before = crawler.contents(), crawler.query("SELECT * FROM listed")
    crawler.query("UPDATE page SET last_modified = NULL")
    await crawler.run(refresh=True)
    assert (crawler.contents(), crawler.query("SELECT * FROM listed")) == before


async def test_an_interrupted_refresh_resumes(wiki, crawler):
    add_poets(wiki, 5)
    await crawler.run(START)
    wiki.log.clear()
    await crawler.run(refresh=True, max_pages=2)
    await crawler.run(refresh=True)
    assert sum(hit.status == 304 for hit in wiki.log) == 6


@pytest.mark.slow
async def test_with_a_start_only_its_pages_are_refreshed_and_with_none_all_are(wiki, crawler):
    first, second = add_poets(wiki, 2)
    await crawler.run(first)
    await crawler.run(second)
    await crawler.run(second, refresh=True)
    assert statuses(wiki) == {first: 200, second: 304}
    await crawler.run(refresh=True)
    assert statuses(wiki) == {first: 304, second: 304}


async def test_a_name_that_the_user_also_holds_outlives_its_list(wiki, crawler):
    (title,) = add_poets(wiki, 1)
    await crawler.run(title)
    with closing(connect(crawler.database)) as connection, transaction(connection):
        store_names(connection, [name_row(poet(0))])
        connection.execute("INSERT INTO source (id, origin, label) VALUES (2, 'import', 'mine.txt')")
        connection.execute(
            "INSERT INTO member SELECT ?, id, 2, 50 FROM name WHERE name = ?",
            [built_in_set_ids(connection)["anything"], poet(0)],
        )
    del wiki.pages[title]
    await crawler.run(refresh=True, accept_losses=True)
    assert crawler.query("SELECT name, origin FROM members") == [(poet(0), "import")]
    assert crawler.query("SELECT name, wiki_fame FROM name") == [(poet(0), None)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
async def test_a_refreshed_crawl_holds_what_a_new_one_would(wiki, crawler, tmp_path, seed):
    add_tangle(wiki, 30, seed)
    await crawler.run(START)
    chance = random.Random(seed)
    for title in chance.sample(sorted(wiki.pages.keys() - {START}), 15):
        wiki.pages[title].sections["Entries"][:6] = [f"[[{poet(chance.randrange(90))}]]" for _ in range(4)]
    await crawler.run(refresh=True, accept_losses=True)

    new = Crawler(wiki, tmp_path / "new.db")
    await new.run(START)
    assert sorted(crawler.query(FAMES)) == sorted(new.query(FAMES))
    for table in ("pages", "entries", "members", "count"):
        assert crawler.contents()[table] == new.contents()[table]
