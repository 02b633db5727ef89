"""The grammar's built-in rules, which match by what a token is like and not by its word."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any

from db.text.nouns import word_set
from solvers.phrasebook.parse.tokens import SMALL_WORDS, STOP, Token

_OPENERS = word_set(". and then now but so next finally or please")
_CLOSERS = word_set(". and then to but so or if when by")
_BEFORE_NOUNS = word_set(
    "the a an first second last its his her their whose each 's same full brand common there not"
)
_LONGEST_SENTENCE, _LONGEST_PHRASE, _FEW = 80, 14, 8
# What a guess costs for each word, where a word that a rule spells out gains 1.
_LITERAL, _PHRASE_WORD, _NOUN, IDLE_WORD, _VERB = 0.05, 0.15, 0.4, 0.9, 1.0

Ends = Iterable[tuple[int, float, Any]]  # Where a match ends, its cost, and what it found.
# The rules that take no word, and the kind of token that each other rule needs first, if it needs one.
TAKE_NO_WORD = frozenset({"START", "^", "$", ",", "VERB", "CAPITAL"})
NEEDS = {"NUMBER": "#number", "ORDINAL": "#ordinal", "LETTER": "#literal", "LITERAL": "#literal"}
NEEDS |= dict.fromkeys(("LENGTHS", "FORM", "PATTERN"), "#other")


def kinds_of(token: Token) -> frozenset[str]:
    """Its word, and each kind in NEEDS that it is."""
    kinds = {"#number": token.number, "#ordinal": token.ordinal, "#literal": token.literal}
    kinds["#other"] = not token.word.isalnum()
    return frozenset({token.word, *(kind for kind, holds in kinds.items() if holds)})


class Wildcards:
    def __init__(self, tokens: Sequence[Token], ends_of: Callable[[str, int], Collection[int]]) -> None:
        self._tokens, self._ends_of = tokens, ends_of
        words = self._words = [token.word for token in tokens] + [STOP]

        def follows(at: int, before: Collection[str]) -> bool:
            return not at or words[at - 1] in before

        self.rules: dict[str, Callable[[int], Ends]] = {
            "START": lambda at: _nothing(at, tokens[at].pause == ":" or follows(at, [STOP])),
            "^": lambda at: _nothing(
                at, tokens[at].pause or follows(at, _OPENERS) or tokens[at].written.istitle()
            ),
            "$": lambda at: _nothing(at, tokens[at].pause or words[at] in _CLOSERS),
            ",": lambda at: _nothing(at, tokens[at].pause or follows(at, [STOP])),
            "VERB": lambda at: _nothing(at, not at or tokens[at].pause or not follows(at, _BEFORE_NOUNS)),
            "CAPITAL": lambda at: _nothing(at, tokens[at].written[0].isupper()),
            "NUMBER": lambda at: _one(at, tokens[at].number),
            "ORDINAL": lambda at: _one(at, tokens[at].ordinal),
            "LENGTHS": lambda at: _one(at, tokens[at].lengths),
            "FORM": lambda at: _one(at, tokens[at].joint),
            "PATTERN": lambda at: _one(at, set("?*") & set(words[at]) and words[at]),
            "LETTER": lambda at: _one(at, len(tokens[at].literal) == 1 and tokens[at].literal),
            "LITERAL": self._literal,
            "BARE": self._bare,
            "NOUN": self._noun,
            "PHRASE": self._phrase,
            "DO": lambda at: _one(
                at, self._is_plain(at) and not tokens[at].literal and not ends_of("ask_for", at), _VERB
            ),
            "DONE": lambda at: _one(at, words[at].endswith("ed"), _VERB),
            "FEW": lambda at: ((end, IDLE_WORD * (end - at), True) for end in self._ends(at)[: _FEW + 1]),
            "SOME": lambda at: ((end, 0, True) for end in self._ends(at)),
            "REST": lambda at: [(self._ends(at)[-1], 0, True)],
        }

    def _is_plain(self, at: int) -> bool:
        return self._words[at].isalpha() and self._words[at] not in SMALL_WORDS

    def _ends(self, at: int) -> range:
        """From here to the end of the sentence, or to a colon, a dash or a closing bracket."""
        end = at
        while self._words[end] != STOP and end - at < _LONGEST_SENTENCE:
            if end > at and self._tokens[end].pause.strip() in (":", "—", "–", "--", "-", ")"):
                break
            end += 1
        return range(at, end + 1)

    def _literal(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """A text in quotes, a letter, or a run of words in capitals."""
        words: list[str] = []
        for end, token in enumerate(self._tokens[at : at + _FEW], at + 1):
            if not token.literal or (words and (token.pause or not token.written.isupper())):
                return
            words.append(token.literal)
            yield end, _LITERAL, " ".join(words)
            if not token.written.isupper():
                return

    def _bare(self, at: int) -> Iterator[tuple[int, float, Any]]:
        """Words that stand for themselves with no quotes: one, or a run in title case, or up to the stop."""
        tokens, words = self._tokens, self._words
        if not words[at] or (words[at] in SMALL_WORDS and not tokens[at].written.istitle()):
            return
        for end in range(at + 1, at + _FEW + 1):
            is_a_title = tokens[at].written[0].isupper() and tokens[end - 1].written[0].isupper()
            if end == at + 1 or is_a_title or (words[end] == STOP and SMALL_WORDS.isdisjoint(words[at:end])):
                yield end, _NOUN * (end - at), " ".join(words[at:end])
            if words[end] in (STOP, "") or tokens[end].pause:
                return

    def _noun(self, at: int) -> Ends:
        token = self._tokens[at]
        is_unknown = not (token.pause or token.number or token.ordinal or self._ends_of("not_a_noun", at))
        return _one(at, self._is_plain(at) and is_unknown and token.word, _NOUN)

    def _phrase(self, at: int) -> Ends:
        """A description inside a step, such as "a small bird". It runs to the first word that ends one."""
        if not (opening := self._ends_of("phrase_start", at)) or self._ends_of("not_a_phrase", at):
            return []
        first = end = max(opening)
        while end - at < _LONGEST_PHRASE and self._words[end] != STOP and not self._tokens[end].pause:
            if not (inner := self._ends_of("inside_phrase", end)) and self._ends_of("phrase_end", end):
                break
            end = max(inner, default=end + 1)
        return [(end, _PHRASE_WORD * (end - at), range(at, end))] if end > first else []


def _one(at: int, value: Any, cost: float = 0) -> Ends:
    return [(at + 1, cost, value)] if value else []


def _nothing(at: int, holds: object) -> Ends:
    return [(at, 0, True)] if holds else []
