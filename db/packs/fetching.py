"""A pack's file, from its address or a mirror."""

import hashlib
from collections.abc import Callable
from pathlib import Path

from db.download import download, is_url
from db.errors import ListplayError
from db.packs.catalogue import Pack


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
            place, pack.size, heard=lambda share: progress(f"Downloading {pack.name}: {share:.0%}")
        ).content
    if hashlib.sha256(content).hexdigest() != pack.sha256:
        fault = "is cut short" if len(content) < pack.size else "is not the file that the catalogue describes"
        raise ListplayError(f"{place} {fault}: its SHA-256 is wrong. Nothing was changed.")
    return content
