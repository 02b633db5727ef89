"""Phones as a second alphabet: a sound without its stress, one character a phone, for wordplay to edit."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from db.lexicon.speech import phonetics
from db.lexicon.speech.pronouncer import MOST_PRONUNCIATIONS
from db.text.sounds import CONSONANTS, VOWELS, encode
from solvers.words.wordplay import Span, indexes_of, without

# A vowel is written as if it were stressed, so phones are also a sound.
BY_NAME = {name: encode(name) for name in CONSONANTS.split()} | {
    name: encode(f"{name}1") for name in VOWELS.split()
}
PHONES = "".join(BY_NAME.values())

_IN_A_ROW = {encode("EH1"): encode("EH1 AH0")}

Syllables = Sequence[tuple[str, str]]  # The letters and the sound of each.


def vowels(phones: str) -> str:
    return without(phones, phonetics.CONSONANTS)


def consonants(phones: str) -> str:
    return without(phones, phonetics.VOWELS)


def written(phones: str) -> str:
    """As the working has them: /K AE T/."""
    return f"/{phonetics.phones(phones)}/" if phones else ""


def run_together(sounds: Sequence[str]) -> Iterator[str]:
    """In a row of letters, the vowel of "em" or "ex" may weaken, as in N-M-E, if a stress is left."""
    ways = (
        "".join(way) for sound in sounds for way in product(*(_IN_A_ROW.get(each, each) for each in sound))
    )
    return filter(phonetics.rhyme_key, islice(ways, MOST_PRONUNCIATIONS))


def syllables_at(syllables: Syllables, span: Span) -> tuple[str, str] | None:
    """Their letters, and their sound."""
    if not (indexes := indexes_of(span, len(syllables))):
        return None
    letters, sounds = zip(*syllables[indexes.start : indexes.stop], strict=True)
    return "".join(letters), "".join(sounds)
