"""The pronouncing dictionary, made consistent, so that words which sound alike are written alike."""

import re
from collections import defaultdict
from collections.abc import Iterator

from db import packages
from db.lexicon.build.words.slips import Listed, mended
from db.lexicon.sources.inflections import Inflector
from db.text import sounds
from db.text.letters import fold

# Sounds that the dictionary writes in two ways. A word that has the first gains the second.
_MERGERS = [
    (re.compile(pattern), merged)
    for pattern, merged in [
        (r"IY([12]) (R|NG)\b", r"IH\1 \2"),  # here, beer
        (r"UW([12]) R\b", r"UH\1 R"),  # poor, tour
        (r"(?:EY|AE)([12]) R\b", r"EH\1 R"),  # arrow, narrow
        (r"OW([12]) R\b", r"AO\1 R"),
        (r"(A[WY][12]) R\b(?! [AEIOU])", r"\1 ER0"),  # hire, higher
        (r"AA0( Z)?$", r"AH0\1"),  # terra, era
    ]
]
_SHORT_O = re.compile(r"AO(?=[12] [^R])")  # Dog and frog. But stalk is not stock, so the spelling decides.
_SPELLED_AW = re.compile(r"a[uwl]|ough|oa|wa")
# The dictionary often marks these as stressed, when they follow the main stress: pony, shadows, terra.
_WEAK_ENDING = re.compile(r"(?<=1)([^012]* )(?:(IY|OW|UW|AA|AH|ER)2( Z| D)?|(IH)2( NG| Z| D| SH| S| JH))$")
_WEAK_Y = re.compile(r"(?<=[012])([^012]* )(IY)[12]( Z| D)?$")  # Wherever the main stress is.
_SPELLED_Y = re.compile(r"(?:y|ie[sd])$")
_SUFFIXED = re.compile(r"(.+)(?:ing|ers?|ies?|ish)")
_STRESS = re.compile("[012]")
_SHORTEST_PART = 3


def pronunciations(inflector: Inflector) -> Iterator[tuple[str, str, str]]:
    """The rows of `pronunciation`."""
    listed = _listed()
    listed |= mended(listed, inflector)
    letter_names = {letter: _bare(listed[letter][-1]) for letter in "abcdefghijklmnopqrstuvwxyz"}
    for letters, ways in sorted(listed.items()):
        if len(ways) > 1:
            ways = _without_initials(letters, ways, " ".join(letter_names.get(each, "") for each in letters))
        if not any("1" in phones or "2" in phones for phones in ways):
            ways = [phones.replace("0", "1", 1) for phones in ways]
        ways = [_weakened(letters, phones, listed) for phones in ways]
        for phones in sorted({*ways, *(_merged(letters, phones) for phones in ways)}):
            yield letters, phones, sounds.encode(phones)


def _listed() -> Listed:
    """Sounds are found by letters alone, so "we'll" must give way to "well"."""
    entries = list(packages.pronunciations())
    spellings = {spelling for spelling, _ in entries}
    listed = defaultdict(list)
    for spelling, phones in entries:
        if (letters := fold(spelling)) and (letters == spelling or letters not in spellings):
            listed[letters].append(phones)
    return dict(listed)


def _without_initials(letters: str, ways: list[str], spelled_out: str) -> list[str]:
    """Cod is not C.O.D. But TV is only initials, though the dictionary also reads it as "television"."""
    initials = [phones for phones in ways if _bare(phones) == spelled_out]
    if not initials or len(letters) == 1:
        return ways
    vowels = sum(map(letters.count, "aeiouy"))
    return [
        each for each in ways if each not in initials and len(_STRESS.findall(each)) <= vowels
    ] or initials


def _weakened(letters: str, phones: str, listed: Listed) -> str:
    """A weak last syllable loses its stress mark. The last word of a compound, as in rainbow, is not weak."""
    match = _WEAK_ENDING.search(phones) or (_SPELLED_Y.search(letters) and _WEAK_Y.search(phones))
    if not match or "1" not in phones[: match.start()] or _is_compound(letters, phones, listed):
        return phones
    before, vowel, *after = filter(None, match.groups())
    if after and vowel != "IH" and not letters.endswith("s" if after == [" Z"] else "ed"):
        return phones  # No inflection, as in Nimrod.
    return f"{phones[: match.start()]}{before}{vowel}0{''.join(after)}"


def _is_compound(letters: str, phones: str, listed: Listed) -> bool:
    """Whether its last syllable is a word, and follows another."""
    if (suffixed := _SUFFIXED.fullmatch(letters)) and suffixed[1] in listed:
        return False
    return any(
        letters[:cut] in listed and len(_STRESS.findall(last)) == 1 and _bare(phones).endswith(_bare(last))
        for cut in range(_SHORTEST_PART, len(letters) - _SHORTEST_PART + 1)
        for last in listed.get(letters[cut:], ())
    )


def _merged(letters: str, phones: str) -> str:
    if " R" in phones or "NG" in phones or "AA0" in phones:
        for pattern, merged in _MERGERS:
            phones = pattern.sub(merged, phones)
    return _SHORT_O.sub("AA", phones) if "AO" in phones and not _SPELLED_AW.search(letters) else phones


def _bare(phones: str) -> str:
    return _STRESS.sub("", phones)
