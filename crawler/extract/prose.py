"""The entries of a list written as prose: a heading or a bold lead for each, and then its description."""

import re
from collections.abc import Iterator

from crawler.extract import shapes
from crawler.extract.entries import NOTE_LIMIT, entry_of, note_after
from crawler.extract.mentions import Context, mention_at
from crawler.extract.outline import Block
from crawler.extract.records import Entry
from crawler.extract.text import Text, plain_text, span_at

_TOPIC = re.compile(
    r"\b(?:characters?|cast|overview|introduct\w+|introduced|background|history|creation|concept\w*|development"
    r"|reception|casting|others?|minor|main|major|recurring|supporting|secondary|guests?|family|families"
    r"|season|list|lists|criteria|definitions?|summary|statistics|methodology|notes|merchandise|legacy|gallery"
    r"|\w+tagonists?|villains|allies|members|staff|students|residents|miscellaneous|terminology|scope|media)\b"
    r"|^(?:by|in) |^\w(?:[–-]\w)?$",
    re.IGNORECASE,
)


def prose_entries(blocks: list[Block], context: Context) -> Iterator[tuple[Block, Entry]]:
    for position, block in enumerate(blocks):
        if block.tag == "heading":
            entry = _from_heading(block, blocks, position, context)
        else:
            entry = _from_bold_lead(block, context) if block.tag == "p" and block.headings else None
        if entry:
            yield block, entry


def _from_heading(heading: Block, blocks: list[Block], position: int, context: Context) -> Entry | None:
    """A heading is an entry if it has no subheadings and its section is a description."""
    description = None
    for index in range(position + 1, len(blocks)):
        block = blocks[index]
        if block.tag == "heading":
            if len(block.headings) > len(heading.headings):
                return None
            break
        if description is None and block.tag in ("p", "signpost"):
            description = block
        elif description is not None and description.tag == "signpost" and block.tag == "p":
            description = block
    if description is None or _TOPIC.search(heading.headings[-1]):
        return None
    text = Text(heading.element, 200)
    mention = mention_at(text, 0, len(text.string), context, in_cell=True)
    if mention is None or (context.subject.people and not shapes.is_full_name(mention.name)):
        return None
    note = plain_text(description.element, NOTE_LIMIT) if description.tag == "p" else ""
    return entry_of(mention, heading.headings[:-1], note)


def _from_bold_lead(paragraph: Block, context: Context) -> Entry | None:
    text = Text(paragraph.element, 200)
    start = len(text.string) - len(text.string.lstrip().removeprefix("The "))
    bold = span_at(text.bolds, start)
    mention = mention_at(text, start, bold[1], context, in_cell=True) if bold else None
    if mention is None or _TOPIC.search(mention.name) or not (note := note_after(mention, text)):
        return None
    return entry_of(mention, paragraph.headings, note)
