"""Choose the columns of a table that hold what its page lists."""

import re
from typing import NamedTuple

from crawler.extract import shapes, vocabulary
from crawler.extract.cells import mentions_in_cell
from crawler.extract.grid import Grid, Row, cell_at
from crawler.extract.mentions import Context, Mention
from crawler.extract.subject import Kind, Subject, means_person, nouns_in
from crawler.extract.text import Element, Text

# What a header says for its column. The cells add up to about 4 more.
NAMED = 4.0  # "Name", or the title's own word.
LIKELY = 3.0  # A synonym, or any word for a person on a list of people.
HINTED = 1.0
UNKNOWN = 0.0
ATTRIBUTE = -3.0

_SAMPLE = 12
_MAX_CANDIDATES = 12
_STEP_RIGHT = 0.4  # The cost of each column of names that stands further left.
_QUALIFIER = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]")
_HEAD_END = re.compile(r" (?:of|in|by|at|for|on|per|from|with|as) .*")
_ALTERNATIVES = re.compile(r"/|,| or | and | & ")
_COUNT = re.compile(r"(?:no\b|#|№|number of|total|%)")


class Column(NamedTuple):
    position: int
    header: float  # What its header says for it.
    score: float


def choose_columns(grid: Grid, context: Context) -> list[Column]:
    """The best column first, and then its peers; none if the table has no names."""
    subject = context.subject
    sample = grid.rows[:: -(-len(grid.rows) // _SAMPLE)] if grid.rows else []
    said = [_header_score(header, subject) for header in grid.headers]
    candidates = [index for index, score in enumerate(said) if score > ATTRIBUTE][:_MAX_CANDIDATES]
    columns: list[Column] = []
    for index in candidates:
        if said[index] < LIKELY and any(column.header >= NAMED and column.score > 6 for column in columns):
            continue  # It cannot win, so spare reading it.
        if (cells := _cell_score(sample, index, context)) is not None:
            columns.append(Column(index, said[index], said[index] + cells))
    if not columns:
        return []
    best = max(enumerate(columns), key=lambda ranked: ranked[1].score - ranked[0] * _STEP_RIGHT)[1]
    return [best, *(other for other in columns if other is not best and _is_peer(other, best, grid, subject))]


def note_column(grid: Grid, chosen: list[Column]) -> int | None:
    """The column that says most plainly what each entry is."""
    taken = {column.position for column in chosen}
    described = [
        (nouns[-1] in ("note", "comment", "remark"), index)
        for index, header in enumerate(grid.headers)
        if header and index not in taken and not vocabulary.NOTES.isdisjoint(nouns := nouns_in(header[-1]))
    ]
    return min(described)[1] if described else None


def _is_peer(other: Column, best: Column, grid: Grid, subject: Subject) -> bool:
    """Whether a column holds more of what the best one holds."""
    header, best_header = grid.headers[other.position], grid.headers[best.position]
    if other.score < best.score - 1.5:
        return False
    if header and header[-1:] == best_header[-1:]:  # The list is folded into several runs of columns.
        return True
    nouns, best_nouns = set(nouns_in(" ".join(header))), set(nouns_in(" ".join(best_header)))
    if nouns & vocabulary.MEDALS and best_nouns & vocabulary.MEDALS:
        return True
    if best.header >= NAMED:  # "Singles and albums", or "Head of state" and "Head of government".
        return other.header >= NAMED and "name" not in nouns | best_nouns
    # Headers that name positions, prizes or events, or no headers: a grid of names.
    if other.header != best.header or other.score < best.score - 0.75:
        return False
    return not header or (subject.people and len(grid.headers) > 3 and best.position > 0)


def _header_score(header: tuple[str, ...], subject: Subject) -> float:
    scores = [_label_score(label, subject) for label in header]
    if not scores:
        return UNKNOWN
    if scores[-1] == ATTRIBUTE or max(scores) <= UNKNOWN:
        return min(scores)
    return max(scores) if min(scores) > ATTRIBUTE else HINTED


def _label_score(label: str, subject: Subject) -> float:
    label = _QUALIFIER.sub("", label.lower()).strip()
    if _COUNT.match(label) and "one" not in subject.words:
        return ATTRIBUTE
    phrases = [nouns for part in _ALTERNATIVES.split(label) if (nouns := nouns_in(_HEAD_END.sub("", part)))]
    scores = [_phrase_score(nouns, subject) for nouns in phrases]
    if label.endswith(" by"):  # "Directed by", "Appointed by"
        return ATTRIBUTE
    return max(scores, default=UNKNOWN)


def _phrase_score(nouns: list[str], subject: Subject) -> float:
    *modifiers, head = nouns
    foreign = [word for word in modifiers if word not in subject.words]
    if head == "title" and subject.people:
        return ATTRIBUTE
    if head in ("name", "title") or head in subject.heads:
        if not vocabulary.SECOND_NAMES.isdisjoint(foreign):
            return HINTED
        if head == "name" and foreign and foreign[-1] in vocabulary.ATTRIBUTES - subject.synonyms:
            return UNKNOWN  # "Team name" on a list of players
        if head == "title" and subject.kind is not Kind.WORKS:
            return LIKELY
        return NAMED if head not in subject.heads or head == "name" or not foreign else LIKELY - 0.5
    if head in subject.synonyms or (head in vocabulary.ATTRIBUTES and "winning" in modifiers):
        return LIKELY
    if subject.people and (means_person(head) or head in vocabulary.ENTRANTS or head in vocabulary.MEDALS):
        return LIKELY if vocabulary.SECOND_NAMES.isdisjoint(foreign) else HINTED
    if subject.kind is Kind.ENTRANTS and head in ("team", "club", "school", "country", "nation", "state"):
        return HINTED if head in ("team", "club") and "champion" in subject.heads else UNKNOWN
    if head in vocabulary.ATTRIBUTES:
        return ATTRIBUTE
    if head in subject.words or not subject.heads.isdisjoint(modifiers):
        return HINTED
    return -HINTED if means_person(head) or head in vocabulary.SECOND_NAMES else UNKNOWN


def _cell_score(sample: list[Row], index: int, context: Context) -> float | None:
    """How much a column's cells look like the page's subject; None if they are not names at all."""
    cells = [cell for row in sample if (cell := cell_at(row, index)) is not None]
    texts = [(cell, text) for cell in dict.fromkeys(cells) if (text := Text(cell, 200)).string.strip()]
    named = [(cell, text, found[0]) for cell, text in texts if (found := mentions_in_cell(text, context))]
    if len(named) * 2 < len(texts) or not named or len(texts) * 4 < len(set(cells)):
        return None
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
        return score + (-1 if mention.italic else 1 if shapes.is_full_name(name) else 0)
    return score + (1.5 * mention.italic if subject.kind is Kind.WORKS else 0.5)


def _is_no_name(text: str) -> bool:
    """Whether unmarked text is rather a sentence, a code or a measurement."""
    return text.count(" ") > 7 or sum(map(str.islower, text)) < 2 or not text[0].isalpha()
