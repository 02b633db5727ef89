import csv
import json
import re

import pytest

from listplay.commands.ask import GUESS, GUESSES
from tests.conftest import run_listplay

PUZZLE = """My aunt was stumped by this.
Name a country. Rearrange its letters to name an animal and the plural of another."""
QUERY = "country ~ animal + plural(animal)"


def ask(path, *arguments, **options):
    return run_listplay("ask", *arguments, "--db", path, "--limit", 1, **options)


@pytest.mark.slow
def test_the_table_follows_the_reading_and_what_was_ignored(lexicon_path):
    lines = ask(lexicon_path, PUZZLE).stdout.splitlines()
    assert lines[:3] == [f"Read as: {QUERY}", "Ignored: “My aunt was stumped by this”", GUESSES]
    assert "MEXICO ~ OX + MICE" in lines[5]


@pytest.mark.slow
def test_only_guesses_are_called_so_and_in_csv_among_the_notes(lexicon_path):
    guessed = ask(lexicon_path, PUZZLE, "--format", "csv")
    assert GUESSES in guessed.stderr.splitlines() and GUESSES not in guessed.stdout
    assert GUESSES not in ask(lexicon_path, QUERY).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("output_format", "outline", "doubt"),
    [
        ("table", "country 6 M", GUESS),
        ("csv", "country,6,M", GUESS),
        ("json", '"length": 6', '"sure": false'),
    ],
)
def test_a_hint_spoils_nothing(lexicon_path, output_format, outline, doubt):
    finished = ask(lexicon_path, PUZZLE, "--hint", "--format", output_format)
    everything = finished.stdout + finished.stderr
    assert outline in " ".join(finished.stdout.split())
    assert QUERY in everything and doubt in everything
    assert not re.search(r"(?i)mexic|\box\b|mice|mouse|wordnet", everything)


def test_a_hint_has_no_plan(lexicon_path):
    assert ask(lexicon_path, PUZZLE, "--hint", "--explain").returncode == 2


@pytest.mark.slow
def test_json_is_that_of_solve_with_the_readings(lexicon_path):
    found = json.loads(ask(lexicon_path, "-", "--format", "json", stdin=PUZZLE).stdout)
    assert found.keys() > {"complete", "stopped", "query", "advice", "answers"}
    assert found["readings"][0] == {
        "query": QUERY,
        "ignored": ["My aunt was stumped by this"],
        "author": "listplay",
    }
    assert found["answers"][0]["reading"] == 0


def test_csv_keeps_the_reading_off_standard_output(lexicon_path):
    finished = ask(lexicon_path, "anagram", "of", "listen", "--format", "csv")
    assert [row[0] for row in csv.reader(finished.stdout.splitlines())] == ["working", "LISTEN ~ SILENT"]
    assert "Read as" in finished.stderr


def test_not_understanding_is_no_failure_and_too_long_a_text_is(lexicon_path):
    finished = ask(lexicon_path, "Name a bird. Turn one stroke upside down, and squint hard.")
    assert (finished.returncode, finished.stdout.splitlines()[0]) == (0, "Read as: bird")
    assert "Too little" in finished.stderr
    assert ask(lexicon_path, "-", stdin="bird " * 1001).returncode == 2
