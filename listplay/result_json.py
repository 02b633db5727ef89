"""A result as JSON."""

from dataclasses import fields, replace
from typing import Any

from msgspec import to_builtins

from listplay.output import json_text
from listplay.results import known_fame
from solvers.answers.parts import Part
from solvers.answers.records import Answer
from solvers.engine import Result


def to_json(result: Result, explain: bool = False) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "complete": result.complete,
        "stopped": result.stopped,
        "answers": list(map(_answer, result.answers)),
        "query": result.query,
        "advice": result.advice,
        "tips": [{"text": tip.text, "action": tip.action, "sets": tip.sets} for tip in result.tips],
    }
    if result.readings is not None:
        shown |= {"readings": to_builtins(result.readings), "sure": result.sure}
    return shown | {"plan": result.plan} if explain else shown


def print_result_json(result: Result, explain: bool = False, **more: object) -> None:
    """The same as printing `to_json`, but the text of all the answers is never held at once."""
    frame = json_text(to_json(replace(result, answers=()), explain) | more)
    opening, key, closing = frame.partition('"answers": [')
    print(opening + key, end="")
    for place, answer in enumerate(result.answers):
        print(", " * bool(place) + json_text(_answer(answer)), end="")
    print(closing)


def _answer(answer: Answer) -> dict[str, Any]:
    shown = {
        "parts": [_without_defaults(part) | {"fame": known_fame(part)} for part in answer.parts],
        "working": answer.working,
        "score": round(answer.score, 4),
        "steps": to_builtins(answer.steps),
    }
    others = {"others": list(map(_answer, answer.others))} if answer.others else {}
    return _without_defaults(answer) | shown | others


def _without_defaults(record: Answer | Part) -> dict[str, Any]:
    values = ((field, getattr(record, field.name)) for field in fields(record))
    return {field.name: value for field, value in values if value != field.default}
