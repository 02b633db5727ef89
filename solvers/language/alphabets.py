"""Which capitals are runs of phones. Clauses stand in any order, so this is settled before any is read."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solvers.language.syntax import Node

BY_EAR = frozenset({"sounds", "rhymes"})
GIVE_PHONES = frozenset({"phones", "said", "sound"})
# These work on letters or on phones, and give what they take.
OF_EITHER_ALPHABET = frozenset({
    "common", "consonants", "crossout", "distinct", "drop", "insert", "keep", "map", "minus", "move", "put",
    "replace", "reverse", "sorted", "swap", "unpaired", "vowels", "without",
})  # fmt: skip


def phone_capitals(statements: Sequence[Node]) -> frozenset[str]:
    """Those that meet phones in a sum, an edit or an equation, unless they only name a spelled text."""
    nodes = [node for statement in statements for node in statement.walk()]
    meetings = [list(_ingredients(node)) for node in nodes]
    names = _names_of_spellings(nodes)
    found = only_heard = _only_shared_by_ear(nodes)
    while True:
        heard = (
            met for met in meetings if any(_gives_phones(each) or _capitals(each) & found for each in met)
        )
        wider = (
            only_heard.union(letter for met in heard for each in met for letter in _capitals(each)) - names
        )
        if wider == found:
            return found
        found = wider


def _only_shared_by_ear(nodes: Sequence[Node]) -> frozenset[str]:
    """In `a sounds A + B; b sounds B + A`, nothing asks how A and B are spelled."""
    everywhere = Counter(letter for node in nodes for letter in _capitals(node))
    by_ear = Counter(
        letter
        for node in nodes
        if node.kind == "chain" and {each.text for each in node.children[1::2]} == {"sounds"}
        for side in node.children[::2]
        for piece in (side.children if side.kind == "sum" else [side])
        for letter in _capitals(piece)
    )
    return frozenset(letter for letter, count in by_ear.items() if 1 < count == everywhere[letter])


def _ingredients(node: Node) -> Iterator[Node]:
    """The expressions in it that must come to have one alphabet."""
    if node.kind == "chain" and BY_EAR.isdisjoint(each.text for each in node.children[1::2]):
        inside = node.children[::2]
    elif node.kind == "call" and node.children[0].text in OF_EITHER_ALPHABET:
        inside = node.children[1:]
    elif node.kind in ("sum", "index"):
        inside = node.children if node.kind == "sum" else node.children[:1]
    else:
        yield node
        return
    for child in inside:
        yield from _ingredients(child)


def _names_of_spellings(nodes: Sequence[Node]) -> set[str]:
    """The A of `A = drop(word, 1)` is pronounced where it meets phones, as that edit would be."""
    spelled, others = set[str](), set[str]()
    for node in nodes:
        if node.kind == "chain" and [each.text for each in node.children[1::2]] == ["="]:
            for name, text in (node.children[::2], node.children[::-2]):
                if len(name.text.removesuffix("?")) == 1:
                    is_open = any(
                        _gives_phones(each) or each.kind == "pattern" for each in _ingredients(text)
                    )
                    (others if is_open else spelled).update(_capitals(name))
    return spelled - others


def _gives_phones(node: Node) -> bool:
    """With only lengths, as in sound(5), it is a user's set."""
    return (
        node.kind == "call"
        and node.children[0].text in GIVE_PHONES
        and any(each.kind not in ("number", "range") and each.text != "*" for each in node.children[1:])
    )


def _capitals(node: Node) -> set[str]:
    return set(filter(str.isalpha, node.text)) if node.kind == "pattern" else set()
