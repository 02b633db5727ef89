"""Answers a puzzle in English: runs its likeliest readings under one time limit, and merges their answers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import exp

from db.deadline import SECOND, Deadline
from db.errors import UsageError
from db.text.letters import fold
from solvers.answers.advice import Tip
from solvers.answers.records import Answer
from solvers.engine import OWN, Options, Reading, Result, Share
from solvers.english import Candidate, read
from solvers.errors import QueryError
from solvers.language.mistakes import TRY_ASK

LONGEST_TEXT = 5000

# These were tuned on past puzzles. docs/asking.md explains their use.
_SHARPNESS = 8  # An answer that scores 0.1 more than another is e^0.8 times as likely to be the one meant.
_RIVAL, _RIVAL_BY_MEANING = 0.6, 0.85  # The score of the answer that a reading may have missed.
_RANKED = 10  # How many of a reading's best answers share its confidence.
_WIDENED, _AT_LENGTH = 0.6, 0.35  # The promise of a second search, against the first.
_PLANNED = 0.7  # Of the timeout, as work. The rest allows for a slow or busy machine.
_FIRST_TRY = 1.5  # Seconds of work.
_PATIENCE = 1.5  # The seconds worth spending on a search as promising as the best answer so far.

_NOTHING_UNDERSTOOD = (
    "None of this was understood. Say what to name, what to do to it, and what comes of that."
)
_TOO_LITTLE_UNDERSTOOD = "Too little was understood to search. Add to the query, or reword what was ignored."

Solve = Callable[[str, Options], Result]
Check = Callable[[str], None]


class Inquiry:
    """One text, the readings of it that were searched, and the time that is left for more."""

    def __init__(self, text: str, options: Options, solve: Solve, check: Check) -> None:
        """Reads the text, and searches its own readings."""
        if len(text) > LONGEST_TEXT:
            raise UsageError(
                f"The text has {len(text):,} characters, and may have {LONGEST_TEXT:,}. Paste only the puzzle."
            )
        self._options, self._solve = options, solve
        self._results: dict[Candidate, Result] = {}
        self._authors: dict[Candidate, str] = {}
        self._settled: Result | None = None
        mistake = _mistake_in(text, check)
        self.is_query = not mistake or (TRY_ASK not in mistake and ("~" in text or "=" in text))
        if not mistake:
            result = solve(text, options)
            answers = tuple(_of_reading(each, 0) for each in result.answers)
            self._settled = replace(result, readings=(Reading(result.query),), answers=answers, sure=True)
        elif self.is_query:
            self._settled = _unsearched([], f"As a query, this has a mistake. {mistake}")
        elif not (candidates := [each for each in read(text) if not _mistake_in(each.query, check)]):
            self._settled = _unsearched([], _NOTHING_UNDERSTOOD)
        elif not candidates[0].searchable:
            self._settled = _unsearched(candidates[:1], _TOO_LITTLE_UNDERSTOOD)
        else:
            self._results = _search(candidates, options, solve)

    def consider(self, query: str, author: str) -> Result:
        """Search another's reading, which joins ours. Gives its own answers, or raises QueryError."""
        share = Share(Deadline(self._options.timeout), 2 * _FIRST_TRY * SECOND)
        result = self._solve(query, self._options._replace(share=share))
        candidate = Candidate(query, (), 1, True, True)
        self._results[candidate], self._authors[candidate] = result, author
        return result

    def result(self, chosen: Answer | None = None) -> Result:
        """All the answers, ranked together. `chosen` is one that `consider` gave, and goes first."""
        if not self._results and self._settled:
            return self._settled
        merged = _merged(self._results, 0)
        readings = tuple(Reading(c.query, c.ignored, self._authors.get(c, OWN)) for c in self._results)
        answers = sorted(merged.answers, key=lambda each: not chosen or each.parts != chosen.parts)
        sure = len(answers) == 1 and not readings[answers[0].reading or 0].ignored
        limit = self._options.limit
        stopped = merged.stopped or ("limit" if 0 < limit < len(answers) else None)
        return replace(
            merged, answers=tuple(answers[: limit or None]), readings=readings, sure=sure, stopped=stopped
        )


