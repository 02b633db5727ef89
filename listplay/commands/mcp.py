"""`listplay mcp`"""

from pathlib import Path

import click

from db.errors import ListplayError
from listplay.options import database_option


@click.command(short_help="Serve an assistant, by the Model Context Protocol.")
@database_option
def command(database: Path) -> None:
    """Offer read-only tools to an assistant, over standard input and output. Its client runs this.

    \b
    Example:
      listplay mcp --db puzzles.db
    """
    try:
        from listplay.assistants.server import server_for
    except ImportError as error:
        raise ListplayError(f"This needs the extra `mcp`, as in pip install '.[mcp]': {error}") from None
    server_for(database).run()
