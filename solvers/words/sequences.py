"""Entries one after another: in a row that spells a text, or as the rungs of a ladder."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property


class Rows:
    """The texts that some entries spell, when any number of them stand in a row."""

    def __init__(self, words_by_letters: Mapping[str, str], check_time: Callable[[], None]) -> None:
        self._entries = words_by_letters
        self._lengths = sorted(set(map(len, words_by_letters)), reverse=True)
        self._check_time = check_time

    def split(self, letters: str) -> tuple[str, ...] | None:
        """The fewest entries that spell the letters, as their words."""
        rows: dict[int, tuple[str, ...]] = {0: ()}
        reached = [0]
        for start in reached:
            for length in self._lengths:
                end = start + length
                if end <= len(letters) and end not in rows and letters[start:end] in self._entries:
                    rows[end] = (*rows[start], self._entries[letters[start:end]])
                    reached.append(end)
        return rows.get(len(letters)) or None

    def splits(self, letters: str) -> Iterator[tuple[str, ...]]:
        """Every row that spells the letters, those of the fewest entries first."""
        ends = [
            [
                start + n
                for n in self._lengths
                if start + n <= len(letters) and letters[start : start + n] in self._entries
            ]
            for start in range(len(letters))
        ]
        # Bit n is set if n entries can spell the rest, so no way is a dead end.
        counts = [0] * len(letters) + [1]
        for start in reversed(range(len(letters))):
            for end in ends[start]:
                counts[start] |= counts[end] << 1
        stack: list[tuple[int, int, tuple[str, ...]]] = [(0, n, ()) for n in range(len(letters), 0, -1)]
        while stack:
            start, left, row = stack.pop()
            if not counts[start] >> left & 1:
                continue
            if not left:
                yield row
                continue
            stack += [
                (end, left - 1, (*row, self._entries[letters[start:end]])) for end in reversed(ends[start])
            ]

    def arrangements(self, ordered: str) -> Iterator[str]:
        """Each distinct order of the sorted letters that is a row."""
        # A stack rather than recursion, as a text may be longer than Python's stack is deep.
        stack: list[tuple[str, str, frozenset[str], int | None]] = [("", ordered, frozenset([""]), None)]
        dead_ends, found = set(), 0
        while stack:
            self._check_time()
            spelled, rest, begun, found_before = stack.pop()
            if found_before is not None:  # Every way on from here has been tried.
                if found == found_before:
                    dead_ends.add((rest, begun))
            elif not rest:
                if spelled and "" in begun:
                    found += 1
                    yield spelled
            elif (rest, begun) not in dead_ends:
                stack.append((spelled, rest, begun, found))
                for letter in sorted(set(rest), reverse=True):
                    if longer := self._continued(begun, letter):
                        stack.append((spelled + letter, rest.replace(letter, "", 1), longer, None))

    def _continued(self, begun: frozenset[str], letter: str) -> frozenset[str]:
        """The ways in which the row's last entry may have begun. "" stands for a finished one."""
        longer = [start + letter for start in begun]
        finished = [""] if any(each in self._entries for each in longer) else []
        return frozenset([*filter(self._starts.__contains__, longer), *finished])

    @cached_property
    def _starts(self) -> set[str]:
        return {letters[:end] for letters in self._entries for end in range(1, len(letters))}


class Ladders:
    """The shortest ways from one text to another through words, changing one letter at a time."""

    def __init__(self, words: Iterable[str], start: str, end: str) -> None:
        self._by_pattern = defaultdict(list)
        for word in dict.fromkeys([*words, start, end]):
            for pattern in _patterns(word):
                self._by_pattern[pattern].append(word)
        self._changes_left = {end: 0}
        reached = [end]
        for word in reached:
            if start in self._changes_left:
                break
            for neighbour in self._neighbours(word):
                if neighbour not in self._changes_left:
                    self._changes_left[neighbour] = self._changes_left[word] + 1
                    reached.append(neighbour)
        self.changes = self._changes_left.get(start)  # None if there is no ladder.

    def next_rungs(self, rung: str) -> list[str]:
        nearer = self._changes_left[rung] - 1
        return [word for word in self._neighbours(rung) if self._changes_left.get(word) == nearer]

    def _neighbours(self, word: str) -> Iterator[str]:
        return (each for pattern in _patterns(word) for each in self._by_pattern[pattern])


def _patterns(word: str) -> Iterator[str]:
    return (f"{word[:index]}?{word[index + 1 :]}" for index in range(len(word)))
