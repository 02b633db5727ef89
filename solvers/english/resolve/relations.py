"""The clause that says each relation."""

from itertools import combinations, pairwise

from solvers.english.choosing import UnreadableError
from solvers.english.nouns import Description
from solvers.english.resolve.pieces import ANY, is_one_letter
from solvers.english.resolve.scene import Clauses, Scene, Slots, whole_of
from solvers.language.syntax import Node
from solvers.language.writing import (
    attribute,
    call,
    chain,
    function_of,
    gathered,
    index,
    literal,
    name,
    node,
    number,
    pattern,
    rewritten,
    span,
)

LOOK_UPS = ("plural", "past", "synonym", "antonym")
FACTS = ("capital", "state", "country", "code", "symbol", "demonym", "nationality", "borders")
_SYMBOLS = {"anagram": "~", "sounds": "sounds", "rhymes": "rhymes", "different": "!="}
_ANYTHING = pattern("*")


def derived(scene: Scene, relation: str, text: Node) -> Node | None:
    """The text that follows from another by a function or a fact, if the relation is one."""
    if text.kind == "literal" and not text.text[1:]:
        raise UnreadableError
    if relation == "spoonerism":
        return spoonerized(text.children if text.kind == "sum" else scene.words(text))
    if relation in FACTS:
        sets = (scene.description(text) or Description()).wider_sets
        if relation == "code" and not sets.isdisjoint(("month", "weekday")):
            return index(text, span(1, 3))
        return attribute(
            attribute(text, "state") if relation == "code" and "city" in sets else text, relation
        )
    if relation == "piglatin":
        return node("spoken", call(relation, text))
    return call(relation, text) if relation in (*LOOK_UPS, "reverse", "initials", "len") else None


def spoonerized(texts: Slots) -> Node:
    if len(texts) != 2:
        raise UnreadableError
    return node("spoken", call("spoonerize", *texts))


def is_by_meaning(scene: Scene, relation: str) -> bool:
    """The lexicon lacks many a pair that a puzzle calls synonyms or opposites."""
    return relation in ("synonym", "antonym") and bool(scene.choices.pick(("", "by_meaning"), relation))


def related(scene: Scene, one: Node, relation: str, other: Node) -> Clauses:
    if one == other and relation != "reverse":
        raise UnreadableError
    if is_by_meaning(scene, relation):
        return [node("like", spelled_out(scene, one), other)]
    if (made := derived(scene, relation, other)) is not None:
        return [equated(one, made)]
    match relation:
        case "singular":
            return [equated(call("plural", one), other)]
        case "contains" if one in other.walk() or (one.kind == "sum" and other in one.children):
            raise UnreadableError
        case "contains" | "starts" | "ends":
            description = scene.description(other)
            if description and description.is_open and not scene.known(call("len", other)):
                scene.require(
                    chain(call("len", other), ">=", number(3))
                )  # A shorter word is nearly anywhere.
            if relation == "contains" and _may_span(scene, one):
                start, end = scene.run(), scene.run()
                halves = zip(one.children, ((_ANYTHING, start), (end, _ANYTHING)), strict=True)
                return [
                    equated(text, gathered("sum", pieces))
                    for text, pieces in (*halves, (other, (start, end)))
                ]
            around = [_ANYTHING] * (relation != "starts") + [other] + [_ANYTHING] * (relation != "ends")
            return [equated(one, gathered("sum", around))]
        case "within" | "among":
            return related(scene, other, "contains" if relation == "within" else "spreads", one)
        case "spreads":
            return [chain(call("len", call("crossout", one, other)), ">=", number(1))]
        case "successive":
            return [gathered("either", [chain(call("shift", one, number(by)), "=", other) for by in (1, -1)])]
        case "differs":
            return [equated(call("put", other, ANY, pattern("?")), one)]
        case "drawn" if other.kind == "literal" and len(other.text) < 3:
            raise UnreadableError
        case "drawn" | "only":
            if one in scene.implied:
                scene.require(_is_one_word(one))
            return [node(relation, one, other)]
    return [equated(one, other, _SYMBOLS.get(relation, "="))]


def _may_span(scene: Scene, text: Node) -> bool:
    """What two things hide is seldom within one of them."""
    is_a_pair = text.kind == "sum" and [each.kind for each in text.children] == ["member", "member"]
    return is_a_pair and scene.prefers("spanning", "not_spanning")