def _mistake_in(query: str, check: Check) -> str:
    try:
        check(query)
    except QueryError as error:
        return error.reason
    return ""


def _unsearched(candidates: Sequence[Candidate], why: str) -> Result:
    readings = tuple(Reading(each.query, each.ignored) for each in candidates)
    return Result(readings[0].query if readings else "", (), None, (Tip(why),), (), readings, sure=False)


def _search(candidates: Sequence[Candidate], options: Options, solve: Solve) -> dict[Candidate, Result]:
    """Each reading is tried briefly. Then it is widened or, if that try was cut short, given more time."""
    deadline = Deadline(options.timeout)
    limit = max(options.limit, _RANKED) if options.limit else 0
    results: dict[Candidate, Result] = {}
    waiting = [(each.confidence, _FIRST_TRY, False, each) for each in candidates]
    while waiting:
        waiting.sort(key=lambda search: -search[0])
        promise, most, widen, candidate = waiting.pop(0)
        spent = deadline.work / SECOND
        best = max((chance for each in results.items() for chance, _ in _chances(*each)), default=0)
        share = promise / (promise + sum(search[0] for search in waiting[:2]))
        seconds = min(most, (options.timeout * _PLANNED - spent) * share)
        if results and best and options.limit:
            seconds = min(seconds, _PATIENCE * promise / best - spent)
        if results and seconds < _FIRST_TRY / 10:
            continue
        its_share = Share(deadline, seconds * SECOND)
        result = solve(candidate.query, options._replace(limit=limit, widen=widen, share=its_share))
        if candidate not in results or len(result.answers) >= len(results[candidate].answers):
            results[candidate] = result
        if result.stopped == "timeout":
            break
        if result.stopped == "effort" and most == _FIRST_TRY:
            waiting.append((promise * _AT_LENGTH, options.timeout, widen, candidate))
        elif options.widen and not widen and candidate.has_wordplay and result.stopped != "effort":
            waiting.append((promise * _WIDENED, 2 * _FIRST_TRY, True, candidate))
    return results


def _chances(candidate: Candidate, result: Result) -> Iterator[tuple[float, Answer]]:
    """How likely each answer is the one meant. A reading's confidence is shared among its best answers."""
    by_meaning = " like " in candidate.query
    # With no wordplay to check, only its meaning tells an answer from a guess. Fame alone scores up to 1.
    answers = [each for each in result.answers if each.score > 1 or candidate.has_wordplay or not by_meaning]
    rival = _RIVAL_BY_MEANING if by_meaning else _RIVAL
    weights = [exp(_SHARPNESS * (answer.score - rival)) for answer in answers]
    total = 1 + sum(weights[:_RANKED])
    return (
        (candidate.confidence * weight / total, each) for weight, each in zip(weights, answers, strict=True)
    )


def _merged(results: dict[Candidate, Result], limit: int) -> Result:
    found: dict[frozenset[str], tuple[float, Answer]] = {}
    for index, (candidate, result) in enumerate(results.items()):
        for chance, answer in _chances(candidate, result):
            key = frozenset(fold(part.name) for part in answer.parts) or frozenset([answer.working])
            if key not in found or chance > found[key][0]:
                found[key] = chance, _of_reading(answer, index)
    answers = [answer for _, answer in sorted(found.values(), key=lambda each: -each[0])]
    best = list(results.values())[answers[0].reading or 0 if answers else 0]
    is_late = any(each.stopped == "timeout" for each in results.values())
    is_cut = any(each.stopped == "limit" for each in results.values()) or 0 < limit < len(answers)
    return replace(
        best,
        answers=tuple(answers[: limit or None]),
        stopped="timeout" if is_late else best.stopped or ("limit" if is_cut else None),
        readings=tuple(Reading(each.query, each.ignored) for each in results),
    )


def _of_reading(answer: Answer, index: int) -> Answer:
    return replace(answer, reading=index, others=tuple(_of_reading(each, index) for each in answer.others))
