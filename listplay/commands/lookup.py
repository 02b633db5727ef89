"""`listplay lookup`"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import asdict, fields
from pathlib import Path

import click

from db.browse.lookup import USUAL_LIMIT, Name, look_up
from db.packs import ensure_current
from db.store.connection import connect
from listplay.options import database_option, format_option, offensive_option
from listplay.output import print_json, print_note, print_rows, terminal_text

_LISTS_IN_TABLE = 5


@click.command(short_help="Show whether a name is known, and as what.")
@click.argument("text", nargs=-1, required=True)
@click.option(
    "--limit",
    type=click.IntRange(0, 10**12),
    default=USUAL_LIMIT,
    show_default=True,
    help="Names to show; 0 for all.",
)
@offensive_option
@database_option
@format_option
def command(text: tuple[str, ...], limit: int, offensive: bool, database: Path, output_format: str) -> None:
    """Show the names that fit TEXT, each with its sets, fame, facts and their sources, spellings and lists.

    Word order, accents and middle initials do not matter, and an exact match comes first.

    \b
    Example:
      listplay lookup truman harry
    """
    with closing(connect(database, progress=print_note)) as connection:
        ensure_current(connection, print_note)
        names, total = look_up(connection, " ".join(text), limit, offensive=offensive)
    if output_format == "json":
        print_json(list(map(asdict, names)))
    elif output_format == "csv":
        rows = ([_cell(value) for value in asdict(name).values()] for name in names)
        print_rows([field.name for field in fields(Name)], rows, "csv")
    elif names:
        print("\n\n".join("\n".join(map(terminal_text, _lines(name))) for name in names))
    if not names:
        print_note("No name fits that. `listplay packs`, `listplay crawl` and `listplay import` add names.")
    elif total > len(names):
        print_note(f"These are the first {len(names):,} of {total:,}. --limit 0 shows all.")


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {', '.join(_sourced(values))}" for key, values in value.items())
    return "; ".join(value) if isinstance(value, tuple) else value


def _sourced(values: Mapping[str, Iterable[str]] | Iterable[str]) -> Iterable[str]:
    if isinstance(values, Mapping):
        return (f"{value} ({'; '.join(sources)})" for value, sources in values.items())
    return values


def _lines(name: Name) -> Iterator[str]:
    yield name.name + (f": {name.description}" if name.description else "")
    unshown = len(name.lists) - _LISTS_IN_TABLE
    items = {
        "fame": str(name.fame),
        "sets": ", ".join(name.sets),
        "facts": [_cell({key: values}) for key, values in name.fact_sources.items()],
        "spellings": _cell(name.spellings),
        "article": name.article != name.name and name.article,
        "lists": "; ".join(name.lists[:_LISTS_IN_TABLE]) + f"; {unshown:,} more" * (unshown > 0),
        "sources": _cell(name.sources),
    }
    for label, value in items.items():
        for number, line in enumerate(value if isinstance(value, list) else [value] if value else []):
            yield f"  {'' if number else label:<10} {line}"
