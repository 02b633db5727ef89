"""Tries a reading on texts that are known, such as a worked example's, with no search."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from db.text.letters import fold_words
from db.text.nouns import singulars
from solvers.language.members import FINDERS
from solvers.language.syntax import Node
from solvers.language.writing import function_of, is_sized, node, printed, rewritten


def among(statements: Sequence[Node], texts: Iterable[str]) -> str:
    """The same wordplay, with each member drawn from these texts and their words, and no clues."""
    whole = [folded for text in texts if (folded := fold_words(text))]
    words = [word for text in whole for word in text.split()]
    entries = [
        *whole,
        *words,
        *map(" ".join, pairwise(whole)),
        *(one for each in whole for one in singulars(each)),
    ]
    given = node("literals", *(node("quoted", text=each) for each in dict.fromkeys(entries)))

    def narrowed(tree: Node) -> Node | None:
        if tree.kind == "union" or function_of(tree) in FINDERS or _is_set(tree):
            return given
        if tree.kind == "attribute":
            return tree._replace(children=(rewritten(tree.children[0], narrowed), tree.children[1]))
        if tree.kind == "call" and function_of(tree) and not is_sized(tree):
            return node("call", tree.children[0], *(rewritten(each, narrowed) for each in tree.children[1:]))
        return None

    return printed(rewritten(each, narrowed) for each in statements if not _is_about_meaning(each))


def _is_set(tree: Node) -> bool:
    """The reader names a member by one letter."""
    return tree.kind == "name" and len(tree.text) > 1 and tree.text != "middle"


def _is_about_meaning(statement: Node) -> bool:
    return statement.kind == "like" or any(each.text == "nationality" for each in statement.walk())
