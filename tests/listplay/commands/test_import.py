import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from tests.conftest import run_listplay
from tests.db.packs.mirror import serving
from tests.practice_wiki import Wiki, faults
from tests.practice_wiki.markup import render_page

PAGE = """<!DOCTYPE html>
<!-- saved from url=(0043)https://en.wikipedia.org/wiki/List_of_poets -->
<html><head><title>List of poets - Wikipedia</title>
<link rel="canonical" href="https://en.wikipedia.org/wiki/List_of_poets"></head><body>
<ul><li><a href="https://en.wikipedia.org/wiki/Main_Page">Main page</a></li></ul>
<h1 id="firstHeading">List of poets</h1><div id="mw-content-text"><ul>
<li><a href="https://en.wikipedia.org/wiki/Zo%C3%AB_Lee_(poet)">Lee, Zoë</a> (1901–1980)</li>
<li><a href="https://en.wikipedia.org/wiki/Bo_Van_Ray">Sam Quill</a></li>
</ul></div></body></html>"""


@pytest.fixture
def query(tmp_path):
    def query(sql):
        with closing(sqlite3.connect(tmp_path / "default.db")) as connection:
            return connection.execute(sql).fetchall()

    return query


def test_an_import_says_what_it_took_and_skipped(tmp_path, query):
    (path := tmp_path / "cheeses.csv").write_text("Cheeses\nname;fame\nBrie;80\n\nFeta;\nBrie;80\n")
    result = run_listplay("import", path, "--set", "cheese")
    assert result.stdout.splitlines() == [
        'Line 2 is the header. Names come from "name", and fame from "fame".',
        'Imported 2 names into "cheese": 2 new, 0 imported before, 1 with fame.',
        "Skipped 4 rows: 1 title, 1 header, 1 blank, 1 duplicate.",
    ]
    assert query("SELECT name, origin FROM members WHERE set_name = 'cheese'") == [
        ("Brie", "import"),
        ("Feta", "import"),
    ]


def test_a_column_in_another_encoding_replaces_a_set_and_is_removed(tmp_path, query):
    (first := tmp_path / "a.txt").write_text("Brie\n")
    (second := tmp_path / "b.csv").write_text("country,cheese\nFrance,Comté\n", encoding="cp1252")
    run_listplay("import", first, "--set", "food")
    options = ["--column", "cheese", "--encoding", "cp1252", "--replace", "--format", "json"]
    report = json.loads(run_listplay("import", second, "--set", "food", *options).stdout)
    assert (report["added"], report["removed"]) == (1, 1)
    assert query("SELECT name FROM names") == [("Comté",)]
    assert (
        run_listplay("import", "--remove", "--set", "food").stdout == 'Removed 1 imported name from "food".\n'
    )
    assert query("SELECT name FROM names") == []


def test_people_with_letters_after_their_names_come_whole_from_a_csv_with_no_delimiter(tmp_path, query):
    (path := tmp_path / "a.csv").write_text('Ida Holm,CFA\n"Tam Hale, MPhil"\nAMOS T FENN SR\n', "utf-16")
    assert "--delimiter" in run_listplay("import", path, "--set", "actor").stderr
    run_listplay("import", path, "--set", "actor", "--delimiter", "none").check_returncode()
    assert query("SELECT name, first, last FROM names ORDER BY 1") == [
        ("AMOS T FENN SR", "AMOS", "FENN"),
        ("Ida Holm", "Ida", "Holm"),
        ("Tam Hale", "Tam", "Hale"),
    ]


def test_a_gzipped_table_comes_from_an_address_with_its_facts(query):
    table = gzip.compress(b"Name,Country,Milk\nBrie,France,cow\nFeta,,sheep; goat\n")
    with serving({"/my%20cheeses.csv.gz?v=2": table}) as origin:
        result = run_listplay("import", f"{origin}/my cheeses.csv.gz?v=2", "--set", "x", no_proxy="127.0.0.1")
    assert 'Facts come from "Country", "Milk".' in result.stdout
    assert query("SELECT label FROM source WHERE origin = 'import'") == [("my cheeses.csv.gz",)]
    assert query("SELECT name, key, value, origin FROM facts ORDER BY 1, 2, 3") == [
        ("Brie", "country", "France", "import"),
        ("Brie", "Milk", "cow", "import"),
        ("Feta", "Milk", "goat", "import"),
        ("Feta", "Milk", "sheep", "import"),
    ]


def test_files_of_one_name_each_keep_their_facts_and_a_corrected_one_corrects_its_own(
    tmp_path, query, monkeypatch
):
    for year, score in [("2023", "low"), ("2024", "middling"), ("2024/../2024", "high")]:
        (tmp_path / year).mkdir(exist_ok=True)
        (tmp_path / year / "list.csv").write_text(f"name,Form\nAnn Lee,{score}\n")
        monkeypatch.chdir(tmp_path)
        run_listplay("import", f"{year}/list.csv", "--set", "mine").check_returncode()
    assert query("SELECT value FROM facts ORDER BY 1") == [("high",), ("low",)]


MINE = ["Ann Lee", "Bo Ray", "Cy Holm", "Di Wren", "Ed Fay"]
LONG_PAGE = render_page("List of poets", f"<ul>{''.join(f'<li>{name} Two</li>' for name in MINE)}</ul>", "")


