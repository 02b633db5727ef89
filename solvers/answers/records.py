"""Answers as users see them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from db.store.members import ANYTHING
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
    widened: bool = False  # It is not known to be in `set`.


@dataclass(frozen=True, slots=True)
class Answer:
    parts: tuple[Part, ...]
    working: str
    score: float = 0.0  # From 0 to 1 for fame and typicality, plus up to 1 for likeness.
    steps: tuple[Step, ...] = ()
    others: tuple["Answer", ...] = ()  # The next best of its group.
    more: int = 0  # How many others the group has, listed or not.
    reading: int | None = None  # Its index among the readings of `ask`.


class _Entry(NamedTuple):
    id: int
    article: str | None
    description: str | None


def present(groups: Sequence[Sequence[Found]], catalog: Catalog, most_others: int | None) -> list[Answer]:
    """The best answer of each group, with some of the others."""
    listed = [group if most_others is None else group[: 1 + most_others] for group in groups]
    chosen: dict[tuple[Member, bool], set[int]] = defaultdict(set)
    alternatives = {}
    for group in listed:
        for each in group:
            alternatives[each.alternative.problem] = each.alternative
            for variable in each.alternative.parts:
                if isinstance(variable, Member):
                    chosen[variable, variable in each.widened].add(each.env[variable][ID])
    members = {key: _parts(*key, ids, catalog) for key, ids in chosen.items()}
    writers = {problem: (writer(each), tracer(each)) for problem, each in alternatives.items()}

    def part(variable: RowVariable, found: Found) -> Part:
        row = found.env[variable]
        if isinstance(variable, Member):
            return members[variable, variable in found.widened][row[ID]]
        return Part(
            row[variable.field("name").index], variable.group, row[variable.field("fame").index], ("WordNet",)
        )

    def answer(found: Found, others: Sequence[Found] = (), more: int = 0) -> Answer:
        working, steps = writers[found.alternative.problem]
        parts = tuple([part(variable, found) for variable in found.alternative.parts])
        return Answer(
            parts, working(found.env), found.score, steps(found.env), tuple(map(answer, others)), more
        )

    return [answer(shown[0], shown[1:], len(group) - 1) for shown, group in zip(listed, groups, strict=True)]


def _parts(member: Member, widened: bool, ids: set[int], catalog: Catalog) -> dict[int, Part]:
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
    if widened:
        by_source = [(member.sources[0].label, credits(catalog.stored(ANYTHING), every_id, catalog))]
    else:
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
        parts[name_id] = Part(
            name, held[0][0], fame, sources, member.name, description, article, lists, widened
        )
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
