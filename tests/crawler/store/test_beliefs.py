"""What a crawl makes us believe, where its lists say too much or disagree."""

import random
from contextlib import closing

import pytest

from db.imports import Source, import_names, remove_imported
from db.imports.records import ImportedName
from db.store.connection import connect
from tests.crawler.harness import Crawler
from tests.practice_wiki.api import Facts
from tests.practice_wiki.markup import ListPage

FILLER = ["[[Edgar Marlow]]", "[[Thomas Quill]]", "[[Mary Fenwick]]"]


async def crawl_lists(crawler, lists, **options):
    """Each key is a title less its "List of", with a heading after any colon."""
    titles = [f"List of {key.partition(': ')[0]}" for key in lists]
    for title, (key, lines) in zip(titles, lists.items(), strict=True):
        lines = [lines] if isinstance(lines, str) else lines
        crawler.wiki.pages[title] = ListPage({key.partition(": ")[2] or "A–Z": [*lines, *FILLER]})
    await crawler.run(*titles, **options)


def facts(crawler, name, key):
    return {
        value for (value,) in crawler.query("SELECT value FROM facts WHERE name = ? AND key = ?", name, key)
    }


def sets(crawler, name):
    query = "SELECT set_name, max(typicality) FROM members WHERE name = ? GROUP BY 1"
    return dict(crawler.query(query, name))


def spellings(crawler, name):
    query = "SELECT name FROM name WHERE alias_of = (SELECT name_id FROM names WHERE name = ?)"
    return {spelling for (spelling,) in crawler.query(query, name)}


@pytest.fixture
def informed(wiki, lexicon_copy):
    """A crawler whose database has the lexicon."""
    return Crawler(wiki, lexicon_copy)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lists", "nationality", "ancestry", "residence"),
    [
        ({"Danes": ""}, {"Danish"}, set(), set()),
        ({"Danish Americans": ", Danish actor"}, {"American"}, {"Danish"}, set()),
        ({"Danish Americans": "", "Danes": ""}, {"American"}, {"Danish"}, set()),
        ({"Danes: People of Danish descent": ", Canadian poet"}, {"Canadian"}, {"Danish"}, set()),
        ({"Danes": ", Canadian poet"}, {"Canadian"}, set(), set()),
        ({"people from Ohio": ""}, set(), set(), {"Ohio"}),
        ({"people from Peru": "", "Danes": ""}, {"Danish"}, set(), set()),
        ({"Danes": "", "Danish poets": "", "Bahamians": ""}, {"Danish"}, set(), set()),
        (
            {"Danes": "", "Danish poets": "", "Swedes": "", "Swedish poets": ""},
            {"Danish", "Swedish"},
            set(),
            set(),
        ),
        ({"poets": ", Irish-American poet"}, {"American"}, set(), set()),
        ({"Scots": "", "British poets": ""}, {"Scottish", "British"}, set(), set()),
    ],
)
async def test_ancestry_and_residence_are_not_nationality(crawler, lists, nationality, ancestry, residence):
    await crawl_lists(crawler, {title: f"[[Ann Voss]]{note}" for title, note in lists.items()})
    found = [facts(crawler, "Ann Voss", key) for key in ("nationality", "ancestry", "residence")]
    assert found == [nationality, ancestry, residence]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("notes", "born", "died"),
    [
        (["(1901–1980)", "(1901–1980)", "(born 1910)"], {"1901"}, {"1980"}),
        (["(born 1901)", "(born 1902)"], set(), set()),
        (["(born 1950)", "(born 1950)", "(1975–1999)"], {"1950"}, set()),
        (["(born 1950)", "(died 1890)"], {"1950"}, set()),
    ],
)
async def test_a_life_has_one_start_and_one_end_or_none(crawler, notes, born, died):
    await crawl_lists(
        crawler, {f"poets of {1800 + at}": f"[[Ann Voss]] {note}" for at, note in enumerate(notes)}
    )
    assert (facts(crawler, "Ann Voss", "born"), facts(crawler, "Ann Voss", "died")) == (born, died)


async def test_a_name_on_many_lists_is_weighed_by_the_time_the_crawl_stops(crawler):
    await crawl_lists(crawler, {f"poets of {1800 + at}": "[[Ann Voss]]" for at in range(10)})
    await crawl_lists(crawler, {"Danes": "[[Ann Voss]] (born 1950)"})
    assert (facts(crawler, "Ann Voss", "born"), crawler.query("SELECT * FROM behind")) == ({"1950"}, [])


