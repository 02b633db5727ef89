"""Parses by the LALR tables that lark makes of grammar.lark.

Importing lark would be a quarter of a quick query. So its tables are kept with the bytecode and followed
here, and lark itself is needed only to make them, and to explain a query that they refuse.
"""

import marshal
import os
import re
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from solvers.errors import Place

if TYPE_CHECKING:
    from lark import Lark

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_END = "$END"


class Branch(NamedTuple):
    """One use of a rule. A token is a text, and None stands for an absent [optional] part."""

    rule: str
    children: list["Branch | str | None"]
    place: Place | None


@cache
def lark_parser() -> "Lark":
    from lark import Lark

    grammar, its_own = _GRAMMAR.read_text(encoding="utf-8"), str(_kept(".lark"))
    return Lark(grammar, parser="lalr", propagate_positions=True, cache=its_own)


def tree_of(query: str) -> Branch | None:
    """None if the query has a mistake."""
    state, final, ignored, actions, scanners, rules = _tables()
    stack: list[tuple[int, Any, Place | None]] = [(state, None, None)]  # With a value, and what it spans.
    at = 0
    while True:
        match = re.compile(scanners[state]).match(query, at)
        if not match and at < len(query):
            return None
        terminal, start, at = (str(match.lastgroup), at, match.end()) if match else (_END, at, at)
        while terminal not in ignored:
            if (action := actions[state].get(terminal)) is None:
                return None
            if action >= 0:
                stack.append((state := action, query[start:at], (start, at)))
                break
            symbol, size, *shape = rules[~action]
            taken = stack[len(stack) - size :]
            del stack[len(stack) - size :]
            places = [place for _, _, place in taken if place]
            place = (places[0][0], places[-1][1]) if places else None
            value: Branch = _built([value for _, value, _ in taken], place, *shape)
            if (state := actions[stack[-1][0]][symbol]) == final:
                return value
            stack.append((state, value, place))


def _built(values: list[Any], place: Place | None, rule: str, slots: list[Any], may_vanish: bool) -> Any:
    """A slot is None, or a value's index and whether its children take its place."""
    children: list[Any] = []
    for slot in slots:
        more = [None] if slot is None else values[slot[0]].children if slot[1] else [values[slot[0]]]
        if children:
            children += more
        else:  # A long list grows in place.
            children = more
    return children[0] if may_vanish and len(children) == 1 else Branch(rule, children, place)


@cache
def _tables() -> Any:
    sources, kept = _GRAMMAR.read_bytes() + Path(__file__).read_bytes(), _kept(".lalr")
    with suppress(OSError, EOFError, ValueError, TypeError):
        made_from, tables = marshal.loads(kept.read_bytes())
        if made_from == sources:
            return tables
    tables = _exported(lark_parser())
    with suppress(OSError):
        (unfinished := kept.with_suffix(f".{os.getpid()}")).write_bytes(marshal.dumps((sources, tables)))
        unfinished.replace(kept)
    return tables


def _kept(suffix: str) -> Path:
    path = Path(cache_from_source(__file__)).with_suffix(suffix)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _exported(lark: Any) -> tuple[Any, ...]:
    """An action is the next state, or the complement of a rule's number."""
    table, lexers = lark.parser.parser.parser.parse_table, lark.parser.lexer.lexers
    numbers = {rule: number for number, rule in enumerate(lark.rules)}
    actions = {
        state: {str(symbol): to if isinstance(to, int) else ~numbers[to] for symbol, (_, to) in row.items()}
        for state, row in table.states.items()
    }
    scanners = {
        state: "|".join(f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in lexer.terminals)
        for state, lexer in lexers.items()
    }
    first, final = table.start_states["start"], table.end_states["start"]
    ignored = list(map(str, lark.lexer_conf.ignore))
    return first, final, ignored, actions, scanners, list(map(_exported_rule, lark.rules))


def _exported_rule(rule: Any) -> tuple[Any, ...]:
    slots: list[tuple[int, bool] | None] = []
    symbols = enumerate(rule.expansion)
    for is_absent in rule.options.empty_indices or [False] * len(rule.expansion):
        if is_absent:
            slots.append(None)
            continue
        index, symbol = next(symbols)
        if not (symbol.is_term and symbol.filter_out):
            slots.append((index, not symbol.is_term and symbol.name.startswith("_")))
    name, may_vanish = str(rule.origin.name), bool(rule.options.expand1 and not rule.alias)
    return name, len(rule.expansion), str(rule.alias or name), slots, may_vanish
