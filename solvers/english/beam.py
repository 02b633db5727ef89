"""Follows the likeliest few readings through a text, sentence by sentence."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from solvers.english.choosing import ways
from solvers.english.meaning import Aside, Claim, Statement
from solvers.english.parse.chart import Costs, Parse, Said, skipping
from solvers.english.parse.tokens import Token
from solvers.english.resolve.doubts import doubts
from solvers.english.resolve.scene import Scene
from solvers.english.resolve.statements import after
from solvers.english.vocabulary import STEPS, stems
from solvers.language.syntax import Node

MOST_WAYS = 6  # To take one statement, and to lower one scene.
_BEAM = 16  # Paths kept after each sentence.
_MOST_STEPS = 250  # Statements tried in one sentence.
_MOST_CLAUSES = 60

Ways = list[tuple[tuple[str, ...], Scene]]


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
        return self.marked(marks, costs).past(tokens)

    def past(self, tokens: Sequence[Token]) -> "Path":
        scene = self.scene
        if scene.hand and any(
            each.is_of_a_step or (each.kind == "plain" and not scene.stepped) for each in tokens
        ):
            hints = {STEPS[stem] for each in tokens for stem in stems(each.word) & STEPS.keys()}
            gap = frozenset(hints).union(scene.gap or ())
            scene = scene if gap == scene.gap else replace(scene, gap=gap)
        return self._replace(scene=scene, skipped=(*self.skipped, *tokens))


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
            begun = path.marked((name for name, _ in marks), costs).past(skipped)
            heappush(waiting, (begun.cost, next(serial), begun, statements))
    seen: set[Hashable] = set()
    tried: dict[tuple[int, Statement], tuple[Scene, Ways]] = {}  # Many parses begin alike.
    while waiting and len(tried) < _MOST_STEPS:
        _, _, path, statements = heappop(waiting)
        scene = path.scene
        named = tuple(each[:3] for each in scene.entities[-1:])
        state = (
            statements,
            scene.clauses,
            named,
            scene.hand,
            scene.focus,
            scene.gap,
            *scene.versions.items(),
        )
        if state in seen:
            continue
        seen.add(state)
        if not statements:
            yield path
            continue
        if (key := (id(scene), statements[0].statement)) not in tried:
            tried[key] = scene, _ways(scene, statements[0].statement, costs)
        for following in _stated(path, statements[0], tried[key][1], sentence, costs):
            heappush(waiting, (following.cost, next(serial), following, statements[1:]))


def _ways(scene: Scene, statement: Statement, costs: Costs) -> Ways:
    most = MOST_WAYS if len(scene.clauses) < _MOST_CLAUSES else 0
    each_way = islice(ways(partial(after, scene, statement), costs), most)
    return [((*marks, *doubts(scene, following)), following) for marks, following in each_way]


def _stated(path: Path, said: Said, each_way: Ways, sentence: list[Token], costs: Costs) -> Iterator[Path]:
    """A statement may also be left out. In prose, one that made sense may still have been misread."""
    tokens, before = sentence[said.tokens.start : said.tokens.stop], path.scene
    if said.statement == Aside():
        yield path
        return
    for marks, scene in each_way:
        new = scene.entities[len(before.entities) :]
        added = [*scene.clauses[len(before.clauses) :], *(each.slot for each in new)]
        edited = [each for text in scene.versions.values() for each in text.walk() if each.kind == "member"]
        following = path._replace(scene=scene, sources=(*path.sources, (tokens, frozenset(added or edited))))
        for unread in (sentence[each.start : each.stop] for each in dict.fromkeys(scene.unread)):
            is_chosen = "skipped_detail" in marks and tokens[0].in_prose
            following = (
                following.marked(_per_word(unread), costs).past(unread)
                if is_chosen
                else following.without(unread, costs)
            )
        yield following.marked(marks, costs)
    if each_way and tokens[0].in_prose and isinstance(said.statement, Claim):
        yield path.marked(["skipped_claim", *_per_word(tokens)], costs).past(tokens)
    else:
        yield path.without(tokens, costs)


def _per_word(tokens: Sequence[Token]) -> list[str]:
    return ["skipped_though_read" for each in tokens if each.kind not in ("small", "idle")]
