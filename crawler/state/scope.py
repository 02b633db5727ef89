"""Which pages a crawl reaches."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from crawler.titles import is_list

HUB = "Lists of people by nationality"
DEFAULT_DEPTH = 3  # The hub, a nation's hub, its lists by occupation or region, and their parts.


@dataclass(frozen=True)
class Scope:
    starts: tuple[str, ...] = (HUB,)
    sets: tuple[str, ...] = ()  # The subjects to stay on. With none, any list will do.
    depth: int = DEFAULT_DEPTH
    include: str = ""
    exclude: str = ""
    all_links: bool = False

    def followed(self, links: Mapping[str, bool], depth: int) -> list[str]:
        """The titles to follow from a page at `depth`, given whether its body links to each.

        Navigation boxes and See also lead everywhere within a few steps, so only a start page's count.
        """
        if depth >= self.depth:
            return []
        sideways = self.all_links or depth == 0
        return [title for title, in_body in links.items() if (in_body or sideways) and self._wants(title)]

    def excludes(self, title: str) -> bool:
        return bool(self.exclude) and _matches(self.exclude, title) and title not in self.starts

    def reads(self, asked: str, found: str) -> bool:
        """Whether to read the page that a title led to. A list may redirect to an ordinary article."""
        return is_list(found) or not is_list(asked) or found in self.starts

    def _wants(self, title: str) -> bool:
        if self.excludes(title) or (self.include and not _matches(self.include, title)):
            return False
        if not self.sets:
            return True
        from db.sets.classify import on_subject  # Its rules take a while to load, and `status` needs none.

        return any(on_subject(title, name) for name in self.sets)


def _matches(pattern: str, title: str) -> bool:
    """Users copy titles from pages and from addresses, so both spellings count."""
    return bool(re.search(pattern, title) or re.search(pattern, title.replace(" ", "_")))
