"""The text of an element as a reader sees it, with the places of its links and emphasis."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element
Span: TypeAlias = tuple[int, int]

BREAK = "\x1e"  # Ends a line. A newline in the source is only a space, and so is this to str.split.

_MAX_DEPTH = 40
_BLOCKS = frozenset({"br", "p", "div", "li", "dt", "dd", "hr", "center", "tr", "td", "th"})
_LISTS = frozenset({"ul", "ol", "dl", "table"})
_UNSEEN_TAGS = frozenset(
    {"style", "script", "link", "meta", "img", "figure", "math", "rt", "rp", etree.Comment}
)
_IN_SERIES = frozenset({", ", "; ", " and ", ", and ", " & ", "/", " / "})
_ORDINAL_ENDINGS = frozenset({"st", "nd", "rd", "th"})
_UNSEEN_CLASS = re.compile(
    r"(?:^| )(?:reference|mw-ref|noprint|sortkey|flagicon|(?:mw-)?editsection|sr-only|thumb|image"
    r"|mw-file-description|legend-color|geo-(?:non)?default|geo-multi-punct|mwe-math-element|navbar|hatnote"
    r"|error|IPA)(?: |$)"
)
_STYLES = (
    ("unseen", re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")),
    ("small", re.compile(r"font-size\s*:\s*(?:(?:[5-8]\d|90)%|(?:x-)?small)")),
    ("block", re.compile(r"display\s*:\s*block")),
)
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u2060\ufeff]")


@dataclass(slots=True)
class Anchor:
    start: int
    end: int
    href: str  # Empty for a red link.


_END = attrgetter("end")


class Text:
    """Flattened text. Footnote marks, flags, hidden sort keys and the like are left out."""

    __slots__ = ("_limit", "_with_lists", "bolds", "italics", "keys", "links", "smalls", "string")

    def __init__(self, element: Element, limit: int, *, with_lists: bool = True) -> None:
        """Read an element, stopping soon after `limit` characters."""
        self.string = ""
        self.links: list[Anchor] = []
        self.italics: list[Span] = []
        self.bolds: list[Span] = []
        self.smalls: list[Span] = []  # Transliterations too.
        self.keys: dict[int, str] = {}  # Sort keys, by the place where each applies.
        self._limit = limit
        self._with_lists = with_lists
        self._read(element, 0)

    def lines(self) -> list[Span]:
        """The lines that are not blank. A break inside a link only wraps it."""
        lines = []
        start = end = 0
        for line in self.string.split(BREAK):
            end += len(line)
            if end == len(self.string) or not self.is_inside_link(end):
                if self.string[start:end].strip():
                    lines.append((start, end))
                start = end + 1
            end += 1
        return lines

    def link_from(self, position: int) -> Anchor | None:
        """The link at a position, or else the next one."""
        index = bisect_right(self.links, position, key=_END)
        return self.links[index] if index < len(self.links) else None

    def is_inside_link(self, position: int) -> bool:
        link = self.link_from(position)
        return link is not None and link.start < position

    def _read(self, element: Element, depth: int) -> None:
        if text := element.text:
            self.string += text[: self._limit]
        if depth > _MAX_DEPTH:
            return
        for child in element:
            if len(self.string) > self._limit:
                return
            tag = child.tag
            if tag == "a":
                self._read_link(child, depth + 1)
            elif tag not in _UNSEEN_TAGS and (tag != "sup" or _is_spelling(child, element)):
                self._read_child(child, tag, depth + 1)
            if tail := child.tail:
                self.string += tail[: self._limit]

    def _read_link(self, link: Element, depth: int) -> None:
        start = len(self.string)
        if len(link):
            self._read(link, depth)
        elif text := link.text:
            self.string += text[: self._limit]
        href = link.get("href", "")
        if self.string[start:].strip() and not href.startswith("#"):
            self.links.append(Anchor(start, len(self.string), "" if "redlink=1" in href else href))

    def _read_child(self, child: Element, tag: str, depth: int) -> None:
        start = len(self.string)
        small = tag == "small"
        for name, value in child.items():
            if name == "data-sort-value":
                self.keys[start] = str(value)
            elif name == "lang":
                small = small or "-Latn" in str(value)
            elif name == "class" or name == "style":
                look = _look(name, value)
                if look == "unseen":
                    if (key := child.text) and "," in key:
                        self.keys[start] = key
                    return
                small = small or look == "small"
                if look == "block":
                    tag = "div"
        if tag in _BLOCKS or tag in _LISTS:
            self.string += BREAK
            if tag != "br" and (self._with_lists or tag not in _LISTS):
                self._read(child, depth)
                self.string += BREAK
        else:
            self._read(child, depth)
        span = start, len(self.string)
        if span[0] == span[1]:
            return
        if tag == "i" or tag == "em":
            self.italics.append(span)
        elif tag == "b" or tag == "strong":
            self.bolds.append(span)
        if small:
            self.smalls.append(span)


def flat_text(element: Element, limit: int, depth: int = 0) -> str:
    """Only the string of a Text, several times sooner. Links in a series get a line each."""
    if depth > _MAX_DEPTH:
        return ""
    string = element.text or ""
    for child in element:
        tag = child.tag
        tail = child.tail or ""
        if tag == "a":
            string += flat_text(child, limit, depth + 1) if len(child) else child.text or ""
            if tail in _IN_SERIES and getattr(child.getnext(), "tag", None) == "a":
                tail = BREAK
        elif tag == "br":
            string += BREAK
        elif tag not in _UNSEEN_TAGS and (tag != "sup" or _is_spelling(child, element)):
            for name, value in child.items():
                if (name == "class" or name == "style") and _look(name, value) == "unseen":
                    break
            else:
                inner = flat_text(child, limit, depth + 1) if len(child) else child.text or ""
                string += f"{BREAK}{inner}{BREAK}" if tag in _BLOCKS else inner
        string += tail
        if len(string) > limit:
            break
    return string


def _is_spelling(superscript: Element, parent: Element) -> bool:
    """Superscripts are marks set after a name, except in "2nd" or inside the link of "Alien³"."""
    return superscript.text in _ORDINAL_ENDINGS or parent.tag == "a"


def is_unseen(element: Element) -> bool:
    return _look("style", element.get("style", "")) == "unseen"


def span_at(spans: list[Span], position: int) -> Span | None:
    for span in spans:
        if span[0] <= position < span[1]:
            return span
    return None


def tidy(text: str) -> str:
    """One line, with single spaces."""
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def plain_text(element: Element, limit: int = 300) -> str:
    return tidy(Text(element, limit).string if len(element) else (element.text or "")[:limit])


@lru_cache(maxsize=2048)
def _look(attribute: str, value: str) -> str:
    """How a class or style makes text look: "unseen", "small", "block" or ""."""
    if attribute == "class":
        return "unseen" if _UNSEEN_CLASS.search(value) else ""
    return next((look for look, style in _STYLES if style.search(value)), "")
