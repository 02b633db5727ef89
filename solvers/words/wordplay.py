"""Pure functions on folded letters. Positions count from 1, or back from -1; None means no value."""

from collections.abc import Iterator, Sized
from functools import cache, lru_cache
from itertools import combinations, pairwise
from string import ascii_lowercase, digits

ALPHABET = ascii_lowercase + digits
VOWELS = "aeiou"
_ALPHABET_BYTES = ALPHABET.encode()
_NOT_VOWELS = "".join(letter for letter in ALPHABET if letter not in VOWELS)

Span = tuple[int | None, int | None]  # First and last position, both included; None is that end.


def index_of(position: int, length: int) -> int | None:
    index = position - 1 if position > 0 else length + position
    return index if 0 <= index < length else None


def indexes_of(span: Span, length: int) -> range | None:
    first, last = span
    start = 0 if first is None else index_of(first, length)
    end = length - 1 if last is None else index_of(last, length)
    return None if start is None or end is None else range(start, end + 1)


def positions(letters: Sized) -> range:
    return range(1, len(letters) + 1)


def middle(items: Sized, count: int) -> Span | None:
    margin, odd = divmod(len(items) - count, 2)
    return None if odd or margin < 0 else (margin + 1, margin + count)


def letters_at(letters: str, span: Span) -> str | None:
    indexes = indexes_of(span, len(letters))
    return None if indexes is None else letters[indexes.start : indexes.stop]


def letter_at(letters: str, position: int) -> str | None:
    return letters[position - (position > 0)] if 0 < abs(position) <= len(letters) else None


def word_at(words: str, position: int) -> str | None:
    try:
        return words.split()[position - 1 if position > 0 else position] if position else None
    except IndexError:
        return None


def drop(letters: str, *spans: Span) -> str | None:
    kept = _kept(len(letters), spans)
    return None if kept is None else "".join(map(letters.__getitem__, kept))


@lru_cache(maxsize=10_000)
def _kept(length: int, spans: tuple[Span, ...]) -> list[slice] | None:
    dropped: set[int] = set()
    for span in spans:
        indexes = indexes_of(span, length)
        if indexes is None:
            return None
        dropped.update(indexes)
    return [slice(before + 1, after) for before, after in pairwise([-1, *sorted(dropped), length])]


def drop_any(letters: str, count: int) -> Iterator[str]:
    kept = len(letters) - count
    return map("".join, combinations(letters, kept)) if kept >= 0 else iter(())


def cross_out(letters: str, hidden: str) -> Iterator[str]:
    """What may be left when the hidden letters are crossed out, in their order."""
    return (rest for rest, _ in crossings(letters, hidden))


def crossings(letters: str, hidden: str) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The same, each with the indexes that went. No way is begun that cannot be finished."""
    latest = [len(letters)]  # For the hidden letters, from the last back.
    for letter in reversed(hidden):
        latest.append(letters.rfind(letter, 0, latest[-1]))
        if latest[-1] < 0:
            return
    stack: list[tuple[str, tuple[int, ...]]] = [("", ())]
    while stack:
        kept, gone = stack.pop()
        start = len(kept) + len(gone)
        if len(gone) == len(hidden):
            yield kept + letters[start:], gone
            continue
        letter = hidden[len(gone)]
        for at in range(latest[-1 - len(gone)], start - 1, -1):
            # Either of a doubled letter leaves the same.
            if letters[at] == letter and (at == start or letters[at - 1] != letter):
                stack.append((kept + letters[start:at], (*gone, at)))


def swap(letters: str, one: int, other: int) -> str | None:
    i, j = index_of(one, len(letters)), index_of(other, len(letters))
    if i is None or j is None or i == j:
        return None
    i, j = sorted((i, j))
    return letters[:i] + letters[j] + letters[i + 1 : j] + letters[i] + letters[j + 1 :]


def move(letters: str, origin: int, target: int) -> str | None:
    i, j = index_of(origin, len(letters)), index_of(target, len(letters))
    if i is None or j is None or i == j:
        return None
    rest = letters[:i] + letters[i + 1 :]
    return rest[:j] + letters[i] + rest[j:]


def shift(letters: str, amount: int, position: int | None = None) -> str | None:
    table = _rotation(amount % 26)
    if position is None:
        return letters.translate(table)
    index = index_of(position, len(letters))
    return None if index is None else letters[:index] + letters[index].translate(table) + letters[index + 1 :]


@cache
def _rotation(amount: int) -> dict[int, int]:
    return str.maketrans(ascii_lowercase, ascii_lowercase[amount:] + ascii_lowercase[:amount])


def keep(letters: str, wanted: str) -> str:
    return "".join(filter(wanted.__contains__, letters))


def without(letters: str, unwanted: str) -> str:
    return letters.encode().translate(None, unwanted.encode()).decode()


def vowels(letters: str) -> str:
    return without(letters, _NOT_VOWELS)


def consonants(letters: str) -> str:
    return without(letters, VOWELS + digits)


def remap(letters: str, old: str, new: str) -> str | None:
    return letters.translate(str.maketrans(old, new)) if len(old) == len(new) else None


def word_count(words: str) -> int:
    return len(words.split())


def word_breaks_of(words: str, letters: str) -> str:
    """The letters, spaced as they are among the words if they spell a run of whole words."""
    split = words.split()
    if letters in split:
        return letters
    for start in range(len(split)):
        for end in range(start + 1, len(split) + 1):
            if not letters.startswith(run := "".join(split[start:end])):
                break
            if run == letters:
                return " ".join(split[start:end])
    return letters


def distinct(letters: str) -> str:
    return "".join(dict.fromkeys(letters))


def unpaired(letters: str) -> str:
    """What is left when the first two of each repeated letter are removed."""
    for letter in set(letters):
        if letters.count(letter) > 1:
            letters = letters.replace(letter, "", 2)
    return letters


def shape(letters: str) -> str:
    """The pattern of repeated letters: "banana" gives "abcbcb"."""
    seen = distinct(letters).encode()
    return letters.encode().translate(bytes.maketrans(seen, _ALPHABET_BYTES[: len(seen)])).decode()


def initials(words: str) -> str:
    return "".join([word[0] for word in words.split()])


def value(letters: str) -> int:
    codes = without(letters, digits).encode()
    return sum(codes) - len(codes) * (ord("a") - 1)


def subtract(letters: str, taken: str) -> str | None:
    """What is left when each letter of `taken` is removed once."""
    rest = letters
    for letter in taken:
        rest = rest.replace(letter, "", 1)
    return rest if len(rest) + len(taken) == len(letters) else None


def selections(ordered: str, fewest: int, most: int) -> Iterator[str]:
    """Each multiset of `fewest` to `most` of the sorted letters."""
    if fewest > min(most, len(ordered)) or most < 0:
        return
    if not ordered or not most:
        yield ""
        return
    others = ordered.lstrip(ordered[0])
    for count in range(min(len(ordered) - len(others), most) + 1):
        for taken in selections(others, fewest - count, most - count):
            yield ordered[:count] + taken


def arrangements(ordered: str) -> Iterator[str]:
    """Each distinct order of the sorted letters, alphabetically."""
    letters = list(ordered)
    while True:
        yield "".join(letters)
        pivot = next((i for i in reversed(range(len(letters) - 1)) if letters[i] < letters[i + 1]), None)
        if pivot is None:
            return
        larger = next(i for i in reversed(range(len(letters))) if letters[i] > letters[pivot])
        letters[pivot], letters[larger] = letters[larger], letters[pivot]
        letters[pivot + 1 :] = letters[:pivot:-1]
