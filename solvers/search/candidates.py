"""A member's candidates: the SQL that reads them, best first, and what reading them costs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from db.store.anagrams import twin_ids
from solvers.problem.constraints import Anagram, Constraint, Member
from solvers.problem.sources import Catalog, Source
from solvers.problem.terms import Field, Row
from solvers.search.pushdown import Condition

ALIAS_HANDICAP = 20  # Of two spellings of one thing that both fit, the usual one is shown.
# Someone who imports "Mark Twain" has not asked for the lexicon's "Samuel Clemens".
_ALIAS_COUNTS = """
        AND (n.alias_of IS NULL OR n.imported_alias
             OR (SELECT origin FROM source WHERE id = source_id) != 'import')"""

# Rough costs, in microseconds.
PASS_OVER_A_NAME = 0.15
STEP_TO_A_NAME = 0.5  # In order of id.
FIND_A_NAME = 1.2
FETCH_A_ROW = 2.2
ASK = 5.0
ASK_A_SHELF = 1.0

TWINS_PAY_FROM = 20_000  # Rows.
SHARE_OF_TWINS = 0.1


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
        return sum(min(self._ways(source))[0] for source in self.member.sources) + FETCH_A_ROW * self.size

    def probe_cost(self, rows: float = 0) -> float:
        asking = len(self.member.sources) * (ASK + ASK_A_SHELF * len(self.catalog.shelves))
        return asking + (2 * FIND_A_NAME + FETCH_A_ROW) * rows

    def sql(self, search: str | None = None) -> str:
        """The query for every row, or for those that a search of an indexed column finds."""
        selects = "\n    UNION ALL\n".join(
            self._names_first(source, f"{self.catalog.on_any_shelf} AND {search}")
            if search
            else min(self._ways(source))[1]
            for source in self.member.sources
        )
        # The OFFSET keeps SQLite from working out each weight twice.
        weighed = f"SELECT * FROM (\n{selects}\n    LIMIT -1 OFFSET 0)"
        return f"{weighed}\nWHERE weight IS NOT NULL ORDER BY weight DESC"

    def rows(self) -> Iterable[Row]:
        # Both members of an anagram usually ask for the very same twins.
        return (
            self.catalog.remembered(self.sql())
            if self.twins_only
            else self.catalog.connection.execute(self.sql())
        )

    def _ways(self, source: Source) -> Iterator[tuple[float, str]]:
        """Each way to the source's rows, after its cost."""
        names = self.catalog.name_count
        if source.table != "name":
            yield source.size * FIND_A_NAME, self._names_first(source)
        elif self.twins_only:
            twins = f"id IN ({twin_ids(self.catalog.connection)})"
            yield names * SHARE_OF_TWINS * FIND_A_NAME, self._names_first(source, twins)
        else:
            yield names * (PASS_OVER_A_NAME + self.share * FIND_A_NAME), self._names_first(source)
            yield (
                source.size * STEP_TO_A_NAME * (1 if source.size > names / 4 else 3),
                self._members_first(source),
            )
            for condition in self.conditions:
                if condition.access:
                    access = condition.access.format(shelves=self.catalog.on_any_shelf)
                    yield names * condition.share * 2 * FIND_A_NAME, self._names_first(source, access)

    def _names_first(self, source: Source, access: str = "") -> str:
        holds = "name_id = ifnull(n.alias_of, n.id)" + ("" if source.set_id is None else _ALIAS_COUNTS)
        typical = f"(SELECT max(typical) FROM ({source.members}) WHERE {holds})"
        return self._select(
            f"{typical} - {ALIAS_HANDICAP // 4} * (alias_of IS NOT NULL)", f"{source.table} AS n", access
        )

    def _members_first(self, source: Source) -> str:
        things = self._select("max(typical)", f"({source.members}) CROSS JOIN name ON id = name_id")
        few = source.size < self.catalog.name_count / 10
        aliases = f"alias_of IN (SELECT name_id FROM ({source.members}))" if few else "alias_of > 0"
        return f"{things}\n    GROUP BY name_id\n    UNION ALL\n{self._names_first(source, aliases)}"

    def _select(self, typical: str, tables: str, access: str = "") -> str:
        weight = f"6 * fame + 4 * ({typical}) AS weight"
        columns = ", ".join(weight if column == "weight" else column for column in self.member.fields)
        where = "\n      AND ".join(filter(None, [access, *(condition.sql for condition in self.conditions)]))
        return f"    SELECT {columns}\n    FROM {tables}" + (f"\n    WHERE {where}" if where else "")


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
                    pool.size *= 1 if pool.twins_only else SHARE_OF_TWINS
                    pool.twins_only = True
                    pool.member.field("alphagram")
