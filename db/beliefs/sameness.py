"""Whether a crawled name is another name's thing. If in doubt, it is not."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from db.beliefs.sets import callings
from db.beliefs.witnesses import GENDERS
from db.sets.classify import sets_by_qualifier
from db.sets.clues import ANYTHING, Sets
from db.sets.definitions import definitions
from db.text.letters import fold_words
from db.text.people import in_natural_order, is_suffix
from db.text.shapes import split_qualifier

Words = tuple[str, ...]

_BETWEEN_INITIALS = re.compile(r"(?<=\b\w) (?=\w\b)")
_GENERATIONS = frozenset({"jr", "sr", "ii", "iii", "iv"})
_TELLING_KEYS = "born", "died", "nationality", "state", "country"


class Profile(NamedTuple):
    """What is known of a name."""

    name: str
    identity: str
    spellings: frozenset[Words]  # Its others.
    sets: Sets  # All that are claimed.
    facts: Mapping[str, set[str]]
    is_curated: bool  # The lexicon has it.
    is_linked: bool  # A list links to an article of just this title.
    is_verified: bool  # The wiki has said that the title is an article's own, and no redirect.
    lists: int

    @property
    def standing(self) -> tuple[bool, bool, bool, int, str]:
        """Of two names for one thing, the higher stays."""
        return self.is_curated, self.is_verified, self.is_linked, self.lists, self.identity

    @property
    def kinds(self) -> Sets:
        """Its sets, less those that are too wide to tell two things apart."""
        if "person" in self.sets:
            return self.sets & callings()
        return frozenset(each for each in self.sets - ANYTHING if not definitions()[each].umbrella)


def core_words(name: str) -> Words:
    """A name's words in their natural order, less an opening article, and with a run of initials as one."""
    before, comma, after = name.partition(", ")
    is_inverted = comma and (in_natural_order(name, None) or after.endswith((" of", " the")))
    natural = fold_words(f"{after} {before}" if is_inverted and not is_suffix(after) else name)
    words = _BETWEEN_INITIALS.sub("", natural).split()
    return tuple(words[len(words) > 1 and words[0] == "the" :])


def outline(name: str) -> str:
    """The first and last words, which all names for one thing share."""
    words = _without_generation(core_words(name)) or ("",)
    return f"{words[0]} {words[-1]}"


def is_same(one: Profile, other: Profile) -> bool:
    """`one` is crawled, and `other` has the higher standing."""
    if (one.is_verified and other.is_verified) or not _are_compatible(one, other):
        return False
    words, its_words = core_words(one.name), core_words(other.name)
    is_person = "person" in one.sets
    born_together = _share("born", one, other)
    alike = not one.kinds.isdisjoint(other.kinds)
    if one.identity != one.name:
        return (
            words == its_words
            and other.is_curated
            and (born_together or (alike and _is_qualified_as(one, other)))
        )
    if other.identity != other.name and not other.is_curated:
        return False
    if words == its_words:
        return is_person or alike
    if words in other.spellings or (is_person and _is_other_form(words, its_words, born_together)):
        return born_together or (other.is_curated and (alike or (is_person and not one.kinds)))
    return False


def _are_compatible(one: Profile, other: Profile) -> bool:
    if ("person" in one.sets) != ("person" in other.sets) and other.sets != ANYTHING:
        return False
    if (one.sets | other.sets) >= GENDERS:
        return False
    keys = _TELLING_KEYS[:3] if "person" in one.sets else _TELLING_KEYS
    return all(_share(key, one, other) for key in keys if key in one.facts and key in other.facts)


def _share(key: str, one: Profile, other: Profile) -> bool:
    return not one.facts.get(key, set()).isdisjoint(other.facts.get(key, ()))


def _is_qualified_as(one: Profile, other: Profile) -> bool:
    """Whether "Ann Lee (singer)" or "Topeka, Kansas" is the lexicon's name of that spelling."""
    if other.is_linked and other.lists >= one.lists:
        return False
    qualifier = split_qualifier(one.identity)[1] or one.identity.rpartition(", ")[2]
    if any(qualifier in values for values in other.facts.values()):
        return True
    # One that needs a year or a place to set it apart has a namesake of its own kind.
    return (
        qualifier.islower()
        and qualifier[0].isalpha()
        and (sets_by_qualifier(qualifier) or ANYTHING) <= other.sets
    )


def _is_other_form(words: Words, usual: Words, born_together: bool) -> bool:
    """With fewer middle names or no "Jr.". One with more is somebody else, unless they were born together."""
    if born_together and len(words) > len(usual):
        words, usual = usual, words
    if words[-1] in _GENERATIONS and words[-1] != usual[-1]:
        return False
    short, full = _without_generation(words), _without_generation(usual)
    middle = iter(full[1:-1])
    return (
        len(short) > 1
        and (short[0], short[-1]) == (full[0], full[-1])
        and all(
            any(each.startswith(word) or word.startswith(each) for each in middle) for word in short[1:-1]
        )
    )


def _without_generation(words: Words) -> Words:
    return words[:-1] if len(words) > 2 and words[-1] in _GENERATIONS else words