async def test_a_fact_names_its_list(crawler):
    await crawl_lists(crawler, {"Danes": "[[Ann Voss]]", "poets": "[[Ann Voss]] (born 1950)"})
    assert set(crawler.query("SELECT key, source FROM facts WHERE name = 'Ann Voss'")) == {
        ("nationality", "List of Danes"),
        ("born", "List of poets"),
    }


async def test_a_word_about_a_relative_changes_no_gender(crawler):
    lines = ["[[Carl Voss]], actor, mother was Danish", "[[Sipho Voss]], mother was Danish"]
    await crawl_lists(crawler, {"Danish Americans": lines, "Irish Americans": "[[Carl Voss]], her rival"})
    assert sets(crawler, "Carl Voss").keys() == {"anything", "person", "man", "actor"}
    assert sets(crawler, "Sipho Voss").keys() == {"anything", "person"}


async def test_a_list_of_women_knows_better_than_a_given_name(crawler):
    await crawl_lists(crawler, {"actors": "[[Michael Voss]]", "women poets": "[[Michael Voss]]"})
    assert sets(crawler, "Michael Voss").keys() & {"man", "woman", "actress"} == {"woman", "actress"}


async def test_a_calling_in_passing_is_weak_and_goes_once_much_else_is_known(crawler):
    await crawl_lists(crawler, {"actors": "[[Carl Voss]]", "Danes": "[[Carl Voss]], boxer"})
    assert sets(crawler, "Carl Voss")["athlete"] < sets(crawler, "Carl Voss")["actor"]
    await crawl_lists(crawler, {"film actors": "[[Carl Voss]]"})
    assert "athlete" not in sets(crawler, "Carl Voss")


async def test_a_heading_of_artists_makes_no_painter_of_a_singer(crawler):
    await crawl_lists(
        crawler, {"Danes: Artists": ["[[Ann Voss]]", "[[Carl Voss]]"], "singers": "[[Ann Voss]]"}
    )
    assert ("artist" in sets(crawler, "Ann Voss"), "artist" in sets(crawler, "Carl Voss")) == (False, True)


async def test_a_link_under_somebody_elses_name_gives_no_spelling_and_no_facts(crawler):
    lines = ["[[Carl Voss|Helen Marsh]] (born 1970)", "[[Zolo|Peter Hale]]", "[[Tom Reed|Thomas Reed]]"]
    await crawl_lists(crawler, {"Peruvians": lines, "singers": ["[[Carl Voss]]", "[[Zolo]]"]})
    assert not spellings(crawler, "Carl Voss") | facts(crawler, "Carl Voss", "born")
    assert (spellings(crawler, "Zolo"), spellings(crawler, "Tom Reed")) == ({"Peter Hale"}, {"Thomas Reed"})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("one", "other", "is_one"),
    [
        ("[[Zoë Voss]]", "[[Zoe Voss]]", True),
        ("[[Carl Voss Jr.]]", "[[Carl Voss, Jr.]]", True),
        ("[[Carl Voss]] (born 1950)", "[[Carl T. Voss]] (born 1950)", True),
        ("[[C. T. Voss]]", "[[C.T. Voss]]", True),
        ("[[Carl Voss]]", "[[Carl T. Voss]]", False),
        ("[[Carl Voss]]", "[[Carl Voss Jr.]]", False),
        ("[[Zoë Voss]] (born 1950)", "[[Zoe Voss]] (born 1980)", False),
        ("[[Carl Voss]] (born 1950)", "[[Carl Voss (boxer)|Carl Voss]] (born 1950)", False),
    ],
)
async def test_one_thing_is_one_name_and_two_are_two(crawler, one, other, is_one):
    await crawl_lists(crawler, {"poets": one, "singers": other})
    assert crawler.query("SELECT count(*) FROM names WHERE last = 'Voss'") == [(1 if is_one else 2,)]
    assert crawler.status().names == len(FILLER) + (1 if is_one else 2)
    before = crawler.query("SELECT * FROM names"), crawler.contents()
    crawler.query("UPDATE page SET last_modified = NULL, etag = NULL")
    await crawler.run(refresh=True)
    assert (crawler.query("SELECT * FROM names"), crawler.contents()) == before


async def test_an_article_that_corrects_its_list_still_gives_its_fame_and_description(crawler):
    crawler.wiki.articles["Carl Voss"] = Facts(90_000, 80, "Danish rock band")
    await crawl_lists(crawler, {"Swedes": "[[Carl Voss]]"}, fame=True)
    assert sets(crawler, "Carl Voss").keys() == {"anything", "band"}
    assert crawler.names("description")["Carl Voss"] == "Danish rock band"
    assert crawler.names()["Carl Voss"] > 70


