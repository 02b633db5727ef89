"""The operators that choose a member: a scan, a look-up by index, and look-ups in a hash table."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain, islice
from typing import NamedTuple

from db.lexicon.speech.phonetics import sound_key
from solvers.problem.code import Code
from solvers.problem.constraints import Member
from solvers.problem.sources import SOUND
from solvers.problem.terms import WEIGHT, WORDS, Operation, Row, Term, Variable
from solvers.search.candidates import Candidates, Sift
from solvers.search.costs import ASK
from solvers.search.letter_index import LetterIndex
from solvers.search.operators import Budget, Context, Operator, compile_plan, indented

HashTable = dict[str, list[Row]]
ROWS_IN_A_BATCH = 200
KEYS_IN_A_ROW = 4  # By the memory that they take.
MOST_KEYS = 2_000_000


class Among(Operator):
    """Goes on only if a later look-up could find something by these keys."""

    def __init__(self, keys: Sequence[Term], read: Callable[[], Container[str]]) -> None:
        self.terms = keys
        self._read = read

    @cached_property
    def values(self) -> Container[str]:
        return self._read()

    def write(self, code: Code, context: Context) -> None:
        code.require(f"{_as_one_text(self.terms, code)} in {code.constant(self)}.values")


class _Finds(Among):
    """The same for a probe, which learns the keys as it goes."""

    def __init__(self, probe: "Probe") -> None:
        self.terms = [probe.key]
        self._probe = probe

    def write(self, code: Code, context: Context) -> None:
        code.require(self._probe.rows(code))


class _AnyKey:
    def __contains__(self, key: object) -> bool:
        return True


class MemberOperator(Operator):
    """Takes rows that come best first. A row may end with values for further variables."""

    loops = True
    _if_too_light = "break"

    def __init__(self, candidates: Candidates, carried: tuple[Variable, ...] = ()) -> None:
        self.candidates = candidates
        self.binds = (candidates.member, *carried)

    def rows(self, code: Code) -> str:
        """An expression for the rows to try."""
        raise NotImplementedError

    @cached_property
    def foretests(self) -> list[Among]:
        """What must hold for a row to be found. They can run once the plan is compiled."""
        return []

    def write(self, code: Code, context: Context) -> None:
        self._context = context
        member, carried = self.candidates.member, self.binds[1:]
        code.require(rows := code.let(self.rows(code)))  # Most look-ups find nothing.
        can_be_too_light = member in context.ceilings and not context.budget.is_exhaustive
        slack = context.slack(member, code) if can_be_too_light else None
        [row] = context.loop(code, rows)
        if slack:
            budget = code.constant(context.budget)
            code.add(f"if {row}[{WEIGHT}] + {slack} <= {budget}.weight_to_beat: {self._if_too_light}")
        code.define(member, row)
        for index, variable in enumerate(carried, -len(carried)):
            code.define(variable, f"{row}[{index}]")

    def _floor(self) -> float:
        return self._context.floor(self.candidates.member)


class Scan(MemberOperator):
    """Streams the rows. It runs once, as the outermost loop."""

    _if_too_light = "continue"  # The next band may begin with heavier rows.

    def __init__(
        self, candidates: Candidates, lighter: Member | None = None, sift: Sift | None = None
    ) -> None:
        super().__init__(candidates)
        self.lighter = lighter  # A later member that never outweighs this one.
        self._sift = sift

    def rows(self, code: Code) -> str:
        return code.call(lambda: chain.from_iterable(self._batches()))

    def _batches(self) -> Iterator[list[Row]]:
        for rows in map(iter, self.candidates.bands(self._floor, self._sift)):
            # The floor rises as answers are found, and as hash tables show how light their rows are.
            while (batch := list(islice(rows, ROWS_IN_A_BATCH))) and batch[0][WEIGHT] > self._floor():
                yield batch

    def _floor(self) -> float:
        floor = super()._floor()
        return (floor + self._context.ceilings[self.lighter]) / 2 if self.lighter else floor

    def explain(self) -> Iterator[str]:
        yield f"scan {self.candidates.member}, best first (about {self.candidates.size:,.0f} rows)"
        yield from indented(self.candidates.sql().splitlines())


class Probe(MemberOperator):
    """Asks the database for each key, until reading all the rows would have been as cheap.

    Before that, it reads just the keys of its rows, so as not to ask for those that none has.
    """

    def __init__(self, candidates: Candidates, column: str, key: Term, expected: float) -> None:
        """`expected` is the number of keys that a search with no limit will bring."""
        super().__init__(candidates)
        self.column = column
        self.key = key
        self.search = candidates.catalog.search(column)
        self.keys: Container[str] = _AnyKey()  # Most keys are no name's, and should cost no call.
        self.find: Callable[[str], Sequence[Row] | None] = self._ask
        self._expected = expected
        self._spent = 0.0

    @cached_property
    def foretests(self) -> list[Among]:
        return [_Finds(self)]

    def rows(self, code: Code) -> str:
        self._keys_of = self._how_to_file()  # Now, so that every row brings what that needs.
        probe, key = code.constant(self), code.of(self.key)
        return f"{key} in {probe}.keys and {probe}.find({key})"

    def _how_to_file(self) -> Callable[[Row], Iterable[str]]:
        column = self.candidates.member.field(self.column).index
        return lambda row: row[column : column + 1]

    def _ask(self, key: str) -> Sequence[Row] | None:
        if key in self._asked:
            return self._asked[key]
        candidates, budget, costs = self.candidates, self._context.budget, self.candidates.costs
        # With no limit, all the keys are sure to come.
        spent = max(self._spent, budget.is_exhaustive * self._expected * costs.of_a_probe())
        if (self._spent if self._keys_pay else spent) > self._worth_a_table:
            return self._table.get(key)
        if isinstance(self.keys, _AnyKey) and self._keys_pay and spent > costs.of_keys(self.column) / 10:
            self.keys = keys = candidates.keys(self.column)
            budget.hold(len(keys) / KEYS_IN_A_ROW)
        rows = self._asked[key] = candidates.catalog.connection.execute(self._sql, {"key": key}).fetchall()
        self._spent += costs.of_a_probe(len(rows))
        budget.hold(len(rows) + 1 / KEYS_IN_A_ROW)
        budget.deadline.work += 3 * ASK  # SQLite counts its own steps.
        return rows

    @cached_property
    def _asked(self) -> HashTable:
        """Other passes ask much the same."""
        return self.candidates.catalog.found_by(self._sql)

    @cached_property
    def _sql(self) -> str:
        return self.candidates.sql(self.search)

    @cached_property
    def _worth_a_table(self) -> float:
        return self.candidates.costs.of_all / 2

    @cached_property
    def _keys_pay(self) -> bool:
        candidates = self.candidates
        if candidates.selection.anagrams_only:
            return self.column != "alphagram"  # Each of those is some name's.
        is_cheaper = candidates.costs.of_keys(self.column) < candidates.costs.of_all
        return is_cheaper and candidates.catalog.name_count < MOST_KEYS

    @cached_property
    def _table(self) -> HashTable:
        table: HashTable = defaultdict(list)
        for row in _held(self.candidates.rows(self._floor()), self._context.budget):
            for key in self._keys_of(row):
                table[key].append(row)
        self.keys, self.find = table, table.get
        return table

    def explain(self) -> Iterator[str]:
        yield f"look up {self.candidates.member} where {self.column} = {self.key}"
        yield from indented(self.candidates.sql(self.search).splitlines())


class SoundProbe(Probe):
    """The same by the index of sounds, in which a name has a key for each way to say it."""

    def __init__(self, candidates: Candidates, say: Operation, key: Term, expected: float) -> None:
        super().__init__(candidates, SOUND, key, expected)
        self._say = say

    def _how_to_file(self) -> Callable[[Row], Iterable[str]]:
        return lambda row: set(map(sound_key, self._say.compute(row[WORDS])))

    @cached_property
    def _worth_a_table(self) -> float:
        return (self.candidates.costs.of_all + self.candidates.size * self._say.cost) / 2


class PrefixProbe(MemberOperator):
    """Asks the database for the rows whose column starts with a known text."""

    def __init__(self, candidates: Candidates, column: str, prefix: Term) -> None:
        super().__init__(candidates)
        self.column = column
        self.prefix = prefix
        starts = f"{column} >= :key AND {column} < :key || '{{'"  # { sorts after every letter.
        self.search = f"{candidates.catalog.on_any_shelf} AND {starts}"

    def rows(self, code: Code) -> str:
        sql = self.candidates.sql(self.search)

        @cache
        def starting_with(prefix: str) -> list[Row]:
            rows = self.candidates.catalog.connection.execute(sql, {"key": prefix})
            return list(_held(rows, self._context.budget))

        return code.call(starting_with, self.prefix)

    def explain(self) -> Iterator[str]:
        yield f"look up {self.candidates.member} where {self.column} starts with {self.prefix}"
        yield from indented(self.candidates.sql(self.search).splitlines())


class Key(NamedTuple):
    filed_under: Term
    sought_by: Term


class Join(MemberOperator):
    """Runs `local` operators over the member's rows once, and files what they give under `keys`."""

    def __init__(
        self,
        candidates: Candidates,
        local: Sequence[Operator],
        carried: tuple[Variable, ...],
        keys: Sequence[Key],
    ) -> None:
        super().__init__(candidates, carried)
        self.local = local
        self.keys = keys

    @cached_property
    def foretests(self) -> list[Among]:
        def values(index: int) -> set[str]:
            return {key.split("|")[index] for key in self.table}

        terms = [key.sought_by for key in self.keys]
        each = [Among([term], partial(values, index)) for index, term in enumerate(terms) if len(terms) > 1]
        return [*each, Among(terms, lambda: self.table)] if terms else []

    def rows(self, code: Code) -> str:
        key = _as_one_text([key.sought_by for key in self.keys], code)
        return f"{code.constant(self)}.table.get({key}, ())"

    @cached_property
    def table(self) -> HashTable:
        member, budget, ceilings = self.candidates.member, self._context.budget, self._context.ceilings
        table: HashTable = defaultdict(list)
        filing = _File(table, [key.filed_under for key in self.keys], self.binds)
        compile_plan([Given(member, self.candidates.rows(self._floor())), *self.local, filing], budget)()
        if member in ceilings:
            ceilings[member] = next((rows[0][WEIGHT] for rows in table.values()), 0)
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

    @cached_property
    def foretests(self) -> list[Among]:
        return []

    def rows(self, code: Code) -> str:
        @cache
        def built() -> tuple[list[Row], LetterIndex]:
            filed = [(text, row) for text, rows in self.table.items() for row in rows]
            self.table.clear()
            filed.sort(key=lambda each: -each[1][WEIGHT])
            index = LetterIndex([text for text, _ in filed], self._context.budget.deadline)
            return [row for _, row in filed], index

        def within(letters: str) -> Iterable[Row]:
            rows, index = built()
            return map(rows.__getitem__, index.within(letters))

        return code.call(within, self.keys[0].sought_by)

    def explain(self) -> Iterator[str]:
        [(own, at_hand)] = self.keys
        yield f"take each {own} that the letters of {at_hand} can spell, from:"
        yield from self._explain_local()


