"""Reads a description, such as "two famous 5-letter birds and a fish", into things."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from db.sets.clues import meaning_of
from db.sets.definitions import definitions, with_wider_sets
from db.text.facts import nationalities
from db.text.nouns import Head, singular, singulars, word_set
from solvers.english.parse.features import Features, tokens_of
from solvers.english.parse.matcher import SMALL_WORDS, Match, Matcher
from solvers.english.parse.phrases import phrases
from solvers.english.records import Condition, Reference, Selection, Size, Thing

_PARTICIPLES = word_set("seen found worn made known used sold heard given spoken eaten built born written")
_PLACEHOLDERS = word_set("thing things words items objects")
_MOST_OF_A_KIND = 6


class Describer:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._tokens = matcher.tokens
        self.features = Features(self._inner)

    def things(self, within: range, found: Sequence[Match]) -> tuple[list[Thing], list[Size | Condition]]:
        """The things of a description, and the conditions on them all. `found` is the phrases inside it."""
        covered = {at for match in found for at in tokens_of(match)}
        things: list[Thing] = []
        shared: list[Size | Condition] = []
        conjuncts = list(
            self._conjuncts(
                within, covered - {match.start for match in found if self._tokens[match.start].word == "a"}
            )
        )
        for conjunct in conjuncts:
            own: list[Size | Condition] = []
            for match in found:
                if match.start in conjunct and match.get("is") in ("size", "condition"):
                    record = self.record(match)
                    is_shared = len(conjuncts) > 1 and _is_for_a_group(record, len(conjuncts))
                    (shared if is_shared else own).append(record)
            thing = self._thing(conjunct, [at for at in conjunct if at not in covered])
            thing = replace(thing, conditions=tuple(own), also=self._text(conjunct))
            if (
                thing.count == 2
                and thing.plural
                and any(self._tokens[at].word == "singular" for at in conjunct)
            ):
                things.append(replace(thing, count=1, plural=False))
                thing = replace(thing, count=1)
            things.append(thing)
        return things, shared

    def record(self, match: Match) -> Size | Condition:
        return self.features.size(match) if match.get("is") == "size" else self.features.condition(match)

    def _inner(self, within: range) -> Thing:
        return self.things(within, phrases(self._matcher, within, "attribute"))[0][0]

    def _conjuncts(self, within: range, covered: set[int]) -> Iterator[range]:
        start = within.start
        for at in within[1:]:
            for match in self._matcher.matches("next_thing", at)[:1] if at not in covered else ():
                so_far = self._tokens[start:at]
                is_counted = (
                    at > start
                    and start not in covered
                    and (so_far[0].number or 1) > 1
                    and self._tokens[match.get("from").start].word == "one"
                )
                if (
                    any(each.word not in SMALL_WORDS for each in so_far)
                    and not is_counted
                    and match.get("from").start < within.stop
                ):
                    yield range(start, at)
                    start = match.get("from").start
        yield range(start, within.stop)

    def _text(self, within: range) -> Selection | None:
        """The description read as a reference to something known, as "her last name" may be."""
        for match in self._matcher.matches("text", within.start) if within else ():
            if match.end == within.stop and not (match.get("thing") or match.get("literal")):
                return self.features.selection(match)
        return None

    def _thing(self, within: range, places: list[int]) -> Thing:
        """`places` is the description's tokens, less its conditions."""
        matcher = Matcher([self._tokens[at] for at in places] + [self._tokens[-1]])
        words = [token.word for token in matcher.tokens[:-1]]
        if literal := self._literal(matcher):
            return Thing(within, literal)
        noted: dict[str, Any] = {}
        at = 0
        while at < len(words):
            if likeness := [match for match in matcher.matches("likeness", at) if match.end == len(words)]:
                link = likeness[0].get("link", "same")
                return Thing(within, link=link, to=self.features.reference(likeness[0].get("to")))
            frames, kinds = matcher.matches("frame", at), matcher.matches("kind", at)
            if not frames or (kinds and kinds[0].end > frames[0].end) or noted.get("meaning"):
                break
            noted = dict(frames[0].features) | noted
            at = frames[0].end
            if link := frames[0].get("link"):
                target = self._link_target(
                    range(places[at], within.stop) if at < len(places) else range(0), places[at:]
                )
                count = min(noted.get("count", 1), _MOST_OF_A_KIND)
                return Thing(within, link=link, to=target, count=count, form="word")
        return self._headed(within, places, matcher, at, noted)

    def _literal(self, matcher: Matcher) -> str:
        ends = (match for match in matcher.matches("given_text", 0) if match.end == len(matcher.tokens) - 1)
        return next((" ".join(match.all("literal")) for match in ends), "")

    def _link_target(self, within: range, places: list[int]) -> Reference:
        """After "anagram of", a bare word stands for itself."""
        if not places:
            return Reference()
        if (text := self._text(within)) and text.is_whole:
            return text.of
        tokens = [self._tokens[at] for at in places]
        if tokens[0].word not in SMALL_WORDS and not tokens[0].number:
            return Reference(thing=Thing(within, " ".join(token.literal or token.word for token in tokens)))
        return Reference(thing=self._thing(within, places))

    def _headed(
        self, within: range, places: list[int], matcher: Matcher, at: int, noted: dict[str, Any]
    ) -> Thing:
        tokens = matcher.tokens[:-1]
        words = [token.word for token in tokens]
        end = at if noted.get("meaning") else _end_of_noun_phrase(matcher, at)
        kinds = [
            match
            for start in range(at, max(end, at + 1))
            for match in matcher.matches("kind", start)
            if match.end >= end
        ]
        kind = (
            None
            if noted.get("meaning")
            else max(kinds, key=lambda match: match.end - match.start, default=None)
        )
        used: set[int] = set()
        sets: tuple[str, ...] = (noted["set"],) if "set" in noted else ()
        noun = ""
        if kind:
            noted = noted | dict(kind.features)
            sets = (kind.get("set"),) if kind.get("set") else sets
            used = set() if kind.get("like") else set(tokens_of(kind))
        elif end > at and not sets:
            sets, used = _sets_of(words, at, end)
            is_telling = len(words[end - 1]) > 2 and not matcher.matches("empty_word", end - 1)
            noun = (
                singular(words[end - 1])
                if is_telling and not sets and not words[end - 1].endswith("ed")
                else ""
            )
        famous = bool(noted.get("famous")) or any(
            matcher.matches("fame", each) for each in range(at, len(words))
        )
        rest = [each for each in range(at, len(words)) if each not in used]
        is_person = bool(sets) and "person" in with_wider_sets(sets[0])
        is_plural = end > at and singular(words[end - 1]) != words[end - 1]
        is_defined = sets in (("person",), ("place",)) and words[end : end + 1] in (
            ["who"],
            ["that"],
            ["where"],
            ["you"],
            ["to"],
        )
        if not famous and (
            is_defined or (is_person and (noted.get("word") or (noted.get("plural") and is_plural)))
        ):
            sets, is_person, used = (
                (),
                False,
                set(),
            )  # "A person who bakes" is a baker, and nobody in particular.
            rest = list(range(at, len(words)))
        demonyms = [
            each for each in range(at, end) if each not in used and nationalities(tokens[each].written)
        ]
        nationality = nationalities(tokens[demonyms[0]].written)[0] if demonyms and is_person else ""
        unused = [each for each in demonyms if nationality or words[each] in ("american", "us")]
        clue = _clue(matcher, [each for each in rest if each not in unused])
        pointers = [match for each in rest for match in matcher.matches("pointer", each)[:1]]
        pointed = next((self.features.reference(match) for match in pointers if not match.get("idle")), None)
        by_surname = is_person and any(matcher.matches("surname_only", each) for each in rest)
        count = noted.get("count", 1)
        return Thing(
            within,
            sets=sets,
            noun=noun,
            clue=clue,
            mentions=frozenset(map(singular, words[: max(end, kind.end if kind else 0)])) - SMALL_WORDS,
            count=count if count <= _MOST_OF_A_KIND else 1,
            form="word" if noted.get("word") else "phrase" if noted.get("phrase") else "",
            view=noted.get("view", "last" if by_surname else ""),
            nationality=nationality,
            famous=famous,
            common=bool(noted.get("common")),
            plural=(bool(noted.get("plural")) and (is_plural or "plural" in words))
            or "plural" in words[end:],
            many=bool(noted.get("many")),
            another=bool(noted.get("another")) or "else" in words,
            meaning=bool(noted.get("meaning")),
            link="" if pointed is None else "like",
            to=pointed or Reference(),
            pair=noted.get("pair", ""),
            unused=tuple(places[each] for each in unused),
        )


