"""A result as CSV and as a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest

from listplay.output import Row, csv_lines, print_rows, terminal_text
from solvers.answers.parts import Part
from solvers.answers.records import Answer
from solvers.engine import Result

CSV_FIELDS = ("name", "set", "fame", "sources")
LISTS_IN_TABLE = 2
OTHERS_IN_TABLE = 2
MARKS = {  # By the field of Part.
    "widened": ("(?)", "it fits, but is not known to be in its set."),
    "supplied": ("(model)", "the language model gave it, and only its wordplay was checked."),
}


class Columns:
    """Where each part goes. Readings may name their members in any order, so they share columns by set."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        by_reading = defaultdict[int | None, list[Answer]](list)
        for answer in answers:
            by_reading[answer.reading].append(answer)
        columns: dict[tuple[str, int], int] = {}  # By heading, and which of its kind.
        self.places: dict[int | None, list[int]] = {}
        for reading, its_answers in by_reading.items():
            headings = _headings(its_answers, by_set=len(by_reading) > 1)
            keys = [(heading, headings[:index].count(heading)) for index, heading in enumerate(headings)]
            self.places[reading] = [columns.setdefault(key, len(columns)) for key in keys]
        self.headings = [heading for heading, _ in columns]

    def parts(self, answer: Answer) -> list[Part | None]:
        placed = dict(zip(self.places[answer.reading], answer.parts, strict=False))
        return list(map(placed.get, range(len(self.headings))))


def _headings(answers: Sequence[Answer], by_set: bool) -> list[str]:
    """A variable means nothing outside its own query."""
    columns = (list(filter(None, column)) for column in zip_longest(*(each.parts for each in answers)))
    if by_set:
        return ["/".join(sorted({part.set for part in column})) for column in columns]
    return ["/".join(dict.fromkeys(part.variable or part.set for part in column)) for column in columns]


def known_fame(part: Part) -> int | None:
    """A model's own entry ranks as the most famous, but nothing says that it is."""
    return None if part.supplied else part.fame


def to_csv(answers: Sequence[Answer]) -> tuple[list[str], Iterator[Row]]:
    """Four columns for each part, after the working. The last ones name any marked parts."""
    answers = [each for answer in answers for each in (answer, *answer.others)]
    marks = _marks_in(answers)
    columns = Columns(answers)
    numbered = (f"{field}_{index + 1}" for index in range(len(columns.headings)) for field in CSV_FIELDS)
    rows = (
        [
            answer.working,
            *chain.from_iterable(map(_csv_cells, columns.parts(answer))),
            *("; ".join(part.name for part in answer.parts if getattr(part, mark)) for mark in marks),
        ]
        for answer in answers
    )
    return ["working", *numbered, *marks], rows


def _csv_cells(part: Part | None) -> Row:
    if not part:
        return [None] * len(CSV_FIELDS)
    return part.name, part.set, known_fame(part), "; ".join(part.sources)


def csv_by_group(answers: Sequence[Answer]) -> tuple[str, list[str]]:
    """The header's line, and the lines of each answer with its others."""
    columns, rows = to_csv(answers)
    lines = csv_lines(chain([columns], rows))
    return next(lines), ["".join(islice(lines, 1 + len(answer.others))) for answer in answers]


def to_table(answers: Sequence[Answer]) -> tuple[list[str], Iterator[Row]]:
    columns = Columns(answers)
    by_reading = any(answer.reading for answer in answers)
    grouped = any(answer.more for answer in answers)
    rows = (
        [
            *(part and _marked(part) for part in columns.parts(answer)),
            " ".join([_fame_text(part) for part in columns.parts(answer) if part]),
            answer.working,
            "; ".join(dict.fromkeys(chain.from_iterable(map(_few_sources, answer.parts)))),
            *[_others(answer)] * grouped,
            *[(answer.reading or 0) + 1] * by_reading,
        ]
        for answer in answers
    )
    extras = ["others"] * grouped + ["reading"] * by_reading
    return [*columns.headings, "fame", "working", "sources", *extras], rows


def _fame_text(part: Part) -> str:
    return "-" if (fame := known_fame(part)) is None else str(fame)


def _marked(part: Part) -> str:
    return " ".join([part.name, *(sign for mark, (sign, _) in MARKS.items() if getattr(part, mark))])


def _marks_in(answers: Sequence[Answer]) -> list[str]:
    return [mark for mark in MARKS if any(getattr(part, mark) for each in answers for part in each.parts)]


def _others(answer: Answer) -> str:
    shown = [" + ".join(map(_marked, other.parts)) for other in answer.others[:OTHERS_IN_TABLE]]
    return f"{answer.more:,} more: {'; '.join(shown + ['…'] * (answer.more > len(shown)))}" if shown else ""


def legend(answers: Sequence[Answer]) -> list[str]:
    """The lines that explain a table's marks."""
    return [f"{MARKS[mark][0]} is {mark}: {MARKS[mark][1]}" for mark in _marks_in(answers)]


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
    for line in filter(None, [*legend(result.answers), summary(result, limit)]):
        print(line)
