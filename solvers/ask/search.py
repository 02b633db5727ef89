"""Shares out the work among readings, by the hope that each search finds the answer that is still missing."""

from collections.abc import Sequence
from math import inf, log
from typing import NamedTuple

from db.deadline import SECOND, Deadline
from solvers.ask.rank import RANKED, ranked
from solvers.ask.readings import Lead, Solve
from solvers.ask.weights import odds_of, weights
from solvers.engine import Options, Result, Share
from solvers.errors import QueryError
from solvers.language.writing import ANY_SET

PLANNED = 0.7  # Of the timeout, as work. The rest allows for a slow or busy machine.
# Seconds of work.
BRIEF, LONG = 1.0, 3.0
_SHARES = (LONG, BRIEF, 0.3, 0.1)  # Most searches of closed sets end within the least.
_WORTH = 1 / 40  # The hope that pays for one second.


class Search(NamedTuple):
    lead: Lead
    widen: bool = False
    seconds: float = BRIEF  # At most.


class Outlook(NamedTuple):
    """Of a search that is still to run. The weighted sum is the log of the odds that it finds the answer."""

    any: float
    missing: float  # The log of the chance that no answer so far is the one meant.
    behind: float
    unread: float
    least_cost: float
    tried: float  # The log of how many searches went before.
    widening: float
    repeated: float  # It was cut short before.
    answered: float  # Its reading has answers already.
    by_clue_alone: float
    of_any_set: float  # Whether a member may be any word or name.
    alike: float  # The log of how many searches of the same wordplay went before.


def outlook(
    search: Search, results: dict[Lead, Result], missing: float, least_cost: float, tried: int
) -> Outlook:
    lead = search.lead
    return Outlook(
        1,
        log(missing),
        lead.cost - least_cost,
        log(1 + lead.unread),
        log(1 + least_cost),
        log(1 + tried),
        search.widen,
        search.seconds > BRIEF and not search.widen,
        lead in results and bool(results[lead].answers),
        not lead.has_wordplay,
        any(each.text in ANY_SET for statement in lead.statements for each in statement.walk()),
        log(1 + sum(each.wordplay == lead.wordplay for each in results)),
    )


def searched(
    leads: Sequence[Lead], text: str, options: Options, deadline: Deadline, solve: Solve
) -> dict[Lead, Result]:
    """A reading is tried briefly within its sets. Then it is widened or, if cut short, given more work."""
    limit = options.limit and max(options.limit, RANKED)
    results: dict[Lead, Result] = {}
    waiting, tried = [Search(each) for each in leads], 0
    while waiting and (left := options.timeout * PLANNED - deadline.work / SECOND) > 0:
        missing = max(1e-6, 1 - sum(each.chance for each in ranked(results, leads[0].cost, text)[:RANKED]))
        hopes = {
            each: odds_of(outlook(each, results, missing, leads[0].cost, tried), weights().hope)
            for each in waiting
        }
        search = max(waiting, key=hopes.__getitem__) if results else waiting[0]
        affordable = min(search.seconds, hopes[search] / _WORTH if results else inf)
        if not (seconds := next((each for each in _SHARES if each <= affordable), 0)):
            break
        waiting.remove(search)
        lead, widen, _ = search
        if lead in results and not widen and seconds < LONG:  # It would only be cut short again.
            continue
        is_listing = lead.is_list and lead.is_whole and not results
        share = Share(deadline, (options.timeout if is_listing else min(seconds, left)) * SECOND)
        try:
            result = solve(lead.reading.query, options._replace(limit=limit, widen=widen, share=share))
        except QueryError:  # The language has its own limits, such as on the number of members.
            continue
        tried += 1
        if lead not in results or len(result.answers) >= len(results[lead].answers):
            results[lead] = result
        if result.stopped == "timeout" or (is_listing and result.answers):
            break
        if result.stopped == "effort" and not widen and seconds == BRIEF:
            waiting.append(Search(lead, False, LONG))
        elif options.widen and not widen and lead.has_wordplay and result.stopped != "effort":
            waiting.append(Search(lead, True, LONG))
    return results
