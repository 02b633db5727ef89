"""What passes from the parsers and the workers to the writer."""

import struct
from typing import Literal, NamedTuple

FRAME = struct.Struct("!Q")  # The length that precedes a parser's answer.


class StagedEntry(NamedTuple):
    """An entry's own fields. Those of its NameRow follow them."""

    shown: str
    linked_to: str | None
    section: str
    sets: str
    alias: str | None


class Content(NamedTuple):
    extractor: int
    size: int
    entries: (
        bytes  # Rows of StagedEntry and NameRow, pickled apart so that the event loop need not load them.
    )
    links: dict[str, bool]  # For each list that the page links to, whether its body does.


class ParsedPage(NamedTuple):
    title: str  # The page's own, which differs from the one asked for after a wiki redirect.
    redirect_to: str | None  # Set on a redirect that the wiki did not follow by itself.
    content: Content


class Validators(NamedTuple):
    last_modified: str | None = None
    etag: str | None = None


class Task(NamedTuple):
    title: str
    validators: Validators = Validators()


class Outcome(NamedTuple):
    asked: str
    found: str  # Where the redirects ended. The status is that page's.
    status: Literal["done", "unchanged", "missing", "failed", "skipped"]
    error: str | None = None
    content: Content | None = None
    validators: Validators = Validators()
