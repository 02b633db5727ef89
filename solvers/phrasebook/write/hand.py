"""The text in hand, as pieces, and what "it", "the first name" and "the animal" refer to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from db.sets.definitions import with_wider_sets
from db.text.nouns import singular
from solvers.phrasebook.records import Reference, Selection, Span, Thing, nth
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.draft import WORDPLAY, Draft, Symbol, UnwritableError
from solvers.phrasebook.write.members import ANY_WORDING, Members, has_words, is_person, word_of

_LIKELY_LENGTHS = dict.fromkeys((7, 8, 9, 10, 11, 6, 12, 13), 1.0)


@dataclass(frozen=True, eq=False)
class Piece:
    text: str
    symbol: Symbol | None = None
    word: int = 0  # Which word of the symbol it is, or 0 for the whole.
    edited: bool = False


class Hand:
    def __init__(
        self, draft: Draft, choices: Choices, members: Members, introduce: Callable[[Thing], list[Symbol]]
    ) -> None:
        self._draft, self._choices, self._members, self._introduce = draft, choices, members, introduce
        self.pieces: list[Piece] = []
        self.start: list[Symbol] = []  # What was in hand before the steps.
        self.steps: list[range] = []  # The tokens of the steps that have led to nothing yet.
        self.relation = "same"  # How the pieces relate to the next outcome.
        self.words_come_later = False  # The wording goes on to speak of a first or last word.
        self._latest: list[Symbol] = []  # The last outcome, until a step shows whether it goes on from that.
        self._in_parts = False  # That outcome came of only a part.
        self._compounds: dict[Symbol, list[Symbol]] = {}

    def hold(self, symbols: Sequence[Symbol], also: bool = False) -> None:
        self.pieces = self.pieces * also + [Piece(str(symbol), symbol) for symbol in symbols]
        self.start = self.start * also + list(symbols)
        if not also:
            self.relation, self._latest = "same", []

    def conclude(self, outcome: Sequence[Symbol], in_parts: bool) -> None:
        self.hold(self.start)
        self._latest, self._in_parts = list(outcome), in_parts

    def restart(self) -> None:
        if not self.steps:
            self._latest = []

    def steps_lead_somewhere(self) -> None:
        self.steps = []

    def abandon_steps(self) -> None:
        self._draft.ignore(at for tokens in self.steps for at in tokens)
        self.steps = []

    @property
    def is_fresh(self) -> bool:
        """Nothing has come of the pieces yet."""
        return not self._latest

    @property
    def is_changed(self) -> bool:
        return bool(self.steps) or any(piece.edited for piece in self.pieces)

    @property
    def has_wordplay(self) -> bool:
        """Something unknown is in hand, and an outcome has been written. A worked example has no unknown."""
        is_unknown = any(symbol.source for symbol in self.start)
        return is_unknown and any(clause.force == WORDPLAY for clause in self._draft.clauses)

    @property
    def is_partial(self) -> bool:
        """It holds only some letters, or only some of a thing's words."""
        words = [piece.symbol for piece in self.pieces if piece.word and piece.symbol]
        lacks_words = bool(words) and len(words) < max(2, len(words[0].words))
        return lacks_words or not any(piece.symbol for piece in self.pieces)

    def find(self, reference: Reference) -> list[Symbol]:
        """The things that a noun refers to. The latest mention wins."""
        noun = singular(reference.noun)
        known = [each for each in self._draft.things if noun and noun in _nouns_for(each)]
        if reference.nth or reference.original:
            return nth(known, reference.nth or 1)
        return known if noun != reference.noun else known[-1:]

    def locate(self, reference: Reference) -> list[Piece]:
        """The pieces meant. They are brought into the hand, and split into words, as needed."""
        owners = self._owners(reference)
        if reference.fact:
            return [Piece(fact_of(symbol, reference.fact)) for symbol in owners]
        if not (reference.word or reference.every):
            if reference.noun or reference.thing or reference.nth:
                return self._pieces_of(owners)
            self._settle()
            return list(self.pieces)
        of_each_person = reference.personal and any(is_person(each) and not each.view for each in owners)
        if len(owners) > 1 and not of_each_person:  # "The first word" is then the first thing.
            return self._pieces_of(owners if reference.every else nth(owners, reference.word))
        if owners and _is_one_word(owners[0]) and not reference.compound:
            things = nth(self._draft.things, reference.word) if reference.word else owners
            return self._pieces_of(things) or [Piece(str(each), each) for each in things]
        return [piece for owner in owners for piece in self._words(owner, reference)]

    def _pieces_of(self, symbols: Sequence[Symbol]) -> list[Piece]:
        return [piece for piece in self.pieces if piece.symbol in symbols]

    def _owners(self, reference: Reference) -> list[Symbol]:
        if thing := reference.thing:
            given = [each for each in self.start if each.definition == f'"{thing.literal}"']
            if not given:
                self.hold(given := self._introduce(thing), also=bool(self.steps) and self.is_fresh)
            return given
        is_vague = reference.noun in ("word", "phrase") and not (reference.nth or reference.original)
        named = [] if is_vague else self.find(reference)
        if self._latest:
            self._go_on(reference, named)
        held = list(dict.fromkeys(piece.symbol for piece in self.pieces if piece.symbol))
        if named and set(named).isdisjoint(held) and not reference.fact:
            self.hold(named, also=bool(self.steps))
        return named or (nth(held, reference.nth) if reference.nth else held)

    def _go_on(self, reference: Reference, named: list[Symbol]) -> None:
        """After an outcome, the next step starts from it, or from what was in hand before."""
        latest, self._latest = self._latest, []
        if named or reference.original:
            from_start = set(named).isdisjoint(latest)
        elif reference.word:
            from_start = self._in_parts or not (len(latest) > 1 or has_words(latest[0]))
        else:
            from_start = self._choices.perhaps(
                ("from start", latest[0].number), 1.3 if self._in_parts else 0.5
            )
        if not from_start:
            self.hold(latest)

    def _settle(self) -> None:
        """After an edit to one word, "it" is that word or the whole."""
        edited = [piece for piece in self.pieces if piece.edited]
        if 0 < len(edited) < len(self.pieces):
            is_in_parts = (
                self._in_parts or self.words_come_later or (edited[0].symbol and edited[0].symbol.joint)
            )
            odds = 0.15 if not edited[0].word else 3 if is_in_parts else 0.7
            if self._choices.perhaps(("one word", len(self._draft.clauses)), odds):
                self.pieces = edited

    def _words(self, symbol: Symbol, reference: Reference) -> list[Piece]:
        own, number = self._pieces_of([symbol]), reference.word
        if symbol.view and not number:
            raise UnwritableError
        if symbol.view and word_of(symbol, number) == str(symbol):
            return own
        if len(own) == 1 and not (own[0].word or symbol.view):
            if own[0].edited:
                return own  # An edit loses the word breaks, so the whole stands in.
            self.replace(own, self._split(symbol, reference))
        number = max(2, len(symbol.words)) if number == -1 or (number == 2 and symbol.joint) else number
        if symbol.joint and not number:
            return [piece for piece in self._pieces_of([symbol]) if piece.word != 2]
        if not (found := [piece for piece in self._pieces_of([symbol]) if number in (0, piece.word)]):
            found = [Piece(word_of(symbol, number), symbol, number)]
            self.pieces += found
        return found

    def _split(self, symbol: Symbol, reference: Reference) -> list[Piece]:
        if reference.compound and len(symbol.words) < 2 and symbol not in self._compounds:
            one, other = self._compounds[symbol] = [self._members.word(), self._members.word()]
            self._draft.require(f"{symbol} = {one} + {other}", range(0))
        if symbol in self._compounds:
            texts = list(map(str, self._compounds[symbol]))
        else:
            symbol.words += ["*"] * (max(2, reference.word) - len(symbol.words))
            symbol.source = "phrase" if symbol.source == ANY_WORDING else symbol.source
            texts = [word_of(symbol, number) for number in range(1, len(symbol.words) + 1)]
        return [Piece(text, symbol, number) for number, text in enumerate(texts, 1)]

    def replace(self, old: Sequence[Piece], new: Iterable[Piece]) -> None:
        """The new pieces stand where the first old one stood."""
        at = next((index for index, piece in enumerate(self.pieces) if piece in old), len(self.pieces))
        self.pieces = [*self.pieces[:at], *new, *(piece for piece in self.pieces[at:] if piece not in old)]

    def edit(self, reference: Reference, change: Callable[[str], str], without: Sequence[Piece] = ()) -> None:
        """`without` is pieces that the change takes up, as in "put the second inside the first"."""
        groups = [[piece for piece in group if piece not in without] for group in self._groups(reference)]
        self.replace(without, [])
        for group in filter(None, groups):
            word = group[0].word if len(group) == 1 else 0
            self.replace(group, [Piece(change(joined(group)), group[0].symbol, word, edited=True)])

    def read(self, selection: Selection) -> list[Piece]:
        """The letters selected, with no change to the hand."""
        selection = self.by_position(selection)
        groups = self._groups(selection.of)
        if selection.is_whole and not selection.reversed:
            return [piece for group in groups for piece in group]
        texts = [self._selected(joined(group), selection) for group in groups]
        return [Piece(f"reverse({text})" if selection.reversed else text, edited=True) for text in texts]

    def _groups(self, reference: Reference) -> list[list[Piece]]:
        """Each piece meant by "each" is a text of its own. Otherwise they are one text."""
        if not (pieces := self.locate(reference)):
            raise UnwritableError
        return [[piece] for piece in pieces] if reference.every else [pieces]

    def by_position(self, selection: Selection) -> Selection:
        """Every other letter, as positions. Those depend on the length, which may have to be guessed."""
        if not selection.alternate:
            return selection
        first, *others = pieces = self._groups(selection.of)[0]
        if first.symbol and first.symbol.letters.isdigit() and not (others or first.edited):
            length = int(first.symbol.letters)
        else:
            length = self._choices.choose("length", _LIKELY_LENGTHS)
            self._draft.require(f"len({joined(pieces)}) = {length}", range(0))
        spans = tuple(Span(at, at) for at in range(selection.alternate, length + 1, 2))
        return replace(selection, spans=spans, alternate=0)

    def _selected(self, text: str, selection: Selection) -> str:
        if selection.spans:
            return f"{self._draft.fixed(text)}[{', '.join(map(str, selection.spans))}]"
        if selection.half:
            one, other = halves = self._draft.symbol(), self._draft.symbol()
            self._draft.require(f"{text} = {one} + {other}; len({one}) = len({other})", range(0))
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
    """A city has its state's postal code, and a month's abbreviation is its start."""
    if fact == "code" and not _nouns_for(symbol).isdisjoint(("month", "weekday")):
        return f"{symbol}[..3]"
    if fact in ("plural", "past"):
        return f"{fact}({symbol})"
    return f"{symbol.whole}{'.state' * (fact == 'code' and 'city' in _nouns_for(symbol))}.{fact}"


def _is_one_word(symbol: Symbol) -> bool:
    return symbol.source == "word" or len(symbol.words) == 1


def _nouns_for(symbol: Symbol) -> set[str]:
    thing = symbol.thing or Thing(range(0))
    sets = {word for name in thing.sets for each in with_wider_sets(name) for word in each.split("_")}
    return {*thing.mentions, *sets, thing.form}
