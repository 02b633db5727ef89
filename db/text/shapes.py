"""What a name's own spelling tells: whether it is one, and a person's, a group's or a region's."""

import re
from functools import cache, lru_cache

from db import packages
from db.text.letters import fold
from db.text.vocabulary import (
    ENSEMBLES,
    INSTITUTIONS,
    INSTITUTIONS_OR_SURNAMES,
    NAME_JOINERS,
    OFFICES,
    PLACEHOLDERS,
    TITLE_WORDS,
)

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_DATE_WORD = rf"(?:{_MONTH}|BCE?|AD|CE|ca?\.|present|century|to|fl\.|[\s.,/?–—-])"
DATE = rf"{_DATE_WORD}{{0,6}}\d(?:\d|st|nd|rd|th|(?<=0)s|{_DATE_WORD}){{0,40}}"

MAX_NAME = 150
_YEARS_OR_DAY = re.compile(rf"\d{{4}} ?[–-]|{_MONTH}")
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"\b[^\W\d_]+")
_LOWER_CASE_WORD = re.compile(r"(?<![^ ])[a-z]+(?![^ ,])")
_REALM = re.compile(r" of | for | to |,")
_REALM_WORDS = frozenset({"of", "for", "to"})
_DIGIT = re.compile(r"\d(?!\d*(?:st|nd|rd|th) )")
# A date; why a row has no name; or a pointer or an address. Looking ahead only saves time.
_DATE_OR_EXCUSE = re.compile(
    rf"(?=[^0-9]*+[0-9]){DATE}$"
    r"|(?:Office|Position|Post|Seat|Title) (?i:vacant|vacated|abolished|deactivated|retired|unified)"
    r"|[Nn]o(?:t|ne) (?i:awarded|held|known|available|given|contested)\b|(?:Grand|Sub) [Tt]otals?$"
    r"|[Nn]o (?:award|prize|competition|tournament|election|winner|champion|official)s?\b|No Awards?$"
    r"|(?:Vacant|Cancell?ed) (?:due|from|until|since|through)\b"
    r"|(?:Sources?|https?):|[Ss]ee (?:also|below|above)\b"
)
_NATIONAL_SIDE = re.compile(r" at the \d{4} | at the (?:Para|O)lympics| national .*team$")
_EVENT = re.compile(
    r"(?:Deaths?|Murders?|Killing|Assassination|Disappearance|Shooting|Kidnapping|Execution|Suicide|Lynching"
    r"|Trial|Battle|Siege|Family|House|History|Mayor|Governor|President|Minister|Speaker|Order) of |\d{4}\b"
)
_ALSO_COUNTRIES = frozenset({"Netherlands", "Czech Republic", "Soviet Union", "Yugoslavia", "Czechoslovakia"})
_ALSO_REGIONS = frozenset({
    "Africa", "Alberta", "Asia", "East Germany", "England", "Europe", "Georgia (country)",
    "Georgia (U.S. state)", "Great Britain", "New York (state)", "North America", "Northern Ireland",
    "Oceania", "Ontario", "People's Republic of China", "Quebec", "Republic of Ireland", "Scotland",
    "South America", "The Bahamas", "The Gambia", "UK", "US", "USA", "USSR", "Wales", "Washington (state)",
    "West Germany",
})  # fmt: skip


def split_qualifier(title: str) -> tuple[str, str]:
    """ "Ann Lee" and "singer" from "Ann Lee (singer)"."""
    bare, _, qualifier = title.rpartition(" (")
    return (bare, qualifier[:-1]) if bare and qualifier.endswith(")") else (title, "")


def is_name(text: str, *, marked: bool) -> bool:
    """Whether text could be a name. Italics or quotes mark a title, and a title can be anything."""
    if not text or len(text) > MAX_NAME:
        return False
    if marked and text[0].isdigit() and not _YEARS_OR_DAY.search(text):
        return True
    if _DATE_OR_EXCUSE.match(text) or text.lower().rstrip(".") in PLACEHOLDERS:
        return False
    return text[0].isalpha() or _LETTER.search(text) is not None


