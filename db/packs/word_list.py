"""Reading a word list: an entry on each line, then perhaps its score, then perhaps a comment."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from db.packs.catalogue import Pack, Scale
from db.text.letters import fold

_LINE = re.compile(r"([^;\t]*)(?:[;\t] *+(-?\d{1,15}(?:\.\d+)?)? *(?:[;\t](.*))?)?")


class Line(NamedTuple):
    entry: str
    score: float | None = None
    comment: str = ""


class Listing(NamedTuple):
    """One list's word on one entry."""

    source: str
    text: str
    fame: float  # What this listing stands for by itself.
    comment: str = ""
    unspaced: bool = False  # The text is its letters alone: its spaces and capitals are unknown.
    holds: str | None = None  # The set that the list puts it in.


def read_line(line: str) -> Line:
    """A line that has a semicolon but no score is one entry: "Steins;Gate"."""
    if not (match := _LINE.fullmatch(line)):
        return Line(line.strip())
    entry, score, comment = match.groups()
    return Line(entry.strip(), float(score) if score else None, (comment or "").strip())


def listings_in(pack: Pack, content: bytes) -> Iterator[Listing]:
    lines = map(read_line, content.decode().splitlines())
    for line, fame in rated(lines, pack.fame):
        if fame is not None and (text := fold(line.entry) if pack.unspaced else line.entry):
            yield Listing(pack.name, text, fame, line.comment, pack.unspaced, pack.holds)


def rated(lines: Iterable[Line], scale: Scale) -> Iterator[tuple[Line, float | None]]:
    """Each line with its fame, or with None if it is junk. One with no score is in the middle."""

    @cache
    def fame(score: float | None) -> float | None:
        if score is None:
            return (scale[0][1] + scale[-1][1]) / 2
        if score < scale[0][0]:
            return None
        for (low, low_fame), (high, high_fame) in pairwise(scale):
            if score < high:
                return low_fame + (high_fame - low_fame) * (score - low) / (high - low)
        return scale[-1][1]

    return ((line, fame(line.score)) for line in lines)
