"""How texts are said: by the pronouncing dictionary, or else from their parts."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from db.lexicon.sources.closed_classes import PREPOSITIONS
from db.text.sounds import VOWELS, encode
from solvers.words.tables import LazyTable

MOST_PRONUNCIATIONS = 256  # Of one text: its words' alternatives multiply.
_SHORTEST_PART, _LONGEST_WORD = 3, 30
_MOST_AFFIXES = 2
_IN_USE = 30_000  # A later keyword is too rare a word to be taken for part of a compound.

_PREFIXES = {
    "anti": "AE2 N T IY0", "de": "D IY0", "dis": "D IH0 S", "mis": "M IH0 S", "non": "N AA2 N",
    "pre": "P R IY0", "re": "R IY0", "semi": "S EH2 M IY0", "sub": "S AH2 B", "un": "AH0 N",
}  # fmt: skip
# None of these moves the stress. The last two lines end names.
_SUFFIXES = {
    "ing": "IH0 NG", "er": "ER0", "est": "AH0 S T", "ly": "L IY0", "ness": "N AH0 S", "less": "L AH0 S",
    "ful": "F AH0 L", "ish": "IH0 SH", "able": "AH0 B AH0 L", "ment": "M AH0 N T", "ist": "IH0 S T",
    "ism": "IH2 Z AH0 M", "ize": "AY2 Z", "ise": "AY2 Z", "y": "IY0",
    "son": "S AH0 N", "sen": "S AH0 N", "man": "M AH0 N", "men": "M AH0 N", "ton": "T AH0 N",
    "ville": "V IH2 L", "berg": "B ER0 G", "burg": "B ER0 G", "stein": "S T AY2 N", "ford": "F ER0 D",
}  # fmt: skip
_HISSING, _VOICELESS, _T_OR_D = encode("S Z SH ZH CH JH"), encode("P T K F TH S SH CH"), encode("T D")
_SECONDARY = {ord(encode(vowel + "1")): encode(vowel + "2") for vowel in VOWELS.split()}


def _plural(sound: str) -> str:
    return sound + encode("IH0 Z" if sound[-1] in _HISSING else "S" if sound[-1] in _VOICELESS else "Z")


def _past(sound: str) -> str:
    return sound + encode("IH0 D" if sound[-1] in _T_OR_D else "T" if sound[-1] in _VOICELESS else "D")


def _adding(phones: str) -> Callable[[str], str]:
    """The two Ls of "coolly" are one sound."""
    return lambda sound: sound.removesuffix(encode("L") * phones.startswith("L ")) + encode(phones)


_ENDINGS = {suffix: _adding(phones) for suffix, phones in _SUFFIXES.items()}
_ENDINGS |= {"s": _plural, "es": _plural, "ed": _past}
_ANY_ENDING, _ANY_PREFIX = tuple(_ENDINGS), tuple(_PREFIXES)


class Pronouncer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        listed = "SELECT letters, group_concat(sound, ' ') FROM pronunciation WHERE {} GROUP BY letters"
        common = f"SELECT letters, keyword FROM keyword WHERE {{}} AND keyword < {_IN_USE}"
        self._listed, self._common = LazyTable(connection, listed, ""), LazyTable(connection, common, 0)
        self._of_word = lru_cache(2**17)(self._read_word)

    def sounds(self, words: str) -> Sequence[str]:
        """Each way to say folded words, one after the other."""
        if words and " " not in words:
            return self._of_word(words)
        choices = product(*map(self._of_word, words.split()))
        return list(map("".join, islice(choices, MOST_PRONUNCIATIONS)))

    def _read_word(self, word: str, affixes: int = _MOST_AFFIXES) -> Sequence[str]:
        if listed := self._as_listed(word):
            return listed
        if not affixes or not _SHORTEST_PART < len(word) <= _LONGEST_WORD:
            return ()
        # The fewer the parts, the likelier the reading.
        return self._affixed(word, 0) or self._compound(word) or self._affixed(word, affixes - 1)

    def _as_listed(self, word: str) -> list[str]:
        return self._listed[word].split()

    def _affixed(self, word: str, affixes: int) -> list[str]:
        for ending in filter(word.endswith, _ANY_ENDING) if word.endswith(_ANY_ENDING) else ():
            for stem in _stems(word.removesuffix(ending), ending):
                if sounds := self._read_word(stem, affixes):
                    return list(map(_ENDINGS[ending], sounds))
        for prefix in filter(word.startswith, _ANY_PREFIX) if word.startswith(_ANY_PREFIX) else ():
            stem = word.removeprefix(prefix)
            if (
                len(stem) >= _SHORTEST_PART
                and self._common[stem]
                and (sounds := self._read_word(stem, affixes))
            ):
                return [encode(_PREFIXES[prefix]) + sound for sound in sounds]
        return []

    def _compound(self, word: str) -> list[str]:
        """Of the ways to cut it in two, the one whose words are commonest."""
        cuts = [
            (first * second, cut)
            for cut in range(2, len(word) - 1)
            if (first := self._rarity(word[:cut])) and (second := self._rarity(word[cut:]))
        ]
        for _, cut in sorted(cuts):
            if pairs := list(product(self._as_listed(word[:cut]), self._as_listed(word[cut:]))):
                return [first + second.translate(_SECONDARY) for first, second in pairs]
        return []

    def _rarity(self, part: str) -> int:
        """0 for what cannot be part of a compound."""
        if len(part) >= _SHORTEST_PART and (keyword := self._common[part]):
            return keyword
        return _IN_USE if part in PREPOSITIONS and part not in ("as", "at", "of", "to") else 0


def _stems(start: str, ending: str) -> Iterator[str]:
    """What a word may have been before it took an ending: hop(e)ing, hop(p)ing, happ(y)ness."""
    if len(start) < _SHORTEST_PART or (ending == "s" and start.endswith("s")):
        return
    if start.endswith("i") and ending[0] not in "isy":
        yield start[:-1] + "y"
    if ending[0] in "aeiy" and ending != "es":
        if start[-1] != start[-2]:
            yield start + "e"
        elif start[-1] not in "fls":
            yield start[:-1]
    if ending != "es" or start.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield start
