"""Runs each job in a process of its own, which blocks nothing and can be killed at any moment."""

import asyncio
import json
from asyncio.subprocess import PIPE
from collections.abc import Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from db.errors import ListplayError
from db.processes import kill_worker, start_worker
from listplay.output import print_note
from listplay.web.jobs import FAILED, NEEDS_LEXICON, Asked

MOST_RUNNING = 6
MOST_WAITING = 50


class Lexicon:
    """The lexicon's one load, which every job waits for and no client's leaving stops."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._load: asyncio.Task[str | None] | None = None
        self.progress: str | None = None  # None unless it is loading.

    def begin(self) -> asyncio.Task[str | None]:
        if self._load is None or self._load.done():
            self.progress = "Starting"
            self._load = asyncio.create_task(self._run())
        return self._load

    async def wait(self) -> None:
        if failure := await asyncio.shield(self.begin()):
            raise ListplayError(f"The lexicon could not be loaded. {failure}")

    async def _run(self) -> str | None:
        """Why the load failed, if it did."""
        try:
            status, output = await _run_job("load_lexicon", self._database, {}, self._hear)
        finally:
            self.progress = None
        return _failure(status, output)[1]["error"] if status else None

    def _hear(self, message: str) -> None:
        self.progress = message
        print_note(message)


class Workers:
    """A few jobs run at once, and a few more wait their turn."""

    def __init__(self, database: Path, lexicon: Lexicon) -> None:
        self._database = database
        self._lexicon = lexicon
        self._turns = asyncio.Semaphore(MOST_RUNNING)
        self._admitted = 0

    async def reply(self, job: str, asked: Asked) -> web.Response:
        if self._admitted >= MOST_RUNNING + MOST_WAITING:
            raise web.HTTPServiceUnavailable(
                text="Too many requests are waiting.", headers={"Retry-After": "5"}
            )
        self._admitted += 1
        try:
            status, output = await self._in_turn(job, asked)
            if status == NEEDS_LEXICON:
                await self._lexicon.wait()
                status, output = await self._in_turn(job, asked)
        finally:
            self._admitted -= 1
        if status:
            code, body = _failure(status, output)
            return web.json_response(body, status=code)
        return web.Response(body=output, content_type="application/json", charset="utf-8")

    async def _in_turn(self, job: str, asked: Asked) -> tuple[int, bytes]:
        async with self._turns:
            return await _run_job(job, self._database, asked, print_note)


async def _run_job(job: str, database: Path, asked: Asked, hear: Callable[[str], None]) -> tuple[int, bytes]:
    """A job's exit status and output. Cancelling this kills it."""
    process = await start_worker("listplay.web.jobs", stdin=PIPE, stdout=PIPE, stderr=PIPE)
    assert process.stdin and process.stdout and process.stderr
    try:
        process.stdin.write(json.dumps([job, str(database), asked]).encode() + b"\n")
        async with asyncio.TaskGroup() as group:
            output = group.create_task(process.stdout.read())
            async for line in process.stderr:
                hear(line.decode().rstrip())
        return await process.wait(), output.result()
    except BaseException:
        await kill_worker(process)
        raise


def _failure(status: int, output: bytes) -> tuple[int, dict[str, Any]]:
    if status != FAILED:
        return 500, {"error": f"Its process ended with status {status}. The server's terminal may say why."}
    code, body = json.loads(output.splitlines()[-1])
    return code, body
