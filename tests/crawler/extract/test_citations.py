import pytest

from tests.crawler.extract.markup import names


@pytest.mark.parametrize(
    "line",
    [
        "<cite>Voss, Rita (1961). ''Blue Harbor''. London: Quill Press.</cite>",
        "<cite>[[Rita Voss|Voss, Rita]]; Lee, Ann, eds. (May 1961). ''[[Blue Harbor]]''. Quill.</cite>",
        "<cite>Voss, Rita (1961). \"Blue Harbor\". ''Elm Review''. '''3''' (2): 1–9.</cite>",
        "<cite>Voss R, Lee A, et al. (1961). <a href=//elm.test>\"Blue Harbor\"</a>. ''Elm Review''.</cite>",
        "<cite>R. T. Voss; A. Lee (1961). ''Blue Harbor''.</cite>",
        "<cite>——— (1961). ''Blue Harbor''. Quill.</cite>",
        "<cite>''Blue Harbor''. Quill. 1961.</cite>",
        "Voss, R., & van Dam, A. (1961a). Blue Harbor. ''Elm Review'', 3, 1–9.",
        "Voss, Rita. ''Blue Harbor''. Quill, 1961.",
        "Voss, Rita, and Ann Lee. 1961. “Blue Harbor.” ''Elm Review'' 3.",
        "Rita Voss and Ann Lee, ''Blue Harbor'' (London, 1961)",
        "Tavish Voss (1961). ''Blue Harbor''.",
        "Blue Harbor (1961). A tale of the sea.",
    ],
)
def test_a_citation_gives_its_title(line):
    assert names("List of books by Rita Voss", f"* {line}") == ["Blue Harbor"]


def test_citations_count_among_other_bullets_on_a_list_of_writings():
    page = "== Novels ==\n* ''Elm''\n* ''Oak''\n== Essays ==\n* <cite>Voss, Rita (1961). ''Ash''.</cite>"
    assert names("List of works by Rita Voss", page) == ["Elm", "Oak", "Ash"]


BIBLIOGRAPHY = "== Bibliography ==\n* ''Elm'' (1961)\n* ''Oak'' (1962)\n"
REFERENCES = "== References ==\n* ''Fir''\n"


@pytest.mark.parametrize("after", ["", REFERENCES])
def test_a_bibliography_may_be_the_list_of_an_author_s_works(after):
    assert names("List of works by Rita Voss", BIBLIOGRAPHY + after) == ["Elm", "Oak"]


@pytest.mark.parametrize(
    ("subject", "page"),
    [
        ("trees", "* ''Ash''\n" + BIBLIOGRAPHY),
        ("works by Rita Voss", "* ''Ash''\n" + REFERENCES + BIBLIOGRAPHY),
        ("works by Rita Voss", "== Novels ==\n" + "* ''Ash''\n" * 3 + BIBLIOGRAPHY),
    ],
)
def test_any_other_bibliography_is_references(subject, page):
    assert set(names(f"List of {subject}", page)) == {"Ash"}
