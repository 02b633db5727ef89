"""Answers a puzzle in English: generates readings, runs the likeliest, and ranks all their answers."""

import re
import sqlite3
from collections.abc import Callable
from dataclasses import replace

from db.deadline import SECOND, Deadline, OutOfTimeError
from db.errors import UsageError
from solvers.answers.advice import Tip
from solvers.answers.records import Answer
from solvers.ask.rank import Ranked, identity, numbered, ranked
from solvers.ask.readings import Lead, Solve, lead_of, leads_in
from solvers.ask.search import LONG, searched
from solvers.engine import OWN, Options, Reading, Result, Share, Stopped
from solvers.errors import QueryError
from solvers.language.mistakes import IS_PROSE, TRY_ASK

LONGEST_TEXT = 5000
SURE = 0.5  # The chance at which an answer stands out.

_NOTHING_UNDERSTOOD = (
    "None of this was understood. Say what to name, what to do to it, and what comes of that."
)
_TOO_LITTLE_UNDERSTOOD = "Too little was understood to search. Add to the query, or reword what was ignored."
_TOO_SLOW = Tip("The time ran out while the text was being read. Paste only the puzzle.", action="timeout")
# What a query has, and English does not.
_NOTATION = re.compile(
    r"""[=~] | \w[(\[]["'\w] | \bmatches\s+[/^\[]
      | ^\s*\S+\s+(sounds|rhymes)\s+(?!(like|with|alike|the|please)\b)\S+(\s*\+\s*\S+)*\s*$""",
    re.VERBOSE,
)
_NAME = re.compile(r"[a-z]{3,}[-_][a-z]{3,}")  # As of a named puzzle or a set.

Check = Callable[[str], None]
Connect = Callable[[], sqlite3.Connection]  # To a database whose lexicon is loaded.


class Inquiry:
    """One text, the readings of it that were searched, and the time that is left for more."""

    def __init__(self, text: str, options: Options, solve: Solve, check: Check, connect: Connect) -> None:
        """Reads the text, and searches its own readings. Raises QueryError if it is nearly a query."""
        if len(text) > LONGEST_TEXT:
            raise UsageError(
                f"The text has {len(text):,} characters, and may have {LONGEST_TEXT:,}. "
                "Paste only the puzzle."
            )
        self._text, self._options, self._solve = text, options, solve
        self._results: dict[Lead, Result] = {}
        self._least_cost, self._seconds_left = 0.0, options.timeout
        self.is_query = _is_a_query(text, check)
        self._unranked = (
            _as_a_query(solve(text, options)) if self.is_query else self._read_and_search(connect())
        )

    def consider(self, query: str, author: str) -> Result:
        """Search another's reading, which joins ours. Gives its own answers, or raises QueryError."""
        deadline = Deadline(self._seconds_left)  # The wait for its author is not counted.
        result = self._solve(query, self._options._replace(share=Share(deadline, LONG * SECOND)))
        self._seconds_left = deadline.remaining()
        self._results[lead_of(result.query, author)] = result
        return result

    def result(self, chosen: Answer | None = None) -> Result:
        """All the answers, ranked together. `chosen` is one that `consider` gave, and goes first."""
        if not self._results:
            return self._unranked
        leads, limit = list(self._results), self._options.limit
        found = ranked(self._results, self._least_cost, self._text)
        found = [each for each in found if _is_borne_out(each)]
        if chosen:
            author = next(
                lead
                for lead, result in self._results.items()
                if lead.reading.author != OWN and chosen in result.answers
            )
            found = [
                Ranked(1, author, chosen),
                *(each for each in found if identity(each.answer) != identity(chosen)),
            ]
        sure = (
            bool(found)
            and found[0].lead.is_whole
            and (found[0].chance >= SURE or self._is_listed(found[0].lead))
        )
        found = [each for each in found if each.lead.is_whole or not sure]
        best = self._results[found[0].lead if found else leads[0]]
        stops = {each.stopped for each in self._results.values()}
        is_cut = "limit" in stops or 0 < limit < len(found)
        return replace(
            best,
            answers=tuple(numbered(each.answer, leads.index(each.lead)) for each in found[: limit or None]),
            stopped="timeout" if "timeout" in stops else best.stopped or ("limit" if is_cut else None),
            readings=tuple(each.reading for each in leads),
            sure=sure,
        )

    def _is_listed(self, lead: Lead) -> bool:
        """Whether a request for a list was answered by our first reading, within its sets."""
        own = [each for each in self._results if each.reading.author == OWN]
        parts = (part for each in self._results[lead].answers for part in each.parts)
        return lead.is_list and own == [lead] and not any(part.widened for part in parts)

    def _read_and_search(self, connection: sqlite3.Connection) -> Result:
        """Gives what to say if nothing is searched."""
        options = self._options
        deadline = Deadline(options.timeout)
        try:
            leads = leads_in(self._text, options, deadline, self._solve, connection)
        except OutOfTimeError:
            return _unsearched([], _TOO_SLOW, "timeout")
        telling = [each for each in leads if not _says_too_little(each, self._text)]
        if telling and (telling[0] == leads[0] or telling[0].is_whole):
            self._least_cost = telling[0].cost
            self._results = searched(telling, self._text, options, deadline, self._solve)
        self._seconds_left = deadline.remaining()
        return _unsearched(leads[:1], Tip(_TOO_LITTLE_UNDERSTOOD if leads else _NOTHING_UNDERSTOOD))


def _is_a_query(text: str, check: Check) -> bool:
    try:
        check(text)
    except QueryError as error:
        is_prose = error.reason == IS_PROSE or (TRY_ASK in error.reason and "=" in text)
        is_a_slip = _NAME.fullmatch(text.strip()) and "Did you mean" in error.reason
        if is_a_slip or (_NOTATION.search(text) and not is_prose):
            raise
        return False
    return True


def _as_a_query(result: Result) -> Result:
    answers = tuple(numbered(each, 0) for each in result.answers)
    return replace(result, readings=(Reading(result.query),), answers=answers, sure=True)


def _says_too_little(lead: Lead, text: str) -> bool:
    ignored = sum(map(len, lead.reading.ignored))
    return not lead.has_wordplay and (2 * ignored > len(text) or (ignored > 0 and "lone_clue" in lead.marks))


def _is_borne_out(found: Ranked) -> bool:
    """With no wordplay, only its meaning tells an answer from any entry. Fame alone scores up to 1."""
    return (
        found.lead.has_wordplay
        or not found.lead.has_clue
        or found.answer.score > 1
        or found.lead.reading.author != OWN
    )


def _unsearched(leads: list[Lead], why: Tip, stopped: Stopped | None = None) -> Result:
    readings = tuple(each.reading for each in leads)
    return Result(readings[0].query if readings else "", (), stopped, (why,), (), readings, sure=False)
