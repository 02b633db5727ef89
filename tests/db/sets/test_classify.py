import gzip
import json
import random
from collections import Counter

import pytest

from crawler.extract import read_page
from db.sets.classify import sets_of_entry, sets_of_list, sets_of_thing
from db.sets.definitions import definitions, with_wider_sets
from db.sets.naming import name_entry, same_thing
from db.text.letters import fold_words


def sets(title, name="Robin Lee", *, headings=(), column="", article=None, note="", italic=False):
    """The narrowest sets of an entry, as one string."""
    return narrowest(sets_of_entry(f"List of {title}", headings, column, name, article, note, italic))


def narrowest(names):
    assert names == frozenset().union(*map(with_wider_sets, names))
    wider = {each for name in names for each in with_wider_sets(name) - {name}}
    return " ".join(sorted(names - wider - {"anything"}))


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("films directed by women", "film"),
        ("awards received by Ann Lee", ""),
        ("awards and nominations received by American actors", ""),
        ("film directors from Italy", "director"),
        ("directors of the Mint", "person"),
        ("film and television directors", "director"),
        ("American film actresses", "actress"),
        ("poets from the United States", "poet"),
        ("authors by name: C", "writer"),
        ("Nobel laureates in Literature", "writer"),
        ("martial artists", "athlete"),
        ("Houston Astros Opening Day starting pitchers", "athlete"),
        ("Major League Baseball career games played leaders", "athlete"),
        ("presidents of France", "world_leader"),
        ("vice presidents of the United States", "politician"),
        ("women writers", "woman writer"),
        ("lakes of the United States", "body_of_water"),
        ("presidents of Yale University", "person"),
        ("members of the Parliament of Norway, 2005–2009", "politician"),
        ("governors-general of Canada", "person"),
        ("people from Ohio", "person"),
        ("Albanians", "person"),
        ("cryptozoologists", "person"),
        ("Sons of Anarchy characters", "character"),
        ("fictional detectives", "character"),
        ("fictional countries", ""),
        ("countries by number of actors", "country"),
        ("cities and towns in Utah", "us_city"),
        ("cities in Georgia (country)", "city"),
        ("fish common names", "fish"),
        ("fish dishes", "food"),
        ("types of seafood", "food"),
        ("power plants in Ohio", ""),
        ("programming languages", ""),
        ("programs broadcast by CBS", "tv_show"),
        ("units of the Canadian Army", ""),
        ("unusual units of measurement", "unit"),
        ("pizza chains", "restaurant"),
        ("bookstore chains", "brand company"),
        ("mountain chains", "mountain"),
        ("doughnut varieties", "food"),
        ("apple cultivars", "fruit"),
        ("Disney theatrical animated features", "film"),
        ("features removed in Windows", ""),
        ("Peruvian submissions for the Academy Award for Best Foreign Film", "film"),
        ("Elm games incompatible with Oak", "game"),
        ("naturalized American citizens", "person"),
        ("things named after Archimedes", ""),
    ],
)
def test_a_title_is_read_by_what_it_lists(title, expected):
    assert sets(title) == expected


@pytest.mark.parametrize(
    "name",
    [
        "France",
        "New Jersey",
        "University of Ohio",
        "Leeds United",
        "Lee and Ray",
        "Vacant",
        "Murder of Ann Lee",
    ],
)
def test_places_teams_and_events_on_a_list_of_people_are_not_people(name):
    assert sets("people from Ohio", name) == ""


@pytest.mark.parametrize(
    "name", ["Sting", "Yao Ming", "50 Cent", "Joan of Arc", "Robin King, Earl of Lovelace"]
)
def test_a_list_of_people_is_trusted_with_unusual_names(name):
    assert sets("people from Ohio", name) == "person"


def test_winners_must_look_like_people():
    assert sets("Blue Cup winners", "Dionys Geltinger") == "person"
    assert sets("Blue Cup winners", "Toledo Tigers") == ""
    assert sets("Blue Cup winners", "Real Leeds", article="Real Leeds F.C.") == ""
    assert sets("Super Bowl champions", "Dallas Cowboys") == "team"


