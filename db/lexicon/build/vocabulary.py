"""The sets of words and phrases: everything in WordNet, with its inflections."""

from collections import defaultdict
from collections.abc import Iterator
from math import log10
from typing import NamedTuple

from db.lexicon.build.fame import UNSEEN, Usage, fame_of
from db.lexicon.build.inventory import LEMMINFLECT, OWN, PLAIN, WORDNET, Claim, Inventory
from db.lexicon.build.senses import Sense, Senses
from db.lexicon.sources.closed_classes import FUNCTION_WORDS, INTERJECTIONS
from db.lexicon.sources.familiar import familiar
from db.lexicon.sources.inflections import Form, Inflector
from db.lexicon.sources.newer_words import NEWER_WORDS
from db.lexicon.sources.wordnet import ADJECTIVE, ADVERB, NOUN, VERB, Link, Synset
from db.store.members import ANYTHING

_SETS_BY_PART = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adjective", ADVERB: "adverb"}
_COUNTABLE = {"noun.animal", "noun.artifact", "noun.body", "noun.food", "noun.person", "noun.plant"}
_NO_NOUNS = {"abbreviation", "greek_letter", "greeting", "letter_name"}  # Familiar lists.
_OBSCURE, _UNCOUNTED = 40, 12  # Fame.
_INFLECTED_FIT = 68
_FRAGMENT = 20  # Points of typicality lost by a phrase such as "work at".


class Inflection(NamedTuple):
    form: Form
    name: str
    fame: float


Inflections = dict[tuple[str, str], list[Inflection]]  # by base form and part of speech


def add_vocabulary(inventory: Inventory, senses: Senses, inflector: Inflector, usage: Usage) -> Inflections:
    """Add every lemma and the forms of the ordinary words, and return the forms of all that inflect."""
    bases = _add_lemmas(inventory, senses)
    exclamations = filter(_is_word, familiar()["interjection"].keys() - inventory.fame.keys())
    for word in sorted(FUNCTION_WORDS.union(INTERJECTIONS, exclamations)):
        fame = fame_of(usage.zipf.get(word.lower(), UNSEEN))
        inventory.add("word", Claim(word, fame, 60, OWN)).describe(fame, "")
    for word, part in _own_words(inventory):
        if (word, part) not in bases:
            bases[word, part] = _Base(fame_of(usage.zipf.get(word, UNSEEN)), True, False)
            for set_name in "word", _SETS_BY_PART[part]:
                inventory.add(set_name, Claim(word, bases[word, part].fame, PLAIN, OWN))
    names = {sense.name for synset in senses.cities for sense in senses.of[synset]} | inventory.fame.keys()
    for word, part in inflector.listed:
        if word not in inventory.fame and _is_word(word) and word in usage.zipf:
            if word in usage.given_names or word in usage.surnames or word.capitalize() in names:
                continue
            bases[word, part] = _Base(fame_of(usage.zipf[word] - 0.3), True, False)
    inflections: Inflections = {}
    for (name, part), base in bases.items():
        inflections[name, part] = list(_inflect(name, part, base, inflector, usage))
    for (name, part), base in bases.items():
        if name not in inventory.fame and len(name) > 3:
            inventory.add("word", Claim(name, base.fame, _INFLECTED_FIT, LEMMINFLECT))
        if base.is_word and name in inventory.fame:
            for form in inflections[name, part]:
                inventory.add("word", Claim(form.name, form.fame, _INFLECTED_FIT, WORDNET))
    return inflections


def _own_words(inventory: Inventory) -> list[tuple[str, str]]:
    """The newer words, and the familiar things that WordNet lacks in the singular."""
    things = {name for set_name, names in familiar().items() if set_name not in _NO_NOUNS for name in names}
    lacking = (name for name in sorted(things - inventory.fame.keys()) if _is_word(name))
    return NEWER_WORDS + [(name, NOUN) for name in lacking if not name.endswith(("s", "feet"))]


def _is_word(name: str) -> bool:
    return name.isalpha() and name.islower()


class _Base(NamedTuple):
    fame: float
    is_word: bool
    countable: bool


