"""Bringing a file from one format version to the next.

Each version has a folder of steps, which run in the order of their names. A step is SQL, or Python that
defines `migrate(connection)`. Its first line, a comment or a docstring, is shown as progress.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from runpy import run_path

from db.store.additions import Schema, kept_through, schema_of

MIGRATIONS = Path(__file__).with_name("schema")


def newest_version(migrations: Path) -> int:
    return max(int(folder.name) for folder in migrations.iterdir() if folder.name.isdigit())


def migrate(
    connection: sqlite3.Connection, migrations: Path, version: int, progress: Callable[[str], None]
) -> None:
    """Run every step after `version` in the caller's transaction, so that a kill undoes them all."""
    newest = newest_version(migrations)
    steps = _steps(migrations, range(version + 1, newest + 1))
    if version:
        with kept_through(connection, _rehearsal(_steps(migrations, range(1, version + 1)), steps)):
            for number, step in enumerate(steps, 1):
                title = step.read_text(encoding="utf-8").partition("\n")[0].strip('-"#. ')
                progress(f"Upgrading the database to format {newest}, step {number} of {len(steps)}: {title}")
                _run(connection, [step])
    else:  # A new file is made in an instant.
        _run(connection, steps)
    connection.execute(f"PRAGMA user_version = {newest}")


def _steps(migrations: Path, versions: range) -> list[Path]:
    files = (file for version in versions for file in sorted((migrations / str(version)).iterdir()))
    return [file for file in files if file.suffix in (".sql", ".py")]


def _rehearsal(done: list[Path], to_do: list[Path]) -> list[Schema]:
    """Our own schema as it stands, and then after each statement, as an empty database shows it."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
        _run(empty, done)
        schemas = [schema_of(empty)]
        _run(empty, to_do, after_each=lambda: schemas.append(schema_of(empty)))
    return schemas


def _run(
    connection: sqlite3.Connection, steps: list[Path], after_each: Callable[[], None] = lambda: None
) -> None:
    connection.execute("PRAGMA legacy_alter_table = ON")  # Views and keys must not follow a renamed table.
    for step in steps:
        if step.suffix == ".py":
            run_path(str(step))["migrate"](connection)
            after_each()
        else:
            for statement in _statements(step.read_text(encoding="utf-8")):
                connection.execute(statement)
                after_each()
    connection.execute("PRAGMA legacy_alter_table = OFF")


def _statements(script: str) -> Iterator[str]:
    """Split a script, since `executescript` would commit the migration halfway."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
