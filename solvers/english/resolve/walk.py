"""The two walks of a meaning, which call each other. Each kind of tree registers its own case."""

from functools import singledispatch

from solvers.english.meaning import Predicate, Pronoun, Text
from solvers.english.resolve.scene import Clauses, Scene, Slots

IT, RESULT = Pronoun("it"), Pronoun("result")


@singledispatch
def slots_of(text: Text, scene: Scene) -> Slots:
    """What a noun phrase stands for. A new thing joins the scene."""
    raise NotImplementedError(text)


@singledispatch
def holds(predicate: Predicate, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    """The clauses that say so. Those that only define a text on the way are required at once."""
    raise NotImplementedError(predicate)


def subject_of(text: Text, scene: Scene) -> Slots:
    """Inside a description, "it" is the thing described."""
    return scene.owner if scene.owner and text == IT else slots_of(text, scene)


def all_hold(predicates: tuple[Predicate, ...], scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    return [clause for one in predicates for clause in holds(one, scene, subject, each)]
