"""Turns what a scene has gathered into a query: its members are declared, and its clauses tidied."""

from itertools import count
from typing import NamedTuple

from solvers.english.choosing import Choices, UnreadableError
from solvers.english.lower.members import source_of
from solvers.english.lower.naming import has_unknowns, named, named_once, unknowns, unwrapped
from solvers.english.lower.racks import with_racks
from solvers.english.nouns import Description
from solvers.english.resolve.relations import LOOK_UPS, is_a_plural
from solvers.english.resolve.scene import EQUALS, Clauses, Scene, whole_of
from solvers.language.syntax import MAX_SIZE, Node
from solvers.language.writing import (
    ANY_SET,
    attribute,
    call,
    chain,
    function_of,
    literal,
    name,
    node,
    number,
    pattern,
    rewritten,
    span,
)

_NOTES = (
    "clue",
    "described",
    "reuse",
    "once",
    "centre",
    "surname",
    "many",
    "compound",
)  # These are no clauses of a query.
_ANY_SIZE = pattern("*")


class Query(NamedTuple):
    statements: tuple[Node, ...]
    unused: frozenset[Node]  # The scene's clauses and texts that have nothing to do with the rest.


def lowered(scene: Scene, choices: Choices) -> Query:
    clauses, members = _connected(scene)
    notes = [each for each in scene.clauses if each.kind in _NOTES]
    kept = (*clauses, *members, *(each for each in notes if each.kind == "centre"))
    given = [each.slot for each in scene.entities if each.description or each.slot.text[2:]]
    unused = frozenset([*given, *(each for each in scene.clauses if each.children)])
    used = {each for tree in kept for each in tree.walk()}
    texts = {each.text for each in used}  # Some letters may be used one by one.
    unused -= used | {each for each in given if each.kind == "literal" and texts.issuperset(each.text)}
    serial = count(scene.runs + 1)
    clues = [each for each in clauses if each.kind == "clue" and each.children[0] not in members]
    clauses = with_racks([each for each in clauses if each.kind not in _NOTES], notes)
    clauses = named_once(unwrapped(clauses, serial), serial)
    match clauses, list(members.values()):
        case [Node("chain", _, (Node("member"), _, found))], [only] if function_of(found) in LOOK_UPS:
            if only.is_open and not (only.clue or notes or has_unknowns(found)):
                return Query((found,), unused)  # A look-up is a column of its own.
    declared: dict[Node, Node] = {}
    for member, description in members.items():
        said = [
            word
            for each in notes
            if each.kind == "clue" and member in each.children
            for word in each.text.split()
        ]
        description = description.merged(Description(clue=tuple(said), written=tuple(said)))
        sets, clue, nation = source_of(
            description, _word_count(scene, member, clauses), len(members) == 1, choices
        )
        if node("many", member) in notes:
            clauses = [rewritten(each, {member: call("many", sets)}.get) for each in clauses]
            continue
        if sets == name("person") or ("person" in description.wider_sets and name("word") not in sets.walk()):
            clauses = _by_surname(member, clauses, node("surname", member) in notes, choices)
        elif (
            is_a_plural(member) in clauses and clauses[1:] and set(map(name, ANY_SET)).isdisjoint(sets.walk())
        ):
            clauses = _viewed(
                [each for each in clauses if each != is_a_plural(member)], member, call("plural", member)
            )
        declared[member], clauses = _sized(scene, member, sets, clauses)
        clauses += [chain(attribute(member, "nationality"), "=", literal(nation))] if nation else []
        clues += [node("clue", member, text=" ".join(clue).replace(" 's", "'s"))] if clue else []
    clauses += [node("like", each.children[0], literal(each.text)) for each in clues]
    if not clauses and all(each.is_open and declared[key].kind != "call" for key, each in members.items()):
        raise UnreadableError  # Nothing was said of it.
    clauses.sort(key=lambda each: (each.kind == "order", each.kind == "like"))
    statements = named(clauses, declared)
    if sum(len(list(each.walk())) for each in statements) > MAX_SIZE / 2:  # No puzzle is so large.
        raise UnreadableError
    return Query(statements, unused)


