"""What a name's own spelling tells: whether it could be a person's, a group's or a region's."""

import re
from functools import cache

from db import packages
from db.text.letters import fold
from db.text.nouns import word_set
from db.text.people import PARTICLES

_ENSEMBLE_WORDS = word_set("""
    & + and Band Orchestra Quartet Quintet Sextet Trio Duo Ensemble Choir Chorus Brothers Bros. Sisters Boys
    Girls Singers Crew Group Project Experience Family Twins Kids Men All-Stars brothers sisters family""")
# Words that name a body, a place or an event and are next to never part of a person's name.
_THING_WORDS = word_set("""
    Academy Agency Airlines Airport Army Assembly Association Athletic Award Awards Battalion Bureau
    Center Centre Championship Championships City Club Co. College Commission Committee Company Conference
    Congress Corporation Corps Council County Cup Department District Division Empire F.C. FC A.F.C. AFC
    Federation Festival Force Foundation Games Government Hospital Inc Inc. Institute Institution
    International Islands Kingdom Laboratory League Legislature Library Ltd Ltd. Medal Ministry Movement
    Museum National Navy Network Office Olympics Organisation Organization Parliament Party Pictures Prize
    Program Province Railway Records Regiment Republic School Senate Series Service Society Stadium State
    States Studios Team Television Theatre Tournament Trophy Union United University World Productions RFC
    RLFC Vacant Vacated Unknown None Total TBA TBD N/A Various""")
_NAME_JOINERS = PARTICLES | word_set(
    "of the y i e ap ab ben bar ul ud ad ed at auf und v. d' ó ní mac nic a arap dan delas il no ua vanden wa"
)
_EVENT = re.compile(
    r"(?:Deaths?|Murders?|Killing|Assassination|Disappearance|Shooting|Kidnapping|Execution|Suicide|Lynching"
    r"|Trial|Battle|Siege|Family|House|History|Mayor|Governor|President|Minister|Speaker|Order) of |\d{4}\b"
)
_ALSO_COUNTRIES = frozenset({"Netherlands", "Czech Republic", "Soviet Union", "Yugoslavia", "Czechoslovakia"})
_ALSO_REGIONS = word_set("England Scotland Wales USSR USA UK Ontario Quebec Alberta") | {"Great Britain"}


def split_qualifier(title: str) -> tuple[str, str]:
    """ "Ann Lee" and "singer" from "Ann Lee (singer)"."""
    bare, _, qualifier = title.rpartition(" (")
    return (bare, qualifier[:-1]) if bare and qualifier.endswith(")") else (title, "")


def _names_ensemble(name: str) -> bool:
    """The Beatles, Simon & Garfunkel, the Wright brothers."""
    words = name.split()
    if len(words) < 2:
        return False
    if words[0] == "The" and words[-1].endswith("s"):
        return True
    return not _ENSEMBLE_WORDS.isdisjoint(words) and "," not in name and " of " not in name


def names_thing(name: str) -> bool:
    """Whether a name is plainly no one person's, even on a list of people."""
    own = name.partition(",")[0]  # A title after the comma may name anything.
    if " of " in own:
        if _EVENT.match(own):
            return True
        own = own.partition(" of ")[0]
    words = own.split()
    if not words or not _THING_WORDS.isdisjoint(words) or name in regions():
        return True
    if not own.istitle():
        common = sum(word.islower() and word.isalpha() and word not in _NAME_JOINERS for word in words)
        if common > (len(words) > 3 or own.islower()) * 2 or len(words) > 9 or _EVENT.match(own):
            return True
    return _names_ensemble(own)


def has_personal_form(name: str) -> bool:
    """Two to five capitalized words, as most people's names are and many other names too."""
    words = name.split()
    return (
        1 < len(words) < 6
        and words[0] != "The"
        and all(word[0].isupper() or word in _NAME_JOINERS or not word.isalnum() for word in words)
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
