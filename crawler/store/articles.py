"""What the wiki's API says of each listed name's article: which to ask about, and storing the answers."""

import sqlite3
from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter

from crawler.outcomes import Article
from crawler.store.frontier import NOW
from db.lexicon.upkeep import weigh_crawled
from db.sets.naming import name_entry, same_thing
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import merge_names, name_row, store_names
from db.store.tallies import count_names

_STALE_AFTER = "-30 days"  # A refresh asks again about articles older than this.


def line_up(connection: sqlite3.Connection, refresh: bool) -> int:
    """Sort all that are unasked, most-listed first. That spares an index that every page would update."""
    connection.execute("CREATE TEMP TABLE unasked (position INTEGER PRIMARY KEY, title)")
    return connection.execute(
        """INSERT INTO unasked (title)
           SELECT name.article FROM listed CROSS JOIN name ON id = name_id LEFT JOIN article USING (name_id)
           WHERE name.article IS NOT NULL AND (asked_at IS NULL OR (? AND asked_at < date('now', ?)))
           ORDER BY lists DESC, name_id""",
        [refresh, _STALE_AFTER],
    ).rowcount


def next_in_line(connection: sqlite3.Connection, position: int, count: int) -> list[str]:
    query = "SELECT title FROM unasked WHERE position > ? ORDER BY position LIMIT ?"
    return [title for (title,) in connection.execute(query, [position, count])]


def best_unasked(connection: sqlite3.Connection, count: int, covered: set[int]) -> list[str]:
    """So many titles for each subject, from its best lists. Lists that have no more join `covered`."""
    titles: dict[str, None] = {}
    pages = connection.execute(
        "SELECT subject, id FROM page WHERE NOT waiting AND status = 'done' ORDER BY subject, priority, id"
    )
    for _, group in groupby(pages.fetchall(), itemgetter(0)):
        wanted = count
        for page_id in (page_id for _, page_id in group if page_id not in covered):
            found = connection.execute(
                """SELECT name.article
                   FROM entry CROSS JOIN name ON id = name_id CROSS JOIN listed USING (name_id)
                   WHERE page_id = ? AND name.article IS NOT NULL AND id NOT IN (SELECT name_id FROM article)
                   ORDER BY lists DESC, position LIMIT ?""",
                [page_id, wanted],
            ).fetchall()
            titles |= dict.fromkeys(title for (title,) in found)
            if not (wanted := wanted - len(found)):
                break
            covered.add(page_id)
    return list(titles)


def store_articles(connection: sqlite3.Connection, articles: Mapping[str, Article]) -> int:
    """Returns how many names there now are."""
    touched = set()
    for title, article in articles.items():
        found = connection.execute(
            """SELECT id, name FROM name JOIN listed ON name_id = id WHERE article = :title AND id IN (
                   SELECT id FROM name WHERE identity = :title
                   UNION SELECT name_id FROM merged WHERE title = :title)""",
            {"title": title},
        ).fetchone()
        if found is None:
            continue
        name_id, name = found
        touched.add(name_id)
        if article.title == title:
            _note(connection, name_id, article)
        elif target := _same_thing(connection, name, article):
            merge_names(connection, name_id, target, WIKIPEDIA_SOURCE)
            connection.execute("INSERT OR REPLACE INTO merged VALUES (?, ?, ?)", [title, name, target])
            _note(connection, target, article)
            touched.add(target)
        else:
            _note(connection, name_id, Article(title), redirect_to=article.title)
    weigh_crawled(connection, touched)
    return count_names(connection)


def _same_thing(connection: sqlite3.Connection, name: str, article: Article) -> int | None:
    """The row of a redirect's target, made if need be, provided that it is the thing called `name`."""
    if article.length is None or not same_thing(
        name, article.title, article.to_fragment, article.description
    ):
        return None
    naming = name_entry(article.title, article.title, fragment=False, person=False, sort_key=None)
    if (row := name_row(naming.name, article.title)) is None:
        return None
    store_names(connection, [row])
    (target,) = connection.execute(
        "UPDATE name SET article = identity WHERE identity = ? RETURNING id", [article.title]
    ).fetchone()
    return int(target)


def _note(
    connection: sqlite3.Connection, name_id: int, article: Article, redirect_to: str | None = None
) -> None:
    connection.execute(
        f"INSERT OR REPLACE INTO article VALUES (?, {NOW}, ?, ?, ?, ?, ?)",
        [name_id, article.length, article.languages, article.description, article.sort_key, redirect_to],
    )
