"""The page as a whole: its frame, its markup old and new, and its links."""

import pytest

from crawler.extract import Link, ListEntry, read_page
from crawler.extract.page.trimming import trimmed
from tests.crawler.extract.markup import SITE, names, page, read, render

URL = f"{SITE}/wiki/List_of_poets"


def entries_of(body):
    return read_page(page("List of poets", body), URL).entries


def test_a_wrapped_heading_names_its_section():
    body = (
        '<section><div class="mw-heading"><h2>A</h2><span class="mw-editsection">[edit]</span></div>'
        "<ul><li>Ann Lee</li></ul></section>"
    )
    assert entries_of(body) == [ListEntry("Ann Lee", None, "A", ("A",))]


def test_the_level_of_a_heading_does_not_matter():
    assert (
        entries_of("<h3>A</h3><ul><li>Ann Lee</li></ul>")
        == entries_of("<h4>A</h4><ul><li>Ann Lee</li></ul>")
        == [ListEntry("Ann Lee", None, "A", ("A",))]
    )


def test_nested_sections_give_each_entry_its_headings():
    text = "== Old ==\n=== Odes ===\n* [[Ann Lee]]\n== New ==\n* [[Bo Ray]]"
    entries = read("List of poets", text, today=True).entries
    assert [entry.headings for entry in entries] == [("Old", "Odes"), ("New",)]


def test_an_italic_title_is_read_whole():
    html = (
        b"<title>List of Cheers characters - Wikipedia</title>"
        b'<h1 id="firstHeading">List of <i>Cheers</i> characters</h1>'
    )
    assert read_page(html, URL).title == "List of Cheers characters"


def test_a_page_without_a_heading_takes_its_title_from_the_head():
    html = b'<title>List of poets - Wikipedia</title><body><ul><li><a href="./Ann_Lee">Ann Lee</a>'
    result = read_page(html, URL)
    assert (result.title, result.entries) == ("List of poets", [ListEntry("Ann Lee", "Ann Lee")])


def test_absolute_links_name_articles():
    body = f'<ul><li><a rel="mw:WikiLink" href="{SITE}/wiki/Ann_Lee">Ann Lee</a></li></ul>'
    assert entries_of(body) == [ListEntry("Ann Lee", "Ann Lee")]


def test_a_tooltip_is_cut_from_a_tag_but_not_from_the_text():
    link = '<a href="/wiki/Ann_Lee" title="Ann Lee" class="mw-redirect">Ann Lee</a>'
    note = 'author of "Elm" title="Oak" and more'
    assert entries_of(f"<ul><li>{link}, {note}</li></ul>") == [ListEntry("Ann Lee", "Ann Lee", note=note)]
    assert trimmed(link.encode()) == b'<a href="/wiki/Ann_Lee" class="mw-redirect">Ann Lee</a>'


def test_a_link_to_another_wiki_names_no_article():
    body = '<ul><li><a class="extiw" href="https://de.wikipedia.org/wiki/Ann_Lee">Ann Lee</a></li></ul>'
    assert entries_of(body) == [ListEntry("Ann Lee")]


def test_an_interlanguage_tag_is_no_entry():
    assert (
        entries_of('<ul><li><a class="extiw" href="https://de.wikipedia.org/wiki/A">de</a></li></ul>') == []
    )


def test_a_page_saved_from_a_browser_needs_no_address():
    html = render("List of poets", "* [[Ann Lee]]", today=True)
    assert read_page(b"\xef\xbb\xbf" + html.replace(b"\n", b"\r\n"), "").entries == [
        ListEntry("Ann Lee", "Ann Lee")
    ]


def test_a_redirect_shows_in_the_canonical_title():
    html = page("List of poets", "").replace(b'poets">', b'poets#A">')
    assert read_page(html, f"{SITE}/wiki/List_of_bards").canonical == "List of poets"


def test_a_redirect_stub_has_a_target_and_no_entries():
    result = read("List of bards", '<div class="redirectMsg"><ul><li>[[List of poets]]</li></ul></div>')
    assert (result.redirect_to, result.entries) == ("List of poets", [])


def test_the_short_description_is_kept():
    text = '<div class="shortdescription" style="display:none">Writers of verse</div>'
    assert read("List of poets", text).description == "Writers of verse"


@pytest.mark.parametrize(
    "box",
    ["navbox", "sidebar", "infobox", "hatnote", "reflist", "refbegin", "ambox", "side-box", "toc", "notice"],
)
def test_boxes_yield_no_names(box):
    assert names("List of poets", f'* [[Ann Lee]]\n<div class="{box}">\n* [[Bo Ray]]\n</div>') == ["Ann Lee"]


