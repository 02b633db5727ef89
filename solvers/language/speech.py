"""Reads the forms of their own that turn on how a text is said."""

from functools import lru_cache
from operator import attrgetter, itemgetter

from db.lexicon.lazy_tables import MOST_REMEMBERED
from db.lexicon.speech import phonetics
from solvers.errors import QueryError
from solvers.language.positions import Arguments, span
from solvers.language.syntax import Node
from solvers.language.values import Derivation, Text, add
from solvers.problem.constraints import DIFFERS, Holds
from solvers.problem.terms import LONGEST_RUN, Apply, Const, Operation, Variable, join
from solvers.words import changes, phones

_cached = lru_cache(MOST_REMEMBERED)  # Names repeat their words.
_OPENING = Operation("opening", _cached(phonetics.opening), information=1)
_AFTER_OPENING = Operation("after opening", _cached(phonetics.after_opening), information=4)
_SYLLABLES = Operation("syllables of", attrgetter("syllables"))
_SYLLABLES_AT = Operation("syllables at", phones.syllables_at, cost=2)
_THEIR_LETTERS = Operation("letters of", itemgetter(0), information=2.5, cost=0.1)
_THEIR_SOUND = Operation("sound of", itemgetter(1), information=2.5, cost=0.1)
_ONE_BY_ONE = Operation("one by one", " ".join)


def sound(_reader: Arguments, literal: Node) -> Text:
    names = [name.rstrip("012") for name in literal.text.upper().split()]
    if literal.kind != "literal" or not phones.BY_NAME.keys() >= set(names):
        raise QueryError(
            f'`sound` takes phones in quotes, as in sound("K W"), from: {" ".join(sorted(phones.BY_NAME))}. '
            "For how a text is said, write phones(x).",
            literal.place,
        )
    if len(names) > LONGEST_RUN:
        raise QueryError(f"A text may have at most {LONGEST_RUN} phones.", literal.place)
    given = Const("".join(map(phones.BY_NAME.__getitem__, names)))
    return Text(given, given, is_phones=True)


def syllable(reader: Arguments, text: Text, where: Node) -> Text:
    syllables = Apply(_SYLLABLES, reader.scope.one_way_to_say(text))
    place = span(reader, where, syllables)
    chosen = Apply(_SYLLABLES_AT, syllables, place)
    letters = Apply(_THEIR_LETTERS, chosen)
    made = Derivation("syllable", text, changes.syllables, (syllables, place))
    return Text(letters, letters, before=text.before or text, made=made, said_as=Apply(_THEIR_SOUND, chosen))


def spelled_out(reader: Arguments, owner: Node) -> Text:
    text, scope = reader.text(owner), reader.scope
    by_name = scope.library.pronouncer.spelled
    ways = Operation("spelled", lambda letters: phones.run_together(by_name(letters)), yields=4, cost=10)
    aloud = scope.choose(Variable(f"{text.letters} spelled"), Apply(ways, text.letters))
    words = Apply(_ONE_BY_ONE, text.letters)
    return Text(text.letters, words, before=text, sounds=(aloud,), made=Derivation("spelled", text))


def spoonerize(reader: Arguments, one: Node, other: Node) -> Text:
    texts = reader.text(one), reader.text(other)
    first, second = (join(reader.scope.sounds_of(text)) for text in texts)
    sounds = (
        Apply(_OPENING, second),
        Apply(_AFTER_OPENING, first),
        Apply(_OPENING, first),
        Apply(_AFTER_OPENING, second),
    )
    reader.scope.require(Holds(Apply(DIFFERS, sounds[0], sounds[2])))
    both = add(texts)
    return Text(both.letters, both.words, before=both, sounds=sounds, shown_as=both)
