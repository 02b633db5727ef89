import random

import pytest

from crawler.titles import is_list, normal_title, title_of, url_of

SITE = "https://en.wikipedia.org"
PAGE = f"{SITE}/wiki/List_of_poets"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("ada__Lovelace_", "Ada Lovelace"),
        ("Ada lovelace#Early life", "Ada lovelace"),
        (":List of poets", "List of poets"),
        ("e\u0301clair\u200e", "Éclair"),
        ("Ann\u00a0Lee", "Ann Lee"),
        ("ßeta", "ßeta"),
        ("100% Love", "100% Love"),
        ("é" * 127, "É" + "é" * 126),
    ],
)
def test_titles_are_spelled_as_the_wiki_stores_them(text, title):
    assert normal_title(text) == title


@pytest.mark.parametrize(
    "text", ["", "_", "#A", "A|B", "A[1]", "A%20B", "../A", "A\x00", "A\ud800", "é" * 128]
)
def test_impossible_titles_are_refused(text):
    assert normal_title(text) is None


@pytest.mark.parametrize(
    "href",
    [
        "/wiki/Ann_Lee",
        "./Ann_Lee",
        "Ann_Lee",
        f"{SITE}/wiki/Ann_Lee",
        "//en.wikipedia.org/wiki/Ann_Lee",
        "http://EN.wikipedia.org/wiki/ann%20Lee#Life",
        "/wiki/Ann__Lee_",
    ],
)
def test_every_form_of_link_names_the_article(href):
    assert title_of(href, PAGE) == "Ann Lee"


@pytest.mark.parametrize(
    "href",
    [
        "",
        "#Ann_Lee",
        "https://de.wikipedia.org/wiki/Ann_Lee",
        "https://en.wikipedia.org.example/wiki/Ann_Lee",
        f"{SITE}/wiki/Ann_Lee?action=edit&redlink=1",
        "/w/index.php?title=Ann_Lee",
        "/wiki/Talk:List_of_poets",
        "/wiki/category%3APoets",
        "/wiki/User_talk:Ann",
        "/wiki/%FF",
        "/wiki/" + "A" * 256,
        "javascript:/wiki/Ann",
        "http://[broken/wiki/Ann",
    ],
)
def test_other_links_name_no_article(href):
    assert title_of(href, PAGE) is None


def test_a_colon_is_no_namespace_and_a_slash_no_subpage():
    assert title_of("/wiki/Star_Trek:_Voyager", PAGE) == "Star Trek: Voyager"
    assert title_of("./Ann_Lee", f"{SITE}/wiki/AC/DC") == "Ann Lee"


def test_a_link_is_decoded_once_and_plus_is_no_space():
    assert title_of("/wiki/C%2B+_%26_100%25", PAGE) == "C++ & 100%"


def test_an_address_is_quoted_as_the_wiki_quotes_it():
    assert url_of(f"{SITE}/", "Who's Next? (AC/DC)") == f"{SITE}/wiki/Who%27s_Next%3F_(AC/DC)"


def test_any_title_survives_a_trip_through_its_address():
    chance = random.Random(1)
    texts = ["".join(chance.choices("aZ9 _.,()'!-+&?%/:é", k=chance.randint(1, 8))) for _ in range(3000)]
    titles = list(filter(None, map(normal_title, texts)))
    assert len(titles) > 2000
    assert [title_of(url_of(SITE, title), PAGE) for title in titles] == titles


def test_lists_and_hubs_are_lists():
    titles = ["List of poets", "Lists of poets", "List offices", "Listowel"]
    assert list(filter(is_list, titles)) == titles[:2]
