"""The facts that a list's title, a heading or a note gives."""

import re
from functools import cache

from crawler.extract.subject import Kind, Subject
from db.text.demonyms import OF_COUNTRIES
from db.text.facts import Facts, nationalities, person_facts
from db.text.keys import built_in_facts
from db.text.shapes import countries, split_qualifier, us_states

_YEAR = r"(?:1[4-9]|20)\d\d"
_ONE_YEAR = re.compile(rf"(?<![\d–-])({_YEAR})(?![\w–-])")
_OPENING_YEAR = re.compile(rf"(?:^|\()({_YEAR})(?:$|[),;]| [a-zT])")
_EVENT = re.compile(r"\b(?:(?P<born>born|births)|deaths|died)\b")
_OPEN_ENDED = re.compile(r"\b(?:since|before|after|until)\b")
_PLACE = re.compile(
    r" (in|of|from) (?:the )?([A-Z][^,:(]*?(?: \((?:country|.{0,5}state)\))?)(?:$| by |:| \()"
)
_NAME_END = re.compile(r" (?:of|at|in) (?:the )?(?:[A-Z]\S* ?)+$")  # "… at the University" of Ohio
# The "Irish" of Irish Americans is no nationality, and neither is the "American" of American League players.
_ANCESTRY = re.compile(r"\b(?:[A-Z][\w.-]* )+(?=Americans|Australians|Canadians)")
_PROPER_NAME = re.compile(r"\b(?:[A-Z][\w.-]* ){2,}(?=[a-z])")


def title_facts(title: str, subject: Subject) -> Facts:
    """What holds for every entry of "List of French films of 1985" or "List of people from Ohio"."""
    if subject.kind is Kind.ENTRANTS:  # The French champions of 1985 may come from anywhere.
        return {}
    facts: Facts = {}
    if found := nationalities(_PROPER_NAME.sub(_unless_nationality, _ANCESTRY.sub("", title))):
        facts["nationality"] = found
        if not subject.people and (country := _countries_by_adjective().get(found[0])):
            facts["country"] = [country]
    if (place := _PLACE.search(title)) and not _NAME_END.search(title, 8, place.start()):
        # Ambassadors in France and number ones in France need not be French.
        at_home = place[1] == "of" if subject.kind is Kind.WORKS else not subject.people
        if at_home or place[1] == "from":
            facts |= _place_facts(place[2], subject)
    if len(years := _ONE_YEAR.findall(title)) == 1 and not _OPEN_ENDED.search(title):
        if not subject.people:
            facts["Year"] = years
        elif event := _EVENT.search(title):
            facts["born" if event["born"] else "died"] = years
    return facts


def heading_facts(headings: tuple[str, ...], subject: Subject) -> Facts:
    """Things are often listed by country or year. People under "France" may only have been sent there."""
    facts: Facts = {}
    for heading in () if subject.people else headings:
        if subject.kind is Kind.WORKS and _ONE_YEAR.fullmatch(heading):
            facts["Year"] = [heading]
        facts |= _place_facts(heading, subject)
    return facts


def note_facts(note: str, subject: Subject) -> Facts:
    """The years and nationalities in what follows a name: "(1844–1896), French poet"."""
    if subject.people:
        return person_facts(note, in_office=subject.in_office)
    facts: Facts = {}
    if year := _OPENING_YEAR.search(note):
        facts["Year"] = [year[1]]
    if found := nationalities(note):
        facts["nationality"] = found
    return facts


def with_note(shared: Facts, noted: Facts) -> Facts:
    """A note overrules its list, but a Bosnian poet on a list of Serbs has both nationalities."""
    facts = shared | noted
    if "nationality" in noted and "nationality" in shared:
        facts["nationality"] = list(dict.fromkeys(shared["nationality"] + noted["nationality"]))
    return facts


def _unless_nationality(words: re.Match[str]) -> str:
    """Keep "South African" and "United States"."""
    whole = nationalities(words[0]) == [words[0].strip()] or words[0].strip() in countries()
    return words[0] if whole else ""


def _place_facts(place: str, subject: Subject) -> Facts:
    name, qualifier = split_qualifier(place)
    if name in us_states() and qualifier != "country" and (qualifier or name not in countries()):
        return {"state": [name]} | _place_facts("United States", subject)
    if name not in countries() and name not in OF_COUNTRIES:
        return {}
    keys = ("country", "nationality") if subject.people else ("country",)
    return {key: built_in_facts(key, [name])[key] for key in keys}


@cache
def _countries_by_adjective() -> dict[str, str]:
    return {words[0]: country for country, words in reversed(OF_COUNTRIES.items())}
