"""Reads the forms that string a set's entries together: `many` and `ladder`."""

from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from solvers.errors import QueryError
from solvers.language.members import new_member
from solvers.language.positions import Arguments
from solvers.language.scope import MOST_MEMBERS, Scope
from solvers.language.syntax import Node
from solvers.language.values import Derivation, Text, add, whole
from solvers.plan.planner import Planner
from solvers.problem.constraints import Holds, Member, Problem
from solvers.problem.terms import LONGEST_RUN, WORDS, Apply, Const, Env, Operation, Row, Run, applied
from solvers.search.operators import Budget, Report, compile_plan
from solvers.words import changes
from solvers.words.sequences import Ladders, Rows

MOST_SPLITS = 50  # That are shown. They may double with every letter.

_SPACED = Operation("spaced", " ".join)
_NEVER = Operation("has a ladder", lambda _start: False)


class _WholeSet(NamedTuple):
    """A set to be read at once, apart from the query's own search."""

    member: Member
    problem: Problem
    scope: Scope

    def best_rows(self) -> dict[str, Row]:
        """For each spelling, the row that is likeliest in a puzzle."""
        library, member, letters = self.scope.library, self.member, self.member.field("letters").index
        budget = Budget(library.deadline)
        rows: dict[str, Row] = {}

        def note(env: Env) -> None:
            rows.setdefault(env[member][letters], env[member])
            budget.hold(1)

        plan = Planner(self.problem, library.catalog, library.deadline).plan()
        compile_plan([*plan.operators, Report(note, [member])], budget)()
        return rows


def _whole_set(node: Node, outer: Scope) -> _WholeSet:
    scope = Scope(outer.library)
    scope.censor = outer.censor
    new_member(node, scope, shown=False)
    return _WholeSet(scope.members[0], scope.close(), scope)


def many(reader: Arguments, the_set: Node, count: Node | None = None) -> Text:
    return _any_number_of(the_set, reader.scope) if count is None else _exactly(count, the_set, reader.scope)


def _exactly(count: Node, the_set: Node, scope: Scope) -> Text:
    """So many members that add no column. Being finite, they serve wherever a sum does."""
    if count.kind != "number" or not 1 <= int(count.text) < MOST_MEMBERS:
        raise QueryError(f"The count is a number from 1 to {MOST_MEMBERS - 1}.", count.place)
    members = [new_member(the_set, scope, shown=False) for _ in range(int(count.text))]
    return add([Text(each.letters, each.words) for each in members])


def _any_number_of(the_set: Node, scope: Scope) -> Text:
    """A wildcard that matches only what the entries can spell."""
    entries = _whole_set(the_set, scope)

    @cache
    def rows() -> Rows:
        words = {letters: row[WORDS] for letters, row in entries.best_rows().items()}
        return Rows(words, scope.library.deadline.check)

    def splits(letters: str) -> list[tuple[str, ...]]:
        return list(islice(rows().splits(letters), MOST_SPLITS + 1))

    run = scope.written(Run(f"many({entries.member})", the_set.place, (1, LONGEST_RUN)))
    run.arrangements = lambda letters: rows().arrangements(letters)
    row = Apply(Operation("row", lambda letters: rows().split(letters), yields=0.05, cost=3), run)
    scope.require(Holds(row))
    return Text(run, Apply(_SPACED, row), wildcard=run, splits=applied(splits, run))


def ladder(reader: Arguments, *ends: Node) -> Text:
    """The last rung. Each rung is a part, chosen among those that lead on by a shortest way."""
    scope = reader.scope
    start, end = _letters_of(reader, ends)
    place = ends[0].place
    length = Node("number", str(len(start)), (), place)
    words = _whole_set(Node("call", "", (Node("name", "word", (), place), length), place), scope)
    rows = words.best_rows()
    ladders = Ladders(rows, start, end)
    if ladders.changes is None:
        scope.library.advice.append(
            f"No ladder leads from {start.upper()} to {end.upper()}: no chain of known words joins them, "
            "changing one letter at a time."
        )
        scope.require(Holds(Apply(_NEVER, Const(start))))
        return Text(Const(end), Const(end))

    def rung(options: Apply) -> Text:
        member = Member(words.member.sources, place)
        for column in words.member.fields:
            member.field(column)
        scope.choose(member, options)
        return whole(member)

    def given(letters: str, node: Node) -> Text:
        if letters in rows:
            return rung(Apply(Operation("word", lambda letters: [rows[letters]]), Const(letters)))
        return new_member(Node("literals", "", (node,), place), scope)

    following = Operation("next rungs", cache(lambda word: [rows[each] for each in ladders.next_rungs(word)]))
    rungs = [given(start, ends[0])]
    for _ in range(ladders.changes - 1):
        rungs.append(rung(Apply(following, rungs[-1].letters)))
    rungs += [given(end, ends[1])] if ladders.changes else []
    text = rungs[0]
    for before, after in pairwise(rungs):
        made = Derivation("ladder", text, changes.in_place, (before.letters, after.letters))
        text = Text(after.letters, after.words, made=made)
    return text


def _letters_of(reader: Arguments, ends: tuple[Node, ...]) -> list[str]:
    texts = [reader.text(node).letters.evaluator()({}) if node.kind == "literal" else "" for node in ends]
    for node, letters in zip(ends, texts, strict=True):
        if not letters:
            raise QueryError('A ladder\'s ends are words in quotes: ladder("cold", "warm").', node.place)
    start, end = texts
    if len(start) != len(end):
        raise QueryError(
            f"A ladder's ends must be equally long, but {start.upper()} has {len(start)} letters and "
            f"{end.upper()} has {len(end)}.",
            (ends[0].place[0], ends[1].place[1]),
        )
    return texts
