"""What a column's header says for its holding the things that the page lists."""

import re

from crawler.extract.subject import PEOPLE, Kind, Subject, kind_of, means_person, nouns_in
from db.text.nouns import word_set

NAMED = 5.5  # "Name", or the title's own word.
LIKELY = 3.0  # A synonym, or any word for a person on a list of people.
CHAMPION_SIDE = LIKELY - 0.1  # "Team", on a list of champions.
HINTED = 1.0
UNKNOWN = 0.0
ATTRIBUTE = -3.0

_QUALIFIER = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]")
_HEAD_END = re.compile(r" (?:of|in|by|at|for|on|per|from|with|as|used|served) .*")
_ALTERNATIVES = re.compile(r"[/,:·]| or | and | & ")
_PLAIN_MODIFIERS = frozenset({"common", "english", "full", "s", "the"})
_ORDINALS = frozenset({"first", "second", "third", "st", "nd", "rd"})
_PLACING = re.compile(r"(?i:first|second|third|1st|2nd|3rd)(?:\s[Pp](?:lace|rize))?")
_COUNT = re.compile(r"no\b|#|№|number of|total|%")

# Headers of columns that describe an entry, unless the title says that they are what is listed.
ATTRIBUTES = word_set("""
    abbreviation address affiliation age agency appearance area arm award began birth birthplace born branch
    callsign capacity category cause ceremony chronology citation class classification club code college
    comment constituency continent coordinate country county course date day death decade definition
    department description detail died district division duration election end era established etymology
    event example explanation family fate field flag format founded from game genre gross group headquarter
    height hometown image industry information ingredient label language league length level lifespan link
    location logo loser losing manufacturer map mater meaning medal method month nation nationality network
    no notability note number occupation office opponent order origin owner page party percentage period
    photo photograph picture place platform population portrait pos position predecessor presidency province
    publisher range rank ranking rating reason record ref reference region reign relationship religion
    remark residence result role runner school score season seat sector service source sport start state
    status style subject successor summary symbol synopsis team tenure term territory ticker time to total
    type university until up venue vote website week weight year
""")
# They turn "Name" into another name than the one that the entry is known by.
_SECOND_NAMES = word_set("""
    alternate alternative arabic binomial birth botanical chinese courtesy cyrillic deputy era formal former
    greek hangul hanja hebrew japanese kanji korean latin local native official old original other previous
    real russian scientific translation vice
""")
# What an entrant may play for, or be; and the people who stand beside one.
_SIDES = word_set("club country nation school state team")
ATTENDANTS = word_set("caddie captain coach host manager owner presenter referee trainer umpire")
MEDALS = word_set("gold silver bronze")


def header_score(header: tuple[str, ...], subject: Subject) -> float:
    """The score of a stack of labels. "Opponent" above "Name" spoils it, and so does "Date" below."""
    scores = [label_score(label, subject) for label in header]
    if not scores:
        return UNKNOWN
    if scores[-1] == ATTRIBUTE or max(scores) <= UNKNOWN:
        return min(scores)
    return max(scores) if min(scores) >= UNKNOWN else HINTED


def label_score(label: str, subject: Subject) -> float:
    if subject.people and _PLACING.fullmatch(label):
        return LIKELY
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
    secondary = not _SECOND_NAMES.isdisjoint(foreign) and "renamed" not in subject.words
    if head == "title" and subject.people:
        return ATTRIBUTE
    if head in ("name", "title") or head in subject.heads:
        if secondary:
            return HINTED
        if head == "name" and foreign and foreign[-1] in ATTRIBUTES:
            return UNKNOWN  # "Team name" on a list of players
        if head == "title" and subject.kind is not Kind.WORKS:
            return LIKELY
        if _PLAIN_MODIFIERS.issuperset(foreign):
            return NAMED
        return LIKELY + 1 if head in ("name", "title") else LIKELY - 0.5
    if head in subject.synonyms or (head in ATTRIBUTES and "winning" in modifiers):
        return LIKELY
    if subject.people and head in ATTENDANTS and head not in subject.words:
        return UNKNOWN
    if subject.kind is Kind.ENTRANTS and head in _SIDES:
        return CHAMPION_SIDE if "champion" in subject.heads and head in ("team", "club") else UNKNOWN
    if subject.kind is Kind.ENTRANTS and kind_of(head) is Kind.CHARACTERS:
        return LIKELY
    if subject.people and (kind_of(head) in PEOPLE or head in MEDALS) and head not in ATTRIBUTES:
        return HINTED if secondary else LIKELY
    if subject.people and head == "team" and _ORDINALS.intersection(modifiers):  # The all-stars' "First team"
        return UNKNOWN
    if head in ATTRIBUTES:
        return ATTRIBUTE
    if head in subject.words or not subject.heads.isdisjoint(modifiers):
        return HINTED
    if subject.kind is Kind.THINGS and kind_of(head) is Kind.WORKS:
        return HINTED
    return -HINTED if means_person(head) or head in _SECOND_NAMES else UNKNOWN