def spelled_out(scene: Scene, text: Node) -> Node:
    """A member that the text is, so that it must be a real word."""
    if text.kind in ("member", "literal", "attribute"):
        return text
    member = scene.member(Description())
    scene.require(equated(text, member))
    return member


def equated(one: Node, other: Node, symbol: str = "=") -> Node:
    """A text that was scrambled or spoken meets the other side by `~` or `sounds`."""
    if _are_unlike(one, other) or _are_unlike(other, one):
        raise UnreadableError
    if one.kind == "rack":
        return node("drawn", other, one.children[0])
    sides = [one, other]
    if symbol in ("=", "~") and not any(each.kind == "spoken" for side in sides for each in side.walk()):
        if symbol == "~" or any(map(_is_scrambled, sides)):
            given, made = sorted(map(_in_any_order, sides), key=lambda each: each.kind != "literal")
            return chain(given, "~", made)
        return (
            chain(one, "=", other)
            if not any(function_of(each) == "phones" for each in one.walk())
            else chain(one, "sounds", other)
        )
    sides = [rewritten(side, _unspoken) for side in sides]
    return chain(sides[0], "sounds" if symbol in ("=", "~") else symbol, sides[1])


def _are_unlike(one: Node, other: Node) -> bool:
    """No puzzle equates a text with itself or its own word, or one letter with many."""
    is_a_letter = is_one_letter(one) or (one.kind == "literal" and not one.text[1:])
    return other in (one, whole_of(one)) or (is_a_letter and other.kind in ("sum", "scrambled"))


def _unspoken(text: Node) -> Node | None:
    return rewritten(text.children[0], _unspoken) if text.kind == "spoken" else None


def _is_scrambled(text: Node) -> bool:
    """Adding or dropping a letter anywhere leaves it so."""
    is_loose = function_of(text) in ("insert", "drop", "put") and text.children[2].kind == "any"
    return text.kind == "scrambled" or (
        (is_loose or function_of(text) == "replace") and _is_scrambled(text.children[1])
    )


def _in_any_order(text: Node) -> Node:
    """The plainest text with the same letters."""
    function, arguments = function_of(text), text.children[1:]
    if text.kind == "scrambled" or function in ("reverse", "swap", "move"):
        return _in_any_order(text.children[-1] if text.kind == "scrambled" else arguments[0])
    if text.kind == "sum":
        return gathered("sum", map(_in_any_order, text.children))
    if function == "insert":
        return gathered("sum", [_in_any_order(arguments[0]), _in_any_order(arguments[2])])
    if function == "replace" and arguments[1].kind == "literal" and len(arguments[1].text) == 1:
        rest = call("minus", _in_any_order(arguments[0]), arguments[1])
        return gathered("sum", [rest, arguments[2]]) if arguments[2] != literal("") else rest
    if function in ("drop", "put") and arguments[1].kind == "any":
        return call(function, _in_any_order(arguments[0]), *arguments[1:])
    return text


def mutual(scene: Scene, texts: Slots, relation: str) -> Clauses:
    pairs = combinations(texts, 2) if relation == "different" else pairwise(texts)
    return [
        clause
        for one, other in pairs
        for clause in related(
            scene, *((other, relation, one) if relation in LOOK_UPS else (one, relation, other))
        )
    ]


def _is_one_word(text: Node) -> Node:
    return chain(call("wordcount", text), "=", number(1))


def is_a_plural(text: Node) -> Node:
    return chain(text, "=", call("plural", name("noun")))


def of_itself(text: Node, relation: str) -> Clauses | None:
    """The relations that take no second text."""
    match relation:
        case "palindrome":
            return [chain(text, "=", call("reverse", text))]
        case "ordered":
            return [chain(text, "=", call("sorted", text))]
        case "bounds":
            return [chain(index(text, number(1)), "=", index(text, number(-1)))]
        case "plural":
            return [is_a_plural(text)]
        case "longest" | "shortest":
            return [node("order", node("sort_key", call("len", text), text="desc" * (relation == "longest")))]
        case "singular":
            return []
        case "wordle":
            return [chain(call("len", text), "=", number(5)), _is_one_word(text)]
        case "bee":
            return [chain(call("len", text), ">=", number(4)), _is_one_word(text), node("reuse")]
        case "pangram":
            return [chain(call("len", call("distinct", text)), "=", number(7)), node("reuse")]
        case "reuse" | "once":
            return [node(relation)]
        case "surname":
            return [node(relation, text)]
    return None
