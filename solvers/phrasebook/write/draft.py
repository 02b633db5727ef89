"""A query being written. Its texts hold symbols, which get names only if they are mentioned twice."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import NamedTuple

from solvers.phrasebook.records import Thing

# How much a clause says. Details alone make no puzzle.
DETAIL, PROPERTY, WORDPLAY = range(3)

_SYMBOL = re.compile(r"«(\d+)»")
_MOST_SYMBOLS = 12


class UnwritableError(Exception):
    """The wording cannot mean this, or the language cannot say it."""


@dataclass(eq=False)
class Symbol:
    """A member of a set, a text defined by an expression, or with neither, a run of letters."""

    number: int
    source: str = ""
    definition: str = ""
    thing: Thing | None = None
    view: str = ""  # ".first" or ".last", where only that part of a name is meant.
    letters: str = ""
    words: list[str] = field(default_factory=list)  # The length of each, or "*".
    joint: bool = False  # Its middle word is given, so its "second word" is its last.
    clue: list[str] = field(default_factory=list)

    @property
    def whole(self) -> str:
        return f"«{self.number}»"

    def __str__(self) -> str:
        return self.whole + self.view


class Clause(NamedTuple):
    text: str
    tokens: range
    force: int


class Query(NamedTuple):
    text: str
    force: int
    unused: frozenset[int]  # The tokens of records that it makes no use of.


class Draft:
    def __init__(self) -> None:
        self.symbols: list[Symbol] = []
        self.clauses: list[Clause] = []
        self.likenesses: list[str] = []
        self._ignored: set[int] = set()

    @property
    def things(self) -> list[Symbol]:
        """The symbols that the wording describes. A plural stands for the member that it is made of."""
        plurals = {symbol.definition for symbol in self.symbols if symbol.thing}
        return [symbol for symbol in self.symbols if symbol.thing and f"plural({symbol})" not in plurals]

    @property
    def unknowns(self) -> list[Symbol]:
        return [symbol for symbol in self.things if symbol.thing and not symbol.thing.literal]

    def ignore(self, tokens: Iterable[int]) -> None:
        self._ignored.update(tokens)

    def symbol(self, source: str = "", definition: str = "", thing: Thing | None = None) -> Symbol:
        self.symbols.append(Symbol(len(self.symbols), source, definition, thing))
        return self.symbols[-1]

    def fixed(self, text: str) -> str:
        """A text that is safe to mention twice: each `any` and `?` chooses afresh at each mention."""
        return str(self.symbol(definition=text)) if set("(?+") & set(text) else text

    def require(self, text: str, tokens: range, force: int = DETAIL) -> None:
        self.clauses.append(Clause(text, tokens, force))

    def query(self) -> Query:
        """Only the best-linked symbols: the others are of a worked example, or of a misread sentence."""
        kept = self._best_linked()
        if len(kept) > _MOST_SYMBOLS:
            raise UnwritableError
        symbols = [symbol for symbol in self.symbols if symbol.number in kept]
        clauses = [clause for clause in self.clauses if kept & _numbers(clause.text)]
        texts = [clause.text for clause in clauses]
        texts += [text for symbol in symbols for text in _size_clauses(symbol)]
        texts += [f'{symbol.whole} like "{" ".join(symbol.clue)}"' for symbol in symbols if symbol.clue]
        texts += [text for text in self.likenesses if _numbers(text) <= kept]
        others = [symbol.thing.tokens for symbol in self.symbols if symbol.thing and symbol not in symbols]
        others += [clause.tokens for clause in self.clauses if clause not in clauses]
        used = {at for symbol in symbols if symbol.thing for at in symbol.thing.tokens}
        return Query(
            _written(symbols, list(dict.fromkeys(texts)), sum(each.force for each in clauses) > 2),
            max((clause.force for clause in clauses), default=0),
            frozenset(at for tokens in others for at in tokens) - used | self._ignored,
        )

    def _best_linked(self) -> set[int]:
        groups = [{symbol.number} | _numbers(symbol.definition) for symbol in self.symbols]
        groups += [_numbers(clause.text) for clause in self.clauses]
        linked: list[set[int]] = []
        for group in groups:
            touching = [each for each in linked if each & group]
            linked = [each for each in linked if not each & group] + [group.union(*touching)]

        def merit(group: set[int]) -> tuple[bool, int, int]:
            members = [self.symbols[number] for number in group]
            asks = any(each.source or "(" in each.definition for each in members)
            force = sum(clause.force for clause in self.clauses if group & _numbers(clause.text))
            is_given = not self.symbols[min(group)].source  # A worked example, if anything else is asked.
            return asks, min(force, 1 if is_given else 4), max(group) if force else -min(group)

        return max(filter(None, linked), key=merit, default=set())


def _atom(text: str) -> str:
    """In brackets if it is a sum, so that `[…]` or `.last` can follow."""
    flat = text
    while (shorter := re.sub(r"\([^()]*\)", "", flat)) != flat:
        flat = shorter
    return f"({text})" if " + " in flat else text


def _numbers(text: str) -> set[int]:
    return set(map(int, _SYMBOL.findall(text)))


def _shape(symbol: Symbol) -> str:
    """The lengths that follow a set's name."""
    if len(symbol.words) > 1 or (symbol.words and symbol.source != "word" and not symbol.letters):
        return f"({','.join(symbol.words)})"
    if symbol.letters and not symbol.view:
        return f"({symbol.letters})"
    return ""