def test_a_work_among_people_is_no_person():
    assert sets("poets", "Annabel Lee", italic=True) == ""


def test_acts_are_sorted_into_bands_and_musicians():
    assert sets("alternative rock artists", "Quiet Sirens") == "band"
    assert sets("alternative rock artists", "Robin Lee") == "musician"
    assert sets("alternative rock artists", "Ann Lee", article="Ann Lee (band)") == "band"
    assert sets("alternative rock artists", "Zed", article="Zed (singer)") == "singer"


def test_a_heading_narrows_the_subject():
    assert sets("Yale University people", headings=("Arts", "Actors")) == "actor"
    assert sets("Yale University people", headings=("Sports",)) == "athlete"
    assert sets("Yale University people", headings=("Poets and novelists",)) == "writer"
    assert sets("Yale University people", headings=("Directors and screenwriters",)) == "person"
    assert sets("Yale University people", headings=("Fictional alumni",)) == "character"
    assert sets("writers", headings=("Science",)) == "writer"
    assert sets("animals of Peru", "Condor", headings=("Birds",)) == "bird"
    assert sets("singles and albums", "Blue", headings=("Albums",)) == ""
    assert sets("most popular given names", "Ann", headings=("Female names",)) == "female_name"


def test_a_column_overrules_the_title():
    assert sets("Super Bowl champions", column="Quarterback") == "athlete"
    assert sets("monarchs of Elm", column="Temple name") == "person"
    assert sets("Tamil films", column="Director") == "director"
    assert sets("mayors of Leeds", "Labour", column="Party") == ""
    assert sets("Blue Legion members", column="Character") == "character"
    assert sets("programming languages", "Go", column="Language") == ""


def test_a_note_says_what_a_person_does():
    assert sets("Yale University people", note="(BA 1996), actor and singer") == "actor singer"
    assert sets("Yale University people", note="wife of the poet Bo Ray") == "woman"
    assert sets("notable eccentrics", note="(1901–1980)") == "person"
    assert sets("notable eccentrics") == ""


def test_territories_are_not_states():
    assert sets("U.S. states and territories by area", "Ohio") == "us_state"
    assert sets("U.S. states and territories by area", "Guam") == "place"


@pytest.mark.parametrize(
    ("listed", "description", "expected"),
    [
        ("person", None, "person"),
        ("person", "Topics referred to by the same term", "person"),
        ("actor", "American singer-songwriter (born 1989)", "actor singer"),
        ("anything", "President of the United States from 1861 to 1865", "president"),
        ("anything", "American football center (born 1990)", "person"),
        ("anything", "American film and television director", "director"),
        ("singer", "English rock band (1960–1970)", "band"),
        ("band", "Icelandic singer", "singer"),
        ("person", "Public university in Ohio", "university"),
        ("person", "Fictional detective", "character"),
        ("character", "Queen of Egypt from 51 to 30 BC", "character woman"),
        ("anything", "Species of flowering plant in the daisy family", "plant"),
        ("anything", "Wine and spirits company", "company"),
        ("city", "Capital and largest city of France", "capital"),
        ("city", "Capital of Kansas, United States", "state_capital"),
        ("city", "Capital of Bavaria, Germany", "city"),
    ],
)
def test_a_short_description_adds_to_the_lists_and_corrects_them(listed, description, expected):
    assert narrowest(sets_of_thing(with_wider_sets(listed), description)) == expected


def test_a_crawl_for_a_set_stays_on_its_subject():
    assert "actor" in sets_of_list("List of Indian film actresses")
    assert "person" in sets_of_list("Lists of American writers")
    assert "writer" in sets_of_list("List of modernist poets")
    assert "title_character" in sets_of_list("List of chess books")
    assert "actor" not in sets_of_list("List of Indian films")
    assert "actor" not in sets_of_list("List of awards received by actors")
    assert "actor" not in sets_of_list("List of Indian writers")
    assert "person" not in sets_of_list("List of aircraft carriers")


