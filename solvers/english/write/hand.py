"""The text in hand, as pieces, and what "it", "the first name" and "the animal" refer to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from db.sets.definitions import with_wider_sets
from db.text.nouns import singular
from solvers.english.records import Reference, Selection, Span, Thing
from solvers.english.write.choices import Choices
from solvers.english.write.draft import Draft, Symbol, UnwritableError
from solvers.english.write.members import is_person, word_of


@dataclass(frozen=True, eq=False)
class Piece:
    text: str
    symbol: Symbol | None = None
    word: int = 0  # Which word of the symbol it is, or 0 for the whole.
    edited: bool = False


class Hand:
    def __init__(self, draft: Draft, choices: Choices, introduce: Callable[[Thing], list[Symbol]]) -> None:
        self._draft, self._choices, self._introduce = draft, choices, introduce
        self.pieces: list[Piece] = []
        self.relation = "="  # How the pieces relate to the next outcome.
        self.stepped = False
        self.narrowing = 0.5  # The odds that an edit to one word leaves the other words out of the outcome.
        self.start: list[Symbol] = []  # What was in hand before the steps.
        self._latest: list[
            Symbol
        ] = []  # The last outcome, until it is known whether the next step starts from it.
        self.in_parts = False  # The last outcome came of only a part.
        self._compounds: dict[Symbol, list[Piece]] = {}

    def hold(self, symbols: Sequence[Symbol], also: bool = False) -> None:
        self.pieces = self.pieces * also + [Piece(str(symbol), symbol) for symbol in symbols]
        self.start = self.start * also + list(symbols)
        if not also:
            self.relation, self.stepped, self._latest = "=", False, []

    def conclude(self, outcome: Sequence[Symbol], in_parts: bool) -> None:
        self.hold(self.start)
        self._latest, self.in_parts = list(outcome), in_parts

    def restart(self) -> None:
        if not self.stepped:
            self._latest = []

    @property
    def is_fresh(self) -> bool:
        """Nothing has come of the pieces yet."""
        return not self._latest

    def find(self, reference: Reference) -> list[Symbol]:
        """The things that a noun refers to. The latest mention wins."""
        noun = singular(reference.noun)
        known = [each for each in self._draft.symbols if each.thing and noun in _nouns_for(each)]
        known = [each for each in known if not any(each.whole in other.definition for other in known)]
        if reference.nth or reference.original:
            index = reference.nth - (reference.nth > 0)
            return known[index : index + 1 or None]
        return known if noun != reference.noun else known[-1:]

    def locate(self, reference: Reference) -> list[Piece]:
        """The pieces meant. They are brought into the hand, and split into words, as needed."""
        owners = self._owners(reference)
        if reference.fact:
            return [Piece(fact_of(symbol, reference.fact)) for symbol in owners]
        if not (reference.word or reference.every):
            if not (reference.noun or reference.thing or reference.nth):
                self._settle()
                return list(self.pieces)
            return [piece for piece in self.pieces if piece.symbol in owners]
        if len(owners) > 1 and not (
            reference.personal and any(map(is_person, owners)) and not any(each.view for each in owners)
        ):
            chosen = owners if reference.every else owners[reference.word - (reference.word > 0) :][:1]
            return [piece for piece in self.pieces if piece.symbol in chosen]
        if (
            owners and _is_one_word(owners[0]) and not reference.compound
        ):  # "The first word" is the first thing.
            things = [each for each in self._draft.symbols if each.thing]
            return [
                Piece(str(each), each)
                for each in things[reference.word - (reference.word > 0) :][:1]
                if reference.word
            ] or self.pieces
        return [piece for owner in owners for piece in self._words(owner, reference)]

    def _owners(self, reference: Reference) -> list[Symbol]:
        if reference.thing:
            given = [
                each
                for each in self.start
                if each.thing and each.thing.literal == reference.thing.literal != ""
            ]
            if not given:
                self.hold(given := self._introduce(reference.thing), also=self.stepped and self.is_fresh)
            return given
        is_vague = reference.noun in ("word", "phrase") and not (reference.nth or reference.original)
        named = self.find(reference) if reference.noun and not is_vague else []
        if self._latest:
            self._go_on(reference, named)
        held = list(dict.fromkeys(piece.symbol for piece in self.pieces if piece.symbol))
        if named and not set(named) & set(held) and not reference.fact:
            self.hold(named, also=self.stepped)
        if not named and reference.nth:
            return held[reference.nth - (reference.nth > 0) :][:1]
        return named or held

    def _go_on(self, reference: Reference, named: list[Symbol]) -> None:
        """After an outcome, the next step starts from it, or from what was in hand before."""
        latest, self._latest = self._latest, []
        if named or reference.original:
            from_start = not set(named) & set(latest)
        elif reference.word:
            has_words = any(len(each.words) > 1 or is_person(each) for each in latest) or len(latest) > 1
            from_start = self.in_parts or not has_words
        else:
            from_start = self._choices.perhaps(
                ("from the start", latest[0].number), 1.3 if self.in_parts else 0.5
            )
        if not from_start:
            self.hold(latest)

    def _settle(self) -> None:
        """After an edit to one word, "it" is that word or the whole."""
        edited = [piece for piece in self.pieces if piece.edited]
        if 0 < len(edited) < len(self.pieces):
            odds = (3 if self.in_parts else self.narrowing) if edited[0].word else 0.15
            if self._choices.perhaps(("one word", len(self._draft.clauses)), odds):
                self.pieces = edited

    @property
    def is_partial(self) -> bool:
        if not any(piece.symbol for piece in self.pieces):
            return True
        words = [piece for piece in self.pieces if piece.word]
        return bool(words and words[0].symbol and len(words) < max(2, len(words[0].symbol.words)))

    def _words(self, symbol: Symbol, reference: Reference) -> list[Piece]:
        number = reference.word
        own = [piece for piece in self.pieces if piece.symbol is symbol]
        if symbol.view:
            if not number:
                raise UnwritableError
            return own if word_of(symbol, number) == str(symbol) else [self._append(symbol, number)]
        if len(own) == 1 and not own[0].word:
            if own[0].edited:
                return own  # An edit loses the word breaks, so the whole stands in.
            self.replace(own, self._split(symbol, reference))
        index = max(2, len(symbol.words)) if number == -1 else number
        found = [piece for piece in self.pieces if piece.symbol is symbol and index in (0, piece.word)]
        return found or [self._append(symbol, index)]

    def _append(self, symbol: Symbol, number: int) -> Piece:
        self.pieces.append(Piece(word_of(symbol, number), symbol, number))
        return self.pieces[-1]

    def _split(self, symbol: Symbol, reference: Reference) -> list[Piece]:
        if reference.compound and len(symbol.words) < 2 and symbol not in self._compounds:
            parts = [self._draft.symbol("word") for _ in range(2)]
            for part in parts:
                part.letters = "3.."
            self._draft.require(f"{symbol} = {parts[0]} + {parts[1]}", range(0))
            self._compounds[symbol] = [Piece(str(part), symbol, place) for place, part in enumerate(parts, 1)]
        if symbol in self._compounds:
            return self._compounds[symbol]
        symbol.words += ["*"] * (max(2, reference.word) - len(symbol.words))
        if symbol.source == "(word|phrase)":
            symbol.source = "phrase"
        return [Piece(word_of(symbol, place), symbol, place) for place in range(1, len(symbol.words) + 1)]

    def replace(self, old: Sequence[Piece], new: Iterable[Piece]) -> None:
        """The new pieces stand where the first old one stood."""
        at = next((index for index, piece in enumerate(self.pieces) if piece in old), len(self.pieces))
        self.pieces = [*self.pieces[:at], *new, *(piece for piece in self.pieces[at:] if piece not in old)]

    def edit(self, reference: Reference, change: Callable[[str], str]) -> None:
        """Change each piece meant by "each", or else all the pieces meant as one text."""
        pieces = self.locate(reference)
        if not pieces:
            raise UnwritableError
        for group in [[piece] for piece in pieces] if reference.every else [pieces]:
            word = group[0].word if len(group) == 1 else 0
            self.replace(group, [Piece(change(joined(group)), group[0].symbol, word, edited=True)])

    def read(self, selection: Selection) -> list[Piece]:
        """The letters selected, with no change to the hand."""
        selection = self.by_position(selection)
        pieces = self.locate(selection.of)
        if not pieces:
            raise UnwritableError
        if selection.is_whole and not selection.reversed:
            return pieces
        groups = [[piece] for piece in pieces] if selection.of.every else [pieces]
        texts = [self._selected(joined(group), selection) for group in groups]
        return [Piece(f"reverse({text})" if selection.reversed else text, edited=True) for text in texts]

    def by_position(self, selection: Selection) -> Selection:
        """Every other letter, as positions. Those depend on the length, which is guessed if it is not given."""
        if not selection.alternate:
            return selection
        pieces = self.locate(selection.of)
        symbol = pieces[0].symbol if len(pieces) == 1 and not pieces[0].edited else None
        if symbol and symbol.letters.isdigit():
            length = int(symbol.letters)
        else:
            length = self._choices.choose("length", dict.fromkeys((7, 8, 9, 10, 11, 6, 12, 13), 1))
            self._draft.require(f"len({joined(pieces)}) = {length}", range(0))
        spans = tuple(Span(at, at) for at in range(selection.alternate, length + 1, 2))
        return replace(selection, spans=spans, alternate=0)

    def _selected(self, text: str, selection: Selection) -> str:
        if selection.spans:
            return f"{self._draft.fixed(text)}[{', '.join(map(str, selection.spans))}]"
        if selection.half:
            halves = self._draft.symbol(), self._draft.symbol()
            self._draft.require(
                f"{text} = {halves[0]} + {halves[1]}; len({halves[0]}) = len({halves[1]})", range(0)
            )
            return str(halves[selection.half - 1])
        return text


def joined(pieces: Sequence[Piece]) -> str:
    """All the words of a thing, unedited and in order, are the thing again."""
    texts = []
    for symbol, run in groupby(pieces, lambda piece: piece.symbol):
        own = list(run)
        untouched = [piece.word for piece in own if not piece.edited]
        if symbol and len(own) > 1 and untouched == list(range(1, max(len(symbol.words), len(own)) + 1)):
            texts.append(str(symbol))
        else:
            texts += [piece.text for piece in own]
    return " + ".join(texts)


def fact_of(symbol: Symbol, fact: str) -> str:
    """A city has its state's postal code."""
    return f"{symbol.whole}{'.state' * (fact == 'code' and 'city' in _nouns_for(symbol))}.{fact}"


def _is_one_word(symbol: Symbol) -> bool:
    return symbol.source == "word" or len(symbol.words) == 1


def _nouns_for(symbol: Symbol) -> set[str]:
    thing = symbol.thing or Thing(range(0))
    sets = {word for name in thing.sets for each in with_wider_sets(name) for word in each.split("_")}
    return {*thing.mentions, *sets, thing.form}
