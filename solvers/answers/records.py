"""Answers as users see them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answers.credits import credits
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, tracer
from solvers.answers.working import writer
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Row, RowVariable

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
    score: float = 0.0  # From 0 to 1 for fame and typicality, plus up to 1 for likeness.
    steps: tuple[Step, ...] = ()


class _Entry(NamedTuple):
    id: int
    article: str | None
    description: str | None


def present(found: Sequence[Found], catalog: Catalog) -> list[Answer]:
    chosen: dict[Member, set[int]] = defaultdict(set)
    for each in found:
        for variable in each.alternative.parts:
            if isinstance(variable, Member):
                chosen[variable].add(each.env[variable][ID])
    members = {member: _parts(member, ids, catalog) for member, ids in chosen.items()}
    alternatives = {each.alternative.problem: each.alternative for each in found}
    writers = {problem: writer(alternative) for problem, alternative in alternatives.items()}
    tracers = {problem: tracer(alternative) for problem, alternative in alternatives.items()}

    def part(variable: RowVariable, row: Row) -> Part:
        if isinstance(variable, Member):
            return members[variable][row[ID]]
        return Part(
            row[variable.field("name").index], variable.group, row[variable.field("fame").index], ("WordNet",)
        )

    return [
        Answer(
            tuple([part(variable, each.env[variable]) for variable in each.alternative.parts]),
            writers[each.alternative.problem](each.env),
            each.score,
            tracers[each.alternative.problem](each.env),
        )
        for each in found
    ]


def _parts(member: Member, ids: set[int], catalog: Catalog) -> dict[int, Part]:
    chosen = json.dumps(sorted(ids))
    names, entries = {}, defaultdict[int, list[_Entry]](list)
    for table in {source.table for source in member.sources}:
        for name_id, name, fame, senses, *entry in catalog.connection.execute(
            f"""SELECT n.id, n.name, n.fame, (SELECT count(*) FROM reading WHERE letters = n.letters),
                       entry.id, entry.article, entry.description
                FROM json_each(?) CROSS JOIN {table} AS n ON n.id = value
                CROSS JOIN {table} AS entry ON entry.id = ifnull(n.alias_of, n.id)""",
            [chosen],
        ):
            names[name_id] = name, fame, senses
            entries[name_id].append(_Entry(*entry))
    for name_id, *entry in _spelled_alike(chosen, catalog):
        entries[name_id].append(_Entry(*entry))
    every_id = {entry.id for each in entries.values() for entry in each}
    by_source = [(source.label, credits(source, every_id, catalog)) for source in member.sources]
    parts = {}
    for name_id, (name, fame, senses) in names.items():
        held = [
            (label, entry, known[entry.id])
            for entry in entries[name_id]
            for label, known in by_source
            if entry.id in known
        ]
        labels = [label for _, _, credit in held for label in credit.labels]
        lists = tuple(dict.fromkeys([title for _, _, credit in held for title in credit.lists]))
        _, article, description = next((entry for _, entry, _ in held if entry.article), held[0][1])
        if senses > 1 and name.islower() and not article and held[0][0] not in _ANY_SENSE:
            description = None  # It is the commonest sense's, and "gum" the body part is not for chewing.
        sources = (*dict.fromkeys(labels), *lists)
        parts[name_id] = Part(name, held[0][0], fame, sources, member.name, description, article, lists)
    return parts


def _spelled_alike(ids: str, catalog: Catalog) -> Iterable[Row]:
    """The other rows that each row stands for: see identity.same_spelling."""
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
