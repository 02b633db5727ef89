"""Answers as users see them."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from db.store.members import ANYTHING
from solvers.answers.credits import credits
from solvers.answers.ranking import Found
from solvers.answers.steps import Step, tracer
from solvers.answers.working import writer
from solvers.problem.constraints import Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import ID, Row, RowVariable

_Entry = tuple[int, str | None, str | None]  # Its id, article and description.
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
    rows = [
        row
        for table in {source.table for source in member.sources}
        for row in catalog.connection.execute(
            f"""SELECT n.id, n.name, n.fame, entry.id, entry.article, entry.description,
                       n.name = lower(n.name) AND (SELECT count(*) FROM reading WHERE letters = n.letters) > 1
                FROM json_each(?) CROSS JOIN {table} AS n ON n.id = value
                CROSS JOIN {table} AS entry ON entry.id = ifnull(n.alias_of, n.id)""",
            [chosen],
        )
    ]
    namesakes = defaultdict[int, list[_Entry]](list)
    for row in _spelled_alike(chosen, catalog):
        namesakes[row[0]].append(row[1:])
    every_id = {row[3] for row in rows}.union(entry[0] for each in namesakes.values() for entry in each)
    if widened:
        by_source = [(member.sources[0].label, credits(catalog.stored(ANYTHING), every_id, catalog))]
    else:
        by_source = [(source.label, credits(source, every_id, catalog)) for source in member.sources]
    parts = {}
    for name_id, name, fame, entry_id, article, description, is_ambiguous in rows:
        set_name, labels, lists = "", [], []
        for entry in (entry_id, article, description), *namesakes.get(name_id, ()):
            for label, known in by_source:
                if credit := known.get(entry[0]):
                    if not set_name or (entry[1] and not article):
                        set_name, (_, article, description) = set_name or label, entry
                    labels += credit.labels
                    lists += credit.lists
        if is_ambiguous and not article and set_name not in _ANY_SENSE:
            description = None  # It is the commonest sense's, and "gum" the body part is not for chewing.
        titles = tuple(dict.fromkeys(lists)) if lists else ()
        sources = (*dict.fromkeys(labels), *titles)
        parts[name_id] = Part(
            name, set_name, fame, sources, member.name, description, article, titles, widened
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
