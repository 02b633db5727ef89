import gzip
import re
from string import ascii_uppercase

from db.sets.definitions import definitions, with_wider_sets
from tests.conftest import ROOT


def test_a_set_lies_within_each_wider_one():
    assert with_wider_sets("poet") == {"poet", "writer", "person", "anything"}
    assert with_wider_sets("anything") == {"anything"}


def test_a_near_set_is_neither_wider_nor_narrower():
    assert definitions()["brand"].near[0] == "company"
    for name, definition in definitions().items():
        for near in definition.near:
            assert near not in with_wider_sets(name) and name not in with_wider_sets(near)


def test_authors_start_from_every_letter():
    pages = definitions()["writer"].start_pages
    assert all(f"List of authors by name: {letter}" in pages for letter in ascii_uppercase)


def test_small_closed_sets_are_complete():
    assert all(definitions()[name].complete for name in ("month", "us_state", "element"))
    assert not definitions()["actor"].complete


def test_nouns_are_in_lower_case_so_that_they_can_match():
    for definition in definitions().values():
        assert all(noun.islower() for noun in definition.nouns + definition.doubtful_nouns), definition.name


def test_the_manual_names_every_set():
    manual = (ROOT / "docs/sets.md").read_text(encoding="utf-8")
    assert set(definitions()) <= set(re.findall(r"`(\w+)`", manual))


def test_start_pages_are_real_titles(shared):
    known = gzip.decompress((shared / "wikipedia/list-titles.txt.gz").read_bytes()).decode()
    known += (shared / "wikipedia/start-pages.tsv").read_text(encoding="utf-8")
    known += " List_of_animal_sounds List_of_books_of_the_King_James_Version"  # Real, but in neither file.
    known += " List_of_multinational_festivals_and_holidays"
    pages = {page.replace(" ", "_") for each in definitions().values() for page in each.start_pages}
    assert {page for page in pages if "authors_by_name" not in page} <= set(known.split())
