"""The order of the queue.

A crawl from given titles is breadth first. A crawl of sets has a queue for each, with the lists that a
puzzler would want most at its head, and the queues take turns.
"""

import re
from functools import cache

from crawler.state.scope import Scope, start_pages
from db.sets.definitions import with_wider_sets

LONG_TAIL = 1000  # The priorities from here on are those of ordinary lists.
# How many turns an ordinary list lets other subjects' best lists go first. Some subjects have thousands of
# charts and prizes, so with no limit the others would starve.
HEAD_START = 25

_BEST = re.compile(
    r"\b(?:(?:best|top|fastest)[- ](?:sell|known|paid|gross|rated|\d)\w*|highest[- ](?:gross|paid|rated)\w*"
    r"|longest[- ]running|considered the|number[- ]ones?|hall of fame|walk of fame|award[- ]winn\w+"
    r"|academy awards?|oscars?|grammy|emmy|tony awards?|golden globe|pulitzer|nobel|billboard"
    r"|most[- ]\w+|largest|biggest|greatest|famous|popular|celebrit\w+|classic|major|common)\b",
    re.IGNORECASE,
)
_HONOURED = re.compile(r"\b(?:awards?|prizes?|winners|laureates|champions|inductees)\b", re.IGNORECASE)
_FAMILIAR = re.compile(r"\b(?:Americans?|United States|U\.S\.|English|British|Hollywood|Broadway)(?!\w)")
_NARROWING = re.compile(r"(?<= )[A-Z]\w\w|\d{4}")


def place_in_queue(title: str, depth: int, scope: Scope) -> tuple[str, int]:
    """A page's subject, and its priority within that. The lowest goes first."""
    if not scope.sets:
        return "", depth
    if depth == 0:
        return _start_subjects(scope.sets).get(title, ""), 0
    from db.sets.classify import sets_of_list  # Its rules take a while to load.

    subject = _narrowest([name for name in scope.sets if name in sets_of_list(title)])
    # Each proper noun or year narrows a list, unless it is one that these puzzles take for granted.
    narrowness = len(_NARROWING.findall(_FAMILIAR.sub("", _BEST.sub("", title))))
    is_hub = title.startswith("Lists of ")  # It may lead to some of the best.
    is_best = bool(_BEST.search(title)) or (narrowness == 0 and (is_hub or bool(_HONOURED.search(title))))
    merit = is_hub + bool(_FAMILIAR.search(title)) + 2 * bool(_HONOURED.search(title))
    return subject, (0 if is_best else LONG_TAIL) + 10 + min(depth + 2 * narrowness, 100) - merit


@cache
def _start_subjects(sets: tuple[str, ...]) -> dict[str, str]:
    owners: dict[str, list[str]] = {}
    for name in sets:
        for title in start_pages(name):
            owners.setdefault(title, []).append(name)
    return {title: _narrowest(names) for title, names in owners.items()}


def _narrowest(sets: list[str]) -> str:
    return max(sets, key=lambda name: len(with_wider_sets(name)), default="")
