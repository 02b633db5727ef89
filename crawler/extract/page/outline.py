"""Walk an article's body, block by block, leaving out whatever stands around the list."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from crawler.extract.page.text import Element, is_unseen, plain_text
from crawler.extract.page.trimming import is_appendix
from crawler.extract.records import ListEntry

_LEVELS = {f"h{level}": level for level in range(2, 7)}
_BLOCKS = frozenset({"ul", "ol", "dl", "p", "table"})
_CONTAINERS = frozenset(
    {"div", "section", "center", "blockquote", "span", "small", "big", "font", "b", "i", "main", "article"}
    | {"body", "details", "tbody", "thead", "tr", "td", "th", "li"}
)
_FURNITURE = re.compile(
    r"(?:^| )(?:(?:vertical-)?navbox\S*|navbar|sidebar|infobox|reflist|references|mw-references-wrap"
    r"|refbegin|[aciot]mbox|mbox-small|metadata|side-box|sistersitebox|portal(?:box|-bar)?|shortdescription"
    r"|thumb|notice|quotebox|legend|printfooter|catlinks|redirectMsg|mw-editsection|succession-box"
    r"|authority-control)(?: |$)"
)
_SIGNPOST = re.compile(r"(?:^| )(?:hatnote|dablink|rellink|toc|toccolours hlist|horizontal-toc)(?: |$)")
_LEGEND_TITLE = re.compile(
    r"(?i:(?:table |colou?r )?(?:key|legend|abbreviations)(?: to .*)?|contents)|.* key"
)
_LAID_OUT = ("table", "h2", "h3", "h4", "ul", "ol", "dl")


class Block(NamedTuple):
    """A list, table, paragraph or heading, or a signpost: a hatnote or an A-Z bar."""

    tag: str
    element: Element
    headings: tuple[str, ...]  # For a heading, itself included.


Found: TypeAlias = dict[Block, list[ListEntry]]


def blocks_of(content: Element, *, of_writings: bool) -> Iterator[Block]:
    """The blocks of the body in page order, without those under See also, References and the like.

    On a list `of_writings`, a Bibliography that comes before all of those is part of the body.
    """
    levels: list[int] = []
    headings: tuple[str, ...] = ()
    muted_level: int | None = None
    for tag, element in _walk(content):
        if level := _LEVELS.get(tag):
            if muted_level and level > muted_level:
                continue
            heading = plain_text(element)
            is_listing = of_writings and heading.lower() == "bibliography"
            muted_level = level if is_appendix(heading) and not is_listing else None
            of_writings = of_writings and muted_level != 2
            levels = [outer for outer in levels if outer < level]
            headings = (*headings[: len(levels)], heading)
            levels.append(level)
            tag = "heading"
        if not muted_level:
            yield Block(tag, element, headings)


def is_legend_title(text: str) -> bool:
    """Whether a heading or caption announces an explanation of the list's symbols."""
    return _LEGEND_TITLE.fullmatch(text.rstrip(":")) is not None


def rows_of(table: Element) -> Iterator[Element]:
    """A table's rows, less the empty ones that today's site hides: they use up no row span."""
    for child in table.iterchildren("tr", "thead", "tbody"):
        for row in (child,) if child.tag == "tr" else child.iterchildren("tr"):
            if len(row) > 1 or "mw-empty-elt" not in row.get("class", ""):
                yield row


def _walk(content: Element) -> Iterator[tuple[str, Element]]:
    stack = [iter(content)]  # Not recursion: pages can nest deeper than Python can.
    while stack:
        for element in stack[-1]:
            tag = element.tag
            if tag in _LEVELS:
                yield tag, element
            elif tag in _BLOCKS or tag in _CONTAINERS:
                role = _role(element.get("class", ""))
                if role == "signpost":
                    yield role, element
                elif role == "furniture" or (is_unseen(element) and role != "collapsed"):
                    continue
                elif tag == "li" and next(element.iterdescendants("table", *_LEVELS), None) is None:
                    yield "ul", element  # A template above it has swallowed the start of its list.
                elif tag in _CONTAINERS or (tag == "table" and _is_layout(element)):
                    stack.append(iter(element))
                    break
                else:
                    yield tag, element
        else:
            stack.pop()


@lru_cache(maxsize=1024)
def _role(classes: str) -> str:
    if _SIGNPOST.search(classes):
        return "signpost"
    if _FURNITURE.search(classes):
        return "furniture"
    return "collapsed" if "NavContent" in classes or "collapsible" in classes else "body"


def _is_layout(table: Element) -> bool:
    """Whether a table only sets lists or other tables side by side."""
    if table.get("role") == "presentation" or "multicol" in table.get("class", ""):
        return True
    rows = list(islice(rows_of(table), 4))
    headers = [cell for row in rows[:2] for cell in row if cell.tag == "th" and not cell.get("colspan")]
    if headers and (len(rows) > 3 or any(row.find("th[3]") is not None for row in rows)):
        return False
    return any(cell.tag == "td" and _holds_blocks(cell) for row in rows[:3] for cell in row)


def _holds_blocks(element: Element, depth: int = 2) -> bool:
    return any(
        child.tag in _LAID_OUT
        or (depth and child.tag in ("div", "section") and _holds_blocks(child, depth - 1))
        for child in element
    )
