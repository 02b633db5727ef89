"""Selects letters or sounds of a text, and takes them out or puts others in their place."""

from dataclasses import replace

from solvers.english.choosing import UnreadableError
from solvers.english.meaning import Part, Span
from solvers.english.resolve.scene import EQUALS, Piece, Scene, Slots, whole_of
from solvers.language.syntax import Node
from solvers.language.writing import (
    attribute,
    call,
    chain,
    function_of,
    gathered,
    index,
    literal,
    matches,
    name,
    node,
    number,
    span,
)

CLASSES = {"letter": "[a-z]", "vowel": "[aeiou]", "consonant": "[^aeiou]"}
ANY = node("any")
_OTHER_CLASS = {"vowel": "consonant", "consonant": "vowel"}


def is_whole(part: Part) -> bool:
    """As in "its letters"."""
    return part.unit in ("letter", "sound") and not (
        part.places or part.count or part.qualities or part.letters
    )


def is_one_letter(text: Node) -> bool:
    return text.kind == "index" and [each.kind for each in text.children[1:]] in (["number"], ["name"])


def as_words(texts: Slots) -> Slots:
    """What is said of a word is not said of one letter."""
    if texts and all(map(is_one_letter, texts)):
        raise UnreadableError
    return texts


def selected(scene: Scene, slot: Node, part: Part) -> Piece:
    base = scene.now(slot)
    if (base.kind == "literal" and len(base.text) < 2) or is_one_letter(base):
        raise UnreadableError
    if part.but:
        piece = selected(scene, slot, replace(part, but=False))
        return Piece(slot, base, without(piece), dropped=piece.taken)
    if "sound" in part.unit:
        base = (
            call("phones", base.children[0] if base.kind == "spoken" else base)
            if not _is_phones(base)
            else base
        )
        if part.unit == "vowel_sound":
            raise UnreadableError
        if is_whole(part):
            return Piece(slot, base, base, around=((), ()))
    elif part.unit != "letter" or not {
        "middle",
        "opening",
        "closing",
        "odd",
        "even",
        "consecutive",
    }.issuperset(part.qualities):
        return _by_kind(scene, slot, base, part)
    if not (places := _places(scene, base, part)):
        return _by_kind(scene, slot, base, part)
    if part.letters:
        scene.require(chain(index(base, *places), "=", literal(part.letters)))
    return Piece(slot, base, index(base, *places), places)


def by_text(scene: Scene, slot: Node, text: Node) -> Piece:
    """As in "the S". An earlier clause may have said where that is."""
    base = scene.now(slot)
    if base == text:
        raise UnreadableError
    for clause in scene.clauses:
        if clause.kind == "chain" and clause.children[1:] == (EQUALS, text):
            found = clause.children[0]
            if found.kind == "index" and base in (owner := found.children[0], whole_of(owner)):
                return Piece(slot if owner == base else owner, owner, text, found.children[1:])
    return Piece(slot, base, text)


def without(piece: Piece) -> Node:
    if piece.dropped:
        return piece.dropped
    if piece.places:
        return call("drop", piece.base, *piece.places)
    return replaced(piece, ())


def replaced(piece: Piece, new: Slots) -> Node:
    text = gathered("sum", new) if new else literal("")
    if piece.is_whole and not new:
        raise UnreadableError
    if piece.around:
        return gathered("sum", (*piece.around[0], *new, *piece.around[1]))
    if (
        piece.dropped
        or len(piece.places) > 1
        or (piece.places and piece.places[0].children[:1] and piece.places[0].kind == "any")
    ):
        raise UnreadableError
    return (
        call("put", piece.base, piece.places[0], text)
        if piece.places
        else call("replace", piece.base, piece.taken, text)
    )


def separately(piece: Piece) -> list[Piece]:
    """One piece for each of its places."""
    if len(piece.places) == 1 and piece.places[0].kind == "any" and piece.places[0].children:
        return [piece._replace(places=(ANY,), taken=index(piece.base, ANY))] * int(
            piece.places[0].children[0].text
        )
    return [piece._replace(places=(each,), taken=index(piece.base, each)) for each in piece.places] or [piece]


def pinned(scene: Scene, piece: Piece) -> Piece:
    """Each `any` chooses on its own, so a piece that is used twice needs names for its surroundings."""
    if piece.places != (ANY,):
        return piece
    return _cut(scene, piece.slot, piece.base, scene.run(1))


def size_of(scene: Scene, piece: Piece) -> int | None:
    if not piece.places:
        return scene.known(call("len", piece.taken))
    return None if piece.places[1:] else _width(piece.places[0])


def is_single(piece: Piece) -> bool:
    """One letter, at one position."""
    return list(map(_width, piece.places)) == [1]


def _width(place: Node) -> int:
    match place.kind, [int(each.text) for each in place.children]:
        case "range", [first, last]:
            return last - first + 1
        case "any", [count]:
            return count
    return int(place.text.split()[-1]) if place.kind == "middle" else 1


def new_letters(scene: Scene, part: Part) -> Node:
    """As in "add two letters" and "change it to a vowel"."""
    count = part.count or 1
    if part.letters:
        return literal(part.letters * (2 if "doubled" in part.qualities else count))
    if "same" in part.qualities and scene.last_run:
        return scene.last_run
    if part.unit not in (*CLASSES, "sound") or part.places:
        raise UnreadableError
    if "alphabetical" in part.qualities:
        first = scene.run(1)
        return gathered("sum", [first, *(call("shift", first, number(by)) for by in range(1, count))])
    run = scene.last_run = scene.run(1 if "doubled" in part.qualities else count)
    if part.unit in _OTHER_CLASS:
        scene.require(matches(run, f"^{CLASSES[part.unit]}+$"))
    return gathered("sum", [run, run]) if "doubled" in part.qualities else run


