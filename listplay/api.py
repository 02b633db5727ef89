"""The Python API, which the commands and the web page use too."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Self

from db.browse.census import Entry, members_of, own_sets
from db.browse.lookup import USUAL_LIMIT, Name, look_up
from db.errors import UsageError
from db.packs import ensure_current
from db.store.connection import connect, default_path
from db.store.members import ORIGINS
from listplay.assistants.model import USUAL_TIMEOUT, chosen_model
from solvers.engine import Options, Result, check, solve
from solvers.puzzles import Setting, query_for
from solvers.words.meaning import Meaning


class Database:
    """An open database. Use it from one thread, and close it or use `with`."""

    def __init__(self, connection: sqlite3.Connection, progress: Callable[[str], None]) -> None:
        self._connection = connection
        self._progress = progress

    def solve(
        self,
        query: str,
        *,
        limit: int = 50,
        timeout: float = 30,
        origins: Collection[str] = ORIGINS,
        widen: bool = False,
        group: bool = False,
        offensive: bool = False,
        **settings: Setting,
    ) -> Result:
        """Run a query, or a named puzzle with its settings. A limit of 0 asks for every answer."""
        options = self._options(limit, timeout, origins, widen, group, offensive)
        return self._solve(query, options, settings)

    def ask(
        self,
        text: str,
        *,
        limit: int = 50,
        timeout: float = 30,
        origins: Collection[str] = ORIGINS,
        widen: bool = True,
        group: bool = True,
        offensive: bool = False,
        model: str | None = None,
        model_url: str | None = None,
        model_key: str | None = None,
        model_timeout: float = USUAL_TIMEOUT,
    ) -> Result:
        """Answer a puzzle in English. The result's `readings` are the queries that it was read as.

        If a language model is named, it is sent the text, and writes readings too.
        """
        from solvers.ask import Inquiry  # `solve` starts faster without the reader.

        options = self._options(limit, timeout, origins, widen, group, offensive)
        if chosen := chosen_model(model, model_url, model_key, model_timeout):
            from listplay.assistants.conversation import ask_with  # So does `ask` without aiohttp.

            return ask_with(chosen, text, options, self._solve, self.check, self._current)
        return Inquiry(text, options, self._solve, self.check, self._current).result()

    def check(self, query: str) -> None:
        """Raise QueryError if the query cannot be run. Nothing is searched."""
        check(self._connection, query_for(query, {}, own_sets(self._connection)), self._progress)

    def members(
        self, set_name: str, *, origins: Collection[str] = ORIGINS, offensive: bool = False
    ) -> Iterator[Entry]:
        """A set's members, the likeliest in a puzzle first."""
        return members_of(self._current(), set_name, _checked(origins), offensive=offensive)

    def lookup(self, text: str, *, limit: int = USUAL_LIMIT, offensive: bool = False) -> list[Name]:
        """The names that fit a text, an exact match first. A limit of 0 asks for all."""
        if limit < 0:
            raise UsageError("The limit must be 0 or more.")
        return look_up(self._current(), text, limit, offensive=offensive)[0]

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def _current(self) -> sqlite3.Connection:
        ensure_current(self._connection, self._progress)
        return self._connection

    def _solve(self, query: str, options: Options, settings: Mapping[str, Setting] | None = None) -> Result:
        query = query_for(query, settings or {}, own_sets(self._connection))
        return solve(self._connection, query, options, self._progress)

    def _options(
        self,
        limit: int,
        timeout: float,
        origins: Collection[str],
        widen: bool,
        group: bool,
        offensive: bool,
    ) -> Options:
        if limit < 0 or not timeout > 0:
            raise UsageError("The limit must be 0 or more, and the timeout above 0.")
        judge = cache(lambda: Meaning(self._connection))  # The readings of one puzzle share it.
        return Options(limit, timeout, _checked(origins), judge, {}, widen, group, offensive)


def open(
    path: str | os.PathLike[str] | None = None, *, progress: Callable[[str], None] = lambda _message: None
) -> Database:
    """Open a database, creating it if need be. `progress` hears of a migration or a lexicon's load."""
    return Database(connect(Path(path).expanduser() if path else default_path(), progress=progress), progress)


def _checked(origins: Collection[str]) -> Collection[str]:
    chosen = [origins] if isinstance(origins, str) else origins
    if not chosen or not set(chosen) <= set(ORIGINS):
        raise UsageError(f"Origins are one or more of {', '.join(ORIGINS)}.")
    return chosen
