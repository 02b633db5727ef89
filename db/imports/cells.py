"""Text to rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from db.errors import ListplayError

SAMPLE_ROWS = 200  # A file's form is judged from these first ones.
MAX_LINE = 100_000  # Characters.

_LINE = re.compile(r"(?=.)([^\r\n]*)(?:\r\n?|\n)?", re.DOTALL)
_NUMBER = re.compile(r"[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?(?=\s?%?$)")
_IDENTIFIER = re.compile(
    r"<?https?://\S+|(?:\w{1,9}:)?(?:Q\d+|[A-Za-z]{0,6}[-_]?\d{3,}[A-Z]?)|[\d-]{9,}X?|/[mg]/\w+"
    r"|(?=\D*\d)(?:[0-9a-f-]{12,}|[0-9A-F-]{12,}|(?=.*[A-Z])(?=.*\d.*\d)[0-9A-Za-z]{20,})"
)
_NO_VALUE = frozenset({"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})


class FileRow(NamedTuple):
    line: int
    cells: list[str]  # Trimmed, and with no empty ones at the end. A blank row has none.


def rows_of(text: str, delimiter: str | None) -> Iterator[FileRow]:
    """With no delimiter a line is one cell, commas, quotes and all."""
    lines = numbered_lines(text)
    for number, line in lines:
        if delimiter is None:
            cells = [line]
        elif '"' in line:
            cells = _quoted_cells(number, line, (f"{later}\n" for _, later in lines), delimiter)
        else:
            cells = line.split(delimiter)
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        yield FileRow(number, cells)


def number_in(cell: str) -> float | None:
    match = _NUMBER.match(cell)
    return float(match[0].replace(",", ".").replace("−", "-")) if match else None


def is_identifier(cell: str) -> bool:
    """A database's key or an address: "nm0000901", "Q42"."""
    return len(cell) < 1000 and _IDENTIFIER.fullmatch(cell) is not None


def has_no_value(cell: str) -> bool:
    return cell.lower() in _NO_VALUE


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        if match.end() - match.start() > MAX_LINE:
            raise ListplayError(f"Line {number} is over {MAX_LINE:,} characters. Put one name on each line.")
        yield number, match[1]


def _quoted_cells(number: int, line: str, later_lines: Iterator[str], delimiter: str) -> list[str]:
    """Quotes around a whole cell are a spreadsheet's. Any others are the name's: "Weird Al" Yankovic."""
    # Tab-separated files are often unquoted, so there a name's own quote must not swallow the next lines.
    stands_alone = delimiter == "\t" and line.startswith('"')
    tidied = re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', line) + "\n"
    lines = [tidied] if stands_alone else chain([tidied], later_lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader)
    except csv.Error as error:
        if stands_alone or (reader.line_num == 1 and line.count('"') % 2 == 0):
            return line.split(delimiter)
        raise ListplayError(f"Line {number} opens a quote that is not closed.") from error
