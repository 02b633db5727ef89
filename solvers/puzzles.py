"""The named puzzles, which are stored queries with parameters."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from db.errors import UsageError
from db.text.letters import NUMERAL, fold
from db.wording import did_you_mean
from solvers.errors import QueryError

Setting = int | str | bool
LARGEST_NUMBER = 100
_LOOSE_WORDING = "Name a famous person whose name holds {count} or more pairs of doubled letters."


class Puzzle(NamedTuple):
    wording: str
    defaults: Mapping[str, Setting]
    query: Callable[..., str]
    is_classic: bool = True  # Solved when no puzzle is named.


def _double_letters(count: int, loose: bool) -> str:
    if loose:  # A slice is one run of letters, so its pairs may span a space.
        pairs = "len(doubles(p[1..]))"
        owes_to_a_numeral = (
            f"A = p.word(any) and A matches /^{NUMERAL}$/ and {pairs} < {count} + len(doubles(A))"
        )
        return f"p: person; {pairs} >= {count}; not ({owes_to_a_numeral})"
    return f"p: person; len(distinct(doubles(p))) = {count}"


def _body_parts(length: int, position: int, letter: str) -> str:
    if position > length:
        raise UsageError(f"A name of {length} letters has no position {position}.")
    return f'put(title_character({length}), {position}, "{letter}") = body_part + body_part'


def _cross_out(initial: str, count: int) -> str:
    return f'a, b: writer; a.last[1] = b.last[1] = "{initial}"; drop(a.last, any {count}) = b.last'


def _ladder(start: str, end: str) -> str:
    return f'ladder("{start}", "{end}")'


PUZZLES = {
    "double-letters": Puzzle(
        "Name a famous person whose name holds {count} doubled letters, all different.",
        {"count": 4, "loose": False},
        _double_letters,
    ),
    "body-parts": Puzzle(
        "Change letter {position} of a title character of {length} letters to {letter}: two body parts.",
        {"length": 8, "position": 3, "letter": "m"},
        _body_parts,
    ),
    "cross-out": Puzzle(
        "Name a writer whose surname starts with {initial}. Cross out {count} letters to name another.",
        {"initial": "c", "count": 4},
        _cross_out,
    ),
    "ladder": Puzzle(
        "Turn {start} into {end} by changing one letter at a time, with a word at every step.",
        {"start": "cold", "end": "warm"},
        _ladder,
        is_classic=False,
    ),
}
SETTINGS = {name: type(usual) for each in PUZZLES.values() for name, usual in each.defaults.items()}


def puzzle_name(text: str) -> str | None:
    name = text.strip().lower()
    return name if name in PUZZLES else None


def queries(query: str | None, options: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    """What to solve, with its options. With no query, each classic puzzle gets its own settings."""
    if query is not None:
        return {query: options}
    classics = {name: puzzle for name, puzzle in PUZZLES.items() if puzzle.is_classic}
    settings = options.keys() & SETTINGS
    _refuse_others(settings, {key for each in classics.values() for key in each.defaults}, "the usual three")
    return {
        name: {key: value for key, value in options.items() if key in each.defaults or key not in settings}
        for name, each in classics.items()
    }


def wording(name: str, settings: Mapping[str, Setting]) -> str:
    puzzle = PUZZLES[name]
    shown = {key: str(value).upper() for key, value in {**puzzle.defaults, **settings}.items()}
    return (_LOOSE_WORDING if settings.get("loose") else puzzle.wording).format(**shown)


def query_for(puzzle_or_query: str, settings: Mapping[str, Any], own_sets: Iterable[str]) -> str:
    """A named puzzle's query with these settings, or the query itself."""
    name = puzzle_name(puzzle_or_query)
    if name and name.isalpha() and not settings and name in map(str.lower, own_sets):
        name = None  # The user's own set called `ladder`, which was a query first.
    defaults = PUZZLES[name].defaults if name else {}
    _refuse_others(settings, defaults, name or "a query")
    if name is None:
        typed = puzzle_or_query.strip()
        if re.fullmatch(r"[a-z]+(-[a-z]+)+", typed):  # No query looks like this.
            advice = did_you_mean(typed, PUZZLES) or f" The puzzles are {', '.join(PUZZLES)}."
            raise QueryError(f"There is no puzzle called {typed}.{advice}", (0, len(puzzle_or_query)))
        return puzzle_or_query
    return PUZZLES[name].query(
        **{key: _checked(key, settings.get(key, usual), usual) for key, usual in defaults.items()}
    )


def _refuse_others(settings: Iterable[str], known: Iterable[str], asked: str) -> None:
    for setting in set(settings).difference(known):
        owners = [owner for owner, puzzle in PUZZLES.items() if setting in puzzle.defaults]
        raise UsageError(f"{setting} is a setting of {' and '.join(owners) or 'no puzzle'}, not of {asked}.")


def _checked(key: str, value: Any, usual: Setting) -> Setting:
    if isinstance(usual, bool):
        return bool(value)
    if isinstance(usual, int):
        if not isinstance(value, int) or not 1 <= value <= LARGEST_NUMBER:
            raise UsageError(f"{key} must be a whole number from 1 to {LARGEST_NUMBER}.")
        return value
    letters = fold(value) if isinstance(value, str) else ""
    if len(usual) == 1 and len(letters) != 1:
        raise UsageError(f"{key} must be one letter.")
    if not letters:
        raise UsageError(f"{key} must be a word, such as {usual}.")
    return letters
