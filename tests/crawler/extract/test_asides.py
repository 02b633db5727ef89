import pytest

from tests.crawler.extract.markup import names

FILMS = "== Films ==\n! Title || Year\n| ''[[Elm]]'' || 1990\n| ''[[Oak]]'' || 1991\n"


@pytest.mark.parametrize(
    "legend",
    [
        "* G = Goals\n* A = Assists\n* Pts = Points",
        "* GP – Games Played\n* W – Wins\n* L – Losses",
        "* '''Pos''': Playing Position\n* '''Nat''': Nation\n* '''Apps''': [[Appearances]]",
        "* '''Bold''' - Still Active\n* ''Italics'' = Loan Player",
        "* Light Men: 70 kg at most\n* Light Women: 57 kg at most",
        "* † Died in service\n* ‡ Also a coach",
        ": GK = [[Goalkeeper]]\n: DF = [[Defender]]",
    ],
)
@pytest.mark.parametrize("subject", ["Elm footballers", "Elm Cup winners", "racehorses"])
def test_a_legend_gives_nothing_even_if_longer_than_its_table(subject, legend):
    table = "! Name || Caps\n| [[Ann Lee]] || 3\n| [[Tom Hale]] || 4"
    assert names(f"List of {subject}", f"== All ==\n{legend}\n\n{table}") == ["Ann Lee", "Tom Hale"]


def test_a_legend_above_bullets_gives_nothing():
    page = "== Trees ==\n* N = Native\n* I = Introduced\n\n* [[Oak]]\n* [[Ash]]\n* [[Elm]]"
    assert names("List of trees", page) == ["Oak", "Ash", "Elm"]


def test_a_list_of_abbreviations_is_no_legend():
    page = "== E ==\n* ETA – Elm Transit\n== O ==\n* [[OBC]] – Oak Radio\n* [[OTA]] – Oak Transit"
    assert names("List of abbreviations", page) == ["ETA", "OBC", "OTA"]


@pytest.mark.parametrize(
    "figures",
    [
        "== Statistics ==\n* Longest film: 212 minutes\n* Total films: 4\n* Highest gross: $4 million",
        "== Other ==\n* Most prolific director – [[Ann Lee]]\n* Youngest star – [[Bo Ray]]",
        "== Overview ==\n* Films in colour: 2\n* Silent films: 0",
        "== Records ==\n* Box Office Peak, in May",
        "== Statistics ==\n=== By studio ===\n* [[Fir Pictures]] – 2 films",
        "== Totals ==\n! Work || Awards\n| ''Sequels'' || 2",
    ],
)
def test_statistics_give_nothing(figures):
    assert names("List of films", FILMS + figures) == ["Elm", "Oak"]


def test_statistics_may_be_a_field_of_work():
    page = "== Poetry ==\n* [[Ann Lee]]\n* [[Bo Ray]]\n== Statistics ==\n* [[Cy Day]] (1901–1950)"
    assert names("List of people from Elm", page) == ["Ann Lee", "Bo Ray", "Cy Day"]


def test_bullets_that_lead_up_to_the_table_are_not_of_it():
    table = "! Name\n| Oak\n| Ash\n| Elm\n| Fir"
    assert names("List of districts", f"== Regions ==\n* [[Upland]]\n== All ==\n{table}")[0] == "Oak"
    assert names("List of districts", f"== New districts ==\n* [[Yew]]\n== All ==\n{table}")[0] == "Yew"


def test_sections_on_a_table_s_entries_add_none():
    gaols = [f"Gaol {letter * 2}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
    sections = "".join(f"== {name} ==\nIt is grim.\n" for name in [*gaols, "Future Plans"])
    assert names("List of prisons", "! Name\n| " + "\n| ".join(gaols) + f"\n{sections}") == gaols
