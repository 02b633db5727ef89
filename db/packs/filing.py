"""From the lines of word lists to names, each with its sets, its fame and its description.

This is a function of the lists and the lexicon alone, so the order in which they came does not matter.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from db.lexicon.build.fame import UNSEEN
from db.packs.comments import calls_several
from db.packs.fame import listed_fame, one_word_name_fame, person_fame, phrase_fame, word_fame
from db.packs.membership import DOUBTFUL, GUESSED, Fits, closed_sets, sets_by_form
from db.packs.merging import Evidence, Known, NameIndex
from db.packs.word_list import Listing
from db.sets.definitions import with_wider_sets
from db.sets.namesakes import has_kind, qualified
from db.store.members import ANYTHING
from db.text.facts import Facts, gender, person_facts
from db.text.letters import fold

_INFLECTED = 5  # Points of fame that a form has less than the plain one.
_ODD = 15  # Points of typicality.
_CAPITALISED = re.compile(r"\b[A-Z]\w+(?= [a-z]+\b(?<! of))")  # As in "Queen drummer".
_MERE_NAMES = with_wider_sets("surname") | with_wider_sets("male_name") | with_wider_sets("female_name")


class Filed(NamedTuple):
    identity: str
    name: str | None  # None if the database has it.
    sources: tuple[str, ...]  # The one that rates it best comes first.
    sets: dict[str, int]  # Those that are new to it, and `anything`, each with its typicality.
    fame: int | None = None  # None if the lists add nothing to it.
    description: str | None = None
    facts: Facts | None = None
    unspaced: bool = False  # No list gave its word breaks.

    def is_news(self) -> bool:
        return bool(self.name or self.fame or self.description or self.facts or len(self.sets) > 1)


def file_listings(
    listings: Iterable[Listing],
    known: Iterable[Known],
    zipf: Mapping[str, float],
    progress: Callable[[str], None],
) -> Iterator[Filed]:
    index = NameIndex(known)
    unspaced: list[Listing] = []
    written: list[Listing] = []
    for listing in listings:
        (unspaced if listing.unspaced else written).append(listing)
    index.add_written(written)
    if unknown := [listing for listing in unspaced if not index.add_unspaced(listing)]:
        breaker = index.breaker(zipf)
        for count, listing in enumerate(unknown):
            if not count % 2000:
                progress(f"Finding word breaks: {count / len(unknown):.0%}")
            index.add_broken(listing, breaker)
    progress("Filing the entries")
    # Entries fold apostrophes away, and counts do not.
    zipf = {**zipf, **{fold(word): count for word, count in zipf.items() if count > 4 and "'" in word}}
    return (_filed(evidence, index, zipf) for evidence in index if evidence.listings)


def _identity(evidence: Evidence, index: NameIndex) -> str:
    """Of a new name. The plain one is the lexicon's, or else that of the best-known new namesake."""
    spellings = index.spelled(evidence.words.replace(" ", ""))
    if len(spellings) == 1:
        return evidence.name
    namesakes = [each for each in spellings if each.name == evidence.name]
    taken = {each.known.identity for each in namesakes if each.known}
    identity = evidence.name
    new = (each for each in namesakes if not each.known)
    for each in sorted(new, key=lambda each: (-listed_fame(dict(each.listings).values()), sorted(each.fits))):
        identity = qualified(each.name, each.fits, taken) if taken else each.name
        if each is evidence:
            break
        taken.add(identity)
    return identity


