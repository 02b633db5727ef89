"""Brings a description's things into the query, with their conditions and their links to earlier things."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.phrasebook.records import Reference, Selection, Thing, nth
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.conditions import Conditions
from solvers.phrasebook.write.draft import Draft, Symbol
from solvers.phrasebook.write.hand import Hand, fact_of, joined
from solvers.phrasebook.write.members import RELATIONS, Members


class Things:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self._draft, self._choices = draft, choices
        self.members = Members(draft, choices)
        self.hand = self._new_hand()
        self.conditions = Conditions(draft, self.members, self.hand)

    def group(self, things: Sequence[Thing]) -> list[Symbol]:
        symbols: list[Symbol] = []
        for thing in things:
            symbols += self.introduce(thing, symbols)
        self.conditions.topic = symbols
        return symbols

    def introduce(self, thing: Thing, beside: Sequence[Symbol] = ()) -> list[Symbol]:
        earlier = list(beside[-1:] or self.hand.start[-1:])
        if thing.also and (known := self._known(thing.also, earlier)):
            return [self._draft.symbol(definition=known)]
        if thing.link == "itself" and earlier:
            return earlier
        if recalled := [noun for noun in thing.recalls if self.hand.find(Reference(noun))]:
            thing = thing if thing.link else replace(thing, link="like", to=Reference(recalled[0]))
        linked = self._linked_to(thing, earlier) if thing.link else ""
        symbols = [self.members.new(thing) for _ in range(thing.count)]
        for symbol in symbols if linked or thing.link in RELATIONS else ():
            self.members.link(thing.link, linked, symbol, thing.tokens)
        for one, other in pairwise(symbols) if thing.pair else ():
            self.members.link(thing.pair, str(one), other, thing.tokens)
        for condition in thing.conditions:
            self.conditions.apply(condition, symbols)
        self.conditions.topic = symbols
        return symbols

    def _known(self, text: Selection, earlier: list[Symbol]) -> str:
        """The text of a description that only refers to an earlier thing, as "her last name" does."""
        of = text.of
        owners = self.hand.find(of) if of.noun else earlier
        if of.thing:
            return self.as_first_given(text)
        if text.letters:
            return f'"{"".join(text.letters)}"'
        if not owners:
            return ""
        if of.fact:
            return fact_of(owners[-1], of.fact)
        return self.as_first_given(text) if of.word or of.noun or of.pronoun or text.spans else ""

    def _linked_to(self, thing: Thing, earlier: list[Symbol]) -> str:
        to = thing.to
        if to.thing:
            return " + ".join(map(str, self.introduce(to.thing)))
        if to.word and earlier and (to.personal or len(earlier[0].words) > 1):
            return self.as_first_given(Selection(to))
        found = nth(self._draft.things, to.word) if to.word else self.hand.find(to)
        if not (found := found or earlier):
            return ""
        return found[-1].whole if thing.link == "like" else str(found[-1])

    def as_first_given(self, text: Selection) -> str:
        """Reads from the things before any step, and leaves the hand as it is."""
        hand = self._new_hand()
        hand.hold(self.hand.start)
        return joined(hand.read(text))

    def _new_hand(self) -> Hand:
        return Hand(self._draft, self._choices, self.members, self.introduce)
