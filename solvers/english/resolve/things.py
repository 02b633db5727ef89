"""Brings a new thing into the scene, or says more of one that is there."""

from db.text.letters import fold_words
from db.text.nouns import singular
from db.text.shapes import countries, us_states
from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.nouns import Description, described
from solvers.english.resolve import references, relations
from solvers.english.resolve.scene import Clauses, Scene, Slots
from solvers.english.resolve.walk import all_hold, slots_of
from solvers.language.writing import attribute, call, chain, literal, name, node, number

_MOST_OF_A_KIND = 6
_MOST_APART, _IN_ROWS = 2, ("state_code", "element_symbol", "letter_name")  # More of these are one row.


@slots_of.register
def _thing(thing: m.Thing, scene: Scene) -> Slots:
    if thing.definite and (found := references.antecedents(scene, thing)):
        return found
    description, nouns = _description(thing, scene), _nouns(thing)
    is_a_name = (thing.bare or thing.definite) and not {"surname", "given_name"}.isdisjoint(description.sets)
    if thing.count > _MOST_APART and description.sets and description.sets[0] in _IN_ROWS:
        return (call("many", name(description.sets[0]), number(thing.count)),)
    if thing.ordinal or not 0 < thing.count <= _MOST_OF_A_KIND:
        raise UnreadableError
    if is_a_name and any(map(scene.is_person, scene.unknowns)):  # "The surname" is theirs.
        raise UnreadableError
    if (
        scene.implied
        and description.sets
        and {each.kind for each in scene.clauses} - {"described"} == {"clue"}
    ):
        raise UnreadableError  # What came before it was only a remark.
    if thing.definite and scene.entities:
        scene.pick("definite_but_new")
    scene.choices.pick(("thing",), len(scene.entities))
    found = (*scene.implied, *(scene.member(description) for _ in range(thing.count - len(scene.implied))))
    for slot in found:
        scene.update(slot, description=description, nouns=nouns, group=scene.said, is_plural=is_plural(thing))
        if thing.plural and _has_a_plural_head(thing) and scene.hand and not description.is_open:
            scene.require(relations.is_a_plural(slot))
    if thing.many:
        scene.require(node("many", found[0]))
    scene.topic, scene.implied = found, ()
    return found


def _has_a_plural_head(thing: m.Thing) -> bool:
    return singular(thing.head) != thing.head


def is_plural(text: m.Text) -> bool:
    """As "birds" is, and "two birds" is not."""
    return isinstance(text, m.Thing) and text.count == 1 and _has_a_plural_head(text)


def _nouns(thing: m.Thing) -> frozenset[str]:
    return frozenset(map(singular, thing.nouns))


def _description(thing: m.Thing, scene: Scene) -> Description:
    """A bare "another" is of the last thing's kind."""
    description = described(thing.nouns, scene.own_sets)
    is_bare = description.is_open and not (description.clue or description.form or "thing" in thing.nouns)
    if scene.unknowns and is_bare and (thing.another or "one" in thing.nouns):
        return scene.description(scene.unknowns[-1]) or description
    return description


@slots_of.register
def _either(text: m.Either, scene: Scene) -> Slots:
    if given := [node("quoted", text=each.text) for each in text.texts if isinstance(each, m.Literal)]:
        if len(given) < len(text.texts):
            raise UnreadableError
        return (node("literals", *given),)
    things = [each for each in map(m.core, text.texts) if isinstance(each, m.Thing) and not each.definite]
    ends = [each for each in (text.texts[0], text.texts[-1]) if isinstance(each, m.Such)]
    if len(things) < len(text.texts) or len(ends) < sum(not isinstance(each, m.Thing) for each in text.texts):
        raise UnreadableError
    found = (scene.member(Description.union([described(each.nouns, scene.own_sets) for each in things])),)
    scene.update(found[0], nouns=frozenset[str]().union(*map(_nouns, things)), is_plural=is_plural(things[0]))
    with scene.describing(found):
        scene.require(*all_hold(tuple(each for end in ends for each in end.conditions), scene, found))
    scene.topic = found
    return found


def redescribed(scene: Scene, subject: Slots, thing: m.Thing) -> bool:
    """As "it is a kitchen tool" does, it may say more of these members. Else it names a new one."""
    more, entities = described(thing.nouns, scene.own_sets), list(map(scene.entity, scene.all_now(subject)))
    if thing.count not in (1, len(subject)) or not all(each and each.description for each in entities):
        return False
    if thing.definite and references.antecedents(scene, thing):
        return False
    for entity in filter(None, entities):
        known = entity.description or more
        if known.sets and not known.wider_sets.issuperset(more.sets):
            if not more.wider_sets.issuperset(known.sets):
                return False
            known = known._replace(sets=more.sets)
        scene.update(entity.slot, description=known.merged(more), nouns=entity.nouns | _nouns(thing))
    return True


def in_region(scene: Scene, subject: Slots, region: str) -> Clauses:
    """As in "a city in Ohio"."""
    places = {"state": us_states(), "country": countries()}
    keys = [key for key, names in places.items() if region in map(fold_words, names)]
    clauses = []
    for slot in subject:
        if not (description := scene.description(slot)) or "city" not in description.wider_sets:
            raise UnreadableError
        if region in ("us", "usa", "united states", "america"):
            scene.update(slot, description=description._replace(sets=("us_city",)))
        elif keys:
            clauses.append(chain(attribute(slot, keys[0]), "=", literal(region)))
        else:
            raise UnreadableError
    return clauses
