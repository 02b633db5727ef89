"""Pronunciations as strings of one character a phone, so that they join and split as texts do."""

from functools import cache

CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH"
VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW"


@cache
def symbols() -> dict[str, str]:
    """The character for each ARPAbet phone; a vowel has one for each degree of stress."""
    phones = [*CONSONANTS.split(), *(vowel + stress for vowel in VOWELS.split() for stress in "012")]
    return {phone: chr(ord("0") + index) for index, phone in enumerate(phones)}


def encode(phones: str) -> str:
    """The sound of spaced ARPAbet with stress digits, such as "B R AW1"."""
    return "".join(map(symbols().__getitem__, phones.split()))


def decode(sound: str) -> str:
    phones = list(symbols())
    return " ".join(phones[ord(symbol) - ord("0")] for symbol in sound)
