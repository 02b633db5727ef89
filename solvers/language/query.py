"""Reads a whole query: one problem for each way to satisfy its `or` clauses, and how to rank the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from db.deadline import Deadline
from db.lexicon.speech.pronouncer import Pronouncer
from solvers.errors import QueryError
from solvers.language.alphabets import phone_capitals
from solvers.language.clauses import Clauses, alternatives, capitals, declare_capitals
from solvers.language.expressions import PATTERN_PIECE, Expressions
from solvers.language.functions import functions
from solvers.language.members import FINDERS, new_member
from solvers.language.mistakes import on_capitals, on_wildcards
from solvers.language.scope import Library, Scope
from solvers.language.syntax import Node
from solvers.language.values import Number, Relation, Value, editable, spelled
from solvers.problem.censor import NO_CENSOR, censor_sparing
from solvers.problem.constraints import Holds, Member, Problem, SameText
from solvers.problem.identity import DIFFERENT_ENTRIES
from solvers.problem.sources import Catalog
from solvers.problem.terms import Apply, Const, Field, Operation, RowVariable, Run, Term, Variable, join

KEYWORDS = frozenset({"and", "any", "in", "like", "matches", "not", "or", "rhymes", "sounds"})
_SPACED = Operation("spaced", lambda words: " ".join(words.split()))
_LARGEST_SHOWN = 100  # Past this a capital shows only its letters, or each new one could double the working.


class Measure(NamedTuple):
    """Terms to rank by. Their own choices are a problem apart, so that they never remove an answer."""

    terms: tuple[Term, ...]
    problem: Problem
    given: frozenset[Variable]
    descending: bool = False


class Alternative(NamedTuple):
    """One way to satisfy a query's `or` clauses."""

    problem: Problem
    parts: tuple[RowVariable, ...]
    runs: tuple[Run, ...]  # The named ones, which tell answers apart if there are no parts.
    relations: tuple[Relation, ...]
    likenesses: tuple[Measure, ...]
    order: tuple[Measure, ...]
    advice: tuple[str, ...]


def read(
    statements: Sequence[Node], catalog: Catalog, deadline: Deadline, offensive: bool = False
) -> list[Alternative]:
    patterns = [node.text for statement in statements for node in statement.walk() if node.kind == "pattern"]
    pieces = (piece for pattern in patterns for piece in PATTERN_PIECE.findall(pattern))
    may_be_empty = frozenset(piece[0] for piece in pieces if piece[0].isalpha() and piece[1:])
    on_patterns = list(
        filter(None, (on_capitals(each, catalog.sets, catalog.connection) for each in patterns))
    )
    texts = [text for each in statements for text in _texts(each)]
    advice = [*on_patterns, *filter(None, map(on_wildcards, texts))]
    censor = NO_CENSOR if offensive else censor_sparing(texts)
    library = Library(
        catalog,
        censor,
        functions(catalog, censor),
        Pronouncer(catalog.connection, deadline.count),
        deadline,
        may_be_empty,
        advice,
        phone_capitals(statements),
    )
    declared = {name.text for each in statements if each.kind == "declare" for name in each.children[:-1]}
    filters = [
        each for each in statements if each.kind == "either" and _only_filters(each, declared, library)
    ]
    try:
        return [_read(clauses, Scope(library)) for clauses in alternatives(statements, keep_whole=filters)]
    except QueryError as error:  # The capitals may well be its cause.
        raise QueryError(" ".join([*on_patterns[:1], error.reason]), (error.start, error.end)) from None


def _texts(node: Node) -> Iterator[str]:
    """The texts in quotes whose letters are used: not a clue, a set's name or a fact's key."""
    if node.kind == "literal":
        yield node.text
    elif node.kind != "like":
        callee = node.children[0] if node.kind == "call" else node
        is_key = callee is not node and (callee.kind == "attribute" or callee.text in FINDERS)
        for child in node.children[:1] if is_key else node.children:
            yield from _texts(child)


def _only_filters(node: Node, declared: set[str], library: Library) -> bool:
    """Whether an `or` tests one member and adds no column. It then needs no search of its own."""
    names = {each.text for each in node.walk() if each.kind == "name"}
    pure = {name for name, function in library.functions.items() if function.gives != "word"}
    pure = (pure | {"middle"}) - library.catalog.sets.keys()  # A user's set may have such a name.
    return (
        len(names & declared) <= 1
        and names <= declared | pure | {"first", "last"}
        and not any(each.kind in ("like", "literals") for each in node.walk())
        and not any(capitals(node))
    )


def _read(statements: list[Node], scope: Scope) -> Alternative:
    scope.library.deadline.check()
    _declare_members([each for each in statements if each.kind == "declare"], scope)
    clauses = Clauses(scope)
    remaining = _define_capitals([each for each in statements if each.kind != "declare"], clauses)
    declare_capitals(remaining, scope)
    likenesses, order = [], []
    for statement in remaining:
        if statement.kind == "like":
            likenesses.append(_likeness(statement, scope))
        elif statement.kind == "order":
            order += [_sort_key(key, scope) for key in statement.children]
        else:
            clauses.read(statement)
    problem = scope.close()
    parts = sorted(scope.parts, key=lambda part: _first_mention(part, statements))
    runs = [run for run in scope.runs if run.label.isalpha()]
    return Alternative(
        problem,
        tuple(parts),
        tuple(runs),
        tuple(scope.relations),
        tuple(likenesses),
        tuple(order),
        tuple(scope.library.advice),
    )


