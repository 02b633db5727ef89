"""The readings of a text that are worth a search."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from db.deadline import SECOND, Deadline, OutOfTimeError
from solvers.ask.examples import among
from solvers.ask.glossary import glossary_of
from solvers.ask.weights import weights
from solvers.engine import OWN, Options, Reading, Result, Share
from solvers.english import Candidate, read
from solvers.errors import QueryError
from solvers.language.syntax import Node, parse
from solvers.language.writing import is_wordplay, printed

Solve = Callable[[str, Options], Result]

MOST_READINGS = 30
_WORK_OF_A_TRIAL = SECOND / 100
_UNREAD = ("skip", "tear", "passed", "guess")  # How the marks begin that say that some wording was not read.


class Lead(NamedTuple):
    """A reading, with all that its odds depend on."""

    reading: Reading
    statements: tuple[Node, ...]
    marks: tuple[str, ...]
    wordplay: str = ""  # What readings have in common that differ only in their sets and clues.
    is_list: bool = False  # The wording asks for all that fit, and not for the one that was meant.

    @property
    def cost(self) -> float:
        return sum(weights().costs[each] for each in self.marks)

    @property
    def unread(self) -> float:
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
        return any(map(is_wordplay, self.statements))


def lead_of(query: str, author: str) -> Lead:
    return Lead(Reading(query, (), author), parse(query), ())


def leads_in(
    text: str, options: Options, deadline: Deadline, solve: Solve, connection: sqlite3.Connection
) -> list[Lead]:
    """The likeliest first. Raises OutOfTimeError."""

    def check_time() -> None:
        if not deadline.remaining():
            raise OutOfTimeError

    candidates = read(text, weights().costs, partial(glossary_of, connection), check_time)[:MOST_READINGS]
    trial = options._replace(limit=1, widen=False, share=Share(deadline, _WORK_OF_A_TRIAL))
    has_answers = cache(lambda query: bool(solve(query, trial).answers))
    leads = [
        Lead(
            Reading(printed(each.statements), each.ignored, OWN),
            each.statements,
            each.marks + ("misses_example",) * (not _reproduces(each, has_answers)),
            among(each.statements, ["any"]),
            each.is_list,
        )
        for each in candidates
    ]
    return sorted(leads, key=lambda each: each.cost)


def _reproduces(candidate: Candidate, has_answers: Callable[[str], bool]) -> bool:
    """A worked example is a free test."""
    with suppress(QueryError):
        return not candidate.examples or has_answers(among(candidate.statements, candidate.examples))
    return False
