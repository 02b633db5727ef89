"""The operators of a plan. Each writes its part of the plan's code: a loop over more values, or a test."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import takewhile
from math import inf
from typing import Any, NamedTuple

from db.deadline import Deadline
from db.text.letters import alphagram
from solvers.problem.code import MOST_LOOPS, Code
from solvers.problem.constraints import Anagram, Equation, Holds
from solvers.problem.terms import WEIGHT, Apply, Bounds, Env, RowVariable, Term, Variable, cost_of

MOST_ROWS_HELD = 1_500_000  # About 600 MB.
WORK_OF_A_TURN = 0.5  # Of a loop, apart from its terms.


class TooLargeError(Exception):
    """Going on would take too much memory."""


class Budget:
    """What one search may still spend, and what an answer must weigh to be worth finding."""

    def __init__(self, deadline: Deadline, is_exhaustive: bool = False, optional_work: float = inf) -> None:
        self.deadline = deadline
        self.is_exhaustive = is_exhaustive
        self.most_optional_work = deadline.work + optional_work  # Past this, whatever may be left out is.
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
    chosen: tuple[RowVariable, ...] = ()
    work: float = 0  # Of one turn of its loop, without the loops inside.

    def after(self, operator: "Operator") -> "Context":
        return self._replace(
            chosen=(*self.chosen, *(part for part in self.ceilings if part in operator.binds))
        )

    def slack(self, part: RowVariable, code: Code) -> str:
        """The most that the other parts can add to this part's weight, given those already chosen."""
        later = sum(most for other, most in self.ceilings.items() if other not in (part, *self.chosen))
        return code.let(
            " + ".join([code.constant(later), *(f"{code.of(each)}[{WEIGHT}]" for each in self.chosen)])
        )

    def floor(self, part: RowVariable) -> float:
        """What the part must outweigh to be in any answer that is still worth finding."""
        if part not in self.ceilings:
            return -inf
        return self.budget.weight_to_beat - sum(
            [most for other, most in self.ceilings.items() if other is not part]
        )

    def loop(self, code: Code, values: str, width: int = 1) -> list[str]:
        """Open a loop that counts its work, and ends at the deadline."""
        names = code.loop(values, width)
        self.count_work(code)
        return names

    def count_work(self, code: Code, turns: str = "1") -> None:
        deadline = code.constant(self.budget.deadline)
        code.add(f"{deadline}.work += {self.work:.1f} * {turns}")
        code.add(f"if {deadline}.work > {deadline}.most_work: {deadline}.check()")


class Operator:
    binds: tuple[Variable, ...] = ()
    terms: Sequence[Term] = ()  # Those that it works out, unless it chooses a member.
    loops = False

    def write(self, code: Code, context: Context) -> None:
        raise NotImplementedError

    def explain(self) -> Iterator[str]:
        yield from ()


def compile_plan(
    operators: Sequence[Operator],
    budget: Budget,
    ceilings: dict[RowVariable, float] | None = None,
    given: Iterable[Term] = (),
) -> Callable[..., bool | None]:
    """A function of the given terms. It skips the rows of a part with a ceiling that are too light."""
    code = Code()
    for term in given:
        code.define(term, code.parameter(term))
    _write(operators, code, Context(budget, dict(ceilings or {})))
    return code.function()


def _write(operators: Sequence[Operator], code: Code, context: Context) -> None:
    for index, operator in enumerate(operators):
        if code.loops == MOST_LOOPS:
            code.add(f"if {_call(operators[index:], code, context)}: return True")
            return
        body = takewhile(lambda each: not each.loops, operators[index + 1 :])
        work = WORK_OF_A_TURN + sum(map(cost_of, terms_of(body)))
        operator.write(code, context._replace(work=work))
        context = context.after(operator)


def _call(operators: Sequence[Operator], caller: Code, context: Context) -> str:
    """An expression that runs the operators as a function of their own."""
    code = Code()
    _write(operators, code, context)
    return caller.call(code.function(), *code.parameters)


def indented(lines: Iterator[str] | Sequence[str]) -> Iterator[str]:
    return ("    " + line for line in lines)


