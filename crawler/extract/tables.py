"""The entries of a page's tables."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.extract.cells import CELL_LIMIT, mentions_in_cell
from crawler.extract.columns import LIKELY, Column, choose_columns, note_column
from crawler.extract.entries import NOTE_LIMIT, entry_of
from crawler.extract.grid import Grid, Row, cell_at, grid_of
from crawler.extract.mentions import Context, sort_key_of
from crawler.extract.outline import Block, is_key
from crawler.extract.records import Entry
from crawler.extract.text import Element, Text, plain_text

_MIN_SCORE = 1.5
_MAX_KEY_ROWS = 15


class Table(NamedTuple):
    block: Block
    grid: Grid
    columns: list[Column]  # The best first.


def table_entries(blocks: list[Block], context: Context) -> dict[Block, list[Entry]]:
    """The entries of each table that is part of the list, as legends and statistics are not."""
    tables = []
    for block in blocks:
        grid = grid_of(block.element)
        columns = [] if _is_legend(block, grid) else choose_columns(grid, context)
        if columns and columns[0].score >= _MIN_SCORE:
            tables.append(Table(block, grid, columns))
    # Where the headers name the subject, a lesser table whose headers do not is about something else.
    named_rows = sum(len(table.grid.rows) for table in tables if table.columns[0].header >= LIKELY)
    return {
        table.block: list(_entries(table, context))
        for table in tables
        if table.columns[0].header > 0 or not any(table.grid.headers) or len(table.grid.rows) > named_rows
    }


def _is_legend(block: Block, grid: Grid) -> bool:
    if len(grid.rows) > _MAX_KEY_ROWS:
        return False
    headers = [label for header in grid.headers for label in header]
    caption = block.element.find("caption")
    if caption is not None and is_key(plain_text(caption)):
        return True
    if len(grid.headers) > 2:
        return False
    if any(map(is_key, (*block.headings[-1:], *headers))) or {"Meaning", "Explanation"} & set(headers):
        return True
    return not headers and len(grid.headers) == 2 and not all(map(_starts_with_link, grid.rows))


def _starts_with_link(row: Row) -> bool:
    return any(cell is not None and (links := Text(cell, 40).links) and links[0].start < 3 for cell in row)


def _entries(table: Table, context: Context) -> Iterator[Entry]:
    grid = table.grid
    notes = note_column(grid, table.columns)
    columns = sorted((column.position, " ".join(grid.headers[column.position])) for column in table.columns)
    seen: set[Element] = set()
    for row in grid.rows:
        for position, header in columns:
            cell = cell_at(row, position)
            if cell is None or cell in seen or _is_remark(row, position, grid):
                continue
            seen.add(cell)
            text = Text(cell, CELL_LIMIT)
            mentions = mentions_in_cell(text, context)
            cell_key = cell.get("data-sort-value") if len(mentions) == 1 else None
            note = "" if notes is None or not mentions else _note(cell_at(row, notes), cell)
            for mention in mentions:
                yield entry_of(
                    mention, table.block.headings, note, sort_key_of(mention, text, cell_key), header
                )


def _is_remark(row: Row, position: int, grid: Grid) -> bool:
    """Whether a cell stretches over other columns, as "Not held because of the war" does."""
    cell = row[position]
    if (
        position
        and row[position - 1] is cell
        and grid.headers[position - 1][:1] != grid.headers[position][:1]
    ):
        return True
    return (
        cell_at(row, position + 2) is cell
        and grid.headers[position : position + 3].count(grid.headers[position]) < 3
    )


def _note(cell: Element | None, name_cell: Element) -> str:
    return "" if cell is None or cell is name_cell else plain_text(cell, NOTE_LIMIT)
