"""The operators that choose a member: a scan, a look-up by index, and look-ups in a hash table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from db.deadline import OutOfTimeError
from solvers.problem.constraints import Member
from solvers.problem.terms import WEIGHT, Env, Evaluate, Row, Term, Variable
from solvers.search.candidates import Candidates
from solvers.search.letter_index import LetterIndex
from solvers.search.operators import Budget, Context, Next, Operator, compile_plan, indented

HashTable = dict[Any, list[Row]]
Find = Callable[[Env], Iterable[Row] | None]
ROWS_IN_A_BATCH = 200
KEYS_IN_A_ROW = 4  # By the memory that they take.
MOST_KEYS = 2_000_000


class Requirement(NamedTuple):
    """The term's value, as a text, is among these."""

    term: Term
    values: Callable[[], set[str]]


class MemberOperator(Operator):
    """Takes rows that come best first. A row may end with values for further variables."""

    loops = True

    def __init__(self, candidates: Candidates, carried: tuple[Variable, ...] = ()) -> None:
        self.candidates = candidates
        self.binds = (candidates.member, *carried)

    def finder(self, context: Context) -> Find:
        raise NotImplementedError

    def requirements(self) -> list[Requirement]:
        """What must hold for a row to be found. The values can be had once the plan is compiled."""
        return []

    def compile(self, then: Next, context: Context) -> Next:
        find, choose = self.finder(context), self.chooser(then, context)
        return lambda env: choose(env, rows) if (rows := find(env)) else None

    def chooser(self, then: Next, context: Context) -> Callable[[Env, Iterable[Row]], bool]:
        member, carried, budget = self.candidates.member, self.binds[1:], context.budget
        slack_of, deadline = context.slack(member), budget.deadline

        def choose(env: Env, rows: Iterable[Row]) -> bool:
            slack = slack_of(env)
            for row in rows:
                if row[WEIGHT] + slack <= budget.weight_to_beat:
                    break
                env[member] = row
                if carried:
                    env.update(zip(carried, row[-len(carried) :], strict=False))
                if then(env):
                    return True
                if deadline.passed:
                    raise OutOfTimeError
            return False

        return choose


class Scan(MemberOperator):
    """Streams the rows. It runs once, as the outermost loop."""

    lighter: Member | None = None  # A later member that never outweighs this one.

    def compile(self, then: Next, context: Context) -> Next:
        choose, floor = self.chooser(then, context), context.floor(self.candidates.member)
        lighter = self.lighter

        def least() -> float:
            return (floor() + context.ceilings[lighter]) / 2 if lighter else floor()

        def scan(env: Env) -> bool:
            for rows in map(iter, self.candidates.bands(least)):
                # The floor rises as answers are found, and as hash tables show how light their rows are.
                while (batch := list(islice(rows, ROWS_IN_A_BATCH))) and batch[0][WEIGHT] > least():
                    if choose(env, batch):
                        return True
            return False

        return scan

    def explain(self) -> Iterator[str]:
        yield f"scan {self.candidates.member}, best first (about {self.candidates.size:,.0f} rows)"
        yield from indented(self.candidates.sql().splitlines())


class Probe(MemberOperator):
    """Asks the database for each key, until reading all the rows would have been as cheap.

    Before that, it reads just the keys of all names, so as not to ask for those that no name has.
    """

    def __init__(self, candidates: Candidates, column: str, key: Term) -> None:
        super().__init__(candidates)
        self.column = column
        self.key = key
        self.search = f"{column} = :key"

    def requirements(self) -> list[Requirement]:
        return [Requirement(self.key, partial(self.candidates.keys, self.column))]

    def finder(self, context: Context) -> Find:
        candidates, key_of, budget = self.candidates, self.key.evaluator(), context.budget
        column, floor = candidates.member.field(self.column).index, context.floor(candidates.member)
        sql = cache(lambda: candidates.sql(self.search))
        table: HashTable = {}
        keys: set[str] | None = None
        has_all, spent, patience = False, 0.0, candidates.cost / (4 if candidates.anagrams_only else 2)
        keys_pay = (
            not candidates.anagrams_only
            and candidates.keys_cost < candidates.cost
            and candidates.catalog.name_count < MOST_KEYS
        )

        def find(env: Env) -> Iterable[Row] | None:
            nonlocal has_all, keys, spent, table
            key = key_of(env)
            if keys is not None and key not in keys:
                return None
            if has_all or key in table or key is None:
                return table.get(key)
            if spent > patience:
                table, has_all = _group(candidates.rows(floor()), itemgetter(column), budget), True
                return table.get(key)
            if keys is None and keys_pay and spent > candidates.keys_cost / 4:
                keys = candidates.keys(self.column)
                budget.hold(len(keys) / KEYS_IN_A_ROW)
            rows = table[key] = candidates.catalog.connection.execute(sql(), {"key": key}).fetchall()
            spent += candidates.probe_cost(len(rows))
            return rows

        return find

    def explain(self) -> Iterator[str]:
        yield f"look up {self.candidates.member} where {self.column} = {self.key}"
        yield from indented(self.candidates.sql(self.search).splitlines())


