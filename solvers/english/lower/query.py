"""Turns what a scene has gathered into a query: its members are declared, and its clauses tidied."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from solvers.english.choosing import Choices, UnreadableError
from solvers.english.lower.members import source_of
from solvers.english.nouns import Description
from solvers.english.resolve.relations import LOOK_UPS
from solvers.english.resolve.scene import Scene, whole_of
from solvers.language.syntax import Node
from solvers.language.writing import (
    attribute,
    call,
    chain,
    function_of,
    gathered,
    literal,
    matches,
    name,
    node,
    pattern,
    rewritten,
    span,
)

Clauses = list[Node]
_UNKNOWNS = ("member", "run")
_NOTES = ("clue", "described", "reuse", "once", "centre", "surname", "many")  # For this module alone.
_CHOOSING = ("plural", "past", "synonym", "antonym", "replace")


class Query(NamedTuple):
    statements: tuple[Node, ...]
    unused: frozenset[Node]  # The scene's clauses and members that have nothing to do with the rest.


def lowered(scene: Scene, choices: Choices) -> Query:
    clauses, members = _connected(scene)
    used = {
        each
        for tree in (*clauses, *members, *(each for each in scene.clauses if each.kind == "centre"))
        for each in tree.walk()
    }
    unused = frozenset(
        {
            *(each for each in scene.clauses if each.children),
            *(each.slot for each in scene.entities if each.description or len(each.slot.text) > 2),
        }
        - used
    )
    notes = [each for each in (*clauses, *scene.clauses) if each.kind in _NOTES]
    serial = count(scene.runs + 1)
    clauses = _drawn([each for each in clauses if each.kind not in _NOTES], notes)
    clauses = _named_once(_unwrapped(clauses, serial), serial)
    if (
        len(members) == len(clauses) == 1
        and function_of(found := clauses[0].children[-1]) in LOOK_UPS
        and not has_unknowns(found)
        and clauses[0].children[0] in members
        and not notes
        and all(each.is_open and not each.clue for each in members.values())
    ):
        return Query((found,), unused)  # A look-up is a column of its own.
    declared: dict[Node, Node] = {}
    likenesses: Clauses = []
    for member, description in members.items():
        clue = [
            word
            for each in dict.fromkeys(notes)
            if each.kind == "clue" and each.children[0] == member
            for word in each.text.split()
        ]
        is_worded = any(
            each != member and whole_of(each) == member for clause in clauses for each in clause.walk()
        )
        words = scene.known(call("wordcount", member)) or (
            2 if is_worded or _has_bound(clauses, member) else None
        )
        source = source_of(
            description._replace(clue=(*description.clue, *clue), written=(*description.written, *clue)),
            words,
            len(members) == 1,
            choices,
        )
        view, sets = _view(member, description, source.sets, clauses, notes, choices), source.sets
        if function_of(view) == "plural":
            clauses.remove(chain(member, "=", call("plural", name("noun"))))
            sets = name("noun") if description.is_open else sets
        if function_of(view) == "many":
            view = call("many", sets)
        clauses = [
            each
            if each.kind == "like"
            else rewritten(each, {member: view, attribute(member, "last"): attribute(member, "last")}.get)
            for each in clauses
        ]
        if function_of(view) != "many":
            declared[member], clauses = _sized(scene, member, sets, clauses)
            clauses += [chain(attribute(member, "nationality"), "=", literal(source.nationality))] * bool(
                source.nationality
            )
            likenesses += [node("like", member, literal(" ".join(source.clue).replace(" 's", "'s")))] * bool(
                source.clue
            )
    likenesses += [
        node("like", each.children[0], literal(each.text))
        for each in dict.fromkeys(notes)
        if each.kind == "clue" and each.children[0].kind != "member" and _unknowns(each)
    ]
    ordered = sorted([*clauses, *likenesses], key=lambda each: (each.kind == "order", each.kind == "like"))
    return Query(_named(_with_wildcards(ordered), declared), unused)


def has_unknowns(tree: Node) -> bool:
    return bool(_unknowns(tree))


def _unknowns(tree: Node) -> list[Node]:
    return [each for each in tree.walk() if each.kind in _UNKNOWNS]


def _connected(scene: Scene) -> tuple[Clauses, dict[Node, Description]]:
    """The largest set of unknowns that clauses tie together. The rest is an example, or was misread."""
    if ladders := [each for each in scene.clauses if function_of(each) == "ladder"]:
        return ladders[:1], {}
    descriptions = {each.slot: each.description for each in scene.entities if each.description}
    groups = [{each} for each in descriptions]
    for unknowns in map(set, map(_unknowns, scene.clauses)):
        joined = unknowns.union(*(each for each in groups if each & unknowns))
        groups = [each for each in groups if not each & unknowns] + [joined]
    found = [
        ([each for each in scene.clauses if group.intersection(_unknowns(each))], group)
        for group in groups
        if group & descriptions.keys()
    ]
    if not found:
        raise UnreadableError
    clauses, group = max(
        found,
        key=lambda each: (len(each[1] & descriptions.keys()) + any(map(_is_wordplay, each[0])), len(each[0])),
    )
    return clauses, {slot: each for slot, each in descriptions.items() if slot in group}


def _is_wordplay(clause: Node) -> bool:
    return clause.kind != "clue" and function_of(clause.children[0]) not in ("len", "wordcount")


def _drawn(clauses: Clauses, notes: Clauses) -> Clauses:
    """A word from a rack uses each letter once, unless the wording allows more."""
    kinds = {each.kind for each in notes}
    centre = "".join(each.children[0].text for each in notes if each.kind == "centre")
    has_a_rack = any(each.kind in ("drawn", "only") for each in clauses)
    middles = [
        each
        for each in clauses
        if has_a_rack and each.kind == "chain" and each.children[0].children[1:] == (name("middle"),)
    ]
    centre += "".join(
        each.children[2].text for each in middles
    )  # As in a Spelling Bee, where letters repeat.
    kinds |= {"reuse"} if centre else set()
    found = []
    for clause in clauses:
        if clause.kind not in ("drawn", "only"):
            found.append(
                matches(clause.children[0].children[0], clause.children[2].text)
                if clause in middles
                else clause
            )
            continue
        word, rack = clause.children
        letters = "".join(each.text for each in rack.walk()).replace(" ", "")
        if all(each.kind in ("literal", "sum") for each in rack.walk()) and (
            "reuse" in kinds or (clause.kind == "only" and "once" not in kinds)
        ):
            found.append(matches(word, f"^[{''.join(dict.fromkeys(letters + centre))}]+$"))
            continue
        some = gathered("sum", [word, pattern("*")])
        found.append(node("either", chain(rack, "~", some), chain(rack, "=", some)))
        if word.kind == "member" and not any(
            each.kind == "order" or (each.children[:1] == (call("len", word),) and each.children[1].text == "=")
            for each in clauses
        ):
            found.append(node("order", node("sort_key", call("len", word), text="desc")))
    return found


def _unwrapped(clauses: Clauses, serial: Iterable[int]) -> Clauses:
    """What was scrambled or spoken in the midst of other edits needs a name of its own."""
    runs: dict[Node, Node] = {}

    def unwrap(tree: Node) -> Node | None:
        if tree.kind == "rack":
            raise UnreadableError
        if tree.kind == "spoken":
            return rewritten(tree.children[0], unwrap)
        if tree.kind != "scrambled":
            return None
        text = rewritten(tree.children[0], unwrap)
        return runs.setdefault(text, node("run", text=str(next(iter(serial)))))

    clauses = [rewritten(each, unwrap) for each in clauses]
    return [*(chain(run, "~", text) for text, run in runs.items()), *clauses]


def _named_once(clauses: Clauses, serial: Iterable[int]) -> Clauses:
    """Each mention of an `any` or a look-up chooses anew, so a text that holds one and recurs gets a name."""
    uses = Counter(
        each for clause in clauses for each in clause.walk() if each.kind in ("call", "index", "sum")
    )
    for text in uses:
        is_free = any(each.kind == "any" or function_of(each) in _CHOOSING for each in text.walk())
        is_alone = sum(text in clause.walk() and clause.kind == "negate" for clause in clauses) == 0
        if (
            uses[text] > 1
            and is_free
            and is_alone
            and function_of(text) not in ("len", "plural")
            and text.children[0].kind != "member"
            and _unknowns(text)
        ):
            run = node("run", text=str(next(iter(serial))))
            return [
                chain(run, "=", text),
                *_named_once([rewritten(each, {text: run}.get) for each in clauses], serial),
            ]
    return clauses


def _has_bound(clauses: Clauses, member: Node) -> bool:
    return any(
        each.children[:2] == (call("wordcount", member), node("relator", text=">="))
        and each.children[2].text != "1"
        for each in clauses
    )


def _view(
    member: Node, description: Description, sets: Node, clauses: Clauses, notes: Clauses, choices: Choices
) -> Node:
    """What takes part in the wordplay: the entry, its plural, or a person's surname."""
    if node("many", member) in notes:
        return call("many")
    if (
        chain(member, "=", call("plural", name("noun"))) in clauses
        and len(clauses) > 1
        and not description.is_open
    ):
        return call("plural", member)
    if node("surname", member) in notes:
        return attribute(member, "last")
    if (
        "person" not in description.wider_sets
        or (sets.kind == "union"
        and not description.is_union
        and name("word") in sets.children)
    ):
        return member
    trees = [each for clause in clauses if clause.kind != "like" for each in clause.walk()]
    parts = [each for each in trees if each.kind in ("attribute", "call") and member in each.children]
    if any(
        each == attribute(member, "first") or function_of(each) in ("wordcount", "initials") for each in parts
    ):
        return member
    if trees.count(member) == sum(each.kind == "attribute" for each in parts):
        return member
    is_hinted = any(each.kind == "attribute" and each.children[1].text == "last" for each in trees)
    options = (
        ("whole_names_despite_hint", "surnames_as_hinted", "some_surnames")
        if is_hinted
        else ("", "surnames", "some_surnames")
    )
    chosen = choices.pick(options)
    return (
        attribute(member, "last")
        if chosen == 1 or (chosen == 2 and choices.pick(("", ""), member))
        else member
    )


