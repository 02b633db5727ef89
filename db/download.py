"""Fetching one file from an address, through any redirects."""

from collections.abc import Callable
from contextlib import aclosing
from typing import NamedTuple

from db.errors import ListplayError

PATIENCE = 30  # Seconds of silence.
_MOST_REDIRECTS = 10

Contacts = Callable[[str], str | None]  # For an address, the user's contact if that is to go with it.


class Download(NamedTuple):
    content: bytes  # If it has more than the most allowed, only enough to show that.
    media_type: str = ""
    is_surely_whole: bool = True


def is_url(place: str) -> bool:
    return place.lower().startswith(("http://", "https://"))


def anonymous(_address: str) -> None:
    return None


def download(
    address: str,
    most: int,
    contacts: Contacts = anonymous,
    heard: Callable[[float], None] = lambda _share: None,
) -> Download:
    import asyncio  # With aiohttp, this takes longer to load than a small file does to import.

    from yarl import URL

    from db.network import REDIRECTS, FetchError, Session, marks_its_end, read_body

    async def follow(url: URL) -> Download:
        async with aclosing(Session(PATIENCE)) as session:
            for _ in range(_MOST_REDIRECTS):
                async with session.get(url, contacts(str(url))) as reply:
                    if reply.status == 200:
                        return Download(
                            await read_body(reply, most, heard), reply.content_type, marks_its_end(reply)
                        )
                    if reply.status not in REDIRECTS:
                        raise FetchError(f"the server says {reply.status} {reply.reason}")
                    url = url.join(URL(reply.headers.get("Location", "")))
        raise FetchError("too many redirects")

    try:
        return asyncio.run(follow(URL(address)))
    except (FetchError, ValueError) as error:
        raise ListplayError(f"Cannot download {address}: {error}.") from error
