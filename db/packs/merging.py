"""Gathering all that the lists say of each name, however each of them spells it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from string import capwords
from typing import NamedTuple

from db.packs.breaks import Breaker
from db.packs.comments import description_in
from db.packs.membership import GUESSED, Fits, described_sets, stated_set
from db.packs.mentions import Mention, mentions
from db.packs.word_list import Listing
from db.sets.clues import Sets
from db.sets.namesakes import has_kind, may_be_one
from db.text.letters import fold, fold_words

_AS_FAMOUS = 8  # Points. One list's word stands for less fame than its entry comes to.
_FIGURES = frozenset({"character", "deity"})
_NO_FITS: Fits = {}  # Shared, and never changed: half a million empty ones would fill 30 MB.


class Known(NamedTuple):
    """A name that the database has."""

    identity: str
    name: str
    words: str
    fame: int
    sets: Sets
    described: bool
    is_alias: bool = False


@dataclass(slots=True)
class Evidence:
    """What the lists say of one name."""

    name: str
    words: str
    fits: Fits
    known: Known | None = None
    listings: tuple[tuple[str, float], ...] = ()  # Each one's source and fame.
    description: str = ""
    biography: str = ""  # The part of a comment that describes it as a person.
    is_person: bool = False  # By the lexicon or a list of people, and not just by a comment or a guess.
    unspaced: bool = False

    @property
    def sets(self) -> Sets:
        return self.known.sets.union(self.fits) if self.known else frozenset(self.fits)

    @property
    def is_plain(self) -> bool:
        """Whether the lexicon takes it for the best known of its namesakes."""
        return self.known is not None and self.known.identity == self.name

    def add(self, source: str, fame: float, fits: Fits) -> None:
        self.listings += ((source, fame),)
        if fits:
            self.fits = self.fits | {name: max(fit, self.fits.get(name, 0)) for name, fit in fits.items()}

    def prominence(self) -> float:
        """Which of two spellings an entry more likely means."""
        return max([self.known.fame if self.known else 0, *(fame - 10 for _, fame in self.listings)])


class NameIndex:
    """The evidence for each name, by its letters."""

    def __init__(self, known: Iterable[Known]) -> None:
        self._by_letters: defaultdict[str, list[Evidence]] = defaultdict(list)
        self._by_address: dict[str, Evidence] = {}  # "Odessa, Texas" is the identity of an Odessa.
        self.ordinary_words: set[str] = set()
        for each in known:
            evidence = Evidence(each.name, each.words, _NO_FITS, each, is_person="person" in each.sets)
            self._by_letters[each.words.replace(" ", "")].append(evidence)
            if each.identity != each.name:
                self._by_address[each.identity] = evidence
            if "word" in each.sets:
                self.ordinary_words.add(each.words)

    def __iter__(self) -> Iterator[Evidence]:
        return (evidence for spellings in self._by_letters.values() for evidence in spellings)

    def __contains__(self, letters: str) -> bool:
        return letters in self._by_letters

    def spelled(self, letters: str) -> list[Evidence]:
        return self._by_letters.get(letters, [])

    def add_written(self, listings: Iterable[Listing]) -> None:
        """Mentions that tell a kind of thing go first, so that the rest can join the best-known namesake."""
        things: list[Mention] = []
        vague: list[Mention] = []
        for mention in chain.from_iterable(map(mentions, listings)):
            (things if mention.is_of_thing else vague).append(mention)
        for mention in sorted(things, key=lambda each: not each.listing.holds):  # A list of people is surest.
            if mention.listing.holds or not self._is_misread(mention):
                self._add(mention)
            elif mention.is_entry:
                vague.append(mention._replace(fits=_NO_FITS))
        for mention in vague:
            self._add(mention)

    def _is_misread(self, mention: Mention) -> bool:
        """Whether a comment that seems to tell of a new namesake more likely tells of a known thing."""
        sets, spellings = frozenset(mention.fits), self.spelled(fold(mention.name))
        known = [each.known.sets for each in spellings if each.known and not each.name.islower()]
        if any(may_be_one(sets, each) for each in known):
            return False
        if "person" in sets:  # Don Quixote is a "deluded knight".
            return any(each & _FIGURES for each in known)
        if not mention.is_entry:  # A '"Doctor Who" director' made no film of that name.
            return any(map(has_kind, known))
        return " " in mention.name and any(
            each.is_person for each in spellings
        )  # It is her role or her show.

    def _add(self, mention: Mention) -> None:
        if not (words := fold_words(mention.name)):
            return
        letters = words.replace(" ", "")
        spellings = self._by_letters[letters]
        same = [each for each in spellings if each.words == words]
        if mention.name in self._by_address:
            evidence: Evidence | None = self._by_address[mention.name]
        elif mention.is_of_thing:
            evidence = self._find_thing(mention, letters, same)
        else:
            evidence = self._find_spelling(mention, same) if same else None
        if not evidence:
            spellings.append(evidence := Evidence(mention.name, words, _NO_FITS))
        evidence.add(mention.listing.source, mention.listing.fame, mention.fits)
        evidence.is_person |= mention.listing.holds == "person" and "person" in mention.fits
        if mention.description and (mention.is_entry or not evidence.description):
            # What says which thing it is outranks a remark on the spelling.
            if mention.is_of_thing or not (evidence.description and has_kind(evidence.sets)):
                evidence.description = mention.description
            if "person" in mention.fits:
                evidence.biography = mention.description

    def _find_thing(self, mention: Mention, letters: str, same: list[Evidence]) -> Evidence | None:
        """The namesake of its own kind, with or without "The". Or else a row that is no thing yet."""
        sets = frozenset(mention.fits)
        titled = self.spelled(letters[3:] if mention.name.startswith("The ") else f"the{letters}")
        # The lexicon has "The Godfather" and "B. B. King" for a list's "Godfather" and "B.B. King".
        for candidates in same, [each for each in self.spelled(letters) + titled if each.known]:
            fitting = [each for each in candidates if not each.name.islower() and may_be_one(sets, each.sets)]
            if fitting:
                return max(fitting, key=lambda each: (len(sets & each.sets), each.prominence(), each.name))
        return next((each for each in same if _is_blank(each, mention)), None)

    def _find_spelling(self, mention: Mention, same: list[Evidence]) -> Evidence | None:
        """Case tells words from names: the tide is no detergent."""
        name = mention.name
        if name.islower():
            same = [
                each
                for each in same
                if each.name.islower() or not (_is_one_word(each) or has_kind(each.sets))
            ]
        elif mention.fits:
            same = [each for each in same if not (each.name.islower() and _is_one_word(each))]
        if len(same) < 2:
            return same[0] if same else None
        return max(same, key=lambda each: (each.name == name, each.is_plain, each.prominence()))

    def add_unspaced(self, listing: Listing) -> bool:
        """Add it to the likeliest name that has its letters, and say whether there is one."""
        if not (spellings := self._by_letters.get(listing.text)):
            return False
        evidence = max(spellings, key=Evidence.prominence) if len(spellings) > 1 else spellings[0]
        fits = stated_set(listing.holds)
        if listing.comment and (description := description_in(listing.comment)):
            evidence.description = evidence.description or description
            fits = fits | described_sets(evidence.name, description)
        evidence.add(listing.source, listing.fame, fits)
        return True

    def breaker(self, zipf: Mapping[str, float]) -> Breaker:
        others: list[str] = []
        people: list[str] = []
        for evidence in self:
            (people if evidence.is_person or "person" in evidence.fits else others).append(evidence.name)
        return Breaker(others, people, zipf)

    def add_broken(self, listing: Listing, breaker: Breaker) -> None:
        """Add an unspaced entry, as a new name unless an earlier one has made it."""
        if listing.text not in self._by_letters:
            name, is_person, is_word = breaker.broken(listing.text)
            about = listing.comment and description_in(listing.comment)
            if about and described_sets(capwords(name), about) and not described_sets(name, about):
                name, is_word = capwords(name), False
            fits = {"person": GUESSED} if is_person else {"word": GUESSED} if is_word else _NO_FITS
            self._by_letters[listing.text].append(Evidence(name, fold_words(name), fits, unspaced=True))
        self.add_unspaced(listing)


def _is_one_word(evidence: Evidence) -> bool:
    return " " not in evidence.words


def _is_blank(evidence: Evidence, mention: Mention) -> bool:
    """Whether a known name is only a spelling, such as a surname, with no great fame to lend a thing."""
    known = evidence.known
    return (
        known is not None
        and not (known.described or known.name.islower() or has_kind(evidence.sets))
        and known.fame <= mention.listing.fame + _AS_FAMOUS
    )
