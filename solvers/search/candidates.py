"""A member's candidates: the SQL that reads them, best first, and what reading them costs."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import inf, prod
from typing import NamedTuple

from db.store.anagrams import anagram_ids
from db.weights import weight
from solvers.problem.constraints import Anagram, Constraint, Member
from solvers.problem.lengths import Lengths
from solvers.problem.sources import Catalog, Source
from solvers.problem.terms import UNBOUNDED, WEIGHT, Field, Row
from solvers.search.pushdown import Condition
from solvers.search.tiers import Tier

ALIAS_HANDICAP = 5  # In typicality. Of two spellings of one thing that both fit, the usual one is shown.
# Someone who imports "Mark Twain" has not asked for the lexicon's "Samuel Clemens".
_ALIAS_COUNTS = """
        AND (n.alias_of IS NULL OR n.imported_alias
             OR (SELECT origin FROM source WHERE id = source_id) != 'import')"""

# Costs in microseconds, of the order that these statements take on the lexicon with a warm cache.
PASS_OVER_A_NAME = 0.2  # A scan of `name` that tests one column.
WALK_TO_A_NAME = 0.5  # From `member`, in order of id.
FIND_A_NAME = 1.2  # From an index, in no order. Allows for a file too large for the cache.
FETCH_A_ROW = 3.0  # Sorting it, and making its tuple.
JUDGE_A_NAME = 3.0  # Whether it could be in a set that does not hold it.
ASK = 6.0  # A prepared statement that finds nothing.
ASK_A_SHELF = 3.0  # One more descent of an index, whose leaf is seldom cached.
READ_A_KEY = 0.3  # From an index into a Python set.

CHEAP = 15_000  # Too short a time to notice.
FEW = 3_000  # Rows that take about that long to fetch.
ANAGRAM_LIST_PAYS_FROM = 20_000  # Rows: a tenth of the lexicon. A smaller set is as quickly read whole.
SHARE_WITH_ANAGRAMS = 0.1  # A fifth of the lexicon's names, and fewer of longer ones.
INDEXED_FAME = 50  # The index `name_famous` starts here.
BAND_SIZES = (4_000, 16_000, 64_000, 256_000)  # Names, counted from the most famous.
LONGEST_LISTED = 40  # Letters. Each length up to this can be sought in that index.


class Band(NamedTuple):
    """The names whose fame is from `least` to `most`."""

    least: int = 0
    most: int = 100
    names: int = UNBOUNDED  # At most.


EVERY_NAME = Band()


def _listed(least: int, most: int) -> str:
    return ", ".join(map(str, range(least, most + 1)))


def _of_fame(least: int, most: int = 100) -> str:
    """The condition that the index of fame serves."""
    return f"fame >= {INDEXED_FAME} AND fame IN ({_listed(least, most)})"


def _top(catalog: Catalog, size: int) -> Band:
    """The most famous names, at most so many."""
    beyond = catalog.remembered(
        f"SELECT fame FROM name WHERE fame >= {INDEXED_FAME} ORDER BY fame DESC LIMIT 1 OFFSET {size}"
    )
    return Band(beyond[0][0] + 1 if beyond else INDEXED_FAME, names=size)


def most_famous(catalog: Catalog, size: int) -> Condition:
    least = _top(catalog, size).least
    [(count,)] = catalog.remembered(f"SELECT count(*) FROM name WHERE {_of_fame(least)}")
    return Condition(f"+fame >= {least}", count / catalog.name_count, _of_fame(least))


class Candidates:
    """A `floor` is a weight that a row must exceed to be of any use."""

    def __init__(
        self, member: Member, tier: Tier, conditions: Sequence[Condition], lengths: Lengths, catalog: Catalog
    ) -> None:
        self.member = member
        self.tier = tier
        self.conditions = [*conditions, *tier.conditions]
        self.lengths = lengths
        self.catalog = catalog
        self.indexed = all(source.table == "name" for source in tier.sources)
        self.share = max(prod(condition.share for condition in self.conditions), 1e-4)
        names = sum(source.size for source in tier.sources)
        self.size = max(1.0, self.share * (min(names, tier.bonuses.stored.size) if tier.bonuses else names))
        self.anagrams_only = False
        self.semijoin: Callable[[], tuple[str, list[str]] | None] | None = None  # A column's useful values.

    @cached_property
    def cost(self) -> float:
        """Of reading every row."""
        finding = sum(min(self._ways(source))[0] for source in self.tier.sources)
        return finding + (FETCH_A_ROW + JUDGE_A_NAME * bool(self.tier.likelihood)) * self.size

    @property
    def _is_read_whole(self) -> bool:
        """And kept, for other passes and members that ask for the same rows."""
        return self.cost <= CHEAP or self.size <= FEW

    def probe_cost(self, rows: float = 0) -> float:
        asking = len(self.tier.sources) * (ASK + ASK_A_SHELF * len(self.catalog.shelves))
        return asking + (2 * FIND_A_NAME + FETCH_A_ROW) * rows

    @property
    def keys_cost(self) -> float:
        return self.catalog.name_count * READ_A_KEY

    def keys(self, column: str) -> set[str]:
        """The values that the column has in these rows, and in many others."""
        field = self.member.field("letters" if column == "alphagram" else column)
        return self.catalog.keys(column, self.lengths.of(field))

    def ceiling(self) -> float:
        """The most that a row weighs."""
        if self.cost > CHEAP:
            return self.tier.ceiling()
        return next((row[WEIGHT] for row in self.rows()), -inf)

    def rows(self, floor: float = -inf) -> Iterable[Row]:
        """The heaviest first."""
        if self._is_read_whole or self.anagrams_only:
            return self.catalog.shared(self.sql())
        return self._read(EVERY_NAME, floor)

    def bands(self, floor: Callable[[], float]) -> Iterator[Iterable[Row]]:
        """The rows a band at a time, so that a search starts at once, and may never read the rest."""
        if self._is_read_whole or not self.indexed:
            yield self.rows()
            return
        for band in self._bands():
            if (
                band.names > BAND_SIZES[1]
                and self.semijoin
                and self.tier.ceiling(weight(band.most)) > floor()
            ):
                useful, self.semijoin = self.semijoin(), None
                if useful:
                    column, values = useful
                    rest = f"{column} IN (SELECT value FROM json_each(:values)) AND +fame <= {band.most}"
                    yield self.catalog.connection.execute(self.sql(rest), {"values": json.dumps(values)})
                    return
            yield self._read(band, floor())

    def sql(self, search: str | None = None, band: Band = EVERY_NAME, floor: float = -inf) -> str:
        """The query for every row, or for those that a search of an indexed column finds."""
        selects = "\n    UNION ALL\n".join(
            self._names_first(source, f"{self.catalog.on_any_shelf} AND {search}", by_access_alone=True)
            if search
            else min(self._ways(source, band))[1]
            for source in self.tier.sources
        )
        # The OFFSET keeps SQLite from working out each weight twice.
        weighed = f"SELECT * FROM (\n{selects}\n    LIMIT -1 OFFSET 0)"
        return (
            f"{weighed}\nWHERE weight {f'> {floor}' if floor > 0 else 'IS NOT NULL'} ORDER BY weight DESC, id"
        )

    def _read(self, band: Band, floor: float) -> Iterable[Row]:
        fames = range(band.least, band.most + 1)
        least = next((fame for fame in fames if self.tier.ceiling(weight(fame)) > floor), None)
        if least is None:
            return ()
        if least > band.least:
            band = Band(
                least,
                band.most,
                min((each.names for each in self._tops() if each.least <= least), default=band.names),
            )
        return self.catalog.connection.execute(self.sql(band=band, floor=floor))

    def _tops(self) -> Iterator[Band]:
        """Ever larger bands of the most famous names."""
        return (_top(self.catalog, size) for size in BAND_SIZES)

    def _bands(self) -> Iterator[Band]:
        """The index of fame serves while it is much cheaper than reading every row."""
        most = 100
        for top in self._tops():
            if self._by_fame(top)[0] > self.cost / 3:
                break
            if top.least <= most:
                yield top._replace(most=most)
                most = top.least - 1
        yield Band(most=most)

    def _by_fame(self, band: Band) -> tuple[float, str]:
        """The cost of reading a band through the index of fame, and the condition that does so."""
        access = _of_fame(band.least, band.most)
        least, most = self.lengths.of(self.member.field("letters"))
        if most > LONGEST_LISTED:
            return band.names * FIND_A_NAME * (1 + self.share), access
        share = min(1.0, 0.1 * max(1, most - least + 1))
        return band.names * FIND_A_NAME * (
            share + self.share
        ), f"{access} AND length(letters) IN ({_listed(least, most)})"

    def _ways(self, source: Source, band: Band = EVERY_NAME) -> Iterator[tuple[float, str]]:
        """Each way to the source's rows, after its cost."""
        names = self.catalog.name_count
        in_band = f"+fame BETWEEN {band.least} AND {band.most}" * (
            band != EVERY_NAME
        )  # The + bars its index.
        if source.table != "name":
            yield source.size * FIND_A_NAME, self._names_first(source)
        elif bonuses := self.tier.bonuses:
            listed = f"id IN (SELECT name_id FROM ({bonuses.stored.members}))"
            yield bonuses.stored.size * FIND_A_NAME, self._names_first(source, listed, in_band)
        elif self.anagrams_only:
            listed = f"id IN ({anagram_ids(self.catalog.connection)})"
            yield names * SHARE_WITH_ANAGRAMS * FIND_A_NAME, self._names_first(source, listed, in_band)
            if band.least >= INDEXED_FAME:
                cost, access = self._by_fame(band)
                yield cost, self._names_first(source, access, f"+{listed}")
        else:
            yield names * (PASS_OVER_A_NAME + self.share * FIND_A_NAME), self._names_first(source, in_band)
            yield (
                source.size * WALK_TO_A_NAME * (1 if source.size > names / 4 else 3),
                self._members_first(source, in_band),
            )
            if band.least >= INDEXED_FAME:
                cost, access = self._by_fame(band)
                yield cost, self._names_first(source, access)
            for condition in self.conditions:
                if condition.access:
                    access = condition.access.format(shelves=self.catalog.on_any_shelf)
                    yield (
                        names * condition.share * 2 * FIND_A_NAME,
                        self._names_first(source, access, in_band),
                    )

    def _names_first(self, source: Source, *access: str, by_access_alone: bool = False) -> str:
        holds = "name_id = ifnull(n.alias_of, n.id)" + ("" if source.set_id is None else _ALIAS_COUNTS)
        typical = f"(SELECT max(typical) FROM ({source.members}) WHERE {holds})"
        return self._select(
            f"{typical} - {ALIAS_HANDICAP} * (alias_of IS NOT NULL)",
            f"{source.table} AS n",
            *access,
            by_access_alone=by_access_alone,
        )

    def _members_first(self, source: Source, in_band: str) -> str:
        entries = self._select(
            "max(typical)", f"({source.members}) CROSS JOIN name AS n ON id = name_id", in_band
        )
        few = source.size < self.catalog.name_count / 10
        aliases = f"alias_of IN (SELECT name_id FROM ({source.members}))" if few else "alias_of > 0"
        return (
            f"{entries}\n    GROUP BY name_id\n    UNION ALL\n{self._names_first(source, aliases, in_band)}"
        )

    def _select(self, typical: str, tables: str, *access: str, by_access_alone: bool = False) -> str:
        weighed = f"{self.tier.weight_sql(typical)} AS weight"
        columns = ", ".join(weighed if column == "weight" else column for column in self.member.fields)
        conditions = [condition.sql for condition in self.conditions if condition.sql]
        if (
            by_access_alone
        ):  # Or SQLite may answer each look-up by reading all the surnames that start with P.
            conditions = [f"+({condition})" for condition in conditions]
        where = "\n      AND ".join(filter(None, [*access, *conditions]))
        return f"    SELECT {columns}\n    FROM {tables}" + (f"\n    WHERE {where}" if where else "")


def narrow_to_anagrams(candidates: Mapping[Member, Candidates], constraints: Iterable[Constraint]) -> None:
    """Where two large sets are to be anagrams, read only the names that share their letters with another."""
    for constraint in constraints:
        if isinstance(constraint, Anagram):
            pair = [
                each
                for side in (constraint.left, constraint.right)
                for each in candidates.values()
                if isinstance(side, Field) and side.owner is each.member and side.column == "letters"
            ]
            if len(pair) == 2 and all(each.indexed and each.size > ANAGRAM_LIST_PAYS_FROM for each in pair):
                for each in pair:
                    each.size *= 1 if each.anagrams_only else SHARE_WITH_ANAGRAMS
                    each.anagrams_only = True
                    each.member.field("alphagram")
