"""Find the people in a line, among the countries, offices and works that stand beside them."""

import re
from dataclasses import replace

from crawler.extract.names.mentions import Context, Mention, mention_at
from crawler.extract.page.text import Text, tidy
from crawler.extract.subject import means_person
from db.text import shapes
from db.text.nouns import singular
from db.text.people import without_honorifics
from db.text.vocabulary import NAME_JOINERS, SERVICE_RANKS

_AFTER_LABEL = re.compile(r"[\s\"”.]*(?:\([^()]*\)\s*)?[:–—-]?\s*")
_JOINER = re.compile(r"(?:\s*+\([^()]*\))?\s*+(?:(?P<conjunction>(?:,\s|(?<=\s))(?:and|&)\s|/)|[,;])\s*")
_CONJUNCTION = re.compile(r"\s(?:and|&)\s")
_SEPARATOR = re.compile(rf"{_CONJUNCTION.pattern}|/|[,;]\s(?!Jr|Sr|II)")
_BRACKETED = re.compile(r"\(((?:[^()]|\(\d+\))++)\)")
_FIGURES = re.compile(
    r"^(?:1st|2nd) (?=Lt|Lieut)|(?<=[a-z.]) (?:\d{4}(?:[–-]\w*)?|['’]\d\d|\d+(?:[snrt][tdh]| dan))$"
)
_GIVEN_NAMES = re.compile(r", ([A-Z][\w.'’-]*+(?: [A-Z][\w.'’-]*+){0,2})(?=\s*$|,|\s[(–—-])")
_LOWER_CASE_WORD = re.compile(r"\s([a-z]+)(?=\s)")


def person_at(text: Text, start: int, end: int, context: Context, *, in_cell: bool) -> Mention | None:
    """The name that starts a line, or the one after it if that is a label: "France: Ann Lee"."""
    mention = mention_at(text, start, end, context, in_cell=in_cell)
    if in_cell and not (mention and _starts_with_link(mention, text)):
        mention = _first_of_several(text, start, mention.end if mention else end, context) or mention
    for _ in range(3):
        if mention is None or mention.end >= end or not (_is_label(mention) or _is_rank(mention, text)):
            break
        gap = _AFTER_LABEL.match(text.string, mention.end, end)
        following = mention_at(text, gap.end(), end, context, in_cell=in_cell) if gap else None
        if not gap or following is None or text.string[gap.end()] in ",(" or following.italic:
            break
        if not (shapes.is_full_name(following.name) or (following.linked and following.name[0].isupper())):
            break
        mention = following
    if mention is None or mention.article or _starts_with_link(mention, text):
        return mention
    mention = _without_predicate(mention)
    return _bare(mention if in_cell else _with_given_names(mention, text))


def companions(first: Mention, text: Text, end: int, context: Context, *, in_cell: bool) -> list[Mention]:
    """The people named along with the first. In prose a comma starts a description, unless "and" follows."""
    if first.end >= end:
        return []
    found: list[Mention] = []
    certain = 0
    last = first
    while joiner := _JOINER.match(text.string, last.end, end):
        if not (in_cell or joiner["conjunction"]) and text.string[joiner.end() : end][:1].islower():
            break
        following = person_at(text, joiner.end(), end, context, in_cell=in_cell)
        if following is None or not is_person(following) or following.start > joiner.end() + 8:
            break
        if not joiner["conjunction"] and not following.article and _is_description(following):
            break
        if not (following.linked or in_cell or (joiner["conjunction"] and not found)):
            break
        found.append(last := following)
        # In a cell, a lone name after a comma is as often a college: "Ann Lee, Notre Dame".
        if joiner["conjunction"] or (in_cell and (len(found) > 1 or _is_surely_person(following))):
            certain = len(found)
    return found[:certain]


