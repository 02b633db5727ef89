"""A page's links to other lists."""

import re

from crawler.extract.page.document import Document
from crawler.extract.page.outline import Block
from crawler.extract.page.text import Element, plain_text
from crawler.extract.records import Link
from crawler.titles import is_list, title_of

_DIGRESSION = re.compile(r"See also|Not to be confused|This \w+ is about|For other|.* redirects? here")
# "List_" or "singles_of_1985". A search is far quicker for a pattern that opens with one fixed letter.
_MAY_BE_LIST = re.compile(r"s(?:(?<=is)ts?[\W_]|(?:_|%20| )of(?:_|%20| )[\dtA])")
_LETTER_RANGE = re.compile(r"[\s:,(/–-]+(?:[A-Z][a-z]?|0[–-]9)(?:\s?(?:[–-]|to)\s?[A-Z][a-z]?)?\)?$")


def links_of(document: Document, blocks: list[Block]) -> list[Link]:
    in_body = {block.element: not _is_digression(block) for block in blocks}
    whole = _LETTER_RANGE.sub("", document.title)
    listed: dict[str, bool] = {}
    for anchor in document.content.iter("a"):
        href = anchor.get("href", "")
        # The wiki capitalises a title's first letter, and a link may spell its spaces in any way.
        if "of" not in href or not _MAY_BE_LIST.search(href):
            continue
        title = title_of(href, document.url)
        if (
            title
            and is_list(title)
            and not listed.get(title)
            and "new" not in anchor.get("class", "").split()
        ):
            # The other letters of a list that is split over pages count, whatever box links to them.
            sibling = title != whole and title.startswith(whole) and _LETTER_RANGE.sub("", title) == whole
            listed[title] = sibling or _is_within(anchor, in_body)
    own = (document.title, document.canonical)
    return [Link(title, is_listed) for title, is_listed in listed.items() if title not in own]


def _is_digression(block: Block) -> bool:
    return block.tag == "signpost" and _DIGRESSION.match(plain_text(block.element, 100)) is not None


def _is_within(element: Element, known: dict[Element, bool]) -> bool:
    """The answer known for the nearest ancestor. Those on the way learn it, so that each is climbed once."""
    path = []
    answer = False
    for ancestor in element.iterancestors():
        if ancestor in known:
            answer = known[ancestor]
            break
        path.append(ancestor)
    known.update(dict.fromkeys(path, answer))
    return answer
