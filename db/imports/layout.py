"""How a file is laid out, judged from its first rows."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from db.errors import ListplayError, UsageError
from db.imports.cells import NO_DELIMITER, FileRow, has_no_value, is_identifier, number_in, rows_of
from db.imports.lines import SAMPLE_ROWS
from db.text.letters import fold_words

MAX_TITLE_ROWS = 10

_NAME_HEADER = re.compile(r"(?:full ?|primary |display )?names?|primary title")
_OTHER_NAME_HEADER = re.compile(
    r"(?:\w+ )?(?:names?|titles?|labels?)|words?|entry|entries|person|people|items?"
)
_FAME_HEADER = re.compile(r"(?:\w+ )?fame(?: .*)?")
_SCORE_HEADER = re.compile(r"(?:\w+ )?(?:score|popularity)(?: .*)?")
_LATER_HEADERS = frozenset({"fame", "definition", "meaning"})
_FIRST_HEADER = re.compile(r"(?:first|given|fore) ?name|first")
_LAST_HEADER = re.compile(r"(?:last|family|sur) ?name|last")

_COMMA_BETWEEN_CELLS = re.compile(r",(?! +[^\d ])")
_QUOTED_CELL = re.compile(r'"[^"\n]*"')
_CODE = re.compile(r"[A-Z]{1,3}|[a-z]|(?i:male|female|boy|girl|true|false|yes|no)")
_WORDS = re.compile(r"[^\d#]*[^\d#.]")


class Layout(NamedTuple):
    delimiter: str
    first_line: int  # What stands above is a title.
    header: FileRow | None
    name_columns: tuple[int, ...]  # Two where given name and surname stand apart.
    fame_column: int | None


def layout_of(text: str, suffix: str, set_name: str, column: str | None, delimiter: str | None) -> Layout:
    if delimiter is None:
        delimiter = _delimiter(text, suffix.lower(), column)
    elif delimiter == NO_DELIMITER and suffix.lower() == ".csv" and "\t" not in text:
        delimiter = "\t"  # Nothing is split, and a spreadsheet's quotes still come off.
    sample = _sample(text, delimiter)
    header = _header(sample, set_name, column, in_table=delimiter != NO_DELIMITER)
    first_line = header.line if header else _first_line_of_table(sample)
    body = [row for row in sample if row.line >= first_line and row is not header]
    labels = [label_of(cell) for cell in header.cells] if header else []
    fame = _fame_column(labels, body)
    if column is not None:
        return Layout(delimiter, first_line, header, (_chosen_column(column, header, body),), fame)
    if header:
        return Layout(delimiter, first_line, header, _name_columns(labels, set_name, body), fame)
    return Layout(delimiter, first_line, None, *_unheaded_columns(body))


def _fame_column(labels: list[str], body: list[FileRow]) -> int | None:
    """Fame holds in every set, so a score counts only where the table is just names and scores."""
    if (fame := _index(labels, _FAME_HEADER)) is not None:
        return fame
    second = min(map(_margin, body), default=0) + 1
    return second if len(labels) == second + 1 and _SCORE_HEADER.fullmatch(labels[second]) else None


def _unheaded_columns(body: list[FileRow]) -> tuple[tuple[int], int | None]:
    """A name and then its fame, unless the rows are plainly records: "Anna,F,7000", "nm0000901,Ann Dalby"."""
    margin = min((_margin(row) for row in body), default=0)
    columns = range(margin, max((len(row.cells) for row in body), default=0))
    texts = [index for index in columns if not _holds(_is_code, index, body)]
    name = texts[0] if texts and (len(columns) > 2 or _holds(_is_key, margin, body)) else margin
    # Text after the name may be the rest of it, as in "King, Jr.,90". Read as a fame, it stops the import.
    is_record = len(columns) > 2 and (len(texts) == 1 or all(map(_is_fame, _values(name + 1, body))))
    return (name,), None if is_record or name > margin else name + 1


def _sample(text: str, delimiter: str) -> list[FileRow]:
    rows: list[FileRow] = []
    with suppress(ListplayError):  # A wrong delimiter may misread quotes; the real reading reports faults.
        rows.extend(islice((row for row in rows_of(text, delimiter) if row.cells), SAMPLE_ROWS))
    return rows


def _delimiter(text: str, suffix: str, column: str | None) -> str:
    """The one that gives the most table-like rows. A text file has none unless it plainly is a table."""
    samples = {delimiter: _sample(text, delimiter) for delimiter in "\t,;|"}
    evidence = {delimiter: _evidence(rows, column) for delimiter, rows in samples.items()}
    best = max(evidence, key=evidence.__getitem__)
    headed, with_fame, split = evidence[best]
    rows = len(samples[best])
    mostly_split = split * 2 > rows
    if (headed and mostly_split) or (with_fame == rows > 1) or (split and column is not None):
        return best
    if suffix != ".csv" and (found := next((each for each in samples if _are_records(samples[each])), None)):
        return found
    if suffix == ".csv":
        if headed or with_fame or mostly_split:
            return best
        if _COMMA_BETWEEN_CELLS.search(_QUOTED_CELL.sub("", text)):
            return ","
        suffix = ".tsv"  # One column, in which "King, Jr." may or may not be quoted.
    has_columns = suffix in (".tsv", ".tab") or ("\t" in text and re.search(r"\S *\t[ \t]*\S", text))
    return "\t" if has_columns else NO_DELIMITER


def _are_records(rows: list[FileRow]) -> bool:
    """Whether all rows have the same columns, and one of them is not text, below any header."""
    widths = {len(row.cells) for row in rows}
    if len(rows) < 2 or len(widths) > 1 or (width := widths.pop()) < 2:
        return False
    if all(re.fullmatch(r"\d{3}\b.*", row.cells[1]) and row.cells[0][-1:].isdigit() for row in rows):
        return False  # "20,000 Leagues"
    return any(_holds(_is_key, index, rows[1:]) for index in range(width)) or (
        width > 2 and any(_holds(_is_code, index, rows) for index in range(width))
    )


def _evidence(rows: list[FileRow], column: str | None) -> tuple[bool, int, int]:
    """Whether there is a header of several cells, how many rows end in a fame, and how many are split."""
    split = [row for row in rows if _width(row) > 1]
    headed = any(_is_named_header(row, column) for row in rows[:MAX_TITLE_ROWS] if _width(row) > 1)
    return headed, sum(map(_ends_in_fame, split)), len(split)


def _ends_in_fame(row: FileRow) -> bool:
    thousands = row.cells[-2][-1:].isdigit() and row.cells[-1].startswith("0")  # 20,000
    return _is_fame(row.cells[-1]) and not thousands


def _header(rows: list[FileRow], set_name: str, column: str | None, *, in_table: bool) -> FileRow | None:
    opening = rows[:MAX_TITLE_ROWS]
    wide = [row for row in opening if _width(row) > 1]
    if named := next((row for row in wide if _is_named_header(row, column)), None):
        return named
    if wide and (_stands_over_keys(wide[0], rows) or label_of(set_name) in map(label_of, wide[0].cells)):
        return None if _has_number(wide[0]) else wide[0]
    # In a single column "name" could be an entry, so it heads only the file or a block below a title.
    for index, row in enumerate(opening):
        label = label_of(row.cells[-1])
        is_label = _NAME_HEADER.fullmatch(label) or (column is not None and label == label_of(column))
        if in_table and index == 0:
            is_label = is_label or _OTHER_NAME_HEADER.fullmatch(label) or _names_set(label, set_name)
        if is_label and _width(row) == 1 and not label.isdigit():
            set_off = index == 0 or opening[index - 1].line < row.line - 1
            if set_off or column is not None or (index < 3 and (in_table or row.cells[-1][0].isupper())):
                return row
    return None


def _first_line_of_table(rows: list[FileRow]) -> int:
    """Where a table with no header starts: below Excel's "sep=", or a title that a blank row sets off."""
    start = next((index for index, row in enumerate(rows) if _width(row) > 1), 0)
    if not start or start > MAX_TITLE_ROWS:
        return 1
    is_set_off = rows[start - 1].line < rows[start].line - 1 and all(_width(row) > 1 for row in rows[start:])
    if is_set_off or all(row.cells[0].startswith("sep=") for row in rows[:start]):
        return rows[start].line
    return 1


