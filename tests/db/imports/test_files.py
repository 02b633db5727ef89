"""Every form of a file gives the same names as its clean twin, or a message that names the cause."""

import csv
import gzip
import io
import random

import pytest

from db.errors import ListplayError
from db.imports import Report, files
from db.imports.files import read_file
from db.imports.listing import listed_names

CLEAN = [("Ann Lee", 50), ("King, Jr.", 90), ('"Weird Al" Ray', 7)]
CSV = 'Ann Lee,50\n"King, Jr.",90\n"""Weird Al"" Ray",7\n'
TSV = 'Ann Lee\t50\nKing, Jr.\t90\n"Weird Al" Ray\t7\n'
TEXT = 'Ann Lee\nKing, Jr.\n"Weird Al" Ray\n'


def read(text, suffix=".csv", column=None, report=None):
    return [name[:2] for name in listed_names(text, suffix, "friends", column, report or Report())]


def names(text, suffix=".txt", set_name="friends"):
    return [name.name for name in listed_names(text, suffix, set_name, None, Report())]


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".csv", CSV),
        (".csv", "name,fame\n" + CSV),
        (".CSV", " Full Name , Fame (0-100) \n" + CSV),
        (".csv", "friend,score\n" + CSV),
        (".csv", CSV.replace("\n", "\r\n")),
        (".csv", CSV.replace("\n", "\r")),
        (".csv", "\n" + CSV.replace("\n", "\n,\n\n")),
        (".csv", CSV.replace("\n", ",,\n")),
        (".csv", "My friends,\nSaved in May, 2020\n\nname,fame\n" + CSV),
        (".csv", "My friends\n\n" + CSV),
        (".csv", "sep=,\n" + CSV),
        (".csv", 'Ann Lee, 50\n"King, Jr." , 90\n"Weird Al" Ray, 7'),
        (".csv", 'Name;Fame\nAnn Lee;50,0\nKing, Jr.;89,6\n"""Weird Al"" Ray";7\n'),
        (".csv", 'Ann Lee;50\nKing, Jr.;90\n"""Weird Al"" Ray";7\n'),
        (".csv", ',fame,name,note\n0,50,Ann Lee,"a\nb"\n1,90,"King, Jr."\n2,7,"""Weird Al"" Ray",\n'),
        (".csv", TSV),
        (".tsv", TSV),
        (".tsv", "name\tfame\n" + TSV),
        (".tsv", 'Ann Lee\t50\n"King, Jr."\t90\n"""Weird Al"" Ray"\t7\n'),
        (".txt", TSV),
        (".txt", CSV),
        (".txt", "name,fame\n" + CSV),
    ],
)
def test_a_table_in_any_form_gives_the_same_names_and_fame(suffix, text):
    assert read(text, suffix) == CLEAN


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".txt", TEXT),
        ("", TEXT.replace("\n", " \r\n\r\n")),
        (".txt", TEXT.replace("King", "\tKing")),
        (".txt", "My friends\n\nName\n" + TEXT),
        (".csv", TEXT),
        (".csv", "name\n" + TEXT),
        (".csv", 'Friends\nAnn Lee\n"King, Jr."\n"""Weird Al"" Ray"\n'),
        (".csv", "Wrestler,Age\n" + CSV),
        (".csv", 'rank,who,town\n1,Ann Lee,Ely\n2,"King, Jr.",Ely\n3,"""Weird Al"" Ray",Rye\n'),
    ],
)
def test_names_alone_in_any_form_give_the_same_names(suffix, text):
    assert read(text, suffix) == [(name, None) for name, _ in CLEAN]


@pytest.mark.parametrize(
    "lines",
    [
        ["Lincoln, Abraham", "Twain, Mark"],
        ['"Heroes"', "Blink, 182"],
        ["cat", "name", "dog"],
        ["Jaws", "Fortune, Fame", "Up"],
        ["a; b", "c|d"],
        ["50 Cent", "10 Years", "3 Doors Down"],
        ["Apollo 11", "Apollo 13"],
        ["1. FC Köln", "1. FC Nürnberg"],
        ["*NSYNC", "M*A*S*H", "-M-"],
        ["1984", "Emma", "Beloved"],
        ["AC/DC", "Face/Off"],
        ["20,000 Leagues", "10,000 Maniacs"],
        ["A. A. Milne", "J. Cole", "e. e. cummings"],
        ["Paris, TX", "Athens, GA"],
        ["U2", "UB40", "Eiffel 65"],
    ],
)
def test_in_a_text_file_each_line_is_a_name_as_it_stands(lines):
    assert read("\n".join(lines), ".txt") == [(line, None) for line in lines]


