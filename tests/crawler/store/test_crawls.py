"""Start pages that do not exist, and one crawl after another."""

import shlex
from contextlib import closing
from dataclasses import astuple

import pytest

from db.imports import Source, import_names
from db.store.connection import connect
from tests.conftest import run_listplay
from tests.crawler.harness import START, add_poets, poet
from tests.practice_wiki import faults


@pytest.mark.slow
def test_with_no_start_page_the_last_line_says_so_and_suggests_a_title(wiki, crawler):
    finished = run_listplay(*crawler.arguments("List of peots"))
    assert finished.stderr.splitlines()[-1].startswith("Error: No start page exists")
    assert finished.stderr.endswith("Did you mean 'List of poets'?\n")
    assert "Finished" not in finished.stderr
    assert finished.returncode == 1


@pytest.mark.slow
@pytest.mark.parametrize("scope", [(START, "List of nothing"), ("--set", "poet")])
def test_when_no_start_page_could_be_read_the_same_command_tries_again(wiki, crawler, scope):
    add_poets(wiki, 1)
    wiki.add_list("List of poets", "[[Ann Lee]]")
    wiki.standing = dict.fromkeys([START, "List of poets"], faults.oversized)
    command = crawler.arguments(*scope, "--rate", "inf", "--no-fame")
    for _ in range(2):
        failed = run_listplay(*command)
        assert (failed.returncode, crawler.status().state) == (1, "interrupted")
        assert failed.stderr.endswith("No start page could be read. The same command tries them again.\n")
        assert "Finished" not in failed.stderr
    wiki.standing.clear()
    again = run_listplay(*command)
    assert (again.returncode, crawler.status().state) == (0, "finished")
    assert crawler.status().names


async def test_a_mistyped_start_does_not_outlive_its_run(wiki, crawler):
    add_poets(wiki, 1)
    await crawler.run(START)
    assert (await crawler.run("List of peots")).missing_starts
    status = await crawler.run(refresh=True)
    assert (status.starts, status.state, status.missing_starts) == ((START,), "finished", [])


async def test_the_nearest_title_may_be_one_that_was_only_linked_to(wiki, crawler):
    wiki.add_list(START, "List of Veldorian bards")
    await crawler.run(START, depth=0)
    status = await crawler.run("List of veldorian birds", "List of xyzzy")
    assert [astuple(each) for each in status.missing_starts] == [
        ("List of veldorian birds", "List of Veldorian bards"),
        ("List of xyzzy", None),
    ]
    assert not (await crawler.run(START, "List of xyzzy", depth=0)).missing_starts


async def test_a_missing_start_page_is_asked_for_again_when_named_again(wiki, crawler):
    (title,) = add_poets(wiki, 1)
    wiki.redirects["List of bards"] = "List of minstrels"
    await crawler.run(title, "List of ships", "List of bards")
    wiki.add_list("List of ships", "[[Golden Hind]]")
    wiki.add_list("List of minstrels", "[[Tom Reed]]")
    assert (await crawler.run()).names == 3
    assert (await crawler.run(title, "List of ships", "List of bards")).names == 5


@pytest.mark.slow
async def test_a_queue_that_is_set_aside_comes_back_with_the_command_shown(wiki, crawler, caplog):
    caplog.set_level("INFO")
    titles = add_poets(wiki, 5)
    wiki.add_list("List of ships", "[[Golden Hind]]")
    await crawler.run(START, depth=1, exclude="of 1904", max_pages=2)
    status = await crawler.run("List of ships")
    (aside,) = status.set_aside
    assert (aside.starts, aside.depth, aside.waiting, status.added) == ((START,), 1, 3, 1)
    assert f"3 pages waiting. This brings its queue back: {aside.command}" in caplog.text

    run_listplay(*shlex.split(aside.command)[1:], "--no-fame").check_returncode()
    assert set(crawler.pages()) == {START, *titles[:4], "List of ships"}
    assert not crawler.status().set_aside


async def test_a_narrower_crawl_sets_the_rest_aside_and_a_wider_one_nothing(wiki, crawler):
    add_poets(wiki, 3)
    await crawler.run(START, depth=1, max_pages=1)
    assert not (await crawler.run(depth=2, max_pages=0)).set_aside
    assert [(each.depth, each.waiting) for each in (await crawler.run(depth=0)).set_aside] == [(2, 3)]


async def test_a_set_aside_crawl_waits_only_for_what_no_other_has_read(wiki, crawler):
    titles = add_poets(wiki, 3)
    wiki.add_list(titles[2], "[[Ann Lee]]", "List of bards", "List of minstrels")
    await crawler.run(START, max_pages=1)
    for starts, waiting in [(titles[:2], [1]), (titles[2:], [2]), (["List of bards", titles[0]], [1])]:
        assert [each.waiting for each in (await crawler.run(*starts, depth=0)).set_aside] == waiting
    assert not (await crawler.run("List of minstrels", titles[0], depth=0)).set_aside


async def test_a_crawls_figures_are_its_own_and_outlast_a_mistyped_start(wiki, crawler):
    add_poets(wiki, 4)
    wiki.add_list("List of ships", "[[Golden Hind]]")
    await crawler.run("List of ships")
    for start in (START, "List of peots"):
        status = await crawler.run(start, max_pages=3)
        assert (status.state, status.done, status.waiting, status.added) == ("interrupted", 3, 2, 6)
    status = await crawler.run()
    assert (status.done, status.waiting, status.added) == (5, 0, 12)


async def test_a_set_grows_only_by_members_that_it_lacked(wiki, crawler):
    with closing(connect(crawler.database)) as connection:
        import_names(connection, [(poet(0), None), (poet(1), None)], "poet", source=Source("poets.txt"))
    add_poets(wiki, 1)
    status = await crawler.run(START)
    assert (astuple(status.growth["poet"]), status.added) == ((3, 1), 1)


async def test_an_unfinished_crawls_limits_can_be_kept(wiki, crawler):
    titles = add_poets(wiki, 3)
    await crawler.run(START, exclude="of 1902", max_pages=1)
    await crawler.run(titles[0])
    await crawler.run(START, keep_limits=True)
    assert set(crawler.pages()) == {START, *titles[:2]}


@pytest.mark.slow
async def test_a_recovered_page_is_followed_within_the_limits_of_its_own_crawl(wiki, crawler):
    first, excluded = add_poets(wiki, 2)
    wiki.add_list(first, "[[Ann Lee]]", "List of bards")
    wiki.add_list("List of bards", "[[Tom Reed]]", "List of far things")
    wiki.add_list("List of ships", "[[Golden Hind]]")
    await crawler.run("List of ships")
    wiki.standing[START] = faults.status(500)
    await crawler.run(START, depth=2, exclude=excluded)
    await crawler.run("List of ships", depth=0)
    wiki.standing.clear()
    await crawler.run(retry_failed=True)
    assert crawler.pages() == dict.fromkeys([START, first, "List of bards", "List of ships"], "done")
