"""Fetching a file from an address."""

import hashlib
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import quote
from urllib.request import Request, urlopen

from db.errors import ListplayError
from db.packs.catalogue import Pack

PATIENCE = 30  # Seconds of silence.

_CHUNK = 2**18
_HEADERS = {"User-Agent": "listplay (a word-puzzle solver, fetching one file for its user)"}


def is_url(place: str) -> bool:
    return place.lower().startswith(("http://", "https://"))


def download(url: str, most: int, heard: Callable[[int], None] = lambda _count: None) -> bytes:
    """The file, or if it has more than `most` bytes, enough of it to show that."""
    content = bytearray()
    try:
        request = Request(quote(url, safe="%/:=&?~#+!$,;'@()*[]"), headers=_HEADERS)
        with urlopen(request, timeout=PATIENCE) as response:
            while len(content) <= most and (chunk := response.read(_CHUNK)):
                content += chunk
                heard(len(content))
            if len(content) <= most and getattr(response, "length", None):
                raise ListplayError(f"The download of {url} was cut short. Try again.")
    except HTTPError as error:
        error.close()
        raise ListplayError(f"Cannot download {url}: the server says {error.code} {error.reason}.") from error
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        raise ListplayError(f"Cannot download {url}: {cause}.") from error
    return bytes(content)


def fetch_pack(pack: Pack, mirror: str | None, progress: Callable[[str], None]) -> bytes:
    """The pack's file, exactly as the catalogue describes it."""
    if mirror and not is_url(mirror):
        place = str(Path(mirror, pack.file_name).expanduser())
        try:
            with Path(place).open("rb") as file:
                content = file.read(pack.size + 1)
        except OSError as error:
            raise ListplayError(f"Cannot read {place}: {error.strerror}.") from error
    else:
        place = f"{mirror.rstrip('/')}/{pack.file_name}" if mirror else pack.url
        content = download(
            place, pack.size, lambda count: progress(f"Downloading {pack.name}: {count / pack.size:.0%}")
        )
    if hashlib.sha256(content).hexdigest() != pack.sha256:
        fault = "is cut short" if len(content) < pack.size else "is not the file that the catalogue describes"
        raise ListplayError(f"{place} {fault}: its SHA-256 is wrong. Nothing was changed.")
    return content
