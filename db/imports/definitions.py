"""Lists that follow each entry with its definition: "ZARF a holder for a cup", "zarf - a holder".

One line cannot show that it has one ("NASA space center", "Alien: Covenant"), so most lines must.
"""

import re
from collections.abc import Iterable
from functools import partial

from db.errors import ListplayError
from db.imports.lines import cleaned, first_lines
from db.imports.records import Report

_KINDS = "n|v|vb|adj|adv|interj|prep|pron|conj|noun|verb|adjective|adverb"
_PART_OF_SPEECH = re.compile(rf"[\[(](?:{_KINDS})\b[^\])]*[\])]|^(?:{_KINDS})\. [a-z]")
_OPENER = re.compile(r"(?i:an?|to|any|one who|of or) [a-z]")
_PROSE = re.compile(r"^\W?[a-z]| [a-z]{4}")
_HAS_NUMBER_CELL = re.compile(r"(?:^|[,;|\t]) *-?[\d.]+%?\s*(?:$|[;|\t])")


def _split_at(gap: str, entry: str = r"[^\s;|][^\t;|]{0,60}?") -> re.Pattern[str]:
    return re.compile(rf"\s*+(?P<entry>{entry})(?P<gap>{gap})\s*+(?P<definition>.+)")


_GAPS = (
    r" *(?:[\t;|—]|: )| +(?:--?|–|=) ",
    r"(?:[,:] ?| \()(?=an? |to )",
    r"  (?= +\w|\w\S* \S)",  # Columns, but not the doubled space of "ice  cream".
    rf" (?=\((?:{_KINDS})\.?\) )",
)
_AT_A_MARK = _split_at("|".join(_GAPS))
_AFTER_CAPITALS = _split_at(" (?![A-Z]{2,}\\b)", r"[A-Z][A-Z'-]++(?: [A-Z]{2,}+\b)*+[#+*$]?")
_AFTER_A_WORD = _split_at(" ", r"\S++")


def without_definitions(text: str, delimiter: str | None, report: Report) -> str:
    sample = first_lines(text)
    patterns = (
        [_split_at(re.escape(delimiter))] if delimiter else [_AT_A_MARK, _AFTER_CAPITALS, _AFTER_A_WORD]
    )
    for pattern in patterns:
        found = {number: match for number, line in sample.items() if (match := pattern.match(line))}
        texts = [match["definition"].strip() for match in found.values()]
        if 2 * len(found) <= len(sample) or _most(map(_HAS_NUMBER_CELL.search, texts)):
            continue
        number, first = next(iter(found.items()))
        if _are_definitions(texts, first):
            report.notes.append(
                "Read as entries with definitions, which are left out. For whole lines, add --delimiter none."
            )
            return cleaned(text, partial(_entry, pattern), "", report)
        if len(texts) > 1 and (pattern is _AFTER_CAPITALS or _most(map(_OPENER.match, texts))):
            doubt = f'Line {number}, "{first[0][:60]}", could be one phrase, or a word and its definition.'
            if _most(each.count(" ") > 1 and _PROSE.search(each) for each in texts):
                raise ListplayError(
                    f"{doubt} Add --delimiter none for phrases, or --delimiter space for words."
                )
            if _most(map(_PROSE.search, texts)):
                report.notes.append(f"{doubt} It was read as a phrase. For words, add --delimiter space.")
            break
    return text


def _are_definitions(texts: list[str], first: re.Match[str]) -> bool:
    """The less that sets the texts off from their entries, the more they must read like a dictionary's."""
    spaces = 2 if first.re is _AFTER_A_WORD else 1  # "ice cream [n]" defines nothing.
    if _most(_PART_OF_SPEECH.search(text) and text.count(" ") >= spaces for text in texts):
        return True
    if len(texts) < 2 or first.re is _AFTER_A_WORD:
        return False
    if first.re is _AFTER_CAPITALS:
        return _most(map(_OPENER.match, texts))
    may_be_header = first["gap"].strip(" ") in ("\t", ";", "|", ",") and " " not in texts[0]
    return _most(map(_PROSE.search, texts)) and not may_be_header


def _entry(pattern: re.Pattern[str], line: str) -> str:
    return match["entry"] if (match := pattern.match(line)) else line


def _most(verdicts: Iterable[object]) -> bool:
    return sum(1 if verdict else -1 for verdict in verdicts) > 0
