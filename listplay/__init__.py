"""Solve word puzzles over Wikipedia's lists. docs/python.md describes everything that is named here.

with listplay.open() as database:
    print(database.solve("country ~ animal + plural(animal)").answers[0].working)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from listplay.hidden_packages import load_hidden_packages

if TYPE_CHECKING:
    from db.browse.census import Entry
    from db.browse.lookup import Name
    from db.errors import ListplayError
    from db.text.letters import fold
    from listplay.api import Database, open
    from solvers.answers.parts import Part
    from solvers.answers.records import Answer
    from solvers.answers.steps import Step
    from solvers.engine import Reading, Result
    from solvers.errors import QueryError

__all__ = [
    "Answer",
    "Database",
    "Entry",
    "ListplayError",
    "Name",
    "Part",
    "QueryError",
    "Reading",
    "Result",
    "Step",
    "fold",
    "open",
]

_HOMES = {
    "Answer": "solvers.answers.records",
    "Database": "listplay.api",
    "Entry": "db.browse.census",
    "ListplayError": "db.errors",
    "Name": "db.browse.lookup",
    "Part": "solvers.answers.parts",
    "QueryError": "solvers.errors",
    "Reading": "solvers.engine",
    "Result": "solvers.engine",
    "Step": "solvers.answers.steps",
    "fold": "db.text.letters",
    "open": "listplay.api",
}


def __getattr__(name: str) -> object:
    """Import on first use: every command starts here, and most need none of the solver."""
    if name not in _HOMES:
        raise AttributeError(f"module 'listplay' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return __all__


load_hidden_packages()