def _is_for_a_group(record: Size | Condition, count: int) -> bool:
    if isinstance(record, Size):
        return record.total or (record.of.every and not record.of.personal) or len(record.lengths) == count
    return "$a" in record.templates[0] or len(record.templates) > 1 or record.of.every


def _end_of_noun_phrase(matcher: Matcher, start: int) -> int:
    """Where the words that lead up to the head noun end."""
    tokens = matcher.tokens
    for at in range(start, len(tokens) - 1):
        word, following = tokens[at].word, tokens[at + 1].word
        if word == "'s" and following in ("name", "title", "letters", "first", "last", "surname"):
            return at
        if word == "'s" or (word == "us" and at == start):
            continue
        is_verb = word in _PARTICIPLES or (word.endswith("ed") and not word.endswith("eed"))
        modifies_it = (
            tokens[at].pause
            or word.endswith("ly")
            or word in ("people", "best")
            or (is_verb and (following in SMALL_WORDS or not following))
            or (word.endswith("ing") and following in ("a", "an", "the", "many", "some", ""))
        )
        if not word or (word in SMALL_WORDS and word != "us") or (at > start and modifies_it):
            return at
        if word in _PLACEHOLDERS:  # What follows is a clause: "things children carry".
            return at + 1
    return len(tokens) - 1


def _sets_of(words: list[str], start: int, end: int) -> tuple[tuple[str, ...], set[int]]:
    """The narrowest sets for a head noun, and the words that say no more than those sets do."""
    for first in range(max(start, end - 2), end):
        for noun in singulars(words[end - 1]):
            name = "_".join([*words[first : end - 1], noun])
            if name in definitions() and name != "anything":
                return (name,), set(range(first, end))
    meaning = meaning_of(Head(words[start:end], words[end:]))
    sets = (meaning.sets if meaning and not meaning.doubtful else frozenset()) - {"anything"}
    wider = {each for name in sets for each in with_wider_sets(name) - {name}}
    return tuple(sorted(sets - wider)), set()


def _clue(matcher: Matcher, places: list[int]) -> tuple[str, ...]:
    words: list[str] = []
    for at in places:
        token = matcher.tokens[at]
        if not token.word:
            words += [
                word
                for word in token.literal.split()
                if word not in SMALL_WORDS and word not in ("certain", "particular")
            ]
        elif token.word.isalpha() and len(token.word) > 1 and token.word not in SMALL_WORDS:
            words += (
                [] if token.number or token.ordinal or matcher.matches("empty_word", at) else [token.word]
            )
    return tuple(dict.fromkeys(words))
