"""Members that can change places. `a, b: person; a ~ b` need only be searched with the heavier one as a."""

from collections.abc import Hashable, Mapping

from solvers.problem.constraints import DIFFERS, Choice, Constraint, Equation, Holds, Member, Problem
from solvers.problem.identity import DIFFERENT_ENTRIES, DIFFERENT_SIDES
from solvers.problem.sounds import is_pronouncing
from solvers.problem.terms import Apply, Const, Field, Joined, Term, Variable

_COMMUTATIVE = {DIFFERS.name, DIFFERENT_ENTRIES.name, DIFFERENT_SIDES.name, "alike"}  # With two arguments.


def are_interchangeable(one: Member, other: Member, problem: Problem) -> bool:
    """Whether exchanging them, and their sounds, plainly leaves the same constraints. If in doubt, no."""
    exchanged: dict[Term, Term] = {one: other, other: one}
    said = list(filter(is_pronouncing, problem.constraints))
    sounds = ([each.variable for each in said if member in each.variables] for member in (one, other))
    for sound, other_sound in zip(*sounds, strict=False):
        exchanged |= {sound: other_sound, other_sound: sound}
    own = [each for each in problem.constraints if not each.variables.isdisjoint(exchanged)]
    return (
        one.group == other.group
        and all(isinstance(each, Equation | Holds) or each in said for each in own)
        and {_form(each, {}) for each in own} == {_form(each, exchanged) for each in own}
    )


def _form(node: Constraint | Term, renamed: Mapping[Term, Term]) -> Hashable:
    match node:
        case Equation():
            return type(node).__name__, frozenset([_form(node.left, renamed), _form(node.right, renamed)])
        case Holds():
            return _form(node.test, renamed)
        case Choice():
            return _form(node.variable, renamed), _form(node.options, renamed)
        case Apply():
            arguments = tuple(_form(each, renamed) for each in node.arguments)
            in_any_order = node.operation.name in _COMMUTATIVE and len(arguments) == 2
            return node.operation, frozenset(arguments) if in_any_order else arguments
        case Joined():
            return tuple(_form(each, renamed) for each in node.pieces)
        case Field():
            return _form(node.owner, renamed), node.column
        case Const():
            return repr(node.value)
        case Variable():
            return renamed.get(node, node)
    return node
