"""The functions whose arguments have forms of their own.

`put`, `replace` and `insert` become equations: put(x, 3, y) is P + y + S where x = P + ? + S. The planner
can then solve them from either end, and y may be a member or a wildcard.
"""

from collections.abc import Callable
from math import comb
from typing import NamedTuple

from db.store.names import Certainty
from db.text.letters import fold_words
from db.text.people import without_suffix
from solvers.errors import QueryError
from solvers.language.positions import Arguments, fixed_span, is_any, middle_count, position, span, width
from solvers.language.sequences import ladder, many
from solvers.language.speech import sound, spelled_out, spoonerize
from solvers.language.syntax import Node
from solvers.language.values import Text
from solvers.problem.constraints import DIFFERS, LENGTH, Anagram, Holds, Member, SameNumber, SameText
from solvers.problem.terms import LONGEST_RUN, UNBOUNDED, Apply, Const, Operation, Run, Term, Variable, join
from solvers.words import changes, wordplay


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
_STANDS_AT = Operation(
    "stands at",
    lambda head, old, total, span: wordplay.indexes_of(span, len(total)) == range(len(head), len(head + old)),
    yields=0.15,
    cost=1,
)
_INITIALS = Operation("initials", wordplay.initials, information=2)
_NAMES_INITIALS = Operation(
    "initials",
    lambda name, certainty: wordplay.initials(
        fold_words(name if certainty == Certainty.WORDS else without_suffix(name))
    ),
    information=2,
    cost=3,
)
_CROSS_OUT = Operation("crossout", wordplay.cross_out, yields=0.2, cost=2)


def _put(reader: Arguments, owner: Node, where: Node, replacement: Node) -> Text:
    text, new = reader.texts(owner, replacement)
    scope = reader.scope
    least, most = width(where)
    old = scope.unknown(Run("old", length=(max(least, 1), min(most, LONGEST_RUN)), alphabet=text.alphabet))
    fixed = fixed_span(where)
    first, last = (fixed[0] or 1, fixed[1] or -1) if fixed else (0, 0)
    head = _end(reader, text, "before", first - 1 if first > 0 else None)
    tail = _end(reader, text, "after", -last - 1 if last < 0 else None)
    if where.kind == "range" and first < 0:
        scope.require(_has_length(join([old, tail]), -first))
    if where.kind == "range" and last > 0:
        scope.require(_has_length(join([head, old]), last))
    if middle_count(where):
        scope.require(_equally_long(head, tail))
    elif not fixed and not is_any(where):
        scope.require(Holds(Apply(_STANDS_AT, head, old, text.letters, span(reader, where, text.letters))))
    scope.require(SameText(text.letters, join([head, old, tail])), Holds(Apply(DIFFERS, old, new.letters)))
    result = join([head, new.letters, tail])
    return text.edited("put", result, changes.spliced, head, old, new.letters, others=[new])


def _replace(reader: Arguments, owner: Node, occurrence: Node, replacement: Node) -> Text:
    text, old, new = reader.texts(owner, occurrence, replacement)
    head, tail = _end(reader, text, "before"), _end(reader, text, "after")
    reader.scope.require(SameText(text.letters, join([head, old.letters, tail])))
    result = join([head, new.letters, tail])
    return text.edited("replace", result, changes.spliced, head, old.letters, new.letters, others=[old, new])


def _insert(reader: Arguments, owner: Node, where: Node, addition: Node) -> Text:
    text, new = reader.texts(owner, addition)
    scope = reader.scope
    start = int(where.text) if where.kind == "number" and fixed_span(where) else 0
    head, tail = _end(reader, text, "before", start - 1 if start > 0 else None), _end(reader, text, "after")
    result = join([head, new.letters, tail])
    if start < 0:
        scope.require(_has_length(join([new.letters, tail]), -start))
    elif count := middle_count(where):
        scope.require(_equally_long(head, tail))
        if where.kind == "middle":
            scope.require(_has_length(new.letters, count))
    elif not start and not is_any(where):
        scope.require(Holds(Apply(_STARTS_AT, head, result, position(reader, where, result))))
    scope.require(SameText(text.letters, join([head, tail])))
    return text.edited("insert", result, changes.spliced, head, Const(""), new.letters, others=[new])


