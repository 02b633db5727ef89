"""The entries of a list written as prose: a heading or a bold lead for each, or paragraphs of links."""

import re
from collections.abc import Iterator
from itertools import pairwise

from crawler.extract import shapes, vocabulary
from crawler.extract.entries import NOTE_LIMIT, entry_of, note_after
from crawler.extract.mentions import Context, mention_at
from crawler.extract.outline import Block
from crawler.extract.records import Entry
from crawler.extract.subject import Kind
from crawler.extract.text import Text, plain_text, span_at
from crawler.titles import is_list, title_of

_MIN_ENTRIES = 5
_MIN_RUN = 3
_RUN_LIMIT = 20_000
_SEPARATOR = re.compile(r"(?:\s*\([^()]{0,40}\))?(?:\s*[,;·•|–—-]\s*(?:and\s)?|\sand\s|[^\x1e]{0,80}\x1e\s*)")
_GROUPING = re.compile(r"(?:By|In|List of) |\w(?:[–-]\w)?$|\d")


def prose_entries(blocks: list[Block], context: Context, *, others: int) -> dict[Block, list[Entry]]:
    """These count only where they are the way that the page lists, or if it lists characters."""
    mixed = context.subject.kind is Kind.CHARACTERS  # The main ones get sections, and the rest get bullets.
    if not mixed and others > max(_MIN_ENTRIES, sum(block.tag in ("heading", "p") for block in blocks)):
        return {}
    found: dict[Block, list[Entry]] = {}
    for block, following in _with_sections(blocks):
        if block.tag == "heading":
            found[block] = _from_heading(block, following, context)
        else:
            found[block] = _from_run(block, context) or _from_bold_lead(block, context)
    return found if mixed or sum(map(len, found.values())) >= max(others, _MIN_ENTRIES) else {}


def _with_sections(blocks: list[Block]) -> Iterator[tuple[Block, list[Block]]]:
    """Each paragraph, and each heading that has no subheadings, with the first blocks of its section."""
    yield from ((block, []) for block in blocks if block.tag == "p")
    starts = [position for position, block in enumerate(blocks) if block.tag == "heading"]
    for start, end in pairwise([*starts, len(blocks)]):
        if end == len(blocks) or len(blocks[end].headings) <= len(blocks[start].headings):
            yield blocks[start], blocks[start + 1 : end][:4]


def _from_heading(heading: Block, section: list[Block], context: Context) -> list[Entry]:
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
        mention = mention._replace(article=article)
    return [entry_of(mention, heading.headings[:-1], paragraphs[0] if paragraphs else "")]


def _from_bold_lead(paragraph: Block, context: Context) -> list[Entry]:
    text = Text(paragraph.element, 200)
    start = len(text.string) - len(text.string.lstrip().removeprefix("The "))
    bold = span_at(text.bolds, start) if paragraph.headings else None
    mention = mention_at(text, start, bold[1], context, in_cell=True) if bold else None
    if mention is None or _is_topic(mention.name, context) or not (note := note_after(mention, text)):
        return []
    return [entry_of(mention, paragraph.headings, note)]


def _from_run(paragraph: Block, context: Context) -> list[Entry]:
    """A paragraph that is nothing but links, set apart by commas, dots or line breaks."""
    if len(paragraph.element) < _MIN_RUN or (paragraph.element.text or "").strip():
        return []
    text = Text(paragraph.element, _RUN_LIMIT)
    links = text.links
    if len(links) < _MIN_RUN or not all(
        _SEPARATOR.fullmatch(text.string, left.end, right.start) for left, right in pairwise(links)
    ):
        return []
    mentions = (mention_at(text, link.start, link.end, context, in_cell=True) for link in links)
    return [
        entry_of(mention, paragraph.headings, "")
        for mention in mentions
        if mention and len(mention.name) > 1 and not is_list(mention.article or "")
    ]


def _is_topic(heading: str, context: Context) -> bool:
    """Whether a heading names a part of the page, as "Minor characters" does and "Major Burns" does not."""
    first, *rest = words = heading.split()
    if _GROUPING.match(heading) or words[-1].lower() in vocabulary.TOPICS:
        return True
    if context.subject.kind is not Kind.REGIONS and shapes.is_region(heading):
        return True
    return first.lower() in vocabulary.TOPICS and (first.endswith("ed") or all(map(str.islower, rest)))