def _connected(scene: Scene) -> tuple[Clauses, dict[Node, Description]]:
    """The largest set of unknowns that clauses tie together. The rest is an example, or was misread."""
    if ladders := [each for each in scene.clauses if function_of(each) == "ladder"]:
        return ladders[:1], {}
    descriptions = {each.slot: each.description for each in scene.entities if each.description}
    groups = [{each} for each in descriptions]
    for tied in map(set, map(unknowns, scene.clauses)):
        joined = tied.union(*(each for each in groups if each & tied))
        groups = [each for each in groups if not each & tied] + [joined]

    def clauses_of(group: set[Node]) -> Clauses:
        return [each for each in scene.clauses if group.intersection(unknowns(each))]

    def size(group: set[Node]) -> tuple[int, int]:
        clauses = clauses_of(group)
        return len(group & descriptions.keys()) + any(map(_is_wordplay, clauses)), len(clauses)

    if not descriptions:
        raise UnreadableError
    group = max((each for each in groups if each & descriptions.keys()), key=size)
    return clauses_of(group), {slot: each for slot, each in descriptions.items() if slot in group}


def _is_wordplay(clause: Node) -> bool:
    return clause.kind not in _NOTES and function_of(clause.children[0]) not in ("len", "wordcount")


def _word_count(scene: Scene, member: Node, clauses: Clauses) -> int | None:
    """2 stands for any number above 1."""
    several = chain(call("wordcount", member), ">=", number(2))
    is_worded = any(each != member == whole_of(each) for clause in clauses for each in clause.walk())
    return scene.known(call("wordcount", member)) or (2 if is_worded or several in clauses else None)


def _by_surname(person: Node, clauses: Clauses, is_asked: bool, choices: Choices) -> Clauses:
    """A puzzle may mean only the surnames of all its people, or of some."""
    trees = [each for clause in clauses if clause.kind != "like" for each in clause.walk()]
    parts = [each for each in trees if each.kind in ("attribute", "call") and person in each.children]
    is_whole = attribute(person, "first") in parts or {"wordcount", "initials"} & set(map(function_of, parts))
    if not is_asked:
        if is_whole or trees.count(person) == sum(each.kind == "attribute" for each in parts):
            return clauses
        is_hinted = any(each.kind == "attribute" and each.children[1].text == "last" for each in trees)
        options = ("whole_names_despite_hint", "surnames_as_hinted") if is_hinted else ("", "surnames")
        chosen = choices.pick((*options, "some_surnames"))
        if not chosen or (chosen == 2 and not choices.pick(("", ""), person)):
            return clauses
    return _viewed(clauses, person, attribute(person, "last"))


def _viewed(clauses: Clauses, member: Node, view: Node) -> Clauses:
    """The view takes the member's part in the wordplay."""
    return [
        each if each.kind == "like" else rewritten(each, {member: view, view: view}.get) for each in clauses
    ]


def _sized(scene: Scene, member: Node, sets: Node, clauses: Clauses) -> tuple[Node, Clauses]:
    """Lengths move into the declaration, as in `actor(5,3)`."""
    bounds = {
        each.children[:2]: each
        for each in clauses
        if each.kind == "chain" and each.children[2].kind == "number"
    }

    def size(text: Node) -> tuple[Node, Clauses]:
        found = [bounds.get((call("len", text), node("relator", text=each))) for each in ("=", ">=", "<=")]
        exact, low, high = (int(each.children[2].text) if each else None for each in found)
        used = list(filter(None, found[:1] if exact else found[1:]))
        return (span(exact or low, exact or high), used) if exact or low or high else (_ANY_SIZE, [])

    whole, used = size(member)
    sizes = [whole]
    if counted := bounds.get((call("wordcount", member), EQUALS)):
        words = list(map(size, scene.words(member))) if counted.children[2].text != "1" else []
        of_words = [clause for _, its_clauses in words for clause in its_clauses]
        if of_words or (words and not used):
            sizes, used = [each for each, _ in words], [counted, *of_words]
        elif not words and (sets == name("word") or not used):
            used.append(counted)
    is_sized = used and (sizes != [_ANY_SIZE] or sets != name("word"))
    return node("call", sets, *sizes) if is_sized else sets, [each for each in clauses if each not in used]
