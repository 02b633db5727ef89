"""Finds where the grammar's rules match among a text's tokens."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from db.text.nouns import word_set
from solvers.phrasebook.parse.grammar import Call, Choice, Element, Note, Word, rules
from solvers.phrasebook.parse.tokens import Token
from solvers.phrasebook.parse.wildcards import IDLE_WORD, NEEDS, TAKE_NO_WORD, Wildcards, kinds_of

# Inside a rule, these may stand anywhere.
_IDLE_WORDS = word_set("just only simply exactly right over around back up along also somehow")
_DEEPEST = 30  # Rules that list things call themselves.
_ANY, _NONE = "#any", "#none"  # Among what an element may open with: any token, and no token.

Features = tuple[tuple[str, Any], ...]
Found = dict[int, tuple[float, Features]]  # The cheapest way to reach each end.


class Match(NamedTuple):
    start: int
    end: int
    cost: float = 0
    features: Features = ()

    def get(self, key: str, default: Any = None) -> Any:
        return next((value for name, value in self.features if name == key), default)

    def all(self, key: str) -> list[Any]:
        return [value for name, value in self.features if name == key]

    def holds(self, key: str) -> bool:
        """At any depth."""
        return any(
            name == key or (isinstance(value, Match) and value.holds(key)) for name, value in self.features
        )


class Matcher:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self._words = [token.word for token in tokens] + [""]
        self._kinds = [*map(kinds_of, tokens), frozenset()]
        self._wildcards = Wildcards(tokens, self._rule).rules
        self._known: dict[tuple[str, int], Found] = {}
        self._depth = 0

    def matches(self, rule: str, start: int) -> list[Match]:
        """The longest first."""
        found = sorted(self._rule(rule, start).items(), reverse=True)
        return [Match(start, end, *best) for end, best in found if end > start]

    def alternatives(self, rule: str, start: int) -> Iterator[Match]:
        """The matches of each alternative, even where they end alike."""
        for elements in rules()[rule].alternatives:
            found = self._sequence(elements, start)
            yield from (Match(start, end, *best) for end, best in found.items() if end > start)

    def _rule(self, name: str, at: int) -> Found:
        if (name, at) not in self._known:
            self._depth += 1
            self._known[name, at] = {} if self._depth > _DEEPEST else self._choice(rules()[name], at)
            self._depth -= 1
        return self._known[name, at]

    def _choice(self, choice: Choice, at: int) -> Found:
        found: Found = {}
        for elements in _worth_trying(choice, self._kinds[at]):
            for end, (cost, features) in self._sequence(elements, at).items():
                _keep(found, end, cost, features)
        return found

    def _sequence(self, elements: Sequence[Element], start: int) -> Found:
        reached: Found = {start: (0, ())}
        for element in elements:
            before, reached = reached, {}
            for at, (cost, features) in before.items():
                for end, (more, further) in self._element(element, at).items():
                    _keep(reached, end, cost + more, features + further)
                if at > start and self._words[at] in _IDLE_WORDS:
                    for end, (more, further) in self._element(element, at + 1).items():
                        _keep(reached, end, cost + IDLE_WORD + more, features + further)
            if not reached:
                break
        return reached

    def _element(self, element: Element, at: int) -> Found:
        if isinstance(element, Word):
            return {at + 1: (0, ())} if self._words[at] in element.forms else {}
        if isinstance(element, Choice):
            return self._choice(element, at)
        if isinstance(element, Note):
            return {at: (0, element.features)}
        return self._call(*element, at) if at < len(self.tokens) else {}

    def _call(self, rule: str, label: str | None, at: int) -> Found:
        if rule[0] in "?!":
            return {at: (0, ())} if bool(self._rule(rule[1:], at)) == (rule[0] == "?") else {}
        if rule in self._wildcards:
            ends = self._wildcards[rule](at)
            return {end: (cost, ((label, value),) if label else ()) for end, cost, value in ends}
        if label is None:
            return self._rule(rule, at)
        found = self._rule(rule, at).items()
        return {end: (cost, ((label, Match(at, end, cost, features)),)) for end, (cost, features) in found}


def _keep(found: Found, end: int, cost: float, features: Features) -> None:
    if end not in found or cost < found[end][0] - 1e-9:
        found[end] = cost, features


def _worth_trying(choice: Choice, kinds: frozenset[str]) -> list[tuple[Element, ...]]:
    """Most alternatives cannot open with this token, and skipping those is most of the matcher's speed."""
    return [
        elements
        for elements, openers in _with_openers(choice)
        if _ANY in openers or _NONE in openers or not openers.isdisjoint(kinds)
    ]


@cache
def _with_openers(choice: Choice) -> list[tuple[tuple[Element, ...], frozenset[str]]]:
    return [(elements, _openers(elements)) for elements in choice.alternatives]


def _openers(elements: Iterable[Element]) -> frozenset[str]:
    """The words and kinds of token that a sequence may open with."""
    found: set[str] = set()
    for element in elements:
        found |= (own := _openers_of(element)) - {_NONE}
        if _NONE not in own:
            return frozenset(found)
    return frozenset(found | {_NONE})


def _openers_of(element: Element) -> frozenset[str]:
    match element:
        case Word():
            return element.forms
        case Choice():
            return frozenset().union(*(openers for _, openers in _with_openers(element)))
        case Call("PHRASE"):
            return _openers_of(rules()["phrase_start"])
        case Call(rule) if rule in rules():
            return _openers_of(rules()[rule])
        case Call(rule) if rule not in TAKE_NO_WORD and rule[0] not in "?!":
            return frozenset({NEEDS.get(rule, _ANY)})
    return frozenset({_NONE})