def _is_named_header(row: FileRow, column: str | None) -> bool:
    labels = [label_of(cell) for cell in row.cells]
    if column is not None and not column.isdecimal():
        return label_of(column) in labels
    named = any(_NAME_HEADER.fullmatch(label) or _FIRST_HEADER.fullmatch(label) for label in labels)
    return (named or not _LATER_HEADERS.isdisjoint(labels[1:])) and not _has_number(row)


def _stands_over_keys(candidate: FileRow, rows: list[FileRow]) -> bool:
    below = [row for row in rows if row.line > candidate.line]
    # "King, Jr." and "Ann Lee, about 50" are faulty rows, not headers.
    labelled = (
        i for i, cell in enumerate(candidate.cells) if _WORDS.fullmatch(cell) and not has_no_value(cell)
    )
    return any(_holds(_is_key, index, below) and not _is_key(candidate.cells[index]) for index in labelled)


def _name_columns(labels: list[str], set_name: str, body: list[FileRow]) -> tuple[int, ...]:
    if (named := _index(labels, _NAME_HEADER)) is not None:
        return (named,)
    first, last = _index(labels, _FIRST_HEADER), _index(labels, _LAST_HEADER)
    if first is not None and last is not None:
        return first, last
    texts = [index for index, label in enumerate(labels) if label and not _holds(_is_key, index, body)]
    likely = [i for i in texts if _names_set(labels[i], set_name) or _OTHER_NAME_HEADER.fullmatch(labels[i])]
    return (next(iter(likely + texts), 0),)