def _size_clauses(symbol: Symbol) -> Iterable[str]:
    """What the shape leaves unsaid."""
    is_member = bool(symbol.source)
    has_all_lengths = is_member and not symbol.view and len(symbol.words) > 1 and "*" not in symbol.words
    if symbol.letters and not has_all_lengths and (not is_member or symbol.view or len(symbol.words) > 1):
        least, dots, most = symbol.letters.partition("..")
        yield f"len({symbol}) {'<=' if most else '>=' if dots else '='} {most or least}"


def _written(symbols: list[Symbol], clauses: list[str], is_chain: bool) -> str:
    mentions = Counter(
        int(number)
        for text in (*clauses, *(each.definition for each in symbols))
        for number in _SYMBOL.findall(text)
    )
    by_number = {symbol.number: symbol for symbol in symbols}
    is_constant = {each.number for each in symbols if re.fullmatch(r'"[^"]*"', each.definition)}
    # Members that are declared together differ. Only in a chain could "another" come back to the first.
    others = {
        each.source + _shape(each)
        for each in symbols
        if is_chain and each.source and each.thing and each.thing.another
    }
    named = [
        each
        for each in symbols
        if (mentions[each.number] > 1 and each.number not in is_constant)
        or each.source + _shape(each) in others
    ]
    names = _names([each for each in named if each.source])
    capitals = iter(ascii_lowercase.upper())
    names |= {
        each: next(capitals) for each in symbols if not each.source and (each in named or not each.definition)
    }

    def spelled(text: str) -> str:
        def one(match: re.Match[str]) -> str:
            symbol = by_number[int(match[1])]
            meaning = names.get(symbol) or (
                symbol.source + _shape(symbol) if symbol.source else spelled(symbol.definition)
            )
            return _atom(meaning) if text.startswith(("[", "."), match.end()) else meaning

        return _SYMBOL.sub(one, text)

    declared = defaultdict[str, list[str]](list)
    for symbol in named:
        if symbol.source:
            declared[symbol.source + _shape(symbol)].append(names[symbol])
    lines = [f"{', '.join(members)}: {source}" for source, members in declared.items()]
    lines += [f"{names[each]} = {spelled(each.definition)}" for each in named if each.definition]
    lines += [
        spelled(each.whole)
        for each in symbols
        if not (mentions[each.number] or (clauses and not each.source))
    ]
    return "; ".join([*lines, *map(spelled, clauses)])


def _names(members: list[Symbol]) -> dict[Symbol, str]:
    """The initials of their sets if those differ, and else a, b, c."""
    initials = [re.sub(r'^kind\("|\W', "", each.source)[0] for each in members]
    distinct = len(set(initials)) == len(initials) and all(map(str.isalpha, initials))
    return dict(zip(members, initials if distinct else ascii_lowercase, strict=False))
