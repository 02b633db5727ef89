"""What a row, a note, a heading and the title say of an entry."""

import pytest

from tests.crawler.extract.markup import read

FLAG = '<span class="flagicon"><a href="/wiki/France"><img></a></span>'
MARK = '<sup id="cite_ref-1" class="mw-ref reference"><a href="#cite_note-1"><span>[1]</span></a></sup>'


def facts(subject, wikitext):
    old, new = (read(f"List of {subject}", wikitext, today=today).entries for today in (False, True))
    assert old == new
    return {entry.name: entry.facts for entry in new}


def test_the_other_cells_of_a_row_are_facts_under_their_headers():
    table = f"""
        ! Year || Title || Director(s) || Gross (US$) || Poster || Ref.
        | rowspan=2 | 1990 || ''[[Elm]]'' || [[Ann Lee]]{MARK} || $1,200 || Red || Oak Times
        | ''[[Oak]]'' || Bo Ray and Cy Day || — || ||
    """
    assert facts("films", table) == {
        "Elm": {"Year": ["1990"], "Director": ["Ann Lee"], "Gross": ["$1,200"]},
        "Oak": {"Year": ["1990"], "Director": ["Bo Ray", "Cy Day"]},
    }


@pytest.mark.parametrize(
    ("header", "cell", "wanted"),
    [
        ("State", "[[Ohio]]", {"state": ["Ohio"]}),
        ("State/Territory", "OH", {"State/Territory": ["OH"], "state": ["Ohio"]}),
        ("Country", f"{FLAG} [[France|FRA]]", {"country": ["France"]}),
        ("Country", FLAG, {"country": ["France"]}),
        ("Country", "Trinidad and Tobago", {"country": ["Trinidad and Tobago"]}),
        ("Nationality", "[[France]]", {"nationality": ["French"]}),
        ("Nationality", "Welsh", {"nationality": ["Welsh", "British"]}),
        ("Capital", "[[Paris]]", {"capital": ["Paris"]}),
        ("Abbreviation", "OH", {"Abbreviation": ["OH"], "code": ["OH"]}),
        ("Origin", "Dayton, Ohio", {"Origin": ["Dayton, Ohio"], "state": ["Ohio"]}),
        ("Born", '<span style="display:none">(1950-05-01)</span>May 1, 1950 (age 76)', {"born": ["1950"]}),
        ("Died", "44 BC", {"died": ["-44"]}),
        ("Lifespan", "1901–1980", {"Lifespan": ["1901–1980"], "born": ["1901"], "died": ["1980"]}),
        ("Studio", "[[Oak]], [[Ash]]<br>Fir<br>(briefly)", {"Studio": ["Oak", "Ash", "Fir"]}),
        ("Notes", "Left early", {"Notes": ["Left early"]}),
        ("Notes", "She went on and on about it " * 4, {}),
        ("Party", "N/A", {}),
    ],
)
def test_a_cell_gives_its_values_and_the_built_in_facts(header, cell, wanted):
    assert facts("things", f"! Name || {header}\n| [[Elm]] || {cell}") == {"Elm": wanted}


def test_a_name_that_spans_rows_gathers_their_values():
    table = "! Mayor || Deputy\n| rowspan=2 | [[Ann Lee]] (1901–1980) || [[Bo Ray]]\n| [[Cy Day]]"
    assert facts("mayors", table) == {
        "Ann Lee": {"born": ["1901"], "died": ["1980"], "Deputy": ["Bo Ray", "Cy Day"]}
    }


def test_each_of_several_entries_in_a_row_gets_its_own_cells():
    table = """
        ! Year || Name || Country || Name || Country
        | 1990 || [[Ann Lee]] || [[Peru]] || [[Bo Ray]] || [[Chad]]
    """
    assert facts("poets", table) == {
        "Ann Lee": {"Year": ["1990"], "country": ["Peru"]},
        "Bo Ray": {"Year": ["1990"], "country": ["Chad"]},
    }


def test_columns_that_differ_only_in_brackets_keep_them():
    table = "! City || Population (2010) || Population (2020)\n| [[Elm]] || 10 || 20"
    assert facts("cities", table) == {"Elm": {"Population (2010)": ["10"], "Population (2020)": ["20"]}}


@pytest.mark.parametrize(
    ("subject", "note", "wanted"),
    [
        (
            "poets",
            "(1844–1896), French poet",
            {"born": ["1844"], "died": ["1896"], "nationality": ["French"]},
        ),
        ("poets", "(born 1950), translator of Greek", {"born": ["1950"]}),
        ("mayors", "(1950–1970)", {}),
        ("Serbs", ", Bosnian poet", {"nationality": ["Serbian", "Bosnian"]}),
        ("films", "(1990)", {"Year": ["1990"]}),
    ],
)
def test_a_note_gives_years_and_nationalities(subject, note, wanted):
    assert facts(subject, f"* [[Ann Lee]] {note}") == {"Ann Lee": wanted}


@pytest.mark.parametrize(
    ("subject", "wanted"),
    [
        ("French poets", {"nationality": ["French"]}),
        ("South African poets", {"nationality": ["South African"]}),
        ("Irish Americans", {"nationality": ["American"]}),
        ("people from Peru", {"country": ["Peru"], "nationality": ["Peruvian"]}),
        ("people born in 1950", {"born": ["1950"]}),
        ("French films of 1985", {"nationality": ["French"], "country": ["France"], "Year": ["1985"]}),
        ("cities in Ohio", {"state": ["Ohio"], "country": ["United States"]}),
        ("rivers of Georgia (country)", {"country": ["Georgia"]}),
        ("American League pitchers", {}),
        ("ambassadors in Peru", {}),
        ("number-one singles in Peru", {}),
        ("museums at the University of Ohio", {}),
        ("films since 1985", {}),
    ],
)
def test_a_title_gives_what_holds_for_every_entry(subject, wanted):
    assert facts(subject, "* [[Ann Lee]]") == {"Ann Lee": wanted}


def test_a_heading_gives_the_country_or_year_of_a_thing_and_a_row_overrules_it():
    assert facts("cheeses", "== France ==\n* [[Brie]]") == {"Brie": {"country": ["France"]}}
    assert facts("ambassadors", "== France ==\n* [[Ann Lee]]") == {"Ann Lee": {}}
    assert facts("films", "== 1990 ==\n! Title || Year\n| ''Elm'' || 1991") == {"Elm": {"Year": ["1991"]}}
