"""How texts are compared. Every other module folds text through here.

words      lower-case ASCII letters and digits, one space between words: "maitre d"
letters    the same with no spaces: "maitred"
alphagram  the letters sorted, which anagrams share: "adeimrt"
"""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii

NUMERAL = "(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})"  # A pattern for the Roman numerals that number kings and lists.
_BREAKS = b" \t\n\r\f\v-"
_LOWER_CASE = bytes.maketrans(
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZ" + _BREAKS, b"abcdefghijklmnopqrstuvwxyz" + b" " * len(_BREAKS)
)
_IGNORED = bytes(code for code in range(128) if not chr(code).isalnum() and code not in _BREAKS)
_DOUBLED = re.compile(r"([a-z])\1")
_DOUBLED_OR_NUMERAL = re.compile(rf" {NUMERAL}\b|([a-z])\1")


def fold_words(text: str) -> str:
    """Drop case, accents and punctuation, and keep the word breaks."""
    if not text.isascii():
        text = "".join(map(_to_ascii, text))
    return b" ".join(text.encode().translate(_LOWER_CASE, _IGNORED).split()).decode()


def fold(text: str) -> str:
    """The letters and digits of a text."""
    return text.lower() if text.isascii() and text.isalpha() else fold_words(text).replace(" ", "")


def alphagram(letters: str) -> str:
    return "".join(sorted(letters))


def doubles(words: str) -> str:
    """One letter for each doubled pair inside a word, pairs not overlapping. The II of Henry II is none."""
    found = "".join(_DOUBLED.findall(words))
    return "".join([words[at] for at in doubled_at(words)]) if "i" in found or "x" in found else found


def doubled_at(words: str) -> list[int]:
    return [match.start() for match in _DOUBLED_OR_NUMERAL.finditer(words) if match[1]]


@lru_cache(maxsize=4096)
def _to_ascii(character: str) -> str:
    if character.isascii():
        return character
    category = unicodedata.category(character)
    if category[0] == "Z" or category == "Pd":
        return " "
    if category[0] in "PSC":  # anyascii would spell these out: "™" as "TM", an emoji as its name.
        return ""
    return anyascii(character)
