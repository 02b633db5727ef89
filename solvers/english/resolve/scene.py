"""What is known at some point of a puzzle, and what is being worked on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solvers.english.choosing import Choices, UnreadableError
from solvers.english.nouns import Description
from solvers.language.syntax import Node
from solvers.language.writing import attribute, call, chain, function_of, gathered, node, number

Slots = tuple[Node, ...]  # Texts as they were first named. The scene knows each one's edited version.
Clauses = list[Node]
_LARGEST_TEXT = 150  # Nodes. An edit may mention its text twice, so many would grow without bound.
EQUALS = node("relator", text="=")
DESCRIBED = node("described")  # It stands for what went into a description, which cannot be denied.


class Entity(NamedTuple):
    slot: Node
    nouns: frozenset[str]
    description: Description | None  # None for a given text.
    group: int  # "Two birds" and "a bird and a fish" are each one group.
    is_plural: bool = False  # "Birds" asks for a list, as "two birds" does not.


class Piece(NamedTuple):
    """Some letters or sounds of a text."""

    slot: Node
    base: Node  # The slot's version at the time.
    taken: Node
    places: tuple[Node, ...] = ()  # Its positions, if it has any.
    around: tuple[Slots, Slots] | None = None  # Or else what stands before and after it.
    dropped: Node | None = None  # What is left without it, if neither of those says.

    @property
    def is_whole(self) -> bool:
        return self.around == ((), ())


@dataclass
class Scene:
    """No field is changed in place, so a statement can work on a shallow copy."""

    choices: Choices
    own_sets: frozenset[str]
    is_prose: bool  # As a puzzle is, and a terse request is not.
    entities: tuple[Entity, ...] = ()
    clauses: tuple[Node, ...] = ()
    hand: Slots = ()  # What the next edit works on.
    focus: Slots = ()  # What was last named or edited: all of the hand, or some of it.
    topic: Slots = ()  # What a condition with no subject describes.
    implied: Slots = ()  # A thing that only conditions have spoken of so far.
    owner: Slots = ()  # Whose parts are meant, inside a description.
    origin: Slots = ()  # The hand before the last outcome.
    versions: Mapping[Node, Node] = field(default_factory=dict)
    piece: Piece | None = None  # What "move it" would move.
    stepped: bool = False  # Whether anything was done since the last outcome.
    unread: tuple[range, ...] = ()  # The tokens of this statement's details that made no sense.
    # If wordplay went unread since the last outcome: the steps that it hints at.
    gap: frozenset[str] | None = None
    parts: Slots = ()  # Of a compound word.
    last_verb: str = ""
    said: int = 0  # Statements so far.
    runs: int = 0
    last_run: Node | None = None  # What "the same letter" would be.

    def pick(self, *options: str) -> int:
        """Which of these ways to take it. Each has its own weight, under its name."""
        return 0 if options == ("",) else self.choices.pick(options, self.said)

    def prefers(self, option: str, other: str) -> bool:
        return not self.pick(option, other)

    @property
    def unknowns(self) -> Slots:
        return tuple(each.slot for each in self.entities if each.description)

    @contextmanager
    def describing(self, slots: Slots) -> Iterator[None]:
        owner, self.owner = self.owner, slots
        yield
        self.owner = owner

    def require(self, *clauses: Node) -> None:
        for clause in clauses:
            if clause.kind == "chain" and self._cannot_hold(*clause.children):
                raise UnreadableError
            self.clauses += (clause,) * (clause not in self.clauses)

    def _cannot_hold(self, one: Node, relator: Node, other: Node) -> bool:
        """As with `w = w + a`, or a second length."""
        if relator.text == "=" and other.kind == "number":
            return self.known(one) not in (None, int(other.text))
        return any(
            parts.kind == "sum" and whole in parts.children for whole, parts in ((one, other), (other, one))
        )

    def known(self, measure: Node) -> int | None:
        """The number that a clause has given it."""
        if function_of(measure) in ("len", "wordcount") and (text := measure.children[1]).kind == "literal":
            return len(
                text.text.split() if function_of(measure) == "wordcount" else text.text.replace(" ", "")
            )
        said = (each.children[2] for each in self.clauses if each.children[:2] == (measure, EQUALS))
        return next((int(each.text) for each in said if each.kind == "number"), None)

    def run(self, length: int = 0, may_be_empty: bool = False) -> Node:
        self.runs += 1
        made = node("run", text=f"{self.runs}{'?' * may_be_empty}")
        if length:
            self.require(chain(call("len", made), "=", number(length)))
        return made

    def member(self, description: Description) -> Node:
        made = node("member", text=str(len(self.entities)))
        self.entities += (Entity(made, frozenset(), description, self.said),)
        return made

    def entity(self, slot: Node) -> Entity | None:
        return next((each for each in self.entities if each.slot == slot), None)

    def description(self, slot: Node) -> Description | None:
        return entity.description if (entity := self.entity(slot)) else None

    def update(self, slot: Node, **changes: Any) -> None:
        self.entities = tuple(
            each._replace(**changes) if each.slot == slot else each for each in self.entities
        )

    def is_person(self, slot: Node) -> bool:
        return "person" in (self.description(slot) or Description()).wider_sets

    def words(self, slot: Node) -> Slots:
        """Two, unless a clause says how many."""
        count = self.known(call("wordcount", slot)) or 2
        if count < 2 or whole_of(slot) != slot or self.is_one_word(slot):
            raise UnreadableError
        inner = [node("call", attribute(slot, "word"), number(at)) for at in range(2, count)]
        return attribute(slot, "first"), *inner, attribute(slot, "last")

    def is_one_word(self, slot: Node) -> bool:
        """It was called a word, and nothing says that it is hyphenated."""
        is_counted = any(call("wordcount", slot) in each.children for each in self.clauses)
        return (self.description(slot) or Description()).form == "word" and not is_counted

    def has_words(self, slot: Node) -> bool:
        count = self.known(call("wordcount", slot))
        is_phrase = (self.description(slot) or Description()).form == "phrase"
        return count > 1 if count else is_phrase or self.is_person(slot)

    def now(self, slot: Node) -> Node:
        """An edit keeps the word breaks around it."""
        if slot in self.versions:
            return self.versions[slot]
        if (whole := whole_of(slot)) != slot and whole in self.versions:
            raise UnreadableError
        if any(whole_of(each) == slot for each in self.versions):
            return gathered("sum", map(self.now, self.words(slot)))
        return slot

    def all_now(self, slots: Slots) -> Slots:
        return tuple(map(self.now, slots))

    def joined(self, slots: Slots) -> Node:
        if not slots:
            raise UnreadableError
        if slots[1:] and (whole := whole_of(slots[0])) != slots[0] and slots == self.words(whole):
            return self.now(whole)
        return gathered("sum", map(self.now, slots))

    def revise(self, slot: Node, version: Node) -> None:
        if len(list(version.walk())) > _LARGEST_TEXT:
            raise UnreadableError
        self.versions = {key: value for key, value in self.versions.items() if whole_of(key) != slot}
        self.versions = {**self.versions, slot: version}
        self.stepped = True

    def take(self, slots: Slots) -> None:
        self.hand = self.focus = slots


def whole_of(slot: Node) -> Node:
    """The text that it is a word of, or else itself."""
    word = slot.children[0] if slot.kind == "call" else slot
    return (
        word.children[0]
        if word.kind == "attribute" and word.children[1].text in ("first", "last", "word")
        else slot
    )


def wholes_of(slots: Slots) -> Slots:
    return tuple(dict.fromkeys(map(whole_of, slots)))
