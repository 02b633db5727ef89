"""The fame stage: ask about each listed name's article, most-listed first, and merge what redirects."""

import sqlite3
from collections.abc import Mapping

from crawler.fetch.api import MAX_TITLES, Api, Article, NoApiError, fitting
from crawler.fetch.client import FetchError
from crawler.state.progress import Tracker
from crawler.state.status import count_names
from crawler.store.frontier import NOW
from crawler.store.names import ListedNames, add_to_name_count
from crawler.store.writer import Writer
from db.lexicon import characters
from db.sets.naming import name_entry, same_thing
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import merge_names, name_row, store_names

_STALE_AFTER = "-30 days"  # A refresh asks again about articles older than this.
_FAILED_BATCHES = 3  # In a row, after which the API is left until the next run.


async def ask_about_articles(writer: Writer, api: Api, tracker: Tracker, *, refresh: bool) -> None:
    progress = tracker.progress
    total = await writer.read(_line_up, refresh)
    if total:
        tracker.begin("fame", 0, total)
    position = failed_batches = 0
    while position < total:
        titles = fitting(await writer.read(_next_titles, position))
        progress.current = titles[0]
        try:
            progress.names = await writer.write(store_articles, await api.articles(titles))
            failed_batches = 0
        except NoApiError as error:
            tracker.warn(f"The wiki has no usable API ({error}), so fame comes from the lists alone.")
            return
        except FetchError as error:
            tracker.warn(f"The wiki's API failed ({error}). The next crawl asks again for the missing fame.")
            failed_batches += 1
            if failed_batches == _FAILED_BATCHES:
                return
        position += len(titles)
        progress.done, progress.waiting = position, total - position


def store_articles(connection: sqlite3.Connection, articles: Mapping[str, Article]) -> int:
    """Returns how many names there now are."""
    touched = set()
    for title, article in articles.items():
        found = connection.execute(
            "SELECT id, name FROM name JOIN listed ON name_id = id WHERE identity = ?", [title]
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
    ListedNames(connection).settle(touched)
    characters.refresh(connection)
    return count_names(connection)


def _line_up(connection: sqlite3.Connection, refresh: bool) -> int:
    """Sorting once here spares the crawl an index that every page would have to update."""
    connection.execute("CREATE TEMP TABLE unasked (position INTEGER PRIMARY KEY, title)")
    return connection.execute(
        """INSERT INTO unasked (title)
           SELECT identity FROM listed CROSS JOIN name ON id = name_id LEFT JOIN article USING (name_id)
           WHERE name.article IS NOT NULL AND (asked_at IS NULL OR (? AND asked_at < date('now', ?)))
           ORDER BY lists DESC, name_id""",
        [refresh, _STALE_AFTER],
    ).rowcount


def _next_titles(connection: sqlite3.Connection, position: int) -> list[str]:
    query = "SELECT title FROM unasked WHERE position > ? ORDER BY position LIMIT ?"
    return [title for (title,) in connection.execute(query, [position, MAX_TITLES])]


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
    add_to_name_count(
        connection, connection.execute("INSERT OR IGNORE INTO listed VALUES (?, 0)", [target]).rowcount
    )
    return int(target)


def _note(
    connection: sqlite3.Connection, name_id: int, article: Article, redirect_to: str | None = None
) -> None:
    connection.execute(
        f"INSERT OR REPLACE INTO article VALUES (?, {NOW}, ?, ?, ?, ?, ?)",
        [name_id, article.length, article.languages, article.description, article.sort_key, redirect_to],
    )