def _end(reader: Arguments, text: Text, label: str, length: int | None = None) -> Term:
    """What stands before or after the place of an edit."""
    if length == 0:
        return Const("")
    bounds = (0, LONGEST_RUN) if length is None else (length, length)
    return reader.scope.unknown(Run(label, length=bounds, alphabet=text.alphabet))


def _has_length(term: Term, length: int) -> SameNumber:
    return SameNumber(Apply(LENGTH, term), Const(length))


def _equally_long(one: Term, other: Term) -> SameNumber:
    return SameNumber(Apply(LENGTH, one), Apply(LENGTH, other))


def _drop(reader: Arguments, owner: Node, *places: Node) -> Text:
    [text] = reader.texts(owner)
    letters = text.letters
    named = [place for place in places if place.kind != "any"]
    if quoted := next((place for place in named if place.kind == "literal"), None):
        raise QueryError(
            f'`drop` takes positions. For letters, write minus(x, "{quoted.text}").', quoted.place
        )
    if spans := [span(reader, place, letters) for place in named]:
        # Two positions may be one letter, as 1 and -1 are in "a".
        least, most = zip(*map(width, named), strict=True)
        growth = -min(sum(most), UNBOUNDED), -max(least)
        drop = Operation("drop", wordplay.drop, growth=growth, selects=True, cost=0.8)
        letters = Apply(drop, letters, *spans)
    if count := sum(_count(place) for place in places if place.kind == "any"):
        ways = comb(max(10, count + 4), min(count, 4))
        drop_any = Operation(
            "drop any", wordplay.drop_any, growth=(-count, -count), yields=ways, cost=ways / 4
        )
        letters = reader.scope.choose(Variable("kept"), Apply(drop_any, letters, Const(count)))
    return text.edited("drop", letters, changes.dropped, text.letters, letters, *spans)


def _count(node: Node) -> int:
    count = int(node.children[0].text) if node.children else 1
    if count < 0:
        raise QueryError("`any` takes a count of letters, as in drop(x, any 4).", node.place)
    return count


def _cross_out(reader: Arguments, owner: Node, spread: Node) -> Text:
    text, hidden = reader.texts(owner, spread)
    rest = reader.scope.choose(Variable("rest"), Apply(_CROSS_OUT, text.letters, hidden.letters))
    # This follows, but lets the planner find the hidden text among the letters, and not try every pair.
    reader.scope.require(Anagram(text.letters, join([hidden.letters, rest])))
    return text.edited(
        "crossout", rest, changes.crossed_out, text.letters, hidden.letters, rest, others=[hidden]
    )


def _initials(reader: Arguments, owner: Node) -> Text:
    text = reader.text(owner)
    letters = join(
        Apply(_NAMES_INITIALS, piece.part.field("name"), piece.part.field("certainty"))
        if isinstance(piece.part, Member)
        else Apply(_INITIALS, piece.words)
        for piece in text.summands
    )
    return text.edited("initials", letters, changes.initials, text.words, letters)


EDITS = {
    "put": Edit('put(x, 3, "m")', _put, 3, 3),
    "replace": Edit('replace(x, "rn", "m")', _replace, 3, 3),
    "insert": Edit('insert(x, 3, "u")', _insert, 3, 3),
    "drop": Edit("drop(x, 3), drop(x, 1, -1) or drop(x, any 4)", _drop, 2, 50),
    "crossout": Edit("crossout(x, y)", _cross_out, 2, 2),
    "initials": Edit("initials(x)", _initials, 1, 1),
    "spoonerize": Edit("spoonerize(x, y)", spoonerize, 2, 2),
    "sound": Edit('sound("K W")', sound, 1, 1),
    "spelled": Edit("spelled(x)", spelled_out, 1, 1),
    "many": Edit("many(state_code) or many(state_code, 3)", many, 1, 2),
    "ladder": Edit('ladder("cold", "warm")', ladder, 2, 2),
}
