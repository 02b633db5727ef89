"""Fame from 0 to 100: 85 and up for a household name, 70 well known, 50 moderately known, 30 obscure."""

import math

MOST_LISTS = 64  # More lists than this add nothing.


def fame_by_lists(lists: int) -> int:
    """All there is to go by without the API: 30 for one list, 46 for four, and 78 at most."""
    return round(30 + 8 * _doublings(lists))


def fame_by_article(lists: int, length: int | None, languages: int | None) -> int:
    """Other languages' editions show how widely a thing is known, and length how much is said of it.

    Either alone misleads: bots write up villages in thirty languages, and fans write at any length.
    """
    if length is None:  # Nobody has written an article about it, so it is hardly well known.
        return min(fame_by_lists(lists), 45)
    by_length = max(15, 25 + 15 * math.log(max(length, 1) / 2000))  # 2 kB: 25; 20 kB: 60; 100 kB: 84.
    by_languages = by_length if languages is None else 25 + 13 * math.log1p(languages)  # 6: 50; 100: 85.
    return min(100, round(0.55 * by_languages + 0.45 * by_length + 1.5 * _doublings(lists)))


def _doublings(lists: int) -> float:
    return math.log2(min(lists, MOST_LISTS))