def is_full_name(text: str) -> bool:
    """Whether text has the shape of a person's name of two words or more."""
    return " " in text and could_be_person(text)


@lru_cache(maxsize=256)  # Several rules ask about the same name in turn.
def could_be_person(text: str) -> bool:
    if text.count(" ") > 8 or text.islower() or _DIGIT.search(text):
        return False
    return NAME_JOINERS.issuperset(_LOWER_CASE_WORD.findall(text)) and not is_institution(text)


def could_be_about_person(title: str) -> bool:
    return could_be_person(title.partition(" (")[0].partition(",")[0])


def is_institution(text: str) -> bool:
    """Whether text names a body, prize or place."""
    words = _own_words(text)
    if not INSTITUTIONS.isdisjoint(words):
        return True
    return not INSTITUTIONS_OR_SURNAMES.isdisjoint(words) and words[0] not in given_names()


def is_role(text: str) -> bool:
    """Whether text is only a title or an office, such as "Sir" or "Prime Minister of Peru"."""
    words = _own_words(text)
    return bool(words) and (words[-1] in OFFICES or TITLE_WORDS.issuperset(words))


def is_region(title: str, *, teams: bool = True) -> bool:
    """Whether a title is a country, a US state, a continent or a national team."""
    if title in regions():
        return True
    return teams and (" at " in title or "team" in title) and _NATIONAL_SIDE.search(title) is not None


def _own_words(text: str) -> list[str]:
    """The words of a name, less its realm: "Mary" for "Mary of the United Kingdom"."""
    words = text.lower().split()
    if "".join(words).isalpha() and _REALM_WORDS.isdisjoint(words):  # As most names are.
        return words
    return _WORD.findall(_REALM.split(text, maxsplit=1)[0].replace("F.C", "FC").lower())


def _names_ensemble(name: str) -> bool:
    """The Beatles, Simon & Garfunkel, the Wright brothers."""
    words = name.split()
    if len(words) < 2:
        return False
    if words[0] == "The" and words[-1].endswith("s"):
        return True
    return not ENSEMBLES.isdisjoint(words) and "," not in name and " of " not in name


def names_thing(name: str) -> bool:
    """Whether a name is plainly no one person's, even on a list of people."""
    own = name.partition(",")[0]  # A title after the comma may name anything.
    if " of " in own:
        if _EVENT.match(own):
            return True
        own = own.partition(" of ")[0]
    words = own.split()
    if not words or is_institution(own) or is_region(name) or name.lower() in PLACEHOLDERS:
        return True
    if not own.istitle():
        common = sum(word.islower() and word.isalpha() and word not in NAME_JOINERS for word in words)
        if common > (len(words) > 3 or own.islower()) * 2 or len(words) > 9 or _EVENT.match(own):
            return True
    return _names_ensemble(own)


def has_personal_form(name: str) -> bool:
    """Two to five capitalized words, as most people's names are and many other names too."""
    words = name.split()
    return (
        1 < len(words) < 6
        and words[0] != "The"
        and all(word[0].isupper() or word in NAME_JOINERS or not word.isalnum() for word in words)
        and not names_thing(name)
    )


def starts_with_given_name(name: str) -> bool:
    """Whether a name of personal form opens with a common given name or with initials."""
    first = name.partition(" ")[0]
    known = first.endswith(".") or fold(first.partition("-")[0]) in given_names()
    return known and has_personal_form(name)


@cache
def given_names() -> dict[str, str]:
    """The census's given names, each with "male" or "female", whichever bears it more."""
    male, female = packages.census_names("dist.male.first"), packages.census_names("dist.female.first")
    return {name: "male" if male.get(name, 0) > female.get(name, 0) else "female" for name in male | female}


@cache
def countries() -> frozenset[str]:
    return _ALSO_COUNTRIES.union(country.name for country in packages.countries())


@cache
def us_states() -> frozenset[str]:
    return frozenset(packages.us_states().values())


@cache
def regions() -> frozenset[str]:
    return countries() | us_states() | _ALSO_REGIONS
