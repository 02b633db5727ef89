"""All that is believed of one name."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from db.beliefs.facts import believed_facts
from db.beliefs.life import Life, believed_years
from db.beliefs.sets import crawled_sets, false_sets, is_person, says_person
from db.beliefs.witnesses import SET, Claim, Voice, Witness, tally

FAMOUS = 70  # By the lexicon.


class Verdict(NamedTuple):
    sets: Mapping[str, int]  # The crawl's, each with its typicality.
    facts: Mapping[Claim, int]  # The crawl's, each with a page that gives it, or 0 for the article.
    overruled: frozenset[tuple[int, Claim]]  # Other sources' claims, by source.
    strays: frozenset[Witness]  # Entries, or the article, that are about something else.

    def with_years(self, lives: Sequence[Life]) -> "Verdict":
        believed = believed_years(lives)
        facts, overruled = _apportion(
            (life.voice, life.source, claim, claim in believed) for life in lives for claim in life.claims
        )
        return Verdict(self.sets, {**self.facts, **facts}, self.overruled | overruled, self.strays)


@lru_cache(maxsize=4096)
def verdict(
    witnesses: tuple[Witness, ...], description: str | None, is_famous: bool, closed: frozenset[str]
) -> Verdict:
    """`description` is the article's, and `closed` are the sets whose members the lexicon has given."""
    person = is_person(witnesses)
    strays = frozenset(
        each
        for each in witnesses
        if each.voice <= Voice.LIST and person is not None and says_person(each) is (not person)
    )
    if any(each.voice is Voice.ARTICLE for each in strays):
        description = None
    heard = [each for each in witnesses if each not in strays]
    weights = tally(heard)
    believed, false = believed_facts(heard, weights, is_famous) if person else weights, false_sets(weights)
    facts, overruled = _apportion(
        (each.voice, each.source, claim, claim[1] not in false if claim[0] == SET else claim in believed)
        for each in heard
        for claim, weight in each.weights.items()
        if weight and (claim[0] != SET or each.voice > Voice.LIST)
        if claim[0] == SET or person or each.voice is not Voice.ARTICLE
    )
    return Verdict(crawled_sets(heard, weights, description, closed), facts, overruled, strays)


def _apportion(
    claims: Iterable[tuple[Voice, int, Claim, bool]],
) -> tuple[dict[Claim, int], frozenset[tuple[int, Claim]]]:
    """Of claims that are judged true or not, the crawl's true ones and the other sources' false ones."""
    facts: dict[Claim, int] = {}
    overruled = set()
    for voice, source, claim, is_true in claims:
        if voice <= Voice.LIST:
            if is_true:
                facts[claim] = min(source, facts.get(claim, source))
        elif not is_true and voice is not Voice.IMPORT:
            overruled.add((source, claim))
    return facts, frozenset(overruled)
