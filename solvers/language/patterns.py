"""Regular expressions that stop when the query's time is up."""

import re
import warnings
from math import prod

import regex  # Unlike re, it takes a time limit.

from db.deadline import Deadline, OutOfTimeError
from solvers.errors import QueryError
from solvers.language.syntax import Node
from solvers.problem.terms import Operation

MOST_UNROLLED = 100_000  # Characters. Compiling writes every repeat out, and no time limit covers that.
MOST_GROUPS = 100
FEW_CHOICES, SHORT_TEXT = 3, 60  # At most 60 ** 4 / 24 steps.
_CHOICE = re.compile(r"[*+?{|]")
_COMPOUND = re.compile(r"\)[*+?{]|\(\?")  # A repeated group, or an extension such as a lookahead.
_REPEAT = re.compile(r"(\)?)(?:\+|\{([0-9]+))")
# What `regex` adds to Python's own syntax, such as recursion, can take any amount of memory.
_FOREIGN = re.compile(r"\(\?(?![:=!<>#(]|P[<=]|[aiLmsux-]+[:)])")


def matcher(node: Node, deadline: Deadline) -> Operation:
    _check_size(node)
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


def _check_size(node: Node) -> None:
    text = "".join(node.text.split())  # Under (?x), a space may stand even between a count's digits.
    if _FOREIGN.search(text):
        raise QueryError("Bad regular expression: Python has no such (?…) extension.", node.place)
    if text.count("(") > MOST_GROUPS or _unrolled(text) > MOST_UNROLLED:
        raise QueryError(
            f"A regular expression may have {MOST_GROUPS} groups, "
            f"and {MOST_UNROLLED:,} characters with its repeats written out.",
            node.place,
        )


def _unrolled(text: str) -> float:
    """An upper bound that needs no parsing: any repeated group is taken to enclose all the rest."""
    copies = [(bool(group), float(least or 1) + 1) for group, least in _REPEAT.findall(text)]
    length = len(text) + sum(count for of_group, count in copies if not of_group)
    return length * prod(count for of_group, count in copies if of_group)
