"""Page titles, and the addresses that name them."""

import re
import unicodedata
from functools import lru_cache
from urllib.parse import quote, unquote, urljoin, urlsplit

_MAX_BYTES = 255
# A percent escape is illegal too, as are bytes that failed to decode and steps such as "../".
_ILLEGAL = re.compile(r"[<>\[\]|{}\x00-\x1f\x7f\ud800-\udfff\ufffd]|%[0-9A-Fa-f]{2}|(?:^|/)\.\.?(?:/|$)")
_CHART = re.compile(
    r"(?: (?:singles|songs|hits|albums|films|books|novels|games|number ones)|(?:Year-End|\d Greatest) .*s)"
    r" of (?:the )?(?:\d{4}s?|All Time)\b"
)
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_NAMESPACE = re.compile(
    r"(?:(?:user|wikipedia|project|file|image|media|mediawiki|template|help|category|special|portal|draft"
    r"|module|timedtext|event|book|mos)(?: talk)?|talk|wp|wt|tm) ?:",
    re.IGNORECASE,
)


def normal_title(text: str) -> str | None:
    """A title as the wiki stores it, with spaces, or None if no page can have it."""
    title = text.partition("#")[0].replace("_", " ")
    if not title.isascii():
        title = unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", title))
    title = " ".join(title.split()).removeprefix(":").lstrip()
    if not title or title[0] == ":" or _ILLEGAL.search(title) or len(title.encode()) > _MAX_BYTES:
        return None
    capital = title[0].upper()
    return capital + title[1:] if len(capital) == 1 else title  # "ß" would become "SS".


def title_of(href: str, page_url: str) -> str | None:
    """The article that a link names on its page's own site; None for any other link."""
    path = _wiki_path(href.partition("#")[0].strip(), page_url)
    title = normal_title(unquote(path)) if path else None
    return None if title is None or (":" in title and _NAMESPACE.match(title)) else title


def url_of(site: str, title: str) -> str:
    """The address of a title on a site, quoted as MediaWiki quotes it."""
    return f"{site.rstrip('/')}/wiki/{quote(title.replace(' ', '_'), safe=';@$!*(),/~:')}"


def is_list(title: str) -> bool:
    """Most lists say that they are. Charts do not: "Billboard Year-End Hot 100 singles of 1985"."""
    return title.startswith(("List of ", "Lists of ")) or (" of " in title and bool(_CHART.search(title)))


def _wiki_path(href: str, page_url: str) -> str | None:
    """What follows "/wiki/" in the address that a link resolves to."""
    if not href or "?" in href:
        return None
    # Nearly every link has one of these forms, and urljoin would cost more than parsing the page.
    for prefix in _article_prefixes(page_url):
        if href.startswith(prefix):
            return href[len(prefix) :]
    try:
        page = urlsplit(page_url or "/wiki/")
        target = urlsplit(urljoin(page.geturl(), href))
    except ValueError:
        return None
    if target.scheme not in ("http", "https", "") or target.netloc.lower() != page.netloc.lower():
        return None
    return target.path.removeprefix("/wiki/") if target.path.startswith("/wiki/") else None


@lru_cache(maxsize=16)
def _article_prefixes(page_url: str) -> tuple[str, ...]:
    """Parsoid's "./" stands for the wiki's root, even on a page whose title has a slash."""
    site = "//" + "".join(page_url.split("/")[2:3]) + "/wiki/"
    return "/wiki/", f"https:{site}", "./", f"http:{site}", site
