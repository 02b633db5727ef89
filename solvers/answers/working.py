"""Writes out why an answer is one: GULLIVER → GUMLIVER = GUM + LIVER."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from solvers.answers.guesses import BY_RULE, guessed_sounds
from solvers.language.alphabets import BY_EAR
from solvers.language.query import Alternative
from solvers.language.sequences import MOST_SPLITS
from solvers.language.values import Derivation, Number, Relation, Text
from solvers.problem.terms import Const, Term, applied
from solvers.words.phones import PHONES, written

Side = tuple[Text, ...]  # Texts one after the other.

_LINKS = frozenset({"=", "~", "sounds", "rhymes"})
_REWRITES = frozenset(
    {"put", "replace", "insert", "drop", "minus", "crossout", "reverse", "swap", "move", "shift", "map"}
)
_INFLECTIONS = frozenset({"plural", "past"})


def working(alternative: Alternative, spelling: "Spelling") -> Term:
    lines = _Lines(spelling)
    for relation in spelling.relations:
        lines.add(relation)
    if lines.written:
        wordplay = applied(lambda *each: "; ".join(dict.fromkeys(each)), *lines.written)
    else:
        texts = [applied(str.upper, part.field("words")) for part in alternative.parts] or [
            applied(written if run.alphabet == PHONES else str.upper, run) for run in alternative.runs
        ]
        wordplay = applied(lambda *each: ", ".join(each), *texts)
    return applied(_with_guesses, wordplay, spelling.guesses)


def _with_guesses(wordplay: str, guesses: dict[str, str]) -> str:
    notes = [f"{words} is {sound} ({BY_RULE})" for words, sound in guesses.items()]
    return "; ".join(filter(None, [wordplay, *notes]))


def as_sum(row: Sequence[str]) -> str:
    return " + ".join(row).upper()


def _shown_relations(alternative: Alternative) -> list[Relation]:
    """The clauses that link texts, then lone texts. Those that only filter count if there is nothing else."""
    relations = [each for each in alternative.relations if not each.guesses]
    texts = [each for each in relations if len(texts_of(each)) == len(each.operands)]
    linking = [each for each in texts if each.symbols and _LINKS.issuperset(each.symbols)]
    lone = [each for each in texts if not each.symbols]
    on_the_way = {how.source for each in lone for how, _ in derivations(texts_of(each)[0])}
    worked = [each for each in lone if _is_worked(last := texts_of(each)[0]) and last not in on_the_way]
    tested = [
        Relation((text,))
        for each in relations
        if each not in linking and each not in lone
        for value in each.operands
        if isinstance(text := value.measures if isinstance(value, Number) else value, Text) and is_made(text)
    ]
    wordplay = [each for each in linking if not _is_filter(each)]
    if wordplay or worked:
        return wordplay + worked
    filters = [each for each in linking if not each.is_membership]
    lone += [Relation(each.operands[:1]) for each in linking if each.is_membership]
    return filters or tested[:1] or ([] if alternative.parts else lone)


def texts_of(relation: Relation) -> list[Text]:
    return [value for value in relation.operands if isinstance(value, Text)]


def is_made(text: Text) -> bool:
    return any(piece.made for piece in text.shown)


def oriented(relation: Relation) -> tuple[list[Text], list[str]]:
    """The texts and the symbols between them, turned so that edits read from left to right."""
    texts, symbols = texts_of(relation), list(relation.symbols)
    if set(symbols) == {"="} and len(others := [text for text in texts if not _is_constant(text)]) > 1:
        texts, symbols = others, symbols[: len(others) - 1]  # In a[1] = b[1] = "c", the C says nothing more.
    if _to_undo(texts[-1].shown) and not _to_undo(texts[0].shown):
        return texts[::-1], symbols[::-1]
    return texts, symbols


class Spelling:
    """Writes a side in capitals. An edit's result takes its word breaks from the text that it equals."""

    def __init__(self, alternative: Alternative) -> None:
        self.relations = _shown_relations(alternative)
        self.guesses = guessed_sounds(alternative)
        self._spaced_like: dict[Text, Text] = {}
        self._sounds: set[Text] = set()
        for relation in self.relations:
            texts = texts_of(relation)
            for symbol, *pair in zip(relation.symbols, texts, texts[1:], strict=False):
                if symbol in BY_EAR:
                    self._sounds.update(piece for text in pair for piece in text.summands if piece.wildcard)
                elif symbol == "=" and len(pieces := (*pair[0].shown, *pair[1].shown)) == 2:
                    for edit, other in (pieces, pieces[::-1]):
                        if edit.made and edit.words is edit.letters and not other.before and not other.splits:
                            self._spaced_like[edit] = other

    def of(self, side: Side) -> Term:
        if len(side) == 1:
            return self._piece(side[0], if_empty='""')
        pieces = [self._piece(text, if_empty="") for text in side]
        return applied(lambda *each: " + ".join(filter(None, each)) or '""', *pieces)

    def _piece(self, text: Text, if_empty: str) -> Term:
        if text.splits:
            return applied(lambda rows: as_sum(rows[0]), text.splits)
        if text.is_phones or (text.wildcard and text.wildcard.alphabet == PHONES):
            return applied(lambda phones: written(phones) or if_empty, text.letters)
        words = self._spaced_like.get(text, text).words
        if text in self._sounds:
            return applied(lambda heard: "…" if heard else if_empty, words)
        return applied(lambda text: text.upper() or if_empty, words)


