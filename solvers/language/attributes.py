"""Reads what follows a dot: a word of a text, such as x.last, or a fact, such as x.state."""

import re
from collections.abc import Sequence
from functools import lru_cache

from db.text.letters import fold, fold_words
from db.wording import did_you_mean
from solvers.errors import QueryError
from solvers.language.mistakes import on_fact
from solvers.language.positions import Arguments, position
from solvers.language.scope import Scope
from solvers.language.speech import syllable
from solvers.language.syntax import Node
from solvers.language.values import Derivation, Number, Relation, Text, Value
from solvers.problem.constraints import Member
from solvers.problem.terms import ALIAS_OF, ID, UNBOUNDED, WORDS, Apply, Const, Operation, Row, Term, Variable
from solvers.words import changes, wordplay
from solvers.words.facts import Facts

TEXT_FACTS = ("state", "country", "capital", "code", "symbol", "demonym", "nationality", "borders")
YEARS = ("born", "died")
WITH_AN_ARGUMENT = {"word": "x.word(2)", "syllable": "x.syllable(1)", "fact": 'x.fact("Director")'}

_WORD = Operation("word", wordplay.word_at, length=(1, UNBOUNDED), information=3.5, cost=1)
_WORD_BREAKS = Operation("spaced", wordplay.word_breaks_of, cost=2)
_SPLIT = Operation("words", str.split, cost=0.2)
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,18}")
_NUMBER = Operation(
    "number", lambda value: int(digits) if _WHOLE_NUMBER.fullmatch(digits := value.replace(",", "")) else None
)
_YEAR = Operation("year", lambda year: f"{-year} bc" if year < 0 else str(year))
_cached = lru_cache(maxsize=2**12)  # Many entries share a value.
_LETTERS = Operation(
    "letters", _cached(lambda value: fold(value) or None), length=(1, UNBOUNDED), information=4
)
_WORDS = Operation("words", _cached(lambda value: fold_words(value) or None))


def attribute(reader: Arguments, owner: Node, name: Node) -> Value:
    if name.text in ("first", "last"):
        return _end(reader.text(owner), name.text)
    if name.text in TEXT_FACTS:
        return _fact(reader.text(owner), name.text, reader.scope)
    if name.text in YEARS:
        return _year(reader.text(owner), name.text, reader.scope)
    if name.text in WITH_AN_ARGUMENT:
        raise QueryError(f"Write it as in {WITH_AN_ARGUMENT[name.text]}.", name.place)
    guess = did_you_mean(name.text, ["first", "last", *TEXT_FACTS, *YEARS])
    raise QueryError(
        f"After a dot comes first, last, word(2) or syllable(1), or a fact: "
        f'{", ".join([*TEXT_FACTS, *YEARS])}, or any other as fact("{name.text}").{guess}',
        name.place,
    )


def attribute_with(reader: Arguments, owner: Node, name: Node, argument: Node) -> Text:
    text = reader.text(owner)
    if name.text == "word":
        return _word(text, position(reader, argument, Apply(_SPLIT, text.words), usual_count=2))
    if name.text == "syllable":
        return syllable(reader, text, argument)
    if argument.kind != "literal" or not argument.text.strip():
        raise QueryError('A fact\'s key stands in quotes, as in x.fact("Director").', argument.place)
    key, library = " ".join(argument.text.split()), reader.scope.library
    library.advice.extend(filter(None, [on_fact(key, library.catalog.connection)]))
    return _fact(text, key, reader.scope)


def _end(text: Text, which: str) -> Text:
    if isinstance(text.part, Member):
        letters = text.part.field(f"{which}_letters")
        return Text(letters, Apply(_WORD_BREAKS, text.words, letters))
    return _word(text, Const(1 if which == "first" else -1))


def _word(text: Text, index: Term) -> Text:
    """The working starts from a word of an entry, but shows how any other text gave its word."""
    word = Apply(_WORD, text.words, index)
    if not any(piece.made for piece in text.shown):
        return Text(word, word)
    return Text(word, word, made=Derivation("word", text, changes.word, (text.words, index)))


def _fact(text: Text, key: str, scope: Scope) -> Text:
    value = _value(text, key, scope)
    made = Derivation(key.lower(), text)
    fact = Text(Apply(_LETTERS, value), Apply(_WORDS, value), made=made, number=Apply(_NUMBER, value))
    scope.relations.append(Relation((fact,)))
    return fact


def _year(text: Text, key: str, scope: Scope) -> Number:
    year = Apply(_NUMBER, _value(text, key, scope))
    shown = Apply(_YEAR, year)
    scope.relations.append(Relation((Text(shown, shown, made=Derivation(key, text)),)))
    return Number(year)


def _value(text: Text, key: str, scope: Scope) -> Variable:
    """A member has its own facts. Any other text has those of the entries that it spells."""
    facts = Facts(scope.library.catalog.connection, key)

    def of_member(row: Row) -> Sequence[str]:
        is_stored = row[ID] > 0
        return facts.of_entry(row[ALIAS_OF] or row[ID]) if is_stored else facts.of_letters(fold(row[WORDS]))

    if isinstance(text.part, Member):
        options = Apply(Operation(f"facts {key}", of_member, yields=0.8, cost=3), text.part)
    else:
        options = Apply(Operation(f"facts {key}", facts.of_letters, yields=0.8, cost=10), text.letters)
    return scope.choose(Variable(f"{text.letters}.{key}"), options)