@pytest.mark.parametrize("heading", ["See also", "References", "Notes and references", "External links"])
def test_appendices_yield_no_names_wherever_they_stand(heading):
    appendix = f"== {heading} ==\n* [[Bo Ray]]\n=== More ===\n* [[Cy Day]]\n"
    assert names("List of poets", f"* [[Ann Lee]]\n{appendix}") == ["Ann Lee"]
    assert names("List of poets", f"{appendix}== A ==\n* [[Ann Lee]]") == ["Ann Lee"]


@pytest.mark.parametrize("today", [False, True])
def test_links_to_lists_are_followed_and_are_never_entries(today):
    text = """
        <div class="hatnote">Main article: [[List of odists]]</div>
        <div class="hatnote">Not to be confused with [[List of pots]]</div>
        * [[List of Star Trek: Voyager characters]]
        * [[Lists of bards|Bards]]
        * [[Talk:List of poets]]
        * [[?List of x|x]]
        * [[List of poets: A#Top|Top]]
        <div class="navbox">[[List of poets: B]] [[List of novelists]]</div>
        == See also ==
        * [[list of essayists]]
        * [[List of odists]]
        * [[?List of y]]
        <div class="navbox">[[List of poets: C–D]] [[Lists of critics]]</div>
    """
    result = read("List of poets: A", text, today=today)
    assert result.entries == []
    assert result.links == [
        Link("List of odists", listed=True),
        Link("List of pots", listed=False),
        Link("List of Star Trek: Voyager characters", listed=True),
        Link("Lists of bards", listed=True),
        Link("List of poets: B", listed=True),
        Link("List of novelists", listed=False),
        Link("List of essayists", listed=False),
        Link("List of poets: C–D", listed=True),
        Link("Lists of critics", listed=False),
    ]


def test_an_index_yields_no_names_even_where_it_links_to_an_article():
    text = "* [[List of Danes|Danes]]\n* [[List of Finns|Finns]]\n* [[Basques]]"
    assert names("Lists of people by nationality", text) == []


def test_a_thing_described_on_another_list_is_an_entry_without_an_article():
    text = "* [[List of minor Elm characters#Juliet|Juliet]]"
    assert read("List of Elm characters", text).entries == [ListEntry("Juliet")]


def test_json_in_attributes_is_not_read():
    text = "! Name\n| [[Ann Lee]]"
    assert b"List of traps" in render("List of poets", text, today=True)
    result = read("List of poets", text, today=True)
    assert ([entry.name for entry in result.entries], result.links) == (["Ann Lee"], [])


ARTICLE = """
    == Largest communities ==
    * [[Elm Grove]]
    == Notable contributions ==
    * [[Apple Strudel]]
    == Notable people ==
    === Arts ===
    * [[Ann Lee]], poet
    == Associations ==
    * [[Alpine Circle]]
"""


@pytest.mark.parametrize("asked", ["List of Austrian Americans", ""])
def test_an_article_on_a_people_gives_only_its_notable_people(asked):
    page = read_page(render("Austrian Americans", ARTICLE, today=True), URL, asked)
    assert [(entry.name, entry.facts) for entry in page.entries] == [
        ("Ann Lee", {"nationality": ["American"]})
    ]


@pytest.mark.parametrize(
    ("asked", "wanted"),
    [
        ("List of Elm associations", ["Alpine Circle"]),
        ("List of Elm rivers", []),
        ("List of Elmos", ["Ann Lee"]),
    ],
)
def test_an_article_that_a_list_redirects_to_gives_the_section_of_that_list(asked, wanted):
    assert [entry.name for entry in read_page(render("Elm", ARTICLE), URL, asked).entries] == wanted


def test_a_redirect_may_point_at_the_section():
    html = render("Elm", ARTICLE).replace(b'/Elm">', b'/Elm#Largest_communities">')
    assert [entry.name for entry in read_page(html, URL, "List of Elm towns").entries] == ["Elm Grove"]


def test_a_chart_is_a_list_though_its_title_does_not_say_so():
    chart = "Billboard Year-End Hot 100 singles of 1985"
    hub = read("Lists of songs", f"* [[{chart}]]")
    assert (hub.entries, hub.links) == ([], [Link(chart, listed=True)])
    assert names(chart, '! No. || Artist(s) || Title\n| 1 || [[Ann Lee]] || "[[Elm]]"') == ["Elm"]
