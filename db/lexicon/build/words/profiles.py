"""What each synset brings to mind, for `like`.

A keyword is a word or phrase with all its inflections. A synset's profile holds its strongest keywords: its
own lemmas, the words of its gloss, the lemmas that it is linked to, and what it inherits from broader
synsets. So a mitten, being a glove, is also "clothing" and "worn".
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice
from operator import itemgetter

from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections
from db.lexicon.build.words.meanings import Readings
from db.lexicon.sources.closed_classes import VAGUE_WORDS
from db.lexicon.sources.wordnet import Link, Synset
from db.text.letters import fold

# Strengths, in percent.
_DEFINED, _LINKED, _IN_EXAMPLE, _FAINTEST = 75, 65, 35, 30
_NAME_FADES, _GLOSS_FADES = 4, 11  # The strength lost with each step down.
_SIZE = 40  # Keywords in a profile.
_TOO_BROAD = {"entity", "physical entity", "abstraction", "object", "whole", "causal agent", "living thing"}
_MOST_LINKS = 8  # France has dozens of parts, and none says much about it.
_BROADER = Link.BROADER, Link.INSTANCE_OF
_NOT_FOLLOWED = {*_BROADER, Link.INSTANCE, Link.USAGE, Link.USAGE_OF, Link.REGION}
_WORD = re.compile(r"[a-z]{2,}")

Profile = dict[int, int]  # Each keyword's strength.


class Keywords:
    """They are numbered from the commonest, so the number tells how much one says."""

    def __init__(
        self, senses: Senses, inflections: Inflections, fame: Mapping[str, float], others: Iterable[str]
    ) -> None:
        self.lemmas = {synset: [fold(sense.name) for sense in its] for synset, its in senses.of.items()}
        own = {letters: letters for lemmas in self.lemmas.values() for letters in lemmas}
        self.bases = bases = dict[str, str]()
        words = [(fame[name], name, part) for name, part in inflections if name in fame]
        for _, name, part in sorted(words):  # A form goes to the best known of its bases.
            for _, form, _ in inflections[name, part]:
                if fame[name] > fame.get(form, 0) - 15:  # "Worn" is wear, but "news" is not new.
                    bases[fold(form)] = fold(name)
        own = {letters: letters for letters in [*others, *bases.values()] if letters not in bases} | own
        uses = Counter(dict.fromkeys(own, 0))
        definitions = " ".join(synset.definition for synset in senses.of).lower()
        for word, count in Counter(_WORD.findall(definitions)).items():
            uses.update(dict.fromkeys(own.keys() & {word, bases.get(word, word)}, count))
        ranked = enumerate((letters for letters, _ in uses.most_common() if letters not in VAGUE_WORDS), 1)
        self.of_lemma = {letters: number for number, letters in ranked}
        self.of_base = {
            form: self.of_lemma[base]
            for form, base in bases.items()
            if base in self.of_lemma and form not in VAGUE_WORDS
        }
        self.of_spelling = self.of_base | self.of_lemma  # "Shorts" has a keyword of its own.
        self.in_prose = self.of_lemma | self.of_base  # But in a gloss, "worn" is most likely a form of wear.


class Profiles:
    def __init__(self, keywords: Keywords, readings: Readings) -> None:
        self._in_prose = keywords.in_prose
        # A lemma counts as far as it means this synset: few who say "dish" mean a pretty woman.
        self.names = {
            synset: {
                keyword: round(100 * readings[letters].get(synset.id, 0.5) ** 0.5)
                for letters in lemmas
                if (keyword := keywords.of_lemma.get(letters))
            }
            for synset, lemmas in keywords.lemmas.items()
        }
        self._heritable: dict[Synset, Profile] = {}

    def of(self, synset: Synset) -> tuple[Profile, Profile]:
        """What its own entry says, and its whole profile."""
        defined = self._defined(synset)
        hinted = self._at(_IN_EXAMPLE, synset.gloss[len(synset.definition) :]) | self._linked(synset)
        return hinted | defined, _strongest(hinted | self._defining(synset, defined))

    def _defined(self, synset: Synset) -> Profile:
        return self._at(_DEFINED, " ".join([*synset.lemmas, synset.definition]))

    def _linked(self, synset: Synset) -> Profile:
        linked = [target for symbol, target, _ in synset.links if symbol not in _NOT_FOLLOWED]
        if len(linked) > _MOST_LINKS:
            linked = synset.linked(Link.OPPOSITE, Link.DERIVED, Link.PART_OF, Link.TOPIC, Link.ATTRIBUTE)
        return {
            keyword: strength * _LINKED // 100
            for target in linked[:_MOST_LINKS]
            for keyword, strength in islice(self.names[target].items(), 3)
        }

    def _defining(self, synset: Synset, defined: Profile) -> Profile:
        """The part of a profile that narrower synsets inherit."""
        inherited: Profile = {}
        for broader in synset.linked(Link.SIMILAR) if synset.satellite else synset.linked(*_BROADER):
            inherited |= self._inheritance(broader)
        stronger = {
            keyword: inherited[keyword] for keyword in defined if inherited.get(keyword, 0) > _DEFINED
        }
        return inherited | defined | stronger | self.names[synset]

    def _inheritance(self, synset: Synset) -> Profile:
        """A kind's names fade slowly, since an oboe is an instrument at any remove. Its gloss fades fast."""
        if synset not in self._heritable:
            self._heritable[synset] = {}  # Two verbs are each broader than the other.
            if synset.lemmas[0] not in _TOO_BROAD:
                self._heritable[synset] = {
                    keyword: strength - (_NAME_FADES if strength > _DEFINED else _GLOSS_FADES)
                    for keyword, strength in _strongest(self._defining(synset, self._defined(synset))).items()
                    if strength > _GLOSS_FADES + _FAINTEST
                }
        return self._heritable[synset]

    def _at(self, strength: int, text: str) -> Profile:
        return dict.fromkeys(filter(None, map(self._in_prose.get, _WORD.findall(text.lower()))), strength)


def _strongest(profile: Profile) -> Profile:
    if len(profile) <= _SIZE:
        return profile
    return dict(sorted(profile.items(), key=itemgetter(1), reverse=True)[:_SIZE])
