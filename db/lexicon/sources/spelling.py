"""English inflection by rule, for the words that no table lists."""

import re

_HISSING = ("s", "x", "z", "ch", "sh")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SHORT_SYLLABLE = re.compile(r"(^|[- ])[^aeiou]*[aeiou][^aeiouwxy]$")
_AFTER_HEAD = re.compile(r"[- ](of|in|at|on|de|du|au|a la|with|for|to|by)[- ]")


def with_s(word: str) -> str:
    """A noun's plural, or a verb's third person."""
    if word.endswith(_HISSING):
        return word + "es"
    return word[:-1] + "ies" if _CONSONANT_Y.search(word) and word.islower() else word + "s"


def with_ed(verb: str) -> str:
    if _CONSONANT_Y.search(verb):
        return verb[:-1] + "ied"
    return verb + "d" if verb.endswith("e") else _doubled(verb) + "ed"


def with_ing(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    silent_e = verb.endswith("e") and not verb.endswith(("ee", "oe", "ye"))
    return (verb[:-1] if silent_e else _doubled(verb)) + "ing"


def split_at_head(noun: str) -> tuple[str, str, str]:
    """What stands before the word that takes the plural, that word, and the rest.

    >>> split_at_head("great bird of prey")
    ('great ', 'bird', ' of prey')
    """
    tail = _AFTER_HEAD.search(noun)
    end = tail.start() if tail else len(noun)
    start = max(noun.rfind(" ", 0, end), noun.rfind("-", 0, end)) + 1
    return noun[:start], noun[start:end], noun[end:]


def _doubled(verb: str) -> str:
    return verb + verb[-1] if _SHORT_SYLLABLE.search(verb) else verb
