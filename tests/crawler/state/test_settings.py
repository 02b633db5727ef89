"""Checking a crawl's settings, which sends no request."""

import math
from contextlib import closing

import pytest

from crawler.state.addresses import site_of, start_page
from crawler.state.scope import HUB, Scope
from crawler.state.settings import Request, resolve
from crawler.store.crawls import prepare
from db.errors import UsageError
from db.sets.definitions import definitions
from db.store.connection import connect

OWN = "User:Operator"
LOCAL = "http://127.0.0.1:8080"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "settings.db"


def remember(database, **options):
    request = Request(**options)
    with closing(connect(database)) as connection:
        prepare(connection, request, resolve(request, database))


@pytest.mark.parametrize(
    ("start", "site", "title"),
    [
        (" list_of  poets ", None, "List of poets"),
        ("List_of_caf%C3%A9s", None, "List of cafés"),
        ("List of 100% AC/DC?", None, "List of 100% AC/DC?"),
        (
            "http://en.m.wikipedia.org/wiki/List_of_R%26B_musicians#A",
            "https://en.wikipedia.org",
            "List of R&B musicians",
        ),
        ("en.wikipedia.org/wiki/List_of_poets?oldid=1", "https://en.wikipedia.org", "List of poets"),
        (f"{LOCAL}/w/index.php?title=List_of_poets", LOCAL, "List of poets"),
    ],
)
def test_a_start_page_may_be_typed_or_pasted(start, site, title):
    assert start_page(start) == (site, title)


def test_a_site_has_one_spelling():
    assert site_of("HTTP://LocalHost:80/") == "http://localhost"
    assert site_of("http://[::1]:8080/wiki/") == "http://[::1]:8080"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"contact": "  "}, "--contact"),
        ({"contact": "User:A\r\nX-Other: 1"}, "one line"),
        ({"contact": "me"}, "could not reach you"),
        ({"contact": "you@example.com"}, "could not reach you"),
        ({"rate": 20}, "robot policy"),
        ({"rate": math.inf, "site": "http://DE.wikipedia.org.:80"}, "robot policy"),
        ({"concurrency": 10, "starts": ("https://en.wiktionary.org/wiki/List_of_x",)}, "robot policy"),
        ({"rate": 0}, "--rate"),
        ({"rate": math.nan}, "--rate"),
        ({"concurrency": 0}, "--concurrency"),
        ({"depth": -1}, "--depth"),
        ({"max_pages": -1}, "--max-pages"),
        ({"include": "("}, "--include"),
        ({"sets": ("actors",)}, "Did you mean actor"),
        ({"starts": ("List of [x]",)}, "No wiki page"),
        ({"starts": (LOCAL,)}, "names no page"),
        ({"starts": (f"{LOCAL}/wiki/A",), "site": "http://127.0.0.1:1"}, "one site"),
        ({"site": "ftp://127.0.0.1"}, "not a wiki's address"),
        ({"site": ""}, "not a wiki's address"),
        ({"site": "http://127.0.0.1:port"}, "not a web address"),
    ],
)
def test_a_wrong_call_is_refused_and_leaves_no_file(database, options, message):
    with pytest.raises(UsageError, match=message):
        resolve(Request(**{"contact": OWN, **options}), database)
    assert not database.exists()


def test_the_defaults_are_well_inside_the_robot_policy(database):
    settings = resolve(Request(contact=OWN), database)
    assert (settings.site, settings.scope.starts) == ("https://en.wikipedia.org", (HUB,))
    assert settings.rate <= 5
    assert settings.concurrency <= 4


def test_other_sites_may_be_crawled_faster(database):
    assert (
        resolve(Request(site=LOCAL, contact="me", rate=math.inf, concurrency=32), database).concurrency == 32
    )


def test_a_resume_remembers_everything_and_a_new_start_forgets_the_limits(database):
    remember(database, starts=(f"{LOCAL}/wiki/List_of_A",), contact="me", depth=1, exclude="B", rate=math.inf)
    resumed = resolve(Request(), database)
    assert (resumed.site, resumed.contact, resumed.rate) == (LOCAL, "me", math.inf)
    assert resumed.scope == Scope(("List of A",), depth=1, exclude="B")
    assert resolve(Request(starts=("List of C",)), database).scope == Scope(("List of C",))


def test_a_database_keeps_to_the_site_that_has_answered(database):
    remember(database, site="http://127.0.0.1:1", contact="me")
    remember(database, site=LOCAL)
    with closing(connect(database)) as connection:
        ((url,),) = connection.execute("UPDATE page SET status = 'done' RETURNING url")
    assert url.startswith(LOCAL)
    with pytest.raises(UsageError, match="another --db"):
        resolve(Request(site="http://127.0.0.1:1"), database)


def test_every_set_with_start_pages_can_be_asked_for(database):
    for name, definition in definitions().items():
        if definition.start_pages:
            assert resolve(Request(sets=(name,), contact=OWN), database).scope.starts
