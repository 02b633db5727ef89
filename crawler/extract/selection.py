"""Tell the list from what stands beside it, by weighing each block against the whole page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from crawler.extract.page.outline import Block, Found, is_legend_title
from crawler.extract.page.text import Element
from crawler.extract.records import ListEntry
from crawler.extract.subject import Kind, Subject
from crawler.titles import is_list
from db.text import shapes

_SAMPLE = 8
_MAX_MIXED = 8
_MAX_INTRODUCTORY = 12
_HUB = re.compile(r"\b[Ll]ists\b")
_SIDE_TOPIC = re.compile(
    r"^(?:related|maps?$|trivia$)|\b(?:fictional|in fiction|popular culture)\b"
    r"|\b(?:gallery|criteria|methodology|terminology|conventions)$",
    re.IGNORECASE,
)


def select(found: Found, subject: Subject, title: str) -> Found:
    found = {block: kept for block, entries in found.items() if (kept := _without_lists(entries, title))}
    asides = set(_asides(found, subject, title))
    if sum(len(found[block]) for block in asides) * 2 < sum(map(len, found.values())):
        found = {block: entries for block, entries in found.items() if block not in asides}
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


def _asides(found: Found, subject: Subject, title: str) -> Iterator[Block]:
    """Blocks that only explain or illustrate the list, unless the page has little else."""
    introduction = [block for block in found if not block.headings and block.tag != "table"]
    if sum(len(found[block]) for block in introduction) <= _MAX_INTRODUCTORY:
        yield from introduction
    # Bullets under a listed person's name tell of that person.
    listed = {entry.name for entries in found.values() for entry in entries} if subject.people else set()
    for block in found:
        about_entry = not listed.isdisjoint(block.headings[-1:])
        off_topic = any(_is_side_topic(heading, title) for heading in block.headings)
        if off_topic or (block.tag != "table" and (about_entry or _is_apparatus(block.element))):
            yield block


@lru_cache(maxsize=64)
def _is_side_topic(heading: str, title: str) -> bool:
    topic = _SIDE_TOPIC.search(heading)
    return topic[0].lower()[:7] not in title.lower() if topic else is_legend_title(heading)


def _is_apparatus(bullets: Element) -> bool:
    """Whether a list holds pictures, citations or indented remarks."""
    if bullets.tag == "dl":
        return all(bullets.find(path) is None for path in ("dt", "dd/ul", "dd/ol"))
    openings = (child.tag for item in islice(bullets, 1) for child in item)
    return "gallery" in bullets.get("class", "") or "cite" in openings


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
