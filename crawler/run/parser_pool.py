"""Processes that parse pages, so that the event loop never waits for one and every core is used.

Each is a plain child on a pair of pipes. Unlike a ProcessPoolExecutor's, if it crashes or hangs it is
replaced with no harm to the pages in the others.
"""

import asyncio
import os
import pickle
from asyncio.subprocess import DEVNULL, PIPE, Process

from crawler.outcomes import FRAME, ParsedPage, Task
from db.errors import ListplayError
from db.network import FetchError
from db.processes import kill_worker, start_worker

MOST_PARSERS = 3  # More would only wait for the one writer.
MEMORY_LIMIT = 700 * 2**20  # Bytes for each. Dense markup takes up to a hundred times its own size.
_PIPE_BUFFER = 2**22
_SAMPLE = (
    b'<h1>List of people from Ohio</h1><ul><li><a href="/wiki/Ann_Lee,_Ohio">Ann Lee</a>, poet</li></ul>',
    "/wiki/List_of_people_from_Ohio",
    "List of people from Ohio",
    Task("List of people from Ohio"),
)


class Parser:
    def __init__(self) -> None:
        self._process: Process | None = None

    async def start(self) -> Process:
        if self._process is None:
            self._process = await start_worker(
                "crawler.run.parsing",
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                limit=_PIPE_BUFFER,
                memory_limit=MEMORY_LIMIT,
            )
        return self._process

    async def ask(self, html: bytes, url: str, title: str, task: Task) -> ParsedPage | str:
        process = await self.start()
        assert process.stdin and process.stdout
        process.stdin.write(pickle.dumps((len(html), url, title, task)))
        process.stdin.write(html)
        await process.stdin.drain()
        (size,) = FRAME.unpack(await process.stdout.readexactly(FRAME.size))
        answer: ParsedPage | str = pickle.loads(await process.stdout.readexactly(size))
        return answer

    async def stop(self) -> None:
        if process := self._process:
            await kill_worker(process)
            self._process = None


class ParserPool:
    def __init__(self, patience: float) -> None:
        self.pending = 0  # Pages that are with a parser, or wait for one.
        self._patience = patience
        self._all = [Parser() for _ in range(min(os.cpu_count() or 1, MOST_PARSERS))]
        self._idle: asyncio.Queue[Parser] = asyncio.Queue()

    def __len__(self) -> int:
        return len(self._all)

    async def start(self) -> None:
        """Have each parse a sample, so that a broken parser stops the crawl before it can fail any page."""
        for answer in await asyncio.gather(*(self._ask(parser, *_SAMPLE) for parser in self._all)):
            _check_sample(answer)
        for parser in self._all:
            self._idle.put_nowait(parser)

    async def aclose(self) -> None:
        for parser in self._all:
            await parser.stop()

    async def parse(self, html: bytes, url: str, title: str, task: Task) -> ParsedPage:
        self.pending += 1
        parser = await self._idle.get()
        try:
            answer = await self._ask(parser, html, url, title, task)
            if answer is None:  # Something else may have killed it, so the page gets a second chance.
                _check_sample(await self._ask(parser, *_SAMPLE))
                answer = await self._ask(parser, html, url, title, task)
            if isinstance(answer, str):  # It may have been left short of memory.
                await parser.stop()
        finally:
            self._idle.put_nowait(parser)
            self.pending -= 1
        if not isinstance(answer, ParsedPage):
            raise FetchError(answer or "the parser crashed on this page")
        return answer

    async def _ask(
        self, parser: Parser, html: bytes, url: str, title: str, task: Task
    ) -> ParsedPage | str | None:
        """The page, or the reason why there is none, or None if the process died."""
        try:
            async with asyncio.timeout(self._patience):
                return await parser.ask(html, url, title, task)
        except TimeoutError:
            await parser.stop()
            return f"the parser took over {self._patience:g} seconds"
        except (EOFError, ConnectionError):
            await parser.stop()
            return None


def _check_sample(answer: ParsedPage | str | None) -> None:
    if not isinstance(answer, ParsedPage):
        raise ListplayError(
            f"The parser does not work: {answer or '`python -m crawler.run.parsing` shows why'}."
        )
