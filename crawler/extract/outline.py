"""Walk an article's body, block by block, leaving out whatever stands around the list."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lxml import etree

from crawler.extract.text import Element, is_unseen, plain_text

_LEVELS = {f"h{level}": level for level in range(2, 7)}
_BLOCKS = frozenset({"ul", "ol", "dl", "p", "table"})
_CONTAINERS = frozenset(
    {"div", "section", "center", "blockquote", "span", "small", "big", "font", "b", "i", "main", "article"}
    | {"body", "details", "tbody", "thead", "tr", "td", "th", "li"}
)
_FURNITURE = re.compile(
    r"(?:^| )(?:(?:vertical-)?navbox\S*|navbar|sidebar|infobox|reflist|references|mw-references-wrap|refbegin"
    r"|[aciot]mbox|mbox-small|metadata|side-box|sistersitebox|portal(?:box|-bar)?|shortdescription|thumb"
    r"|notice|quotebox|legend|printfooter|catlinks|redirectMsg|mw-editsection|succession-box|authority-control)(?: |$)"
)
_SIGNPOST = re.compile(r"(?:^| )(?:hatnote|dablink|rellink|toc|toccolours hlist|horizontal-toc)(?: |$)")
_APPENDIX = re.compile(
    r"(?:see also|(?:foot|end|explanatory |general |table )?notes?|(?:general |other )?(?:references?|sources?)"
    r"|citations?|external (?:links?|resources)|(?:further|other) reading|works cited|resources|navigation menu"
    r"|(?:related|other) (?:lists|articles|pages|topics)|bibliography|literature)(?:(?:,? and|,| &) .*|:)?",
    re.IGNORECASE,
)
# Short or without a row of headers, and with lists, tables or headings in its first cells.
_HOLDS_BLOCKS = etree.XPath(
    "(not(tr[4] | */tr[4]) or not((tr[position() < 3] | */tr[position() < 3])[th[2] or not(th/@colspan) and th]))"
    " and (tr[position() < 4] | */tr[position() < 4])/td[(. | div | div/div | section)"
    "/*[self::table or self::h2 or self::h3 or self::h4 or self::ul or self::ol or self::dl]]"
)


class Block(NamedTuple):
    """A list, table, paragraph or heading, or a signpost: a hatnote or an A-Z bar."""

    tag: str
    element: Element
    headings: tuple[str, ...]  # For a heading, itself included.


def blocks_of(content: Element) -> Iterator[Block]:
    """The blocks of the body in page order, without those under See also, References and the like."""
    levels: list[int] = []
    headings: tuple[str, ...] = ()
    muted_level: int | None = None
    for tag, element in _walk(content):
        if level := _LEVELS.get(tag):
            if muted_level and level > muted_level:
                continue
            heading = plain_text(element)
            muted_level = level if _APPENDIX.fullmatch(heading) else None
            levels = [outer for outer in levels if outer < level]
            headings = (*headings[: len(levels)], heading)
            levels.append(level)
            tag = "heading"
        if not muted_level:
            yield Block(tag, element, headings)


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
    return bool(_HOLDS_BLOCKS(table))
