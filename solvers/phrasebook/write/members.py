"""Makes a query's members of the things that a puzzle describes."""

from dataclasses import replace
from string import Template

from db.sets.definitions import with_wider_sets
from solvers.phrasebook.records import Size, Thing
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.draft import WORDPLAY, Draft, Symbol, UnwritableError

ANY_WORDING = "(word|phrase)"
LOOK_UPS = ("synonym", "antonym", "past")
# How an outcome, or a thing that follows from another, relates $a to $b.
RELATIONS = {
    "same": "$a = $b",
    "anagram": "$a ~ $b",
    "sounds": "$a sounds $b",
    "rhymes": "$a rhymes $b",
    "contains": "$a = * + $b + *",
    "within": "$b = * + $a + *",
    "starts": "$a = $b + *",
    "ends": "$a = * + $b",
    "near": "put($a, any, ?) = $b",
    "consonants": "consonants($a) = consonants($b)",
}
_OPEN_SOURCES = ("word", "phrase", ANY_WORDING, "anything")


class Members:
    def __init__(self, draft: Draft, choices: Choices) -> None:
        self._draft, self._choices = draft, choices

    def new(self, thing: Thing) -> Symbol:
        if thing.literal:
            symbol = self._draft.symbol(definition=f'"{thing.literal}"', thing=thing)
            symbol.words = [str(len(word)) for word in thing.literal.split()]
            return symbol
        thing = self._completed(thing)
        if thing.meaning and len(thing.clue) == 1 and thing.form != "phrase" and self._trusts_look_ups():
            return self._draft.symbol(definition=f'synonym("{thing.clue[0]}")', thing=thing)
        if thing.many:
            return self._draft.symbol(definition=f"many({self.source(thing)})", thing=thing)
        symbol = self._draft.symbol(self.source(thing), thing=thing)
        symbol.clue = self._clue(thing, symbol.source)
        # Many people have no known nationality, and a puzzle takes an American one for granted.
        if thing.nationality not in ("", "American") and self._trusts_look_ups():
            self._draft.require(f'{symbol}.nationality = "{thing.nationality}"', thing.tokens)
        else:
            self._draft.ignore(thing.nationality_tokens)
        if thing.view or self._by_surname(symbol, thing):
            symbol.view = f".{thing.view or 'last'}"
        if thing.plural and not is_open(symbol):
            return self._draft.symbol(definition=f"plural({symbol})", thing=thing)
        return symbol

    def source(self, thing: Thing) -> str:
        if thing.sets:
            is_doubtful = (thing.common or thing.clue) and not (thing.famous or thing.view)
            if is_doubtful and self._choices.perhaps(("no set", thing.tokens), 0.8 if thing.common else 0.3):
                return ANY_WORDING
            return thing.sets[0] if len(thing.sets) == 1 else f"({'|'.join(thing.sets)})"
        # A noun that needs more words, as in "an event where people dance", is often a vague one.
        if thing.noun and self._choices.perhaps("kinds", 1.25 if len(thing.clue) == 1 else 0.8):
            return f'kind("{thing.noun}")'
        return {"any": ANY_WORDING}.get(thing.form, thing.form) or (
            "anything" if thing.famous or thing.view else ANY_WORDING
        )

    def _clue(self, thing: Thing, source: str) -> list[str]:
        if source.startswith("kind("):
            return [word for word in thing.clue if not word.startswith(thing.noun[:-1])]
        if thing.sets and source == ANY_WORDING:
            return list(dict.fromkeys([*thing.sets[0].split("_"), *thing.clue]))
        if thing.sets and thing.clue and self._choices.perhaps("no clues", 0.7):
            self._draft.ignore(thing.clue_tokens)
            return []
        return list(thing.clue)

    def size(self, symbol: Symbol, size: Size, word: int = 0, every_word: bool = False) -> None:
        """Of two sizes for one text, the first holds: the second is about something else."""
        letters = size.letters or (str(size.lengths[0]) if len(size.lengths) == 1 else "")
        letters = "" if letters == "1" else letters  # "By one letter" is no size.
        if len(size.lengths) > 1:
            symbol.words = list(map(str, size.lengths))
        is_called_a_word = (
            symbol.source == "word" and symbol.thing and size.tokens.start in symbol.thing.tokens
        )
        if size.words and not (symbol.words or word or every_word or is_called_a_word):
            symbol.words = ["*"] * size.words
        if word and symbol.view and word_of(symbol, word) == str(symbol):
            word = 0
        if word or every_word:
            symbol.words += ["*"] * (max(2, word) - len(symbol.words))
        numbers = range(1, len(symbol.words) + 1) if every_word else [word] if word else []
        for number in numbers if letters else ():
            symbol.words[number - (number > 0)] = letters
        if not numbers:
            symbol.letters = symbol.letters or letters
        if size.joint and len(symbol.words) == 3:
            symbol.joint = True
            self._draft.require(f'{word_of(symbol, 2)} = "{size.joint}"', size.tokens)
        if size.syllables:
            for text in [word_of(symbol, number) for number in numbers] or [str(symbol)]:
                self._draft.require(f"syllables({text}) = {size.syllables}", size.tokens)
        if symbol.source in (ANY_WORDING, "word", "phrase") and symbol.words:
            symbol.source = "word" if len(symbol.words) == 1 else "phrase"

    def relate(self, relation: str, one: str, other: str, tokens: range) -> None:
        if not (one and other):
            raise UnwritableError
        self._draft.require(Template(RELATIONS[relation]).substitute(a=one, b=other), tokens, WORDPLAY)

    def link(self, link: str, text: str, symbol: Symbol, tokens: range) -> None:
        """The symbol follows from the text, by a relation, by a look-up or just in meaning."""
        if link in RELATIONS:
            self.relate(link, text, str(symbol), tokens)
        elif link == "like" or (link != "past" and not self._trusts_look_ups()):
            self._draft.likenesses.append(f"{symbol.whole} like {text}")
        elif is_open(symbol) and len(symbol.words) < 2:
            symbol.source, symbol.definition = "", f"{link}({text})"
        else:
            self._draft.require(f"{symbol} = {link}({text})", tokens)

    def loosen(self, symbol: Symbol) -> None:
        """A phrase that no list holds may still be two words."""
        if symbol.source == "phrase" and len(symbol.words) == 2 and self._choices.perhaps("two words", 0.5):
            words = [self.word(letters) for letters in symbol.words]
            symbol.source, symbol.definition = "", " + ".join(map(str, words))

    def word(self, letters: str = "*") -> Symbol:
        """Shorter words fit nearly anywhere, so they must be asked for."""
        symbol = self._draft.symbol("word")
        symbol.letters = "3.." if letters == "*" else letters
        return symbol

    def _trusts_look_ups(self) -> bool:
        """The dictionary's synonyms and facts are exact but few. The alternative is to rank by meaning."""
        return self._choices.perhaps("look-ups", 1.25)

    def _completed(self, thing: Thing) -> Thing:
        """A bare "another" is another of the last thing."""
        earlier = [each.thing for each in self._draft.unknowns if each.thing]
        if not (thing.another and earlier) or thing.sets or thing.form or thing.clue:
            return thing
        last = earlier[-1]
        return replace(thing, sets=last.sets, noun=last.noun, clue=last.clue, form=last.form, view=last.view)

    def _by_surname(self, symbol: Symbol, thing: Thing) -> bool:
        """Unless the wording speaks of both names, a person may be meant by surname alone."""
        has_both = any(
            each.of.word > 0 or each.of.every or (isinstance(each, Size) and (each.words or each.lengths))
            for each in thing.conditions
        )
        if has_both or not is_person(symbol):
            return False
        odds = 1.5 if any(each.of.word for each in thing.conditions) else 0.7
        return self._choices.perhaps("surnames", odds) or self._choices.perhaps(
            ("surname", thing.tokens), 0.4
        )


def is_open(symbol: Symbol) -> bool:
    """No set narrows it."""
    return symbol.source in _OPEN_SOURCES


def is_person(symbol: Symbol) -> bool:
    sets = symbol.thing.sets if symbol.thing and not is_open(symbol) else ()
    return any("person" in with_wider_sets(name) for name in sets)


def has_words(symbol: Symbol) -> bool:
    return len(symbol.words) > 1 or is_person(symbol)


def word_of(symbol: Symbol, number: int) -> str:
    if number not in (1, -1, max(2, len(symbol.words))):
        return f"{symbol.whole}.word({number})"
    view = ".first" if number == 1 else ".last"
    if symbol.view not in ("", view) and not (symbol.thing and symbol.thing.view):
        raise UnwritableError  # The surname alone was only a guess, and a wrong one.
    return symbol.whole + view
