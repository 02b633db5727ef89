"""A member's candidates: the SQL that reads them, best first, and what reading them costs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from math import prod

from db.store.anagrams import anagram_ids
from db.weights import weight_sql
from solvers.problem.constraints import Anagram, Constraint, Member
from solvers.problem.sources import Catalog, Source
from solvers.problem.terms import Field, Row
from solvers.search.pushdown import Condition

ALIAS_HANDICAP = 5  # In typicality. Of two spellings of one thing that both fit, the usual one is shown.
# Someone who imports "Mark Twain" has not asked for the lexicon's "Samuel Clemens".
_ALIAS_COUNTS = """
        AND (n.alias_of IS NULL OR n.imported_alias
             OR (SELECT origin FROM source WHERE id = source_id) != 'import')"""

# Costs in microseconds, of the order that these statements take on the lexicon with a warm cache.
PASS_OVER_A_NAME = 0.15  # A scan of `name` that tests one column.
WALK_TO_A_NAME = 0.5  # From `member`, in order of id.
FIND_A_NAME = 1.2  # From an index, in no order. Allows for a file too large for the cache.
FETCH_A_ROW = 2.2  # Sorting it, and making its tuple.
ASK = 5.0  # A prepared statement that finds nothing.
ASK_A_SHELF = 1.0  # One more descent of an index.

ANAGRAM_LIST_PAYS_FROM = 20_000  # Rows: a tenth of the lexicon. A smaller set is as quickly read whole.
SHARE_WITH_ANAGRAMS = 0.1  # A fifth of the lexicon's names, and fewer of longer ones.


class Candidates:
    def __init__(self, member: Member, conditions: Sequence[Condition], catalog: Catalog) -> None:
        self.member = member
        self.conditions = conditions
        self.catalog = catalog
        self.indexed = all(source.table == "name" for source in member.sources)
        self.share = max(prod(condition.share for condition in conditions), 1e-4)
        self.size = max(1.0, self.share * sum(source.size for source in member.sources))
        self.anagrams_only = False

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
        # Both members of an anagram usually ask for the very same rows.
        return (
            self.catalog.remembered(self.sql())
            if self.anagrams_only
            else self.catalog.connection.execute(self.sql())
        )

    def _ways(self, source: Source) -> Iterator[tuple[float, str]]:
        """Each way to the source's rows, after its cost."""
        names = self.catalog.name_count
        if source.table != "name":
            yield source.size * FIND_A_NAME, self._names_first(source)
        elif self.anagrams_only:
            listed = f"id IN ({anagram_ids(self.catalog.connection)})"
            yield names * SHARE_WITH_ANAGRAMS * FIND_A_NAME, self._names_first(source, listed)
        else:
            yield names * (PASS_OVER_A_NAME + self.share * FIND_A_NAME), self._names_first(source)
            yield (
                source.size * WALK_TO_A_NAME * (1 if source.size > names / 4 else 3),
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
            f"{typical} - {ALIAS_HANDICAP} * (alias_of IS NOT NULL)", f"{source.table} AS n", access
        )

    def _members_first(self, source: Source) -> str:
        entries = self._select("max(typical)", f"({source.members}) CROSS JOIN name ON id = name_id")
        few = source.size < self.catalog.name_count / 10
        aliases = f"alias_of IN (SELECT name_id FROM ({source.members}))" if few else "alias_of > 0"
        return f"{entries}\n    GROUP BY name_id\n    UNION ALL\n{self._names_first(source, aliases)}"

    def _select(self, typical: str, tables: str, access: str = "") -> str:
        weight = f"{weight_sql(typical)} AS weight"
        columns = ", ".join(weight if column == "weight" else column for column in self.member.fields)
        where = "\n      AND ".join(filter(None, [access, *(condition.sql for condition in self.conditions)]))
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
