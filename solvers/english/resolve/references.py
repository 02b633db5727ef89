"""Finds what "it", "the result", "the bird" and "the last name" refer to."""

from collections.abc import Iterable

from db.text.nouns import singular
from solvers.english.choosing import UnreadableError
from solvers.english.meaning import Part, Pronoun, Thing
from solvers.english.nouns import Description, described
from solvers.english.resolve.scene import EQUALS, Scene, Slots, whole_of, wholes_of
from solvers.language.syntax import Node
from solvers.language.writing import attribute, call, chain, gathered, node, number

_MOST_OLDER = 3


def one_of(scene: Scene, candidates: Iterable[Slots]) -> Slots:
    """The likeliest come first."""
    distinct = [each for each in dict.fromkeys(candidates) if each][:_MOST_OLDER]
    if not distinct:
        raise UnreadableError
    options = ("", "older", "oldest")[: len(distinct)]
    return distinct[scene.choices.pick(options, tuple(distinct)) if len(distinct) > 1 else 0]


def result(scene: Scene) -> Slots:
    """All that is in hand, or only what was last edited."""
    hand, focus = scene.hand, scene.focus
    if not hand:
        raise UnreadableError
    if focus and focus != hand and scene.versions:
        owners = wholes_of(focus)
        if len(focus) > 1 and owners == hand:
            return focus if len(hand) > 1 or focus == scene.words(hand[0]) else hand
        if not scene.prefers(*_with_the_rest(scene) if owners == hand else ("", "one_of_several")):
            return focus
    return hand


def _with_the_rest(scene: Scene) -> tuple[str, str]:
    """The marks for taking an edited word with the others, and for taking it alone."""
    if scene.versions.get(scene.focus[0], scene.focus[0]).kind == "scrambled":
        return "scrambled_in_place", ""
    is_a_name = scene.is_person(whole_of(scene.focus[0]))
    return ("with_other_names", "name_alone") if is_a_name else ("with_other_words", "word_alone")


def pronoun(scene: Scene, text: Pronoun) -> Slots:
    match text.kind:
        case "nothing":
            return ()
        case "original":
            return scene.origin if scene.origin and not scene.stepped else scene.hand or scene.owner
        case "them" if len(scene.hand) < 2 and (text.each or not scene.stepped):
            return several(scene, "word", or_one=not text.each or any(map(scene.is_one_word, scene.hand)))
        case "it" if len(scene.hand) > 1 and len(scene.focus) == 1 and not scene.versions:
            return scene.focus
        case "it" if not scene.stepped:
            return one_of(scene, [scene.hand or scene.owner, scene.origin])
    return result(scene) if scene.hand else scene.owner


def antecedents(scene: Scene, thing: Thing) -> Slots:
    """The earlier things that a definite noun phrase names. None if it names a new one."""
    head = singular(thing.head)
    description = described(thing.nouns, scene.own_sets)
    fitting = [
        each.slot
        for each in scene.entities
        if each.description and not description.kinds and set(description.sets) & each.description.wider_sets
    ] or [each.slot for each in scene.entities if head in each.nouns and not description.is_open]
    is_plural = thing.each or thing.count > 1 or (bool(thing.nouns) and head not in thing.nouns)
    if description.is_open and not description.clue and scene.entities:
        unit = "name" if head == "name" else "word"
        if is_plural or thing.ordinal:
            found = several(scene, unit, or_one=True)
            is_the_only = thing.ordinal == len(found) == 1 and scene.is_one_word(found[0])
            return _nth(found, thing.ordinal) if thing.ordinal and not is_the_only else found
        called = [(each.slot,) for each in reversed(scene.entities) if head in each.nouns]
        others = [(each.slot,) for each in reversed(scene.entities)]
        if thing.known and scene.owner:  # "That word" is not the one being described.
            return one_of(scene, (each for each in (*called, *others) if each[0] not in scene.owner))
        current = result(scene) if scene.stepped else scene.focus if len(scene.focus) == 1 else ()
        return one_of(
            scene,
            [scene.owner, current, *called, *others] if scene.stepped or not called else called + others,
        )
    if thing.known and not fitting:
        said = [each.slot for each in scene.entities if each.description and head in each.description.written]
        fitting = said or list(scene.unknowns)
    if thing.ordinal and fitting:
        return _nth(tuple(fitting), thing.ordinal)
    return (
        tuple(fitting) if is_plural or not fitting else one_of(scene, [(each,) for each in reversed(fitting)])
    )


