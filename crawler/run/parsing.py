"""From a page's bytes to the rows that the writer stores. This is nearly all of a crawl's computing.

Run as a program, it is one of the processes of `parser_pool`.
"""

import os
import pickle
import re
import sys
from functools import cache
from html import unescape

import msgspec
from lxml.etree import LxmlError

from crawler.extract import VERSION, Page, UnreadablePageError, read_page
from crawler.outcomes import FRAME, Content, ParsedPage, Task
from crawler.run.naming import named_entries
from crawler.titles import is_list, normal_title
from db.store.names import Certainty, name_row

# The one writer goes first. Sharing a core evenly, it would fall behind, and the parsers would stand idle.
_NICENESS = 8
_LINK_TO_REDIRECT = re.compile(rb'class="redirectText"><li><a [^<>]*redirect=no[^<>]* title="([^"]+)"')


def parse(html: bytes, url: str, title: str, task: Task) -> ParsedPage:
    """Read the page fetched as `title`. Of an article that stands for a list, only its list counts."""
    asked = task.list_title or task.title
    page = read_page(html, url, asked)
    title = page.canonical or title
    stands_for_list = is_list(asked) and not is_list(title)
    if stands_for_list and not page.entries and not page.redirect_to and task.is_start:
        page, stands_for_list = read_page(html, url), False
    content = _content(page, asked if stands_for_list else title, task.hub)
    redirect_to = page.redirect_to or (None if content.size else _next_redirect(html))
    return ParsedPage(title, redirect_to, None if stands_for_list and not content.size else content)


def _next_redirect(html: bytes) -> str | None:
    """A stub's target that is a redirect too. Its link has a query, so it passes for no article's."""
    link = _LINK_TO_REDIRECT.search(html)
    return link and normal_title(unescape(link[1].decode(errors="replace")))


def _content(page: Page, title: str, hub: str) -> Content:
    fields: list[object] = []
    size = 0
    for entry, sets, naming in named_entries(page, title, hub):
        certainty = Certainty.of_listed("person" in sets, naming.sort_key)
        if row := name_row(naming.name, naming.article, certainty, naming.sort_key):
            facts = msgspec.json.encode(entry.facts).decode() if entry.facts else None
            fields += size, entry.name, entry.article, entry.section, _spelled(sets), naming.alias, facts
            fields += row
            size += 1
    return Content(VERSION, size, msgspec.msgpack.encode(fields), dict(page.links))


@cache
def _spelled(sets: frozenset[str]) -> str:
    return " ".join(sorted(sets))


def _serve() -> None:
    """Answer each request on standard input."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    while True:
        try:
            size, *arguments = pickle.load(requests)
        except (EOFError, pickle.UnpicklingError):
            return
        try:
            answer: ParsedPage | str = parse(requests.read(size), *arguments)
        except UnreadablePageError as error:
            answer = str(error)
        except (MemoryError, LxmlError):  # lxml forgives any markup, and fails only for want of memory.
            answer = "too large: the parser ran out of memory"
        except Exception as error:
            answer = f"unexpected error while reading the page: {error!r}"
        data = pickle.dumps(answer)
        replies.write(FRAME.pack(len(data)) + data)
        replies.flush()


if __name__ == "__main__":
    _serve()
