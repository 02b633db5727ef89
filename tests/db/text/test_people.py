import random

import pytest

from db.text.letters import fold
from db.text.people import in_natural_order, split_name, without_credentials, without_suffix


@pytest.mark.parametrize(
    ("name", "first", "last"),
    [
        ("Tennessee Williams", "Tennessee", "Williams"),
        ("Helena Bonham-Carter", "Helena", "Bonham-Carter"),
        ('William M. "Boss" Tweed', "William", "Tweed"),
        # Particles
        ("Van Morrison", "Van", "Morrison"),
        ("Dick Van Dyke", "Dick", "Van Dyke"),
        ("Miguel de Cervantes", "Miguel", "Cervantes"),
        ("Ludwig van Beethoven", "Ludwig", "Beethoven"),
        ("W. E. B. Du Bois", "W.", "Du Bois"),
        ("Walter de la Mare", "Walter", "de la Mare"),
        ("Gabriel García Márquez", "Gabriel", "García Márquez"),
        # Suffixes
        ("Martin Luther King Jr.", "Martin", "King"),
        ("Sammy Davis, Jr.", "Sammy", "Davis"),
        ("Loudon Wainwright III", "Loudon", "Wainwright"),
        ("AMOS T FENN SR", "AMOS", "FENN"),
        ("AMOS FENN, JR.", "AMOS", "FENN"),
        ("amos fenn iii", "amos", "fenn"),
        ("Amos Fenn 3rd", "Amos", "Fenn"),
        ("Amos Fenn Jr., DDS", "Amos", "Fenn"),
        ("Ida Holm BSc", "Ida", "Holm"),
        ("Malcolm X", "Malcolm", "X"),
        ("Hans Holbein the Younger", "Hans", "Holbein"),
        # Titles, and given names that look like them
        ("Sir Walter Scott", "Walter", "Scott"),
        ("Dr. Seuss", None, "Seuss"),
        ("Marquis de Sade", None, "Sade"),
        ("Alfred, Lord Tennyson", "Alfred", "Tennyson"),
        ("William Thomson, 1st Baron Kelvin", "William", "Thomson"),
        ("Osric, 2nd Earl of Rye", "Osric", None),
        ("Duke Ellington", "Duke", "Ellington"),
        ("Judge Reinhold", "Judge", "Reinhold"),
        # Monarchs and saints
        ("Henry V", "Henry", None),
        ("Louis XIV of France", "Louis", None),
        ("Pope John Paul II", "John", None),
        ("Pope Leo X", "Leo", None),
        ("Queen Victoria", "Victoria", None),
        ("Mary, Queen of Scots", "Mary", None),
        ("Prince Arthur, Duke of Connaught", "Arthur", None),
        ("Alexander the Great", "Alexander", None),
        ("Joan of Arc", "Joan", None),
        # Mononyms
        ("Cher", "Cher", "Cher"),
        ("Prince", "Prince", "Prince"),
        # Family name first
        ("Mao Zedong", "Zedong", "Mao"),
        ("Ban Ki-moon", "Ki-moon", "Ban"),
        ("Lee Marvin", "Lee", "Marvin"),
        ("Lincoln, Abraham", "Abraham", "Lincoln"),
    ],
)
def test_a_name_is_split_as_an_index_would(name, first, last):
    assert split_name(name) == (first, last)


@pytest.mark.parametrize(
    ("name", "sort_key", "first", "last"),
    [
        ("Yao Ming", "Yao, Ming", "Ming", "Yao"),
        ("Hun Sen", "Hun, Sen", "Sen", "Hun"),
        ("Andrew Lloyd Webber", "Lloyd Webber, Andrew", "Andrew", "Lloyd Webber"),
        ("Vincent van Gogh", "Van Gogh, Vincent", "Vincent", "van Gogh"),
        ("Antonín Dvořák", "Dvorak, Antonin", "Antonín", "Dvořák"),
        ("Bashar al-Assad", "Assad, Bashar", "Bashar", "Assad"),
        ("John T. Noonan Jr.", "Noonan Jr., John T.", "John", "Noonan"),
    ],
)
def test_a_sort_key_places_the_surname_and_the_name_spells_it(name, sort_key, first, last):
    assert split_name(name, sort_key) == (first, last)


