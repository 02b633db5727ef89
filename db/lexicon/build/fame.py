"""How well known each sense of a spelling is, from 0 to 100.

Word counts know spellings only, in one case. So a spelling's uses are shared out: first between its
capitalised and lower-case forms, then among the senses of each. Phrases have no count, and are estimated.
"""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise
from math import log10

from db import packages
from db.lexicon.sources.closed_classes import FUNCTION_WORDS, INTERJECTIONS
from db.lexicon.sources.inflections import Inflector
from db.lexicon.sources.wordnet import NOUN, Synset, WordNet
from db.text.letters import fold_words

# Zipf frequency (3 is once in a million words) against fame, with straight lines between.
_SCALE = [(0.0, 3), (1.0, 14), (2.0, 33), (3.0, 55), (4.0, 72), (5.0, 86), (6.0, 94), (9.0, 100)]
_ZIPFS = [zipf for zipf, _ in _SCALE]
UNSEEN = 0.5  # The Zipf frequency of a spelling too rare to have been counted.
# The tagged corpus is mostly news and essays, and underrates the senses that one can point at.
_TANGIBLE = {"noun.animal", "noun.artifact", "noun.body", "noun.food", "noun.plant"}
_COMMON_SURNAME = 0.004  # Percent of people.
_TOKEN = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*|[,;:()\"\n]")


def fame_of(zipf: float) -> float:
    zipf = max(zipf, 0)
    index = bisect(_ZIPFS, zipf)
    (low, low_fame), (high, high_fame) = _SCALE[index - 1 : index + 1]
    return low_fame + (high_fame - low_fame) * (zipf - low) / (high - low)


