"""Fit the weights of columns' features to the labelled pages that are not set aside, and write weights.py.

A table's lead is a choice among its columns and none, and each peer is a choice between it and none. One
softmax model makes both kinds of choice, with a score of 0 for none.
"""

import math
import re
import runpy
from pathlib import Path
from statistics import mean
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from crawler.extract.page.text import Text
from crawler.extract.tables import columns, rows, weights
from crawler.extract.tables.cells import CELL_LIMIT, mentions_in_cell
from crawler.extract.tables.features import lead_features, peer_features, read_column
from crawler.extract.tables.grid import cell_at
from crawler.extract.tables.headers import Fit
from tests.benchmarks.extraction import labelled_page, names_on
from tests.conftest import SHARED
from tests.crawler.extract.invented import invented_page, layouts
from tests.crawler.extract.labelled import is_set_aside, labels, saved_page

FOLDS = 5
PENALTY = 0.03  # On the squares of the weights.
INVENTED_ROWS = (1, 4, 10)
SCORER = runpy.run_path(str(SHARED / "wikipedia/score")) if SHARED.exists() else {}


class Choice(NamedTuple):
    options: list[dict]  # The features of each. The last is to take none.
    right: list[bool]
    cells: dict  # Those of the right lead.


def saved_pages():
    """Each page's sample, HTML and label."""
    for label in SCORER["read_labels"](SHARED / "wikipedia/labels.jsonl"):
        yield "labels.jsonl", saved_page(SHARED, "pages/" + label["title"].replace(" ", "_")), label
    for path, label in labels().items():
        if not is_set_aside(path):
            yield (
                "tables" if path.startswith("tables/") else "pages and people",
                *labelled_page(SHARED, path, label),
            )


def choices_on(html, label, *, is_saved):
    """The choices that the extractor faces on a page, as it last reads it."""
    with patch.object(rows, "choose_columns", wraps=columns.choose_columns) as chooser:
        names_on(html, label["title"])
    calls = [call.args for call in chooser.call_args_list]
    wanted, optional = ({SCORER["key"](name) for name in label[part]} for part in ("names", "optional"))
    return [
        choice
        for table, context in calls
        if context is calls[-1][1]
        for choice in choices_in(table, context, wanted, optional - wanted, is_saved)
    ]


def invented_choices(layout):
    """A layout also comes with only its entries linked, lest the weights learn that entries have no links."""
    linked = re.sub(r"(\*[^=]*=\w+)\??|(=\w+)\??", lambda column: column[1] or f"{column[2]}?", layout)
    pages = [invented_page(each, size) for each in (layout, linked) for size in INVENTED_ROWS]
    return [choice for page in pages for choice in choices_on(*page, is_saved=False)]


def choices_in(table, context, wanted, optional, is_saved):
    found = [column for at in range(len(table.fits)) if (column := read_column(at, table, context))]
    held = [names_in(table, column, context) for column in found]
    gains = [len(names & wanted) - len(names - wanted - optional) for names in held]
    leads = [lead_features(column, found, table) for column in found]
    if not found or max(gains) <= 0:
        if found and not any(len(names & (wanted | optional)) * 2 >= len(names) for names in held):
            yield Choice([*leads, {}], [False] * len(found) + [True], {})
        return
    best = gains.index(max(gains))
    # A column of successors holds listed names too, but adds none.
    adds = [
        gain > 0 and len((names & wanted) - held[best]) * 4 > len(names)
        for gain, names in zip(gains, held, strict=True)
    ]
    right = [adds[at] or gain == gains[best] for at, gain in enumerate(gains)]
    yield Choice([*leads, {}], [*right, False], found[best].cells)
    if table.outweighed[found[best].position] < 1 and is_saved:
        # Most headers give the answer away. Without them, real tables teach what the right cells look like.
        bare = table._replace(fits=[Fit.UNKNOWN] * len(table.fits))
        leads = [lead_features(column, found, bare) for column in found]
        yield Choice([*leads, {}], [*right, False], {})
    for at, column in enumerate(found):
        if at != best and len(held[at] & optional) * 2 < len(held[at]):
            features = peer_features(column, found[best], found, table, context.subject)
            yield Choice([features, {}], [adds[at], not adds[at]], {})


def names_in(table, column, context):
    cells = {cell_at(row, column.position) for row in table.grid.rows} - {None}
    return {
        SCORER["key"](one.name) for cell in cells for one in mentions_in_cell(Text(cell, CELL_LIMIT), context)
    }


def fitted(pages):
    """The likeliest weights, and the score of cells that few leads pass."""
    choices = [choice for page in pages for choice in page]
    # Lest a page of many tables drown the rest.
    importance = np.array([1 / math.sqrt(len(page)) for page in pages for _ in page])
    options = [option for choice in choices for option in choice.options]
    names = sorted({name for option in options for name, value in option.items() if value})
    values = np.array([[option.get(name, 0) for name in names] for option in options], dtype=float)
    right = np.array([each for choice in choices for each in choice.right])
    owner = np.repeat(np.arange(len(choices)), [len(choice.options) for choice in choices])
    vector = np.zeros(len(names))
    for _ in range(60):  # Newton's method, in half steps
        odds = np.exp(values @ vector)
        given, due = (each / np.bincount(owner, each)[owner] for each in (odds, odds * right))
        expected = np.zeros((len(choices), len(names)))
        np.add.at(expected, owner, values * given[:, None])
        spread = values - expected[owner]
        slope = values.T @ (importance[owner] * (given - due)) + PENALTY * vector
        curve = spread.T @ (spread * (importance[owner] * given)[:, None]) + PENALTY * np.eye(len(names))
        vector -= np.linalg.solve(curve, slope) / 2
    found = dict(zip(names, vector.round(2).tolist(), strict=True))
    cells = [
        sum(found.get(name, 0) * share for name, share in choice.cells.items())
        for choice in choices
        if choice.cells
    ]
    return found, round(float(np.quantile(cells, 0.95)), 2)


def cross_validated(saved, on_saved, on_invented):
    """Each saved page's sample and F1, with weights that were fitted without it."""
    for fold in range(FOLDS):
        found, best_cells = fitted(
            [page for at, page in enumerate(on_saved) if at % FOLDS != fold] + on_invented
        )
        with patch.multiple(columns, WEIGHTS=found, BEST_CELLS=best_cells):
            for sample, html, label in saved[fold::FOLDS]:
                yield sample, SCORER["score"](label, names_on(html, label["title"])).f1


def main():
    saved = list(saved_pages())
    on_saved = [choices_on(html, label, is_saved=True) for _, html, label in saved]
    on_invented = [invented_choices(layout) for layout in layouts()]
    scored = list(cross_validated(saved, on_saved, on_invented))
    for sample in sorted({sample for sample, _ in scored}):
        f1s = [f1 for each, f1 in scored if each == sample]
        print(f"{sample}: cross-validated mean F1 {mean(f1s):.3f} on {len(f1s)} pages")
    found, best_cells = fitted(on_saved + on_invented)
    Path(weights.__file__).write_text(
        '"""The weights of columns\' features. Written by `python -m tests.benchmarks.fit_columns`."""\n\n'
        f"BEST_CELLS = {best_cells}  # Few columns' cells score more.\n"
        "WEIGHTS: dict[str, float] = {\n"
        + "".join(f'    "{name}": {weight},\n' for name, weight in found.items())
        + "}\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
