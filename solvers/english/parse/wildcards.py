"""The grammar's open rules, which match by what tokens are like and not by their words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from db.text.nouns import singular, word_set
from solvers.english.nouns import described, set_named
from solvers.english.parse.tokens import Token
from solvers.english.vocabulary import DOUBTFUL, EMPTY, FAMOUS, OF_PUZZLES, PLACEHOLDERS

Mark = tuple[str, int]  # A trait of a reading, and the token that shows it.
Found = Iterator[tuple[int, Any, tuple[Mark, ...]]]  # Where a match ends, its value and its marks.

_LONGEST_NOUNS, _LONGEST_CLUE, _LONGEST_LITERAL = 8, 16, 14
_OPENERS = word_set("and then now but so or please next finally first hint instead also")
_CLOSERS = word_set("and then but so or nor if when to please thanks")
_WHOLE_NOUNS = PLACEHOLDERS - {"item"} | word_set("name names pair pairs series string surname surnames")
_UNITS = word_set("blank character double name pair part phrase place sound space square step time word")
_JOINERS = word_set("and but so then")
_NOUN_VERBS = word_set("name names word words phrase sound sounds means order end double")


def is_boundary(tokens: Sequence[Token], at: int) -> bool:
    """Whether a clause may start or end here."""
    if at in (0, len(tokens)) or tokens[at].pause:
        return True
    return tokens[at].word in _JOINERS | {"i", "we"} or tokens[at - 1].word in _JOINERS


def _nouns(tokens: Sequence[Token], start: int) -> Found:
    """A head noun with the words before it, and perhaps one "of": "part of the human body"."""
    words = [token.word for token in tokens[start : start + _LONGEST_NOUNS]] + [""]
    marks: tuple[Mark, ...] = ()
    if words[0] == "name" and words[1] != "of" and is_boundary(tokens, start):
        return
    for length, token in enumerate(tokens[start : start + _LONGEST_NOUNS], 1):
        at, word, before, after = start + length - 1, token.word, words[length - 2], words[length]
        is_inner = length > 1 and (
            (word == "of" and "of" not in words[: length - 1] and before not in _WHOLE_NOUNS)
            or (word in ("the", "a", "an", "your") and before == "of")
            or (word == "'s" and after not in ("", "name", "first", "last", "surname"))
            or (word == "'s" and before in ("boy", "girl", "man", "woman", "men", "women", "baby"))
            or (word == "and" and _is_a_calling(before) and _is_a_calling(after))
            or (word in ("or", "and", "but") and after in FAMOUS | {"well", "common", "familiar"})
        )
        is_noun = (
            token.kind in ("plain", "idle")
            or word in PLACEHOLDERS - {"one"}
            or (word == "us" and length < len(words) - 1)
            or (word in ("first", "last") and after in ("name", "names", "lady"))
            or (word in ("letter", "letters") and before == "greek" and length > 1)
        )
        if length > 1 and word in ("something", "anything", "someone", "somebody"):
            return
        is_listed = token.pause == "," and before in EMPTY
        if not (is_noun or is_inner) or (length > 1 and token.pause and not is_listed):
            return
        is_doubtful = word in DOUBTFUL - _NOUN_VERBS - {"and", "but"} or (length > 1 and "PAST" in token.keys)
        marks += _if_shouted(tokens, at)
        marks += (("owner_as_noun", at),) * (word == "'s" and "CAPITAL" in tokens[at - 1].keys)
        marks += (("doubtful_noun" if is_doubtful and word not in EMPTY else "noun", at),)
        if is_noun and word not in EMPTY and word not in ("first", "last", "us"):
            nouns = tuple(words[:length])
            head = tokens[start + (nouns.index("of") if "of" in nouns else length) - 1]
            is_named = (found := described(nouns)).is_open or not found.kinds
            doubt = () if is_named else (("unnamed_noun" if "NOUN" in head.keys else "no_noun", at),)
            if not is_named and "CAPITAL" in head.keys and head.in_prose:
                doubt = (("name_as_noun", at),)
            if _is_of_the_puzzle(nouns):
                doubt = (("noun_of_puzzles", at),)
            yield at + 1, nouns, marks + doubt
        if word in PLACEHOLDERS and after != "of":
            return


def _is_of_the_puzzle(nouns: tuple[str, ...]) -> bool:
    telling = [each for each in nouns if each not in EMPTY]
    return telling == ["places"] or (
        singular(telling[0]) in OF_PUZZLES and telling[1:] in ([], ["of", "name"])
    )


def _is_a_calling(word: str) -> bool:
    """A "singer and actress" is one person."""
    return singular(word) == word != "" and "person" in described((word,)).wider_sets


def _bare_nouns(tokens: Sequence[Token], start: int) -> Found:
    """With no article, a singular is more often meant as a word: "rhymes with tree"."""
    for end, nouns, marks in _nouns(tokens, start):
        is_plain = (found := described(nouns)).is_open or (
            not found.kinds and singular(nouns[-1]) != nouns[-1]
        )
        is_odd = tokens[start].in_prose and found.kinds and singular(nouns[-1]) == nouns[-1]
        yield end, nouns, marks + (("bare_kind" if is_odd else "bare_noun", start),) * (not is_plain)


def _clue(tokens: Sequence[Token], start: int) -> Found:
    """Words about a thing's meaning. They hold no negation, count, position or letter."""
    marks: tuple[Mark, ...] = ()
    words: tuple[str, ...] = ()
    first, before = tokens[start], tokens[start - 1]
    if first.word in ("and", "or", "but", "if", "then", "so", "plus", "'s", "minus"):
        return
    is_joined = start and not first.pause and first.kind == before.kind == "plain" and "NOUN" in before.keys
    if (
        is_joined
        and before.word not in PLACEHOLDERS | DOUBTFUL
        and first.keys.keys().isdisjoint(("PAST", "ING"))
    ):
        marks = (("abrupt_clue", start),)
    for at, token in enumerate(tokens[start : start + _LONGEST_CLUE], start):
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        is_someone = token.word == "one" and following and following.word in ("might", "can", "may", "would")
        if (
            (token.kind in ("negation", "wordplay") or token.is_vital)
            and not (is_someone or _is_a_quantity(tokens, at))
        ) or (at > start and token.pause and not _is_listed(tokens, at)):
            return
        is_pair = (
            token.word == "and" and following and "NOUN" in following.keys and following.word not in DOUBTFUL
        )
        marks += (
            (
                "paired_clue"
                if is_pair
                else "doubtful_clue"
                if token.word in DOUBTFUL
                else f"{token.kind}_clue",
                at,
            ),
        )
        marks += _if_shouted(tokens, at)
        words += (token.word,) * (not is_someone)
        is_ended = not following or following.pause
        if any(tokens[each].kind == "plain" for _, each in marks) and (
            is_ended
            or (
                following
                and token.kind == "plain"
                and (following.kind != "plain" or following.word in DOUBTFUL)
            )
        ):
            yield at + 1, words, marks


