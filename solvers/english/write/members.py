"""Makes a query's members of the things that a puzzle describes."""

from dataclasses import replace

from db.sets.definitions import with_wider_sets
from solvers.english.records import Size, Thing
from solvers.english.write.choices import Choices
from solvers.english.write.draft import Draft, Symbol, UnwritableError

ANY_WORDING = "(word|phrase)"
OPEN_SOURCES = ("word", "phrase", ANY_WORDING, "anything")


class Members:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self._draft, self._choices = draft, choices
        self.unused: set[int] = set()

    def new(self, thing: Thing) -> Symbol:
        if thing.literal:
            symbol = self._draft.symbol(definition=f'"{thing.literal}"', thing=thing)
            symbol.words = [str(len(word)) for word in thing.literal.split()]
            return symbol
        thing = self._completed(thing)
        if thing.meaning and len(thing.clue) == 1 and thing.form != "phrase" and self.is_strict():
            return self._draft.symbol(definition=f'synonym("{thing.clue[0]}")', thing=thing)
        symbol = self._draft.symbol(self.source(thing), thing=thing)
        is_kind = symbol.source.startswith("kind(")
        symbol.clue = [word for word in thing.clue if not (is_kind and word.startswith(thing.noun[:-1]))]
        if thing.sets and symbol.source == ANY_WORDING:
            symbol.clue = list(dict.fromkeys([*thing.sets[0].split("_"), *thing.clue]))
        self.unused.update(thing.unused)
        if thing.nationality not in ("", "American") and self.is_strict():
            self._draft.require(f'{symbol}.nationality = "{thing.nationality}"', thing.tokens)
            self.unused.difference_update(thing.unused)
        if thing.view or self._by_surname(symbol):
            symbol.view = f".{thing.view or 'last'}"
        if thing.many:
            source, symbol.source = symbol.source, ""
            symbol.definition, symbol.clue = f"many({source})", []
        elif thing.plural and symbol.source not in OPEN_SOURCES:
            return self._draft.symbol(definition=f"plural({symbol})", thing=thing)
        return symbol

    def is_strict(self) -> bool:
        """Whether to trust the dictionary's kinds, synonyms and facts, or only to rank by meaning."""
        return not self._choices.perhaps("by meaning", 0.8)

    def source(self, thing: Thing) -> str:
        is_doubtful = thing.sets and (thing.common or thing.clue) and not (thing.famous or thing.view)
        if is_doubtful and self._choices.perhaps(("no set", thing.tokens), 0.9 if thing.common else 0.4):
            return ANY_WORDING
        if thing.sets:
            return thing.sets[0] if len(thing.sets) == 1 else f"({'|'.join(thing.sets)})"
        if thing.noun and self.is_strict():
            return f'kind("{thing.noun}")'
        return thing.form or ("anything" if thing.famous or thing.view else ANY_WORDING)

    def size(self, symbol: Symbol, size: Size, word: int = 0, every_word: bool = False) -> None:
        if size.lengths:
            if len(size.lengths) == 1:
                symbol.letters = str(size.lengths[0])
            else:
                symbol.words = list(map(str, size.lengths))
        is_called_a_word = (
            symbol.source == "word" and symbol.thing and size.tokens.start in symbol.thing.tokens
        )
        if size.words and not symbol.words and not (word or every_word or is_called_a_word):
            symbol.words = ["*"] * size.words
        if symbol.view and word and not size.words:
            word_of(symbol, word)  # Only the part that is meant can have a size.
            word = 0
        if word or every_word:
            symbol.words += ["*"] * (max(2, word) - len(symbol.words))
        places = range(len(symbol.words)) if every_word else [word - (word > 0)] if word else []
        if size.letters and places:
            for place in places:
                symbol.words[place] = f"1{size.letters}" if size.letters[0] == "." else size.letters
        elif size.letters:
            symbol.letters = symbol.letters or size.letters  # A second one is about something else.
        if size.syllables:
            for text in [word_of(symbol, place % len(symbol.words) + 1) for place in places] or [str(symbol)]:
                self._draft.require(f"syllables({text}) = {size.syllables}", size.tokens)
        if symbol.source in (ANY_WORDING, "word", "phrase") and symbol.words:
            symbol.source = "word" if len(symbol.words) == 1 else "phrase"

    def loosen(self, symbol: Symbol) -> None:
        """A phrase that no list holds may still be two words."""
        if (
            symbol.source == "phrase"
            and len(symbol.words) == 2
            and self._choices.perhaps("any two words", 0.5)
        ):
            words = [self._draft.symbol("word") for _ in symbol.words]
            for word, letters in zip(words, symbol.words, strict=True):
                word.letters = "3.." if letters == "*" else letters
            symbol.source, symbol.definition = "", " + ".join(map(str, words))

    def _completed(self, thing: Thing) -> Thing:
        """ "Another" with no noun, or with only the noun of an earlier thing, is another of those."""
        earlier = [each.thing for each in self._draft.symbols if each.thing and not each.thing.literal]
        if not (thing.another and earlier):
            return thing
        before = earlier[-1]
        if thing.sets or thing.form or thing.clue:
            return thing
        return replace(
            thing, sets=before.sets, noun=before.noun, clue=before.clue, form=before.form, view=before.view
        )

    def _by_surname(self, symbol: Symbol) -> bool:
        """A person whose name's length and words are not given may be meant by surname alone."""
        thing = symbol.thing
        if not thing or not is_person(symbol):
            return False
        sizes = [each for each in thing.conditions if isinstance(each, Size)]
        if any(each.words or each.lengths for each in sizes) or any(
            each.of.word > 0 or each.of.every for each in thing.conditions
        ):
            return False
        odds = 1.2 if any(each.of.word for each in thing.conditions) else 0.75
        return self._choices.perhaps("surnames", odds) or self._choices.perhaps(
            ("surname", thing.tokens), 0.55
        )


def is_person(symbol: Symbol) -> bool:
    return bool(
        symbol.thing
        and symbol.source != ANY_WORDING
        and any("person" in with_wider_sets(name) for name in symbol.thing.sets)
    )


def word_of(symbol: Symbol, number: int) -> str:
    if number not in (1, -1, max(2, len(symbol.words))):
        return f"{symbol.whole}.word({number})"
    view = ".first" if number == 1 else ".last"
    if symbol.view not in ("", view) and not (symbol.thing and symbol.thing.view):
        raise UnwritableError  # The surname alone was only a guess, and a wrong one.
    return symbol.whole + view
