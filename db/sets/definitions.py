"""The built-in sets, as sets.toml defines them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class SetDefinition:
    name: str
    about: str
    within: tuple[str, ...]
    start_pages: tuple[str, ...]
    near: tuple[str, ...] = ()  # Other sets whose members may pass for this one's, likeliest first.
    umbrella: bool = False  # The sets within it are separate subjects, as rivers and cities are.
    complete: bool = False  # A small closed set, which is never thin.
    drawn_from: tuple[str, ...] = ()  # Sets whose members yield this one's.
    nouns: tuple[str, ...] = ()
    doubtful_nouns: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    sections: tuple[str, ...] = ()
    descriptions: tuple[str, ...] = ()


@cache
def definitions() -> Mapping[str, SetDefinition]:
    tables = tomllib.loads(Path(__file__).with_name("sets.toml").read_text(encoding="utf-8"))
    return {
        name: SetDefinition(
            name,
            table["about"],
            tuple(table.get("within", ())),
            tuple(table.get("start_pages", ())),
            near=tuple(table.get("near", ())),
            umbrella=table.get("umbrella", False),
            complete=table.get("complete", False),
            drawn_from=tuple(table.get("drawn_from", ())),
            nouns=_items(table, "nouns", ","),
            doubtful_nouns=_items(table, "doubtful_nouns", ","),
            titles=_items(table, "titles", "\n"),
            sections=_items(table, "sections", "\n"),
            descriptions=_items(table, "descriptions", "\n"),
        )
        for name, table in tables.items()
    }


@cache
def with_wider_sets(name: str) -> frozenset[str]:
    """A built-in set, and every set that holds all its members."""
    return frozenset({name, "anything"}).union(*map(with_wider_sets, definitions()[name].within))


def _items(table: Mapping[str, Any], key: str, separator: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, table.get(key, "").split(separator))))
