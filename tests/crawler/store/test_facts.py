"""Facts from a list's cells and from an article's description, and lists inside articles."""

import pytest

from tests.crawler.harness import START
from tests.practice_wiki.api import Facts
from tests.practice_wiki.markup import ListPage, Table

PEOPLE = ["[[Ann Lee]], poet", "[[Tom Reed]], actor", "[[Mary Quill]], singer"]


def facts(crawler):
    return sorted(crawler.query("SELECT name, key, value FROM facts WHERE origin = 'wikipedia'"))


def add_films(wiki, director):
    rows = [["''[[Salt Orchard]]''", f"[[{director}]]"], ["''[[Tin Meadow]]''", ""]]
    wiki.pages["List of films"] = ListPage({"Films": Table(["Title", "Director"], rows)})


async def test_facts_are_replaced_with_their_page(wiki, crawler):
    add_films(wiki, "Ann Lee")
    await crawler.run("List of films")
    assert facts(crawler) == [("Salt Orchard", "Director", "Ann Lee")]
    add_films(wiki, "Tom Reed")
    await crawler.run(refresh=True)
    assert facts(crawler) == [("Salt Orchard", "Director", "Tom Reed")]


async def test_a_description_gives_facts_that_last_as_long_as_it_does(wiki, crawler):
    wiki.add_list("List of poets", "[[Ann Lee]] (born 1950)")
    wiki.articles["Ann Lee"] = Facts(description="French poet (1950–2001)")
    await crawler.run("List of poets", fame=True)
    assert [fact[1:] for fact in facts(crawler)] == [
        ("born", "1950"),
        ("died", "2001"),
        ("nationality", "French"),
    ]
    wiki.articles["Ann Lee"] = Facts(description="Belgian poet")
    crawler.query("UPDATE article SET asked_at = '2000'")
    await crawler.run(refresh=True, fame=True)
    assert [fact[1:] for fact in facts(crawler)] == [("born", "1950"), ("nationality", "Belgian")]


@pytest.mark.slow
@pytest.mark.parametrize("start", [START, "List of Veldorian Americans"])
async def test_a_list_that_redirects_to_an_article_is_read_from_its_section(wiki, crawler, start):
    wiki.add_list(START, "List of Veldorian Americans")
    wiki.redirects["List of Veldorian Americans"] = "Veldorian Americans"
    sections = {"Food": ["[[Plum dumpling]]", "[[Rye bread]]", "[[Eel pie]]"], "Notable people": PEOPLE}
    wiki.pages["Veldorian Americans"] = ListPage(sections)
    people = "SELECT name FROM members WHERE set_name = 'person' ORDER BY name"
    assert (await crawler.run(start)).names == 3
    assert crawler.query(people) == [("Ann Lee",), ("Mary Quill",), ("Tom Reed",)]
    sections["Notable people"] = [*PEOPLE, "[[John Moss]], painter"]
    assert (await crawler.run(refresh=True)).names == 4


async def test_an_article_with_no_list_is_skipped_unless_it_is_a_start_page(wiki, crawler):
    wiki.add_list(START, "List of poets")
    wiki.redirects["List of poets"] = "Poetry"
    wiki.pages["Poetry"] = ListPage({"Forms": ["[[Sonnet]]"]})
    await crawler.run(START)
    assert (crawler.pages()["Poetry"], crawler.names()) == ("skipped", {})
    await crawler.run("List of poets")
    assert (crawler.pages()["Poetry"], list(crawler.names())) == ("done", ["Sonnet"])
