"""Makes an edit. Each verb works on whole texts, or on any pieces of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.resolve import pieces, placing
from solvers.english.resolve.pieces import replaced, separately, size_of
from solvers.english.resolve.references import result
from solvers.english.resolve.relations import spoonerized
from solvers.english.resolve.scene import Piece, Scene, Slots, wholes_of
from solvers.english.resolve.targets import Work
from solvers.english.resolve.walk import slots_of
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, node, number


def edit(scene: Scene, step: m.Edit) -> None:
    could_go_back = scene.origin and not scene.stepped and scene.hand != scene.origin
    if could_go_back and (step.instead or scene.pick("", "from_the_start")):
        scene.take(scene.origin)
    if step.verb == "likewise":  # As in "change the A to an E, and the B to a C".
        if not (scene.stepped and scene.last_verb) or bool(step.other) != (
            scene.last_verb == "change" and not step.by
        ):
            raise UnreadableError
        step = replace(step, verb=scene.last_verb)
    scene.last_verb = step.verb
    if step.verb in ("move", "swap") and scene.is_prose and scene.pick("", "guess_reordering"):
        step = m.Edit("scramble")
    _VERBS["shift" if step.by else step.verb](Work(scene, step))
    scene.stepped = True


def _transform(change: Callable[[Node], Node], work: Work) -> None:
    """Several whole texts are changed as one, unless the wording says "each"."""
    found = work.pieces(work.edit.target)
    if len({each.is_whole for each in found}) > 1:  # As in "the first initial and the last name".
        work.scene.take(tuple(each.taken for each in found))
        found = list(map(work.whole, work.scene.hand))
    if found[1:] and all(each.is_whole for each in found) and not m.is_each(work.edit.target):
        found = [work.whole(work.one(tuple(each.slot for each in found)))]
    found = [pieces.pinned(work.scene, each) for each in found]
    work.revise(found, lambda piece: replaced(piece, (change(piece.taken),)))


def _drop(work: Work) -> None:
    scene, found = work.scene, work.pieces(work.edit.target)
    if all(each.is_whole for each in found):
        gone = tuple(each.slot for each in found)
        broken = set(wholes_of(gone)) - set(gone)
        words = (word for each in scene.hand for word in (scene.words(each) if each in broken else [each]))
        scene.take(tuple(each for each in words if each not in gone))
        return
    # Positions are those before anything was dropped, so all of one text's go together, and first.
    placed: dict[Node, Piece] = {}
    for piece in filter(_is_placed, found):
        earlier = placed[piece.slot].places if piece.slot in placed else ()
        placed[piece.slot] = piece._replace(places=earlier + piece.places)
    work.revise([*(each for each in found if not _is_placed(each)), *placed.values()], pieces.without)


def _is_placed(piece: Piece) -> bool:
    return bool(piece.places) and piece.places[0].kind != "any"


def _change(work: Work) -> None:
    target, other = work.edit.target, work.edit.other
    found = [each for piece in work.pieces(target) for each in separately(piece)]
    if other == m.Thing(another=True) and isinstance(target, m.Part):
        other = m.Part(target.unit, count=1)
    others = other.texts if isinstance(other, m.Both) else ()
    others = tuple(map(m.Literal, other.text)) if isinstance(other, m.Literal) and other.apart else others
    others_or_none = others if len(others) == len(found) > 1 else (other,) * len(found)
    news = [_replacement(work, *pair) for pair in zip(found, others_or_none, strict=True)]
    work.revise(found, lambda piece: replaced(piece, (news.pop(),)))


def _replacement(work: Work, piece: Piece, other: m.Text | None) -> Node:
    scene = work.scene
    if (
        other and piece.is_whole and not (isinstance(other, m.Literal) and piece.slot.kind == "member")
    ):  # In "replace it with its plural", "its" is this piece's.
        hand, scene.hand = scene.hand, (piece.slot,)
        new, scene.hand = work.material(other), hand
        return new
    if piece.is_whole:
        raise UnreadableError
    size = size_of(scene, piece) or 1
    if isinstance(other, m.Part) and other == m.Part(other.unit) != m.Part():  # "To vowels."
        other = replace(other, count=size)
    return work.material(other) if other else scene.run(size)


def _shift(work: Work) -> None:
    by = number(work.edit.by or 1)

    def shifted(piece: Piece) -> Node:
        if pieces.is_single(piece):
            return call("shift", piece.base, by, piece.places[0])
        return replaced(piece, (call("shift", piece.taken, by),))

    work.revise([each for piece in work.pieces(work.edit.target) for each in separately(piece)], shifted)


def _reverse(work: Work) -> None:
    match work.edit.target:
        case m.Part("letter", (_, _)):
            _swap(work)
        case m.Part("word" | "name" | "syllable" | "half", () | (_, _), each=False) | m.Thing(
            ("words" | "names",), definite=True, each=False
        ) if work.scene.prefers("order_of_words", "letters_of_words"):
            _swap(work)
        case _:
            _transform(partial(call, "reverse"), work)


def _say(work: Work) -> None:
    work.revise(list(map(work.whole, work.slots(work.edit.target))), lambda piece: node("spoken", piece.base))


def _draw(work: Work) -> None:
    _transform(lambda text: text if text.kind == "rack" else node("rack", text), work)


def _redraw(work: Work) -> None:
    work.scene.require(node("reuse"))
    _draw(work)


def _keep(work: Work) -> None:
    if not isinstance(work.edit.target, m.Part | m.Both):
        raise UnreadableError
    work.scene.take(slots_of(work.edit.target, work.scene))


def _join(work: Work) -> None:
    scene, step = work
    if step.other or not isinstance(step.target, m.Pronoun | None):
        found = slots_of(step.target, scene) if step.target else result(scene)
        scene.take(found + (slots_of(step.other, scene) if step.other else ()))
    if not scene.hand:
        raise UnreadableError


def _spoonerize(work: Work, slots: Slots = ()) -> None:
    slots = slots or work.slots(work.edit.target)
    slots = slots if slots[1:] else work.scene.words(slots[0])
    version = spoonerized(work.scene.all_now(slots))
    work.revise([work.whole(work.one(slots))], lambda _piece: version)


def _swap(work: Work) -> None:
    scene, step = work
    match target := m.Both((step.target, step.other)) if step.target and step.other else step.target:
        case m.Part("syllable" | "half" as unit, places) if len(places) != 1:
            slot = work.owners(target)[0]
            turned = gathered("sum", reversed(pieces.halves(scene, slot, unit)))
            is_said = unit == "syllable" and scene.pick("", "by_ear")
            work.revise([work.whole(slot)], lambda _piece: node("spoken", turned) if is_said else turned)
        case m.Part("sound" | "consonant", (m.Span(1, 1),)):
            _spoonerize(work, work.owners(replace(target, each=True)))
        case m.Part(places=(m.Span(1, 1),)):
            _exchange(work, work.pieces(replace(target, each=True)))
        case _:
            _exchange(work, [each for piece in work.pieces(target) for each in separately(piece)])


def _exchange(work: Work, found: list[Piece]) -> None:
    scene = work.scene
    match found:
        case [one] if one.is_whole:
            _exchange(work, list(map(work.whole, scene.words(one.slot))))
        case [one] if size_of(scene, one) == 2 and one.places and one.places[0].kind == "range":
            work.revise(found, lambda piece: call("swap", piece.base, *piece.places[0].children))
        case [one] if size_of(scene, one) == 2:
            work.revise(found, lambda piece: replaced(piece, (call("reverse", piece.taken),)))
        case [one, other] if one.is_whole and other.is_whole:
            exchanged = {one.slot: other.slot, other.slot: one.slot}
            work.reorder(one.slot, lambda slots: [exchanged.get(each, each) for each in slots])
        case [one, other] if one.slot == other.slot and pieces.is_single(one) and pieces.is_single(other):
            work.revise([one], lambda piece: call("swap", piece.base, one.places[0], other.places[0]))
        case [_, _]:
            found = [pieces.pinned(scene, each) for each in found]
            news = [each.taken for each in reversed(found)]
            work.revise(found, lambda piece: replaced(piece, (news.pop(),)))
        case _:
            raise UnreadableError


_VERBS: dict[str, Callable[[Work], None]] = {
    "drop": _drop,
    "change": _change,
    "shift": _shift,
    "reverse": _reverse,
    "swap": _swap,
    "say": _say,
    "keep": _keep,
    "join": _join,
    "spoonerize": _spoonerize,
    "move": placing.move,
    "add": placing.add,
    "append": partial(placing.add, side="after"),
    "prefix": partial(placing.add, side="before"),
    "surround": partial(placing.add, side="around"),
    "scramble": partial(
        _transform, lambda text: text if text.kind == "scrambled" else node("scrambled", text)
    ),
    "plural": partial(_transform, partial(call, "plural")),
    "past": partial(_transform, partial(call, "past")),
    "piglatin": partial(_transform, lambda text: node("spoken", call("piglatin", text))),
    "draw": _draw,
    "redraw": _redraw,
    "double": partial(_transform, lambda text: gathered("sum", [text, text])),
}
