"""A table's other columns, as facts of each row's name."""

import re
from typing import NamedTuple

from db.imports.cells import has_no_value
from db.imports.layout import Layout, label_of
from db.imports.spelling import plain_text
from db.text.facts import Facts
from db.text.keys import built_in_facts, built_in_key

MAX_FACT = 300  # Characters. A longer cell is prose.

_BETWEEN_VALUES = re.compile(r"[;|\n]|(?<=[^\W\d]),(?=[^\W\d])")
_OF_A_QUERY = re.compile(r"^\?|(?<=[a-z])Label$")  # Wikidata heads a column "?countryLabel".
_GROUPED_YEAR = re.compile(r"^([12])[,.\s](\d{3})$")  # A spreadsheet took it for a quantity.
_LOOK_EMPTY = {("code", "NA"), ("symbol", "NA")}  # Namibia and sodium.


class FactColumn(NamedTuple):
    position: int
    header: str
    built_in: str  # The built-in key that the header means, if any.


def fact_columns(layout: Layout) -> list[FactColumn]:
    cells = layout.header.cells if layout.header else []
    headers = (_OF_A_QUERY.sub("", " ".join(cell.split())) for cell in cells)
    return [
        FactColumn(position, header, built_in_key(label_of(header)))
        for position, header in enumerate(headers)
        if label_of(header) and position not in (*layout.name_columns, layout.fame_column)
    ]


def facts_in(cells: list[str], columns: list[FactColumn]) -> Facts:
    """Each cell under its header, and in its usual form under any built-in key too."""
    facts: Facts = {}
    for position, header, built_in in columns:
        cell = cells[position] if position < len(cells) else ""
        if len(cell) > MAX_FACT or (has_no_value(cell) and (built_in, cell.upper()) not in _LOOK_EMPTY):
            continue
        if built_in in ("born", "died"):
            cell = _GROUPED_YEAR.sub(r"\1\2", cell)
        values = list(filter(None, map(plain_text, [cell] if "://" in cell else _BETWEEN_VALUES.split(cell))))
        found = built_in_facts(built_in, values) if built_in and values else {}
        if header.lower() != built_in:
            found = {header: values} | found
        for key, its_values in found.items():
            facts.setdefault(key, []).extend(its_values)
    return facts
