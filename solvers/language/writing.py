"""Builds a query's syntax tree, and prints it."""

from collections.abc import Callable, Iterable

from solvers.language.syntax import Node, is_length

ANY_SET = frozenset({"word", "phrase", "anything"})  # These say nothing of what an entry is.
_JOINTS = {"either": " or ", "both": " and ", "chain": " ", "within": " in ", "like": " like "}
_JOINTS |= {"matches": " matches ", "union": "|", "sum": " + "}
_LOOSEST_FIRST = ("either", "both", "negate", "chain", "within", "like", "matches", "union", "sum", "minus")


def node(kind: str, *children: Node, text: str = "") -> Node:
    return Node(kind, text, children, (0, 0))


def name(text: str) -> Node:
    return node("name", text=text)


def literal(text: str) -> Node:
    return node("literal", text=text)


def number(value: int) -> Node:
    return node("number", text=str(value))


def pattern(text: str) -> Node:
    return node("pattern", text=text)


def span(first: int | None, last: int | None) -> Node:
    """One position, or a range that may be open."""
    ends = [node("open") if end is None else number(end) for end in (first, last)]
    return ends[0] if first == last else node("range", *ends)


def call(function: str, *arguments: Node) -> Node:
    return node("call", name(function), *arguments)


def index(text: Node, *places: Node) -> Node:
    return node("index", text, *places)


def attribute(text: Node, key: str) -> Node:
    return node("attribute", text, name(key))


def chain(one: Node, relation: str, other: Node) -> Node:
    return node("chain", one, node("relator", text=relation), other)


def matches(text: Node, regex: str) -> Node:
    return node("matches", text, node("regex", text=regex))


def gathered(kind: str, items: Iterable[Node]) -> Node:
    """A flat sum, union, `either` or `both`. One item stands for itself."""
    flat = [each for item in items for each in (item.children if item.kind == kind else [item])]
    return flat[0] if len(flat) == 1 else node(kind, *flat)


def function_of(tree: Node) -> str:
    """What a call calls, or else nothing."""
    return tree.children[0].text if tree.kind == "call" else ""


def is_sized(call: Node) -> bool:
    """Whether the call is a set with its lengths."""
    return all(map(is_length, call.children[1:]))


def is_wordplay(statement: Node) -> bool:
    """Whether it says more than a set, a length or a clue does."""
    match statement:
        case Node("chain", _, (Node("call", _, (_, counted)), _, Node("number"))):
            return counted.kind == "call" and not is_sized(counted)
        case Node("call", _, (function, *_)):
            return function.text != "kind" and not is_sized(statement)
    return statement.kind not in ("declare", "like", "order", "name", "union")


def rewritten(tree: Node, replacement: Callable[[Node], Node | None]) -> Node:
    """The outermost nodes that have a replacement are replaced."""
    if (new := replacement(tree)) is not None:
        return new
    children = tuple(rewritten(child, replacement) for child in tree.children)
    return gathered("sum", children) if tree.kind == "sum" else tree._replace(children=children)


def printed(statements: Iterable[Node]) -> str:
    """The inverse of `parse`."""
    return "; ".join(map(_printed, statements))


def _printed(tree: Node) -> str:
    parts = [_grouped(child, tree, at) for at, child in enumerate(tree.children)]
    match tree.kind:
        case "declare":
            return f"{', '.join(parts[:-1])}: {parts[-1]}"
        case "order":
            return f"order by {', '.join(parts)}"
        case "sort_key":
            return f"{parts[0]} {tree.text}".strip()
        case "negate" | "any" | "minus":
            return " ".join([{"negate": "not", "any": "any", "minus": "-"}[tree.kind], *parts])
        case "sum":
            signs = ["" if child.kind == "minus" else "+ " for child in tree.children[1:]]
            return " ".join([parts[0], *map(str.__add__, signs, parts[1:])])
        case "call":
            return f"{parts[0]}({', '.join(parts[1:])})"
        case "index":
            return f"{parts[0]}[{', '.join(parts[1:])}]"
        case "attribute" | "range":
            return (".." if tree.kind == "range" else ".").join(parts)
        case "literals":
            return f"{{{', '.join(parts)}}}"
        case "literal" | "quoted":
            return f'"{tree.text}"'
        case "regex":
            return f"/{tree.text}/"
    return _JOINTS[tree.kind].join(parts) if parts else tree.text


def _grouped(child: Node, parent: Node, at: int) -> str:
    if parent.kind in _LOOSEST_FIRST:
        looser = _LOOSEST_FIRST[: _LOOSEST_FIRST.index(parent.kind) + 1]
        is_grouped = child.kind in looser or child.kind == "union"
    else:
        is_grouped = child.kind in _LOOSEST_FIRST and not at and parent.kind != "sort_key"
    return f"({_printed(child)})" if is_grouped else _printed(child)