@pytest.mark.parametrize(
    "text",
    [
        "acorn;50\nbanjo;60\ncello;101\n",
        "acorn;50\r\nbanjo;60;a comment; of sorts\r\ncello\r\n",
        "# My list\nacorn;50\nbanjo\ncello;5\n",
        "acorn;50;a nut\nbanjo;60;\ncello;40;strings\n",
        "acorn;50\rbanjo;60\rcello;101\r",
        "sep=;\nacorn;50\nbanjo;60\ncello;101\n",
        "My words\n\nacorn;50\nbanjo;60\ncello;101\n",
        "```text\n<b>acorn</b>&nbsp;\nbanjo\ncello\n```\n",
        "3\nacorn/SM\nbanjo/MS\ncello\n",
        "3\n\tA comment\nacorn/12,7\tpo:noun\nbanjo st:banjo\ncello\n",
        "acorn/SM\nbanjo/MS\ncello\n",
        "1. acorn\n2. banjo\n10. cello\n",
        "1. acorn\n1. banjo\n1. cello\n",
        "My words\n\n1) acorn\n2) banjo\n(3) cello\n",
        "1.\tacorn\n2.\tbanjo\n3.\tcello\n",
        "1\tacorn\n2\tbanjo\n3\tcello\n",
        "1 acorn\n2 banjo\n3 cello\n",
        "a. acorn\nb. banjo\nc. cello\n",
        "#1 acorn\n2 - banjo\n3.cello\n",
        "# Words\n- acorn\n  - [x] **banjo**\n\n## More\n* [cello](http://example.org)\n",
        "Nuts:\n•acorn\nStrings:\n•\tbanjo\n◦ cello[1]\n",
        "*[[acorn]]\n**[[Banjo (instrument)|banjo]]\n*cello\n",
        "acorn 23135851\nbanjo 1315194\ncello 99763\n",
        "acorn   2.6  2.6  1\nbanjo   1.0  3.7  2\ncello   0.9  4.6  3\n",
        "     12 acorn\n      7 banjo\n      7 cello\n",
        "acorn,F,7000\nbanjo,F,6500\ncello,M,12\n",
        "acorn|F|7000\nbanjo|F|6500\ncello|M|12\n",
        "acorn, F, 7000\nbanjo, F, 6500\ncello, M, 12\n",
        "AK,F,1910,acorn,14\nAK,F,1910,banjo,12\nAK,M,1910,cello,10\n",
        "nm0000901\tacorn\nnm0000902\tbanjo\nnm0000903\tcello\n",
        "nconst\tprimaryName\nnm0000901\tacorn\nnm0000902\tbanjo\nnm0000903\tcello\n",
        "tconst\ttitleType\tprimaryTitle\ntt001\tshort\tacorn\ntt002\tmovie\tbanjo\ntt003\tmovie\tcello\n",
        "key,thing\nA-100,acorn\nA-101,banjo\nB-102,cello\n",
        "item,itemLabel\nhttp://w.org/Q1,acorn\nhttp://w.org/Q2,banjo\nhttp://w.org/Q3,cello\n",
        '?x\t?xLabel\n<http://w.org/1>\t"acorn"@en\n<http://w.org/2>\t"banjo"@en\n<http://w.org/3>\tcello\n',
    ],
)
def test_what_stands_around_a_name_is_left_out(text):
    assert names(text) == ["acorn", "banjo", "cello"]


