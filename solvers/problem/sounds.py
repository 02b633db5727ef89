"""The terms of sound that the planner knows by sight."""

from functools import lru_cache
from typing import TypeGuard

from db.lexicon.lazy_tables import MOST_REMEMBERED
from db.lexicon.speech import phonetics
from solvers.problem.constraints import Choice, Constraint
from solvers.problem.terms import Apply, Operation, Term, Variable

PRONUNCIATIONS = "pronunciations"  # The name of the operation that gives each way to say some words.
# The same few sounds recur in inner loops.
SOUND_KEY = Operation("sound key", lru_cache(MOST_REMEMBERED)(phonetics.sound_key), growth=(0, 0))
STRESSLESS = Operation("phones", phonetics.without_stress, growth=(0, 0))


def is_pronouncing(constraint: Constraint) -> TypeGuard[Choice]:
    return isinstance(constraint, Choice) and constraint.options.operation.name == PRONUNCIATIONS


def is_heard(term: Term) -> TypeGuard[Apply]:
    """Whether it is a chosen sound, phone for phone, less some fine distinctions."""
    return (
        isinstance(term, Apply)
        and term.operation in (SOUND_KEY, STRESSLESS)
        and isinstance(term.arguments[0], Variable)
    )


def key_of(heard: Apply, equal: Term) -> Term:
    """What the index files a sound under, given a term that equals it as it is heard."""
    return equal if heard.operation is SOUND_KEY else Apply(SOUND_KEY, equal)
