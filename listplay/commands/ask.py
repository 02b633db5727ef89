"""`listplay ask`"""

import gc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from listplay import api
from listplay.options import database_option, format_option, search_options, text_or_standard_input
from listplay.output import print_note, print_rows, terminal_text
from listplay.result_json import print_result_json
from listplay.results import print_table, summary, to_csv
from solvers.engine import Result


@click.command(short_help="Answer a puzzle in plain English.", context_settings={"allow_extra_args": True})
@click.argument("text", callback=text_or_standard_input)
@search_options(widen_and_group=True)
@database_option
@format_option
def command(text: str, explain: bool, database: Path, output_format: str, **options: Any) -> None:
    """Read a puzzle's TEXT as a query, show that, and solve it. With -, read the text from standard input.

    \b
    Examples:
      listplay ask 'Name a bird. Change one letter to get a food.'
      listplay ask anagram of listen
      listplay ask - < puzzle.txt
    """
    gc.disable()  # The search pauses the collector, and the process ends with it.
    with api.open(database, progress=print_note) as opened:
        result = opened.ask(" ".join([text, *click.get_current_context().args]), **options)
    heading = [*_readings(result), *result.plan * explain]
    if output_format == "json":
        print_result_json(result, explain)
    elif output_format == "csv":
        print_rows(*to_csv(result.answers), "csv")
        for line in filter(None, [*heading, summary(result, options["limit"])]):
            print_note(terminal_text(line))
    else:
        print_table(result, heading, options["limit"])
    for tip in result.advice:
        print_note(tip)


def _readings(result: Result) -> Iterator[str]:
    """The first reading, and each other that gave an answer. Those are numbered as in the table."""
    answering = {answer.reading for answer in result.answers}
    said: tuple[str, ...] = ()
    for index, reading in enumerate(result.readings or ()):
        if index == 0 or index in answering:
            if reading.query:
                yield f"Reading {index + 1}: {reading.query}" if index else f"Read as: {reading.query}"
            if unsaid := [" ".join(each.split()) for each in reading.ignored if each not in said]:
                yield "Ignored: " + " · ".join(f"“{each}”" for each in unsaid)
            said += reading.ignored
