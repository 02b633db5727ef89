"""What an expression stands for while a query is being read."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from solvers.errors import QueryError
from solvers.language.syntax import Node
from solvers.problem.terms import Const, RowVariable, Run, Term, join


@dataclass(frozen=True, eq=False)
class Text:
    letters: Term
    words: Term  # The same letters, with their word breaks.
    part: RowVariable | None = None  # Set if the text is the whole of a member or a looked-up word.
    pieces: tuple["Text", ...] = ()  # Set for a sum.
    before: "Text | None" = None  # Set for an edit: the text before any editing.
    sounds: tuple[Term, ...] = ()  # Set if the text is a play on sounds, and has no spelling of its own.
    wildcard: Run | None = None

    @property
    def summands(self) -> tuple["Text", ...]:
        return self.pieces or (self,)

    def edited(self, letters: Term) -> "Text":
        """An edit's result is a single run of letters."""
        return Text(letters, letters, before=self.before or self)


@dataclass(frozen=True, eq=False)
class Number:
    value: Term
    measures: Text | None = None


@dataclass(frozen=True, eq=False)
class Phones:
    """Spaced ARPAbet, which only `matches` takes."""

    spelled: Term


Value = Text | Number | Phones


class Relation(NamedTuple):
    """A chain as it was read, or a lone text, from which the working is written."""

    operands: tuple[Value, ...]
    symbols: tuple[str, ...] = ()


def whole(part: RowVariable) -> Text:
    return Text(part.field("letters"), part.field("words"), part)


def add(texts: Sequence[Text]) -> Text:
    pieces = tuple(piece for text in texts for piece in text.summands)
    spaced = list(chain.from_iterable((Const(" "), piece.words) for piece in pieces))[1:]
    return Text(join(piece.letters for piece in pieces), join(spaced), pieces=pieces)


def as_text(value: Value, node: Node) -> Text:
    if isinstance(value, Number):
        raise QueryError("Expected a text here, not a number. A text stands in quotes.", node.place)
    if isinstance(value, Phones):
        raise QueryError("phones(x) stands only before `matches`.", node.place)
    return value


def spelled(value: Value, node: Node) -> Text:
    text = as_text(value, node)
    if any(piece.sounds for piece in text.summands):
        raise QueryError("This has a sound but no spelling. Compare it with `sounds`.", node.place)
    return text
