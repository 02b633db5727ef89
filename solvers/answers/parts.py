"""The members of answers, as users see them. Each question is asked once for all, as answers can be many."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from db.store.members import ANYTHING
from solvers.answers.credits import Texts, credits
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import Row

Role = tuple[Member, bool]  # A member, and whether it was widened.
_Entry = tuple[int, str | None, str | None]  # Its id, article and description.
_ANY_SENSE = frozenset({"word", "phrase", "noun", "anything"})
_DETAILS = (
    "n.letters",
    "n.name",
    "n.fame",
    "ifnull(n.alias_of, n.id)",
    "iif(n.alias_of, entry.article, n.article)",
    "iif(n.alias_of, entry.description, n.description)",
    "n.name = lower(n.name) AND (SELECT count(*) FROM reading WHERE letters = n.letters) > 1",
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


def parts(chosen: Mapping[Role, Collection[int]], catalog: Catalog) -> dict[Role, dict[int, Part]]:
    """By role, and by the id of the chosen row."""
    ids = json.dumps(sorted(set[int]().union(*chosen.values())))
    details: dict[int, Row] = {}
    for table in {source.table for member, _ in chosen for source in member.sources}:
        found, *columns = catalog.columns(
            ("n.id", *_DETAILS),
            f"""json_each(?) CROSS JOIN {table} AS n ON n.id = value
                LEFT JOIN {table} AS entry ON entry.id = n.alias_of""",
            ids,
        )
        details.update(zip(found, zip(*columns, strict=True), strict=True))
    namesakes = _namesakes(details, catalog)
    return {role: _of_role(*role, each, details, namesakes, catalog) for role, each in chosen.items()}


def _of_role(
    member: Member,
    widened: bool,
    ids: Collection[int],
    details: Mapping[int, Row],
    namesakes: Mapping[int, Iterable[_Entry]],
    catalog: Catalog,
) -> dict[int, Part]:
    ids = sorted(ids)
    entry_ids = {details[name_id][3] for name_id in ids}
    entry_ids.update(entry[0] for name_id in namesakes.keys() & ids for entry in namesakes[name_id])
    if widened:
        by_source = [(member.sources[0].label, *credits(catalog.stored(ANYTHING), entry_ids, catalog))]
    else:
        by_source = [(source.label, *credits(source, entry_ids, catalog)) for source in member.sources]
    found = {}
    for name_id in ids:
        _, name, fame, entry_id, article, description, is_ambiguous = details[name_id]
        set_name = ""
        labels: Texts = ()
        lists: Texts = ()
        for entry in (entry_id, article, description), *namesakes.get(name_id, ()):
            for label, labels_by_id, lists_by_id in by_source:
                if entry[0] in labels_by_id:
                    if not set_name or (entry[1] and not article):
                        set_name, (_, article, description) = set_name or label, entry
                    labels += labels_by_id[entry[0]]
                    lists += lists_by_id.get(entry[0], ())
        if is_ambiguous and not article and set_name not in _ANY_SENSE:
            description = None  # It is the commonest sense's, and "gum" the body part is not for chewing.
        sources, titles = _each_once(labels, lists)
        found[name_id] = Part(
            name, set_name, fame, sources, member.name, description, article, titles, widened
        )
    return found


@lru_cache(maxsize=2**12)
def _each_once(labels: Texts, lists: Texts) -> tuple[Texts, Texts]:
    titles = tuple(dict.fromkeys(lists))
    return (*dict.fromkeys(labels), *titles), titles


def _namesakes(details: Mapping[int, Row], catalog: Catalog) -> dict[int, list[_Entry]]:
    """The other rows that each row stands for: see identity.same_spelling."""
    # The index alone rules out nearly all, and is quickest when asked in order.
    [repeated] = catalog.columns(
        ["value"],
        f"""json_each(?)
            WHERE (SELECT count(*) FROM name WHERE name.{catalog.on_any_shelf} AND letters = value) > 1""",
        json.dumps(sorted([row[0] for row in details.values()])),
    )
    is_repeated = set(repeated).__contains__
    namesakes = defaultdict[int, list[_Entry]](list)
    for row in catalog.connection.execute(
        f"""SELECT chosen, id, article, description
            FROM (SELECT name.id AS chosen, letters AS its_letters, words AS its_words, article AS its_article
                  FROM json_each(?) CROSS JOIN name ON name.id = value)
            CROSS JOIN name ON {catalog.on_any_shelf} AND letters = its_letters
            WHERE id != chosen AND words = its_words AND alias_of IS NULL
              AND (article IS NULL OR its_article IS NULL)
            ORDER BY fame DESC, id""",
        [json.dumps([name_id for name_id, row in details.items() if is_repeated(row[0])])],
    ):
        namesakes[row[0]].append(row[1:])
    return namesakes
