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


class LongJob:
    """A job that no client's leaving stops, such as the lexicon's load. The page polls its progress."""

    def __init__(self, job: str, database: Path, lexicon: "LongJob | None" = None) -> None:
        """It waits for the load of the `lexicon`, if that is under way."""
        self._job, self._database, self._lexicon = job, database, lexicon
        self._task: asyncio.Task[None] | None = None
        self.progress: str | None = None  # None unless it is running.
        self.error: str | None = None  # Why its last run failed.

    def begin(self, asked: Asked) -> None:
        if not self.progress:
            self.progress, self.error = "Starting", None
            self._task = asyncio.create_task(self._run(asked))
            self._task.add_done_callback(lambda _task: setattr(self, "progress", None))

    async def wait(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        await self.wait()

    async def _run(self, asked: Asked) -> None:
        if self._lexicon and self._lexicon.progress:
            self.progress = "Waiting for the lexicon"
            await self._lexicon.wait()
            self.progress = "Starting"
        status, output = await _run_job(self._job, self._database, asked, self._hear)
        self.error = _failure(status, output)[1]["error"] if status else None

    def _hear(self, message: str) -> None:
        self.progress = message or self.progress
        if not message.endswith("%"):
            print_note(message)


class Workers:
    """A few jobs run at once, and a few more wait their turn."""

    def __init__(self, database: Path, lexicon: LongJob) -> None:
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
                self._lexicon.begin({})
                await self._lexicon.wait()
                if self._lexicon.error:
                    raise ListplayError(f"The lexicon could not be loaded. {self._lexicon.error}")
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
