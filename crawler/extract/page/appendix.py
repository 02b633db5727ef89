"""The sections after the list: See also, References and the navigation boxes under them."""

import re
from collections.abc import Iterator

_HEADING = re.compile(
    r"(?:(?:foot|end|explanatory |general |table )?notes?|(?:general |other )?(?:references?|sources?)"
    r"|citations?|external (?:links?|resources)|see also)(?:(?:,? and|,| &) .*|:)?"
    r"|(?:further|other) reading|works cited|bibliography|resources|navigation menu"
    r"|(?:related|other) (?:lists|articles|pages)",
    re.IGNORECASE,
)
_FIRST_TEXT = re.compile(rb"(?:<[^<>]*>\s*)+([^<>]*)")
_LIST_LINK = re.compile(rb"ists?(?:_|%20)of")
_MAX_TAG = 1000


def is_appendix(heading: str) -> bool:
    return _HEADING.fullmatch(heading) is not None


def without_appendix(html: bytes) -> bytes:
    """A page with its closing appendices reduced to their links to lists.

    No entry is lost. They are nearly half of a typical page, and so of the time to parse it.
    """
    cut = len(html)
    for start in reversed(list(_places_of(b"<h2", html))):
        heading = _FIRST_TEXT.match(html, start, start + _MAX_TAG)
        if not (heading and is_appendix(heading[1].decode(errors="replace").strip())):
            break
        cut = start
    if cut == len(html):
        return html
    return b"".join([memoryview(html)[:cut], b"<h2>See also</h2>", *_list_links(html, cut)])


def _places_of(tag: bytes, html: bytes) -> Iterator[int]:
    position = -1
    while (position := html.find(tag, position + 1)) >= 0:  # Several times faster than rfind or a regex.
        yield position


def _list_links(html: bytes, position: int) -> list[bytes]:
    links = []
    while found := _LIST_LINK.search(html, position):
        start = html.rfind(b"<", position, found.start())
        position = html.find(b">", found.end()) + 1 or len(html)
        if start >= 0 and html.startswith(b"<a ", start):
            links.append(html[start:position] + b"</a>")
    return links
