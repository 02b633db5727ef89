"""Members that can change places. `a, b: person; a ~ b` need only be searched with the heavier one as a."""

from collections.abc import Hashable, Mapping

from solvers.problem.constraints import DIFFERS, Constraint, Equation, Holds, Member, Problem
from solvers.problem.identity import DIFFERENT_ENTRIES, DIFFERENT_SIDES
from solvers.problem.terms import Apply, Const, Field, Joined, Term

_COMMUTATIVE = (DIFFERS, DIFFERENT_ENTRIES, DIFFERENT_SIDES)  # With two arguments.


def are_interchangeable(one: Member, other: Member, problem: Problem) -> bool:
    """Whether exchanging them plainly leaves the same constraints. If in doubt, no."""
    own = [each for each in problem.constraints if one in each.variables or other in each.variables]
    exchanged: Mapping[Term, Term] = {one: other, other: one}
    return (
        one.group == other.group
        and all(isinstance(each, Equation | Holds) for each in own)
        and {_form(each, {}) for each in own} == {_form(each, exchanged) for each in own}
    )


def _form(node: Constraint | Term, renamed: Mapping[Term, Term]) -> Hashable:
    match node:
        case Equation():
            return type(node).__name__, frozenset([_form(node.left, renamed), _form(node.right, renamed)])
        case Holds():
            return _form(node.test, renamed)
        case Apply():
            arguments = tuple(_form(each, renamed) for each in node.arguments)
            in_any_order = node.operation in _COMMUTATIVE and len(arguments) == 2
            return node.operation, frozenset(arguments) if in_any_order else arguments
        case Joined():
            return tuple(_form(each, renamed) for each in node.pieces)
        case Field():
            return _form(node.owner, renamed), node.column
        case Const():
            return repr(node.value)
        case Member():
            return renamed.get(node, node)
    return node
