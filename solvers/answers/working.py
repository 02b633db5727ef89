"""Writes out why an answer is one: GULLIVER → GUMLIVER = GUM + LIVER."""

from collections.abc import Callable, Sequence
from itertools import chain

from solvers.language.query import Alternative
from solvers.language.values import Number, Relation, Text
from solvers.problem.terms import WORDS, Const, Env

Write = Callable[[Env], str]
_SHOWN = frozenset({"=", "~", "sounds", "rhymes"})
_BY_EAR = frozenset({"sounds", "rhymes"})


def writer(alternative: Alternative) -> Write:
    """Shows the clauses that link texts. Those that only filter are shown if there is nothing else."""
    texts = [
        each for each in alternative.relations if all(isinstance(value, Text) for value in each.operands)
    ]
    linking = [each for each in texts if each.symbols and _SHOWN.issuperset(each.symbols)]
    named = [
        each
        for each in texts
        if not each.symbols and any(_is_edited(text) or text.pieces for text in _texts([each]))
    ]
    wordplay = [each for each in linking if not _is_filter(each)]
    measured = [
        Relation((text,))
        for text in _texts([each for each in alternative.relations if each not in texts])
        if _is_edited(text)
    ]
    lone = [each for each in texts if not each.symbols and not alternative.parts]
    lines = [_line(each) for each in (named + wordplay or linking or measured[:1] or lone)]
    if lines:
        return lambda env: "; ".join(dict.fromkeys([line(env) for line in lines]))
    return lambda env: ", ".join(
        [env[part][WORDS] for part in alternative.parts] or [env[run] for run in alternative.runs]
    ).upper()


def _texts(relations: Sequence[Relation]) -> list[Text]:
    values = chain.from_iterable(relation.operands for relation in relations)
    texts = (value.measures if isinstance(value, Number) else value for value in values)
    return [text for text in texts if isinstance(text, Text)]


def _is_edited(text: Text) -> bool:
    return any(piece.before for piece in text.summands)


def _is_filter(relation: Relation) -> bool:
    """Such as x[1] = "c"."""
    return set(relation.symbols) == {"="} and any(
        isinstance(text.letters, Const) for text in _texts([relation])
    )


def _line(relation: Relation) -> Write:
    sides, symbols = _texts([relation]), list(relation.symbols)
    if _is_edited(sides[-1]) and not _is_edited(sides[0]):
        sides, symbols = sides[::-1], symbols[::-1]
    by_ear = not _BY_EAR.isdisjoint(symbols)
    writers = [(_side(side, by_ear, edited=False), _side(side, by_ear, edited=True)) for side in sides]

    def write(env: Env) -> str:
        (before, after), *others = [(unedited(env), edited(env)) for unedited, edited in writers]
        line = after if before == after else f"{before} → {after}"
        for symbol, (next_before, next_after) in zip(symbols, others, strict=True):
            if symbol != "=" or next_after != after or before == after == next_before:
                line += f" {symbol} {next_after}"
            if next_before != next_after:
                line += f" ← {next_before}"
            before, after = next_before, next_after
        return line

    return write


def _side(text: Text, by_ear: bool, edited: bool) -> Write:
    shown = text.summands
    origins = [piece.before for piece in shown if piece.before]
    if not edited and len(set(origins)) < len(origins):  # x[..2] + "p" + x[5..] comes from x alone.
        shown = tuple(dict.fromkeys(origins))
    pieces = [_piece(piece, by_ear, edited) for piece in shown]
    return lambda env: " + ".join(filter(None, [piece(env) for piece in pieces])) or '""'


def _piece(text: Text, by_ear: bool, edited: bool) -> Write:
    if text.before and (text.sounds or not edited):
        return _side(text.before, by_ear, edited=False)
    if text.wildcard and by_ear:
        sounds = text.wildcard.evaluator()
        return lambda env: "…" if sounds(env) else ""
    words = text.words.evaluator()
    return lambda env: " ".join((words(env) or "").upper().split())
