"""Makes an edit: each verb works on whole texts, or on any pieces of them."""

from collections.abc import Callable
from dataclasses import replace

from solvers.english.choosing import UnreadableError
from solvers.english.meaning import (
    Both,
    Edit,
    Edited,
    Either,
    Literal,
    Part,
    Pronoun,
    Span,
    Such,
    Text,
    Thing,
    Where,
)
from solvers.english.resolve import pieces
from solvers.english.resolve.pieces import ANY, is_whole, replaced, without
from solvers.english.resolve.references import result, several
from solvers.english.resolve.relations import spoonerized
from solvers.english.resolve.scene import Piece, Scene, Slots, whole_of
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, literal, name, node, number

Evaluate = Callable[[Scene, Text], Slots]
_OF_PIECES = ("drop", "change", "move", "shift", "double")


class Editor:
    """One edit of one scene."""

    def __init__(self, scene: Scene, edit: Edit, evaluate: Evaluate) -> None:
        self._scene, self._edit, self._evaluate = scene, edit, evaluate

    def apply(self) -> None:
        scene, edit = self._scene, self._edit
        if scene.origin and not scene.stepped and scene.hand != scene.origin:
            if edit.instead or scene.pick("", "from_the_start"):
                scene.take(scene.origin)
        if edit.verb == "likewise":  # As in "change the A to an E, and the B to a C".
            if not (scene.stepped and scene.last_verb) or bool(edit.other) != (
                scene.last_verb == "change" and not edit.by
            ):
                raise UnreadableError
            edit = self._edit = replace(edit, verb=scene.last_verb)
        scene.last_verb = edit.verb
        verb = "shift" if edit.by and edit.verb in ("move", "change") else edit.verb
        getattr(self, f"_{verb}")()
        scene.stepped = True

    # What an edit works on.

    def _slots(self, text: Text | None) -> Slots:
        """Whole texts, which are taken in hand."""
        scene = self._scene
        found = result(scene) if text is None else self._evaluate(scene, text)
        if not found:
            raise UnreadableError
        if not {*map(whole_of, found)} <= {*map(whole_of, scene.hand)}:
            is_view = (
                isinstance(text, Part) and isinstance(text.of, Thing | Such) and not _is_definite(text.of)
            )
            scene.hand = found if is_view else tuple(dict.fromkeys(map(whole_of, found)))
        elif found != scene.hand and (text is None or text == Pronoun("result")):
            scene.hand = found
        return found

    def _one(self, slots: Slots) -> Node:
        """Several texts become one."""
        scene = self._scene
        if len(slots) == 1:
            return slots[0]
        if (whole := whole_of(slots[0])) != slots[0] and slots == scene.words(whole):
            return whole
        joined = scene.joined(slots)
        covered = {*slots, *map(whole_of, slots)}
        scene.hand = (joined, *(each for each in scene.hand if each not in covered))
        return joined

    def _owners(self, part: Part) -> Slots:
        of = (
            part.of
            or self._edit.source
            or next((each.of for each in self._edit.wheres if self._edit.verb == "drop"), None)
        )
        found = self._slots(of)
        if part.each and len(found) == 1 and not (of and self._scene.pick("each_word", "") == 1):
            return self._scene.words(found[0])
        return found if part.each or is_each(of) or isinstance(of, Both) else (self._one(found),)

    def _pieces(self, text: Text | None) -> list[Piece]:
        scene, edit = self._scene, self._edit
        match text:
            case None if edit.verb in _OF_PIECES and not edit.by and not scene.piece:
                scene.pick("guess_letter")
                return self._pieces(Part(count=1))
            case Both():
                owner = next((each.of for each in reversed(text.texts) if isinstance(each, Part)), None)
                owned = [
                    replace(each, of=owner)
                    if isinstance(each, Part) and not each.of and each.unit == "letter"
                    else each
                    for each in text.texts
                ]
                return [piece for each in owned for piece in self._pieces(each)]
            case Part(unit="word" | "name"):
                return [self._whole(each) for each in self._slots(text)]
            case Part() if (
                scene.piece
                and not (text.of or text.places or text.count or text.letters or text.qualities)
                and edit.verb in ("drop", "change")
            ):
                return self._recalled()  # As in "cross out these letters".
            case Part():
                if edit.verb == "drop" and edit.wheres and text.count and not text.places:
                    edge = Span(1, text.count) if edit.wheres[0].side == "before" else Span(-text.count, -1)
                    text = replace(text, count=0, places=(edge,))
                return [pieces.selected(scene, each, text) for each in self._owners(text)]
            case None | Pronoun(kind="it" | "them") if scene.piece and self._means_the_piece():
                return self._recalled()
            case Literal(apart=True) if (
                edit.verb == "drop" and scene.pick("letters_apart", "letters_together") == 0
            ):
                return [piece for letter in text.text for piece in self._pieces(Literal(letter))]
            case Literal() if words := [
                each.children[0]
                for each in scene.clauses
                if each.children[2:] == (literal(text.text),)
                and whole_of(each.children[0]) != each.children[0]
            ]:
                return [self._whole(words[0])]  # As in the "and" of "___ and ___".
            case Literal() | Either() | Thing() | Such() if self._is_inside(text):
                owners = self._owners(Part())
                return [pieces.by_text(scene, each, self._material(text)) for each in owners]
        return [self._whole(each) for each in self._slots(text or edit.source)]

    def _is_inside(self, text: Text) -> bool:
        """Whether the target lies in what is in hand, as "the S" does."""
        scene, edit = self._scene, self._edit
        if not (scene.hand or edit.source) or (edit.verb in ("reverse", "scramble", "say") and not edit.source):
            return False
        return (
            isinstance(text, Literal | Either)
            or edit.verb == "drop"
            or (edit.verb == "change" and bool(scene.piece))
        )

    def _means_the_piece(self) -> bool:
        return self._edit.verb in (*_OF_PIECES, "add") or bool(self._scene.pick("", "piece_meant"))

    def _recalled(self) -> list[Piece]:
        scene = self._scene
        assert scene.piece
        if whole_of(scene.piece.slot) not in map(whole_of, scene.hand):
            scene.hand = (whole_of(scene.piece.slot),)
        return [scene.piece]

    def _whole(self, slot: Node) -> Piece:
        return Piece(slot, now := self._scene.now(slot), now, around=((), ()))

    def _material(self, text: Text) -> Node:
        """What is put in."""
        match text:
            case Part(of=None, places=()) if text.unit not in ("word", "name") and (
                text.count or text.letters or text.qualities
            ):
                return pieces.new_letters(self._scene, text)
            case Literal():
                return literal(text.text)
            case Both():
                return gathered("sum", map(self._material, text.texts))
            case Edited(text=Part(of=None) as part, edits=(Edit(verb="reverse", target=None),)):
                return call("reverse", self._material(part))
        return self._scene.joined(self._evaluate(self._scene, text))

    def _revise(self, found: list[Piece], change: Callable[[Piece], Node]) -> None:
        """Pieces of one text are changed from the last to the first, which keeps their positions true."""
        scene = self._scene
        done: set[Node] = set()
        for piece in reversed(found):
            scene.revise(
                piece.slot,
                change(piece._replace(base=scene.now(piece.slot)) if piece.slot in done else piece),
            )
            done.add(piece.slot)
        scene.focus = tuple(dict.fromkeys(each.slot for each in found))
        scene.piece = found[0] if self._edit.verb == "drop" and len(found) == 1 else None

    def _transform(self, change: Callable[[Node], Node]) -> None:
        """Several whole texts are changed as one, unless the wording says "each"."""
        target = self._edit.target
        found = self._pieces(target)
        if len(found) > 1 and all(map(_is_whole, found)) and not is_each(target):
            found = [self._whole(self._one(tuple(each.slot for each in found)))]
        found = [pieces.pinned(self._scene, each) for each in found]
        self._revise(found, lambda piece: replaced(piece, (change(piece.taken),)))

    # The verbs.

    def _drop(self) -> None:
        scene, found = self._scene, self._pieces(self._edit.target)
        if all(map(_is_whole, found)):
            gone = {each.slot for each in found}
            kept = [
                word
                for each in scene.hand
                for word in (scene.words(each) if each in map(whole_of, gone - {each}) else [each])
            ]
            scene.take(tuple(each for each in kept if each not in gone))
            return
        merged: dict[Node, Piece] = {}
        for piece in found:  # Positions are those before anything was dropped.
            earlier = merged.get(piece.slot)
            if (
                earlier
                and earlier.places
                and piece.places
                and "any" not in [each.kind for each in earlier.places + piece.places]
            ):
                merged[piece.slot] = earlier._replace(places=earlier.places + piece.places)
            else:
                merged[node("other", piece.slot, number(len(merged))) if earlier else piece.slot] = piece
        ordered = sorted(merged.values(), key=lambda each: bool(each.places) and each.places[0].kind != "any")
        self._revise(ordered, without)

    def _change(self) -> None:
        scene, other = self._scene, self._edit.other
        found = self._pieces(self._edit.target)
        if other and all(map(_is_whole, found)):
            for piece in found:
                hand, scene.hand = scene.hand, (piece.slot,)
                new, scene.hand = self._material(other), hand
                self._revise([piece], lambda _piece: new)  # noqa: B023
            scene.focus = tuple(each.slot for each in found)
            return
        found = [each for piece in found for each in pieces.separately(piece)]
        if other == Thing(another=True) and isinstance(target := self._edit.target, Part):
            other = Part(target.unit, count=1)
        others = (
            other.texts
            if isinstance(other, Both)
            else tuple(map(Literal, other.text))
            if isinstance(other, Literal) and other.apart
            else ()
        )
        if len(others) == len(found) > 1:
            news = list(map(self._material, others))
        elif other:
            is_counted = (
                isinstance(other, Part) and is_whole(replace(other, unit="letter")) and other.unit != "letter"
            )
            news = [
                self._material(
                    replace(other, count=pieces.size_of(scene, each) or 1)
                    if is_counted and isinstance(other, Part)
                    else other
                )
                for each in found
            ]
        elif any(map(_is_whole, found)):
            raise UnreadableError
        else:
            news = [scene.run(pieces.size_of(scene, each) or 1) for each in found]
        self._revise(found, lambda piece: replaced(piece, (news.pop(),)))

    def _shift(self) -> None:
        by = number(self._edit.by or 1)

        def shifted(piece: Piece) -> Node:
            if len(piece.places) == 1 and pieces.size_of(self._scene, piece) == 1:
                return call("shift", piece.base, by, piece.places[0])
            return replaced(piece, (call("shift", piece.taken, by),))

        self._revise(
            [each for piece in self._pieces(self._edit.target) for each in pieces.separately(piece)], shifted
        )

    def _reverse(self) -> None:
        target = self._edit.target
        is_order = (
            isinstance(target, Part)
            and target.unit in ("word", "name", "syllable", "half")
            and not target.each
        )
        is_two = isinstance(target, Part) and (len(target.places) == 2 and target.unit == "letter")
        if is_two or (
            is_order
            and isinstance(target, Part)
            and len(target.places) != 1
            and not self._scene.pick("order_of_words", "letters_of_words")
        ):
            self._swap()
        else:
            self._transform(lambda text: call("reverse", text))

    def _scramble(self) -> None:
        self._transform(lambda text: text if text.kind == "scrambled" else node("scrambled", text))

    def _say(self) -> None:
        scene = self._scene
        found = self._slots(self._edit.target)
        self._revise(list(map(self._whole, found)), lambda piece: node("spoken", piece.base))

    def _plural(self) -> None:
        self._transform(lambda text: call("plural", text))

    def _past(self) -> None:
        self._transform(lambda text: call("past", text))

    def _draw(self) -> None:
        self._transform(lambda text: node("rack", text))

    def _double(self) -> None:
        self._transform(lambda text: gathered("sum", [text, text]))

    def _keep(self) -> None:
        if not isinstance(self._edit.target, Part | Both):
            raise UnreadableError
        self._scene.take(self._evaluate(self._scene, self._edit.target))

    def _join(self) -> None:
        scene, edit = self._scene, self._edit
        if edit.target or edit.other:
            found = self._evaluate(scene, edit.target) if edit.target else result(scene)
            more = self._evaluate(scene, edit.other) if edit.other else ()
            if more or not isinstance(edit.target, Pronoun):
                scene.take(found + more)
        elif not scene.hand:
            raise UnreadableError

    def _spoonerize(self) -> None:
        found = self._slots(self._edit.target)
        self._spoonerized(found if len(found) > 1 else self._scene.words(found[0]))

    def _spoonerized(self, slots: Slots) -> None:
        version = spoonerized(tuple(map(self._scene.now, slots)))
        self._revise([self._whole(self._one(slots))], lambda _piece: version)

    def _swap(self) -> None:
        scene, edit = self._scene, self._edit
        target = Both((edit.target, edit.other)) if edit.target and edit.other else edit.target
        if isinstance(target, Part) and target.unit in ("syllable", "half") and len(target.places) != 1:
            slot = self._owners(target)[0]
            turned = gathered("sum", reversed(pieces.halves(scene, slot, target.unit)))
            is_said = target.unit == "syllable" and scene.pick("", "by_ear")
            self._revise([self._whole(slot)], lambda _piece: node("spoken", turned) if is_said else turned)
            return
        if isinstance(target, Part) and target.places == (Span(1, 1),):
            target = replace(target, each=True)
            if target.unit in ("sound", "consonant"):
                self._spoonerized(self._owners(target))
                return
        found = [each for piece in self._pieces(target) for each in pieces.separately(piece)]
        if len(found) == 1 and _is_whole(found[0]):
            found = list(map(self._whole, scene.words(found[0].slot)))
        elif len(found) == 1 and pieces.size_of(scene, found[0]) == 2:
            self._revise(found, lambda piece: _turned(piece))
            return
        if len(found) != 2:
            raise UnreadableError
        one, other = found
        if _is_whole(one) and _is_whole(other):
            self._reordered(
                one.slot,
                lambda slots: [
                    {one.slot: other.slot, other.slot: one.slot}.get(each, each) for each in slots
                ],
            )
        elif (
            one.slot == other.slot
            and pieces.size_of(scene, one) == pieces.size_of(scene, other) == 1
            and one.places
            and other.places
        ):
            self._revise([one], lambda piece: call("swap", piece.base, one.places[0], other.places[0]))
        else:
            one, other = (pieces.pinned(scene, each) for each in found)
            news = [other.taken, one.taken]
            self._revise([one, other], lambda piece: replaced(piece, (news.pop(),)))

    def _reordered(self, moved: Node, order: Callable[[Slots], list[Node]]) -> None:
        scene = self._scene
        slots = scene.hand if moved in scene.hand else scene.words(whole_of(moved))
        scene.take(tuple(order(slots)))

    def _move(self) -> None:
        scene = self._scene
        where = self._edit.wheres[0] if self._edit.wheres else Where("inside")
        found = self._pieces(self._edit.target)
        if len(found) == 1 and _is_whole(found[0]) and where.side in ("before", "after"):
            slot = found[0].slot
            self._reordered(
                slot, lambda slots: sorted(slots, key=lambda each: (each == slot) == (where.side == "after"))
            )
            return
        if any(map(_is_whole, found)):
            raise UnreadableError
        for piece in found:
            home, place = self._destination(where, piece.slot)
            if where.side == "along" and piece.places and piece.places[0].kind == "number":
                place = number(int(piece.places[0].text) + where.place)
            if (
                home == piece.slot
                and len(piece.places) == 1
                and pieces.size_of(scene, piece) == 1
                and (place or where.side in ("before", "after"))
            ):
                is_shifted = (
                    place
                    and where.side in ("before", "after", "between")
                    and piece.places[0].kind == "number"
                    and place.kind == "number"
                    and 0 < int(piece.places[0].text) < int(place.text)
                )
                to = (
                    number(int(place.text) - 1)
                    if place and is_shifted
                    else place or number(1 if where.side == "before" else -1)
                )
                scene.revise(home, call("move", piece.base, piece.places[0], to))
            else:
                piece = pieces.pinned(scene, piece)
                scene.revise(piece.slot, without(piece))
                scene.revise(home, _inserted(scene.now(home), where, place, piece.taken))
        scene.focus, scene.piece = tuple(dict.fromkeys(each.slot for each in found)), None
        if home != found[-1].slot:
            scene.focus = scene.hand

    def _destination(self, where: Where, home: Node) -> tuple[Node, Node | None]:
        """The text that something is put in, and where it starts there unless that is an end."""
        of = where.of
        if isinstance(of, Both) and where.side == "between":
            of = of.texts[0]
        if isinstance(of, Literal) or (isinstance(of, Part) and of.unit == "letter" and not is_whole(of)):
            if where.side in ("before", "after", "between") and isinstance(of, Part) and of.places:
                home = self._slots(of.of)[0] if of.of else home
                at = of.places[0].first if where.side == "before" else of.places[0].last + 1
                return home, number(at) if at else None
            if isinstance(of, Part) or (self._scene.hand and len(of.text) == 1):
                raise UnreadableError
        if of and not (isinstance(of, Pronoun) and self._edit.verb == "move"):
            home = self._one(self._slots(of))
        return home, {"inside": ANY, "middle": name("middle"), "at": number(where.place)}.get(where.side)

    def _add(self, side: str = "") -> None:
        scene, edit = self._scene, self._edit
        target, wheres = edit.target, edit.wheres or (Where(side or "inside"),)
        if target is None:
            scene.pick("guess_letter")
            target = Part(count=1)
        is_own = (
            isinstance(target, Part) and bool(target.places) and (not target.of or _is_definite(target.of))
        )
        if (
            edit.wheres
            and (is_own or (isinstance(target, Pronoun) and scene.piece))
            and not scene.pick("", "copied")
        ):
            self._edit = replace(edit, verb="move")
            self._move()
            return
        hand = scene.hand
        is_letters = isinstance(target, Literal | Part | Either) and not (
            isinstance(target, Part) and target.of
        )
        is_letters = is_letters or (
            isinstance(target, Both) and all(isinstance(each, Literal | Part) for each in target.texts)
        )
        added = () if is_letters else self._evaluate(scene, target)
        if (
            added
            and not (edit.wheres or side or edit.source)
            and not (edit.times > 1 or scene.pick("at_the_end", "anywhere"))
        ):
            scene.take(tuple(dict.fromkeys(hand + added)))
            return
        is_apart = wheres[0].side == "inside" and (
            isinstance(target, Both)
            or (isinstance(target, Part) and target.count > 1 and not target.qualities)
        )
        if is_apart and is_letters:
            each = target.texts if isinstance(target, Both) else [replace(target, count=1)] * target.count  # type: ignore[union-attr,type-var]
            news = list(map(self._material, each))
        else:
            news = [scene.joined(added) if added else self._material(target)] * edit.times
        rest = tuple(each for each in scene.hand if each not in added)
        if rest != scene.hand:
            scene.take(rest)
        changed: list[Node] = []
        for where in wheres:
            for home in self._homes(where):
                home, place = self._destination(
                    replace(where, of=where.of if _is_letters(where.of) else None), home
                )
                for new in news:
                    scene.revise(home, _inserted(scene.now(home), where, place, new))
                changed.append(home)
        scene.focus, scene.piece = tuple(dict.fromkeys(changed)), None

    def _homes(self, where: Where) -> Slots:
        of = None if _is_letters(where.of) else where.of or self._edit.source
        found = self._slots(of)
        if where.side == "between" and not _is_letters(where.of):
            return (found if len(found) > 1 else several(self._scene, "word"))[:1]
        is_several = (
            is_each(of)
            or isinstance(of, Both)
            or (isinstance(of, Part) and len(of.places) > 1 and self._scene.pick("", "as_one") == 0)
        )
        return found if is_several else (self._one(found),)

    def _append(self) -> None:
        self._add("after")

    def _prefix(self) -> None:
        self._add("before")

    def _surround(self) -> None:
        self._add("around")


def is_each(text: Text | None) -> bool:
    return is_each(text.text) if isinstance(text, Such) else getattr(text, "each", False)


def _is_definite(text: Text) -> bool:
    return _is_definite(text.text) if isinstance(text, Such) else not isinstance(text, Thing) or text.definite


def _is_whole(piece: Piece) -> bool:
    return piece.around == ((), ())


def _is_letters(text: Text | None) -> bool:
    first = text.texts[0] if isinstance(text, Both) else text
    return isinstance(first, Part) and first.unit == "letter" and bool(first.places)


def _turned(piece: Piece) -> Node:
    if piece.places and piece.places[0].kind == "range":
        return call("swap", piece.base, *piece.places[0].children)
    return replaced(piece, (call("reverse", piece.taken),))


def _inserted(text: Node, where: Where, place: Node | None, new: Node) -> Node:
    if place:
        return call("insert", text, place, new)
    if where.side == "along":
        raise UnreadableError
    return gathered("sum", {"before": [new, text], "around": [new, text, new]}.get(where.side, [text, new]))
