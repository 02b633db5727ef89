"""Read a wiki page's entries and its links to other lists. Pure: no network, no database.

document, outline        the page's frame, then its body as blocks under headings
subject                  what the title says is listed
appendix                 what follows the list, cut off before parsing
tables, bullets, prose   the three ways to write a list
grid, headers, columns   a table's layout, and which part of it to read
cells, lines, shortcut   the names in one cell or bullet
text, mentions, people   from an element to its visible text, and from there to names
selection                which of the blocks are the list
links                    the other lists that the page links to
shapes, vocabulary       what words look like and mean
"""

from crawler.extract.bullets import list_entries
from crawler.extract.document import Document, parse
from crawler.extract.links import links_of
from crawler.extract.mentions import Context
from crawler.extract.outline import Block, blocks_of
from crawler.extract.prose import with_prose
from crawler.extract.records import Entry, Link, Page, UnreadablePageError
from crawler.extract.selection import select
from crawler.extract.subject import subject_of
from crawler.extract.tables import table_entries

__all__ = ["VERSION", "Entry", "Link", "Page", "UnreadablePageError", "read_page"]

VERSION = 3  # Raise it when a change alters what is extracted.


def read_page(html: bytes, url: str) -> Page:
    """Read a page fetched from `url`, or one saved from a browser if `url` is empty."""
    document = parse(html, url)
    if document.redirect_to:
        return Page(document.title, document.canonical, document.redirect_to, document.description, [], [])
    blocks = list(blocks_of(document.content))
    entries = _entries(blocks, document)
    return Page(
        document.title, document.canonical, None, document.description, entries, links_of(document, blocks)
    )


def _entries(blocks: list[Block], document: Document) -> list[Entry]:
    context = Context(document.url, subject_of(document.title))
    found = {block: list_entries(block, context) for block in blocks if block.tag in ("ul", "ol", "dl")}
    tables = [block for block in blocks if block.tag == "table"]
    found |= table_entries(tables, context, bulleted=sum(map(len, found.values())))
    found = select(found, context.subject, document.title)
    if document.title.startswith("List of "):  # The headings of a hub or an article are not entries.
        found = with_prose(found, blocks, context)
    return [entry for block in blocks for entry in found.get(block, ())]
