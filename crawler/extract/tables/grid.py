"""Lay a table out as a grid: spans resolved, headers told from data."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any, NamedTuple, TypeAlias, cast

from lxml import etree

from crawler.extract.page.outline import rows_of
from crawler.extract.page.text import BREAK, Element, Text, plain_text, tidy
from crawler.extract.subject import means_person, nouns_in
from crawler.extract.tables.headers import ATTRIBUTES

MAX_COLUMNS = 64  # With this cap, no span can make a row cost more than a wide row does.
_MAX_HEADER_ROWS = 6
_MAX_REPEATED_HEADERS = 30
# One union of these would take quadratic time.
_SPANS = [etree.XPath(f"{rows}/*/@{span}") for rows in ("tr", "*/tr") for span in ("rowspan", "colspan")]
_LEADING_DIGITS = re.compile(r"\s*0*([0-9]{1,6})")

# A cell appears in each place that it covers. A <tr> that no span touches is already such a sequence.
Row: TypeAlias = Sequence[Element | None]


class Grid(NamedTuple):
    title: str  # Its caption, or a first row that spans it.
    headers: tuple[tuple[str, ...], ...]  # For each column, its stacked labels, which keep their lines.
    rows: list[Row]


def grids_of(table: Element) -> Iterator[Grid]:
    """A table's grid, or several if new headers part-way down begin what is really another table."""
    caption = table.find("caption")
    title = "" if caption is None else plain_text(caption)
    header_rows: list[Row] = []
    rows: list[Row] = []
    repeats = count()
    for row in _rows(table):
        first = row[0]
        if first is row[-1] and len(row) > 1:  # A title, a divider or a plot summary.
            if first is not None and not (title or rows or header_rows):
                title = plain_text(first)
        elif not (_is_header(row) or (not rows and not header_rows and _reads_as_header(row))):
            rows.append(row)
        elif not rows:
            header_rows.append(row)
        elif next(repeats) < _MAX_REPEATED_HEADERS and _reads_as_header(row):
            yield _grid(title, header_rows, rows)
            header_rows, rows = [row], []
    if rows:
        yield _grid(title, header_rows, rows)


def cell_at(row: Row, column: int) -> Element | None:
    try:
        return row[column]
    except IndexError:
        return None


def _grid(title: str, header_rows: list[Row], rows: list[Row]) -> Grid:
    if len(header_rows) > 1 and len(header_rows[0]) == 1:
        title = title or "".join(_header(header_rows[:1], 0))
    header_rows = ([row for row in header_rows if len(row) > 1] or header_rows)[:_MAX_HEADER_ROWS]
    width = min(max(map(len, header_rows or rows)), MAX_COLUMNS)
    return Grid(title, tuple(_header(header_rows, column) for column in range(width)), rows)


def _rows(table: Element) -> Iterator[Row]:
    irregular = {span.getparent().getparent() for find in _SPANS for span in cast("list[Any]", find(table))}
    irregular.update(stray.getparent() for stray in table.iter(etree.Comment, "link", "meta", "style"))
    hanging: dict[int, tuple[Element, int]] = {}  # By column: a cell from above, and its last row.
    for number, element in enumerate(rows_of(table)):
        row = _place(element, number, hanging) if hanging or element in irregular else cast("Row", element)
        if len(row) and "sortbottom" not in element.get("class", ""):
            yield row


def _place(element: Element, number: int, hanging: dict[int, tuple[Element, int]]) -> Row:
    """Put a row's own cells among those that hang down into it."""
    row: list[Element | None] = []
    for cell in element.iterchildren("td", "th"):
        while len(row) in hanging:
            row.append(hanging[len(row)][0])
        start = len(row)
        if start >= MAX_COLUMNS:
            break
        row.append(cell)
        if columns := cell.get("colspan"):
            row += [cell] * (min(_span(columns), MAX_COLUMNS - start) - 1)
        if (rows := cell.get("rowspan")) and (last := number + _span(rows) - 1) > number:
            hanging.update(dict.fromkeys(range(start, len(row)), (cell, last)))
    if hanging:
        row += [hanging[at][0] if at in hanging else None for at in range(len(row), max(hanging) + 1)]
        for column in [column for column, (_, last) in hanging.items() if last <= number]:
            del hanging[column]
    return row


def _span(attribute: str) -> int:
    """As a browser does, read the leading digits: editors write "2;" and "3px"."""
    digits = _LEADING_DIGITS.match(attribute)
    return max(int(digits[1]), 1) if digits else 1


def _is_header(row: Row) -> bool:
    found = False
    for cell in row:
        if cell is None:
            continue
        if cell.tag == "th":
            if cell.get("scope") == "row":
                return False
            found = True
        elif len(cell) or (cell.text or "").strip():
            return False
    return found


def _reads_as_header(row: Row) -> bool:
    """Whether a row looks like the headers of columns, by its words or by boldness of its own."""
    cells = [cell for cell in dict.fromkeys(islice(row, MAX_COLUMNS)) if cell is not None]
    texts = [text for cell in cells if (text := Text(cell, 60)).string.strip()]
    if len(texts) > 1 and all(text.bolds for text in texts) and not texts[0].links:
        return True
    labels = [(words[-1], text) for text in texts if 0 < len(words := nouns_in(text.string)) <= 3]
    if any(noun == "name" and not text.italics for noun, text in labels):
        return True
    known = [
        noun == "title" or noun in ATTRIBUTES or means_person(noun) for noun, text in labels if not text.links
    ]
    return sum(known) * 2 > len(texts)


def _header(header_rows: list[Row], column: int) -> tuple[str, ...]:
    cells = dict.fromkeys(cell_at(row, column) for row in header_rows)
    return tuple(label for cell in cells if cell is not None and (label := _label(cell)))


def _label(cell: Element) -> str:
    return "\n".join(filter(None, map(tidy, Text(cell, 80).string.split(BREAK))))
