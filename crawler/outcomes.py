"""What passes between the writer, the workers and the parsers."""

import struct
from typing import Literal, NamedTuple

FRAME = struct.Struct("!Q")  # The length that precedes a parser's answer.

# A page's `error`, where the queue acts on it.
NOT_A_LIST = "it is not a list"
WOULD_LOSE = "it would lose"  # How many entries, and why, follows.

# An entry's own fields, its facts as JSON. Those of its NameRow follow them.
ENTRY_FIELDS = ("position", "shown", "linked_to", "section", "sets", "alias", "facts")
NO_ENTRIES = b"\x90"  # An empty list in MessagePack.


class Content(NamedTuple):
    extractor: int
    size: int
    entries: (
        bytes  # Every entry's fields in one flat list, as MessagePack: the event loop need not load them.
    )
    links: dict[str, bool]  # For each list that the page links to, whether its body does.


class Change(NamedTuple):
    """A page, and the entries that are to replace its own."""

    page_id: int
    entries: bytes


class ParsedPage(NamedTuple):
    title: str  # The page's own, which differs from the one asked for after a wiki redirect.
    redirect_to: str | None  # Set on a redirect that the wiki did not follow by itself.
    content: Content | None  # None for an ordinary article that holds no list.


class Validators(NamedTuple):
    last_modified: str | None = None
    etag: str | None = None


class Task(NamedTuple):
    title: str
    validators: Validators = Validators()
    hub: str = ""  # The page that linked to it.
    list_title: str | None = None  # For an ordinary article, the list that redirects to it.
    is_start: bool = False  # So it is read wherever it leads. Not if it has been a list in its own right.


class Outcome(NamedTuple):
    asked: str
    found: str  # Where the redirects ended. The status is that page's.
    status: Literal["done", "unchanged", "missing", "failed", "skipped"]
    error: str | None = None
    content: Content | None = None
    validators: Validators = Validators()


class Failures(NamedTuple):
    unfetched: int
    kept: int  # Pages that have kept their old entries.


class Article(NamedTuple):
    """Where a title leads. With no length, that is no article about one thing."""

    title: str
    to_fragment: bool = False
    length: int | None = None
    languages: int | None = None
    description: str | None = None
    sort_key: str | None = None
