"""Broken and hostile pages."""

import random

import pytest

from crawler.extract import UnreadablePageError, read_page
from tests.crawler.extract.markup import SITE, names, page, read

URL = f"{SITE}/wiki/List_of_poets"
SUBJECTS = ["poets", "Elm Cup winners", "films", "Elm characters", "countries", "trees"]
TEXTS = [
    *[
        "Ann Lee",
        "Bo Ray",
        "France",
        "Sir",
        "Name",
        "Vacant",
        "de",
        "1901",
        "Elm: Part 2",
        "Oak, Inc.",
        "Yes",
    ],
    *[" ", "\n", "†", ", ", " and ", " – ", ": ", " (", ")", '"', "[1]", " by ", "李", "&nbsp;", "&shy;"],
]
TAGS = [
    *[
        "i",
        "b",
        "small",
        "sup",
        "sup class=reference",
        "span style=display:none",
        "span data-sort-value=A,B",
        "br",
        "p",
        "div",
    ],
    *["a href=/wiki/Ann_Lee", "a href=/wiki/France", "a href=/wiki/Elm#Oak", "a href=#top", "a"],
    *["a href=/wiki/List_of_elms", "a href=/w/index.php?redlink=1"],
]
BLOCK_TAGS = [
    "ul",
    "li",
    "dl",
    "dt",
    "dd",
    "h2",
    "h3",
    "table",
    "tr",
    "th",
    "td",
    "td rowspan=2",
    "td colspan=3",
]


def soup(chance, tags, depth):
    if not depth or chance.random() < 0.25:
        return chance.choice(TEXTS)
    tag = chance.choice(tags)
    inside = "".join(soup(chance, tags, depth - 1) for _ in range(chance.choice([0, 1, 1, 1, 2, 4])))
    return f"<{tag}>{inside}</{tag.split()[0]}>"


def random_lists(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        items = ["".join(soup(chance, TAGS, 3) for _ in range(chance.choice([1, 1, 4]))) for _ in range(6)]
        column = "<tr><td>".join(["<a href=/wiki/Cy_Day>Cy Day</a>"] * 3 + items)
        body = f"<table><tr><th>Name<tr><td>{column}</table><ul><li>{'<li>'.join(items)}</ul>"
        body += soup(chance, TAGS + BLOCK_TAGS * 2, 6)
        yield page(f"List of {chance.choice(SUBJECTS)}", body)


def test_any_markup_gives_tidy_names():
    found = [entry.name for html in random_lists(1, 600) for entry in read_page(html, URL).entries]
    assert len(found) > 1000
    assert [name for name in found if not name or name != " ".join(name.split())] == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b" \n",
        b"\x00",
        b'{"error": 1}',
        b"plain",
        b"<!-- -->",
        b"<?xml?>",
        b"\x1f\x8b\x08\xff",
        b"<table><tr>",
    ],
)
def test_what_is_no_page_has_nothing_in_it(body):
    result = read_page(body, URL)
    assert (result.entries, result.links) == ([], [])


@pytest.mark.parametrize("junk", [b"\x00", b"&#0;", b"\xff", b"\xed\xa0\x80", b"&#xD800;", b"&#1;", b"\x1b"])
def test_bad_characters_spoil_no_other_name_and_can_be_stored(junk):
    body = '<ul><li><a href="/wiki/Bo@Ray">Bo@ Ray</a></li><li>Zoë Lee</li></ul>'
    entries = read_page(page("List of poets", body).replace(b"@", junk), URL).entries
    assert entries[-1].name == "Zoë Lee"
    assert all(f"{entry.name}{entry.article}".isprintable() for entry in entries)


def test_huge_spans_cost_nothing():
    huge = "9" * 5000
    table = f"! Name || Born\n| Ann Lee || colspan={huge} rowspan={huge} | 1901\n" + "| Bo Ray\n" * 2000
    assert names("List of poets", table) == ["Ann Lee"] + ["Bo Ray"] * 2000


def test_an_enormous_cell_gives_a_short_note_and_no_name():
    words = "Word " * 200_000
    table = f"! Name || Notes\n| Ann Lee || {words}\n| Bo Ray ||\n| {words} ||"
    entries = read("List of poets", table).entries
    assert [entry.name for entry in entries] == ["Ann Lee", "Bo Ray"]
    assert 0 < len(entries[0].note) <= 100


@pytest.mark.parametrize("wrapper", ["<div>", "<ul><li>", "<table><tr><td>", "<span>"])
def test_nesting_deeper_than_python_can_recurse_is_read(wrapper):
    body = "<ul><li>Ann Lee</li></ul>" + wrapper * (1500 // wrapper.count("<"))
    assert [entry.name for entry in read_page(page("List of poets", body), URL).entries] == ["Ann Lee"]


def test_nesting_too_deep_for_the_parser_is_refused_and_not_cut_short():
    with pytest.raises(UnreadablePageError, match="nested too deeply"):
        read_page(page("List of poets", "<div>" * 5000 + "<ul><li>Ann Lee</li></ul>"), URL)
