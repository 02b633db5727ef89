"""The clauses of a relation: which of its subjects meet which of its objects, and how."""

from dataclasses import replace
from itertools import cycle

from db.text.letters import fold
from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.nouns import Description
from solvers.english.resolve import counts, pieces, references, relations, things
from solvers.english.resolve.pieces import as_words
from solvers.english.resolve.relations import equated, related
from solvers.english.resolve.scene import DESCRIBED, Clauses, Piece, Scene, Slots, wholes_of
from solvers.english.resolve.walk import IT, all_hold, holds, slots_of
from solvers.language.syntax import Node
from solvers.language.writing import (
    call,
    chain,
    function_of,
    index,
    literal,
    matches,
    node,
    number,
    rewritten,
)

_EQUALS = ("is", "becomes", "same")
_HOLDS = ("contains", "starts", "ends")
_OF_WORDS = (*_HOLDS, "has", "drawn", "only", "anagram", "rhymes")  # No single letter is their subject.
_OF_EACH = (*_HOLDS, "within", "rhymes", "synonym", "antonym")  # Their subjects are not joined.
# The marks for each subject being one of a plural, and for all making one: of several things, and of one.
_FOR_PLURALS = (("", "one_plural"), ("each_plural", ""))
_SHORTEST_RACK = 6


