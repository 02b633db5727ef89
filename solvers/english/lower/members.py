"""Gives each member its set and its clue."""

from itertools import dropwhile
from typing import NamedTuple

from db.text.facts import nationalities
from solvers.english.choosing import Choices
from solvers.english.nouns import Description, set_named
from solvers.english.vocabulary import SMALL
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, literal, name

_WORD_OR_PHRASE = gathered("union", [name("word"), name("phrase")])
_PARTS_OF_SPEECH = frozenset({"noun", "verb", "adjective", "adverb"})
_OF_ANYONE = ("person", "place")  # "A person who bakes" is a baker, and nobody in particular.


class Source(NamedTuple):
    sets: Node
    clue: tuple[str, ...]
    nationality: str = ""


def source_of(description: Description, words: int | None, is_alone: bool, choices: Choices) -> Source:
    """`words` is 1 if the member is one word, more if it is several, and None if that is not known."""
    sets, kinds, clue = description.sets, description.kinds, _trimmed(description.clue)
    telling = " ".join(word for word in clue if word not in SMALL)
    if description.is_union and not description.is_open:
        return Source(
            gathered("union", [*map(_set, sets), *(call("kind", literal(each)) for each in kinds)]), clue
        )
    if description.is_open and clue and not set_named(clue[0]) and (found := set_named(f"thing {clue[0]}")):
        sets, clue = (found,), clue[1:]  # As in "something to eat".
    elif description.kinds and not sets and (found := set_named(f"{kinds[0]} {telling}".strip())):
        sets, kinds, clue = (found,), (), ()
    elif sets == ("place",) and set_named(f"place {' '.join(clue)}"):
        clue = ()
    options: dict[str, Source] = {}
    is_person = "person" in description.wider_sets
    written = _trimmed(description.written)
    loose = Source(_open(description, words), written)
    if sets:
        own = gathered("union", map(_set, sets))
        nation = next(
            (found[0] for word in clue[:2] if is_person and (found := nationalities(word.title()))), ""
        )
        if nation:
            rest = tuple(word for word in clue if not nationalities(word.title()))
            options["by_nationality"] = Source(own, written if kinds else rest, nation)
        if kinds:
            options["narrower_person" if is_person else "narrower_set"] = Source(own, written)
            options["kind_of_person" if is_person else "narrower_kind"] = Source(
                call("kind", literal(kinds[0])), clue
            )
        elif sets[0] in _OF_ANYONE and clue and not description.famous and not words:
            options |= {"anyone_named": Source(own, clue), "anyone_described": loose}
        else:
            options["despite_nationality" * bool(nation)] = Source(own, clue)
            if written[1:] and not (is_person or description.famous) and _PARTS_OF_SPEECH.isdisjoint(sets):
                options["outside_its_set"] = loose
    elif kinds:
        with_clue = "_with_clue" * bool(clue)
        options = {
            f"kind{with_clue}": Source(call("kind", literal(kinds[0])), clue),
            f"noun_as_clue{with_clue}": loose,
        }
    else:
        options = {"": loose}
        if not (description.form or description.famous or words):
            options["any_name"] = loose._replace(sets=name("anything"))
    if (
        is_alone and (clue or kinds) and not description.is_open and _PARTS_OF_SPEECH.isdisjoint(sets)
    ):  # It may be a definition, as in a crossword.
        options = {key: each for key, each in options.items() if each != loose} | {"definition": loose}
    names = tuple(options)
    return options[names[choices.pick(names, (sets, kinds)) if len(names) > 1 else 0]]


def _trimmed(clue: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dropwhile((SMALL - {"someone", "somebody"}).__contains__, clue))


def _set(called: str) -> Node:
    return name(called) if called.isidentifier() and called.islower() else call("set", literal(called))


def _open(description: Description, words: int | None) -> Node:
    if description.famous and not description.form:
        return name("anything")
    if words:
        return name("word" if words == 1 else "phrase")
    return name(description.form) if description.form else _WORD_OR_PHRASE