async def test_two_articles_are_two_things(crawler):
    crawler.wiki.articles |= {name: Facts(5000, 3, "Poet") for name in ("Zoë Voss", "Zoe Voss")}
    await crawl_lists(crawler, {"poets": ["[[Zoë Voss]]", "[[Zoe Voss]]"]}, fame=True)
    assert {"Zoë Voss", "Zoe Voss"} <= crawler.names().keys()


async def test_an_import_overrules_the_crawl_until_it_is_removed(crawler):
    await crawl_lists(crawler, {"actors": "[[Carl Voss]] (born 1950)"})
    before = crawler.contents()
    with closing(connect(crawler.database)) as connection:
        mine = ImportedName("Carl Voss", None, facts={"born": ["1951"]})
        import_names(connection, [mine], "woman", source=Source("mine"))
        assert (facts(crawler, "Carl Voss", "born"), "man" in sets(crawler, "Carl Voss")) == ({"1951"}, False)
        remove_imported(connection, "woman")
    assert crawler.contents() == before


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
async def test_beliefs_do_not_depend_on_the_order_of_the_lists(wiki, tmp_path, seed):
    chance = random.Random(seed)
    names = ["Ann Voss", "Carl Voss", "Kim Hale", "Zolo"]
    notes = ["", ", actress", " (born 1950)", " (1901–1980)", ", Irish boxer", ", Irish-American poet"]
    titles = ["Danes", "Danish Americans", "people from Ohio", "women poets", "Swedes: Artists", "actors"]
    lists = [
        (title, [f"[[{name}]]{chance.choice(notes)}" for name in chance.sample(names, 3)]) for title in titles
    ]
    at_once, in_turn = Crawler(wiki, tmp_path / "a.db"), Crawler(wiki, tmp_path / "b.db")
    await crawl_lists(at_once, dict(lists))
    for each in chance.sample(lists, len(lists)):
        await crawl_lists(in_turn, dict([each]))
    assert at_once.contents() == in_turn.contents()
    assert not any({"man", "woman"} <= sets(at_once, name).keys() for name in names)


async def test_the_lexicon_outweighs_a_stray_row(informed):
    lines = ["[[Meryl Streep]], boxer", "[[Charles Dickens]] (born 1990)", "[[Denver]]"]
    await crawl_lists(informed, {"Bahamians": lines, "male poets": "[[Meryl Streep]]"})
    assert facts(informed, "Meryl Streep", "nationality") == {"American"}
    assert sets(informed, "Meryl Streep").keys().isdisjoint({"man", "athlete"})
    assert facts(informed, "Charles Dickens", "born") == {"1812"}
    assert "person" not in sets(informed, "Denver")
    assert not facts(informed, "Denver", "nationality")


async def test_a_closed_set_takes_a_new_member_only_on_its_articles_word(informed):
    countries = "SELECT DISTINCT name FROM members WHERE set_name = 'country'"
    before = set(informed.query(countries))
    informed.wiki.articles["Veldoria"] = Facts(90_000, 120, "Country in Europe")
    informed.wiki.articles["Outer Brill"] = Facts(9000, 20, "Disputed territory")
    lines = ["Other states", "[[Korea, South]]", "[[The Gambia]]", "[[Veldoria]]", "[[Outer Brill]]"]
    await crawl_lists(informed, {"sovereign states": lines}, fame=True)
    assert set(informed.query(countries)) == before | {("Veldoria",)}
    listed = "SELECT name FROM members WHERE set_name = 'country' AND origin = 'wikipedia'"
    assert set(informed.query(listed)) == {("South Korea",), ("Gambia",), ("Veldoria",)}


async def test_a_listed_name_joins_the_lexicons_thing_and_not_its_namesake(informed):
    singers = ["[[Elton John (singer)|Elton John]]", "[[Beyonce]]"]
    await crawl_lists(informed, {"singers": singers, "boxers": "[[Tom Hanks (boxer)|Tom Hanks]]"})
    count = "SELECT count(*) FROM names WHERE letters = ?"
    assert [informed.query(count, each) for each in ("eltonjohn", "beyonce", "tomhanks")] == [
        [(1,)],
        [(1,)],
        [(2,)],
    ]


async def test_a_founder_is_not_the_firm_that_bears_the_name(informed):
    await crawl_lists(informed, {"Danes": "[[Oscar Mayer]] (1859–1955)"})
    query = """SELECT group_concat(set_name, ' ') FROM members
               WHERE name = 'Oscar Mayer' AND set_name IN ('person', 'brand') GROUP BY name_id"""
    assert sorted(informed.query(query)) == [("brand",), ("person",)]
