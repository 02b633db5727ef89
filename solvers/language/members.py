"""Reads the forms that name a set, such as `(food|brand)(6)`, and makes members of them."""

import re
from collections.abc import Iterator

from db.store.names import name_row
from db.text.letters import fold
from solvers.errors import QueryError
from solvers.language.mistakes import nearest_name
from solvers.language.scope import Scope
from solvers.language.syntax import Node, is_length
from solvers.language.values import Text, whole
from solvers.problem.constraints import COMPARISONS, LENGTH, Holds, Member, SameNumber
from solvers.problem.sources import Source
from solvers.problem.terms import LONGEST_RUN, Apply, Bounds, Const, Operation

FINDERS = ("set", "list", "kind")  # Each takes a text in quotes, and gives a set.


def names_a_set(node: Node, scope: Scope) -> bool:
    """Whether the node is a set, perhaps with lengths, and not some other expression."""
    if node.kind == "name":
        return node.text not in scope.names and node.text.casefold() in scope.library.catalog.sets
    if node.kind == "call":
        callee, *arguments = node.children
        return _is_finder(node) or (names_a_set(callee, scope) and all(map(is_length, arguments)))
    return node.kind in ("union", "literals")


def new_member(node: Node, scope: Scope, name: Node | None = None, shown: bool = True) -> Text:
    shapes = []
    base = node
    while base.kind == "call" and not _is_finder(base) and all(map(is_length, base.children[1:])):
        shapes.append(base)
        base = base.children[0]
    sources = tuple({source.label: source for source in _sources(base, scope)}.values())
    member = Member(sources, (name or node).place, name and name.text, shown=shown, censor=scope.censor)
    text = whole(scope.add_member(member))
    for shape in shapes:
        require_shape(text, shape, scope)
    return text


def require_shape(text: Text, call: Node, scope: Scope) -> None:
    """One length counts all the letters; several, or a *, count the letters of each word."""
    arguments = call.children[1:]
    if not arguments:
        raise QueryError("Give a length here, as in actor(8), actor(6..9) or actor(5,3).", call.place)
    each = [_bounds(argument) for argument in arguments]
    least, most = map(sum, zip(*each, strict=True))
    length = Apply(LENGTH, text.letters)
    if least == most:
        scope.require(SameNumber(length, Const(least)))
    if 1 < least < most:
        scope.require(Holds(Apply(COMPARISONS[">="], length, Const(least))))
    if least < most < LONGEST_RUN:
        scope.require(Holds(Apply(COMPARISONS["<="], length, Const(most))))
    if len(each) > 1 or arguments[0].kind == "pattern":
        scope.require(Holds(Apply(_shape_test(each), text.words, text.letters)))
        if isinstance(text.part, Member) and text.part in scope.members:
            text.part.word_lengths = each


def _shape_test(each: list[Bounds]) -> Operation:
    shape = re.compile(" ".join(f"[^ ]{{{least},{most}}}" for least, most in each))
    glob = " ".join("?" * least if least == most < 100 else "*" for least, most in each)
    return Operation(
        "shaped",
        lambda words, _letters: shape.fullmatch(words),
        sql=f"length({{0}}) - length({{1}}) = {len(each) - 1}"
        + (f" AND {{0}} GLOB '{glob}'" * ("?" in glob)),
        yields=0.15 if "?" in glob else 0.5,
    )


def _bounds(node: Node) -> Bounds:
    if node.kind == "pattern":
        return 1, LONGEST_RUN
    first, last = node.children if node.kind == "range" else (node, node)
    least, most = int(first.text or 1), int(last.text or LONGEST_RUN)
    if not 1 <= least <= most <= LONGEST_RUN:
        raise QueryError(
            f"A length is from 1 to {LONGEST_RUN}, and a range runs upwards, as in 6..9.", node.place
        )
    return least, most


def _is_finder(node: Node) -> bool:
    callee, *arguments = node.children
    return (
        callee.kind == "name" and callee.text in FINDERS and [each.kind for each in arguments] == ["literal"]
    )


def _sources(node: Node, scope: Scope) -> Iterator[Source]:
    catalog = scope.library.catalog
    if node.kind == "union":
        for child in node.children:
            yield from _sources(child, scope)
    elif node.kind == "literals":
        rows = [name_row(item.text.strip()) for item in node.children]
        for item, row in zip(node.children, rows, strict=True):
            if row is None:
                raise QueryError("An entry of a set needs a letter or a digit.", item.place)
        yield catalog.literals(
            [row._replace(offensive=False) for row in rows if row]
        )  # As the user typed it.
    elif node.kind == "name":
        yield _stored(node, scope)
    elif node.kind == "call" and _is_finder(node):
        finder, text = node.children
        if finder.text == "set":
            yield _stored(text, scope)
        elif not fold(text.text):
            raise QueryError(f'Give a word here, as in {finder.text}("tool").', text.place)
        else:
            yield catalog.lists(text.text) if finder.text == "list" else catalog.kinds(text.text)
    elif names_a_set(node, scope):
        raise QueryError("Lengths go after the whole choice of sets, as in (food|brand)(6).", node.place)
    else:
        raise QueryError(
            'Expected a set here, such as actor, actor(8), {er, um} or list("poets").', node.place
        )


def _stored(node: Node, scope: Scope) -> Source:
    catalog = scope.library.catalog
    if node.text.casefold() not in catalog.sets:
        guess = nearest_name(node.text, (name for _, name in catalog.sets.values()), catalog.connection)
        raise QueryError(
            f"There is no set called {node.text}.{guess or ' `listplay sets` lists them.'}", node.place
        )
    return catalog.stored(node.text)
