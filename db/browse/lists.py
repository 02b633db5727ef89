"""The crawled lists, and what each holds."""

import json
import sqlite3
from dataclasses import dataclass
from itertools import starmap

from db.browse.search import Fit, Search, shown
from db.text.letters import fold_words
from db.text.offence import is_offensive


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
        text,
        """SELECT name, url, (SELECT count(DISTINCT name_id) FROM entry WHERE page_id = id)
           FROM fitting ORDER BY fit, name""",
    )
    return list(starmap(CrawledList, rows))


def entries_of(
    connection: sqlite3.Connection, title: str, text: str = "", *, offensive: bool = False
) -> list[Listed]:
    """Each thing once, however often the list names it."""
    page = connection.execute("SELECT id FROM page WHERE title = ?", [title]).fetchone()
    connection.create_function("is_offensive", 2, is_offensive, deterministic=True)
    mark = "offensive OR is_offensive(fitting.name, fitting.words)"  # The list may spell it another way.
    rows = _fitting(
        connection,
        f"SELECT shown AS name, section, name_id FROM entry WHERE page_id = {page[0] if page else 'NULL'}",
        text,
        f"""SELECT fitting.name, json_group_array(section), fame, description, article, min(fit)
           FROM fitting JOIN name ON id = name_id WHERE {shown(offensive, mark)}
           GROUP BY name_id ORDER BY 6, fame DESC, 1, name_id""",
    )
    return [
        Listed(name, "; ".join(filter(None, dict.fromkeys(json.loads(sections)))), fame, description, article)
        for name, sections, fame, description, article, _ in rows
    ]


def _fitting(connection: sqlite3.Connection, rows: str, text: str, query: str) -> sqlite3.Cursor:
    """Run a query on `fitting`: those of `rows` whose `name` fits the text, with their `fit`."""
    search = Search(text)
    connection.create_function("fold_words", 1, fold_words, deterministic=True)
    return connection.execute(
        f"""WITH folded AS MATERIALIZED (SELECT *, fold_words(name) AS words FROM ({rows})),
                 spelled AS (SELECT *, replace(words, ' ', '') AS letters FROM folded),
                 fitting AS (SELECT *, {search.fit if search.letters else Fit.UNSOUGHT} AS fit FROM spelled
                             WHERE fit IS NOT NULL)
            {query}""",
        search.parameters,
    )
