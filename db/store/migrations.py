"""Bringing a file from one format version to the next.

Each version has a folder of steps, which run in the order of their names. A step is SQL, or Python that
defines `migrate(connection)`. Its first line, a comment or a docstring, is shown as progress.
"""

import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

MIGRATIONS = Path(__file__).with_name("schema")


def newest_version(migrations: Path) -> int:
    return max(int(folder.name) for folder in migrations.iterdir() if folder.name.isdigit())


def migrate(
    connection: sqlite3.Connection, migrations: Path, version: int, progress: Callable[[str], None]
) -> None:
    """Run every step after `version` in the caller's transaction, so that a kill undoes them all."""
    newest = newest_version(migrations)
    steps = [
        step
        for later in range(version + 1, newest + 1)
        for step in sorted((migrations / str(later)).iterdir())
        if step.suffix in (".sql", ".py")
    ]
    connection.execute("PRAGMA legacy_alter_table = ON")  # Views and keys must not follow a renamed table.
    for number, step in enumerate(steps, 1):
        script = step.read_text(encoding="utf-8")
        if version:  # A new file is made in an instant.
            title = script.partition("\n")[0].strip('-"#. ')
            progress(f"Upgrading the database to format {newest}, step {number} of {len(steps)}: {title}")
        if step.suffix == ".py":
            from runpy import run_path

            run_path(str(step))["migrate"](connection)
        else:
            for statement in _statements(script):
                connection.execute(statement)
    connection.execute("PRAGMA legacy_alter_table = OFF")
    connection.execute(f"PRAGMA user_version = {newest}")


def _statements(script: str) -> Iterator[str]:
    """Split a script, since `executescript` would commit the migration halfway."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
