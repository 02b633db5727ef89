"""Find where the name that starts a line ends, and which article it links to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from crawler.extract.facts import heading_facts, note_facts, with_note
from crawler.extract.names.glosses import after_own_script, without_gloss
from crawler.extract.page.text import BREAK, Anchor, Text, span_at, tidy
from crawler.extract.records import ListEntry
from crawler.extract.subject import Kind, Subject, nouns_in
from crawler.titles import title_of
from db.text import shapes
from db.text.facts import Facts
from db.text.people import without_honorifics
from db.text.vocabulary import PLACEHOLDERS, TAXONOMIC_RANKS

NOTE_LIMIT = 100

_MARKS = r"\s*†‡§¶#^+•·♦◊♠♣♥★☆✝✓→↑↓~=¤"
_LEADING_MARKS = re.compile(rf"(?:[{_MARKS}–—:;,]|-(?=\s)|\[[^\[\]]{{1,12}}\])*")
_TRAILING_MARKS = " *†‡§¶^•·♦◊♠♣♥✝✓¤–—-:;,/"
_PLACING = re.compile(r"\s*(?:[#=]\d{1,3}\.?|\d{1,3}[.)=])\s+")
_QUOTED = re.compile(r"[\"“]([^\"“”]+)[\"”](?! ?[A-Z])")
_PLAIN_WORDS = re.compile(r"[A-Z][A-Za-z .,-]{0,99}[a-z]")
_QUALIFIER = re.compile(r" \([^()]*\)$")
_FOOTNOTE = re.compile(r" ?\[(?:\w{1,3}|[a-z]+ \w+)\]")
_OTHER_SCRIPT = r"\s[\u0400-\u1dff\u2e80-\ud7ff]"
_SUFFIX = r"(?:Jr|Sr|Inc|Ltd|LLC|II|III|IV)\b"
_ALIAS = r"(?:aka|a\.k\.a\.?|formerly|lit\.|Transliteration:)"
_AGE = r"(?<=[a-z]),\s(?:aged?\s)?\d{1,2}\s*(?:,|$)"
_CELL_END = rf"{BREAK}|\s[(\[]|\(\d|\s[–—]\s|[†‡→⇒]|\s->|\s{_ALIAS}\s|{_OTHER_SCRIPT}"
_NAME_END_IN_CELL = re.compile(rf"(?=\W)(?:{_CELL_END})")  # Looking ahead only saves time.
# In the title of a work, all of these are at home.
_THING_END_IN_CELL = re.compile(
    rf"(?=\W)(?:{_CELL_END}|\s[/-]\s|(?<=\w)-\s(?!and|or)|;\s|,\s(?:also|or|an?|the)\s|{_AGE})"
)
_NAME_END_IN_PROSE = re.compile(
    rf"(?=\W)(?:{_CELL_END}|\(|—|–\s|\s--?|(?<=\w)-\s(?!and|or)|[:;](?:\s|$)|,\s(?!{_SUFFIX})|(?<=[a-z]{{4}})\.(?:\s|$)"
    r"|\s(?:is|was|are|were|has|had|who|which|also)\s)"
)
_ALTERNATIVE = re.compile(r"\s*(?:[,;/]|or\s|aka\s|and\s*$)")
_LEGAL_FORM = re.compile(r"\s(?:(?:[^\W\d_]\.){2,3}|AG|GmbH|Inc|Limited|LLC|Ltd|plc)\.?\s*$")
_DESCRIBES = re.compile(r"\s(?:is|was|in|from|by|with|for|near|since|until|now|see|\d{4})\b|:\s[a-z]")
_REST_OF_WORD = re.compile(r"[^\W_]*")
_CAPITALISED = re.compile(r"(?:\s[A-Z0-9][\w'’.-]*)+\s*")
_BRANCH = re.compile(r"[A-Z][\w'’.-]*+(?:\s(?:[A-Z][\w'’.-]*+|of|the|and))*+\s*+(?:$|[(\x1e])")
_ARROW = re.compile(r"[\s\"”]*(?:\([^()]*\)\s*)?(?:[→⇒]|->)\s*")
_CALENDAR = re.compile(r"\d{4}|[A-Z][a-z]+ \d|\d [A-Z]")
_PREPOSITION = re.compile(r" (?:of|in|on|at|for) (?:the )?$")
_TOPIC_AFTER = re.compile(r" (?:[a-z]|Olympic)")
_SORT_KEY = re.compile(r"[^\W\d_][^\d,]*, ?[^\W\d_][^\d]*")


@dataclass(frozen=True, slots=True)
class Context:
    """What a part of a page is read against."""

    url: str
    subject: Subject
    headings: tuple[str, ...]
    facts: Facts  # Of all that is listed there.
    several: bool = False  # A plural header promises several names to a cell.

    def under(self, headings: tuple[str, ...]) -> "Context":
        facts = self.facts | heading_facts(headings, self.subject)
        return Context(self.url, self.subject, headings, facts, self.several)


@dataclass(slots=True)
class Mention:
    name: str
    article: str | None
    linked: bool  # By any link, red ones included.
    fragment: bool
    italic: bool
    start: int
    end: int


def mention_at(text: Text, start: int, end: int, context: Context, *, in_cell: bool) -> Mention | None:
    """The name at the start of a stretch of text. A cell holds little else; a bullet runs on as prose."""
    string = text.string
    link = text.link_from(start)
    if not ("A" <= string[start : start + 1] <= "Z"):  # Only saves time.
        start = _skip_marks(text, start, end, link, context)
    if link is not None and link.start >= end:
        link = None
    if start >= end:
        return None

    if (text.italics or string[start] in '"“') and (title := _title_span(text, start, end, link)):
        return _mention(text, *title, link, context, italic=True)
    if link is not None and link.start <= start:
        return _mention(text, start, _end_of_linked(text, link, end, context, in_cell), link, context)
    stop = _end_of_phrase(text, start, end, context, in_cell)
    if text.bolds and (bold := span_at(text.bolds, start)) and not string[bold[1] : bold[1] + 1].isalpha():
        stop = min(stop, bold[1])
    if link is not None and link.start < stop and _is_introduced(string[start : link.start], context):
        return mention_at(text, link.start, end, context, in_cell=in_cell)
    return _mention(text, start, stop, link, context)


def sort_key_of(mention: Mention, text: Text, cell_key: str | None = None) -> str | None:
    """The "Last, First" key that applies to a name."""
    if not (text.keys or cell_key):
        return None
    places = range(mention.start + 2, mention.start - 3, -1)
    return as_sort_key(next((text.keys[place] for place in places if place in text.keys), cell_key))


def as_sort_key(value: str | None) -> str | None:
    """Tables sort by dates and numbers too, and only "Last, First" is wanted."""
    key = tidy(value[:200]).rstrip(" !") if value and "," in value else ""
    return key if key and _SORT_KEY.fullmatch(key) else None


def _skip_marks(text: Text, start: int, end: int, link: Anchor | None, context: Context) -> int:
    """Pass daggers, placings and the like, but not those of a name such as "+44" or "1. FC Elm"."""
    if (placing := _PLACING.match(text.string, start, end)) and not text.is_inside_link(placing.end()):
        after = placing.end()
        if context.subject.people or (link and link.start == after) or span_at(text.italics, after):
            start = after
    marks = _LEADING_MARKS.match(text.string, start, end)
    assert marks is not None
    if link is not None and start <= link.start < marks.end() and text.string[link.start] in "*#+":
        return link.start
    return after_own_script(text.string, marks.end(), min(link.start + 1, end) if link else end)


def _title_span(text: Text, start: int, end: int, link: Anchor | None) -> tuple[int, int] | None:
    """The italic or quoted title at a position."""
    string = text.string
    if string[start] in '"“' and (quoted := _QUOTED.match(string, start, end)):
        if link is None or link.end <= quoted.end() or link.start >= quoted.end():
            return quoted.span(1)
        return (start, link.end) if link.start > start else None
    if not (italic := span_at(text.italics, start)):
        return None
    stop = italic[1]
    while more := span_at(text.italics, stop) or (
        string[stop : stop + 1] == " " and span_at(text.italics, stop + 1)
    ):
        if string[more[0] : more[1]].lstrip().startswith("(") or more in text.smalls:
            break
        if link is not None and link.end == stop < more[0]:  # A second title, after the linked one.
            break
        stop = more[1]
    if link is not None and link.start < stop:
        aside = _NAME_END_IN_CELL.search(string, link.end, stop)
        stop = max(aside.start() if aside else stop, link.end)
    return start, min(stop, end)


def _end_of_linked(text: Text, link: Anchor, end: int, context: Context, in_cell: bool) -> int:
    """Where a name that starts with a link ends: "[[Ford]] Mustang" runs on, "[[Ford]], Ohio" not."""
    if link.end >= end or context.subject.people:
        return link.end
    stop = _end_of_phrase(text, link.end, end, context, in_cell)
    rest = text.string[link.end : stop]
    if not rest or _ALTERNATIVE.match(rest) or _LEGAL_FORM.match(rest):
        return link.end
    following = text.link_from(link.end)
    if following and text.string[link.end : following.start].strip() == "and":
        return link.end
    if in_cell and _DESCRIBES.match(rest) and context.subject.kind is not Kind.WORKS:
        return link.end
    if in_cell and rest.count(" ") <= 6:
        return stop
    if _CAPITALISED.fullmatch(rest) and (following is None or following.start >= stop):
        return stop
    word = _REST_OF_WORD.match(rest)
    return link.end + (word.end() if word else 0)


def _end_of_phrase(text: Text, start: int, end: int, context: Context, in_cell: bool) -> int:
    """The first place outside a link where a description, a date or a translation begins."""
    for small_start, _ in text.smalls:
        if start <= small_start < end and text.string[:small_start].strip():
            end = small_start
    kind = context.subject.kind
    pattern = _NAME_END_IN_CELL if in_cell or kind is Kind.SAYINGS else _NAME_END_IN_PROSE
    if in_cell and kind is not Kind.WORKS and kind is not Kind.SAYINGS:
        pattern = _THING_END_IN_CELL
    for found in pattern.finditer(text.string, start, end):
        if not (text.is_inside_link(found.start()) or (in_cell and _is_hyphen_in_name(text, found, end))):
            end = found.start()
            break
    # A closing stretch in italics is a Latin name, a translation or a remark, but not after "HMS".
    for italic_start, italic_end in text.italics if pattern is _THING_END_IN_CELL else ():
        if start <= italic_start < end and not text.string[italic_end:end].strip():
            before = text.string[:italic_start].rpartition(BREAK)[2]
            end = italic_start if before.strip() and not before.isupper() else end
    return end


def _is_hyphen_in_name(text: Text, stop: re.Match[str], end: int) -> bool:
    """Whether a name goes on in capitals, as "Oak Hospital - East" does. A link or emphasis would end it."""
    if stop[0].strip() != "-" or text.links or text.bolds or text.italics:
        return False
    return _BRANCH.match(text.string, stop.end(), end) is not None


def _is_introduced(lead: str, context: Context) -> bool:
    """Whether the words before a link only introduce it: "The", "Genus", or a person's "Wing Commander"."""
    words = lead.replace("†", " ").removesuffix(": ").split()
    if len(words) == 1 and (words[0] in ("The", "A", "An") or words[0].lower() in TAXONOMIC_RANKS):
        return True
    # "Ann Lee of [[Ohio]]" and "Ann Lee founded [[Acme]]" begin with the name itself.
    is_name = len(words) > 2 and words[-1].islower() and shapes.is_full_name(" ".join(words[:2]))
    if context.subject.people and shapes.starts_with_given_name(lead.strip()):  # "Ann Lee [[Captain]]"
        is_name = is_name or not shapes.is_role(words[-1])
    if not words or words[-1] in ("of", "at", "for", "from", "in", "to"):  # "A founder of [[Acme]]"
        return False
    return context.subject.people and len(words) <= 4 and lead[-1].isspace() and not is_name


