"""Where the chosen names come from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING, WIKIPEDIA_SOURCE
from solvers.problem.sources import Catalog, Source, json_array

Texts = tuple[str, ...]
_Credited = tuple[int, Texts, Texts]  # A name, with labels and titles.


class Credit(NamedTuple):
    set: str = ""
    labels: Texts = ()
    lists: Texts = ()  # The titles of crawled pages.

    def joined(self, other: "Credit") -> "Credit":
        labels, lists = dict.fromkeys(self.labels + other.labels), dict.fromkeys(self.lists + other.lists)
        return Credit(self.set or other.set, tuple(labels), tuple(lists))


def credits(sources: Iterable[Source], name_ids: Collection[int], catalog: Catalog) -> dict[int, Credit]:
    """For each of the names that a source holds. Its set is the first such source."""
    found: dict[int, Credit] = {}
    for source in sources:
        for name_id, labels, lists in _of_source(source, name_ids, catalog):
            found[name_id] = found.get(name_id, Credit()).joined(Credit(source.label, labels, lists))
    return found


def _of_source(source: Source, name_ids: Collection[int], catalog: Catalog) -> Iterator[_Credited]:
    if source.set_id is not None:
        yield from _of_stored_set(source, name_ids, catalog)
        return
    query = f"SELECT name_id FROM ({source.members}) WHERE name_id IN (SELECT value FROM json_each(?))"
    held = [name_id for (name_id,) in catalog.connection.execute(query, [json_array(name_ids)])]
    if source.credit is None:
        yield from _of_stored_set(catalog.stored(ANYTHING), held, catalog) if held else ()
        return
    lists = _lists(held if source.pages else [], catalog)
    for name_id in held:
        yield (
            name_id,
            tuple(source.credit),
            tuple(title for title, _ in lists[name_id] if title in source.pages),
        )


def _of_stored_set(source: Source, name_ids: Collection[int], catalog: Catalog) -> Iterator[_Credited]:
    rows = catalog.connection.execute(
        f"""SELECT name_id, source_id = {WIKIPEDIA_SOURCE}, (SELECT label FROM source WHERE id = source_id)
            FROM json_each(?) CROSS JOIN ({source.members}) ON name_id = value ORDER BY typical DESC, 3""",
        [json_array(name_ids)],
    ).fetchall()
    lists = _lists([name_id for name_id, is_crawled, _ in rows if is_crawled], catalog)
    for name_id, is_crawled, label in rows:
        feeding = [title for title, sets in lists[name_id] if _feeds(sets, source.label)]
        # A short description can put a name in a set that none of its lists feeds.
        yield (
            name_id,
            () if is_crawled else (label,),
            tuple(feeding or [title for title, _ in lists[name_id]]),
        )


def _lists(name_ids: list[int], catalog: Catalog) -> dict[int, list[tuple[str, str]]]:
    lists = defaultdict(list)
    for name_id, title, sets in catalog.connection.execute(
        """SELECT name_id, title, sets FROM entry JOIN page ON page.id = page_id
           WHERE name_id IN (SELECT value FROM json_each(?)) ORDER BY title""",
        [json_array(name_ids)],
    ):
        lists[name_id].append((title, sets))
    return lists


@cache
def _feeds(sets: str, set_name: str) -> bool:
    known = [name for name in sets.split() if name in definitions()]
    return set_name == ANYTHING or any(set_name in with_wider_sets(name) for name in known)
