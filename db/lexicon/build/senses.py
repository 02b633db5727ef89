"""Which of WordNet's lemmas become names, and how famous each is in each of its senses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from db.lexicon.build import people
from db.lexicon.build.fame import Usage, fame_of
from db.lexicon.build.synset_kinds import SynsetKinds
from db.lexicon.sources.wordnet import Link, Synset, WordNet
from db.sets.namesakes import NO_KIND

_UNHEARD_OF = 10  # Fame. Below it lie a thing's minor names, such as "arteria gastrica sinistra".
_LIVING = ("noun.animal", "noun.plant")
_ROMAN_NUMERAL = re.compile(r"[clxvi]+")
_INFORMAL = ["slang 2", "colloquialism", "archaism"]
_OFFENSIVE = ["obscenity 2", "ethnic slur", "disparagement"]
_CALLED_OFFENSIVE = re.compile(r"\b(offensive|obscene|vulgar|disparaging|derogatory) (term|name|slang|word)")


class Sense(NamedTuple):
    name: str
    fame: float  # of the name in this sense alone
    oddness: int  # points of typicality lost for being slang, an abbreviation or a minor synonym
    abbreviated: bool = False
    kind: str = NO_KIND  # of thing, for a proper name, which "Atlantic salmon" is not


class Senses:
    def __init__(self, wordnet: WordNet, usage: Usage) -> None:
        self._usage = usage
        self._kinds = SynsetKinds(wordnet)
        self._genera = _genera(wordnet)
        self._informal = set(map(wordnet.noun, _INFORMAL))
        self._offensive = set(map(wordnet.noun, _OFFENSIVE))
        self._zipfs: dict[tuple[Synset, str], float] = {}
        for spelling in wordnet.senses:
            self._zipfs |= usage.sense_zipfs(spelling)
        self._all_people = people.read_people(wordnet, usage)
        self.people = {synset: one for synset, one in self._all_people.items() if not one.is_displaced}
        cities = (synset for synset in wordnet.below(["city", "town", "capital 3"]) if synset.is_instance)
        self.cities = dict.fromkeys(sorted(cities, key=lambda synset: synset.id)).keys()  # An ordered set.
        taxa = wordnet.below(["taxonomic group"])
        self.of = {synset: list(self._senses(synset, synset in taxa)) for synset in wordnet.synsets}

    def _senses(self, synset: Synset, is_taxon: bool) -> Iterator[Sense]:
        if person := self._all_people.get(synset):
            if not person.is_displaced:
                yield Sense(person.name, person.fame, 0, kind="person")
            return
        usages = synset.linked(Link.USAGE)
        oddness = 20 * (not self._informal.isdisjoint(usages))
        if not self._offensive.isdisjoint(usages) or _CALLED_OFFENSIVE.search(synset.gloss):
            oddness = 60
        for position, lemma in enumerate(synset.lemmas):
            if not (lemma.islower() and not is_taxon) and self._is_label(lemma, position, synset, is_taxon):
                continue
            abbreviated = _is_abbreviation(lemma, position, synset)
            fame = fame_of(self._zipfs[synset, lemma])
            if fame < _UNHEARD_OF and position and " " in lemma:
                continue
            is_common = lemma.islower() or (not synset.is_instance and lemma.rpartition(" ")[2].islower())
            kind = NO_KIND if is_common else self._kinds.of(synset, abbreviated=abbreviated)
            yield Sense(lemma, fame, oddness + 2 * min(position, 6) + 40 * abbreviated, abbreviated, kind)

    def _is_label(self, lemma: str, position: int, synset: Synset, is_taxon: bool) -> bool:
        """Whether nobody would call the thing this: "Ursus arctos", "capital of France"."""
        if is_taxon:
            return not lemma.islower()
        first, space, _ = lemma.partition(" ")
        if synset.file in _LIVING:
            return bool(space) and first in self._genera and bool(position)
        if synset.file == "noun.location" and space and position and synset.is_instance:
            is_used = self._usage.mentions[lemma] > 1 or lemma.startswith(synset.lemmas[0] + " ")
            return "capital" in lemma or not is_used
        return False


def _genera(wordnet: WordNet) -> set[str]:
    lemmas = (lemma for synset in wordnet.below(["genus 2"]) for lemma in synset.lemmas)
    return {lemma.removeprefix("genus ") for lemma in lemmas if not lemma.islower()}


def _is_abbreviation(lemma: str, position: int, synset: Synset) -> bool:
    """Whether a lemma is initials, a symbol or a numeral."""
    if len(lemma) == 1 or lemma[0].isdigit() or lemma[-1] == ".":
        return True
    if len(lemma) > 6 or " " in lemma:
        return False
    if not lemma[1:].islower() or not re.search("[aeiouyAEIOU]", lemma):
        return "-" not in lemma
    if not position:
        return False
    if _ROMAN_NUMERAL.fullmatch(lemma) and any(other.isdigit() for other in synset.lemmas):
        return lemma != "six"
    is_symbol = synset.file in ("noun.quantity", "noun.substance", "noun.time") and len(lemma) <= 2
    initials = ("".join(word[0] for word in other.split()) for other in synset.lemmas)
    return (
        is_symbol
        or lemma in initials
        or (len(lemma) == 2 and lemma[0].isupper() and synset.file != "noun.person")
    )
