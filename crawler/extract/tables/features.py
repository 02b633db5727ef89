"""What can be seen of a column, as named features from 0 to 1. Their weights are fitted, not set here."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple, TypeAlias

from lxml import etree

from crawler.extract.names.mentions import Context, Mention
from crawler.extract.names.people import is_person
from crawler.extract.page.text import Text
from crawler.extract.subject import Kind, Subject, means_person, nouns_in
from crawler.extract.tables.cells import mentions_in_cell
from crawler.extract.tables.grid import Grid, cell_at
from crawler.extract.tables.headers import Fit, Header, header_fits, phrases_in
from db.lexicon.sources.familiar import familiar
from db.sets.clues import Sets
from db.sets.definitions import with_wider_sets
from db.text import shapes

Features: TypeAlias = dict[str, float]

_SAMPLE = 6
_WIDE_SAMPLE = 16  # Repeats take more rows to show.
_MAX_MODELS = 8
_GOLDEN_RATIO = 1.618034
_FIGURE = re.compile(r"[\W\d]*")
# "3,024 m (9,921 ft)", "2.4 GHz" or "$5 million", but not "12 Oak Street", "3rd ward" or "2GB".
_UNIT = r"(?:(?!(?:st|nd|rd|th)\b)[a-z]+[²³]?|(?<=\s)[A-Z]{1,2}[a-z]?)\b"
_MEASURE = re.compile(rf"\W*\d[\W\d]*(?:{_UNIT}[\W\d]*){{1,4}}")
# "Ships" or "Winner(s)". The several "Names" or "Titles" in a cell are those of one thing.
_PLURAL = re.compile(r"(?<!name)(?<!title)(?<!serie)(?<!specie)(?:(?<![isu])s|\(s\))$", re.IGNORECASE)
_LOOKS = ("title of a work", "italic", "region", "code", "lower case", "sentence", "person")


class Table(NamedTuple):
    """A grid, among the others on its page."""

    grid: Grid
    fits: list[Fit]
    outweighed: list[float]  # For each column, how far plainer parts of the list outnumber its cells.


class Column(NamedTuple):
    position: int
    cells: Features


def tables_of(grids: list[Grid], subject: Subject, bulleted: int) -> Iterator[Table]:
    fits = [header_fits(grid.headers, subject) for grid in grids]
    models = [(grid, fit) for grid, fit in zip(grids, fits, strict=True) if max(fit) >= Fit.PERSON]
    fits = [_by_analogy(grid, fit, models[:_MAX_MODELS]) for grid, fit in zip(grids, fits, strict=True)]
    plain = [max(fit) >= Fit.PERSON for fit in fits]
    plain_rows = bulleted + sum(len(grid.rows) for grid in compress(grids, plain))
    rows_under: Counter[Header] = Counter()
    for grid in grids:
        rows_under.update(dict.fromkeys(grid.headers, len(grid.rows)))
    for grid, fit, is_plain in zip(grids, fits, plain, strict=True):
        elsewhere = plain_rows - is_plain * len(grid.rows)
        outweighed = [min(1, elsewhere / (rows_under[header] + 1)) for header in grid.headers]
        yield Table(grid, fit, outweighed)


def _by_analogy(grid: Grid, fits: list[Fit], models: list[tuple[Grid, list[Fit]]]) -> list[Fit]:
    """ "Chapel, Town, Built" is read like a plainer table of the page, "Church, Town, Built"."""
    for model, model_fits in models if max(fits) < Fit.PERSON else ():
        lead = model_fits.index(max(model_fits))
        shared = [bool(ours) and ours == its for ours, its in zip(grid.headers, model.headers, strict=False)]
        if sum(shared) >= max(2, len(fits) / 2) and lead < len(fits) and fits[lead] >= Fit.UNKNOWN:
            return [Fit.NAME if at == lead else fit for at, fit in enumerate(fits)]
    return fits


def column_context(context: Context, header: Header) -> Context:
    """What a header adds. A list of assassinations turns out to list people if its column is headed so."""
    if header and _PLURAL.search(header[-1]):
        context = replace(context, several=True)
    if context.subject.people or context.subject.kind is Kind.CHARACTERS:
        return context
    if not any(means_person(phrase[-1]) for label in header[-1:] for phrase in phrases_in(label)):
        return context
    return replace(context, subject=replace(context.subject, kind=Kind.ENTRANTS, people=True))


def read_column(position: int, table: Table, context: Context) -> Column | None:
    """A column with the share of its cells that have each feature, unless most of them hold no name."""
    rows, context = table.grid.rows, column_context(context, table.grid.headers[position])
    wide = [cell for at in _sampled(len(rows)) if (cell := cell_at(rows[at], position)) is not None]
    cells = list(dict.fromkeys(wide[:_SAMPLE]))
    if all(not len(cell) and _FIGURE.fullmatch(cell.text or "") for cell in cells):  # Only saves time.
        return None
    seen: list[str] = []
    named = nameless = 0
    for cell in cells:
        text = Text(cell, 120)
        is_measure = not (text.links or text.italics) and _MEASURE.fullmatch(text.string)
        if not is_measure and (found := mentions_in_cell(text, context)):
            named += 1
            seen += _name_features(found, text, context.subject)
            seen += ["stands out"] * (cell.tag == "th" or bool(text.bolds))
        elif text.string.strip() and (nameless := nameless + 1) * 2 > len(cells):
            return None
    if named < max(nameless, 1) or (named + nameless) * 4 < len(cells):
        return None
    shares = {name: seen.count(name) / (named + nameless) for name in dict.fromkeys(seen)}
    shares["distinct"] = len({etree.tostring(cell, method="text", encoding=str) for cell in wide}) / len(wide)
    # A champion or a hit may come again, but a thing is listed once.
    shares["things that repeat"] = (1 - shares["distinct"]) * (context.subject.kind is Kind.THINGS)
    shares["in the title's set"] = shares.get("in the title's set", 0) ** 0.5  # Few of any set are familiar.
    shares["read as people"] = context.subject.people
    return Column(position, shares)


@lru_cache(maxsize=256)
def _sampled(rows: int) -> list[int]:
    """Row numbers in a fixed, scattered order. Even steps would see half of a table whose rows alternate."""
    scattered = (int(step * _GOLDEN_RATIO % 1 * rows) for step in range(4 * _WIDE_SAMPLE))
    return list(dict.fromkeys(scattered))[:_WIDE_SAMPLE]


def _name_features(found: list[Mention], text: Text, subject: Subject) -> Iterator[str]:
    mention = found[0]
    name, title = mention.name, mention.article or mention.name
    if mention.linked:
        yield "linked"
    if mention.italic:
        yield "title of a work" if subject.kind is Kind.WORKS else "italic"
    elif name[0].islower():
        yield "lower case"
    elif len(text.string) - found[-1].end > 60 or (name.count(" ") > 7 and not mention.linked):
        yield "sentence"
    elif name[0] > "\u036f" or (name.isupper() and not mention.linked):
        yield "code"
    if shapes.is_region(title):
        yield "in the title's set" if subject.kind is Kind.REGIONS else "region"
    elif sets := _familiar_sets().get(name.lower()):
        if not subject.sets.isdisjoint(sets):
            yield "in the title's set"
        elif not (subject.people and "person" in sets):
            yield "in another set"
    if subject.people:
        if shapes.starts_with_given_name(name):
            yield "given name"
        if not mention.italic and (is_person(mention) or title.startswith(f"{name} of ")):
            yield "person"
    elif not subject.heads.isdisjoint(nouns_in(title)):  # "Oak Airport", "Elm (film)"
        yield "has the title's noun"


@cache
def _familiar_sets() -> dict[str, Sets]:
    sets: dict[str, Sets] = {}
    for set_name, names in familiar().items():
        wider = with_wider_sets(set_name)
        sets |= {name: sets[name] | wider if name in sets else wider for name in map(str.lower, names)}
    return sets


def header_features(position: int, table: Table) -> Features:
    fit = table.fits[position]
    features: Features = {f"header: {fit.name.lower()}": 1}
    if fit <= Fit.IDENTIFIER:  # Such a table may only count the list's entries by country or by maker.
        features["outweighed"] = table.outweighed[position]
    return features


def lead_features(column: Column, columns: list[Column], table: Table) -> Features:
    """What tells the column that best holds the list from the rest of `columns`."""
    features = header_features(column.position, table) | column.cells
    fit, outweighed = table.fits[column.position], features.get("outweighed", 0)
    best_headed = max(columns, key=lambda each: table.fits[each.position])
    is_opening = column is columns[0] and table.fits[best_headed.position] < Fit.PERSON and not outweighed
    return features | {
        "any column": 1,
        "main table": table.outweighed[column.position] < 1,
        "first column of names": column is columns[0],
        # "City" or "Company" may be what is listed, if no header says better and no row repeats it.
        "opening attribute": is_opening and fit is Fit.ATTRIBUTE and column.cells["distinct"] > 0.9,
        "first of the synonyms": fit is Fit.SYNONYM and column is best_headed,
        "outweighed, beside figures": outweighed * (len(columns) == 1),
        "outweighed, but people": outweighed * features.get("person", 0) * (fit is Fit.UNKNOWN),
    }


def peer_features(
    column: Column, lead: Column, columns: list[Column], table: Table, subject: Subject
) -> Features:
    """What tells whether a column holds more of what the lead column does."""
    header, lead_header = (table.grid.headers[each.position] for each in (column, lead))
    fit, lead_fit = (table.fits[each.position] for each in (column, lead))
    noun, lead_noun = (nouns_in(" ".join(each))[-1:] for each in (header, lead_header))
    gaps = {name: _gap(name, column, lead) for name in ("linked", "given name", "distinct")}
    alike = sum(table.fits[each.position] is lead_fit and _unlikeness(each, lead) < 0.4 for each in columns)
    is_open = Fit.UNKNOWN <= lead_fit <= Fit.PRIZE  # The lead is one post, prize or genre among others.
    lacks_given_names = (
        column.cells.get("given name", 0) < 0.15 and fit < Fit.PERSON and len(table.grid.rows) > 2
    )
    features: Features = {
        "any column": 1,
        f"header: {fit.name.lower()}": 1,
        "open lead": is_open,
        "same fit": fit is lead_fit,
        "both people, for things": fit is lead_fit and fit in (Fit.MAKER, Fit.SOMEONE),
        "same header": bool(header) and header == lead_header,
        "same noun": bool(noun) and noun == lead_noun != ["name"] and fit is lead_fit,
        "names of something renamed": noun == lead_noun and "renamed" in subject.words,
        "both nouns of the title": fit is lead_fit is Fit.NAME and "name" not in noun + lead_noun,
        "whole table alike": alike == len(table.fits) > 2 and bool(header) and not subject.people,
        "unlike cells": _unlikeness(column, lead),
        "linked unlike the lead": abs(gaps["linked"]),
        # Colleges and clubs look like people in all but their first words.
        "no given names": gaps["given name"] * lacks_given_names,
        "more repeats": max(0, gaps["distinct"]),
    }
    for name in ("person", "given name", "title of a work"):
        features[f"open lead, {name}"] = is_open * min(column.cells.get(name, 0), lead.cells.get(name, 0))
    return {f"peer, {name}": value for name, value in features.items()}


def _gap(feature: str, column: Column, lead: Column) -> float:
    return lead.cells.get(feature, 0) - column.cells.get(feature, 0)


def _unlikeness(column: Column, lead: Column) -> float:
    return min(1, sum(abs(_gap(look, column, lead)) for look in _LOOKS))
