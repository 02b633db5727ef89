"""The readings of a text that are worth a search."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import log
from typing import NamedTuple

from db.deadline import Deadline, OutOfTimeError
from solvers import phrasebook
from solvers.ask.examples import among, is_sized
from solvers.ask.glossary import glossary_of
from solvers.ask.weights import weights
from solvers.engine import OWN, Reading, Result
from solvers.english import Candidate, is_prose, read
from solvers.errors import QueryError
from solvers.language.syntax import Node, parse
from solvers.language.writing import printed

MOST_READINGS = 12
_BY_PHRASEBOOK = "guess_by_phrasebook"
_UNREAD = ("skip", "tear", "passed", "guess")  # How the marks begin that say that some wording was not read.


class Lead(NamedTuple):
    """A reading, with all that its odds depend on."""

    reading: Reading
    statements: tuple[Node, ...]
    marks: tuple[str, ...]
    is_list: bool = False  # The wording asks for all that fit, and not for the one that was meant.

    @property
    def cost(self) -> float:
        return sum(weights().costs[each] for each in self.marks)

    @property
    def unread(self) -> float:
        if _BY_PHRASEBOOK in self.marks:  # Its other marks are borrowed, so that its cost can be compared.
            return 0
        return sum(weights().costs[each] for each in self.marks if each.startswith(_UNREAD))

    @property
    def is_whole(self) -> bool:
        return not (self.reading.ignored or any(each.startswith("guess") for each in self.marks))

    @property
    def has_clue(self) -> bool:
        return any(each.kind == "like" for each in self.statements)

    @property
    def has_wordplay(self) -> bool:
        """Whether anything but a set, a length or a clue tells its answers from other entries."""
        return any(map(_is_wordplay, self.statements))


def _is_wordplay(statement: Node) -> bool:
    match statement:
        case Node("chain", _, (Node("call", _, (_, counted)), _, Node("number"))):
            return counted.kind == "call" and not is_sized(counted)
        case Node("call", _, (function, *_)):
            return function.text != "kind" and not is_sized(statement)
    return statement.kind not in ("declare", "like", "order", "name", "union")


def lead_of(query: str, author: str) -> Lead:
    return Lead(Reading(query, (), author), parse(query), ())


def leads_in(
    text: str, connection: sqlite3.Connection, deadline: Deadline, solve: Callable[[str], Result]
) -> list[Lead]:
    """The likeliest first. Raises OutOfTimeError."""

    def check_time() -> None:
        if not deadline.remaining():
            raise OutOfTimeError

    candidates = read(text, weights().costs, partial(glossary_of, connection), check_time)[:MOST_READINGS]
    leads = [
        Lead(
            Reading(printed(each.statements), each.ignored, OWN),
            each.statements,
            each.marks + ("misses_example",) * (not _reproduces(each, solve)),
            each.is_list,
        )
        for each in candidates
    ]
    leads.sort(key=lambda each: each.cost)
    return sorted([*leads, *_from_the_phrasebook(text, leads)], key=lambda each: each.cost)


def _from_the_phrasebook(text: str, leads: list[Lead]) -> Iterator[Lead]:
    """Its looser readings solve some puzzles that ours do not. It misreads terse requests and negations."""
    if not leads or not is_prose(text) or any(each.kind == "negate" for each in leads[0].statements):
        return
    known = {each.reading.query for each in leads}
    for each in phrasebook.read(text):
        with suppress(QueryError):
            if each.searchable and (query := printed(statements := parse(each.query))) not in known:
                doubts = ("phrasebook_doubt",) * round(-4 * log(each.confidence))
                yield Lead(
                    Reading(query, each.ignored), statements, (*leads[0].marks, _BY_PHRASEBOOK, *doubts)
                )


def _reproduces(candidate: Candidate, solve: Callable[[str], Result]) -> bool:
    """A worked example is a free test."""
    with suppress(QueryError):
        return not candidate.examples or bool(solve(among(candidate.statements, candidate.examples)).answers)
    return False
