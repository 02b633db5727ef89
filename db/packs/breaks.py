"""Word breaks for entries that are written without them: "cakepan" is "cake pan".

Two readings compete, each with its probability: a run of words, by how often each word is used and follows
the one before; and a person's given name and surname. A cost is the negative logarithm of a probability.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import inf, log
from typing import NamedTuple

from db import packages
from db.text.letters import fold, fold_words
from db.text.vocabulary import PARTICLES

_LONGEST = 60  # Letters. No list has a phrase this long without its spaces.
_EDGE = ""  # Stands before the first word and after the last.
_FROM_ENTRIES = 0.6  # The weight of spaced entries in a word's probability. The rest is running text's.
_DOUBT = 0.1  # Running text has "icecream" and "ofthe" too, so a word that no entry has counts for less.
_RAREST = 3e-8  # The probability of a word that is known, but too rare to have been counted.
_UNSEEN_PAIRS = 10  # For each kind of pair seen after a word, this many uses are set aside for new pairs.
_PLURAL, _DERIVED = 3.0, 5.0  # The cost of an ending or a prefix that nothing known puts on that word.
_UNKNOWN, _UNKNOWN_LETTER = 8.0, 2.9  # The cost of a word that nothing knows, and of each of its letters.
_MIDDLE_NAME = 4.0
_UNKNOWN_NAME = 2.0  # How much less surprising an unknown word is as part of a person's name.
_BEAM = 5.0  # A path that costs this much more than the best is given up.
_NEVER_FOLLOWED: tuple[float, dict[str, float]] = 0, {}
_PEOPLE = 0.04  # The share of entries that are a person's name.
_PREFIXES = ("anti", "co", "de", "dis", "mis", "non", "out", "over", "pre", "re", "semi", "sub", "un")
_SUFFIX = re.compile(r"s|es|ed|ing|ers?|est|ie[rs]|iest|ily|ly|y|ish|ness|less|able|ism|ists?|ize[ds]?")
_DIGITS = re.compile(r"(\d+)(?:st|nd|rd|th|s)?")
_WORD = re.compile(r"[^\s-]+")
_MARKS = ',:;!?"“”()'


class Broken(NamedTuple):
    name: str  # Each word as entries usually spell it: "I don't see", "Tom Hanks".
    is_person: bool = False
    is_word: bool = False  # One word, made from a known one: "cakier".


class Breaker:
    def __init__(self, names: Iterable[str], people: Iterable[str], zipf: Mapping[str, float]) -> None:
        """Learn from spaced `names` of every kind but people's, and from those of `people`."""
        run: list[str] = []
        spaced: list[str] = []
        self._single: dict[str, str] = {}
        for name in names:
            words = fold_words(name).split()
            if len(words) > 1:
                run += _EDGE, *words
                spaced.append(name)
            elif name.islower() or words[0] not in self._single:
                self._single[words[0]] = name
        self._learn_spellings(Counter(_WORD.findall(" ".join(spaced))))
        self._learn_people(people)
        self._learn_words(Counter(pairwise([*run, _EDGE])), zipf)

    def broken(self, letters: str) -> Broken:
        if len(letters) > _LONGEST:
            return Broken(letters)
        cost, words = self._likeliest_words(letters)
        derived, unknown = self._derived_cost(letters), _unknown_cost(letters)
        if min(derived, unknown) < cost:
            cost, words = min(derived, unknown), [letters]
        person_cost, parts = self._likeliest_person(letters)
        if person_cost < cost:
            return Broken(
                " ".join(self._in_names.get(part) or part.title() for part in parts), is_person=True
            )
        if len(words) == 1:
            name = letters.title() if letters in self._surnames or letters in self._given else letters
            return Broken(name, is_word=derived < unknown and name == letters)
        return Broken(" ".join(self._spellings.get(word, word) for word in words))

    def _learn_spellings(self, spelled: Counter[str]) -> None:
        """Titles capitalise every word, so a word keeps its capital only if it hardly ever lacks one."""
        votes: dict[str, float] = {}
        self._spellings = dict(self._single)
        for text, count in spelled.items():
            text = text.strip(_MARKS)
            word = fold(text)
            single = self._single.get(word, "")
            is_plain = text.isascii() and not text.endswith((".", "'s"))
            vote = count * (30 if text.islower() else 1) * (1 if is_plain else 0.2)
            if vote > votes.get(word, 15 if single.islower() else 0):
                votes[word], self._spellings[word] = vote, text

    def _learn_people(self, people: Iterable[str]) -> None:
        given: Counter[str] = Counter()
        surnames: Counter[str] = Counter()
        self._in_names: dict[str, str] = {}
        for name in people:
            parts = name.split()
            if len(parts) == 2:
                for counts, part in zip((given, surnames), parts, strict=True):
                    counts[fold(part)] += 1
                    self._in_names.setdefault(fold(part), part)
        self._given = _name_costs(given, "dist.male.first", "dist.female.first")
        self._surnames = _name_costs(surnames, "dist.all.last")

    def _learn_words(self, pairs: Counter[tuple[str, str]], zipf: Mapping[str, float]) -> None:
        uses: Counter[str] = Counter()
        followers: Counter[str] = Counter()
        for (word, _), count in pairs.items():
            uses[word] += count
            followers[word] += 1
        total = uses.total() or 1
        known = self._single.keys() | uses.keys() | self._given.keys() | self._surnames.keys()
        chances: defaultdict[str, float] = defaultdict(float, dict.fromkeys(known, _RAREST))
        for spelling, frequency in zipf.items():
            if (word := spelling.replace("'", "")).isascii() and word.isalpha():
                trust = 1 if word in known or word != spelling else _DOUBT
                # Most short words in running text are initials or scraps, such as "ing".
                is_scrap = len(word) < 4 and uses[word] < (3 if len(word) > 1 else total / 500)
                chances[word] += (
                    (1 - _FROM_ENTRIES) * 10 ** (frequency - 9) * trust * (0.02 if is_scrap else 1)
                )
        for word, count in uses.items():
            chances[word] += _FROM_ENTRIES * count / total
        chances[_EDGE] = max(chances[_EDGE], 0.1)
        self._costs = {word: -log(chance) for word, chance in chances.items()}
        # Witten-Bell smoothing: the more kinds of word have followed a word, the likelier a new one is.
        spare = {word: _UNSEEN_PAIRS * count for word, count in followers.items()}
        self._following: dict[str, tuple[float, dict[str, float]]] = {
            word: (-log(spare[word] / (uses[word] + spare[word])), {}) for word in spare
        }
        for (word, after), count in pairs.items():
            chance = (count + spare[word] * chances[after]) / (uses[word] + spare[word])
            self._following[word][1][after] = -log(chance)
        self._longest = {word[:4]: len(word) for word in sorted(self._costs, key=len) if len(word) > 3}

    def _likeliest_words(self, letters: str) -> tuple[float, list[str]]:
        """Viterbi's algorithm, keeping only the two best paths to each position."""
        paths: list[list[tuple[float, tuple[str, ...]]]] = [[] for _ in range(len(letters) + 2)]
        paths[0].append((0, (_EDGE,)))
        for start in range(len(letters) + 1):
            if not paths[start]:
                continue
            found = self._words_at(letters, start) if start < len(letters) else [(_EDGE, self._costs[_EDGE])]
            best, *others = sorted(paths[start])[:2]
            for so_far, path in [best, *(other for other in others if other[0] < best[0] + _BEAM)]:
                new_pair, pairs = self._following.get(path[-1], _NEVER_FOLLOWED)
                for word, alone in found:
                    cost = so_far + (pairs.get(word) or new_pair + alone)
                    end = start + (len(word) or 1)
                    paths[end].append((cost, (*path, word)))
                    if len(word) > 2 and letters[end : end + 1] == "s":
                        paths[end + 1].append((cost + _PLURAL, (*path, f"{word}s")))
        cost, path = min(paths[-1], default=(inf, ()))
        return cost, list(path[1:-1])

    def _words_at(self, letters: str, start: int) -> list[tuple[str, float]]:
        if number := letters[start].isdigit() and _DIGITS.match(letters, start):
            return [(number[0], _UNKNOWN), (number[1], _UNKNOWN)]
        costs = self._costs
        last = min(start + self._longest.get(letters[start : start + 4], 3), len(letters))
        words = [letters[start : end + 1] for end in range(start, last)]
        return [(word, costs[word]) for word in words if word in costs]

    def _derived_cost(self, letters: str) -> float:
        stems = [letters.removeprefix(prefix) for prefix in _PREFIXES if letters.startswith(prefix)]
        for end in range(max(3, len(letters) - 4), len(letters)):
            if _SUFFIX.fullmatch(letters, end):
                stem = letters[:end]
                stems += [stem, stem + "e", stem + "y"] if letters[end] in "aeiy" else [stem]
                stems += [stem[:-1]] if stem[-1] == stem[-2] != "s" and letters[end:] != "est" else []
        words = (stem for stem in stems if len(stem) > 2 and self._single.get(stem, "").islower())
        return min((self._costs[word] + _DERIVED for word in words), default=inf)

    def _likeliest_person(self, letters: str) -> tuple[float, list[str]]:
        given, surnames = self._given, self._surnames
        readings: list[tuple[float, list[str]]] = [(inf, [])]
        for end in range(2, len(letters) - 1):
            first, rest = letters[:end], letters[end:]
            if first in given:
                readings.append(
                    (given[first] + surnames.get(rest, _unknown_cost(rest) - _UNKNOWN_NAME), [first, rest])
                )
                for cut in range(1, len(rest) - 2):
                    middle, last = rest[:cut], rest[cut:]
                    if last in surnames and (cut == 1 or middle in given or middle in PARTICLES):
                        cost = given[first] + _MIDDLE_NAME + given.get(middle, 4) + surnames[last]
                        readings.append((cost, [first, middle, last]))
            elif rest in surnames and end > 3:
                readings.append((_unknown_cost(first) - _UNKNOWN_NAME + 2 + surnames[rest], [first, rest]))
        cost, parts = min(readings)
        return cost - log(_PEOPLE), parts


def _unknown_cost(letters: str) -> float:
    return _UNKNOWN + _UNKNOWN_LETTER * len(letters)


def _name_costs(counts: Counter[str], *census_files: str) -> dict[str, float]:
    """Half by the people seen, and half by the census, which rounds its rarer names down to nothing."""
    total = counts.total()
    chances = defaultdict(float, {name: 0.5 * count / total for name, count in counts.items()})
    for file in census_files:
        for name, percentage in packages.census_names(file).items():
            chances[name] += 0.5 * max(percentage, 0.0002) / 100 / len(census_files)
    return {name: -log(chance) for name, chance in chances.items() if len(name) > 1}