def _is_a_quantity(tokens: Sequence[Token], at: int) -> bool:
    """As "ten years" is, which counts nothing of the wordplay."""
    if "NUMBER" not in tokens[at].keys or not at or tokens[at - 1].word not in ("of", "with", "every", "for"):
        return False
    counted = tokens[at + 1 : at + 2]
    return any(
        each.kind == "plain" and "NOUN" in each.keys and singular(each.word) not in _UNITS for each in counted
    )


def _if_shouted(tokens: Sequence[Token], at: int) -> tuple[Mark, ...]:
    """A word in capitals is meant as letters, unless it is as short as TV or USA."""
    return (("capitals_as_word", at),) * (len(tokens[at].keys.get("CAPITALS", "")) > 3)


def _is_listed(tokens: Sequence[Token], at: int) -> bool:
    """As the second of "breakfast, lunch and dinner" is."""
    return (
        tokens[at].pause == ","
        and "NOUN" in tokens[at].keys
        and [each.word for each in tokens[at + 1 : at + 2]] in (["and"], ["or"])
    )


def _run(is_taken: Callable[[Token], Any], mark: str, between: Callable[[Token], bool]) -> "Wildcard":
    """Words that stand for themselves."""

    def matches(tokens: Sequence[Token], start: int) -> Found:
        words = []
        for at, token in enumerate(tokens[start : start + _LONGEST_LITERAL], start):
            word = is_taken(token)
            if (at > start and token.pause) or not (word or (at > start and between(token))):
                return
            words.append(word or token.word)
            if word:
                yield at + 1, " ".join(words), tuple((mark, each) for each in range(start, at + 1))

    return matches


