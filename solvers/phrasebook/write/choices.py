"""Ambiguity: a query is written once for each likely way to answer the questions that writing it raises."""

import heapq
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import count
from typing import TypeVar

T = TypeVar("T")
_MOST_TRIES = 60


class Choices:
    def __init__(self, fixed: Mapping[Hashable, int]) -> None:
        self.fixed = fixed
        self.asked: dict[Hashable, list[float]] = {}
        self.confidence = 1.0

    def choose(self, question: Hashable, options: Mapping[T, float]) -> T:
        """Each option has a likelihood, the best being 1. A question gets the same answer each time."""
        ranked = sorted(options, key=options.__getitem__, reverse=True)
        chosen = ranked[min(self.fixed.get(question, 0), len(ranked) - 1)]
        if question not in self.asked:
            self.asked[question] = [options[option] for option in ranked]
            self.confidence *= options[chosen]
        return chosen

    def perhaps(self, question: Hashable, odds: float) -> bool:
        """`odds` is how many times as likely yes is as no."""
        return self.choose(question, {False: min(1, 1 / odds), True: min(1, odds)})


def likeliest_first(write: Callable[[Choices], T]) -> Iterator[tuple[T, float]]:
    serial = count()
    waiting: list[tuple[float, int, dict[Hashable, int]]] = [(-1, next(serial), {})]
    seen: set[frozenset[tuple[Hashable, int]]] = set()
    for _ in range(_MOST_TRIES):
        if not waiting:
            return
        choices = Choices(heapq.heappop(waiting)[2])
        yield write(choices), choices.confidence
        for question, likelihoods in choices.asked.items():
            for index in range(1, len(likelihoods)) if question not in choices.fixed else ():
                fixed = {**choices.fixed, question: index}
                if (key := frozenset(fixed.items())) not in seen:
                    seen.add(key)
                    likelihood = choices.confidence * likelihoods[index] / likelihoods[0]
                    heapq.heappush(waiting, (-likelihood, next(serial), fixed))
