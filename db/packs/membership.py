"""Which sets an entry belongs to: by what its comment calls it, and by its own form."""

import re
from collections.abc import Container
from functools import cache

from db.packs.fame import incompleteness
from db.sets.classify import sets_of_thing
from db.sets.clues import Sets
from db.sets.definitions import definitions, with_wider_sets
from db.store.members import ANYTHING
from db.text.nouns import prose_heads, word_set
from db.text.shapes import has_personal_form, names_thing, starts_with_given_name

Fits = dict[str, int]  # For each set, how typical a member the entry is if it is middlingly famous.

STATED, GUESSED, DOUBTFUL = 75, 62, 45

# The sets whose members are written in lower case.
_COMMON = word_set("""
    food drink household tool vehicle clothing toy game phrase animal plant body_part car_part disease
    occupation instrument sport color unit currency music_genre school_subject greeting interjection
    animal_sound""")

# Crossword clues' own ways of saying what a name is. The first that fits decides.
_SPORTS = r"NBA|WNBA|NFL|NHL|MLB|L?PGA|NASCAR|F1|[Oo]lympic|tennis|golf|soccer|hockey|\w+ball|boxing|skating"
_CLUE_WORDS = {
    "athlete": rf"\b(?:{_SPORTS})\b.*\b(?:star|great|legend|champ|champion)\b|All-Star|slugger|Hall of Famer",
    "singer": r"\b(?:[Pp]op|rock|[Cc]ountry|R&B|soul|rap|opera) (?:super)?star\b|front(?:wo)?man|rocker",
    "actor": r'(?:"|film|movie|screen|action|Bollywood|sitcom) (?:co-?)?star\b|^[Ss]tar of "',
    "character": r'(?:"|\'s) (?:\w+ )?(?:hero(?:ine)?|sidekick|narrator|detective|alien|role)\b|mascot$',
    "song": r"\bhit$",
    "tv_show": r"\b(?:Netflix|HBO|Hulu|[ACN]B[CS]|BBC|Nickelodeon)\b.* (?:series|drama|comedy|cartoon)\b",
    "film": r"^\d{4} .*\b(?:thriller|comedy|rom-?com|biopic|Western)\b",
    "car": r"\b(?:SUV|sedan|minivan|coupe|hatchback|pickup)$",
    "company": r"\b(?:maker|giant|co\.|fashion house|carrier|network)$",
    "brand": r"\b(?:(?<!island )(?<!mountain )chain|app|website|platform|store|drug|medication)$",
}
_OF_A_KIND = re.compile(r"(?i)\b(?:breed|species|variety)\b")
_QUOTED = re.compile(r'"[^"]*"')
_ABOUT_ANOTHER = re.compile(r"(?:Of|From|Like|In|As|On|To|For|With|Relating|Pertaining)\b")


@cache
def stated_set(name: str | None) -> Fits:
    return dict.fromkeys(with_wider_sets(name) - {ANYTHING}, STATED) if name else {}


def described_sets(name: str, description: str) -> Fits:
    sets = _called(description)
    if name.islower():
        sets = _within(sets, _COMMON)
    elif "person" in sets and not _could_be_person(name, has_calling=sets != {"person"}):
        return {}
    elif not sets.isdisjoint(("animal", "plant")) and not _OF_A_KIND.search(description):
        return {}  # One bird with a name, such as Woodstock, is no kind of bird.
    return dict.fromkeys(sets, STATED)


def _called(description: str) -> Sets:
    """The sets that a description names. The words of a title or of a name in it say nothing."""
    if _ABOUT_ANOTHER.match(description):
        return frozenset()
    untitled = _QUOTED.sub("", description)
    sets = sets_of_thing(frozenset(), untitled)
    heads = prose_heads(untitled)
    if "person" not in sets and heads and not heads[-1].words[-1].islower() and " " in description:
        sets = frozenset()
    if sets <= {ANYTHING, "person"}:
        found = (name for name, pattern in _CLUE_WORDS.items() if re.search(pattern, description))
        if name := next(found, None):
            sets = with_wider_sets(name)
    # "Queen guitarist" is no woman. Filing goes by the given name first.
    return sets - closed_sets() - {ANYTHING, "man"} - ({"woman"} if "actress" not in sets else set())


def sets_by_form(
    name: str, words: list[str], fits: Fits, ordinary: Container[str], *, unspaced: bool
) -> Fits:
    """What a name's spelling adds to the sets that it has."""
    if len(words) == 1:
        return {"word": STATED} if name.islower() and name.isalpha() and not unspaced else {}
    if "person" in fits:  # Hunter Green may be a color after all.
        return {"phrase": DOUBTFUL} if unspaced and all(word in ordinary for word in words) else {}
    if not name.islower():
        if not fits and not unspaced and starts_with_given_name(name) and words[-1] not in ordinary:
            return {"person": GUESSED}
        if not any(word.islower() and len(word) > 3 for word in name.replace("-", " ").split()):
            if not all(word in ordinary for word in words):
                return {}
            if name[:2] not in ("I ", "I'"):  # A title, or a name made of plain words: "Pro Bowl".
                return {"phrase": DOUBTFUL}
    return {"phrase": STATED - 18 * incompleteness(words)}


def _could_be_person(name: str, *, has_calling: bool) -> bool:
    """A comment such as "La Paz residents" calls a word people, and names nobody."""
    if " " in name:
        return has_personal_form(name) or not names_thing(name)
    is_of_many = name.isupper() or name.endswith(("s", "an", "ite", "ist", "ese", "er", "i"))
    return has_calling and not is_of_many


def _within(sets: Sets, allowed: Sets) -> Sets:
    return frozenset(name for name in sets if not with_wider_sets(name).isdisjoint(allowed))


@cache
def closed_sets() -> Sets:
    """The lexicon has all their members, and "Capital of Bavaria" would add a false one."""
    return frozenset(name for name, definition in definitions().items() if definition.complete)
