"""What a column's header says for its holding the things that the page lists."""

import re
from enum import IntEnum, auto
from functools import lru_cache
from typing import TypeAlias

from crawler.extract.subject import Kind, Subject, kind_of, means_person, nouns_in
from db.sets.clues import meaning_of
from db.text.nouns import Head, word_set

Header: TypeAlias = tuple[str, ...]  # Stacked labels, from the top.


class Fit(IntEnum):
    """How a header bears on the subject. The order only chooses among the readings of one header."""

    ATTRIBUTE = auto()  # "Date", "Cause"
    BYSTANDER = auto()  # "Coach" or "Spouse", on a list of other people
    MAKER = auto()  # "Director", on a list of works or other known things
    SOMEONE = auto()  # "Player", on a list of who knows what
    UNKNOWN = auto()
    ASPECT = auto()  # "Tunnel length", on a list of tunnels
    IDENTIFIER = auto()  # "Callsign", "Article"
    SECOND_NAME = auto()  # "Latin name", "Deputy mayor"
    KIN = auto()  # A noun of the title's set
    HINT = auto()  # Another word of the title
    PERSON = auto()  # Any word for one, on a list of people
    PRIZE = auto()  # "Gold", "Rookie of the Year"
    STAND_IN = auto()  # "Winner" and "Incumbent" mean whoever is listed
    SYNONYM = auto()
    QUALIFIED_NOUN = auto()  # "Largest city", on a list of cities
    QUALIFIED_NAME = auto()  # "Marker name"
    NAME = auto()  # "Name", or the title's own noun


_QUALIFIER = re.compile(r"\([^()]*\)?|\[[^\[\]]*\]")
_HEAD_END = re.compile(r" (?:of|in|by|at|for|on|per|from|with|as|used|served) .*")
_ALTERNATIVES = re.compile(r"[/,:·]| or | and | & ")
_PLAIN_MODIFIERS = frozenset({"common", "english", "full", "s", "the"})
_ORDINALS = frozenset({"first", "second", "third", "st", "nd", "rd"})
_PLACING = re.compile(r"(?i:first|second|third|1st|2nd|3rd)(?:\s[Pp](?:lace|rize))?")
_PRIZE = re.compile(
    r"^(?:best|most) | of\sthe\s(?:year|season|month|week)|\w (?:award|medal|prize|trophy)$"
    r"|\b(?:mvp|singles|doubles)$"
)
_COUNT = re.compile(r"no\b|#|№|number of|total|%")

# Headers of columns that describe an entry, unless the title says that they are what is listed.
ATTRIBUTES = word_set("""
    abbreviation address affiliation age agency appearance area arm award began birth birthplace born branch
    callsign capacity carry category cause ceremony chronology citation city class classification closed club
    code college comment constituency continent coordinate country county course crime cross date day death
    decade definition department depth description design detail diameter died district division duration
    election elevation end era established etymology event example explanation family fate field flag format
    founded frequency from fuel function game genre gross group headquarter height hometown image industry
    information ingredient joined kind label language league length level lifespan link locale locality
    location logo loser losing manner manufacturer map marriage mass mater meaning medal method mode month
    nation nationality nature network no notability note number occupation office opened operator opponent
    order origin owner page party percentage period photo photograph picture place platform population
    portrait pos position preceded predecessor presidency province publisher purpose range rank ranking rating
    reason record ref reference region reign relationship religion remark replaced residence result role
    runner school score season seat sector service size source speed sport start state status style subject
    succeeded successor summary symbol synopsis team tenure term terminus territory ticker time to total town
    type university until up venue vote website week weight width year
""")
# They turn "Name" into another name than the one that the entry is known by.
_SECOND_NAMES = word_set("""
    alternate alternative arabic assistant binomial birth botanical chinese courtesy cyrillic defeated deputy
    era formal former greek hangul hanja hebrew japanese kanji korean latin lieutenant local losing native
    old opposing original other previous real russian scientific translation vice
""")
# What a thing may go by, if it has no name.
_IDENTIFIERS = word_set("article callsign designation entry event item model nickname number subject")
_FEATS = word_set("century debut haul record streak transaction trick")  # Each goes by the name of its doer.
_STAND_INS = word_set("incumbent individual officeholder person representative")
_SIDES = word_set("club school team")
_BYSTANDERS = word_set("""
    assassin caddie captain character coach consort father host manager monarch mother nominator owner
    parent presenter referee sovereign spouse trainer umpire
""")
_MEDALS = word_set("gold silver bronze")


def header_fits(headers: tuple[Header, ...], subject: Subject) -> list[Fit]:
    """The fit of each of a table's headers, in the light of the others."""
    fits = [_header_fit(header, subject) for header in headers]
    if "champion" in subject.heads and max(fits) < Fit.STAND_IN:
        for position, header in enumerate(headers):
            if fits[position] >= Fit.PERSON:
                break
            # The team won, and the people after it only played for it.
            if " ".join(header).lower() in _SIDES:
                after = (min(fit, Fit.BYSTANDER) for fit in fits[position + 1 :])
                return [*fits[:position], Fit.NAME, *after]
    if max(fits) >= Fit.PERSON:  # A thing goes by its number only for want of a name.
        return [Fit.UNKNOWN if fit is Fit.IDENTIFIER else fit for fit in fits]
    if not subject.people:  # With no first name beside it, a Latin name may be the only one.
        return [Fit.UNKNOWN if fit is Fit.SECOND_NAME else fit for fit in fits]
    return fits


