import pytest

from db.beliefs.lists import roots_of


@pytest.mark.parametrize(
    ("title", "section", "citizens", "ancestry", "residence"),
    [
        ("List of Danes", "Poets", {"Danish"}, (), None),
        ("List of South Africans", "Foreign ministers", {"South African"}, (), None),
        ("List of Danes", "People of Danish descent", set(), ("Danish",), None),
        ("List of Danes", "Foreign residents", set(), (), None),
        ("List of Baltic Germans", "", set(), ("German",), None),
        ("List of Danish Americans", "", {"American"}, ("Danish",), None),
        ("List of Greek-Canadian actors", "", {"Canadian"}, ("Greek",), None),
        ("List of Native American poets", "", {"American"}, ("Native American",), None),
        ("List of Latin American poets", "", set(), (), None),
        ("List of American poets", "", {"American"}, (), None),
        ("List of Americans of Welsh descent", "", {"American"}, ("Welsh",), None),
        ("List of people from Ohio", "", set(), (), "Ohio"),
        ("List of people from the Netherlands", "", set(), (), "Netherlands"),
        ("List of people from Lyon", "", set(), (), "Lyon"),
        ("List of astronauts from Purdue University", "", set(), (), None),
        ("List of people from Peru", "Of Peruvian ancestry", set(), ("Peruvian",), None),
        ("List of American poets from Ohio", "", {"American"}, (), "Ohio"),
    ],
)
def test_what_a_list_shows_of_its_people(title, section, citizens, ancestry, residence):
    assert roots_of(title, section)[1:] == (citizens, ancestry, residence)
