"""The failures that a user can act on. The front doors show their messages without a traceback."""

from collections.abc import Iterable


class ListplayError(Exception):
    """Something failed, and the message says what to try."""


class UsageError(ListplayError):
    """The call itself is wrong, so repeating it cannot help."""


def did_you_mean(word: str, known: Iterable[str], nearness: float = 0.6) -> str:
    """A sentence that suggests the nearest known word, or nothing."""
    from difflib import get_close_matches

    nearest = get_close_matches(word.lower(), list(known), n=1, cutoff=nearness)
    return f" Did you mean {nearest[0]}?" if nearest else ""
