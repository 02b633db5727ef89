"""Splits a description, such as "two 5-letter birds and a fish", into its things and their conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from solvers.phrasebook.parse.features import Features, tokens_of
from solvers.phrasebook.parse.heads import headed
from solvers.phrasebook.parse.matcher import Match, Matcher
from solvers.phrasebook.parse.phrases import phrases
from solvers.phrasebook.parse.tokens import SMALL_WORDS
from solvers.phrasebook.records import Reference, Requirement, Selection, Size, Span, Thing

_MOST_OF_A_KIND = 6


class Describer:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher
        self._tokens = matcher.tokens
        self.features = Features(lambda within: self.things(within)[0][0])

    def things(
        self, within: range, found: Sequence[Match] | None = None
    ) -> tuple[list[Thing], list[Size | Requirement]]:
        """Its things, and the conditions on them all. `found` is the phrases inside it, if they are known."""
        found = phrases(self._matcher, within, "attribute") if found is None else found
        covered = {at for match in found for at in tokens_of(match)}
        conditions = [self.features.condition(match) for match in found if match.get("is") != "filler"]
        conjuncts = list(self._conjuncts(within, covered))
        shared = [each for each in conditions if len(conjuncts) > 1 and _is_of_all(each, len(conjuncts))]
        things = []
        for conjunct in conjuncts:
            own = tuple(each for each in conditions if each.tokens.start in conjunct and each not in shared)
            thing = self._thing(conjunct, [at for at in conjunct if at not in covered])
            if thing.to.thing and thing.to.thing.also:  # Any size in it was part of that text.
                own = tuple(each for each in own if each.tokens.start not in thing.to.thing.tokens)
            thing = replace(
                thing, conditions=_respectively(own, thing.count), also=self._known_text(conjunct)
            )
            if thing.count == 2 and any(self._tokens[at].word == "singular" for at in conjunct):
                things += [replace(thing, count=1, plural=False), replace(thing, count=1)]
            else:
                things.append(thing)
        return things, shared

    def _conjuncts(self, within: range, covered: set[int]) -> Iterator[range]:
        start = within.start
        # In "two birds, one red and one blue", each "one" is of the two.
        is_counted = bool(within) and start not in covered and (self._tokens[start].number or 1) > 1
        is_a_title = bool(within) and any(
            each.end == within.stop for each in self._matcher.matches("given_text", start)
        )
        for at in () if is_a_title else within[1:]:
            if at in covered or not (joiners := self._matcher.matches("next_thing", at)):
                continue
            following = joiners[0].get("from").start
            has_content = any(token.word not in SMALL_WORDS for token in self._tokens[start:at])
            if (
                has_content
                and following in within
                and not (is_counted and self._tokens[following].number == 1)
            ):
                yield range(start, at)
                start = following
        yield range(start, within.stop)

    def _known_text(self, within: range) -> Selection | None:
        """The description read as a reference to something known, as "her last name" may be."""
        for match in self._matcher.matches("known_text", within.start) if within else ():
            if match.end == within.stop and not (
                match.get("thing") or match.get("literal") or match.get("count")
            ):
                return self.features.selection(match)
        return None

    def _thing(self, within: range, places: list[int]) -> Thing:
        """`places` is its tokens, less its conditions. Frames are taken off it, from the left."""
        matcher = Matcher([self._tokens[at] for at in places] + [self._tokens[-1]])

        def to_the_end(rule: str, start: int) -> Match | None:
            return next((match for match in matcher.matches(rule, start) if match.end == len(places)), None)

        if given := to_the_end("given_text", 0):
            return Thing(within, " ".join(given.all("literal")))
        framed = Match(0, 0)
        while framed.end < len(places) and not (framed.get("meaning") or framed.get("link")):
            if likeness := to_the_end("likeness", framed.end):
                return Thing(
                    within, link=likeness.get("link"), to=self.features.reference(likeness.get("to"))
                )
            frames, kinds = matcher.matches("frame", framed.end), matcher.matches("kind", framed.end)
            if not frames or (kinds and kinds[0].end > frames[0].end):
                break
            framed = Match(0, frames[0].end, 0, framed.features + frames[0].features)
        count = framed.get("count", 1) if framed.get("count", 1) <= _MOST_OF_A_KIND else 1
        if link := framed.get("link"):
            target = self._link_target(places[framed.end :], within.stop)
            return Thing(within, count=count, form="word", link=link, to=target)
        thing = headed(matcher, framed, self.features.reference)
        clue, nationality = (
            tuple(places[at] for at in each) for each in (thing.clue_tokens, thing.nationality_tokens)
        )
        return replace(thing, tokens=within, count=count, clue_tokens=clue, nationality_tokens=nationality)

    def _link_target(self, places: list[int], end: int) -> Reference:
        """What follows "an anagram of": a known text, a word that stands for itself, or a description."""
        if not places:
            return Reference()
        within = range(places[0], end)
        if text := self._known_text(within) or self._known_text(range(places[0], places[-1] + 1)):
            return text.of if text.is_whole else Reference(thing=Thing(within, also=text))
        tokens = [self._tokens[at] for at in places]
        if tokens[0].word not in SMALL_WORDS and not tokens[0].number:
            return Reference(thing=Thing(within, " ".join(token.literal or token.word for token in tokens)))
        return Reference(thing=self._thing(within, places))


def _respectively(conditions: tuple[Size | Requirement, ...], count: int) -> tuple[Size | Requirement, ...]:
    """Two things with two first letters have one each."""
    starts = [
        each for each in conditions if isinstance(each, Requirement) and each.mentions.spans == (Span(1, 1),)
    ]
    if count < 2 or len(starts) != count:
        return conditions
    each_its_own = replace(starts[0], templates=tuple(each.templates[0] for each in starts), of=Reference())
    return (each_its_own, *(each for each in conditions if each not in starts))


def _is_of_all(condition: Size | Requirement, count: int) -> bool:
    of = condition.of
    if isinstance(condition, Size):
        return condition.total or (of.every and not of.personal) or len(condition.lengths) == count
    return condition.is_of_pairs or len(condition.templates) > 1 or of.every