@holds.register
def _relates(relates: m.Relates, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    """What is said loosely is first put in plainer terms."""

    def rather(**changes: m.Text | str) -> Clauses:
        return _plainly(replace(relates, **changes), scene, subject, each)  # type: ignore[arg-type]

    other = relates.object
    subject = as_words(subject) if relates.relation in _OF_WORDS else subject
    match relates.relation, other and m.core(other):
        case "region", m.Literal(region):
            return things.in_region(scene, subject, region)
        case "more" | "fewer" | "as_many" as how, m.Part(unit) if isinstance(
            counted := relates.aspect, m.Part
        ):
            return [counts.compared(one, counted.unit, how, unit) for one in scene.all_now(subject)]
        case "in_letters_of", core:  # "Words in it" are made from it, and "an animal in it" is hidden.
            are_open = all(one and one.is_open for one in map(scene.description, subject))
            if not (are_open and isinstance(core, m.Literal) and core.text.isalpha()):
                raise UnreadableError
            return rather(relation="drawn")
        case "within", None if subject[0].kind == "literals":  # "K or Y is last."
            choice = m.Either(tuple(m.Literal(one.text) for one in subject[0].children))
            return _plainly(
                m.Relates("contains", choice, where=relates.where), scene, scene.unknowns[-1:], each
            )
        case "compound", _:
            return [node("compound", one) for one in subject]
        case "fills", _ if other:
            blanks = references.blanks(scene, scene.joined(slots_of(other, scene)))
            if len(blanks) != len(subject) > 1:
                raise UnreadableError
            return [equated(blank, one) for blank, one in zip(blanks, cycle(subject))]
        case "likewise", _:
            return _likewise(scene, subject)
        case "sounds", m.Part(count=count) as letters if letters == m.Part(count=count):
            return rather(object=m.Thing(("letter_name",), count or 1, many=not count))
        case "centre", m.Literal() as letter:
            scene.require(node("centre", *slots_of(letter, scene)))
            return rather(relation="contains")
        case "within", None | m.Pronoun("it") if all(one.kind == "literal" for one in subject):
            given = m.Both(tuple(m.Literal(one.text, apart=True) for one in subject))  # "The R is not third."
            return _plainly(
                m.Relates("contains", given, where=relates.where), scene, scene.unknowns[-1:], each
            )
        case "has" | "contains" | "is" | "becomes" | "same", m.Literal(given_letters, apart=True) if (
            len(given_letters) >= _SHORTEST_RACK and not scene.stepped and scene.prefers("rack", "no_rack")
        ):
            return rather(relation="drawn")
        case "has", m.Related() if other:  # "It has an anagram that is a fish."
            with scene.describing(subject):
                found = [one for one in slots_of(other, scene) if one.kind != "member"]
            return [equated(one, scene.member(Description())) for one in found]
        case "has", m.Both(texts) if all(_is_a_word(one) for one in texts):
            return rather(relation="becomes")  # "It has a five-letter word and a three-letter word."
        case "has", m.Thing(definite=False, count=count) if other and scene.is_prose:
            if count <= 2 and not scene.prefers("thing_had", "thing_held"):
                return rather(relation="contains")
            if count > 1:
                raise UnreadableError
            return [node("like", one, subject[0]) for one in slots_of(other, scene)]
        case "has", _:
            return rather(relation="contains")
    return rather()


def _is_a_letter(text: m.Text) -> bool:
    return len(counts.regex_of(text) or "") == 1


def _is_a_word(text: m.Text) -> bool:
    return isinstance(text, m.Such) and text.text == m.Thing(("word",))


def _plainly(relates: m.Relates, scene: Scene, subject: Slots, each: bool) -> Clauses:
    relation, other = relates.relation, relates.object
    if not subject:
        raise UnreadableError
    if relation == "contains" and subject[1:] and not each:
        are_its_words = wholes_of(subject)[1:] == () and subject[0].kind == "attribute"
        if are_its_words or scene.last_verb == "join":  # What they hide may span them.
            subject = (scene.joined(subject),)
    texts = scene.all_now(subject)
    if relates.aspect:
        return _compared(scene, subject, relates, relates.aspect)
    if other is None:
        return _without_object(scene, subject, relation)
    is_mixed = isinstance(other, m.Either) and not all(
        isinstance(m.core(one), m.Thing) for one in other.texts
    )
    if isinstance(other, m.Either) and is_mixed and not counts.regex_of(other):
        return holds(
            m.AnyOf(tuple(replace(relates, object=one) for one in other.texts)), scene, subject, each
        )
    # "Its first and last letters are both M."
    is_spread = _is_a_letter(other) and texts[0].kind == "index" and len(texts[0].children) > 2
    texts = _apart(scene, texts) if is_spread else texts
    may_be_letters = relation in (*_HOLDS, "bounds") or (
        relation in _EQUALS and (isinstance(other, m.Part | m.Either) or is_spread)
    )
    how = "same" if relation in _EQUALS else relation
    if may_be_letters and (clauses := counts.spelled_with(scene, texts, how, other, relates.where)):
        if isinstance(other, m.Literal) and not (other.apart or subject[1:] or scene.piece):
            scene.piece = (
                pieces.by_text(scene, subject[0], literal(other.text))
                if other.text[1:] and relation == "contains"
                else None
            )
        return clauses
    if relates.where and relates.where.side != "inside":
        if relates.where.side not in ("before", "after"):
            raise UnreadableError
        relation = "starts" if relates.where.side == "before" else "ends"
    if relation in _EQUALS:
        return _equal(scene, subject, other, relation, each)
    clauses = []
    for text, found in _paired(scene, subject, other, relation, each):
        clauses += related(scene, text, relation, found)
        if relation in (*_HOLDS, "spreads"):
            dropped = call("crossout", text, found) if relation == "spreads" else None
            scene.piece = Piece(text if subject[1:] else subject[0], text, found, dropped=dropped)
    return clauses


def _paired(
    scene: Scene, subject: Slots, other: m.Text, relation: str, each: bool
) -> list[tuple[Node, Node]]:
    texts, core, is_apart = (
        scene.all_now(subject),
        m.core(other),
        each or relation in (*_OF_EACH, "drawn", "only"),
    )
    is_single = not isinstance(core, m.Both | m.Part) and getattr(core, "count", 1) == 1
    if (
        texts[1:]
        and is_single
        and (
            is_apart
            or (things.is_plural(core) and scene.prefers(*_FOR_PLURALS[len(wholes_of(subject)) == 1]))
        )
    ):
        pairs = [(text, scene.joined(slots_of(other, scene))) for text in texts]
        if relation in _EQUALS and pairs[0][1] == pairs[1][1] and pairs[0][1].kind == "member":
            raise UnreadableError
        return pairs
    found = slots_of(other, scene)
    if set(found) <= set(texts) and (relation != "reverse" or not found):
        raise UnreadableError
    if len(texts) == 1 < len(found) and relation == "rhymes" and scene.has_words(subject[0]):
        texts = scene.all_now(scene.words(subject[0]))
    if len(found) == 1 < len(texts) and each and not isinstance(core, m.Literal):
        found = scene.words(found[0])
    are_as_many = len(texts) == len(found) > 1 and relation != "anagram"
    if are_as_many and (is_apart or scene.prefers("one_to_one", "end_to_end")):
        return list(zip(texts, scene.all_now(found), strict=True))
    if relation in _OF_EACH:
        return [(text, one) for text in texts for one in scene.all_now(found)]
    return [(scene.joined(subject), scene.joined(found))]


def _equal(scene: Scene, subject: Slots, other: m.Text, relation: str, each: bool) -> Clauses:
    core, conditions = (other.text, other.conditions) if isinstance(other, m.Such) else (other, ())
    are_members = all(one.kind == "member" for one in scene.all_now(subject))
    match core:
        case m.Related() if are_members or not conditions:
            source = core.of or (IT if scene.owner else m.Pronoun("original"))
            return holds(m.Relates(core.relation, source), scene, subject, each) + all_hold(
                conditions, scene, subject
            )
        case m.Thing((), another=False) if conditions and isinstance(conditions[0], m.Relates):
            return all_hold(conditions, scene, subject)  # "It is a palindrome."
        case m.Thing(many=False) if relation != "becomes" and things.redescribed(scene, subject, core):
            with scene.describing(subject):
                return [*all_hold(conditions, scene, subject), DESCRIBED]
    pairs = _paired(scene, subject, other, relation, each)
    for text, found in pairs:
        if text.kind == "member" and {each.kind for each in found.walk()} <= {"literal", "sum"}:
            raise UnreadableError
        if found.kind == "literal" and found.text[2:] and text.kind not in ("index", "attribute"):
            scene.pick("equals_given")
        if found.kind == "member" and found in text.walk():
            scene.pick("itself_again")
    return [equated(text, found) for text, found in pairs]


def _without_object(scene: Scene, subject: Slots, relation: str) -> Clauses:
    texts = scene.all_now(subject)
    if relations.of_itself(texts[0], relation) is not None:
        texts = (scene.joined(subject),) if relation == "palindrome" and not scene.entity(texts[0]) else texts
        return [clause for text in texts for clause in relations.of_itself(text, relation) or ()]
    others = [each.slot for each in scene.entities if each.slot not in subject]
    if relation == "different" and not others and [each.kind for each in texts] == ["member"]:
        return [chain(call("len", call("distinct", texts[0])), "=", call("len", texts[0]))]
    if relation not in ("within", "drawn"):
        return relations.mutual(scene, _apart(scene, texts), relation)
    if not others:
        raise UnreadableError
    return [clause for text in texts for clause in related(scene, text, relation, others[-1])]


def _apart(scene: Scene, texts: Slots) -> Slots:
    """The two or more texts that a subject stands for, when they are compared."""
    if texts[1:]:
        return texts
    [text] = texts
    places = text.children[1:] if text.kind == "index" else ()
    if len(places) == 1 and places[0].kind == "range":
        first, last = (int(each.text) for each in places[0].children)
        places = tuple(map(number, range(first, last + 1)))
    if places[1:]:
        return tuple(index(text.children[0], place) for place in places)
    earlier = [each.slot for each in reversed(scene.entities) if each.slot not in text.walk()]
    owners = [each.slot for each in scene.entities[:1] if each.slot != text]
    return references.one_of(scene, [(text, each) for each in earlier or owners])


def _compared(scene: Scene, subject: Slots, relates: m.Relates, aspect: m.Text) -> Clauses:
    """By one aspect of each, such as its last name."""
    if isinstance(aspect, m.Part):
        aspect = replace(aspect, each=False, but=relates.relation == "differs")
    elif relates.relation == "differs":
        raise UnreadableError

    def of(slot: Node) -> Node:
        with scene.describing((slot,)):
            return scene.joined(slots_of(aspect, scene))

    texts, others = scene.all_now(subject), slots_of(relates.object, scene) if relates.object else ()
    if relates.relation != "only":
        return relations.mutual(
            scene, tuple(map(of, texts + others if others else _apart(scene, texts))), "same"
        )
    if {each.kind for each in others} != {"literal"}:
        raise UnreadableError
    return [matches(of(one), f"^[{fold(''.join(each.text for each in others))}]+$") for one in subject]


def _likewise(scene: Scene, subject: Slots) -> Clauses:
    """What was said of an example holds of the subject, and of a new thing for each further text of it."""
    shown = [each for each in scene.clauses if all(one.kind != "member" for one in each.walk())]
    trees = {tree for each in shown for tree in each.walk()}
    if not (given := [each.slot for each in scene.entities if each.slot in trees and each.slot.text[2:]]):
        raise UnreadableError
    others = [scene.member(Description()) for _ in given[len(subject) :]]
    counterparts = dict(zip(given, (*subject, *others), strict=False))
    wordplay = [each for each in shown if each.children and function_of(each.children[0]) != "len"]
    return [rewritten(each, counterparts.get) for each in wordplay if not set(given).isdisjoint(each.walk())]