def _mention(
    text: Text, start: int, end: int, link: Anchor | None, context: Context, *, italic: bool = False
) -> Mention | None:
    name = text.string[start:end]
    linked = link is not None and link.start < end
    if link and linked and _is_plain_link(link.href, name, context.url):
        return Mention(name, name, True, False, italic, start, end)
    name = tidy(name)
    if "[" in name:
        name = _FOOTNOTE.sub("", name)
    article = title_of(link.href, context.url) if link and linked else None
    if name != article:
        name = without_gloss(name, is_title=italic)
    if name.endswith(")") and not (italic and name.rpartition("(")[2][:1].isupper()):
        name = _QUALIFIER.sub("", name)
    name = name.rstrip(_TRAILING_MARKS)
    quoted = italic and text.string[start - 1 : start] in ('"', "“")
    if not (
        shapes.is_name(name, marked=italic)
        or (quoted and 0 < len(name) <= shapes.MAX_NAME)  # The song "39-45"
        or (article or "").startswith(f"{name} (")  # "Yes (band)"
        or (name == article and _is_work(name, italic, context))
    ):
        return None
    # A link on a part of the name, as in "[[Mafia]]: Definitive Edition", is about something else.
    if link and article and name != article and (link.start > start or link.end < end):
        outside = text.string[start : link.start] + text.string[link.end : end]
        if any(map(str.isalnum, outside)) and not article.startswith(("List of ", "Lists of ", name)):
            article = None
    fragment = article is not None and link is not None and "#" in link.href
    return Mention(name, article, linked, fragment, italic, start, end)


