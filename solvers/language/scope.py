"""The names in force while a query is read, and the problem that is being collected."""

from collections.abc import Mapping
from typing import NamedTuple

from db.deadline import Deadline
from db.lexicon.speech.pronouncer import Pronouncer
from solvers.errors import Place, QueryError
from solvers.language.finiteness import unfixed_runs
from solvers.language.functions import Function
from solvers.language.values import Relation, Text, Value
from solvers.problem.censor import NO_CENSOR, Censor
from solvers.problem.constraints import Choice, Constraint, Holds, Member, Problem, SameText
from solvers.problem.lengths import implied_lengths
from solvers.problem.sources import Catalog
from solvers.problem.terms import (
    LONGEST_RUN,
    Apply,
    Const,
    Operation,
    RowVariable,
    Run,
    Term,
    Variable,
    variables_of,
)
from solvers.words.wordplay import word_at

MOST_MEMBERS = 16


class Library(NamedTuple):
    """What every scope of one query draws on."""

    catalog: Catalog
    censor: Censor
    functions: Mapping[str, Function]
    pronouncer: Pronouncer
    deadline: Deadline
    may_be_empty: frozenset[str]  # The capitals that the query writes with a ? anywhere.
    advice: list[str]  # On what the query says, but may not mean.


class Scope:
    """A query has one, and each clause under `not` has its own, inside that."""

    def __init__(self, library: Library, outer: "Scope | None" = None) -> None:
        self.library = library
        self.outer = outer
        # Nothing of an inner scope is shown, and `not x in word` must not pass a slur for no word.
        self.censor: Censor = NO_CENSOR if outer else library.censor
        self.names: dict[str, Value] = dict(outer.names) if outer else {}
        self.members: list[Member] = []
        self.parts: list[RowVariable] = []
        self.constraints: list[Constraint] = []
        self.relations: list[Relation] = []
        self.runs: list[Run] = []  # Those that the query spells out, as capitals or wildcards.
        self._own: set[Variable] = set()
        self._only_filters: set[Constraint] = set()
        self._heard: list[tuple[Text, Variable]] = []  # Each with its sound.

    def require(self, *constraints: Constraint) -> None:
        self.constraints.extend(constraints)

    def add_member(self, member: Member) -> Member:
        if len(self.members) == MOST_MEMBERS:
            raise QueryError(f"A query may have at most {MOST_MEMBERS} members.", member.place)
        self.members.append(member)
        self._own.add(member)
        if member.shown:
            self.parts.append(member)
        return member

    def require_entry(self, text: Text, entry: Text) -> None:
        """The text spells the entry. That filters the text, and does not count as fixing it."""
        self.require(SameText(text.letters, entry.letters))
        self._only_filters.add(self.constraints[-1])

    def choose(self, variable: Variable, options: Apply) -> Variable:
        self._own.add(variable)
        self.require(Choice(variable, options))
        if isinstance(variable, RowVariable):
            self.parts.append(variable)
        return variable

    def unknown(self, run: Run) -> Run:
        self._own.add(run)
        return run

    def written(self, run: Run) -> Run:
        self.runs.append(run)
        return self.unknown(run)

    def capital(self, letter: str, place: Place) -> Value:
        if letter not in self.names:
            run = self.written(Run(letter, place, (self.shortest(letter), LONGEST_RUN)))
            self.names[letter] = Text(run, run)
        return self.names[letter]

    def shortest(self, capital: str) -> int:
        return int(capital not in self.library.may_be_empty)

    def sounds_of(self, text: Text) -> list[Term]:
        """One way to say each piece. Every call chooses anew: "read" sounds like "red" and like "reed"."""
        return [sound for piece in text.summands for sound in piece.sounds or [self._pronounce(piece)]]

    def _pronounce(self, text: Text) -> Variable:
        pronouncer = self.library.pronouncer
        is_one_word = isinstance(text.words, Apply) and text.words.operation.compute is word_at
        sounds = Operation(
            "pronunciations", pronouncer.of_word if is_one_word else pronouncer.sounds, yields=1.1, cost=2
        )
        for word in text.words.value.split() if isinstance(text.words, Const) else ():
            if not pronouncer.of_word(word):
                self.library.advice.append(
                    f'No sound is known for "{word}". Try writing it as words that sound the same.'
                )
        sound = self.choose(Variable(f"sound of {text.letters}"), Apply(sounds, text.words))
        self._heard.append((text, sound))
        return sound

    def needs(self, *terms: Term) -> frozenset[Variable]:
        """The variables of outer scopes that this one uses."""
        return variables_of(terms).union(*(each.variables for each in self.constraints)) - self._own

    def close(self) -> Problem:
        """The problem, once it is sure to have a finite number of solutions."""
        while unfixed := self._unfixed():
            if row := next((run for run in unfixed if run.arrangements), None):
                raise QueryError(
                    f"{row} has endless values. Set it against a member or a text with = or ~, or give a "
                    f"count, as in {str(row)[:-1]}, 3).",
                    row.place,
                )
            heard = next((each for each in self._heard if each[0].letters in unfixed), None)
            if heard is None:
                raise QueryError(
                    f"Nothing fixes {unfixed[0]}, so it has endless values. Set it against a member or a "
                    "text with =, ~ or sounds, as in: word = A + ?",
                    unfixed[0].place,
                )
            self._spell_by_ear(*heard)
        return Problem(tuple(self.members), (*self.constraints, *implied_lengths(self.constraints)))

    def _spell_by_ear(self, run: Text, sound: Variable) -> None:
        """Only its sound fixes the run, so it is one of the spellings that have a sound."""
        spelling = self.add_member(Member((self.library.catalog.pronounced(),), (0, 0), shown=False))
        self.require(SameText(run.letters, spelling.field("letters")))
        # It takes the sound only so as to wait for the tests of that, which leave few spellings to judge.
        allowed = Operation("allowed", lambda letters, _sound: self.censor.allows(letters, letters), yields=1)
        self.require(Holds(Apply(allowed, run.letters, sound)))

    def _unfixed(self) -> list[Run]:
        if not self.runs:
            return []
        fixing = [constraint for constraint in self.constraints if constraint not in self._only_filters]
        return unfixed_runs(self.runs, fixing, self.needs().union(self.members))
