"""Which rows a member may be, and the SQL that selects them. Each statement gives the same columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, prod

from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog, Source
from solvers.search.pushdown import Condition
from solvers.search.tiers import Tier

ALIAS_HANDICAP = 5  # In typicality. Of two spellings of one thing that both fit, the usual one is shown.
SHARE_WITH_ANAGRAMS = 0.1  # A fifth of the lexicon's names, and fewer of longer ones.
UNION = "\n    UNION ALL\n"
# Someone who imports "Mark Twain" has not asked for the lexicon's "Samuel Clemens".
_ALIAS_COUNTS = """
        AND (n.alias_of IS NULL OR n.imported_alias
             OR (SELECT origin FROM source WHERE id = source_id) != 'import')"""


@dataclass(frozen=True)
class Selection:
    member: Member
    tier: Tier  # Its conditions include those that the query implies.
    catalog: Catalog
    anagrams_only: bool = False  # Only the names that have an anagram can be of use.
    only_column: str | None = None

    @property
    def conditions(self) -> Sequence[Condition]:
        return self.tier.conditions

    @cached_property
    def indexed(self) -> bool:
        return all(source.table == "name" for source in self.tier.sources)

    @cached_property
    def set_size(self) -> int:
        return sum(source.size for source in self.tier.sources)

    @cached_property
    def share(self) -> float:
        """Of the set, that meets the conditions."""
        return max(prod(condition.share for condition in self.conditions), 1e-4)

    @cached_property
    def size(self) -> float:
        names = min(self.set_size, self.tier.bonuses.stored.size) if self.tier.bonuses else self.set_size
        return max(1.0, self.share * names) * (SHARE_WITH_ANAGRAMS if self.anagrams_only else 1)

    def of_one_column(self, column: str) -> "Selection":
        """With no weights, and no conditions that leave out little. It may hold names of other sets too."""
        narrowing = tuple(each for each in self.conditions if each.share < 1)
        return replace(self, tier=self.tier._replace(conditions=narrowing), only_column=column)

    def found_by(self, access: str) -> list[str]:
        """By this index alone. Or SQLite may answer each look-up by reading all the surnames in P."""
        return [self.names_first(source, access, by_access_alone=True) for source in self.tier.sources]

    def names_first(self, source: Source, *access: str, by_access_alone: bool = False) -> str:
        holds = "name_id = ifnull(n.alias_of, n.id)" + ("" if source.set_id is None else _ALIAS_COUNTS)
        typical = f"(SELECT max(typical) FROM ({source.members}) WHERE {holds})"
        return self._select(
            f"{typical} - {ALIAS_HANDICAP} * (alias_of IS NOT NULL)",
            f"{source.table} AS n",
            *access,
            by_access_alone=by_access_alone,
        )

    def members_first(self, source: Source, in_band: str, among: str = "") -> str:
        members = f"({source.members})" + (among and f" WHERE name_id IN ({among})")
        each_once = f"SELECT name_id, max(typical) AS typical FROM {members} GROUP BY name_id"
        entries = self._select("typical", f"({each_once}) CROSS JOIN name AS n ON id = name_id", in_band)
        aliases = self.names_first(source, self.aliases(source), among and f"+id IN ({among})", in_band)
        return entries + UNION + aliases

    def aliases(self, source: Source) -> str:
        """A condition that finds its members' other spellings, and perhaps those of other names."""
        few = source.size < self.catalog.name_count / 10
        return f"alias_of IN (SELECT name_id FROM ({source.members}))" if few else "alias_of > 0"

    def _select(self, typical: str, tables: str, *access: str, by_access_alone: bool = False) -> str:
        weighed = f"{self.tier.weight_sql(typical)} AS weight"
        columns = self.only_column or ", ".join(
            weighed if each == "weight" else each for each in self.member.fields
        )
        conditions = [
            f"+({each.sql})" if by_access_alone else each.sql for each in self.conditions if each.sql
        ]
        where = "\n      AND ".join(filter(None, [*access, *conditions, self.member.censor.sql]))
        return f"    SELECT {columns}\n    FROM {tables}" + (f"\n    WHERE {where}" if where else "")


def by_id(access: str) -> str:
    """The same rows in order of id, so that each page of the file is read once."""
    return f"id IN (SELECT id FROM name WHERE {access})"


def best_first(selects: Sequence[str], floor: float = -inf) -> str:
    rows, heavy = UNION.join(selects), f"> {floor}" if floor > 0 else "IS NOT NULL"
    # The OFFSET keeps SQLite from working out each weight twice.
    return f"SELECT * FROM (\n{rows}\n    LIMIT -1 OFFSET 0)\nWHERE weight {heavy} ORDER BY weight DESC, id"
