"""Writes each kind of step as an edit of the text in hand. The grammar's `do` names a method here."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from string import Template

from solvers.english.records import Place, Reference, Selection, Span, Step
from solvers.english.write.choices import Choices
from solvers.english.write.draft import Draft, Symbol, UnwritableError
from solvers.english.write.hand import Hand, Piece, joined

VAGUE_STEPS = ("drop", "change", "add", "swap", "move")
_MOST_WILDCARDS = 4  # Letters that an edit may leave open. Each multiplies the search by 26.


class Steps:
    def __init__(
        self, hand: Hand, draft: Draft, choices: Choices, name: Callable[[Reference], list[Symbol]]
    ) -> None:
        self._hand, self._draft, self._choices, self._name = hand, draft, choices, name
        self._mentioned = Selection()
        self._added = ""
        self._dropped = Span(0, 0)
        self.scrambled = False  # The letters will be rearranged, so it does not matter where they go.

    def mention(self, letters: Selection) -> None:
        if not letters.is_whole:
            self._mentioned = replace(
                letters, spans=self._mentioned.spans * bool(letters.spans) + letters.spans
            )

    def apply(self, step: Step) -> None:
        if step.restart:
            self._hand.restart()
        if step.vague:
            count = self._choices.choose(("how many", step.tokens), {1: 0.6, 2: 0.4})
            step = replace(
                step, what=(Selection(count=count if step.do != "swap" else 2),), new=Selection(count=count)
            )
        if (what := step.what[0]).mentioned:
            known = Selection(count=what.count or 1) if self._mentioned.is_whole else self._mentioned
            step = replace(step, what=(replace(known, of=what.of),))
        step = replace(step, what=tuple(map(self._hand.by_position, step.what)))
        if "$" in step.do:
            self._hand.edit(step.what[0].of, lambda text: self._filled(step.do, text))
        else:
            getattr(self, step.do)(step)
        self._hand.stepped = True

    def _filled(self, template: str, text: str) -> str:
        """Any name but $x is a letter of its own."""

        def letter() -> str:
            symbol = self._draft.symbol()
            symbol.letters = "1"
            return str(symbol)

        subject = self._draft.fixed(text) if template.count("$x") > 1 else text
        return Template(template).substitute(defaultdict(letter, x=subject))

    def drop(self, step: Step) -> None:
        what = step.what[0]
        if step.old:
            old = self._old(step.old)
            self._hand.edit(what.of, lambda text: f'replace({text}, {old}, "")')
        elif what.is_whole:
            self._hand.replace(self._hand.locate(what.of), [])
        else:
            self._dropped = what.spans[0] if what.spans else Span(0, 0)
            self._hand.edit(what.of, lambda text: self._without(text, what))

    def _without(self, text: str, what: Selection) -> str:
        if what.spans:
            return f"drop({text}, {', '.join(map(str, what.spans))})"
        if len(what.letters) == 1 and len(letters := what.letters[0]) == 1 and (what.every or what.count > 1):
            if what.count > 1:
                return f'minus({text}, "{letters * what.count}")'
            text = self._draft.fixed(text)
            self._draft.require(f"{text} matches /{letters}/", range(0))
            return f'without({text}, "{letters}")'
        if what.letters:
            if self.scrambled:
                return f'minus({text}, "{"".join(what.letters)}")'
            pieces = ["".join(what.letters)] if what.adjacent else what.letters
            return reduce(lambda inner, letters: f'replace({inner}, "{letters}", "")', pieces, text)
        if what.adjacent and what.count > 1:
            return f'replace({text}, {_wildcards(what.count)}, "")'
        return f"drop({text}, any{f' {what.count}' * (what.count > 1)})"

    def change(self, step: Step) -> None:
        what = step.what[0]
        if step.keep:
            self._take(step.what)
            what = Selection()
        if step.distance:
            self._hand.edit(what.of, lambda text: self._shifted(text, what, step.distance))
            return
        new = step.new or Selection()
        texts = [f'"{letters}"' for letters in new.letters] or [str(each) for each in self._things(new)]
        if step.old:
            old = self._old(step.old)
            self._hand.edit(what.of, lambda text: f"replace({text}, {old}, {' + '.join(texts) or '?'})")
        elif what.is_whole and texts:
            self._hand.edit(what.of, lambda _text: " + ".join(texts))
        else:
            self._hand.edit(what.of, lambda text: self._changed(text, what, texts, new.count))

    def _changed(self, text: str, what: Selection, new: list[str], count: int) -> str:
        spans = list(what.spans)
        if (
            len(spans) > 1
            and len(new) == 1
            and [each.first for each in spans] == list(range(spans[0].first, spans[-1].last + 1))
        ):
            spans = [Span(spans[0].first, spans[-1].last)]
        olds = [f'"{letters}"' for letters in what.letters] or list(map(str, spans)) or ["any"] * what.count
        if what.adjacent and what.count > 1 and not what.letters:
            return f"replace({text}, {_wildcards(what.count)}, {' + '.join(new) or _wildcards(count or what.count)})"
        if len(what.letters) > 1 and len(new) == 1:
            olds = [f'"{"".join(what.letters)}"']
        if len(olds) == 1 and new:
            new = [" + ".join(new).replace('" + "', "")]
        if len(new) == 1 and what.every and len(olds[0]) == len(new[0]) == 3:
            return f"map({text}, {olds[0]}, {new[0]})"
        lengths = [span.length for span in spans] or [1] * len(olds)
        new = (
            new * len(olds)
            if new
            else [_wildcards(count if count and len(olds) == 1 else each) for each in lengths]
        )
        if not olds or "".join(new).count("?") > _MOST_WILDCARDS:
            raise UnwritableError
        for old, replacement in zip(olds, new, strict=False):
            text = f"{'replace' if what.letters else 'put'}({text}, {old}, {replacement})"
        return text

    def _shifted(self, text: str, what: Selection, distance: int) -> str:
        if what.letters:
            letters = "".join(what.letters)
            shifted = "".join(chr((ord(letter) - ord("a") + distance) % 26 + ord("a")) for letter in letters)
            return f'replace({text}, "{letters}", "{shifted}")'
        places = [
            str(span) if span.middle else str(at)
            for span in what.spans
            for at in range(span.first, span.last + 1)
        ]
        if what.count > _MOST_WILDCARDS:
            raise UnwritableError
        if not (places := places or ["any"] * what.count):
            return f"shift({text}, {distance})"
        return reduce(lambda inner, place: f"shift({inner}, {distance}, {place})", places, text)

    def add(self, step: Step) -> None:
        new, place = step.new or Selection(), step.place
        additions = self._additions(step, new)
        if self.scrambled and not (place.of.word or place.of.every):
            self._hand.edit(
                Reference(),
                lambda text: (
                    " + ".join([text, *additions * step.times]).replace('" + "', "").replace("? + ?", "??")
                ),
            )
            return
        run = " + ".join(additions).replace('" + "', "").replace("? + ?", "??").replace("? + ?", "??")
        if step.times > 1 or place.where == "around" or place.of.every:
            run = self._draft.fixed(run)
        if place.where == "between":
            first, *others = self._hand.locate(Reference(every=True))
            self._hand.replace([first, *others], [first, Piece(run, edited=True), *others])
            self._hand.edit(Reference(), lambda text: text)
        elif place.where == "around":
            self._hand.edit(place.of, lambda text: f"{run} + {text} + {run}")
        elif end := place.end or self._likely_end(step, new):
            run = self._added = self._draft.fixed(run) if "?" in run else run
            self._hand.edit(place.of, lambda text: f"{run} + {text}" if end == 1 else f"{text} + {run}")
        else:
            at = str(place.position or ("middle" if place.where == "middle" else "any"))
            apart = at == "any" and len(additions) > 1 and not new.adjacent and step.times == 1
            for each in (
                additions
                if apart and not self._choices.perhaps(("together", step.tokens), 0.8)
                else [run] * step.times
            ):
                self._hand.edit(place.of, lambda text, each=each: f"insert({text}, {at}, {each})")  # type: ignore[misc]

    def _additions(self, step: Step, new: Selection) -> list[str]:
        if step.again and self._added:
            return [f"reverse({self._added})" if new.reversed else self._added]
        if new.letters:
            if new.rearranged:
                self._hand.relation = "~"
            return [f'"{letters}"' for letters in new.letters]
        if new.of.thing:
            return [str(symbol) for symbol in self._things(new)]
        if new.count and not new.spans:
            return ["?"] * len(_wildcards(new.count))
        pieces = self._hand.pieces[-1:] if new.of.pronoun else self._hand.read(new)
        self._hand.replace(pieces, [])
        return [joined(pieces)]

    def _likely_end(self, step: Step, new: Selection) -> int:
        """With no place given, letters go anywhere, and a whole thing most often goes after."""
        if step.place.where or step.place.position or not new.of.thing:
            return 0
        return self._choices.choose(("where", step.tokens), {-1: 1, 0: 0.9})

    def double(self, step: Step) -> None:
        what = step.what[0]
        if what.letters:
            doubled = 'replace({0}, "{1}", "{1}{1}")'.format
            self._hand.edit(what.of, lambda text: reduce(doubled, what.letters, text))
        if what.spans:
            at = what.spans[0]
            self._hand.edit(
                what.of,
                lambda text: f"insert({(same := self._draft.fixed(text))}, {at.first or at}, {same}[{at}])",
            )
        elif self.scrambled and not what.letters:
            self._hand.edit(what.of, lambda text: f"{text} + {_wildcards(what.count)}")
        elif not what.letters:
            for _ in _wildcards(what.count):
                self._hand.edit(what.of, lambda text: self._filled("replace($x, $run, $run + $run)", text))

    def swap(self, step: Step) -> None:
        what = step.what[0]
        spans = [span for each in step.what for span in each.spans]
        apart = len(step.what) == 2 and step.what[0].of != step.what[1].of
        if len(spans) == 1 and spans[0].length == 2 and not spans[0].middle and not what.of.every:
            spans = [Span(at, at) for at in (spans[0].first, spans[0].last)]
        if spans and (apart or len(spans) == 1):
            owners = [each.of for each in step.what] if apart else [replace(what.of, every=True)]
            pieces = [piece for owner in owners for piece in self._hand.locate(owner)]
            if len(pieces) != 2:
                raise UnwritableError
            texts = [self._draft.fixed(piece.text) for piece in pieces]
            for piece, own, other, (at, source) in zip(
                pieces, texts, texts[::-1], [(spans[0], spans[-1]), (spans[-1], spans[0])], strict=True
            ):
                self._hand.replace(
                    [piece], [replace(piece, text=f"put({own}, {at}, {other}[{source}])", edited=True)]
                )
            return
        places = [str(span) for span in spans if span.length == 1]
        one, other = (*places, "any", "any")[:2]
        whole = replace(what.of, every=False) if not what.of.word else what.of
        for _ in range(min(step.distance or 1, 2)):
            self._hand.edit(whole, lambda text: f"swap({text}, {one}, {other})")

    def move(self, step: Step) -> None:
        what, place = step.what[0], step.place
        span = what.spans[0] if len(what.spans) == 1 else None
        crosses = bool(place.of.word or place.where == "between") and place.of != what.of
        owner = Reference() if crosses or (what.of.word and not (place.end or place.position)) else what.of
        if what.is_whole:
            self.exchange(step)
        elif span and span.length > 1 and not span.middle and (span.first == 1 or span.last == -1):
            cut = span.last if span.first == 1 else span.first - 1
            self._hand.edit(
                owner, lambda text: f"{(same := self._draft.fixed(text))}[{cut + 1}..] + {same}[..{cut}]"
            )
        elif len(what.spans) > 1 or what.count > 1 or (span and span.length > 1):
            self._hand.relation = "~"  # Several letters that move are a rearrangement of a kind.
        else:
            is_known = span and (owner == what.of or (what.of.word == 1) == (span.first > 0))
            origin = str(span) if is_known else "any"
            self._hand.edit(
                owner,
                lambda text: f"move({text}, {origin}, {self._target(place, span, step.distance, crosses)})",
            )

    def _target(self, place: Place, span: Span | None, distance: int, crosses: bool) -> str:
        if place.where == "vacated" and self._dropped.first > 1:
            return str(
                self._dropped.first - 1
                if span and 0 < span.first < self._dropped.first
                else self._dropped.first
            )
        if span and distance and not span.middle and (span.first + distance) * span.first > 0:
            return str(span.first + distance)
        if crosses and (place.of.word == 1) != ((place.end or place.position) > 0):
            return "any"
        return str(place.end or place.position or ("middle" if place.where == "middle" else "any"))

    def exchange(self, _step: Step) -> None:
        pieces = self._hand.locate(Reference(every=True))
        self._hand.replace(pieces, [replace(piece, edited=True) for piece in reversed(pieces)])

    def reverse(self, step: Step) -> None:
        what = step.what[0]
        span = what.spans[0] if len(what.spans) == 1 and not what.spans[0].middle else None
        if len(what.spans) == 2 or what.count == 2:
            self.swap(step)
        elif span and not self._choices.perhaps(("only those", step.tokens), 0.6):
            self._hand.edit(
                what.of,
                lambda text: f"put({(same := self._draft.fixed(text))}, {span}, reverse({same}[{span}]))",
            )
        elif what.spans:
            self._take([replace(what, reversed=True)])
        else:
            self._hand.edit(what.of, lambda text: f"reverse({text})")

    def rearrange(self, step: Step) -> None:
        if any(each.spans or each.half for each in step.what) or len(step.what) > 1:
            self._take(step.what)
        elif (pieces := self._hand.locate(step.what[0].of)) != self._hand.pieces:
            for piece in pieces:
                self._hand.replace([piece], [replace(piece, edited=True)])
        self._hand.relation = "~"

    def say(self, step: Step) -> None:
        self._hand.locate(replace(step.what[0].of, every=False))
        self._hand.relation = "sounds"

    def spoonerize(self, _step: Step) -> None:
        pieces = self._hand.locate(Reference(every=True))
        if len(pieces) != 2:
            raise UnwritableError
        self._hand.replace(pieces, [Piece(f"spoonerize({pieces[0].text}, {pieces[1].text})", edited=True)])
        self._hand.relation = "sounds"

    def join(self, step: Step) -> None:
        what = step.what[0]
        if (
            len(step.what) > 1
            or not what.is_whole
            or what.reversed
            or what.of.word
            or what.of.thing
            or what.of.fact
        ):
            self._take(step.what)

    def _take(self, selections: tuple[Selection, ...] | list[Selection]) -> None:
        self._hand.pieces = [piece for each in selections for piece in self._hand.read(each)]

    def _things(self, new: Selection) -> list[Symbol]:
        return self._name(new.of) if new.of.thing else []

    def _old(self, reference: Reference) -> str:
        if not (symbols := self._name(reference)):
            raise UnwritableError
        return str(symbols[-1])


def _wildcards(count: int) -> str:
    if not 0 < count <= _MOST_WILDCARDS:
        raise UnwritableError
    return "?" * count
