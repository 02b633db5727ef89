"""Reads a puzzle by whole phrases. It goes once solvers.english alone solves as many unseen puzzles."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from solvers.phrasebook.parse.tokens import SMALL_WORDS, Token
from solvers.phrasebook.parse.wording import Wording, parse
from solvers.phrasebook.records import Opening, Record, WholeQuery
from solvers.phrasebook.write.choices import Choices, likeliest_first
from solvers.phrasebook.write.draft import DETAIL, PROPERTY, WORDPLAY, Query, UnwritableError
from solvers.phrasebook.write.writer import Writer

_MOST_READINGS = 8
_MOST_RECORDS = 40
_SHORT_ASK = 8  # Telling words. A longer text with no wordplay in it was not understood.
_ANYTHING_AT_ALL = re.compile(r'|"[^"]*"|(\(word\|phrase\)|anything|kind\("\w+"\) )( ?like .*)?')


class Candidate(NamedTuple):
    """One way to read a text."""

    query: str
    ignored: tuple[str, ...]
    confidence: float
    searchable: bool  # Whether enough was understood for its answers to be more than guesses.
    has_wordplay: bool  # Or else it only asks for members of a set.


def read(text: str) -> list[Candidate]:
    """The likeliest first. There is always one, whose query is empty if nothing was understood."""
    wording = parse(text)
    for record in wording.records:
        if isinstance(record, WholeQuery):
            return [_candidate(text, wording, [record], Query(record.query, WORDPLAY, frozenset()), 1)]
    records = wording.records[:_MOST_RECORDS]

    def write(choices: Choices) -> Query | None:
        with suppress(UnwritableError):
            return Writer(choices).write(records)
        return None

    found: dict[str, Candidate] = {}
    for query, confidence in likeliest_first(write):
        if query and query.text and query.text not in found:
            found[query.text] = _candidate(text, wording, records, query, confidence)
        if len(found) == _MOST_READINGS:
            break
    ranked = sorted(found.values(), key=lambda candidate: -candidate.confidence)
    return [each for each in ranked if each.searchable] or ranked[:1] or [_first_thing(text, wording)]


def _first_thing(text: str, wording: Wording) -> Candidate:
    openings = [record for record in wording.records if isinstance(record, Opening)][:1]
    with suppress(UnwritableError):
        return _candidate(text, wording, openings, Writer(Choices({})).write(openings), 1)._replace(
            searchable=False
        )
    return _candidate(text, wording, [], Query("", DETAIL, frozenset()), 1)


def _candidate(
    text: str, wording: Wording, records: Sequence[Record], query: Query, confidence: float
) -> Candidate:
    tokens = wording.tokens
    understood = wording.fillers.union(*(each.tokens for each in records)) - query.unused
    ignored = [at for at in range(len(tokens)) if at not in understood or not query.text]
    # What comes before the first thing is a credit or an example, and costs the reading nothing.
    first = min(understood - wording.fillers, default=0)
    unread = sum(
        at > first and at not in wording.asides and tokens[at].word not in SMALL_WORDS for at in ignored
    )
    telling = sum(tokens[at].word not in SMALL_WORDS for at in understood - wording.fillers)
    searchable = {
        WORDPLAY: True,
        PROPERTY: unread < telling,
        DETAIL: not unread and telling <= _SHORT_ASK and not _ANYTHING_AT_ALL.fullmatch(query.text),
    }[query.force]
    passages = tuple(_passages(text, tokens, ignored))
    return Candidate(query.text, passages, confidence, searchable, has_wordplay=query.force > DETAIL)


def _passages(text: str, tokens: Sequence[Token], places: Sequence[int]) -> Iterator[str]:
    """Each run of tokens as it was written, unless it is only small words."""
    for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]):
        passage = [tokens[at] for _, at in run]
        while passage and passage[0].word in (".", "and", "then"):
            passage.pop(0)
        while passage and passage[-1].word in (".", "and", "then"):
            passage.pop()
        if any(token.word not in SMALL_WORDS for token in passage):
            yield text[passage[0].start : passage[-1].end]
