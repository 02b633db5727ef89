"""What can be done about one constraint, given the variables that have values so far.

A move takes operators, and may leave simpler constraints in place of those that it settles.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice, product
from math import factorial
from typing import NamedTuple

from solvers.plan.selectivity import Selectivity
from solvers.problem.constraints import Anagram, Choice, Constraint, Equation, Holds, Member, SameText
from solvers.problem.terms import (
    UNBOUNDED,
    Apply,
    Arrange,
    Bounds,
    Const,
    Field,
    Joined,
    Operation,
    Run,
    Term,
    Variable,
    cost_of,
    in_order,
    join,
    pieces_of,
)
from solvers.search.operators import Bind, Check, Each, Operator, Split, cut_points
from solvers.words.wordplay import ALPHABET, arrangements, selections, subtract

Bound = frozenset[Variable]

# All costs are estimates in microseconds, and only their ratios matter: a wrong one slows a search, and
# never changes its answers.
OPERATOR_COST = 0.2  # Two Python calls: the operator and its term.


class Move(NamedTuple):
    operators: tuple[Operator, ...]
    settles: tuple[Constraint, ...]
    leaves: tuple[Constraint, ...] = ()
    cost: float = OPERATOR_COST  # For each row that comes in.
    yields: float = 1.0  # Rows that go out, for each that comes in.
    setup: float = 0.0


class State(NamedTuple):
    """A plan so far, and what it has still to do."""

    bound: Bound
    members: tuple[Member, ...]
    constraints: tuple[Constraint, ...]
    operators: tuple[Operator, ...] = ()
    rows: float = 1.0
    cost: float = 0.0

    @property
    def finished(self) -> bool:
        return not self.members and not self.constraints

    def after(self, move: Move) -> "State":
        bound = self.bound.union(*(operator.binds for operator in move.operators))
        rows = max(self.rows * move.yields, min(self.rows, 1.0))
        return State(
            bound,
            tuple(member for member in self.members if member not in bound),
            (
                *(constraint for constraint in self.constraints if constraint not in move.settles),
                *move.leaves,
            ),
            self.operators + move.operators,
            min(rows, 1e30),
            self.cost + move.setup + self.rows * move.cost + rows * OPERATOR_COST,
        )


def forced_move(constraint: Constraint, bound: Bound, selectivity: Selectivity) -> Move | None:
    """A move that gives at most one row for each that comes in, and so is always worth making."""
    if isinstance(constraint, Holds) and constraint.variables <= bound:
        test = constraint.test
        return Move((Check(constraint),), (constraint,), (), cost_of(test), test.operation.yields)
    if not isinstance(constraint, Equation):
        return None
    if constraint.variables <= bound:
        cost = cost_of(constraint.left) + cost_of(constraint.right) + isinstance(constraint, Anagram)
        return Move((Check(constraint),), (constraint,), (), cost, selectivity.of_equation(constraint))
    for known, unknown in _with_known_side(constraint, bound):
        if isinstance(constraint, Anagram):
            return _subtract(constraint, known, unknown, bound, selectivity)
        if isinstance(constraint, SameText):
            return _solve(constraint, known, unknown, bound, selectivity)
    return None


def branching_moves(constraint: Constraint, bound: Bound, selectivity: Selectivity) -> Iterator[Move]:
    """The moves that try several values in turn, other than the choice of a member."""
    if isinstance(constraint, Choice) and constraint.options.variables <= bound:
        options = constraint.options
        operator = Each((constraint.variable,), options)
        yield Move((operator,), (constraint,), (), cost_of(options), options.operation.yields)
    elif isinstance(constraint, SameText):
        for known, unknown in _with_known_side(constraint, bound):
            yield from _splits(constraint, known, pieces_of(unknown), bound, selectivity)
            yield from _restorings(constraint, known, unknown, bound)
    elif isinstance(constraint, Anagram):
        for known, unknown in _with_known_side(constraint, bound):
            yield from _draws(constraint, known, pieces_of(unknown), bound, selectivity)


def guesses(state: State) -> Iterator[Move]:
    """The moves that try every spelling of a short run."""
    unknown = {variable for each in state.constraints for variable in each.variables} - state.bound
    return (_guess(run) for run in in_order(unknown) if isinstance(run, Run) and run.guessable)


def timely_guesses(state: State) -> Iterator[Move]:
    """Those that complete a side of an equation. Guessing sooner only multiplies the work in between."""
    timely = set[Variable]()
    for equation in state.constraints:
        for side in (equation.left, equation.right) if isinstance(equation, Equation) else ():
            unknown = side.variables - state.bound
            if all(isinstance(run, Run) and (run.guessable or run.length == (1, 1)) for run in unknown):
                timely |= unknown
    return (_guess(run) for run in in_order(timely) if isinstance(run, Run))


def _guess(run: Run) -> Move:
    length = run.length[0]
    spellings = Operation(
        "spellings", lambda count: map("".join, product(run.alphabet, repeat=count)), yields=len(run.alphabet)
    )
    options = Apply(spellings, Const(length))
    return Move((Each((run,), options),), (), yields=spellings.yields ** min(length, 12))


def _with_known_side(equation: Equation, bound: Bound) -> Iterator[tuple[Term, Term]]:
    return ((known, unknown) for known, unknown in equation.both_ways() if known.variables <= bound)


AFTER = Operation("after", lambda text, head: text[len(head) :] if text.startswith(head) else None, cost=0.2)
_BEFORE = Operation(
    "before", lambda text, tail: text[: len(text) - len(tail)] if text.endswith(tail) else None, cost=0.2
)
_HEAD = Operation("head", lambda text, count: text[:count], cost=0.1)
_TAIL = Operation("tail", lambda text, count: text[len(text) - count :], cost=0.1)
_SKIP = Operation("skip", lambda text, count: text[count:] if len(text) >= count else None, cost=0.1)
_TRIM = Operation(
    "trim", lambda text, count: text[: len(text) - count] if len(text) >= count else None, cost=0.1
)
_LESS = Operation("less", subtract, cost=1.0)
_ANY_LENGTH = (0, UNBOUNDED)


def _solve(
    equation: SameText, known: Term, unknown: Term, bound: Bound, selectivity: Selectivity
) -> Move | None:
    """Peel off whatever part of the unknown side leaves no choice."""
    if isinstance(unknown, Run):
        return Move(
            (Bind(unknown, known, selectivity.lengths.of(unknown)),),
            (equation,),
            (),
            OPERATOR_COST + cost_of(known),
        )
    if isinstance(unknown, Apply):
        inner, *settings = unknown.arguments
        inverse = unknown.operation.inverse
        if inverse is None or not all(each.variables <= bound for each in settings):
            return None
        undone = Apply(Operation(f"un{unknown.operation.name}", inverse), known, *settings)
        return Move((), (equation,), (SameText(undone, inner),), 0)
    if not isinstance(unknown, Joined):
        return None
    pieces = unknown.pieces
    ends = ((pieces[0], pieces[1:], AFTER, _HEAD, _SKIP), (pieces[-1], pieces[:-1], _BEFORE, _TAIL, _TRIM))
    for end, others, strip, _, _ in ends:
        if end.variables <= bound:
            rest = Run("rest")
            operator = Bind(rest, Apply(strip, known, end), selectivity.lengths.of(join(others)))
            leaves = (SameText(rest, join(others)),)
            return Move(
                (operator,), (equation,), leaves, cost_of(operator.value), selectivity.of_matching(end)
            )
    for at in (0, -1) if isinstance(known, Joined) else ():  # Ends of one length are equal on their own.
        known_pieces, rest_pieces = list(pieces_of(known)), list(pieces)
        pair = known_pieces.pop(at), rest_pieces.pop(at)
        if selectivity.lengths.fixed(pair[0]) == selectivity.lengths.fixed(pair[1]) is not None:
            return Move(
                (), (equation,), (SameText(*pair), SameText(join(known_pieces), join(rest_pieces))), 0
            )
    for end, others, _, take, leave in ends:
        if (count := selectivity.lengths.fixed(end)) is not None:
            operators, whole = _named(known)
            cut = Apply(take, whole, Const(count)), Apply(leave, whole, Const(count))
            return Move(operators, (equation,), (SameText(cut[0], end), SameText(cut[1], join(others))), 0)
    return None


def _named(term: Term) -> tuple[tuple[Operator, ...], Term]:
    """A stand-in for a term that is about to be used twice."""
    if isinstance(term, Variable | Field | Const):
        return (), term
    whole = Run("whole")
    return (Bind(whole, term, _ANY_LENGTH),), whole


def _subtract(
    equation: Anagram, known: Term, unknown: Term, bound: Bound, selectivity: Selectivity
) -> Move | None:
    taken = [piece for piece in pieces_of(unknown) if piece.variables <= bound]
    if not taken:
        return None
    others = join(piece for piece in pieces_of(unknown) if not piece.variables <= bound)
    rest = Run("rest")
    operator = Bind(rest, Apply(_LESS, known, join(taken)), selectivity.lengths.of(others))
    fits = selectivity.of_fitting(join(taken), known)
    return Move((operator,), (equation,), (Anagram(rest, others),), cost_of(operator.value), fits)


def _splits(
    equation: SameText, known: Term, pieces: tuple[Term, ...], bound: Bound, selectivity: Selectivity
) -> Iterator[Move]:
    """Cut the known text in two: around a known piece, or else after the first piece or before the last."""
    if len(pieces) < 2:
        return
    length = selectivity.lengths.usual(known, join(pieces))
    for index, piece in enumerate(pieces):
        if piece.variables <= bound:
            around = Each((Run("head"), Run("tail")), Apply(_AROUND, known, piece))
            sides = join(pieces[:index]), join(pieces[index + 1 :])
            leaves = tuple(map(SameText, around.binds, sides))
            found = length * selectivity.of_matching(piece)
            yield Move((around,), (equation,), leaves, cost_of(around.options), found)
            return
    for index in {1, len(pieces) - 1}:
        sides = left, right = join(pieces[:index]), join(pieces[index:])
        bounds = selectivity.lengths.of(left), selectivity.lengths.of(right)
        # A cut respects the pieces' lengths, so a piece that is a lone run can take its value directly.
        head, tail = (
            side if isinstance(side, Run) and left is not right else Run(name)
            for side, name in zip(sides, ("head", "tail"), strict=True)
        )
        leaves = tuple(SameText(run, side) for run, side in ((head, left), (tail, right)) if run is not side)
        count = max(len(cut_points(*bounds, length)), 1.5)
        yield Move((Split((head, tail), known, bounds),), (equation,), leaves, 1 + cost_of(known), count)


def _occurrences(text: str, piece: str) -> list[tuple[str, str]]:
    found, start = [], text.find(piece)
    while start >= 0:
        found.append((text[:start], text[start + len(piece) :]))
        start = text.find(piece, start + 1)
    return found


_AROUND = Operation("around", _occurrences, cost=0.3)


def _restorings(equation: SameText, known: Term, unknown: Term, bound: Bound) -> Iterator[Move]:
    """Put each letter back where a member has lost one, so that the member can be looked up."""
    if isinstance(unknown, Apply) and unknown.operation.selects and unknown.operation.growth == (-1, -1):
        inner, *settings = unknown.arguments
        is_of_letters = all(isinstance(piece, Field) for piece in pieces_of(inner))
        if is_of_letters and all(each.variables <= bound for each in settings):
            restore = Operation("restorings", partial(_restored, unknown.operation), yields=len(ALPHABET))
            each = Each((Run("whole"),), Apply(restore, known, *settings))
            yield Move((each,), (equation,), (SameText(each.binds[0], inner),), 6, len(ALPHABET))


def _restored(drop: Operation, rest: str, *settings: object) -> list[str]:
    places = "".join(map(chr, range(len(rest) + 1)))
    if (kept := drop.compute(places, *settings)) is None:
        return []
    [at] = map(ord, set(places).difference(kept))
    return [rest[:at] + letter + rest[at:] for letter in ALPHABET]


def _draws(
    equation: Anagram, known: Term, pieces: tuple[Term, ...], bound: Bound, selectivity: Selectivity
) -> Iterator[Move]:
    """Draw the letters of a piece that no member spells out."""
    length = selectivity.lengths.usual(known, join(pieces))
    for piece in dict.fromkeys(pieces):
        if not all(isinstance(variable, Run) for variable in piece.variables - bound):
            continue
        copies, others = pieces.count(piece), join(each for each in pieces if each is not piece)
        bounds = (
            selectivity.lengths.of(piece),
            selectivity.lengths.of(join([others, *[piece] * (copies - 1)])),
        )
        orders = piece.orders if isinstance(piece, Run) else None
        count = sum(_arrangement_count(length, size, orders) for size in cut_points(*bounds, min(length, 20)))
        arrange = (isinstance(piece, Run) and piece.arrangements) or arrangements
        draw = partial(
            _drawings, selectivity.lengths.of(piece), selectivity.lengths.of(others), copies, arrange, orders
        )
        count = max(count ** (1 / copies), 1)
        drawn, rest = Run("drawn"), Run("rest")
        operator = Each((drawn, rest), Apply(Operation("draws", draw, yields=count), known))
        yield Move(
            (operator,), (equation,), (SameText(drawn, piece), Anagram(rest, others)), 3 * count, count
        )


def _arrangement_count(length: int, size: int, orders: int | None) -> float:
    length = min(length, 20)
    selections = factorial(length) / factorial(size) / factorial(length - size)
    return selections * (1 if orders else factorial(size))


def _drawings(
    drawn: Bounds, left: Bounds, copies: int, arrange: Arrange, orders: int | None, text: str
) -> Iterator[tuple[str, str]]:
    """Each spelling that the text's letters hold so many times over, with the letters that remain."""
    share = "".join(letter * (text.count(letter) // copies) for letter in sorted(set(text)))
    fewest = max(drawn[0], -((left[1] - len(text)) // copies))
    for taken in selections(share, fewest, min(drawn[1], (len(text) - left[0]) // copies)):
        rest = subtract(text, taken * copies) or ""
        for arrangement in islice(arrange(taken), orders):
            yield arrangement, rest
