"""Follows every way to take an ambiguous wording, with code that reads as if there were one.

A function asks its `Choices` for a decision. If that is still open, the function is rerun for each option.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeVar

Value = TypeVar("Value")
Options = tuple[str, ...]  # Each is the name of a weight, or "" if it costs nothing.
_MOST_TRIES = 60


class UnreadableError(Exception):
    """This way to take the wording leads nowhere."""


class _UndecidedError(Exception):
    def __init__(self, options: Options, about: Hashable) -> None:
        self.options, self.about = options, about


class Choices(NamedTuple):
    made: tuple[tuple[Options, Hashable, int], ...] = ()

    def pick(self, options: Options, about: Hashable = None) -> int:
        """The same options about the same matter are decided once."""
        for each in self.made:
            if each[:2] == (options, about):
                return each[2]
        raise _UndecidedError(options, about)

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(options[chosen] for options, _, chosen in self.made if options[chosen])


def ways(function: Callable[[Choices], Value], costs: Mapping[str, float]) -> Iterator[tuple[Options, Value]]:
    """The marks of each set of decisions, with what the function then gives, the cheapest first."""
    serial = count(1)
    waiting = [(0.0, 0, Choices())]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return
        cost, _, choices = heappop(waiting)
        try:
            value = function(choices)
        except _UndecidedError as asked:
            for at, option in enumerate(asked.options):
                decided = Choices((*choices.made, (asked.options, asked.about, at)))
                heappush(waiting, (cost + (costs[option] if option else 0), next(serial), decided))
        except UnreadableError:
            continue
        else:
            yield choices.marks, value
