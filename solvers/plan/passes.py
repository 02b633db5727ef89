"""The passes of a search. Each takes one tier of every member."""

from collections.abc import Iterator, Mapping, Sequence

from solvers.problem.constraints import Member
from solvers.search.tiers import FAR, NEAR, Tier

# An answer with more from outside its sets is almost surely chance, and would be slow to find.
MOST_WIDENED = 2
MOST_DISTANCE = NEAR + FAR

Pass = Mapping[Member, Tier]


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
