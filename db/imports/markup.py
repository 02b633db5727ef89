"""Lists whose lines carry more than the name: numbers and bullets, a spelling dictionary's flags, counts.

One line cannot show which it is ("50 Cent", "AC/DC"), so the form is judged from the file's first lines.
Every line stays in its place, so that messages can give its number.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from db.imports.cells import SAMPLE_ROWS, numbered_lines
from db.imports.records import Report
from db.text.letters import NUMERAL

_LONGEST = 1000  # Characters. A longer line is no marked name, and would slow the patterns.
_FENCE = re.compile(r"(?m)^```\w*(?=\s*$)")
_BOX = r"(?:\[[ xX]\] +)?"
_BULLET = re.compile(rf"\s*(?:[-*+–—>·#]\s+|o\t|[•◦▪▫■□●○‣⁃►▸➢➤→✓✔☐☑\uf0b7\uf0a7]\s*){_BOX}(?=\S)")
_TIGHT_BULLET = re.compile(r"\s*(?:[-–]|[*#]+(?!.*\*$))\s*(?=[^\W\d]|\[\[)")  # Wikitext: "*Brie".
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

Cleaner = Callable[[str], str | None]  # None for a line that is no entry.


def without_markup(text: str, suffix: str, report: Report) -> str:
    if "```" in text[:1000]:  # As pasted from a chat or a Markdown page.
        text = _FENCE.sub("", text)
    sample = [line[:_LONGEST] for _, line in islice(numbered_lines(text), SAMPLE_ROWS) if line.strip()]
    for form, cleaner in _forms(sample, suffix):
        report.notes.append(f"Read as {form}.")
        return "".join(f"{line}\n" for line in _cleaned(text, cleaner, report))
    return text


def _cleaned(text: str, cleaner: Cleaner, report: Report) -> Iterator[str]:
    for _, line in numbered_lines(text):
        cleaned = cleaner(line) if line.strip() and len(line) < _LONGEST else line
        if cleaned is None:
            report.skipped.update(title=1, blank=-1)  # It will be counted as blank.
        yield cleaned or ""


def _forms(sample: list[str], suffix: str) -> Iterator[tuple[str, Cleaner]]:
    if not sample:
        return
    flagged = sum(bool(_FLAGGED.fullmatch(line)) for line in sample)
    counted = sample[0].strip().isdecimal() and any(not line.strip().isdecimal() for line in sample)
    if (counted and (suffix == ".dic" or any("/" in line for line in sample))) or flagged > max(
        1, len(sample) / 2
    ):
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
    if len(entries) > 1 and all(with_counts):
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
