import pytest

from db.text.facts import gender, life_years, nationalities, person_facts


@pytest.mark.parametrize(
    ("text", "born", "died"),
    [
        ("French poet (1844–1896)", 1844, 1896),
        ("(1809–65), lawyer", 1809, 1865),
        ("(12 May 1901 – June 3, 1980) painter", 1901, 1980),
        ("American singer (born 1989)", 1989, None),
        ("(b. March 4, 1950), chemist", 1950, None),
        ("United States actor (born in 1937)", 1937, None),
        ("novelist (1940-)", 1940, None),
        ("monk (died in 735)", None, 735),
        ("philosopher (c. 470–399 BC)", -470, -399),
        ("emperor (63 BC - AD 14)", -63, 14),
        ("King of Ruritania (1509-1547) and poet (1491?-1547)", 1491, 1547),
        ("mayor of Leeds (1970–1994)", None, None),
        ("senator (2003–)", None, None),
        ("pitcher (1990–1994)", None, None),
        ("won the final 21-45, in 1990", None, None),
    ],
)
def test_years_of_a_life_are_told_from_other_years(text, born, died):
    years = life_years(text)
    assert (years.get("born"), years.get("died")) == (born, died)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("United States writer (born in Russia)", "American"),
        ("Russian-born Irish-American actor", "Irish, American"),
        ("English biographer of French kings", "English, British"),
        ("South African runner", "South African"),
        ("Latin American poet", ""),
        ("Canadian American football player", "Canadian"),
        ("Roman Catholic bishop", ""),
        ("List of Swedes", "Swedish"),
        ("List of French-language poets", ""),
        ("List of ambassadors of Chile to the United States", ""),
    ],
)
def test_a_nationality_is_the_subjects_own(text, expected):
    assert ", ".join(nationalities(text)) == expected


def test_facts_are_display_text():
    assert person_facts("Roman poet (70-19 BC)") == {
        "born": ["-70"],
        "died": ["-19"],
        "nationality": ["Roman"],
    }
    assert person_facts("") == {}


@pytest.mark.parametrize(
    ("name", "description", "expected"),
    [
        ("Ann Lee", "", "woman"),
        ("Edgar Marlow", "painter of the queen", "man"),
        ("Glenn Dalby", "American actress", "woman"),
        ("Leslie Dalby", "poet", None),
        ("Zed", "", None),
    ],
)
def test_a_description_decides_gender_before_a_given_name_does(name, description, expected):
    assert gender(name, description) == expected