@pytest.fixture
def replace_from(tmp_path, query):
    """Import an address in place of MINE, as a fault answers it. Returns the process and the names."""
    (tmp_path / "mine.txt").write_text("\n".join(MINE))
    run_listplay("import", tmp_path / "mine.txt", "--set", "mine").check_returncode()

    def replace_from(path, fault):
        with Wiki() as wiki:
            wiki.standing["*"] = fault
            finished = run_listplay(
                "import", wiki.origin + path, "--set", "mine", "--replace", no_proxy="127.0.0.1"
            )
        return finished, [name for (name,) in query("SELECT name FROM names ORDER BY 1")]

    return replace_from


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "fault", "cause"),
    [
        ("/mine.txt", faults.sign_in_page, "a web page and not a list"),
        ("/mine.csv", faults.unmeasured(LONG_PAGE), "a web page and not a list"),
        ("/mine.txt", faults.unmeasured("<form><ul><li>Help</ul></form>"), "a web page"),
        ("/export?id=3", faults.sign_in_page, "sign-in page"),
        ("/wiki/List_of_poets", faults.sign_in_page, "sign-in page"),
        ("/wiki/List_of_poets", faults.unmeasured(LONG_PAGE.replace("List of poets", "Log in")), "no names"),
        ("/wiki/List_of_poets", faults.unmeasured(LONG_PAGE[: LONG_PAGE.index("Cy")]), "cut off"),
        ("/mine.txt", faults.unmeasured("Ann Lee\nBo Ray\n", "text/plain"), "cut off"),
        ("/mine.txt", faults.unmeasured('{"error": "Sign in"}', "application/json"), "JSON"),
        ("/mine.txt", faults.status(200), "only a notice"),
    ],
    ids=range(10),
)
def test_a_download_that_is_not_the_whole_list_replaces_nothing(replace_from, path, fault, cause):
    finished, names = replace_from(path, fault)
    assert (finished.returncode, names) == (1, MINE)
    assert cause in finished.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "fault", "count"),
    [
        ("/wiki/List_of_poets", faults.unmeasured(LONG_PAGE), 5),
        ("/mine.txt", faults.unmeasured("Eve Two\nFay Two\nGil Two\nHal Two\nIda Two", "text/html"), 5),
        ("/mine.txt", lambda request: request.reply(200, "Eve Two\nFay Two\nGil Two"), 3),
    ],
    ids=range(3),
)
def test_a_whole_one_does(replace_from, path, fault, count):
    finished, names = replace_from(path, fault)
    assert (finished.returncode, [name[-3:] for name in names]) == (0, ["Two"] * count)


@pytest.mark.slow
def test_a_wikis_page_is_asked_for_with_the_contact_of_the_last_crawl():
    with Wiki() as wiki:
        wiki.add_list("List of poets", "[[Ann Lee]]")
        address, environment = wiki.url("List of poets"), {"no_proxy": "127.0.0.1"}
        run_listplay("crawl", address, "--contact", "me@listplay.invalid", "--max-pages", 0, **environment)
        run_listplay("import", address, "--set", "mine", **environment).check_returncode()
    assert "(me@listplay.invalid)" in wiki.hits("List of poets")[0].headers["User-Agent"]


def test_a_dict_file_is_a_word_list_and_names_its_own_set(tmp_path, lexicon_copy):
    (path := tmp_path / "fill.dict").write_text("ACORN;50\nXQZZY;10\n")
    assert run_listplay("import", path, "--db", lexicon_copy).stdout.splitlines()[1:] == [
        'Imported 1 name into "fill": 1 new, 0 imported before, 0 with fame.',
        "Skipped 1 row: 1 junk score.",
    ]


@pytest.mark.parametrize(("file_name", "encoding"), [("poets.html", "utf-8"), ("poets", "utf-16")])
def test_a_saved_page_gives_the_names_that_a_crawl_would(tmp_path, query, file_name, encoding):
    (path := tmp_path / file_name).write_text(PAGE, encoding=encoding)
    assert run_listplay("import", path, "--set", "mine", "--encoding", encoding).returncode == 0
    assert query("SELECT name, last, article FROM names ORDER BY name") == [
        ("Bo Van Ray", "Van Ray", "Bo Van Ray"),
        ("Zoë Lee", "Lee", "Zoë Lee (poet)"),
    ]
    assert query("SELECT name FROM name WHERE alias_of IS NOT NULL") == [("Sam Quill",)]


@pytest.mark.parametrize(
    ("content", "arguments", "status", "message"),
    [
        (b"Comt\xe9", ["FILE"], 1, "--encoding"),
        (b"Ann\t5\nBo\t\x07", ["FILE"], 1, r'Line 2: the fame "\x07"'),
        (b"Ann", ["FILE", "--delimiter", "dots"], 2, "--delimiter takes tab, comma"),
        (b"<html></html>", ["FILE", "--delimiter", ","], 2, "--delimiter is for CSV and TSV"),
        (b"", ["FILE"], 1, "Found no names"),
        (b"<html></html>", ["FILE", "--column", "2"], 2, "--column is for CSV and TSV"),
        (b"Ann", ["FILE", "--encoding", "klingon"], 2, "klingon is not known"),
        (b"Ann", ["FILE", "--remove"], 2, "--remove takes no FILE"),
        (b"Ann", [], 2, "Give a FILE"),
    ],
)
def test_a_fault_gets_a_message_and_no_traceback(tmp_path, content, arguments, status, message):
    (path := tmp_path / "a.txt").write_bytes(content)
    result = run_listplay("import", "--set", "x", *(path if each == "FILE" else each for each in arguments))
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