class Usage:
    """What the sources show of how much each spelling and sense is used."""

    def __init__(self, wordnet: WordNet, zipf: Mapping[str, float], inflector: Inflector) -> None:
        self.zipf = zipf
        self.given_names = packages.census_names("dist.female.first")
        for name, percentage in packages.census_names("dist.male.first").items():
            self.given_names[name] = self.given_names.get(name, 0) + percentage
        self.surnames = packages.census_names("dist.all.last")
        self.mentions = _count_mentions(wordnet)
        self._wordnet = wordnet
        self._as_inflection = _uses_as_inflection(wordnet, inflector)

    def sense_zipfs(self, spelling: str) -> dict[tuple[Synset, str], float]:
        """The frequency of each synset's lemma that is this lower-case spelling."""
        by_case: tuple[dict[tuple[Synset, str], float], ...] = {}, {}
        senses = self._wordnet.senses[spelling]
        for synset, (number, count) in senses.items():
            for position, lemma in enumerate(synset.lemmas):
                if lemma == spelling or lemma.lower() == spelling:
                    prior = 1.5 / number + (1.5 if synset.file in _TANGIBLE and lemma == spelling else 0)
                    by_case[lemma != spelling][synset, lemma] = count + prior / (1 + 0.6 * position)
        common, capitalised = by_case
        if " " in spelling or "-" in spelling:
            whole = max(self._phrase_zipf(*sense) for sense in common | capitalised)
            return _share_out(whole, common | capitalised, 0)
        elsewhere = self._as_inflection.get(spelling, 0) + 3000 * (spelling in FUNCTION_WORDS)
        elsewhere += 30 * (spelling in INTERJECTIONS)
        share = self._capitalised_share(spelling, sum(common.values()) + elsewhere, bool(capitalised))
        whole = self.zipf.get(spelling, UNSEEN)
        zipfs = {}
        if common:
            as_word = whole + log10(1 - share)
            if len(spelling) <= 3 and sum(count for _, count in senses.values()) <= 1:
                # Most who write "ai" or "non" mean an abbreviation, a prefix or another language.
                as_word = min(as_word, 1.0 + 0.9 * len(spelling) + 0.4 * log10(1 + self.mentions[spelling]))
            zipfs = _share_out(as_word, common, elsewhere)
        if capitalised:
            as_name = whole + log10(share)
            if share < 1 or len(spelling) <= 4 or spelling in self.given_names or spelling in self.surnames:
                # Few who write "Re" or "Cynthia" mean the god. The glosses show how many do.
                as_name = min(as_name, 2.6 + log10(1 + self.mentions[spelling.capitalize()]))
            zipfs |= _share_out(as_name, capitalised, 0)
        return zipfs

    def name_zipf(self, name: str) -> float:
        """The most that a name's frequency can be, from its rarest word."""
        return min(self.zipf.get(word, UNSEEN) for word in fold_words(name).split() or [name])

    def names_only_people(self, spelling: str) -> bool:
        """Whether a spelling's uses can be credited to the famous people who bear it."""
        if spelling in self.given_names or self.surnames.get(spelling, 0) > _COMMON_SURNAME:
            return False
        senses = self._wordnet.senses.get(spelling, {})
        is_inflection = spelling in self._as_inflection
        return not is_inflection and all(
            sense.file == "noun.person" and sense.is_instance for sense in senses
        )

    def is_common_word_or_name(self, spelling: str) -> bool:
        """Whether a spelling has uses that no one thing of that name can be credited with."""
        if spelling in self.given_names or spelling in self._as_inflection or spelling in FUNCTION_WORDS:
            return True
        senses = self._wordnet.senses.get(spelling, ())
        return self.surnames.get(spelling, 0) > _COMMON_SURNAME or any(
            spelling in sense.lemmas or sense.is_place for sense in senses
        )

    def _capitalised_share(self, spelling: str, tagged: float, is_name: bool) -> float:
        """How much of a spelling's use is as a name: most of "john", and little of "nice"."""
        if not tagged:
            return 1
        bearers = 40 * self.given_names.get(spelling, 0) ** 0.5 + 25 * self.surnames.get(spelling, 0) ** 0.5
        if not is_name and not bearers:
            return 0
        as_name = self.mentions[spelling.capitalize()] + bearers + 0.5
        as_word = self.mentions[spelling] + tagged
        return min(as_name / (as_name + as_word), 0.6 if tagged > 8 else 0.97)

    def _phrase_zipf(self, synset: Synset, phrase: str) -> float:
        position = synset.lemmas.index(phrase)
        _, tagged = self._wordnet.senses[phrase.lower()][synset]
        estimate = 1.6 if position else 2.0
        # The corpus counts a synset's lemmas together: a fair count if all are phrases, and else a limit.
        if (uses := self._wordnet.corpus_uses.get(synset)) is not None:
            counted = 1.3 + 0.9 * log10(uses + 2)
            if all(" " in lemma for lemma in synset.lemmas):
                estimate = min(counted, 3.3) - (0.8 if position else 0)
            else:
                estimate = min(estimate + 0.3, counted)
        if seen := self.mentions[phrase] + tagged:
            estimate = max(estimate, min(3.4, 2.1 + 0.7 * log10(seen)) + (0.3 if tagged else 0))
        return min(estimate, self.name_zipf(phrase) - 0.2)


def _share_out(
    zipf: float, weights: Mapping[tuple[Synset, str], float], elsewhere: float
) -> dict[tuple[Synset, str], float]:
    total = sum(weights.values()) + elsewhere
    return {sense: zipf + log10(weight / total) for sense, weight in weights.items()}


def _count_mentions(wordnet: WordNet) -> Counter[str]:
    """How often the glosses use each word and each phrase of two or three. They keep their case."""
    tokens = _TOKEN.findall("\n".join(synset.gloss for synset in wordnet.synsets).replace("'s ", " "))
    mentions = Counter(tokens)
    phrases = {lemma for synset in wordnet.synsets for lemma in synset.lemmas if " " in lemma}
    for runs in pairwise(tokens), zip(tokens, tokens[1:], tokens[2:], strict=False):
        mentions.update(filter(phrases.__contains__, map(" ".join, runs)))
    return mentions


def _uses_as_inflection(wordnet: WordNet, inflector: Inflector) -> dict[str, float]:
    """About how many tagged uses each spelling has as a form of another word: "saw" as the past of see."""
    uses: dict[str, float] = defaultdict(float)
    for (base, part), forms in inflector.listed.items():
        senses = wordnet.senses.get(base, {})
        tagged = sum(count for synset, (_, count) in senses.items() if synset.part == part)
        for word in {word for words in forms.values() for word in words} - {base}:
            uses[word] += (tagged + 1) * (0.25 if part == NOUN else 0.15)
    return uses
