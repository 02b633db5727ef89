"""Loads the rules in `grammar/`, whose README explains their notation."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parents[1] / "grammar"

_SYMBOL = re.compile(r"->.*|<[^>]+>|\{[^}]+\}|[][()|^$,]|[^\s\][()|]+")


class Word(NamedTuple):
    forms: frozenset[str]


class Call(NamedTuple):
    """Another rule, or a built-in one. With a label, what it finds is kept apart under that label."""

    rule: str
    label: str | None


class Note(NamedTuple):
    features: tuple[tuple[str, int | str], ...]


@dataclass(frozen=True, eq=False)
class Choice:
    alternatives: tuple[tuple["Element", ...], ...]


Element = Word | Call | Note | Choice


@cache
def rules() -> Mapping[str, Choice]:
    """A rule that is defined again, in any file, gains those alternatives."""
    symbols: dict[str, list[str]] = {}
    for file in sorted(FOLDER.glob("*.txt")):
        text = re.sub(r"(?m)^ *#.*", "", file.read_text(encoding="utf-8"))
        for name, body in re.findall(r"(?m)^(\w+) =(.*(?:\n+ .*)*)", text):
            symbols.setdefault(name, []).extend(["|", *_SYMBOL.findall(body)])
    return {name: _choice(iter(found[1:])) for name, found in symbols.items()}


def _choice(symbols: Iterator[str]) -> Choice:
    """Reads up to the closing bracket."""
    alternatives: list[list[Element]] = [[]]
    for symbol in symbols:
        if symbol in ")]":
            break
        if symbol == "|":
            alternatives.append([])
        else:
            alternatives[-1].append(_element(symbol, symbols))
    return Choice(tuple(map(tuple, alternatives)))


def _element(symbol: str, symbols: Iterator[str]) -> Element:
    match symbol[0]:
        case "(":
            return _choice(symbols)
        case "[":
            return Choice((*_choice(symbols).alternatives, ()))
        case "<":
            label, _, rule = symbol[1:-1].rpartition(":")
            return Call(rule, label or None)
        case "^" | "$" | ",":
            return Call(symbol, None)
        case "{":
            pairs = (feature.partition("=")[::2] for feature in symbol[1:-1].split())
            return Note(tuple((key, _value(value or "1")) for key, value in pairs))
        case "-":
            return Note((("template", symbol[2:].strip()),))
    return Word(frozenset(form for word in symbol.split("/") for form in _forms(word)))


def _value(text: str) -> int | str:
    return int(text) if text.lstrip("-").isdigit() else text


def _forms(word: str) -> list[str]:
    """`drop~` is every regular inflection. Some of the forms are no English, and so never match."""
    if not word.endswith("~"):
        return [word]
    word = word[:-1]
    stems = (word, word.removesuffix("e"), word + word[-1], word.removesuffix("y") + "i")
    return [word, word + "s", *(stem + ending for stem in stems for ending in ("es", "ed", "ing"))]
