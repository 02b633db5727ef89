"""An answer's scores, on the scale of a row's weight.

The search goes by the rough one, which is cheap to bound. The best answers are then ranked again by the fine
one: a sum over their traits with fitted weights. Only meaning adds to the parts' own weight there.
"""

import tomllib
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

from db.weights import HEAVIEST
from solvers.answers.guesses import rests_on_a_guess
from solvers.answers.working import texts_of
from solvers.language.query import Alternative
from solvers.problem.constraints import Member
from solvers.problem.lengths import Lengths
from solvers.problem.terms import Env, Field, Term, applied

_LONG = 7  # Letters. Beyond this, length makes a coincidence no more surprising.
_SHORTEST_WORD = 3
_LEAST_SHARE = 0.1  # Of its weight, that an answer keeps whatever its faults.


class Traits(NamedTuple):
    """Each from 0 to 1."""

    weight: float  # The mean of its parts' fame and typicality.
    unevenness: float  # How far its lightest part falls below that.
    shortness: float  # Of its longest part, against what the query allows.
    obviousness: float  # The share of an anagram, a pun or a clue that is a word of the other side.
    widened: float  # The share of its parts.
    composed: float
    guessed: float  # A sound of it is said by rule.
    incoherence: float = 0  # Of a composed phrase's words.
    likeness: float = 0  # To its clues, by the quick judge.
    considered: float = 0  # The same by the careful judge.
    defining: float = 0  # The same again if it has one part, which no other vouches for.


WEIGHTS = Traits(**tomllib.loads(Path(__file__).with_name("weights.toml").read_text(encoding="utf-8")))


def rough_score(traits: Traits) -> float:
    return HEAVIEST * (traits.weight + traits.likeness)


def fine_score(traits: Traits) -> float:
    return HEAVIEST * max(sum(map(mul, WEIGHTS, traits)), traits.weight * _LEAST_SHARE)


def traits_of(
    alternative: Alternative, widened: Collection[Member], is_composed: bool
) -> Callable[[Env, Sequence[int]], Traits]:
    """Those that need no judge, from an answer of one pass and its parts' weights."""
    count, lengths = len(alternative.parts) or 1, Lengths(alternative.problem.constraints)
    # A lone part is no coincidence, so a plain list of a set keeps its order.
    spelled = [part.field("letters") for part in alternative.parts] if count > 1 else []
    long = min(_LONG, max([lengths.of(each)[1] for each in spelled], default=0))
    # A ladder's rungs are chosen together, and rank by their total.
    apart = [
        not isinstance(part, Member) or part in alternative.problem.members for part in alternative.parts
    ]
    obviousness = applied(lambda *each: max(each, default=0), *_overlaps(alternative)).evaluator()
    is_guessed = rests_on_a_guess(alternative).evaluator()

    def traits(env: Env, weights: Sequence[int]) -> Traits:
        mean = sum(weights) / count
        longest = max([len(env[each.owner][each.index]) for each in spelled], default=0)
        return Traits(
            mean / HEAVIEST,
            max(0, mean - min(compress(weights, apart), default=mean)) / HEAVIEST,
            max(0, long - longest) / _LONG,
            obviousness(env),
            len(widened) / count,
            is_composed,
            is_guessed(env),
        )

    return traits


def _overlaps(alternative: Alternative) -> Iterator[Term]:
    for words, _, clue, _ in (measure.terms for measure in alternative.likenesses):
        if (
            isinstance(words, Field)
            and isinstance(clue, Field)
            and {words.owner, clue.owner} <= {*alternative.parts}
        ):
            yield applied(_overlap, words, clue)
    for relation in alternative.relations:
        texts = texts_of(relation)
        for symbol, one, other in zip(relation.symbols, texts, texts[1:], strict=False):
            if symbol in ("~", "sounds", "rhymes") and not any(
                piece.wildcard or piece.is_phones for piece in (*one.summands, *other.summands)
            ):
                yield applied(_overlap, one.words, other.words)


def _overlap(one: str, other: str) -> float:
    """STAR + PURSE ~ SUPERSTAR and I BANK sounds EYE BANK are half given away."""
    return max(
        sum(len(word) for word in words.split() if len(word) >= _SHORTEST_WORD and word in whole) / len(whole)
        for words, whole in ((one, other or " "), (other, one or " "))
    )