@pytest.mark.parametrize(
    ("name", "sort_key"),
    [("Mark Twain", "Clemens, Samuel"), ("Henry VIII", "Henry 08"), ("Pope Francis", "Francis, Pope")],
)
def test_a_key_that_points_at_no_surname_is_ignored(name, sort_key):
    assert split_name(name, sort_key) == split_name(name)


def test_a_suffix_is_dropped_but_a_lettered_surname_is_not():
    assert without_suffix("Sammy Davis, Jr.") == "Sammy Davis"
    assert without_suffix("Malcolm X") == "Malcolm X"


@pytest.mark.parametrize(
    "letters",
    [
        *(", CFA", " MPhil", ", Ph.D., RN", " Ph. D.", " Phd", ", Esq.", " MA", ", M.Ed.", " MEng"),
        *(", PA-C", " MD/PhD", " OBE FRS", ", CCRA", " LMFT", ", FRCPath", " BTech", ", CFP®"),
    ],
)
@pytest.mark.parametrize("name", ["Ida Holm", "Amos T. Fenn, Jr.", "Yo-Yo Ma"])
def test_credentials_are_no_part_of_a_name(name, letters):
    assert without_credentials(name + letters) == name


@pytest.mark.parametrize("name", ["IDA HOLM MSC", "IDA HOLM, MA", "IDA HOLM LMFT", "ida holm phd"])
def test_nor_are_they_in_a_name_that_is_all_in_one_case(name):
    assert without_credentials(name).lower() == "ida holm"


@pytest.mark.parametrize(
    "name",
    [
        *("Yo-Yo Ma", "YO YO MA", "Yo-Yo MA", "yo yo ma", "Kim Anh Do", "Paul Obame Mba", "LEON MBA"),
        *("Fenn, JD", "Van Dyke, J.D.", "Lloyd Fenn, Edd", "LLOYD FENN, AMOS", "Jean Paul ROUX"),
        *("Fuse ODG", "The Notorious B.I.G.", "Pope John XXIII", "Amos Fenn, III"),
    ],
)
def test_a_name_that_ends_like_a_credential_is_whole(name):
    assert without_credentials(name) == name


@pytest.mark.parametrize(
    ("shown", "natural"),
    [
        ("Lincoln, Abraham", "Abraham Lincoln"),
        ("King, Martin Luther, Jr.", "Martin Luther King Jr."),
        ("Beethoven, Ludwig van", "Ludwig van Beethoven"),
        ("FENN, AMOS T SR", "AMOS T FENN SR"),
        ("Fenn, Amos V", "Amos V Fenn"),
        ("Fenn, JR", "JR Fenn"),
        ("AMOS FENN, JR", None),
        ("Sammy Davis, Jr.", None),
        ("Diana, Princess of Wales", None),
        ("Ann Lee, poet", None),
    ],
)
def test_only_an_inverted_name_is_turned_round(shown, natural):
    assert in_natural_order(shown, None) == natural


def test_any_jumble_of_words_splits_into_parts_of_itself():
    words = [
        "Ann",
        "de",
        "la",
        "Jr.",
        "III",
        "X",
        "Sir",
        "Pope",
        "of",
        "the",
        "Li",
        ",",
        "(",
        '"',
        "Lee,",
        "-",
    ]
    randomly = random.Random(1)
    for _ in range(5000):
        name, key = (" ".join(randomly.choices(words, k=randomly.randint(0, 5))) for _ in range(2))
        for part in filter(None, split_name(name, key)):
            assert all(fold(word) in fold(name) for word in part.split()), (name, key)
