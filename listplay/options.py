"""The options that several commands share."""

import math
import sys
from collections.abc import Callable
from functools import reduce, wraps
from pathlib import Path
from typing import Any

import click

from db.store.connection import default_path
from db.store.members import ORIGINS
from listplay.assistants.model import USUAL_TIMEOUT, chosen_model
from listplay.output import CHOSEN_DATABASE

Command = Callable[..., None]

LONGEST_INPUT = 1_000_000  # Characters of a query on standard input.


def _chosen_or_default(context: click.Context, _option: click.Parameter, path: Path | None) -> Path:
    context.meta[CHOSEN_DATABASE] = path and str(path)
    return path.expanduser() if path else default_path()


def _a_number(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("must be a number of seconds")
    return seconds


def text_or_standard_input(
    _context: click.Context, _argument: click.Parameter, text: str | None
) -> str | None:
    if text != "-":
        return text
    with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as stream:
        try:
            text = stream.read(LONGEST_INPUT + 1)
        except UnicodeDecodeError:
            raise click.BadParameter("standard input must be UTF-8") from None
    if len(text) > LONGEST_INPUT:
        raise click.BadParameter(f"standard input has more than {LONGEST_INPUT:,} characters")
    return text


origins_option = click.option(
    "--from",
    "origins",
    type=click.Choice(ORIGINS, case_sensitive=False),
    multiple=True,
    default=ORIGINS,
    help="Take members only from this origin. Repeatable.",
)

offensive_option = click.option("--offensive", is_flag=True, help="Show slurs and obscenities too.")

database_option = click.option(
    "--db",
    "database",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_chosen_or_default,
    help="The database file.  [default: LISTPLAY_DB, else a file in your data folder]",
)

contact_option = click.option(
    "--contact",
    envvar="LISTPLAY_CONTACT",
    help="Your own e-mail address, web page or User:Name, which Wikipedia requires with each request.  "
    "[default: LISTPLAY_CONTACT, else the last crawl's]",
)

mirror_option = click.option(
    "--mirror",
    envvar="LISTPLAY_PACKS",
    metavar="URL_OR_FOLDER",
    help="A place that holds the word lists. The pack `meaning` still comes from huggingface.co.  "
    "[default: LISTPLAY_PACKS, else each pack's own address]",
)

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "json", "csv"], case_sensitive=False),
    default="table",
    show_default=True,
    help="How to print the results.",
)

timeout_option = click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    callback=_a_number,
    default=30,
    show_default=True,
    metavar="SECONDS",
    help="Stop after this long.",
)


def model_options(command: Command) -> Command:
    """The command gets one argument for them all: `model`, a Model or None.

    The key has no flag, which would show it in the list of processes and in the shell's history.
    """

    @click.option(
        "--model",
        envvar="LISTPLAY_MODEL",
        metavar="NAME",
        help="Send the wording to this language model too; '' for none.  [default: LISTPLAY_MODEL]",
    )
    @click.option(
        "--model-url",
        metavar="URL",
        help="Its OpenAI-style API. Put any key in LISTPLAY_MODEL_KEY.  [default: LISTPLAY_MODEL_URL]",
    )
    @click.option(
        "--model-timeout",
        type=float,
        default=USUAL_TIMEOUT,
        show_default=True,
        metavar="SECONDS",
        help="Wait this long for each of its replies.",
    )
    @wraps(command)
    def with_model(model: str | None, model_url: str | None, model_timeout: float, **others: Any) -> None:
        command(model=chosen_model(model, model_url, timeout=model_timeout), **others)

    return with_model


def search_options(widen_and_group: bool) -> Callable[[Command], Command]:
    """The options of both `solve` and `ask`, which differ only in that default."""
    options = [
        click.option(
            "--limit",
            type=click.IntRange(min=0),
            default=50,
            show_default=True,
            help="Answers to show; 0 for all.",
        ),
        timeout_option,
        origins_option,
        click.option(
            "--widen/--no-widen",
            default=widen_and_group,
            show_default=True,
            help="Let a member come from outside its set, ranked lower.",
        ),
        click.option(
            "--group/--no-group",
            default=widen_and_group,
            show_default=True,
            help="Fold answers with the same working into one.",
        ),
        offensive_option,
        click.option("--explain", is_flag=True, help="Show the plan and its SQL too."),
    ]
    return lambda command: reduce(lambda decorated, option: option(decorated), reversed(options), command)
