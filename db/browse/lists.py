"""The crawled lists, and what each holds."""

import json
import sqlite3
from dataclasses import dataclass
from itertools import starmap

from db.browse.search import Fit, Search, shown
from db.errors import UsageError
from db.text.letters import fold_words
from db.text.offence import is_offensive
from db.wording import did_you_mean

_NEAR = 0.85  # Titles are much alike: most begin with "List of".


@dataclass(frozen=True, slots=True)
class CrawledList:
    title: str
    url: str
    entries: int  # Each thing counts once.


@dataclass(frozen=True, slots=True)
class Listed:
    name: str
    section: str  # Each that holds it.
    fame: int
    description: str | None
    article: str | None


def crawled_lists(connection: sqlite3.Connection, text: str = "") -> list[CrawledList]:
    rows = _fitting(
        connection,
        "SELECT title AS name, url, id FROM page WHERE status = 'done'",
        Search(text),
        """SELECT name, url, (SELECT count(DISTINCT name_id) FROM entry WHERE page_id = id)
           FROM fitting ORDER BY fit, name""",
    )
    return list(starmap(CrawledList, rows))


def entries_of(
    connection: sqlite3.Connection, title: str, text: str = "", *, offensive: bool = False
) -> list[Listed]:
    """Each thing once, however often the list names it. Any of its spellings may fit the text."""
    search, on_page = Search(text), f"page_id = {_page_id(connection, title)}"
    connection.create_function("is_offensive", 2, is_offensive, deterministic=True)
    mark = "offensive OR is_offensive(shown, fold_words(shown))"  # The list may spell it another way.
    things = "SELECT name_id, fit FROM fitting"
    if search.letters:
        things += " UNION ALL " + search.things(f"id IN (SELECT name_id FROM entry WHERE {on_page})")
    rows = _fitting(
        connection,
        f"SELECT shown AS name, name_id FROM entry WHERE {on_page}",
        search,
        f"""SELECT shown, json_group_array(section), fame, description, name.article, min(position)
            FROM (SELECT name_id, min(fit) AS fit FROM ({things}) GROUP BY name_id)
            CROSS JOIN entry INDEXED BY entry_name USING (name_id) CROSS JOIN name ON id = name_id
            WHERE {on_page} AND {shown(offensive, mark)}
            GROUP BY name_id ORDER BY fit, fame DESC, 1, name_id""",
    )
    return [
        Listed(name, "; ".join(filter(None, dict.fromkeys(json.loads(sections)))), fame, description, article)
        for name, sections, fame, description, article, _ in rows
    ]


def _page_id(connection: sqlite3.Connection, title: str) -> int:
    """A page whose refresh has failed still has its entries."""
    is_read = "status = 'done' OR EXISTS (SELECT 1 FROM entry WHERE page_id = id)"
    pages = dict(connection.execute(f"SELECT title, id FROM page WHERE {is_read}"))
    redirect = connection.execute("SELECT redirect_to FROM page WHERE title = ?", [title]).fetchone()
    if page_id := pages.get(title) or (redirect and pages.get(redirect[0])):
        return int(page_id)
    hint = did_you_mean(title, pages, _NEAR) or " `listplay crawl` can fetch it."
    raise UsageError(f"No crawled list is called {title}.{hint}")


def _fitting(connection: sqlite3.Connection, rows: str, search: Search, query: str) -> sqlite3.Cursor:
    """Run a query on `fitting`: those of `rows` whose `name` fits the search, with their `fit`."""
    connection.create_function("fold_words", 1, fold_words, deterministic=True)
    return connection.execute(
        f"""WITH folded AS MATERIALIZED (SELECT *, fold_words(name) AS words FROM ({rows})),
                 spelled AS (SELECT *, replace(words, ' ', '') AS letters FROM folded),
                 fitting AS (SELECT *, {search.fit if search.letters else Fit.UNSOUGHT} AS fit FROM spelled
                             WHERE fit IS NOT NULL)
            {query}""",
        search.parameters,
    )
