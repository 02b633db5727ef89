"""The clauses that count a text's parts, or test its spelling."""

import re
from collections import Counter
from itertools import product

from db.text.letters import fold
from solvers.english.choosing import UnreadableError
from solvers.english.meaning import Amount, Both, Count, Either, Literal, Part, Text, Where
from solvers.english.resolve.pieces import CLASSES
from solvers.english.resolve.scene import Clauses, Scene, Slots
from solvers.language.syntax import Node
from solvers.language.writing import call, chain, gathered, index, literal, matches, name, node, number, span

# "A word" and "one letter" count nothing of a text.
_NO_COUNTS = {"letter": (Amount(0, 0), Amount(1, 1), Amount(1)), "word": (Amount(0, 0), Amount(1))}


def spelled_with(scene: Scene, texts: Slots, relation: str, other: Text, where: Where | None) -> Clauses:
    """None at all, unless the object is letters or a class of them."""
    is_anywhere = relation == "contains" and (not where or where.side == "inside")
    is_apart = isinstance(other, Literal) and other.apart and is_anywhere
    if (
        isinstance(other, Literal)
        and is_apart
        and (not other.text[1:] or scene.prefers("letters_apart", "letters_together"))
    ):
        counts = [Count(Amount(times), letters=letter) for letter, times in Counter(fold(other.text)).items()]
        return [clause for text in texts for count in counts for clause in counted((text,), count)]
    items = other.texts if isinstance(other, Both) else (other,)
    if isinstance(other, Both) and any(isinstance(each, Literal) and each.apart for each in items):
        found = [spelled_with(scene, texts, relation, each, where) for each in items]
        return [clause for clauses in found for clause in clauses] if all(found) else []
    regexes, is_paired = [regex_of(each) or "" for each in items], items[1:] and relation != "contains"
    if not all(regexes) or (is_paired and len(items) != len(texts)):
        return []
    pairs = zip(texts, regexes, strict=True) if is_paired else product(texts, regexes)
    return [clause for text, regex in pairs for clause in _matching(text, relation, regex, where)]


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


def _matching(text: Node, relation: str, regex: str, where: Where | None) -> Clauses:
    """It starts with, ends with, holds or is what the regular expression matches."""
    side = (
        where.side
        if where
        else {"starts": "before", "ends": "after", "bounds": "around"}.get(relation, "inside")
    )
    if side == "around":
        return [*_matching(text, "starts", regex, None), *_matching(text, "ends", regex, None)]
    if where and side in ("at", "middle"):
        length = len(regex) if regex.isalnum() else 1
        place = span(where.place, where.place + length - 1) if side == "at" else name("middle")
        return _matching(index(text, place), "same", regex, None)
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
    if not (qualities or count.letters) and amount in _NO_COUNTS.get(count.unit, ()):
        raise UnreadableError
    measures = [_measure(text, count, qualities) for text in texts]
    clauses = _within(gathered("sum", measures), amount)
    if "once" in qualities or {"different", "doubled"} <= qualities:
        plain = [_measure(text, count, qualities - {"different", "once"}) for text in texts]
        clauses += _within(gathered("sum", plain), amount)
    return clauses


def compared(text: Node, unit: str, how: str, other_unit: str) -> Node:
    """As in "more vowels than consonants"."""
    one, other = (_measure(text, Count(Amount(), each), set()) for each in (unit, other_unit))
    return chain(one, {"more": ">", "fewer": "<"}.get(how, "="), other)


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
