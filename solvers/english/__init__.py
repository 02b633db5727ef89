"""Reads a puzzle's English as queries: parse each sentence, resolve its statements, and lower the result."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import count, groupby, islice
from typing import NamedTuple

from solvers.english.choosing import Choices, ways
from solvers.english.lower.query import has_unknowns, lowered
from solvers.english.meaning import Aside
from solvers.english.parse.chart import Chart, Costs, Parse, Said, skipping
from solvers.english.parse.tokens import Token, glossed, sentences, tokens_of
from solvers.english.resolve.scene import Scene
from solvers.english.resolve.statements import after, concluded
from solvers.english.vocabulary import Glossary
from solvers.language.syntax import Node
from solvers.language.writing import function_of

_BEAM = 12  # Scenes kept after each sentence.
_MOST_STEPS = 250  # Statements tried in one sentence.
_MOST_WAYS = 6  # To take one statement, and to lower one scene.
_MOST_CLAUSES = 60


class Candidate(NamedTuple):
    """One way to read a text."""

    cost: float
    statements: tuple[Node, ...]
    marks: tuple[str, ...]  # What the cost is the sum of.
    ignored: tuple[str, ...]
    is_list: bool  # It asks for all that fit.
    examples: tuple[str, ...]  # The texts that the wording gives, and the query does not use.


class _Path(NamedTuple):
    cost: float
    scene: Scene
    marks: tuple[str, ...] = ()
    skipped: tuple[Token, ...] = ()
    sources: tuple[tuple[Sequence[Token], frozenset[Node]], ...] = ()  # What each statement added.


def read(
    text: str, costs: Costs, look_up: Callable[[Collection[str]], Glossary], check_time: Callable[[], None]
) -> list[Candidate]:
    """The cheapest first."""
    tokens = tokens_of(text, _start_of_puzzle(text))
    glossary = look_up({each.word for each in tokens if each.word.isalpha()})
    tokens = [glossed(each, glossary) for each in tokens]
    paths = [_Path(0, Scene(Choices(), glossary.own_sets))]
    for sentence in sentences(tokens):
        parses = Chart(sentence, costs, check_time).parses()
        paths = list(islice(_continued(paths, sentence, parses, costs), _BEAM)) or [
            _skipping(each, sentence, costs) for each in paths
        ]
    found: dict[frozenset[Node], Candidate] = {}
    for candidate in sorted(
        (each for path in paths for each in _candidates(text, tokens, path, costs)),
        key=lambda each: each.cost,
    ):
        # Readings that differ only in the words of a clue have the same answers.
        gist = (each.children[0] if each.kind == "like" else each for each in candidate.statements)
        found.setdefault(frozenset(gist), candidate)
    return list(found.values())


def _start_of_puzzle(text: str) -> int:
    """What comes before "Here's the puzzle:" only leads up to it."""
    found = re.search(
        r"(?i)\bhere(?:['’]s| is) (?:the|my|your) (?:puzzle|challenge|question)[:.](?=.{40})", text
    )
    return found.end() if found else 0


def _continued(
    paths: list[_Path], sentence: list[Token], parses: list[Parse], costs: Costs
) -> Iterator[_Path]:
    """Each way to go on through one sentence, the cheapest first."""
    serial = count()
    waiting: list[tuple[float, int, _Path, tuple[Said, ...]]] = []
    for path in paths:
        for cost, statements, marks in parses:
            skipped = tuple(sentence[at] for name, at in marks if name.startswith(("skipped", "passed")))
            begun = path._replace(
                cost=path.cost + cost,
                marks=path.marks + tuple(name for name, _ in marks),
                skipped=path.skipped + skipped,
            )
            heappush(waiting, (begun.cost, next(serial), begun, statements))
    seen, steps = set(), 0
    while waiting and steps < _MOST_STEPS:
        _, _, path, statements = heappop(waiting)
        scene = path.scene
        state = (
            statements,
            scene.clauses,
            scene.entities and scene.entities[-1][:3],
            scene.hand,
            scene.focus,
            *scene.versions.items(),
        )
        if state in seen:
            continue
        seen.add(state)
        if not statements:
            yield path
            continue
        steps += 1
        for following in _stated(path, statements[0], sentence, costs):
            heappush(waiting, (following.cost, next(serial), following, statements[1:]))


def _stated(path: _Path, said: Said, sentence: list[Token], costs: Costs) -> Iterator[_Path]:
    """A statement may also be left out, which costs what its words do."""
    tokens, before = sentence[said.tokens.start : said.tokens.stop], path.scene
    if said.statement == Aside():
        yield path
        return
    if len(before.clauses) < _MOST_CLAUSES:
        for cost, marks, scene in islice(ways(partial(after, before, said.statement), costs), _MOST_WAYS):
            added = frozenset(
                [
                    *scene.clauses[len(before.clauses) :],
                    *(each.slot for each in scene.entities[len(before.entities) :]),
                ]
            )
            added = added or frozenset(
                each for text in scene.versions.values() for each in text.walk() if each.kind == "member"
            )
            following = _Path(
                path.cost + cost, scene, path.marks + marks, path.skipped, (*path.sources, (tokens, added))
            )
            for unread in dict.fromkeys(scene.unread):
                following = _skipping(following, sentence[unread.start : unread.stop], costs)
            yield following
    yield _skipping(path, tokens, costs)


def _skipping(path: _Path, tokens: Sequence[Token], costs: Costs) -> _Path:
    marks = tuple(name for name, _ in skipping(tokens, 0, len(tokens)))
    return path._replace(
        cost=path.cost + sum(costs[each] for each in marks),
        marks=path.marks + marks,
        skipped=(*path.skipped, *tokens),
    )


def _candidates(text: str, tokens: list[Token], path: _Path, costs: Costs) -> Iterator[Candidate]:
    for cost, marks, (statements, unused) in islice(
        ways(lambda choices: lowered(concluded(path.scene, choices), choices), costs), _MOST_WAYS
    ):
        ended = path._replace(cost=path.cost + cost, marks=path.marks + marks)
        for its_tokens, added in path.sources:
            is_example = any(
                len(each.keys.get("QUOTED") or each.keys.get("CAPITALS") or "") > 2 for each in its_tokens
            )
            if added.isdisjoint(unused) or (
                is_example and tokens[0].in_prose and not any(map(has_unknowns, added))
            ):
                continue
            ended = (
                _skipping(ended, its_tokens, costs)
                if added <= unused
                else ended._replace(
                    cost=ended.cost + costs["guess_unused"], marks=(*ended.marks, "guess_unused")
                )
            )
        skipped = {each.start for each in ended.skipped}
        used = {each.text for statement in statements for each in statement.walk()}
        given = [each.keys.get("QUOTED") or each.keys.get("CAPITALS") or "" for each in tokens]
        examples = tuple(each for each in dict.fromkeys(given) if len(each) > 2 and each not in used)
        unknowns = [each for each in path.scene.entities if each.description and each.slot not in unused]
        is_list = len(unknowns) < 2 or not tokens[0].in_prose or any(each.is_plural for each in unknowns[:1])
        is_list = (
            is_list
            and all(each.kind != "like" for each in statements)
            and (len(statements) > 1 or function_of(statements[0]) != "kind")
        )
        yield Candidate(
            ended.cost, statements, ended.marks, tuple(_passages(text, tokens, skipped)), is_list, examples
        )


def _passages(text: str, tokens: list[Token], skipped: set[int]) -> Iterator[str]:
    """Each run of skipped tokens as it was written, unless it is only small words."""
    for is_skipped, run in groupby(tokens, lambda token: token.start in skipped):
        passage = list(run)
        if is_skipped and any(each.kind not in ("small", "idle") for each in passage):
            yield text[passage[0].start : passage[-1].end]