def _is_phones(text: Node) -> bool:
    return any(function_of(each) == "phones" for each in text.walk())


def _places(scene: Scene, base: Node, part: Part) -> tuple[Node, ...]:
    length = max(1, len(part.letters))
    if "middle" in part.qualities:
        return (node("middle", text=f"middle {part.count}") if part.count > 1 else name("middle"),)
    if "opening" in part.qualities or "closing" in part.qualities:
        return (span(1, length) if "opening" in part.qualities else span(-length, -1),)
    if "odd" in part.qualities or "even" in part.qualities:
        if not (known := scene.known(call("len", base))):
            raise UnreadableError
        return tuple(map(number, range(1 + ("even" in part.qualities), known + 1, 2)))
    if part.letters and part.places in ((Span(1, 1),), (Span(-1, -1),)):  # As in "the final ING".
        return (span(1, length) if part.places[0].first > 0 else span(-length, -1),)
    if part.places:
        return tuple(span(each.first, each.last) for each in part.places)
    if part.letters or not part.count or part.qualities:
        return ()
    return (node("any", number(part.count)) if part.count > 1 else ANY,)


def _by_kind(scene: Scene, slot: Node, base: Node, part: Part) -> Piece:
    """A piece that is known by what it is, and not by where."""
    qualities, place = set(part.qualities), part.places[0].first if part.places else 0
    if part.unit in ("syllable", "half", "stretch"):
        first, last = _halves(scene, base, part.unit, place)
        if len(part.places) != 1 or part.places[0] not in (Span(1, 1), Span(2, 2), Span(-1, -1)):
            raise UnreadableError
        return (
            Piece(slot, base, first, around=((), (last,)))
            if place == 1
            else Piece(slot, base, last, around=((first,), ()))
        )
    if part.unit not in CLASSES or part.places[1:] or place not in (-1, 0, 1):
        raise UnreadableError
    if part.letters and not (qualities & {"doubled", "consecutive"}):
        if "every" in qualities:
            return Piece(
                slot, base, literal(part.letters), dropped=call("without", base, literal(part.letters))
            )
        rest = base
        for _ in range(part.count or 1):
            rest = call("replace", rest, literal(part.letters), literal(""))
        return Piece(
            slot, base, literal(part.letters * (part.count or 1)), dropped=rest if part.count > 1 else None
        )
    if part.letters:
        return Piece(slot, base, literal(part.letters * (part.count or 2)))
    if qualities == {"halved"}:
        piece = _cut(scene, slot, base, gathered("sum", [run := scene.run(1), run]))
        return piece._replace(taken=run, dropped=replaced(piece, (run,)))
    if qualities == {"silent"}:
        return Piece(slot, base, call("silent", base), dropped=call("crossout", base, call("silent", base)))
    if qualities == {"again"}:
        return Piece(slot, base, call("minus", base, call("distinct", base)), dropped=call("distinct", base))
    if qualities == {"repeated"} and not part.count:
        return Piece(slot, base, call("doubles", base), dropped=call("unpaired", base))
    if not (qualities or place or part.count):
        if part.unit == "letter":
            return Piece(slot, base, base, around=((), ()))
        return Piece(
            slot, base, call(f"{part.unit}s", base), dropped=call(f"{_OTHER_CLASS[part.unit]}s", base)
        )
    if qualities - {"doubled", "consecutive", "alphabetical"} or (part.count > 1 and not qualities):
        raise UnreadableError
    piece = _cut(scene, slot, base, new_letters(scene, replace(part, places=())))
    if place and piece.around:  # The first vowel has none before it.
        scene.require(node("negate", matches(piece.around[place < 0][0], CLASSES[part.unit])))
    return piece


def _cut(scene: Scene, slot: Node, base: Node, taken: Node) -> Piece:
    before, after = scene.run(may_be_empty=True), scene.run(may_be_empty=True)
    scene.require(chain(base, "=", gathered("sum", [before, taken, after])))
    return Piece(slot, base, taken, around=((before,), (after,)))


def _halves(scene: Scene, base: Node, unit: str, place: int = 1) -> Slots:
    if unit == "syllable":
        syllable = attribute(base, "syllable")
        places = (span(None, -2), span(-1, -1)) if place < 0 else (span(1, 1), span(2, None))
        return tuple(node("call", syllable, each) for each in places)
    if unit == "half" and (known := scene.known(call("len", base))) and not known % 2:
        return index(base, span(1, known // 2)), index(base, span(known // 2 + 1, known))
    first, last = scene.run(), scene.run()
    scene.require(chain(base, "=", gathered("sum", [first, last])))
    if unit == "half":
        scene.require(chain(call("len", first), "=", call("len", last)))
    else:
        scene.require(chain(call("len", first if place == 1 else last), ">=", number(2)))
    return first, last


def halves(scene: Scene, slot: Node, unit: str) -> Slots:
    """Its two syllables or halves."""
    if unit == "syllable":
        scene.require(chain(call("syllables", scene.now(slot)), "=", number(2)))
    return _halves(scene, scene.now(slot), unit)
