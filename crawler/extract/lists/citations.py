"""The title in a line that cites a work, and so opens with its authors."""

import re
from dataclasses import replace

from crawler.extract.names.mentions import Context, Mention, mention_at
from crawler.extract.page.text import Text
from db.text.shapes import DATE, starts_with_given_name
from db.text.vocabulary import NAME_JOINERS

_WORD = re.compile(r"[^\W\d_][\w'’-]*")
_AMONG_AUTHORS = NAME_JOINERS | {"al", "and", "ed", "editor", "editors", "eds", "et", "trans", "with"}
_DATED = re.compile(rf"\((?:{DATE}[a-z]?|n\.d\.)\)\.\s+")
# "Voss, Rita", "Voss R,", or the dash that stands for the same author again.
_SURNAME_FIRST = re.compile(r"\s*(?:[—–_-]+[\s.,]|(?:[\w'’-]+ ){0,2}[\w'’-]+(?:, [^\Wa-z\d]| [A-Z]{1,3}\b))")
_QUOTED = re.compile(r'["“][^"“”]*["”]?')
_FULL_STOP = re.compile(r"(?<=[a-z]{3})\.$")
_SENTENCE_END = re.compile(r"(?<=\w\w)\.\s|(?<=[?!])\s|\.?\s*$")


def cited_title(text: Text, context: Context) -> Mention | None:
    """The first title in italics or quotes, or the plain one that follows "Voss, R. (1961)."."""
    string = text.string
    quoted = _QUOTED.search(string)
    marked = min([start for start, _ in text.italics] + [quoted.start() if quoted else len(string)])
    dated = _DATED.search(string, 0, marked)
    start = dated.end() if dated else marked
    authors = string[: dated.start() if dated else marked]
    if not (0 < start < len(string) and _are_authors(authors)):
        return None
    inverted = _SURNAME_FIRST.match(authors) is not None
    if start < marked:
        stop = _SENTENCE_END.search(string, start)
        return mention_at(text, start, stop.start(), context, in_cell=True) if stop and inverted else None
    is_author = inverted or starts_with_given_name(" ".join(authors.split()[:2]).rstrip(",;:"))
    if not (is_author and (dated or authors.rstrip()[-1] in ".,:)")):
        return None
    end = quoted.end() if quoted and quoted.start() == start else len(string)
    title = mention_at(text, start, end, context, in_cell=True)
    return title and replace(title, name=_FULL_STOP.sub("", title.name))


def _are_authors(text: str) -> bool:
    return all(word[0].isupper() or word in _AMONG_AUTHORS for word in _WORD.findall(text))
