"""Read a wiki page's entries and its links to other lists. Pure: no network, no database.

selection, links   which blocks are the list, and which other lists the page links to
tables/, lists/    the entries of one table, or of one run of bullets or prose
names/             the names in a stretch of text
page/              the HTML: frame, outline and visible text
subject            what the title says is listed

What words mean and what a name looks like is in db/text, which the rest of the program shares.
"""

from crawler.extract.links import links_of
from crawler.extract.lists.bullets import list_entries
from crawler.extract.lists.prose import with_prose
from crawler.extract.names.mentions import Context
from crawler.extract.page.document import Document, parse
from crawler.extract.page.outline import Block, blocks_of
from crawler.extract.records import Entry, Link, Page, UnreadablePageError
from crawler.extract.selection import select
from crawler.extract.subject import subject_of
from crawler.extract.tables.rows import table_entries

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
