"""One function gives the odds that an answer is the one meant, whichever reading found it."""

from collections.abc import Mapping
from dataclasses import replace
from math import exp, log
from typing import NamedTuple

from db.text.letters import fold, fold_words
from solvers.answers.guesses import BY_RULE
from solvers.answers.records import Answer
from solvers.ask.readings import Lead
from solvers.ask.weights import odds_of, weights
from solvers.engine import OWN, Result
from solvers.language.writing import ANY_SET

RANKED = 10  # Of a reading's answers, whatever the limit. They show how tight it is.
_SHARPNESS = 8  # In a crowd, an answer that scores 0.1 less than the best counts as about half of one.
_IF_WHOLE = 2  # A reading that leaves nothing out is the sounder, unless it costs this much more.
_USUAL_COST = 3  # Of a wording that is read well. A language model's reading is taken to be as sound.


class Traits(NamedTuple):
    """Of a reading with an answer. Their weighted sum is the log of its odds against none being right."""

    found: float
    behind: float  # The reading's cost, less that of the likeliest.
    unread: float  # The part of its cost that is for wording that it did not read.
    least_cost: float  # Its log. A wording that is dear however it is read has seldom been understood.
    borrowed: float  # A language model wrote it.
    score: float
    clued: float  # A clue adds to every score.
    by_clue_alone: float  # There is no wordplay to check.
    score_by_clue_alone: float
    crowd: float  # The log of how many answers about as good as its best it has.
    shortfall: float  # How far the answer's score is below that of the best.
    place: float  # The log of its place among that reading's answers.
    overflowing: float  # It has more answers than were ranked.
    letters: float  # The log of how many its longest part has. Short words fit by chance.
    of_any_set: float  # Its parts that might have been any word or name.
    widened: float
    composed: float
    said_by_rule: float
    given: float  # Some part stands in the wording, as an example does.


class Ranked(NamedTuple):
    chance: float
    lead: Lead
    answer: Answer


def traits_of(lead: Lead, result: Result, least_cost: float, text: str) -> list[Traits]:
    """One for each answer."""
    scores = [each.score for each in result.answers[:RANKED]]
    best, wording = max(scores, default=0), f" {fold_words(text)} "
    is_borrowed, has_clue = lead.reading.author != OWN, lead.has_clue
    is_by_clue = has_clue and not lead.has_wordplay
    behind, unread = 0 if is_borrowed else lead.cost - least_cost, log(1 + lead.unread)
    crowd = log(sum(exp(_SHARPNESS * (each - best)) for each in scores) or 1)
    return [
        Traits(
            1,
            behind,
            unread,
            log(1 + (_USUAL_COST if is_borrowed else least_cost)),
            is_borrowed,
            answer.score,
            has_clue,
            is_by_clue,
            answer.score * is_by_clue,
            crowd,
            best - answer.score,
            log(place),
            len(result.answers) > RANKED or result.stopped == "limit",
            log(max((len(fold(part.name)) for part in answer.parts), default=0) or len(answer.working) or 1),
            sum(part.set in ANY_SET for part in answer.parts),
            sum(part.widened for part in answer.parts),
            any(part.composed for part in answer.parts),
            BY_RULE in answer.working,
            any(f" {fold_words(part.name)} " in wording for part in answer.parts),
        )
        for place, answer in enumerate(result.answers, 1)
    ]


def identity(answer: Answer) -> frozenset[str]:
    return frozenset(fold(part.name) for part in answer.parts) or frozenset([answer.working])


def ranked(results: Mapping[Lead, Result], least_cost: float, text: str) -> list[Ranked]:
    """Each answer once, the likeliest first. What the chances lack of 1 is the chance that none is right."""
    found: dict[frozenset[str], Ranked] = {}
    total = 1.0
    for lead, result in results.items():
        odds = float("inf")
        for place, (answer, traits) in enumerate(
            zip(result.answers, traits_of(lead, result, least_cost, text), strict=True)
        ):
            # A reading's own order holds, as it may have an `order by`.
            odds = min(odds, odds_of(traits, weights().answer))
            this = Ranked(odds, lead, answer)
            known = found.get(key := identity(answer), this._replace(chance=0))
            total += max(0, odds - known.chance) * (place < RANKED)
            # It has its best odds, and is credited to the soundest reading that found it.
            soundest = min(known, this, key=lambda each: each.lead.cost - _IF_WHOLE * each.lead.is_whole)
            found[key] = soundest._replace(chance=max(odds, known.chance))
    return sorted(
        (each._replace(chance=each.chance / total) for each in found.values()), key=lambda each: -each.chance
    )


def numbered(answer: Answer, reading: int) -> Answer:
    return replace(answer, reading=reading, others=tuple(numbered(each, reading) for each in answer.others))
