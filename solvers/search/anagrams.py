"""Where two large sets are to have the same letters, only the names that share theirs need be read."""

from collections.abc import Iterator, Mapping, Sequence

from solvers.problem.constraints import Anagram, Constraint, Holds, Member, SameText
from solvers.problem.identity import CHANGES_SOMETHING
from solvers.problem.terms import Apply, Field, Term
from solvers.search.candidates import SHARE_WITH_ANAGRAMS, Candidates

ANAGRAM_LIST_PAYS_FROM = 20_000  # Rows: a tenth of the lexicon. A smaller set is as quickly read whole.


def narrow_to_anagrams(candidates: Mapping[Member, Candidates], constraints: Sequence[Constraint]) -> None:
    for sides in _anagrams(constraints):
        pair = [
            each
            for side in sides
            for each in candidates.values()
            if isinstance(side, Field) and side.owner is each.member and side.column == "letters"
        ]
        if len(pair) == 2 and all(each.indexed and each.size > ANAGRAM_LIST_PAYS_FROM for each in pair):
            for each in pair:
                each.size *= 1 if each.anagrams_only else SHARE_WITH_ANAGRAMS
                each.anagrams_only = True
                each.member.field("alphagram")
                each.member.field("fame")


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


def _unshuffled(term: Term) -> Term:
    while isinstance(term, Apply) and term.operation.selects and term.operation.growth == (0, 0):
        term = term.arguments[0]
    return term
