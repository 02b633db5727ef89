"""Loads the grammar, whose notation is in grammar/README.md."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from solvers.english import meaning
from solvers.english.parse import builders

Fields = tuple[tuple[str, Any], ...]  # A rule's own value has the name "".
_PIECE = re.compile(r"\{[^}]*\}|[!&]?(?:\w+:)?[(\[]|[)\]][*+]?|\||[^\s()\[\]|{}]+")
_ELEMENT = re.compile(r"([!&]?)(?:(\w+):)?(.*?)([*+]?)")
_RULE_NAME = re.compile(r"[A-Z][a-z]\w*|[,^$]")


class Element(NamedTuple):
    """A terminal, a call or a note."""

    keys: frozenset[str] = frozenset()
    rule: str = ""
    field: str | None = None
    optional: bool = False
    repeated: bool = False
    test: str = ""  # & looks ahead, and ! forbids.
    fields: Fields = ()
    mark: str = ""


class Alternative(NamedTuple):
    elements: tuple[Element, ...]
    builder: str = ""


class Grammar:
    def __init__(self, text: str) -> None:
        self.rules: dict[str, list[Alternative]] = {}
        self._firsts: dict[str, frozenset[str]] = {}
        lines = re.sub(r"#.*", "", text).replace("\\\n", " ")
        for name, body in re.findall(r"^(\w+) =(.*(?:\n +.*)*)", lines, re.MULTILINE):
            self.rules[name] = [each for line in body.strip().splitlines() for each in self._line(line)]
        self.openings = {
            name: [(self._first_of(each.elements), each) for each in alternatives]
            for name, alternatives in self.rules.items()
        }

    def first(self, rule: str) -> frozenset[str]:
        """The keys that a match can begin with. It holds "" if a match can be empty."""
        if rule not in self.rules:
            return frozenset({"ANY" if rule.isalpha() else ""})  # One of the wildcards.
        if rule not in self._firsts:
            each = [self._first_of(alternative.elements) for alternative in self.rules[rule]]
            self._firsts[rule] = frozenset[str]().union(*each)
        return self._firsts[rule]

    def _first_of(self, elements: tuple[Element, ...]) -> frozenset[str]:
        found: set[str] = set()
        for element in elements:
            if (element.keys or element.rule) and not element.test:
                first = element.keys or self.first(element.rule)
                found |= first - {""}
                if not element.optional and "" not in first:
                    return frozenset(found)
        return frozenset(found | {""})

    def _line(self, line: str) -> list[Alternative]:
        pattern, _, builder = line.partition("->")
        sequences, _ = self._sequences(_PIECE.findall(pattern)[::-1])
        return [Alternative(each, builder.strip()) for each in sequences]

    def _sequences(self, pieces: list[str]) -> tuple[list[tuple[Element, ...]], str]:
        """Takes the pieces up to a closing bracket, and gives that too."""
        sequences: list[tuple[Element, ...]] = [()]
        while pieces and (piece := pieces.pop())[0] not in ")]":
            if piece == "|":
                sequences.append(())
            else:
                sequences[-1] += self._elements(piece, pieces)
        return sequences, piece

    def _elements(self, piece: str, pieces: list[str]) -> tuple[Element, ...]:
        if piece[0] in "{@":
            constants = (each.partition("=") for each in piece[1:-1].split() if piece[0] == "{")
            fields = tuple((key, _constant(value) if sign else True) for key, sign, value in constants)
            return (Element(fields=fields, mark=piece[1:] if piece[0] == "@" else ""),)
        test, field, body, repeat = _ELEMENT.fullmatch(piece).groups()  # type: ignore[union-attr]
        element = Element(field=field, test=test, optional=body == "[")
        if body in "([":
            sequences, closing = self._sequences(pieces)
            repeat = closing[1:]
            only = sequences[0][0]
            if sequences == [(Element(only.keys, only.rule, only.field),)]:
                element = element._replace(keys=only.keys, rule=only.rule, field=field or only.field)
            else:
                element = element._replace(rule=str(len(self.rules)))
                self.rules[element.rule] = list(map(Alternative, sequences))
        elif _RULE_NAME.fullmatch(body):
            element = element._replace(rule=body)
        else:
            element = element._replace(keys=frozenset(body.split("/")))
        more = element._replace(optional=True, repeated=True)
        return {"": (element,), "*": (more,), "+": (element, more)}[repeat]


@cache
def grammar() -> Grammar:
    files = sorted(Path(__file__).parents[1].joinpath("grammar").glob("*.txt"))
    return Grammar("\n".join(file.read_text(encoding="utf-8") for file in files))


def built(builder: str, fields: Fields, tokens: range) -> Any:
    """None if the fields make no sense together. A field whose default is () takes any number of values."""
    build, lists = _builder(builder)
    arguments: dict[str, Any] = {"tokens": tokens} if build is meaning.Detail else {}
    for key, value in fields:
        if key in lists:
            arguments[key] = arguments.get(key, ()) + (value if type(value) is tuple else (value,))
        elif key and arguments.setdefault(key, value) != value:
            return None
    return build(**arguments)


@cache
def _builder(name: str) -> tuple[Callable[..., Any], frozenset[str]]:
    build = getattr(builders if name.islower() else meaning, name)
    takes = inspect.signature(build).parameters
    return build, frozenset(key for key, parameter in takes.items() if parameter.default == ())


def _constant(text: str) -> int | str:
    return int(text) if text.lstrip("-").isdecimal() else text
