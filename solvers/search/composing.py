"""Phrases that no list holds, such as "garden hose rack": a wider tier of `phrase`.

The member becomes some common words in a row. Each equation on it is stated again on those words, so that the
planner finds them by splitting what the wordplay gives. The query's own constraints still judge the phrase.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from db.store.members import ANYTHING
from db.store.names import name_row
from db.weights import weight
from solvers.problem.constraints import (
    COMPARISONS,
    LENGTH,
    Choice,
    Constraint,
    Equation,
    Holds,
    Member,
    Problem,
    SameNumber,
)
from solvers.problem.sounds import is_heard, is_pronouncing
from solvers.problem.sources import Catalog
from solvers.problem.terms import Apply, Const, Field, Joined, Operation, Row, Term, Variable, join
from solvers.search.pushdown import Condition
from solvers.search.tiers import FAR, Tier
from solvers.words.phrases import COMMON_WORD, Phrases
from solvers.words.wordplay import word_at, word_breaks_of, word_count

COMPOSED_ID = 0  # No stored name has it.
SHARE = 55  # In percent of its words' weight, which leaves it below nearly any listed phrase.
MOST_WORDS = 4
_CHANCE, _UNSAID_CHANCES = 0.3, {2: 0.25, 3: 0.05}  # With the count of words given, and without.


def composed_tiers(member: Member, problem: Problem, catalog: Catalog) -> list[Tier]:
    labels = {source.label for source in member.sources} & catalog.built_in
    if not member.widens or labels.isdisjoint({"phrase", ANYTHING}):
        return []
    count = len(member.word_lengths) or next(_stated_counts(member, problem), 0)
    return [
        Tier((), distance=FAR, likeliest=SHARE, chance=chance, words=words)
        for words, chance in ({count: _CHANCE} if count else _UNSAID_CHANCES).items()
        if 2 <= words <= MOST_WORDS
    ]


def _stated_counts(member: Member, problem: Problem) -> Iterator[int]:
    for each in problem.constraints:
        for sides in each.both_ways() if isinstance(each, SameNumber) else ():
            match sides:
                case Apply(operation=operation, arguments=[words]), Const(value=count):
                    if operation.compute is word_count and words is member.field("words"):
                        yield count


class Composition:
    """The problem with one member composed, and the tiers of that member's words."""

    def __init__(self, member: Member, count: int, problem: Problem, catalog: Catalog) -> None:
        self._member = member
        sources = (catalog.stored(ANYTHING),)
        self._words = [
            Member(sources, member.place, f"word {number}", shown=False, censor=member.censor)
            for number in range(1, count + 1)
        ]
        common = Condition(COMMON_WORD, 0.08, access="fame >= 50")
        self.tiers = dict.fromkeys(self._words, Tier(sources, (common,), is_never_listed=True))
        self._sounds: dict[Term, list[Choice]] = {
            each.variable: self._pronounced(each.options)
            for each in problem.constraints
            if is_pronouncing(each)
        }
        for each in member, *self._words:
            each.field("name"), each.field("fame")
        compose = Operation("composed", partial(self._rows, catalog.phrases), cost=60)
        self.problem = Problem(
            (*(each for each in problem.members if each is not member), *self._words),
            (
                *problem.constraints,
                Choice(member, Apply(compose, *self._words)),
                *self._lengths(),
                *(choice for choices in self._sounds.values() for choice in choices),
                *self._restated(problem.constraints),
            ),
        )

    def _rows(self, phrases: Phrases, *parts: Row) -> list[Row]:
        names, fames = (
            [part[self._words[0].field(each).index] for part in parts] for each in ("name", "fame")
        )
        row = name_row(" ".join(names))
        if not row or not self._member.censor.allows(row.name, row.words):
            return []
        fame = round(fmean([min(fames), fmean(fames)]))
        heft = weight(fame, phrases.naturalness(row.words)) * SHARE // 100
        values = row._asdict() | {"id": COMPOSED_ID, "fame": fame, "weight": heft}
        return [tuple(map(values.get, self._member.fields))]

    def _lengths(self) -> Iterator[Constraint]:
        for word, bounds in zip(self._words, self._member.word_lengths, strict=False):
            for symbol, bound in zip((">=", "<="), bounds, strict=True):
                yield Holds(Apply(COMPARISONS[symbol], Apply(LENGTH, word.field("letters")), Const(bound)))

    def _pronounced(self, options: Apply) -> list[Choice]:
        """A sound for each word that these options say."""
        return [
            Choice(Variable(f"sound of {word}"), Apply(options.operation, word.field("words")))
            for word in self._words_in(options.arguments[0])
        ]

    def _restated(self, constraints: Sequence[Constraint]) -> Iterator[Constraint]:
        for each in constraints:
            if isinstance(each, Equation):
                left, right = self._on_words(each.left), self._on_words(each.right)
                if left and right and (left, right) != (each.left, each.right):
                    yield type(each)(left, right)

    def _on_words(self, term: Term) -> Term | None:
        """The same letters or sounds in terms of the words, if they can be."""
        if words := self._words_in(term):
            is_spaced = term is self._member.field("words")
            return None if is_spaced else join(word.field("letters") for word in words)
        if is_heard(term) and (choices := self._sounds.get(term.arguments[0])):
            return join(Apply(term.operation, choice.variable) for choice in choices)
        if not isinstance(term, Apply | Joined):
            return None if self._member in term.variables else term
        before = term.arguments if isinstance(term, Apply) else term.pieces
        after = tuple(filter(None, map(self._on_words, before)))
        if len(after) < len(before):
            return None
        if after == before:
            return term
        return Apply(term.operation, *after) if isinstance(term, Apply) else join(after)

    def _words_in(self, term: Term) -> Sequence[Member]:
        """Those that the term is, if it is the whole phrase or one word of it."""
        words = self._words
        match term:
            case Field(owner=self._member, column=column):
                ends = {"first_letters": words[:1], "last_letters": words[-1:]}
                return words if column in ("letters", "words") else ends.get(column, ())
            case Apply(operation=operation, arguments=[Field(owner=self._member), which]):
                if operation.compute is word_breaks_of:
                    return self._words_in(which)
                if operation.compute is word_at and isinstance(which, Const):
                    return words[which.value - (which.value > 0) :][:1]
        return ()