class Given(Operator):
    """Takes each of the rows at hand."""

    loops = True

    def __init__(self, member: Member, rows: Iterable[Row]) -> None:
        self.binds = (member,)
        self._rows = rows

    def write(self, code: Code, context: Context) -> None:
        code.define(self.binds[0], *context.loop(code, code.constant(self._rows)))


class _File(Operator):
    """Puts a member's row, and the values that it carries, in a hash table."""

    def __init__(self, table: HashTable, keys: Sequence[Term], variables: Sequence[Variable]) -> None:
        self._table = table
        self._keys = keys
        self._variables = variables

    def write(self, code: Code, context: Context) -> None:
        key = _as_one_text(self._keys, code)
        row, *carried = map(code.of, self._variables)
        code.add(
            f"{code.constant(self._table)}[{key}].append({row} + ({''.join(f'{v}, ' for v in carried)}))"
        )
        code.add(f"{code.constant(context.budget.hold)}(1)")


def _as_one_text(keys: Sequence[Term], code: Code) -> str:
    """One string takes less memory than a tuple of them."""
    return code.joined(keys, "|")


def _held(rows: Iterable[Row], budget: Budget) -> Iterator[Row]:
    def batches(waiting: Iterator[Row]) -> Iterator[list[Row]]:
        while batch := list(islice(waiting, ROWS_IN_A_BATCH)):
            budget.hold(len(batch))
            yield batch

    return chain.from_iterable(batches(iter(rows)))
