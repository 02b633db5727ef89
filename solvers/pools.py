"""A member's candidates: the SQL that reads them, best first, and what reading them costs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from solvers.constraints import Anagram, Constraint, Member
from solvers.pushdown import Condition
from solvers.sources import Catalog, Source
from solvers.terms import Field, Row

ALIAS_HANDICAP = 20  # Of two spellings of one thing that both fit, the usual one is shown.

# Rough costs, in microseconds.
PASS_OVER_A_NAME = 0.15
FIND_A_NAME = 0.9
FETCH_A_ROW = 3.0
ASK = 6.0
ASK_A_SHELF = 1.2

TWINS_PAY_FROM = 60_000  # Rows. Finding the twins takes one pass over an index.
SHARE_OF_TWINS = 0.15


class Pool:
    def __init__(self, member: Member, conditions: Sequence[Condition], catalog: Catalog) -> None:
        self.member = member
        self.conditions = conditions
        self.catalog = catalog
        self.indexed = all(source.table == "name" for source in member.sources)
        self.share = max(prod(condition.share for condition in conditions), 1e-4)
        self.size = max(1.0, self.share * sum(source.size for source in member.sources))
        self.twins_only = False

    @cached_property
    def cost(self) -> float:
        """Of reading every row."""
        return sum(self._access(source)[0] for source in self.member.sources) + FETCH_A_ROW * self.size

    def probe_cost(self, rows: float = 0) -> float:
        return (
            len(self.member.sources) * (ASK + ASK_A_SHELF * len(self.catalog.shelves))
            + 2 * FETCH_A_ROW * rows
        )

    def sql(self, column: str | None = None) -> str:
        """The query for every row, or for those whose indexed `column` equals :key."""
        selects = "\n    UNION ALL\n".join(
            self._select(
                source,
                f"{self.catalog.on_any_shelf} AND {column} = :key" if column else self._access(source)[1],
            )
            for source in self.member.sources
        )
        # The OFFSET keeps SQLite from working out each weight twice.
        weighed = f"SELECT * FROM (\n{selects}\n    LIMIT -1 OFFSET 0)"
        return f"{weighed}\nWHERE weight IS NOT NULL ORDER BY weight DESC"

    def rows(self) -> Iterable[Row]:
        parameters = {"twins": self.catalog.twins} if self.twins_only else {}
        return self.catalog.connection.execute(self.sql(), parameters)

    def _select(self, source: Source, access: str) -> str:
        typical = f"(SELECT max(typical) FROM ({source.members}) WHERE name_id = ifnull(n.alias_of, n.id))"
        weight = f"6 * fame + 4 * {typical} - {ALIAS_HANDICAP} * (alias_of IS NOT NULL) AS weight"
        columns = ", ".join(weight if column == "weight" else column for column in self.member.fields)
        where = "\n      AND ".join(filter(None, [access, *(condition.sql for condition in self.conditions)]))
        return f"    SELECT {columns}\n    FROM {source.table} AS n" + (
            f"\n    WHERE {where}" if where else ""
        )

    def _access(self, source: Source) -> tuple[float, str]:
        """The cheapest way to the source's rows: its cost, and the condition that leads SQLite to it."""
        return min(self._ways(source)) if source.table == "name" else (source.size * FIND_A_NAME, "")

    def _ways(self, source: Source) -> Iterator[tuple[float, str]]:
        names = self.catalog.name_count
        if self.twins_only:
            twins = "alphagram IN (SELECT value FROM json_each(:twins))"
            yield names * PASS_OVER_A_NAME, f"{self.catalog.on_any_shelf} AND {twins}"
            return
        yield names * (PASS_OVER_A_NAME + self.share * FIND_A_NAME / 2), ""
        ids = f"(SELECT name_id FROM ({source.members}))"
        yield source.size * FIND_A_NAME * 2, f"(id IN {ids}\n           OR alias_of IN {ids})"
        for condition in self.conditions:
            if condition.access:
                access = condition.access.format(shelves=self.catalog.on_any_shelf)
                yield names * condition.share * FIND_A_NAME * 2, access


def narrow_to_twins(pools: Mapping[Member, Pool], constraints: Iterable[Constraint]) -> None:
    """Where two large sets are to be anagrams, read only the names that share their letters with another."""
    for constraint in constraints:
        if isinstance(constraint, Anagram):
            pair = [
                pool
                for side in (constraint.left, constraint.right)
                for pool in pools.values()
                if isinstance(side, Field) and side.part is pool.member and side.column == "letters"
            ]
            if len(pair) == 2 and all(pool.indexed and pool.size > TWINS_PAY_FROM for pool in pair):
                for pool in pair:
                    pool.twins_only, pool.size = True, pool.size * SHARE_OF_TWINS
