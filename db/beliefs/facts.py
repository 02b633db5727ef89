"""Where a person is from, as far as the witnesses bear it out."""

from collections import Counter
from collections.abc import Sequence

from db.beliefs.witnesses import (
    CURATED,
    HINTED,
    IMPORTED,
    PARTS_OF_BRITAIN,
    STATED,
    SUGGESTED,
    Claim,
    Witness,
)
from db.text.demonyms import OF_COUNTRIES
from db.text.facts import nationalities

_PLACES = "ancestry", "residence", "state", "country"
_TWO_SOURCES = STATED + SUGGESTED


def believed_facts(witnesses: Sequence[Witness], weights: Counter[Claim], is_famous: bool) -> set[Claim]:
    nations = _nationalities(weights, is_famous)
    believed = {("nationality", each) for each in nations}
    for witness in witnesses:
        hinted = {value for key, value in witness.weights if key == "nationality"}
        # An entry that has the wrong country is about a namesake, a relative or a passing guest.
        if hinted and hinted.isdisjoint(nations) and (nations or is_famous):
            continue
        if all(_is_home(value, nations) for key, value in witness.weights if key == "country"):
            believed.update(claim for claim in witness.weights if claim[0] in _PLACES)
    return believed | {claim for claim, weight in weights.items() if weight >= IMPORTED}


def _nationalities(weights: Counter[Claim], is_famous: bool) -> set[str]:
    """The best attested, and any other that two sources give. One list is not enough for the famous."""
    ancestries = {each for key, value in weights if key == "ancestry" for each in nationalities(value)}
    support = {
        # Lists of a nation's people take in its emigrants' children.
        value: weight - STATED * (value in ancestries and weight < CURATED)
        for (key, value), weight in weights.items()
        if key == "nationality"
    }
    least = _TWO_SOURCES if is_famous else min(max([STATED, *support.values()]), _TWO_SOURCES)
    believed = {value for value, weight in support.items() if weight >= least}
    parts = {value: weight for value, weight in support.items() if value in PARTS_OF_BRITAIN}
    if "British" in believed and believed.isdisjoint(parts) and len(parts) == 1:
        believed.update(value for value, weight in parts.items() if weight > HINTED)
    return believed


def _is_home(country: str, nations: set[str]) -> bool:
    return not nations or country not in OF_COUNTRIES or OF_COUNTRIES[country][0] in nations
