"""`listplay import`: the user's own lists."""

from collections.abc import Iterable
from typing import Any

import click

from db.download import is_url
from db.imports import Report
from db.wording import counted
from listplay.importing import report_counts, report_json, run_import
from listplay.options import contact_option, database_option, format_option
from listplay.output import print_json, print_rows, terminal_text


def _file_or_url(context: click.Context, argument: click.Parameter, place: str | None) -> str | None:
    if place is not None and not is_url(place):
        click.Path(exists=True, dir_okay=False).convert(place, argument, context)
    return place


@click.command()
@click.argument("place", metavar="[FILE|URL]", required=False, callback=_file_or_url)
@click.option("--set", "set_name", metavar="NAME", help="A built-in set, or one of your own.")
@click.option("--column", metavar="HEADER|N", help="The column that holds the names, by header or from 1.")
@click.option(
    "--delimiter",
    metavar="CHARACTER|NAME",
    help="What separates the columns: a character, tab, comma, semicolon, colon, bar, space, or none for "
    "one name a line. By default it is guessed.",
)
@click.option("--word-list", is_flag=True, help="File its entries as a pack's are. Implied by .dict.")
@click.option("--encoding", default="utf-8", show_default=True, metavar="NAME", help="The file's encoding.")
@click.option("--replace", is_flag=True, help="Put the file in place of the set's earlier imports.")
@click.option("--remove", is_flag=True, help="Take out all that was imported into the set. Takes no FILE.")
@contact_option
@database_option
@format_option
def command(output_format: str, **arguments: Any) -> None:
    """Add your own names to a set.

    FILE is text with one name a line, CSV or TSV (a name, an optional fame from 0 to 100, and any facts), a
    crossword word list, or a Wikipedia list saved from a browser. It may be gzipped, and may hold up to
    5,000,000 lines and 200 MB.

    \b
    Examples:
      listplay import cheeses.txt --set cheese
      listplay import cast.csv --set actor --column Performer
      listplay import crosswords.dict
      listplay import --remove --set cheese
    """
    report = run_import(**arguments)
    if output_format == "json":
        print_json(report_json(report))
    elif output_format == "csv":
        counts = report_counts(report)
        print_rows(list(counts), [list(counts.values())], output_format)
    else:
        print("\n".join(map(terminal_text, [*report.notes, *_sentences(report)])))


def _sentences(report: Report) -> Iterable[str]:
    if report.taken:
        yield (
            f'Imported {counted(report.taken, "name")} into "{report.set_name}": {report.added:,} new, '
            f"{report.taken - report.added:,} imported before, {report.with_fame:,} with fame."
        )
    if report.removed or not report.taken:
        yield f'Removed {counted(report.removed, "imported name")} from "{report.set_name}".'
    if report.skipped.total():
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in (+report.skipped).items())
        yield f"Skipped {counted(report.skipped.total(), 'row')}: {reasons}."
