"""The functions whose arguments have forms of their own.

`put`, `replace` and `insert` become equations: put(x, 3, y) is P + y + S where x = P + ? + S. The planner
can then solve them from either end, and y may be a member or a wildcard.
"""

from collections.abc import Callable
from math import comb
from typing import TYPE_CHECKING, NamedTuple

from db.letters import fold_words
from db.names import Certainty
from db.people import without_suffix
from solvers import phonetics, wordplay
from solvers.constraints import DIFFERS, LENGTH, Holds, Member, SameNumber, SameText
from solvers.errors import QueryError
from solvers.syntax import Node, span_of
from solvers.terms import LONGEST_RUN, UNBOUNDED, Apply, Const, Operation, Run, Term, Variable, join
from solvers.values import Text, add

if TYPE_CHECKING:
    from solvers.expressions import Expressions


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
_INITIALS = Operation("initials", wordplay.initials)
_NAMES_INITIALS = Operation(
    "initials",
    lambda name, certainty: wordplay.initials(
        fold_words(name if certainty == Certainty.WORDS else without_suffix(name))
    ),
    cost=3,
)
_OPENING = Operation("opening", phonetics.opening)
_AFTER_OPENING = Operation("after opening", phonetics.after_opening)


def _put(reader: "Expressions", owner: Node, where: Node, replacement: Node) -> Text:
    text, new = reader.text(owner), reader.text(replacement)
    old = Run("old", length=(1, LONGEST_RUN if where.kind == "range" else 1))
    head, tail = _ends(reader, where, text.letters, reader.scope.unknown(old))
    reader.scope.require(
        SameText(text.letters, join([head, old, tail])), Holds(Apply(DIFFERS, old, new.letters))
    )
    return text.edited(join([head, new.letters, tail]))


def _replace(reader: "Expressions", owner: Node, occurrence: Node, replacement: Node) -> Text:
    text, old, new = reader.text(owner), reader.text(occurrence), reader.text(replacement)
    head, tail = _free_ends(reader)
    reader.scope.require(SameText(text.letters, join([head, old.letters, tail])))
    return text.edited(join([head, new.letters, tail]))


def _insert(reader: "Expressions", owner: Node, where: Node, addition: Node) -> Text:
    text, new = reader.text(owner), reader.text(addition)
    head, tail = _free_ends(reader)
    result = join([head, new.letters, tail])
    if where.kind == "number":
        position = span_of(where)[0] or 0
        counted = head if position > 0 else join([new.letters, tail])
        reader.scope.require(_has_length(counted, position - 1 if position > 0 else -position))
    elif not _is_any(where):
        reader.scope.require(Holds(Apply(_STARTS_AT, head, result, reader.number(where))))
    reader.scope.require(SameText(text.letters, join([head, tail])))
    return text.edited(result)


def _ends(reader: "Expressions", where: Node, letters: Term, middle: Run) -> tuple[Run, Run]:
    """What stands before and after a position, or a range of them."""
    head, tail = _free_ends(reader)
    if where.kind in ("number", "range"):
        first, last = span_of(where)
        first, last = first or 1, last or -1
        reader.scope.require(
            _has_length(head, first - 1) if first > 0 else _has_length(join([middle, tail]), -first),
            _has_length(tail, -last - 1) if last < 0 else _has_length(join([head, middle]), last),
        )
    elif not _is_any(where):
        reader.scope.require(Holds(Apply(_STARTS_AT, head, letters, reader.number(where))))
    return head, tail


def _free_ends(reader: "Expressions") -> tuple[Run, Run]:
    return reader.scope.unknown(Run("before")), reader.scope.unknown(Run("after"))


def _has_length(term: Term, length: int) -> SameNumber:
    return SameNumber(Apply(LENGTH, term), Const(length))


def _is_any(node: Node) -> bool:
    return node.kind == "any" and not node.children


def _drop(reader: "Expressions", owner: Node, *places: Node) -> Text:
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


def _initials(reader: "Expressions", owner: Node) -> Text:
    text = reader.text(owner)
    return text.edited(
        join(
            Apply(_NAMES_INITIALS, piece.part.field("name"), piece.part.field("certainty"))
            if isinstance(piece.part, Member)
            else Apply(_INITIALS, piece.words)
            for piece in text.summands
        )
    )


def _spoonerize(reader: "Expressions", one: Node, other: Node) -> Text:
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
