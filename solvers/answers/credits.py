"""Where the chosen names come from."""

import json
from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING, WIKIPEDIA_SOURCE
from solvers.problem.sources import Catalog, Source

Texts = tuple[str, ...]


class Credits(NamedTuple):
    """By name id."""

    labels: dict[int, Texts]  # Has each of the names that the source holds.
    lists: dict[int, Texts]  # The titles of crawled pages.


def credits(source: Source, name_ids: Collection[int], catalog: Catalog) -> Credits:
    if source.set_id is not None:
        return _of_stored_set(source, name_ids, catalog)
    query = f"SELECT name_id FROM ({source.members}) WHERE name_id IN (SELECT value FROM json_each(?))"
    held = [name_id for (name_id,) in catalog.connection.execute(query, [json.dumps(list(name_ids))])]
    if source.credit is None:
        return _of_stored_set(catalog.stored(ANYTHING), held, catalog) if held else Credits({}, {})
    lists = _lists(held if source.pages else [], catalog)
    return Credits(
        dict.fromkeys(held, tuple(source.credit)),
        {
            name_id: tuple(title for title, _ in each if title in source.pages)
            for name_id, each in lists.items()
        },
    )


def _of_stored_set(source: Source, name_ids: Collection[int], catalog: Catalog) -> Credits:
    found, crawled = Credits({}, {}), []
    for source_id, label, ids in catalog.connection.execute(
        f"""SELECT source_id, (SELECT label FROM source WHERE source.id = source_id),
                   json_group_array(name_id)
            FROM json_each(?) CROSS JOIN ({source.members}) ON name_id = value
            GROUP BY typical, source_id ORDER BY typical DESC, 2""",
        [json.dumps(sorted(name_ids))],
    ):
        held, labels = json.loads(ids), () if source_id == WIKIPEDIA_SOURCE else (label,)
        if not labels:
            crawled += held
        found.labels.update({name_id: found.labels.get(name_id, ()) + labels for name_id in held})
    for name_id, lists in _lists(crawled, catalog).items():
        feeding = [title for title, sets in lists if _feeds(sets, source.label)]
        # A short description can put a name in a set that none of its lists feeds.
        found.lists[name_id] = tuple(feeding or [title for title, _ in lists])
    return found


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
