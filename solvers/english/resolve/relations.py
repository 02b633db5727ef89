"""The clauses that relate texts, or count their parts."""

import re
from itertools import combinations, pairwise

from solvers.english.choosing import UnreadableError
from solvers.english.meaning import Amount, Count, Either, Literal, Part, Text, Where
from solvers.english.nouns import Description
from solvers.english.resolve.pieces import ANY, CLASSES
from solvers.english.resolve.scene import Scene, Slots
from solvers.language.syntax import Node
from solvers.language.writing import (
    attribute,
    call,
    chain,
    function_of,
    gathered,
    index,
    literal,
    matches,
    name,
    node,
    number,
    pattern,
    rewritten,
    span,
)

Clauses = list[Node]
LOOK_UPS = ("plural", "past", "synonym", "antonym")
FACTS = ("capital", "state", "country", "code", "symbol", "demonym", "nationality", "borders")
_SYMBOLS = {"anagram": "~", "sounds": "sounds", "rhymes": "rhymes", "different": "!="}
_ANYTHING = pattern("*")


def derived(scene: Scene, relation: str, text: Node) -> Node | None:
    """The text that follows from another by a function or a fact, if the relation is one."""
    if relation == "spoonerism":
        return spoonerized(text.children if text.kind == "sum" else scene.words(text))
    if relation in FACTS:
        entity = scene.entity(text)
        is_city = entity and entity.description and "city" in entity.description.wider_sets
        return attribute(attribute(text, "state") if relation == "code" and is_city else text, relation)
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
        case "contains" if one in other.walk():
            raise UnreadableError
        case "contains" | "starts" | "ends":
            if (
                other.kind == "member"
                and (entity := scene.entity(other))
                and scene.known(call("len", other)) is None
            ):
                if entity.description and entity.description.is_open:  # A shorter word is nearly anywhere.
                    scene.require(chain(call("len", other), ">=", number(3)))
            around = [_ANYTHING] * (relation != "starts") + [other] + [_ANYTHING] * (relation != "ends")
            return [equated(one, gathered("sum", around))]
        case "within" | "among":
            return related(scene, other, "contains" if relation == "within" else "spreads", one)
        case "spreads":
            return [chain(call("len", call("crossout", one, other)), ">=", number(1))]
        case "differs":
            return [equated(call("put", other, ANY, pattern("?")), one)]
        case "drawn" if other.kind == "literal" and len(other.text) < 3:
            raise UnreadableError
        case "drawn" | "only":
            return [node(relation, one, other)]
    return [equated(one, other, _SYMBOLS.get(relation, "="))]


def spelled_out(scene: Scene, text: Node) -> Node:
    """A member that the text is, so that it must be a real word."""
    if text.kind in ("member", "literal", "attribute"):
        return text
    member = scene.member(Description())
    scene.require(equated(text, member))
    return member


def equated(one: Node, other: Node, symbol: str = "=") -> Node:
    """A text that was scrambled or spoken meets the other side by `~` or `sounds`."""
    if one == other:
        raise UnreadableError
    if one.kind == "rack":
        return node("drawn", other, one.children[0])
    sides = [one, other]
    if symbol in ("=", "~") and not any(each.kind == "spoken" for side in sides for each in side.walk()):
        if symbol == "~" or any(map(_is_scrambled, sides)):
            return chain(_in_any_order(one), "~", _in_any_order(other))
        return (
            chain(one, "=", other)
            if not any(function_of(each) == "phones" for each in one.walk())
            else chain(one, "sounds", other)
        )
    sides = [rewritten(side, _unspoken) for side in sides]
    return chain(sides[0], "sounds" if symbol in ("=", "~") else symbol, sides[1])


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
            return [chain(text, "=", call("plural", name("noun")))]
        case "longest" | "shortest":
            return [node("order", node("sort_key", call("len", text), text="desc" * (relation == "longest")))]
        case "singular":
            return []
        case "bee":
            return [chain(call("len", text), ">=", number(4)), node("reuse")]
        case "pangram":
            return [chain(call("len", call("distinct", text)), "=", number(7)), node("reuse")]
        case "reuse" | "once":
            return [node(relation)]
        case "surname":
            return [node(relation, text)]
    return None


def regex_of(text: Text) -> str | None:
    """For what can be told from its letters alone."""
    match text:
        case Literal():
            return text.text.replace(" ", "")
        case Either() if all(found := [regex_of(each) or "" for each in text.texts]):
            return f"[{''.join(found)}]" if max(map(len, found)) == 1 else f"({'|'.join(found)})"
        case Part(of=None, places=(), but=False, unit="letter" | "vowel" | "consonant") if (
            text.count or text.qualities or text.unit != "letter"
        ):
            one = text.letters or CLASSES[text.unit]
            if text.qualities == ("doubled",) and text.count < 2:
                return one * 2 if text.letters else rf"({one})\1"
            if set(text.qualities) <= {"consecutive", "every"} and (text.letters or text.unit != "letter"):
                return one + (
                    f"{{{text.count}}}" if text.count > 1 else "+" * (not text.count and not text.letters)
                )
    return None


