"""Choose the columns of a table that hold what its page lists."""

import math
from typing import NamedTuple

from crawler.extract.names.mentions import Context, Mention
from crawler.extract.names.people import is_person
from crawler.extract.page.text import Element, Text
from crawler.extract.subject import Kind, Subject, kind_of, nouns_in
from crawler.extract.tables.cells import mentions_in_cell
from crawler.extract.tables.grid import Grid, Row, cell_at
from crawler.extract.tables.headers import (
    ATTENDANTS,
    ATTRIBUTE,
    CHAMPION_SIDE,
    HINTED,
    LIKELY,
    MEDALS,
    NAMED,
    UNKNOWN,
    header_score,
    label_score,
)
from db.text import shapes
from db.text.nouns import word_set

_SAMPLE = 10
_MAX_CANDIDATES = 12
_MIN_SCORE = 1.0
_FAIR_CELLS, _BEST_CELLS = 2.5, 4.5  # Cells are scored on the scale of headers.
_STEP_RIGHT = 0.4  # The cost of each column of names that stands further left.
# People in an entry's row who are no more of the list.
_BYSTANDERS = ATTENDANTS | word_set("""
    character consort father monarch mother nominator parent sovereign spouse victim""")
_STAND_INS = word_set("incumbent individual officeholder person representative")
_NOTES = word_set("""
    achievement comment contribution description known notability note occupation profession remark role
""")


class Column(NamedTuple):
    position: int
    header: float  # What its header says for it.
    cells: float  # What its cells do.
    personal: float  # The share of its names that open with a given name, on a list of people.

    @property
    def score(self) -> float:
        return self.header + self.cells


def choose_columns(grid: Grid, context: Context) -> list[Column]:
    """The best column first, and then its peers; none if the table has no names."""
    sample = grid.rows[:: -(-len(grid.rows) // _SAMPLE)]
    said = [header_score(header, context.subject) for header in grid.headers]
    columns: list[Column] = []
    for position in sorted(range(len(said)), key=lambda position: -said[position])[:_MAX_CANDIDATES]:
        header = said[position]
        if any(header < other.header > LIKELY and header + _BEST_CELLS < other.score for other in columns):
            break  # It can hardly win, so spare reading it.
        if columns and header == ATTRIBUTE:  # Such a column is a last resort.
            break
        column = Column(position, header, *_cell_scores(sample, position, context))
        if column.score >= _MIN_SCORE or column.cells >= _FAIR_CELLS:
            columns.append(column)
    if not columns:
        return []
    columns.sort()
    best = max(enumerate(columns), key=lambda ranked: ranked[1].score - ranked[0] * _STEP_RIGHT)[1]
    if columns[0].header == CHAMPION_SIDE and best.header == LIKELY and not _is_stand_in(best, grid):
        return columns[:1]  # The team won, and the people after it only played for it.
    if best.header == LIKELY and not context.subject.people:  # "Marque" before its "Company", linked or not
        best = next(each for each in columns if each.header == LIKELY and each.cells > best.cells - 2)
    peers = [other for other in columns if other is not best and _is_peer(other, best, grid, context.subject)]
    if not peers and _is_grid_of_things(columns, grid):
        peers = [other for other in columns if other is not best]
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
    if other.cells < best.cells - 1.5:
        return False
    if header and header == best_header:  # The list is folded into several runs of columns.
        return True
    if other.header < LIKELY and len(grid.rows) > 1 and other.personal * 3 < best.personal - 0.2:
        return False  # Colleges and clubs look like people in all but their first words.
    if header and header[-1:] == best_header[-1:] and len(header) > 1:  # "Winner" under "Men" and "Women"
        return other.header >= best.header and (
            label_score(header[-1], subject) >= LIKELY or best.header < LIKELY
        )
    nouns, best_nouns = _nouns(other, grid), _nouns(best, grid)
    if nouns & MEDALS and best_nouns & MEDALS:
        return True
    if "name" in nouns & best_nouns and "renamed" in subject.words:
        return True
    if best.header > LIKELY:  # "Singles and albums", or "Head of state" and "Head of government".
        return other.header >= NAMED and "name" not in nouns | best_nouns
    # Headers that name positions, prizes, events or genres, or no headers: a grid of names.
    if subject.people and _is_stand_in(best, grid):  # "Winner" and "Nominees", but not "President"
        return _is_stand_in(other, grid)
    if subject.people and min(other.personal, best.personal) >= 0.3:
        return (
            other.header >= UNKNOWN
            and other.header != HINTED
            and nouns.isdisjoint(_BYSTANDERS - subject.words)
        )
    if other.header != best.header or other.cells < best.cells - 0.75:
        return False
    if not header or (subject.kind is Kind.WORKS and other.cells >= _FAIR_CELLS and best.header < HINTED):
        return True
    return len(grid.headers) > 3 and best.position > 0 and (subject.people or best.header == -HINTED)


def _is_grid_of_things(columns: list[Column], grid: Grid) -> bool:
    """Whether every column is a class of the things, as in "Hard, Soft, Blue". Other tables have a figure."""
    scores = [column.cells for column in columns if column.header == UNKNOWN]
    return len(scores) == len(grid.headers) > 2 and max(scores) - min(scores) < 0.75


def _is_stand_in(column: Column, grid: Grid) -> bool:
    """Whether a header means whatever the title lists, as "Winner" and "Incumbent" do."""
    nouns = _nouns(column, grid)
    return len(nouns) == 1 and any(noun in _STAND_INS or kind_of(noun) is Kind.ENTRANTS for noun in nouns)


def _nouns(column: Column, grid: Grid) -> set[str]:
    return set(nouns_in(" ".join(grid.headers[column.position]))) - {"s"}


def _cell_scores(sample: list[Row], index: int, context: Context) -> tuple[float, float]:
    """How much a column's cells look like the page's subject, and how many open with a given name."""
    cells = [cell for row in sample if (cell := cell_at(row, index)) is not None]
    texts = [(cell, text) for cell in dict.fromkeys(cells) if (text := Text(cell, 200)).string.strip()]
    named = [(cell, text, found[0]) for cell, text in texts if (found := mentions_in_cell(text, context))]
    if len(named) * 2 < len(texts) or not named or len(texts) * 4 < len(set(cells)):
        return -math.inf, 0
    names = [mention.name for _, _, mention in named]
    likeness = sum(_likeness(*cell, context.subject) for cell in named) / len(texts)
    personal = sum(map(shapes.starts_with_given_name, names)) / len(names) if context.subject.people else 0
    return likeness + 1.5 * len(set(names)) / len(cells) + personal / 2, personal


def _likeness(cell: Element, text: Text, mention: Mention, subject: Subject) -> float:
    name = mention.name
    score = 1.5 * mention.linked + 0.5 * (cell.tag == "th" or bool(text.bolds))
    if shapes.is_region(mention.article or name):
        return score + (1 if subject.kind is Kind.REGIONS else -2.5)
    if name[0] > "\u036f" or (not mention.italic and not mention.linked and _is_no_name(name)):
        return score - 2
    if subject.people:
        return score + (-1 if mention.italic else (0.5 + 0.5 * mention.linked) * is_person(mention))
    return score + (1.5 * mention.italic if subject.kind is Kind.WORKS else 0.5)


def _is_no_name(text: str) -> bool:
    """Whether unmarked text is rather a sentence, a code or a measurement."""
    return text.count(" ") > 7 or sum(map(str.islower, text)) < 2 or not text[0].isalpha()
