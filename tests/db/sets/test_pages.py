import pytest

from crawler.extract import ListEntry
from db.sets.pages import sets_of_entries

UNFAMILIAR = ["Sipho Dlamini", "Thandeka Zuma", "Mandla Khumalo", "Zanele Ndlovu"]


def common_sets(title, entries, hub=""):
    return frozenset.intersection(*sets_of_entries(f"List of {title}", entries, hub)) - {"anything"}


def test_a_few_notes_show_that_a_people_is_listed():
    entries = [ListEntry(UNFAMILIAR[0], note="king"), *map(ListEntry, UNFAMILIAR[1:])]
    assert common_sets("Zulus", entries) == {"person"}


def test_a_hub_of_people_vouches_for_a_people():
    entries = list(map(ListEntry, UNFAMILIAR))
    assert common_sets("Zulus", entries, "Lists of people by nationality") == {"person"}
    assert common_sets("Zulus", entries) == set()


def test_given_names_show_that_an_unknown_noun_means_people():
    entries = list(map(ListEntry, ["Ann Lee", "Tom Hale", "Ida Holm", "Sipho Dlamini"]))
    assert common_sets("eccentrics", entries) == {"person"}


@pytest.mark.parametrize(
    ("title", "names"),
    [("timelines", ["Timeline of radio", "Timeline of chemistry"]), ("Volvos", ["Volvo 240", "Volvo 850"])],
)
def test_a_hub_of_people_makes_no_person_of_a_thing(title, names):
    found = sets_of_entries(f"List of {title}", list(map(ListEntry, names)), "Lists of people by nationality")
    assert found == [{"anything"}] * 2


def test_the_qualifiers_of_its_articles_show_what_a_list_holds():
    entries = [ListEntry(name, f"{name} (1950 film)") for name in ("Elm", "Oak", "Ash")] + [
        ListEntry("Yew Days")
    ]
    assert common_sets("Elm flops", entries) == {"film"}
    assert common_sets("Elm flops", entries[2:]) == set()


def test_a_hub_of_works_vouches_for_titles_only():
    assert common_sets("Elm remakes", [ListEntry("Oak", italic=True)], "Lists of films") == {"film"}
    assert common_sets("film formats", [ListEntry("Oakscope")], "Lists of films") == set()
