"""The user's own lists.

files       a file's text, from a path or an address, within the limits of size
markup      less its numbers, bullets or flags
cells       text to rows of cells: the delimiter and the quotes
layout      which rows are title and header, and which columns hold the name and the fame
spelling    a name as it was typed, to the name
facts       the other columns
listing     rows to names, with an account of what was passed over
word_lists  lines with scores, to be filed as packs are
store       names to members of a set, all or nothing
"""

import sqlite3
from pathlib import Path

from db.imports.files import read_file
from db.imports.listing import listed_names
from db.imports.records import ImportedName, Report, Source
from db.imports.store import import_names, import_word_list, remove_imported

__all__ = [
    "ImportedName",
    "Report",
    "Source",
    "import_file",
    "import_names",
    "import_word_list",
    "remove_imported",
]


def import_file(connection: sqlite3.Connection, path: Path, set_name: str) -> Report:
    """Add a UTF-8 text, CSV or TSV file to a set."""
    report, file = Report(), read_file(path)
    names = listed_names(file.text, file.suffix, set_name, None, report)
    return import_names(connection, names, set_name, source=file.source, report=report)
