"""`listplay solve`"""

import gc
from pathlib import Path
from typing import Any

import click

from listplay import api
from listplay.options import (
    database_option,
    format_option,
    search_options,
    text_or_standard_input,
)
from listplay.output import print_json, print_note, print_rows
from listplay.result_json import print_result_json, to_json
from listplay.results import print_table, summary, to_csv
from solvers.engine import Result
from solvers.puzzles import queries, wording

_FOR_MORE = "For more answers, crawl Wikipedia's lists: listplay crawl --contact YOUR_EMAIL"


@click.command(short_help="Solve a query or a named puzzle.", context_settings={"allow_extra_args": True})
@click.argument("query", metavar="[PUZZLE or QUERY]", required=False, callback=text_or_standard_input)
@search_options(widen_and_group=False)
@click.option(
    "--count", type=int, help="double-letters: pairs; cross-out: letters crossed out.  [default: 4]"
)
@click.option(
    "--loose", is_flag=True, default=None, help="double-letters: that many pairs or more, of any letters."
)
@click.option("--length", type=int, help="body-parts: letters in the name.  [default: 8]")
@click.option("--position", type=int, help="body-parts: which letter changes.  [default: 3]")
@click.option("--letter", help="body-parts: what it changes to.  [default: m]")
@click.option("--initial", help="cross-out: the first letter of both surnames.  [default: c]")
@click.option("--start", help="ladder: the first word.  [default: cold]")
@click.option("--end", help="ladder: the last word.  [default: warm]")
@database_option
@format_option
def command(query: str | None, explain: bool, database: Path, output_format: str, **flags: Any) -> None:
    """Solve a QUERY, or the PUZZLE double-letters, body-parts, cross-out or ladder. With neither, solve the
    first three. With -, read the query from standard input.

    \b
    Examples:
      listplay solve 'country ~ animal + plural(animal)'
      listplay solve double-letters --count 3
      listplay solve ladder --start head --end tail
    """
    if click.get_current_context().args:
        raise click.UsageError("Put the whole query in single quotes: listplay solve 'country ~ animal'")
    options, limit = {name: value for name, value in flags.items() if value is not None}, flags["limit"]
    gc.disable()  # The search pauses the collector, and the process ends with it.
    with api.open(database, progress=print_note) as opened:
        results = {text: opened.solve(text, **own) for text, own in queries(query, options).items()}
    if output_format == "json" and query is not None:
        print_result_json(results[query], explain)
    elif output_format == "json":
        print_json({text: to_json(result, explain) for text, result in results.items()})
    elif output_format == "csv":
        _print_csv(results, by_puzzle=query is None)
    for text, result in results.items():
        if output_format == "table":
            heading = [f"{text}: {wording(text, options)}", ""] if query is None else []
            print_table(result, heading + [*result.plan, ""] * explain, limit)
        elif output_format == "csv":
            for line in filter(None, [*result.plan * explain, summary(result, limit)]):
                print_note(line)
        for tip in result.advice if query is not None or not result.answers else ():
            print_note(tip)
        if query is None and output_format == "table":
            print()
    if query is None:
        print_note(_FOR_MORE)


def _print_csv(results: dict[str, Result], by_puzzle: bool) -> None:
    columns, rows = to_csv([answer for result in results.values() for answer in result.answers])
    if by_puzzle:
        puzzles = (name for name, result in results.items() for _ in result.answers)
        columns, rows = ["puzzle", *columns], ([name, *row] for name, row in zip(puzzles, rows, strict=True))
    print_rows(columns, rows, "csv")
