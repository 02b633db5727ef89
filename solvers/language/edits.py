"""The functions whose arguments have forms of their own.

`put`, `replace` and `insert` become equations: put(x, 3, y) is P + y + S where x = P + ? + S. The planner
can then solve them from either end, and y may be a member or a wildcard.
"""

from collections.abc import Callable
from math import comb
from typing import NamedTuple

from db.lexicon.speech import phonetics
from db.store.names import Certainty
from db.text.letters import fold_words
from db.text.people import without_suffix
from solvers.errors import QueryError
from solvers.language.positions import Arguments, fixed_span, is_any, middle_count, position, span, width
from solvers.language.sequences import ladder, many
from solvers.language.syntax import Node
from solvers.language.values import Text, add
from solvers.problem.constraints import DIFFERS, LENGTH, Holds, Member, SameNumber, SameText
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
_OPENING = Operation("opening", phonetics.opening, information=1)
_AFTER_OPENING = Operation("after opening", phonetics.after_opening, information=4)


def _put(reader: Arguments, owner: Node, where: Node, replacement: Node) -> Text:
    text, new = reader.text(owner), reader.text(replacement)
    scope = reader.scope
    least, most = width(where)
    old = scope.unknown(Run("old", length=(max(least, 1), min(most, LONGEST_RUN))))
    fixed = fixed_span(where)
    first, last = (fixed[0] or 1, fixed[1] or -1) if fixed else (0, 0)
    head = _end(reader, "before", first - 1 if first > 0 else None)
    tail = _end(reader, "after", -last - 1 if last < 0 else None)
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
    text, old, new = reader.text(owner), reader.text(occurrence), reader.text(replacement)
    head, tail = _end(reader, "before"), _end(reader, "after")
    reader.scope.require(SameText(text.letters, join([head, old.letters, tail])))
    result = join([head, new.letters, tail])
    return text.edited("replace", result, changes.spliced, head, old.letters, new.letters, others=[old, new])


def _insert(reader: Arguments, owner: Node, where: Node, addition: Node) -> Text:
    text, new = reader.text(owner), reader.text(addition)
    scope = reader.scope
    start = int(where.text) if where.kind == "number" and fixed_span(where) else 0
    head, tail = _end(reader, "before", start - 1 if start > 0 else None), _end(reader, "after")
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


def _end(reader: Arguments, label: str, length: int | None = None) -> Term:
    """What stands before or after the place of an edit."""
    if length == 0:
        return Const("")
    return reader.scope.unknown(Run(label, length=(0, LONGEST_RUN) if length is None else (length, length)))


def _has_length(term: Term, length: int) -> SameNumber:
    return SameNumber(Apply(LENGTH, term), Const(length))


def _equally_long(one: Term, other: Term) -> SameNumber:
    return SameNumber(Apply(LENGTH, one), Apply(LENGTH, other))


def _drop(reader: Arguments, owner: Node, *places: Node) -> Text:
    text = reader.text(owner)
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
        drop = Operation("drop", wordplay.drop, growth=growth, selects=True, cost=1.5 * len(named))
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


def _initials(reader: Arguments, owner: Node) -> Text:
    text = reader.text(owner)
    letters = join(
        Apply(_NAMES_INITIALS, piece.part.field("name"), piece.part.field("certainty"))
        if isinstance(piece.part, Member)
        else Apply(_INITIALS, piece.words)
        for piece in text.summands
    )
    return text.edited("initials", letters, changes.initials, text.words, letters)


def _spoonerize(reader: Arguments, one: Node, other: Node) -> Text:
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


EDITS = {
    "put": Edit('put(x, 3, "m")', _put, 3, 3),
    "replace": Edit('replace(x, "rn", "m")', _replace, 3, 3),
    "insert": Edit('insert(x, 3, "u")', _insert, 3, 3),
    "drop": Edit("drop(x, 3), drop(x, 1, -1) or drop(x, any 4)", _drop, 2, 50),
    "initials": Edit("initials(x)", _initials, 1, 1),
    "spoonerize": Edit("spoonerize(x, y)", _spoonerize, 2, 2),
    "many": Edit("many(state_code) or many(state_code, 3)", many, 1, 2),
    "ladder": Edit('ladder("cold", "warm")', ladder, 2, 2),
}
