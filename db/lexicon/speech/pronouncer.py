"""How texts are said: by the pronouncing dictionary, or from their parts, or else by a guess."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product

from db.lexicon.lazy_tables import MOST_REMEMBERED, LazyTable
from db.lexicon.sources.closed_classes import PREPOSITIONS
from db.lexicon.speech.affixes import DIVIDING, ENDINGS, PREFIXES, SHORTEST_PART, stems
from db.lexicon.speech.alignment import LETTER_NAMES, Pair
from db.lexicon.speech.guesses import guess
from db.lexicon.speech.phonetics import sound_key, without_main_stress
from db.lexicon.speech.spoken import Spoken
from db.text.sounds import encode

MOST_PRONUNCIATIONS = 256  # Of one text: its words' alternatives multiply.
_LONGEST_WORD, _LONGEST_GUESS = 30, 100
_MOST_AFFIXES = 2
_WORK_OF_A_GUESS = 25
_IN_USE = 30_000  # A later keyword is too rare a word to be taken for part of a compound.

_DIGITS = "zero one two three four five six seven eight nine"
_BY_LAST_LETTER = {one[-1]: [each for each in ENDINGS if each[-1] == one[-1]] for one in ENDINGS}
_ANY_PREFIX = tuple(PREFIXES)
_SMALL_PARTS = dict.fromkeys(PREPOSITIONS - {"as", "at", "of", "to"}, _IN_USE)

_Affixing = tuple[str, Callable[[str], str]]  # A stem, and what adds the affix to its sound.


class Pronouncer:
    def __init__(
        self, connection: sqlite3.Connection, count: Callable[[float], None] = lambda _work: None
    ) -> None:
        self._count = count
        listed = "SELECT letters, group_concat(sound, ' ') FROM pronunciation WHERE {} GROUP BY letters"
        common = f"""SELECT letters, keyword FROM keyword
                     WHERE {{}} AND keyword < {_IN_USE} AND length(letters) >= {SHORTEST_PART}"""
        self._listed, self._common = LazyTable[str](connection, listed), LazyTable[int](connection, common)
        self._rules = LazyTable[str](
            connection, "SELECT * FROM (SELECT context AS letters, sound FROM sound_rule) WHERE {}"
        )
        self._stored = LazyTable[str](connection, "SELECT letters, sounds FROM word_sound WHERE {}")
        self._is_known = lru_cache(MOST_REMEMBERED)(self._read_word)
        self.of_word = lru_cache(MOST_REMEMBERED)(self._say_word)

    def sounds(self, words: str) -> Sequence[str]:
        """Each way to say folded words, one after the other."""
        if words and " " not in words:
            return self.of_word(words)
        return list(map("".join, _choices(map(self.of_word, words.split()))))

    def is_listed(self, word: str) -> bool:
        return bool(self._listed.get(word))

    def spoken(self, words: str) -> Sequence[Spoken]:
        """The same, each aligned with the letters."""
        each_word = tuple(words.split())
        return [Spoken(each_word, sounds, self._joints) for sounds in _choices(map(self.of_word, each_word))]

    def spelled(self, letters: str) -> Sequence[str]:
        """Each way to read out letters and digits by their names."""
        names = (
            self.of_word(_DIGITS.split()[int(each)]) if each.isdigit() else [LETTER_NAMES[each]]
            for each in letters.replace(" ", "")
        )
        return list(map("".join, _choices(names)))

    def is_guess(self, words: str) -> bool:
        """Whether any of the words is said by letter-to-sound rules."""
        return any(self.of_word(word) and not self._is_known(word) for word in words.split())

    def _say_word(self, word: str) -> Sequence[str]:
        if stored := self._listed.get(word) or self._stored.get(word):
            return stored.split()
        self._count(_WORK_OF_A_GUESS)
        known = self._read_word(word)
        if known or not word.isalpha() or len(word) > _LONGEST_GUESS:
            return known
        return [sound] if (sound := guess(word, self._rules.get)) else self.spelled(word)

    def _read_word(self, word: str, affixes: int = _MOST_AFFIXES) -> Sequence[str]:
        if listed := self._listed.get(word):
            return listed.split()
        if not affixes or not SHORTEST_PART < len(word) <= _LONGEST_WORD:
            return ()
        readings = self._affixings(word)
        # The fewer the parts, the likelier the reading.
        return self._affixed(readings, 0) or self._compound(word) or self._affixed(readings, affixes - 1)

    def _affixings(self, word: str) -> list[_Affixing]:
        found = [
            (stem, ENDINGS[ending])
            for ending in filter(word.endswith, _BY_LAST_LETTER.get(word[-1], ()))
            for stem in stems(word.removesuffix(ending), ending)
        ]
        for prefix in filter(word.startswith, _ANY_PREFIX) if word.startswith(_ANY_PREFIX) else ():
            if self._common.get(stem := word.removeprefix(prefix)):
                found.append((stem, encode(PREFIXES[prefix]).__add__))
        return found

    def _affixed(self, readings: list[_Affixing], affixes: int) -> Sequence[str]:
        for stem, with_affix in readings:
            if sounds := self._read_word(stem, affixes):
                return list(map(with_affix, sounds))
        return ()

    def _compound(self, word: str) -> Sequence[str]:
        """Of the ways to cut it in two, the one whose words are commonest."""
        common, listed = self._common, self._listed
        cuts = [
            (first * second, head, tail)
            for cut in range(2, len(word) - 1)
            if (first := common.get(head := word[:cut]) or _SMALL_PARTS.get(head))
            and (second := common.get(tail := word[cut:]) or _SMALL_PARTS.get(tail))
        ]
        for _, head, tail in sorted(cuts):
            if (starts := listed.get(head)) and (ends := listed.get(tail)):
                return list(map("".join, product(starts.split(), without_main_stress(ends).split())))
        return ()

    def _joints(self, word: str, pairs: list[Pair]) -> list[tuple[int, int]]:
        """Where common words and affixes meet, if each word keeps its own sound: ant-eat-er, dis-place."""
        sound = "".join([phones for _, phones in pairs])
        cut = heard = 0
        for index, (group, phones) in enumerate(pairs[:-1], start=1):
            cut, heard = cut + len(group), heard + len(phones)
            head, tail = word[:cut], word[cut:]
            if tail in DIVIDING:
                is_doubled = head[-2:] == head[-1] * 2 and tail[0] in "aei"  # It divides itself: cal-ling.
                if not is_doubled and self._is_part(head, sound[:heard]):
                    return [*self._joints(head, pairs[:index]), (cut, heard)]
            if self._is_part(tail, sound[heard:]) and (
                head in PREFIXES or self._is_part(head, sound[:heard])
            ):
                further = self._joints(tail, pairs[index:])
                return [(cut, heard), *((cut + letter, heard + phone) for letter, phone in further)]
        return []

    def _is_part(self, word: str, sound: str) -> bool:
        is_common = self._common.get(word) or word in _SMALL_PARTS
        return bool(is_common) and sound_key(sound) in map(sound_key, self.of_word(word))


def _choices(alternatives: Iterable[Sequence[str]]) -> Iterator[tuple[str, ...]]:
    return islice(product(*alternatives), MOST_PRONUNCIATIONS)
