"""Pieces of messages."""

from collections.abc import Iterable
from difflib import get_close_matches


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def did_you_mean(word: str, known: Iterable[str], nearness: float = 0.6) -> str:
    """A sentence that suggests the nearest known word, or nothing."""
    nearest = get_close_matches(word.lower(), list(known), n=1, cutoff=nearness)
    return f" Did you mean {nearest[0]}?" if nearest else ""
