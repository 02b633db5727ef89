"""Tell the list from what stands beside it, by weighing each block against the whole page."""

import re
from dataclasses import replace

from crawler.extract.asides import without_asides
from crawler.extract.page.outline import Found
from crawler.extract.records import ListEntry
from crawler.extract.subject import Kind, Subject
from crawler.titles import is_list
from db.text import shapes

_SAMPLE = 8
_MAX_MIXED = 8
_HUB = re.compile(r"\b[Ll]ists\b")


def select(found: Found, subject: Subject, title: str) -> Found:
    found = {block: kept for block, entries in found.items() if (kept := _without_lists(entries, title))}
    found = without_asides(found, subject, title)
    return _only_people(found, subject) if subject.people else found


def _without_lists(entries: list[ListEntry], title: str) -> list[ListEntry]:
    """A link to another list is no entry, and in a long block of such links, only a plain person is one."""
    kept = []
    for entry in entries:
        if entry.name.lstrip("'").startswith(("List of ", "Lists of ")):
            continue
        if not (entry.article and is_list(entry.article)):
            kept.append(entry)
        elif entry.fragment and len(entry.name) > 3:  # A minor character, described on a list of them.
            kept.append(replace(entry, article=None, fragment=False))
    if len(kept) * 2 > len(entries):
        return kept
    if len(entries) <= _MAX_MIXED and not _HUB.search(title):
        return [entry for entry in kept if entry.article or ":" not in entry.name]  # Not "Talk:List of…".
    return [entry for entry in kept if shapes.starts_with_given_name(entry.name)]


def _only_people(found: Found, subject: Subject) -> Found:
    """Drop the prizes, schools and films, if the page does list people: a title may mean device drivers."""
    shares = {block: _share_of_people(entries) for block, entries in found.items()}
    if sum(share * len(found[block]) for block, share in shares.items()) * 2 < sum(map(len, found.values())):
        return found
    found = {block: entries for block, entries in found.items() if shares[block] > 0.4}
    if subject.kind is Kind.ENTRANTS:
        return found
    return {
        block: [entry for entry in entries if not shapes.is_institution(entry.name)]
        for block, entries in found.items()
    }


def _share_of_people(entries: list[ListEntry]) -> float:
    sample = entries[:: -(-len(entries) // _SAMPLE)]
    return sum(map(_looks_like_person, sample)) / len(sample)


def _looks_like_person(entry: ListEntry) -> bool:
    return shapes.could_be_about_person(entry.article or entry.name) and not (
        entry.italic and " " not in entry.name
    )
