"""The years in which somebody was born and died. Each has one true value, so one is chosen, or none."""

from collections.abc import Sequence
from typing import NamedTuple

from db.beliefs.witnesses import IMPORTED, Claim, Voice

_LONGEST_LIFE = 122


class Life(NamedTuple):
    """What one source says. Years differ from name to name, so a `Witness`, which is shared, has none."""

    voice: Voice
    source: int
    born: tuple[str, ...]
    died: tuple[str, ...]

    @property
    def claims(self) -> list[Claim]:
        return [("born", year) for year in self.born] + [("died", year) for year in self.died]


def believed_years(lives: Sequence[Life]) -> set[Claim]:
    born = _best([(life, year) for life in set(lives) for year in life.born])
    # A span that starts at another time is a term of office, or a namesake's life.
    fitting = {life for life in lives if not (born and life.born) or -10 <= _years(born, life.born[0]) <= 10}
    died = _best([(life, year) for life in fitting for year in life.died])
    if born and died and not 0 <= _years(born, died) <= _LONGEST_LIFE:
        died = None
    believed = {claim for life in lives if life.voice.weight == IMPORTED for claim in life.claims}
    return believed.union((key, year) for key, year in (("born", born), ("died", died)) if year)


def _best(claims: list[tuple[Life, str]]) -> str | None:
    weights: dict[str, int] = {}
    for life, year in claims:
        weights[year] = weights.get(year, 0) + life.voice.weight
    most = max(weights.values(), default=0)
    best = [year for year, weight in weights.items() if weight == most]
    return best[0] if len(best) == 1 else None


def _years(start: str, end: str) -> int:
    try:
        return int(end) - int(start)
    except ValueError:  # An imported one may be any text.
        return 0
