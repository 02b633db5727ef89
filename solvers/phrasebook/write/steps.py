"""Writes each kind of step as an edit of the text in hand. The grammar's `do` names a method here."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial, reduce
from string import Template

from solvers.phrasebook.records import Instruction, Reference, Selection, Span
from solvers.phrasebook.write import edits
from solvers.phrasebook.write.choices import Choices
from solvers.phrasebook.write.draft import Draft, UnwritableError
from solvers.phrasebook.write.edits import run_of, wildcards
from solvers.phrasebook.write.hand import Piece, fact_of, joined
from solvers.phrasebook.write.things import Things

_MAY_BE_VAGUE = ("drop", "change", "add", "swap", "move")
_EACH_WORD = Reference(every=True)


class Steps:
    def __init__(self, draft: Draft, choices: Choices, things: Things) -> None:
        self._draft, self._choices, self._things, self._hand = draft, choices, things, things.hand
        self._added = ""
        self._dropped_at = 0
        self.scrambled = False  # The letters will be rearranged, so it does not matter where they go.

    def apply(self, step: Instruction) -> None:
        if step.restart:
            self._hand.restart()
        # A step that was misread may still be of the right kind.
        if step.vague or (step.do in _MAY_BE_VAGUE and self._choices.perhaps(("vague", step.tokens), 0.15)):
            self._draft.ignore(step.tokens)
            letters = Selection(count=self._choices.choose(("how many", step.tokens), {1: 0.7, 2: 0.4}))
            step = Instruction(step.tokens, step.do, (letters,), new=letters)
        step = replace(step, what=tuple(map(self._resolved, step.what)))
        if "$" in step.do:
            self._hand.edit(step.what[0].of, partial(self._filled, step.do))
        else:
            getattr(self, step.do)(step)
        self._hand.steps.append(step.tokens)

    def _resolved(self, what: Selection) -> Selection:
        if not what.mentioned:
            return self._hand.by_position(what)
        known = self._things.conditions.mentioned
        return replace(Selection(count=what.count or 1) if known.is_whole else known, of=what.of)

    def _filled(self, template: str, text: str) -> str:
        """Any name but $x is a letter of its own."""

        def letter() -> str:
            symbol = self._draft.symbol()
            symbol.letters = "1"
            return str(symbol)

        subject = self._draft.fixed(text) if template.count("$x") > 1 else text
        return Template(template).substitute(defaultdict(letter, x=subject))

    def _edit(self, of: Reference, template: str) -> None:
        self._hand.edit(of, partial(self._filled, template))

    def drop(self, step: Instruction) -> None:
        what = step.what[0]
        if step.old:
            self._edit(what.of, f'replace($x, {self._named(step.old)}, "")')
        elif what.is_whole:
            self._hand.replace(self._hand.locate(what.of), [])
        else:
            self._dropped_at = what.spans[0].first if what.spans else 0
            if what.every and what.letters:  # Or else a text that has none would do.
                self._hand.edit(what.of, self._draft.fixed)
                text = joined(self._hand.locate(what.of))
                self._draft.require(f"{text} matches /{what.letters[0]}/", step.tokens)
            self._edit(what.of, edits.dropped("$x", what, self.scrambled))

    def change(self, step: Instruction) -> None:
        what = step.what[0]
        if step.keep:
            self._take(step.what)
            what = Selection()
        if step.distance:
            self._edit(what.of, edits.shifted("$x", what, step.distance))
            return
        old = step.old and self._named(step.old)
        new = self._texts(step.new)
        if old:
            self._edit(what.of, f"replace($x, {old}, {run_of(new) or '?'})")
        elif what.is_whole and new:
            self._edit(what.of, run_of(new))
        else:
            self._edit(what.of, edits.changed("$x", what, new, step.new.count))

    def add(self, step: Instruction) -> None:
        place, (additions, taken) = step.place, self._additions(step)
        if self.scrambled and not (place.of.word or place.of.every):
            self._hand.edit(Reference(), lambda text: run_of([text, *additions * step.times]), taken)
            return
        run = self._added = self._draft.fixed(run_of(additions))
        if place.where == "between":
            first, *others = self._hand.locate(_EACH_WORD)
            self._hand.replace([first, *others], [Piece(joined([first, Piece(run), *others]), edited=True)])
            return
        if place.where == "around":
            template = " + $x + ".join(additions) if len(additions) == 2 else f"{run} + $x + {run}"
        elif end := place.end or self._likely_end(step):
            template = f"{run} + $x" if end == 1 else f"$x + {run}"
        else:
            at = place.position or ("middle" if place.where == "middle" else "any")
            may_be_apart = at == "any" and len(additions) > 1 and not step.new.adjacent and step.times == 1
            is_apart = may_be_apart and self._choices.perhaps(("apart", step.tokens), 1.25)
            runs = additions if is_apart else [run] * step.times
            template = reduce(lambda text, each: f"insert({text}, {at}, {each})", runs, "$x")
        self._hand.edit(place.of, partial(self._filled, template), taken)

    def _additions(self, step: Instruction) -> tuple[list[str], list[Piece]]:
        """What goes in, and the pieces of the hand that it uses up."""
        new = step.new
        if step.again and self._added:
            return [f"reverse({self._added})" if new.reversed else self._added], []
        if new.rearranged:
            self._hand.relation = "anagram"
        if texts := self._texts(new):
            return texts, []
        if new.spans:
            return [self._things.as_first_given(new)], []
        if new.count:
            return list(wildcards(new.count)), []
        edited = [piece for piece in self._hand.pieces if piece.edited]
        pieces = (
            (edited if any(piece.word for piece in edited) else self._hand.pieces[-1:])
            if new.of.pronoun
            else self._hand.read(new)
        )
        if not pieces:
            raise UnwritableError
        return [joined(pieces)], pieces

    def _likely_end(self, step: Instruction) -> int:
        """With no place given, letters go anywhere, and a whole thing most often goes after."""
        if step.place.where or step.place.position or step.new.letters or step.new.count:
            return 0
        return self._choices.choose(("where", step.tokens), {-1: 1, 0: 0.9})

    def double(self, step: Instruction) -> None:
        what = step.what[0]
        for letters in what.letters:
            self._edit(what.of, f'replace($x, "{letters}", "{letters * 2}")')
        for span in what.spans[:1]:
            self._edit(what.of, f"insert($x, {span.first or span}, $x[{span}])")
        for _ in wildcards(what.count) if not (what.letters or what.spans) else ():
            self._edit(what.of, "$x + ?" if self.scrambled else "replace($x, $letter, $letter + $letter)")

    def swap(self, step: Instruction) -> None:
        what = step.what[0]
        spans = [span for each in step.what for span in each.spans]
        owners = list(dict.fromkeys(each.of for each in step.what))
        if len(spans) == 1 and spans[0].length == 2 and not (spans[0].middle or what.of.every):
            spans = [Span(at, at) for at in (spans[0].first, spans[0].last)]
        if len(spans) == 1 or (spans and len(owners) > 1):
            self._swap_between(owners if len(owners) > 1 else [replace(what.of, every=True)], spans)
            return
        one, other, *_ = [*(span for span in spans if span.length == 1), "any", "any"]
        for _ in range(min(step.times, 2)):
            self._edit(
                what.of if what.of.word else replace(what.of, every=False), f"swap($x, {one}, {other})"
            )

    def _swap_between(self, owners: list[Reference], spans: list[Span]) -> None:
        pieces = _two([piece for owner in owners for piece in self._hand.locate(owner)])
        texts = [self._draft.fixed(piece.text) for piece in pieces]
        for own, other in ((0, -1), (-1, 0)):
            text = f"put({texts[own]}, {spans[own]}, {texts[other]}[{spans[other]}])"
            self._hand.replace([pieces[own]], [replace(pieces[own], text=text, edited=True)])

    def move(self, step: Instruction) -> None:
        what, place = step.what[0], step.place
        span = what.spans[0] if len(what.spans) == 1 else None
        # A letter that leaves its word moves within the whole, where only the outer positions still hold.
        leaves = bool(place.of.word or place.where == "between") and place.of != what.of
        owner = Reference() if leaves or (what.of.word and not (place.end or place.position)) else what.of
        if what.is_whole:
            self.exchange(step)
        elif span and span.length > 1 and (span.first == 1 or span.last == -1):
            cut = span.last if span.first == 1 else span.first - 1
            self._edit(owner, f"$x[{cut + 1}..] + $x[..{cut}]")
        elif sum(each.length for each in what.spans) > 1 or what.count > 1:
            self._hand.relation = "anagram"  # Several letters that move are a rearrangement of a kind.
        else:
            holds = span and (owner == what.of or (what.of.word == 1) == (span.first > 0))
            self._edit(owner, f"move($x, {span if holds else 'any'}, {self._target(step, span, leaves)})")

    def _target(self, step: Instruction, span: Span | None, leaves: bool) -> int | str:
        place, origin = step.place, span.first if span else 0
        if place.where == "vacated" and self._dropped_at > 1:
            return self._dropped_at - (0 < origin < self._dropped_at)
        if step.distance and (origin + step.distance) * origin > 0:
            return origin + step.distance
        position = place.end or place.position
        if not position or (leaves and (place.of.word == 1) != (position > 0)):
            return "middle" if place.where == "middle" else "any"
        return position

    def exchange(self, step: Instruction) -> None:
        pieces = self._hand.locate(Reference(every=True, compound=step.what[0].of.compound))
        self._hand.replace(pieces, [replace(piece, edited=True) for piece in reversed(pieces)])

    def reverse(self, step: Instruction) -> None:
        what = step.what[0]
        if len(what.spans) == 2 or what.count == 2:
            self.swap(step)
        elif len(what.spans) == 1 and self._choices.perhaps(("in place", step.tokens), 1.6):
            self._edit(what.of, f"put($x, {what.spans[0]}, reverse($x[{what.spans[0]}]))")
        elif what.spans:
            self._take([replace(what, reversed=True)])
        else:
            self._edit(what.of, "reverse($x)")

    def rearrange(self, step: Instruction) -> None:
        what = step.what[0]
        picks = len(step.what) > 1 or what.spans or what.half or what.reversed
        if picks or (what.of.word and self._choices.perhaps(("that word alone", step.tokens), 3)):
            self._take(step.what)
        else:
            self._hand.locate(what.of)
        self._hand.relation = "anagram"

    def say(self, step: Instruction) -> None:
        self.join(step)
        self._hand.relation = "sounds"

    def spoonerize(self, step: Instruction) -> None:
        self.join(step)
        one, other = pieces = _two(self._hand.locate(_EACH_WORD))
        self._hand.replace(pieces, [Piece(f"spoonerize({one.text}, {other.text})", edited=True)])
        self._hand.relation = "sounds"

    def join(self, step: Instruction) -> None:
        """What is in hand is joined anyway, so this matters only if it picks or orders the pieces."""
        what = step.what[0]
        picks = what.of.word or what.of.thing or what.of.fact or what.reversed or not what.is_whole
        if picks or len(step.what) > 1:
            self._take(step.what)

    def _take(self, selections: Iterable[Selection]) -> None:
        self._hand.pieces = [piece for each in selections for piece in self._hand.read(each)]

    def _texts(self, new: Selection) -> list[str]:
        """The letters, or the new things, that a step puts in."""
        if new.of.thing and new.is_whole:
            symbols = self._things.introduce(new.of.thing)
            return [fact_of(each, new.of.fact) if new.of.fact else str(each) for each in symbols]
        if new.of.fact:
            return [self._things.as_first_given(new)]
        return [f'"{letters}"' for letters in new.letters]

    def _named(self, of: Reference) -> str:
        symbols = self._things.introduce(of.thing) if of.thing else self._hand.find(of)
        if not symbols:
            raise UnwritableError
        return str(symbols[-1])


def _two(pieces: list[Piece]) -> list[Piece]:
    if len(pieces) != 2:
        raise UnwritableError
    return pieces
