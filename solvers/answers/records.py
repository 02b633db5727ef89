"""Answers as users see them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answers.credits import credits
from solvers.answers.ranking import Found
from solvers.answers.working import writer
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Row
from solvers.problem.terms import Part as Column

_ANY_SENSE = frozenset({"word", "phrase", "noun", "anything"})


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


@dataclass(frozen=True, slots=True)
class Answer:
    parts: tuple[Part, ...]
    working: str


class _Thing(NamedTuple):
    id: int
    article: str | None
    description: str | None


def present(found: Sequence[Found], catalog: Catalog) -> list[Answer]:
    chosen: dict[Member, set[int]] = defaultdict(set)
    for each in found:
        for column in each.reading.parts:
            if isinstance(column, Member):
                chosen[column].add(each.env[column][ID])
    members = {member: _parts(member, ids, catalog) for member, ids in chosen.items()}
    writers = {
        problem: writer(reading)
        for problem, reading in {each.reading.problem: each.reading for each in found}.items()
    }

    def part(column: Column, row: Row) -> Part:
        if isinstance(column, Member):
            return members[column][row[ID]]
        return Part(
            row[column.field("name").index], column.group, row[column.field("fame").index], ("WordNet",)
        )

    return [
        Answer(tuple([part(column, env[column]) for column in reading.parts]), writers[reading.problem](env))
        for *_, reading, env in found
    ]


def _parts(member: Member, ids: set[int], catalog: Catalog) -> dict[int, Part]:
    chosen = json.dumps(sorted(ids))
    names, things = {}, defaultdict[int, list[_Thing]](list)
    for table in {source.table for source in member.sources}:
        for name_id, name, fame, senses, *thing in catalog.connection.execute(
            f"""SELECT n.id, n.name, n.fame, (SELECT count(*) FROM reading WHERE letters = n.letters),
                       thing.id, thing.article, thing.description
                FROM json_each(?) CROSS JOIN {table} AS n ON n.id = value
                CROSS JOIN {table} AS thing ON thing.id = ifnull(n.alias_of, n.id)""",
            [chosen],
        ):
            names[name_id] = name, fame, senses
            things[name_id].append(_Thing(*thing))
    for name_id, *thing in _spelled_alike(chosen, catalog):
        things[name_id].append(_Thing(*thing))
    every_id = {thing.id for each in things.values() for thing in each}
    by_source = [(source.label, credits(source, every_id, catalog)) for source in member.sources]
    parts = {}
    for name_id, (name, fame, senses) in names.items():
        held = [
            (label, thing, known[thing.id])
            for thing in things[name_id]
            for label, known in by_source
            if thing.id in known
        ]
        labels = [label for _, _, credit in held for label in credit.labels]
        lists = tuple(dict.fromkeys([title for _, _, credit in held for title in credit.lists]))
        _, article, description = next((thing for _, thing, _ in held if thing.article), held[0][1])
        if senses > 1 and name.islower() and not article and held[0][0] not in _ANY_SENSE:
            description = None  # It is the commonest sense's, and "gum" the body part is not for chewing.
        sources = (*dict.fromkeys(labels), *lists)
        parts[name_id] = Part(name, held[0][0], fame, sources, member.name, description, article, lists)
    return parts


def _spelled_alike(ids: str, catalog: Catalog) -> Iterable[Row]:
    """The other rows that each row stands for: see entries.same_spelling."""
    return catalog.connection.execute(
        f"""SELECT chosen, id, article, description
            FROM (SELECT name.id AS chosen, letters AS its_letters, words AS its_words, article AS its_article
                  FROM json_each(?) CROSS JOIN name ON name.id = value)
            CROSS JOIN name ON {catalog.on_any_shelf} AND letters = its_letters
            WHERE id != chosen AND words = its_words AND alias_of IS NULL
              AND (article IS NULL OR its_article IS NULL)
            ORDER BY fame DESC, id""",
        [ids],
    )
