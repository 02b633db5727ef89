"""`listplay sets`"""

from contextlib import closing
from itertools import islice
from pathlib import Path

import click

from db.browse.census import members_of, set_sizes
from db.packs import ensure_current
from db.sets.definitions import definitions
from db.store.connection import connect
from listplay.options import database_option, format_option, offensive_option, origins_option
from listplay.output import print_note, print_rows

_SET_COLUMNS = ("name", "size", "wikipedia", "lexicon", "import", "about", "to_fill")
_MEMBER_COLUMNS = ("name", "fame", "origins", "description", "article")


@click.command(short_help="List the sets, or one set's members.")
@click.argument("name", required=False)
@origins_option
@click.option(
    "--limit", type=click.IntRange(0, 10**12), default=0, help="Show this many members.  [default: all]"
)
@offensive_option
@database_option
@format_option
def command(
    name: str | None,
    origins: tuple[str, ...],
    limit: int,
    offensive: bool,
    database: Path,
    output_format: str,
) -> None:
    """List the sets with their sizes by origin, or the members of the set NAME, best known first.

    \b
    Example:
      listplay sets body_part --limit 20
    """
    with closing(connect(database, progress=print_note)) as connection:
        if name is None or name.casefold() in definitions():
            ensure_current(connection, print_note)
        if name is None:
            print_rows(_SET_COLUMNS, set_sizes(connection), output_format)
            return
        members = members_of(connection, name, origins, offensive=offensive)
        rows = (
            (each.name, each.fame, " ".join(each.origins), each.description, each.article)
            for each in islice(members, limit or None)
        )
        print_rows(_MEMBER_COLUMNS, rows, output_format)
        if next(members, None):
            print_note(f"Only the first {limit:,} members are shown.")
