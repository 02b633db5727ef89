"""The members of answers, as users see them."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from db.store.members import ANYTHING, HAS_MANY_SENSES, OF_ANY_SENSE
from solvers.answers.credits import Credit, credits
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog, json_array


@dataclass(frozen=True, slots=True)
class Part:
    """One member of an answer, or one looked-up word."""

    name: str
    set: str
    fame: int
    sources: tuple[str, ...]
    variable: str | None = None
    description: str | None = None
    article: str | None = None
    lists: tuple[str, ...] = ()  # Those of `sources` that are crawled pages.
    widened: bool = False  # It is not known to be in `set`.
    composed: bool = False  # It is widened to a phrase that no list holds, made of common words.
    supplied: bool = False  # A language model gave it, so only its wordplay was checked.


class _Thing(NamedTuple):
    id: int
    article: str | None
    description: str | None


def parts(member: Member, widened: bool, chosen: Collection[int], catalog: Catalog) -> dict[int, Part]:
    """By the id of each chosen row."""
    rows = [
        row
        for table in {source.table for source in member.sources}
        for row in catalog.connection.execute(
            f"""SELECT n.id, n.name, n.fame, {HAS_MANY_SENSES}, thing.id, thing.article, thing.description
                FROM json_each(?) CROSS JOIN {table} AS n ON n.id = value
                JOIN {table} AS thing ON thing.id = ifnull(n.alias_of, n.id)""",
            [json_array(chosen)],
        )
    ]
    alike = _spelled_alike(chosen, catalog)
    things = {row[0]: [_Thing(*row[4:]), *alike[row[0]]] for row in rows}
    sources = [catalog.stored(ANYTHING)] if widened else member.sources
    credited = credits(sources, {thing.id for each in things.values() for thing in each}, catalog)

    def part(name: str, fame: int, has_many_senses: bool, own: _Thing, *others: _Thing) -> Part:
        credit, (_, article, description) = credited.get(own.id, Credit()), own
        for other in (other for other in others if other.id in credited):
            if not credit.set or (other.article and not article):
                _, article, description = other
            credit = credit.joined(credited[other.id])
        its_set = member.sources[0].label if widened else credit.set
        if has_many_senses and not article and its_set not in OF_ANY_SENSE:
            description = None
        cited = credit.labels + credit.lists
        return Part(name, its_set, fame, cited, member.name, description, article, credit.lists, widened)

    return {row[0]: part(*row[1:4], *things[row[0]]) for row in rows}


def _spelled_alike(ids: Collection[int], catalog: Catalog) -> dict[int, list[_Thing]]:
    """The other rows that each row stands for: see identity.same_spelling."""
    alike = defaultdict[int, list[_Thing]](list)
    for chosen, *thing in catalog.connection.execute(
        f"""SELECT chosen, id, article, description
            FROM (SELECT name.id AS chosen, letters AS its_letters, words AS its_words, article AS its_article
                  FROM json_each(?) CROSS JOIN name ON name.id = value)
            CROSS JOIN name ON {catalog.on_any_shelf} AND letters = its_letters
            WHERE id != chosen AND words = its_words AND alias_of IS NULL
              AND (article IS NULL OR its_article IS NULL)
            ORDER BY fame DESC, id""",
        [json_array(ids)],
    ):
        alike[chosen].append(_Thing(*thing))
    return alike
