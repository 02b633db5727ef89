"""Read a wiki page's entries and its links to other lists. Pure: no network, no database."""

from parsel import Selector

from crawler.extract.records import Entry, Link, Page, UnreadablePageError
from crawler.titles import is_list, title_of

__all__ = ["VERSION", "Entry", "Link", "Page", "UnreadablePageError", "read_page"]

VERSION = 1  # Raise it when a change alters what is extracted.


def read_page(html: bytes, url: str) -> Page:
    page = Selector(body=html or b"<html>", type="html")
    href = page.css("link[rel=canonical]::attr(href)").get("")
    url = url or href
    canonical = title_of(href, url)
    title = "".join(page.css("h1#firstHeading ::text").getall()).strip() or canonical or ""
    entries, links, section = [], {}, ""
    for element in (page.css("#mw-content-text") or [page])[0].root.iter("h2", "h3", "h4", "li", "tr", "a"):
        if element.tag == "a":
            if is_list(target := title_of(element.get("href", ""), url) or ""):
                links[target] = Link(target, section != "See also")
        elif element.tag[0] == "h":
            section = "".join(element.itertext()).removesuffix("[edit]").strip()
        elif section not in ("See also", "References") and (link := element.find(".//a")) is not None:
            article = title_of(link.get("href", ""), url)
            if (name := "".join(link.itertext())) and article and not is_list(article):
                entries.append(Entry(name, article, section, (section,) if section else ()))
    redirect_to = title_of(page.css(".redirectMsg a::attr(href)").get(""), url)
    description = page.css(".shortdescription::text").get("")
    return Page(title, canonical, redirect_to, description, entries, list(links.values()))
