"""The names in a table cell."""

import re
from collections.abc import Iterator

from crawler.extract.names.glosses import is_other_script
from crawler.extract.names.mentions import Context, Mention, mention_at, successors
from crawler.extract.names.people import companions, is_person, members, person_at
from crawler.extract.page.text import BREAK, Span, Text, span_at
from crawler.extract.subject import Kind
from db.text import shapes

CELL_LIMIT = 2000

_ASIDE = re.compile(r"\s*[(\[][^()\[\]]*(?:$|[)\]](?!\s?\w))")
_COLOUR_CODE = re.compile(r"(?=.*\d)[0-9A-F]{6}")  # Swatches are labelled so, in among the names.
_JOINER = re.compile(r"\sand\s")
_TITLE_JOINER = re.compile(r'["”]?\s*(?:,?\s*and\s|[,/&])\s*')


def mentions_in_cell(text: Text, context: Context) -> list[Mention]:
    if context.subject.people:
        return _people(text, context)
    found: list[Mention] = []
    for start, end in _lines(text):
        if found and (_is_aside(text, start) or not (text.links or context.several)):
            continue
        mention = mention_at(text, start, end, context, in_cell=True)
        if mention and not mention.linked and _COLOUR_CODE.fullmatch(mention.name):
            continue
        # Later lines translate or describe the first, unless links or the header show more of its kind.
        if mention and (not found or _is_another(mention, found[0], text, end, context)):
            found.append(mention)
            if mention.end < end:
                found += successors(mention, text, end, context, in_cell=True)
            if len(text.links) > 1:
                found += _joined_to(mention, text, end, context)
    return found


def _lines(text: Text) -> list[Span]:
    """A cell's lines, less any in another script if some are in ours."""
    if BREAK not in text.string:  # Without its closing newline, a bare link is known for one at once.
        return [(0, end)] if (end := len(text.string.rstrip())) else []
    lines = text.lines()
    return [line for line in lines if not is_other_script(text.string, *line)] or lines


def _joined_to(first: Mention, text: Text, end: int, context: Context) -> Iterator[Mention]:
    """The rest of "[[Eris]] and [[Pluto]]". A comma after a town only brings the county."""
    last = first
    is_series = first.italic or text.string.endswith(" and ", 0, text.links[-1].start)
    while joiner := (_TITLE_JOINER if is_series else _JOINER).match(text.string, last.end, end):
        following = mention_at(text, joiner.end(), end, context, in_cell=True)
        if not (following and following.article and following.italic == first.italic):
            return
        yield (last := following)


def _people(text: Text, context: Context) -> list[Mention]:
    if "(" in text.string and (team := members(text, context)):
        return team
    found: list[Mention] = []
    sides: list[Mention] = []
    for start, end in _lines(text):
        if _ASIDE.match(text.string, start) or ((found or sides) and _is_aside(text, start)):
            continue
        if not (person := person_at(text, start, end, context, in_cell=True)):
            continue
        if not person.linked and _is_anonymous(person.name):
            continue
        if shapes.is_region(person.article or person.name):
            sides.append(person)
        elif not found or _introduces(found[0], person):
            found = [person, *companions(person, text, end, context, in_cell=True)]
        # One unlinked line after a linked one may be its translation.
        elif is_person(person) and (person.linked >= found[0].linked or context.several or len(found) > 1):
            found += [person, *companions(person, text, end, context, in_cell=True)]
    return found or (sides[:1] if context.subject.kind is Kind.ENTRANTS else [])


def _is_anonymous(name: str) -> bool:
    """Whether words only describe someone: "two unnamed men", "Railway workers", "Unknown Sailor"."""
    before, _, last = name.rpartition(" ")
    if name.islower() or name.startswith(("Anonymous ", "Unidentified ", "Unknown ", "Unnamed ")):
        return True
    return last.islower() and last.isalpha() and not shapes.is_full_name(before)


def _introduces(first: Mention, second: Mention) -> bool:
    """Whether a cell's first line is only the style or the team of the person on its second."""
    if shapes.is_role(first.name):
        return second.linked or shapes.starts_with_given_name(second.name)
    return shapes.is_institution(first.name) and is_person(second)


def _is_aside(text: Text, start: int) -> bool:
    return bool(_ASIDE.match(text.string, start) or span_at(text.smalls, start + 1))


def _is_another(mention: Mention, first: Mention, text: Text, end: int, context: Context) -> bool:
    rest = _ASIDE.sub("", text.string[mention.end : end])
    if mention.italic != first.italic or rest.strip(' "”,\n'):
        return False
    if not mention.linked:
        return context.several and mention.name[0].isupper() and not shapes.is_region(mention.name)
    is_red = (link := text.link_from(mention.start)) is not None and not link.href
    return (first.linked or context.several) and (is_red or mention.article not in (None, first.article))
