"""The names in force while a query is read, and the problem that is being collected."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from db.deadline import Deadline
from db.lexicon.speech.pronouncer import Pronouncer
from solvers.errors import Place, QueryError
from solvers.language.finiteness import unfixed_runs
from solvers.language.functions import Function
from solvers.language.values import Derivation, Relation, Text, Value, add
from solvers.problem.censor import NO_CENSOR, Censor
from solvers.problem.constraints import Choice, Constraint, Holds, Member, Problem, SameText
from solvers.problem.lengths import implied_lengths
from solvers.problem.sounds import PRONUNCIATIONS, STRESSLESS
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
    applied,
    join,
    variables_of,
)
from solvers.words.phones import PHONES
from solvers.words.wordplay import consonants, word_at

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
    phone_capitals: frozenset[str] = frozenset()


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
        self._said_once: dict[Term, Variable] = {}  # By the text's words.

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
            self.names[letter] = text = Text(run, run, is_phones=letter in self.library.phone_capitals)
            run.alphabet = text.alphabet
        return self.names[letter]

    def shortest(self, capital: str) -> int:
        return int(capital not in self.library.may_be_empty)

    def sounds_of(self, text: Text) -> list[Term]:
        """One way to say each piece. Every call chooses anew: "read" sounds like "red" and like "reed"."""
        return [
            sound
            for piece in text.summands
            for sound in piece.sounds
            or [piece.letters if piece.is_phones else piece.said_as or self._pronounce(piece)]
        ]

    def in_one_alphabet(self, texts: Sequence[Text]) -> list[Text]:
        """A spelled text that meets phones is pronounced."""
        return list(map(self.phones_of, texts) if any(text.is_phones for text in texts) else texts)

    def phones_of(self, text: Text) -> Text:
        if text.is_phones:
            return text
        if text.pieces:
            return add(list(map(self.phones_of, text.pieces)))
        if run := text.wildcard:
            if run.arrangements:
                raise QueryError("For sounds, `many` needs a count, as in many(letter_name, 3).", run.place)
            run.alphabet = PHONES
            return Text(run, run, wildcard=run, is_phones=True)
        if isinstance(text.letters, Const) and len(letter := text.letters.value) == 1 and consonants(letter):
            self.library.advice.append(
                f'"{letter}" is said as the letter\'s name. A phone is written sound("K").'
            )
        phones = join(Apply(STRESSLESS, sound) for sound in self.sounds_of(text))
        return Text(
            phones, phones, before=text.before or text, made=Derivation("phones", text), is_phones=True
        )

    def way_to_say(self, text: Text) -> Variable:
        """A pronunciation that knows which letters make each phone."""
        ways = Operation("spoken", self.library.pronouncer.spoken, yields=1.1, cost=20)
        spoken = self.choose(Variable(f"{text.letters} spoken"), Apply(ways, text.words))
        self._note_doubts(text)
        return spoken

    def one_way_to_say(self, text: Text) -> Variable:
        """The same at every call, so that a member's syllables fit together."""
        if text.words not in self._said_once:
            self._said_once[text.words] = self.way_to_say(text)
        return self._said_once[text.words]

    def _pronounce(self, text: Text) -> Variable:
        pronouncer = self.library.pronouncer
        is_one_word = isinstance(text.words, Apply) and text.words.operation.compute is word_at
        say = pronouncer.of_word if is_one_word else pronouncer.sounds
        is_made_up = text.before  # Its sound is seldom stored.
        sounds = Operation(PRONUNCIATIONS, say, yields=1.1, cost=40 if is_made_up else 3)
        sound = self.choose(Variable(f"sound of {text.letters}"), Apply(sounds, text.words))
        self._heard.append((text, sound))
        self._note_doubts(text)
        return sound

    def _note_doubts(self, text: Text) -> None:
        """The advice names a text that has no sound, and the working one whose sound is a guess."""
        pronouncer = self.library.pronouncer
        for word in text.words.value.split() if isinstance(text.words, Const) else ():
            if not pronouncer.of_word(word):
                self.library.advice.append(
                    f'No sound is known for "{word}". Try writing it as words that sound the same.'
                )

        def guesses(words: str) -> list[tuple[str, str]]:
            guessed = filter(pronouncer.is_guess, words.split())
            return [(word, sound) for word in guessed for sound in pronouncer.of_word(word)[:1]]

        # Of an inner scope's texts, only these are sure to have a value in an answer.
        is_whole, scope = text.part or isinstance(text.words, Const), self
        while is_whole and scope.outer and scope._own.isdisjoint(text.words.variables):
            scope = scope.outer
        scope.relations.append(Relation((text,), guesses=applied(guesses, text.words)))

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
