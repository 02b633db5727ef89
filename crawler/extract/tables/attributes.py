"""A row's other cells, as facts of its entries."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from crawler.extract.page.text import BREAK, Element, flat_text, tidy
from crawler.extract.subject import means_person, nouns_in
from crawler.extract.tables.grid import Grid, Row
from crawler.titles import title_of
from db.text.facts import Facts
from db.text.keys import built_in_facts, built_in_key
from db.text.nouns import word_set
from db.text.shapes import is_region, split_qualifier

_MAX_COLUMNS = 20
_MAX_VALUES = 20
_MAX_CELL = 300
_MAX_VALUE = 80
_MAX_WORDS = 12

_NO_FACTS = word_set("""
    citation cite coordinate flag footnote image link logo map photo photograph picture plot portrait poster
    ref reference source synopsis website""")
_ASIDE = re.compile(r" ?\([^()]*\)?| ?\[[^\[\]]*\]")
_PLURAL_MARK = re.compile(r"\((?:s|ies)\)|[*†‡]")
_PLAIN = re.compile(r"\s*([\w$][\w,.%$'–-]{0,15}(?: [\w,.%'–-]{1,15}){0,3})(?<!,)\s*")
_FOOTNOTE = re.compile(r"\[[^\[\]]{1,20}\]")
_JOINER = re.compile(r"(?:,? (?:and|&) |[,;] (?![JS]r\b|Inc\b|Ltd\b)| ?/ )(?![^()]*\))")
_SEVERAL = word_set("by cast genre starring")
_BLANKS = word_set("n/a na none tba tbd unknown")


class _Attribute(NamedTuple):
    header: str  # Empty where the built-in key says the same.
    built_in: str
    joins: bool  # Commas set its values apart, linked or not.
    names_countries: bool
    shares_key: bool  # With another column.


class Attributes:
    """The columns of a grid that describe the entries of the chosen ones."""

    def __init__(self, grid: Grid, chosen: list[int], url: str) -> None:
        self._url = url
        # With each attribute go its place, and the facts of each text or cell that it has read.
        self._of: dict[int, list[tuple[int, _Attribute, dict[object, Facts]]]] = {at: [] for at in chosen}
        attributes = _attributes(grid.headers, tuple(chosen))
        repeats = Counter(attribute for _, attribute in attributes)
        met: Counter[_Attribute] = Counter()
        for position, attribute in attributes:
            owners = chosen
            if repeats[attribute] == len(chosen) > 1:  # "Name, Club, Name, Club"
                owners = [chosen[met[attribute]]]
                met[attribute] += 1
            elif attribute.built_in:  # The country after "Winner" is not the runner-up's.
                owners = [at for at in chosen if at < position][-1:] or chosen
            known: dict[object, Facts] = {}
            for owner in owners:
                self._of[owner].append((position, attribute, known))

    def facts(self, row: Row, position: int) -> Facts:
        """What a row says of its entry in one of the chosen columns."""
        facts: Facts = {}
        cells = row[:]
        spans = type(row) is list
        own = cells[position]
        for at, attribute, known in self._of[position]:
            if at >= len(cells):
                break
            if (cell := cells[at]) is None or cell is own:
                continue
            # A cell that spans rows is read once, and so is a text that many cells share.
            if not (spans and (found := known.get(cell)) is not None):
                text = self._text(cell, attribute) if len(cell) else cell.text
                if (found := known.get(text)) is None:
                    found = known[text] = _read(text or "", attribute)
                if spans:
                    known[cell] = found
            facts |= merged(facts, found) if attribute.shares_key else found
        return facts

    def _text(self, cell: Element, attribute: _Attribute) -> str:
        if attribute.names_countries:  # Often only a flag or a code is shown, but the link says which.
            titles = dict.fromkeys(title_of(link.get("href", ""), self._url) for link in cell.iter("a"))
            if regions := [title for title in titles if title and is_region(title, teams=False)]:
                return BREAK.join(split_qualifier(region)[0] for region in regions)
        return flat_text(cell, _MAX_CELL)


def merged(facts: Facts, more: Facts) -> Facts:
    both = {key: list(dict.fromkeys(facts.get(key, []) + values)) for key, values in more.items()}
    return facts | {key: values[:_MAX_VALUES] for key, values in both.items()}


@lru_cache(maxsize=64)  # A list is often many tables with the same headers.
def _attributes(
    headers: tuple[tuple[str, ...], ...], chosen: tuple[int, ...]
) -> list[tuple[int, _Attribute]]:
    labels = {
        position: _PLURAL_MARK.sub("", tidy(" ".join(header)))
        for position, header in enumerate(headers)
        if position not in chosen
    }
    variants = Counter(_ASIDE.sub("", label) for label in set(labels.values()))
    repeats = Counter(label.lower() for label in labels.values())
    attributes = []
    for position, label in labels.items():
        header = _ASIDE.sub("", label)
        nouns = nouns_in(header)
        if not nouns or nouns[-1] in _NO_FACTS:
            continue
        built_in = built_in_key(header)
        names_countries = built_in in ("country", "nationality")
        joins = (
            names_countries
            or built_in in ("state", "demonym")
            or means_person(nouns[-1])
            or nouns[-1] in _SEVERAL
        )
        if variants[header] > 1:  # "Population (2010)" and "Population (2020)"
            header = label
        shares_key = bool(built_in) or repeats[label.lower()] > 1
        attribute = _Attribute(
            header * (header.lower() != built_in), built_in, joins, names_countries, shares_key
        )
        attributes.append((position, attribute))
    return attributes[:_MAX_COLUMNS]


def _read(text: str, attribute: _Attribute) -> Facts:
    plain = None if attribute.joins else _PLAIN.fullmatch(text)
    values = [plain[1]] if plain and plain[1].lower() not in _BLANKS else _values(text, attribute.joins)
    if not values:
        return {}
    facts = {attribute.header: values} if attribute.header else {}
    return facts | built_in_facts(attribute.built_in, values) if attribute.built_in else facts


def _values(text: str, joins: bool) -> list[str]:
    """A value to a line. A line in brackets only remarks on the one before, and prose is no value."""
    if len(text) > _MAX_CELL:
        return []
    parts = [part for line in text.split(BREAK) if (part := tidy(line))]
    parts[1:] = [part for part in parts[1:] if part[0] != "("]
    if joins:  # But "Trinidad and Tobago" is one.
        parts = [piece for part in parts for piece in ([part] if is_region(part) else _JOINER.split(part))]
    values = []
    for part in parts:
        value = (_FOOTNOTE.sub("", part) if "[" in part else part).strip(" *†‡,;")
        if len(value) > _MAX_VALUE or value.count(" ") >= _MAX_WORDS:
            return []
        if any(map(str.isalnum, value)) and value.lower() not in _BLANKS:
            values.append(value)
    return values[:_MAX_VALUES]
