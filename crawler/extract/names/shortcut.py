"""A quick reading of the commonest cell or bullet: one marked name, and nothing else.

It gives what the full reading would, and declines whenever it is unsure.
"""

import re

from crawler.extract.names.mentions import Context, Mention
from crawler.extract.page.text import Element
from crawler.titles import title_of
from db.text import shapes

_MAX_WRAPPERS = 5
_BLANK = frozenset({None, "\n", " ", "\xa0"})
_BLANK_OR_DAGGER = _BLANK | {"†"}
_PLAIN_NAME = re.compile(r"[^\W_][\w'’.,:!?& -]{0,140}+(?<![ ,:-])")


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
    if not (name and (href or italic) and _PLAIN_NAME.fullmatch(name)) or "  " in name or len(element):
        return None
    if (href and href[0] == "#") or not shapes.is_name(name, marked=italic):
        return None
    article = title_of(href, context.url) if href else None
    if context.subject.people and (italic or shapes.is_region(article or name)):
        return None
    fragment = bool(article and href and "#" in href)
    return Mention(name, article, href is not None, fragment, italic, 0, len(name))
