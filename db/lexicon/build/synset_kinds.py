"""What kind of thing each of WordNet's proper nouns is, in the terms of `db.sets.namesakes`."""

import re

from db.lexicon.sources.wordnet import Link, Synset, WordNet

# Of named things: the first kind that has a noun above the thing, or else that of its lexicographer file.
_BELOW = {
    "state": ["American state"],
    "country": ["country 2", "England"],
    "sign": ["sign of the zodiac"],
    "planet": ["planet"],
    "star": ["celestial body", "constellation 2"],
    "water": ["body of water"],
    "mountain": ["mountain", "mountain peak", "range 4", "volcano 2"],
    "university": ["university 2", "college 3"],
    "deity": ["deity", "God"],
    "band": ["rock group"],
    "song": ["song"],
    "book": ["sacred text"],
    "day": ["festival 2"],
}
_UNMARKED = "deity", "book", "day"  # WordNet takes some named things of these kinds for classes.
_NAMED_IN_FILE = {
    "noun.location": "land",
    "noun.object": "land",
    "noun.artifact": "landmark",
    "noun.communication": "book",
    "noun.person": "character",
    "noun.animal": "character",
    "noun.time": "day",
}
# Of classes whose names have a capital, such as Chianti. The rest are terms.
_CLASSES_IN_FILE = {
    "noun.food": "brand",
    "noun.animal": "organism",
    "noun.plant": "organism",
    "noun.time": "day",
}
_BIBLICAL = re.compile(r"Testament|Apocrypha|Hebrew|\bBible\b|Apostle|disciple of")
_GOD = re.compile(r"(\(.*?\) )?(\w+ ){0,4}god(dess)? of")


class SynsetKinds:
    def __init__(self, wordnet: WordNet) -> None:
        self._known = {
            synset: kind
            for kind, nouns in reversed(_BELOW.items())
            for synset in wordnet.below(nouns)
            if synset.is_instance or kind in _UNMARKED
        }
        for usage in map(wordnet.noun, ["trade name", "trademark 2"]):
            self._known |= dict.fromkeys(usage.linked(Link.USAGE_OF), "brand")
        self._known |= dict.fromkeys(wordnet.below(["game", "game 3"]), "game")
        self._has_symbol = wordnet.below(["chemical element", "American state"])

    def of(self, synset: Synset, *, abbreviated: bool) -> str:
        if abbreviated and synset in self._has_symbol:
            return "symbol"
        if synset in self._known:
            return self._known[synset]
        if synset.file == "noun.person" and _GOD.match(synset.definition):
            return "deity"
        if not synset.is_instance:
            return _CLASSES_IN_FILE.get(synset.file, "term")
        if synset.file == "noun.person" and _BIBLICAL.search(synset.definition):
            return "biblical figure"
        return _NAMED_IN_FILE.get(synset.file, synset.file)
