"""Telling the wiki's replies from those of a sign-in page or a proxy that stands in its way."""

import re
from html import unescape

from crawler.fetch.client import Reply
from crawler.fetch.redirects import next_hop
from crawler.titles import title_of
from db.network import FetchError, TransientError

MISSING = (404, 410)

# Every skin and parser of MediaWiki writes one of these.
_MARKS = (b"mw-content-text", b"firstHeading", b"mw-parser-output", b"noarticletext", b"mw:WikiLink")
_SPECIAL_PAGE = re.compile(rb"<body [^<>]*\bns-special\b")
_PASSWORD_FIELD = re.compile(rb"<input [^<>]{0,500}type=.?password", re.IGNORECASE)
_HEADING = re.compile(rb"<(?:title|h1)[^<>]{0,200}>([^<]{1,2000})")
_ARTICLE_LINK = re.compile(rb'href="(/wiki/[^"]{1,2000})"')


class ForeignPageError(TransientError):
    """Something answered 200 in the wiki's place."""

    def __init__(self, reason: str = "not the wiki's page, but perhaps a sign-in page or a proxy's") -> None:
        super().__init__(reason)


class DoubtfulError(TransientError):
    """A reply to believe only if it comes again while the site is seen to work."""

    def __init__(self, reply: Reply) -> None:
        whose = "" if has_wiki_markup(reply) else ", perhaps from a sign-in page or a proxy"
        super().__init__(f"HTTP {reply.status}{whose}")
        self.reply = reply


def has_wiki_markup(reply: Reply) -> bool:
    return any(mark in reply.body for mark in _MARKS)


def check_page(reply: Reply, url: str) -> None:
    """Raise unless the reply is plainly the wiki's own, and whole."""
    if reply.status == 200:
        if "html" not in (kind := reply.headers.get("Content-Type", "text/html")).lower():
            raise ForeignPageError(f"not a web page but {kind[:100]}")
        check_html(reply.body, url)
    elif not (reply.status == 304 or _redirects_to_article(reply, url) or has_wiki_markup(reply)):
        if reply.status == 401 or _PASSWORD_FIELD.search(reply.body):
            raise ForeignPageError(f"HTTP {reply.status}, perhaps from a sign-in page")
        raise DoubtfulError(reply)


def check_html(html: bytes, url: str) -> None:
    if not (any(mark in html for mark in _MARKS) or _is_bare_article(html, url)):
        raise ForeignPageError
    if _SPECIAL_PAGE.search(html):
        raise ForeignPageError("not an article, but perhaps the wiki's sign-in page")
    if _is_cut_off(html):
        raise TransientError("the reply was cut off")


def check_robots(reply: Reply, url: str) -> None:
    """Raise if the reply for robots.txt is a web page, or a passing redirect off the site."""
    if reply.status == 200 and reply.body.lstrip().startswith(b"<") and not has_wiki_markup(reply):
        raise ForeignPageError
    if reply.status in (302, 303, 307):
        try:
            next_hop(reply, url)
        except FetchError as error:
            raise ForeignPageError(f"it {error}, perhaps a sign-in page") from None


def _is_bare_article(html: bytes, url: str) -> bool:
    """A mirror may drop the wiki's markup, but still heads the page with its title or links to others."""
    title = title_of(url, url)
    return title is not None and (
        any(_text(heading).startswith(title) for heading in _HEADING.findall(html))
        or any(title_of(_text(href), url) not in (None, title) for href in _ARTICLE_LINK.findall(html))
    )


def _text(html: bytes) -> str:
    return unescape(html.decode(errors="replace")).strip()


def _redirects_to_article(reply: Reply, url: str) -> bool:
    try:
        hop = next_hop(reply, url)
    except FetchError:
        return False
    return hop is not None and title_of(hop, url) is not None


def _is_cut_off(html: bytes) -> bool:
    """A body with no stated length can stop short with no error."""
    opening = html[:1024].lstrip().lower()
    if b"<html" not in opening and not opening.startswith(b"<!"):
        return False  # A fragment has no end to look for.
    return html.rfind(b"</html>") < 0 and html.rfind(b"</HTML>") < 0
