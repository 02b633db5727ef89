"""Follows a puzzle's records in order, and writes one query."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from string import Template

from solvers.english.records import (
    Condition,
    Opening,
    Outcome,
    Record,
    Reference,
    Selection,
    Size,
    Step,
    Thing,
)
from solvers.english.write.choices import Choices
from solvers.english.write.draft import Draft, Query, Symbol, UnwritableError
from solvers.english.write.hand import Hand, fact_of, joined
from solvers.english.write.members import OPEN_SOURCES, Members, is_person, word_of
from solvers.english.write.steps import VAGUE_STEPS, Steps

# How an outcome, or a thing that follows from another, relates $a to $b.
RELATIONS = {
    "=": "$a = $b",
    "~": "$a ~ $b",
    "anagram": "$a ~ $b",
    "sounds": "$a sounds $b",
    "rhymes": "$a rhymes $b",
    "contains": "$a = * + $b + *",
    "within": "$b = * + $a + *",
    "starts": "$a = $b + *",
    "ends": "$a = * + $b",
    "consonants": "consonants($a) = consonants($b)",
}
_LOOK_UPS = ("synonym", "antonym", "past")
_WORDPLAY, _PROPERTY = 2, 1


class Writer:
    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self._draft = Draft()
        self._members = Members(self._draft, choices)
        self._hand = Hand(self._draft, choices, self._introduce)
        self._steps = Steps(self._hand, self._draft, choices, self._named)
        self._topic: list[Symbol] = []  # What a condition with no subject is about.
        self._pending: list[range] = []  # The steps that have led to nothing yet.

    def write(self, records: Sequence[Record]) -> Query:
        for index, record in enumerate(records):
            self._look_ahead(records[index:])
            match record:
                case Opening():
                    self._open(record)
                case Step() if (
                    self._draft.symbols or any(each.of.thing for each in record.what) or record.place.of.thing
                ):
                    self._pending.append(record.tokens)
                    self._step(record)
                case Outcome():
                    self._conclude(record)
                case Size() | Condition() if self._topic and not self._choices.perhaps(("skip", index), 0.3):
                    self._qualify(record, self._topic)
                case _:
                    self._members.unused.update(record.tokens)
        query = self._draft.query()
        unused = self._members.unused.union(*self._pending)
        return query._replace(unused=query.unused | unused)

    def _look_ahead(self, later: Sequence[Record]) -> None:
        before_outcome = list(takewhile(lambda record: not isinstance(record, Outcome), later))
        after = later[len(before_outcome) :]
        self._steps.scrambled = (
            self._hand.relation == "~"
            or any(
                isinstance(each, Step) and each.do == "rearrange" and not each.what[0].of.word
                for each in before_outcome
            )
            or any(isinstance(each, Outcome) and each.relation == "anagram" for each in after[:1])
        )
        self._hand.narrowing = 3 if any(map(_mentions_a_word, after)) else 0.6

    def _step(self, step: Step) -> None:
        """A step that was misread may still be of the right kind."""
        if step.do in VAGUE_STEPS and not step.vague and self._choices.perhaps(("vague", step.tokens), 0.2):
            step = Step(step.tokens, step.do, vague=True)
        if step.vague:
            self._members.unused.update(step.tokens)
        self._steps.apply(step)

    def _open(self, opening: Opening) -> None:
        if all(thing.is_blank and not thing.conditions for thing in opening.things):
            return
        if opening.question and self._has_wordplay and not all(thing.is_blank for thing in opening.things):
            self._members.unused.update(opening.tokens)
            return
        if self._hand.pieces and all(thing.is_blank for thing in opening.things):
            for condition in opening.things[0].conditions:  # "There are six letters in each name."
                self._qualify(condition, self._topic)
            return
        is_example = all(not piece.symbol or not piece.symbol.source for piece in self._hand.pieces)
        odds = 0.3 if opening.restart or is_example else 1.5
        also = (
            self._hand.is_fresh
            and bool(self._hand.pieces)
            and self._choices.perhaps(("also", opening.tokens), odds)
        )
        if not also:
            self._members.unused.update(*self._pending)
            self._pending = []
        self._hand.hold(self._group(opening.things), also)

    @property
    def _has_wordplay(self) -> bool:
        asked = any(symbol.source for symbol in self._hand.start)
        return asked and any(clause.force == _WORDPLAY for clause in self._draft.clauses)

    def _group(self, things: Sequence[Thing]) -> list[Symbol]:
        symbols: list[Symbol] = []
        for thing in things:
            symbols += self._introduce(thing, symbols)
        self._topic = symbols
        return symbols

    def _named(self, reference: Reference) -> list[Symbol]:
        return self._introduce(reference.thing) if reference.thing else self._hand.find(reference)

    def _introduce(self, thing: Thing, beside: Sequence[Symbol] = ()) -> list[Symbol]:
        if known := self._known(thing, beside):
            return [self._draft.symbol(definition=known)]
        earlier = [*beside[-1:], *self._hand.start[-1:]][:1]
        source = self._source_of(thing, earlier) if thing.link else ""
        if thing.link in RELATIONS and not source:
            raise UnwritableError
        if thing.link == "same" and earlier:
            return earlier
        symbols = [self._members.new(thing) for _ in range(thing.count)]
        for symbol in symbols if source else ():
            self._link(thing.link, source, symbol, thing.tokens)
        for one, other in pairwise(symbols) if thing.pair else ():
            self._link(thing.pair, str(one), other, thing.tokens)
        for condition in thing.conditions:
            self._qualify(condition, symbols)
        self._topic = symbols
        return symbols

    def _known(self, thing: Thing, beside: Sequence[Symbol]) -> str:
        """The text of a description that only refers to an earlier thing, as "her last name" does."""
        if not (text := thing.also) or not self._draft.symbols:
            return ""
        of = text.of
        if of.fact and (owners := self._hand.find(of) if of.noun else list(beside[-1:]) or self._topic):
            return fact_of(owners[-1], of.fact)
        if (of.noun and not self._hand.find(of)) or not (of.word or text.spans or of.noun or of.pronoun):
            return ""
        return self._elsewhere(thing)

    def _elsewhere(self, thing: Thing) -> str:
        """Reads from the things as they were first given, and leaves the hand as it is."""
        hand = Hand(self._draft, self._choices, self._introduce)
        hand.hold(self._hand.start)
        return joined(hand.read(thing.also)) if thing.also else ""

    def _source_of(self, thing: Thing, earlier: Sequence[Symbol]) -> str:
        if thing.to.thing:
            return " + ".join(map(str, self._introduce(thing.to.thing)))
        if thing.to.word and not thing.to.personal and all(len(each.words) < 2 for each in self._hand.start):
            things = [each for each in self._draft.symbols if each.thing]  # "The first" is the first thing.
            earlier = things[thing.to.word - (thing.to.word > 0) :][:1] or earlier
        elif thing.to.word and self._hand.start:
            return self._elsewhere(replace(thing, also=Selection(thing.to)))
        found = (self._hand.find(thing.to) if thing.to.noun else []) or earlier
        return "" if not found else found[-1].whole if thing.link == "like" else str(found[-1])

    def _link(self, link: str, source: str, symbol: Symbol, tokens: range) -> None:
        if link in RELATIONS:
            self._draft.require(Template(RELATIONS[link]).substitute(a=source, b=symbol), tokens, _WORDPLAY)
        elif link == "like" or (link != "past" and not self._members.is_strict()):
            self._draft.likenesses.append(f"{symbol.whole} like {source}")
        elif symbol.source in OPEN_SOURCES and len(symbol.words) < 2:
            symbol.source, symbol.definition = "", f"{link}({source})"
        else:
            self._draft.require(f"{symbol} = {link}({source})", tokens)

    def _conclude(self, outcome: Outcome) -> None:
        hand = self._hand
        if outcome.relation and not (self._draft.symbols or outcome.subject):  # "Rhymes with pony."
            hand.hold(self._group([Thing(range(0), form="word")]))
        if not hand.pieces and not any(each.of.thing for each in outcome.subject):
            self._members.unused.update(outcome.tokens)
            return
        if self._only_describes(outcome):
            return
        is_extra = not hand.stepped and self._has_wordplay
        if self._is_off_topic(outcome) or (is_extra and self._choices.perhaps(("skip", outcome.tokens), 0.5)):
            self._members.unused.update(outcome.tokens)
            return
        if outcome.relation == "contains" and hand.stepped:
            hand.edit(Reference(), self._draft.fixed)  # The text goes on, to be edited further.
        pieces = [piece for each in outcome.subject for piece in hand.read(each)] or hand.locate(Reference())
        in_parts = pieces != hand.pieces or hand.is_partial
        relation = outcome.relation or hand.relation
        if any(each.rearranged for each in outcome.subject) or any(
            each.also and each.also.rearranged for each in outcome.things
        ):
            relation = "~"
        things = [self._as_text(thing, relation) for thing in outcome.things]
        symbols = self._group(things)
        is_each = outcome.each or any(each.of.every for each in outcome.subject)
        apart = len(symbols) == 1 and len(pieces) > 1 and is_each
        if len(symbols) == 1 and relation != "rhymes":
            self._members.loosen(symbols[0])
        if apart and len(symbols[0].words) == len(pieces):  # Word for word.
            self._members.unused.difference_update(outcome.tokens)
            symbols = [
                self._draft.symbol(definition=word_of(symbols[0], at)) for at in range(1, len(pieces) + 1)
            ]
        elif apart:
            symbols += [self._introduce(things[0])[0] for _ in pieces[1:]]
        for symbol in symbols + [piece.symbol for piece in pieces if piece.symbol and not piece.word]:
            if (
                symbol.source in OPEN_SOURCES
                and not (symbol.letters or symbol.words)
                and (len(symbols) > 1 or len(pieces) > 1 or relation in ("contains", "within"))
            ):
                symbol.letters = "3.."  # Shorter words fit nearly anywhere.
        if relation == "contains":
            pairs = [(joined(pieces), str(symbol)) for symbol in symbols]
        elif apart or (relation == "rhymes" and len(pieces) == len(symbols)):
            pairs = [(piece.text, str(symbol)) for piece, symbol in zip(pieces, symbols, strict=True)]
        else:
            pairs = [(joined(pieces), " + ".join(map(str, symbols)))]
        for left, right in pairs:
            if not left:
                raise UnwritableError
            self._draft.require(
                Template(RELATIONS[relation]).substitute(a=left, b=right), outcome.tokens, _WORDPLAY
            )
        self._pending = []
        if relation == "contains":
            hand.stepped = False
        else:
            hand.conclude(symbols, in_parts)

    def _is_off_topic(self, outcome: Outcome) -> bool:
        """Its subject is nothing that has been mentioned, or it only says more of several things."""
        subjects = [each for each in outcome.subject if not (each.spans or each.half or each.of.word)]
        if self._hand.stepped:
            return False
        is_unknown = any(
            (each.of.noun and not self._hand.find(each.of)) or each.letters or each.count for each in subjects
        )
        return is_unknown or (
            outcome.describes
            and not outcome.relation
            and len(subjects) == len(outcome.subject)
            and not outcome.things[0].link
            and not len(outcome.things) > len(self._hand.pieces) == 1
            and not outcome.things[0].also
        )

    def _as_text(self, thing: Thing, relation: str) -> Thing:
        """After "rhymes with", a bare word stands for itself."""
        is_bare = len(thing.tokens) == len(thing.mentions) == 1 and relation != "="
        return (
            Thing(thing.tokens, next(iter(thing.mentions))) if is_bare and not self._hand.stepped else thing
        )

    def _only_describes(self, outcome: Outcome) -> bool:
        """ "It is a small bird" and "The result is a palindrome" bring in no new thing."""
        thing, of = outcome.things[0], outcome.subject[0].of if outcome.subject else Reference()
        if len(outcome.things) > 1 or any(not each.is_whole for each in outcome.subject):
            return False
        has_property = any(isinstance(each, Condition) and not each.weak for each in thing.conditions)
        if thing.is_blank and (has_property or not self._hand.stepped):
            for condition in thing.conditions:
                self._qualify(
                    replace(condition, of=of) if condition.of == Reference() else condition, self._topic
                )
            return True
        picks_one = of.word and not of.personal and len(self._topic) > 1
        if (
            not outcome.describes
            or outcome.relation
            or self._hand.stepped
            or (of.word and not picks_one)
            or of.thing
            or thing.count > 1
            or thing.also
        ):
            return False
        if thing.link not in ("", "like") or thing.literal or (of.noun and not self._hand.find(of)):
            return False
        for symbol in (
            self._topic[of.word - (of.word > 0) :][:1]
            if picks_one
            else (self._hand.find(of) if of.noun else []) or self._topic
        ):
            if symbol.source in OPEN_SOURCES and (thing.sets or thing.noun):
                symbol.source = self._members.source(thing)
            symbol.clue += [word for word in thing.clue if word not in symbol.clue]
            for condition in thing.conditions:
                self._qualify(condition, [symbol])
        return True

    def _qualify(self, record: Size | Condition, symbols: list[Symbol]) -> None:
        of = record.of
        named = self._hand.find(of) if of.noun else []
        symbols = named or symbols
        is_of_the_result = (
            self._hand.stepped and symbols is self._topic and symbols[0] in self._hand.start and not named
        )
        if len(symbols) > 1 and of.word and not of.personal:
            symbols, of = symbols[of.word - (of.word > 0) :][:1], Reference()
        in_words = len(symbols) == 1 or of.personal
        if isinstance(record, Size):
            if not is_of_the_result:
                self._size(record, symbols, of if in_words else Reference())
            return
        if record.part:
            texts = [joined(self._hand.read(record.part))]
        elif is_of_the_result:
            if "$a" in record.templates[0]:
                texts = [piece.text for piece in self._hand.locate(Reference(every=True))]
            else:
                self._hand.edit(of, self._draft.fixed)
                texts = [joined(self._hand.locate(of))]
            record = replace(record, weak=False)
            self._pending = []
        elif (
            in_words
            and (of.word or of.every)
            and all(len(each.words) > 1 or is_person(each) for each in symbols)
        ):
            numbers = [of.word] if of.word else range(1, max(2, len(symbols[0].words)) + 1)
            texts = [word_of(symbol, number) for symbol in symbols for number in numbers]
            if of.personal and not of.word and "$a" not in record.templates[0]:
                texts = list(map(str, symbols))  # "First and last names together."
        else:
            texts = list(map(str, symbols))
        self._require(record, texts, symbols)

    def _size(self, size: Size, symbols: list[Symbol], of: Reference) -> None:
        if len(symbols) > 1 and size.total and size.letters.isdigit():
            self._draft.require(f"len({' + '.join(map(str, symbols))}) = {size.letters}", size.tokens)
        elif len(symbols) == len(size.lengths) > 1:
            for symbol, length in zip(symbols, size.lengths, strict=True):
                symbol.letters = str(length)
        else:
            for symbol in symbols:
                self._members.size(symbol, size, of.word, of.every and not of.word and not size.words)

    def _require(self, condition: Condition, texts: list[str], symbols: list[Symbol]) -> None:
        self._steps.mention(condition.mentions)
        templates, force = condition.templates, 0 if condition.weak else _PROPERTY
        if "$a" not in templates[0]:
            for text, template in zip(
                texts, templates if len(templates) == len(texts) else templates[:1] * len(texts), strict=True
            ):
                subject = self._draft.fixed(text)
                self._draft.require(Template(template).substitute(x=subject), condition.tokens, force)
            return
        if len(texts) == 1:
            symbols = [each for each in self._draft.symbols if each.thing and not each.thing.literal][-2:]
            texts = list(map(str, symbols))
        look_up = next((name for name in _LOOK_UPS if templates[0] == f"$b = {name}($a)"), None)
        for index, (one, other) in enumerate(pairwise(texts), 1):
            if look_up and texts == list(map(str, symbols)):
                self._link(look_up, one, symbols[index], condition.tokens)
            else:
                self._draft.require(
                    Template(templates[0]).substitute(a=one, b=other), condition.tokens, force
                )


def _mentions_a_word(record: Record) -> bool:
    match record:
        case Step():
            return any(each.of.word for each in record.what) or bool(record.place.of.word)
        case Outcome():
            pointed = [each.of for each in record.subject] + [thing.to for thing in record.things]
            return any(of.word for of in pointed) or any(
                thing.view or (thing.also and thing.also.of.word) for thing in record.things
            )
    return False
