"""One pronunciation laid beside its letters: what each letter says, which are silent, and the syllables."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from db.lexicon.speech import phonetics
from db.lexicon.speech.alignment import VOWEL_LETTERS, Pair, align, by_letter
from db.lexicon.speech.phonetics import PRIMARY, VOWELS
from db.text.sounds import encode

_CLUSTERS = """
    P R, B R, T R, D R, K R, G R, F R, TH R, SH R, P L, B L, K L, G L, F L, S L, T W, D W, K W, G W, S W,
    P Y, B Y, K Y, G Y, F Y, V Y, M Y, HH Y, HH W, S P, S T, S K, S F, S M, S N, S P R, S T R, S K R, S P L,
    S K W, S P Y, S K Y
"""
# What may start a syllable.
_ONSETS = {"", *phonetics.CONSONANTS, *map(encode, _CLUSTERS.split(","))} - {encode("NG")}
_SHORT = encode("AE1 AE2 EH1 EH2 IH1 IH2 AH1 AH2 UH1 UH2")
_SHORT_AS_O = encode("AA1 AA2")  # Robin, but not drama.
_CONSONANT_LETTERS = set(ascii_lowercase).difference(VOWEL_LETTERS)
_SOFTENED = "ci", "gi", "si", "ti"
_DOUBLED = re.compile(rf"([^{VOWEL_LETTERS}])\1")

# For a word and its pairs, the places where its parts meet: each in its letters, and in its sound.
Joints = Callable[[str, list[Pair]], list[tuple[int, int]]]


@dataclass(frozen=True)
class Spoken:
    words: tuple[str, ...]
    sounds: tuple[str, ...]  # One for each word.
    _joints: Joints = field(compare=False, repr=False)

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def sound(self) -> str:
        return "".join(self.sounds)

    @property
    def by_letter(self) -> tuple[str, ...]:
        """The phones that each letter makes. Those of "ph" or "ll" belong to the first letter."""
        return tuple(phones for pairs in self._pairs for phones in by_letter(pairs))

    def said(self, start: int | None, stop: int | None) -> str:
        """The phones of letters[start:stop]. Either letter of "ph" or "ll" gives the phone of both."""
        start, stop, _ = slice(start, stop).indices(len(self.letters))
        found, end = "", 0
        for pairs in self._pairs if start < stop else ():
            for group, phones in pairs:
                if end < stop and (end := end + len(group)) > start:
                    found += phones
        return found

    @property
    def silent(self) -> str:
        return "".join([group for pairs in self._pairs for group, phones in pairs if not phones])

    @cached_property
    def syllables(self) -> tuple[tuple[str, str], ...]:
        """The letters and the sound of each."""
        return tuple(
            syllable
            for word, sound, pairs in zip(self.words, self.sounds, self._pairs, strict=True)
            for syllable in _divide(word, sound, pairs, self._joints)
        )

    @property
    def stress(self) -> int | None:
        """The number, from 1, of the first syllable with a main stress."""
        before = 0
        for sound in self.sounds:
            for at, phone in enumerate(sound):
                if phone in PRIMARY:
                    return before + phonetics.syllables(sound[:at]) + 1
            before += phonetics.syllables(sound) or 1  # "Shh" has no vowel.
        return None

    @cached_property
    def _pairs(self) -> list[list[Pair]]:
        return list(map(align, self.words, self.sounds))


def _divide(word: str, sound: str, pairs: list[Pair], joints: Joints) -> list[tuple[str, str]]:
    vowels = [at for at, phone in enumerate(sound) if phone in VOWELS]
    if len(vowels) < 2:
        return [(word, sound)]
    starts = _starts(pairs)
    between_parts = joints(word, pairs)
    found, letter, phone = [], 0, 0
    for vowel, following in pairwise(vowels):
        for next_letter, next_phone in between_parts:  # noqa: B007
            if vowel < next_phone <= following:
                break
        else:
            next_phone = _onset(sound, vowel, following, word[starts[vowel] : starts[vowel + 1]])
            next_letter = _parting_doubles(word, starts[next_phone])
        next_letter = max(letter, next_letter)
        found.append((word[letter:next_letter], sound[phone:next_phone]))
        letter, phone = next_letter, next_phone
    return [*found, (word[letter:], sound[phone:])]


def _onset(sound: str, vowel: int, following: int, spelled: str) -> int:
    """Where the consonants between two vowels divide: as early as may be, but after a short one's first."""
    is_short = sound[vowel] in _SHORT or ("o" in spelled and sound[vowel] in _SHORT_AS_O)
    start = min(vowel + 1 + is_short, following)
    while sound[start:following] not in _ONSETS:
        start += 1
    return start


def _starts(pairs: list[Pair]) -> list[int]:
    """For each phone, the letter at which a syllable that began with it would begin."""
    starts, at, lent = [], 0, 0
    for group, phones in pairs:
        if phones:
            starts.append(at - lent * (phones[0] in VOWELS))
            starts += [at + len(group)] * (len(phones) - 1)
        # Some letters open the next syllable, if it would open with a vowel: cas-tle, mis-sion, spe-cial.
        lent = 2 * group.endswith(_SOFTENED) if phones else group in _CONSONANT_LETTERS
        at += len(group)
    return starts


def _parting_doubles(word: str, cut: int) -> int:
    """A doubled consonant goes half to each side, whichever has its sound: bal-loon, ap-ple."""
    if _DOUBLED.match(word, cut):
        return cut + 1
    return cut - 1 if cut > 2 and _DOUBLED.match(word, cut - 2) and word[cut : cut + 1] in "aeiouylr" else cut
