"""Tries a plan's first tests on bare columns, so that only the rows that pass are weighed and fetched.

SQLite hands over a column of a million names in a tenth of the time that their rows would take.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from solvers.problem.code import Code
from solvers.problem.constraints import Member
from solvers.problem.terms import Apply, Field, Row, Term, cost_of, leaves_of
from solvers.search.candidates import Sieve
from solvers.search.joins import Among, Given, MemberOperator, Scan
from solvers.search.operators import (
    Budget,
    Check,
    Context,
    Each,
    Operator,
    Split,
    Succeed,
    Test,
    bound_by,
    compile_plan,
    terms_of,
)
from solvers.search.pushdown import NAME_PARTS
from solvers.words.tables import Memo
from solvers.words.wordplay import word_at

MOST_OPTIONS = 2  # For each row. A sieve is not best first, so it must not multiply the work.
WORTH_REMEMBERING = 1  # Microseconds. Quicker tests beat a look-up among all surnames.


def add_sieve(operators: Sequence[Operator], budget: Budget) -> None:
    scan = next((each for each in operators if each.loops), None)
    if not isinstance(scan, Scan) or not scan.candidates.indexed:
        return
    candidates, member = scan.candidates, scan.candidates.member
    in_sql = {condition.covers for condition in candidates.conditions}
    quick = [
        each
        for each in dict.fromkeys(_quick_tests(operators))
        if not (isinstance(each, Check) and each.constraint in in_sql)
    ]
    columns = {field for field in member.fields.values() if field.column != "weight"}
    if not (tests := _tests_of(columns, quick, operators)):
        return
    leaves = leaves_of(terms_of(tests))
    read = {leaf.column for leaf in leaves if isinstance(leaf, Field) and leaf.owner is member}
    # Compiled at first need, as most scans end before they reach the sieve.
    sifting = cache(lambda: _with_verdicts(member, columns, tests, operators, budget))

    def passing(rows: Iterable[Row]) -> set[int]:
        ids = set[int]()
        compile_plan([Given(member, rows), *sifting(), _Keep(member.field("id"), ids)], budget)()
        return ids

    candidates.offer(Sieve(read | {"id"}, passing))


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
        leaves = leaves_of(test.terms, known.__contains__).difference(known)
        if all(unknown.isdisjoint(leaf.variables) for leaf in leaves):
            runnable.append(test)
            unknown.difference_update(test.binds)
    while runnable and runnable[-1].binds:
        runnable.pop()
    return runnable


def _with_verdicts(
    member: Member, columns: Collection[Term], tests: list[Operator], plan: Sequence[Operator], budget: Budget
) -> list[Operator]:
    """Names share their words, so the tests of just one word go first, and their verdicts are remembered."""
    verdicts = []
    for word in _words(member, tests):
        # A nested plan may succeed because a name has no such word.
        own = _tests_of({word}, [each for each in tests if not isinstance(each, Test)], plan)
        if sum(map(cost_of, terms_of(own))) > WORTH_REMEMBERING:
            verdicts.append(_Verdict(word, own, budget))
            tests = _tests_of(columns, [each for each in tests if each.binds or each not in own], plan)
    return [*verdicts, *tests]


def _words(member: Member, tests: Iterable[Operator]) -> list[Term]:
    """The member's first name, surname and numbered words, as far as the tests read them."""

    def is_word(term: Term) -> bool:
        return term.variables == member.variables and (
            (isinstance(term, Field) and term.column in NAME_PARTS)
            or (isinstance(term, Apply) and term.operation.compute is word_at)
        )

    return sorted(filter(is_word, leaves_of(terms_of(tests), is_word)), key=str)


class _Verdict(Operator):
    """Goes on if the word passes the tests."""

    def __init__(self, word: Term, tests: Sequence[Operator], budget: Budget) -> None:
        self._word = word
        self._passes = Memo(compile_plan([*tests, Succeed()], budget, given=[word]))

    def write(self, code: Code, context: Context) -> None:
        code.require(f"{code.constant(self._passes)}[{code.of(self._word)}]")


class _Keep(Operator):
    def __init__(self, name_id: Field, ids: set[int]) -> None:
        self._name_id = name_id
        self._ids = ids

    def write(self, code: Code, context: Context) -> None:
        code.add(code.call(self._ids.add, self._name_id))
