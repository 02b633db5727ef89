"""Reading the rows that a member may be, best first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from math import inf

from db.weights import weight
from solvers.problem.lengths import Lengths
from solvers.problem.sources import SOUND, json_array
from solvers.problem.terms import ID, WEIGHT, Row
from solvers.search.bands import BAND_SIZES, EVERY_NAME, Band
from solvers.search.costs import CHEAP, Costs
from solvers.search.selection import UNION, Selection, best_first

SHARED_UP_TO = 30_000  # Rows. So many may be kept for a while, in case another member or pass wants the same.

Sift = Callable[
    [Band], set[int] | None
]  # The ids of a band's rows that may lead to an answer, if it can tell.


class Candidates:
    """A `floor` is a weight that a row must exceed to be of any use."""

    def __init__(self, selection: Selection, lengths: Lengths) -> None:
        self.selection = selection
        self.costs = Costs(selection, lengths)
        self.member, self.catalog, self.size = selection.member, selection.catalog, selection.size
        self._lengths = lengths
        if self.costs.of_all <= CHEAP and selection.conditions:  # A guess may be out by a hundredfold.
            self.size = max(1, sum(1 for _ in self.rows()))

    def keys(self, column: str) -> set[str]:
        """The values that the column has in these rows, and perhaps in others."""
        if column == SOUND or not self.costs.has_few_keys:
            return self.catalog.all_keys(column)
        selects = Costs(self.selection.of_one_column(column), self._lengths).cheapest_selects()
        return self.catalog.keys(column, f"({UNION.join(selects)})")

    def ceiling(self) -> float:
        """The most that a row weighs."""
        if self.costs.of_all > CHEAP:
            return self.selection.tier.ceiling()
        return next((row[WEIGHT] for row in self.rows()), -inf)

    def rows(self, floor: float = -inf) -> Iterable[Row]:
        """The heaviest first."""
        if self.costs.are_slight:  # They are kept, for other passes and members that ask for the same.
            return self.catalog.shared(self.sql())
        if self.selection.anagrams_only:  # By the same statements as a scan, which has often run them.
            rows = chain.from_iterable(self.bands(lambda: floor))
            return sorted(rows, key=lambda row: (-row[WEIGHT], row[ID]))
        return self._read(EVERY_NAME, floor)

    def bands(self, floor: Callable[[], float], sift: Sift | None = None) -> Iterator[Iterable[Row]]:
        """The rows a band at a time, so that a search starts at once, and may never read the rest."""
        if self.costs.are_slight or not self.selection.indexed:
            yield self.rows()
        else:
            yield from (self._read(band, floor(), sift) for band in self.costs.bands(sifted=bool(sift)))

    def sql(self, search: str | None = None) -> str:
        """The query for every row, or for those that a search of an indexed column finds."""
        if search:
            return best_first(self.selection.found_by(search))
        return best_first(self.costs.cheapest_selects())

    def _read(self, band: Band, floor: float, sift: Sift | None = None) -> Iterable[Row]:
        heavy = (fame for fame in band.fames if self.selection.tier.ceiling(weight(fame, 100)) > floor)
        band = band.starting_at(next(heavy, band.most + 1), self.catalog)
        if not band.fames:
            return ()
        if sift and band.names > BAND_SIZES[1] and (ids := sift(band)) is not None:
            selects = self.selection.found_by("id IN (SELECT value FROM json_each(:ids))")
            return self.catalog.connection.execute(best_first(selects, floor), {"ids": json_array(ids)})
        query = best_first(self.costs.cheapest_selects(band), floor)
        is_few = self.selection.anagrams_only or self.size <= SHARED_UP_TO
        return self.catalog.briefly_shared(query) if is_few else self.catalog.connection.execute(query)