def _chosen_column(column: str, header: FileRow | None, body: list[FileRow]) -> int:
    cells = header.cells if header else []
    labels = [label_of(cell) for cell in cells]
    width = max((len(row.cells) for row in body), default=0)
    if column.isdecimal() and len(column) < 6 and 1 <= int(column) <= width:
        return int(column) - 1
    if label_of(column) and label_of(column) in labels:
        return labels.index(label_of(column))
    first_row = ", ".join(cells or next((row.cells for row in body if len(row.cells) == width), []))
    raise UsageError(
        f'There is no column "{column}". Give --column a header, or a number from 1 to {max(width, 1)}. '
        f"If the columns are split wrongly, give --delimiter. They start with: {first_row[:200]}"
    )


def _values(index: int, rows: list[FileRow]) -> list[str]:
    return [cell for row in rows for cell in row.cells[index : index + 1] if not has_no_value(cell)]


def _holds(kind: Callable[[str], bool], index: int, rows: list[FileRow]) -> bool:
    values = _values(index, rows)
    return bool(values) and all(map(kind, values))


def _is_key(cell: str) -> bool:
    return number_in(cell) is not None or is_identifier(cell)


def _is_code(cell: str) -> bool:
    return _CODE.fullmatch(cell) is not None or _is_key(cell)


def _is_fame(cell: str) -> bool:
    fame = number_in(cell)
    return fame is not None and 0 <= fame <= 100


def _has_number(row: FileRow) -> bool:
    return any(number_in(cell) is not None for cell in row.cells)


def _names_set(label: str, set_name: str) -> bool:
    return label.removesuffix("s") == label_of(set_name).removesuffix("s")


def _index(labels: list[str], pattern: re.Pattern[str]) -> int | None:
    return next((index for index, label in enumerate(labels) if pattern.fullmatch(label)), None)


def label_of(cell: str) -> str:
    """A header in plain words: "primary name" for "primaryName"."""
    return fold_words(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", cell[:100]))


def _width(row: FileRow) -> int:
    return sum(map(bool, row.cells))


def _margin(row: FileRow) -> int:
    """How many empty cells a row starts with."""
    return next(index for index, cell in enumerate(row.cells) if cell)
