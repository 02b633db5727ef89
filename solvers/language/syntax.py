"""From a query's text to its syntax tree."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

from lark import Lark, ParseTree, Tree, UnexpectedInput

from solvers.errors import Place, QueryError
from solvers.language.mistakes import Stumble, syntax_error

MAX_LENGTH = 20_000  # Characters.
MAX_NESTING = 40
MAX_SIZE = 500  # Names, numbers, literals and operators; what stands inside {…} is not counted.
MAX_DIGITS = 9


class Node(NamedTuple):
    """`kind` is a rule of grammar.lark, and `text` the token that the rule holds, if any."""

    kind: str
    text: str
    children: tuple["Node", ...]
    place: Place

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


def parse(query: str, connection: sqlite3.Connection | None = None) -> tuple[Node, ...]:
    """The statements of a query. The database only helps to explain a mistake."""
    if len(query) > MAX_LENGTH:
        raise QueryError(
            f"A query may have at most {MAX_LENGTH:,} characters. Import a long list as a set.",
            (MAX_LENGTH, MAX_LENGTH + 1),
        )
    root = _to_node(_tree(query, connection), depth=0)
    if not root.children:
        raise QueryError("The query is empty. Try: country ~ animal + plural(animal)")
    if _size(root) > MAX_SIZE:
        raise QueryError(f"A query may have at most {MAX_SIZE} names, values and operators.", root.place)
    return root.children


@cache
def _parser() -> Lark:
    kept = Path(cache_from_source(__file__)).with_suffix(".lark")  # Others could write to lark's own place.
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
    return Lark.open(
        "grammar.lark", rel_to=__file__, parser="lalr", propagate_positions=True, cache=str(kept)
    )


def _to_node(tree: ParseTree, depth: int) -> Node:
    kind, place = str(tree.data), (0, 0) if tree.meta.empty else (tree.meta.start_pos, tree.meta.end_pos)
    if depth > MAX_NESTING:
        raise QueryError(f"A query may nest at most {MAX_NESTING} deep.", place)
    text = "".join(child for child in tree.children if isinstance(child, str))
    if kind == "number" and len(text.lstrip("-")) > MAX_DIGITS:
        raise QueryError(f"A number may have at most {MAX_DIGITS} digits.", place)
    children = tuple(
        Node("open", "", (), place) if child is None else _to_node(child, depth + 1)
        for child in tree.children
        if isinstance(child, Tree) or (child is None and kind == "range")
    )
    if kind == "group":
        return children[0]
    return Node(kind, text[1:-1] if kind in ("literal", "quoted", "regex") else text, children, place)


def _size(node: Node) -> int:
    if node.kind == "pattern":
        return len(node.text)
    return 1 if node.kind == "literals" else 1 + sum(map(_size, node.children))


def _tree(query: str, connection: sqlite3.Connection | None) -> ParseTree:
    try:
        return _parser().parse(query)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        at_end = token is not None and token.type == "$END"
        expected = getattr(error, "accepts", None) or getattr(error, "allowed", None) or ()
        stumble = Stumble(len(query.rstrip()) if at_end else error.pos_in_stream or 0, expected)
        raise syntax_error(query, stumble, connection) from None


def is_length(node: Node) -> bool:
    if node.kind == "range":
        return all(end.kind != "middle" for end in node.children)
    return node.kind == "number" or (node.kind == "pattern" and node.text == "*")
