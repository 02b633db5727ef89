"""A file's text."""

import re
from pathlib import Path

from db.errors import ListplayError, UsageError

MAX_BYTES = 200 * 10**6
MAX_LINES = 5 * 10**6
MAX_PAGE_CHARACTERS = 30 * 10**6

_NOT_TEXT = {
    **dict.fromkeys([".xlsx", ".xls", ".ods", ".numbers"], "CSV"),
    **dict.fromkeys([".docx", ".doc", ".odt", ".rtf", ".pdf", ".json"], "plain text, one name a line,"),
    **dict.fromkeys([".webarchive", ".mht", ".mhtml"], "HTML only"),
}
_MARKUP = re.compile(r"\s*<(?:!doctype html|html|\?xml|!--)", re.IGNORECASE)


def read_text(path: Path, encoding: str = "utf-8") -> str:
    if better := _NOT_TEXT.get(path.suffix.lower()):
        raise ListplayError(f"Cannot read a {path.suffix} file. Save it as {better} and import that.")
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise ListplayError(f"{path} is over {MAX_BYTES // 10**6} MB. Import it in parts.")
    not_text = ListplayError(
        f"{path} is not {encoding} text. Name its encoding with --encoding, such as cp1252 or utf-16."
    )
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except LookupError as error:
        raise UsageError(f"--encoding {encoding} is not known. Try cp1252 or utf-16.") from error
    except UnicodeError as error:
        raise not_text from error
    if "\0" in text:
        raise not_text
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise ListplayError(f"{path} has over {MAX_LINES:,} lines. Import it in parts.")
    return text


def is_page(text: str, suffix: str) -> bool:
    """Whether a file is a saved web page."""
    return suffix.lower() in (".html", ".htm", ".xhtml") or _MARKUP.match(text) is not None
