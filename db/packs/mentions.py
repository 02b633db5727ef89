"""The things that one line of a word list tells of. Its comment may tell of several, each of its own kind."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from db.packs.comments import description_in, senses
from db.packs.membership import Fits, described_sets, stated_set
from db.packs.word_list import Listing
from db.sets.definitions import with_wider_sets
from db.sets.namesakes import NO_KIND, has_kind, kind_of, kinds_in
from db.sets.naming import name_entry
from db.text.letters import fold
from db.text.people import split_name

_MENTIONED = 4  # A name that a comment gives is this much better known than the part that it explains.
_PEERAGE = re.compile(r", \d+(?:st|nd|rd|th) .*")


class Mention(NamedTuple):
    listing: Listing
    name: str
    fits: Fits
    description: str = ""
    is_entry: bool = True  # And not a longer name or a work that the comment gives.

    @property
    def is_of_thing(self) -> bool:
        """Whether it tells what kind of thing it means, and is not just a spelling."""
        return bool(self.fits) and not self.name.islower() and has_kind(frozenset(self.fits))


def mentions(listing: Listing) -> Iterator[Mention]:
    name, fits = listing.text, stated_set(listing.holds)
    if (
        "person" in fits and "," in name
    ):  # "Sigismund, Holy Roman Emperor" is called as a crawl would call him.
        name = _PEERAGE.sub("", name)
        name = name_entry(name, name, fragment=False, person=True, sort_key=None).name
    if not (description := listing.comment and description_in(listing.comment)):
        yield Mention(listing, name, fits)
        return
    by_kind = defaultdict[str, Fits](dict, _by_kind(name, fits))
    texts: dict[str, list[str]] = defaultdict(list)
    is_of_another = is_example = False
    for sense in senses(name, description):
        its_fits = described_sets(sense.name, sense.description)
        if fold(sense.name) == fold(name):
            for kind, kind_fits in (_by_kind(name, its_fits) or {NO_KIND: {}}).items():
                by_kind[kind] |= kind_fits
                texts[kind].append(sense.description)
            continue
        is_of_another = True
        is_example = is_example or not texts
        for kind_fits in _by_kind(sense.name, its_fits).values():
            mentioned = listing._replace(fame=listing.fame + _MENTIONED, holds=None)
            yield Mention(mentioned, sense.name, kind_fits, sense.description, is_entry=False)
        if "person" in its_fits:
            given, surname = split_name(sense.name)
            by_kind[NO_KIND] |= stated_set({given: "given_name", surname: "surname"}.get(name))
    things = by_kind.keys() - {NO_KIND}
    for kind in sorted(things):
        is_whole = len(by_kind) == 1 and not is_of_another
        yield Mention(listing, name, by_kind[kind], description if is_whole else " / ".join(texts[kind]))
    if not things:  # "Zac Efron, actor" is no description of the surname.
        is_example = is_example and "as in" not in description.lower()
        yield Mention(listing, name, by_kind[NO_KIND], "As in " * is_example + description)
    elif by_kind[NO_KIND]:
        yield Mention(listing, name, by_kind[NO_KIND])


def _by_kind(name: str, fits: Fits) -> dict[str, Fits]:
    """A novel and its film are two things. A word is one, whatever its senses."""
    if not fits:
        return {}
    if name.islower():
        return {NO_KIND: fits}
    if "place" in fits:  # An island city is one.
        placed = {each: fit for each, fit in fits.items() if "place" in with_wider_sets(each)}
        return {min(kinds_in(frozenset(placed)), default="land"): placed}
    kinds = kinds_in(frozenset(fits))
    if len(kinds) < 2 or kinds == {"brand", "game"}:
        return {max(kinds, default=NO_KIND): fits}
    return {
        kind: {
            wider: fits[wider]
            for own in fits
            if kind_of(own) == kind
            for wider in with_wider_sets(own) & fits.keys()
        }
        for kind in kinds
    }
