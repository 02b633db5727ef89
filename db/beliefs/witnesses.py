"""Each source's claims about a name, and how much each claim weighs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache

from msgspec import Struct

from db.beliefs.lists import Roots, roots_of
from db.sets.classify import sets_of_thing
from db.sets.clues import ANYTHING
from db.sets.filing import filing_of, title_filing
from db.text.facts import gender, nationalities

# A claim weighs by what states it.
IMPORTED = 100  # The user.
CURATED = 12  # The lexicon, or the description of the name's own article.
STATED = 4  # A list's title, a pack, or a note that can mean only this.
SUGGESTED = 3  # A heading, or a note that may mean something else.
HINTED = 2  # A word in passing, a home or a given name.
FAINT = 1  # A word that often means something else.

GENDERS = frozenset({"man", "woman"})
PARTS_OF_BRITAIN = frozenset({"English", "Scottish", "Welsh", "Northern Irish"})
SET = "set"  # The key of a claim of membership.

_ANY_ART = re.compile(r"(?i)(?<!visual )(?<!fine )\b(?:arts|artists?)\b")  # Singers and dancers too.

Claim = tuple[str, str]  # A key and a value.


class Voice(IntEnum):
    ARTICLE = auto()
    LIST = auto()
    LEXICON = auto()
    PACK = auto()
    IMPORT = auto()

    @property
    def weight(self) -> int:
        """Of what it says outright."""
        return IMPORTED if self is Voice.IMPORT else STATED if self in (Voice.LIST, Voice.PACK) else CURATED


class Listed(Struct, frozen=True):
    """The facts of an entry that are weighed. Its others pass as they are."""

    nationality: tuple[str, ...] = ()
    state: tuple[str, ...] = ()
    country: tuple[str, ...] = ()
    born: tuple[str, ...] = ()
    died: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)  # Equal ones are shared, so identity serves as a quick hash.
class Witness:
    voice: Voice
    source: int  # The id of a list's page, or else of the source.
    sets: frozenset[str]
    weights: Mapping[Claim, int]


def tally(witnesses: Iterable[Witness]) -> Counter[Claim]:
    """A source counts once, however often it repeats a claim. A given name counts once for all."""
    best: dict[tuple[object, Claim], int] = {}
    for witness in witnesses:
        for claim, weight in witness.weights.items():
            is_echo = weight == HINTED and claim[1] in GENDERS
            key = None if is_echo else (witness.voice, witness.source), claim
            best[key] = max(weight, best.get(key, 0))
    total = Counter[Claim]()
    for (_, claim), weight in best.items():
        total[claim] += weight
    return total


@lru_cache(maxsize=4096)
def list_witness(
    page_id: int,
    title: str,
    section: str,
    sets: str,
    usual_gender: str | None,
    nationality: tuple[str, ...],
    state: tuple[str, ...],
    country: tuple[str, ...],
) -> Witness:
    """One entry. It records what its page claims, and its title and section tell on what grounds."""
    fed, roots = frozenset(sets.split()), roots_of(title, section)
    weights = _each({"nationality": nationality, "state": state, "country": country}, STATED)
    if "person" in fed:
        weights |= _callings(fed, title, section, usual_gender, roots) | _origins(nationality, roots)
    else:
        weights |= _each({SET: fed}, STATED)
    return _shared(Voice.LIST, page_id, fed, frozenset(weights.items()))


def article_witness(description: str) -> Witness:
    sets = sets_of_thing(ANYTHING, description)
    stated = {
        SET: [*sets, *filter(None, [gender("", description)])],
        "nationality": nationalities(description),
    }
    return _shared(Voice.ARTICLE, 0, sets, frozenset(_each(stated, CURATED).items()))


def source_witness(
    voice: Voice, source_id: int, claims: Iterable[Claim], usual_gender: str | None
) -> Witness:
    weights = dict.fromkeys(claims, voice.weight)
    if voice is Voice.PACK and usual_gender and (SET, usual_gender) in weights:
        weights[SET, usual_gender] = HINTED
    sets = frozenset(value for key, value in weights if key == SET)
    return _shared(voice, source_id, sets, frozenset(weights.items()))


@lru_cache(maxsize=4096)
def _shared(
    voice: Voice, source: int, sets: frozenset[str], weights: frozenset[tuple[Claim, int]]
) -> Witness:
    return Witness(voice, source, sets, dict(weights))


def _each(facts: Mapping[str, Iterable[str]], weight: int) -> dict[Claim, int]:
    return {(key, value): weight for key, values in facts.items() for value in values}


def _callings(
    fed: frozenset[str], title: str, section: str, usual_gender: str | None, roots: Roots
) -> dict[Claim, int]:
    titled = title_filing(title).people
    headed = filing_of(title, (section,), "", None).people
    weights = {
        (SET, name): STATED if name in titled else SUGGESTED if name in headed else HINTED for name in fed
    }
    if "artist" in fed and "artist" not in titled and _ANY_ART.search(section):
        weights[SET, "artist"] = FAINT
    for name in fed & GENDERS:
        if name in titled or name in headed:
            weights[SET, name] = 2 * STATED
        elif name != usual_gender:  # A note said so, and it may have spoken of a parent or a spouse.
            weights[SET, name] = SUGGESTED if "actress" in fed and not roots.ancestry else FAINT
    if usual_gender and not fed.isdisjoint(GENDERS):
        weights.setdefault((SET, usual_gender), HINTED)
    return weights


def _origins(claimed: tuple[str, ...], roots: Roots) -> dict[Claim, int]:
    """The nationalities that an entry gives a person, with the ancestry or the home that its list gives."""
    noted = [each for each in claimed if each not in roots.nationalities]
    weights = _each(
        {"ancestry": list(roots.ancestry), "residence": [*filter(None, [roots.residence])]}, STATED
    )
    for each in claimed:
        if each in noted:  # The "Irish" of "Irish-American" is as likely to be ancestry.
            weight = SUGGESTED if "American" in claimed and each != "American" else STATED
        elif each in roots.citizens:  # A list of Serbs that calls someone American goes by descent.
            weight = SUGGESTED if noted and not roots.ancestry else STATED
        else:
            weight = HINTED if roots.residence else 0
        weights["nationality", each] = weight
    return weights