def _add_lemmas(inventory: Inventory, senses: Senses) -> dict[tuple[str, str], _Base]:
    """Add WordNet's lemmas but the cities', and return those that may inflect."""
    fames: dict[tuple[str, str], list[float]] = defaultdict(list)
    countable = set()
    words = set()
    for synset, its_senses in senses.of.items():
        for sense in () if synset in senses.cities else its_senses:
            name, fame, oddness, abbreviated, kind = sense
            add_sense(inventory, synset, sense)
            claim = Claim(name, fame, PLAIN - oddness - _FRAGMENT * _is_fragment(name), WORDNET, kind)
            set_names = [] if abbreviated else _word_sets(name, synset)
            for set_name in set_names or [ANYTHING]:
                inventory.add(set_name, claim)
            if set_names or not (abbreviated or synset.is_instance):
                fames[name, synset.part].append(fame)
                if "word" in set_names:
                    words.add(name)
                if synset.file in _COUNTABLE:
                    countable.add(name)
    bases = {}
    for (name, part), its_fames in fames.items():
        bases[name, part] = _Base(_combined(its_fames), name in words, name in countable)
    # A word with many senses is better known than any one of them.
    for (name, _), base in bases.items():
        if len(namesakes := inventory.namesakes(name)) == 1:
            inventory.rate(namesakes[0], base.fame)
    return bases


def add_sense(inventory: Inventory, synset: Synset, sense: Sense) -> None:
    """Give a thing the definition of one of its senses, and a place among the kinds of nouns."""
    thing = inventory.thing(sense.name, sense.kind)
    if sense.kind and sense.fame > thing.gloss_fame:
        broader = synset.linked(Link.INSTANCE_OF, Link.BROADER)
        noun = broader[0].lemmas[0] if broader else _SETS_BY_PART[synset.part]
        thing.called = noun.partition(" of ")[0].split()[-1].lower()
    thing.describe(sense.fame, synset.definition)
    thing.synsets += (synset.id,)
    if synset.part == NOUN:
        inventory.add_sense(
            synset.id, Claim(sense.name, sense.fame, PLAIN - sense.oddness, WORDNET, sense.kind)
        )


def _word_sets(name: str, synset: Synset) -> list[str]:
    if " " in name or "-" in name:
        has_common_word = any(word.islower() for word in name.replace("-", " ").split())
        return ["phrase"] if name.islower() or (has_common_word and not synset.is_instance) else []
    if not name.islower():
        return ["adjective"] if synset.part == ADJECTIVE else []
    return ["word", _SETS_BY_PART[synset.part]]


def _is_fragment(name: str) -> bool:
    return name.count(" ") == 1 and not FUNCTION_WORDS.isdisjoint(name.split())


def _combined(fames: list[float]) -> float:
    """The fame of several senses together. Tenfold use is worth about 18 points."""
    if len(fames) == 1:
        return fames[0]
    return min(100, 18 * log10(sum(10 ** (fame / 18) for fame in fames)))


def _inflect(name: str, part: str, base: _Base, inflector: Inflector, usage: Usage) -> Iterator[Inflection]:
    is_phrase = " " in name or "-" in name
    is_irregular = (name, part) in inflector.listed or name.rpartition("-")[2] in FUNCTION_WORDS
    if is_phrase and part == NOUN and base.fame < _OBSCURE and not is_irregular:
        return  # A look-up inflects these by their head word.
    for form, words in inflector.forms(name, part).items():
        for position, word in enumerate(words):
            zipf = usage.zipf.get(word.lower())
            if is_phrase:
                yield Inflection(form, word, max(2, base.fame - 4 - 10 * position))
            elif zipf:
                # The form's own count may be another word's ("does", "news"), so its base bounds it.
                own = min(fame_of(zipf), base.fame + 12 if len(name) > 2 or part == VERB else 0.7 * base.fame)
                yield Inflection(form, word, own if own > base.fame else (3 * own + base.fame) / 4)
            elif not position and (part == VERB or base.countable) and base.fame > _UNCOUNTED:
                yield Inflection(form, word, max(2, min(base.fame - 8, 18)))
