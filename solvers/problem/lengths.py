"""How long each text in a problem can be. An 8-letter name splits only into pieces that add up to 8."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from solvers.problem.constraints import (
    COMPARISONS,
    LENGTH,
    PLUS,
    Anagram,
    Choice,
    Constraint,
    Holds,
    SameNumber,
    SameText,
)
from solvers.problem.terms import UNBOUNDED, Apply, Bounds, Const, Field, Joined, Run, Term, Variable

ROUNDS = 12  # Bounds that have not settled by then are still true, only looser.
USUAL_LENGTH = 9  # The mean of the lexicon's names, rounded down.
_ANY_NUMBER = (-UNBOUNDED, UNBOUNDED)
_GAPS = {"<": (1, UNBOUNDED), "<=": (0, UNBOUNDED), ">": (-UNBOUNDED, -1), ">=": (-UNBOUNDED, 0)}


class Lengths:
    def __init__(self, constraints: Iterable[Constraint], outer: "Lengths | None" = None) -> None:
        self._known: dict[Term, Bounds] = dict(outer._known) if outer else {}
        constraints = list(constraints)
        variants = list(_variants(constraints))
        for _ in range(ROUNDS):
            before = dict(self._known)
            for constraint in constraints:
                self._learn(constraint)
            for text, other, lost, gained in variants:
                changes = [*map(self.of, gained), *(_negated(self.of(piece)) for piece in lost)]
                self._narrow(other, _total([self.of(text), *changes]))
            if self._known == before:
                break

    @property
    def are_impossible(self) -> bool:
        return any(least > most for least, most in self._known.values())

    def of(self, term: Term) -> Bounds:
        """The least and the most letters that the term has in any answer."""
        least, most = self._from_inside(term)
        known_least, known_most = self._known.get(term, (0, UNBOUNDED))
        return max(least, known_least), min(most, known_most)

    def fixed(self, term: Term) -> int | None:
        least, most = self.of(term)
        return least if least == most else None

    def usual(self, *equal_terms: Term) -> int:
        """A guess at the length that the terms share."""
        least, most = zip(*map(self.of, equal_terms), strict=True)
        return max(0, min(max(*least, USUAL_LENGTH), *most))

    def _from_inside(self, term: Term) -> Bounds:
        match term:
            case Const(value=str(text)):
                return len(text), len(text)
            case Run():
                return term.length
            case Field(column=column):
                return int(column != "doubles"), UNBOUNDED
            case Joined():
                return _total(map(self.of, term.pieces))
            case Apply(operation=operation) if operation.growth:
                least, most = _total([self.of(term.arguments[0]), operation.growth])
                return max(least, operation.length[0]), min(most, operation.length[1])
            case Apply(operation=operation):
                return operation.length
        return 0, UNBOUNDED

    def _learn(self, constraint: Constraint) -> None:
        match constraint:
            case SameText() | Anagram():
                self._equate(constraint.left, constraint.right)
            case Choice(options=options) if options.operation.growth:
                self._equate(constraint.variable, options)
            case SameNumber():
                self._compare(constraint.left, constraint.right, (0, 0))
            case Holds(test=test) if test.operation in COMPARISONS.values():
                self._compare(test.arguments[0], test.arguments[1], _GAPS[test.operation.name])

    def _equate(self, left: Term, right: Term) -> None:
        self._narrow(left, self.of(right))
        self._narrow(right, self.of(left))

    def _compare(self, left: Term, right: Term, gap: Bounds) -> None:
        """Learn from numbers of which the right exceeds the left by `gap`."""
        for number, other, offset in ((right, left, gap), (left, right, _negated(gap))):
            if isinstance(number, Apply) and number.operation is LENGTH:
                self._narrow(number.arguments[0], _total([self._values(other), offset]))

    def _values(self, number: Term) -> Bounds:
        match number:
            case Const(value=int(value)):
                return value, value
            case Apply() if number.operation is LENGTH:
                return self.of(number.arguments[0])
        return _ANY_NUMBER

    def _narrow(self, term: Term, bounds: Bounds) -> None:
        least, most = self.of(term)
        bounds = self._known[term] = max(least, bounds[0]), min(most, bounds[1])
        if isinstance(term, Apply) and term.operation.growth:
            self._narrow(term.arguments[0], _total([bounds, _negated(term.operation.growth)]))
        elif isinstance(term, Joined):
            each = list(map(self.of, term.pieces))
            for index, piece in enumerate(term.pieces):
                others = _total(each[:index] + each[index + 1 :])
                self._narrow(piece, _total([bounds, _negated(others)]))


def _variants(constraints: Sequence[Constraint]) -> Iterator[tuple[Term, Term, list[Term], list[Term]]]:
    """Two texts made of much the same pieces, such as x and put(x, any, ?), and the pieces that differ."""
    sums = [
        (whole, Counter(side.pieces))
        for each in constraints
        if isinstance(each, SameText | Anagram)
        for whole, side in each.both_ways()
        if isinstance(side, Joined)
    ]
    for (text, pieces), (other, other_pieces) in permutations(sums, 2):
        if (pieces & other_pieces).total() > 1:
            yield text, other, [*(pieces - other_pieces).elements()], [*(other_pieces - pieces).elements()]


def _negated(bounds: Bounds) -> Bounds:
    return -bounds[1], -bounds[0]


def _total(each: Iterable[Bounds]) -> Bounds:
    least, most = zip(*each, strict=True)
    return (
        -UNBOUNDED if min(least) <= -UNBOUNDED else min(sum(least), UNBOUNDED),
        UNBOUNDED if max(most) >= UNBOUNDED else max(sum(most), -UNBOUNDED),
    )


def implied_lengths(constraints: Sequence[Constraint]) -> Iterator[SameNumber]:
    """Checks that spare trying every position: swap(w, any, any) = antonym(w) needs two equal lengths."""
    options = {each.variable: each.options for each in constraints if isinstance(each, Choice)}
    for equation in constraints:
        if isinstance(equation, SameText | Anagram):
            (left, gained), (right, also_gained) = (
                _before_edits(side, options) for side in (equation.left, equation.right)
            )
            chosen = equation.variables - left.variables - right.variables
            if chosen and _members(left, options) == _members(right, options):
                longer = Apply(PLUS, Apply(LENGTH, left), Const(gained - also_gained))
                yield SameNumber(longer, Apply(LENGTH, right))


def _before_edits(term: Term, options: Mapping[Variable, Apply]) -> tuple[Term, int]:
    """What is under the edits that change a length by a fixed amount, and that amount."""
    edit = options.get(term, term) if isinstance(term, Variable) else term
    if isinstance(edit, Apply) and (growth := edit.operation.growth) and growth[0] == growth[1]:
        inner, gained = _before_edits(edit.arguments[0], options)
        return inner, gained + growth[0]
    return term, 0


def _members(term: Term, options: Mapping[Variable, Apply]) -> set[Variable]:
    """The variables that the term's choices come from."""
    return {
        root
        for each in term.variables
        for root in (_members(options[each], options) if each in options else [each])
    }
