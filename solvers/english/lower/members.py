"""Gives each member its set and its clue."""

from typing import NamedTuple

from db.browse.phrases import SORTS
from db.text.facts import nationalities
from db.text.nouns import singular
from solvers.english.choosing import Choices
from solvers.english.nouns import Description, calling, set_named
from solvers.english.vocabulary import SMALL
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, literal, name

_WORD_OR_PHRASE = gathered("union", [name("word"), name("phrase")])
_PARTS_OF_SPEECH = frozenset({"noun", "verb", "adjective", "adverb"})
_OF_ANYONE = ("person", "place")  # "A person who bakes" is a baker, and nobody in particular.
_RELATIVES = frozenset({"that", "where", "who", "you"})
_SOMEONE = frozenset({"someone", "somebody"})


class Source(NamedTuple):
    sets: Node
    clue: tuple[str, ...]
    nationality: str = ""


def source_of(description: Description, words: int | None, is_alone: bool, choices: Choices) -> Source:
    """`words` is 1 if the member is one word, more if it is several, and None if that is not known."""
    sets, kinds, clue = description.sets, description.kinds, _trimmed(description.clue)
    if description.is_union and not description.is_open:
        return Source(gathered("union", [*map(_set, sets), *map(_kind, kinds)]), clue)
    loose = Source(_open(description, words), _trimmed(description.written))
    options = _options(_with_set_in_clue(description._replace(clue=clue)), loose, words)
    if is_alone and (clue or kinds) and not description.is_open and _PARTS_OF_SPEECH.isdisjoint(sets):
        # It may be a definition, as in a crossword.
        is_worded = any(" of " in each for each in kinds)
        options = {key: each for key, each in options.items() if each != loose and not is_worded} | {
            "definition": loose
        }
    names = tuple(options)
    return options[names[choices.pick(names, (sets, kinds)) if names[1:] else 0]]


def _with_set_in_clue(description: Description) -> Description:
    """As in "something to eat" and "a sound made by an animal"."""
    sets, kinds, clue = description.sets, description.kinds, description.clue
    telling = " ".join(word for word in clue if word not in SMALL)
    for verb in clue[:3] if description.is_open else ():
        if found := calling(f"thing {verb}"):
            return description._replace(
                sets=(found,), clue=_trimmed(tuple(each for each in clue if each != verb))
            )
    if kinds and not sets and (found := set_named(f"{kinds[0]} {telling}".strip())):
        return description._replace(sets=(found,), kinds=(), clue=())
    return (
        description._replace(clue=())
        if sets == ("place",) and set_named(f"place {' '.join(clue)}")
        else description
    )


def _options(description: Description, loose: Source, words: int | None) -> dict[str, Source]:
    """By the mark of each."""
    sets, kinds, clue = description.sets, description.kinds, description.clue
    if description.is_open:
        is_of_any_form = not (description.form or description.famous or words)
        options = {"": loose} | (
            {"any_name": loose._replace(sets=name("anything"))} if is_of_any_form else {}
        )
        if _SOMEONE & set(description.written) and not description.form:
            options["someone_named"] = Source(
                name("person"), tuple(each for each in clue if each not in _SOMEONE)
            )
        return options
    if not sets:
        with_clue = "_with_clue" * bool(clue)
        return {f"kind{with_clue}": Source(_kind(kinds[0]), clue), f"noun_as_clue{with_clue}": loose}
    own, is_person = gathered("union", map(_set, sets)), "person" in description.wider_sets
    options = {}
    if national := next((word for word in clue[:2] if is_person and nationalities(word.title())), None):
        rest = loose.clue if kinds else tuple(each for each in clue if each != national)
        options["by_nationality"] = Source(own, rest, nationalities(national.title())[0])
    if kinds:
        options["narrower_person" if is_person else "narrower_set"] = Source(own, loose.clue)
        options["kind_of_person" if is_person else "narrower_kind"] = Source(_kind(kinds[0]), clue)
    elif sets[0] in _OF_ANYONE and clue and not description.famous and (not words or not is_person):
        named = "named_despite_a_clause" if _RELATIVES & set(description.written) else "anyone_named"
        options |= {named: Source(own, clue), "anyone_described": loose}
    else:
        options["despite_nationality" if options else ""] = Source(own, clue)
        if loose.clue[1:] and not (is_person or description.famous) and _PARTS_OF_SPEECH.isdisjoint(sets):
            is_a_sort = singular(loose.clue[0]) in SORTS  # A ballad is a kind of song, and no song.
            options["sort_outside_its_set" if is_a_sort else "outside_its_set"] = loose
    return options


def _kind(noun: str) -> Node:
    return call("kind", literal(noun))


def _trimmed(clue: tuple[str, ...]) -> tuple[str, ...]:
    telling = [at for at, word in enumerate(clue) if word not in SMALL - _SOMEONE]
    return clue[telling[0] : telling[-1] + 1] if telling else ()


def _set(called: str) -> Node:
    return name(called) if called.isidentifier() and called.islower() else call("set", literal(called))


def _open(description: Description, words: int | None) -> Node:
    if description.famous and not description.form:
        return name("anything")
    if words:
        return name("word" if words == 1 else "phrase")
    return name(description.form) if description.form else _WORD_OR_PHRASE
