"""The operators of a plan. Each extends the variables' values in every way it can, and calls the next.

A compiled operator returns True once an answer is found and there is no point in looking for another.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

from db.deadline import Deadline, OutOfTimeError
from db.text.letters import alphagram
from solvers.problem.constraints import Anagram, Equation, Holds
from solvers.problem.terms import WEIGHT, Bounds, Env, RowVariable, Term, Variable

Next = Callable[[Env], bool | None]

MOST_ROWS_HELD = 1_500_000  # About 600 MB.


class TooLargeError(Exception):
    """Going on would take too much memory."""


class Budget:
    """What one search may still spend, and what an answer must weigh to be worth finding."""

    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self.rows_held = 0.0
        self.weight_to_beat = -inf  # The sum over an answer's parts.

    def hold(self, rows: float) -> None:
        self.rows_held += rows
        if self.rows_held > MOST_ROWS_HELD:
            raise TooLargeError


class Context(NamedTuple):
    """Where an operator stands among those that choose the answer's parts."""

    budget: Budget
    ceilings: dict[RowVariable, float]  # The most that each part can weigh, as far as is known.
    chosen: tuple[RowVariable, ...]

    def slack(self, part: RowVariable) -> Callable[[Env], float]:
        """The most that the other parts can add to this part's weight, given those already chosen."""
        if part not in self.ceilings:
            return lambda _env: inf
        chosen = self.chosen
        later = sum(
            ceiling for other, ceiling in self.ceilings.items() if other is not part and other not in chosen
        )
        if len(chosen) == 1:
            [only] = chosen
            return lambda env: later + env[only][WEIGHT]
        return lambda env: later + sum([env[other][WEIGHT] for other in chosen])

    def floor(self, part: RowVariable) -> Callable[[], float]:
        """What the part must outweigh to be in any answer that is still worth finding."""
        if part not in self.ceilings:
            return lambda: -inf
        others = [other for other in self.ceilings if other is not part]
        return lambda: self.budget.weight_to_beat - sum([self.ceilings[other] for other in others])


class Operator:
    binds: tuple[Variable, ...] = ()
    loops = False

    def compile(self, then: Next, context: Context) -> Next:
        raise NotImplementedError

    def explain(self) -> Iterator[str]:
        raise NotImplementedError


def compile_plan(
    operators: Sequence[Operator],
    last: Next,
    budget: Budget,
    ceilings: Mapping[RowVariable, float] | None = None,
) -> Next:
    """Chain the operators. Those that choose a part that has a ceiling skip the rows too light to matter."""
    contexts, bound, ceilings = [], set[Variable](), dict(ceilings or {})
    for operator in operators:
        contexts.append(Context(budget, ceilings, tuple(part for part in ceilings if part in bound)))
        bound.update(operator.binds)
    for operator, context in zip(reversed(operators), reversed(contexts), strict=True):
        last = operator.compile(last, context)
    return last


def indented(lines: Iterator[str] | Sequence[str]) -> Iterator[str]:
    return ("    " + line for line in lines)


class Check(Operator):
    def __init__(self, constraint: Holds | Equation) -> None:
        self.constraint = constraint

    def compile(self, then: Next, context: Context) -> Next:
        if isinstance(self.constraint, Holds):
            test = self.constraint.test.evaluator()
            return lambda env: then(env) if test(env) else None
        left, right = self.constraint.left.evaluator(), self.constraint.right.evaluator()
        if isinstance(self.constraint, Anagram):
            return lambda env: then(env) if _anagrams(left(env), right(env)) else None
        return lambda env: then(env) if (value := left(env)) == right(env) and value is not None else None

    def explain(self) -> Iterator[str]:
        yield f"check {self.constraint}"


def _anagrams(one: str | None, other: str | None) -> bool:
    return (
        one is not None
        and other is not None
        and len(one) == len(other)
        and alphagram(one) == alphagram(other)
    )


class Bind(Operator):
    """Gives a variable its one value."""

    def __init__(self, variable: Variable, value: Term, length: Bounds) -> None:
        self.binds = (variable,)
        self.value = value
        self.length = length

    def compile(self, then: Next, context: Context) -> Next:
        [variable], evaluate, (least, most) = self.binds, self.value.evaluator(), self.length

        def bind(env: Env) -> bool | None:
            env[variable] = value = evaluate(env)
            return then(env) if value is not None and least <= len(value) <= most else None

        return bind

    def explain(self) -> Iterator[str]:
        yield f"let {self.binds[0]} = {self.value}"


class Each(Operator):
    """Gives one variable, or a pair, each of several values."""

    loops = True

    def __init__(self, variables: tuple[Variable, ...], options: Term) -> None:
        self.binds = variables
        self.options = options
        self.useful: tuple[int, Callable[[], set[str]]] | None = None  # For one of a pair, its useful values.

    def compile(self, then: Next, context: Context) -> Next:
        options, deadline = self.options.evaluator(), context.budget.deadline
        first, second, useful = self.binds[0], self.binds[-1], self.useful

        def each_value(env: Env) -> bool:
            for value in options(env) or ():
                env[first] = value
                if then(env):
                    return True
                if deadline.passed:
                    raise OutOfTimeError
            return False

        def each_pair(env: Env) -> bool:
            pairs = options(env) or ()
            if useful:
                index, values = useful[0], useful[1]()
                pairs = (pair for pair in pairs if pair[index] in values or deadline.passed)
            for pair in pairs:
                env[first], env[second] = pair
                if then(env):
                    return True
                if deadline.passed:
                    raise OutOfTimeError
            return False

        return each_value if first is second else each_pair

    def explain(self) -> Iterator[str]:
        yield f"for {', '.join(map(str, self.binds))} in {self.options}"


class Test(Operator):
    """Goes on if one of the plans finds something, or if none does."""

    def __init__(self, plans: Sequence[Sequence[Operator]], wanted: bool) -> None:
        self.plans = plans
        self.wanted = wanted

    def compile(self, then: Next, context: Context) -> Next:
        searches = [compile_plan(plan, lambda _env: True, context.budget) for plan in self.plans]
        wanted = self.wanted
        if len(searches) == 1:
            [search] = searches
            return lambda env: then(env) if bool(search(env)) is wanted else None
        return lambda env: then(env) if any(search(env) for search in searches) is wanted else None

    def explain(self) -> Iterator[str]:
        for index, plan in enumerate(self.plans):
            yield "or:" if index else "if this succeeds:" if self.wanted else "unless this succeeds:"
            yield from indented([line for operator in plan for line in operator.explain()])


class Once(Operator):
    """The answer's parts are all chosen, so one way through the remaining operators is enough."""

    def compile(self, then: Next, context: Context) -> Next:
        def once(env: Env) -> None:
            then(env)

        return once

    def explain(self) -> Iterator[str]:
        yield from ()
