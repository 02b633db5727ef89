"""A text's lines, and rewriting them. Every line stays in its place, so that messages can give its number."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from db.errors import ListplayError
from db.imports.records import Report

SAMPLE_ROWS = 200  # A file's form is judged from these first ones.
MAX_LINE = 100_000  # Characters.
LONGEST_JUDGED = 1000  # Characters. More would slow the patterns that judge a form.
REMOVED = "\f"  # Stands for a line that was taken out. It reads as blank, but sets no title off.

_LINE = re.compile(r"(?=.)([^\r\n]*)(?:\r\n?|\n)?", re.DOTALL)

Cleaner = Callable[[str], str | None]  # None for a line that is no entry.


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        if match.end() - match.start() > MAX_LINE:
            raise ListplayError(f"Line {number} is over {MAX_LINE:,} characters. Put one name on each line.")
        yield number, match[1]


def first_lines(text: str) -> dict[int, str]:
    """The sample that a form is judged from, by line number."""
    lines = ((number, line[:LONGEST_JUDGED]) for number, line in numbered_lines(text) if line.strip())
    return dict(islice(lines, SAMPLE_ROWS))


def cleaned(text: str, cleaner: Cleaner, reason: str, report: Report) -> str:
    """The text with each line cleaned. Those that go are counted as skipped for `reason`."""

    def clean(line: str) -> str:
        if (kept := cleaner(line) if line.strip() else line) is not None:
            return kept
        report.skipped.update({reason: 1, "blank": -1})  # It will be counted as blank.
        return REMOVED

    return "".join(f"{clean(line)}\n" for _, line in numbered_lines(text))
