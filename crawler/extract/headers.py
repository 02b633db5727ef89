"""What a column's header says for its holding the things that the page lists."""

import re

from crawler.extract import vocabulary
from crawler.extract.subject import Kind, Subject, means_person, nouns_in

NAMED = 5.5  # "Name", or the title's own word.
LIKELY = 3.0  # A synonym, or any word for a person on a list of people.
HINTED = 1.0
UNKNOWN = 0.0
ATTRIBUTE = -3.0

_QUALIFIER = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]")
_HEAD_END = re.compile(r" (?:of|in|by|at|for|on|per|from|with|as|used|served) .*")
_ALTERNATIVES = re.compile(r"[/,:·]| or | and | & ")
_PLAIN_MODIFIERS = frozenset({"common", "english", "full", "s", "the"})
_COUNT = re.compile(r"no\b|#|№|number of|total|%")


def header_score(header: tuple[str, ...], subject: Subject) -> float:
    """The score of a stack of labels. "Opponent" above "Name" spoils it, and so does "Date" below."""
    scores = [label_score(label, subject) for label in header]
    if not scores:
        return UNKNOWN
    if scores[-1] == ATTRIBUTE or max(scores) <= UNKNOWN:
        return min(scores)
    return max(scores) if min(scores) >= UNKNOWN else HINTED


def label_score(label: str, subject: Subject) -> float:
    if label.endswith((" by", "\nby")) or (_COUNT.match(label.lower()) and "one" not in subject.words):
        return ATTRIBUTE  # "Directed by", "No. of wins"
    return max((_phrase_score(nouns, subject) for nouns in phrases_in(label)), default=UNKNOWN)


def phrases_in(label: str) -> list[list[str]]:
    """The words of each thing that a label names, its noun last: two for "Country or name of area"."""
    label = _QUALIFIER.sub("", label.lower()).replace("play-by-play", "commentator")
    parts = _ALTERNATIVES.split(label.replace("\n", " "))
    if "\n" in label:  # A line break may only wrap the label, or may start another: "Name", then "Lifespan".
        parts.append(label.partition("\n")[0])
    return [nouns for part in parts if (nouns := nouns_in(_HEAD_END.sub("", part)))]


def _phrase_score(nouns: list[str], subject: Subject) -> float:
    *modifiers, head = nouns
    foreign = [word for word in modifiers if word not in subject.words and word not in subject.synonyms]
    secondary = not vocabulary.SECOND_NAMES.isdisjoint(foreign)
    if head == "title" and subject.people:
        return ATTRIBUTE
    if head in ("name", "title") or head in subject.heads:
        if secondary:
            return HINTED
        if head == "name" and foreign and foreign[-1] in vocabulary.ATTRIBUTES:
            return UNKNOWN  # "Team name" on a list of players
        if head == "title" and subject.kind is not Kind.WORKS:
            return LIKELY
        if _PLAIN_MODIFIERS.issuperset(foreign):
            return NAMED
        return LIKELY + 1 if head in ("name", "title") else LIKELY - 0.5
    if head in subject.synonyms or (head in vocabulary.ATTRIBUTES and "winning" in modifiers):
        return LIKELY
    if subject.people and head in vocabulary.ATTENDANTS and head not in subject.words:
        return UNKNOWN
    if subject.kind is Kind.ENTRANTS and head in vocabulary.SIDES:
        return LIKELY - 0.1 if "champion" in subject.heads and head in ("team", "club") else UNKNOWN
    if subject.kind is Kind.ENTRANTS and head in vocabulary.CHARACTERS:
        return LIKELY
    if subject.people and (means_person(head) or head in vocabulary.ENTRANTS or head in vocabulary.MEDALS):
        return HINTED if secondary else LIKELY
    if head in vocabulary.ATTRIBUTES:
        return ATTRIBUTE
    if head in subject.words or not subject.heads.isdisjoint(modifiers):
        return HINTED
    if subject.kind is Kind.THINGS and head in vocabulary.WORKS:
        return HINTED
    return -HINTED if means_person(head) or head in vocabulary.SECOND_NAMES else UNKNOWN
