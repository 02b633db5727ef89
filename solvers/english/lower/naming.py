"""Gives names to the members and runs that need them."""

from collections import Counter
from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase

from solvers.english.choosing import UnreadableError
from solvers.english.resolve.scene import Clauses
from solvers.language.syntax import Node
from solvers.language.writing import call, chain, function_of, name, node, pattern, rewritten

_CHOOSING = ("plural", "past", "synonym", "antonym", "replace")


def unknowns(tree: Node) -> list[Node]:
    return [each for each in tree.walk() if each.kind in ("member", "run")]


def has_unknowns(tree: Node) -> bool:
    return bool(unknowns(tree))


def unwrapped(clauses: Clauses, serial: Iterator[int]) -> Clauses:
    """What was scrambled in the midst of other edits is a run of its own."""
    runs: dict[Node, Node] = {}

    def unwrap(tree: Node) -> Node | None:
        if tree.kind == "rack":
            raise UnreadableError
        if tree.kind not in ("spoken", "scrambled"):
            return None
        text = rewritten(tree.children[0], unwrap)
        return text if tree.kind == "spoken" else runs.setdefault(text, node("run", text=str(next(serial))))

    clauses = [rewritten(each, unwrap) for each in clauses]
    return [*(chain(run, "~", text) for text, run in runs.items()), *clauses]


def named_once(clauses: Clauses, serial: Iterator[int]) -> Clauses:
    """Each mention of an `any` or a look-up chooses anew, so a text that holds one and recurs gets a name."""
    uses = Counter(
        each for clause in clauses for each in clause.walk() if each.kind in ("call", "index", "sum")
    )
    denied = {each for clause in clauses if clause.kind == "negate" for each in clause.walk()}
    for text in (each for each in uses if uses[each] > 1 and each not in denied and has_unknowns(each)):
        is_free = any(each.kind == "any" or function_of(each) in _CHOOSING for each in text.walk())
        is_free &= function_of(text) not in ("len", "plural") and text.children[0].kind != "member"
        has_new_letters = any(each.kind == "run" and "?" not in each.text for each in text.children)
        if is_free or (has_new_letters and (text.kind == "sum" or function_of(text) == "put")):
            run = node("run", text=str(next(serial)))
            return [
                chain(run, "=", text),
                *named_once([rewritten(each, {text: run}.get) for each in clauses], serial),
            ]
    return clauses


def named(clauses: Clauses, declared: dict[Node, Node]) -> tuple[Node, ...]:
    """A member that stands once is written in place."""
    clauses = _with_wildcards(clauses)
    uses = Counter(each for clause in clauses for each in unknowns(clause))
    apart = [each for each in clauses if each.kind in ("negate", "either", "like", "order")]
    # In "a bird that is not a fish", no fish is part of the answer.
    members = [[one for one in declared if one in each.walk()] for each in clauses if each.kind == "negate"]
    denied = {one for each in members for one in each[1:]}
    names: dict[Node, Node] = {}
    by_sets: dict[Node, list[Node]] = {}
    for member, sets in declared.items():
        if not uses[member]:
            clauses = [sets, *clauses]
        elif uses[member] == 1 and (member in denied or not any(member in each.walk() for each in apart)):
            names[member] = sets
        else:
            names[member] = _letter_for(sets, {each.text for each in names.values()})
            by_sets.setdefault(sets, []).append(names[member])
    runs = [each for each in uses if each.kind == "run"]
    if len(runs) > len(ascii_uppercase):
        raise UnreadableError
    for run, letter in zip(runs, ascii_uppercase, strict=False):
        names[run] = pattern(letter + "?" * run.text.endswith("?"))
    declarations = [node("declare", *members, sets) for sets, members in by_sets.items()]
    return (*declarations, *(rewritten(each, names.get) for each in clauses))


def _letter_for(sets: Node, taken: set[str]) -> Node:
    initials = [each.text[:1] for each in sets.walk() if each.text not in ("", "kind", "set")][:1]
    if not (
        free := [
            each for each in (*initials, *ascii_lowercase) if each in ascii_lowercase and each not in taken
        ]
    ):
        raise UnreadableError
    return name(free[0])


def _with_wildcards(clauses: Clauses) -> Clauses:
    """A run of known length that stands once needs no name."""
    uses = Counter(each for clause in clauses for each in clause.walk() if each.kind == "run")
    for clause in clauses.copy():
        match clause.children:
            case Node("call", _, (_, run)) as length, _, Node("number", size) if uses[
                run
            ] == 2 and length == call("len", run):
                clauses = [
                    rewritten(each, {run: pattern("?" * int(size))}.get) for each in clauses if each != clause
                ]
    return clauses
