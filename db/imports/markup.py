"""Lists whose lines carry more than the name: numbers and bullets, a spelling dictionary's flags, counts.

One line cannot show which it is ("50 Cent", "AC/DC"), so the form is judged from the file's first lines.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from db.imports.lines import LONGEST_JUDGED, Cleaner, cleaned, first_lines
from db.imports.records import Report
from db.text.letters import NUMERAL

_BOX = r"(?:\[[ xX]\] +)?"
_BULLET = re.compile(rf"\s*(?:[-*+–—>·#]\s+|o\t|[•◦▪▫■□●○‣⁃►▸➢➤→✓✔☐☑\uf0b7\uf0a7]\s*){_BOX}(?=\S)")
# Wikitext's "*Brie" and "#Brie", but not "#MeToo".
_TIGHT_BULLET = re.compile(r"(?!#\w+[A-Z]\w*$)\s*(?:[-–]|[*#]+(?!.*\*$))\s*(?=[^\W\d]|\[\[)")
_NUMBER = re.compile(
    rf"\s*(?:\(?(?:\d+(?:\.\d+)*|[a-z]|{NUMERAL})(?:\)|\.\s)"
    r"|#\d+[.:)]?\s|\d+\.(?=[^\W\d])|\d+(?::| [-–—])\s)"
    r"\s*(?=\S)"
)
_BARE_NUMBER = re.compile(r"\s*(\d{1,7}) +(?=\S)")
_HEADING = re.compile(r"\s*+(?:#+ .*|=.*=|.*:)\s*")
_COUNTS = re.compile(r"(?<=\S)(?:(?: +[\d.]+%?){2,9}| {2,40}[\d.,]+%?| \d{5,15}) *$")
_DELIMITER = re.compile(r"[;\t|]|,(?!\d)")
_COUNT_FIRST = re.compile(r" +\d+ (?=\S)")  # As `uniq -c` writes it.
_FLAGS = re.compile(r"(?<!\\)/\S*.*|\t.*| +\w\w:.*")
_FLAGGED = re.compile(r"[^/\s]*[a-z]/[A-Z0-9!][\w,!]*(?<![a-z]{2})\s*")


def without_markup(text: str, suffix: str, delimiter: str | None, report: Report) -> str:
    if not (found := next(_forms(list(first_lines(text).values()), suffix, delimiter), None)):
        return text
    form, cleaner = found
    report.notes.append(f"Read as {form}.")
    return cleaned(text, lambda line: cleaner(line) if len(line) < LONGEST_JUDGED else line, "title", report)


def _forms(sample: list[str], suffix: str, delimiter: str | None) -> Iterator[tuple[str, Cleaner]]:
    """A delimiter that the user gave says where a name ends, so nothing after one is guessed at."""
    if not sample:
        return
    flagged = sum(bool(_FLAGGED.fullmatch(line)) for line in sample)
    counted = sample[0].strip().isdecimal() and any(not line.strip().isdecimal() for line in sample)
    has_count = counted and (suffix == ".dic" or any("/" in line for line in sample))
    if delimiter is None and (has_count or flagged > max(1, len(sample) / 2)):
        yield "a spelling dictionary, less its flags", _dictionary_word
    entries = [line for line in sample if not _HEADING.fullmatch(line)] or sample
    marks = [pattern for pattern in (_NUMBER, _BULLET) if any(map(pattern.match, entries))]
    marked = [line for line in entries if any(pattern.match(line) for pattern in marks)]
    # Clubs are called "1. FC Köln", and no list numbers every line the same.
    if 2 * len(marked) >= len(entries) and not all(re.match(r"1\. [A-Z]{2}", line) for line in marked):
        yield "a list with numbers or bullets", _unmarker([_NUMBER, _BULLET], marked[0])
    for pattern in _TIGHT_BULLET, _COUNT_FIRST:
        if len(entries) > 1 and all(map(pattern.match, entries)):
            yield "a list with numbers or bullets", _unmarker([pattern], entries[0])
    numbers = [int(match[1]) for match in map(_BARE_NUMBER.match, entries) if match]
    if len(numbers) == len(entries) > 1 and all(abs(b - a) == 1 for a, b in pairwise(numbers[:20])):
        yield "a list with numbers or bullets", _unmarker([_BARE_NUMBER], entries[0])
    with_counts = (_COUNTS.search(line[-200:]) and not _DELIMITER.search(line) for line in entries)
    if delimiter is None and len(entries) > 1 and all(with_counts):
        yield "names with numbers after them, which are left out", _without_counts


def _without_counts(line: str) -> str:
    return line[:-200] + _COUNTS.sub("", line[-200:])


def _dictionary_word(line: str) -> str | None:
    """Hunspell's files open with a count, and a tab starts a comment."""
    if line.strip().isdecimal() or line[0] in "\t#":
        return None
    return _FLAGS.sub("", line, count=1).replace("\\/", "/")


def _unmarker(marks: list[re.Pattern[str]], first_entry: str) -> Cleaner:
    """What stands above the first entry is a title, and so is a heading among them."""
    started = False

    def unmarked(line: str) -> str | None:
        nonlocal started
        started = started or line == first_entry
        if not started or (_HEADING.fullmatch(line) and not _HEADING.fullmatch(first_entry)):
            return None
        match = next(filter(None, (mark.match(line) for mark in marks)), None)
        return line[match.end() :] if match else line

    return unmarked
