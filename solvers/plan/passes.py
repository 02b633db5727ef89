"""The passes of a search. Each takes one tier of every member."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf, prod

from solvers.problem.constraints import Member
from solvers.search.tiers import FAR, NEAR, Tier

# An answer with more from outside its sets is almost surely chance, and would be slow to find.
MOST_WIDENED = 2
MOST_DISTANCE = NEAR + FAR

Pass = Mapping[Member, Tier]

CLOSE_TO_A_CLUE = 10  # Times the chance: a few thousand names hold most of the entries that clues describe.

# What widening may cost, in the planner's microseconds. A search with no answer yet spends whatever it takes.
ALWAYS_ALLOWED = 200_000
ALLOWED_IF_CERTAIN = 10_000_000  # For a pass as likely as the strict one, when the best answer is a fair one.
FAIR_SCORE = 0.6
TENFOLD_SURER = 0.12  # A best answer that scores this much more is taken as ten times as likely to be right.


def patience(affordable: float) -> float:
    """The seconds after which a pass is given up, as its cost was plainly misjudged."""
    return max(1.0, 3 * affordable / 1e6)


def chance(tiers: Pass) -> float:
    """That the pass finds what a puzzle means, against the strict pass's."""
    return prod(tier.chance * (CLOSE_TO_A_CLUE if tier.bonuses else 1) for tier in tiers.values())


def allowance(tiers: Pass, best_score: float | None) -> float:
    """The most that widening should have cost by the end of this pass."""
    if best_score is None:
        return inf
    doubt: float = 10 ** ((FAIR_SCORE - best_score) / TENFOLD_SURER)
    return ALWAYS_ALLOWED + ALLOWED_IF_CERTAIN * chance(tiers) * doubt


def distance(tiers: Pass) -> int:
    return sum(tier.distance for tier in tiers.values())


def passes(tiers: Mapping[Member, Sequence[Tier]]) -> Iterator[Pass]:
    """The strict ones first, if each member's own tiers come first."""
    members = list(tiers)

    def extended(chosen: tuple[Tier, ...]) -> Iterator[Pass]:
        distances = [tier.distance for tier in chosen if tier.distance]
        if len(distances) > MOST_WIDENED or sum(distances) > MOST_DISTANCE:
            return
        if len(chosen) == len(members):
            yield dict(zip(members, chosen, strict=True))
            return
        for tier in tiers[members[len(chosen)]]:
            yield from extended((*chosen, tier))

    return extended(())
