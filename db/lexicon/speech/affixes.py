"""The common prefixes and endings, and what they do to a word's spelling and sound."""

from collections.abc import Callable, Iterator

from db.text.sounds import encode

SHORTEST_PART = 3

PREFIXES = {
    "anti": "AE2 N T IY0", "de": "D IY0", "dis": "D IH0 S", "mis": "M IH0 S", "non": "N AA2 N",
    "pre": "P R IY0", "re": "R IY0", "semi": "S EH2 M IY0", "sub": "S AH2 B", "un": "AH0 N",
}  # fmt: skip
# None of these moves the stress. The last two lines end names.
_SUFFIXES = {
    "ing": "IH0 NG", "er": "ER0", "est": "AH0 S T", "ly": "L IY0", "ness": "N AH0 S", "less": "L AH0 S",
    "ful": "F AH0 L", "ish": "IH0 SH", "able": "AH0 B AH0 L", "ment": "M AH0 N T", "ist": "IH0 S T",
    "ism": "IH2 Z AH0 M", "ize": "AY2 Z", "ise": "AY2 Z", "y": "IY0",
    "son": "S AH0 N", "sen": "S AH0 N", "man": "M AH0 N", "men": "M AH0 N", "ton": "T AH0 N",
    "ville": "V IH2 L", "berg": "B ER0 G", "burg": "B ER0 G", "stein": "S T AY2 N", "ford": "F ER0 D",
}  # fmt: skip
_HISSING, _VOICELESS = "S Z SH ZH CH JH", "P T K F TH S SH CH"


def _by_last_phone(usual: str, *exceptions: tuple[str, str]) -> Callable[[str], str]:
    """Adds the usual phones, unless the sound ends in one that calls for others."""
    endings = {last: encode(phones) for lasts, phones in reversed(exceptions) for last in encode(lasts)}
    otherwise = encode(usual)
    return lambda sound: sound + endings.get(sound[-1], otherwise)


def _adding(phones: str) -> Callable[[str], str]:
    """The two Ls of "coolly" are one sound."""
    return _by_last_phone(phones, ("L", phones.removeprefix("L ")))


_plural = _by_last_phone("Z", (_HISSING, "IH0 Z"), (_VOICELESS, "S"))
ENDINGS = {suffix: _adding(phones) for suffix, phones in _SUFFIXES.items()}
ENDINGS |= {"s": _plural, "es": _plural, "ed": _by_last_phone("D", ("T D", "IH0 D"), (_VOICELESS, "T"))}
# The endings that are syllables of their own, with any plural: eat-er, but ar-my.
DIVIDING = {suffix + plural for suffix in [*_SUFFIXES, "ed"] if suffix != "y" for plural in ("", "s")}


def stems(start: str, ending: str) -> Iterator[str]:
    """What a word may have been before it took an ending: hop(e)ing, hop(p)ing, happ(y)ness."""
    if len(start) < SHORTEST_PART or (ending == "s" and start.endswith("s")):
        return
    if start.endswith("i") and ending[0] not in "isy":
        yield start[:-1] + "y"
    if ending[0] in "aeiy" and ending != "es":
        if start[-1] != start[-2]:
            yield start + "e"
        elif start[-1] not in "fls":
            yield start[:-1]
    if ending != "es" or start.endswith(("s", "x", "z", "ch", "sh", "o")):
        yield start
