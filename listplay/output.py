"""Rows as a table, JSON or CSV. Names come from pages and files, so each format keeps them as text."""

import csv
import json
import math
import re
import shlex
import sys
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import TextIO

import click

Row = Sequence[object]

CHOSEN_DATABASE = "listplay.database"  # The key, in click's context, of what --db said.
ROWS_MEASURED = 1000  # A table's columns are as wide as its first rows, so that the rest can stream.
WIDEST_COLUMN = 60
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_PLAIN_ASCII = bytes(range(0x20, 0x7F))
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
        write_csv(sys.stdout, columns, rows)
    elif output_format == "json":
        _print_objects(columns, rows)
    else:
        _print_table(columns, rows)


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Row]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerows(map(_spreadsheet_cell, row) for row in chain([columns], rows))


def _spreadsheet_cell(value: object) -> object:
    if not isinstance(value, str):
        return _plain(value)
    # A leading apostrophe keeps a spreadsheet from running the text as a formula.
    text = "'" + value if _FORMULA.match(value) else value
    return text if text.isprintable() else "\n".join(map(terminal_text, text.split("\n")))


def _plain(value: object) -> object:
    """A SQLite value that JSON and CSV can hold."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def json_text(value: object) -> str:
    return _escaped(json.dumps(value, ensure_ascii=False, check_circular=False, default=_fields))


def bulk_json_text(value: object) -> str:
    """The same without spaces, and far sooner."""
    import msgspec  # Only the commands that search need it.

    encoded = msgspec.json.encode(value)
    is_safe = not _CONTROL.search(encoded.translate(None, _PLAIN_ASCII).decode())
    return encoded.decode() if is_safe else _escaped(encoded.decode())


def _fields(record: object) -> object:
    """Of a dataclass or a struct."""
    import msgspec

    return msgspec.to_builtins(record)


def _escaped(json_text: str) -> str:
    return _CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", json_text)


def _print_objects(columns: Sequence[str], rows: Iterable[Row]) -> None:
    keys: list[str] = []
    for column in columns:
        keys.append(f"{column}:{len(keys) + 1}" if column in keys else column)
    opening = "["
    for row in rows:
        sys.stdout.write(opening + json_text(dict(zip(keys, map(_plain, row), strict=True))))
        opening = ",\n "
    print("[]" if opening == "[" else "]")


def _print_table(columns: Sequence[str], rows: Iterable[Row]) -> None:
    lines = (list(map(_table_cell, row)) for row in chain([columns], rows))
    header, *measured = islice(lines, ROWS_MEASURED)
    widths = [min(WIDEST_COLUMN, max(map(_width, cells))) for cells in zip(header, *measured, strict=True)]
    for line in chain([header, ["-" * width for width in widths]], measured, lines):
        pad = str.ljust if all(map(str.isascii, line)) else _padded
        sys.stdout.write("  ".join(map(pad, line, widths)).rstrip() + "\n")


def _table_cell(value: object) -> str:
    return "" if value is None else terminal_text(value if isinstance(value, str) else str(_plain(value)))


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum((unicodedata.east_asian_width(c) in "WF") + (not unicodedata.combining(c)) for c in text)
