"""A failure as an HTTP status and a JSON body."""

import sqlite3

from db.errors import ListplayError, UsageError
from solvers.errors import QueryError

EXPECTED = (ListplayError, sqlite3.Error, OSError)


def describe(error: Exception) -> tuple[int, dict[str, object]]:
    if isinstance(error, QueryError):
        return 400, {"error": error.reason, "start": error.start, "end": error.end}
    if isinstance(error, sqlite3.Error):
        return 500, {"error": f"The database failed: {error}."}
    return 400 if isinstance(error, UsageError) else 500, {"error": str(error)}