@pytest.mark.parametrize("set_name", [name for name, each in definitions().items() if each.start_pages])
def test_each_start_page_feeds_its_set(set_name):
    feeding = {set_name, *definitions()[set_name].drawn_from}
    headings = {"male_name": ("Male names",), "female_name": ("Female names",)}.get(set_name, ())
    for title in definitions()[set_name].start_pages:
        fed = (sets_of_entry(title, headings, "", name, None, "", False) for name in ("Ann Lee", "Ohio"))
        assert any(feeding & each for each in fed), title


def test_any_jumble_of_words_gets_a_name_and_known_sets():
    jumble = "Ann Lee, Jr. ( ) (band) of the and by types poets Sir - 1990 fictional name é , : s-"
    randomly = random.Random(1)

    def text():
        return " ".join(randomly.choices(jumble.split(), k=randomly.randint(1, 5)))

    for _ in range(3000):
        name, article = text(), randomly.choice([None, text()])
        listed = sets_of_entry(f"List of {text()}", (text(),), text(), name, article, text(), False)
        assert {"anything"} <= sets_of_thing(listed, text()) <= definitions().keys()
        for person in (True, False):
            assert name_entry(name, article, fragment=False, person=person, sort_key=None).name
        assert same_thing(f"Ann {name}", f"Ann {name}", False, text())


def test_the_labelled_lists_of_people_are_in_person_and_the_other_lists_are_not(shared):
    listed, found = Counter(), Counter()
    for line in (shared / "wikipedia/labels.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        people = set(map(words_of, people_on_saved_page(shared, label["title"])))
        listed[label["people"]] += len(label["names"])
        found[label["people"]] += sum(words_of(name) in people for name in label["names"])
    assert found[True] / listed[True] >= 0.99
    assert found[False] / listed[False] <= 0.005


def people_on_saved_page(shared, title):
    html = gzip.decompress((shared / f"wikipedia/pages/{title.replace(' ', '_')}.html.gz").read_bytes())
    if b"<html" not in html[:2000]:  # Some pages were saved without their frame.
        html = f'<h1 id="firstHeading">{title}</h1><div id="mw-content-text">'.encode() + html
    for entry in read_page(html, "https://en.wikipedia.org/wiki/List").entries:
        clues = entry.headings, entry.column, entry.name, entry.article, entry.note, entry.italic
        if "person" in sets_of_entry(title, *clues):
            yield entry.name


def words_of(name):
    return frozenset(fold_words(name.partition(" (")[0]).split())


@pytest.mark.parametrize(
    ("title", "name", "note", "expected"),
    [
        ("actors", "Ann Lee", "", "actress"),
        ("actors", "Tom Hale", "", "actor man"),
        ("American film actresses", "Glenn Hale", "", "actress"),
        ("women writers", "George Hale", "", "woman writer"),
        ("people from Ohio", "Zorba Quill", "(born 1950), stage actress", "actress"),
        ("people from Ohio", "Shirley Hale", "businessman", "man"),
        ("people from Ohio", "Tom Hale", "biographer of the queen", "man writer"),
        ("singers", "Andrea Rossi", "", "singer"),
        ("singers", "T.A. Rossi", "", "singer"),
        ("films", "Annie Hale", "", "film"),
    ],
)
def test_a_person_is_a_woman_or_a_man_by_title_note_or_given_name(title, name, note, expected):
    assert sets(title, name, note=note) == expected


def test_a_description_knows_a_gender_better_than_a_given_name():
    assert narrowest(sets_of_thing(with_wider_sets("man"), "American actress")) == "actress"
    assert narrowest(sets_of_thing(with_wider_sets("woman"), "American actor")) == "actress"
    assert narrowest(sets_of_thing(with_wider_sets("man"), "American singer")) == "man singer"
    assert narrowest(sets_of_thing(with_wider_sets("man"), "pizza chain")) == "restaurant"


def test_the_crawl_of_people_follows_peoples_and_no_other_unknown_list():
    assert "person" in sets_of_list("List of Zulus")
    assert sets_of_list("List of timelines") == {"anything"}
