"""The shape of a typed noun phrase, such as "a breed of dog"."""

import re

from db.text.letters import fold_words
from db.text.nouns import MAX_TEXT, word_set

# A "dog breed" is a dog, and a "brand of shampoo" a shampoo that has a name.
SORTS = word_set("breed cultivar form genre kind sort species style type variety")
BRANDS = word_set("brand make model")
CLASSIFIERS = SORTS | BRANDS

_OPENING = re.compile("^(?:(?:an?|the) )?(?:(?:article|item|piece)s? of )?")
_LINK = re.compile(" (?:of|in) (?:(?:an?|the) )?")


def bare(text: str) -> str:
    """Its folded words, with no article. A "piece of clothing" is just clothing."""
    return _OPENING.sub("", fold_words(text[:MAX_TEXT]))


def head_last(words: str) -> list[str]:
    """A "part of the body" is a "body part"."""
    return " ".join(reversed(_LINK.split(words))).split()
