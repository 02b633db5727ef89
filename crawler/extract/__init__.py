"""Read a wiki page's entries and its links to other lists. Pure: no network, no database.

document, outline     the page's frame, then its body as blocks under headings
subject               what the title says is listed
tables, bullets, prose  the three ways to write a list; grid, columns and cells serve tables
text, mentions, people  from an element to its visible text, and from there to names
shapes, vocabulary    what words look like and mean
"""

from crawler.extract.bullets import list_entries
from crawler.extract.document import parse
from crawler.extract.links import links_of
from crawler.extract.mentions import Context
from crawler.extract.outline import Block, blocks_of, is_key
from crawler.extract.prose import prose_entries
from crawler.extract.records import Entry, Link, Page, UnreadablePageError
from crawler.extract.subject import Kind, subject_of
from crawler.extract.tables import table_entries
from crawler.titles import is_list

__all__ = ["VERSION", "Entry", "Link", "Page", "UnreadablePageError", "read_page"]

VERSION = 2  # Raise it when a change alters what is extracted.

_MIN_PROSE_ENTRIES = 5


def read_page(html: bytes, url: str) -> Page:
    """Read a page fetched from `url`, or one saved from a browser if `url` is empty."""
    document = parse(html, url)
    if document.redirect_to:
        return Page(document.title, document.canonical, document.redirect_to, document.description, [], [])
    blocks = list(blocks_of(document.content))
    entries = _entries(blocks, Context(document.url, subject_of(document.title)))
    return Page(
        document.title, document.canonical, None, document.description, entries, links_of(document, blocks)
    )


def _entries(blocks: list[Block], context: Context) -> list[Entry]:
    found = table_entries([block for block in blocks if block.tag == "table"], context)
    for block in blocks:
        if block.tag in ("ul", "ol", "dl") and not (block.headings and is_key(block.headings[-1])):
            found[block] = list_entries(block, context)

    total = sum(map(len, found.values()))
    about_characters = context.subject.kind is Kind.CHARACTERS
    if about_characters or total < sum(block.tag in ("heading", "p") for block in blocks):
        described = {block: [entry] for block, entry in prose_entries(blocks, context)}
        if about_characters or len(described) >= max(total, _MIN_PROSE_ENTRIES):
            found |= described

    entries = (entry for block in blocks for entry in found.get(block, ()))
    return [entry for entry in entries if not is_list(entry.article or entry.name)]
