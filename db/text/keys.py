"""The built-in keys of facts: which headers mean them, and the form of their values."""

import re
from functools import cache, lru_cache

from db import packages
from db.text.demonyms import OF_COUNTRIES
from db.text.facts import Facts, life_years, nationalities
from db.text.shapes import countries, us_states

_BUILT_IN = {
    "state": r"(?:(?:u\.?s\.?|home) )?states?(?: ?(?:/|or|,) ?(?:territory|province|district).*)?",
    "country": r"(?:countr(?:y|ies)|nation)(?: of origin| ?(?:/|or) ?(?:region|territory|area|dependency))?",
    "place": r"(?:(?:place|region) of )?origins?|location|(?:state|countr\w+) ?(?:/|or) ?(?:state|countr).*",
    "capital": r"capital(?: city)?",
    "code": r"(?:(?:iso[\d -]*|postal|usps|fips|iata|ioc) )?(?:code|abbreviation|abbr?\.?|abbrev\.?)",
    "symbol": r"(?:(?:chemical|ticker|currency) )?symbol|sym\.?",
    "demonym": r"demonyms?",
    "nationality": r"nationality|nat\.?|citizenship",
    "life": r"life(?: ?span| dates|time)?|lived|(?:born|birth) ?(?:[–/-]|and) ?(?:died|death)",
    "born": r"born|birth(?: ?(?:date|year))?|(?:date|year) of birth|dob",
    "died": r"died|death(?: (?:date|year))?|(?:date|year) of death",
}
_BUILT_IN_HEADER = re.compile("|".join(f"(?P<{key}>{header})" for key, header in _BUILT_IN.items()))
_DATED = re.compile(r"(?<![\d,])(\d{3,4}|\d\d?(?= B\.?C))(?!\w|,\d)( B\.?C)?")
_AGE = re.compile(r"\(aged? [^()]*\)")
_USUAL_NAMES = {"UK": "United Kingdom"} | dict.fromkeys(["US", "U.S.", "USA"], "United States")


def built_in_key(header: str) -> str:
    """`born` for "Date of birth", and "" for most headers.

    Two words stand for a pair of keys: `life` for born and died, and `place` for state and country.
    """
    found = _BUILT_IN_HEADER.fullmatch(header.lower().replace("_", " "))
    return (found.lastgroup or "") if found else ""


def built_in_facts(key: str, values: list[str]) -> Facts:
    """A cell's values in the form that a built-in key has everywhere."""
    if key == "life":
        return {event: [str(year)] for event, year in life_years(f"({values[0].strip('()')})").items()}
    if key == "place":
        return _regions_in([part.strip() for value in values for part in value.split(",")])
    if key in ("born", "died"):
        year = _DATED.search(_AGE.sub("", " ".join(values)))
        values = [f"{'-' * bool(year[2])}{year[1]}"] if year else []
    elif key == "nationality":
        values = [each for value in values for each in _nationalities_of(value)]
    elif key == "state":
        values = [_states_by_code().get(value, value) for value in values]
    elif key == "country":
        values = [_USUAL_NAMES.get(value, value) for value in values]
    return {key: list(dict.fromkeys(values))} if values else {}


def _regions_in(places: list[str]) -> Facts:
    found = {
        "state": [place for place in places if place in us_states()],
        "country": [place for place in places if place in countries() and place not in us_states()],
    }
    return {key: values for key, values in found.items() if values}


@lru_cache(maxsize=1024)
def _nationalities_of(text: str) -> list[str]:
    """A column of nationalities holds countries as often as adjectives."""
    adjective = OF_COUNTRIES.get(_USUAL_NAMES.get(text, text), [text])[0]
    return nationalities(adjective) or [text]


@cache
def _states_by_code() -> dict[str, str]:
    return packages.us_states()
