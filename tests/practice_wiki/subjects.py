"""The pages that only `crawl --all` reaches: some of the sets' start pages, and a long tail under them."""

from tests.practice_wiki.markup import ListPage, Table


def _table(headers, *rows):
    """Each row is written with " | " between its cells."""
    return ListPage({"List": Table(headers.split(" | "), [row.split(" | ") for row in rows])})


def _bullets(*items):
    return ListPage({"List": list(items)})


PAGES = {
    "List of highest-grossing films": _table(
        "Title | Year | Director",
        "''[[Jaws (film)|Jaws]]'' | 1975 | [[Steven Spielberg]]",
        "''[[Star Wars (film)|Star Wars]]'' | 1977 | [[George Lucas]]",
        "''[[Titanic (1997 film)|Titanic]]'' | 1997 | [[James Cameron]]",
        "''[[The Glass Heron]]'' | 2009 | [[Wren Halloway]]",
    ),
    "Lists of films": _bullets(
        "[[List of Veldorian films of 1961]]",
        "[[List of award-winning Veldorian films]]",
        "[[List of timelines]]",
    ),
    "List of Veldorian films of 1961": _table(
        "Title | Director",
        "''[[Nine Bells for Quillon]]'' | [[Ansel Thistlewood]]",
        "''[[The Tin Meadow]]'' | [[Ansel Thistlewood]]",
    ),
    "List of award-winning Veldorian films": _bullets("''[[Harbour of Moths]]'' (1988)"),
    "List of timelines": _bullets("[[Timeline of lighthouses]]"),
    "List of best-selling singles": _table(
        "Single | Artist | Year",
        '"[[White Christmas (song)|White Christmas]]" | [[Bing Crosby]] | 1942',
        '"[[Rock Around the Clock]]" | [[Bill Haley]] | 1954',
        '"[[Lantern Waltz]]" | [[Marisol Quenneville]] | 1999',
    ),
    "List of American game shows": _bullets(
        "''[[Jeopardy!]]'' (1964)", "''[[Wheel of Fortune]]'' (1975)", "''[[Spell It Backward]]'' (1981)"
    ),
    "List of best-selling books": _table(
        "Book | Author | First published",
        "''[[A Tale of Two Cities]]'' | [[Charles Dickens]] | 1859",
        "''[[The Hobbit]]'' | [[J. R. R. Tolkien]] | 1937",
    ),
    "List of United States cities by population": _table(
        "City | State | Population",
        "[[Chicago]] | [[Illinois]] | 2,746,388",
        "[[Houston]] | [[Texas]] | 2,304,580",
        "[[Omaha, Nebraska|Omaha]] | [[Nebraska]] | 486,051",
        "[[Ostermill, Ohio|Ostermill]] | [[Ohio]] | 61,200",
    ),
    "List of breakfast cereals": _bullets("[[Cheerios]]", "[[Wheaties]]", "[[Oatlings]]"),
    "List of desserts": _bullets("[[Baklava]]", "[[Tiramisu]]", "[[Quince cloud]]"),
    "List of board games": _bullets("[[Scrabble]]", "[[Monopoly (game)|Monopoly]]", "[[Toll Bridge]]"),
    "List of dog breeds": _bullets("[[Beagle]]", "[[Poodle]]", "[[Veldorian Marsh Hound]]"),
    "List of rivers of Europe": _bullets("[[Danube]]", "[[Rhine]]", "[[Arlen (river)|Arlen]]"),
}
