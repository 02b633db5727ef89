"""Where two large sets are to have the same letters, only the names that share theirs need be read."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from solvers.problem.constraints import Anagram, Constraint, Holds, SameText
from solvers.problem.identity import CHANGES_SOMETHING, DIFFERENT_ENTRIES
from solvers.problem.terms import Apply, Field, Term, pieces_of
from solvers.search.selection import Selection

ANAGRAM_LIST_PAYS_FROM = 20_000  # Rows: a tenth of the lexicon. A smaller set is as quickly read whole.


def narrowed_to_anagrams(
    selections: Iterable[Selection], constraints: Sequence[Constraint]
) -> list[Selection]:
    by_member = {each.member: each for each in selections}
    for sides in (*_anagrams(constraints), *_rearrangements(constraints)):
        pair = [
            each for side in sides for each in by_member.values() if side is each.member.fields.get("letters")
        ]
        if len(pair) == 2 and all(each.indexed and each.size > ANAGRAM_LIST_PAYS_FROM for each in pair):
            for each in pair:
                by_member[each.member] = replace(each, anagrams_only=True)
                each.member.field("alphagram")  # So that every row brings it.
    return list(by_member.values())


def _anagrams(constraints: Sequence[Constraint]) -> Iterator[tuple[Term, Term]]:
    """Pairs of texts with the same letters, that are not both of one row. reverse(a) = b gives one too."""
    changing = [
        each.test.arguments[:2]
        for each in constraints
        if isinstance(each, Holds) and each.test.operation is CHANGES_SOMETHING
    ]
    for each in constraints:
        if isinstance(each, Anagram):
            yield each.left, each.right
        elif isinstance(each, SameText) and (each.left, each.right) in changing:
            yield from (
                (_unshuffled(one), other) for one, other in each.both_ways() if isinstance(one, Apply)
            )


def _rearrangements(constraints: Sequence[Constraint]) -> Iterator[tuple[Term, Term]]:
    """Different entries that are made of the same pieces, as in `a = A + B; b = B + A`."""
    different = [
        set(each.test.arguments)
        for each in constraints
        if isinstance(each, Holds) and each.test.operation is DIFFERENT_ENTRIES
    ]
    sums = [
        (whole, Counter(map(_unshuffled, pieces_of(side))))
        for each in constraints
        if isinstance(each, SameText)
        for whole, side in each.both_ways()
        if isinstance(whole, Field)
    ]
    for (one, pieces), (other, other_pieces) in combinations(sums, 2):
        if pieces == other_pieces and {one.owner, other.owner} in different:
            yield one, other


def _unshuffled(term: Term) -> Term:
    while isinstance(term, Apply) and term.operation.selects and term.operation.growth == (0, 0):
        term = term.arguments[0]
    return term
