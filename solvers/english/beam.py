"""Follows the likeliest few readings through a text, sentence by sentence."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from solvers.english.choosing import ways
from solvers.english.meaning import Aside
from solvers.english.parse.chart import Costs, Parse, Said, skipping
from solvers.english.parse.tokens import Token
from solvers.english.resolve.scene import Scene
from solvers.english.resolve.statements import after
from solvers.language.syntax import Node

MOST_WAYS = 6  # To take one statement, and to lower one scene.
_BEAM = 12  # Paths kept after each sentence.
_MOST_STEPS = 250  # Statements tried in one sentence.
_MOST_CLAUSES = 60


class Path(NamedTuple):
    scene: Scene
    cost: float = 0
    marks: tuple[str, ...] = ()
    skipped: tuple[Token, ...] = ()
    sources: tuple[tuple[Sequence[Token], frozenset[Node]], ...] = ()  # What each statement added.

    def marked(self, marks: Iterable[str], costs: Costs) -> "Path":
        more = tuple(marks)
        return self._replace(cost=self.cost + sum(costs[each] for each in more), marks=self.marks + more)

    def without(self, tokens: Sequence[Token], costs: Costs) -> "Path":
        marks = (name for name, _ in skipping(tokens, 0, len(tokens)))
        return self.marked(marks, costs)._replace(skipped=(*self.skipped, *tokens))


def continued(paths: list[Path], sentence: list[Token], parses: list[Parse], costs: Costs) -> list[Path]:
    found = list(islice(_each_way(paths, sentence, parses, costs), _BEAM))
    return found or [each.without(sentence, costs) for each in paths]


def _each_way(paths: list[Path], sentence: list[Token], parses: list[Parse], costs: Costs) -> Iterator[Path]:
    """The cheapest first."""
    serial = count()
    waiting: list[tuple[float, int, Path, tuple[Said, ...]]] = []
    for _, statements, marks in parses:
        skipped = tuple(sentence[at] for name, at in marks if name.startswith(("skipped", "passed")))
        for path in paths:
            begun = path.marked((name for name, _ in marks), costs)._replace(skipped=path.skipped + skipped)
            heappush(waiting, (begun.cost, next(serial), begun, statements))
    seen, steps = set(), 0
    while waiting and steps < _MOST_STEPS:
        _, _, path, statements = heappop(waiting)
        scene = path.scene
        named = tuple(each[:3] for each in scene.entities[-1:])
        state = statements, scene.clauses, named, scene.hand, scene.focus, *scene.versions.items()
        if state in seen:
            continue
        seen.add(state)
        if not statements:
            yield path
            continue
        steps += 1
        for following in _stated(path, statements[0], sentence, costs):
            heappush(waiting, (following.cost, next(serial), following, statements[1:]))


def _stated(path: Path, said: Said, sentence: list[Token], costs: Costs) -> Iterator[Path]:
    """A statement may also be left out, which costs what its words do."""
    tokens, before = sentence[said.tokens.start : said.tokens.stop], path.scene
    if said.statement == Aside():
        yield path
        return
    most = MOST_WAYS if len(before.clauses) < _MOST_CLAUSES else 0
    for marks, scene in islice(ways(partial(after, before, said.statement), costs), most):
        added = [
            *scene.clauses[len(before.clauses) :],
            *(each.slot for each in scene.entities[len(before.entities) :]),
        ]
        edited = [each for text in scene.versions.values() for each in text.walk() if each.kind == "member"]
        following = path._replace(scene=scene, sources=(*path.sources, (tokens, frozenset(added or edited))))
        for unread in dict.fromkeys(scene.unread):
            following = following.without(sentence[unread.start : unread.stop], costs)
        yield following.marked(marks, costs)
    yield path.without(tokens, costs)
