"""A quick reading of the commonest cell or bullet: one linked or italic name, and nothing else.

It gives what the full reading would, in a third of the time, and declines whenever it is unsure.
"""

import re

from crawler.extract import shapes
from crawler.extract.mentions import Context, Mention
from crawler.extract.text import Element
from crawler.titles import title_of

_MAX_WRAPPERS = 5
_PLAIN_NAME = re.compile(r"[^\W_](?:[\w'’.,:!?&-]| (?=[\w&]))*+(?<![,:-])")


def lone_mention(element: Element, context: Context) -> Mention | None:
    href = None
    italic = False
    for _ in range(_MAX_WRAPPERS):
        if not (count := len(element)):
            break
        before, element = element.text, element[0]
        after, tag = element.tail, element.tag
        if count > 1 or (before and not before.isspace()) or (after and not after.isspace()):
            return None
        if tag == "a":
            href = element.get("href", "")
        elif tag == "i" and href is None and element.get("class") is None and element.get("style") is None:
            italic = True
        else:
            return None
    name = element.text
    if not (name and (href or italic) and _PLAIN_NAME.fullmatch(name)) or len(element):
        return None
    if (href and href[0] == "#") or not shapes.is_name(name, marked=italic):
        return None
    article = title_of(href, context.url) if href else None
    if context.subject.people and (italic or name.islower() or shapes.is_region(article or name)):
        return None
    return Mention(
        name, article, href is not None, bool(article and href and "#" in href), italic, 0, len(name)
    )
