"""The members of each set that everyone knows. The lists are model-labelled, from general knowledge.

WordNet holds few titles and brands, and cannot tell that a liver is a better body part than a can. Each
file here is named for a set, and holds comma-separated names in up to three paragraphs: those that come to
mind first, the well known, and the less known.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Tier(NamedTuple):
    fame: int  # the least that its names have
    typical: int


FIRST = Tier(84, 96)
TIERS = FIRST, Tier(68, 86), Tier(48, 76)


@cache
def familiar() -> Mapping[str, Mapping[str, Tier]]:
    """By set, its listed names and their tiers."""
    return {file.stem: _read(file) for file in sorted(Path(__file__).parent.glob("*.txt"))}


def _read(file: Path) -> dict[str, Tier]:
    paragraphs = file.read_text(encoding="utf-8").split("\n\n")
    return {
        name: TIERS[place]
        for place, paragraph in enumerate(paragraphs)
        for line in csv.reader(paragraph.splitlines(), skipinitialspace=True)
        for name in line
    }