def _sized(scene: Scene, member: Node, sets: Node, clauses: Clauses) -> tuple[Node, Clauses]:
    """Lengths move into the declaration, as in `actor(5,3)`."""
    bounds: dict[tuple[Node, str], Node] = {
        (each.children[0], each.children[1].text): each
        for each in clauses
        if each.kind == "chain" and each.children[2].kind == "number"
    }

    def size(text: Node) -> tuple[Node, Clauses]:
        found = [bounds.get((call("len", text), symbol)) for symbol in ("=", ">=", "<=")]
        exact, low, high = (int(each.children[2].text) if each else None for each in found)
        used = found[:1] if exact else found[1:]
        return span(exact, exact) if exact else span(low, high) if low or high else pattern("*"), [
            *filter(None, used)
        ]

    sizes, used = [size(member)[0]], size(member)[1]
    if counted := bounds.get((call("wordcount", member), "=")):
        words = [size(each) for each in scene.words(member)] if counted.children[2].text != "1" else []
        if any(each[1] for each in words) or (words and not used):
            sizes, used = (
                [each[0] for each in words],
                [counted, *(clause for each in words for clause in each[1])],
            )
        elif not words and (sets == name("word") or not used):
            used.append(counted)
    is_sized = used and (sizes != [pattern("*")] or sets != name("word"))
    return node("call", sets, *sizes) if is_sized else sets, [each for each in clauses if each not in used]


