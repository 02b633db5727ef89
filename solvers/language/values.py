"""What an expression stands for while a query is being read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from solvers.errors import QueryError
from solvers.language.syntax import Node
from solvers.problem.terms import Const, RowVariable, Run, Term, join
from solvers.words.changes import Changes
from solvers.words.phones import PHONES
from solvers.words.wordplay import ALPHABET

Tracer = Callable[..., Changes]


@dataclass(frozen=True, eq=False)
class Derivation:
    """How a text was made from another. The search ignores it: it is for the working and the steps."""

    kind: str
    source: "Text"
    tracer: Tracer | None = None  # None for a look-up or a fact, whose letters are all new.
    arguments: tuple[Term, ...] = ()  # The tracer's.
    others: tuple["Text", ...] = ()  # Further texts that went into it.


@dataclass(frozen=True, eq=False)
class Text:
    letters: Term  # Or its phones, one character each.
    words: Term  # The same letters, with their word breaks.
    part: RowVariable | None = None  # Set if the text is the whole of a member or a looked-up word.
    pieces: tuple["Text", ...] = ()  # Set for a sum.
    before: "Text | None" = None  # Set for an edit: the text before any editing.
    sounds: tuple[Term, ...] = ()  # Set if the text is a play on sounds, and has no spelling of its own.
    wildcard: Run | None = None
    number: Term | None = None  # Set for a fact, which may be compared with a number.
    splits: Term | None = None  # Set for `many`: the ways to spell it, each as the words of its entries.
    made: Derivation | None = None
    shown_as: "Text | None" = None  # Set for a capital that names a text, and for a play on sounds.
    said_as: Term | None = None  # Set for a syllable: its sound in the word that it comes from.
    is_phones: bool = False

    @property
    def alphabet(self) -> str:
        return PHONES if self.is_phones else ALPHABET

    @property
    def summands(self) -> tuple["Text", ...]:
        return self.pieces or (self,)

    @property
    def shown(self) -> tuple["Text", ...]:
        """The summands as the working has them."""
        return tuple(
            each for piece in self.summands for each in (piece.shown_as.shown if piece.shown_as else [piece])
        )

    @cached_property
    def size(self) -> int:
        """How many texts its working may go through, counting each as often as it is used."""
        made_from = (self.made.source, *self.made.others) if self.made else ()
        return 1 + sum(each.size for each in (*self.pieces, *made_from, self.shown_as) if each)

    def edited(
        self, kind: str, letters: Term, tracer: Tracer, *arguments: Term, others: Sequence["Text"] = ()
    ) -> "Text":
        """An edit's result is a single run of letters."""
        made = Derivation(kind, self, tracer, arguments, tuple(others))
        return Text(letters, letters, before=self.before or self, made=made, is_phones=self.is_phones)


@dataclass(frozen=True, eq=False)
class Number:
    value: Term
    measures: Text | None = None


Value = Text | Number


class Relation(NamedTuple):
    """A chain as it was read, or a lone text, from which the working is written."""

    operands: tuple[Value, ...]
    symbols: tuple[str, ...] = ()
    is_membership: bool = False  # Set for `x in set`, which is shown as x = entry.
    guesses: Term | None = (
        None  # Set for a text that is pronounced: its words that are said by rule, and how.
    )


def whole(part: RowVariable) -> Text:
    return Text(part.field("letters"), part.field("words"), part)


def add(texts: Sequence[Text]) -> Text:
    """Texts of one alphabet, one after the other. Phones have no word breaks."""
    pieces = tuple(piece for text in texts for piece in text.summands)
    letters = join(piece.letters for piece in pieces)
    if pieces[0].is_phones:
        return Text(letters, letters, pieces=pieces, is_phones=True)
    spaced = list(chain.from_iterable((Const(" "), piece.words) for piece in pieces))[1:]
    return Text(letters, join(spaced), pieces=pieces)


def as_number(value: Value) -> Value:
    """A fact is a number where one is wanted, as in film.fact("Year") < 1950."""
    return Number(value.number) if isinstance(value, Text) and value.number else value


def as_text(value: Value, node: Node) -> Text:
    if isinstance(value, Number):
        raise QueryError("Expected a text here, not a number. A text stands in quotes.", node.place)
    return value


def editable(value: Value, node: Node) -> Text:
    """Letters or phones."""
    text = as_text(value, node)
    if any(piece.sounds for piece in text.summands):
        raise QueryError(
            "This has a sound but no spelling. Compare it with `sounds`, or take its phones(…).", node.place
        )
    return text


def spelled(value: Value, node: Node) -> Text:
    return not_phones(editable(value, node), node)


def not_phones(text: Text, node: Node) -> Text:
    if text.is_phones:
        raise QueryError("Expected a spelled text here, not phones.", node.place)
    return text
