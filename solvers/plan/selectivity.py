"""How often texts match, roughly. The planner needs only the order of magnitude.

A text's information is the number of random letters that would be as hard to match. A whole name has much.
A piece cut from one has little, since it is often short. So has a first name, which many share.
"""

from collections.abc import Iterable

from solvers.problem.constraints import LENGTH, Anagram, Constraint, Equation, SameNumber, SameText
from solvers.problem.lengths import Lengths
from solvers.problem.terms import UNBOUNDED, Apply, Field, Joined, Run, Term, Variable, pieces_of

RAREST = 1e-6  # Real texts resemble each other: long ones match far more often than chance allows.
# Two letters of the lexicon agree one time in 16, and more often after a match. Anagrams are likelier.
_ONE_IN, _ONE_IN_ANY_ORDER = 12, 6
# Two of the lexicon's surnames agree as often as four letters do. The others are estimates on that scale.
_COLUMNS = {"letters": 8.0, "words": 8.0, "last_letters": 4.0, "first_letters": 2.8}
_A_CUT_PIECE = 1.8
_A_CHOICE = 6.0


class Selectivity:
    def __init__(self, constraints: Iterable[Constraint], lengths: Lengths) -> None:
        self.lengths = lengths
        self._runs: dict[Term, float] = {}
        equations = [each for each in constraints if isinstance(each, SameText)]
        for run in {
            variable for each in equations for variable in each.variables if isinstance(variable, Run)
        }:
            self._runs[run] = lengths.of(run)[0] + _A_CUT_PIECE
        for equation in equations:
            for whole, side in equation.both_ways():
                loose = [piece for piece in pieces_of(side) if lengths.fixed(piece) is None]
                if len(loose) == 1 and isinstance(loose[0], Run):
                    left_over = self.information(whole) - self.information(side) + self.information(loose[0])
                    self._runs[loose[0]] = max(self._runs[loose[0]], left_over)

    def of_equation(self, equation: Equation) -> float:
        if isinstance(equation, SameNumber):
            # A run's length was checked when it was given its value.
            return 1.0 if _is_length_of_runs(equation.left) and not equation.right.variables else 0.1
        return self.of_matching(equation.left, equation.right, any_order=isinstance(equation, Anagram))

    def of_matching(self, *terms: Term, any_order: bool = False) -> float:
        longest = min(self.lengths.of(term)[1] for term in terms)
        letters = max(0.0, min(max(map(self.information, terms)), longest, 12))
        return max(RAREST, float((_ONE_IN_ANY_ORDER if any_order else _ONE_IN) ** -letters))

    def of_fitting(self, piece: Term, letters: Term) -> float:
        """That the piece can be spelled with some of the letters."""
        at_hand = min(self.lengths.usual(letters), 20)
        return float(min(0.9, (at_hand + 1) / 24) ** max(0, min(self.information(piece), 6)))

    def information(self, term: Term) -> float:
        least, most = self.lengths.of(term)
        if least > most:  # The query contradicts itself.
            return 0
        match term:
            case Field():
                return min(_COLUMNS.get(term.column, 1.0), most)
            case Run():
                return min(self._runs.get(term, least), most)
            case Variable():
                return min(_A_CHOICE, most)
            case Joined():
                return sum(map(self.information, term.pieces))
            case Apply(operation=operation) if operation.growth:
                inner, shrinks = self.information(term.arguments[0]), operation.growth[0]
                return min(inner / 2 if shrinks <= -UNBOUNDED else inner + shrinks, most)
            case Apply(operation=operation):
                return min(max(operation.information, least), most)
        return least


def _is_length_of_runs(term: Term) -> bool:
    return (
        isinstance(term, Apply)
        and term.operation is LENGTH
        and all(isinstance(piece, Run) for piece in pieces_of(term.arguments[0]))
    )
