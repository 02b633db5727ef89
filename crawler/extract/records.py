"""What reading a page gives."""

from dataclasses import dataclass, field
from typing import NamedTuple

from db.text.facts import Facts


@dataclass(slots=True)  # Like the other records made for each entry: a NamedTuple takes thrice as long.
class ListEntry:
    """One name on a list, with the clues that tell what it is."""

    name: str
    article: str | None = None  # None if the name is unlinked or its link is red.
    section: str = ""  # The nearest heading.
    headings: tuple[str, ...] = ()  # All enclosing headings, outermost first.
    column: str = ""  # The header of its table column.
    sort_key: str | None = None  # "Last, First", where the page gives it.
    fragment: bool = False  # The link points to a section, so the article is about something else.
    italic: bool = False  # Shown in italics or quotes, as works are.
    note: str = ""  # The start of what the page says about it.
    facts: Facts = field(default_factory=dict)  # By header or built-in key. Shared, so never to be changed.


class Link(NamedTuple):
    """A link to another list."""

    title: str
    listed: bool  # In the page's own body, not only in a navigation box, See also or the like.


class Page(NamedTuple):
    title: str
    canonical: str | None
    redirect_to: str | None  # Set on a redirect stub.
    description: str
    entries: list[ListEntry]
    links: list[Link]


class UnreadablePageError(ValueError):
    """The bytes cannot be read as a page."""
