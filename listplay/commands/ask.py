"""`listplay ask`"""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import asdict, astuple, fields
from pathlib import Path
from typing import Any

import click

from listplay import api
from listplay.assistants.model import Model
from listplay.hints import Hint, Outline, hint
from listplay.options import (
    database_option,
    format_option,
    model_options,
    search_options,
    text_or_standard_input,
)
from listplay.output import print_json, print_note, print_rows, terminal_text
from listplay.result_json import print_result_json
from listplay.results import print_table, summary, to_csv
from solvers.engine import OWN, Reading, Result

GUESSES = "These are guesses. Check them against the wording."
GUESS = "This hint is for a guess."


@click.command(short_help="Answer a puzzle in plain English.", context_settings={"allow_extra_args": True})
@click.argument("text", callback=text_or_standard_input)
@click.option(
    "--hint", "hinting", is_flag=True, help="Show only the best answer's lengths and first letters."
)
@search_options(widen_and_group=True)
@model_options
@database_option
@format_option
def command(
    text: str,
    hinting: bool,
    explain: bool,
    model: Model | None,
    database: Path,
    output_format: str,
    **options: Any,
) -> None:
    """Read a puzzle's TEXT as a query, show that, and solve it. With -, read the text from standard input.

    \b
    Examples:
      listplay ask 'Name a bird. Change one letter to get a food.'
      listplay ask anagram of listen
      listplay ask --hint - < puzzle.txt
      listplay ask --model NAME --model-url http://localhost:11434/v1 - < puzzle.txt
    """
    if hinting and explain:
        raise click.UsageError("--explain could give away what --hint hides. Choose one.")
    wording = " ".join([text, *click.get_current_context().args])
    gc.disable()  # The search pauses the collector, and the process ends with it.
    with api.open(database, progress=print_note) as opened:
        result = opened.ask(wording, **options, **model.keywords() if model else {})
    if hinting:
        _print_hint(hint(result, wording), output_format)
    else:
        _print_answers(result, explain, options["limit"], output_format)


def _print_answers(result: Result, explain: bool, limit: int, output_format: str) -> None:
    heading = [*_readings(result), *result.plan * explain]
    if result.answers and not result.sure:
        heading.append(GUESSES)
    if output_format == "json":
        print_result_json(result, explain)
    elif output_format == "csv":
        print_rows(*to_csv(result.answers), "csv")
        for line in filter(None, [*heading, summary(result, limit)]):
            print_note(line)
    else:
        print_table(result, heading, limit)
    for tip in result.advice:
        print_note(tip)


def _print_hint(nudge: Hint, output_format: str) -> None:
    if output_format == "json":
        print_json(asdict(nudge))
    else:
        heading = list(_described(nudge.reading, "Read as")) if nudge.reading else []
        if not nudge.sure:
            heading.append(GUESS if nudge.found else "No answer.")
        for line in heading:
            (print if output_format == "table" else print_note)(terminal_text(line))
        if nudge.parts or output_format == "csv":
            print_rows([field.name for field in fields(Outline)], map(astuple, nudge.parts), output_format)
    for tip in nudge.advice:
        print_note(tip)


def _readings(result: Result) -> Iterator[str]:
    """The first reading, and each other that gave an answer. Those are numbered as in the table."""
    answering = {answer.reading for answer in result.answers}
    said: tuple[str, ...] = ()
    for index, reading in enumerate(result.readings or ()):
        if index == 0 or index in answering:
            yield from _described(reading, f"Reading {index + 1}" if index else "Read as", said)
            said += reading.ignored


def _described(reading: Reading, title: str, said: Sequence[str] = ()) -> Iterator[str]:
    if reading.query:
        yield f"{title}{f' (by {reading.author})' * (reading.author != OWN)}: {reading.query}"
    if unsaid := [" ".join(each.split()) for each in reading.ignored if each not in said]:
        yield "Ignored: " + " · ".join(f"“{each}”" for each in unsaid)
