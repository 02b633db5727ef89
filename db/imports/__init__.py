"""The user's own lists.

files    a file's text, within the limits of size
cells    text to rows of cells: the delimiter and the quotes
layout   which rows are title and header, and which columns hold the name and the fame
listing  rows to names, with an account of what was passed over
store    names to members of a set, all or nothing
"""

import sqlite3
from pathlib import Path

from db.imports.files import read_text
from db.imports.listing import listed_names
from db.imports.records import ImportedName, Report
from db.imports.store import import_names, remove_imported

__all__ = ["ImportedName", "Report", "import_file", "import_names", "remove_imported"]


def import_file(connection: sqlite3.Connection, path: Path, set_name: str) -> Report:
    """Add a UTF-8 text, CSV or TSV file to a set."""
    report = Report()
    names = listed_names(read_text(path), path.suffix, set_name, None, report)
    return import_names(connection, names, set_name, source=path.name, report=report)
