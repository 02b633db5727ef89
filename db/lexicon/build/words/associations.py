"""For each keyword as a clue, the keywords that answer it, and how strongly, in percent.

A word answers each keyword in the profiles of its senses, as far as it has that sense. It answers the
headings of its topics. Less strongly, it is answered by both: "helmet" brings football to mind.
"""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise, product

import numpy as np
from numpy.typing import NDArray

from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections
from db.lexicon.build.words.meanings import Readings
from db.lexicon.build.words.profiles import Keywords, Profile, Profiles
from db.lexicon.codes import ID_BITS, ID_MASK, pack
from db.lexicon.sources.topics import topics
from db.lexicon.sources.wordnet import Link, Synset
from db.text.letters import fold

_IN_TOPIC, _HEADING = 85, 70
_BACKWARDS = 0.65  # The share of its strength that a gloss's word has as an answer to the word defined.
_SPECIFIC = 2000  # The keywords before this one are in so many glosses that they get less than that.
_FAINTEST, _FAINTEST_IF_OBSCURE = 26, 60
_FEW_SENSES, _DILUTION = 2, 0.2
_OBSCURE = 30  # Fame.
_BASE, _KIN, _ITS_TOPIC = 90, 70, 30  # The strengths of stand-ins.
_INFLECTED = 95
_UNSURE = 0.8  # The weight of an inflection too rare to have readings.
_MAIN_SENSE = 80  # The strength of a lemma for which it is one.
_MOST_STAND_INS = 6
_IN_USE = 20_000  # A later keyword is in too few glosses to stand in for another.
_BATCH = 5000  # Senses, or clues.

Numbers = NDArray[np.int64]
Sense = tuple[int, float, int]  # A keyword, its weight in a synset, and the least strength worth keeping.


class Associations:
    def __init__(
        self, senses: Senses, inflections: Inflections, readings: Readings, fame: Mapping[str, float]
    ) -> None:
        self._topics = list(topics())
        listed = (letters for topic in self._topics for letters in topic.headings + topic.things)
        self._keywords = Keywords(senses, inflections, fame, [*listed, *readings])
        self._readings = readings
        self._profiles = Profiles(self._keywords, readings)
        self._stand_ins: dict[int, Profile] = defaultdict(dict)
        known = {fold(name) for name, its_fame in fame.items() if its_fame >= _OBSCURE}
        self._senses: dict[int, list[Sense]] = defaultdict(list)
        for letters, keyword in self._keywords.of_lemma.items():
            faintest = _FAINTEST if letters in known else _FAINTEST_IF_OBSCURE
            weights = readings.get(letters, {})
            # A word such as "take" would otherwise answer everything.
            focus = (_FEW_SENSES / max(_FEW_SENSES, sum(weights.values()))) ** _DILUTION
            for synset_id, weight in weights.items():
                self._senses[synset_id].append((keyword, weight * focus, faintest))

    def tables(self) -> Iterator[tuple[str, Iterable[tuple[object, ...]]]]:
        yield "keyword", self._spellings()
        yield "association", self._rows()

    def _spellings(self) -> Iterator[tuple[str, int, int]]:
        """An inflection has the weight, among its base's senses, of the commonest one that it can have."""
        keywords = self._keywords
        for letters, keyword in sorted(keywords.of_spelling.items()):
            weight = 1.0
            if letters not in keywords.of_lemma:
                of_base = self._readings.get(keywords.bases[letters], {})
                weights = (of_base.get(each, 0) for each in self._readings.get(letters, ()))
                weight = max(weights, default=0) or _UNSURE
            yield letters, keyword, round(weight * (100 if letters in keywords.of_lemma else _INFLECTED))

    def _rows(self) -> Iterator[tuple[int, bytes, bytes, bytes]]:
        buffer = bytearray()  # It grows in place, where `concatenate` would hold every link twice.
        for batch in chain(self._of_senses(), [self._of_topics()]):
            buffer += batch.tobytes()
        links = np.frombuffer(buffer, np.int64)
        links.sort()
        self._add_stand_ins()
        for first in range(1, len(self._keywords.of_lemma) + 1, _BATCH):
            clues = np.arange(first, first + _BATCH + 1)
            start, end = links.searchsorted(_links(clues[[0, -1]], 0, 0))
            for clue, answers, strengths in _by_clue(links[start:end], clues):
                stand_ins = self._stand_ins.pop(clue, {}).items()
                codes = sorted((strength << ID_BITS | other for other, strength in stand_ins), reverse=True)
                if answers or codes:
                    yield clue, answers, strengths, pack(codes[:_MOST_STAND_INS])

    def _of_senses(self) -> Iterator[Numbers]:
        forwards, backwards = _Batch(), _Batch()
        for synset in self._keywords.lemmas:
            stated, profile = self._profiles.of(synset)
            for sense in self._senses.pop(synset.id, ()):
                forwards.add(sense, profile)
                backwards.add(sense, stated)
            if len(forwards.senses) >= _BATCH:
                yield from (forwards.links(), backwards.links(backwards=True))
                forwards, backwards = _Batch(), _Batch()
        yield from (forwards.links(), backwards.links(backwards=True))

    def _of_topics(self) -> Numbers:
        found: list[tuple[int, int, int]] = []
        for topic in self._topics:
            headings, things = ([*filter(None, map(self._keywords.of_spelling.get, each))] for each in topic)
            for heading, thing in product(headings, things + headings):
                found += (heading, thing, _IN_TOPIC), (thing, heading, _HEADING)
            for thing in things:
                self._stand_ins[thing][headings[0]] = _ITS_TOPIC
        return _links(*np.array(found).T)

    def _add_stand_ins(self) -> None:
        """What answers a word's synonyms and kin answers it too: "communicate" for "communication"."""
        for synset in self._keywords.lemmas:
            related = [synset, *synset.linked(Link.DERIVED, Link.PERTAINS_TO)]
            kin = [(other, its) for each in related for other, its in self._main(each) if other < _IN_USE]
            for (keyword, strength), (other, its) in product(self._main(synset), kin) if kin else ():
                if other != keyword:
                    found = self._stand_ins[keyword]
                    found[other] = max(found.get(other, 0), int(_KIN * (strength * its / 100**2) ** 2))
        for letters, base in self._keywords.of_base.items():
            if letters in self._keywords.of_lemma and (own := self._keywords.of_lemma[letters]) != base:
                self._stand_ins[own][base] = _BASE

    def _main(self, synset: Synset) -> list[tuple[int, int]]:
        return [each for each in self._profiles.names[synset].items() if each[1] >= _MAIN_SENSE]