def members(text: Text, context: Context) -> list[Mention]:
    """The people of a cell such as "The Rockers (Ann Lee and Bo Ray)"."""
    team = next((found for found in _BRACKETED.finditer(text.string) if _CONJUNCTION.search(found[1])), None)
    if (
        not team
        or team[1][0].islower()
        or not (first := person_at(text, *team.span(1), context, in_cell=True))
    ):
        return []
    found = [first]
    while joiner := _JOINER.match(text.string, found[-1].end, team.end(1)):
        if not (member := person_at(text, joiner.end(), team.end(1), context, in_cell=True)):
            break
        found.append(member)
    plausible = all((one.linked or shapes.could_be_person(one.name)) and not _is_label(one) for one in found)
    return found if len(found) > 1 and plausible else []


def _starts_with_link(mention: Mention, text: Text) -> bool:
    return mention.linked and text.is_inside_link(mention.start + 1)


def _is_label(mention: Mention) -> bool:
    return mention.italic or shapes.is_role(mention.name) or shapes.is_region(mention.article or mention.name)


def _is_rank(mention: Mention, text: Text) -> bool:
    """Whether a link on one word only leads up to a linked name, as ranks in any language do."""
    if " " in mention.name or not mention.linked or text.string[mention.end : mention.end + 1] not in " \xa0":
        return False
    following = text.link_from(mention.end)
    return following is not None and following.start == mention.end + 1


def _is_description(mention: Mention) -> bool:
    """Whether unlinked words after a comma say what the person before them is: "Roman Catholic Cardinal"."""
    if shapes.starts_with_given_name(mention.name) and " of " not in mention.name:
        return False
    return " of " in mention.name or means_person(singular(mention.name.rpartition(" ")[2].lower()))


def _is_surely_person(mention: Mention) -> bool:
    own_article = mention.article is not None and shapes.split_qualifier(mention.article)[0] == mention.name
    return own_article or shapes.starts_with_given_name(mention.article or mention.name)


def is_person(mention: Mention) -> bool:
    if mention.article and not shapes.could_be_about_person(mention.article):
        return False
    if (mention.article or "").startswith(f"{mention.name} ") and not _is_surely_person(mention):
        return False  # Notre Dame links to the Notre Dame Fighting Irish.
    return shapes.is_full_name(mention.name) and not _is_label(mention)


def _first_of_several(text: Text, start: int, end: int, context: Context) -> Mention | None:
    """Ann Lee from the unlinked "Ann Lee and Bo Ray", but nothing from "Lee, Ann"."""
    separator = _SEPARATOR.search(text.string, start, end)
    first = mention_at(text, start, separator.start(), context, in_cell=True) if separator else None
    return first if first and shapes.is_full_name(first.name) else None


def _without_predicate(mention: Mention) -> Mention:
    """Ann Lee from the unlinked "Ann Lee served as mayor"."""
    for word in _LOWER_CASE_WORD.finditer(mention.name):
        if word[1] not in NAME_JOINERS:
            name = mention.name[: word.start()]
            if shapes.is_full_name(name) and not name.startswith(("The ", "A ", "An ", "In ")):
                return replace(mention, name=name, linked=False, end=mention.start + len(name))
            break
    return mention


def _with_given_names(mention: Mention, text: Text) -> Mention:
    """All of the unlinked "Lee, Ann (poet)", whose comma starts no description."""
    given = None if " " in mention.name else _GIVEN_NAMES.match(text.string, mention.end)
    if not given or shapes.is_role(given[1]) or shapes.is_region(given[1]):
        return mention
    return replace(mention, name=f"{mention.name}, {tidy(given[1])}", end=given.end())


def _bare(mention: Mention) -> Mention:
    """An unlinked name without its ranks, honours, years and placing."""
    name = without_honorifics(_FIGURES.sub("", mention.name))
    words = name.split(" ")
    for at in range(2, len(words)):
        if words[at].rstrip(".") in SERVICE_RANKS and shapes.is_role(" ".join(words[at:])):
            name = " ".join(words[: at - (at > 2 and shapes.is_role(words[at - 1]))]).rstrip(",")
            break
    return mention if name == mention.name else replace(mention, name=name)
