"""A result as JSON."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct

from listplay.output import bulk_json_text, json_text
from solvers.answers.records import Answer
from solvers.answers.steps import Step
from solvers.engine import Result

ANSWERS_IN_A_BATCH = 100  # Few enough to stay in the processor's cache until they are printed.
BULK = 1_000  # Answers. Fewer may be read by eye, so their JSON keeps its spaces.


class _Part(Struct, omit_defaults=True):
    """As JSON shows it. A field is left out when it holds its default."""

    name: str
    set: str
    fame: int
    sources: Sequence[str]
    variable: str | None = None
    description: str | None = None
    article: str | None = None
    lists: Sequence[str] = ()
    widened: bool = False


class _Answer(Struct, omit_defaults=True):
    parts: list[_Part]
    working: str
    score: float
    steps: Sequence[Step]
    reading: int | None = None
    others: Sequence["_Answer"] = ()
    more: int = 0


_rounded = lru_cache(2**12)(partial(round, ndigits=4))  # Many answers have each score.


def to_json(result: Result, explain: bool = False) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "complete": result.complete,
        "stopped": result.stopped,
        "answers": list(map(_answer, result.answers)),
        "query": result.query,
        "advice": result.advice,
        "tips": [{"text": tip.text, "action": tip.action, "sets": tip.sets} for tip in result.tips],
    }
    if result.readings is not None:
        fields["readings"] = [{"query": each.query, "ignored": each.ignored} for each in result.readings]
    return fields | {"plan": result.plan} if explain else fields


def print_result_json(result: Result, explain: bool = False) -> None:
    """The same as printing `to_json`, but the text of all the answers is never held at once."""
    opening, key, closing = json_text(to_json(replace(result, answers=()), explain)).partition('"answers": [')
    print(opening + key, end="")
    as_text = bulk_json_text if len(result.answers) > BULK else json_text
    for start in range(0, len(result.answers), ANSWERS_IN_A_BATCH):
        batch = list(map(_answer, result.answers[start : start + ANSWERS_IN_A_BATCH]))
        print(", " * bool(start) + as_text(batch)[1:-1], end="")
    print(closing)


def _answer(answer: Answer) -> _Answer:
    parts = [
        _Part(p.name, p.set, p.fame, p.sources, p.variable, p.description, p.article, p.lists, p.widened)
        for p in answer.parts
    ]
    others = list(map(_answer, answer.others)) if answer.others else ()
    return _Answer(
        parts, answer.working, _rounded(answer.score), answer.steps, answer.reading, others, answer.more
    )
