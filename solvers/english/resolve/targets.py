"""Finds what an edit works on: whole texts, which it takes in hand, or pieces of them."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple, TypeGuard

from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.resolve import pieces
from solvers.english.resolve.references import result
from solvers.english.resolve.scene import EQUALS, Piece, Scene, Slots, whole_of, wholes_of
from solvers.english.resolve.walk import RESULT, slots_of
from solvers.language.syntax import Node
from solvers.language.writing import call, gathered, literal

_OF_PIECES = ("drop", "change", "move", "shift", "double")


class Work(NamedTuple):
    """One edit of one scene."""

    scene: Scene
    edit: m.Edit

    def slots(self, text: m.Text | None) -> Slots:
        scene = self.scene
        if not (found := slots_of(text, scene) if text else result(scene)):
            raise UnreadableError
        if not set(wholes_of(found)) <= set(wholes_of(scene.hand)):
            is_only_a_part = isinstance(text, m.Part) and is_new(text.of)  # "The surname of a poet."
            scene.hand = found if is_only_a_part else wholes_of(found)
        elif text in (None, RESULT):
            scene.hand = found
        return found

    def one(self, slots: Slots) -> Node:
        """Several texts become one."""
        scene, whole = self.scene, whole_of(slots[0])
        if len(slots) == 1:
            return slots[0]
        if whole != slots[0] and slots == scene.words(whole):
            return whole
        joined = scene.joined(slots)
        scene.hand = (joined, *(each for each in scene.hand if each not in (*slots, *wholes_of(slots))))
        return joined

    def owners(self, part: m.Part) -> Slots:
        scene, edit = self
        of = part.of or edit.source or next((each.of for each in edit.wheres if edit.verb == "drop"), None)
        found = self.slots(of)
        if part.each and len(found) == 1 and (not of or scene.prefers("each_word", "")):
            return scene.words(found[0])
        return found if part.each or m.is_each(of) or isinstance(of, m.Both) else (self.one(found),)

    def whole(self, slot: Node) -> Piece:
        return Piece(slot, now := self.scene.now(slot), now, around=((), ()))

    def pieces(self, text: m.Text | None) -> list[Piece]:
        scene, edit = self
        match text:
            case None if edit.verb in _OF_PIECES and not edit.by and not scene.piece:
                scene.pick("guess_letter")
                return self.pieces(m.Part(count=1))
            case m.Both():  # In "the first and the last letter of it", both are its.
                of = next((each.of for each in reversed(text.texts) if isinstance(each, m.Part)), None)
                owned = (replace(each, of=each.of or of) if is_letters(each) else each for each in text.texts)
                return [piece for each in owned for piece in self.pieces(each)]
            case m.Part(unit="word" | "name" | "blank"):
                return list(map(self.whole, self.slots(text)))
            case m.Part(_, (), 0, (), "", None) if scene.piece and edit.verb in ("drop", "change"):
                return self._recalled(scene.piece)  # "Cross out these letters."
            case m.Thing(("name" | "word",), known=True) if scene.piece and edit.verb in ("drop", "change"):
                return self._recalled(scene.piece)
            case m.Part(count=count, places=()) if count and edit.verb == "drop" and edit.wheres:
                edges = {"before": (m.Span(1, count),), "after": (m.Span(-count, -1),)}
                places = edges.get(edit.wheres[0].side, edges["before"] + edges["after"])
                return self.pieces(replace(text, count=0, places=places))
            case m.Part():
                return [pieces.selected(scene, each, text) for each in self.owners(text)]
            case None | m.Pronoun("it" | "them") if (
                scene.piece
                and edit.verb == "shift"
                and scene.hand == (scene.piece.taken,)
                and not pieces.is_single(scene.piece)
                and scene.prefers("piece_alone", "piece_in_place")
            ):
                # "Take the first five letters and shift them" leaves the rest behind.
                return [self.whole(scene.piece.taken)]
            case None | m.Pronoun("it" | "them") if scene.piece and (
                edit.verb in (*_OF_PIECES, "add") or scene.pick("", "piece_meant")
            ):
                return self._recalled(scene.piece)
            case m.Literal(apart=True) if edit.verb == "drop" and scene.prefers(
                "letters_apart", "letters_together"
            ):
                return [piece for letter in text.text for piece in self.pieces(m.Literal(letter))]
            case m.Literal() if word := self._word_that_is(literal(text.text)):
                return [self.whole(word)]
            case m.Literal() | m.Either() | m.Thing() | m.Such() if self._is_inside(text):
                return [pieces.by_text(scene, each, self.material(text)) for each in self.owners(m.Part())]
        if text and edit.source:
            raise UnreadableError
        return list(map(self.whole, self.slots(text or edit.source)))

    def _word_that_is(self, text: Node) -> Node | None:
        """As the "and" of "___ and ___" is."""
        said = (each.children[0] for each in self.scene.clauses if each.children[1:] == (EQUALS, text))
        return next((each for each in said if whole_of(each) != each), None)

    def _is_inside(self, text: m.Text) -> bool:
        """Whether the target lies in what is in hand, as "the S" does."""
        scene, edit = self
        if not edit.source and (not scene.hand or edit.verb in ("reverse", "scramble", "say")):
            return False
        is_taken_out = edit.verb == "drop" or (edit.verb == "change" and scene.piece is not None)
        return is_taken_out or isinstance(text, m.Literal | m.Either)

    def _recalled(self, piece: Piece) -> list[Piece]:
        if whole_of(piece.slot) not in wholes_of(self.scene.hand):
            self.scene.hand = (whole_of(piece.slot),)
        return [piece]

    def material(self, text: m.Text) -> Node:
        """What is put in."""
        match text:
            case m.Part(unit, (), of=None) if unit not in ("word", "name") and (
                text.count or text.letters or text.qualities
            ):
                return pieces.new_letters(self.scene, text)
            case m.Literal():
                return literal(text.text)
            case m.Both():
                return gathered("sum", map(self.material, text.texts))
            case m.Edited(m.Part(of=None) as part, (m.Edit("reverse", None),)):
                return call("reverse", self.material(part))
        return self.scene.joined(slots_of(text, self.scene))

    def revise(self, found: list[Piece], change: Callable[[Piece], Node]) -> None:
        """Pieces of one text are changed from the last to the first, which keeps their positions true."""
        scene, done = self.scene, set[Node]()
        for piece in reversed(found):
            current = piece._replace(base=scene.now(piece.slot)) if piece.slot in done else piece
            scene.revise(piece.slot, change(current))
            done.add(piece.slot)
        scene.focus = tuple(dict.fromkeys(each.slot for each in found))
        scene.piece = found[0] if self.edit.verb == "drop" and len(found) == 1 else None

    def reorder(self, moved: Node, order: Callable[[Slots], list[Node]]) -> None:
        scene = self.scene
        scene.take(tuple(order(scene.hand if moved in scene.hand else scene.words(whole_of(moved)))))


def is_new(text: m.Text | None) -> bool:
    return text is not None and isinstance(core := m.core(text), m.Thing) and not core.definite


def is_letters(text: m.Text | None) -> TypeGuard[m.Part]:
    return isinstance(text, m.Part) and text.unit == "letter"
