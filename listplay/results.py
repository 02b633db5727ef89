"""A result as JSON, as CSV and as a table."""

from collections.abc import Iterator, Sequence
from typing import Any

from listplay.output import Row
from solvers.answers.records import Answer, Part
from solvers.answers.steps import Step
from solvers.engine import Result

LISTS_IN_TABLE = 2


def to_json(result: Result, explain: bool = False) -> dict[str, Any]:
    return {
        "complete": result.complete,
        "stopped": result.stopped,
        "answers": [
            {
                "parts": list(map(_part, each.parts)),
                "working": each.working,
                "steps": list(map(_step, each.steps)),
            }
            for each in result.answers
        ],
        "query": result.query,
        "advice": result.advice,
    } | ({"plan": result.plan} if explain else {})


def _part(part: Part) -> dict[str, Any]:
    optional = {
        "variable": part.variable,
        "description": part.description,
        "article": part.article,
        "lists": part.lists,
    }
    always = {"name": part.name, "set": part.set, "fame": part.fame, "sources": part.sources}
    return always | {key: value for key, value in optional.items() if value}


def _step(step: Step) -> dict[str, Any]:
    return {field: getattr(step, field) for field in Step.__slots__}


def to_csv(answers: Sequence[Answer]) -> tuple[list[str], Iterator[Row]]:
    """Four columns for each part, after the working."""
    width = max((len(answer.parts) for answer in answers), default=0)
    fields = ("name", "set", "fame", "sources")
    columns = ["working", *(f"{field}_{number}" for number in range(1, width + 1) for field in fields)]
    rows = (
        [
            answer.working,
            *(
                cell
                for part in answer.parts
                for cell in (part.name, part.set, part.fame, "; ".join(part.sources))
            ),
            *[None] * (len(fields) * (width - len(answer.parts))),
        ]
        for answer in answers
    )
    return columns, rows


def to_table(answers: Sequence[Answer]) -> tuple[list[str], Iterator[Row]]:
    width = max(len(answer.parts) for answer in answers)
    headings = [
        "/".join(
            dict.fromkeys(
                part.variable or part.set for each in answers for part in each.parts[index : index + 1]
            )
        )
        for index in range(width)
    ]
    rows = (
        [
            *(part.name for part in answer.parts),
            *[None] * (width - len(answer.parts)),
            " ".join(str(part.fame) for part in answer.parts),
            answer.working,
            "; ".join(dict.fromkeys(source for part in answer.parts for source in _few_sources(part))),
        ]
        for answer in answers
    )
    return [*headings, "fame", "working", "sources"], rows


def _few_sources(part: Part) -> list[str]:
    """A famous name is on dozens of lists. Its other sources, such as its books, are all shown."""
    unshown = part.lists[LISTS_IN_TABLE:] if len(part.lists) > LISTS_IN_TABLE + 1 else ()
    shown = [source for source in part.sources if source not in unshown]
    return [*shown, f"{len(unshown)} more lists"] if unshown else shown


def summary(result: Result, limit: int) -> str | None:
    """The line that says a result is empty or incomplete."""
    count = len(result.answers)
    if result.stopped == "timeout":
        return "Incomplete: stopped at the timeout. " + (
            "These are the best found so far." if count else "No answer so far."
        )
    if result.stopped and count and count == limit:
        return f"Incomplete: stopped at the limit of {count:,}. --limit 0 shows all."
    if result.stopped:
        return "Incomplete: stopped at the limit of memory. Narrow the query to see the rest."
    return None if count else "No answer."
