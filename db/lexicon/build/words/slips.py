"""Mending the pronouncing dictionary where a word and its regular inflection contradict each other."""

import re
from collections import defaultdict
from itertools import groupby

from db.lexicon.sources import spelling
from db.lexicon.sources.inflections import Inflector
from db.lexicon.speech.affixes import ENDINGS
from db.lexicon.speech.alignment import oddity
from db.lexicon.speech.phonetics import VOWELS
from db.text.sounds import decode, encode

Listed = dict[str, list[str]]  # Spaced ARPAbet, by letters.

_SPELLINGS = {"s": spelling.with_s, "ed": spelling.with_ed, "ing": spelling.with_ing}
_SPELLED_WITH_A_HISS = re.compile(r"[sxzc]e?$")
# Vowels, glides and voicing may rightly differ between forms, as in bath and bathed. So may these variants.
_OUTLINE = str.maketrans(
    encode("Z DH V D NG CH ZH JH ER0 ER1 ER2"), encode("S TH F T N SH SH SH R R R")
) | dict.fromkeys(map(ord, set(VOWELS + encode("Y W HH")).difference(encode("ER0 ER1 ER2"))))


def mended(listed: Listed, inflector: Inflector) -> Listed:
    """The entries to put in place of those that have slips."""
    origins = defaultdict(list)
    for (stem, _), forms in inflector.listed.items():
        for ending, spell in _SPELLINGS.items() if stem in listed else ():
            if (form := spell(stem)) in listed and any(form in words for words in forms.values()):
                origins[form].append((stem, ending))
    found: Listed = {}
    for form, its_origins in origins.items():
        for stem, ending in its_origins:
            # "Tern" is listed with the sound of "terns".
            plurals = {phones for phones in listed[form] if ending == "s" and phones.endswith((" S", " Z"))}
            if plurals.intersection(listed[stem]) and not _SPELLED_WITH_A_HISS.search(stem):
                found[stem] = sorted({each[:-2] if each in plurals else each for each in listed[stem]})
        expected = {
            ENDINGS[ending](encode(phones))
            for stem, ending in its_origins
            for phones in found.get(stem, listed[stem])
        }
        if set(map(_outline, expected)).isdisjoint(_outline(encode(phones)) for phones in listed[form]):
            # Either may be wrong, so the spelling decides: "chandeliers" is listed without its R.
            ways = sorted(expected.union(map(encode, listed[form])))
            least = min(oddity(form, sound) for sound in ways)
            found[form] = [decode(sound) for sound in ways if oddity(form, sound) == least]
    return found


def _outline(sound: str) -> tuple[str, ...]:
    return tuple(phone for phone, _ in groupby(sound.translate(_OUTLINE)))
