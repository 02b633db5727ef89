"""Rows as a table, JSON or CSV. Names come from pages and files, so each format keeps them as text."""

import csv
import io
import json
import math
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

import click
from rich.cells import cell_len

Row = Sequence[object]

CHOSEN_DATABASE = "listplay.database"  # The key, in click's context, of what --db said.
ROWS_MEASURED = 1000  # A table's columns are as wide as its first rows, so that the rest can stream.
WIDEST_COLUMN = 60
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_SUGGESTED = re.compile(r"\blistplay (crawl|status|sets|lookup|packs|import)\b(?! --help)")
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def terminal_text(text: str) -> str:
    """Spell out the characters that a terminal would obey."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def print_note(message: str) -> None:
    """Progress and advice go to standard error, apart from the results."""
    with suppress(BrokenPipeError):  # The note is due even if the results' reader, such as `head`, has left.
        sys.stdout.flush()
    context = click.get_current_context(silent=True)
    if context and (database := context.meta.get(CHOSEN_DATABASE)):
        # A suggested command must not act on some other database.
        message = _SUGGESTED.sub(lambda command: f"{command[0]} --db {shlex.quote(database)}", message)
    print(terminal_text(message), file=sys.stderr)


def progress_printer() -> Callable[[str], None]:
    """A step that counts to 100% rewrites its line on a terminal, and elsewhere is printed once."""
    last_step = ""

    def show(message: str) -> None:
        nonlocal last_step
        step = message.rpartition(": ")[0] if message.endswith("%") else message
        if step != last_step:
            print_note(message if sys.stderr.isatty() else step)
        elif sys.stderr.isatty():
            print(f"\x1b[F{terminal_text(message)}\x1b[K", file=sys.stderr)
        last_step = step

    return show


def print_json(value: object) -> None:
    print(json_text(value))


def print_rows(columns: Sequence[str], rows: Iterable[Row], output_format: str) -> None:
    """Print rows as they come, in constant memory."""
    if output_format == "csv":
        sys.stdout.writelines(csv_lines(chain([columns], rows)))
    elif output_format == "json":
        _print_objects(columns, rows)
    else:
        _print_table(columns, rows)


def csv_lines(rows: Iterable[Row]) -> Iterator[str]:
    for row in rows:
        csv.writer(line := io.StringIO(), lineterminator="\n").writerow(map(_spreadsheet_cell, row))
        yield line.getvalue()


def _spreadsheet_cell(value: object) -> object:
    if not isinstance(value, str):
        return plain(value)
    # A leading apostrophe keeps a spreadsheet from running the text as a formula.
    text = "'" + value if _FORMULA.match(value) else value
    return text if text.isprintable() else "\n".join(map(terminal_text, text.split("\n")))


def plain(value: object) -> object:
    """A SQLite value that JSON and CSV can hold."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def json_text(value: object) -> str:
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False))


def _print_objects(columns: Sequence[str], rows: Iterable[Row]) -> None:
    keys: list[str] = []
    for column in columns:
        keys.append(f"{column}:{len(keys) + 1}" if column in keys else column)
    opening = "["
    for row in rows:
        sys.stdout.write(opening + json_text(dict(zip(keys, map(plain, row), strict=True))))
        opening = ",\n "
    print("[]" if opening == "[" else "]")


def _print_table(columns: Sequence[str], rows: Iterable[Row]) -> None:
    lines = (list(map(_table_cell, row)) for row in chain([columns], rows))
    header, *measured = islice(lines, ROWS_MEASURED)
    widths = [min(WIDEST_COLUMN, max(map(cell_len, cells))) for cells in zip(header, *measured, strict=True)]
    for line in chain([header, ["-" * width for width in widths]], measured, lines):
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        sys.stdout.write("  ".join(padded).rstrip() + "\n")


def _table_cell(value: object) -> str:
    return "" if value is None else terminal_text(value if isinstance(value, str) else str(plain(value)))
