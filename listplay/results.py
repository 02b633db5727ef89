"""A result as CSV and as a table."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from listplay.output import Row, csv_lines, print_rows, terminal_text
from solvers.answers.parts import Part
from solvers.answers.records import Answer
from solvers.engine import Result

LISTS_IN_TABLE = 2
OTHERS_IN_TABLE = 2
WIDENED_MARK = "?"


def to_csv(answers: Sequence[Answer]) -> tuple[list[str], Iterator[Row]]:
    """Four columns for each part, after the working. A last one names the widened parts, if there are any."""
    answers = [each for answer in answers for each in (answer, *answer.others)]
    marks = any(part.widened for answer in answers for part in answer.parts)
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
            *["; ".join(part.name for part in answer.parts if part.widened)] * marks,
        ]
        for answer in answers
    )
    return columns + ["widened"] * marks, rows


def csv_by_group(answers: Sequence[Answer]) -> tuple[str, list[str]]:
    """The header's line, and the lines of each answer with its others."""
    columns, rows = to_csv(answers)
    lines = csv_lines(chain([columns], rows))
    return next(lines), ["".join(islice(lines, 1 + len(answer.others))) for answer in answers]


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
    by_reading = any(answer.reading for answer in answers)
    grouped = any(answer.more for answer in answers)
    rows = (
        [
            *map(_marked, answer.parts),
            *[None] * (width - len(answer.parts)),
            " ".join([str(part.fame) for part in answer.parts]),
            answer.working,
            "; ".join(dict.fromkeys(chain.from_iterable(map(_few_sources, answer.parts)))),
            *[_others(answer)] * grouped,
            *[(answer.reading or 0) + 1] * by_reading,
        ]
        for answer in answers
    )
    return [*headings, "fame", "working", "sources", *["others"] * grouped, *["reading"] * by_reading], rows


def _marked(part: Part) -> str:
    return f"{part.name} ({WIDENED_MARK})" if part.widened else part.name


def _others(answer: Answer) -> str:
    shown = [" + ".join(map(_marked, other.parts)) for other in answer.others[:OTHERS_IN_TABLE]]
    return f"{answer.more:,} more: {'; '.join(shown + ['…'] * (answer.more > len(shown)))}" if shown else ""


def legend(answers: Sequence[Answer]) -> str | None:
    """The line that explains a table's marks."""
    if any(part.widened for answer in answers for part in answer.parts):
        return f"({WIDENED_MARK}) is widened: it fits, but is not known to be in its set."
    return None


def _few_sources(part: Part) -> Sequence[str]:
    """A famous name is on dozens of lists. Its other sources, such as its books, are all shown."""
    if len(part.lists) <= LISTS_IN_TABLE + 1:
        return part.sources
    unshown = part.lists[LISTS_IN_TABLE:]
    return [*(source for source in part.sources if source not in unshown), f"{len(unshown)} more lists"]


def summary(result: Result, limit: int) -> str | None:
    """The line that says a result is empty or incomplete."""
    count = len(result.answers)
    if result.stopped == "timeout":
        return "Incomplete: stopped at the timeout. " + (
            "These are the best found so far." if count else "No answer so far."
        )
    if result.stopped == "memory":
        return "Incomplete: stopped at the limit of memory. Narrow the query to see the rest."
    if result.stopped == "limit" and count == limit:
        return f"Incomplete: stopped at the limit of {count:,}. --limit 0 shows all."
    if result.stopped:
        return "Incomplete: a reading may have more answers. --limit 0 shows all."
    return None if count else "No answer."


def print_table(result: Result, heading: Sequence[str], limit: int) -> None:
    for line in heading:
        print(terminal_text(line))
    if result.answers:
        print_rows(*to_table(result.answers), "table")
    for line in filter(None, [legend(result.answers), summary(result, limit)]):
        print(line)
