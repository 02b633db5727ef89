"""The memberships that a name's witnesses bear out."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from db.beliefs.witnesses import GENDERS, SET, STATED, SUGGESTED, Claim, Voice, Witness
from db.sets.classify import sets_of_thing
from db.sets.clues import ANYTHING, Sets, widest_set
from db.sets.definitions import definitions, with_wider_sets

TYPICAL = 60  # A list says that a name belongs, but not how readily it comes to mind.
WEAK = 35  # The typicality of a calling that only one list mentions, in passing.

_OUTVOTED = 4  # Times. A lone mention is dropped if so much more is said of other callings.

# A person can be in these without being anything else.
_NAMES = frozenset({"male_name", "female_name", "given_name", "surname", "nickname", "deity", "bible_name"})
_SAY_NOTHING = _NAMES | ANYTHING | {"phrase"}


@cache
def callings() -> Sets:
    people = frozenset(name for name in definitions() if widest_set(name) == "person")
    return people - GENDERS - {"person", "actress"}


def is_person(witnesses: Sequence[Witness]) -> bool | None:
    """The word of the user, else of the lexicon, else of the article, else of most lists and packs."""
    for voices in [Voice.IMPORT], [Voice.LEXICON], [Voice.ARTICLE], [Voice.LIST, Voice.PACK]:
        votes = [says_person(each) for each in witnesses if each.voice in voices]
        if True in votes and Voice.LEXICON in voices:  # Another of its sources may hold a namesake.
            return True
        if lead := votes.count(True) - votes.count(False):
            return lead > 0
    return None


def says_person(witness: Witness) -> bool | None:
    if "person" in witness.sets:
        return True
    if witness.voice is Voice.LEXICON and witness.sets and witness.sets.isdisjoint(_NAMES):
        return False  # It knows what the name is, even where no set holds such things.
    if witness.voice is Voice.LIST and "character" in witness.sets:
        return None  # Stories have real people in them too.
    return None if witness.voice is Voice.IMPORT or witness.sets <= _SAY_NOTHING else False


def likeliest_gender(weights: Counter[Claim]) -> str | None:
    man, woman = weights[SET, "man"], weights[SET, "woman"]
    return None if man == woman else "man" if man > woman else "woman"


def false_sets(weights: Counter[Claim]) -> Sets:
    """Those that the name is not in, whoever says so."""
    gender = likeliest_gender(weights)
    return GENDERS - {gender} | ({"actress"} if gender == "man" else set())


def crawled_sets(
    witnesses: Sequence[Witness], weights: Counter[Claim], description: str | None, closed: Collection[str]
) -> dict[str, int]:
    """The sets that the lists and the article put a name in, each with its typicality.

    `closed` are the sets whose members the lexicon has given.
    """
    listed = ANYTHING.union(*(witness.sets for witness in witnesses if witness.voice is Voice.LIST))
    sets = set(sets_of_thing(listed, description)) - GENDERS - {"actress"}
    for name in sets.intersection(closed):
        if not _may_join(name, witnesses):
            sets -= {each for each in sets if name in with_wider_sets(each)}
    if "person" in sets and (gender := likeliest_gender(weights)):
        sets.add(gender)
    doubtful = {name for name in sets & callings() if weights[SET, name] < STATED}
    sets -= {name for name in doubtful if _silence(name, witnesses) >= _OUTVOTED * weights[SET, name]}
    typical = {
        name: WEAK if name in doubtful and weights[SET, name] < SUGGESTED else TYPICAL for name in sets
    }
    if "actor" in sets and "woman" in sets:
        typical["actress"] = typical["actor"]
    return typical


def _may_join(closed_set: str, witnesses: Sequence[Witness]) -> bool:
    """A new member needs the word of its own article as well as a list's."""
    voices = {witness.voice for witness in witnesses if closed_set in witness.sets}
    return bool(voices & {Voice.LEXICON, Voice.IMPORT}) or voices >= {Voice.LIST, Voice.ARTICLE}


def _silence(calling: str, witnesses: Sequence[Witness]) -> int:
    """How much is said of what a person does by those who do not say this."""
    silent = [each for each in witnesses if calling not in each.sets and not callings().isdisjoint(each.sets)]
    return sum(max(each.weights[SET, name] for name in each.sets & callings()) for each in silent)
