"""What has come of the start pages, and the titles that may have been meant."""

import json
import sqlite3
from collections.abc import Iterable
from difflib import get_close_matches

from crawler.state.scope import Scope, start_pages
from db.sets.definitions import definitions

_SIMILAR = 0.7  # As difflib measures it, without the "List of" that all titles share.


def start_statuses(connection: sqlite3.Connection, scope: Scope) -> dict[str, str]:
    """Each one's status, or for a redirect its target's."""
    query = """SELECT page.title, iif(page.status = 'redirect', ifnull(target.status, 'done'), page.status)
               FROM json_each(?) JOIN page ON page.title = value
               LEFT JOIN page AS target ON target.title = page.redirect_to ORDER BY key"""
    return dict(connection.execute(query, [json.dumps(scope.starts)]))


def nearest_titles(connection: sqlite3.Connection, titles: Iterable[str]) -> dict[str, str | None]:
    """For each title, the most like it of those that were crawled, are linked to, or start a set."""
    if not (titles := list(titles)):
        return {}
    known = {title for name in definitions() for title in start_pages(name)}
    query = "SELECT title FROM page UNION ALL SELECT key FROM page_links, json_each(links)"
    known.update(title for (title,) in connection.execute(query))
    missing = connection.execute("SELECT title FROM page WHERE status = 'missing'")
    known.difference_update(titles, (title for (title,) in missing))
    by_key = {_key(title): title for title in sorted(known)}
    matches = {title: get_close_matches(_key(title), by_key, 1, _SIMILAR) for title in titles}
    return {title: by_key[keys[0]] if keys else None for title, keys in matches.items()}


def _key(title: str) -> str:
    return title.lower().removeprefix("list of ").removeprefix("lists of ")
