"""Which pages a crawl reaches."""

import json
import re
import shlex
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from crawler.state.addresses import start_page
from db.sets.definitions import definitions
from db.store.connection import default_path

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
    all: bool = False  # `sets` holds every set that has start pages.

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls.from_fields(json.loads(text))

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> Self:
        fields = fields | {"starts": tuple(fields["starts"]), "sets": tuple(fields["sets"])}
        return cls(**fields)

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @cached_property
    def own_starts(self) -> tuple[str, ...]:
        """The start pages that the user named, as opposed to those of the sets."""
        built_in = {title for name in self.sets for title in start_pages(name)}
        return tuple(title for title in self.starts if title not in built_in)

    @property
    def own_sets(self) -> tuple[str, ...]:
        return () if self.all else self.sets

    def is_same_crawl(self, other: "Scope") -> bool:
        """Whether the two differ in their limits alone."""
        return (self.all, {*self.own_sets}, {*self.own_starts}) == (
            (other.all, {*other.own_sets}, {*other.own_starts})
        )

    def arguments(self) -> list[str]:
        """The arguments of `listplay crawl` that ask for this scope. No value can pass for a flag."""
        return [
            *["--all"] * self.all,
            *[f"--set={name}" for name in self.own_sets],
            *[f"--depth={self.depth}"] * (self.depth != DEFAULT_DEPTH),
            *[f"--include={self.include}"] * bool(self.include),
            *[f"--exclude={self.exclude}"] * bool(self.exclude),
            *["--all-links"] * self.all_links,
            *["--"] * any(title.startswith("-") for title in self.own_starts),
            *self.own_starts,
        ]

    def command(self, database: Path) -> str:
        return crawl_command(database, *self.arguments())

    def followed(self, page: str, links: Mapping[str, bool], depth: int) -> list[str]:
        """The titles to follow from a page at `depth`, given whether its body links to each.

        Navigation boxes and See also lead everywhere within a few steps, so only a start page's count,
        and those of the hub of people only where they lead to some set's subject.
        """
        if depth >= self.depth:
            return []
        sideways = self.all_links or depth == 0
        sideways_sets = self.sets or (fillable_sets() if page == HUB and not self.all_links else ())
        return [
            title
            for title, in_body in links.items()
            if (in_body or sideways) and self._wants(title, self.sets if in_body else sideways_sets)
        ]

    def excludes(self, title: str) -> bool:
        return bool(self.exclude) and _matches(self.exclude, title) and title not in self.starts

    def _wants(self, title: str, sets: tuple[str, ...]) -> bool:
        if self.excludes(title) or (self.include and not _matches(self.include, title)):
            return False
        if not sets:
            return True
        from db.sets.classify import sets_of_list  # Its rules take a while to load, and `status` needs none.

        return not sets_of_list(title).isdisjoint(sets)


def crawl_command(database: Path, *arguments: str) -> str:
    place = [] if database == default_path() else ["--db", str(database)]
    return shlex.join(["listplay", "crawl", *place, *arguments])


def fillable_sets() -> tuple[str, ...]:
    return tuple(name for name, each in definitions().items() if each.start_pages)


def start_pages(set_name: str) -> list[str]:
    definition = definitions().get(set_name)
    return [start_page(page)[1] for page in definition.start_pages] if definition else []


def _matches(pattern: str, title: str) -> bool:
    """Users copy titles from pages and from addresses, so both spellings count."""
    return bool(re.search(pattern, title) or re.search(pattern, title.replace(" ", "_")))
