"""The practice wiki's pages. Real names stand beside invented ones, which only a crawl can have found."""

from tests.practice_wiki import subjects
from tests.practice_wiki.api import Facts
from tests.practice_wiki.markup import ListPage, Table, render_page
from tests.practice_wiki.server import Wiki

HUB = "Lists of people by nationality"
MARKUP_NAME = "Bobby <b>Bold</b> Tables"
INVENTED = {
    "double-letters": ["Annabella Woodruff"],
    "body-parts": ["Arlankle", "arm", "ankle"],
    "cross-out": ["Isolde Corvandel", "Tobias Covel"],
}


def _links(*titles):
    return [f"[[{title}]]" for title in titles]


PAGES = {
    HUB: ListPage(
        {
            "By nation": _links(
                "Lists of Americans",
                "List of English people",
                "List of Irish people",
                "List of Spaniards",
                "List of Veldorian people",
            ),
            "Other lists": _links("Lists of books", "List of human body parts", "List of countries"),
        }
    ),
    "Lists of Americans": ListPage(
        {
            "By occupation": _links(
                "List of American actors",
                "List of American novelists",
                "List of American playwrights",
                "List of American poets",
                "List of American singers",
                "List of American scientists",
                "?List of American lamplighters",
            )
        },
        navbox=[HUB, "List of lighthouses"],
    ),
    "List of American actors": ListPage(
        {
            "Actors": Table(
                ["Name", "Born", "Known for"],
                [
                    ["[[Humphrey Bogart]]", "1899", "''[[Casablanca (film)|Casablanca]]''"],
                    ["[[Katharine Hepburn]]", "1907", "''[[The African Queen (film)|The African Queen]]''"],
                    ["[[Dick Van Dyke]]", "1925", "''[[Mary Poppins (film)|Mary Poppins]]''"],
                    ["[[Meryl Streep]]", "1949", "''[[Out of Africa (film)|Out of Africa]]''"],
                    ["[[Bill Murray]]", "1950", "''[[Groundhog Day (film)|Groundhog Day]]''"],
                ],
            )
        }
    ),
    "List of American novelists": ListPage(
        {
            "A to L": [
                "[[Willa Cather]] (1873–1947), wrote of the prairie",
                "[[Samuel Clemens]] (1835–1910), river pilot and humorist",
                "[[Stephen Crane]] (1871–1900), wrote of a war he had not seen",
            ],
            "M to Z": _links("Herman Melville", "Toni Morrison", "Mark Twain", "Edith Wharton"),
            "See also": _links("List of American poets", "American literature"),
        }
    ),
    "List of American playwrights": ListPage(
        {
            "Playwrights": _links(
                "Lorraine Hansberry", "Arthur Miller", "Eugene O'Neill", "Tennessee Williams"
            )
        },
        old_markup=True,
    ),
    "List of American poets": ListPage(
        {
            "By century": {
                "Nineteenth": _links("Emily Dickinson", "Edgar Allan Poe", "Walt Whitman", "Stephen Crane"),
                "Twentieth": _links("Hart Crane", "Robert Frost", "Langston Hughes"),
            }
        }
    ),
    "List of American singers": ListPage(
        {"Singers": _links("Ella Fitzgerald", "Aretha Franklin", "Billie Holiday", "Dolly Parton")}
    ),
    "List of American scientists": ListPage(
        {"Scientists": _links("Rachel Carson", "Richard Feynman", "Grace Hopper", "Barbara McClintock")},
        old_markup=True,
    ),
    "List of English people": ListPage(
        {
            "Scientists": _links("Charles Darwin", "Ada Lovelace", "Isaac Newton"),
            "Writers": _links("Jane Austen", "Charlotte Brontë", "Charles Dickens", "William Shakespeare"),
        }
    ),
    "List of Irish people": ListPage(
        {"Writers": _links("James Joyce", "Jonathan Swift", "Oscar Wilde")}, old_markup=True
    ),
    "List of Spanish people": ListPage(
        {
            "Lists": _links("List of Spanish writers"),
            "Painters": _links("Francisco Goya", "Pablo Picasso", "Diego Velázquez"),
        }
    ),
    "List of Spanish writers": ListPage(
        {
            "Writers": Table(
                ["Born", "Name", "Birthplace"],
                [
                    ["1547", "[[Miguel de Cervantes]]", "[[Alcalá de Henares]]"],
                    ["1562", "[[Lope de Vega]]", "[[Madrid]]"],
                    ["1898", "[[Federico García Lorca]]", "[[Fuente Vaqueros]]"],
                ],
            )
        },
        old_markup=True,
    ),
    "List of Veldorian people": ListPage(
        {
            "Lists": _links("List of Veldorian writers", "List of Veldorian astronauts"),
            "People": [
                "[[Annabella Woodruff]] (born 1961), bridge builder",
                "[[?Osric Penhallow]] (1902–1988), clockmaker",
                "Marisol Quenneville (born 1975), glider pilot",
                f"{MARKUP_NAME} (born 2007), student",
            ],
        }
    ),
    "List of Veldorian writers": ListPage(
        {"Writers": _links("Isolde Corvandel", "Tobias Covel", "Wren Halloway", "Ansel Thistlewood")}
    ),
    "Lists of books": ListPage({"By kind": _links("List of classic novels", "List of Veldorian novels")}),
    "List of classic novels": ListPage(
        {
            "Novels": Table(
                ["Title", "Author", "Year"],
                [
                    ["''[[Don Quixote]]''", "[[Miguel de Cervantes]]", "1605"],
                    ["''[[Gulliver's Travels]]''", "[[Jonathan Swift]]", "1726"],
                    ["''[[Oliver Twist]]''", "[[Charles Dickens]]", "1838"],
                    ["''[[Jane Eyre]]''", "[[Charlotte Brontë]]", "1847"],
                    ["''[[Moby-Dick]]''", "[[Herman Melville]]", "1851"],
                ],
            )
        }
    ),
    "List of Veldorian novels": ListPage(
        {
            "Novels": [
                "''[[Arlankle's Voyage]]'' (1911), by [[Isolde Corvandel]]",
                "''[[The Salt Orchard]]'' (1934), by [[Tobias Covel]]",
                "''[[A Lantern for Quillon]]'' (1970), by [[Wren Halloway]]",
            ]
        }
    ),
    "List of human body parts": ListPage(
        {
            "Head": _links("Chin", "Ear", "Eye", "Gum", "Lip"),
            "Trunk": _links("Heart", "Liver", "Lung", "Rib"),
            "Limbs": _links("Ankle", "Arm", "Elbow", "Knee", "Shin"),
        }
    ),
    "List of countries": ListPage(
        {
            "Countries": Table(
                ["Country", "Capital"],
                [_links("Ireland", "Dublin"), _links("Mexico", "Mexico City"), _links("Spain", "Madrid")],
            )
        }
    ),
    "List of lighthouses": ListPage({"Lighthouses": _links("Gannet Rock Light", "Old Harbour Light")}),
}

