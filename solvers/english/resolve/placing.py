"""The edits that put something in a place: adding and moving."""

from dataclasses import replace

from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.resolve import pieces
from solvers.english.resolve.references import several
from solvers.english.resolve.scene import Piece, Slots
from solvers.english.resolve.targets import Work, is_letters, is_new
from solvers.english.resolve.walk import slots_of
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, name, number

_ENDS = ("before", "after")


def move(work: Work) -> None:
    scene, edit = work
    where, found = edit.wheres[0] if edit.wheres else m.Where("inside"), work.pieces(edit.target)
    if len(found) == 1 and found[0].is_whole and where.side in _ENDS:
        slot, is_last = found[0].slot, where.side == "after"
        work.reorder(slot, lambda slots: sorted(slots, key=lambda each: (each == slot) == is_last))
        return
    if any(each.is_whole for each in found):
        raise UnreadableError
    for piece in found:
        home, place = _destination(work, where, piece.slot)
        if home == piece.slot and pieces.is_single(piece) and (to := _new_position(piece, where, place)):
            scene.revise(home, call("move", piece.base, piece.places[0], to))
        else:
            piece = pieces.pinned(scene, piece)
            scene.revise(piece.slot, pieces.without(piece))
            scene.revise(home, _inserted(scene.now(home), where, place, piece.taken))
    moved = tuple(dict.fromkeys(each.slot for each in found))
    scene.focus, scene.piece = moved if home == moved[-1] else scene.hand, None


def _new_position(piece: Piece, where: m.Where, place: Node | None) -> Node | None:
    old = int(piece.places[0].text) if piece.places[0].kind == "number" else 0
    if where.side == "along":
        return number(old + where.place) if old else None
    if not place:
        return number(1 if where.side == "before" else -1) if where.side in _ENDS else None
    # The letters that it passes each move back by one.
    is_beside = where.side in (*_ENDS, "between") and place.kind == "number"
    return number(int(place.text) - 1) if is_beside and 0 < old < int(place.text) else place


def add(work: Work, side: str = "") -> None:
    scene, edit = work
    if not edit.target:
        scene.pick("guess_letter")
    target, wheres, hand = (
        edit.target or m.Part(count=1),
        edit.wheres or (m.Where(side or "inside"),),
        scene.hand,
    )
    is_its_own = isinstance(target, m.Part) and target.places and not is_new(target.of)
    if (
        edit.wheres
        and (is_its_own or (isinstance(target, m.Pronoun) and scene.piece))
        and scene.prefers("", "copied")
    ):
        move(Work(scene, replace(edit, verb="move")))
        return
    items = target.texts if isinstance(target, m.Both) else (target,)
    are_letters = all(
        isinstance(each, m.Literal | m.Either) or (isinstance(part := m.core(each), m.Part) and not part.of)
        for each in items
    )
    added = () if are_letters else slots_of(target, scene)
    has_a_place = edit.wheres or side or edit.source or edit.times > 1
    if added and not has_a_place and scene.prefers("at_the_end", "anywhere"):
        scene.take(tuple(dict.fromkeys(hand + added)))
        return
    if added or wheres[0].side != "inside":
        items = (target,)
    elif isinstance(target, m.Part) and target.count > 1 and not target.qualities:
        items = (replace(target, count=1),) * target.count  # Each goes anywhere.
    texts = [scene.joined(added)] if added else []
    if not set(added).isdisjoint(scene.hand):
        scene.take(tuple(each for each in scene.hand if each not in added))
    changed: list[Node] = []
    for where in wheres:
        for slot in _homes(work, where):
            home, place = _destination(
                work, where if _is_by_letters(where) else replace(where, of=None), slot
            )
            for new in (texts or list(map(work.material, items))) * edit.times:
                scene.revise(home, _inserted(scene.now(home), where, place, new))
            changed.append(home)
    scene.focus, scene.piece = tuple(dict.fromkeys(changed)), None


def _homes(work: Work, where: m.Where) -> Slots:
    scene, edit = work
    found = work.slots(of := None if _is_by_letters(where) else where.of or edit.source)
    if where.side == "between" and not _is_by_letters(where):
        return (found if found[1:] else several(scene, "word"))[:1]
    is_listed = isinstance(of, m.Both) or (
        isinstance(of, m.Part) and of.places[1:] and scene.prefers("", "as_one")
    )
    return found if m.is_each(of) or is_listed else (work.one(found),)


def _is_by_letters(where: m.Where) -> bool:
    """As "after the second letter" is."""
    first = where.of.texts[0] if isinstance(where.of, m.Both) else where.of
    return is_letters(first) and bool(first.places)


def _destination(work: Work, where: m.Where, home: Node) -> tuple[Node, Node | None]:
    """The text that something is put in, and where it starts there unless that is an end."""
    of = where.of.texts[0] if isinstance(where.of, m.Both) and where.side == "between" else where.of
    if is_letters(of) and not pieces.is_whole(of):
        if not of.places or where.side not in (*_ENDS, "between"):
            raise UnreadableError
        first, last = of.places[0].first, of.places[0].last
        at = first if where.side == "before" else first + 1 if where.side == "between" else last + 1
        return work.slots(of.of)[0] if of.of else home, number(at) if at else None
    if isinstance(of, m.Literal) and work.scene.hand and not of.text[1:]:
        raise UnreadableError
    if of and not (isinstance(of, m.Pronoun) and work.edit.verb == "move"):
        home = work.one(work.slots(of))
    return home, {"inside": pieces.ANY, "middle": name("middle"), "at": number(where.place)}.get(where.side)


def _inserted(text: Node, where: m.Where, place: Node | None, new: Node) -> Node:
    if place:
        return call("insert", text, place, new)
    if where.side == "along":
        raise UnreadableError
    return gathered("sum", {"before": [new, text], "around": [new, text, new]}.get(where.side, [text, new]))
