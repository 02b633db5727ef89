"""What reading a selection costs, and so the best way to read it.

Costs are in microseconds, of the order that these statements take on the lexicon with a warm cache.
"""

from collections.abc import Iterator
from functools import cached_property

from db.store.anagrams import anagram_ids
from solvers.problem.lengths import Lengths
from solvers.problem.sources import SOUND, Source
from solvers.search.bands import BAND_SIZES, EVERY_NAME, INDEXED_FAME, Band, top_band
from solvers.search.selection import SHARE_WITH_ANAGRAMS, UNION, Selection, by_id

PASS_OVER_A_NAME = 0.2  # A scan of `name` that tests one column.
WALK_TO_A_NAME = 0.5  # From `member`, in order of id.
FIND_A_NAME = 1.2  # From an index, in no order. Allows for a file too large for the cache.
FETCH_A_ROW = 3.0  # Sorting it, and making its tuple.
JUDGE_A_NAME = 3.0  # Whether it could be in a set that does not hold it.
ASK = 6.0  # A prepared statement that finds nothing.
ASK_A_SHELF = 3.0  # One more descent of an index, whose leaf is seldom cached.
SIFT_A_NAME = 0.4  # Reading a column or two in bulk.
READ_A_KEY = 0.5  # From an index into a Python set.

CHEAP = 15_000  # Too short a time to notice.
FEW = 3_000  # Rows that take about that long to fetch.
MOST_NAMES = 0.75  # A share. Sifting the others too then costs less than leaving them out.
SHARE_OF_KEYS_IN_USE = 0.2  # A guess, on the high side: most keys that wordplay makes are no name's.
LONGEST_LISTED = 40  # Letters. Each length up to this can be sought in the index of fame.


class Costs:
    def __init__(self, selection: Selection, lengths: Lengths) -> None:
        self._selection = selection
        self._lengths = lengths
        self._catalog = selection.catalog
        self.holds_most_names = selection.set_size > MOST_NAMES * self._catalog.name_count

    @cached_property
    def of_all(self) -> float:
        """Of reading every row."""
        each = FETCH_A_ROW + JUDGE_A_NAME * bool(self._selection.tier.likelihood)
        return self._of_finding + each * self._selection.size

    @cached_property
    def _of_finding(self) -> float:
        return sum(min(self._ways(source, EVERY_NAME))[0] for source in self._selection.tier.sources)

    @cached_property
    def _of_own_keys(self) -> float:
        return self._of_finding / 2 + self._selection.size * READ_A_KEY

    @property
    def has_few_keys(self) -> bool:
        return self._of_own_keys < self._catalog.name_count * READ_A_KEY / 3

    def of_keys(self, column: str) -> float:
        """Of reading an indexed column's values."""
        is_own = column != SOUND and self.has_few_keys
        return self._of_own_keys if is_own else self._catalog.name_count * READ_A_KEY

    @property
    def are_slight(self) -> bool:
        return self.of_all <= CHEAP or self._selection.size <= FEW

    def of_a_probe(self, rows: float = 0) -> float:
        asking = len(self._selection.tier.sources) * (ASK + ASK_A_SHELF * len(self._catalog.shelves))
        return asking + (2 * FIND_A_NAME + FETCH_A_ROW) * rows

    def of_probes(self, column: str, keys: float, rows: float) -> float:
        """For so many keys, each of which finds so many rows. It may pay to read all names' keys first."""
        asking = keys * self.of_a_probe(rows)
        return min(asking, self.of_keys(column) + asking * SHARE_OF_KEYS_IN_USE)

    @property
    def of_sifting(self) -> float:
        if self.holds_most_names:
            return self._catalog.name_count * SIFT_A_NAME
        # Twice, as the walk is repeated if the sieve is dropped, or if another member wants the same rows.
        walks = 2 * sum(map(self._of_walking, self._selection.tier.sources))
        return walks + self._selection.size * SIFT_A_NAME

    def cheapest_selects(self, band: Band = EVERY_NAME) -> list[str]:
        return [min(self._ways(source, band))[1] for source in self._selection.tier.sources]

    def bands(self, *, sifted: bool) -> Iterator[Band]:
        """The index of fame serves while it is much cheaper than reading every row."""
        most = 100
        # A band may hold none of a small set's members, and a sieve reads all the rest quickly.
        is_small = self._selection.set_size < self._catalog.name_count / 5
        for size in BAND_SIZES[: 2 if is_small else 3 if sifted else None]:
            if self.by_fame(Band(names=size))[0] > self.of_all / 3:
                break
            top = top_band(self._catalog, size)
            if top.least <= most:
                yield top._replace(most=most)
                most = top.least - 1
        yield Band(most=most)

    def by_fame(self, band: Band) -> tuple[float, str]:
        """The cost of reading a band through the index of fame, and the condition that does so."""
        access, share = band.access, 1.0
        least, most = self._lengths.of(self._selection.member.field("letters"))
        if most <= LONGEST_LISTED:
            access += f" AND length(letters) IN ({', '.join(map(str, range(least, most + 1)))})"
            share = min(1.0, 0.1 * max(1, most - least + 1))
        cost = band.names * FIND_A_NAME * (share + self._selection.share)
        if self._selection.anagrams_only:  # The index has the id, so the other names are never fetched.
            listed = " OR ".join(f"+id IN ({ids})" for ids in anagram_ids(self._catalog.connection))
            walk = band.names * share * WALK_TO_A_NAME
            return walk + cost * SHARE_WITH_ANAGRAMS, f"{access} AND ({listed})"
        return cost, access

    def _of_walking(self, source: Source) -> float:
        return source.size * WALK_TO_A_NAME * (1 if source.size > self._catalog.name_count / 4 else 3)

    def _ways(self, source: Source, band: Band) -> Iterator[tuple[float, str]]:
        """Each way to the source's rows, after its cost."""
        rows, names = self._selection, self._catalog.name_count
        if source.table != "name":
            yield source.size * FIND_A_NAME, rows.names_first(source)
            return
        if bonuses := rows.tier.bonuses:
            listed = f"id IN (SELECT name_id FROM ({bonuses.stored.members}))"
            yield bonuses.stored.size * FIND_A_NAME, rows.names_first(source, listed, band.test)
            return
        if band.least >= INDEXED_FAME:
            cost, access = self.by_fame(band)
            yield cost, rows.names_first(source, by_id(access))
        if rows.anagrams_only:
            lists = anagram_ids(self._catalog.connection)
            select = UNION.join(rows.members_first(source, band.test, ids) for ids in lists)
            yield names * SHARE_WITH_ANAGRAMS * FIND_A_NAME, select
            return
        yield names * (PASS_OVER_A_NAME + rows.share * FIND_A_NAME), rows.names_first(source, band.test)
        yield self._of_walking(source), rows.members_first(source, band.test)
        for condition in rows.conditions:
            if condition.access:
                access = condition.access.format(shelves=self._catalog.on_any_shelf)
                yield names * condition.share * 2 * FIND_A_NAME, rows.names_first(source, access, band.test)
