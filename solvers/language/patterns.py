"""Regular expressions that stop when the query's time is up."""

import re
import warnings
from math import prod

from db.deadline import Deadline, OutOfTimeError
from solvers.errors import QueryError
from solvers.language.syntax import Node
from solvers.problem.terms import Operation

MOST_REPEATS = 100_000  # All counts multiplied. Compiling unrolls them, and no time limit covers that.
MOST_GROUPS = 100
_COUNT = re.compile(r"\{(\d+)")


def matcher(node: Node, deadline: Deadline) -> Operation:
    import regex  # Unlike re, it takes a time limit. Most queries start faster without it.

    counts = [min(MOST_REPEATS + 1, max(1, int(count[:7]))) for count in _COUNT.findall(node.text)]
    nested = re.search(r"\)\s*\{", node.text)
    if (prod(counts) if nested else sum(counts)) > MOST_REPEATS or node.text.count("(") > MOST_GROUPS:
        raise QueryError(
            f"A regular expression may have {MOST_GROUPS} groups, and repeat {MOST_REPEATS:,} times in all.",
            node.place,
        )
    try:
        with warnings.catch_warnings(action="ignore"):
            search = regex.compile(node.text).search
    except (regex.error, ValueError, KeyError, OverflowError) as error:
        start = node.place[0] + 1 + (getattr(error, "pos", None) or 0)
        raise QueryError(
            f"Bad regular expression: {getattr(error, 'msg', error)}.", (start, start + 1)
        ) from None

    def matches(text: str) -> bool:
        try:
            return search(text, timeout=deadline.remaining()) is not None
        except TimeoutError:
            raise OutOfTimeError from None

    return Operation(f"matches /{node.text}/", matches, yields=0.1, cost=2)