def several(scene: Scene, unit: str, or_one: bool = False) -> Slots:
    """What "both words" or "the names" are: some things, or the words of one."""
    near = scene.owner or scene.hand
    if unit == "word" and (parts := _parts(scene, near)):
        return parts
    recent = [whole_of(each) for each in near if len(near) == 1] + [
        each.slot for each in reversed(scene.entities)
    ]
    worded = [scene.words(each) for each in recent if scene.has_words(each)][:1]
    everything = [scene.unknowns] if scene.unknowns[1:] else []
    if len(near) > 1:
        return one_of(scene, [near, *everything])
    if scene.owner and not (or_one or scene.is_one_word(whole_of(near[0]))):
        return one_of(scene, [scene.words(whole_of(near[0])), *everything])
    if near and (unit == "name" or any(map(scene.has_words, (whole_of(near[0]), *scene.origin)))):
        candidates = worded + everything
    else:
        candidates = everything + worded
    if candidates or not near:
        return one_of(scene, candidates)
    return near if or_one else scene.words(near[0])


def _parts(scene: Scene, near: Slots) -> Slots:
    """A compound word's parts are words of their own, which are taken in hand once they are spoken of."""
    if len(near) == 1 and node("compound", *near) in scene.clauses and not (scene.parts or scene.versions):
        scene.parts = tuple(scene.member(Description(form="word")) for _ in range(2))
        scene.require(*(chain(call("len", each), ">=", number(3)) for each in scene.parts))
        scene.require(chain(near[0], "=", gathered("sum", scene.parts)))
    if scene.parts and not scene.stepped:
        scene.take(scene.parts)
    return scene.parts


def blanks(scene: Scene, phrase: Node) -> Slots:
    """The words that its form left open."""
    given = {each.children[0] for each in scene.clauses if each.children[1:2] == (EQUALS,)}
    if given.isdisjoint(words := scene.words(phrase)):
        raise UnreadableError
    return tuple(each for each in words if each not in given)


def words_of(scene: Scene, part: Part, owners: Slots | None) -> Slots:
    """The words or names at these places. With no owner, "the second word" may be the second thing."""
    if owners is None and part.unit == "name" and part.places and (people := _people(scene)):
        owners = people
    if owners is None:
        groups = [several(scene, part.unit, or_one=part.each and not part.places)]
    else:
        groups = [_words_or_ends(scene, each, part) for each in owners]
    if not part.places and "middle" not in part.qualities:
        return tuple(word for words in groups for word in words)
    found: list[Node] = []
    for words in groups:
        is_counted = scene.known(call("wordcount", whole_of(words[0]))) or whole_of(words[0]) == words[0]
        places = [at for each in part.places for at in range(each.first, each.last + 1)] or [2]
        if not is_counted and (max(places) > 2 or not part.places or min(places) < -1):
            found += [node("call", attribute(whole_of(words[0]), "word"), number(at)) for at in places]
            continue
        if not is_counted and (2 in places or len(places) > 1):
            scene.require(chain(call("wordcount", whole_of(words[0])), "=", number(2)))
        found += [each for at in places for each in _nth(words, at)]
    return tuple(found)


def _words_or_ends(scene: Scene, owner: Node, part: Part) -> Slots:
    """ "The last name of the surname" is the surname."""
    if node("compound", owner) in scene.clauses:
        return _parts(scene, (owner,)) or scene.words(owner)
    return (owner,) if whole_of(owner) != owner and part.unit == "name" else scene.words(owner)


def _people(scene: Scene) -> Slots:
    near = wholes_of(scene.owner or scene.hand)
    people = [(each.slot,) for each in reversed(scene.entities) if scene.is_person(each.slot)]
    if near and (scene.owner or all(map(scene.is_person, near)) or not people):
        return near if scene.owner else one_of(scene, [near, *people])
    return one_of(scene, people) if people else ()


def _nth(slots: Slots, place: int) -> Slots:
    if abs(place) > len(slots) or len(slots) < 2:
        raise UnreadableError
    return (slots[place - (place > 0)],)
