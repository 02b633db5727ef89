"""Reads a puzzle's English as queries: parse each sentence, resolve its statements, and lower the result."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from solvers.english.beam import MOST_WAYS, Path, continued
from solvers.english.choosing import Choices, ways
from solvers.english.lower.naming import has_unknowns
from solvers.english.lower.query import Query, lowered
from solvers.english.parse.chart import Chart, Costs
from solvers.english.parse.tokens import Token, glossed, sentences, tokens_of
from solvers.english.resolve.scene import Scene
from solvers.english.resolve.statements import concluded
from solvers.english.vocabulary import Glossary
from solvers.language.syntax import Node
from solvers.language.writing import function_of, is_wordplay

# What comes before this only leads up to the puzzle.
_OPENING = re.compile(r"(?is)\bhere(?:['’]s| is) (?:the|my|your) (?:puzzle|challenge|question)[:.](?=.{40})")


class Candidate(NamedTuple):
    """One way to read a text."""

    cost: float
    statements: tuple[Node, ...]
    marks: tuple[str, ...]  # What the cost is the sum of.
    ignored: tuple[str, ...]
    is_list: bool  # It asks for all that fit.
    examples: tuple[str, ...]  # The texts that the wording gives, and the query does not use.


def read(
    text: str, costs: Costs, look_up: Callable[[Collection[str]], Glossary], check_time: Callable[[], None]
) -> list[Candidate]:
    """The cheapest first."""
    tokens = tokens_of(text, opening.end() if (opening := _OPENING.search(text)) else 0)
    glossary = look_up({each.word for each in tokens if each.word.isalpha()})
    tokens = [glossed(each, glossary) for each in tokens]
    paths = [Path(Scene(Choices(), glossary.own_sets, any(each.in_prose for each in tokens)))]
    for sentence in sentences(tokens):
        paths = continued(paths, sentence, Chart(sentence, costs, check_time).parses(), costs)
    if not (paths[0].scene.said or paths[0].skipped):  # It is all greetings and credits.
        return []
    candidates = [each for path in paths for each in _candidates(text, tokens, path, costs)]
    found: dict[frozenset[Node], Candidate] = {}
    for candidate in sorted(candidates, key=attrgetter("cost")):
        # Readings that differ only in the words of a clue have the same answers.
        gist = (each.children[0] if each.kind == "like" else each for each in candidate.statements)
        found.setdefault(frozenset(gist), candidate)
    return list(found.values())


def _candidates(text: str, tokens: list[Token], path: Path, costs: Costs) -> Iterator[Candidate]:
    each_way = ways(lambda choices: lowered(concluded(path.scene, choices), choices), costs)
    for marks, query in islice(each_way, MOST_WAYS):
        is_idle = path.scene.is_prose and path.skipped and not any(map(is_wordplay, query.statements))
        ended = _owning_up(
            path.marked((*marks, *["no_wordplay"] * bool(is_idle)), costs), query.unused, costs
        )
        used = {each.text for statement in query.statements for each in statement.walk()}
        examples = tuple(each for each in _given(tokens) if each not in used)
        ignored = tuple(_passages(text, tokens, {each.start for each in ended.skipped}))
        is_list = _is_list(query, path.scene)
        yield Candidate(ended.cost, query.statements, ended.marks, ignored, is_list, examples)


def _owning_up(path: Path, unused: frozenset[Node], costs: Costs) -> Path:
    """What was read and then left out of the query counts as unread, unless it was a worked example."""
    for tokens, added in path.sources:
        may_be_one = tokens[0].in_prose or any(each.kind == "chain" for each in added)
        is_example = may_be_one and _given(tokens) and not any(map(has_unknowns, added))
        if added & unused and not is_example:
            in_part = path.marked(["guess_unused"], costs)._replace(skipped=(*path.skipped, *tokens))
            path = path.without(tokens, costs) if added <= unused else in_part
    return path


def _given(tokens: Sequence[Token]) -> list[str]:
    return list(dict.fromkeys(each.given for each in tokens if each.given))


def _is_list(query: Query, scene: Scene) -> bool:
    """A clue only ranks, and a lone kind may be a definition. A puzzle of several things means one answer."""
    things = [each for each in scene.entities if each.description and each.slot not in query.unused]
    is_plural = any(each.is_plural for each in things[:1])
    is_a_kind = list(map(function_of, query.statements)) == ["kind"]
    has_a_clue = any(each.kind == "like" for each in query.statements)
    return not has_a_clue and (is_plural or not (is_a_kind or (scene.is_prose and things[1:])))


def _passages(text: str, tokens: list[Token], skipped: set[int]) -> Iterator[str]:
    """Each run of skipped tokens as it was written, unless it is only small words."""
    for is_skipped, run in groupby(tokens, lambda token: token.start in skipped):
        passage = list(run)
        if is_skipped and any(each.kind not in ("small", "idle") for each in passage):
            yield text[passage[0].start : passage[-1].end]
