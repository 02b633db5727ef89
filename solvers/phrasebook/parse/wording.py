"""Puts a text's phrases and descriptions together as records, in the order in which they take effect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from db.text.nouns import word_set
from solvers.phrasebook.parse.descriptions import Describer
from solvers.phrasebook.parse.features import filled, tokens_of
from solvers.phrasebook.parse.matcher import Match, Matcher
from solvers.phrasebook.parse.phrases import phrases
from solvers.phrasebook.parse.tokens import SMALL_WORDS, STOP, Token, tokenize
from solvers.phrasebook.records import (
    Instruction,
    Opening,
    Outcome,
    Record,
    Selection,
    Size,
    Thing,
    WholeQuery,
)

_INSIDE_DESCRIPTIONS = ("size", "condition", "filler")
_DANGLING = word_set("and then now that which whose but so if when you to or")
_UNREAD_STEP = 3  # Telling words. So many, unread, before an outcome were most likely a step.


class Wording(NamedTuple):
    tokens: Sequence[Token]
    records: list[Record]
    fillers: frozenset[int]  # Tokens that ask for nothing, such as "What is it?"
    asides: frozenset[int]


def parse(text: str) -> Wording:
    matcher = Matcher(tokenize(text))
    found = phrases(matcher, range(len(matcher.tokens)))
    fillers, asides = (
        frozenset(at for match in found if match.get("is") == kind for at in tokens_of(match))
        for kind in ("filler", "aside")
    )
    said = [at for at, token in enumerate(matcher.tokens) if at not in asides and token.word != STOP]
    records = list(_Assembly(matcher, _with_an_opening(matcher, found, said)).records()) if said else []
    likewise = next((match.start for match in reversed(found) if match.get("likewise")), -1)
    return Wording(matcher.tokens, _by_analogy(records, likewise), fillers, asides)


def _with_an_opening(matcher: Matcher, found: list[Match], said: list[int]) -> list[Match]:
    """A text may open with a bare description, as "five-letter birds" and "A bird becomes a fish…" do."""
    wordplay = [match for match in found if match.get("is") in ("step", "outcome", "made_by")]
    if any(
        match.get("is") == "opening" and (not wordplay or match.start < wordplay[-1].start) for match in found
    ):
        return found
    closing = [match for match in found if match.get("is") == "opening"]
    if not all(matcher.matches("asks_again", match.end) for match in closing):
        return found  # All before it was an example.
    starts = [at for at in said if at == said[0] or matcher.tokens[at - 1].word == STOP]
    start = next((at for at in starts if matcher.matches("phrase_start", at)), said[0])
    if any(match.start <= start and (match.holds("thing") or match.holds("literal")) for match in wordplay):
        return found
    before = [match for match in found if match.start < start]
    return [*before, Match(start, start, 0, (("is", "opening"),)), *found[len(before) :]]


class _Assembly:
    def __init__(self, matcher: Matcher, found: list[Match]) -> None:
        self._matcher, self._tokens = matcher, matcher.tokens
        self._describer = Describer(matcher)
        self._features = self._describer.features
        self._waiting = found[::-1]
        self._read_to = 0

    def records(self) -> Iterator[Record]:
        while self._waiting:
            match = self._waiting.pop()
            unread = sum(token.word not in SMALL_WORDS for token in self._tokens[self._read_to : match.start])
            self._read_to = match.end
            match match.get("is"):
                case "step":
                    yield from self._features.steps(match)
                case "opening":
                    yield from self._opening(match)
                case "outcome":
                    yield from self._outcome(match, unread >= _UNREAD_STEP)
                case "query":
                    yield WholeQuery(tokens_of(match), filled(match))
                case "condition":
                    yield self._features.condition(match)
                case "size" if self._is_about_the_thing(match):
                    yield self._features.condition(match)

    def _opening(self, match: Match) -> Iterator[Record]:
        tokens, things, shared = self._described(match)
        if self._waiting and self._waiting[-1].get("is") == "made_by":
            verb = self._waiting.pop()
            end = self._sentence_end(verb.end)
            while self._waiting and self._waiting[-1].start < end and self._waiting[-1].get("is") == "step":
                yield from self._features.steps(self._waiting.pop())
            yield Outcome(range(tokens.start, verb.end), things)
        else:
            is_a_question = bool(match.get("question") or self._matcher.matches("asks_again", match.end))
            yield Opening(tokens, things, bool(match.get("restart")), is_a_question)
        yield from shared

    def _sentence_end(self, start: int) -> int:
        stops = (at for at, token in enumerate(self._tokens) if at >= start and token.word == STOP)
        return next(stops, start)

    def _outcome(self, match: Match, after_unread: bool) -> Iterator[Record]:
        tokens, things, shared = self._described(match)
        if match.get("meaning"):
            things = tuple(
                replace(each, literal="", clue=each.clue or tuple(each.literal.split()), meaning=True)
                for each in things
            )
        # Some steps are worded after their outcome: "… becomes a fish if you drop the S".
        goes_on = False
        while self._waiting and self._is_an_earlier_step(self._waiting[-1], goes_on):
            step = self._waiting.pop()
            self._read_to, goes_on = step.end, self._tokens[step.end].word == "and"
            yield from self._features.steps(step)
        yield Outcome(
            tokens,
            things,
            self._features.selections(match.get("subject")) if match.get("subject") else (),
            match.get("relation", ""),
            each=bool(match.get("each")),
            describes=bool(match.get("describes")),
            after_unread=after_unread,
        )
        yield from shared

    def _is_an_earlier_step(self, match: Match, goes_on: bool) -> bool:
        follows = match.start <= self._read_to + goes_on
        return match.get("is") == "step" and follows and bool(goes_on or match.get("earlier"))

    def _described(self, opener: Match) -> tuple[range, tuple[Thing, ...], Sequence[Record]]:
        """A description runs to the end of its sentence, or to the next phrase that is no part of one."""
        if given := opener.get("object"):
            texts = self._features.selections(given)
            return tokens_of(opener), tuple(Thing(tokens_of(given), also=each) for each in texts), []
        if phrase := opener.get("thing"):
            things, shared = self._describer.things(phrase)
            return tokens_of(opener), tuple(things), shared
        end = self._sentence_end(opener.end)
        later = [match for match in reversed(self._waiting) if match.start < end]
        inside = list(takewhile(lambda match: match.get("is") in _INSIDE_DESCRIPTIONS, later))
        del self._waiting[len(self._waiting) - len(inside) :]
        floor = max(match.end for match in (opener, *inside))
        end = max(floor, later[len(inside)].start if later != inside else end)
        while end > floor and self._tokens[end - 1].word in _DANGLING:
            end -= 1
        self._read_to = end
        things, shared = self._describer.things(range(opener.end, end), inside)
        return range(opener.start, end), tuple(things), shared

    def _is_about_the_thing(self, size: Match) -> bool:
        """Outside a description, a size in the middle of a clause is of something else."""
        matches = self._matcher.matches
        return bool(size.get("of") or matches("clause", size.start) or matches("sized", size.end))


def _by_analogy(records: list[Record], likewise: int) -> list[Record]:
    """ "Name another with this property" repeats the example's steps, unless they are told again."""
    for index, record in enumerate(records):
        is_told_again = any(isinstance(each, Outcome | Instruction) for each in records[index:])
        if isinstance(record, Opening) and likewise in record.tokens and not is_told_again:
            thing, result = record.things[0], Thing(range(0), form="word")
            if thing.count == 2:  # The example's text becomes the other of the two.
                result = replace(thing, count=1)
                record = replace(record, things=(result,))
            example = [each for each in records[:index] if not isinstance(each, Opening | Size)]
            return [record, *records[index + 1 :], *(_generalized(each, result) for each in example)]
    return records


def _generalized(record: Record, result: Thing) -> Record:
    """The example's own texts give way to the text in hand, and to the result."""

    def of_the_hand(selections: tuple[Selection, ...]) -> tuple[Selection, ...]:
        return tuple(replace(each, of=replace(each.of, thing=None, noun="")) for each in selections)

    if isinstance(record, Outcome):
        things = (result if each.literal else each for each in record.things)
        return replace(record, subject=of_the_hand(record.subject), things=tuple(things), after_unread=False)
    return replace(record, what=of_the_hand(record.what)) if isinstance(record, Instruction) else record
