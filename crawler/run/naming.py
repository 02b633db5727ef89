"""Where a page's entries become names, whether the page was crawled or imported."""

from collections.abc import Iterator

from crawler.extract import ListEntry, Page
from db.sets.naming import Naming, name_entry
from db.sets.pages import sets_of_entries
from db.store.names import MAX_NAME_LENGTH


def named_entries(
    page: Page, title: str, hub: str = ""
) -> Iterator[tuple[ListEntry, frozenset[str], Naming]]:
    """Each entry of the list called `title`, with the sets that it feeds and its proper name."""
    for entry, sets in zip(page.entries, sets_of_entries(title, page.entries, hub), strict=True):
        if len(entry.name) <= MAX_NAME_LENGTH:
            person = "person" in sets
            naming = name_entry(
                entry.name, entry.article, fragment=entry.fragment, person=person, sort_key=entry.sort_key
            )
            yield entry, sets, naming
