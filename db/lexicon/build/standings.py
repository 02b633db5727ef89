"""How well known each listed name is within its paragraph, which by itself would leave hundreds tied."""

from collections import Counter
from itertools import groupby
from math import log10

from db.lexicon.build.fame import UNSEEN, Usage
from db.lexicon.sources.familiar import STANDINGS, familiar
from db.sets.namesakes import kind_of
from db.text.letters import fold_words

_SPREAD = 10  # Points of fame from the last of a paragraph to the first. Paragraphs lie 16 or more apart.
_FEWEST_STEPS = 10  # A short paragraph is spread less.
# Evidence, in Zipf frequency.
_SHARED_WORD, _SHARED_SLOPE = 2.2, 0.2  # What a name can claim of a word that has other uses.
_FURTHER_WORD, _FURTHER_LIST, _TENFOLD_MENTIONS = -0.15, 0.4, 0.5
_STORIES = "book", "character", "film", "musical", "opera", "play", "tv_show"

ListedFames = dict[tuple[str, str], float]  # by set and name


def listed_fames(usage: Usage) -> ListedFames:
    """Each paragraph's proper names, spread evenly about its fame in the order of the evidence."""
    named_by = Counter((_field(set_name), name) for set_name, names in familiar().items() for name in names)
    fames: ListedFames = {}
    for set_name, names in familiar().items():
        for standing in STANDINGS if kind_of(set_name) else ():
            evidence = {
                name: _use(name, usage) + _FURTHER_LIST * named_by[_field(set_name), name]
                for name, listing in names.items()
                if listing.standing == standing and not name.islower()
            }
            ranked = sorted(evidence, key=evidence.__getitem__)
            step, below = _SPREAD / max(len(ranked), _FEWEST_STEPS), 0
            for _, group in groupby(ranked, key=evidence.__getitem__):
                tied = list(group)
                from_middle = below + (len(tied) - len(ranked)) / 2
                fames |= {(set_name, name): standing.fame + step * from_middle for name in tied}
                below += len(tied)
    return fames


def _field(set_name: str) -> str:
    """Lists in one field vouch for each other: a book is better known for its film, but not for a town."""
    kind = kind_of(set_name)
    return "story" if kind in _STORIES else kind


def _use(name: str, usage: Usage) -> float:
    """From the count of its rarest word. That says much of Beetlejuice, and little of Big."""
    words = fold_words(name.replace("'s", "")).removeprefix("the ").split()
    zipf, rarest = min((usage.zipf.get(word, UNSEEN), word) for word in words)
    is_shared = usage.is_common_word_or_name(rarest)
    if is_shared:
        zipf = min(zipf, _SHARED_WORD + _SHARED_SLOPE * zipf)
    mentions = 0 if is_shared and len(words) == 1 else usage.mentions[name]
    return zipf + _FURTHER_WORD * (len(words) - 1) + _TENFOLD_MENTIONS * log10(1 + mentions)
