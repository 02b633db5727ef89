"""Comments: what follows "#" or "//", on a line of its own or after an entry.

The mark needs a space after it, or else a sentence, as "#MeToo" and "#1 Dad" are names.
"""

import re
from itertools import pairwise

from db.imports.cells import BETWEEN_CELLS
from db.imports.lines import cleaned, first_lines, numbered_lines
from db.imports.records import Report

_MARK = r"(?:#++(?: |$)|//|#[A-Z]?[a-z]++:? (?:\S+ ){0,9}[a-z])"
_COMMENT = re.compile(rf"\s*+{_MARK}")
_TRAILING = re.compile(rf"(?<=[^\s,;|])(?! # \d)\s++(?:{_MARK}|#[a-z])")  # "Love Potion # 9" has none.
_HASHTAG = re.compile(r"#[^\W\d][\w ]*")
_SCORE = re.compile(r"[,;|\t] *[\d.]+$")
_HEADING = re.compile(r"\s*(?:=.*=|.*:)\s*")
_OPENS_CELL = re.compile(r'[,;|\t] ?"')


def without_comments(text: str, report: Report) -> str:
    if ("#" not in text and text.count("//") == text.count("://")) or _is_numbered_as_wikitext(text):
        return text
    header = _header(text)
    in_quotes = False

    def uncommented(line: str) -> str | None:
        nonlocal in_quotes
        if not in_quotes and line != header and ("#" in line or "//" in line):
            if _COMMENT.match(line):
                return None
            line = _before_comment(line)
        if line.count('"') % 2:  # A spreadsheet's cell may run over several lines.
            in_quotes = not in_quotes and _OPENS_CELL.search(line) is not None
        return line

    text = cleaned(text, uncommented, "comment", report)
    for number, line in first_lines(text).items():
        if _HASHTAG.fullmatch(line):
            report.notes.append(f'Line {number}, "{line[:60]}", is no comment, as no space follows its "#".')
            break
    return text


def _is_numbered_as_wikitext(text: str) -> bool:
    """Whether "#" marks the entries themselves, so that there would be none without them."""
    lines = (line for _, line in numbered_lines(text) if line.strip())
    return all(line.startswith("#") or _HEADING.fullmatch(line) for line in lines)


def _header(text: str) -> str | None:
    """A line such as "# name,age" or "Name<tab># of wins", which has the cells of the first row below it."""
    lines = (line for _, line in numbered_lines(text) if line.strip())
    for line, below in pairwise(lines):
        delimiters = re.compile(",") if line.lower().startswith("# name,") else BETWEEN_CELLS
        has_cells = delimiters.findall(line) == delimiters.findall(below) != []
        if has_cells and not re.search(r"\d", line) and "#" not in below:
            return line
        if not _COMMENT.match(line):
            break
    return None


def _before_comment(line: str) -> str:
    """In a table's row, a mark is part of a cell's text unless it follows the only score."""
    if not (match := _TRAILING.search(line)):
        return line
    entry, comment = line[: match.start()], line[match.end() :]
    in_cell = entry.count('"') % 2 or BETWEEN_CELLS.search(_SCORE.sub("", entry) + comment)
    return line if in_cell else entry
