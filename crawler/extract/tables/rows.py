"""The entries of a page's tables."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from crawler.extract.facts import note_facts
from crawler.extract.names.mentions import (
    NOTE_LIMIT,
    Context,
    Mention,
    entry_of,
    mention_at,
    note_after,
    sort_key_of,
)
from crawler.extract.page.outline import Block, Found, is_legend_title
from crawler.extract.page.text import Element, Text, plain_text, tidy
from crawler.extract.records import ListEntry
from crawler.extract.tables.attributes import Attributes, merged
from crawler.extract.tables.cells import CELL_LIMIT, mentions_in_cell
from crawler.extract.tables.columns import choose_columns, note_column
from crawler.extract.tables.features import Column, column_context, tables_of
from crawler.extract.tables.grid import Grid, Row, cell_at, grids_of
from db.text.facts import Facts

_MAX_LEGEND_ROWS = 15
_LEGEND_HEADERS = frozenset({"Meaning", "Explanation"})
_YEAR_OR_SIZE = re.compile(r"^\s*(?:(?:\w+,? ){0,2}\d{4}|\d[\d,.]*\s[a-z]{1,3}\b)")
_GIVEN_NAME = re.compile(r"(?:first|given|fore) ?names?(?:\(s\))?", re.IGNORECASE)
_SURNAME = re.compile(r"(?:last|family|sur) ?name", re.IGNORECASE)


def table_entries(blocks: list[Block], context: Context, *, bulleted: int) -> Found:
    """The entries of the tables that are part of the list, on a page that has `bulleted` entries besides."""
    # Tables with the same headers are parts of one, so their columns are chosen together.
    alike: dict[object, list[tuple[Block, Grid]]] = defaultdict(list)
    for block in blocks:
        for grid in grids_of(block.element):
            if not _is_legend(grid):
                alike[grid.headers if any(grid.headers) else id(grid)].append((block, grid))
    wholes = [
        parts[0][1]._replace(rows=[row for _, grid in parts for row in grid.rows]) for parts in alike.values()
    ]
    found: Found = defaultdict(list)
    for parts, table in zip(alike.values(), tables_of(wholes, context.subject, bulleted), strict=True):
        if context.subject.people and (halves := _name_halves(table.grid)):
            for block, grid in parts:
                found[block] += _joined_entries(grid, *halves, context.under(block.headings))
        elif columns := choose_columns(table, context):
            narrowed = column_context(context, table.grid.headers[columns[0].position])
            for block, grid in parts:
                found[block] += _entries(grid, columns, narrowed.under(block.headings))
    return found


def _is_legend(grid: Grid) -> bool:
    if is_legend_title(grid.title):
        return True
    if len(grid.headers) > 2 or len(grid.rows) > _MAX_LEGEND_ROWS:
        return False
    if labels := [label for header in grid.headers for label in header]:
        return any(label in _LEGEND_HEADERS or is_legend_title(label) for label in labels)
    return len(grid.headers) == 2 and not all(map(_holds_data, grid.rows))


def _holds_data(row: Row) -> bool:
    texts = [Text(cell, 40) for cell in row if cell is not None]
    return any(
        _YEAR_OR_SIZE.search(text.string) or (text.links and text.links[0].start < 3) for text in texts
    )


def _entries(grid: Grid, chosen: list[Column], context: Context) -> Iterator[ListEntry]:
    notes_at = note_column(grid, chosen)
    columns = {at: tidy(" ".join(grid.headers[at])) for at, *_ in sorted(chosen)}
    attributes = Attributes(grid, list(columns), context.url)
    # A cell that spans rows is read once, and gathers the facts of them all.
    cells: dict[Element, tuple[str, Element | None, Facts]] = {}
    for row in grid.rows:
        for position, header in columns.items():
            cell = cell_at(row, position)
            if cell is None or (type(row) is list and _is_remark(row, position, grid)):
                continue
            facts = attributes.facts(row, position)
            if first := cells.get(cell):
                first[2].update(merged(first[2], facts))
            else:
                cells[cell] = header, None if notes_at is None else cell_at(row, notes_at), facts
    read_note = cache(partial(plain_text, limit=NOTE_LIMIT))
    for cell, (header, about, facts) in cells.items():
        note = "" if about is None or about is cell else read_note(about)
        for mention, sort_key, own in _names_in(cell, context):
            if mention.name != header:
                yield entry_of(mention, context, note, sort_key, header, own | facts if own else facts)


def _names_in(cell: Element, context: Context) -> list[tuple[Mention, str | None, Facts | None]]:
    """The names in a cell, each with its sort key and the years that follow it."""
    text = Text(cell, CELL_LIMIT)
    mentions = mentions_in_cell(text, context)
    if len(mentions) != 1:
        return [(one, sort_key_of(one, text), None) for one in mentions]
    note = note_after(mentions[0], text) if "(" in text.string else ""
    own = note_facts(note, context.subject) if "(" in note else None
    return [(mentions[0], sort_key_of(mentions[0], text, cell.get("data-sort-value")), own)]


def _is_remark(row: Row, position: int, grid: Grid) -> bool:
    """Whether a cell stretches over other columns, as "Not held because of the war" does."""
    cell, headers = row[position], grid.headers
    if position and row[position - 1] is cell and headers[position - 1][:1] != headers[position][:1]:
        return True
    return (
        cell_at(row, position + 2) is cell and headers[position : position + 3].count(headers[position]) < 3
    )


def _name_halves(grid: Grid) -> tuple[int, int] | None:
    """The columns of given names and of surnames, in a table that has both."""
    labels = [header[-1] if header else "" for header in grid.headers]
    given = [position for position, label in enumerate(labels) if _GIVEN_NAME.fullmatch(label)]
    family = [position for position, label in enumerate(labels) if _SURNAME.fullmatch(label)]
    return (given[0], family[0]) if given and family else None


def _joined_entries(grid: Grid, given_at: int, family_at: int, context: Context) -> Iterator[ListEntry]:
    read = cache(partial(_first_mention, context=context))
    attributes = Attributes(grid, sorted([given_at, family_at]), context.url)
    for row in grid.rows:
        given, family = read(cell_at(row, given_at)), read(cell_at(row, family_at))
        if given and family and given != family:
            whole = replace(
                family, name=f"{given.name} {family.name}", article=family.article or given.article
            )
            sort_key = f"{family.name}, {given.name}"
            facts = attributes.facts(row, max(given_at, family_at))
            yield entry_of(whole, context, "", sort_key, "Name", facts)


def _first_mention(cell: Element | None, context: Context) -> Mention | None:
    if cell is None:
        return None
    text = Text(cell, NOTE_LIMIT)
    return mention_at(text, 0, len(text.string), context, in_cell=True)
