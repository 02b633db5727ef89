"""Read a wiki page's entries and its links to other lists. Pure: no network, no database.

sections           which part of an ordinary article is a list
selection, links   which blocks are the list, and which other lists the page links to
asides             legends, statistics and side topics
tables/, lists/    the entries of one table, or of one run of bullets or prose
names/             the names in a stretch of text
facts              what a title, a heading or a note says of an entry
page/              the HTML: frame, outline and visible text
subject            what the title says is listed

What words mean and what a name looks like is in db/text, which the rest of the program shares.
"""

from dataclasses import replace

from crawler.extract.facts import title_facts
from crawler.extract.links import links_of
from crawler.extract.lists.bullets import list_entries
from crawler.extract.lists.prose import with_prose
from crawler.extract.names.mentions import Context
from crawler.extract.page.document import parse
from crawler.extract.page.outline import Block, blocks_of
from crawler.extract.records import Link, ListEntry, Page, UnreadablePageError
from crawler.extract.sections import listing_blocks
from crawler.extract.selection import select
from crawler.extract.subject import Kind, Subject, subject_of
from crawler.extract.tables.rows import table_entries
from crawler.titles import is_list
from db.sets.pages import lists_people

__all__ = ["VERSION", "Link", "ListEntry", "Page", "UnreadablePageError", "read_page"]

VERSION = 5  # Raise it when a change alters what is extracted.


def read_page(html: bytes, url: str, asked: str = "") -> Page:
    """Read a page fetched from `url`, or one saved from a browser if `url` is empty.

    If the list title `asked` led to an ordinary article, only the article's own list is read.
    """
    document = parse(html, url)
    if document.redirect_to:
        return Page(document.title, document.canonical, document.redirect_to, document.description, [], [])
    title = document.title
    subject = subject_of(title)
    blocks = list(blocks_of(document.content, of_writings=is_list(title) and "book" in subject.synonyms))
    if not is_list(title) and (is_list(asked) or subject.people):
        title = asked if is_list(asked) else title
        subject = subject_of(title)
        blocks = listing_blocks(blocks, title, document.section) or ([] if is_list(asked) else blocks)
    entries = _entries(blocks, document.url, title, subject)
    if subject.kind is Kind.THINGS and lists_people(title, entries):  # Nobody knew what a Zulu is.
        entries = _entries(blocks, document.url, title, replace(subject, kind=Kind.PEOPLE, people=True))
    return Page(
        document.title, document.canonical, None, document.description, entries, links_of(document, blocks)
    )


def _entries(blocks: list[Block], url: str, title: str, subject: Subject) -> list[ListEntry]:
    context = Context(url, subject, (), title_facts(title, subject))
    found = {block: list_entries(block, context) for block in blocks if block.tag in ("ul", "ol", "dl")}
    tables = [block for block in blocks if block.tag == "table"]
    found |= table_entries(tables, context, bulleted=sum(map(len, found.values())))
    found = select({block: found[block] for block in blocks if block in found}, subject, title)
    if title.startswith("List of "):  # The headings of a hub or an article are not entries.
        found = with_prose(found, blocks, context)
    return [entry for block in blocks for entry in found.get(block, ())]
