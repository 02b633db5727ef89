"""A member's candidates: the SQL that reads them, best first, and what reading them costs."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat
from math import inf, prod
from typing import NamedTuple

from db.store.anagrams import anagram_ids
from db.store.members import MOST_USUAL_TYPICALITY
from db.weights import weight
from solvers.problem.constraints import Member
from solvers.problem.lengths import Lengths
from solvers.problem.sources import Catalog, Source, json_array
from solvers.problem.terms import ID, WEIGHT, Row
from solvers.search.bands import BAND_SIZES, EVERY_NAME, INDEXED_FAME, Band, top_band
from solvers.search.pushdown import Condition
from solvers.search.tiers import Tier

ALIAS_HANDICAP = 5  # In typicality. Of two spellings of one thing that both fit, the usual one is shown.
# Someone who imports "Mark Twain" has not asked for the lexicon's "Samuel Clemens".
_ALIAS_COUNTS = """
        AND (n.alias_of IS NULL OR n.imported_alias
             OR (SELECT origin FROM source WHERE id = source_id) != 'import')"""
_UNION = "\n    UNION ALL\n"

# Costs in microseconds, of the order that these statements take on the lexicon with a warm cache.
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
SHARED_UP_TO = 30_000  # Rows. So many may be kept for a while, in case another member or pass wants the same.
SHARE_WITH_ANAGRAMS = 0.1  # A fifth of the lexicon's names, and fewer of longer ones.
MOST_NAMES = 0.75  # A share. Sifting the others too then costs less than leaving them out.
LONGEST_LISTED = 40  # Letters. Each length up to this can be sought in the index of fame.


class Sieve(NamedTuple):
    """Picks the ids of the rows that may lead to an answer, from just some of their columns."""

    columns: Collection[str]
    passing: Callable[[Iterable[Row]], set[int]]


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
        names = self._set_size = sum(source.size for source in tier.sources)
        self.size = max(1.0, self.share * (min(names, tier.bonuses.stored.size) if tier.bonuses else names))
        self.anagrams_only = False
        self.is_exhaustive = False  # Whether the search is sure to want every row.
        self._sieve: Sieve | None = None

    @cached_property
    def cost(self) -> float:
        """Of reading every row."""
        return (
            self._finding_cost(EVERY_NAME)
            + (FETCH_A_ROW + JUDGE_A_NAME * bool(self.tier.likelihood)) * self.size
        )

    @property
    def _is_read_whole(self) -> bool:
        """And kept, for other passes and members that ask for the same rows."""
        return self.cost <= CHEAP or self.size <= FEW

    @property
    def _needs_all_anagrams(self) -> bool:
        """One statement then reads them sooner than one for each band."""
        return self.anagrams_only and self.is_exhaustive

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

    def offer(self, sieve: Sieve) -> None:
        """Take it if that pays."""
        if self._sifting_cost < self.cost:
            self._sieve = sieve

    def rows(self, floor: float = -inf) -> Iterable[Row]:
        """The heaviest first."""
        if self._is_read_whole:
            return self.catalog.shared(self.sql())
        if self._needs_all_anagrams:
            return self.catalog.briefly_shared(self.sql())
        if self.anagrams_only:  # By the same statements as a scan, which has often run them already.
            rows = chain.from_iterable(self.bands(lambda: floor))
            return sorted(rows, key=lambda row: (-row[WEIGHT], row[ID]))
        return self._read(EVERY_NAME, floor)

    def bands(self, floor: Callable[[], float]) -> Iterator[Iterable[Row]]:
        """The rows a band at a time, so that a search starts at once, and may never read the rest."""
        if self._is_read_whole or not self.indexed:
            yield self.rows()
        elif self._needs_all_anagrams:
            # The bands still settle the order of ties, as they do under a limit.
            fame = self.member.field("fame").index
            for least, most, _ in self._bands():
                yield [row for row in self.rows() if least <= row[fame] <= most]
        else:
            yield from (self._read(band, floor()) for band in self._bands())

    def sql(self, search: str | None = None) -> str:
        """The query for every row, or for those that a search of an indexed column finds."""
        if search:
            return _best_first(self._found_by(f"{self.catalog.on_any_shelf} AND {search}"))
        return _best_first(self._selects())

    def _selects(self, band: Band = EVERY_NAME) -> list[str]:
        return [min(self._ways(source, band))[1] for source in self.tier.sources]

    def _read(self, band: Band, floor: float) -> Iterable[Row]:
        heavy, usual = (self._heavier(band, floor, typicality) for typicality in (100, MOST_USUAL_TYPICALITY))
        selects = []
        if usual != heavy and self._exemplars_cost < self._finding_cost(heavy) / 3:
            # Below the usual band, only an unusually typical member is heavy enough.
            below, heavy = heavy._replace(most=usual.least - 1).test, usual
            selects += [
                self._names_first(source, f"id IN ({source.exemplars})", below, by_access_alone=True)
                for source in self.tier.sources
            ]
        if heavy.fames and heavy.names > BAND_SIZES[1] and (ids := self._sifted(heavy)) is not None:
            selects += self._found_by("id IN (SELECT value FROM json_each(:ids))")
            return self.catalog.connection.execute(_best_first(selects, floor), {"ids": json_array(ids)})
        selects += self._selects(heavy) if heavy.fames else []
        if not selects:
            return ()
        is_few = self.anagrams_only or self.size <= SHARED_UP_TO
        return (self.catalog.briefly_shared if is_few else self.catalog.connection.execute)(
            _best_first(selects, floor)
        )

    def _heavier(self, band: Band, floor: float, typicality: int) -> Band:
        """The part of the band in which a member so typical can outweigh the floor."""
        heavy = (fame for fame in band.fames if self.tier.ceiling(weight(fame, typicality)) > floor)
        return band.starting_at(next(heavy, band.most + 1), self.catalog)

    @cached_property
    def _exemplars_cost(self) -> float:
        if not all(source.exemplars for source in self.tier.sources):
            return inf
        counts = (
            self.catalog.remembered(f"SELECT count(*) FROM ({each.exemplars})") for each in self.tier.sources
        )
        return FIND_A_NAME * sum(count for [(count,)] in counts)

    def _sifted(self, band: Band) -> list[int] | None:
        """None if there is no sieve, or if it lets most rows through, and so only doubles the work."""
        if not (sieve := self._sieve):
            return None
        columns = [column for column in self.member.fields if column in sieve.columns]
        narrowing = [f"+({each.sql})" for each in self.conditions if each.sql and each.share < 1]
        ids, sifted = set[int](), 0
        for place in self._places(band):
            rows = f"name AS n WHERE {' AND '.join(filter(None, place + narrowing))}"
            read = dict(zip(columns, self.catalog.columns(columns, rows), strict=True))
            ids |= sieve.passing(
                zip(*(read.get(each, repeat(None)) for each in self.member.fields), strict=False)
            )
            sifted += len(read["id"])
            if len(ids) > max(FEW, sifted / 2):
                self._sieve = None
                return None
        return sorted(ids)

    @property
    def _holds_most_names(self) -> bool:
        return self._set_size > MOST_NAMES * self.catalog.name_count

    @property
    def _sifting_cost(self) -> float:
        if self._holds_most_names:
            return self.catalog.name_count * SIFT_A_NAME
        # Twice, as the walk is repeated if the sieve is dropped, or if another member wants the same rows.
        return 2 * sum(map(self._walking_cost, self.tier.sources)) + self.size * SIFT_A_NAME

    def _places(self, band: Band) -> Iterator[list[str]]:
        """Conditions that together cover the band's rows, and perhaps some of other sets."""
        cost, access = self._by_fame(band)
        if band.names <= BAND_SIZES[2] and cost < self._sifting_cost:
            yield [_in_order(access)]
        elif self._holds_most_names:
            yield from ([f"id {ids}", band.test] for ids in self.catalog.id_ranges)
        else:
            for source in self.tier.sources:
                for ids in self.catalog.id_ranges:
                    yield [f"id IN (SELECT name_id FROM ({source.members}) WHERE name_id {ids})", band.test]
                yield [self._aliases(source), band.test]

    def _walking_cost(self, source: Source) -> float:
        return source.size * WALK_TO_A_NAME * (1 if source.size > self.catalog.name_count / 4 else 3)

    def _bands(self) -> Iterator[Band]:
        """The index of fame serves while it is much cheaper than reading every row."""
        most = 100
        # A band may hold none of a small set's members, and a sieve reads all the rest quickly.
        is_small = self._set_size < self.catalog.name_count / 5
        for size in BAND_SIZES[: 2 if is_small else 3 if self._sieve else None]:
            if self._by_fame(Band(names=size))[0] > self.cost / 3:
                break
            top = top_band(self.catalog, size)
            if top.least <= most:
                yield top._replace(most=most)
                most = top.least - 1
        yield Band(most=most)

    def _by_fame(self, band: Band) -> tuple[float, str]:
        """The cost of reading a band through the index of fame, and the condition that does so."""
        access, share = band.access, 1.0
        least, most = self.lengths.of(self.member.field("letters"))
        if most <= LONGEST_LISTED:
            access += f" AND length(letters) IN ({', '.join(map(str, range(least, most + 1)))})"
            share = min(1.0, 0.1 * max(1, most - least + 1))
        cost = band.names * FIND_A_NAME * (share + self.share)
        if self.anagrams_only:  # The index has the id, so the other names are never fetched.
            listed = " OR ".join(f"+id IN ({ids})" for ids in anagram_ids(self.catalog.connection))
            walk = band.names * share * WALK_TO_A_NAME
            return walk + cost * SHARE_WITH_ANAGRAMS, f"{access} AND ({listed})"
        return cost, access

    def _finding_cost(self, band: Band) -> float:
        return sum(min(self._ways(source, band))[0] for source in self.tier.sources)

    def _ways(self, source: Source, band: Band = EVERY_NAME) -> Iterator[tuple[float, str]]:
        """Each way to the source's rows, after its cost."""
        names = self.catalog.name_count
        if source.table != "name":
            yield source.size * FIND_A_NAME, self._names_first(source)
            return
        if bonuses := self.tier.bonuses:
            listed = f"id IN (SELECT name_id FROM ({bonuses.stored.members}))"
            yield bonuses.stored.size * FIND_A_NAME, self._names_first(source, listed, band.test)
            return
        if band.least >= INDEXED_FAME:
            cost, access = self._by_fame(band)
            yield cost, self._names_first(source, _in_order(access))
        if self.anagrams_only:
            lists = anagram_ids(self.catalog.connection)
            select = _UNION.join(self._members_first(source, band.test, ids) for ids in lists)
            yield names * SHARE_WITH_ANAGRAMS * FIND_A_NAME, select
            return
        yield names * (PASS_OVER_A_NAME + self.share * FIND_A_NAME), self._names_first(source, band.test)
        yield self._walking_cost(source), self._members_first(source, band.test)
        for condition in self.conditions:
            if condition.access:
                access = condition.access.format(shelves=self.catalog.on_any_shelf)
                yield names * condition.share * 2 * FIND_A_NAME, self._names_first(source, access, band.test)

    def _found_by(self, access: str) -> list[str]:
        return [self._names_first(source, access, by_access_alone=True) for source in self.tier.sources]

    def _names_first(self, source: Source, *access: str, by_access_alone: bool = False) -> str:
        holds = "name_id = ifnull(n.alias_of, n.id)" + ("" if source.set_id is None else _ALIAS_COUNTS)
        typical = f"(SELECT max(typical) FROM ({source.members}) WHERE {holds})"
        return self._select(
            f"{typical} - {ALIAS_HANDICAP} * (alias_of IS NOT NULL)",
            f"{source.table} AS n",
            *access,
            by_access_alone=by_access_alone,
        )

    def _members_first(self, source: Source, in_band: str, among: str = "") -> str:
        members = f"({source.members})" + (among and f" WHERE name_id IN ({among})")
        each_once = f"SELECT name_id, max(typical) AS typical FROM {members} GROUP BY name_id"
        entries = self._select("typical", f"({each_once}) CROSS JOIN name AS n ON id = name_id", in_band)
        aliases = self._names_first(source, self._aliases(source), among and f"+id IN ({among})", in_band)
        return entries + _UNION + aliases

    def _aliases(self, source: Source) -> str:
        """A condition that finds its members' other spellings, and perhaps those of other names."""
        few = source.size < self.catalog.name_count / 10
        return f"alias_of IN (SELECT name_id FROM ({source.members}))" if few else "alias_of > 0"

    def _select(self, typical: str, tables: str, *access: str, by_access_alone: bool = False) -> str:
        weighed = f"{self.tier.weight_sql(typical)} AS weight"
        columns = ", ".join(weighed if column == "weight" else column for column in self.member.fields)
        conditions = [condition.sql for condition in self.conditions if condition.sql]
        # Or SQLite may answer each look-up by reading all the surnames that start with P.
        if by_access_alone:
            conditions = [f"+({condition})" for condition in conditions]
        where = "\n      AND ".join(filter(None, [*access, *conditions]))
        return f"    SELECT {columns}\n    FROM {tables}" + (f"\n    WHERE {where}" if where else "")


def _in_order(access: str) -> str:
    """The same rows by id, so that each page of the file is read once."""
    return f"id IN (SELECT id FROM name WHERE {access})"


def _best_first(selects: Sequence[str], floor: float = -inf) -> str:
    rows, heavy = _UNION.join(selects), f"> {floor}" if floor > 0 else "IS NOT NULL"
    # The OFFSET keeps SQLite from working out each weight twice.
    return f"SELECT * FROM (\n{rows}\n    LIMIT -1 OFFSET 0)\nWHERE weight {heavy} ORDER BY weight DESC, id"
