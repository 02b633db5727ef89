"""Finding the nouns that say what a title, a heading or a description is about.

"List of films directed by women" is about films, and "American actor and singer" about an actor and a
singer. English puts such a noun last in the first phrase, so no parser is needed.
"""

import re
from functools import lru_cache
from typing import NamedTuple

MAX_TEXT = 300  # Characters read of any text. What a thing is gets said at once.


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PREPOSITIONS = word_set("""
    about across after against along among around as at before between by during for from in into near on
    outside over per since through to under until with within without of who whom whose that which where""")
_PARTICIPLES = word_set(
    "born broadcast built cast held known made set shot sold sunk won written best formerly"
)
_IRREGULAR_PLURALS = word_set("""
    people men women children alumni alumnae faculty staff personnel clergy cast crew royalty nobility genera
    cacti fungi mice geese""")
_SINGULARS = {
    "alumni": "alumnus", "alumnae": "alumna", "children": "child", "wives": "wife", "cacti": "cactus",
    "genera": "genus",
}  # fmt: skip
# Singulars that the usual rules would cut too short, or not short enough.
_ODD_SINGULARS = word_set("""
    abdomen bus cookie hero movie omen pie ramen rookie series species specimen superhero tornado volcano""")
_MODIFYING_PLURALS = word_set("sports arts comics news series singles doubles athletics physics mathematics")
# After "of", these name a whole that the first noun rules or belongs to: "Governors of Indian states".
_WHOLES = word_set("states countries provinces territories cities colonies regions universities parties")
_JOINERS = word_set(", ; / & and or")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_TOKEN = re.compile(r"\w[\w'’.&–-]*|[,;/&]")
_LIST_OF = re.compile(r"Lists? of (?:the )?")
_SUBTITLE = re.compile(r"(?<=[a-z]s): .*")


class Head(NamedTuple):
    """A noun that says what something is, among its neighbours."""

    words: list[str]  # The noun last, after its modifiers.
    rest: list[str]  # All that follows its phrase.

    def object_of(self) -> "Head | None":
        """ "flowering plant" in "species of flowering plant in the daisy family"."""
        heads = prose_heads(" ".join(self.rest[1:])) if self.rest[:1] == ["of"] else []
        return heads[-1] if heads else None


def tokens(text: str) -> list[str]:
    """Words and the marks that join them, less anything in brackets."""
    text = text[:MAX_TEXT]
    return _TOKEN.findall(_ASIDE.sub(" ", text) if "(" in text or "[" in text else text)


def title_heads(title: str) -> list[Head]:
    """What a list's title says that it lists: one head for each of "cities and towns"."""
    frame = _LIST_OF.match(title)
    words = tokens(_SUBTITLE.sub("", title[frame.end() if frame else 0 : MAX_TEXT]))
    # Sports tables put their noun last, whatever precedes it: "career games played as a catcher leaders".
    start, end = (
        (0, len(words)) if words[-1:] == ["leaders"] and "by" not in words else _listing_phrase(words)
    )
    heads = _conjuncts(words[start:end], words[end:])
    plurals = [head for head in heads if _is_plural(head.words[-1])]
    # "Turks and Caicos footballers" lists no Turks.
    return [head for head in plurals if head.words[-1].islower()] or plurals or heads[-1:]


def prose_heads(text: str) -> list[Head]:
    """What a heading, a note or a short description calls its subject."""
    words = tokens(text)
    for end, word in enumerate(words):
        if word in _PREPOSITIONS or word in _PARTICIPLES:
            trailing_verb = end > 1 and words[end - 1].endswith("ed") and not words[end - 1].endswith("eed")
            return _conjuncts(words[: end - trailing_verb], words[end:])
        if word[-1] == "." and len(word) > 4 and word.islower():  # The sentence ends.
            return _conjuncts([*words[:end], word[:-1]], [])
    return _conjuncts(words, [])


def singulars(word: str) -> tuple[str, ...]:
    """A lower-case word, and then each singular that it could be the plural of."""
    if word in _SINGULARS:
        return word, _SINGULARS[word]
    if "s-" in word:  # governors-general
        return word, singulars(word.partition("-")[0])[-1] + word[word.index("-") :]
    if word.endswith("ies"):
        return word, word[:-1], word[:-3] + "y"
    if word.endswith(("ses", "shes", "ches", "xes", "oes")):
        return word, word[:-1], word[:-2]
    if word.endswith("men"):
        return word, word[:-2] + "an"
    return word, word.removesuffix("s")


@lru_cache(maxsize=4096)
def singular(word: str) -> str:
    """The likeliest singular of a lower-case word."""
    forms = singulars(word)
    if odd := _ODD_SINGULARS.intersection(forms):
        return max(odd)
    if len(word) < 3 or word.endswith(("ss", "us", "is")):
        return word
    takes_es = word.endswith(("ies", "sses", "shes", "xes", "ches", "iases", "puses", "suses"))
    return forms[-1 if takes_es else 1]


def _is_plural(word: str) -> bool:
    word = word.lower()
    if word.endswith(("s-general", "s-elect", "s-in-chief", "people", "men")) or word in _IRREGULAR_PLURALS:
        return True
    return word.endswith("s") and not word.endswith(("ss", "'s", "’s"))


def _listing_phrase(words: list[str]) -> tuple[int, int]:
    """Where the phrase that names what is listed starts and ends.

    It is the first one, unless that is part of a proper name, as in "Sons of Anarchy characters".
    """
    phrases: list[tuple[int, int]] = []
    start = 0
    for end in range(len(words) + 1):
        if end < len(words) and not _ends_phrase(words, end):
            continue
        if end > start:
            last = words[end - 1]
            if last.islower() and not (phrases and (last in _WHOLES or not _is_plural(last))):
                return start, end
            phrases.append((start, end))
        if phrases and end < len(words) and not _inside_proper_name(words, end):
            break
        start = end + 1
    plurals = (phrase for phrase in phrases if any(map(_is_plural, words[phrase[0] : phrase[1]][-2:])))
    return next(plurals, phrases[-1] if phrases else (0, 0))


def _ends_phrase(words: list[str], index: int) -> bool:
    word, before = words[index], words[index - 1] if index else ""
    if word in _PREPOSITIONS:
        return True
    if not (word.islower() and _is_plural(before)) or before in _MODIFYING_PLURALS:
        return word in _PARTICIPLES and words[index + 1 : index + 2] in (["by"], ["in"], ["on"])
    if not before.islower():  # "Americans killed in action", but "Bengals starting quarterbacks"
        return word.endswith("ed") and not _PREPOSITIONS.isdisjoint(words[index + 1 : index + 2])
    return word in _PARTICIPLES or word.endswith(("ed", "ing", "ly", "able", "ible"))


def _inside_proper_name(words: list[str], index: int) -> bool:
    following = [word for word in words[index + 1 : index + 3] if word != "the"]
    return words[index] not in ("by", "from", "who") and bool(following) and following[0][0].isupper()


def _conjuncts(phrase: list[str], rest: list[str]) -> list[Head]:
    heads: list[Head] = []
    start = 0
    for end, word in enumerate(phrase):
        if word in _JOINERS:
            if end > start:
                heads.append(Head(phrase[start:end], rest))
            start = end + 1
    if start < len(phrase):
        heads.append(Head(phrase[start:], rest))
    return heads
