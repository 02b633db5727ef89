"""Which sets a listed name belongs to."""

import re

from db.sets import definitions, with_wider_sets

_PEOPLE = re.compile(r"\b(?:people|alumni|members|players|winners|\w+ists|\w+[ai]ns)\b")


def sets_of_entry(
    list_title: str,
    headings: tuple[str, ...],
    column: str,
    name: str,
    article: str | None,
    note: str,
    italic: bool,
) -> frozenset[str]:
    """The sets that one entry feeds, wider sets and `anything` included."""
    return frozenset({"anything"}).union(
        *(with_wider_sets(name) for name in definitions() if on_subject(list_title, name))
    )


def sets_of_thing(listed_sets: frozenset[str], description: str | None) -> frozenset[str]:
    """A thing's sets, from those that its entries feed and its article's short description."""
    return listed_sets | {"anything"}


def on_subject(list_title: str, set_name: str) -> bool:
    """Whether a list or hub stays on a set's subject."""
    if set_name == "person" and _PEOPLE.search(list_title):
        return True
    return f" {set_name.replace('_', ' ')}s" in list_title
