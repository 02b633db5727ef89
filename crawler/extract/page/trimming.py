"""What is cut from a page before it is parsed: menus, footnote marks, tooltips and closing sections."""

import re

_HEADING = re.compile(
    r"(?:(?:foot|end|explanatory |general |table )?notes?|(?:general |other )?(?:references?|sources?)"
    r"|citations?|external (?:links?|resources)|see also)(?:(?:,? and|,| &) .*|:)?"
    r"|(?:further|other) reading|works cited|bibliography|resources|navigation menu"
    r"|(?:related|other) (?:lists|articles|pages)",
    re.IGNORECASE,
)
_FIRST_TEXT = re.compile(rb"(?:<[^<>]*>\s*)+([^<>]*)")
_LIST_LINK = re.compile(rb"ists?(?:_|%20)of")
_FOOTNOTE_MARK = re.compile(rb'<sup [^<>]{0,200}reference"(?:[^<]*+<(?!/?sup)){0,9}+[^<]*+</sup>')
_TOOLTIP = re.compile(rb' title="(?<=" title=")[^"<>]*+"(?=[^<>]{0,200}+>)')  # Only inside a tag.
_MAX_TAG = 1000


def is_appendix(heading: str) -> bool:
    return _HEADING.fullmatch(heading) is not None


def trimmed(html: bytes) -> bytes:
    """A page without the parts that hold no entry, which are most of the time to parse it."""
    html = _without_appendix(html)
    body = html.find(b"<body")
    heading = html.find(b'<h1 id="firstHeading"', body + 1)
    end = html.find(b"</h1>", heading + 1)
    content = html.find(b'<div id="mw-content-text"', end + 1)
    if 0 <= body < heading < end < content:  # Around the heading stand the skin's menus.
        html = b"".join([html[:body], b"<body>", html[heading:end], b"</h1>", memoryview(html)[content:]])
    return _TOOLTIP.sub(b"", _FOOTNOTE_MARK.sub(b"", html))


def _without_appendix(html: bytes) -> bytes:
    """A page with its closing appendices reduced to their links to lists."""
    cut = end = len(html)
    while (start := html.rfind(b"<h2", 0, end)) >= 0:
        heading = _FIRST_TEXT.match(html, start, start + _MAX_TAG)
        if not (heading and is_appendix(heading[1].decode(errors="replace").strip())):
            break
        if heading[1].strip().lower() != b"bibliography":  # Ahead of the references, it may be the list.
            cut = start
        end = start
    if cut == len(html):
        return html
    return b"".join([memoryview(html)[:cut], b"<h2>See also</h2>", *_list_links(html, cut)])


def _list_links(html: bytes, position: int) -> list[bytes]:
    links = []
    while found := _LIST_LINK.search(html, position):
        start = html.rfind(b"<", position, found.start())
        position = html.find(b">", found.end()) + 1 or len(html)
        if start >= 0 and html.startswith(b"<a ", start):
            links.append(html[start:position] + b"</a>")
    return links
