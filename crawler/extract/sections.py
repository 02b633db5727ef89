"""The part of an ordinary article that is a list."""

import re
from dataclasses import replace

from crawler.extract.page.outline import Block
from crawler.extract.subject import PEOPLE, Subject, kind_of, nouns_in, subject_of
from db.sets.filing import names_a_people

_ANNOUNCES_LIST = re.compile(r"(?:Notable|Famous|Prominent|Well-known|Selected)\b|Lists?$|Examples$")


def listing_blocks(blocks: list[Block], title: str, fragment: str) -> list[Block]:
    """The section that a redirect points at, or else those whose headings promise the list."""
    subject = subject_of(title)
    subject = replace(subject, people=subject.people or names_a_people(title))
    named = [block for block in blocks if fragment in block.headings]
    return named or [block for block in blocks if any(_promises(each, subject) for each in block.headings)]


def _promises(heading: str, subject: Subject) -> bool:
    nouns = nouns_in(re.split(r" (?:of|in|by|with|from) ", heading.removeprefix("List of "))[0])
    if not subject.heads.isdisjoint(nouns) and (len(nouns) < 4 or heading.startswith("List")):
        return True
    if not _ANNOUNCES_LIST.match(heading):
        return False
    if len(nouns) == 1 or nouns[-1] == "example" or not subject.synonyms.isdisjoint(nouns):
        return True
    # "Notable contributions" lists no people.
    return subject.people and any(kind_of(noun) in PEOPLE for noun in (*nouns, heading.split()[-1]))