def _filed(evidence: Evidence, index: NameIndex, zipf: Mapping[str, float]) -> Filed:
    known, words = evidence.known, evidence.words.split()
    fames = dict(sorted(evidence.listings))
    sources = tuple(sorted(fames, key=fames.__getitem__, reverse=True))
    if known and (known.is_alias or (len(words) == 1 and not evidence.fits and not evidence.description)):
        return Filed(known.identity, None, sources, {ANYTHING: DOUBTFUL})  # The lexicon knows it better.

    fits = _fits(evidence, words, index)
    inflected = "person" not in fits and "word" not in fits and _is_inflected(words, index)
    fame = _fame(evidence, fits, listed_fame(fames.values()), index, zipf) - _INFLECTED * inflected
    oddness: float = _ODD * (inflected and "phrase" not in fits)
    # One word's fame may be a namesake's, unless the lists say what thing they mean.
    is_same = not known or len(words) > 1 or bool(fits.keys() - _MERE_NAMES)
    if known and len(words) == 1:  # It may be known for something else: Bush is a word too.
        oddness += max(0, known.fame - fame - 15) + _ODD * (not is_same)
    sets = {  # Famous members come to mind first, as in the lexicon.
        name: max(0, round(fit + 0.4 * (fame - 60) - oddness))
        for name, fit in ({ANYTHING: max(fits.values(), default=GUESSED)} | fits).items()
        if name == ANYTHING or not (known and name in known.sets)
    }
    return Filed(
        known.identity if known else _identity(evidence, index),
        None if known else evidence.name,
        sources,
        sets,
        max(2, round(fame)) if not known or (is_same and round(fame) > known.fame) else None,
        None if known and known.described else evidence.description or None,
        person_facts(evidence.biography) if evidence.biography else None,
        evidence.unspaced,
    )


def _fits(evidence: Evidence, words: list[str], index: NameIndex) -> Fits:
    known, fits = evidence.known, evidence.fits
    # A comment cannot tell which Toledo it means, and the lexicon has all that a closed set's member is.
    is_settled = known and not known.name.islower() and ("place" in known.sets or known.sets & closed_sets())
    if fits and (is_settled or _is_plural_of_name(evidence, index)):
        fits = {name: fit for name, fit in fits.items() if not has_kind(frozenset({name}))}
    if not known or (len(words) > 1 and known.sets == {ANYTHING}):
        by_form = sets_by_form(evidence.name, words, fits, index.ordinary_words, unspaced=evidence.unspaced)
        if not (known and known.described and "person" in by_form):  # The Mary Celeste is nobody.
            fits = by_form | fits
    if known and "man" in known.sets:
        return {name: fit for name, fit in fits.items() if "woman" not in with_wider_sets(name)}
    if "person" in fits and "woman" not in fits and not (known and "woman" in known.sets):
        its_gender = gender(evidence.name) or gender("", _CAPITALISED.sub("", evidence.biography))
        fits = fits | ({its_gender: fits["person"]} if its_gender else {})
    if "actor" in fits and "woman" in fits:
        fits = fits | {"actress": fits["actor"]}
    return fits


def _fame(
    evidence: Evidence, fits: Fits, listed: float, index: NameIndex, zipf: Mapping[str, float]
) -> float:
    words = evidence.words.split()
    count = zipf.get(words[-1], UNSEEN)
    if len(words) > 1:
        if evidence.is_person or "person" in fits:
            return person_fame(listed, count)
        return phrase_fame(listed, words, zipf, proper=bool(fits) and "phrase" not in fits)
    if "word" in fits:
        return word_fame(listed, words[0], count)
    return one_word_name_fame(listed, min(count, 2.5) if words[0] in index.ordinary_words else count)


def _is_plural_of_name(evidence: Evidence, index: NameIndex) -> bool:
    """Audis are "German luxury cars", where Aliens is a "1986 film" and the Vikings are a "team"."""
    if evidence.name.islower() or not (evidence.description and evidence.name.endswith("s")):
        return False
    letters = evidence.words.replace(" ", "")
    singulars = [each for end in ("s", "es") for each in index.spelled(letters.removesuffix(end))]
    return calls_several(evidence.description) and any(
        each.words != evidence.words and not each.name.islower() for each in singulars
    )


def _is_inflected(words: list[str], index: NameIndex) -> bool:
    """Whether it is listed in a plainer form too: "Buicks", "credit cards", "stalled for time"."""
    first, rest = words[0], "".join(words[1:])
    if (first + rest).endswith("s") and (first + rest)[:-1] in index:
        return True
    stems = [first.removesuffix(end) for end in ("s", "ed", "ing") if rest and first.endswith(end)]
    return any(stem + e + rest in index for stem in stems for e in ("", "e"))
