"""What a list holds when its title does not say: its entries and the hub that links to it may."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from db.sets.classify import describes_person, sets_by_qualifier, sets_of_entry
from db.sets.clues import ANYTHING, WORK_SETS, Sets, meaning_of
from db.sets.definitions import with_wider_sets
from db.sets.filing import Filing, Proof, is_unknown, names_a_people, things, title_filing
from db.text.nouns import prose_heads
from db.text.shapes import could_be_about_person, split_qualifier, starts_with_given_name

_SAMPLE = 40
_MIN_QUALIFIED = 3


class Listed(Protocol):
    """An entry, as the extractor gives it."""

    @property
    def name(self) -> str: ...
    @property
    def article(self) -> str | None: ...
    @property
    def headings(self) -> tuple[str, ...]: ...
    @property
    def column(self) -> str: ...
    @property
    def italic(self) -> bool: ...
    @property
    def note(self) -> str: ...


def sets_of_entries(list_title: str, entries: Sequence[Listed], hub: str = "") -> list[Sets]:
    """The sets that each entry of a list feeds. `hub` is the title of a page that links to the list."""
    filing = _judged(list_title, entries, hub) if entries and is_unknown(list_title) else None
    return [
        sets_of_entry(
            list_title, one.headings, one.column, one.name, one.article, one.note, one.italic, filing
        )
        for one in entries
    ]


def lists_people(title: str, entries: Sequence[Listed], hub: str = "") -> bool:
    """Whether a list with an unknown noun holds people, as "List of Zulus" does."""
    if not (entries and is_unknown(title)):
        return False
    sample = entries[:: -(-len(entries) // _SAMPLE)]
    possible = [one for one in sample if not one.italic and could_be_about_person(one.article or one.name)]
    if len(possible) < 0.75 * len(sample):
        return False
    # Few names from most of the world are known given names, so a people's name or a hub lowers the bar.
    expected = names_a_people(title) + (bool(hub) and title_filing(hub).proof is Proof.NOTHING)
    return sum(map(_is_personal, possible)) >= (0.6, 0.25, 0)[expected] * len(sample)


def _judged(title: str, entries: Sequence[Listed], hub: str) -> Filing | None:
    if lists_people(title, entries, hub):
        return Filing(Proof.NOTHING, with_wider_sets("person"), ANYTHING)
    # Many works and bands share their names, so their articles say what they are: "Elm (1990 film)".
    qualifiers = [
        split_qualifier(one.article)[1] for one in entries if one.article and one.article[-1] == ")"
    ]
    if qualifiers:
        sets, count = Counter(map(sets_by_qualifier, qualifiers)).most_common(1)[0]
        if (
            sets
            and "person" not in sets
            and count >= max(_MIN_QUALIFIED, 0.7 * len(qualifiers), len(entries) / 12)
        ):
            return things(sets)
    hub_sets = title_filing(hub).others if hub else ANYTHING
    if not WORK_SETS.isdisjoint(hub_sets) and sum(one.italic for one in entries) >= 0.75 * len(entries):
        return things(hub_sets)
    return None


def _is_personal(entry: Listed) -> bool:
    if starts_with_given_name(entry.name) or (entry.note and describes_person(entry.note)):
        return True
    meanings = filter(None, map(meaning_of, prose_heads(entry.note)))
    return any("person" in meaning.sets and not meaning.doubtful for meaning in meanings)
