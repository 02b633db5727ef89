"""Parses one sentence. Each rule keeps its few cheapest matches of each stretch of tokens."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from heapq import nsmallest
from operator import itemgetter
from typing import NamedTuple

from solvers.english.meaning import Aside, Statement
from solvers.english.parse.rules import Alternative, Element, Fields, built, grammar
from solvers.english.parse.tokens import Token
from solvers.english.parse.wildcards import WILDCARDS, Mark, is_boundary

_KEPT, _KEPT_SENTENCES = 5, 30
_MARGIN = 3.0  # A match that costs so much more than the best of its stretch is dropped.
_MOST_SKIPPED = 2  # In a row, inside a rule.
_SKIPPED_ONE_BY_ONE = 5  # Once so many words of prose are beside the point, the next is likely to be.

Skip = tuple[int, float, tuple[Mark, ...]]  # Its end, its cost and its marks.
Costs = Mapping[str, float]
Match = tuple[float, int, Fields, tuple[Mark, ...]]  # Its cost, its end, what it captured, and its marks.


class Said(NamedTuple):
    statement: Statement
    tokens: range


class Parse(NamedTuple):
    cost: float
    statements: tuple[Said, ...]
    marks: tuple[Mark, ...]


def skipping(tokens: Sequence[Token], start: int, end: int) -> tuple[Mark, ...]:
    """A whole clause is often beside the point. Half of one seldom is, and what is left may be misread."""
    passage, tears = tokens[start:end], [at for at in (start, end) if not is_boundary(tokens, at)]
    is_long = passage[0].in_prose and len(passage) > _SKIPPED_ONE_BY_ONE
    is_example = is_long and any(each.given for each in passage)
    marks: tuple[Mark, ...] = ()
    for at, token in enumerate(passage, start):
        kind = "late" if is_long and at - start >= _SKIPPED_ONE_BY_ONE else "example" if is_example else ""
        kind = f"{kind}_{'step' if token.is_of_a_step else 'word'}" if kind else token.kind
        marks += ((f"skipped_{kind}", at), *[("skipped_vital", at)] * token.is_vital)
    if all(each.kind == "idle" for each in passage):
        return marks
    return (*marks, ("skip", start), *(("tear", start) for _ in tears))


class Chart:
    def __init__(self, tokens: Sequence[Token], costs: Costs, check_time: Callable[[], None]) -> None:
        self._tokens, self._costs, self._check_time = tokens, costs, check_time
        self._grammar = grammar()
        self._keys = [frozenset(token.keys) | {""} for token in tokens] + [frozenset({""})]
        self._is_set_off = [bool(each.pause and each.word) and each.kind != "small" for each in tokens]
        self._found: dict[tuple[str, int], list[Match]] = {}
        self._skips = [self._skips_from(at) for at in range(len(tokens) + 1)]

    def parses(self) -> list[Parse]:
        """Statements in a row, with any words skipped between them. The cheapest come first."""
        tokens = self._tokens
        reaching: list[list[Match]] = [[(0, 0, (), ())], *([] for _ in tokens)]
        for at in range(len(tokens)):
            self._check_time()
            statements = [each for each in self._matches("Statement", at) if each[1] > at]
            skips = list(self._skips_between(at))
            for cost, _, said, marks in _varied(reaching[at]):
                for its_cost, end, ((_, statement),), its_marks in statements:
                    saying = (("", Said(statement, range(at, end))),)
                    reaching[end].append((cost + its_cost, end, said + saying, marks + its_marks))
                for end, price, skipped in skips:
                    reaching[end].append((cost + price, end, said, marks + skipped))
        return [
            Parse(cost, tuple(each for _, each in said), marks)
            for cost, _, said, marks in _with_each_beginning(reaching[-1])
        ]

    def _skips_between(self, start: int) -> Iterator[Skip]:
        """A word or two, or else all that comes before some clause."""
        tokens, is_denied = self._tokens, False
        for end in range(start + 1, len(tokens) + 1):
            is_denied = tokens[end - 1].kind == "negation" or (is_denied and not tokens[end - 1].pause)
            is_last = end == len(tokens) or bool(tokens[end].pause)
            # What follows an unread negation would say its opposite.
            if is_last or (not is_denied and (end - start <= _MOST_SKIPPED or is_boundary(tokens, end))):
                marks = skipping(tokens, start, end)
                yield end, self._cost(marks), marks

    def _skips_from(self, start: int) -> list[Skip]:
        """Inside a rule."""
        skips: list[Skip] = [(start, 0, ())]
        for at in range(start, min(start + _MOST_SKIPPED, len(self._tokens) - 1)):
            token = self._tokens[at]
            is_set_off = token.kind != "idle" and (token.pause or self._tokens[at + 1].pause)
            if is_set_off or token.kind in ("negation", "wordplay"):
                break
            marks = tuple((f"passed_{self._tokens[each].kind}", each) for each in range(start, at + 1))
            skips.append((at + 1, self._cost(marks), marks))
        return skips

    def _cost(self, marks: Iterable[Mark]) -> float:
        return sum([self._costs[name] for name, _ in marks])

    def _matches(self, rule: str, at: int) -> list[Match]:
        if (rule, at) not in self._found:
            keys = self._keys[at]
            found: list[Match]
            if keys.isdisjoint(self._grammar.first(rule)):
                found = []
            elif rule in WILDCARDS:
                found = [
                    (self._cost(marks), end, (("", value),) * (end > at), marks)
                    for end, value, marks in WILDCARDS[rule](self._tokens, at)
                ]
            else:
                openings = self._grammar.openings[rule]
                alternatives = [each for first, each in openings if not keys.isdisjoint(first)]
                found = _best([match for each in alternatives for match in self._sequence(each, at)])
            self._found[rule, at] = found
        return self._found[rule, at]

    def _sequence(self, alternative: Alternative, start: int) -> list[Match]:
        matches: list[Match] = [(0, start, (), ())]
        for element in alternative.elements:
            longer = self._extended(matches, element, start)
            matches = matches + longer if element.optional else longer
            while element.repeated and longer:
                longer = self._extended(_best(longer), element, start)
                matches += longer
            if not matches:
                return []
            if len(matches) > _KEPT:
                matches = _best(matches)
        if not alternative.builder:
            return matches
        return [
            (cost, end, (("", value),), marks)
            for cost, end, fields, marks in matches
            if (value := built(alternative.builder, fields, range(start, end))) is not None
        ]

    def _extended(self, matches: list[Match], element: Element, start: int) -> list[Match]:
        keys, rule, field, optional, _, test, noted, mark = element
        if test:
            return [each for each in matches if self._is_ahead(element, each[1]) == (test == "&")]
        if not (keys or rule):
            price, marked = (self._costs[mark], ((mark, start),)) if mark else (0, ())
            return [
                (cost + price, end, fields + noted, marks + marked) for cost, end, fields, marks in matches
            ]
        longer: list[Match] = []
        for cost, end, fields, marks in matches:
            for at, price, skipped in self._skips[end] if end > start else self._skips[end][:1]:
                if rule:
                    for its_cost, its_end, its_fields, its_marks in self._matches(rule, at):
                        if its_end > at or (at == end and not optional):
                            if field:
                                its_fields = tuple([(key or field, value) for key, value in its_fields])
                            all_marks = marks + skipped + its_marks
                            longer.append((cost + price + its_cost, its_end, fields + its_fields, all_marks))
                elif shared := keys & self._keys[at]:
                    captured = ((field.strip("_"), self._tokens[at].keys[min(shared)]),) if field else ()
                    crossed = (("crossed", at),) * (at > start and self._is_set_off[at])
                    longer.append(
                        (
                            cost + price + self._cost(crossed),
                            at + 1,
                            fields + captured,
                            marks + skipped + crossed,
                        )
                    )
        return longer

    def _is_ahead(self, element: Element, at: int) -> bool:
        if not element.rule:
            return bool(element.keys & self._keys[at])
        matches = self._matches(element.rule, at)
        return any(not any(name.startswith("passed") for name, _ in marks) for *_, marks in matches)


def _best(matches: list[Match]) -> list[Match]:
    """The cheapest few of each end that differ in what they captured."""
    if len(matches) < 2:
        return matches
    by_end: dict[int, list[Match]] = {}
    for match in sorted(matches, key=itemgetter(0)):
        kept = by_end.setdefault(match[1], [])
        if not kept or (
            len(kept) < _KEPT
            and match[0] < kept[0][0] + _MARGIN
            and all(match[2] != each[2] for each in kept)
        ):
            kept.append(match)
    return [match for kept in by_end.values() for match in kept]


def _varied(matches: list[Match]) -> list[Match]:
    """A long statement may make no sense, so each way to divide a sentence keeps only a few parses."""
    by_division: dict[tuple[range, ...], list[Match]] = {}
    for match in matches:
        division = tuple(said.tokens for _, said in match[2] if not isinstance(said.statement, Aside))
        by_division.setdefault(division, []).append(match)
    return nsmallest(
        _KEPT_SENTENCES, (each for found in by_division.values() for each in _best(found)), itemgetter(0)
    )


def _with_each_beginning(matches: list[Match]) -> list[Match]:
    """However dear it is to stop reading at some token, one parse does so."""
    found = _varied(matches)
    by_extent: dict[int, Match] = {}
    for match in sorted(matches, key=itemgetter(0)):
        by_extent.setdefault(max((said.tokens.stop for _, said in match[2]), default=0), match)
    return found + [each for each in by_extent.values() if each not in found]