def _in_prose(wildcard: "Wildcard") -> "Wildcard":
    """A terse request may leave a text unmarked, as a puzzle's prose seldom does."""

    def matches(tokens: Sequence[Token], start: int) -> Found:
        first, before = tokens[start], [each.word for each in tokens[max(0, start - 2) : start]]
        is_named = before[:1] == ["the"] and before[-1] in ("word", "name", "phrase") and not first.pause
        for end, value, marks in wildcard(tokens, start):
            if not first.in_prose or (is_named and first.kind == "plain") or "JUMBLE" in first.keys:
                yield end, value, marks
            elif end == start + 1 and before[-1:] in (["with"], ["like"], ["of"]) and first.kind == "plain":
                yield end, value, (*marks, ("bare_in_prose", start))

    return matches


def _word(tokens: Sequence[Token], start: int) -> Found:
    """Any one word, as in "rhymes with ten" or "ends in ing"."""
    token = tokens[start]
    is_last = start + 1 == len(tokens) or tokens[start + 1].pause or tokens[start + 1].word in _CLOSERS
    if token.word.isalpha() and (token.kind == "plain" or is_last):
        is_a_verb = not is_last and token.word != "ing" and not token.keys.keys().isdisjoint(("PAST", "ING"))
        is_odd = (
            is_a_verb
            or token.kind != "plain"
            or token.word in PLACEHOLDERS
            or set_named(singular(token.word))
        )
        mark = "odd_bare_word" if is_odd else "jumble" if "JUMBLE" in token.keys else "bare_word"
        yield start + 1, token.word, ((mark, start),)


def _rest(tokens: Sequence[Token], start: int) -> Found:
    """To the end of the sentence, or to a colon, a dash or a closing bracket."""
    ends = [at for at in range(start + 1, len(tokens)) if tokens[at].pause not in ("", ",", "(")]
    for end in {*ends[:1], len(tokens)}:
        yield end, True, tuple(("aside", at) for at in range(start, end))


def _chat(tokens: Sequence[Token], start: int) -> Found:
    """Words that say nothing of any wordplay."""
    for at in range(start, len(tokens)):
        if tokens[at].kind in ("negation", "wordplay") and "CAPITAL" not in tokens[at].keys:
            return
        yield at + 1, True, tuple(("aside", each) for each in range(start, at + 1))


def _boundary(holds: Callable[[Sequence[Token], int], object]) -> "Wildcard":
    def matches(tokens: Sequence[Token], at: int) -> Found:
        if at == len(tokens) or tokens[at].pause or holds(tokens, at):
            yield at, True, ()

    return matches


Wildcard = Callable[[Sequence[Token], int], Found]
WILDCARDS: dict[str, Wildcard] = {
    "Nouns": _nouns,
    "BareNouns": _bare_nouns,
    "Clue": _clue,
    "Capitals": _run(lambda token: token.keys.get("CAPITALS"), "capitals", lambda _: False),
    "Title": _run(lambda token: token.keys.get("CAPITAL"), "title", lambda token: token.kind == "small"),
    "Bare": _in_prose(_run(lambda token: token.word.isalpha() and token.word, "bare_run", lambda _: False)),
    "Pattern": _run(lambda token: token.keys.get("PATTERN"), "pattern", lambda _: False),
    "Word": _in_prose(_word),
    "Rest": _rest,
    "Chat": _chat,
    ",": _boundary(lambda _tokens, at: not at),
    "^": _boundary(lambda tokens, at: not at or tokens[at - 1].word in _OPENERS),
    "$": _boundary(lambda tokens, at: tokens[at].word in _CLOSERS),
}