def _declare_members(declarations: list[Node], scope: Scope) -> None:
    declared: dict[str, Value] = {}
    for declaration in declarations:
        *names, the_set = declaration.children
        for name in names:
            if name.text in declared:
                raise QueryError(
                    f"{name.text} is declared twice. Add a clause such as `{name.text} in noun`.", name.place
                )
            if name.text != name.text.lower() or name.text in KEYWORDS:
                raise QueryError("A member's name is lower case, and is no keyword.", name.place)
            declared[name.text] = new_member(the_set, scope, name)
        for one, other in combinations(scope.members[-len(names) :], 2):
            scope.require(Holds(Apply(DIFFERENT_ENTRIES, one, other)))
    scope.names.update(declared)  # Only now, so that `word: word(5)` still finds the set.


def _define_capitals(statements: list[Node], clauses: Clauses) -> list[Node]:
    """Read each `A = expression` before the clauses that use A, and return the others."""
    remaining = list(statements)
    while True:
        pending = [
            (each, *definition) for each in remaining for definition in _definition(each, clauses.scope)
        ]
        waiting = {letter for _, letter, _ in pending}
        ready = (each for each in pending if waiting.isdisjoint(_all_capitals(each[2])))
        if (chosen := next(ready, None)) is None:
            return remaining
        statement, letter, expression = chosen
        remaining.remove(statement)
        _define(letter, statement, expression, clauses)


def _definition(statement: Node, scope: Scope) -> Iterator[tuple[str, Node]]:
    if statement.kind == "chain" and [child.text for child in statement.children[1::2]] == ["="]:
        left, _, right = statement.children
        for name, expression in ((left, right), (right, left)):
            letter = name.text.removesuffix("?")
            is_new_capital = (
                name.kind == "pattern" and len(letter) == 1 and letter.isalpha() and letter not in scope.names
            )
            if is_new_capital and expression.kind != "pattern":
                yield letter, expression


def _all_capitals(node: Node) -> set[str]:
    return {letter for letter, _ in capitals(node)}


def _define(letter: str, statement: Node, expression: Node, clauses: Clauses) -> None:
    scope = clauses.scope
    value = Expressions(scope, wildcards=True).value(expression)
    if isinstance(value, Number):
        clauses.require_value(value.value)
        scope.names[letter] = value
        return
    capital = editable(scope.capital(letter, statement.place), statement)
    text = editable(value, expression)
    text = scope.phones_of(text) if capital.is_phones else text
    if all(piece.wildcard for piece in text.summands):
        for piece in filter(None, (piece.wildcard for piece in text.summands)):
            piece.guessable = False
    run = capital.letters
    scope.require(SameText(run, text.letters))
    words = run if text.words is text.letters else text.words
    if not isinstance(words, Variable | Field | Const):
        words = scope.unknown(Run(f"words of {letter}"))
        scope.require(SameText(words, Apply(_SPACED, text.words)))
    shown = text if text.size <= _LARGEST_SHOWN else None
    scope.names[letter] = replace(
        text, letters=run, words=words, pieces=(), wildcard=None, splits=None, made=None, shown_as=shown
    )
    scope.relations.append(Relation((text,)))


def _likeness(statement: Node, scope: Scope) -> Measure:
    inner = Scope(scope.library, scope)
    terms: list[Term] = []
    spaced = Operation("spaced", scope.library.catalog.phrases.spaced, cost=15)
    for operand in statement.children:
        text = Expressions(inner, members_of=scope).text(operand)
        # An edit's result or a run has no word breaks, and no meaning without them.
        pieces = [
            Apply(spaced, each.letters) if each.words is each.letters else each.words
            for each in text.summands
        ]
        terms += [
            join([each for piece in pieces for each in (Const(" "), piece)][1:]),
            text.part.field("description") if isinstance(text.part, Member) else Const(None),
        ]
    return _measure(terms, inner)


def _sort_key(key: Node, scope: Scope) -> Measure:
    inner = Scope(scope.library, scope)
    value = Expressions(inner, members_of=scope).value(key.children[0])
    term = value.value if isinstance(value, Number) else spelled(value, key).letters
    return _measure([term], inner, descending=key.text == "desc")


def _measure(terms: list[Term], inner: Scope, descending: bool = False) -> Measure:
    return Measure(tuple(terms), inner.close(), inner.needs(*terms), descending)


def _first_mention(part: RowVariable, statements: list[Node]) -> int:
    name = part.name if isinstance(part, Member) else None
    mentions = [node.place[0] for each in statements for node in _mentions(each) if node.text == name]
    return min([part.place[0], *mentions])


def _mentions(node: Node) -> Iterator[Node]:
    if node.kind == "name":
        yield node
    for child in node.children[:1] if node.kind == "attribute" else node.children:
        yield from _mentions(child)
