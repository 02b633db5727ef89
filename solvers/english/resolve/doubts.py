"""What a misreading of prose tends to add to a scene, and a puzzle seldom says."""

from collections.abc import Iterator

from solvers.english.resolve.relations import LOOK_UPS
from solvers.english.resolve.scene import EQUALS, Scene, whole_of
from solvers.language.syntax import Node
from solvers.language.writing import function_of

_USUAL_THINGS = 3


def doubts(before: Scene, scene: Scene) -> Iterator[str]:
    """A mark for each, of what one statement added."""
    if scene.is_prose:
        yield from ["further_thing"] * len(scene.unknowns[max(_USUAL_THINGS, len(before.unknowns)) :])
        for at in range(len(before.clauses), len(scene.clauses)):
            yield from _of_clause(scene.clauses[at], scene.clauses[:at], scene)


def _of_clause(clause: Node, earlier: tuple[Node, ...], scene: Scene) -> Iterator[str]:
    if clause.kind == "clue" and clause.children[0].kind != "member":
        yield "clue_to_a_part"
    if not (sides := _sides(clause)) or any(function_of(each) in LOOK_UPS for each in sides):
        return
    one, other = map(_members, sides)
    trees = list(clause.walk())
    if one & other:
        words = [{each for each in side.walk() if whole_of(each) != each} for side in sides]
        yield "word_on_both_sides" if words[0] & words[1] else "on_both_sides"
    if all(each.kind == "member" for each in sides) and clause.children[1] == EQUALS:
        are_sets = all((found := scene.description(each)) and found.sets for each in sides)
        yield "same_twice" if are_sets else "renamed"
    if any(each.kind == "pattern" and each.text == "*" for each in trees) and one and other:
        yield "one_holds_another"
    if any(each.kind == "literal" and each.text[3:] for each in trees) and one | other:
        yield "given_text"
    for known in filter(None, map(_sides, earlier)):
        if one and other and _members(known[0]) | _members(known[1]) >= one | other:
            yield "tied_again"
            break
    edited = {each for each in sides if each.kind in ("call", "sum")}
    if any(edited.intersection(_sides(each)) for each in earlier):
        yield "second_outcome"


def _sides(clause: Node) -> tuple[Node, ...]:
    """None, unless it relates two texts."""
    return clause.children[::2] if clause.kind == "chain" and clause.children[2].kind != "number" else ()


def _members(text: Node) -> set[Node]:
    return {each for each in text.walk() if each.kind == "member"}
