"""Every form of a file gives the same names as its clean twin, or a message that names the cause."""

import csv
import io
import random

import pytest

from db.errors import ListplayError
from db.imports import Report, files
from db.imports.files import read_text
from db.imports.listing import listed_names

CLEAN = [("Ann Lee", 50), ("King, Jr.", 90), ('"Weird Al" Ray', 7)]
CSV = 'Ann Lee,50\n"King, Jr.",90\n"""Weird Al"" Ray",7\n'
TSV = 'Ann Lee\t50\nKing, Jr.\t90\n"Weird Al" Ray\t7\n'
TEXT = 'Ann Lee\nKing, Jr.\n"Weird Al" Ray\n'


def read(text, suffix=".csv", column=None, report=None):
    return [name[:2] for name in listed_names(text, suffix, "friends", column, report or Report())]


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
    ],
)
def test_in_a_text_file_each_line_is_a_name_as_it_stands(lines):
    assert read("\n".join(lines), ".txt") == [(line, None) for line in lines]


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
    assert report.notes == ['Line 3 is the header. Names come from "name"; no column is headed "fame".']


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("Ann,5\nBo,101\n", None, 'Line 2: the fame "101" is not a number from 0 to 100'),
        ("Ann,about 5\nBo,6\n", None, 'Line 1: the fame "about 5"'),
        ("Lincoln, Abraham\nTwain, Mark\n", None, "--column.*double quotes"),
        ("name,fame\nKing, Jr.,5\n", None, "Line 2 has 3 columns, but the header has 2"),
        ('Ann,5\n"Bo,6\nCy,7\n', None, "Line 2 opens a quote that is not closed"),
        ('Ann,5\n"Bo,6\nCy",7\n', None, "line 2 runs over several lines"),
        ("Ann\n" + "b" * 301, None, "line 2 is over 300 characters"),
        ("Ann\n" + "b" * 200_000, None, "Line 2 is over 100,000 characters"),
        ("name,town\nAnn,Ely\n", "city", 'no column "city".*name, town'),
        ("name,town\nAnn,Ely\n", "3", "a number from 1 to 2"),
    ],
    ids=range(10),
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


def test_a_byte_order_mark_is_dropped(tmp_path):
    (path := tmp_path / "a.txt").write_text("Björk", encoding="utf-8-sig")
    assert read_text(path) == "Björk"


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "Björk"), ("utf-16", "Björk"), ("utf-16-le", "Ann")]
)
def test_another_encoding_must_be_named(tmp_path, encoding, text):
    (path := tmp_path / "a.txt").write_text(text, encoding=encoding)
    with pytest.raises(ListplayError, match="--encoding"):
        read_text(path)
    assert read_text(path, encoding) == text


def test_a_workbook_is_refused_with_advice(tmp_path):
    with pytest.raises(ListplayError, match="Save it as CSV"):
        read_text(tmp_path / "a.xlsx")


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_LINES"])
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(files, limit, 2)
    (path := tmp_path / "a.txt").write_text(TEXT)
    with pytest.raises(ListplayError, match="Import it in parts"):
        read_text(path)
