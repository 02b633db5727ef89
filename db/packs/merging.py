"""Gathering all that the lists say of each name, however each of them spells it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from string import capwords
from typing import NamedTuple

from db.packs.breaks import Breaker
from db.packs.comments import description_in, senses
from db.packs.membership import GUESSED, Fits, described_sets, stated_set
from db.packs.word_list import Listing
from db.sets.clues import Sets
from db.sets.naming import name_entry
from db.text.letters import fold, fold_words
from db.text.people import split_name

_MENTIONED = 4  # A name that a comment gives is this much better known than the part that it explains.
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
        self.ordinary_words: set[str] = set()
        for each in known:
            evidence = Evidence(each.name, each.words, _NO_FITS, each, is_person="person" in each.sets)
            self._by_letters[each.words.replace(" ", "")].append(evidence)
            if "word" in each.sets:
                self.ordinary_words.add(each.words)

    def __iter__(self) -> Iterator[Evidence]:
        return (evidence for spellings in self._by_letters.values() for evidence in spellings)

    def __contains__(self, letters: str) -> bool:
        return letters in self._by_letters

    def add_written(self, listing: Listing) -> None:
        name, fits = listing.text, stated_set(listing.holds)
        is_person = "person" in fits
        if is_person and "," in name:  # "Sigismund, Holy Roman Emperor" is called as a crawl would call him.
            name = name_entry(name, name, fragment=False, person=True, sort_key=None).name
        description, biography = listing.comment and description_in(listing.comment), ""
        for sense in senses(name, description) if description else ():
            its_fits = described_sets(sense.name, sense.description)
            if fold(sense.name) == fold(name):
                fits = fits | its_fits
                if "person" in its_fits:
                    biography = biography or sense.description
            elif its_fits and (other := self._find(sense.name, its_fits)):
                other.add(listing.source, listing.fame + _MENTIONED, its_fits)
                other.description = other.description or sense.description
                if "person" in its_fits:
                    other.biography = other.biography or sense.description
                    given, surname = split_name(sense.name)
                    fits = fits | stated_set({given: "given_name", surname: "surname"}.get(name))
        if evidence := self._find(name, fits):
            evidence.add(listing.source, listing.fame, fits)
            evidence.is_person |= is_person
            evidence.description = description or evidence.description
            evidence.biography = biography or evidence.biography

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

    def _find(self, name: str, fits: Fits) -> Evidence | None:
        """By its words, and new if need be. Case tells words from names: the tide is no detergent."""
        if not (words := fold_words(name)):
            return None
        spellings = self._by_letters[words.replace(" ", "")]
        same = [each for each in spellings if each.words == words]
        if " " not in words and (fits or name.islower()):
            same = [each for each in same if each.name.islower() == name.islower()]
        if not same:
            spellings.append(Evidence(name, words, _NO_FITS))
            return spellings[-1]
        return max(same, key=lambda each: (each.name == name, each.prominence())) if same[1:] else same[0]
