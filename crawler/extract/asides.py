"""Blocks that explain, count or illustrate a list, and are no part of it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, takewhile

from crawler.extract.page.outline import Block, Found, is_legend_title
from crawler.extract.page.text import Element, Text
from crawler.extract.records import ListEntry
from crawler.extract.subject import Subject, nouns_in

_MAX_INTRODUCTORY = 12
_MAX_REMARKS = 30
_SIDE_TOPIC = re.compile(
    r"^(?:related|bibliography$|maps?$|trivia$)|\b(?:fictional|in fiction|popular culture)\b"
    r"|\b(?:gallery|criteria|methodology|terminology|conventions)$",
    re.IGNORECASE,
)
_STATISTICS = re.compile(
    r"\b(?:statistic|record|total|milestone|superlative|tall(?:y|ie)|number)s?$", re.IGNORECASE
)
_GAP = r"(?::|\s?[–—]|\s-)\s+"
_MOST = r"(?:Most|Least|Fewest|Total|Average|Number|(?:Fir|La|Be|Wor|[A-Z][a-z]{2,}e)st)"
_KEY = rf"[^=]{{1,24}}=\s?\w|(?:Bold|Italic)\w*(?: \w+)?{_GAP}|[*†‡§^#]+\s+\w+ [a-z]"
_FIGURE = rf"{_MOST}(?: [a-z\d][^\s:]*){{1,9}}{_GAP}|[A-Z][a-z]+(?: [a-z][^\s:]*){{1,9}}:\s+\W?\d"
_LIMIT = r"[^:\d]{1,24}:\s+\d{1,3}(?:\.\d+)?\s[a-z]"  # "Light Men: 70 kg"
_REMARK = re.compile(rf"\s*(?:{_KEY}|{_FIGURE})")
# Away from a table, "GP – Games played" may as well be an entry of a list of abbreviations.
_REMARK_ON_TABLE = re.compile(rf"\s*(?:{_KEY}|{_FIGURE}|{_LIMIT}|[^\s\d]{{1,3}}{_GAP})")
_COUNT = re.compile(r"\(?\d{1,3}\b")


def without_asides(found: Found, subject: Subject, title: str) -> Found:
    """The blocks of the list. What looks like an aside stays if the page has little else."""
    if any(block.tag == "table" for block in found):  # However short it is, a table outranks its legend.
        remarks = [block for block, entries in found.items() if _is_remarks(block, entries, _REMARK_ON_TABLE)]
        if sum(len(found[block]) for block in remarks) <= _MAX_REMARKS:
            found = {block: entries for block, entries in found.items() if block not in remarks}
    asides = {*_introduction(found, subject), *_statistics(found, title), *_others(found, subject, title)}
    if sum(len(found[block]) for block in asides) * 2 < sum(map(len, found.values())):
        return {block: entries for block, entries in found.items() if block not in asides}
    return found


def _is_remarks(block: Block, entries: list[ListEntry], remark: re.Pattern[str]) -> bool:
    """Whether most bullets are like "G = Goals" or "Longest film: 212 minutes"."""
    if block.tag == "table" or len(entries) > _MAX_REMARKS:
        return False
    items = list(islice(block.element.iter("li", "dd"), 5))
    remarks = 0
    for number, item in enumerate(items):
        text = Text(item, 80, with_lists=False)
        is_named = (text.links and text.links[0].start < 2) or (text.italics and "=" not in text.string)
        remarks += bool(remark.match(text.string) and not is_named)
        if number and not remarks:  # Only saves time.
            return False
    return remarks * 2 > len(items)


def _introduction(found: Found, subject: Subject) -> Iterator[Block]:
    """A few bullets above the first heading, and those that lead up to the tables which hold the list."""
    opening = [block for block in found if not block.headings and block.tag != "table"]
    if sum(len(found[block]) for block in opening) <= _MAX_INTRODUCTORY:
        yield from opening
    tabled = sum(len(entries) for block, entries in found.items() if block.tag == "table")
    if tabled > 3 * (sum(map(len, found.values())) - tabled) and not subject.people:
        for block in takewhile(lambda block: block.tag != "table", found):
            if (subject.heads | subject.synonyms).isdisjoint(nouns_in(" ".join(block.headings))[-1:]):
                yield block


def _statistics(found: Found, title: str) -> Iterator[Block]:
    """Blocks under such a heading, unless they are more of the list: statistics is also a field of work."""
    counting = [
        block for block in found if any(_is_about(_STATISTICS, each, title) for each in block.headings)
    ]
    columns = Counter(entries[0].column for entries in found.values())
    columns.subtract(found[block][0].column for block in counting)
    for block in counting:
        first = found[block][0]
        if block.tag == "table":
            if not columns[first.column]:
                yield block
        elif _COUNT.match(first.note) or not (first.article or first.italic or columns[""]):
            yield block


def _others(found: Found, subject: Subject, title: str) -> Iterator[Block]:
    # Bullets under a listed person's name tell of that person.
    listed = {entry.name for entries in found.values() for entry in entries} if subject.people else set()
    for block, entries in found.items():
        if any(_is_about(_SIDE_TOPIC, each, title) or is_legend_title(each) for each in block.headings):
            yield block
        elif block.tag != "table":
            is_remarks = not entries[0].article and _is_remarks(block, entries, _REMARK)
            if (
                is_remarks
                or not listed.isdisjoint(block.headings[-1:])
                or _is_apparatus(block.element, subject)
            ):
                yield block


@lru_cache(maxsize=128)
def _is_about(topics: re.Pattern[str], heading: str, title: str) -> bool:
    """Whether a heading names one of the topics, and the title does not."""
    topic = topics.search(heading)
    return topic is not None and topic[0].lower()[:7] not in title.lower()


def _is_apparatus(bullets: Element, subject: Subject) -> bool:
    """Whether a list holds pictures, indented remarks, or citations on a page that lists no writings."""
    if bullets.tag == "dl":
        return all(bullets.find(path) is None for path in ("dt", "dd/ul", "dd/ol"))
    openings = (child.tag for item in islice(bullets, 1) for child in item)
    return "gallery" in bullets.get("class", "") or ("cite" in openings and "book" not in subject.synonyms)
