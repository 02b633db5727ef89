"""Answers that satisfy a query and would please nobody. They go last."""

import re
from collections.abc import Callable, Collection
from itertools import combinations

from solvers.language.query import Alternative
from solvers.problem.constraints import Anagram, Member
from solvers.problem.sources import Catalog
from solvers.problem.terms import ALIAS_OF, ID, WORDS, Env, Field, Row, RowVariable, Term, pieces_of

SHARE_LEFT = 0.01  # Of a dull answer's score.
_RESPELLED = 0.75  # The share of their letters that "gray" and "grey" have in common.
_NUMERAL = re.compile(r" (?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})\b")


class Dullness:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        [(self._last_with_a_sense,)] = catalog.remembered("SELECT ifnull(max(name_id), 0) FROM sense")

    def test(self, alternative: Alternative, widened: Collection[Member]) -> Callable[[Env], bool]:
        members = [
            part for part in alternative.parts if isinstance(part, Member) and part.sources[0].table == "name"
        ]
        surnames = [
            (each, each.fields["last_letters"].index) for each in members if "last_letters" in each.fields
        ]
        pairs = [
            (one, other, one in widened or other in widened, one.group == other.group)
            for one, other in combinations(members, 2)
        ]

        anagrams = [
            (rows, other.evaluator())
            for each in alternative.problem.constraints
            if isinstance(each, Anagram)
            for side, other in each.both_ways()
            if (rows := _whole_rows(side))
        ]

        # Under `a like b`, WORDS → WORD would always win.
        any_inflection = any(len(measure.given) > 1 for measure in alternative.likenesses)

        def is_dull(env: Env) -> bool:
            for member, surname in surnames:
                if len(env[member][surname] or "") == 1:
                    return True
            for one, other, is_widened, of_one_set in pairs:
                if self._are_one(env[one], env[other], is_widened, of_one_set) or self._are_variants(
                    env[one], env[other], any_inflection
                ):
                    return True
            return any(
                _is_only_reordered([env[each] for each in rows], letters(env)) for rows, letters in anagrams
            )

        return is_dull

    def _are_one(self, one: Row, other: Row, is_widened: bool, of_one_set: bool) -> bool:
        """One thing respelled, or two kings of one name. TOM + TOM and `word = phrase` mean to repeat."""
        words, other_words = one[WORDS], other[WORDS]
        if words == other_words:
            return is_widened  # Any bird would pass for a fruit of the same name.
        if (one[ALIAS_OF] or one[ID]) == (other[ALIAS_OF] or other[ID]):
            return True
        if words[0] != other_words[0]:
            return False
        if words.replace(" ", "") == other_words.replace(" ", ""):
            return is_widened or of_one_set
        return (
            " " in words and _NUMERAL.sub("", words) == _NUMERAL.sub("", other_words) and " " in other_words
        )

    def _are_variants(self, one: Row, other: Row, any_inflection: bool) -> bool:
        """They share a meaning, and most of their spelling."""
        words, other_words = one[WORDS], other[WORDS]
        if words[0] != other_words[0] or words.replace(" ", "") == other_words.replace(" ", ""):
            return False
        if any_inflection:
            table, column, keys = "reading", "letters", [words.replace(" ", ""), other_words.replace(" ", "")]
        elif max(one[ID], other[ID]) <= self._last_with_a_sense:
            table, column, keys = "sense", "name_id", [one[ID], other[ID]]
        else:
            return False
        senses = f"SELECT synset FROM {table} WHERE {column} = ?"
        shared = self._catalog.connection.execute(f"{senses} INTERSECT {senses}", keys).fetchall()
        return bool(shared) and _spelled_much_alike(words, other_words)


def _whole_rows(side: Term) -> list[RowVariable]:
    """The entries that a side of an equation strings together, if that is all that it does."""
    pieces = pieces_of(side)
    owners = [piece.owner for piece in pieces if isinstance(piece, Field) and piece.column == "letters"]
    return owners if len(owners) == len(pieces) else []


def _is_only_reordered(rows: list[Row], anagram: str) -> bool:
    """DOG + BULL ~ BULLDOG leaves every word whole."""
    for row in rows:
        for word in row[WORDS].split():
            if word not in anagram:
                return False
            anagram = anagram.replace(word, " ", 1)
    return True


def _spelled_much_alike(one: str, other: str) -> bool:
    from difflib import SequenceMatcher  # Few searches get this far, and all start faster without it.

    return SequenceMatcher(None, one, other).ratio() >= _RESPELLED
