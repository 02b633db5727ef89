"""Whether the words of a list's link are another name of the thing that it leads to."""

from collections.abc import Sequence
from enum import Enum, auto

from db.beliefs.sets import likeliest_gender
from db.beliefs.witnesses import CURATED, GENDERS, STATED, Witness, tally
from db.text.letters import fold_words
from db.text.shapes import starts_with_given_name

_WELL_ATTESTED = 3  # Witnesses.


class Spelling(Enum):
    BELIEVED = auto()
    UNPROVEN = auto()  # The entry counts, but not its words.
    SOMEONE_ELSE = auto()  # The link is wrong, or leads to a relative.


def judge_spelling(alias: str, name: str, given_by: Sequence[Witness], others: Sequence[Witness]) -> Spelling:
    """A person's two names may have nothing in common, but then nothing else must speak against them."""
    theirs, ours = tally(given_by), tally(others)
    if "person" not in given_by[0].sets or len({each.source for each in given_by}) > 1:
        return Spelling.BELIEVED
    if given_by[0].sets & GENDERS | {likeliest_gender(ours)} == GENDERS:
        return Spelling.SOMEONE_ELSE
    if not _stems(alias).isdisjoint(_stems(name)):
        return Spelling.BELIEVED
    is_well_known = len(others) >= _WELL_ATTESTED or max(ours.values(), default=0) >= CURATED
    nations = [
        {claim for claim in each if claim[0] == "nationality" and each[claim] >= STATED}
        for each in (theirs, ours)
    ]
    is_foreign = all(nations) and nations[0].isdisjoint(nations[1])
    # Whoever goes by a stage name has another.
    return (
        Spelling.UNPROVEN
        if is_well_known and (is_foreign or starts_with_given_name(name))
        else Spelling.BELIEVED
    )


def _stems(name: str) -> set[str]:
    """Spellings of one word mostly begin alike."""
    return {word[:3] for word in fold_words(name).split() if len(word) > 2}
