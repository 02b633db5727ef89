"""The ways to choose a member next: a scan, an index, a hash join, or taking it from some letters."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from math import prod
from typing import NamedTuple

from db.text.letters import alphagram
from solvers.plan.moves import AFTER, OPERATOR_COST, Bound, Move, State, forced_move
from solvers.plan.selectivity import RAREST, Selectivity
from solvers.problem.constraints import Anagram, Constraint, Equation, Member, SameText
from solvers.problem.sounds import is_heard, is_pronouncing, key_of
from solvers.problem.sources import SOUND
from solvers.problem.terms import Apply, Field, Operation, Term, Variable, cost_of, in_order, join, pieces_of
from solvers.search.candidates import Candidates
from solvers.search.costs import FIND_A_NAME
from solvers.search.joins import Join, Key, PrefixProbe, Probe, Scan, SoundProbe, Take
from solvers.search.operators import MOST_ROWS_HELD, Bind, Check, Each
from solvers.search.pushdown import INDEXED_COLUMNS

BUILD_SIDES_CONSIDERED = 12  # Enough for two branching moves of three kinds each.
BEFORE_ANY_ANSWER = 2  # Times the cost, for a table that is filled whole where a scan could stop early.
FILE_A_ROW = 1.5  # Making a tuple, and appending it to a list in a dict.
_ALPHAGRAM = Operation("alphagram", alphagram, cost=0.7)


class BuildSide(NamedTuple):
    """What a member's rows give when they are worked on with nothing else known."""

    candidates: Candidates
    settles: tuple[Constraint, ...]
    local: State

    @property
    def cost(self) -> float:
        cost = self.local.cost + self.local.rows * FILE_A_ROW
        return cost if self.local.rows < MOST_ROWS_HELD else cost * 1000

    def carried(self, state: State) -> tuple[Variable, ...]:
        """The variables whose values each filed row brings with it."""
        constraints = (*state.constraints, *self.local.constraints)
        needed = frozenset[Variable]().union(*(each.variables for each in constraints))
        return in_order((self.local.bound & needed) - state.bound - {self.candidates.member})


