"""From the lines of word lists to names, each with its sets, its fame and its description.

This is a function of the lists and the lexicon alone, so the order in which they came does not matter.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from db.lexicon.build.fame import UNSEEN
from db.packs import fame as fames
from db.packs.breaks import Breaker
from db.packs.comments import description_in, senses
from db.packs.evidence import DOUBTFUL, GUESSED, STATED, Fits, described_sets, sets_by_form
from db.packs.word_list import Listing
from db.sets.clues import Sets
from db.sets.definitions import with_wider_sets
from db.sets.naming import name_entry
from db.store.members import ANYTHING
from db.text.facts import Facts, gender, person_facts
from db.text.letters import fold, fold_words
from db.text.people import split_name

_MENTIONED = 4  # A name that a comment gives is this much better known than the part that it explains.
_INFLECTED = 5  # Points of fame that a form has less than the plain one.
_MERE_NAMES = with_wider_sets("surname") | with_wider_sets("male_name") | with_wider_sets("female_name")
_NOTHING: dict[str, Any] = {}  # Shared and never changed: half a million empty ones would fill 60 MB.
_LONGEST_UNSPACED = 60  # Letters. No list has a phrase this long without its spaces.


class Known(NamedTuple):
    """A name that the database has."""

    identity: str
    name: str
    words: str
    fame: int
    sets: Sets
    described: bool
    is_alias: bool = False


class Filed(NamedTuple):
    identity: str
    name: str | None  # None if the database has it.
    sources: list[str]  # The one that rates it best comes first.
    fame: int | None  # None if the lists add nothing to it.
    sets: dict[str, int]  # Each with its typicality.
    description: str | None
    facts: Facts
    unspaced: bool  # No list gave its word breaks.

    def is_news(self) -> bool:
        return bool(self.name or self.fame or self.description or self.facts or len(self.sets) > 1)


class _Thing:
    """All that the lists say of one name."""

    __slots__ = ("about", "description", "fames", "fits", "known", "name", "unspaced", "words")

    def __init__(self, name: str, words: str, known: Known | None = None) -> None:
        self.name, self.words, self.known = name, words, known
        self.fames: dict[str, float] = _NOTHING  # By source.
        self.fits: Fits = _NOTHING
        self.description = ""
        self.about = ""  # What it is as a person, for its facts.
        self.unspaced = False

    def hear(self, source: str, fame: float, fits: Fits) -> None:
        self.fames = self.fames | {source: max(fame, self.fames.get(source, 0))}
        if fits:
            self.fits = self.fits | {name: max(fit, self.fits.get(name, 0)) for name, fit in fits.items()}

    def standing(self) -> float:
        return max(self.known.fame if self.known else 0, max(self.fames.values(), default=0) - 10)

    def is_person(self) -> bool:
        return "person" in self.fits or (self.known is not None and "person" in self.known.sets)


def file_listings(
    listings: Iterable[Listing],
    known: Iterable[Known],
    zipf: Mapping[str, float],
    progress: Callable[[str], None],
) -> Iterator[Filed]:
    cabinet = _Cabinet(known)
    unspaced = []
    for listing in listings:
        if listing.unspaced:
            unspaced.append(listing)
        else:
            cabinet.add_written(listing)
    unknown = [listing for listing in unspaced if not cabinet.join_by_letters(listing)]
    if unknown:
        breaker = cabinet.breaker(zipf)
        for count, listing in enumerate(unknown):
            if not count % 5000:
                progress(f"Finding word breaks: {count / len(unknown):.0%}")
            cabinet.add_unspaced(listing, breaker)
        del breaker
    progress("Filing the entries")
    return cabinet.filed(zipf)


class _Cabinet:
    def __init__(self, known: Iterable[Known]) -> None:
        self._things: defaultdict[str, list[_Thing]] = defaultdict(list)  # By their letters.
        self._words: set[str] = set()  # The ordinary ones.
        for each in known:
            self._things[each.words.replace(" ", "")].append(_Thing(each.name, each.words, each))
            if "word" in each.sets:
                self._words.add(each.words)

    def add_written(self, listing: Listing) -> None:
        name, fits = listing.text, _stated(listing.holds)
        if "person" in fits and "," in name:
            name = name_entry(name, name, fragment=False, person=True, sort_key=None).name
        description = listing.comment and description_in(listing.comment)
        about = ""
        for sense in senses(name, description) if description else ():
            its_fits = described_sets(sense.name, sense.description)
            if fold(sense.name) == fold(name):
                fits |= its_fits
                about = about or sense.description * ("person" in its_fits)
            elif its_fits and (thing := self._thing(sense.name, its_fits)):
                thing.hear(listing.source, listing.fame + _MENTIONED, its_fits)
                thing.description = thing.description or sense.description
                if "person" in its_fits and fold(name) in fold(sense.name):
                    thing.about = thing.about or sense.description
                    fits |= _part_of_name(name, sense.name)
        if thing := self._thing(name, fits):
            thing.hear(listing.source, listing.fame, fits)
            thing.description, thing.about = description or thing.description, about or thing.about

    def join_by_letters(self, listing: Listing) -> bool:
        things = self._things.get(fold(listing.text))
        if things:
            thing = max(things, key=_Thing.standing) if len(things) > 1 else things[0]
            thing.hear(listing.source, listing.fame, _stated(listing.holds))
            if listing.comment and (description := description_in(listing.comment)):
                thing.description = thing.description or description
                thing.hear(listing.source, listing.fame, described_sets(thing.name, description))
        return bool(things)

    def breaker(self, zipf: Mapping[str, float]) -> Breaker:
        names: tuple[list[str], list[str]] = [], []
        for things in self._things.values():
            for thing in things:
                names[thing.is_person()].append(thing.name)
        return Breaker(*names, zipf)

    def add_unspaced(self, listing: Listing, breaker: Breaker) -> None:
        letters = fold(listing.text)
        if letters and letters not in self._things:
            thing = _Thing(letters, letters)
            if len(letters) <= _LONGEST_UNSPACED:
                name, person, is_word = breaker.broken(letters)
                thing = _Thing(name, fold_words(name))
                thing.fits = {"word": GUESSED} if is_word else {}
                if person > 0.2:
                    thing.fits["person"] = round(GUESSED * min(1, 0.2 + person))
            thing.unspaced = True
            self._things[letters].append(thing)
        self.join_by_letters(listing)

    def filed(self, zipf: Mapping[str, float]) -> Iterator[Filed]:
        # Entries fold apostrophes away, and counts do not.
        zipf = {**zipf, **{fold(word): count for word, count in zipf.items() if count > 4 and "'" in word}}
        for things in self._things.values():
            for thing in things:
                if thing.fames:
                    yield self._filed(thing, zipf)

    def _thing(self, name: str, fits: Fits) -> _Thing | None:
        """Accents and punctuation aside. Case tells words from names: the tide is no detergent."""
        words = fold_words(name)
        if not words:
            return None
        things = self._things[words.replace(" ", "")]
        same = [thing for thing in things if thing.words == words]
        if " " not in words and (fits or name.islower()):
            same = [thing for thing in same if thing.name.islower() == name.islower()]
        if not same:
            things.append(_Thing(name, words))
            return things[-1]
        return max(same, key=lambda thing: (thing.name == name, thing.standing())) if same[1:] else same[0]

    def _filed(self, thing: _Thing, zipf: Mapping[str, float]) -> Filed:
        known, fits, words = thing.known, thing.fits, thing.words.split()
        if known and (known.is_alias or (len(words) == 1 and not fits and not thing.description)):
            # Most of any list is words that the lexicon knows better.
            return Filed(known.identity, None, list(thing.fames), None, {ANYTHING: DOUBTFUL}, None, {}, False)
        if not known or (len(words) > 1 and known.sets == {ANYTHING}):
            fits = sets_by_form(thing.name, words, fits, self._words, unspaced=thing.unspaced) | fits
        facts: Facts = {}
        if "person" in fits:
            facts = person_facts(thing.about) if thing.about else {}
            if (half := gender(thing.name, thing.about)) and not (known and known.sets & {"woman", "man"}):
                fits = fits | {half: fits["person"]}
        inflected = "person" not in fits and "word" not in fits and self._is_inflected(words)
        fame = max(2, round(self._fame(thing, fits, words, zipf)) - _INFLECTED * inflected)
        lifts = not known or (fame > known.fame and (len(words) > 1 or _is_same_kind(known.sets, fits)))
        # A name that is far better known than this entry is known for something else.
        excess = max(0, known.fame - fame - 15) if known and len(words) == 1 else 0
        sets = {
            name: max(0, round(fit + 0.4 * (fame - 60) - excess))
            for name, fit in ({ANYTHING: max(fits.values(), default=GUESSED)} | fits).items()
            if name == ANYTHING or not (known and name in known.sets)
        }
        description = None if known and known.described else thing.description or None
        return Filed(
            known.identity if known else thing.name,
            None if known else thing.name,
            sorted(thing.fames, key=thing.fames.__getitem__, reverse=True),
            fame if lifts else None,
            sets,
            description,
            facts,
            thing.unspaced,
        )

    def _fame(self, thing: _Thing, fits: Fits, words: list[str], zipf: Mapping[str, float]) -> float:
        listed = fames.listed_fame(thing.fames.values())
        count = zipf.get(words[-1], UNSEEN)
        if len(words) > 1:
            if fits.get("person", 0) >= GUESSED or (thing.known and "person" in thing.known.sets):
                return fames.person_fame(listed, count)
            return fames.phrase_fame(listed, words, zipf, proper=bool(fits) and "phrase" not in fits)
        if "word" in fits:
            return fames.word_fame(listed, words[0], count)
        return fames.one_word_name_fame(listed, min(count, 2.5) if words[0] in self._words else count)

    def _is_inflected(self, words: list[str]) -> bool:
        """Whether it is listed in a plainer form too: "Buicks", "credit cards", "stalled for time"."""
        first, rest = words[0], "".join(words[1:])
        stems = [
            first.removesuffix(end) for end in ("s", "ed", "ing")[: 3 if rest else 1] if first.endswith(end)
        ]
        plainer = [stem + e + rest for stem in stems for e in ("", "e") if rest or not e]
        if rest.endswith("s"):
            plainer.append(first + rest[:-1])
        return any(letters in self._things for letters in plainer)


def _stated(set_name: str | None) -> Fits:
    return dict.fromkeys(with_wider_sets(set_name) - {ANYTHING}, STATED) if set_name else {}


def _part_of_name(part: str, name: str) -> Fits:
    given, surname = split_name(name)
    return _stated({given: "given_name", surname: "surname"}.get(part))


def _is_same_kind(known: Sets, fits: Fits) -> bool:
    """Whether a one-word name may take an entry's fame. A person's must not pass to a city."""
    kinds = fits.keys() - _MERE_NAMES
    return bool(kinds) and (known <= _MERE_NAMES or not kinds.isdisjoint(known))
