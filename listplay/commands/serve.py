"""`listplay serve`"""

from pathlib import Path

import click

from listplay.assistants.model import Model
from listplay.options import database_option, mirror_option, model_options


@click.command(short_help="Solve, crawl and browse in a web page.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8470, show_default=True, help="0 picks a free port."
)
@click.option(
    "--site",
    metavar="URL",
    help="The only wiki that the page may crawl.  [default: the database's, else Wikipedia]",
)
@mirror_option
@model_options
@database_option
def command(port: int, site: str | None, mirror: str | None, model: Model | None, database: Path) -> None:
    """Serve the web page and its JSON routes to this machine alone, until Ctrl-C.

    Open the address that it prints. Its token lets the page crawl, import, change packs and ask the model.

    \b
    Example:
      listplay serve --port 8000
    """
    from listplay.web.server import serve  # `listplay --help` imports every command, and aiohttp is slow.

    serve(database, port, site, mirror, model)
