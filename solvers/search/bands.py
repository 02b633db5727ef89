"""Bands of fame, by which a large set is read from the top down."""

from typing import NamedTuple

from solvers.problem.sources import Catalog
from solvers.problem.terms import UNBOUNDED
from solvers.search.pushdown import Condition

INDEXED_FAME = 50  # The index `name_famous` starts here.
BAND_SIZES = (4_000, 16_000, 64_000, 256_000)  # Names, counted from the most famous.


class Band(NamedTuple):
    """The names whose fame is from `least` to `most`."""

    least: int = 0
    most: int = 100
    names: int = UNBOUNDED  # At most.

    @property
    def fames(self) -> range:
        return range(self.least, self.most + 1)

    @property
    def test(self) -> str:
        """The condition for a row that is found some other way. The + bars the index of fame."""
        return f"+fame BETWEEN {self.least} AND {self.most}" * (self != EVERY_NAME)

    @property
    def access(self) -> str:
        """The condition that the index of fame serves."""
        return f"fame >= {INDEXED_FAME} AND fame IN ({', '.join(map(str, self.fames))})"

    def starting_at(self, least: int, catalog: Catalog) -> "Band":
        if least == self.least:
            return self
        names = next((size for size in BAND_SIZES if top_band(catalog, size).least <= least), self.names)
        return Band(least, self.most, min(names, self.names))


EVERY_NAME = Band()


def top_band(catalog: Catalog, size: int) -> Band:
    """The most famous names, at most so many."""
    beyond = catalog.remembered(
        f"SELECT fame FROM name WHERE fame >= {INDEXED_FAME} ORDER BY fame DESC LIMIT 1 OFFSET {size}"
    )
    return Band(beyond[0][0] + 1 if beyond else INDEXED_FAME, names=size)


def most_famous(catalog: Catalog, size: int) -> Condition:
    top = top_band(catalog, size)
    [(count,)] = catalog.remembered(f"SELECT count(*) FROM name WHERE {top.access}")
    return Condition(f"+fame >= {top.least}", count / catalog.name_count, top.access)
