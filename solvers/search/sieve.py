"""Tries a plan's first tests on bare columns, so that only the rows that pass are weighed and fetched.

SQLite hands over a column of a million names in a tenth of the time that their rows would take.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, repeat

from solvers.problem.code import Code
from solvers.problem.terms import Field, Term, leaves_of
from solvers.search.bands import BAND_SIZES, Band
from solvers.search.candidates import Candidates
from solvers.search.costs import FEW
from solvers.search.joins import Among, Given, MemberOperator, Scan
from solvers.search.operators import (
    Budget,
    Check,
    Context,
    Each,
    Operator,
    Split,
    Test,
    bound_by,
    compile_plan,
    terms_of,
)
from solvers.search.selection import by_id

MOST_OPTIONS = 2  # For each row. A sieve is not best first, so it must not multiply the work.


def add_sieve(operators: list[Operator], budget: Budget) -> None:
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or not (candidates := scan.candidates).selection.indexed:
        return
    in_sql = {condition.covers for condition in candidates.selection.conditions}
    quick = [
        each
        for each in dict.fromkeys(_quick_tests(operators))
        if not (isinstance(each, Check) and each.constraint in in_sql)
    ]
    columns = {field for field in candidates.member.fields.values() if field.column != "weight"}
    if (
        tests := _tests_of(columns, quick, operators)
    ) and candidates.costs.of_sifting < candidates.costs.of_all:
        operators[operators.index(scan)] = Scan(candidates, scan.lighter, _Sieve(candidates, tests, budget))


class _Sieve:
    def __init__(self, candidates: Candidates, tests: Sequence[Operator], budget: Budget) -> None:
        self._candidates = candidates
        self._tests = tests
        self._budget = budget
        self._is_dropped = False

    def __call__(self, band: Band) -> set[int] | None:
        """None once it has let most rows through, as it then only doubles the work."""
        if self._is_dropped:
            return None
        member, selection = self._candidates.member, self._candidates.selection
        used = {*leaves_of(terms_of(self._tests)), member.field("id")}
        columns = [column for column, field in member.fields.items() if field in used]
        narrowing = [f"+({each.sql})" for each in selection.conditions if each.sql and each.share < 1]
        ids, sifted = set[int](), 0
        for place in self._places(band):
            table = f"name AS n WHERE {' AND '.join(filter(None, place + narrowing))}"
            read = dict(zip(columns, selection.catalog.columns(columns, table), strict=True))
            rows = zip(*(read.get(column, repeat(None)) for column in member.fields), strict=False)
            compile_plan([Given(member, rows), *self._tests, _Keep(member.field("id"), ids)], self._budget)()
            sifted += len(read["id"])
            if len(ids) > max(FEW, sifted / 2):
                self._is_dropped = True
                return None
        return ids

    def _places(self, band: Band) -> Iterator[list[str]]:
        """Conditions that together cover the band's rows, and perhaps some of other sets."""
        costs, selection = self._candidates.costs, self._candidates.selection
        cost, access = costs.by_fame(band)
        if band.names <= BAND_SIZES[2] and cost < costs.of_sifting:
            yield [by_id(access)]
        elif costs.holds_most_names:
            yield from ([f"id {ids}", band.test] for ids in selection.catalog.id_ranges)
        else:
            for source in selection.tier.sources:
                for ids in selection.catalog.id_ranges:
                    yield [f"id IN (SELECT name_id FROM ({source.members}) WHERE name_id {ids})", band.test]
                yield [selection.aliases(source), band.test]


def _quick_tests(operators: Sequence[Operator]) -> Iterator[Operator]:
    for operator, following in pairwise([*operators, Operator()]):
        if isinstance(operator, MemberOperator):
            yield from operator.foretests
        elif isinstance(operator, Split):  # A look-up leaves few of its ways to cut.
            if isinstance(following, Among) or (
                isinstance(following, MemberOperator) and following.foretests
            ):
                yield operator
        elif isinstance(operator, Test):
            if not any(each.loops for plan in operator.plans for each in plan):
                yield operator
        elif not operator.loops or (
            isinstance(operator, Each) and operator.options.operation.yields <= MOST_OPTIONS
        ):
            yield operator


def _tests_of(known: Collection[Term], tests: Iterable[Operator], plan: Sequence[Operator]) -> list[Operator]:
    """Those that need nothing but the known terms, up to the last that can turn a row down."""
    unknown, runnable = set(bound_by(plan)), []
    for test in tests:
        leaves = leaves_of(test.terms).difference(known)
        if all(unknown.isdisjoint(leaf.variables) for leaf in leaves):
            runnable.append(test)
            unknown.difference_update(test.binds)
    while runnable and runnable[-1].binds:
        runnable.pop()
    return runnable


class _Keep(Operator):
    def __init__(self, name_id: Field, ids: set[int]) -> None:
        self._name_id = name_id
        self._ids = ids

    def write(self, code: Code, context: Context) -> None:
        code.add(code.call(self._ids.add, self._name_id))
