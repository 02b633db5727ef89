"""`listplay packs`: word lists and a sentence model to download."""

import sqlite3
from contextlib import closing
from pathlib import Path

import click

from db.packs import PackStatus, add_packs, installed_packs, list_packs, remove_packs
from db.packs.catalogue import catalogue
from db.packs.meaning import ModelUnavailableError
from db.store.connection import connect
from listplay.options import database_option, format_option, mirror_option
from listplay.output import print_note, print_rows, progress_printer


@click.command()
@click.argument("action", required=False, type=click.Choice(["list", "add", "remove"]), default="list")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--all", "every", is_flag=True, help="Add or remove every pack.")
@mirror_option
@database_option
@format_option
def command(
    action: str, names: tuple[str, ...], every: bool, mirror: str | None, database: Path, output_format: str
) -> None:
    """List, add or remove packs of phrases, brands, famous people and meanings.

    Adding a pack downloads it and checks its SHA-256. Most are public word lists, whose entries are filed
    into sets. The pack `meaning` is a sentence model from huggingface.co, which makes `like` rank better.

    \b
    Examples:
      listplay packs
      listplay packs add --all
      listplay packs remove ukacd
    """
    if action == "list" and (names or every):
        raise click.UsageError("Say add or remove before the packs.")
    if action != "list" and bool(names) == every:
        raise click.UsageError(f"Name the packs to {action}, or else give --all: {', '.join(catalogue())}.")
    with closing(connect(database, create=action != "remove")) as connection:
        if action != "list":
            _change(connection, action, [name.lower() for name in names], mirror)
        packs = list_packs(connection)
    _print_packs(packs, output_format)
    if action == "list" and output_format == "table" and not any(pack.installed for pack in packs):
        print_note("To download them, run: listplay packs add --all")


def _change(connection: sqlite3.Connection, action: str, names: list[str], mirror: str | None) -> None:
    """With no names, change every pack that can be had."""
    wanted, before = names or list(catalogue()), installed_packs(connection)
    if action == "remove":
        remove_packs(connection, wanted, progress_printer())
    else:
        try:
            add_packs(connection, wanted, mirror, progress_printer())
        except ModelUnavailableError as error:
            if names:
                raise
            print_note(f"Skipped: {error}")
    after = installed_packs(connection)
    if changed := [name for name in catalogue() if before.get(name) != after.get(name)]:
        print_note(f"{'Added' if action == 'add' else 'Removed'} {', '.join(changed)}.")
    for name in dict.fromkeys(wanted):
        if name not in changed and (name in after or action == "remove"):
            print_note(f"{name} is {'already' if name in after else 'not'} installed.")


def _print_packs(packs: list[PackStatus], output_format: str) -> None:
    if output_format != "table":
        print_rows(PackStatus._fields, packs, output_format)
        return
    rows = [
        (name, "yes" if installed else "no", f"{entries:,}", f"{size / 1e6:.1f} MB", licence, about)
        for name, installed, entries, size, licence, about, _ in packs
    ]
    print_rows(["pack", "installed", "entries", "size", "licence", "about"], rows, output_format)
