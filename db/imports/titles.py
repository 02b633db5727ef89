"""The title above a plain list.

A real entry may show one sign of a title, so a line needs two. With one, it is kept and pointed out.
"""

import re
from collections.abc import Iterator
from itertools import islice

from db.imports.cells import BETWEEN_CELLS
from db.imports.layout import MAX_TITLE_ROWS
from db.imports.lines import REMOVED, cleaned, first_lines, numbered_lines
from db.imports.records import Report

_SURE = 2  # Signs.
_RULE = re.compile(r"\s*[-=_*~]{3,}\s*")
_HEADING = re.compile(r":\s*$|^\s*([-=*])\1.*\1\1\s*$(?<!\w\*\*)")  # "Soft:", "== Soft =="
_PLAINLY_A_TITLE = re.compile(
    r"(?i)^(?:an? |the )?lists? of |\bword ?list\b|\d[\d,]+ (?:words|names|entries)[.,;)]|©|^copyright .*\d"
    r"|^(?:title|source|(?:last )?updated|version):"
)
_TITLE_WORDS = re.compile(
    r"(?i:(?<!['’]s )\blist\b|\b(?:words|names|entries|dictionary|lexicon|edition|version|favou?rites?)\b"
    r"|\b(?:compiled|updated|generated|exported|downloaded)\b)|^(?:My|Our|Some) [a-z]"
)
_TRAITS = [  # Of prose: three words, both cases, a long word in lower case, a number.
    re.compile(trait)
    for trait in (r"\S +\S+ +\S", r"[A-Z][a-z]|[a-z] [A-Z]|[A-Z] [a-z]", r" [a-z]{4}", r"\d")
]


def without_title(text: str, set_name: str, first_line: int, report: Report) -> str:
    """All above `first_line` is title. If the title is a heading such as "Soft:", later ones go too."""
    title = []
    for number, line, signs in _opening(text, set_name):
        if signs < _SURE and number >= first_line:
            break
        title.append(line)
        if not _RULE.fullmatch(line):
            report.notes.append(f'Line {number}, "{line.strip()[:60]}", was left out as a title.')
    if not title:
        return text
    left = len(title)
    has_headings = any(map(_HEADING.search, title))

    def untitled(line: str) -> str | None:
        nonlocal left
        left -= 1
        return None if left >= 0 or (has_headings and _HEADING.search(line)) else line

    return cleaned(text, untitled, "title", report)


def note_doubtful_title(text: str, set_name: str, report: Report) -> None:
    for number, line, signs in islice(_opening(text, set_name), 1):
        if signs:
            report.notes.append(
                f'Line {number}, "{line.strip()[:60]}", was read as a name. '
                'If it is a title, start it with "# ".'
            )


def _opening(text: str, set_name: str) -> Iterator[tuple[int, str, int]]:
    """Each line that could be a title, with its number and how many signs of one it shows."""
    sample = first_lines(text)
    lines = list(sample.values())
    above_gap = _lines_above_gap(text)
    plural = re.compile(rf"(?i)\b{re.escape(set_name.strip().removesuffix('s'))}e?s\b")
    for index, (number, line) in enumerate(islice(sample.items(), MAX_TITLE_ROWS)):
        entries = lines[max(above_gap, index + 1) :]
        if not entries or BETWEEN_CELLS.search(line.strip().rstrip(",;")):
            return
        is_plain = (
            _RULE.fullmatch(line)
            or (index == 0 and _RULE.fullmatch(lines[1]) and not any(map(_RULE.fullmatch, lines[2:])))
            or _alone_has(_HEADING, line, entries)
            or (_alone_has(_PLAINLY_A_TITLE, line, entries) and " " in line and not line.islower())
        )
        is_worded = _alone_has(_TITLE_WORDS, line, entries) or _alone_has(plural, line, entries)
        is_unlike = (
            sum(bool(each.search(line)) and not any(map(each.search, entries)) for each in _TRAITS) > 1
        )
        is_set_off = index < above_gap and bool(above_gap == index + 1 or is_worded or is_unlike)
        yield number, line, _SURE if is_plain else is_worded + is_unlike + is_set_off


def _alone_has(pattern: re.Pattern[str], line: str, entries: list[str]) -> bool:
    """Whether a line has what most entries lack."""
    return bool(pattern.search(line)) and 2 * sum(bool(pattern.search(each)) for each in entries) <= len(
        entries
    )


def _lines_above_gap(text: str) -> int:
    """How many lines stand above an early blank one, below which the lines run on."""
    lines = (line for _, line in numbered_lines(text) if line != REMOVED)
    shape = "".join("x" if line.strip() else " " for line in islice(lines, 2 * MAX_TITLE_ROWS)).lstrip()
    return shape[: shape.find(" xx") + 1].count("x")
