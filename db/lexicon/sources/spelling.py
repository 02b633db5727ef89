"""English inflection by rule, for the words that no table lists."""

import re

_HISSING = ("s", "x", "z", "ch", "sh")
_CONSONANT_Y = re.compile(r"[^aeiou]y$")
_SHORT_SYLLABLE = re.compile(r"(^|[- ])[^aeiou]*[aeiou][^aeiouwxy]$")
_OFFICERS = """
    adjutant advocate attorney auditor comptroller consul director governor inspector paymaster postmaster
    quartermaster secretary solicitor surgeon
"""
_NOUN_FIRST = [
    *(f"{officer} general" for officer in _OFFICERS.split()),
    "battle royal", "body politic", "mother superior", "notary public", "poet laureate", "sergeant major",
]  # fmt: skip
_AFTER_HEAD = re.compile(
    r"[- ](of|in|at|on|de|du|au|a la|with|for|to|by|about)[- ]"
    r"|[- ](apparent|presumptive|elect|designate|errant|martial)$"
    r"|(?<=ing)[- ](up|down|on|off|in|out|over|to)$"
    + "".join(rf"|(?i:(?<=\b{noun})[- ]{rest})$" for noun, rest in map(str.split, _NOUN_FIRST))
)
# The word before one of these actions only says how it is done: test drive. But not "let fly".
_ACTIONS = """
    analyse analyze bomb broil check clean crochet cross dance direct dive drive dry dye examine fall feed
    fish fly freeze fry glide guard gun hop jam jump land plate promote punch question raise record review
    roast skate ski solder stamp step stitch tape wash
"""
_VERB_LAST = re.compile(
    rf"(?!(be|come|get|give|go|keep|let|make|run|stand|take) )\w+ (?=({'|'.join(_ACTIONS.split())})$)"
    r"|[\w-]+-(?!(up|down|on|off|in|out|the|to)$)(?=\w+$)"
)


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


def split_at_verb(verb: str) -> tuple[str, str, str]:
    """The same for the word that takes a verb's endings.

    >>> split_at_verb("give up"), split_at_verb("force-feed")
    (('', 'give', ' up'), ('force-', 'feed', ''))
    """
    if before := _VERB_LAST.match(verb):
        return before[0], verb[before.end() :], ""
    head = verb.partition(" " if " " in verb else "-")[0]
    return "", head, verb[len(head) :]


def _doubled(verb: str) -> str:
    return verb + verb[-1] if _SHORT_SYLLABLE.search(verb) else verb
