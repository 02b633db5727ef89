"""The sounds that an answer rests on, but that only the rules of spelling vouch for."""

from itertools import chain

from solvers.language.query import Alternative
from solvers.problem.terms import Term, applied
from solvers.words.phones import written

BY_RULE = "said by rule"


def rests_on_a_guess(alternative: Alternative) -> Term:
    return applied(bool, guessed_sounds(alternative))


def guessed_sounds(alternative: Alternative) -> Term:
    """Gives each such word with its phones, both as the working has them."""
    guesses = [each.guesses for each in alternative.relations if each.guesses]
    return applied(lambda *each: {word.upper(): written(sound) for word, sound in chain(*each)}, *guesses)
