"""The functions whose arguments have forms of their own.

`put`, `replace` and `insert` become equations: put(x, 3, y) is P + y + S where x = P + ? + S. The planner
can then solve them from either end, and y may be a member or a wildcard.
"""

from collections.abc import Callable
from math import comb
from typing import NamedTuple, Protocol

from db.store.names import Certainty
from db.text.letters import fold_words
from db.text.people import without_suffix
from solvers.errors import QueryError
from solvers.language.scope import Scope
from solvers.language.syntax import Node, check_position, span_of
from solvers.language.values import Text, add
from solvers.problem.constraints import DIFFERS, LENGTH, Holds, Member, SameNumber, SameText
from solvers.problem.terms import LONGEST_RUN, UNBOUNDED, Apply, Const, Operation, Run, Term, Variable, join
from solvers.words import phonetics, wordplay


class Arguments(Protocol):
    """Reads the expressions inside a call."""

    scope: Scope

    def text(self, node: Node) -> Text: ...

    def number(self, node: Node) -> Term: ...


class Edit(NamedTuple):
    example: str
    read: Callable[..., Text]
    fewest: int
    most: int


_STARTS_AT = Operation(
    "starts at",
    lambda head, total, position: len(head) == wordplay.index_of(position, len(total)),
    yields=0.15,
)
_ONE_POSITION = Operation("at", lambda position: (position, position))
_INITIALS = Operation("initials", wordplay.initials, information=2)
_NAMES_INITIALS = Operation(
    "initials",
    lambda name, certainty: wordplay.initials(
        fold_words(name if certainty == Certainty.WORDS else without_suffix(name))
    ),
    information=2,
    cost=3,
)
_OPENING = Operation("opening", phonetics.opening, information=1)
_AFTER_OPENING = Operation("after opening", phonetics.after_opening, information=4)


def _put(reader: Arguments, owner: Node, where: Node, replacement: Node) -> Text:
    text, new = reader.text(owner), reader.text(replacement)
    scope = reader.scope
    old = scope.unknown(Run("old", length=(1, LONGEST_RUN if where.kind == "range" else 1)))
    first, last = span_of(where) if where.kind in ("number", "range") else (0, 0)
    first, last = 1 if first is None else first, -1 if last is None else last
    head = _end(reader, "before", first - 1 if first > 0 else None)
    tail = _end(reader, "after", -last - 1 if last < 0 else None)
    if where.kind == "range" and first < 0:
        scope.require(_has_length(join([old, tail]), -first))
    if where.kind == "range" and last > 0:
        scope.require(_has_length(join([head, old]), last))
    if _is_computed(where):
        scope.require(Holds(Apply(_STARTS_AT, head, text.letters, reader.number(where))))
    scope.require(SameText(text.letters, join([head, old, tail])), Holds(Apply(DIFFERS, old, new.letters)))
    return text.edited(join([head, new.letters, tail]))


def _replace(reader: Arguments, owner: Node, occurrence: Node, replacement: Node) -> Text:
    text, old, new = reader.text(owner), reader.text(occurrence), reader.text(replacement)
    head, tail = _end(reader, "before"), _end(reader, "after")
    reader.scope.require(SameText(text.letters, join([head, old.letters, tail])))
    return text.edited(join([head, new.letters, tail]))


def _insert(reader: Arguments, owner: Node, where: Node, addition: Node) -> Text:
    text, new = reader.text(owner), reader.text(addition)
    position = int(check_position(where).text) if where.kind == "number" else 0
    head, tail = _end(reader, "before", position - 1 if position > 0 else None), _end(reader, "after")
    result = join([head, new.letters, tail])
    if position < 0:
        reader.scope.require(_has_length(join([new.letters, tail]), -position))
    if _is_computed(where) or where.kind == "range":
        reader.scope.require(Holds(Apply(_STARTS_AT, head, result, reader.number(where))))
    reader.scope.require(SameText(text.letters, join([head, tail])))
    return text.edited(result)


def _end(reader: Arguments, label: str, length: int | None = None) -> Term:
    """What stands before or after the place of an edit."""
    if length == 0:
        return Const("")
    return reader.scope.unknown(Run(label, length=(0, LONGEST_RUN) if length is None else (length, length)))


def _has_length(term: Term, length: int) -> SameNumber:
    return SameNumber(Apply(LENGTH, term), Const(length))


def _is_computed(position: Node) -> bool:
    return position.kind not in ("number", "range", "any") or (
        position.kind == "any" and bool(position.children)
    )


def _drop(reader: Arguments, owner: Node, *places: Node) -> Text:
    text = reader.text(owner)
    letters = text.letters
    if named := [place for place in places if place.kind != "any"]:
        spans = [
            Const(span_of(place))
            if place.kind in ("number", "range")
            else Apply(_ONE_POSITION, reader.number(place))
            for place in named
        ]
        # Two positions may be one letter, as 1 and -1 are in "a".
        fewest, most = (1, len(named)) if all(place.kind != "range" for place in named) else (0, UNBOUNDED)
        drop = Operation("drop", wordplay.drop, growth=(-most, -fewest), selects=True, cost=1.5 * len(named))
        letters = Apply(drop, letters, *spans)
    if count := sum(_count(place) for place in places if place.kind == "any"):
        ways = comb(max(10, count + 4), min(count, 4))
        drop_any = Operation(
            "drop any", wordplay.drop_any, growth=(-count, -count), yields=ways, cost=ways / 4
        )
        letters = reader.scope.choose(Variable("kept"), Apply(drop_any, letters, Const(count)))
    return text.edited(letters)


def _count(node: Node) -> int:
    count = int(node.children[0].text) if node.children else 1
    if count < 0:
        raise QueryError("`any` takes a count of letters, as in drop(x, any 4).", node.place)
    return count


def _initials(reader: Arguments, owner: Node) -> Text:
    text = reader.text(owner)
    return text.edited(
        join(
            Apply(_NAMES_INITIALS, piece.part.field("name"), piece.part.field("certainty"))
            if isinstance(piece.part, Member)
            else Apply(_INITIALS, piece.words)
            for piece in text.summands
        )
    )


def _spoonerize(reader: Arguments, one: Node, other: Node) -> Text:
    texts = reader.text(one), reader.text(other)
    first, second = (join(reader.scope.sounds_of(text)) for text in texts)
    sounds = (
        Apply(_OPENING, second),
        Apply(_AFTER_OPENING, first),
        Apply(_OPENING, first),
        Apply(_AFTER_OPENING, second),
    )
    both = add(texts)
    return Text(both.letters, both.words, before=both, sounds=sounds)


EDITS = {
    "put": Edit('put(x, 3, "m")', _put, 3, 3),
    "replace": Edit('replace(x, "rn", "m")', _replace, 3, 3),
    "insert": Edit('insert(x, 3, "u")', _insert, 3, 3),
    "drop": Edit("drop(x, 3), drop(x, 1, -1) or drop(x, any 4)", _drop, 2, 50),
    "initials": Edit("initials(x)", _initials, 1, 1),
    "spoonerize": Edit("spoonerize(x, y)", _spoonerize, 2, 2),
}
