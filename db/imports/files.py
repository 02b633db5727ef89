"""A file's text, from a path or an address."""

import codecs
import gzip
import hashlib
import io
import re
import zlib
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote

from db.download import Contacts, Download, anonymous, download, is_url
from db.errors import ListplayError, UsageError
from db.imports.records import Source

MAX_BYTES = 200 * 10**6
MAX_LINES = 5 * 10**6
MAX_PAGE_CHARACTERS = 30 * 10**6

_SAVE_AS = {
    **dict.fromkeys([".xlsx", ".xls", ".ods", ".numbers"], "CSV"),
    **dict.fromkeys([".docx", ".doc", ".odt", ".rtf", ".pdf", ".json"], "plain text, one name a line,"),
    **dict.fromkeys([".webarchive", ".mht", ".mhtml"], "HTML only"),
}
_GZIP = b"\x1f\x8b"
_ARCHIVES = ".zip", ".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"
_NEVER_A_PAGE = ".txt", ".text", ".csv", ".tsv", ".tab", ".dict", ".dic", ".lst", ".md"
_MARKUP = re.compile(r"\s*<(?:!doctype html|html|\?xml|!--)", re.IGNORECASE)


class TextFile(NamedTuple):
    source: Source
    suffix: str  # In lower case, and less any ".gz".
    text: str
    is_page: bool  # Whether it is a web page.


def name_and_suffix(place: str) -> tuple[str, str]:
    if is_url(place):
        name = unquote(re.split("[?#]", place)[0].rstrip("/").rpartition("/")[2])
    else:
        name = Path(place).name
    return name, PurePath(name.lower().removesuffix(".gz")).suffix


def read_file(place: str | Path, encoding: str = "utf-8", contacts: Contacts = anonymous) -> TextFile:
    place = str(place)
    name, suffix = name_and_suffix(place)
    if better := _SAVE_AS.get(suffix):
        raise ListplayError(f"Cannot read a {suffix} file. Save it as {better} and import that.")
    if suffix in _ARCHIVES:
        raise ListplayError(f"Cannot read a {suffix} file. Unpack it, and import the list inside.")
    content, media_type, is_surely_whole = (
        download(place, MAX_BYTES, contacts) if is_url(place) else _local(place)
    )
    text = _decoded(place, _unpacked(place, content), encoding)
    is_page = (
        suffix in (".html", ".htm", ".xhtml")
        or _MARKUP.match(text) is not None
        or (media_type == "text/html" and text[:1000].lstrip().startswith("<"))
    )
    if media_type.endswith("json") or (is_page and is_url(place) and suffix in _NEVER_A_PAGE):
        raise ListplayError(
            f"{place} answered with {'a web page' if is_page else 'JSON'} and not a list, "
            "perhaps to have you sign in. Nothing was changed."
        )
    may_be_cut = not (is_surely_whole or is_page or content.startswith(_GZIP))  # Those show where they end.
    label = name.encode(errors="surrogateescape").decode(errors="replace")
    return TextFile(Source(label, _digest(place), is_url(place), may_be_cut), suffix, text, is_page)


def _local(place: str) -> Download:
    with Path(place).open("rb") as file:
        return Download(file.read(MAX_BYTES + 1))


def _digest(place: str) -> str:
    """The same from any working folder. The last step is not resolved, as a link to the latest file moves."""
    whole = place if is_url(place) else str(Path(place).parent.resolve() / Path(place).name)
    return hashlib.sha256(whole.encode(errors="surrogateescape")).hexdigest()[:16]


def _unpacked(place: str, content: bytes) -> bytes:
    if content.startswith(_GZIP) and len(content) <= MAX_BYTES:  # A browser may have unpacked a ".gz".
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ListplayError(f"{place} is damaged or cut short: {error}.") from error
    if len(content) > MAX_BYTES:
        raise ListplayError(f"{place} holds over {MAX_BYTES // 10**6} MB. Import it in parts.")
    return content


def _decoded(place: str, content: bytes, encoding: str) -> str:
    if encoding == "utf-8" and content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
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