@pytest.mark.parametrize(
    ("set_name", "typed", "name"),
    [
        ("actor", "Marlow, Edgar", "Edgar Marlow"),
        ("actor", "Marlow,Edgar", "Edgar Marlow"),
        ("actor", "Marlow, Edgar (1901–1980)", "Edgar Marlow"),
        ("actor", "Lloyd Marlow, Edgar J.", "Edgar J. Lloyd Marlow"),
        ("actor", "Hale Jr., Tom", "Tom Hale Jr."),
        ("actor", "Hale, Tom, Jr.", "Tom Hale Jr."),
        ("actor", "Tom Hale, Jr.", "Tom Hale, Jr."),
        ("actor", "Tam Hale, CFA", "Tam Hale"),
        ("actor", "Tam Hale MPhil", "Tam Hale"),
        ("actor", "Tam Hale BA (Hons),PGCE", "Tam Hale"),
        ("actor", "Hale, Tom, Jr., M.D.", "Tom Hale Jr."),
        ("actor", "Hale DDS, Tom", "Tom Hale"),
        ("actor", "Ma, Yo-Yo", "Yo-Yo Ma"),
        ("mine", "Tam Hale, CFA", "Tam Hale, CFA"),
        ("actor", "Ann_Dalby", "Ann Dalby"),
        ("actor", "Ann_Dalby_(actress)", "Ann Dalby"),
        ("actor", "https://en.wikipedia.org/wiki/Zo%C3%AB_Dalby", "Zoë Dalby"),
        ("Actor", "Ida Holm (DEN)", "Ida Holm"),
        ("actor", "Ida Holm [DEN] (2)†", "Ida Holm"),
        ("actor", "Ida Holm - Danish star", "Ida Holm"),
        ("actor", "Ida O&#39;Holm", "Ida O'Holm"),
        ("film", "Long Wait, The (1999)", "The Long Wait"),
        ("song", "Wait (For Me)", "Wait (For Me)"),
        ("mine", "ice_cream", "ice cream"),
    ],
)
def test_a_name_is_read_as_its_sets_names_are_written(set_name, typed, name):
    assert names(f"Bo Ray\n{typed}\n", set_name=set_name) == ["Bo Ray", name]


@pytest.mark.parametrize(
    ("scores", "fames"),
    [
        ("0.9 0.25 1", [90, 25, 100]),
        ("0.9 0.25 60", [1, 0, 60]),
        ("0.9% 1% 0%", [1, 1, 0]),
        ("1 1 0", [1, 1, 0]),
    ],
)
def test_a_column_of_fractions_is_scaled(scores, fames):
    rows = "".join(f"n{index},{score}\n" for index, score in enumerate(scores.split()))
    assert [fame for _, fame in read(f"name,score\n{rows}")] == fames


@pytest.mark.parametrize(
    ("text", "fame", "facts"),
    [
        ("Ann,27\nBo,5\n", 27, []),
        (",Ann,27\n,Bo,5\n", 27, []),
        ("name,popularity\nAnn,27\n", 27, []),
        (",name,score\n,Ann,27\n", 27, []),
        ("name,score,fame\nAnn,5,27\n", 27, ["score"]),
        ("fame,name\n27,Ann\n", 27, []),
        ("name,score,club\nAnn,27,Ely\n", None, ["score", "club"]),
        ("name,club,Popularity\nAnn,Ely,2700\n", None, ["club", "Popularity"]),
        ("score,name\n27,Ann\n", None, ["score"]),
        ("name,wins\nAnn,27\n", None, ["wins"]),
        ("VT,F,1931,Ann,27\nVT,M,1931,Bo,5\n", None, []),
        ("1,Ann,27\n2,Bo,5\n", None, []),
        ("Ann,27,Ely\nBo,5\n", None, []),
    ],
)
def test_fame_is_the_column_so_headed_or_the_second_of_just_two(text, fame, facts):
    ann = next(listed_names(text, ".csv", "friends", None, Report()))
    assert (ann.name, ann.fame, list(ann.facts or ())) == ("Ann", fame, facts)


def test_a_score_out_of_ten_is_pointed_out():
    read("name,score\nBrie,8.5\nFeta,6\n", report=(report := Report()))
    assert "No score is above 8.5" in report.notes[-1]


def test_a_tables_other_columns_are_facts():
    text = "primaryName\tbirthYear\tfame\tRoles\tTown\nAnn Lee\t1950\t5\tactor,writer\tEly, Cambs\nBo\t\\N\n"
    assert [name.facts for name in listed_names(text, ".tsv", "actor", None, Report())] == [
        {"birthYear": ["1950"], "born": ["1950"], "Roles": ["actor", "writer"], "Town": ["Ely, Cambs"]},
        {},
    ]


def test_an_open_quote_in_a_tab_separated_name_swallows_nothing():
    assert read('"Ann\t1\nBo\t2\n12"\t3\n', ".tsv") == [('"Ann', 1), ("Bo", 2), ('12"', 3)]


def test_fame_may_be_left_out():
    assert read("Ann,n/a\nBo,2\nCy\nDi,\n") == [("Ann", None), ("Bo", 2), ("Cy", None), ("Di", None)]