class Check(Operator):
    def __init__(self, constraint: Holds | Equation) -> None:
        self.constraint = constraint
        self.terms = (
            [constraint.test] if isinstance(constraint, Holds) else [constraint.left, constraint.right]
        )

    def write(self, code: Code, context: Context) -> None:
        if isinstance(self.constraint, Anagram):
            code.require(code.call(_are_anagrams, *self.terms))
        else:
            code.require(" == ".join(map(code.of, self.terms)))

    def explain(self) -> Iterator[str]:
        yield f"check {self.constraint}"


def _are_anagrams(one: str, other: str) -> bool:
    return len(one) == len(other) and alphagram(one) == alphagram(other)


class Bind(Operator):
    """Gives a variable its one value."""

    def __init__(self, variable: Variable, value: Term, length: Bounds) -> None:
        self.binds = (variable,)
        [self.value] = self.terms = [value]
        self.length = length

    def write(self, code: Code, context: Context) -> None:
        value, (least, most) = code.of(self.value), map(code.constant, self.length)
        code.require(f"{least} <= len({value}) <= {most}")
        code.define(self.binds[0], value)

    def explain(self) -> Iterator[str]:
        yield f"let {self.binds[0]} = {self.value}"


class Each(Operator):
    """Gives one variable, or a pair, each of several values."""

    loops = True

    def __init__(self, variables: tuple[Variable, ...], options: Apply) -> None:
        self.binds = variables
        [self.options] = self.terms = [options]

    def write(self, code: Code, context: Context) -> None:
        names = context.loop(code, code.of(self.options), len(self.binds))
        for variable, name in zip(self.binds, names, strict=True):
            code.define(variable, name)

    def explain(self) -> Iterator[str]:
        yield f"for {', '.join(map(str, self.binds))} in {self.options}"


class Split(Operator):
    """Cuts a text in two, wherever the lengths of the pieces allow."""

    loops = True

    def __init__(self, pieces: tuple[Variable, Variable], text: Term, lengths: tuple[Bounds, Bounds]) -> None:
        self.binds = pieces
        [self.text] = self.terms = [text]
        self.lengths = lengths

    def write(self, code: Code, context: Context) -> None:
        text, points = code.of(self.text), code.constant(cache(partial(cut_points, *self.lengths)))
        cuts = code.let(f"{points}(len({text}))")
        context.count_work(code, f"len({cuts})")  # Once is enough for so short a loop.
        [point] = code.loop(cuts)
        code.define(self.binds[0], f"{text}[:{point}]")
        code.define(self.binds[1], f"{text}[{point}:]")

    def explain(self) -> Iterator[str]:
        yield f"for {', '.join(map(str, self.binds))} in splits({self.text})"


def cut_points(head: Bounds, tail: Bounds, length: int) -> range:
    return range(max(head[0], length - tail[1]), min(head[1], length - tail[0]) + 1)


class Test(Operator):
    """Goes on if one of the plans finds something, or if none does. A plan stops at its first find."""

    def __init__(self, plans: Sequence[Sequence[Operator]], wanted: bool) -> None:
        self.plans = plans
        self.wanted = wanted
        self.terms = terms_of(operator for plan in plans for operator in plan)

    def write(self, code: Code, context: Context) -> None:
        calls = [_call([*plan, Succeed()], code, Context(context.budget, {})) for plan in self.plans]
        code.require(f"{'' if self.wanted else 'not '}({' or '.join(calls)})")

    def explain(self) -> Iterator[str]:
        for index, plan in enumerate(self.plans):
            yield "or:" if index else "if this succeeds:" if self.wanted else "unless this succeeds:"
            yield from indented([line for operator in plan for line in operator.explain()])


class Succeed(Operator):
    def write(self, code: Code, context: Context) -> None:
        code.add("return True")


class Report(Operator):
    """Hands over the values of these variables."""

    def __init__(self, receive: Callable[[Env], Any], variables: Iterable[Variable]) -> None:
        self.receive = receive
        self.variables = tuple(variables)

    def write(self, code: Code, context: Context) -> None:
        items = [f"{code.constant(variable)}: {code.of(variable)}" for variable in self.variables]
        code.add(f"{code.constant(self.receive)}({{{', '.join(items)}}})")


def terms_of(operators: Iterable[Operator]) -> list[Term]:
    return [term for operator in operators for term in operator.terms]


def bound_by(operators: Iterable[Operator]) -> list[Variable]:
    return [variable for operator in operators for variable in operator.binds]
