"""A file's text, from a path or an address."""

import gzip
import io
import re
import zlib
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote

from db.errors import ListplayError, UsageError
from db.packs.download import download, is_url

MAX_BYTES = 200 * 10**6
MAX_LINES = 5 * 10**6
MAX_PAGE_CHARACTERS = 30 * 10**6

_SAVE_AS = {
    **dict.fromkeys([".xlsx", ".xls", ".ods", ".numbers"], "CSV"),
    **dict.fromkeys([".docx", ".doc", ".odt", ".rtf", ".pdf", ".json"], "plain text, one name a line,"),
    **dict.fromkeys([".webarchive", ".mht", ".mhtml"], "HTML only"),
}
_ARCHIVES = ".zip", ".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"
_MARKUP = re.compile(r"\s*<(?:!doctype html|html|\?xml|!--)", re.IGNORECASE)


class TextFile(NamedTuple):
    name: str
    suffix: str  # In lower case, and less any ".gz".
    text: str

    def is_page(self) -> bool:
        """Whether it is a saved web page."""
        return self.suffix in (".html", ".htm", ".xhtml") or _MARKUP.match(self.text) is not None


def name_and_suffix(place: str) -> tuple[str, str]:
    if is_url(place):
        name = unquote(re.split("[?#]", place)[0].rstrip("/").rpartition("/")[2])
    else:
        name = Path(place).name
    return name, PurePath(name.lower().removesuffix(".gz")).suffix


def read_file(place: str | Path, encoding: str = "utf-8") -> TextFile:
    place = str(place)
    name, suffix = name_and_suffix(place)
    if better := _SAVE_AS.get(suffix):
        raise ListplayError(f"Cannot read a {suffix} file. Save it as {better} and import that.")
    if suffix in _ARCHIVES:
        raise ListplayError(f"Cannot read a {suffix} file. Unpack it, and import the list inside.")
    return TextFile(name, suffix, _decoded(place, _content(place), encoding))


def _content(place: str) -> bytes:
    if is_url(place):
        content = download(place, MAX_BYTES)
    else:
        with Path(place).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    if content.startswith(b"\x1f\x8b") and len(content) <= MAX_BYTES:  # A browser may have unpacked a ".gz".
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ListplayError(f"{place} is damaged or cut short: {error}.") from error
    if len(content) > MAX_BYTES:
        raise ListplayError(f"{place} holds over {MAX_BYTES // 10**6} MB. Import it in parts.")
    return content


def _decoded(place: str, content: bytes, encoding: str) -> str:
    not_text = ListplayError(
        f"{place} is not {encoding} text. Name its encoding with --encoding, such as cp1252 or utf-16."
    )
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise UsageError(f"--encoding {encoding} is not known. Try cp1252 or utf-16.") from error
    except UnicodeError as error:
        raise not_text from error
    if "\0" in text:
        raise not_text
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise ListplayError(f"{place} has over {MAX_LINES:,} lines. Import it in parts.")
    return text
