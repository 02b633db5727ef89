"""Writes an outcome: the clause that says what the text in hand spells, sounds like or holds."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.phrasebook.records import Outcome, Reference, Requirement, Thing, nth
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.draft import DETAIL, Draft, Symbol
from solvers.phrasebook.write.hand import Piece, joined
from solvers.phrasebook.write.members import LOOK_UPS, is_open, word_of
from solvers.phrasebook.write.things import Things


class Outcomes:
    def __init__(self, draft: Draft, choices: Choices, things: Things) -> None:
        self._draft, self._choices, self._things = draft, choices, things
        self._hand, self._members, self._conditions = things.hand, things.members, things.conditions

    def apply(self, outcome: Outcome) -> None:
        hand = self._hand
        if outcome.relation and not (self._draft.symbols or outcome.subject):  # "Rhymes with pony."
            hand.hold(self._things.group([Thing(range(0), form="word")]))
        has_subject = hand.pieces or any(each.of.thing for each in outcome.subject)
        if has_subject and self._adds_to_a_description(outcome):
            return
        is_on_spelling = any(thing.of_spelling for thing in outcome.things)
        if is_on_spelling or not has_subject or (not hand.steps and self._is_beside_the_point(outcome)):
            self._draft.ignore(outcome.tokens)
            return
        if outcome.relation == "contains" and hand.steps:
            hand.edit(Reference(), self._draft.fixed)  # The text goes on, to be edited further.
        pieces = [piece for each in outcome.subject for piece in hand.read(each)] or hand.locate(Reference())
        in_parts = pieces != hand.pieces or hand.is_partial
        texts = [*outcome.subject, *(thing.also for thing in outcome.things if thing.also)]
        relation = "anagram" if any(each.rearranged for each in texts) else outcome.relation or hand.relation
        things = [self._as_given(thing, relation) for thing in outcome.things]
        symbols = self._things.group(things)
        for one, other in self._sides(outcome, relation, pieces, symbols):
            self._members.relate(relation, one, other, outcome.tokens)
        if len(symbols) > 1 or len(pieces) > 1 or relation in ("contains", "within"):
            for symbol in [*symbols, *(piece.symbol for piece in pieces if piece.symbol and not piece.word)]:
                if is_open(symbol) and not (symbol.letters or symbol.words):
                    symbol.letters = "3.."  # Shorter words fit nearly anywhere.
        hand.steps_lead_somewhere()
        if relation != "contains":
            hand.conclude(symbols, in_parts)

    def _sides(
        self, outcome: Outcome, relation: str, pieces: list[Piece], symbols: list[Symbol]
    ) -> Iterator[tuple[str, str]]:
        """All the pieces together give all the things together, unless each piece gives its own."""
        is_each = len(pieces) > 1 and (
            outcome.each or any(each.of.every and each.is_whole for each in outcome.subject)
        )
        texts = [piece.text for piece in pieces]
        if relation == "contains":
            yield from ((joined(pieces), str(symbol)) for symbol in symbols)
        elif is_each and len(symbols) == 1 and len(symbols[0].words) == len(pieces):
            yield from ((text, word_of(symbols[0], number)) for number, text in enumerate(texts, 1))
        elif (is_each and len(symbols) == 1) or (relation == "rhymes" and len(symbols) == len(pieces)):
            symbols += [self._things.introduce(outcome.things[0])[0] for _ in pieces[len(symbols) :]]
            yield from zip(texts, map(str, symbols), strict=True)
        elif len(pieces) == 2 and len(symbols) == 1 and symbols[0].joint:
            yield from zip(texts, (word_of(symbols[0], 1), word_of(symbols[0], -1)), strict=True)
        else:
            if len(symbols) == 1:
                self._members.loosen(symbols[0])
            yield joined(pieces), " + ".join(map(str, symbols))

    def _as_given(self, thing: Thing, relation: str) -> Thing:
        """After "rhymes with", a bare word stands for itself."""
        if len(thing.tokens) == len(thing.mentions) == 1 and relation != "same" and not self._hand.steps:
            return Thing(thing.tokens, min(thing.mentions))
        return thing

    def _adds_to_a_description(self, outcome: Outcome) -> bool:
        """ "It is a small bird" and "The result is a palindrome" bring in no new thing."""
        hand, topic = self._hand, self._conditions.topic
        thing, of = outcome.things[0], outcome.subject[0].of if outcome.subject else Reference()
        if len(outcome.things) > 1 or not all(each.is_whole and not each.of.fact for each in outcome.subject):
            return False
        has_property = any(isinstance(each, Requirement) and not each.weak for each in thing.conditions)
        if thing.is_blank and (has_property or not hand.steps):
            for condition in thing.conditions:
                self._conditions.apply(
                    replace(condition, of=of) if condition.of == Reference() else condition
                )
            return True
        is_new = thing.count > 1 or thing.also or thing.literal or thing.link not in ("", "like")
        if hand.steps or outcome.relation or not outcome.describes or is_new:
            return False
        if of.thing and not (of.word or thing.sets):  # "The name of a drink is a compound word."
            hand.locate(of)
            topic = hand.start
        elif of.thing:
            return False
        if of.word:
            symbols = nth(topic, of.word) if len(topic) > 1 and not of.personal else []
        else:
            symbols = hand.find(of) if of.noun else topic
        for symbol in symbols:
            if is_open(symbol) and (thing.sets or thing.noun):
                symbol.source = self._members.source(thing)
            symbol.clue += [word for word in thing.clue if word not in symbol.clue]
            for condition in thing.conditions:
                self._conditions.apply(condition, [symbol])
        return bool(symbols)

    def _is_beside_the_point(self, outcome: Outcome) -> bool:
        """With no step before it, an outcome may be a remark on something else."""
        wholes = [
            each
            for each in outcome.subject
            if not (each.spans or each.half or each.alternate or each.of.word or each.of.fact)
        ]
        if any(
            each.letters or each.count or (each.of.noun and not self._hand.find(each.of)) for each in wholes
        ):
            return True
        if outcome.describes and not outcome.relation and len(wholes) == len(outcome.subject):
            is_a_sum = len(outcome.things) > len(self._hand.pieces) == 1
            if not (is_a_sum or outcome.things[0].link or outcome.things[0].also):
                return True
        says_nothing = not any(
            each.sets or each.clue or each.literal or each.also or each.link in LOOK_UPS
            for each in outcome.things
        )
        is_of_a_part = len(wholes) < len(outcome.subject) and len(self._hand.start) == 1
        if says_nothing and not is_of_a_part and any(clause.force > DETAIL for clause in self._draft.clauses):
            return not any(each.form for each in outcome.things)
        return self._hand.has_wordplay and self._choices.perhaps(("skip", outcome.tokens), 0.5)
