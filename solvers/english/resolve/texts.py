"""What each kind of text stands for, but for things."""

from copy import copy

from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.nouns import Description
from solvers.english.resolve import pieces, references, relations
from solvers.english.resolve.editing import edit
from solvers.english.resolve.scene import Entity, Scene, Slots
from solvers.english.resolve.walk import IT, holds, slots_of
from solvers.language.syntax import Node
from solvers.language.writing import gathered, literal


@slots_of.register
def _literal(text: m.Literal, scene: Scene) -> Slots:
    if not scene.entity(given := literal(text.text)):
        scene.entities += (Entity(given, frozenset(), None, scene.said),)
    return (given,)


@slots_of.register
def _pronoun(text: m.Pronoun, scene: Scene) -> Slots:
    return references.pronoun(scene, text)


@slots_of.register
def _both(text: m.Both, scene: Scene) -> Slots:
    scene.topic = tuple(slot for each in text.texts for slot in slots_of(each, scene))
    if len(set(scene.topic)) < len(scene.topic) and any(each.kind != "literal" for each in scene.topic[1:]):
        raise UnreadableError
    return scene.topic


@slots_of.register
def _such(text: m.Such, scene: Scene) -> Slots:
    conditions, known = text.conditions, scene.entities
    match text.text, conditions[0].predicate if isinstance(conditions[0], m.Detail) else conditions[0]:
        case m.Related("anagram") as anagram, m.Count(m.Amount(low, high), "word") if (
            1 < low == high and scene.prefers("words_apart", "one_phrase")
        ):
            source = scene.joined(_source(anagram, scene))
            found, conditions = slots_of(m.Thing(("words",), low), scene), conditions[1:]
            scene.require(relations.equated(source, gathered("sum", found), "~"))
        case m.Related(), _:
            found = tuple(relations.spelled_out(scene, each) for each in slots_of(text.text, scene))
        case _:
            found = slots_of(text.text, scene)
    if not found:
        raise UnreadableError
    if scene.entities == known and isinstance(text.text, m.Thing | m.Part) and scene.is_prose:
        scene.pick("detail_of_known")
    for condition in conditions:
        with scene.describing(found):
            scene.require(*holds(condition, scene, found))
    scene.topic = found
    return found


@slots_of.register
def _edited(text: m.Edited, scene: Scene) -> Slots:
    """The edits are made aside, and leave the hand as it was."""
    aside = copy(scene)
    aside.origin = ()
    aside.take(slots_of(text.text, aside))
    aside.piece = scene.piece if scene.piece and (scene.piece.slot,) == aside.hand else None
    for each in text.edits:
        edit(aside, each)
    edited = aside.joined(references.result(aside))
    scene.entities, scene.clauses, scene.runs = aside.entities, aside.clauses, aside.runs
    scene.unread, scene.implied = aside.unread, aside.implied
    return (edited,)


@slots_of.register
def _related(text: m.Related, scene: Scene) -> Slots:
    sources = _source(text, scene)
    sources = sources if text.relation in relations.FACTS else scene.all_now(sources)
    if text.count == 1:
        return tuple(_following(text.relation, each, scene) for each in sources)
    found = slots_of(m.Thing(("words",), text.count), scene)
    for each in found:
        scene.require(*relations.related(scene, each, text.relation, scene.joined(sources)))
    return found


def _source(text: m.Related, scene: Scene) -> Slots:
    if text.of:
        return slots_of(text.of, scene)
    just_named = tuple(each.slot for each in scene.entities[-1:] if each.group == scene.said)
    return scene.owner or just_named * (text.relation in relations.FACTS) or slots_of(IT, scene)


def _following(relation: str, text: Node, scene: Scene) -> Node:
    if not relations.is_by_meaning(scene, relation) and (made := relations.derived(scene, relation, text)):
        return made
    member = scene.member(
        Description(form="word" * (relation == "rhymes" or (relation == "sounds" and text.text.isalpha())))
    )
    scene.require(*relations.related(scene, member, relation, text))
    return member


@slots_of.register
def _part(part: m.Part, scene: Scene) -> Slots:
    owners = slots_of(part.of, scene) if part.of else None
    if part.unit == "blank":
        return tuple(
            blank for each in owners or scene.owner or scene.hand for blank in references.blanks(scene, each)
        )
    if part.unit in ("word", "name"):
        if part.of and part.unit == "name" and isinstance(m.core(part.of), m.Thing):
            _are_people(owners or (), scene)
        return references.words_of(scene, part, owners)
    owners = owners or scene.owner or (references.result(scene) if scene.stepped else slots_of(IT, scene))
    if pieces.is_whole(part) and part.unit == "letter":
        return owners
    if part.each and len(owners) == 1:
        owners = scene.words(owners[0]) if part.of else references.several(scene, "word")
    elif not (part.each or m.is_each(part.of) or len(owners) == 1 or scene.owner):
        owners = (scene.joined(owners),)
    found = [pieces.selected(scene, each, part) for each in owners]
    if loose := [place for each in found for place in each.places if place.kind == "any"]:
        if loose[0].children:  # "Two of its letters" can be dropped, and is no text.
            raise UnreadableError
        scene.pick("some_letter")
    scene.piece = found[0] if len(found) == 1 and not scene.owner else None
    return tuple(each.taken for each in found)


def _are_people(slots: Slots, scene: Scene) -> None:
    """Whatever has a last name is a person, though its noun was unknown."""
    for slot in slots:
        if (description := scene.description(slot)) and not description.sets:
            scene.update(slot, description=description._replace(sets=("person",)))
