"""The names in a text, CSV or TSV file."""

from collections.abc import Iterator

from db.errors import ListplayError
from db.imports.cells import Row, has_no_value, number_in, rows_of
from db.imports.layout import Layout, layout_of
from db.imports.records import ImportedName, Report
from db.store.names import MAX_NAME_LENGTH

_USUAL_FAMES = {"": None} | {str(fame): fame for fame in range(101)}


def listed_names(
    text: str, suffix: str, set_name: str, column: str | None, report: Report
) -> Iterator[ImportedName]:
    """Yield each row's name, and tell `report` how the file was read and what was passed over."""
    layout = layout_of(text, suffix, set_name, column)
    header = layout.header
    if header:
        report.notes.append(_columns_read(layout, header))
    for row in rows_of(text, layout.delimiter):
        if not row.cells:
            report.skipped["blank"] += 1
        elif row.line < layout.first_line:
            report.skipped["title"] += 1
        elif header and row.cells == header.cells:
            report.skipped["header"] += 1
        else:
            yield ImportedName(_name(row, layout), _fame(row, layout))


def _columns_read(layout: Layout, header: Row) -> str:
    def label(index: int) -> str:
        return f'"{_cell(header, index)}"' if _cell(header, index) else f"column {index + 1}"

    note = (
        f"Line {header.line} is the header. Names come from {' and '.join(map(label, layout.name_columns))}"
    )
    if layout.fame_column is not None:
        return f"{note}, and fame from {label(layout.fame_column)}."
    return f'{note}; no column is headed "fame".' if len(header.cells) > 1 else f"{note}."


def _name(row: Row, layout: Layout) -> str:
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


def _fame(row: Row, layout: Layout) -> int | None:
    cell = "" if layout.fame_column is None else _cell(row, layout.fame_column)
    if cell in _USUAL_FAMES:
        return _USUAL_FAMES[cell]
    if has_no_value(cell):
        return None
    fame = number_in(cell)
    if fame is not None and 0 <= fame <= 100:
        return round(fame)
    message = f'Line {row.line}: the fame "{cell[:40]}" is not a number from 0 to 100.'
    if layout.header:
        raise ListplayError(f"{message} Correct it, or rename the column to leave fame out.")
    advice = _delimiter_advice(layout) if fame is None else ""
    raise ListplayError(
        f"{message} To read names alone, give --column their column's number or header.{advice}"
    )


def _delimiter_advice(layout: Layout) -> str:
    if layout.delimiter == "\t":
        return ""
    return (
        f' If a name holds a "{layout.delimiter}", put it in double quotes, '
        "or keep one name a line in a .txt file."
    )


def _cell(row: Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""
