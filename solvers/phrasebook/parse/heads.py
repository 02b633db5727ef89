"""Finds the head noun of one thing's description. That gives its set, and the other words give its clue."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from db.sets.clues import meaning_of
from db.sets.definitions import definitions, with_wider_sets
from db.text.facts import nationalities
from db.text.nouns import Head, singular, singulars
from solvers.phrasebook.parse.matcher import Match, Matcher
from solvers.phrasebook.parse.tokens import SMALL_WORDS
from solvers.phrasebook.records import Reference, Thing


class _Head(NamedTuple):
    end: int
    sets: tuple[str, ...] = ()
    noun: str = ""  # If it has no set.
    spent: range = range(0)  # The words that say no more than the sets do.
    kind: Match = Match(0, 0)


def headed(matcher: Matcher, framed: Match, reference: Callable[[Match], Reference]) -> Thing:
    """`matcher` holds the description alone, and `framed` is the frames that open it."""
    words = [token.word for token in matcher.tokens]
    after_frames = range(framed.end, len(words) - 1)

    def found(rule: str, places: Iterable[int] = after_frames) -> list[Match]:
        return [match for at in places for match in matcher.matches(rule, at)[:1]]

    head = _Head(framed.end) if framed.get("meaning") else _head(matcher, framed)
    famous = bool(framed.get("famous") or found("fame"))
    noun = words[head.end - 1] if head.end > framed.end else ""
    plural = bool(framed.get("plural") and singular(noun) != noun) or "plural" in words
    is_person = any("person" in with_wider_sets(name) for name in head.sets)
    # "A person who bakes" is a baker, and "some athletes" are nobody in particular.
    is_defined = head.sets in (("person",), ("place",)) and found("defining", [head.end])
    if not famous and (is_defined or (is_person and (plural or framed.get("form")))):
        head, is_person = _Head(head.end), False
    rest = [at for at in after_frames if at not in head.spent]
    nations = {at: nationalities(matcher.tokens[at].written) for at in rest if at < head.end}
    unused = [at for at, names in nations.items() if names and (is_person or names == ["American"])]
    clue = [at for at in rest if at not in unused and _telling(matcher, at)]
    pointers = [match for match in found("pointer", rest) if not match.get("idle")]
    return Thing(
        range(0),
        sets=head.sets,
        noun=head.noun,
        clue=tuple(dict.fromkeys(word for at in clue for word in _telling(matcher, at))),
        mentions=frozenset(map(singular, words[: head.end])) - SMALL_WORDS,
        form=framed.get("form") or head.kind.get("form", ""),
        view=framed.get("view", "last" if is_person and found("surname_only") else ""),
        nationality=nations[unused[0]][0] if unused and is_person else "",
        famous=famous,
        common=bool(framed.get("common")),
        plural=plural,
        many=bool(framed.get("many")),
        another=bool(framed.get("another")) or "else" in words,
        meaning=bool(framed.get("meaning")),
        link="like" if pointers else "",
        to=reference(pointers[0]) if pointers else Reference(),
        recalls=tuple(match.get("noun") for match in found("recalled", range(head.end, len(words) - 1))),
        of_spelling=bool(found("spelling_word", range(framed.end, head.end))) and not head.sets,
        pair=head.kind.get("pair", ""),
        clue_tokens=tuple(range(clue[0], clue[-1] + 1)) if clue else (),
        nationality_tokens=tuple(unused),
    )


def _head(matcher: Matcher, framed: Match) -> _Head:
    """By the grammar's own nouns, else by a set's name, else by the nouns that file a list's names."""
    words = [token.word for token in matcher.tokens]
    start, end = framed.end, _end_of_noun_phrase(matcher, framed.end)
    given = (framed.get("set"),) if framed.get("set") else ()
    kinds = [match for at in range(start, max(end, start + 1)) for match in matcher.matches("kind", at)]
    if kinds := [match for match in kinds if match.end >= end]:
        kind = max(kinds, key=lambda match: match.end - match.start)
        spent = range(0) if kind.get("like") else range(kind.start, kind.end)
        return _Head(kind.end, (kind.get("set"),) if kind.get("set") else given, "", spent, kind)
    if given or end == start:
        return _Head(end, given)
    noun = words[end - 1]
    for first in range(max(start, end - 2), end):
        for name in ("_".join([*words[first : end - 1], form]) for form in singulars(noun)):
            if name in definitions() and name != "anything":
                return _Head(end, (name,), "", range(first, end))
    meaning = meaning_of(Head(words[start:end], words[end:-1]))
    if meaning and not meaning.doubtful and (sets := meaning.sets - {"anything"}):
        wider = {each for name in sets for each in with_wider_sets(name) - {name}}
        return _Head(end, tuple(sorted(sets - wider)))
    is_telling = (
        len(noun) > 2
        and noun.isalpha()
        and not noun.endswith("ed")
        and not matcher.matches("empty_word", end - 1)
    )
    return _Head(end, noun=singular(noun) if is_telling else "")


def _end_of_noun_phrase(matcher: Matcher, start: int) -> int:
    """Where the words that lead up to the head noun end."""
    tokens = matcher.tokens
    for at in range(start, len(tokens) - 1):
        word, following = tokens[at].word, tokens[at + 1].word
        opens_a_clause = (
            tokens[at].pause
            or word.endswith("ly")
            or (word.endswith("ed") and (following in SMALL_WORDS or not following))
            or (word.endswith("ing") and following in ("a", "an", "the", "many", "some", ""))
            or matcher.matches("after_head", at)
        )
        is_small = word in SMALL_WORDS and word not in ("'s", "us")
        if not word or is_small or (at > start and opens_a_clause):
            return at
        if matcher.matches("placeholder", at):
            return at + 1
    return len(tokens) - 1


def _telling(matcher: Matcher, at: int) -> list[str]:
    """What a token adds to a clue."""
    token = matcher.tokens[at]
    if token.number or token.ordinal or matcher.matches("empty_word", at):
        return []
    words = (token.word or token.literal).split()
    return [word for word in words if word.isalpha() and len(word) > 1 and word not in SMALL_WORDS]
