"""What each synset brings to mind, for `like`.

A keyword is a word or phrase in its base form. A synset's profile holds its strongest keywords: its own
lemmas, the words of its gloss, the lemmas that it is linked to, and what it inherits from broader synsets.
So a mitten, being a glove, is also "clothing" and "worn".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from operator import itemgetter

from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections
from db.lexicon.codes import FULL_STRENGTH, pack
from db.lexicon.sources.closed_classes import VAGUE_WORDS
from db.lexicon.sources.wordnet import Link, Synset
from db.text.letters import fold

_SIZE = 40  # Keywords in a profile.
_DEFINED, _LINKED, _IN_EXAMPLE, _FAINTEST = 180, 150, 70, 40  # Strengths. A lemma's is full.
_NAME_FADES, _GLOSS_FADES = 14, 28  # The strength lost with each step down.
_TOO_BROAD = {"entity", "physical entity", "abstraction", "object", "whole", "causal agent", "living thing"}
_MOST_LINKS = 8  # France has dozens of parts, and none says much about it.
_BROADER = Link.BROADER, Link.INSTANCE_OF
_NOT_FOLLOWED = {*_BROADER, Link.INSTANCE, Link.USAGE, Link.USAGE_OF, Link.REGION}
_WORD = re.compile(r"[a-z]{2,}")

Profile = dict[int, int]


class Profiles:
    def __init__(self, senses: Senses, inflections: Inflections, fame: Mapping[str, float]) -> None:
        self._lemmas = {synset: [fold(sense.name) for sense in its] for synset, its in senses.of.items()}
        bases = {letters: letters for lemmas in self._lemmas.values() for letters in lemmas}
        words = [(fame[name], name, part) for name, part in inflections if name in fame and " " not in name]
        for _, name, part in sorted(words):  # A form goes to the best known of its bases.
            for _, form, _ in inflections[name, part]:
                if fame[name] > fame.get(form, 0) - 15:  # "Worn" is wear, but "news" is not new.
                    bases[fold(form)] = fold(name)
        self._keywords = _numbered(bases, self._lemmas)
        self._heritable: dict[Synset, Profile] = {}

    def tables(self) -> Iterator[tuple[str, Iterable[tuple[object, ...]]]]:
        yield "keyword", self._keywords.items()
        yield "profile", self._profiles()

    def _profiles(self) -> Iterator[tuple[int, bytes, bytes]]:
        for synset, lemmas in self._lemmas.items():
            if lemmas:
                profile = self._at(_IN_EXAMPLE, _WORD.findall(synset.gloss.partition('"')[2]))
                profile |= self._at(_LINKED, self._linked_lemmas(synset))
                profile = _strongest(profile | self._defining(synset))
                yield synset.id, pack(list(profile)), bytes(profile.values())

    def _defining(self, synset: Synset) -> Profile:
        """The part of a profile that narrower synsets inherit."""
        profile: Profile = {}
        for broader in synset.linked(Link.SIMILAR) if synset.satellite else synset.linked(*_BROADER):
            profile |= self._inheritance(broader)
        profile |= self._at(_DEFINED, _WORD.findall(f"{' '.join(synset.lemmas)} {synset.definition}".lower()))
        profile |= self._at(FULL_STRENGTH, self._lemmas[synset])
        return profile

    def _inheritance(self, synset: Synset) -> Profile:
        """A kind's names fade slowly, since an oboe is an instrument at any remove. Its gloss fades fast."""
        if synset not in self._heritable:
            self._heritable[synset] = {}  # Two verbs are each broader than the other.
            if synset.lemmas[0] not in _TOO_BROAD:
                self._heritable[synset] = {
                    keyword: strength - (_NAME_FADES if strength > _DEFINED else _GLOSS_FADES)
                    for keyword, strength in _strongest(self._defining(synset)).items()
                    if strength > _GLOSS_FADES + _FAINTEST
                }
        return self._heritable[synset]

    def _linked_lemmas(self, synset: Synset) -> list[str]:
        linked = [target for symbol, target, _ in synset.links if symbol not in _NOT_FOLLOWED]
        if len(linked) > _MOST_LINKS:
            linked = synset.linked(Link.OPPOSITE, Link.DERIVED, Link.PART_OF, Link.TOPIC, Link.ATTRIBUTE)
        return [lemma for target in linked[:_MOST_LINKS] for lemma in self._lemmas[target][:2]]

    def _at(self, strength: int, spellings: Iterable[str]) -> Profile:
        return dict.fromkeys(filter(None, map(self._keywords.get, spellings)), strength)


def _numbered(bases: dict[str, str], lemmas: Mapping[Synset, list[str]]) -> dict[str, int]:
    """Each spelling's keyword. They count from the commonest, so the number tells how much one says."""
    uses = Counter(dict.fromkeys(bases.values(), 0))
    words = _WORD.findall(" ".join(synset.definition for synset in lemmas).lower())
    uses.update(filter(None, map(bases.get, words)))
    numbers = {base: number for number, (base, _) in enumerate(uses.most_common(), start=1)}
    return {
        letters: numbers[base]
        for letters, base in sorted(bases.items())
        if letters not in VAGUE_WORDS and base not in VAGUE_WORDS
    }


def _strongest(profile: Profile) -> Profile:
    if len(profile) <= _SIZE:
        return profile
    return dict(sorted(profile.items(), key=itemgetter(1), reverse=True)[:_SIZE])
