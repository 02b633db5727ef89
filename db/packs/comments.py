"""What a word list's comment says: of its entry, or of a longer name that the entry is part of.

Timex;50;Watch brand
Efron;50;Zac Efron, actor
Coleman;50;Camping gear brand / Bessie Coleman, pioneering aviator
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from db.sets.clues import meaning_of
from db.text.letters import fold, fold_words
from db.text.nouns import MAX_TEXT, Head, prose_heads, singular
from db.text.shapes import given_names

# The compiler's verdict on the entry, which does not say what it is. "Green paint" is a contrived phrase.
_VERDICT = re.compile(
    r"(?i).*\?$|.*\?\?|green paint|(?:\w+ ){0,2}(?:plural|adverb|partial|contrived|made up|various)\b\W*$"
    r"|plural\b|variant\b"
)
_TAG = re.compile(r" *\[[^\[\]]*\]")
_BETWEEN_SENSES = re.compile(r" / |, or |; |(?<=name): ")
_OPENING = re.compile(r"^(?:Various\b[:,]?(?: including)?|As in|an?|the) ")
_CAPITALISED = r"""(?:[A-ZÀ-ÞČŠŽ][\w.'’-]*|"[A-Z]\w+")"""
_NAME = re.compile(rf"{_CAPITALISED}(?: (?:(?:d[aeiu]|del|der|van|von|la|le|bin) ){{0,2}}{_CAPITALISED})+")
_TITLE = re.compile(r'^"([^"]+?)(?:,"|",) (?=.)')
# What the work is in `"Vanity Fair" author`. An actor's could be a film or a show, and so is left out.
_WORKS = {"author": "book", "novelist": "book", "playwright": "play", "director": "film"}
_WORKS |= dict.fromkeys(["singer", "rapper", "band"], "song")
_WORK = re.compile(rf'"([^"]+)" ({"|".join(_WORKS)})\b')


class Sense(NamedTuple):
    name: str  # What is described: the entry, a longer name, or a work of theirs.
    description: str


def description_in(comment: str) -> str:
    comment = _TAG.sub("", comment[:MAX_TEXT]).strip()
    return "" if _VERDICT.match(comment) else comment


def calls_several(description: str) -> bool:
    """Whether what it describes is in the plural."""
    nouns = [head.words[-1].lower() for head in prose_heads(description)]
    return bool(nouns) and singular(nouns[0]) != nouns[0]


def senses(entry: str, description: str) -> Iterator[Sense]:
    words = f" {fold_words(entry)} "
    for sense in _BETWEEN_SENSES.split(description):
        sense = _OPENING.sub("", sense)
        for work, maker in _WORK.findall(sense):
            yield Sense(work, _WORKS[maker])
        if words not in f" {fold_words(sense)} ":
            yield Sense(entry, sense)
        elif (title := _TITLE.match(sense)) and words in f" {fold_words(title[1])} ":
            yield Sense(title[1], sense[title.end() :])
        elif not entry.islower():
            for match in _NAME.finditer(sense):
                if words in f" {fold_words(match[0])} ":
                    yield _named(match)


def _named(match: re.Match[str]) -> Sense:
    """ "Zac Efron, actor", "Early diplomat Silas Deane" or "Comedian Rob Riggle"."""
    before, after = match.string[: match.start()].split(), match.string[match.end() :]
    words = match[0].split()
    for index in reversed(range(len(words) - 2)):
        meaning = fold(words[index]) not in given_names() and meaning_of(Head([words[index].lower()], []))
        if meaning and "person" in meaning.sets:
            before, words = before + words[: index + 1], words[index + 1 :]
            break
    description = after[2:] if after.startswith(", ") else "" if "," in "".join(before) else " ".join(before)
    if re.search(r"\b(?:name|of|by|for|in|from|like|and|with)$", description):  # It describes something else.
        description = ""
    return Sense(" ".join(words), description)
