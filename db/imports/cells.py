"""Text to rows of cells."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from db.errors import ListplayError, UsageError
from db.imports.lines import numbered_lines

NO_DELIMITER = ""  # Each line is one cell, commas, quotes and all.
BETWEEN_CELLS = re.compile(r"\t|[,;|](?! |\d{3} )")  # A delimiter that is unlikely to be punctuation.

_DELIMITERS = {
    "tab": "\t",
    "\\t": "\t",
    "comma": ",",
    "semicolon": ";",
    "bar": "|",
    "pipe": "|",
    "colon": ":",
    "space": " ",
    "none": NO_DELIMITER,
}
_NUMBER = re.compile(r"[-+−]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?(?=\s?%?$)")
_IDENTIFIER = re.compile(
    r"<?https?://\S+|(?:\w{1,9}:)?(?:Q\d+|[A-Za-z]{0,6}[-_]?\d{3,}[A-Z]?)|[\d-]{9,}X?|/[mg]/\w+"
    r"|(?=\D*\d)(?:[0-9a-f-]{12,}|[0-9A-F-]{12,}|(?=.*[A-Z])(?=.*\d.*\d)[0-9A-Za-z]{20,})"
)
_NO_VALUE = frozenset({"", "-", "--", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "\\n"})


class FileRow(NamedTuple):
    line: int
    cells: list[str]  # Trimmed, and with no empty ones at the end. A blank row has none.


def delimiter_named(name: str) -> str:
    if name.lower() in _DELIMITERS:
        return _DELIMITERS[name.lower()]
    if len(name) != 1 or name.isalnum() or name in '"\r\n':
        raise UsageError(
            "--delimiter takes tab, comma, semicolon, colon, bar, space, none, "
            "or one character that is not a letter, a digit or a double quote."
        )
    return name


def rows_of(text: str, delimiter: str) -> Iterator[FileRow]:
    lines = numbered_lines(text)
    for number, line in lines:
        if delimiter == NO_DELIMITER:
            yield FileRow(number, [cell] if (cell := line.strip()) else [])
            continue
        if '"' in line:
            cells = _quoted_cells(number, line, (f"{later}\n" for _, later in lines), delimiter)
        else:
            cells = line.split(None if delimiter == " " else delimiter)  # Spaces may line columns up.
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
