"""Sites and start pages, as users type or paste them."""

import re
from urllib.parse import parse_qs, unquote, urlsplit

from crawler.titles import normal_title
from db.errors import UsageError

_WIKIMEDIA = re.compile(
    r"(?:^|\.)(?:wik(?:ipedia|imedia|idata|ibooks|inews|iquote|isource|iversity|ivoyage|ifunctions|tionary)"
    r"|mediawiki)\.org\.?$"
)
_ADDRESS = re.compile(r"[a-z]+://|[\w.:-]+/wiki/", re.IGNORECASE)
_HOST = re.compile(r"(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|[\da-f.]*:[\da-f:.]+")
_DEFAULT_PORTS = {"http": 80, "https": 443}


def is_wikimedia(site: str) -> bool:
    return _WIKIMEDIA.search(urlsplit(site).hostname or "") is not None


def site_of(address: str) -> str:
    """The origin of an address, in one spelling."""
    try:
        parts = urlsplit(_with_scheme(address))
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise UsageError(f"{address!r} is not a web address: {error}.") from error
    if parts.scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host) or parts.username is not None:
        raise UsageError(f"{address!r} is not a wiki's address, such as https://en.wikipedia.org.")
    if _WIKIMEDIA.search(host):  # Plain HTTP and the mobile hosts only redirect there.
        return f"https://{host.replace('.m.', '.').rstrip('.')}"
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[parts.scheme]) else f":{port}")


def start_page(start: str) -> tuple[str | None, str]:
    """The site that a start page names, if it is an address, and its title."""
    site, text = None, unquote(start)
    if _ADDRESS.match(start.strip()):
        site, parts = site_of(start), urlsplit(_with_scheme(start))
        if parts.path.startswith("/wiki/"):
            text = unquote(parts.path.removeprefix("/wiki/"))
        elif not (text := parse_qs(parts.query).get("title", [""])[0]):
            raise UsageError(f"{start!r} names no page. Give {site}/wiki/TITLE, or give the site as --site.")
    if (title := normal_title(text)) is None:
        raise UsageError(f"No wiki page can have the title {text!r}.")
    return site, title


def _with_scheme(address: str) -> str:
    return address.strip() if "://" in address else f"https://{address.strip()}"
