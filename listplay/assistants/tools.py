"""What the MCP server's worker does. It reads one call as JSON, and prints a reply that a model can read."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import listplay
from db.browse.census import set_sizes
from db.browse.sql import select
from db.packs import ensure_current
from db.store.connection import connect
from listplay.output import plain, print_note

LONGEST_TEXT = 500
LONGEST_LIST = 20_000  # Characters, as JSON.
OTHERS_SHOWN = 3

Reply = dict[str, Any]


def load(path: Path) -> Reply:
    with closing(connect(path)) as connection:
        ensure_current(connection, print_note)
    return {}


def solve(path: Path, query: str, **options: Any) -> Reply:
    with listplay.open(path) as database:
        return _found(database.solve(query, group=True, **options))


def ask(path: Path, text: str, **options: Any) -> Reply:
    with listplay.open(path) as database:
        result = database.ask(text, **options)
    readings = [{"query": each.query, "ignored": each.ignored} for each in result.readings or ()]
    return {"sure": result.sure, "readings": readings, **_found(result)}


def lookup(path: Path, text: str, limit: int) -> Reply:
    with listplay.open(path) as database:
        names = database.lookup(text, limit=limit + 1)
    return _listed(
        "names", (_fields(each, "name", "fame", "description", "sets", "facts") for each in names), limit
    )


def sets(path: Path, name: str | None, limit: int) -> Reply:
    if name:
        with listplay.open(path) as database:
            return _listed("members", (each.name for each in database.members(name)), limit)
    with closing(connect(path)) as connection:
        sizes = set_sizes(connection)
    return _listed("sets", (_fields(each, "name", "size", "about") for each in sizes), len(sizes))


def sql(path: Path, query: str, limit: int, timeout: float) -> Reply:
    with select(path, query, timeout) as rows:
        cells = ([_clipped(plain(cell)) for cell in row] for row in rows)
        return {
            "columns": [_clipped(column[0]) for column in rows.description],
            **_listed("rows", cells, limit),
        }


def _found(result: listplay.Result) -> Reply:
    listed = _listed("answers", map(_answer, result.answers), len(result.answers))
    stopped = result.stopped or ("limit" if listed["more"] else None)
    return {"answers": listed["answers"], "stopped": stopped, "advice": list(map(_clipped, result.advice))}


def _answer(answer: listplay.Answer) -> Reply:
    parts = [_fields(part, "name", "set", "description", "widened") for part in answer.parts]
    shown = {"parts": parts, **_fields(answer, "working", "reading")}
    others = [", ".join(part.name for part in each.parts) for each in answer.others[:OTHERS_SHOWN]]
    return shown | {"others": others, "more": answer.more} if others else shown


def _fields(record: object, *names: str) -> Reply:
    values = {name: getattr(record, name) for name in names}
    return {
        name: _clipped(value) for name, value in values.items() if value is not None and value is not False
    }


def _clipped(value: object) -> object:
    return value[:LONGEST_TEXT] + "…" if isinstance(value, str) and len(value) > LONGEST_TEXT else value


def _listed(key: str, items: Iterable[object], limit: int) -> Reply:
    """As many as fit, and whether there are `more`."""
    kept: list[object] = []
    room = LONGEST_LIST
    for item in islice(items, limit + 1):
        room -= len(json.dumps(item, ensure_ascii=False))
        if room < 0 or len(kept) == limit:
            return {key: kept, "more": True}
        kept.append(item)
    return {key: kept, "more": False}


TOOLS: Mapping[str, Callable[..., Reply]] = {
    "load": load,
    "solve": solve,
    "ask": ask,
    "lookup": lookup,
    "sets": sets,
    "sql": sql,
}


def main() -> None:
    tool, path, arguments = json.load(sys.stdin)
    try:
        reply = TOOLS[tool](Path(path), **arguments)
    except (listplay.ListplayError, sqlite3.Error, OSError, UnicodeError) as error:
        reply = {"error": str(error)}
    print(json.dumps(reply))


if __name__ == "__main__":
    main()
