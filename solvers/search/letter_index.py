"""Which of many texts can be spelled with the letters at hand."""

from collections.abc import Iterator, Sequence
from operator import methodcaller

from db.deadline import Deadline


class LetterIndex:
    """A set of texts is one big integer, with a bit for each, so one `or` rules out thousands."""

    def __init__(self, texts: Sequence[str], deadline: Deadline) -> None:
        self._count = len(texts)
        self._needing_more: dict[str, list[int]] = {}  # By letter, and by how many of it are at hand.
        for letter in set("".join(texts)):
            deadline.spend(len(texts) / 4)
            counts = list(map(methodcaller("count", letter), texts))
            self._needing_more[letter] = [
                int("".join(["1" if count > held else "0" for count in counts]), 2)
                for held in range(max(counts))
            ]

    def within(self, at_hand: str) -> Iterator[int]:
        """The index of each text that fits, in order."""
        ruled_out = 0
        for letter, needing_more in self._needing_more.items():
            if (held := at_hand.count(letter)) < len(needing_more):
                ruled_out |= needing_more[held]
        bits = f"{ruled_out:0{self._count}b}"
        index = bits.find("0", 0, self._count)
        while index >= 0:
            yield index
            index = bits.find("0", index + 1)
