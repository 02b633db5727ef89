"""What a listed thing is called, and which article is about it."""

from typing import NamedTuple

from db.letters import fold


class Naming(NamedTuple):
    name: str
    article: str | None  # None where the link is to something else, such as a section or a band.
    alias: str | None  # Another name by which the thing is really known.
    sort_key: str | None


def name_entry(shown: str, article: str | None, *, fragment: bool, person: bool, sort_key: str | None) -> Naming:
    """The proper name of what a list shows as `shown` and links to `article`."""
    if article is None or fragment:
        return Naming(shown, None, None, sort_key)
    return Naming(_bare(article), article, None, sort_key)


def same_thing(name: str, redirect_target: str, to_fragment: bool, description: str | None) -> bool:
    """Whether a redirect leads to the same thing under another title."""
    if to_fragment or redirect_target.startswith(("List of ", "Lists of ")):
        return False
    return fold(_bare(name).rpartition(" ")[2]) in fold(redirect_target)


def _bare(title: str) -> str:
    return title.partition(" (")[0]