class PrefixProbe(MemberOperator):
    """Asks the database for the rows whose column starts with a known text."""

    def __init__(self, candidates: Candidates, column: str, prefix: Term) -> None:
        super().__init__(candidates)
        self.column = column
        self.prefix = prefix
        self.search = f"{column} >= :key AND {column} < :key || '{{'"  # { sorts after every letter.

    def finder(self, context: Context) -> Find:
        prefix_of, sql = self.prefix.evaluator(), self.candidates.sql(self.search)

        @cache
        def starting_with(prefix: str | None) -> list[Row]:
            rows = self.candidates.catalog.connection.execute(sql, {"key": prefix})
            return _group(rows, lambda _row: True, context.budget)[True]

        return lambda env: starting_with(prefix_of(env))

    def explain(self) -> Iterator[str]:
        yield f"look up {self.candidates.member} where {self.column} starts with {self.prefix}"
        yield from indented(self.candidates.sql(self.search).splitlines())


class Join(MemberOperator):
    """Runs `local` operators over the member's rows once, and files what they give under `keys`.

    Each key is a pair: the term to file a row under, and the term to look it up by.
    """

    def __init__(
        self,
        candidates: Candidates,
        local: Sequence[Operator],
        carried: tuple[Variable, ...],
        keys: Sequence[tuple[Term, Term]],
    ) -> None:
        super().__init__(candidates, carried)
        self.local = local
        self.keys = keys
        self._table: Callable[[], HashTable] = dict

    def requirements(self) -> list[Requirement]:
        def values(index: int) -> set[str]:
            return {str(key).split("|")[index] for key in self._table()}

        return [
            Requirement(other, cache(partial(values, index))) for index, (_, other) in enumerate(self.keys)
        ]

    def finder(self, context: Context) -> Find:
        table = self._table = cache(
            lambda: self._build(_key_evaluator([own for own, _ in self.keys]), context)
        )
        key_of = _key_evaluator([other for _, other in self.keys])
        return lambda env: table().get(key_of(env))

    def _build(self, key_of: Evaluate, context: Context) -> HashTable:
        member, carried, budget = self.candidates.member, self.binds[1:], context.budget
        table: HashTable = defaultdict(list)

        def file(env: Env) -> None:
            if (key := key_of(env)) is not None:
                table[key].append(env[member] + tuple([env[variable] for variable in carried]))
                budget.hold(1)

        work_on = compile_plan(self.local, file, budget)
        for row in self.candidates.rows(context.floor(member)()):
            work_on({member: row})
            budget.deadline.check()
        if member in context.ceilings:
            context.ceilings[member] = next((rows[0][WEIGHT] for rows in table.values()), 0)
        return table

    def explain(self) -> Iterator[str]:
        where = " and ".join(str(own) if own is other else f"{own} = {other}" for own, other in self.keys)
        yield (
            f"hash join {self.candidates.member} on {where}, from:"
            if where
            else f"for each {self.candidates.member} of:"
        )
        yield from self._explain_local()

    def _explain_local(self) -> Iterator[str]:
        return indented(
            [line for operator in (Scan(self.candidates), *self.local) for line in operator.explain()]
        )


class Take(Join):
    """Finds the rows whose key can be spelled with some of the letters at hand."""

    def requirements(self) -> list[Requirement]:
        return []

    def finder(self, context: Context) -> Find:
        [(own, at_hand)] = [(one.evaluator(), other.evaluator()) for one, other in self.keys]

        @cache
        def built() -> tuple[list[Row], LetterIndex]:
            filed = [(text, row) for text, rows in self._build(own, context).items() for row in rows]
            filed.sort(key=lambda each: -each[1][WEIGHT])
            return [row for _, row in filed], LetterIndex(
                [text for text, _ in filed], context.budget.deadline
            )

        def find(env: Env) -> Iterable[Row] | None:
            if (letters := at_hand(env)) is None:
                return None
            rows, index = built()
            return map(rows.__getitem__, index.within(letters))

        return find

    def explain(self) -> Iterator[str]:
        [(own, at_hand)] = self.keys
        yield f"take each {own} that the letters of {at_hand} can spell, from:"
        yield from self._explain_local()


def _key_evaluator(terms: Sequence[Term]) -> Evaluate:
    each = [term.evaluator() for term in terms]
    if len(each) == 1:
        return each[0]
    # One string takes less memory than a tuple of them.
    return lambda env: None if None in (values := [one(env) for one in each]) else "|".join(map(str, values))


def _group(rows: Iterable[Row], key_of: Callable[[Row], Any], budget: Budget) -> HashTable:
    table: HashTable = defaultdict(list)
    waiting = iter(rows)
    while batch := list(islice(waiting, ROWS_IN_A_BATCH)):
        budget.hold(len(batch))
        for row in batch:
            table[key_of(row)].append(row)
    table.pop(None, None)
    return table
