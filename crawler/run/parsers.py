"""Processes that parse pages, so that the event loop never waits for one and every core is used.

Each is a plain child on a pair of pipes. Unlike a ProcessPoolExecutor's, it ends by itself when the crawl
is killed, and if it crashes or hangs it is replaced with no harm to the pages in the others.
"""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress

from crawler.fetch.client import FetchError
from crawler.store.outcomes import FRAME, Reading
from db.errors import ListplayError

_MOST_READERS = 3  # More would only wait for the one writer.
_PIPE_BUFFER = 2**22
_SAMPLE = (
    b'<h1>List of people from Ohio</h1><ul><li><a href="/wiki/Ann_Lee,_Ohio">Ann Lee</a>, poet</li></ul>',
    "/wiki/List_of_people_from_Ohio",
    "List of people from Ohio",
)


class Reader:
    def __init__(self) -> None:
        self._process: Process | None = None

    async def start(self) -> Process:
        if self._process is None:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "crawler.run.parsing"),
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                process_group=0,  # Ctrl-C is for the crawl to handle.
                limit=_PIPE_BUFFER,
            )
        return self._process

    async def ask(self, html: bytes, url: str, title: str) -> Reading | str:
        process = await self.start()
        assert process.stdin and process.stdout
        process.stdin.write(pickle.dumps((len(html), url, title)))
        process.stdin.write(html)
        await process.stdin.drain()
        (size,) = FRAME.unpack(await process.stdout.readexactly(FRAME.size))
        answer: Reading | str = pickle.loads(await process.stdout.readexactly(size))
        return answer

    async def stop(self) -> None:
        if process := self._process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
            self._process = None


class Readers:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._all = [Reader() for _ in range(min(os.cpu_count() or 1, _MOST_READERS))]
        self._idle: asyncio.Queue[Reader] = asyncio.Queue()

    def __len__(self) -> int:
        return len(self._all)

    async def start(self) -> None:
        """Have each read a sample, so that a broken parser stops the crawl before it can fail any page."""
        for answer in await asyncio.gather(*(self._ask(reader, *_SAMPLE) for reader in self._all)):
            _check_sample(answer)
        for reader in self._all:
            self._idle.put_nowait(reader)

    async def aclose(self) -> None:
        for reader in self._all:
            await reader.stop()

    async def read(self, html: bytes, url: str, title: str) -> Reading:
        reader = await self._idle.get()
        try:
            answer = await self._ask(reader, html, url, title)
            if answer is None:  # Something else may have killed it, so the page gets a second chance.
                _check_sample(await self._ask(reader, *_SAMPLE))
                answer = await self._ask(reader, html, url, title)
        finally:
            self._idle.put_nowait(reader)
        if not isinstance(answer, Reading):
            raise FetchError(answer or "the parser crashed on this page")
        return answer

    async def _ask(self, reader: Reader, html: bytes, url: str, title: str) -> Reading | str | None:
        """The reading, or the reason why there is none, or None if the process died."""
        try:
            async with asyncio.timeout(self._patience):
                return await reader.ask(html, url, title)
        except TimeoutError:
            await reader.stop()
            return f"the parser took over {self._patience:g} seconds"
        except (EOFError, ConnectionError):
            await reader.stop()
            return None


def _check_sample(answer: Reading | str | None) -> None:
    if not isinstance(answer, Reading):
        raise ListplayError(
            f"The parser does not work: {answer or '`python -m crawler.run.parsing` shows why'}."
        )