class _Batch:
    """Senses and their profiles. There are millions of links, too many to make one by one."""

    def __init__(self) -> None:
        self.senses: list[Sense] = []
        self._sizes: list[int] = []
        self._keywords, self._strengths = array("q"), array("q")

    def add(self, sense: Sense, profile: Profile) -> None:
        self.senses.append(sense)
        self._sizes.append(len(profile))
        self._keywords.extend(profile)
        self._strengths.extend(profile.values())

    def links(self, backwards: bool = False) -> Numbers:
        words, weights, faintest = np.array(self.senses).reshape(-1, 3).repeat(self._sizes, axis=0).T
        clues, answers = np.array(self._keywords), words.astype(np.int64)
        strengths = np.array(self._strengths) * weights
        if backwards:
            strengths *= _BACKWARDS * np.minimum(1, np.log(clues) / np.log(_SPECIFIC)) ** 2
            clues, answers, faintest = answers, clues, _FAINTEST
        kept = (strengths >= faintest) & (clues != answers)
        return _links(clues[kept], answers[kept], strengths[kept].astype(np.int64))


def _by_clue(links: Numbers, clues: Numbers) -> Iterator[tuple[int, bytes, bytes]]:
    """The packed answers and strengths of each clue but the last. A link counts at its strongest."""
    links = links[np.diff(links >> 8, append=-1) != 0]
    answers, strengths = (links >> 8 & ID_MASK).astype("<u4").tobytes(), links.astype(np.uint8).tobytes()
    bounds = pairwise(links.searchsorted(_links(clues, 0, 0)).tolist())
    for clue, (start, end) in zip(clues.tolist(), bounds, strict=False):
        yield clue, answers[4 * start : 4 * end], strengths[start:end]


def _links(clues: Numbers, answers: Numbers | int, strengths: Numbers | int) -> Numbers:
    """Each link as one number, so that they sort by clue, then answer, then strength."""
    return (clues << ID_BITS | answers) << 8 | strengths