def test_given_name_and_surname_columns_are_joined():
    assert read("Last name,First name\nLee,Ann\n") == [("Ann Lee", None)]


@pytest.mark.parametrize("column", ["Home town", "home_town", "2"])
def test_another_column_is_chosen_by_header_or_number(column):
    assert read("Friends\n\nName,Home town,Fame\nAnn,Ely,5\n", column=column) == [("Ely", 5)]


def test_a_chosen_column_needs_no_header():
    assert read("Ann,Ely\nBo,Rye\n", column="2") == [("Ely", None), ("Rye", None)]


def test_what_is_passed_over_is_counted():
    report = Report()
    read("Friends\n\nname,age\nAnn,5\n\n", report=report)
    assert report.skipped == {"title": 1, "blank": 2, "header": 1}
    assert report.notes == [
        'Line 3 is the header. Names come from "name"; no column is headed "fame".',
        'Facts come from "age".',
    ]


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("Ann,5\nBo,101\n", None, 'Line 2: the fame "101" is not a number from 0 to 100'),
        ("Ann,about 5\nBo,6\n", None, 'Line 1: the fame "about 5"'),
        ("Lincoln, Abraham\nTwain, Mark\n", None, "--column.*double quotes"),
        ("Ann,5\nKing, Jr.,6\n", None, 'Line 2: the fame "Jr."'),
        ("name,fame\nKing, Jr.,5\n", None, "Line 2 has 3 columns, but the header has 2"),
        ('Ann,5\n"Bo,6\nCy,7\n', None, "Line 2 opens a quote that is not closed"),
        ('Ann,5\n"Bo,6\nCy",7\n', None, "line 2 runs over several lines"),
        ("Ann\n" + "b" * 301, None, "line 2 is over 300 characters"),
        ("Ann\n" + "b" * 200_000, None, "Line 2 is over 100,000 characters"),
        ("name,town\nAnn,Ely\n", "city", 'no column "city".*name, town'),
        ("name,town\nAnn,Ely\n", "3", "a number from 1 to 2"),
    ],
    ids=range(11),
)
def test_a_faulty_or_ambiguous_file_gets_a_message_that_names_the_cause(text, column, message):
    with pytest.raises(ListplayError, match=message):
        read(text, column=column)


@pytest.mark.parametrize("delimiter", ",;\t")
def test_whatever_a_spreadsheet_writes_is_read_back(delimiter):
    randomly = random.Random(1)
    for _ in range(200):
        names = ["".join(randomly.choices("ab,;'\"é", k=randomly.randint(1, 6))) for _ in range(4)]
        rows = [(name, randomly.randint(0, 100)) for name in names]
        file = io.StringIO()
        csv.writer(file, delimiter=delimiter).writerows([("name", "fame"), *rows])
        assert read(file.getvalue()) == rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_gives_the_encoding_and_is_dropped(tmp_path, encoding):
    (path := tmp_path / "a.txt").write_text("\ufeffBjörk", encoding=encoding)
    assert read_file(path).text == "Björk"


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "Björk"), ("utf-32", "Björk"), ("utf-16-le", "Ann")]
)
def test_another_encoding_must_be_named(tmp_path, encoding, text):
    (path := tmp_path / "a.txt").write_text(text, encoding=encoding)
    with pytest.raises(ListplayError, match="--encoding"):
        read_file(path)
    assert read_file(path, encoding).text == text


def test_a_workbook_is_refused_with_advice(tmp_path):
    with pytest.raises(ListplayError, match="Save it as CSV"):
        read_file(tmp_path / "a.xlsx")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_LINES"])
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(files, limit, 2)
    (path := tmp_path / "a.txt").write_text(TEXT)
    with pytest.raises(ListplayError, match="Import it in parts"):
        read_file(path)


def test_a_gzipped_file_is_read_as_what_it_holds(tmp_path, monkeypatch):
    (path := tmp_path / "a.CSV.gz").write_bytes(packed := gzip.compress(CSV.encode() * 50))
    assert read_file(path)[1:3] == (".csv", CSV * 50)
    monkeypatch.setattr(files, "MAX_BYTES", 2 * len(packed))
    with pytest.raises(ListplayError, match="Import it in parts"):
        read_file(path)
    path.write_bytes(packed[:30])
    with pytest.raises(ListplayError, match="cut short"):
        read_file(path)
