"""Parse a page and read what it says about itself."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree
from parsel import Selector

from crawler.extract.page.text import Element, plain_text
from crawler.extract.page.trimming import trimmed
from crawler.extract.records import UnreadablePageError
from crawler.titles import title_of

_SITE_NAME = re.compile(r" [-–—] Wikipedia.*")


class Document(NamedTuple):
    content: Element  # The article, without the skin around it.
    url: str  # What its links are relative to.
    title: str
    canonical: str | None
    redirect_to: str | None
    description: str
    section: str  # The one that a redirect to this page pointed at.


def parse(html: bytes, url: str) -> Document:
    html = trimmed(html)
    root = _tree(html)
    canonical_url = _first_href(root, "head/link[@rel='canonical' or @rel='dc:isVersionOf']")
    url = url or canonical_url
    canonical = title_of(canonical_url, canonical_url)
    content = _first(root, "id('mw-content-text')", "id('bodyContent')", "body")
    if content is None:
        content = root
    heading = _first(root, "id('firstHeading')")
    title = plain_text(heading) if heading is not None else canonical
    if not title and (heading := _first(root, "body//h1", "head/title")) is not None:
        title = _SITE_NAME.sub("", plain_text(heading))
    # Searching the bytes for a class is far quicker than searching the tree.
    notice = _first_div(content, "redirectMsg") if b"redirectMsg" in html else None
    redirect = "" if notice is None else _first_href(notice, ".//a")
    description = _first_div(content, "shortdescription") if b"shortdescription" in html else None
    summary = "" if description is None else " ".join((description.text or "").split())
    section = unquote(canonical_url.partition("#")[2]).replace("_", " ")
    return Document(content, url, title or "", canonical, title_of(redirect, url), summary, section)


def _tree(html: bytes) -> Element:
    root: Element = Selector(body=html or b"<html/>", type="html").root
    parser = root.getroottree().parser
    assert parser is not None
    # lxml gives up without raising, and a page cut short would pass for a shorter list.
    for error in parser.error_log.filter_from_fatals():
        if error.type_name in ("ERR_RESOURCE_LIMIT", "ERR_INTERNAL_ERROR", "ERR_NO_MEMORY"):
            raise UnreadablePageError("the page is nested too deeply, or too large, for the HTML parser")
    # lxml.html runs Python code to choose a class for each element that we touch. We need none of them.
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup())
    return root


def _first_div(element: Element, class_name: str) -> Element | None:
    """XPath would look at every div, even after finding one."""
    return next((div for div in element.iterdescendants("div") if class_name in div.get("class", "")), None)


def _first(element: Element, *paths: str) -> Element | None:
    """The first element found by the first XPath that finds any."""
    for path in paths:
        match element.xpath(path):
            case [etree._Element() as found, *_]:
                return found
    return None


def _first_href(element: Element, path: str) -> str:
    found = _first(element, path)
    return "" if found is None else found.get("href", "")
