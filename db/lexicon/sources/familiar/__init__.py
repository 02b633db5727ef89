"""The members of each set that everyone knows. The lists are model-labelled, from general knowledge.

WordNet holds few titles, brands and living people, and cannot tell that a liver is a better body part than
a can. Each file here is named for a set, and holds comma-separated names in up to three paragraphs: those
that come to mind first, the well known, and the less known. A line may open with a description in square
brackets, which holds until the next one or the paragraph's end. "Kiev = Kyiv" lists Kiev as another name
for Kyiv.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Standing(NamedTuple):
    fame: int  # the least that its names have
    typical: int


class Listing(NamedTuple):
    standing: Standing
    description: str
    usual: str = ""  # The name that this is another for.


FIRST = Standing(84, 96)
STANDINGS = FIRST, Standing(68, 86), Standing(48, 76)


@cache
def familiar() -> Mapping[str, Mapping[str, Listing]]:
    """By set, its listed names."""
    files = sorted(Path(__file__).parent.glob("*.txt"))
    return {file.stem: read_list(file.read_text(encoding="utf-8")) for file in files}


def read_list(text: str) -> dict[str, Listing]:
    listed: dict[str, Listing] = {}
    for place, paragraph in enumerate(text.split("\n\n")):
        description = ""
        for line in paragraph.splitlines():
            if line.startswith("["):
                description, _, line = line[1:].partition("] ")
            [names] = csv.reader([line], skipinitialspace=True)
            for name, _, usual in (name.partition(" = ") for name in names):
                listed[name] = Listing(STANDINGS[place], description, usual)
    return listed
