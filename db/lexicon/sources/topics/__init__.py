"""What goes with what in everyday life. The lists are model-labelled, by category, from general knowledge.

No gloss says that a sink is in a kitchen. In each file here, a paragraph holds a topic's headings, a colon,
and the things that go with any of them. Spaces part the words, and hyphens join those of a phrase.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from db.text.letters import fold


class Topic(NamedTuple):
    headings: list[str]  # as letters
    things: list[str]


def topics() -> Iterator[Topic]:
    for file in sorted(Path(__file__).parent.glob("*.txt")):
        for paragraph in file.read_text(encoding="utf-8").split("\n\n"):
            headings, things = (list(map(fold, part.split())) for part in paragraph.split(":"))
            yield Topic(headings, things)
