"""Lay a table out as a grid: spans resolved, headers told from data."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from crawler.extract import vocabulary
from crawler.extract.subject import means_person, nouns_in
from crawler.extract.text import Element, Text, plain_text

MAX_COLUMNS = 64  # With this cap, no span can make a row cost more than a wide row does.
_MAX_HEADER_ROWS = 6

Row: TypeAlias = list[Element | None]  # A cell appears in each place that it covers.


class Grid(NamedTuple):
    headers: list[tuple[str, ...]]  # For each column, its stacked headers, top first.
    rows: list[Row]


def grid_of(table: Element) -> Grid:
    header_rows: list[Row] = []
    rows: list[Row] = []
    for row in _rows(table):
        if _is_banner(row):
            continue
        if _is_header(row) or (not rows and not header_rows and _reads_as_header(row)):
            if not rows and len(header_rows) < _MAX_HEADER_ROWS:
                header_rows.append(row)
        else:
            rows.append(row)
    width = max(map(len, header_rows or rows), default=0)
    if len(header_rows) > 1:
        header_rows = [row for row in header_rows if len(row) > 1] or header_rows
    return Grid([_header(header_rows, column) for column in range(width)], rows)


def cell_at(row: Row, column: int) -> Element | None:
    return row[column] if column < len(row) else None


def _rows(table: Element) -> Iterator[Row]:
    has_spans = table.xpath("boolean((tr | */tr)/*/@rowspan | (tr | */tr)/*/@colspan)")
    hanging: dict[
        int, tuple[Element, int]
    ] = {}  # Column: a cell from above, and the last row that it covers.
    for number, element in enumerate(_row_elements(table)):
        cells: Row = list(element.iterchildren("td", "th"))
        row = _place(cells, number, hanging) if has_spans else cells[:MAX_COLUMNS]
        if cells and "sortbottom" not in element.get("class", ""):
            yield row


def _row_elements(table: Element) -> Iterator[Element]:
    for child in table.iterchildren("tr", "thead", "tbody"):
        if child.tag == "tr":
            yield child
        else:
            yield from child.iterchildren("tr")


def _place(cells: Row, number: int, hanging: dict[int, tuple[Element, int]]) -> Row:
    """Put a row's own cells among those that hang down into it."""
    row: Row = []
    for cell in cells:
        assert cell is not None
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
    attribute = attribute.strip()[:6]
    digits = len(attribute) - len(attribute.lstrip("0123456789"))
    return max(int(attribute[:digits] or 1), 1)


def _is_banner(row: Row) -> bool:
    """Whether one cell fills the row: a title, a divider or a plot summary."""
    return len(row) > 1 and row[0] is row[-1]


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
    """Whether a first row of ordinary cells is a header all the same, by its boldness or its words."""
    texts = [text for cell in row if cell is not None and (text := Text(cell, 60)).string.strip()]
    if len(texts) > 1 and all(text.bolds for text in texts):
        return True
    nouns = [words[-1] for text in texts if 0 < len(words := nouns_in(text.string)) <= 3 and not text.links]
    known = [
        noun
        for noun in nouns
        if noun in ("name", "title") or noun in vocabulary.ATTRIBUTES or means_person(noun)
    ]
    return len(known) * 2 > len(texts)


def _header(header_rows: list[Row], column: int) -> tuple[str, ...]:
    cells = dict.fromkeys(cell_at(row, column) for row in header_rows)
    return tuple(text for cell in cells if cell is not None and (text := plain_text(cell, 80)))
