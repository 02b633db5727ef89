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
FEW_CHOICES, SHORT_TEXT = 3, 60  # At most 60 ** 4 / 24 steps.
_CHOICE = re.compile(r"[*+?{|]")
_COMPOUND = re.compile(r"\)[*+?{]|\(\?")  # A repeated group, or an extension such as recursion.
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

    # A time limit costs ten times what a search does, so it is spared where backtracking is plainly short.
    is_tame = len(_CHOICE.findall(node.text)) <= FEW_CHOICES and not _COMPOUND.search(node.text)
    short = SHORT_TEXT if is_tame else -1

    def matches(text: str) -> bool:
        if len(text) <= short:
            return search(text) is not None
        try:
            return search(text, timeout=deadline.remaining()) is not None
        except TimeoutError:
            raise OutOfTimeError from None

    return Operation(f"matches /{node.text}/", matches, yields=0.1, cost=1 if is_tame else 5)
