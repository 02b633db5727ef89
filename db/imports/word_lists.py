"""A user's word list: an entry on each line, then perhaps its score, then perhaps a comment."""

import re
from collections.abc import Iterator
from itertools import islice

from db.errors import ListplayError
from db.imports.cells import BETWEEN_CELLS, rows_of
from db.imports.lines import SAMPLE_ROWS, numbered_lines
from db.imports.records import Report
from db.imports.spelling import tidy
from db.packs.catalogue import Scale
from db.packs.word_list import Line, Listing, rated, read_line
from db.store.names import MAX_NAME_LENGTH
from db.text.letters import fold

# By crossword makers' custom 50 is a clean entry, and 30 or less is junk.
_USUAL_SCALE: Scale = [(31, 28), (40, 35), (50, 50), (60, 54), (100, 60)]
_USUAL_HIGHEST = range(40, 200)
_OTHER_FAMES = 30, 42, 56  # Of the lowest, middle and highest score on any other scale.

_NUMBER = r"-?\d+(?:\.\d+)?"
_SCORED = re.compile(rf"[^;]+; *({_NUMBER}) *(;.*)?")
_NOT_A_FAME = re.compile(r"(?<![^\r\n])[^;\r\n]+; *(?:(?!100\b)\d{3,}|\d+ *;[^;\r\n])")
_OTHERWISE_SCORED = re.compile(rf'"?(.+?)"?(?: *[,|:] *| +)({_NUMBER})(?:[,|](.*))?')
_QUOTED_CELL = re.compile(r'(?<![^;\t])"([^";\t]*)"(?![^;\t])')
_TITLE = re.compile(r"(?:[^\n;\t]*+[;\t\r]*+\n){1,5}?[;\t\r ]*+\n(?=[^\n]*[;\t])")  # Set off by a blank line.
_HEADER = re.compile(r"(?i)\W*(?:words?|entry|entries|answers?|names?|phrases?)\W+[a-z]+(?:\W+[a-z]+)*\W*")


def is_scored(text: str, suffix: str) -> bool:
    """Whether a file is `entry;score` lines that cannot be read as a table of names and fames."""
    sample = _sample(text)
    scored = sum(bool(_SCORED.fullmatch(line)) for line in sample)
    if suffix in (".csv", ".tsv") or not scored or 2 * scored < len(sample) or _is_header(sample[0]):
        return False
    return any(";" not in line for line in sample[1:]) or _NOT_A_FAME.search(text) is not None


def with_semicolons(text: str, delimiter: str) -> str:
    """A word list in the usual form, from one whose delimiter the user gave."""
    lines: list[str] = []
    for number, cells in rows_of(text, delimiter):
        line = ";".join(cell.replace(";", " ").replace("\t", " ").replace("\n", " ") for cell in cells)
        lines += [""] * (number - 1 - len(lines))  # A quoted cell may have taken several.
        lines.append(
            f"{line};" if len(cells) == 1 and line[-1].isdigit() else line
        )  # "Apollo 11" has no score.
    return "".join(f"{line}\n" for line in lines)


def lines_of(text: str, report: Report) -> Iterator[Line]:
    sample = _sample(text)
    usual = any(";" in line or "\t" in line for line in sample)
    other = not usual and 2 * sum(bool(_OTHERWISE_SCORED.fullmatch(line[:1000])) for line in sample) > len(
        sample
    )
    if other and all(_is_record(line) for line in sample[1:] or sample):
        raise ListplayError(
            f'"{sample[-1][:40]}" is a row of cells, not an entry and a score. Import it without --word-list.'
        )
    title = _TITLE.match(text) if usual else None
    title_lines = title[0].count("\n") if title else 0
    for number, raw in numbered_lines(text):
        if not (raw := raw.strip()) or number <= title_lines:
            report.skipped["title" if raw else "blank"] += 1
        elif (usual or other) and _is_remark(raw):
            report.skipped["comment"] += 1
        elif raw in sample[: title_lines + 1] and _is_header(raw):
            report.skipped["header"] += 1
        else:
            if other and (match := _OTHERWISE_SCORED.fullmatch(raw[:1000])):
                raw = ";".join(match.groups(""))
            yield _checked(number, read_line(_QUOTED_CELL.sub(r"\1", raw) if raw[0] == '"' else raw))


def listings_of(text: str, source: str, holds: str | None, report: Report) -> list[Listing]:
    lines = list(lines_of(text, report))
    scale = _scale(sorted(line.score for line in lines if line.score is not None))
    shouted = 2 * sum(line.entry.isupper() for line in lines) > len(lines)
    listings = []
    for line, fame in rated(lines, scale):
        entry = tidy(line.entry.replace("_", " "))
        entry = entry.lower() if shouted else entry
        if fame is None:
            report.skipped["junk score"] += 1
        elif not fold(entry):
            report.skipped["without letters"] += 1
        else:
            unspaced = entry.islower() and entry.isalnum() and entry.isascii()
            listings.append(Listing(source, entry, fame, line.comment, unspaced, holds))
    if report.skipped["junk score"]:
        report.notes.append("Entries that score 30 or less are taken for junk, and left out.")
    return listings


def _scale(scores: list[float]) -> Scale:
    if scores and int(scores[-1]) in _USUAL_HIGHEST:
        return _USUAL_SCALE
    if not scores or scores[0] == scores[-1]:
        return [(min(scores, default=0), _OTHER_FAMES[1])]
    return list(zip((scores[0], scores[len(scores) // 2], scores[-1]), _OTHER_FAMES, strict=True))


def _checked(number: int, line: Line) -> Line:
    if len(line.entry) > MAX_NAME_LENGTH:
        raise ListplayError(f"The entry on line {number} is over {MAX_NAME_LENGTH} characters.")
    if ";" in line.entry or "\t" in line.entry:
        raise ListplayError(
            f'Line {number}, "{line.entry[:40]}", is not an entry and a score, as in acorn;50. '
            "If something else ends each entry, give it as --delimiter."
        )
    return line


def _sample(text: str) -> list[str]:
    lines = (line.strip() for _, line in numbered_lines(text))
    return list(islice((line for line in lines if line and not _is_remark(line)), SAMPLE_ROWS))


def _is_remark(line: str) -> bool:
    """Among scored lines, a "#" needs no space after it to start a comment."""
    return line.startswith(("#", "sep=")) and not _SCORED.fullmatch(line)


def _is_record(line: str) -> bool:
    """Whether several cells come before the first number, as in "Anna,F,7000"."""
    match = _OTHERWISE_SCORED.fullmatch(line[:1000])
    return match is not None and line[0] != '"' and BETWEEN_CELLS.search(match[1]) is not None


def _is_header(line: str) -> bool:
    return len(line) < 100 and bool(re.search("[;,\t|]", line) and _HEADER.fullmatch(line))
