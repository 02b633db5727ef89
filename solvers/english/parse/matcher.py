"""Finds where the grammar's rules match among a text's tokens."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from db.text.nouns import word_set
from solvers.english.parse.grammar import Call, Choice, Element, Note, Word, rules
from solvers.english.parse.tokens import SMALL_WORDS, STOP, Token

_OPENERS = word_set(". and then now but so next finally or please")
_CLOSERS = word_set(". and then to but so or if when by")
_BEFORE_NOUNS = word_set(
    "the a an first second last its his her their whose each 's same full brand common there"
)
_IDLE_WORDS = word_set("just only simply exactly right over around back up along also somehow")
_LONGEST_PHRASE, _FEW = 14, 8
_LONGEST_LIST = 30  # Rules that list things call themselves, so this bounds their depth.
# What a guess costs, where a word that a rule spells out gains 1.
_GUESSED_NOUN, _GUESSED_PHRASE_WORD, _GUESSED_VERB, _SKIPPED_WORD = 0.4, 0.15, 1, 0.9

Features = tuple[tuple[str, Any], ...]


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


Found = dict[int, tuple[float, Features]]  # The cheapest way to reach each end.


class Matcher:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self._words = [token.word for token in tokens] + [STOP]
        self._known: dict[tuple[str, int], Found] = {}
        self._depth = 0
        self._built_in: dict[str, Callable[[int], Iterator[tuple[int, float, Any]]]] = {
            "^": lambda at: self._nothing(
                at, tokens[at].pause or self._follows(at, _OPENERS) or tokens[at].written.istitle()
            ),
            "$": lambda at: self._nothing(at, tokens[at].pause or self._words[at] in _CLOSERS),
            ",": lambda at: self._nothing(at, tokens[at].pause or self._follows(at, [STOP])),
            "START": lambda at: self._nothing(at, tokens[at].pause == ":" or self._follows(at, [STOP])),
            "VERB": lambda at: self._nothing(at, tokens[at].pause or not self._follows(at, _BEFORE_NOUNS)),
            "CAPITAL": lambda at: self._nothing(at, tokens[at].written[0].isupper()),
            "NUMBER": lambda at: self._one(at, tokens[at].number),
            "ORDINAL": lambda at: self._one(at, tokens[at].ordinal),
            "LENGTHS": lambda at: self._one(at, tokens[at].lengths),
            "FORM": lambda at: self._one(at, tokens[at].joint),
            "PATTERN": lambda at: self._one(at, not set("?*").isdisjoint(word := self._words[at]) and word),
            "LETTER": lambda at: self._one(at, len(tokens[at].literal) == 1 and tokens[at].literal),
            "LITERAL": self._literal,
            "BARE": self._bare,
            "NOUN": self._noun,
            "DO": self._verb,
            "DONE": lambda at: self._one(
                at, self._words[at].endswith("ed") and self._words[at], _GUESSED_VERB
            ),
            "PHRASE": self._phrase,
            "SOME": self._some,
            "FEW": self._few,
            "REST": self._rest,
        }

    def matches(self, rule: str, start: int) -> list[Match]:
        """The longest first."""
        found = sorted(self._rule(rule, start).items(), reverse=True)
        return [Match(start, end, *best) for end, best in found if end > start]

    def alternatives(self, rule: str, start: int) -> Iterator[Match]:
        """The matches of each alternative, even where they end alike."""
        for elements in rules()[rule].alternatives:
            found = self._choice(Choice((elements,)), start)
            yield from (Match(start, end, *best) for end, best in found.items() if end > start)

    def _rule(self, name: str, at: int) -> Found:
        if (name, at) not in self._known:
            self._depth += 1
            too_deep = self._depth > _LONGEST_LIST
            self._known[name, at] = {} if too_deep else self._choice(rules()[name], at)
            self._depth -= 1
        return self._known[name, at]

    def _choice(self, choice: Choice, at: int) -> Found:
        found: Found = {}
        for elements in choice.alternatives:
            reached: Found = {at: (0, ())}
            for element in elements:
                before, reached = reached, {}
                for middle, (cost, features) in self._past_idle_words(before, at):
                    for end, (more, further) in self._element(element, middle).items():
                        _keep(reached, end, cost + more, features + further)
                if not reached:
                    break
            for end, (cost, features) in reached.items():
                _keep(found, end, cost, features)
        return found

    def _past_idle_words(self, reached: Found, start: int) -> Iterator[tuple[int, tuple[float, Features]]]:
        """Inside a rule, a word such as "just" may stand anywhere."""
        for at, (cost, features) in reached.items():
            yield at, (cost, features)
            if at > start and self._words[at] in _IDLE_WORDS:
                yield at + 1, (cost + _SKIPPED_WORD, features)

    def _element(self, element: Element, at: int) -> Found:
        if isinstance(element, Word):
            return {at + 1: (0, ())} if at < len(self.tokens) and self._words[at] in element.forms else {}
        if isinstance(element, Choice):
            return self._choice(element, at)
        if isinstance(element, Note):
            return {at: (0, element.features)}
        return self._call(element, at) if at < len(self.tokens) else {}

    def _call(self, call: Call, at: int) -> Found:
        rule, label = call
        if rule[0] in "?!":
            return {at: (0, ())} if bool(self._rule(rule[1:], at)) == (rule[0] == "?") else {}
        if rule in self._built_in:
            found = self._built_in[rule](at)
            return {end: (cost, ((label, value),) if label else ()) for end, cost, value in found}
        if label is None:
            return self._rule(rule, at)
        return {
            end: (cost, ((label, Match(at, end, cost, features)),))
            for end, (cost, features) in self._rule(rule, at).items()
        }

    def _one(self, at: int, value: Any, cost: float = 0) -> Iterator[tuple[int, float, Any]]:
        if value:
            yield at + 1, cost, value

    def _nothing(self, at: int, holds: object) -> Iterator[tuple[int, float, Any]]:
        if holds:
            yield at, 0, True

    def _follows(self, at: int, words: Collection[str]) -> bool:
        return not at or self._words[at - 1] in words

    def _literal(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """A text in quotes, a letter, or a run of words in capitals."""
        words: list[str] = []
        for end, token in enumerate(self.tokens[at:], at + 1):
            if not token.literal or (words and (token.pause or not token.written.isupper())):
                return
            words.append(token.literal)
            yield end, 0.05, " ".join(words)
            if not token.written.isupper():
                return

    def _bare(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """Words that stand for themselves with no quotes: one, or a run in title case, or up to the stop."""
        end = at + 1
        if (self._words[at] in SMALL_WORDS and not self.tokens[at].written.istitle()) or not self._words[at]:
            return
        yield end, _GUESSED_NOUN, self._words[at]
        while self._words[end] not in (STOP, "") and not self.tokens[end].pause and end - at < 8:
            end += 1
            run = self.tokens[at:end]
            named = [token.written[0].isupper() for token in run]
            if (named[0] and named[-1]) or (
                self._words[end] == STOP and SMALL_WORDS.isdisjoint(self._words[at:end])
            ):
                yield end, _GUESSED_NOUN * len(run), " ".join(self._words[at:end])

    def _noun(self, at: int) -> Iterator[tuple[int, float, Any]]:
        token = self.tokens[at]
        is_plain = token.word.isalpha() and not (token.pause or token.number or token.ordinal)
        if is_plain and token.word not in SMALL_WORDS and not self._rule("not_a_noun", at):
            yield at + 1, _GUESSED_NOUN, token.word

    def _verb(self, at: int) -> Iterator[tuple[int, float, Any]]:
        is_plain = (
            self._words[at].isalpha() and self._words[at] not in SMALL_WORDS and not self.tokens[at].literal
        )
        return self._one(at, is_plain and not self._rule("ask_for", at), _GUESSED_VERB)

    def _phrase(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """A description inside a step, such as "a small bird". It runs to the first word that ends one."""
        if not (opening := self._rule("phrase_start", at)) or self._rule("not_a_phrase", at):
            return
        first = end = max(opening)
        while end - at < _LONGEST_PHRASE and self._words[end] != STOP and not self.tokens[end].pause:
            if inner := self._rule("inside_phrase", end):
                end = max(inner)
            elif self._rule("phrase_end", end):
                break
            else:
                end += 1
        if end > first:
            yield end, _GUESSED_PHRASE_WORD * (end - at), range(at, end)

    def _some(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """Any words of this sentence, or none."""
        for end in range(at, self._sentence_end(at) + 1):
            yield end, 0, True

    def _few(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """A few words of this sentence, which gain next to nothing."""
        for end in range(at, min(at + _FEW, self._sentence_end(at)) + 1):
            yield end, _SKIPPED_WORD * (end - at), True

    def _rest(self, at: int) -> Iterator[tuple[int, float, Any]]:
        yield self._sentence_end(at), 0, True

    def _sentence_end(self, at: int) -> int:
        end = at
        while self._words[end] != STOP and (end == at or self.tokens[end].pause != ":") and end - at < 80:
            end += 1
        return end


def _keep(found: Found, end: int, cost: float, features: Features) -> None:
    if end not in found or cost < found[end][0] - 1e-9:
        found[end] = cost, features
