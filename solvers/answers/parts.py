"""The members of answers, as users see them. Answers can be many, so the work goes column by column."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, compress, count, repeat
from operator import attrgetter
from typing import Any

from db.store.members import ANYTHING
from solvers.answers.credits import Credit, both, credits
from solvers.answers.frozen import constructor
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog, json_array

LOOKED_UP_ONE_BY_ONE = 2_000  # Names. For more, it pays to read the list of all that have namesakes.

_Entry = tuple[int, str | None, str | None]  # Its id, article and description.
_ANY_SENSE = frozenset({"word", "phrase", "noun", "anything"})
_DETAILS = (
    "n.id",
    "n.name",
    "n.fame",
    "ifnull(n.alias_of, n.id)",
    "iif(n.alias_of, entry.article, n.article)",
    "iif(n.alias_of, entry.description, n.description)",
    """iif(ifnull(entry.description, n.description) IS NULL, FALSE,
           n.name = lower(n.name) AND (SELECT count(*) FROM reading WHERE letters = n.letters) > 1)""",
)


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


_new_part = constructor(Part)


def parts(
    member: Member, widened: bool, chosen: Collection[int], catalog: Catalog
) -> Iterator[tuple[int, Part]]:
    """Each with the id of its chosen row. They are read at once, and made when they are asked for."""
    listed = json_array(sorted(chosen))
    ids, names, fames, entry_ids, articles, descriptions, ambiguous = _details(member, listed, catalog)
    namesakes = _namesakes(chosen, catalog)
    credited = credits(
        [catalog.stored(ANYTHING)] if widened else member.sources,
        entry_ids + [entry[0] for entries in namesakes.values() for entry in entries],
        catalog,
    )
    own = list(map(credited.get, entry_ids, repeat(Credit())))
    for at in compress(count(), map(namesakes.__contains__, ids)):
        for entry_id, article, description in namesakes[ids[at]]:
            if entry_id in credited:
                if not own[at].set or (article and not articles[at]):
                    articles[at], descriptions[at] = article, description
                own[at] = both(own[at], credited[entry_id])
    sets, sources, lists = (list(map(attrgetter(field), own)) for field in Credit._fields)
    if widened:
        sets = [member.sources[0].label] * len(ids)
    for at in compress(count(), ambiguous):
        if not articles[at] and sets[at] not in _ANY_SENSE:
            descriptions[at] = (
                None  # It is the commonest sense's, and "gum" the body part is not for chewing.
            )
    columns = names, sets, fames, sources, repeat(member.name), descriptions, articles, lists, repeat(widened)
    return zip(ids, map(_new_part, *columns), strict=True)


def _details(member: Member, ids: str, catalog: Catalog) -> list[list[Any]]:
    of_each_table = [
        catalog.columns(
            _DETAILS,
            f"""json_each(?) CROSS JOIN {table} AS n ON n.id = value
                LEFT JOIN {table} AS entry ON entry.id = n.alias_of""",
            ids,
        )
        for table in {source.table for source in member.sources}
    ]
    return [list(chain.from_iterable(pieces)) for pieces in zip(*of_each_table, strict=True)]


def _namesakes(ids: Collection[int], catalog: Catalog) -> dict[int, list[_Entry]]:
    """The other rows that each row stands for: see identity.same_spelling."""
    if len(ids) > LOOKED_UP_ONE_BY_ONE:
        ids = catalog.namesake_ids.intersection(ids)
    chosen, *entries = catalog.columns(
        ["chosen", "id", "article", "description"],
        f"""(SELECT chosen, id, article, description
             FROM (SELECT name.id AS chosen, letters AS its_letters, words AS its_words,
                          article AS its_article
                   FROM json_each(?) CROSS JOIN name ON name.id = value)
             CROSS JOIN name ON {catalog.on_any_shelf} AND letters = its_letters
             WHERE id != chosen AND words = its_words AND alias_of IS NULL
               AND (article IS NULL OR its_article IS NULL)
             ORDER BY fame DESC, id)""",
        json_array(sorted(ids)),
    )
    namesakes = defaultdict[int, list[_Entry]](list)
    for name_id, entry in zip(chosen, zip(*entries, strict=True), strict=True):
        namesakes[name_id].append(entry)
    return namesakes
