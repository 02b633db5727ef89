"""The subject of a bullet's line: the name, and not the date, country or author that stands before it."""

import re

from crawler.extract.lists.citations import cited_title
from crawler.extract.names.mentions import Context, Mention, mention_at, successors
from crawler.extract.names.people import companions, person_at
from crawler.extract.page.text import Text, span_at
from crawler.extract.subject import Kind
from db.text import shapes
from db.text.shapes import DATE

_MAX_PLAIN_WORDS = 7
_PREFIX = re.compile(
    rf"\s*(?:\(?{DATE}\)?\s*(?:[:–—](?!\d|present)|(?<=[.)–—,-]\s))"
    r"|\d{4}(?:[–-](?:\d+|present))?\s(?P<bare>)"
    r"|[A-Z][A-Za-z]{0,3}\.?\s?\d+[a-z]?(?:[–-]\d+)?:|\([^()]{1,12}\))\s*"
)
_AFTER_LABEL = re.compile(r"\s*(?:\([^()]*\)\s*)?(?P<mark>:|[–—-])\s*")
_FREQUENCY = re.compile(r"[\d.]+ ?(?:[AF]M|[kM]Hz)")
_AS_ROLE = re.compile(r"\sas\s")
_BEFORE_TITLE = re.compile(r"(?:\s\([^()]*\))?(?:[,.]|['’]s)\s")
_SENTENCE = re.compile(
    r"(?:In|It|Its|This|These|Those|There|They|He|She|His|Her|If|When|See|For|Note|Some|All)\s[a-z\d]|See\b"
    r"|(?:An?|One of|Former)\s[a-z]\S*(?:\s\S+){2}|The [a-z]+ of "
    r"|[A-Z][a-z]+ed by\b"
)
_EXPLANATION = re.compile(r" (?:indicates?|denotes?|signif(?:y|ies)) ")
_LABEL_END = re.compile(r"[^\W\d][)\s]*[:–—-]\s")


def mentions_in_line(text: Text, context: Context) -> list[Mention]:
    if not text.links and _EXPLANATION.search(text.string, 0, 40):
        return []
    start, end = _after_prefix(text, context), len(text.string)
    if context.subject.people:
        return _people(text, start, end, context)
    if context.subject.kind is Kind.WORKS and (title := cited_title(text, context)):
        return [title]
    mention = mention_at(text, start, end, context, in_cell=False)
    if mention is None or context.subject.kind is Kind.SAYINGS:
        return [mention] if mention else []
    if _is_sentence(mention):
        mention = _bold_subject(text, context)
    elif mention.end < end:
        mention = _after_label(mention, text, context) or _after_person(mention, text, context) or mention
    if mention and mention.end < end:
        return [mention, *successors(mention, text, end, context, in_cell=False)]
    return [mention] if mention else []


def _people(text: Text, start: int, end: int, context: Context) -> list[Mention]:
    person = person_at(text, start, end, context, in_cell=False)
    if person and not person.linked:
        is_field = text.string.startswith(":", person.end) and not shapes.is_full_name(person.name)
        person = _after_label(person, text, context) or (None if is_field else person)  # "Appointed: 1901"
    if person is None or not _may_be_person(person, context):
        return []
    return [person, *companions(person, text, end, context, in_cell=False)]


def _may_be_person(mention: Mention, context: Context) -> bool:
    if context.subject.kind is Kind.ENTRANTS:
        return not _is_sentence(mention)
    if shapes.is_region(mention.article or mention.name):
        return False
    if mention.linked and (" " in mention.name or not mention.name.islower()):  # "bell hooks", but not "poet"
        return not _is_sentence(mention)
    return shapes.could_be_person(mention.name)


def _after_prefix(text: Text, context: Context) -> int:
    """Where the name starts, after any date, rank or catalogue number."""
    prefix = _PREFIX.match(text.string)
    if not prefix or prefix.end() == len(text.string):
        return 0
    end = prefix.end()
    if text.is_inside_link(end) or span_at(text.italics, prefix.start() + 1):
        return 0  # "2001: A Space Odyssey"
    if prefix["bare"] is not None and not (context.subject.people or _is_marked(text, end)):
        return 0  # "1906 earthquake"
    return end


def _after_label(label: Mention, text: Text, context: Context) -> Mention | None:
    """The name in "Peru: [[Pisco]]", or on a list of works in "[[Ann Lee]] - ''Title''"."""
    kind = context.subject.kind
    is_region = kind is not Kind.REGIONS and shapes.is_region(label.article or label.name)
    gap = _AFTER_LABEL.match(text.string, label.end)
    if not gap and is_region and _is_marked(text, label.end):  # The country after a flag
        return mention_at(text, label.end, len(text.string), context, in_cell=False)
    if not gap or label.italic:
        return None
    following = mention_at(text, gap.end(), len(text.string), context, in_cell=False)
    if following is None or (following.name[0].islower() and not following.linked):
        return None
    if is_region or (kind is Kind.WORKS and following.italic):
        return following
    is_label = gap["mark"] == ":" or _FREQUENCY.fullmatch(label.name)
    introduces = is_label and not label.linked and not text.bolds and following.linked
    return following if introduces and following.start == gap.end() and not following.name.islower() else None


def _after_person(lead: Mention, text: Text, context: Context) -> Mention | None:
    """The work in "Ann Lee, ''Title''", or the character in "[[Ann Lee]] as Juliet"."""
    kind = context.subject.kind
    if kind not in (Kind.WORKS, Kind.CHARACTERS) or lead.italic or not shapes.is_full_name(lead.name):
        return None
    gap = (_BEFORE_TITLE if kind is Kind.WORKS else _AS_ROLE).match(text.string, lead.end)
    following = mention_at(text, gap.end(), len(text.string), context, in_cell=False) if gap else None
    return following if following and following.italic == (kind is Kind.WORKS) else None


def _bold_subject(text: Text, context: Context) -> Mention | None:
    bold = mention_at(text, *text.bolds[0], context, in_cell=True) if text.bolds else None
    return bold if bold and not bold.name.islower() else None


def _is_marked(text: Text, position: int) -> bool:
    link = text.link_from(position)
    return (link is not None and link.start <= position + 1) or span_at(text.italics, position) is not None


def _is_sentence(mention: Mention) -> bool:
    if mention.article or (mention.italic and mention.name[-1] != "."):
        return False
    words = mention.name.split()
    if len(words) > _MAX_PLAIN_WORDS and sum(map(str.islower, words)) * 2 > len(words):
        return True
    return _SENTENCE.match(mention.name) is not None


def is_labelled(found: list[tuple[Mention, Text]]) -> bool:
    """Whether enough bullets read "France - Ann Lee" to show that "Wessex - Bo Ray" does too."""
    labelled = sum(_LABEL_END.search(text.string, 0, mention.start) is not None for mention, text in found)
    return labelled > 1 and labelled * 4 >= len(found)


def person_after_label(lead: Mention, text: Text, context: Context) -> Mention:
    gap = None if _LABEL_END.search(text.string, 0, lead.start) else _AFTER_LABEL.match(text.string, lead.end)
    person = person_at(text, gap.end(), len(text.string), context, in_cell=False) if gap else None
    return person if person and shapes.could_be_person(person.name) else lead
