"""Imports a file or an address, for `listplay import` and for the web page."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from crawler.state.contact import contact_for
from crawler.state.status import read_status
from db.download import is_url
from db.errors import ListplayError, UsageError
from db.imports import ImportedName, Report, import_names, import_word_list, remove_imported
from db.imports.cells import delimiter_named
from db.imports.cleaning import bare_entries
from db.imports.files import MAX_PAGE_CHARACTERS, TextFile, name_and_suffix, read_file
from db.imports.listing import listed_names
from db.imports.word_lists import with_semicolons
from db.store.connection import connect
from listplay.output import progress_printer


def run_import(
    database: Path,
    place: str | None,
    set_name: str | None,
    *,
    column: str | None = None,
    delimiter: str | None = None,
    word_list: bool = False,
    encoding: str = "utf-8",
    replace: bool = False,
    remove: bool = False,
    contact: str | None = None,
) -> Report:
    """The keywords are the command's flags."""
    if remove and (place or replace):
        raise UsageError("--remove takes no FILE and no --replace: it removes all of a set's imports.")
    if not (remove or place):
        raise UsageError("Give a FILE to import, or --remove.")
    word_list = word_list or (place is not None and column is None and name_and_suffix(place)[1] == ".dict")
    if set_name is None:
        if not (place and word_list):
            raise UsageError("Missing option '--set'.")
        set_name = name_and_suffix(place)[0].partition(".")[0]
    delimiter = None if delimiter is None else delimiter_named(delimiter)
    file = _read(place, encoding, contact, database) if place else None
    if file and word_list and (column is not None or file.is_page):
        raise UsageError("--word-list is for lines such as acorn;50, not for a column or a web page.")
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
    return report


def report_counts(report: Report) -> dict[str, object]:
    return {
        "set": report.set_name,
        "taken": report.taken,
        "added": report.added,
        "removed": report.removed,
        "with_fame": report.with_fame,
        "skipped": report.skipped.total(),
    }


def report_json(report: Report) -> dict[str, object]:
    details = {"facts": report.facts, "skipped_by_reason": +report.skipped, "notes": report.notes}
    return report_counts(report) | details


def _read(place: str, encoding: str, contact: str | None, database: Path) -> TextFile:
    if is_url(place):
        contact = contact or read_status(database, 0).contact
    return read_file(place, encoding, lambda address: contact_for(address, (contact or "").strip()))


def _names_in(
    file: TextFile, place: str, set_name: str, column: str | None, delimiter: str | None, report: Report
) -> Iterable[ImportedName]:
    if not file.is_page:
        names = listed_names(file.text, file.suffix, set_name, column, report, delimiter)
        return _doubting_a_lone_name(names, report)
    if column is not None or delimiter is not None:
        option = "--delimiter" if column is None else "--column"
        raise UsageError(f"{option} is for CSV and TSV. On a saved page the names are found for you.")
    return _names_on_page(file.text, place if is_url(place) else "", report)


def _doubting_a_lone_name(names: Iterable[ImportedName], report: Report) -> Iterator[ImportedName]:
    """A list on one line looks just like "Crosby, Stills, Nash & Young", so only its owner can tell."""
    count = 0
    for last in names:
        count += 1
        yield last
    if count == 1 and not set(",;").isdisjoint(last.name):
        report.notes.append(f'"{last.name}" was read as one name. If it is several, put one on each line.')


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
