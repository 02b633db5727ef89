import pytest

from db.sets.naming import Naming, name_entry, same_thing


def person(shown, article=None, fragment=False):
    return name_entry(shown, article, fragment=fragment, person=True, sort_key=None)


def thing(shown, article=None):
    return name_entry(shown, article, fragment=False, person=False, sort_key=None)


@pytest.mark.parametrize(
    "shown", ["Abraham Lincoln", "Lincoln", "Lincoln, Abraham", "President Lincoln", 'Abraham "Abe" Lincoln']
)
def test_every_way_to_show_a_person_gives_one_name(shown):
    assert person(shown, "Abraham Lincoln")[:3] == ("Abraham Lincoln", "Abraham Lincoln", None)


def test_a_surname_alone_is_completed_on_a_list_of_things_too():
    assert thing("Lincoln", "Abraham Lincoln").name == "Abraham Lincoln"


def test_an_unlinked_inverted_name_is_turned_round_and_serves_as_its_own_sort_key():
    assert person("Lloyd Webber, Ann") == Naming("Ann Lloyd Webber", None, None, "Lloyd Webber, Ann")


def test_namesakes_share_a_name_and_keep_their_articles():
    assert person("Ann Lee", "Ann Lee (actor)")[:2] == ("Ann Lee", "Ann Lee (actor)")
    assert person("Ann Lee (singer)", "Ann Lee (singer)")[:2] == ("Ann Lee", "Ann Lee (singer)")
    assert person("Ann Lee (actor)").name == "Ann Lee"


@pytest.mark.parametrize(
    ("shown", "article"),
    [("Samuel Clemens", "Mark Twain"), ("Sting", "Steve Borden"), ("Peter King", "Peter T. King")],
)
def test_a_real_alternative_stays_searchable(shown, article):
    assert person(shown, article)[:3] == (article, article, shown)


@pytest.mark.parametrize("article", ["The Quarrymen Band", "Murder of Ann Lee", "Lee and Ray"])
def test_a_person_linked_to_something_else_keeps_her_own_name(article):
    assert person("Ann Lee", article)[:3] == ("Ann Lee", None, None)


def test_a_link_to_a_section_names_no_article():
    assert person("Ann Lee", "Finding Yetis", fragment=True)[:2] == ("Ann Lee", None)


@pytest.mark.parametrize(
    ("shown", "article", "name"),
    [
        ("Topeka", "Topeka, Kansas", "Topeka"),
        ("Topeka, Kansas", "Topeka, Kansas", "Topeka"),
        ("Topeka, KS", "Topeka, Kansas", "Topeka"),
        ("Paris, Texas", "Paris, Texas (film)", "Paris, Texas"),
        ("I, Robot", "I, Robot", "I, Robot"),
        ("Jaws (1975 film)", "Jaws (1975 film)", "Jaws"),
        ("Exhale (Shoop Shoop)", "Exhale (Shoop Shoop)", "Exhale (Shoop Shoop)"),
        ("Apple", "Apple Inc.", "Apple"),
        ("Sharks", "Shark", "Shark"),
        ("iPod", "IPod", "iPod"),
    ],
)
def test_a_thing_is_named_without_what_only_tells_it_apart(shown, article, name):
    assert thing(shown, article)[:3] == (name, article, None)


@pytest.mark.parametrize(
    ("shown", "article"),
    [("Rocky II", "Rocky"), ("Isurus minutus", "Isurus"), ("Iowa", "1990 Iowa football team")],
)
def test_a_thing_linked_to_its_kin_is_a_thing_of_its_own(shown, article):
    assert thing(shown, article)[:2] == (shown, None)


def test_a_thing_known_by_another_name_keeps_both():
    assert thing("Burma", "Myanmar")[:3] == ("Myanmar", "Myanmar", "Burma")


@pytest.mark.parametrize(
    ("name", "target", "description"),
    [
        ("Samuel Clemens", "Mark Twain", "American author and humorist (1835–1910)"),
        ("Samuel Clemens", "Mark Twain", None),
        ("Lady Lovelace", "Ada Lovelace", None),
        ("William Clinton", "Bill Clinton", "President of the United States from 1993 to 2001"),
        ("Ann B. Lee", "Ann Lee (poet)", None),
        ("Bjork", "Björk", None),
        ("Beatles", "The Beatles", "English rock band (1960–1970)"),
        ("Canyonlands", "Canyonlands National Park", "National park in Utah"),
        ("NYC", "New York City", "City in the United States"),
    ],
)
def test_a_redirect_to_another_title_of_the_same_thing_merges(name, target, description):
    assert same_thing(name, target, False, description)


@pytest.mark.parametrize(
    ("name", "target", "to_fragment", "description"),
    [
        ("Ann Lee", "Pearl Jam", False, "American rock band"),
        ("Ann Lee", "Nirvana (band)", False, None),
        ("Ann Lee", "The Lees", False, None),
        ("Ann Lee", "Ann Lee Quartet", False, None),
        ("Ann Lee", "Murder of Ann Lee", False, "1999 murder in Ohio"),
        ("Ann Lee", "List of poets", False, None),
        ("Ann Lee", "Ann Lee Smith", True, None),
        ("Ann Lee", "Robert Lee", False, "American general"),
        ("Rocky II", "Rocky", False, "1976 film"),
    ],
)
def test_a_redirect_to_a_band_a_list_or_a_relative_does_not(name, target, to_fragment, description):
    assert not same_thing(name, target, to_fragment, description)