class MemberMoves:
    def __init__(
        self,
        selectivity: Selectivity,
        settle: Callable[[State], State],
        branches: Callable[[State], Iterable[Move]],
        may_stream: bool,
    ) -> None:
        self._selectivity = selectivity
        self._settle = settle
        self._branches = branches
        self._may_stream = may_stream
        self._local_plans: dict[tuple[Member, tuple[Constraint, ...]], list[State]] = {}

    def of(self, candidates: Candidates, state: State) -> Iterator[Move]:
        if candidates.selection.indexed:
            yield from self._probes(candidates, state)
            yield from self._sound_probes(candidates, state)
        if candidates.selection.tier.is_never_listed:
            yield from self._takes(next(self._build_sides(candidates, state)), state)
            return
        streams = self._may_stream and not any(operator.loops for operator in state.operators)
        if streams:
            yield Move((Scan(candidates),), (), yields=candidates.size, setup=candidates.costs.of_all)
        if candidates.selection.indexed:
            yield from self._prefix_probes(candidates, state)
        is_driven = not self._may_stream or any(isinstance(each, Member) for each in state.bound)
        for build in self._build_sides(candidates, state):
            move, has_keys = self._join(build, state)
            if has_keys or not (streams or any(operator.loops for operator in build.local.operators)):
                yield move if is_driven else move._replace(setup=move.setup * BEFORE_ANY_ANSWER)
            if not has_keys:
                yield from self._takes(build, state)

    def _probes(self, candidates: Candidates, state: State) -> Iterator[Move]:
        for equation, own, other in _links(state.constraints, candidates.member.variables, state.bound):
            if not isinstance(own, Field) or own.column not in INDEXED_COLUMNS:
                continue
            if isinstance(equation, SameText):
                operator = Probe(candidates, own.column, other, state.rows)
            elif own.column == "letters":
                operator = Probe(candidates, "alphagram", _alphagram_of(other), state.rows)
            else:
                continue
            found = candidates.size * self._selectivity.of_equation(equation)
            setup = min(
                candidates.costs.of_probes(own.column, state.rows, found),
                candidates.costs.of_all * (0.1 if candidates.selection.anagrams_only else 1),
            )
            yield Move((operator,), (equation,), (), cost_of(operator.key) + 2 * OPERATOR_COST, found, setup)

    def _sound_probes(self, candidates: Candidates, state: State) -> Iterator[Move]:
        """The index gives the names that may have a sound, and each is then said to make sure."""
        words = candidates.member.field("words")
        for choice in state.constraints:
            if not is_pronouncing(choice) or choice.options.arguments[0] is not words:
                continue
            for equation, own, other in _links(state.constraints, choice.variable.variables, state.bound):
                if isinstance(equation, SameText) and is_heard(own) and candidates.catalog.has_sounds:
                    probe = SoundProbe(candidates, choice.options.operation, key_of(own, other), state.rows)
                    found = candidates.size * self._selectivity.of_equation(equation)
                    yield Move(
                        (probe, Each((choice.variable,), choice.options), Check(equation)),
                        (choice, equation),
                        cost=cost_of(probe.key) + found * cost_of(choice.options),
                        yields=found,
                        setup=candidates.costs.of_probes(SOUND, state.rows, found),
                    )

    def _prefix_probes(self, candidates: Candidates, state: State) -> Iterator[Move]:
        """For `member = known + unknown`."""
        for equation in state.constraints:
            for own, other in equation.both_ways() if isinstance(equation, SameText) else ():
                if (
                    not isinstance(own, Field)
                    or own.owner is not candidates.member
                    or own.column not in INDEXED_COLUMNS
                ):
                    continue
                known = list(takewhile(lambda piece: piece.variables <= state.bound, pieces_of(other)))
                if 0 < len(known) < len(pieces_of(other)):
                    prefix, rest = join(known), join(pieces_of(other)[len(known) :])
                    share = self._selectivity.of_matching(prefix)
                    cost = (
                        candidates.costs.of_a_probe()
                        + 2 * FIND_A_NAME * share * candidates.catalog.name_count
                    )
                    leaves = (SameText(Apply(AFTER, own, prefix), rest),)
                    probe = PrefixProbe(candidates, own.column, prefix)
                    yield Move((probe,), (equation,), leaves, cost, candidates.size * share)

    def _build_sides(self, candidates: Candidates, state: State) -> Iterator[BuildSide]:
        """The simplest first."""
        own = _constraints_on(candidates.member, state)
        if (candidates.member, own) not in self._local_plans:
            start = State(
                candidates.member.variables, (), own, rows=candidates.size, cost=candidates.costs.of_all
            )
            plans = [self._settle(start)]
            for plan in plans:
                if len(plans) < BUILD_SIDES_CONSIDERED:
                    plans.extend(self._settle(plan.after(move)) for move in self._branches(plan))
            self._local_plans[candidates.member, own] = plans
        return (BuildSide(candidates, own, local) for local in self._local_plans[candidates.member, own])

    def _join(self, build: BuildSide, state: State) -> tuple[Move, bool]:
        """The keys are the variables that both sides work out, and the equations between the two."""
        local = build.local
        values = {each.binds[0]: each.value for each in local.operators if isinstance(each, Bind)}
        shared = in_order(local.bound & state.bound)
        links = list(_links(local.constraints, local.bound, state.bound))
        keys = [Key(variable, variable) for variable in shared]
        for equation, own, other in links:
            any_order = isinstance(equation, Anagram)
            keys.append(Key(_alphagram_of(own), _alphagram_of(other)) if any_order else Key(own, other))
        keyed = [equation for equation, _, _ in links]
        matching = prod(self._selectivity.of_matching(each, values.get(each, each)) for each in shared)
        matching *= prod(map(self._selectivity.of_equation, keyed))
        move = Move(
            (Join(build.candidates, local.operators, build.carried(state), keys),),
            build.settles,
            tuple(constraint for constraint in local.constraints if constraint not in keyed),
            cost=2 * OPERATOR_COST + sum(cost_of(other) for _, other in keys),
            yields=local.rows * max(matching, RAREST),
            setup=build.cost + local.rows * sum(cost_of(own) for own, _ in keys),
        )
        return move, bool(keys)

    def _takes(self, build: BuildSide, state: State) -> Iterator[Move]:
        """For an anagram of several pieces: find this member's among the letters, and subtract it."""
        local = build.local
        for equation in state.constraints:
            rewritten = equation in build.settles and equation not in local.constraints
            if not isinstance(equation, Anagram) or rewritten:
                continue
            for side, at_hand in equation.both_ways():
                piece = join(each for each in pieces_of(side) if each.variables <= local.bound)
                if not piece.variables or not at_hand.variables <= state.bound:
                    continue
                operator = Take(
                    build.candidates, local.operators, build.carried(state), [Key(piece, at_hand)]
                )
                subtract = forced_move(equation, state.bound.union(operator.binds), self._selectivity)
                assert subtract
                found = local.rows * self._selectivity.of_fitting(piece, at_hand)
                yield Move(
                    (operator, *subtract.operators),
                    (*build.settles, equation),
                    (*(each for each in local.constraints if each is not equation), *subtract.leaves),
                    cost=5 + local.rows * 0.003 + found * subtract.cost,
                    yields=found,
                    setup=build.cost + 6 * local.rows,
                )


def _alphagram_of(term: Term) -> Term:
    """The stored one, if the member's rows bring it along."""
    stored = (
        term.owner.fields.get("alphagram") if isinstance(term, Field) and term.column == "letters" else None
    )
    return stored or Apply(_ALPHAGRAM, term)


def _links(
    constraints: Iterable[Constraint], near: Bound, far: Bound
) -> Iterator[tuple[Equation, Term, Term]]:
    """The equations with one side known from `near` variables, and the other from `far` ones."""
    for constraint in constraints:
        if isinstance(constraint, Equation):
            for own, other in constraint.both_ways():
                if own.variables and own.variables <= near and other.variables <= far:
                    yield constraint, own, other
                    break


def _constraints_on(member: Member, state: State) -> tuple[Constraint, ...]:
    """Those that reach the member through unknowns, and involve no other member still to be chosen."""
    others = set(state.members) - {member}
    eligible = [each for each in state.constraints if others.isdisjoint(each.variables)]
    reached: Bound = member.variables
    while True:
        own = tuple(each for each in eligible if not reached.isdisjoint(each.variables))
        wider = reached.union(*(each.variables for each in own)) - state.bound
        if wider == reached:
            return own
        reached = wider
