"""What a piece of text looks like: a name, a person's name, a date, a role, a country."""

import re
from functools import cache, lru_cache

from crawler.extract import vocabulary
from db.text.shapes import regions

MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b"
)
_DATE_WORD = rf"(?:{MONTH}|BCE?|AD|CE|ca?\.|present|century|to|fl\.|[\s.,/?–—-])"
DATE = rf"{_DATE_WORD}{{0,6}}\d(?:\d|st|nd|rd|th|(?<=0)s|{_DATE_WORD}){{0,40}}"

_MAX_NAME = 150
_DATE = re.compile(DATE)
_LETTER = re.compile(r"[^\W\d_]")
_WORD = re.compile(r"[^\W\d_]+")
_LOWER_CASE_WORD = re.compile(r"(?<![^ ])[a-z]+(?![^ ,])")
_REALM = re.compile(r" of | for | to |,")
_DIGIT = re.compile(r"\d(?!\d*(?:st|nd|rd|th) )")
# Why a row has no name; or a pointer, an address or a colour code.
_EXCUSE = re.compile(
    r"(?:Office|Position|Post|Seat|Title) (?i:vacant|vacated|abolished|deactivated|retired|unified)"
    r"|[Nn]o(?:t|ne) (?i:awarded|held|known|available|given|contested)\b|(?:Grand|Sub) [Tt]otals?$"
    r"|[Nn]o (?:award|prize|competition|tournament|election|winner|champion|official)s?\b|No Awards?$"
    r"|(?:Vacant|Cancell?ed) (?:due|from|until|since|through)\b"
    r"|(?:Sources?|https?):|[Ss]ee (?:also|below|above)\b|[0-9A-F]{6}$"
)
_LEGEND_TITLE = re.compile(
    r"(?i:(?:table |colou?r )?(?:key|legend|abbreviations)(?: to .*)?|contents)|.* key"
)
_NATIONAL_SIDE = re.compile(r" at the \d{4} | at the (?:Para|O)lympics| national .*team$")


def is_name(text: str, *, marked: bool) -> bool:
    """Whether text could be a name. Italics or quotes mark a title, and a title can be anything."""
    if not text or len(text) > _MAX_NAME:
        return False
    if marked and text.isdigit():
        return True
    if _DATE.fullmatch(text):
        return False
    if text.lower().rstrip(".") in vocabulary.PLACEHOLDERS or _EXCUSE.match(text):
        return False
    return (marked and text[0].isdigit()) or text[0].isalpha() or _LETTER.search(text) is not None


def is_full_name(text: str) -> bool:
    """Whether text has the shape of a person's name of two words or more."""
    return " " in text and could_be_person(text)


@lru_cache(maxsize=256)  # Several rules ask about the same name in turn.
def could_be_person(text: str) -> bool:
    if text.count(" ") > 8 or text.islower() or _DIGIT.search(text):
        return False
    return vocabulary.PARTICLES.issuperset(_LOWER_CASE_WORD.findall(text)) and not is_institution(text)


def could_be_about_person(title: str) -> bool:
    return could_be_person(title.partition(" (")[0].partition(",")[0])


def is_institution(text: str) -> bool:
    """Whether text names a body, prize or place."""
    return not vocabulary.INSTITUTIONS.isdisjoint(_own_words(text))


def is_legend_title(text: str) -> bool:
    """Whether text announces an explanation of the list's symbols."""
    return _LEGEND_TITLE.fullmatch(text.rstrip(":")) is not None


def is_role(text: str) -> bool:
    """Whether text is only a title or an office, such as "Sir" or "Prime Minister of Peru"."""
    words = _own_words(text)
    return bool(words) and (words[-1] in vocabulary.OFFICES or vocabulary.HONORIFICS.issuperset(words))


def is_region(title: str) -> bool:
    """Whether a title is a country, a US state, a continent or a national team."""
    return title in _regions() or (" " in title and _NATIONAL_SIDE.search(title) is not None)


@lru_cache(maxsize=256)
def _own_words(text: str) -> list[str]:
    """The words of a name, less its realm: "Mary" for "Mary of the United Kingdom"."""
    return _WORD.findall(_REALM.split(text, maxsplit=1)[0].lower())


@cache
def _regions() -> frozenset[str]:
    return regions().union(vocabulary.OTHER_REGIONS)
