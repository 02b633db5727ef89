"""Takes in a list that is sent to be imported."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from db.errors import UsageError
from db.imports.files import MAX_BYTES

PARAMETERS = {
    **dict.fromkeys(("set", "name", "column", "delimiter", "encoding"), str),
    **dict.fromkeys(("word_list", "replace", "remove"), bool),
}
UNNAMED = "pasted list"
_LONGEST_NAME = 200  # Bytes.


class Uploads:
    """An import is known by its path. All lie in one folder, so that each corrects the last of its name."""

    def __init__(self, database: Path) -> None:
        self._folder = Path(f"{database.resolve()}-upload")
        self._busy = asyncio.Lock()

    @asynccontextmanager
    async def saved(self, request: web.Request, name: str) -> AsyncIterator[Path]:
        """The request's body as a file, until the block ends."""
        is_plain = name.isprintable() and name.strip(".") and Path(name).name == name
        if not is_plain or len(name.encode()) > _LONGEST_NAME:
            raise UsageError(f"name must be a file's name, with no folder, of at most {_LONGEST_NAME} bytes.")
        if self._busy.locked():
            raise web.HTTPConflict(text="Another list is being imported.")
        async with self._busy:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            try:
                await _save(request, self._folder / name)
                yield self._folder / name
            finally:
                shutil.rmtree(self._folder)


async def _save(request: web.Request, path: Path) -> None:
    with path.open("wb") as file:
        try:
            async for chunk in request.content.iter_any():
                if max(request.content_length or 0, file.tell() + len(chunk)) > MAX_BYTES:
                    text = f"The list holds over {MAX_BYTES // 10**6} MB. Import it in parts."
                    raise web.HTTPRequestEntityTooLarge(MAX_BYTES, 0, text=text)
                file.write(chunk)
        except web.RequestPayloadError:
            raise UsageError("The list did not arrive whole.") from None
