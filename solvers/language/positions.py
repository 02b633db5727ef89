"""Reads the forms that say where in a text: 3, 2..4, any, middle, middle 3, or a number worked out."""

from typing import Protocol

from solvers.errors import QueryError
from solvers.language.scope import Scope
from solvers.language.syntax import Node
from solvers.language.values import Text
from solvers.problem.terms import UNBOUNDED, Apply, Bounds, Const, Operation, Term, Variable, join
from solvers.words import changes, wordplay

_LETTER = Operation("letter", wordplay.letter_at, sql="substr({0}, {1}, 1)", length=(1, 1), selects=True)
_SPAN = Operation("letters", wordplay.letters_at, growth=(-UNBOUNDED, 0), selects=True, cost=1)
_FROM_TO = Operation("from to", lambda first, last: (first, last), cost=0.1)
_MIDDLE = Operation("middle", wordplay.middle)
_MIDDLE_POSITION = Operation("middle", lambda items: (span := wordplay.middle(items, 1)) and span[0])
_POSITIONS = Operation("positions", wordplay.positions, yields=8)


class Arguments(Protocol):
    """Reads the expressions inside a call."""

    scope: Scope

    def text(self, node: Node) -> Text: ...

    def texts(self, *nodes: Node) -> list[Text]: ...

    def number(self, node: Node) -> Term: ...


def middle_count(node: Node) -> int | None:
    """How many letters `middle` asks for. It is no keyword: a set or a member is never a position."""
    if node.kind != "middle" and (node.kind, node.text) != ("name", "middle"):
        return None
    count = int(node.text.removeprefix("middle") or 1)
    if not count:
        raise QueryError("`middle` takes a count of letters, as in x[middle 3].", node.place)
    return count


def is_any(node: Node) -> bool:
    return node.kind == "any" and not node.children


def fixed_span(node: Node) -> wordplay.Span | None:
    """The first and last position, if the query gives them as numbers. None is an open end."""
    ends = node.children if node.kind == "range" else (node, node)
    if any(end.kind not in ("number", "open") for end in ends):
        return None
    first, last = (_fixed(end) if end.kind == "number" else None for end in ends)
    return first, last


def width(node: Node) -> Bounds:
    """How many letters stand at the place."""
    count = middle_count(node) or 1
    return (0, UNBOUNDED) if node.kind == "range" else (count, count)


def position(reader: Arguments, node: Node, items: Term, usual_count: int = 8) -> Term:
    """One position among some letters or words."""
    if is_any(node):
        options = Apply(_POSITIONS._replace(yields=usual_count), items)
        return reader.scope.choose(Variable("position"), options)
    if middle_count(node) == 1:
        return Apply(_MIDDLE_POSITION, items)
    if node.kind in ("range", "middle"):
        raise QueryError("Expected one position here, not several.", node.place)
    return Const(_fixed(node)) if node.kind == "number" else reader.number(node)


def span(reader: Arguments, node: Node, letters: Term) -> Term:
    if fixed := fixed_span(node):
        return Const(fixed)
    if count := middle_count(node):
        return Apply(_MIDDLE, letters, Const(count))
    if node.kind == "range":
        first, last = (
            Const(open_end) if end.kind == "open" else position(reader, end, letters)
            for end, open_end in zip(node.children, (1, -1), strict=True)
        )
    else:
        first = last = position(reader, node, letters)
    return Apply(_FROM_TO, first, last)


def pick(reader: Arguments, owner: Node, *places: Node) -> Text:
    """x[3, 5..6, -1]"""
    [text] = reader.texts(owner)
    pieces, spans = zip(*(_at(reader, place, text.letters) for place in places), strict=True)
    return text.edited("letters", join(pieces), changes.picked, text.letters, *spans)


def _at(reader: Arguments, node: Node, letters: Term) -> tuple[Term, Term]:
    """The letters at a place, in the form that tells the planner most, and their span."""
    count = middle_count(node)
    if node.kind != "range" and not count:
        at = position(reader, node, letters)
        letter = _LETTER._replace(start=fixed_span(node) == (1, 1))
        return Apply(letter, letters, at), Apply(_FROM_TO, at, at)
    where = span(reader, node, letters)
    if fixed := fixed_span(node):
        return Apply(_slice(fixed), letters), where
    return Apply(_middle_letters(count), letters) if count else Apply(_SPAN, letters, where), where


def _middle_letters(count: int) -> Operation:
    def middle_letters(letters: str) -> str | None:
        margin, odd = divmod(len(letters) - count, 2)
        return None if odd or margin < 0 else letters[margin : margin + count]

    sql = f"substr({{0}}, (length({{0}}) - {count}) / 2 + 1, {count})"
    return _SPAN._replace(
        name=f"middle {count} of", compute=middle_letters, sql=sql, length=(count, count), cost=0.3
    )


def _slice(span: wordplay.Span) -> Operation:
    first, last = span[0] or 1, span[1] or -1
    name = f"letters {span[0] or ''}..{span[1] or ''} of"
    start, stop = first - (first > 0), (last + 1 or None) if last < 0 else last
    shortest = max((abs(end) for end in span if end), default=0)
    cut = Operation(
        name,
        lambda letters: letters[start:stop] if len(letters) >= shortest else None,
        selects=True,
        start=first == 1,
        cost=0.2,
    )
    if (first > 0) == (last > 0):
        count = max(0, last - first + 1)
        sql = f"substr({{0}}, {first}, {count})"
        return cut._replace(sql=sql, length=(count, count), growth=(-UNBOUNDED, 0))
    # Ends that cross give the empty text, so the length may fall by less than the two offsets.
    return cut._replace(growth=(last + 2 - first if first > 0 else -UNBOUNDED, 0))


def _fixed(number: Node) -> int:
    if int(number.text) == 0:
        raise QueryError("Positions count from 1, or back from -1.", number.place)
    return int(number.text)