def _header_fit(header: Header, subject: Subject) -> Fit:
    """The fit of a stack of labels. "Opponent" above "Name" spoils it, and so does "Date" below."""
    fits = [_label_fit(label, subject) for label in header] or [Fit.UNKNOWN]
    if fits[-1] is Fit.ATTRIBUTE or max(fits) <= Fit.UNKNOWN:
        return min(fits)
    return Fit.SECOND_NAME if min(fits) <= Fit.BYSTANDER else max(fits)


@lru_cache(maxsize=256)  # A page's tables share most of their labels.
def _label_fit(label: str, subject: Subject) -> Fit:
    if subject.people and _PLACING.fullmatch(label):
        return Fit.PRIZE
    label = label.lower()
    if label.endswith((" by", "\nby")) or (_COUNT.match(label) and "one" not in subject.words):
        return Fit.ATTRIBUTE  # "Directed by", "No. of wins"
    fit = max((_phrase_fit(nouns, subject) for nouns in phrases_in(label)), default=Fit.UNKNOWN)
    return max(fit, Fit.PRIZE) if subject.kind is Kind.ENTRANTS and _PRIZE.search(label) else fit


def phrases_in(label: str) -> list[list[str]]:
    """The words of each thing that a label names, its noun last: two for "Country or name of area"."""
    label = _QUALIFIER.sub("", label.lower()).replace("play-by-play", "commentator")
    parts = _ALTERNATIVES.split(label.replace("\n", " "))
    if "\n" in label:  # A line break may only wrap the label, or may start another: "Name", then "Lifespan".
        parts.append(label.partition("\n")[0])
    parts = [f"{part[8:]} name" if part.startswith("name of ") else part for part in parts]
    return [nouns for part in parts if (nouns := nouns_in(_HEAD_END.sub("", part)))]


def _phrase_fit(nouns: list[str], subject: Subject) -> Fit:
    *modifiers, head = nouns
    foreign = [word for word in modifiers if word not in subject.words and word not in subject.synonyms]
    secondary = not _SECOND_NAMES.isdisjoint(foreign) and "renamed" not in subject.words
    if head in _FEATS and head in subject.heads and not subject.sets:  # "Record" heads the time or score.
        return Fit.ATTRIBUTE
    if head == "title" and (subject.people or subject.kind is Kind.CHARACTERS):
        return Fit.ATTRIBUTE
    if head in ("name", "title") or head in subject.heads:
        if secondary:
            return Fit.SECOND_NAME
        if head == "name" and foreign and foreign[-1] in ATTRIBUTES:
            return Fit.UNKNOWN  # "Team name" on a list of players
        if head == "title" and subject.kind is not Kind.WORKS and subject.heads.isdisjoint(modifiers):
            return Fit.IDENTIFIER
        if _PLAIN_MODIFIERS.issuperset(foreign):
            return Fit.NAME
        return Fit.QUALIFIED_NAME if head in ("name", "title") else Fit.QUALIFIED_NOUN
    if subject.people and (fit := _fit_among_people(nouns, subject)):
        return Fit.SECOND_NAME if secondary and fit > Fit.UNKNOWN else fit
    if head in subject.synonyms:
        return Fit.SYNONYM
    if (_IDENTIFIERS.issuperset(nouns) or nouns == ["call", "sign"]) and not subject.people:
        return Fit.IDENTIFIER
    if head in ATTRIBUTES:
        return Fit.SYNONYM if "winning" in modifiers else Fit.ATTRIBUTE
    if not subject.heads.isdisjoint(_FEATS) and (means_person(head) or head in subject.words):
        return Fit.SYNONYM
    if head in subject.words:
        return Fit.HINT
    if not subject.heads.isdisjoint(modifiers):
        return Fit.ASPECT
    if means_person(head):
        return Fit.SOMEONE if subject.kind is Kind.THINGS and not subject.sets else Fit.MAKER
    meaning = meaning_of(Head(nouns, [])) if subject.sets else None
    if meaning and not subject.sets.isdisjoint(meaning.sets):
        return Fit.KIN
    return Fit.SECOND_NAME if head in _SECOND_NAMES else Fit.UNKNOWN


def _fit_among_people(nouns: list[str], subject: Subject) -> Fit | None:
    *modifiers, head = nouns
    if head in _MEDALS or (head == "team" and not _ORDINALS.isdisjoint(modifiers)):  # "First team" all-stars
        return Fit.PRIZE
    if head in _BYSTANDERS and head not in subject.words and head not in subject.synonyms:
        return Fit.BYSTANDER
    if head in ATTRIBUTES:
        return None
    if head in _STAND_INS or kind_of(head) is Kind.ENTRANTS:
        return Fit.PERSON if modifiers and head not in _STAND_INS else Fit.STAND_IN
    return Fit.PERSON if kind_of(head) is Kind.PEOPLE or head in subject.synonyms else None
