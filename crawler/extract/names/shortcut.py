"""Quick readings of the commonest cells and bullets, which open with one plain, marked name.

They give what the full reading would, and decline whenever they are unsure.
"""

import re

from crawler.extract.names.mentions import Context, Mention
from crawler.extract.page.text import Element, Text, span_at
from crawler.extract.subject import Kind
from crawler.titles import title_of
from db.text import shapes

_MAX_WRAPPERS = 5
_BLANK = frozenset({None, "\n", " ", "\xa0"})
_BLANK_OR_DAGGER = _BLANK | {"†"}
_PLAIN_NAME = re.compile(r"[^\W_][\w'’.,:!?& -]{0,140}+(?<![ ,:-])")
_NAME_ENDS = re.compile(r"\s*$| \(| [–—-] |, (?!Jr|Sr|Inc|Ltd|LLC|II|IV)")
# "Ann Lee (1901–1950), poet and spy", but not "Ann Lee, Bo Ray and Cy Day".
_NO_PARTNER = re.compile(
    r"(?:\s*+\([^()]*\))?+\s*+(?:$|[–—-]|, (?!and\s)[a-z])|(?:,| \()(?!.*(?:and|[&/]))", re.DOTALL
)


def lone_mention(element: Element, context: Context) -> Mention | None:
    href = None
    italic = False
    for _ in range(_MAX_WRAPPERS):
        if not (count := len(element)):
            break
        if element.text not in _BLANK_OR_DAGGER or count > 1:
            return None
        element = element[0]
        tag = element.tag
        if element.tail not in _BLANK or href is not None:
            return None
        if tag == "a":
            href = element.get("href", "")
        elif (tag == "i" or tag == "b") and element.keys() in ([], ["id"]):
            italic = italic or tag == "i"
        else:
            return None
    name = element.text
    if len(element) or not (name and (href or italic)) or (href and href[0] == "#"):
        return None
    return _plain_mention(name, 0, href, italic, context)


def opening_mention(text: Text, context: Context, *, in_cell: bool) -> Mention | None:
    """A link that fills its cell, or opens its bullet and is followed only by a description."""
    if not text.links:
        return None
    link = text.links[0]
    start, end, href = link.start, link.end, link.href
    string = text.string
    before = string[:start].strip()
    italic = bool(text.italics) and text.italics[0][0] <= end + 1
    if italic and (text.italics[0] != (start, end) or span_at(text.italics, end + 1)):
        return None
    if in_cell:
        quoted = before == '"' == string[start - 1] == string[end : end + 1] and not italic
        if (before and not quoted) or string[end + quoted :].strip():
            return None
        return _plain_mention(string[start:end], start, href, italic or quoted, context)
    if before not in ("", "†") or not string[start].isupper() or not _is_described(text, italic, context):
        return None
    mention = _plain_mention(string[start:end], start, href, italic, context)
    if mention is None or not mention.article or shapes.is_region(mention.article):
        return None
    return None if context.subject.people and shapes.is_role(mention.name) else mention


def _is_described(text: Text, italic: bool, context: Context) -> bool:
    """Whether what follows a bullet's first link can hold no other entry."""
    start, end = text.links[0].start, text.links[0].end
    string = text.string
    if context.subject.people:
        return " " in string[start:end] and _NO_PARTNER.match(string, end) is not None
    if (
        not (italic or context.subject.kind is Kind.THINGS)
        or "→" in string
        or "⇒" in string
        or "->" in string
    ):
        return False
    return bool(_NAME_ENDS.match(string, end) or (italic and span_at(text.smalls, end + 1)))


def _plain_mention(name: str, start: int, href: str | None, italic: bool, context: Context) -> Mention | None:
    if not _PLAIN_NAME.fullmatch(name) or "  " in name or not shapes.is_name(name, marked=italic):
        return None
    article = title_of(href, context.url) if href else None
    if context.subject.people and (italic or shapes.is_region(article or name)):
        return None
    fragment = bool(article and href and "#" in href)
    return Mention(name, article, href is not None, fragment, italic, start, start + len(name))
