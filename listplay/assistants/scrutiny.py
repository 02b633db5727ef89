"""Tells what a model's query proves from what it only asserts.

`{tundra}` and `w: word; w = "tundra"` have an answer, but the engine checked nothing to get it. So whatever
a query spells out must stand in a clause of wordplay, or the answer is dropped.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from db.store.names import name_row
from db.text.letters import fold, fold_words
from solvers.answers.parts import Part
from solvers.answers.records import Answer
from solvers.engine import Result
from solvers.errors import QueryError
from solvers.language.members import FINDERS
from solvers.language.syntax import Node, is_length, parse

FEW_LETTERS = 2  # Such as a plural's S. They give no answer away.
_TEXTS = ("literal", "regex", "quoted", "bare")
_PLAYFUL = frozenset({"~", "sounds", "rhymes"})
_MEASURES = frozenset({"len", "wordcount", "fame", *FINDERS})
_UNCHECKED = (
    "This states its answer and checks no wordplay. Each entry that you give must stand in a clause that "
    "rearranges, edits, splits or sounds it, as in `x: {Rio, Oslo}; x ~ word`."
)


def vetted(result: Result, wording: str, author: str, offensive: bool) -> Result:
    """With the model's own entries marked, and no answer that it only stated. QueryError if that is all."""
    statements = parse(result.query)
    brought = _brought(statements, wording)
    played = _played(statements, brought)
    if not offensive and any(row and row.offensive for row in map(name_row, brought)):
        raise QueryError("Leave out slurs and obscenities.")

    def is_checked(answer: Answer) -> bool:
        stated = (part for part in answer.parts if _is_stated(part, brought))
        names = ({fold(part.variable or part.set), fold(part.name)} for part in stated)
        return all(each & played for each in names) if answer.parts else bool(played)

    def marked(part: Part) -> Part:
        if not _is_in_place(part):
            return part
        part = replace(part, set="{…}")  # It was the whole list.
        return part if _names(wording, part.name) else replace(part, sources=(author,), supplied=True)

    def kept(answers: Sequence[Answer]) -> Iterator[Answer]:
        for answer in filter(is_checked, answers):
            others = tuple(kept(answer.others))
            more = answer.more - len(answer.others) + len(others)
            yield replace(answer, parts=tuple(map(marked, answer.parts)), others=others, more=more)

    if result.answers and not any(map(is_checked, result.answers)):
        raise QueryError(_UNCHECKED)
    return replace(result, answers=tuple(kept(result.answers)))


def proves(query: str, answer: Answer, wording: str) -> bool:
    """Whether the search found this answer by wordplay, and took nothing on the model's word."""
    statements = parse(query)
    brought = _brought(statements, wording)
    return (
        bool(_played(statements, brought))
        and len(fold("".join(brought))) <= FEW_LETTERS
        and any(not _is_in_place(part) and not _is_stated(part, brought) for part in answer.parts)
    )


def _is_in_place(part: Part) -> bool:
    return part.set.startswith("{")


def _is_stated(part: Part, brought: Sequence[str]) -> bool:
    has_a_word = not set(map(fold, brought)).isdisjoint(fold_words(part.name).split())
    return _is_in_place(part) or has_a_word or _names(" ".join(brought), part.name)


def _names(text: str, name: str) -> bool:
    """Whether some whole words in a row spell the name."""
    words, sought = fold_words(text).split(), fold(name)
    letters, breaks = "".join(words), set(accumulate(map(len, words), initial=0))
    return any(letters.startswith(sought, start) and start + len(sought) in breaks for start in breaks)


def _brought(statements: Sequence[Node], wording: str) -> list[str]:
    """The texts whose letters the query uses, but for those that the wording gives."""
    texts = (node.text for each in statements for node in _used(each) if node.kind in _TEXTS)
    return [text for text in texts if not _names(wording, text)]


def _used(node: Node) -> Iterator[Node]:
    """The nodes that stand for letters: not those of a clue, a fact's key or a set's title."""
    yield node
    callee = node.children[0] if node.kind == "call" else None
    is_keyed = callee and (callee.kind == "attribute" or callee.text in FINDERS)
    for child in node.children[:1] if is_keyed or node.kind in ("like", "attribute") else node.children:
        yield from _used(child)


def _played(clauses: Sequence[Node], brought: Sequence[str]) -> set[str]:
    """The letters of each name and text that the clauses put through wordplay, whichever way they hold."""
    played: set[str] = set()
    for clause in clauses:
        if clause.kind == "both":
            played |= _played(clause.children, brought)
        elif clause.kind == "either":
            played |= set.intersection(*(_played([each], brought) for each in clause.children))
        elif clause.kind in ("chain", "within", "matches") and _is_wordplay(list(_used(clause)), brought):
            played |= {fold(node.text) for node in clause.walk() if node.kind in ("name", *_TEXTS)}
    return played


def _is_wordplay(clause: Sequence[Node], brought: Sequence[str]) -> bool:
    """It reworks a text, finds a pattern of letters in it, or cuts it up to fit another.

    `len(x) = 6`, `x in word`, `x[1] = "t"` and `x matches /tundra/` only describe one.
    """
    relators = {node.text for node in clause if node.kind == "relator"}
    if relators == {"!="}:
        return False
    reworks = any(
        node.kind == "call"
        and node.children[0].kind == "name"
        and node.children[0].text not in _MEASURES
        and not all(map(is_length, node.children[1:]))
        for node in clause
    )
    is_pattern = any(node.kind == "regex" and not set(node.text).isdisjoint("[\\") for node in clause)
    cuts = any(node.kind in ("sum", "index", "attribute") for node in clause)
    operands = [node for node in clause if _is_operand(node, brought)]
    return reworks or is_pattern or bool(relators & _PLAYFUL) or (cuts and len(operands) > 1)


def _is_operand(node: Node, brought: Sequence[str]) -> bool:
    match node.kind:
        case "literal":
            return len(fold(node.text)) > FEW_LETTERS and node.text not in brought
        case "pattern":
            return bool(fold(node.text))  # It has a capital.
        case "name":
            return node.text not in _MEASURES
    return node.kind == "literals"