def _with_wildcards(clauses: Clauses) -> Clauses:
    """A run that stands once needs no name."""
    uses = Counter(each for clause in clauses for each in clause.walk() if each.kind == "run")
    for clause in list(clauses):
        if (
            function_of(clause.children[0]) == "len"
            and uses[run := clause.children[0].children[1]] == 2
            and clause.kind == "chain"
        ):
            if clause.children[2].kind == "number" and run.kind == "run":
                wildcard = pattern("?" * int(clause.children[2].text))
                clauses = [
                    rewritten(each, {run: wildcard}.get)
                    for each in clauses
                    if each.children[:1] != (call("len", run),)
                ]
    return clauses


def _named(clauses: Clauses, declared: dict[Node, Node]) -> tuple[Node, ...]:
    """A member that stands once is written in place."""
    uses = Counter(each for clause in clauses for each in _unknowns(clause))
    names: dict[Node, Node] = {}
    by_sets: dict[Node, list[Node]] = {}
    for member, sets in declared.items():
        is_denied = any(
            each.kind in ("negate", "either", "like", "order") and member in each.walk() for each in clauses
        )
        if uses[member] == 1 and not is_denied:
            names[member] = sets
        elif uses[member]:
            initial = next(
                (each.text for each in sets.walk() if each.text and each.text not in ("kind", "set")), "x"
            )[0].lower()
            taken = {each.text for each in names.values()}
            names[member] = name(
                next(each for each in (*filter(str.isalpha, initial), *ascii_lowercase) if each not in taken)
            )
            by_sets.setdefault(sets, []).append(names[member])
        else:
            clauses = [sets, *clauses]
    runs = [each for each in uses if each.kind == "run"]
    if len(runs) > len(ascii_uppercase):
        raise UnreadableError
    names |= {
        run: pattern(letter + "?" * run.text.endswith("?"))
        for run, letter in zip(runs, ascii_uppercase, strict=False)
    }
    declarations = [node("declare", *members, sets) for sets, members in by_sets.items()]
    return (*declarations, *(rewritten(each, names.get) for each in clauses))
