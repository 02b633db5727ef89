"""The page's search. It sends its address as it stands, and hears what the text is and what to draw."""

from dataclasses import asdict
from typing import Any

from db.errors import UsageError
from listplay.api import Database
from listplay.hints import hint
from listplay.results import Columns
from solvers.answers.records import Answer
from solvers.engine import Reading, Result
from solvers.errors import QueryError
from solvers.language.mistakes import TRY_ASK
from solvers.language.syntax import parse
from solvers.puzzles import SETTINGS, puzzle_name

_USUAL = {"limit": 50, "timeout": 30, "group": True}
# The buttons under a result set these. Unlike the options that they override, they last for one search.
_ONCE = {"more": "limit", "wider": "widen", "longer": "timeout"}


def search(database: Database, asked: dict[str, Any]) -> tuple[Result, dict[str, Any]]:
    """The result, and all else that the page shows of it."""
    text, correction, model = asked.pop("q", ""), asked.pop("reading", None), asked.pop("model", {})
    settings = {name: asked.pop(name) for name in SETTINGS if name in asked}
    once = {option: asked.pop(name) for name, option in _ONCE.items() if name in asked}
    options: dict[str, Any] = _USUAL | asked | once
    if correction:  # It is widened as the wording would be, so that it finds the same answers.
        options.setdefault("widen", not puzzle_name(text))
        result = database.solve(correction, **options)
    elif puzzle_name(text):
        result = _named_puzzle(database, text, options | settings)
    else:
        result = _query_or_english(database, text, options, model)
    answers = [each for answer in result.answers for each in (answer, *answer.others)]
    columns = Columns(answers)
    return result, {
        "reading": _main_reading(result, text),
        "headings": _headings(columns, answers),
        "places": columns.places,
        "hint": asdict(hint(result, text)),
        "limit": options["limit"],
        "timeout": options["timeout"],
    }


def has_clue(query: str) -> bool:
    return bool(query) and any(node.kind == "like" for each in parse(query) for node in each.walk())


def _named_puzzle(database: Database, name: str, options: dict[str, Any]) -> Result:
    try:
        return database.solve(name, **options)
    except QueryError as error:  # Its place is in a query that the user did not write.
        raise UsageError(error.reason) from error


def _query_or_english(
    database: Database, text: str, options: dict[str, Any], model: dict[str, Any]
) -> Result:
    """A query is strict. If a text has no answer as English, its mistake as a query is the best advice."""
    try:
        database.check(text)
    except QueryError as mistake:
        result = database.ask(text, **options, **model)
        if result.answers or model or TRY_ASK in mistake.reason:
            return result
        raise
    return database.solve(text, **options)


def _main_reading(result: Result, text: str) -> dict[str, Any] | None:
    """The one behind the best answer. A query is its own reading, and has none."""
    index = (result.answers[0].reading or 0) if result.answers else 0
    reading = result.readings[index] if result.readings else Reading(result.query)
    return asdict(reading) | {"index": index} if reading.query not in ("", text) else None


def _headings(columns: Columns, answers: list[Answer]) -> list[str]:
    """A variable is followed by its sets."""
    placed = zip(*map(columns.parts, answers), strict=True)
    sets = (dict.fromkeys(part.set for part in parts if part) for parts in placed)
    return [
        heading if {*heading.split("/")} >= own.keys() else f"{heading}: {'/'.join(own)}"
        for heading, own in zip(columns.headings, sets, strict=True)
    ]
