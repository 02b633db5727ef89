"""Tries a plan's first tests on bare columns, so that only the rows that pass are weighed and fetched.

SQLite hands over a column of a million names in a tenth of the time that their rows would take.
"""

from collections.abc import Iterable, Iterator, Sequence

from solvers.problem.code import Code
from solvers.problem.constraints import Constraint
from solvers.problem.terms import Field, Row, cost_of, leaves_of
from solvers.search.candidates import Sieve
from solvers.search.joins import Given, MemberOperator, Scan
from solvers.search.operators import (
    Budget,
    Check,
    Context,
    Each,
    Operator,
    Test,
    bound_by,
    compile_plan,
)

MOST_OPTIONS = 2  # For each row. A sieve is not best first, so it must not multiply the work.


def add_sieve(operators: Sequence[Operator], budget: Budget) -> None:
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or not scan.candidates.indexed:
        return
    candidates, member = scan.candidates, scan.candidates.member
    columns = {field for field in member.fields.values() if field.column != "weight"}
    tests = _tests_of(columns, operators, {condition.covers for condition in candidates.conditions})
    if not tests:
        return
    terms = [term for test in tests for term in test.terms]

    def passing(rows: Iterable[Row]) -> set[int]:
        ids = set[int]()
        compile_plan([Given(member, rows), *tests, _Keep(member.field("id"), ids)], budget)()
        return ids

    read = {leaf.column for leaf in leaves_of(terms) if isinstance(leaf, Field) and leaf.owner is member}
    candidates.offer(Sieve(read | {"id"}, passing, sum(map(cost_of, terms))))


def _tests_of(
    columns: set[Field], operators: Sequence[Operator], in_sql: set[Constraint | None]
) -> list[Operator]:
    """The operators that need nothing but these columns, up to the last that can turn a row down."""
    unknown, tests = set(bound_by(operators)), []
    for test in dict.fromkeys(_quick_tests(operators)):
        can_run = all(unknown.isdisjoint(leaf.variables) for leaf in leaves_of(test.terms) - columns)
        if can_run and not (isinstance(test, Check) and test.constraint in in_sql):
            tests.append(test)
            unknown.difference_update(test.binds)
    while tests and tests[-1].binds:
        tests.pop()
    return tests


def _quick_tests(operators: Sequence[Operator]) -> Iterator[Operator]:
    for operator in operators:
        if isinstance(operator, MemberOperator):
            yield from operator.foretests
        elif isinstance(operator, Test):
            if not any(each.loops for plan in operator.plans for each in plan):
                yield operator
        elif not operator.loops or (
            isinstance(operator, Each) and operator.options.operation.yields <= MOST_OPTIONS
        ):
            yield operator


class _Keep(Operator):
    def __init__(self, name_id: Field, ids: set[int]) -> None:
        self._name_id = name_id
        self._ids = ids

    def write(self, code: Code, context: Context) -> None:
        code.add(code.call(self._ids.add, self._name_id))