def _is_plain_link(href: str, name: str, url: str) -> bool:
    """Whether a link just spells a name of plain words, as most do. Neither then needs parsing."""
    folder, _, slug = href.rpartition("/")
    is_plain = (
        slug.replace("_", " ") == name and "  " not in name and _PLAIN_WORDS.fullmatch(name) is not None
    )
    return is_plain and name.lower() not in PLACEHOLDERS and _holds_articles(folder, url)


@lru_cache(maxsize=16)
def _holds_articles(folder: str, url: str) -> bool:
    return title_of(f"{folder}/A", url) == "A"


def _is_work(name: str, italic: bool, context: Context) -> bool:
    """Whether an article with no letters in its title is a work, and not a year or a day."""
    return italic or (context.subject.kind is Kind.WORKS and not _CALENDAR.search(name))


def successors(first: Mention, text: Text, end: int, context: Context, *, in_cell: bool) -> Iterator[Mention]:
    """The later names of one thing: "Burma → Myanmar (1989)"."""
    last: Mention | None = first
    while last and (arrow := _ARROW.match(text.string, last.end, end)):
        if last := mention_at(text, arrow.end(), end, context, in_cell=in_cell):
            yield last


def _is_about_topic(article: str, name: str, subject: Subject) -> bool:
    """Whether a name links to an article on something of its own: Thailand, to "Patent law of Thailand"."""
    if subject.people or name not in article:
        return subject.kind is Kind.REGIONS and shapes.is_region(name) and not shapes.is_region(article)
    before, _, after = article.partition(name)
    if _PREPOSITION.search(before) and after[:2] in ("", " ("):  # Unless it lists them: "Battle of Hastings".
        nouns = nouns_in(before)
        return subject.words.isdisjoint(nouns) and subject.synonyms.isdisjoint(nouns)
    return subject.kind is Kind.REGIONS and not before and _TOPIC_AFTER.match(after) is not None