def matching(text: Node, relation: str, regex: str, where: Where | None) -> Clauses:
    """It starts with, ends with, holds or is what the regular expression matches."""
    side = (
        where.side
        if where
        else {"starts": "before", "ends": "after", "bounds": "around"}.get(relation, "inside")
    )
    if side == "around":
        return [*matching(text, "starts", regex, None), *matching(text, "ends", regex, None)]
    if where and side in ("at", "middle"):
        length = len(regex) if regex.isalnum() else 1
        place = span(where.place, where.place + length - 1) if side == "at" else name("middle")
        return matching(index(text, place), "same", regex, None)
    if side not in ("before", "after", "inside"):
        raise UnreadableError
    if regex.isalnum() and (side != "inside" or relation == "same"):
        places = {"before": [span(1, len(regex))], "after": [span(-len(regex), -1)]}.get(side)
        return [chain(index(text, *places) if places else text, "=", literal(regex))]
    return [
        matches(
            text,
            "^" * (side == "before" or relation == "same")
            + regex
            + "$" * (side == "after" or relation == "same"),
        )
    ]


def counted(texts: Slots, count: Count) -> Clauses:
    """Of these texts together."""
    amount, qualities = count.amount, set(count.qualities)
    if "consecutive" in qualities and not qualities - {"consecutive"}:
        if not (
            regex := regex_of(
                Part(count.unit, count=amount.low, letters=count.letters, qualities=("consecutive",))
            )
        ):
            raise UnreadableError
        found = matches(gathered("sum", texts), regex)
        return [found if amount.high != 0 else node("negate", found)]
    if count.letters and "doubled" in qualities:
        found = matches(gathered("sum", texts), count.letters * 2)
        return [found if amount.high != 0 else node("negate", found)]
    if count.letters and amount in (Amount(1), Amount(0, 0)) and not qualities:
        found = matches(gathered("sum", texts), count.letters)
        return [found if amount.low else node("negate", found)]
    measures = [_measure(text, count, qualities) for text in texts]
    clauses = _within(gathered("sum", measures), amount)
    if "once" in qualities or {"different", "doubled"} <= qualities:
        plain = [_measure(text, count, qualities - {"different", "once"}) for text in texts]
        clauses += _within(gathered("sum", plain), amount)
    return clauses


def _measure(text: Node, count: Count, qualities: set[str]) -> Node:
    functions = {"word": "wordcount", "name": "wordcount", "syllable": "syllables", "value": "value"}
    if count.unit in functions and not qualities:
        return call(functions[count.unit], text)
    if count.unit not in (*CLASSES, "sound") or qualities - {
        "doubled",
        "silent",
        "different",
        "repeated",
        "once",
        "consecutive",
    }:
        raise UnreadableError
    for quality, function in (("doubled", "doubles"), ("silent", "silent")):
        text = call(function, text) if quality in qualities else text
    if count.letters:
        text = call("keep", text, literal(count.letters))
    if count.unit != "letter":
        text = call("phones" if count.unit == "sound" else f"{count.unit}s", text)
    if "repeated" in qualities:
        return call("len", call("distinct", call("minus", text, call("distinct", text))))
    return call("len", call("distinct", text) if "different" in qualities else text)


def _within(measure: Node, amount: Amount) -> Clauses:
    if amount.low == amount.high:
        return [chain(measure, "=", number(amount.low))]
    bounds = [(">=", amount.low)] * bool(amount.low) + [("<=", amount.high or 0)] * (amount.high is not None)
    return [chain(measure, symbol, number(bound)) for symbol, bound in bounds]


def of_lengths(scene: Scene, text: Node, lengths: tuple[int, ...]) -> Clauses:
    if len(lengths) == 1:
        return [chain(call("len", text), "=", number(lengths[0]))]
    scene.require(chain(call("wordcount", text), "=", number(len(lengths))))
    return [
        chain(call("len", word), "=", number(each))
        for word, each in zip(scene.words(text), lengths, strict=True)
    ]


def fitting(scene: Scene, text: Node, shape: str) -> Clauses:
    words = shape.split()
    if "*" not in shape:
        regex = "".join(words).replace("?", ".")
        return [
            *of_lengths(scene, text, tuple(map(len, words))),
            *[matches(text, f"^{regex}$")] * bool(regex.strip(".")),
        ]
    if len(words) == 1:
        return [
            matches(text, re.sub(r"^\^\.\*|\.\*\$$", "", f"^{shape.replace('?', '.').replace('*', '.*')}$"))
        ]
    scene.require(chain(call("wordcount", text), "=", number(len(words))))
    given = [(word, each) for word, each in zip(scene.words(text), words, strict=True) if each != "*"]
    return [
        clause
        for word, each in given
        for clause in ([chain(word, "=", literal(each))] if each.isalpha() else fitting(scene, word, each))
    ]
