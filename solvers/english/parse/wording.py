"""Puts a text's phrases and descriptions together as records, in the order in which they take effect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from solvers.english.parse.features import filled, tokens_of
from solvers.english.parse.matcher import SMALL_WORDS, Match, Matcher
from solvers.english.parse.phrases import phrases
from solvers.english.parse.things import Describer
from solvers.english.parse.tokens import STOP, Token, tokenize
from solvers.english.records import Opening, Outcome, Record, Selection, Size, Step, Thing, WholeQuery

_INSIDE_DESCRIPTIONS = ("size", "condition", "filler")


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
    if not any(match.get("is") in ("opening", "query") for match in found):
        # A short ask, such as "five-letter birds", is a description with no verb.
        start = next(
            (at for at, token in enumerate(matcher.tokens) if at not in asides and token.word != STOP), 0
        )
        if not any(
            match.start == start
            and match.get("is") in ("step", "outcome")
            and (match.holds("thing") or match.holds("literal"))
            for match in found
        ):
            before = [match for match in found if match.start < start]
            found = [*before, Match(start, start, 0, (("is", "opening"),)), *found[len(before) :]]
    records = list(_records(matcher, found)) if matcher.tokens else []
    likewise = next((match.start for match in reversed(found) if match.get("likewise")), -1)
    return Wording(matcher.tokens, _by_analogy(records, likewise), fillers, asides)


def _by_analogy(records: list[Record], likewise: int) -> list[Record]:
    """ "Name another with this property" repeats the example's steps, unless they are told again."""
    for index, record in enumerate(records):
        is_told_again = any(isinstance(each, Outcome | Step) for each in records[index:])
        if isinstance(record, Opening) and likewise in record.tokens and not is_told_again:
            example = [_generalized(each) for each in records[:index] if not isinstance(each, Opening | Size)]
            return [*records[index:], *example]
    return records


def _generalized(record: Record) -> Record:
    """The example's own texts give way to the text in hand, and to any word."""

    def of_the_hand(selections: tuple[Selection, ...]) -> tuple[Selection, ...]:
        return tuple(replace(each, of=replace(each.of, thing=None, noun="")) for each in selections)

    if isinstance(record, Outcome):
        things = (Thing(each.tokens, form="word") if each.literal else each for each in record.things)
        return replace(record, subject=of_the_hand(record.subject), things=tuple(things))
    return replace(record, what=of_the_hand(record.what)) if isinstance(record, Step) else record


def _records(matcher: Matcher, found: list[Match]) -> Iterator[Record]:
    describer = Describer(matcher)
    held: list[Record] = []  # An outcome waits for the steps worded after it: "… if you drop the S".
    held_until = 0
    index = 0
    while index < len(found):
        match = found[index]
        index += 1
        kind = match.get("is")
        continues = match.start <= held_until and matcher.tokens[match.start - 1].word not in ("and", "then")
        if not (kind == "step" and match.get("earlier") and continues):
            yield from held
            held = []
        if kind == "step":
            yield from describer.features.steps(match)
            held_until = match.end
        elif kind == "condition" or (kind == "size" and _stands_alone(matcher, match)):
            yield describer.record(match)
        elif kind == "query":
            yield WholeQuery(tokens_of(match), filled(match))
        elif kind in ("opening", "outcome"):
            within, inside = (
                (range(0), []) if match.get("object") else _description(matcher.tokens, match, found[index:])
            )
            index += len(inside)
            if phrase := match.get("thing"):
                within, inside = phrase, phrases(matcher, phrase, "attribute")
            things, shared = describer.things(within, inside)
            tokens = range(match.start, max(match.end, within.stop))
            if given := match.get("object"):
                things = [Thing(tokens_of(given), also=each) for each in describer.features.selections(given)]
            if kind == "opening":
                yield from (
                    Opening(tokens, tuple(things), bool(match.get("restart")), bool(match.get("question"))),
                    *shared,
                )
                continue
            if match.get("meaning"):
                things = [
                    replace(thing, literal="", clue=thing.clue or tuple(thing.literal.split()), meaning=True)
                    for thing in things
                ]
            subject = describer.features.selections(match.get("subject")) if match.get("subject") else ()
            if match.get("restart"):
                yield Step(tokens_of(match), "join", restart=True)
            relation, describes = match.get("relation", ""), bool(match.get("describes"))
            held, held_until = (
                [
                    Outcome(tokens, tuple(things), subject, relation, bool(match.get("each")), describes),
                    *shared,
                ],
                tokens.stop,
            )
    yield from held


def _stands_alone(matcher: Matcher, size: Match) -> bool:
    """Outside a description, a size in the middle of a clause is of something else."""
    return bool(size.get("of") or matcher.matches("clause", size.start) or matcher.matches("sized", size.end))


def _description(tokens: Sequence[Token], opener: Match, later: Sequence[Match]) -> tuple[range, list[Match]]:
    """It runs to the end of the sentence, or to the next phrase that is no part of a description."""
    end = next(
        at for at in range(opener.end, len(tokens) + 1) if at == len(tokens) or tokens[at].word == STOP
    )
    inside = list(
        takewhile(lambda match: match.start < end and match.get("is") in _INSIDE_DESCRIPTIONS, later)
    )
    end = min([end, *(match.start for match in later[len(inside) :][:1])])
    floor = max([opener.end, *(match.end for match in inside)])
    while end > floor and tokens[end - 1].word in _DANGLING:
        end -= 1
    return range(opener.end, max(end, floor)), inside


_DANGLING = SMALL_WORDS & {
    "and",
    "then",
    "that",
    "which",
    "but",
    "so",
    "if",
    "when",
    "you",
    "to",
    "or",
    "whose",
} | {"now"}