def entry_of(
    mention: Mention,
    context: Context,
    note: str = "",
    sort_key: str | None = None,
    column: str = "",
    row: Facts | None = None,
) -> ListEntry:
    """An entry, whose own row or note overrules the facts that it shares with its section."""
    subject, headings, facts = context.subject, context.headings, context.facts
    if note:
        if len(note) > NOTE_LIMIT:
            note = note[: NOTE_LIMIT + 1].rpartition(" ")[0]
        if (subject.people or not column) and (noted := note_facts(note, subject)):
            facts = with_note(facts, noted)
    if row:
        facts = facts | row if facts else row
    name, article, fragment, italic = mention.name, mention.article, mention.fragment, mention.italic
    if name != article:
        if article and _is_about_topic(article, name, subject):
            article, fragment = None, False
        if subject.people and not italic and not (article and article.startswith(f"{name} (")):
            name = without_honorifics(name)
    section = headings[-1] if headings else ""
    return ListEntry(name, article, section, headings, column, sort_key, fragment, italic, note, facts)


def note_after(mention: Mention, text: Text) -> str:
    """What the text goes on to say about a name."""
    rest = text.string[mention.end : mention.end + NOTE_LIMIT + 20]
    return rest and tidy(rest).lstrip(' "”,;:.–—-*†‡')
