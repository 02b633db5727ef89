"""The nouns and patterns of sets.toml, ready to be looked for in a text."""

import re
from collections import defaultdict
from functools import cache
from typing import Literal, NamedTuple

from db.sets.definitions import definitions, with_wider_sets
from db.text.nouns import Head, singulars, word_set
from db.text.shapes import countries, us_states

Sets = frozenset[str]
Where = Literal["titles", "sections", "descriptions"]

ANYTHING: Sets = frozenset({"anything"})
WORK_SETS: Sets = word_set("book film game musical opera play song tv_show")

_TAIL_OPENERS = word_set("of in for broadcast")
# "Fish species" and "types of fish" are fish.
_CLASSIFIERS = word_set("species breed type kind variety cultivar name title common")
_PERSON_ENDING = re.compile(
    r"[\w-]{3,}(?:ist|ian|grapher|smith|wright)s?|(?!speci|regi|abdo|talis|cai)[\w-]{3,}m[ae]n|\w+people"
)
_NATION_ENDING = re.compile(r"[A-Z][\w-]{2,}(?:ans|[^s]is|landers|ese)")


class Meaning(NamedTuple):
    sets: Sets  # Wider ones included.
    doubtful: bool = False  # A word such as "winner", which may not mean a person after all.


class _Phrase(NamedTuple):
    before: list[str]
    after: list[str]
    meaning: Meaning


def meaning_of(head: Head) -> Meaning | None:
    """What a noun says that its subject is, or None if the noun is unknown."""
    meaning = _known_meaning(head) or _meaning_by_ending(head.words[-1])
    if "fictional" in map(str.lower, head.words):
        is_being = meaning is None or not meaning.sets.isdisjoint(("person", "animal", "character"))
        return Meaning(with_wider_sets("character") if is_being else ANYTHING)
    return meaning


def with_matches(sets: Sets, where: Where, text: str) -> Sets:
    """Add each set whose pattern is found in the text.

    The pattern of a set that lies within another only chooses among that one's members.
    """
    for narrowing in (False, True):
        for name, widest in _sets_with_patterns(where):
            applies = widest in sets if narrowing else widest == name
            if applies and name not in sets and _pattern(name, where).search(text):
                sets |= with_wider_sets(name)
    return sets


@cache
def widest_set(name: str) -> str:
    """`person` for `poet`, `film` for `film`, and `city` for `capital`: an umbrella does not count."""
    within = definitions()[name].within
    return widest_set(within[0]) if within and not definitions()[within[0]].umbrella else name


@cache
def calling_nouns() -> frozenset[str]:
    """The last word of each noun for a kind of person that has its own set."""
    return frozenset(
        noun.rpartition(" ")[2] if " of" not in noun else noun.partition(" ")[0]
        for name, definition in definitions().items()
        if name != "person" and widest_set(name) == "person"
        for noun in definition.nouns
    )


def _known_meaning(head: Head) -> Meaning | None:
    *before, noun = (word.lower() for word in head.words[-4:])
    forms = singulars(noun)
    index = _phrases()
    for phrase in next((index[form] for form in forms if form in index), ()):
        if phrase.before and before[-len(phrase.before) :] != phrase.before:
            continue
        if not phrase.after or _starts_with(head.rest, phrase.after):
            return phrase.meaning
    if _CLASSIFIERS.isdisjoint(forms):
        return None
    if before and (meaning := _known_meaning(Head(head.words[:-1], []))):
        return meaning
    kinds = head.object_of()
    return _known_meaning(kinds) if kinds else None


def _starts_with(words: list[str], start: list[str]) -> bool:
    return [word.lower() for word in words[: len(start) + 1] if word != "the"][: len(start)] == start


def _meaning_by_ending(noun: str) -> Meaning | None:
    if _PERSON_ENDING.fullmatch(noun.lower()) or _NATION_ENDING.fullmatch(noun):
        return Meaning(with_wider_sets("person"))
    return None


@cache
def _phrases() -> dict[str, list[_Phrase]]:
    """The phrases built on each noun, longest first."""
    meanings: dict[str, Meaning] = {}
    for name, definition in definitions().items():
        for noun in definition.nouns:
            meanings[noun] = Meaning(with_wider_sets(name) | meanings.get(noun, Meaning(ANYTHING)).sets)
        for noun in definition.doubtful_nouns:
            meanings[noun] = Meaning(with_wider_sets(name), doubtful=True)
    index: defaultdict[str, list[_Phrase]] = defaultdict(list)
    for text, meaning in meanings.items():
        words = text.split()
        end = next((at for at, word in enumerate(words) if word in _TAIL_OPENERS), len(words))
        index[words[end - 1]].append(_Phrase(words[: end - 1], words[end:], meaning))
    for phrases in index.values():
        phrases.sort(key=lambda phrase: (-len(phrase.before) - len(phrase.after), len(phrase.after)))
    return dict(index)


@cache
def _sets_with_patterns(where: Where) -> list[tuple[str, str]]:
    return [(name, widest_set(name)) for name, each in definitions().items() if getattr(each, where)]


@cache
def _pattern(set_name: str, where: Where) -> re.Pattern[str]:
    pattern = "|".join(getattr(definitions()[set_name], where))
    for placeholder, names in (("{country}", countries), ("{us_state}", us_states)):
        if placeholder in pattern:
            pattern = pattern.replace(placeholder, rf"(?:{'|'.join(map(re.escape, sorted(names())))})\b")
    return re.compile(pattern)
