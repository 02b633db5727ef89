"""The names in a text, CSV or TSV file."""

from collections.abc import Iterator
from itertools import islice

from db.errors import ListplayError
from db.imports.cells import FileRow, has_no_value, number_in, rows_of
from db.imports.cleaning import bare_entries
from db.imports.facts import fact_columns, facts_in
from db.imports.layout import Layout, label_of, layout_of
from db.imports.lines import SAMPLE_ROWS
from db.imports.records import ImportedName, Report
from db.imports.spelling import speller
from db.imports.word_lists import is_scored, lines_of
from db.store.names import MAX_NAME_LENGTH

_USUAL_FAMES = {"": None} | {str(fame): fame for fame in range(101)}


def listed_names(
    text: str, suffix: str, set_name: str, column: str | None, report: Report, delimiter: str | None = None
) -> Iterator[ImportedName]:
    """Yield each row's name, and tell `report` how the file was read and what was passed over."""
    text = bare_entries(text, suffix, set_name, column, delimiter, report)
    spelled = speller(set_name)
    if column is None and delimiter in (None, ";") and is_scored(text, suffix):
        report.notes.append("Read as a word list, less its scores. To use them, add --word-list.")
        yield from (ImportedName(spelled(line.entry)[0]) for line in lines_of(text, report))
        return
    layout = layout_of(text, suffix, set_name, column, delimiter)
    columns = fact_columns(layout)
    if layout.header:
        report.notes.append(_columns_read(layout, layout.header))
    elif layout.fame_column is None and column is None:
        report.notes.append(
            f"Names come from column {layout.name_columns[0] + 1}. "
            "The others need headers to be facts or fame."
        )
    if columns:
        report.notes.append(f"Facts come from {', '.join(_quoted(each.header) for each in columns)}.")
    scale = _fame_scale(text, layout, report)
    for row in _body(text, layout, report):
        name, sort_key = spelled(_name(row, layout))
        facts = facts_in(row.cells, columns) if columns else None
        yield ImportedName(name, _fame(row, layout, scale), sort_key=sort_key, facts=facts)


def _body(text: str, layout: Layout, report: Report) -> Iterator[FileRow]:
    for row in rows_of(text, layout.delimiter):
        if not row.cells:
            report.skipped["blank"] += 1
        elif row.line < layout.first_line:
            report.skipped["title"] += 1
        elif layout.header and row.cells == layout.header.cells:
            report.skipped["header"] += 1
        else:
            yield row


def _fame_scale(text: str, layout: Layout, report: Report) -> int:
    """What a fame must be multiplied by. Only a column that starts low is read through."""
    if (index := layout.fame_column) is None:
        return 1

    def scores() -> Iterator[float]:
        cells = (_cell(row, index) for row in _body(text, layout, Report()))
        return (100 if "%" in cell else score for cell in cells if (score := number_in(cell)))

    if max(islice(scores(), SAMPLE_ROWS), default=100) > 10:
        return 1
    highest = max(scores())
    if highest <= 1 and min(scores()) < 1:
        report.notes.append("The fames are fractions, and were multiplied by 100.")
        return 100
    if highest <= 10 and layout.header and "fame" not in label_of(_cell(layout.header, index)):
        report.notes.append(
            f"No score is above {highest:g}, and fame runs to 100, so these names will rank as obscure. "
            "Multiply the column, or rename it to leave fame out."
        )
    return 1


def _quoted(text: str) -> str:
    return f'"{text}"'


def _columns_read(layout: Layout, header: FileRow) -> str:
    def label(index: int) -> str:
        return _quoted(_cell(header, index)) if _cell(header, index) else f"column {index + 1}"

    note = (
        f"Line {header.line} is the header. Names come from {' and '.join(map(label, layout.name_columns))}"
    )
    if layout.fame_column is not None:
        return f"{note}, and fame from {label(layout.fame_column)}."
    return f'{note}; no column is headed "fame".' if len(header.cells) > 1 else f"{note}."


def _name(row: FileRow, layout: Layout) -> str:
    if layout.header and len(row.cells) > len(layout.header.cells):
        raise ListplayError(
            f"Line {row.line} has {len(row.cells)} columns, but the header has {len(layout.header.cells)}."
            + _delimiter_advice(layout)
        )
    name = " ".join([_cell(row, index) for index in layout.name_columns])
    if "\n" in name:
        raise ListplayError(f"The name on line {row.line} runs over several lines. Check its quotes.")
    if len(name) > MAX_NAME_LENGTH:
        raise ListplayError(
            f"The name on line {row.line} is over {MAX_NAME_LENGTH} characters. Put one name on each line."
        )
    return name


def _fame(row: FileRow, layout: Layout, scale: int) -> int | None:
    cell = "" if layout.fame_column is None else _cell(row, layout.fame_column)
    if scale == 1 and cell in _USUAL_FAMES:
        return _USUAL_FAMES[cell]
    if has_no_value(cell):
        return None
    fame = number_in(cell)
    if fame is not None and 0 <= fame <= 100:
        return round(fame * scale)
    message = f'Line {row.line}: the fame "{cell[:40]}" is not a number from 0 to 100.'
    if layout.header:
        raise ListplayError(f"{message} Correct it, or rename the column to leave fame out.")
    advice = _delimiter_advice(layout) if fame is None else " For a word list's scores, add --word-list."
    raise ListplayError(
        f"{message} To read names alone, give --column their column's number or header.{advice}"
    )


def _delimiter_advice(layout: Layout) -> str:
    if layout.delimiter == "\t":
        return " If each line is one name, add --delimiter none."
    return (
        f' If a name holds a "{layout.delimiter}", put it in double quotes, '
        "or give another --delimiter: none makes each line one name."
    )


def _cell(row: FileRow, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""
