"""The SQL conditions that a problem implies for one member. They only narrow: Python checks every row."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from db.text.letters import alphagram
from solvers.problem.constraints import (
    Anagram,
    Constraint,
    Equation,
    Exists,
    Holds,
    Member,
    SameNumber,
    SameText,
)
from solvers.problem.lengths import Lengths
from solvers.problem.terms import LONGEST_RUN, Apply, Const, Field, Term, pieces_of

NAME_PARTS = ("first_letters", "last_letters")
INDEXED_COLUMNS = ("letters", *NAME_PARTS)
TEXT_COLUMNS = (*INDEXED_COLUMNS, "doubles")
SHARE_OF_A_LETTER = 0.07  # Of rows, roughly, that have a given letter at a given position.
LONGEST_PATTERN = 60


class Condition(NamedTuple):
    sql: str
    share: float  # Of rows that pass, roughly.
    access: str | None = None  # What to add to `sql` for an index to serve it, if one can.
    covers: Constraint | None = None  # Checking it again will discard little.


_ALREADY_IMPLIED = Condition("", 1.0)


def conditions(member: Member, constraints: Sequence[Constraint], lengths: Lengths) -> list[Condition]:
    found = [
        condition
        for column in TEXT_COLUMNS
        if column in member.fields
        for condition in _on_length(column, *lengths.of(member.fields[column]))
    ]
    for constraint in constraints:
        if member in constraint.variables:
            covers = constraint if constraint.variables == member.variables else None
            found.extend(each._replace(covers=covers) for each in _implied(member, constraint, lengths))
    return list({condition.sql or condition.covers: condition for condition in found}.values())


def _on_length(column: str, least: int, most: int) -> Iterator[Condition]:
    if column == "doubles" and least >= 2:
        yield Condition(f"length(doubles) >= {least}", 0.2**least, access="length(doubles) >= 2")
    if least == most:
        yield Condition(f"length({column}) = {least}", 0.1)
    elif least > 1 or most < LONGEST_RUN:
        share = min(1.0, max(0.02, (min(most, 15) - max(least, 3) + 1) / 12))
        yield Condition(f"length({column}) BETWEEN {least} AND {most}", share)


def _implied(member: Member, constraint: Constraint, lengths: Lengths) -> Iterator[Condition]:
    if isinstance(constraint, Holds) and (sql := _sql(constraint.test, member)):
        test = constraint.test
        yield _ALREADY_IMPLIED if _is_length_bound(test.arguments) else Condition(sql, test.operation.yields)
    elif isinstance(constraint, Exists) and constraint.wanted:
        each = [
            conditions(member, problem.constraints, Lengths(problem.constraints))
            for problem in constraint.problems
        ]
        branches = [" AND ".join(condition.sql for condition in branch if condition.sql) for branch in each]
        if all(branches):
            share = sum(prod(condition.share for condition in branch) for branch in each)
            yield Condition(f"({' OR '.join(dict.fromkeys(branches))})", min(share, 1.0))
    elif isinstance(constraint, SameNumber):
        left, right = _sql(constraint.left, member), _sql(constraint.right, member)
        if left and right:
            implied = _is_length_bound((constraint.left, constraint.right))
            yield _ALREADY_IMPLIED if implied else Condition(f"{left} = {right}", 0.1)
    elif isinstance(constraint, Equation):
        for own, other in constraint.both_ways():
            if isinstance(constraint, SameText):
                yield from _on_spelling(member, own, other, lengths)
            yield from _on_letters(member, own, other, isinstance(constraint, Anagram))


def _on_spelling(member: Member, own: Term, other: Term, lengths: Lengths) -> Iterator[Condition]:
    """Conditions from the letters that `other` spells out, or from an equation within the member."""
    if member not in own.variables or not (sql := _sql(own, member)):
        return
    pattern = "".join(_glob(piece, lengths) for piece in pieces_of(other))
    known = len(pattern) - pattern.count("*") - pattern.count("?")
    if member in other.variables and (other_sql := _sql(other, member)):
        yield Condition(" = ".join(sorted([sql, other_sql])), SHARE_OF_A_LETTER)
    elif known and len(pattern) <= LONGEST_PATTERN:
        if isinstance(own, Apply) and own.operation.start and isinstance(own.arguments[0], Field):
            sql, pattern = own.arguments[0].column, pattern + "*"
        index = "{shelves}" if sql in INDEXED_COLUMNS and pattern[0].isalnum() else None
        yield Condition(f"{sql} GLOB '{pattern}'", SHARE_OF_A_LETTER ** min(known, 3), index)


def _on_letters(member: Member, own: Term, other: Term, any_order: bool) -> Iterator[Condition]:
    """Conditions on which letters the member must have, or may have."""
    letters = member.fields.get("letters")
    spelled = "".join(piece.value for piece in pieces_of(other) if isinstance(piece, Const))
    if not spelled or not all(source.table == "name" for source in member.sources):
        return
    if letters in pieces_of(own) and isinstance(other, Const):
        allowed = "".join(sorted(set(spelled)))
        yield Condition(f"letters NOT GLOB '*[^{allowed}]*'", min(1.0, (len(allowed) / 22) ** 4))
    elif (any_order or own is not letters) and _selected_from(own) is letters:
        needed = alphagram(spelled)[: LONGEST_PATTERN // 2]
        yield Condition(f"alphagram GLOB '*{'*'.join(needed)}*'", 0.5 ** min(len(needed), 8))
    elif any_order and (column := _sql(_selected_from(own), member)) in NAME_PARTS:
        yield from (Condition(f"{column} GLOB '*{letter}*'", 0.5) for letter in sorted(set(spelled)))


def _selected_from(term: Term) -> Term:
    while isinstance(term, Apply) and term.operation.selects:
        term = term.arguments[0]
    return term


def _glob(piece: Term, lengths: Lengths) -> str:
    if isinstance(piece, Const):
        return str(piece.value)
    length = lengths.fixed(piece)
    return "*" if length is None or length > LONGEST_PATTERN else "?" * length


def _is_length_bound(terms: Sequence[Term]) -> bool:
    """Whether the terms are a column's length and a number, which `_on_length` has covered."""
    return any(isinstance(term, Const) for term in terms) and any(
        isinstance(term, Apply) and term.operation.name == "len" and isinstance(term.arguments[0], Field)
        for term in terms
    )


def _sql(term: Term, member: Member) -> str | None:
    """The term in SQL, if it depends on this member alone and SQLite can compute it."""
    match term:
        case Field() if term.owner is member:
            return term.column
        case Const(value=int(number)):
            return str(number)
        case Const(value=str(text)):
            return "'" + text.replace("'", "''") + "'"
        case Apply(operation=operation) if operation.sql:
            arguments = [_sql(argument, member) for argument in term.arguments]
            return operation.sql.format(*arguments) if all(arguments) else None
    return None
