"""Answers that satisfy a query and would please nobody. They go last."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations, pairwise

from db.text.letters import NUMERAL
from solvers.answers.working import texts_of
from solvers.language.query import Alternative
from solvers.problem.constraints import Anagram, Constraint, Equation, Member, SameText
from solvers.problem.sources import Catalog
from solvers.problem.terms import (
    ALIAS_OF,
    ID,
    WORDS,
    Const,
    Env,
    Field,
    Row,
    RowVariable,
    Term,
    applied,
    pieces_of,
)

SHARE_LEFT = 0.01  # Of a dull answer's score.
_RESPELLED = 0.75  # The share of their letters that "gray" and "grey" have in common.
_ENDING = re.compile(r"(?<=\w{4}e)[drs]$")  # Occupied, occupier, occupies.
_NUMERAL = re.compile(NUMERAL)
_SOUND_ALIKE = str.maketrans("cyz", "kis")


class Dullness:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._are_one_word = lru_cache(10_000)(self._share_a_meaning)
        self._senses = lru_cache(10_000)(self._read_senses)

    def test(self, alternative: Alternative, widened: Collection[Member]) -> Callable[[Env], bool]:
        constraints = alternative.problem.constraints
        members = [
            part for part in alternative.parts if isinstance(part, Member) and part.sources[0].table == "name"
        ]
        tests = [
            *(_one_letter_surname(each) for each in members if "last_letters" in each.fields),
            *(self._one_thing(*pair, widened, constraints) for pair in combinations(members, 2)),
            *_reorderings(constraints),
            *_plain_hidings(alternative),
        ]
        return applied(lambda *verdicts: any(verdicts), *tests).evaluator()

    def _one_thing(
        self, one: Member, other: Member, widened: Collection[Member], constraints: Sequence[Constraint]
    ) -> Term:
        may_repeat = one not in widened and other not in widened and _may_repeat(one, other, constraints)
        return applied(self._are_one, one, other, Const(may_repeat), Const(one.group == other.group))

    def _are_one(self, row: Row, other_row: Row, may_repeat: bool, of_one_set: bool) -> bool:
        """One entry twice, or respelled, or inflected; or two kings of one name."""
        words, other_words = row[WORDS], other_row[WORDS]
        if words == other_words:
            return not may_repeat
        if (row[ALIAS_OF] or row[ID]) == (other_row[ALIAS_OF] or other_row[ID]):
            return True
        if words[0] != other_words[0]:
            return False
        if words.replace(" ", "") == other_words.replace(" ", ""):
            return not may_repeat or of_one_set
        if " " not in words and " " not in other_words:
            return self._are_one_word(words, other_words) and self._are_common_words(row[ID], other_row[ID])
        while words != other_words:  # Surnames first, as they differ more often.
            words, _, word = words.rpartition(" ")
            other_words, _, other = other_words.rpartition(" ")
            if word != other and not self._are_alike(word, other):
                return False
        return True

    def _are_alike(self, word: str, other: str) -> bool:
        return (
            bool(_NUMERAL.fullmatch(word) and _NUMERAL.fullmatch(other))
            or word.translate(_SOUND_ALIKE) == other.translate(_SOUND_ALIKE)
            or (word[:1] == other[:1] and self._are_one_word(word, other))
        )

    def _share_a_meaning(self, word: str, other: str) -> bool:
        """And most of their spelling. Princes and princess do not, nor moth and mother."""
        if word[:-1] == other[:-1] and _ENDING.search(word) and _ENDING.search(other):
            return True
        if not (senses := self._senses(word)) or senses.isdisjoint(self._senses(other)):
            return False
        return SequenceMatcher(None, word, other).ratio() >= _RESPELLED

    def _read_senses(self, word: str) -> frozenset[tuple[int]]:
        return frozenset(
            self._catalog.connection.execute("SELECT synset FROM reading WHERE letters = ?", [word])
        )

    def _are_common_words(self, *name_ids: int) -> bool:
        """The Eagles are more than the plural of eagle."""
        query = "SELECT min(name = lower(name)) FROM name WHERE id IN (?, ?)"
        return bool(self._catalog.connection.execute(query, name_ids).fetchone()[0])


def _one_letter_surname(member: Member) -> Term:
    surname = member.field("last_letters").index
    return applied(lambda row: len(row[surname] or "") == 1, member)


def _may_repeat(one: Member, other: Member, constraints: Sequence[Constraint]) -> bool:
    """They stand side by side, as in CAN + CAN, or the query asks for equal entries, as in `bird = fruit`."""
    sides = [pair for each in constraints if isinstance(each, Equation) for pair in each.both_ways()]
    equated = {
        side.owner
        for each in constraints
        if isinstance(each, SameText)
        for side, opposite in each.both_ways()
        if isinstance(side, Field) and side.column == "letters" and isinstance(opposite, Field | Const)
    }
    return {one, other} <= equated or any({one, other} <= side.variables for side, _ in sides)


def _reorderings(constraints: Sequence[Constraint]) -> Iterator[Term]:
    for each in constraints:
        for side, other in each.both_ways() if isinstance(each, Anagram) else ():
            if entries := _whole_entries(side):
                yield applied(_is_only_reordered, other, *(entry.field("words") for entry in entries))


def _is_only_reordered(anagram: str, *entries: str) -> bool:
    """DOG + BULL ~ BULLDOG leaves every word whole."""
    for word in " ".join(entries).split():
        if word not in anagram:
            return False
        anagram = anagram.replace(word, " ", 1)
    return True


def _whole_entries(side: Term) -> list[RowVariable]:
    """Those that a side of an equation strings together, if that is all that it does."""
    pieces = pieces_of(side)
    owners = [piece.owner for piece in pieces if isinstance(piece, Field) and piece.column == "letters"]
    return owners if len(owners) == len(pieces) else []


def _plain_hidings(alternative: Alternative) -> Iterator[Term]:
    for relation in alternative.relations:
        for pair in pairwise(texts_of(relation)) if set(relation.symbols) == {"="} else ():
            for side, other in (pair, pair[::-1]):
                entries = [piece.part for piece in side.summands if piece.part]
                if (
                    len(entries) == 1
                    and sum(bool(piece.wildcard) for piece in side.summands) == len(side.summands) - 1 > 0
                ):
                    yield applied(_is_in_plain_sight, entries[0], other.words)


def _is_in_plain_sight(entry: Row, words: str) -> bool:
    """NEW ZEALAND = * + ZEALAND hides nothing."""
    return f" {entry[WORDS]} " in f" {words} "
