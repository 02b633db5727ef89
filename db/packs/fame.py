"""How well known an entry is, from the lists that have it and from how common its words are.

A clean everyday phrase comes to 50 or 60: above a dictionary's rare words, and below household names.
"""

from collections.abc import Collection, Mapping

from db.lexicon.build.fame import UNSEEN, fame_of
from db.lexicon.sources.closed_classes import FUNCTION_WORDS

_BARELY_KNOWN = 28  # A listing that stands for no more than this adds nothing to another.
_FURTHER_LIST = 0.7  # Lists draw on one another, so a second one counts for less.
_WELL_KNOWN_PERSON, _FAMILIAR_PHRASE = 72, 57  # Past these, more evidence adds less.
_NEEDS_MORE = frozenset({"a", "an", "the", "and", "or", "of", "my", "your", "his", "their", "our", "is"})


def listed_fame(fames: Collection[float]) -> float:
    """Of an entry that is on several lists."""
    best, *others = sorted(fames, reverse=True)
    return best + _FURTHER_LIST * sum(max(0, fame - _BARELY_KNOWN) for fame in others)


def word_fame(listed: float, word: str, zipf: float) -> float:
    """The lexicon has the common words, so a high count for a new one is mostly a name's or a scrap's."""
    return max(2, 0.7 * fame_of(min(zipf, 3.2, 0.8 * len(word) - 0.4)) + 0.6 * (min(listed, 65) - 35))


def one_word_name_fame(listed: float, zipf: float) -> float:
    return 0.45 * min(fame_of(zipf), 72) + 0.6 * _levelled(listed, _WELL_KNOWN_PERSON) - 4


def person_fame(listed: float, surname_zipf: float) -> float:
    return _levelled(listed, _WELL_KNOWN_PERSON) + max(-5, min(3 * (surname_zipf - 3), 2))


def phrase_fame(listed: float, words: list[str], zipf: Mapping[str, float], *, proper: bool) -> float:
    """A phrase is no better known than its rarest word. A name may be."""
    rarest = min(zipf.get(word, 4 if word.isdigit() else UNSEEN) for word in words)
    fame = _levelled(listed, _FAMILIAR_PHRASE) + max(-6 if proper else -18, min(6 * (rarest - 3.6), 3))
    return max(2, fame - 6 * incompleteness(words))


def incompleteness(words: list[str]) -> int:
    """2 for a phrase that breaks off ("in need of"), 1 for one such as "beg for", and else 0."""
    if words[-1] in _NEEDS_MORE or words[0] in ("and", "or"):
        return 2
    return len(words) == 2 and not FUNCTION_WORDS.isdisjoint(words)


def _levelled(fame: float, level: float) -> float:
    return min(fame, level + 0.45 * (fame - level))
