"""A nudge towards the best answer, which gives away no more of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from db.sets.definitions import definitions
from db.text.letters import fold, fold_words
from solvers.answers.parts import Part
from solvers.engine import OWN, Reading, Result
from solvers.errors import Place
from solvers.language.syntax import Node, parse

HIDDEN = "…"


@dataclass(frozen=True)
class Outline:
    """All that a hint tells of one part."""

    part: str  # What the reading calls it.
    length: int
    initial: str


@dataclass(frozen=True)
class Hint:
    reading: Reading | None  # The best answer's, or else the likeliest.
    found: bool
    sure: bool
    parts: tuple[Outline, ...]
    advice: tuple[str, ...]


def hint(result: Result, wording: str) -> Hint:
    """For the result of asking this wording."""
    best = next(iter(result.answers), None)
    reading = result.readings[(best and best.reading) or 0] if result.readings else None
    parts, tips = best.parts if best else (), result.tips
    labels = [part.variable or part.set for part in parts]
    if reading and reading.author != OWN:  # A model may know the answer, and write it anywhere.
        said, statements = set(fold_words(wording).split()), parse(reading.query)
        aliases = _aliases(statements, said)
        edits = [edit for each in statements for edit in _masks(each, reading.query, said, aliases)]
        reading = Reading(_edited(reading.query, edits), reading.ignored, reading.author)
        labels = [aliases.get(label, label) if label.isidentifier() else HIDDEN for label in labels]
        tips = tuple(tip for tip in tips if tip.action == "model")
    outlines = tuple(map(_outline, labels, parts))
    return Hint(reading, bool(best), bool(best and result.sure), outlines, tuple(map(str, tips)))


def _outline(label: str, part: Part) -> Outline:
    letters = fold(part.name)
    return Outline(label, len(letters), letters[:1].upper())


def _aliases(statements: tuple[Node, ...], said: set[str]) -> dict[str, str]:
    """A plain name for each member whose own name may tell."""
    names = (name.text for each in statements if each.kind == "declare" for name in each.children[:-1])
    telling = (name for name in names if len(name) > 1 and name not in said and name not in definitions())
    return {name: f"x{number}" for number, name in enumerate(telling, 1)}


def _masks(node: Node, query: str, said: set[str], aliases: Mapping[str, str]) -> Iterator[tuple[Place, str]]:
    """What to show for each piece of a query that its author was free to word."""
    if node.kind == "literals":  # Even among the wording's own words, the choice would tell.
        yield node.place, f"{{{HIDDEN}}}"
    elif node.kind in ("literal", "regex"):
        written = query[slice(*node.place)]
        is_given = said.issuperset(fold_words(node.text).split())
        yield node.place, written if is_given else written[0] + HIDDEN + written[-1]
    elif node.kind == "name":
        yield node.place, aliases.get(node.text, node.text)
    else:
        for child in node.children[:1] if node.kind == "attribute" else node.children:
            yield from _masks(child, query, said, aliases)


def _edited(query: str, edits: list[tuple[Place, str]]) -> str:
    """With the edits made, and without its comments."""
    pieces, done = [], 0
    for (start, end), shown in [*edits, ((len(query), len(query)), "")]:
        pieces += [re.sub(r" *#.*", "", query[done:start]), shown]
        done = end
    return "".join(pieces).strip()
