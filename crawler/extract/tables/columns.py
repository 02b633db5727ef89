"""Choose the columns of a table that hold what its page lists, by the weights of their features."""

from crawler.extract.names.mentions import Context
from crawler.extract.subject import nouns_in
from crawler.extract.tables.features import (
    Column,
    Features,
    Table,
    header_features,
    lead_features,
    peer_features,
    read_column,
)
from crawler.extract.tables.grid import Grid
from crawler.extract.tables.headers import Fit
from crawler.extract.tables.weights import BEST_CELLS, WEIGHTS
from db.text.nouns import word_set

_MAX_CANDIDATES = 12
_NOTES = word_set("""
    achievement comment contribution description known notability note occupation profession remark role
""")


def score(features: Features) -> float:
    """The log odds of taking a column."""
    return sum(WEIGHTS.get(name, 0) * value for name, value in features.items())


def choose_columns(table: Table, context: Context) -> list[Column]:
    """The lead column, and then its peers; none if the table is no part of the list."""
    columns = _candidates(table, context)
    scores = [score(lead_features(column, columns, table)) for column in columns]
    if max(scores, default=0) <= 0:
        return []
    lead = columns[scores.index(max(scores))]
    others = (other for other in columns if other is not lead)
    return [
        lead,
        *(each for each in others if score(peer_features(each, lead, columns, table, context.subject)) > 0),
    ]


def _candidates(table: Table, context: Context) -> list[Column]:
    """The columns of names, from the left. One that can be neither lead nor peer is not read."""
    said = [score(header_features(position, table)) for position in range(len(table.fits))]
    columns = []
    best, best_fit = -score({"any column": 1}), Fit.UNKNOWN  # The score to beat is that of taking none.
    for position in sorted(range(len(said)), key=lambda position: -said[position])[:_MAX_CANDIDATES]:
        fit = table.fits[position]
        is_ruled_out = fit < Fit.STAND_IN <= best_fit or (fit is Fit.ATTRIBUTE and best_fit >= Fit.PERSON)
        if said[position] + BEST_CELLS < best and is_ruled_out:
            continue
        if column := read_column(position, table, context):
            columns.append(column)
            best, best_fit = max((best, best_fit), (said[position] + score(column.cells), fit))
    return sorted(columns)


def note_column(grid: Grid, chosen: list[Column]) -> int | None:
    """The column that says most plainly what each entry is."""
    taken = {column.position for column in chosen}
    described = [
        (nouns[-1] in ("note", "comment", "remark"), index)
        for index, header in enumerate(grid.headers)
        if header and index not in taken and not _NOTES.isdisjoint(nouns := nouns_in(header[-1]))
    ]
    return min(described)[1] if described else None
