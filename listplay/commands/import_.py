"""`listplay import`: the user's own lists."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from crawler.state.contact import contact_for
from crawler.state.status import read_status
from db.download import is_url
from db.errors import ListplayError
from db.imports import ImportedName, Report, import_names, import_word_list, remove_imported
from db.imports.cells import delimiter_named
from db.imports.cleaning import bare_entries
from db.imports.files import MAX_PAGE_CHARACTERS, TextFile, name_and_suffix, read_file
from db.imports.listing import listed_names
from db.imports.word_lists import with_semicolons
from db.store.connection import connect
from db.wording import counted
from listplay.options import contact_option, database_option, format_option
from listplay.output import print_json, print_rows, progress_printer, terminal_text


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
def command(
    place: str | None,
    set_name: str | None,
    column: str | None,
    delimiter: str | None,
    word_list: bool,
    encoding: str,
    replace: bool,
    remove: bool,
    contact: str | None,
    database: Path,
    output_format: str,
) -> None:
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
    if remove and (place or replace):
        raise click.UsageError("--remove takes no FILE and no --replace: it removes all of a set's imports.")
    if not (remove or place):
        raise click.UsageError("Give a FILE to import, or --remove.")
    word_list = word_list or (place is not None and column is None and name_and_suffix(place)[1] == ".dict")
    if set_name is None:
        if not (place and word_list):
            raise click.UsageError("Missing option '--set'.")
        set_name = name_and_suffix(place)[0].partition(".")[0]
    delimiter = None if delimiter is None else delimiter_named(delimiter)
    file = _read(place, encoding, contact, database) if place else None
    if file and word_list and (column is not None or file.is_page):
        raise click.UsageError("--word-list is for lines such as acorn;50, not for a column or a web page.")
    report = Report()
    names: Iterable[ImportedName] = ()
    if file and place and not word_list:
        names = _names_in(file, place, set_name, column, delimiter, report)
    with closing(connect(database, create=not remove)) as connection:
        if not file:
            report = remove_imported(connection, set_name)
        elif word_list:
            text = bare_entries(file.text, file.suffix, set_name, None, delimiter, report)
            import_word_list(
                connection,
                text if delimiter is None else with_semicolons(text, delimiter),
                set_name,
                source=file.source,
                replace=replace,
                report=report,
                progress=progress_printer(),
            )
        else:
            import_names(connection, names, set_name, source=file.source, replace=replace, report=report)
    _print_report(report, output_format)


def _read(place: str, encoding: str, contact: str | None, database: Path) -> TextFile:
    if is_url(place):
        contact = contact or read_status(database, 0).contact
    return read_file(place, encoding, lambda address: contact_for(address, (contact or "").strip()))


def _names_in(
    file: TextFile, place: str, set_name: str, column: str | None, delimiter: str | None, report: Report
) -> Iterable[ImportedName]:
    if not file.is_page:
        return listed_names(file.text, file.suffix, set_name, column, report, delimiter)
    if column is not None or delimiter is not None:
        option = "--delimiter" if column is None else "--column"
        raise click.UsageError(f"{option} is for CSV and TSV. On a saved page the names are found for you.")
    return _names_on_page(file.text, place if is_url(place) else "", report)


def _names_on_page(text: str, address: str, report: Report) -> list[ImportedName]:
    from crawler.extract import UnreadablePageError, read_page
    from crawler.fetch.replies import check_html
    from crawler.run.naming import named_entries
    from crawler.titles import title_of
    from db.network import FetchError

    if len(text) > MAX_PAGE_CHARACTERS:
        raise ListplayError(f"The page is over {MAX_PAGE_CHARACTERS // 10**6} MB, far more than any list.")
    try:
        if address:
            check_html(text.encode(), address)
        page = read_page(text.encode(), "", asked=title_of(address, address) or "")
    except (UnreadablePageError, FetchError) as error:
        raise ListplayError(
            f"Cannot import {address or 'the file'}: {error}. Nothing was changed."
        ) from error
    report.notes.append(f'Read the saved page "{page.title}".')
    return [
        ImportedName(naming.name, None, naming.article, naming.alias, naming.sort_key, "person" in sets)
        for _, sets, naming in named_entries(page, page.title)
    ]


def _print_report(report: Report, output_format: str) -> None:
    counts = {
        "set": report.set_name,
        "taken": report.taken,
        "added": report.added,
        "removed": report.removed,
        "with_fame": report.with_fame,
        "skipped": report.skipped.total(),
    }
    if output_format == "json":
        print_json(
            {**counts, "facts": report.facts, "skipped_by_reason": +report.skipped, "notes": report.notes}
        )
    elif output_format == "csv":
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
