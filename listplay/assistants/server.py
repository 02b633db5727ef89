"""The Model Context Protocol server. A tool's docstring is what the assistant reads."""

# ruff: noqa: ASYNC109
# A `timeout` here is the search's own, after which it gives what it has.

import asyncio
import json
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

from db.processes import kill_worker, start_worker
from listplay.assistants import guide as language

MOST_RUNNING = 4
SQL_TIMEOUT = 20  # Seconds.
_HEARTBEAT = 5  # Seconds between reports of progress, which keep some clients from giving up.

Reply = dict[str, Any]
Limit = Annotated[int, Field(ge=1, le=100, description="The most results to give.")]
Timeout = Annotated[float, Field(gt=0, le=120, description="Seconds, after which the best so far are given.")]

_INSTRUCTIONS = (
    "listplay solves wordplay puzzles by searching words, phrases and names, and checks every letter. Read "
    "`guide`, then write the puzzle as a query for `solve`. Use it also to check an answer of your own."
)


class _Workers:
    """Each call runs in a process of its own, so that cancelling it ends its search."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._turns = asyncio.Semaphore(MOST_RUNNING)

    @asynccontextmanager
    async def lifespan(self, _server: object) -> AsyncIterator[None]:
        """The lexicon's first load is slower than a client's patience, and no call's end may stop it."""
        self._loading = asyncio.create_task(self._run("load", {}))
        try:
            yield
        finally:
            self._loading.cancel()
            await asyncio.wait([self._loading])

    async def call(
        self, context: Context, tool: str, most_seconds: float | None = None, **arguments: Any
    ) -> Reply:
        for beat in count(1):
            if (await asyncio.wait([self._loading], timeout=_HEARTBEAT))[0]:
                break
            await context.report_progress(beat, message="Loading the lexicon, which happens once")
        try:
            async with self._turns, asyncio.timeout(most_seconds):
                reply = await self._run(tool, arguments)
        except TimeoutError:
            raise ToolError("It took too long, and was stopped.") from None
        if "error" in reply:
            raise ToolError(reply["error"])
        return reply

    async def _run(self, tool: str, arguments: Reply) -> Reply:
        worker = await start_worker("listplay.assistants.tools", stdin=PIPE, stdout=PIPE)
        try:
            output, _ = await worker.communicate(json.dumps([tool, str(self._database), arguments]).encode())
        except BaseException:
            await kill_worker(worker)
            raise
        if worker.returncode:
            return {"error": f"Its process ended with status {worker.returncode}."}
        return dict(json.loads(output))


def server_for(database: Path) -> MCPServer[None]:
    workers = _Workers(database)
    server = MCPServer(
        "listplay",
        version=version("listplay"),
        instructions=_INSTRUCTIONS,
        log_level="WARNING",
        lifespan=workers.lifespan,
    )
    tool = server.tool(annotations=ToolAnnotations(read_only_hint=True, open_world_hint=False))

    @tool
    def guide() -> str:
        """The query language of `solve`, with examples and the names of the sets. Read it first."""
        return language.guide()

    @tool
    async def solve(
        context: Context, query: str, limit: Limit = 10, timeout: Timeout = 20, widen: bool = True
    ) -> Reply:
        """Run a query, such as `country ~ animal + plural(animal)`, and give its best answers, each with its
        wordplay. With `widen`, a part may come from outside its set, and is then marked."""
        return await workers.call(context, "solve", query=query, limit=limit, timeout=timeout, widen=widen)

    @tool
    async def ask(context: Context, text: str, limit: Limit = 10, timeout: Timeout = 20) -> Reply:
        """Answer a puzzle in plain English by listplay's own rules, and give the queries that it was read as.
        Unless `sure` is true, the answers are guesses. Your own query for `solve` will often do better."""
        return await workers.call(context, "ask", text=text, limit=limit, timeout=timeout)

    @tool
    async def lookup(context: Context, text: str, limit: Limit = 5) -> Reply:
        """Whether a word or a name is known: its sets, fame from 0 to 100, description and facts."""
        return await workers.call(context, "lookup", text=text, limit=limit)

    @tool
    async def sets(context: Context, name: str | None = None, limit: Limit = 50) -> Reply:
        """All the sets with their sizes, the user's own too. With a set's `name`, its best-known members."""
        return await workers.call(context, "sets", name=name, limit=limit)

    @tool
    async def sql(context: Context, query: str, limit: Limit = 50) -> Reply:
        """Run one read-only SQLite statement. `letters` is a name in lower-case letters and digits. Views:
        names(name_id, name, letters, first, last, fame, description, article, offensive),
        members(set_name, name_id, name, origin, typicality), entries(name_id, name, article, list, section),
        facts(name_id, name, key, value, origin, source), pages(title, url, status, depth, error)."""
        # SQLite checks the time between its steps, and one call of a function can be a very long step.
        return await workers.call(
            context, "sql", 2 * SQL_TIMEOUT, query=query, limit=limit, timeout=SQL_TIMEOUT
        )

    return server
