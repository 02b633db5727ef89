"""The query text for letters dropped, changed or shifted."""

from functools import reduce

from solvers.phrasebook.records import Selection, Span
from solvers.phrasebook.write.draft import UnwritableError

_MOST_WILDCARDS = 4  # Letters that an edit may leave open. Each multiplies the search by 26.


def wildcards(count: int) -> str:
    if not 0 < count <= _MOST_WILDCARDS:
        raise UnwritableError
    return "?" * count


def run_of(texts: list[str]) -> str:
    """One after the other, with neighbouring letters in one pair of quotes."""
    run = " + ".join(texts).replace('" + "', "")
    while "? + ?" in run:
        run = run.replace("? + ?", "??")
    return run


def dropped(text: str, what: Selection, scrambled: bool) -> str:
    letters = "".join(what.letters)
    if what.spans:
        return f"drop({text}, {', '.join(map(str, what.spans))})"
    if len(letters) == 1 and what.count > 1:
        return f'minus({text}, "{letters * what.count}")'
    if len(letters) == 1 and what.every:
        return f'without({text}, "{letters}")'
    if letters and scrambled:
        return f'minus({text}, "{letters}")'
    if letters:
        runs = [letters] if what.adjacent else what.letters
        return reduce(lambda inner, run: f'replace({inner}, "{run}", "")', runs, text)
    if what.adjacent and what.count > 1:
        return f'replace({text}, {"?" * what.count}, "")'
    return f"drop({text}, any {what.count})" if what.count > 1 else f"drop({text}, any)"


def changed(text: str, what: Selection, new: list[str], count: int) -> str:
    """`new` has a text for each place, or one for them all. With none, `count` letters of any kind go in."""
    if what.adjacent and what.count > 1 and not what.letters:
        return f"replace({text}, {wildcards(what.count)}, {run_of(new) or wildcards(count or what.count)})"
    spans = _as_one(what.spans) if len(new) == 1 else what.spans
    letters = (
        [run_of([f'"{each}"' for each in what.letters])]
        if len(new) == 1
        else [f'"{each}"' for each in what.letters]
    )
    places = letters if what.letters else list(map(str, spans)) or ["any"] * what.count
    if not new:
        lengths = (
            [count] if count and len(places) == 1 else [span.length for span in spans] or [1] * len(places)
        )
        wildcards(sum(lengths))
        new = list(map(wildcards, lengths))
    elif len(places) == 1:
        new = [run_of(new)]
    if not places:
        raise UnwritableError
    if what.every and len(places[0]) == len(new[0]) == len('"a"'):
        return f"map({text}, {places[0]}, {new[0]})"
    for place, replacement in zip(places, new * len(places), strict=False):
        text = f"{'replace' if what.letters else 'put'}({text}, {place}, {replacement})"
    return text


def _as_one(spans: tuple[Span, ...]) -> tuple[Span, ...]:
    """The 3rd, 4th and 5th letters are letters 3 to 5."""
    if len(spans) > 1 and [span.first for span in spans] == list(range(spans[0].first, spans[-1].last + 1)):
        return (Span(spans[0].first, spans[-1].last),)
    return spans


def shifted(text: str, what: Selection, distance: int) -> str:
    if letters := "".join(what.letters):
        return f'replace({text}, "{letters}", shift("{letters}", {distance}))'
    places = [
        str(span if span.middle else at) for span in what.spans for at in range(span.first, span.last + 1)
    ]
    if what.count:
        places = ["any" for _ in wildcards(what.count)]
    if not places:
        return f"shift({text}, {distance})"
    return reduce(lambda inner, place: f"shift({inner}, {distance}, {place})", places, text)
