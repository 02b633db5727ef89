"""What each edit does to each letter.

The tracers that the table of functions names take the text before, the text after, and the other arguments.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from db.lexicon.speech.spoken import Spoken
from db.text.letters import doubled_at
from solvers.words.wordplay import Span, crossings, indexes_of, positions

Pairs = tuple[tuple[int, int], ...]  # A position before the edit, and one after it.


class Changes(NamedTuple):
    """Positions count letters from 1. A letter that is not listed keeps its order among the others."""

    changed: Pairs = ()
    dropped: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    moved: Pairs = ()


def in_place(before: str, after: str, *_settings: object) -> Changes:
    pairs = enumerate(zip(before, after, strict=True), 1)
    return Changes(changed=tuple((at, at) for at, (old, new) in pairs if old != new))


def spliced(head: str, old: str, new: str) -> Changes:
    """`new` took the place of `old`, after `head`."""
    start, shared = len(head) + 1, min(len(old), len(new))
    return Changes(
        changed=tuple((start + i, start + i) for i in range(shared) if old[i] != new[i]),
        dropped=tuple(range(start + shared, start + len(old))),
        added=tuple(range(start + shared, start + len(new))),
    )


def reversal(before: str, _after: str) -> Changes:
    end = len(before) + 1
    return Changes(moved=tuple((end - at, at) for at in range(1, end) if end - at != at))


def swapped(before: str, _after: str, one: int, other: int) -> Changes:
    first, second = sorted(_from_the_start(each, before) for each in (one, other))
    return Changes(moved=((second, first), (first, second)))


def moved(before: str, _after: str, origin: int, target: int) -> Changes:
    return Changes(moved=((_from_the_start(origin, before), _from_the_start(target, before)),))


def rearranged(before: str, after: str) -> Pairs:
    """The moves of an anagram. A letter that is already in its place stays there."""
    moves, unmoved = [], [old if old != new else None for old, new in zip(before, after, strict=True)]
    for at, letter in enumerate(after):
        if before[at] != letter:
            origin = unmoved.index(letter)
            unmoved[origin] = None
            moves.append((origin + 1, at + 1))
    return tuple(moves)


def reordered(before: str, after: str) -> Changes:
    return Changes(moved=rearranged(before, after))


def crossed_out(before: str, hidden: str, after: str) -> Changes:
    gone = next(gone for rest, gone in crossings(before, hidden) if rest == after)
    return Changes(dropped=tuple(index + 1 for index in gone))


def picked(before: str, *spans: Span) -> Changes:
    """A letter that is picked again is added, and one that is picked late has moved."""
    indexes = _indexes(spans, before)
    added, moves, taken, furthest = [], [], set(), -1
    for at, index in enumerate(indexes, 1):
        if index in taken:
            added.append(at)
        elif index < furthest:
            moves.append((index + 1, at))
        taken.add(index)
        furthest = max(furthest, index)
    return _keeping(taken, before)._replace(added=tuple(added), moved=tuple(moves))


def earliest_kept(before: str, after: str, *_settings: object) -> Changes:
    return dropped(before, after)


def latest_kept(before: str, after: str, *_settings: object) -> Changes:
    mirrored = dropped(before[::-1], after[::-1]).dropped
    return Changes(dropped=tuple(len(before) + 1 - at for at in reversed(mirrored)))


def dropped(before: str, after: str, *spans: Span) -> Changes:
    """Beyond the spans, the search tries keeping the earliest letters first, so that is what it chose."""
    gone = set(_indexes(spans, before))
    return _keeping(_spelling(after, before, (i for i in range(len(before)) if i not in gone)), before)


def initials(words: str, after: str) -> Changes:
    starts = [at for at in range(len(words)) if words[at] != " " and words[at - 1 : at] in ("", " ")]
    return _keeping_of_words(_spelling(after, words, starts), words)


def word(words: str, position: int) -> Changes:
    return _keeping_pieces(words.split(), (position, position))


def syllables(pairs: Sequence[tuple[str, str]], span: Span) -> Changes:
    return _keeping_pieces([letters for letters, _ in pairs], span)


def silent(spoken: Spoken, _after: str) -> Changes:
    return Changes(dropped=tuple(at for at in positions(spoken.letters) if spoken.said(at - 1, at)))


def doubles(words: str, _after: str) -> Changes:
    return _keeping_of_words(doubled_at(words), words)


def _from_the_start(position: int, letters: str) -> int:
    return position if position > 0 else len(letters) + 1 + position


def _indexes(spans: Sequence[Span], letters: str) -> list[int]:
    return [index for span in spans for index in indexes_of(span, len(letters)) or ()]


def _spelling(wanted: str, text: str, indexes: Iterable[int]) -> list[int]:
    """The earliest of the indexes that spell the wanted letters."""
    waiting = iter(indexes)
    return [next(index for index in waiting if text[index] == letter) for letter in wanted]


def _keeping(indexes: Iterable[int], letters: str) -> Changes:
    kept = set(indexes)
    return Changes(dropped=tuple([index + 1 for index in range(len(letters)) if index not in kept]))


def _keeping_pieces(pieces: Sequence[str], span: Span) -> Changes:
    kept = indexes_of(span, len(pieces)) or ()
    owners = [index for index, piece in enumerate(pieces) for _ in piece]
    return Changes(dropped=tuple(at for at, owner in enumerate(owners, 1) if owner not in kept))


def _keeping_of_words(indexes: Iterable[int], words: str) -> Changes:
    return _keeping((index - words.count(" ", 0, index) for index in indexes), words.replace(" ", ""))
