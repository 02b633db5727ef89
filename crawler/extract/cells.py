"""The names in a table cell."""

import re

from crawler.extract import shapes
from crawler.extract.mentions import Context, Mention, mention_at
from crawler.extract.people import companions, members, person_at
from crawler.extract.subject import Kind
from crawler.extract.text import Text, span_at

CELL_LIMIT = 2000

_ASIDE = re.compile(r"\s*[(\[]")


def mentions_in_cell(text: Text, context: Context) -> list[Mention]:
    if context.subject.people:
        return _people(text, context)
    found: list[Mention] = []
    for start, end in text.lines():
        if found and (_is_aside(text, start) or not text.links):
            continue
        mention = mention_at(text, start, end, context, in_cell=True)
        # Later lines translate or describe the first, unless they link to more of its kind.
        if mention and (not found or _is_another(mention, found[0], text, end)):
            found.append(mention)
    return found


def _people(text: Text, context: Context) -> list[Mention]:
    if team := members(text, context):
        return team
    found: list[Mention] = []
    sides: list[Mention] = []
    for start, end in text.lines():
        if (found or sides) and _is_aside(text, start):
            continue
        if not (person := person_at(text, start, end, context, in_cell=True)):
            continue
        if shapes.is_region(person.article or person.name):
            sides.append(person)
        elif not found or (person.linked and shapes.is_role(found[0].name)):
            found = [person, *companions(person, text, end, context, in_cell=True)]
        elif shapes.is_full_name(person.name) and not person.italic and not shapes.is_role(person.name):
            found += [person, *companions(person, text, end, context, in_cell=True)]
    return found or (sides[:1] if context.subject.kind is Kind.ENTRANTS else [])


def _is_aside(text: Text, start: int) -> bool:
    return bool(_ASIDE.match(text.string, start) or span_at(text.smalls, start + 1))


def _is_another(mention: Mention, first: Mention, text: Text, end: int) -> bool:
    if not mention.article or mention.article == first.article or mention.italic != first.italic:
        return False
    return first.linked and not text.string[mention.end : end].strip(' "”,\n')
