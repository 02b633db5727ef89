"""What being on a list shows of where a person is from."""

import re
from functools import lru_cache
from typing import NamedTuple

from db.text.demonyms import OF_COUNTRIES
from db.text.facts import nationalities
from db.text.shapes import regions, split_qualifier, us_states

_PEOPLE = r"[A-Z][\w-]*(?:(?: and)? [A-Z][\w-]*)*"
_DESCENT = r"(?:descent|ancestry|origin|heritage|extraction)"
_SETTLED = re.compile(rf"\b(?!Lists?\b)({_PEOPLE})[ -](?:American|Australian|Canadian)(?=s\b| [a-z])")
_NO_PEOPLE = re.compile(r"All|Pan|Latin|North|South|Central|Western|.*[ -]All")
_DESCENDED = re.compile(rf"\bof ({_PEOPLE}) {_DESCENT}")
_BY_BLOOD = re.compile(rf"(?i)\b(?:{_DESCENT}|ancestors|descendants|diaspora|roots|ethnic)\b")
_OUTSIDERS = re.compile(
    r"(?i)\b(?:foreign(?:ers)?\b(?! minist)|abroad|overseas|expat|emigr|residents|lived|(?:related|linked) to"
    r"|(?:associated|connected) with|other countries)"
)
_TWO_NAMES = re.compile(r"Lists? of [A-Z]\w+ ((?:[A-Z]\w+ )?[A-Z]\w+s)")
_FROM = re.compile(r" from (?:the )?([A-Z][^,:]*?)(?:$| by |:)")


class Roots(NamedTuple):
    """What the people of one part of a list have in common."""

    nationalities: frozenset[str]  # Those that the title names or hints at, in whatever way.
    citizens: frozenset[str] = frozenset()  # Those among them that it shows.
    ancestry: tuple[str, ...] = ()
    residence: str | None = None


@lru_cache(maxsize=4096)
def roots_of(title: str, section: str) -> Roots:
    named = frozenset(nationalities(title))
    if ancestry := _ancestry(title):  # Irish Americans are American.
        return Roots(named, named.difference(nationalities(ancestry.removesuffix(" American"))), (ancestry,))
    place = _FROM.search(title)
    name, qualifier = split_qualifier(place[1]) if place else ("", "")
    if name in regions() or name in OF_COUNTRIES or (name and " people from " in title):
        is_state = name in us_states() and qualifier != "country" and (qualifier or name not in OF_COUNTRIES)
        hinted = OF_COUNTRIES.get("United States" if is_state else name, [""])[0]
        if _BY_BLOOD.search(section) and hinted and not is_state:
            return Roots(named.union(nationalities(hinted)), ancestry=(hinted,))
        return Roots(named.union(nationalities(hinted)), named, residence=name)
    if _BY_BLOOD.search(f"{title} {section}") or _is_minority(title):
        return Roots(named, ancestry=tuple(nationalities(title)[:1]))
    return Roots(named, frozenset() if _OUTSIDERS.search(f"{title} {section}") else named)


def _ancestry(title: str) -> str | None:
    found = _DESCENDED.search(title) or _SETTLED.search(title)
    if not found or _NO_PEOPLE.fullmatch(found[1]):
        return None
    return found[0] if found[1] == "Native" else found[1]


def _is_minority(title: str) -> bool:
    """As Baltic Germans are, and South Africans are not."""
    found = _TWO_NAMES.fullmatch(title)
    return found is not None and nationalities(found[1]) == nationalities(title) != []
