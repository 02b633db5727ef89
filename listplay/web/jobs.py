"""What a worker process does. It reads one job as a line of JSON, prints the reply's body, and exits."""

import json
import sqlite3
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, NoReturn

from db.browse.census import find_sets, own_sets, search_members, set_sizes
from db.browse.lists import crawled_lists, entries_of
from db.browse.lookup import USUAL_LIMIT, look_up
from db.errors import ListplayError, UsageError
from db.packs import PackStatus, add_packs, ensure_current, list_packs, remove_packs
from db.packs.meaning import installed_model
from db.sets.definitions import definitions
from db.store.connection import connect
from db.store.members import ORIGINS
from listplay.output import print_json, print_note, print_rows
from listplay.web.failures import EXPECTED, describe
from solvers.puzzles import PUZZLES, queries

Asked = dict[str, Any]  # A route's parameters.

FAILED = 3  # The exit status after printing [HTTP status, body] in place of the reply.
NEEDS_LEXICON = 4
ROWS = 100  # In one reply, unless `limit` says otherwise.
_UTF8_MARK = "\ufeff"  # Without it, Excel misreads accents and arrows.


def solve(database: Path, asked: Asked) -> None:
    _search("solve", database, asked)


def ask(database: Path, asked: Asked) -> None:
    if "q" not in asked:
        raise UsageError("Give the puzzle as q.")
    _search("ask", database, asked)


def _search(method: Literal["solve", "ask"], database: Path, asked: Asked) -> None:
    from listplay import api
    from listplay.result_json import print_result_json, to_json
    from listplay.results import to_csv

    text, explain, form = asked.pop("q", None), asked.pop("explain", False), asked.pop("format", "json")
    if form != "json" and (form != "csv" or text is None):
        raise UsageError("format must be json, or csv with q.")
    asked["origins"] = asked.pop("from", ORIGINS)
    asked |= asked.pop("model", {})
    with api.open(database, progress=_leave_the_load) as opened:
        results = {each: getattr(opened, method)(each, **own) for each, own in queries(text, asked).items()}
    if text is None:
        print_json({name: to_json(result, explain) for name, result in results.items()})
    elif form == "csv":
        sys.stdout.write(_UTF8_MARK)
        print_rows(*to_csv(results[text].answers), "csv")
    else:
        print_result_json(results[text], explain)


def page_search(database: Path, asked: Asked) -> None:
    from listplay import api
    from listplay.result_json import print_result_json
    from listplay.results import csv_by_group
    from listplay.web.page_search import has_clue, search

    explain, asked["origins"] = asked.pop("explain", False), asked.pop("from", ORIGINS)
    with api.open(database, progress=_leave_the_load) as opened:
        result, shown = search(opened, asked)
    with closing(connect(database)) as connection:
        shown["lacks_meaning"] = has_clue(result.query) and not installed_model(connection)
    header, groups = csv_by_group(result.answers)  # It sorts them itself, and saves with no second search.
    print_result_json(result, explain, csv={"header": _UTF8_MARK + header, "groups": groups}, **shown)


def sets(database: Path, asked: Asked) -> None:
    with _with_lexicon(database) as connection:
        found = find_sets(connection, asked["q"]) if asked.get("q") else set_sizes(connection)
    print_rows(("name", "size", *ORIGINS, "about", "to_fill"), found, "json")


def names(database: Path, asked: Asked) -> None:
    with _with_lexicon(database) as connection:
        limit, offset = asked.get("limit", USUAL_LIMIT), asked.get("offset", 0)
        text, offensive = asked.get("q", ""), asked.get("offensive", False)
        _print_part(*look_up(connection, text, limit, offset, offensive=offensive), offset)


def members(database: Path, asked: Asked) -> None:
    if "set" not in asked:
        raise UsageError("Name a set, as in ?set=actor.")
    with _with_lexicon(database) as connection:
        limit, offset = asked.get("limit", ROWS), asked.get("offset", 0)
        text, offensive = asked.get("q", ""), asked.get("offensive", False)
        _print_part(
            *search_members(connection, asked["set"], text, limit, offset, offensive=offensive), offset
        )


