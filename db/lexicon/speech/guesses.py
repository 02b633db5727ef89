"""Letter-to-sound rules, learnt from the dictionary, for the spellings that it cannot account for.

A word is read from its end, since endings decide the stress. A letter's context is a string of what lies
around it, the most telling first. A rule gives the phones for any context that starts as it does, and the
longest rule wins.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from db.lexicon.speech.alignment import VOWEL_LETTERS, align, by_letter
from db.lexicon.speech.phonetics import PRIMARY, with_one_main_stress

_MARGIN = "####"  # As wide as a context reaches.
_NO_VOWELS = "#bcdfghjklmnpqrstvwxz"
_TO_COME, _LAST_CHANCE, _PLACED = "0", "1", "2"  # The main stress.
_CONTEXT = 11  # Characters.
_LONGEST_FIRST = [slice(size) for size in range(_CONTEXT, 0, -1)]
_PHONES = itemgetter(slice(_CONTEXT, None))  # Of an example, which is a context and its letter's phones.


def guess(word: str, rule: Callable[[str], str | None]) -> str:
    """The word's sound, or "" if it has no vowel, written or said."""
    if not word.strip(_NO_VOWELS):
        return ""

    def phones_for(context: str) -> str:
        for start in _LONGEST_FIRST:
            if (phones := rule(context[start])) is not None:
                return phones
        return ""

    return with_one_main_stress(_read(word, phones_for))


def learn(pronounced: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """From words and their sounds, the rules: each the start of a context, and the phones."""
    examples: list[str] = []
    unread: list[str] = []

    def noting(context: str) -> str:
        examples.append(context + unread[-1])
        return unread.pop()

    for word, sound in pronounced:
        unread += by_letter(align(word, sound))
        _read(word, noting)
    examples.sort()
    return _rules(examples, 1, "")


def _read(word: str, phones_for: Callable[[str], str]) -> str:
    text = _MARGIN + word + _MARGIN
    first_vowels_end = len(text) - len(text.lstrip(_NO_VOWELS).lstrip(VOWEL_LETTERS))
    sound, following, stress = "", "#", _TO_COME
    for at in range(len(text) - len(_MARGIN) - 1, len(_MARGIN) - 1, -1):
        if at < first_vowels_end and stress == _TO_COME:
            stress = _LAST_CHANCE
        phones = phones_for(
            f"{text[at]}{following}{text[at + 1]}{stress}{text[at - 1]}"
            f"{text[at + 2]}{text[at - 2]}{text[at + 3]}{text[at - 3]}{text[at + 4]}{text[at - 4]}"
        )
        sound, following = phones + sound, phones[:1] or "-"
        if not PRIMARY.isdisjoint(phones):
            stress = _PLACED
    return sound


def _rules(examples: list[str], size: int, otherwise: str) -> Iterator[tuple[str, str]]:
    """A rule is kept only where it differs from the shorter one that would apply."""
    for start, group in groupby(examples, itemgetter(slice(size))):
        alike = list(group)
        votes = Counter(map(_PHONES, alike))
        commonest = max(votes, key=lambda phones: (votes[phones], phones == otherwise))
        if commonest != otherwise:
            yield start, commonest
        if len(votes) > 1 and size < _CONTEXT:
            yield from _rules(alike, size + 1, commonest)
