"""An answer's wordplay, letter by letter."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from solvers.answers.guesses import BY_RULE
from solvers.answers.working import Spelling, as_sum, derivations, oriented, splits_in
from solvers.language.sequences import MOST_SPLITS
from solvers.language.values import Derivation, Text
from solvers.problem.terms import Term, applied
from solvers.words.changes import Changes, Pairs, rearranged

_KINDS = {"=": "split", "~": "anagram"}
_NONE = Changes()


@dataclass(frozen=True, slots=True)
class Step:
    """One text becoming another. Positions count letters and digits, or phones, from 1."""

    kind: str
    symbol: str
    before: str
    after: str
    changed: Pairs = ()
    dropped: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    moved: Pairs = ()


def steps(spelling: Spelling) -> Term:
    """The steps behind the working: how each side was made, then what links the sides."""
    traces: dict[object, Term] = {}  # Each gives a tuple of one step, or of none.
    for relation in spelling.relations:
        texts, symbols = oriented(relation)
        for index, text in enumerate(texts):
            for how, result in derivations(text):
                traces[how] = _trace(how, result, spelling)
            if index:
                traces[relation, index] = _link(symbols[index - 1], texts[index - 1], text, spelling)
        traces.update((splits, applied(_other_splits, splits)) for splits in splits_in(texts))
    return applied(lambda *each: sum(each, ()), *traces.values(), applied(_guesses, spelling.guesses))


def _other_splits(rows: Sequence[Sequence[str]]) -> tuple[Step, ...]:
    return tuple(Step("split", "=", *pair) for pair in pairwise(map(as_sum, rows[:MOST_SPLITS])))


def _guesses(sounds: dict[str, str]) -> tuple[Step, ...]:
    return tuple(Step(BY_RULE, "→", *each) for each in sounds.items())


def _link(symbol: str, left: Text, right: Text, spelling: Spelling) -> Term:
    kind, sides = _KINDS.get(symbol, symbol), (spelling.of(left.shown), spelling.of(right.shown))

    def link(before: str, after: str, moved: Pairs = ()) -> tuple[Step, ...]:
        return (Step(kind, symbol, before, after, moved=moved),) if symbol == "~" or before != after else ()

    return applied(link, *sides, *[applied(rearranged, left.letters, right.letters)] * (symbol == "~"))


def _trace(how: Derivation, result: Text, spelling: Spelling) -> Term:
    def trace(before: str, after: str, *arguments: Any) -> tuple[Step, ...]:
        changes = how.tracer(*arguments) if how.tracer else _NONE
        is_idle = how.tracer and before == after and changes == _NONE
        return () if is_idle else (Step(how.kind, "→", before, after, *changes),)

    return applied(trace, spelling.of(how.source.shown), spelling.of((result,)), *how.arguments)
