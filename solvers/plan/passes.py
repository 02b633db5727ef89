"""The passes of a search. Each takes one tier of every member."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import inf, prod

from db.deadline import SECOND
from solvers.problem.constraints import Member
from solvers.search.tiers import FAR, NEAR, Tier

# An answer with more from outside its sets is almost surely chance, and would be slow to find.
MOST_WIDENED = 2
MOST_DISTANCE = NEAR + FAR

Pass = Mapping[Member, Tier]

FAR_FROM_A_CLUE = 0.35  # Times the chance: a few thousand names hold most of the entries that clues describe.

# What the passes that may be left out may cost in all, as work.
ALWAYS_ALLOWED = 0.3 * SECOND
ALLOWED_IF_CERTAIN = 10 * SECOND  # For a pass as likely as any, when the best answer is a fair one.
FAIR_SCORE, FAIR_LIKENESS = 0.6, 0.3
TENFOLD_SURER = 0.12  # A best answer that scores this much more is taken as ten times as likely to be right.
LEAST_DOUBT_OF_MEANING = 0.05  # Many a wrong answer seems to fit its clues.


def allowance(chance: float, best_score: float | None, by_meaning: bool) -> float:
    """The most that such passes should have cost by the end of this one."""
    if best_score is None:
        return inf
    doubt: float = 10 ** ((FAIR_SCORE + FAIR_LIKENESS * by_meaning - best_score) / TENFOLD_SURER)
    if by_meaning:
        doubt = max(LEAST_DOUBT_OF_MEANING, doubt)
    return ALWAYS_ALLOWED + ALLOWED_IF_CERTAIN * chance * doubt


def chance(tiers: Pass, clued: Collection[Member] = ()) -> float:
    """That the pass finds what a puzzle means. `clued` members have tiers close to their clues."""
    return prod(
        tier.chance * (FAR_FROM_A_CLUE if member in clued and not (tier.bonuses or tier.words) else 1)
        for member, tier in tiers.items()
    )


def composed_member(tiers: Pass) -> Member | None:
    """Its distance leaves room for no second one."""
    return next((member for member, tier in tiers.items() if tier.words), None)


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
