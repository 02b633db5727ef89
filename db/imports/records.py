"""What an import takes in, and what it says afterwards."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from db.text.facts import Facts


class Source(NamedTuple):
    label: str  # What answers will cite, such as the file's name.
    place: str = ""  # What tells it from another file of that name.
    is_download: bool = False
    may_be_cut: bool = False  # Nothing shows that it came whole.


class ImportedName(NamedTuple):
    name: str
    fame: int | None = None
    article: str | None = None
    alias: str | None = None
    sort_key: str | None = None
    person: bool = False
    facts: Facts | None = None


@dataclass
class Report:
    set_name: str = ""
    taken: int = 0  # Distinct names.
    added: int = 0  # Those that no earlier import had put in the set.
    removed: int = 0
    with_fame: int = 0
    facts: int = 0
    skipped: Counter[str] = field(default_factory=Counter)  # Rows, by reason.
    notes: list[str] = field(default_factory=list)  # The choices made in reading the file.
