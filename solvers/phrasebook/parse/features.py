"""Makes records of the features that the grammar's rules note."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from string import Template

from solvers.phrasebook.parse.matcher import Match
from solvers.phrasebook.records import (
    Instruction,
    Place,
    Reference,
    Requirement,
    Selection,
    Size,
    Span,
    Thing,
)

_NOTHING = Match(0, 0)
_PLACES = ("around", "between", "inside", "middle", "vacated")


class Features:
    def __init__(self, describe: Callable[[range], Thing]) -> None:
        self._describe = describe

    def reference(self, match: Match | None) -> Reference:
        match = match or _NOTHING
        literal, phrase = match.get("literal"), match.get("thing")
        thing = Thing(tokens_of(match), literal) if literal else phrase and self._describe(phrase)
        return Reference(
            noun=match.get("noun", ""),
            nth=_position(match.get("nth")),
            original=bool(match.get("original")),
            pronoun=bool(match.get("pronoun")),
            thing=thing,
            word=_position(match.get("word")) or match.get("word_number", 0),
            every=bool(match.get("every")),
            personal=bool(match.get("personal")),
            compound=bool(match.get("compound")),
            fact=match.get("fact", ""),
        )

    def selection(self, match: Match) -> Selection:
        return Selection(
            of=self.reference(match),
            spans=tuple(_spans(match)),
            count=match.get("count", 0) or match.get("some", 0),
            letters=()
            if match.get("edge")
            else tuple(each.replace(" ", "") * (1 + match.get("twice", 0)) for each in match.all("letter")),
            every=bool(match.get("all")),
            adjacent=bool(match.get("adjacent")),
            mentioned=bool(match.get("mentioned")),
            half=match.get("half", 0),
            alternate=match.get("alternate", 0),
            reversed=bool(match.get("reversed")),
            rearranged=bool(match.get("rearranged")),
        )

    def selections(self, match: Match) -> tuple[Selection, ...]:
        return tuple(map(self.selection, match.all("text") or [match]))

    def _size(self, match: Match) -> Size:
        letters = match.get("letters", "")
        bounded = {"least": f"{letters}..", "most": f"1..{letters}"}.get(match.get("bound"), str(letters))
        of = self.reference(match.all("of")[-1] if match.get("of") else None)
        if match.get("other"):  # "With a 4-letter first name and a 6-letter last name"
            return Size(tokens_of(match), lengths=(letters, match.get("other")))
        if match.get("total") or (
            of.personal and not (of.word or match.get("every") or match.get("syllables"))
        ):
            of = replace(of, every=False)  # The first and last names together.
        return Size(
            tokens_of(match),
            of=replace(of, every=True) if match.get("every") else of,
            letters=bounded if letters else "",
            words=match.get("words", 0),
            lengths=match.get("lengths") or tuple(match.all("length")),
            joint=match.get("joint", ""),
            syllables=match.get("syllables", 0),
            total=bool(match.get("total")),
        )

    def condition(self, match: Match) -> Size | Requirement:
        if match.get("is") == "size":
            return self._size(match)
        letters, edge = "".join(match.all("letter") + match.all("other")), match.get("edge")
        mentions = (
            Selection(spans=(Span(edge, edge),)) if edge else Selection(letters=(letters,) * bool(letters))
        )
        templates = tuple(filled(match, letter=letter) for letter in match.all("letter") or [""])
        of, part = self.reference(match.get("of")), match.get("letters_of")
        if of.every and not of.word:  # Both names together, or each apart.
            of = replace(of, personal=of.personal and not match.get("apart"))
        return Requirement(
            tokens_of(match), templates, of, part and self.selection(part), bool(match.get("weak")), mentions
        )

    def steps(self, match: Match) -> Iterator[Instruction]:
        """Most phrases are one step. "Add A to the front and B to the end" is two."""
        what = [self.selections(each) for each in match.all("what") + match.all("other")]
        chosen = [selection for each in what for selection in each]
        of = match.get("of")
        do = match.get("do") or filled(match)
        if not chosen and of and do not in ("add", "move"):
            chosen = list(self.selections(of))
        elif of and do != "move" and (owner := self.reference(of)) != Reference():
            chosen = [each if each.of != Reference() else replace(each, of=owner) for each in chosen]
        distance = match.get("by", 0)
        step = Instruction(
            tokens_of(match),
            do,
            tuple(chosen) or (Selection(),),
            old=match.get("old") and self.reference(match.get("old")),
            new=self._new(match) if do in ("add", "change") else Selection(),
            place=self._place(match),
            distance=-distance if match.get("back") else distance,
            times=match.get("times", 1),
            again=bool(match.get("same")),
            keep=bool(match.get("keep")),
            restart=bool(match.get("restart")),
            vague=bool(match.get("vague")),
        )
        yield from [replace(step, what=(each,)) for each in step.what] if do in ("drop", "change") else [step]
        if further := match.get("also"):
            yield from self.steps(further)

    def _new(self, match: Match) -> Selection:
        if new := match.get("new"):
            return self.selection(new)
        selection = replace(self.selection(match), of=Reference(pronoun=bool(match.get("pronoun"))), spans=())
        if match.get("repeated"):
            return replace(selection, letters=selection.letters * selection.count)
        return selection

    def _place(self, match: Match) -> Place:
        after = _position(match.get("after"))
        where = next((each for each in _PLACES if match.get(each)), "")
        position = _position(match.get("position")) or (after and after + 1)
        end = match.get("at", 0) or (
            -1 if after == -1 else 0 if where or position else match.get("usually", 0)
        )
        return Place(self.reference(match.get("of")), end, position, where)


def tokens_of(match: Match) -> range:
    return range(match.start, match.end)


def filled(match: Match, **chosen: str) -> str:
    """The match's template, with all but its subjects filled in. What fills it is only letters and digits."""
    values = {key: value for key, value in reversed(match.features) if isinstance(value, int | str)}
    values |= {key: value.get("text") for key, value in match.features if key in ("start", "end")}
    values |= chosen | {"letter_list": "".join(match.all("letter_list"))}
    plain = {key: str(value).replace(" ", "") for key, value in values.items()}
    if pattern := match.get("pattern"):
        plain["pattern"] = _pattern(pattern)
    return Template(match.get("template").replace("$$", "$$$$")).safe_substitute(plain)


def _pattern(text: str) -> str:
    pieces = text.replace("?", " ? ").replace("*", " * ").split()
    return (
        " + ".join(each if each in "?*" else f'"{each}"' for each in pieces)
        .replace("? + ?", "??")
        .replace("? + ?", "??")
    )


def _position(match: Match | None) -> int:
    return 0 if match is None else match.get("n") or -match.get("back", 0)


def _spans(match: Match) -> Iterator[Span]:
    if match.get("from"):
        yield Span(match.get("from"), match.get("to"))
    elif edge := match.get("edge"):
        count = len("".join(match.all("letter")))
        yield Span(1, count) if edge == 1 else Span(-count, -1)
    elif match.get("ends"):
        yield from (Span(1, 1), Span(-1, -1))
    for span in match.all("span"):
        if middle := span.get("middle"):
            yield Span(0, 0, middle)
        elif count := span.get("first"):
            yield Span(1, count)
        elif count := span.get("second"):
            yield Span(count + 1, 2 * count)
        elif count := span.get("last"):
            yield Span(-count, -1)
        else:
            first = _position(span.get("at") or span.get("from"))
            yield Span(first, _position(span.get("to")) or first)
