"""Choose the columns of a table that hold what its page lists."""

import math
from typing import NamedTuple

from crawler.extract.names.mentions import Context, Mention
from crawler.extract.page.text import Element, Text
from crawler.extract.subject import Kind, Subject, nouns_in
from crawler.extract.tables.cells import mentions_in_cell
from crawler.extract.tables.grid import Grid, Row, cell_at
from crawler.extract.tables.headers import ATTRIBUTE, HINTED, LIKELY, MEDALS, NAMED, header_score, label_score
from db.text import shapes
from db.text.nouns import word_set

_SAMPLE = 10
_MAX_CANDIDATES = 12
_MIN_SCORE = 1.0
_FAIR_CELLS, _BEST_CELLS = 2.5, 4.5  # Cells are scored on the scale of headers.
_STEP_RIGHT = 0.4  # The cost of each column of names that stands further left.
_NOTES = word_set("""
    achievement comment contribution description known notability note occupation profession remark role
""")


class Column(NamedTuple):
    position: int
    header: float  # What its header says for it.
    score: float


def choose_columns(grid: Grid, context: Context) -> list[Column]:
    """The best column first, and then its peers; none if the table has no names."""
    sample = grid.rows[:: -(-len(grid.rows) // _SAMPLE)]
    said = [header_score(header, context.subject) for header in grid.headers]
    columns: list[Column] = []
    for position in sorted(range(len(said)), key=lambda position: -said[position])[:_MAX_CANDIDATES]:
        header = said[position]
        if any(header < other.header and header + _BEST_CELLS < other.score for other in columns):
            break  # It can hardly win, so spare reading it.
        if columns and header == ATTRIBUTE:  # Such a column is a last resort.
            break
        cells = _cell_score(sample, position, context)
        if header + cells >= _MIN_SCORE or cells >= _FAIR_CELLS:
            columns.append(Column(position, header, header + cells))
    if not columns:
        return []
    columns.sort()
    best = max(enumerate(columns), key=lambda ranked: ranked[1].score - ranked[0] * _STEP_RIGHT)[1]
    peers = [other for other in columns if other is not best and _is_peer(other, best, grid, context.subject)]
    return [best, *peers]


def note_column(grid: Grid, chosen: list[Column]) -> int | None:
    """The column that says most plainly what each entry is."""
    taken = {column.position for column in chosen}
    described = [
        (nouns[-1] in ("note", "comment", "remark"), index)
        for index, header in enumerate(grid.headers)
        if header and index not in taken and not _NOTES.isdisjoint(nouns := nouns_in(header[-1]))
    ]
    return min(described)[1] if described else None


def _is_peer(other: Column, best: Column, grid: Grid, subject: Subject) -> bool:
    """Whether a column holds more of what the best one holds."""
    header, best_header = grid.headers[other.position], grid.headers[best.position]
    if other.score < best.score - 1.5:
        return False
    if header and header == best_header:  # The list is folded into several runs of columns.
        return True
    if header and header[-1:] == best_header[-1:] and len(header) > 1:  # "Winner" under "Men" and "Women"
        return label_score(header[-1], subject) >= LIKELY or best.header < LIKELY
    nouns, best_nouns = set(nouns_in(" ".join(header))), set(nouns_in(" ".join(best_header)))
    if nouns & MEDALS and best_nouns & MEDALS:
        return True
    if best.header > LIKELY:  # "Singles and albums", or "Head of state" and "Head of government".
        return other.header >= NAMED and "name" not in nouns | best_nouns
    # Headers that name positions, prizes or events, or no headers: a grid of names.
    if other.header != best.header or other.score < best.score - 0.75:
        return False
    if not header:
        return True
    return len(grid.headers) > 3 and best.position > 0 and (subject.people or best.header == -HINTED)


def _cell_score(sample: list[Row], index: int, context: Context) -> float:
    """How much a column's cells look like the page's subject."""
    cells = [cell for row in sample if (cell := cell_at(row, index)) is not None]
    texts = [(cell, text) for cell in dict.fromkeys(cells) if (text := Text(cell, 200)).string.strip()]
    named = [(cell, text, found[0]) for cell, text in texts if (found := mentions_in_cell(text, context))]
    if len(named) * 2 < len(texts) or not named or len(texts) * 4 < len(set(cells)):
        return -math.inf
    likeness = sum(_likeness(*cell, context.subject) for cell in named) / len(texts)
    variety = len({mention.name for _, _, mention in named}) / len(cells)
    return likeness + 1.5 * variety


def _likeness(cell: Element, text: Text, mention: Mention, subject: Subject) -> float:
    name = mention.name
    score = 1.5 * mention.linked + 0.5 * (cell.tag == "th" or bool(text.bolds))
    if shapes.is_region(mention.article or name):
        return score + (1 if subject.kind is Kind.REGIONS else -2.5)
    if name[0] > "\u036f" or (not mention.italic and not mention.linked and _is_no_name(name)):
        return score - 2
    if subject.people:
        return score + (-1 if mention.italic else (0.5 + 0.5 * mention.linked) * shapes.is_full_name(name))
    return score + (1.5 * mention.italic if subject.kind is Kind.WORKS else 0.5)


def _is_no_name(text: str) -> bool:
    """Whether unmarked text is rather a sentence, a code or a measurement."""
    return text.count(" ") > 7 or sum(map(str.islower, text)) < 2 or not text[0].isalpha()
