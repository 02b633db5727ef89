"""The entries of a list written as prose: a heading or a bold lead for each, or paragraphs of links."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from crawler.extract.names.mentions import NOTE_LIMIT, Context, entry_of, mention_at, note_after
from crawler.extract.page.outline import Block, Found
from crawler.extract.page.text import Text, plain_text, span_at
from crawler.extract.records import ListEntry
from crawler.extract.subject import Kind
from crawler.titles import is_list, title_of
from db.text import shapes
from db.text.nouns import word_set

_MIN_ENTRIES = 5
_MANY_SECTIONS = 20
_MAX_DETAILS = 4  # Bullets for each heading, on average, that can pass for its description.
_MIN_RUN = 3
_RUN_LIMIT = 20_000
_SEPARATOR = re.compile(r"(?:\s*\([^()]{0,40}\))?(?:\s*[,;·•|–—-]\s*(?:and\s)?|\sand\s|[^\x1e]{0,80}\x1e\s*)")
_GROUPING = re.compile(r"(?:By|In|List of) |\w(?:[–-]\w)?$|\d")
# Words of headings that name a part of the page, and not an entry. These are as written, not singular.
_TOPICS = word_set("""
    allies antagonists appearances background cast casting character characters concept conception creation
    criteria definition definitions development families family gallery guest guests history introduced
    introduction legacy list lists main major media members merchandise methodology minor miscellaneous
    notes other others overview protagonists reception recurring residents scope season secondary staff
    statistics students summary supporting terminology villains
""")


def with_prose(found: Found, blocks: list[Block], context: Context) -> Found:
    """The entries found in bullets and tables, with those in prose if that is how the page lists."""
    others = sum(map(len, found.values()))
    mixed = context.subject.kind is Kind.CHARACTERS  # The main ones get sections, and the rest get bullets.
    if not mixed and others > _MAX_DETAILS * sum(block.tag in ("heading", "p") for block in blocks):
        return found
    headings = {
        block: entries
        for block, section in _sections(blocks)
        if sum(len(found.get(part, ())) for part in section) < _MIN_ENTRIES
        and (entries := _from_heading(block, section, context))
    }
    tabled = {entry.name for block, entries in found.items() if block.tag == "table" for entry in entries}
    if not mixed and sum(entries[0].name in tabled for entries in headings.values()) * 2 > len(headings):
        return found  # The sections only tell more of what a table lists.
    if not mixed and len(headings) >= _MANY_SECTIONS and len(headings) * _MAX_DETAILS >= others:
        return headings  # The few bullets in each section only describe it.
    named = {entries[0].name for entries in headings.values()}
    paragraphs = {
        block: _from_run(block, context) or _from_bold_lead(block, context)
        for block in blocks
        if block.tag == "p" and named.isdisjoint(block.headings[-1:])
    }
    in_prose = len(headings) + sum(map(len, paragraphs.values()))
    return found | headings | paragraphs if mixed or in_prose >= max(others, _MIN_ENTRIES) else found


def _sections(blocks: list[Block]) -> Iterator[tuple[Block, list[Block]]]:
    """Each heading that has no subheadings, with the first blocks under it."""
    starts = [position for position, block in enumerate(blocks) if block.tag == "heading"]
    for start, end in pairwise([*starts, len(blocks)]):
        if end == len(blocks) or len(blocks[end].headings) <= len(blocks[start].headings):
            yield blocks[start], blocks[start + 1 : end][:4]


def _from_heading(heading: Block, section: list[Block], context: Context) -> list[ListEntry]:
    """A heading is an entry if its section describes it, or points to its own article."""
    paragraphs = [plain_text(block.element, NOTE_LIMIT) for block in section if block.tag in ("p", "dl")]
    signposts = [Text(block.element, 200) for block in section if block.tag == "signpost"]
    text = Text(heading.element, 200)
    mention = mention_at(text, 0, len(text.string), context, in_cell=True)
    if mention is None or not (paragraphs or signposts) or _is_topic(mention.name, context):
        return []
    if context.subject.people and not shapes.is_full_name(mention.name):
        return []
    article = title_of(signposts[0].links[0].href, context.url) if signposts and signposts[0].links else None
    if article and is_list(article):
        return []
    if article and article.partition(" (")[0] == mention.name:
        mention = replace(mention, article=article)
    return [entry_of(mention, context.under(heading.headings[:-1]), paragraphs[0] if paragraphs else "")]


def _from_bold_lead(paragraph: Block, context: Context) -> list[ListEntry]:
    text = Text(paragraph.element, 200)
    start = len(text.string) - len(text.string.lstrip().removeprefix("The "))
    bold = span_at(text.bolds, start) if paragraph.headings else None
    mention = mention_at(text, start, bold[1], context, in_cell=True) if bold else None
    if mention is None or _is_topic(mention.name, context) or not (note := note_after(mention, text)):
        return []
    return [entry_of(mention, context.under(paragraph.headings), note)]


def _from_run(paragraph: Block, context: Context) -> list[ListEntry]:
    """A paragraph that is nothing but links, set apart by commas, dots or line breaks."""
    if len(paragraph.element) < _MIN_RUN or (paragraph.element.text or "").strip():
        return []
    text = Text(paragraph.element, _RUN_LIMIT)
    links = text.links
    if len(links) < _MIN_RUN or not all(
        _SEPARATOR.fullmatch(text.string, left.end, right.start) for left, right in pairwise(links)
    ):
        return []
    context = context.under(paragraph.headings)
    mentions = (mention_at(text, link.start, link.end, context, in_cell=True) for link in links)
    return [
        entry_of(mention, context)
        for mention in mentions
        if mention and len(mention.name) > 1 and not is_list(mention.article or "")
    ]


def _is_topic(heading: str, context: Context) -> bool:
    """Whether a heading names a part of the page, as "Minor characters" does and "Major Burns" does not."""
    first, *rest = words = heading.split()
    if _GROUPING.match(heading) or words[-1].lower() in _TOPICS:
        return True
    if context.subject.kind is not Kind.REGIONS and shapes.is_region(heading):
        return True
    return first.lower() in _TOPICS and (first.endswith("ed") or all(map(str.islower, rest)))
