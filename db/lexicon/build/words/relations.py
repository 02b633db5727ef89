"""Each word's plurals, past tenses, synonyms and antonyms, worked out once so that a look-up is one row.

The distance between two words is that of the link between their synsets, plus how rare each one's sense is.
Links count in both directions, so synonyms and antonyms are symmetric.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import permutations

from db.lexicon.build.inventory import Inventory
from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections
from db.lexicon.codes import ID_BITS, ID_MASK, Relation, pack
from db.lexicon.sources.inflections import Form
from db.lexicon.sources.opposites import OPPOSITES
from db.lexicon.sources.wordnet import ADJECTIVE, Link, Synset, WordNet
from db.text.letters import fold, fold_words

_NEAR = {
    Link.SIMILAR: 2,
    Link.VERB_GROUP: 2,
    Link.SEE_ALSO: 3,
    Link.BROADER: 3,
    Link.NARROWER: 3,
}
_SIBLING_SHADES = 5  # "huge" and "enormous" are linked only through "large".
# The shades of these adjectives are series, whose members exclude one another: five is no other word for six.
_SERIES = {"cardinal", "ordinal", "chromatic", "achromatic", "periodic", "north", "south", "east", "west"}
_OF_NUMBERS = "noun.quantity", "adj.all"
_WELL_KNOWN = 38  # Fame. Inflected forms have synonyms only above it.
_IN_USE = 15  # Fame. A rarer word is no help as a synonym.
_STEP = 1 << ID_BITS

Neighbours = dict[Synset, dict[Synset, int]]
Groups = dict[Synset, list[int]]  # the codes of each synset's words, all in one form


class Relations:
    def __init__(
        self, wordnet: WordNet, senses: Senses, inflections: Inflections, inventory: Inventory
    ) -> None:
        self._headwords: list[tuple[int, str, str, int]] = []  # id, name, words, fame
        self._ids: dict[str, int] = {}
        self._letters: list[str] = []
        self._wordnet = wordnet
        self._senses = senses
        self._inflections = inflections
        self._inventory = inventory
        self._fame = dict(inventory.fame)
        for forms in inflections.values():
            for _, name, form_fame in forms:
                self._fame.setdefault(name, form_fame)

    def tables(self) -> Iterator[tuple[str, Iterable[tuple[object, ...]]]]:
        yield "lookup", self._lookups()
        yield "headword", self._headwords  # The look-ups have added to these.

    def _lookups(self) -> Iterator[tuple[int, str, bytes]]:
        yield from self._packed(Relation.PLURAL, self._forms(Form.PLURAL))
        yield from self._packed(Relation.PAST, self._forms(Form.PAST))
        groups = self._groups()
        yield from self._packed(Relation.SYNONYM, self._related(groups, _near(self._wordnet)))
        antonyms = self._related(groups, _opposed(self._wordnet))
        for word, opposite in [*_direct_opposites(self._wordnet), *OPPOSITES]:
            if word in self._fame and opposite in self._fame:
                for one, other in permutations(map(self._id, [word, opposite])):
                    antonyms[self._letters[one]].append(other)
        yield from self._packed(Relation.ANTONYM, antonyms)

    def _id(self, name: str) -> int:
        if name not in self._ids:
            words = fold_words(name)
            self._ids[name] = len(self._headwords)
            fames = [thing.final_fame for thing in self._inventory.namesakes(name)]
            fame = max(fames, default=round(self._fame[name]))
            self._headwords.append((self._ids[name], name, words, fame))
            self._letters.append(words.replace(" ", ""))
        return self._ids[name]

    def _forms(self, wanted: Form) -> dict[str, list[int]]:
        """A form that is much rarer than the usual one is a little way off: "leafs" beside "leaves"."""
        found = defaultdict(list)
        for (base, _), forms in self._inflections.items():
            for form, name, fame in forms:
                if form is wanted and base in self._fame:
                    found[fold(base)].append((name, fame))
        codes = {}
        for letters, named in found.items():
            usual = max(fame for _, fame in named)
            codes[letters] = [self._id(name) + _STEP * _rarity(usual, fame) for name, fame in named]
        return codes

    def _groups(self) -> list[Groups]:
        groups: dict[Form | None, Groups] = defaultdict(lambda: defaultdict(list))
        numbers = _numbers(self._wordnet)
        for synset, senses in self._senses.of.items():
            if synset in self._senses.people:
                continue
            for name, fame, oddness, _, _ in senses:
                is_counted = name in numbers and synset.file not in _OF_NUMBERS  # A basketball five.
                if self._fame[name] < _IN_USE or is_counted:
                    continue
                distance = _STEP * (_rarity(self._fame[name], fame) + oddness // 20)
                groups[None][synset].append(self._id(name) + distance)
                if fame >= _WELL_KNOWN:
                    for form, word, form_fame in self._inflections.get((name, synset.part), ()):
                        if form_fame >= _WELL_KNOWN and word != name:
                            rarity = _rarity(self._fame[word], form_fame)
                            groups[form][synset].append(self._id(word) + distance + _STEP * rarity)
        return list(groups.values())

    def _related(self, all_groups: list[Groups], neighbours: Neighbours) -> dict[str, list[int]]:
        found: dict[str, list[int]] = defaultdict(list)
        for groups in all_groups:
            for synset, codes in groups.items():
                around = [
                    code + distance * _STEP
                    for neighbour, distance in neighbours.get(synset, {}).items()
                    for code in groups.get(neighbour, ())
                ]
                for code in codes if around else ():
                    own_distance = code & ~ID_MASK
                    found[self._letters[code & ID_MASK]] += map(own_distance.__add__, around)
        return found

    def _packed(self, relation: Relation, found: dict[str, list[int]]) -> Iterator[tuple[int, str, bytes]]:
        letters_of = self._letters
        for letters in sorted(found):
            codes = sorted(found.pop(letters), reverse=True)
            nearest = {letters_of[code & ID_MASK]: code for code in codes}
            if relation in (Relation.SYNONYM, Relation.ANTONYM):
                nearest.pop(letters, None)
            if nearest:
                yield relation.value, letters, pack(sorted(nearest.values()))


def _rarity(name_fame: float, sense_fame: float) -> int:
    """No distance for one of a word's main senses, and up to three steps for a rare one."""
    return max(0, min(3, int(name_fame - sense_fame) // 12))


def _near(wordnet: WordNet) -> Neighbours:
    near: Neighbours = defaultdict(dict)
    for synset in wordnet.synsets:
        near[synset][synset] = 0
        for symbol, target, _ in synset.links:
            if (
                symbol in _NEAR
                and target.part == synset.part
                and not (_is_series(synset) or _is_series(target))
            ):
                _join(near, synset, target, _NEAR[symbol])
        if not synset.satellite:
            for shade, other in permutations(_common(_shades(synset), wordnet), 2):
                near[shade].setdefault(other, _SIBLING_SHADES)
    return near


def _opposed(wordnet: WordNet) -> Neighbours:
    """Opposite synsets, and the shades of each: "huge" is opposed to "small", and less to "tiny"."""
    opposed: Neighbours = defaultdict(dict)
    for synset in wordnet.synsets:
        for opposite in synset.linked(Link.OPPOSITE):
            _join(opposed, synset, opposite, 1)
            shades = _shades(synset)
            opposite_shades = _common(_shades(opposite), wordnet)
            for shade in shades:
                _join(opposed, shade, opposite, 3)
            for shade in _common(shades, wordnet):
                for other in opposite_shades:
                    _join(opposed, shade, other, 6)
    return opposed


def _is_series(synset: Synset) -> bool:
    return synset.part == ADJECTIVE and not synset.satellite and synset.lemmas[0] in _SERIES


def _shades(synset: Synset) -> list[Synset]:
    return [] if _is_series(synset) else synset.linked(Link.SIMILAR)


def _numbers(wordnet: WordNet) -> set[str]:
    series = (synset for synset in wordnet.senses["cardinal"] if _is_series(synset))
    return {number.lemmas[0] for synset in series for number in synset.linked(Link.SIMILAR)}


def _direct_opposites(wordnet: WordNet) -> Iterator[tuple[str, str]]:
    for synset in wordnet.synsets:
        for symbol, target, ends in synset.links:
            if symbol == Link.OPPOSITE:
                yield synset.lemmas[int(ends[:2], 16) - 1], target.lemmas[int(ends[2:], 16) - 1]


def _join(neighbours: Neighbours, one: Synset, other: Synset, distance: int) -> None:
    distance = min(distance, neighbours[one].get(other, distance))
    neighbours[one][other] = neighbours[other][one] = distance


def _common(synsets: Iterable[Synset], wordnet: WordNet) -> list[Synset]:
    """Those that the tagged corpus uses."""
    return [
        synset
        for synset in synsets
        if any(wordnet.senses[lemma.lower()][synset][1] for lemma in synset.lemmas)
    ]
