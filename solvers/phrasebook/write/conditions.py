"""Writes sizes and conditions, once it has found what each is about."""

from dataclasses import replace
from itertools import pairwise
from string import Template

from solvers.phrasebook.records import Reference, Requirement, Selection, Size, nth
from solvers.phrasebook.write.draft import DETAIL, PROPERTY, Draft, Symbol
from solvers.phrasebook.write.hand import Hand, joined
from solvers.phrasebook.write.members import LOOK_UPS, Members, has_words, word_of


class Conditions:
    def __init__(self, draft: Draft, members: Members, hand: Hand) -> None:
        self._draft, self._members, self._hand = draft, members, hand
        self.topic: list[Symbol] = []  # What a condition with no subject is about.
        self.mentioned = Selection()  # The letters that conditions have named.

    def apply(self, condition: Size | Requirement, symbols: list[Symbol] | None = None) -> None:
        """With no symbols, it stands in a sentence of its own."""
        hand, of = self._hand, condition.of
        named = hand.find(of)
        is_of_result = not (symbols or named) and hand.is_changed and set(self.topic) <= set(hand.start)
        symbols = named or symbols or self._unnamed(of)
        if len(symbols) > 1 and not of.personal:  # "The first word" is then the first thing.
            symbols, of = nth(symbols, of.word) if of.word else symbols, Reference()
        if isinstance(condition, Size):
            if not is_of_result:  # The steps have settled that already.
                self._size(condition, symbols, of)
        elif condition.part:
            self._require(condition, [joined(hand.read(condition.part))])
        elif is_of_result:
            self._require(replace(condition, weak=False), self._result(condition))
            hand.steps_lead_somewhere()
        elif (of.word or of.every) and all(map(has_words, symbols)):
            self._require(condition, _words(symbols, of, condition.is_of_pairs))
        else:
            self._require(condition, list(map(str, symbols)), symbols)

    def _unnamed(self, of: Reference) -> list[Symbol]:
        """The topic, unless it lacks the words spoken of: another thing has them, or they are the things."""
        things = self._draft.unknowns
        if len(self.topic) != 1 or not (of.word or of.every) or has_words(self.topic[0]):
            return self.topic
        return [each for each in things if has_words(each)][-1:] or (
            things if len(things) > 1 else self.topic
        )

    def _size(self, size: Size, symbols: list[Symbol], of: Reference) -> None:
        if len(symbols) > 1 and size.total and size.letters.isdigit():
            self._draft.require(f"len({' + '.join(map(str, symbols))}) = {size.letters}", size.tokens)
        elif len(symbols) == len(size.lengths) > 1:
            for symbol, length in zip(symbols, size.lengths, strict=True):
                symbol.letters = str(length)
        elif len(symbols) == 1 or not size.joint:  # Or else the things are the blanks of the form.
            for symbol in symbols:
                self._members.size(symbol, size, of.word, of.every and not (of.word or size.words))

    def _result(self, condition: Requirement) -> list[str]:
        if condition.is_of_pairs and len(self._hand.pieces) == 1:  # The result, against what it was.
            return [" + ".join(map(str, self._hand.start)), self._hand.pieces[0].text]
        if condition.is_of_pairs:
            return [piece.text for piece in self._hand.locate(Reference(every=True))]
        self._hand.edit(condition.of, self._draft.fixed)
        return [joined(self._hand.locate(condition.of))]

    def _require(self, condition: Requirement, texts: list[str], symbols: list[Symbol] | None = None) -> None:
        if not (letters := condition.mentions).is_whole:
            self.mentioned = replace(
                letters, spans=self.mentioned.spans * bool(letters.spans) + letters.spans
            )
        templates, force = condition.templates, DETAIL if condition.weak else PROPERTY
        if not condition.is_of_pairs:
            for index, text in enumerate(texts):
                template = Template(templates[index if len(templates) == len(texts) else 0])
                self._draft.require(template.substitute(x=self._draft.fixed(text)), condition.tokens, force)
            return
        if len(texts) == 1:  # "Both words" are then the last two things.
            symbols = self._draft.unknowns[-2:]
            texts = list(map(str, symbols))
        look_up = next((name for name in LOOK_UPS if templates[0] == f"$b = {name}($a)"), None)
        for index, (one, other) in enumerate(pairwise(texts), 1):
            if look_up and symbols:
                self._members.link(look_up, one, symbols[index], condition.tokens)
            else:
                self._draft.require(
                    Template(templates[0]).substitute(a=one, b=other), condition.tokens, force
                )


def _words(symbols: list[Symbol], of: Reference, as_pairs: bool) -> list[str]:
    if of.personal and not (of.word or as_pairs):  # "The first and last names together."
        return list(map(str, symbols))
    numbers = [of.word] if of.word else range(1, max(2, len(symbols[0].words)) + 1)
    return [word_of(symbol, number) for symbol in symbols for number in numbers]
