"""The lists that recipes take from outside WordNet's hierarchy."""

import re
from collections.abc import Iterator, Mapping
from math import log10

from db import packages
from db.lexicon.build.fame import UNSEEN, Usage, fame_of
from db.lexicon.build.inventory import CENSUS, GEONAMES, OWN, PLAIN, WORDNET, Claim
from db.lexicon.build.senses import Senses
from db.lexicon.sources.closed_classes import INTERJECTIONS
from db.lexicon.sources.elements import ELEMENTS
from db.sets.namesakes import NO_KIND
from db.text.demonyms import OF_COUNTRIES, OF_US_STATES

_CODE_FAME = 70
_SLIPS = 0.01  # The share of a name's bearers that may be put down to error.


def outside_lists(senses: Senses, usage: Usage) -> dict[str, list[Claim]]:
    """Each list by the name that recipes give it."""

    def by_use(name: str, kind: str = NO_KIND) -> Claim:
        return Claim(name, min(_CODE_FAME, fame_of(usage.name_zipf(name))), PLAIN, OWN, kind)

    men, women = packages.census_names("dist.male.first"), packages.census_names("dist.female.first")
    return {
        "male names": list(_census_names(_without_slips(men, women), usage)),
        "female names": list(_census_names(_without_slips(women, men), usage)),
        "surnames": [*_census_names(usage.surnames, usage), *_famous_surnames(senses)],
        "state codes": [
            Claim(code, _CODE_FAME, PLAIN + 15, GEONAMES, "symbol") for code in packages.us_states()
        ],
        "element symbols": [
            by_use(names[0], "symbol")._replace(name=symbol) for symbol, names in ELEMENTS.items()
        ],
        "demonyms": [
            by_use(word, "term") for words in (OF_COUNTRIES | OF_US_STATES).values() for word in words
        ],
        "interjections": list(map(by_use, sorted(INTERJECTIONS))),
        "abbreviations": list(_abbreviations(senses)),
    }


def _without_slips(bearers: Mapping[str, float], others: Mapping[str, float]) -> dict[str, float]:
    """The census has a few men called Mary, and women called Robert, from boxes ticked wrongly."""
    return {name: share for name, share in bearers.items() if share > _SLIPS * others.get(name, 0)}


def _census_names(percentages: Mapping[str, float], usage: Usage) -> Iterator[Claim]:
    for rank, (name, percentage) in enumerate(percentages.items(), start=1):
        if percentage:  # The rest are borne by fewer than one in 200,000.
            by_rank = 96 - 14 * log10(rank + 5)
            by_use = fame_of(usage.zipf.get(name, UNSEEN))
            spelled = re.sub(r"(?<=^Mc).", lambda match: match[0].upper(), name.capitalize())
            yield Claim(spelled, (by_rank + min(by_use, by_rank + 12)) / 2, PLAIN, CENSUS)


def _famous_surnames(senses: Senses) -> Iterator[Claim]:
    for person in senses.people.values():
        if person.surname:
            yield Claim(person.surname, person.fame - 10, PLAIN - 10, WORDNET)


def _abbreviations(senses: Senses) -> Iterator[Claim]:
    """Single letters and numerals are left out."""
    for its_senses in senses.of.values():
        for name, fame, _, abbreviated, kind in its_senses:
            if abbreviated and not re.fullmatch(r".|\d.*|[clxvi]+|[CLXVI]+|.* .*", name):
                yield Claim(name, fame, PLAIN, WORDNET, kind)