REDIRECTS = {"List of Spaniards": "List of Spanish people", "Samuel Clemens": "Mark Twain"}

ARTICLES = {
    "Annabella Woodruff": Facts(4000, 1, "Veldorian engineer (born 1961)", "Woodruff, Annabella"),
    "Ankle": Facts(25_000, 70, "Joint between the foot and the leg"),
    "Arlankle's Voyage": Facts(3000, 0, "1911 novel by Isolde Corvandel"),
    "Arm": Facts(15_000, 100, "Upper limb of the body"),
    "Federico García Lorca": Facts(60_000, 110, "Spanish poet (1898–1936)", "Garcia Lorca, Federico"),
    "Gulliver's Travels": Facts(60_000, 70, "1726 novel by Jonathan Swift"),
    "Gum": Facts(12_000, 50, "Soft tissue around the teeth"),
    "Hart Crane": Facts(40_000, 30, "American poet (1899–1932)", "Crane, Hart"),
    "Isolde Corvandel": Facts(5000, 2, "Veldorian novelist (1870–1944)", "Corvandel, Isolde"),
    "Liver": Facts(90_000, 140, "Organ of the body"),
    "Mark Twain": Facts(170_000, 160, "American author and humorist (1835–1910)", "Twain, Mark"),
    "Miguel de Cervantes": Facts(60_000, 170, "Spanish writer (1547–1616)", "Cervantes, Miguel de"),
    "Stephen Crane": Facts(90_000, 50, "American novelist and poet (1871–1900)", "Crane, Stephen"),
    "Tennessee Williams": Facts(70_000, 90, "American playwright (1911–1983)", "Williams, Tennessee"),
    "Tobias Covel": Facts(2500, 0, "Veldorian novelist (1899–1960)", "Covel, Tobias"),
    "William Shakespeare": Facts(150_000, 220, "English playwright (1564–1616)", "Shakespeare, William"),
}


def practice_wiki(port=0, delay=0):
    """The wiki, ready for a `with` block. `delay` is the seconds before each reply."""
    wiki = Wiki(port, delay)
    wiki.pages |= PAGES | subjects.PAGES
    wiki.redirects |= REDIRECTS
    wiki.articles |= ARTICLES
    for title, facts in ARTICLES.items():  # So that an answer's link leads somewhere.
        wiki.pages[title] = render_page(title, f"<p>{facts.description}.</p>", wiki.origin)
    return wiki
