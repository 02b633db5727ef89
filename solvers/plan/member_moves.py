"""The ways to choose a member next: scan it, probe an index, join a table, or take it from some letters."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile
from math import prod
from typing import NamedTuple

from db.text.letters import alphagram
from solvers.plan.moves import AFTER, STEP_COST, Bound, Move, State, cost_of, forced_move
from solvers.plan.selectivity import RAREST, Odds
from solvers.problem.constraints import Anagram, Constraint, Equation, Member, SameText
from solvers.problem.terms import Apply, Field, Operation, Term, Variable, in_order, join, pieces_of
from solvers.search.candidates import FIND_A_NAME, Pool
from solvers.search.joins import Join, PrefixProbe, Probe, Scan, Take
from solvers.search.pushdown import INDEXED_COLUMNS
from solvers.search.steps import MOST_ROWS_HELD, Bind

TABLES_CONSIDERED = 12
FILE_A_ROW = 1.5
_ALPHAGRAM = Operation("alphagram", alphagram, cost=0.7)


class Table(NamedTuple):
    """What a member's rows give when they are worked on with nothing else known."""

    pool: Pool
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
        return in_order((self.local.bound & needed) - state.bound - {self.pool.member})


class MemberMoves:
    def __init__(
        self,
        odds: Odds,
        settle: Callable[[State], State],
        branches: Callable[[State], Iterable[Move]],
        may_stream: bool,
    ) -> None:
        self._odds = odds
        self._settle = settle
        self._branches = branches
        self._may_stream = may_stream
        self._local_plans: dict[tuple[Member, tuple[Constraint, ...]], list[State]] = {}

    def of(self, pool: Pool, state: State) -> Iterator[Move]:
        streams = self._may_stream and not any(step.loops for step in state.steps)
        if streams:
            yield Move((Scan(pool),), (), yields=pool.size, setup=pool.cost)
        if pool.indexed:
            yield from self._probes(pool, state)
            yield from self._prefix_probes(pool, state)
        for table in self._tables(pool, state):
            move, has_keys = self._join(table, state)
            if has_keys or not (streams or any(step.loops for step in table.local.steps)):
                yield move
            if not has_keys:
                yield from self._takes(table, state)

    def _probes(self, pool: Pool, state: State) -> Iterator[Move]:
        for equation, own, other in _links(state.constraints, pool.member.variables, state.bound):
            if not isinstance(own, Field) or own.column not in INDEXED_COLUMNS:
                continue
            if isinstance(equation, SameText):
                step = Probe(pool, own.column, other)
            elif own.column == "letters":
                step = Probe(pool, "alphagram", _alphagram_of(other))
            else:
                continue
            found = pool.size * self._odds.of_equation(equation)
            setup = min(state.rows * pool.probe_cost(found), pool.cost * (0.1 if pool.twins_only else 1.5))
            yield Move((step,), (equation,), (), cost_of(step.key) + 2 * STEP_COST, found, setup)

    def _prefix_probes(self, pool: Pool, state: State) -> Iterator[Move]:
        """For `member = known + unknown`."""
        for equation in state.constraints:
            for own, other in equation.both_ways() if isinstance(equation, SameText) else ():
                if (
                    not isinstance(own, Field)
                    or own.part is not pool.member
                    or own.column not in INDEXED_COLUMNS
                ):
                    continue
                known = list(takewhile(lambda piece: piece.variables <= state.bound, pieces_of(other)))
                if 0 < len(known) < len(pieces_of(other)):
                    prefix, rest = join(known), join(pieces_of(other)[len(known) :])
                    share = self._odds.of_matching(prefix)
                    cost = pool.probe_cost() + 2 * FIND_A_NAME * share * pool.catalog.name_count
                    leaves = (SameText(Apply(AFTER, own, prefix), rest),)
                    yield Move(
                        (PrefixProbe(pool, own.column, prefix),), (equation,), leaves, cost, pool.size * share
                    )

    def _tables(self, pool: Pool, state: State) -> Iterator[Table]:
        """The simplest first."""
        own = _constraints_on(pool.member, state)
        if (pool.member, own) not in self._local_plans:
            plans = [self._settle(State(pool.member.variables, (), own, rows=pool.size, cost=pool.cost))]
            for plan in plans:
                if len(plans) < TABLES_CONSIDERED:
                    plans.extend(self._settle(plan.after(move)) for move in self._branches(plan))
            self._local_plans[pool.member, own] = plans
        return (Table(pool, own, local) for local in self._local_plans[pool.member, own])

    def _join(self, table: Table, state: State) -> tuple[Move, bool]:
        """The keys are the variables that both sides work out, and the equations between the two."""
        local = table.local
        values = {step.binds[0]: step.value for step in local.steps if isinstance(step, Bind)}
        shared = in_order(local.bound & state.bound)
        links = list(_links(local.constraints, local.bound, state.bound))
        keys: list[tuple[Term, Term]] = [(variable, variable) for variable in shared]
        for equation, own, other in links:
            any_order = isinstance(equation, Anagram)
            keys.append((_alphagram_of(own), _alphagram_of(other)) if any_order else (own, other))
        keyed = [equation for equation, _, _ in links]
        matching = prod(self._odds.of_matching(each, values.get(each, each)) for each in shared)
        matching *= prod(map(self._odds.of_equation, keyed))
        move = Move(
            (Join(table.pool, local.steps, table.carried(state), keys),),
            table.settles,
            tuple(constraint for constraint in local.constraints if constraint not in keyed),
            cost=2 * STEP_COST + sum(cost_of(other) for _, other in keys),
            yields=local.rows * max(matching, RAREST),
            setup=table.cost + local.rows * sum(cost_of(own) for own, _ in keys),
        )
        return move, bool(keys)

    def _takes(self, table: Table, state: State) -> Iterator[Move]:
        """For an anagram of several pieces: find this member's among the letters, and subtract it."""
        local = table.local
        for equation in state.constraints:
            rewritten = equation in table.settles and equation not in local.constraints
            if not isinstance(equation, Anagram) or rewritten:
                continue
            for side, at_hand in equation.both_ways():
                piece = join(each for each in pieces_of(side) if each.variables <= local.bound)
                if not piece.variables or not at_hand.variables <= state.bound:
                    continue
                step = Take(table.pool, local.steps, table.carried(state), [(piece, at_hand)])
                subtract = forced_move(equation, state.bound.union(step.binds), self._odds)
                assert subtract
                found = local.rows * self._odds.of_fitting(piece, at_hand)
                yield Move(
                    (step, *subtract.steps),
                    (*table.settles, equation),
                    (*(each for each in local.constraints if each is not equation), *subtract.leaves),
                    cost=5 + local.rows * 0.003 + found * subtract.cost,
                    yields=found,
                    setup=table.cost + 6 * local.rows,
                )


def _alphagram_of(term: Term) -> Term:
    """The stored one, if the member's rows bring it along."""
    stored = (
        term.part.fields.get("alphagram") if isinstance(term, Field) and term.column == "letters" else None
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
    candidates = [each for each in state.constraints if others.isdisjoint(each.variables)]
    reached: Bound = member.variables
    while True:
        own = tuple(each for each in candidates if not reached.isdisjoint(each.variables))
        wider = reached.union(*(each.variables for each in own)) - state.bound
        if wider == reached:
            return own
        reached = wider
