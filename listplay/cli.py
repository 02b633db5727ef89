"""The `listplay` command: finds the subcommand, and turns failures into messages and exit statuses."""

import gc
import io
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any, NoReturn

import click

from db.errors import ListplayError, UsageError
from listplay.output import print_note

MODULES = {
    "ask": "ask",
    "solve": "solve",
    "crawl": "crawl",
    "status": "status",
    "sets": "sets",
    "lookup": "lookup",
    "packs": "packs",
    "import": "import_",
    "sql": "sql",
    "serve": "serve",
    "mcp": "mcp",
}


class LazyGroup(click.Group):
    """Imports only the subcommand that runs, since start-up is much of a query's time."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        command: click.Command = import_module(f"listplay.commands.{MODULES[cmd_name]}").command
        command.name = cmd_name
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_as_messages():  # --help and --version print from here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_as_messages():
            return super().invoke(ctx)


@contextmanager
def _failures_as_messages() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except KeyboardInterrupt:
        _fail("Interrupted.", 130)
    except BrokenPipeError:  # The reader, such as `head`, has all it wants.
        _discard_output()
        sys.exit(0)
    except ListplayError as error:
        _fail(f"Error: {error}", 2 if isinstance(error, UsageError) else 1)
    except UnicodeEncodeError:
        _fail("Error: An argument is not valid UTF-8.", 2)
    except sqlite3.Error as error:
        _fail(f"Error: The database failed: {error}.", 1)
    except OSError as error:
        _fail(f"Error: {error}", 1)


def _discard_output() -> None:
    """Or Python would try to write it again as it ends, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> NoReturn:
    try:
        sys.stdout.flush()
    except OSError:
        _discard_output()
    for line in message.split("\n"):
        print_note(line)
    sys.exit(status)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="listplay")
def cli() -> None:
    """Crawl Wikipedia's lists into SQLite, then solve word puzzles, pasted or in one line.

    \b
    Example:
      listplay ask 'Name a bird. Change one letter to get a food.'
    """


def main() -> None:
    gc.set_threshold(100_000)  # Imports make many objects and no garbage, and start-up is much of a query.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed. In this order, each gets its own descriptor back.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cli(prog_name="listplay", windows_expand_args=False)  # A query's * and ? name no files.
    finally:
        gc.freeze()  # Or the exit would free a search's tables row by row, which adds a fifth to its time.
