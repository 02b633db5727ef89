"""Where the chosen names come from. Each question is asked once for all of them, as answers can be many."""

import json
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING, WIKIPEDIA_SOURCE
from solvers.problem.sources import Catalog, Source


class Credit(NamedTuple):
    labels: list[str]
    lists: list[str]  # The titles of crawled pages.


def credits(source: Source, name_ids: Collection[int], catalog: Catalog) -> dict[int, Credit]:
    """For each of the names that the source holds."""
    ids = json.dumps(list(name_ids))
    if source.set_id is not None:
        return _of_stored_set(source, ids, catalog)
    query = f"SELECT name_id FROM ({source.members}) WHERE name_id IN (SELECT value FROM json_each(?))"
    held = [name_id for (name_id,) in catalog.connection.execute(query, [ids])]
    if source.credit is None:
        return _of_stored_set(catalog.stored(ANYTHING), json.dumps(held), catalog) if held else {}
    lists = _lists(held if source.pages else [], catalog)
    return {
        name_id: Credit(list(source.credit), [title for title, _ in lists[name_id] if title in source.pages])
        for name_id in held
    }


def _of_stored_set(source: Source, ids: str, catalog: Catalog) -> dict[int, Credit]:
    found: dict[int, Credit] = defaultdict(lambda: Credit([], []))
    crawled = []
    for name_id, source_id, label in catalog.connection.execute(
        f"""SELECT name_id, source_id, (SELECT label FROM source WHERE source.id = source_id) FROM member
            WHERE set_id = ? AND name_id IN (SELECT value FROM json_each(?)){catalog.from_origins}
            ORDER BY typical DESC, 3""",
        [source.set_id, ids],
    ):
        if source_id == WIKIPEDIA_SOURCE:
            crawled.append(name_id)
        else:
            found[name_id].labels.append(label)
    lists = _lists(crawled, catalog)
    for name_id in crawled:
        feeding = [title for title, sets in lists[name_id] if _feeds(sets, source.label)]
        # A short description can put a name in a set that none of its lists feeds.
        found[name_id].lists.extend(feeding or [title for title, _ in lists[name_id]])
    return dict(found)


def _lists(name_ids: list[int], catalog: Catalog) -> dict[int, list[tuple[str, str]]]:
    lists = defaultdict(list)
    for name_id, title, sets in catalog.connection.execute(
        """SELECT name_id, title, sets FROM entry JOIN page ON page.id = page_id
           WHERE name_id IN (SELECT value FROM json_each(?)) ORDER BY title""",
        [json.dumps(name_ids)],
    ):
        lists[name_id].append((title, sets))
    return lists


@cache
def _feeds(sets: str, set_name: str) -> bool:
    known = [name for name in sets.split() if name in definitions()]
    return set_name == ANYTHING or any(set_name in with_wider_sets(name) for name in known)
