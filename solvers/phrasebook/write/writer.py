"""Follows a puzzle's records in order, and writes one query."""

from collections.abc import Sequence
from itertools import takewhile

from solvers.phrasebook.records import Instruction, Opening, Outcome, Record, Requirement, Size
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.draft import Draft, Query
from solvers.phrasebook.write.members import is_open
from solvers.phrasebook.write.outcomes import Outcomes
from solvers.phrasebook.write.steps import Steps
from solvers.phrasebook.write.things import Things

_UNREAD_STEPS = {"rearrange": 0.5, "change": 0.4, "drop": 0.4, "add": 0.3}


class Writer:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._draft = Draft()
        self._things = Things(self._draft, choices)
        self._hand, self._conditions = self._things.hand, self._things.conditions
        self._steps = Steps(self._draft, choices, self._things)
        self._outcomes = Outcomes(self._draft, choices, self._things)

    def write(self, records: Sequence[Record]) -> Query:
        for index, record in enumerate(records):
            self._look_ahead(records[index:])
            match record:
                case _ if self._hand.has_wordplay and self._choices.perhaps("only the first outcome", 0.3):
                    self._draft.ignore(record.tokens)
                case Opening():
                    self._open(record)
                case Instruction() if self._draft.symbols or record.brings_a_thing:
                    self._steps.apply(record)
                case Outcome() if self._is_after_an_unread_step(record):
                    self._guess(record)
                case Outcome():
                    self._outcomes.apply(record)
                case Size() | Requirement() if self._conditions.topic and not self._choices.perhaps(
                    index, 0.2
                ):
                    self._conditions.apply(record)
                case _:
                    self._draft.ignore(record.tokens)
        self._hand.abandon_steps()
        return self._draft.query()

    def _look_ahead(self, records: Sequence[Record]) -> None:
        before = list(takewhile(lambda record: not isinstance(record, Outcome), records))
        after = records[len(before) :]
        self._steps.scrambled = (
            self._hand.relation == "anagram"
            or any(
                isinstance(each, Instruction) and each.do == "rearrange" and not each.what[0].of.word
                for each in before
            )
            or any(isinstance(each, Outcome) and each.relation == "anagram" for each in after[:1])
        )
        self._hand.words_come_later = any(map(_mentions_a_word, after))

    def _open(self, opening: Opening) -> None:
        hand = self._hand
        if all(thing.is_blank for thing in opening.things) and (
            hand.pieces or not opening.things[0].conditions
        ):
            for condition in opening.things[0].conditions:  # "There are six letters in each name."
                self._conditions.apply(condition)
        elif opening.question and hand.has_wordplay:
            self._draft.ignore(opening.tokens)
        else:
            was_an_example = opening.restart or not any(symbol.source for symbol in hand.start)
            odds = 0.3 if was_an_example else 1.5
            also = bool(hand.pieces) and hand.is_fresh and self._choices.perhaps(opening.tokens, odds)
            if not also:
                hand.abandon_steps()
            hand.hold(self._things.group(opening.things), also)

    def _is_after_an_unread_step(self, outcome: Outcome) -> bool:
        hand = self._hand
        is_plain = not (outcome.describes or (outcome.subject and not outcome.subject[0].is_whole))
        return outcome.after_unread and is_plain and not hand.steps and len(hand.pieces) == 1

    def _guess(self, outcome: Outcome) -> None:
        """The commonest steps are worth trying between two sets. Between any words, all would be guesses."""
        if (
            any(map(is_open, self._hand.start))
            or not all(thing.sets for thing in outcome.things)
            or outcome.relation
        ):
            self._draft.ignore(outcome.tokens)
            return
        self._steps.apply(Instruction(range(0), self._choices.choose("unread", _UNREAD_STEPS), vague=True))
        self._outcomes.apply(outcome)


def _mentions_a_word(record: Record) -> bool:
    if isinstance(record, Instruction):
        return any(of.word for of in (record.place.of, *(each.of for each in record.what)))
    if isinstance(record, Outcome):
        texts = [*record.subject, *(thing.also for thing in record.things if thing.also)]
        return any(each.of.word for each in texts) or any(
            thing.view or thing.to.word for thing in record.things
        )
    return False
