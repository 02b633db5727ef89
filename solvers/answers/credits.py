"""Where the chosen names come from."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import json

from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING, WIKIPEDIA_SOURCE
from solvers.problem.sources import Catalog, Source, json_array

Texts = tuple[str, ...]
_Credited = tuple[list[int], Texts, Texts]  # Some names, the labels that they share, and the titles.


class Credit(NamedTuple):
    set: str = ""
    sources: Texts = ()  # They end with `lists`.
    lists: Texts = ()  # The titles of crawled pages.

    @property
    def labels(self) -> Texts:
        return self.sources[: len(self.sources) - len(self.lists)]


@lru_cache(maxsize=2**12)
def both(one: Credit, other: Credit) -> Credit:
    lists = tuple(dict.fromkeys(one.lists + other.lists))
    return Credit(one.set or other.set, (*dict.fromkeys(one.labels + other.labels), *lists), lists)


def credits(sources: Iterable[Source], name_ids: Collection[int], catalog: Catalog) -> dict[int, Credit]:
    """For each of the names that a source holds. Its set is the first such source."""
    found: dict[int, Credit] = {}
    for source in sources:
        for held, labels, lists in _of_source(source, name_ids, catalog):
            credit = both(Credit(source.label, labels), Credit("", lists, lists))
            again = {name_id: both(found[name_id], credit) for name_id in found.keys() & held}
            found |= dict.fromkeys(held, credit)
            found |= again
    return found


def _of_source(source: Source, name_ids: Collection[int], catalog: Catalog) -> Iterator[_Credited]:
    if source.set_id is not None:
        yield from _of_stored_set(source, name_ids, catalog)
        return
    query = f"SELECT name_id FROM ({source.members}) WHERE name_id IN (SELECT value FROM json_each(?))"
    held = [name_id for (name_id,) in catalog.connection.execute(query, [json_array(list(name_ids))])]
    if source.credit is None:
        yield from _of_stored_set(catalog.stored(ANYTHING), held, catalog) if held else ()
        return
    yield held, tuple(source.credit), ()
    for name_id, lists in _lists(held if source.pages else [], catalog).items():
        yield [name_id], (), tuple(title for title, _ in lists if title in source.pages)


def _of_stored_set(source: Source, name_ids: Collection[int], catalog: Catalog) -> Iterator[_Credited]:
    crawled = []
    for source_id, label, ids in catalog.connection.execute(
        f"""SELECT source_id, (SELECT label FROM source WHERE source.id = source_id),
                   json_group_array(name_id)
            FROM json_each(?) CROSS JOIN ({source.members}) ON name_id = value
            GROUP BY typical, source_id ORDER BY typical DESC, 2""",
        [json_array(sorted(name_ids))],
    ):
        held = json.decode(ids)
        if source_id == WIKIPEDIA_SOURCE:
            crawled += held
        yield held, () if source_id == WIKIPEDIA_SOURCE else (label,), ()
    by_titles = defaultdict[Texts, list[int]](list)
    for name_id, lists in _lists(crawled, catalog).items():
        feeding = [title for title, sets in lists if _feeds(sets, source.label)]
        # A short description can put a name in a set that none of its lists feeds.
        by_titles[tuple(feeding or [title for title, _ in lists])].append(name_id)
    yield from ((held, (), titles) for titles, held in by_titles.items())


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