def lists(database: Path, asked: Asked) -> None:
    with closing(connect(database)) as connection:
        _print_some(crawled_lists(connection, asked.get("q", "")), asked)


def entries(database: Path, asked: Asked) -> None:
    if "list" not in asked:
        raise UsageError("Name a list, as in ?list=List of poets.")
    with closing(connect(database)) as connection:
        text, offensive = asked.get("q", ""), asked.get("offensive", False)
        _print_some(entries_of(connection, asked["list"], text, offensive=offensive), asked)


def vocabulary(database: Path, _asked: Asked) -> None:
    """The names that a query may use. Unlike `sets`, this counts nothing and needs no lexicon."""
    with closing(connect(database)) as connection:
        own = own_sets(connection)
    known = {name: (each.about, bool(each.start_pages)) for name, each in definitions().items()}
    known |= dict.fromkeys(own, ("your own set", False))
    print_json(
        {
            "puzzles": [
                {"name": name, "wording": each.wording, "defaults": each.defaults}
                for name, each in PUZZLES.items()
            ],
            "sets": [
                {"name": name, "about": about, "crawlable": crawlable}
                for name, (about, crawlable) in known.items()
            ],
        }
    )


def packs(database: Path, _asked: Asked) -> None:
    with closing(connect(database)) as connection:
        print_rows(PackStatus._fields, list_packs(connection), "json")


def change_packs(database: Path, asked: Asked) -> None:
    with closing(connect(database)) as connection:
        if "add" in asked:
            add_packs(connection, asked["add"], asked["mirror"], print_note)
        else:
            remove_packs(connection, asked["remove"], print_note)


def import_list(database: Path, asked: Asked) -> None:
    from listplay.importing import report_json, run_import

    file, set_name = Path(asked.pop("file")), asked.pop("set", "")
    if not set_name.strip():
        raise UsageError("Name a set, as in ?set=cheese.")
    options = {name: value for name, value in asked.items() if value}
    if "\0" in "".join(map(str, [set_name, *options.values()])):
        raise UsageError("No parameter may hold a null character.")
    database, place = database.resolve(), None if "remove" in options else file.name
    with _with_lexicon(database), chdir(file.parent):  # So that its messages name the file, and no folder.
        try:
            print_json(report_json(run_import(database, place, set_name, **options)))
        except ListplayError as error:  # A list that cannot be read is the sender's to mend.
            raise UsageError(str(error)) from error


def load_lexicon(database: Path, _asked: Asked) -> None:
    with closing(connect(database)) as connection:
        ensure_current(connection, print_note)


JOBS: dict[str, Callable[[Path, Asked], None]] = {
    job.__name__: job
    for job in (
        solve,
        ask,
        page_search,
        sets,
        names,
        members,
        lists,
        entries,
        vocabulary,
        packs,
        change_packs,
        import_list,
        load_lexicon,
    )
}


def _leave_the_load(_message: str) -> NoReturn:
    """This process dies when its client leaves, so the server runs the lexicon's load apart."""
    sys.exit(NEEDS_LEXICON)


@contextmanager
def _with_lexicon(database: Path) -> Iterator[sqlite3.Connection]:
    with closing(connect(database)) as connection:
        ensure_current(connection, _leave_the_load)
        yield connection


def _print_some(rows: Sequence[Any], asked: Asked) -> None:
    offset = asked.get("offset", 0)
    _print_part(rows[offset:][: asked.get("limit", ROWS) or None], len(rows), offset)


def _print_part(rows: Sequence[Any], total: int, offset: int) -> None:
    print_json({"rows": list(map(asdict, rows)), "more": offset + len(rows) < total, "total": total})


def main() -> None:
    job, database, asked = json.loads(sys.stdin.readline())
    try:
        JOBS[job](Path(database), asked)
    except EXPECTED as error:
        print_json(describe(error))
        sys.exit(FAILED)


if __name__ == "__main__":
    main()