class _Lines:
    """Lays the relations out, each on a line. How a text was made is shown where it first appears."""

    def __init__(self, spelling: Spelling) -> None:
        self.written: list[Term] = []
        self._spelling = spelling
        self._seen: set[Derivation | Side] = set()

    def add(self, relation: Relation) -> None:
        texts, symbols = oriented(relation)
        for text in texts[1:-1]:
            self._aside(text)
        is_new = texts[0].shown not in self._seen
        each = [self._stages(text.shown) for text in texts]
        self._seen.update(side for stages in each for side in stages)
        if symbols or is_new:
            line = _line([list(map(self._spelling.of, stages)) for stages in each], symbols)
            for splits in splits_in(texts):
                line = applied(_with_every_split, line, splits)
            self.written.append(line)

    def _aside(self, text: Text) -> None:
        if any(piece.made and piece.made not in self._seen for piece in text.shown):
            self.add(Relation((text,)))

    def _stages(self, side: Side) -> list[Side]:
        """The side and all that it was before, the earliest first."""
        edited = _to_undo(side)
        for piece in side:
            if piece not in edited and piece.made and not _is_plain_inflection(piece.made):
                self._aside(piece)
        made = {piece: how for piece, how in edited.items() if how not in self._seen}
        self._seen.update(piece.made for piece in side if piece.made)
        self._seen.update((piece,) for piece in side)
        if not made:
            return [side]
        sources = [how.source for how in made.values()]
        if len(set(sources)) < len(sources):  # x[..2] + "p" + x[5..] comes from x alone.
            earlier = list(dict.fromkeys(sources))
        else:
            earlier = [made[piece].source if piece in made else piece for piece in side]
        stages = self._stages(tuple(piece for text in earlier for piece in text.shown))
        for how in made.values():
            for other in how.others:
                self._aside(other)
        return [*stages, side]


def _line(each: list[list[Term]], symbols: list[str]) -> Term:
    def write(stages: list[str], *others: list[str]) -> str:
        line = " → ".join(stages)
        for symbol, other in zip(symbols, others, strict=True):
            before, stages = stages, other
            if symbol != "=" or stages[-1] != before[-1] or [line] == stages:  # GEORGIA = GEORGIA
                line += f" {symbol} {stages[-1]}"
            line += "".join([f" ← {stage}" for stage in stages[-2::-1]])
        return line

    return applied(write, *(applied(_distinct, *stages) for stages in each))


def splits_in(texts: Sequence[Text]) -> list[Term]:
    """Of each `many` in the texts, or in what they were made from."""
    sources = [each for text in texts for how, _ in derivations(text) for each in (how.source, *how.others)]
    return list(
        dict.fromkeys(piece.splits for text in (*texts, *sources) for piece in text.shown if piece.splits)
    )


def _with_every_split(line: str, rows: Sequence[Sequence[str]]) -> str:
    """The line has the first. The others follow on from it, or else stand apart."""
    first, *others = map(as_sum, rows)
    if not others:
        return line
    others[MOST_SPLITS - 1 :] = ["…"] * (len(rows) > MOST_SPLITS)
    follows = line.endswith((f" = {first}", f" ~ {first}"))
    return " = ".join([line if follows else f"{line}; {first}", *others])


def _distinct(*stages: str) -> list[str]:
    """The stages, less those at which nothing happened."""
    return [stage for stage, _ in groupby(stages)]


def derivations(text: Text) -> Iterator[tuple[Derivation, Text]]:
    """How the text was made, each with its result, the earliest first."""
    for piece in text.shown:
        if piece.made:
            for earlier in (piece.made.source, *piece.made.others):
                yield from derivations(earlier)
            yield piece.made, piece


def _is_worked(text: Text) -> bool:
    return is_made(text) or len(text.shown) > 1


def _to_undo(side: Side) -> dict[Text, Derivation]:
    """The pieces whose earlier forms go on the same line. In a sum, a look-up gets a line of its own."""
    return {
        piece: piece.made
        for piece in side
        if piece.made and (len(side) == 1 or piece.made.tracer or piece.is_phones)
    }


def _is_plain_inflection(how: Derivation) -> bool:
    """In OX + MICE, the plural speaks for itself."""
    return how.kind in _INFLECTIONS and not is_made(how.source)


def _is_filter(relation: Relation) -> bool:
    """Such as x[1] = "c", x = "c" + *, or x in animal."""
    texts = texts_of(relation)
    others = [text for text in texts if not all(map(_is_given, text.shown))]
    if relation.is_membership:
        return not _is_worked(texts[0])
    return (
        set(relation.symbols) == {"="}
        and len(others) < len(texts)
        and all(len(text.shown) == 1 and not text.shown[0].splits for text in others)
        and all(how.kind not in _REWRITES for text in others for how, _ in derivations(text))
    )


def _is_constant(text: Text) -> bool:
    return isinstance(text.letters, Const) and not text.pieces and not is_made(text)


def _is_given(text: Text) -> bool:
    return (
        not text.made and not text.splits and (isinstance(text.letters, Const) or text.wildcard is not None)
    )
