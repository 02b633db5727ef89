"""An answer's wordplay, letter by letter."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.answers.working import Spelling, derivations, oriented, shown_relations
from solvers.language.query import Alternative
from solvers.language.values import Derivation, Text
from solvers.problem.terms import Env
from solvers.words.changes import Changes, Pairs, rearranged

_KINDS = {"=": "split", "~": "anagram"}
_NONE = Changes()


@dataclass(frozen=True, slots=True)
class Step:
    """One text becoming another. Positions count letters and digits, from 1."""

    kind: str
    symbol: str
    before: str
    after: str
    changed: Pairs = ()
    dropped: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    moved: Pairs = ()


Trace = Callable[[Env], Step | None]


def tracer(alternative: Alternative) -> Callable[[Env], tuple[Step, ...]]:
    """Gives the steps behind the working: how each side was made, then what links the sides."""
    relations = shown_relations(alternative)
    spelling = Spelling(relations)
    traces: dict[object, Trace] = {}
    for relation in relations:
        texts, symbols = oriented(relation)
        for index, text in enumerate(texts):
            for how, result in derivations(text):
                traces[how] = _trace(how, result, spelling)
            if index:
                traces[relation, index] = _link(symbols[index - 1], texts[index - 1], text, spelling)
    each = list(traces.values())
    return lambda env: tuple([step for trace in each if (step := trace(env))])


def _link(symbol: str, left: Text, right: Text, spelling: Spelling) -> Trace:
    kind = _KINDS.get(symbol, symbol)
    write_left, write_right = spelling.of(left.shown), spelling.of(right.shown)
    left_letters, right_letters = left.letters.evaluator(), right.letters.evaluator()

    def trace(env: Env) -> Step | None:
        before, after = write_left(env), write_right(env)
        if symbol == "~":
            return Step(kind, symbol, before, after, *rearranged(left_letters(env), right_letters(env)))
        return Step(kind, symbol, before, after) if before != after else None

    return trace


def _trace(how: Derivation, result: Text, spelling: Spelling) -> Trace:
    write_before, write_after = spelling.of(how.source.shown), spelling.of((result,))
    arguments = [argument.evaluator() for argument in how.arguments]

    def trace(env: Env) -> Step | None:
        before, after = write_before(env), write_after(env)
        changes = how.tracer(*[argument(env) for argument in arguments]) if how.tracer else _NONE
        is_idle = how.tracer and before == after and changes == _NONE
        return None if is_idle else Step(how.kind, "→", before, after, *changes)

    return trace
