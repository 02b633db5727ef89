"""Following HTTP redirects without leaving the site."""

from yarl import URL

from crawler.fetch.client import Reply
from db.network import REDIRECTS, FetchError

MAX_HOPS = 6


def next_hop(reply: Reply, url: str) -> str | None:
    """Where a reply redirects to, or None if it is no redirect."""
    if reply.status not in REDIRECTS:
        return None
    location = reply.headers.get("Location", "")
    try:
        here = URL(url, encoded=True)
        there = here.join(URL(location)).with_fragment(None)
        on_site = (there.scheme, there.host, there.port) == (here.scheme, here.host, here.port)
    except ValueError:
        raise FetchError(f"redirects to an invalid address, {location[:200]!r}") from None
    if not on_site:
        raise FetchError(f"redirects off the site, to {str(there)[:200]}")
    return f"{here.origin()}{there.raw_path_qs}"
