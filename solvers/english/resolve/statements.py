"""Walks a statement's meaning: its texts become slots, and its predicates clauses."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace

from db.text.letters import fold, fold_words
from db.text.nouns import singular
from db.text.shapes import countries, us_states
from solvers.english.choosing import Choices, UnreadableError
from solvers.english.meaning import (
    After,
    AllOf,
    AnyOf,
    Aside,
    Both,
    Claim,
    Clue,
    Count,
    Detail,
    Edit,
    Edited,
    Either,
    Fits,
    Ladder,
    Lengths,
    Literal,
    Name,
    Not,
    Part,
    Predicate,
    Pronoun,
    Related,
    Relates,
    Statement,
    Such,
    Text,
    Thing,
)
from solvers.english.nouns import Description, described
from solvers.english.resolve import pieces, references, relations
from solvers.english.resolve.editing import Editor, is_each
from solvers.english.resolve.relations import Clauses, equated, related
from solvers.english.resolve.scene import Entity, Piece, Scene, Slots, whole_of
from solvers.english.vocabulary import FRAMING, SMALL
from solvers.language.syntax import Node
from solvers.language.writing import (
    attribute,
    call,
    chain,
    function_of,
    gathered,
    index,
    literal,
    node,
    number,
    rewritten,
)

_MOST_OF_A_KIND = 6
_EQUALS = ("is", "becomes", "same")
_OF_A_WORD = ("has", "contains", "starts", "ends", "drawn", "only", "anagram", "rhymes")
_POINTERS = frozenset({"this", "these", "those", "it", "its", "them", "their", "they", "such"})
_UNREAD_STEPS = {
    "guess_scramble": Edit("scramble"),
    "guess_drop": Edit("drop", Part(count=1)),
    "guess_change": Edit("change", Part(count=1)),
    "guess_add": Edit("add", Part(count=1)),
}


def after(scene: Scene, statement: Statement, choices: Choices) -> Scene:
    """The scene once the statement is made. Raises UnreadableError if it makes no sense there."""
    scene = copy(scene)
    scene.choices, scene.said, scene.unread = choices, scene.said + 1, ()
    match statement:
        case Aside(needs_a_puzzle=True) if not any(each.description for each in scene.entities):
            raise UnreadableError
        case Aside(restarts=True) if scene.origin:
            scene.take(scene.origin)
        case Name():
            if statement.unasked and (
                isinstance(core := _core(statement.text), Pronoun) or (isinstance(core, Part) and not core.of)
            ):
                raise UnreadableError
            if statement.unasked and any(each.description and not each.is_implied for each in scene.entities):
                scene.pick("late_mention")
            _name(scene, statement.text)
        case Edit():
            Editor(scene, statement, slots_of).apply()
            scene.topic = scene.hand
        case Claim():
            _claim(scene, statement)
        case Ladder():
            scene.require(call("ladder", literal(statement.start.text), literal(statement.end.text)))
    return scene


def concluded(scene: Scene, choices: Choices) -> Scene:
    """What is still in hand at the end must come to something, as in "unscramble tnecal"."""
    scene = copy(scene)
    scene.choices, scene.said = choices, scene.said + 1
    has_unknowns = any(each.description for each in scene.entities)
    if scene.versions or (scene.hand and not has_unknowns and not scene.clauses):
        text = scene.joined(references.result(scene))
        if has_unknowns and text.kind != "member" and any(text in each.children for each in scene.clauses):
            return scene
        if has_unknowns:
            scene.pick("guess_result")
        if text.kind == "literal":
            raise UnreadableError
        scene.require(equated(scene.member(Description(famous=text.kind == "attribute")), text))
    return scene


def _name(scene: Scene, text: Text) -> None:
    earlier, hand = {each.slot for each in scene.entities}, scene.hand
    implied = [each.slot for each in scene.entities if each.is_implied]
    found = scene.topic = slots_of(scene, text)
    if implied and isinstance(_core(text), Related):
        scene.require(equated(implied[0], found[0]))
    if isinstance(text, Part) and len(found) > 1 and found == scene.words(whole := whole_of(found[0])):
        found = scene.topic = (whole,)  # As in "the first and last names of".
    if not found:
        raise UnreadableError
    is_new = earlier.isdisjoint(each for slot in found for each in slot.walk())
    if (
        is_new
        and hand
        and (scene.stepped or not scene.origin)
        and not scene.pick("named_besides", "named_afresh")
    ):
        scene.hand, scene.focus = hand + found, found
        return
    if is_new:
        scene.versions, scene.origin, scene.stepped = {}, (), False
    scene.take(found)
    scene.stepped = scene.stepped or not is_new


def _claim(scene: Scene, claim: Claim) -> None:
    if isinstance(claim.subject, Edited):
        claim = Claim(After(claim.predicate, claim.subject.edits), claim.subject.text, claim.each)
    known = len(scene.entities)
    is_about_something = claim.subject in (None, Pronoun("it")) or (
        isinstance(claim.subject, Part) and not claim.subject.of
    )
    if is_about_something and not scene.topic:
        scene.topic = (scene.member(Description()),)
        scene.update(scene.entities[-1]._replace(is_implied=True))
        scene.take(scene.hand or scene.topic)
    predicate = claim.predicate
    if claim.subject is None:
        subject = scene.topic
    elif (
        claim.subject == Pronoun("result")
        and not scene.hand
        and isinstance(predicate, After)
        and predicate.edits
    ):
        subject = ()
    else:
        subject = _subject(scene, claim.subject)
        if (
            len(scene.entities) > known
            and not scene.stepped
            and isinstance(_core(claim.subject), Thing | Literal | Both)
        ):
            if not scene.hand or any(each.description for each in scene.entities[known:]):
                scene.origin = tuple(each for each in scene.hand if each.kind == "literal")
                scene.take(subject)
        scene.topic = subject if isinstance(_core(claim.subject), Thing) else scene.topic
    is_outcome = claim.subject == Pronoun("result") or (
        scene.stepped and bool({*map(whole_of, subject)} & {*map(whole_of, scene.hand)})
    )
    is_redescribed = not scene.stepped and isinstance(predicate, Relates) and predicate.relation == "is"
    is_outcome = is_outcome and claim.subject is not None and not is_redescribed
    while isinstance(predicate, After):
        if subject and subject != scene.hand and set(predicate.edits) - {Edit("join")}:
            scene.take(subject)
        if (
            Edit("join") in predicate.edits
            and len(subject) > 1
            and not scene.stepped
            and not isinstance(getattr(predicate.predicate, "object", None), Both)
        ):
            subject = (scene.joined(subject),)
        for edit in (each for each in predicate.edits if each != Edit("join")):
            Editor(scene, edit, slots_of).apply()
            subject, is_outcome = references.result(scene), True
        predicate = predicate.predicate
    each = claim.each or is_each(claim.subject)
    if (
        is_outcome
        and not scene.stepped
        and len(subject) == 1
        and isinstance(predicate, Relates)
        and predicate.relation == "becomes"
    ):
        if chosen := scene.pick("no_step", *_UNREAD_STEPS):
            Editor(scene, list(_UNREAD_STEPS.values())[chosen - 1], slots_of).apply()
    if not is_outcome or isinstance(predicate, Count | Lengths | Clue):
        scene.require(*holds(scene, subject, predicate, each))
        return
    _outcome(scene, subject, predicate, each)


def _outcome(scene: Scene, subject: Slots, predicate: Predicate, each: bool) -> None:
    """The edits end here, and what they came to is taken in hand."""
    texts = (
        tuple(map(scene.now, subject))
        if len(subject) != 1 or not each
        else tuple(map(scene.now, scene.focus))
    )
    if len(texts) > 1 and texts == subject and whole_of(subject[0]) != subject[0] and not each:
        texts = (scene.joined(subject),)
    known, start = len(scene.entities), tuple(dict.fromkeys(map(whole_of, scene.hand)))
    start = (
        tuple(each.slot for each in scene.entities if any(each.slot in slot.walk() for slot in start))
        or start
    )
    scene.versions, scene.stepped, scene.piece = {}, False, None
    scene.take(start)
    scene.origin, before = (), scene.origin
    if isinstance(predicate, Relates) and predicate.relation == "is":
        predicate = replace(predicate, relation="becomes")
    scene.require(*holds(scene, texts, predicate, each))
    new = tuple(each.slot for each in scene.entities[known:])
    scene.origin = before if start == before else start
    if scene.piece:  # It holds something, and so is still to be worked on.
        scene.take((scene.piece.slot,))
    elif new:
        scene.take(scene.topic if set(scene.topic) <= set(new) else new)
    else:
        scene.take(texts)
    scene.topic = scene.topic if set(scene.topic) <= set(new) else new or scene.hand


def _subject(scene: Scene, text: Text) -> Slots:
    """Inside a description, "it" is the thing described."""
    return scene.owner if scene.owner and text == Pronoun("it") else slots_of(scene, text)


def _core(text: Text) -> Text:
    return _core(text.text) if isinstance(text, Such | Edited) else text


@contextmanager
def _describing(scene: Scene, slots: Slots) -> Iterator[None]:
    owner, scene.owner = scene.owner, slots
    yield
    scene.owner = owner


# Texts.


def slots_of(scene: Scene, text: Text) -> Slots:
    match text:
        case Literal():
            if not scene.entity(given := literal(text.text)):
                scene.entities += (Entity(given, frozenset(), None, scene.said),)
            return (given,)
        case Thing():
            return _thing(scene, text)
        case Pronoun():
            return references.pronoun(scene, text)
        case Both():
            scene.topic = tuple(slot for each in text.texts for slot in slots_of(scene, each))
            return scene.topic
        case Either():
            return (_either(scene, text),)
        case Such(
            text=Related(relation="anagram") as anagram,
            conditions=(Count(unit="word", amount=amount), *others),
        ) if 1 < amount.low == amount.high and not scene.pick("words_apart", "one_phrase"):
            source = scene.joined(_source(scene, anagram))
            found = _thing(scene, Thing(("words",), amount.low))
            scene.require(equated(source, gathered("sum", found), "~"))
            _describe(scene, found, tuple(others))
            return found
        case Such():
            found = slots_of(scene, text.text)
            found = (
                tuple(relations.spelled_out(scene, each) for each in found)
                if isinstance(text.text, Related)
                else found
            )
            _describe(scene, found, text.conditions)
            return found
        case Edited():
            inner = copy(scene)
            inner.origin, inner.versions, inner.piece = (), dict(scene.versions), None
            inner.take(slots_of(inner, text.text))
            for edit in text.edits:
                Editor(inner, edit, slots_of).apply()
            edited = inner.joined(references.result(inner))
            scene.entities, scene.clauses, scene.runs, scene.unread = (
                inner.entities,
                inner.clauses,
                inner.runs,
                inner.unread,
            )
            return (edited,)
        case Related():
            return tuple(_following(scene, text.relation, scene.now(each)) for each in _source(scene, text))
    owners = slots_of(scene, text.of) if text.of else None
    if text.unit in ("word", "name"):
        if owners and isinstance(_core(text.of or text), Thing) and text.unit == "name":
            _are_people(scene, owners)
        return references.words_of(scene, text, owners)
    owners = (
        owners
        or scene.owner
        or (references.result(scene) if scene.stepped else references.pronoun(scene, Pronoun("it")))
    )
    if pieces.is_whole(text) and text.unit == "letter":
        return owners
    if text.each and len(owners) == 1:
        owners = references.several(scene, "word") if not text.of else scene.words(owners[0])
    elif not (text.each or is_each(text.of) or len(owners) == 1 or scene.owner):
        owners = (scene.joined(owners),)
    found = [pieces.selected(scene, each, text) for each in owners]
    if any(place.kind == "any" and place.children for each in found for place in each.places):
        raise UnreadableError
    if any(each.places == (pieces.ANY,) for each in found):
        scene.pick("some_letter")
    scene.piece = found[0] if len(found) == 1 and not scene.owner else None
    return tuple(each.taken for each in found)


def _are_people(scene: Scene, slots: Slots) -> None:
    """Whatever has a last name is a person, though its noun was unknown."""
    for entity in filter(None, map(scene.entity, slots)):
        if entity.description and not entity.description.sets:
            scene.update(entity._replace(description=entity.description._replace(sets=("person",))))


def _source(scene: Scene, text: Related) -> Slots:
    if text.of:
        return slots_of(scene, text.of)
    last = tuple(each.slot for each in scene.entities[-1:] if each.group == scene.said)
    return (
        scene.owner
        or (last if last and text.relation in relations.FACTS else ())
        or references.pronoun(scene, Pronoun("it"))
    )


def _following(scene: Scene, relation: str, text: Node) -> Node:
    if (
        not relations.is_by_meaning(scene, relation)
        and (made := relations.derived(scene, relation, text)) is not None
    ):
        return made
    member = scene.member(Description(form="word" * (relation == "rhymes")))
    scene.require(*related(scene, member, relation, text))
    return member


def _thing(scene: Scene, thing: Thing) -> Slots:
    if thing.definite and (found := references.antecedents(scene, thing)):
        return found
    if thing.ordinal or not 0 < thing.count <= _MOST_OF_A_KIND:
        raise UnreadableError
    if thing.definite and scene.entities:
        scene.pick("definite_but_new")
    description, nouns = _description(scene, thing), frozenset(map(singular, thing.nouns))
    is_of_a_person = not {"surname", "given_name"}.isdisjoint(description.sets) and (
        thing.bare or thing.definite
    )
    if is_of_a_person and any(scene.is_person(each.slot) for each in scene.entities):
        raise UnreadableError
    scene.choices.pick(("thing",), len(scene.entities))
    implied = [each.slot for each in scene.entities if each.is_implied]
    if implied:
        scene.update(Entity(implied[0], nouns, description, scene.said))
    found = (*implied, *(scene.member(description, nouns) for _ in range(thing.count - len(implied))))
    if (
        thing.plural
        and thing.nouns
        and singular(thing.nouns[-1]) != thing.nouns[-1]
        and not description.is_open
        and scene.hand
    ):
        scene.require(*(clause for each in found for clause in relations.of_itself(each, "plural") or ()))
    if thing.count == 1 and thing.nouns and singular(thing.nouns[-1]) != thing.nouns[-1]:
        scene.update(Entity(found[0], nouns, description, scene.said, is_plural=True))
    if thing.many:
        scene.require(node("many", found[0]))
    scene.topic = found
    return found


def _description(scene: Scene, thing: Thing) -> Description:
    """ "Another" and "another one" are of the last thing's kind."""
    description = described(thing.nouns, scene.own_sets)
    earlier = [each.description for each in scene.entities if each.description]
    is_bare = description.is_open and not (description.clue or description.form)
    return (
        earlier[-1]
        if earlier and is_bare and (thing.another or "one" in thing.nouns) and "thing" not in thing.nouns
        else description
    )


def _either(scene: Scene, text: Either) -> Node:
    if given := [node("quoted", text=each.text) for each in text.texts if isinstance(each, Literal)]:
        if len(given) < len(text.texts):
            raise UnreadableError
        return node("literals", *given)
    things = [each for each in map(_core, text.texts) if isinstance(each, Thing) and not each.definite]
    each = [described(thing.nouns, scene.own_sets) for thing in things]
    if len(things) < len(text.texts) or any(isinstance(one, Such | Edited) for one in text.texts[1:-1]):
        raise UnreadableError
    is_open = any(one.is_open for one in each)
    sets = tuple(name for one in each if not (one.kinds or is_open) for name in one.sets)
    kinds = tuple(kind for one in each if not is_open for kind in one.kinds)
    clue = tuple(word for one in each for word in one.clue)
    nouns = frozenset(singular(noun) for thing in things for noun in thing.nouns)
    scene.topic = found = (
        scene.member(
            Description(sets, kinds, clue, written=sum((one.written for one in each), ()), is_union=True),
            nouns,
        ),
    )
    for one in (text.texts[0], text.texts[-1]):
        _describe(scene, found, one.conditions if isinstance(one, Such) else ())
    return found[0]


def _describe(scene: Scene, slots: Slots, conditions: tuple[Predicate, ...]) -> None:
    for condition in conditions:
        with _describing(scene, slots):
            scene.require(*holds(scene, slots, condition))
    scene.topic = slots


# Predicates.


def holds(scene: Scene, subject: Slots, predicate: Predicate, each: bool = False) -> Clauses:
    """The clauses that say so. Those that only define a text on the way are required at once."""
    if not subject:
        raise UnreadableError
    is_of_a_word = (
        isinstance(predicate, Count | Lengths | Clue | Fits)
        or getattr(predicate, "relation", "") in _OF_A_WORD
    )
    if is_of_a_word and any(map(pieces.is_one_letter, subject)):
        raise UnreadableError
    match predicate:
        case AllOf():
            return [
                clause
                for one in predicate.predicates
                for clause in holds(scene, subject, one, each or predicate.each)
            ]
        case AnyOf():
            options = [holds(scene, subject, one, each) for one in predicate.predicates]
            return [gathered("either", [gathered("both", _plain(clauses)) for clauses in options])]
        case Not():
            clauses = _plain(holds(scene, subject, predicate.predicate, each))
            is_one = isinstance(predicate.predicate, Count | Lengths | Fits)
            return [node("negate", one) for one in ([gathered("both", clauses)] if is_one else clauses)]
        case Detail():
            before = copy(scene)
            try:
                if scene.choices.pick(("", "detail_left"), predicate.tokens):
                    raise UnreadableError
                scene.require(*holds(scene, subject, predicate.predicate, each))
            except UnreadableError:
                vars(scene).update(vars(before), unread=(*before.unread, predicate.tokens))
            return [node("described")]
        case Claim():
            with _describing(scene, subject):
                inner = _subject(scene, predicate.subject) if predicate.subject else subject
                return holds(
                    scene,
                    inner,
                    predicate.predicate,
                    is_each(predicate.subject) or (len(subject) > 1 and len(inner) > 1 and each),
                )
        case After():
            if not predicate.edits:
                return holds(scene, subject, predicate.predicate, each)
            hand, focus = scene.hand, scene.focus
            scene.take(subject)
            edited = slots_of(scene, Edited(Pronoun("result"), predicate.edits))
            clauses = holds(scene, edited, predicate.predicate)
            scene.hand, scene.focus = hand, focus
            return clauses
        case Count():
            return _count(scene, subject, predicate, each)
        case Lengths() if len(subject) == len(predicate.lengths) > 1:
            pairs = zip(subject, predicate.lengths, strict=True)
            return [
                clause
                for one, length in pairs
                for clause in relations.of_lengths(scene, scene.now(one), (length,))
            ]
        case Lengths():
            return [
                clause
                for one in subject
                for clause in relations.of_lengths(scene, scene.now(one), predicate.lengths)
            ]
        case Fits():
            return [
                clause
                for one in subject
                for clause in relations.fitting(scene, scene.now(one), predicate.pattern)
            ]
        case Clue():
            return _clue(scene, subject, predicate)
    return _relates(scene, subject, predicate, each)


def _plain(clauses: Clauses) -> Clauses:
    """A clue only ranks, so it can be neither denied nor one of two options."""
    if not clauses or any(
        each.kind not in ("chain", "matches", "negate", "either", "both") for each in clauses
    ):
        raise UnreadableError
    return clauses


def _count(scene: Scene, subject: Slots, count: Count, each: bool) -> Clauses:
    if count.of:
        with _describing(scene, tuple(dict.fromkeys(map(whole_of, subject)))):
            subject = _subject(scene, count.of)
    elif count.each and len(subject) == 1:
        subject = references.several(scene, "word", or_one=True)
    elif count.total and len(subject) == 1 and (entity := scene.entity(subject[0])):
        fellows = tuple(
            each.slot for each in scene.entities if each.group == entity.group and each.description
        )
        if len(fellows) > 1 and not scene.has_words(subject[0]):
            subject = fellows
    if count.unit == "name":
        subject = tuple(dict.fromkeys(map(whole_of, subject)))
    if count.unit == "word" and count.amount.low > 1 and len(subject) == 1 and subject[0].kind != "member":
        if scene.now(subject[0]).kind == "scrambled" or scene.stepped:
            raise UnreadableError
    is_together = count.total or (
        len(subject) > 1
        and not (each or count.each or count.of)
        and whole_of(subject[0]) != subject[0]
        and scene.pick("counted_apart", "counted_together")
    )
    groups = [(scene.joined(subject),)] if is_together else [(scene.now(one),) for one in subject]
    if (
        is_together
        and groups[0][0].kind == "sum"
        and count.unit in ("letter", "syllable")
        and not count.qualities
    ):
        groups = [groups[0][0].children]
    return [clause for texts in groups for clause in relations.counted(texts, count)]


def _clue(scene: Scene, subject: Slots, clue: Clue) -> Clauses:
    words = [word for word in clue.words if word not in FRAMING or clue.defines]
    telling = [at for at, word in enumerate(words) if word not in SMALL]
    words = words[: telling[-1] + 1] if telling else []
    texts = [relations.spelled_out(scene, scene.now(one)) for one in subject]
    clauses = [node("clue", text, text=" ".join(words)) for text in texts if words]
    others = [each.slot for each in scene.entities if each.description and each.slot not in subject]
    named = [
        each.slot
        for each in scene.entities
        if each.slot in others and not each.nouns.isdisjoint(map(singular, words))
    ]
    if others and (not _POINTERS.isdisjoint(clue.words) or (named and {"the", "that"} & set(clue.words))):
        clauses += [node("like", text, (named or others)[-1]) for text in texts]
    return clauses


def _relates(scene: Scene, subject: Slots, relates: Relates, each: bool) -> Clauses:
    relation, other = relates.relation, relates.object
    if relation == "region":
        return _region(scene, subject, other)
    if (
        relation == "sounds"
        and isinstance(letters := _core(other or Pronoun("it")), Part)
        and letters == Part(count=letters.count)
    ):
        other = Thing(("letter_name",), letters.count or 1, many=not letters.count)
    if relation == "has":
        if other and isinstance(_core(other), Related):  # As in "it has an anagram that is a fish".
            with _describing(scene, subject):
                found = slots_of(scene, other)
            return [
                equated(each, scene.member(Description()))
                for each in found
                if each.kind != "member" and isinstance(other, Related)
            ]
        if isinstance(
            _core(other.texts[0] if isinstance(other, Both | Either) else other or Pronoun("it")),
            Thing | Related,
        ):
            scene.pick("thing_held")
        relation, relates = "contains", replace(relates, relation="contains")
    if (
        relation in ("contains", *_EQUALS)
        and isinstance(other, Literal)
        and other.apart
        and len(other.text) > 5
        and not scene.stepped
    ):
        relation = "drawn" if scene.pick("rack", "no_rack") == 0 else relation
    if relation == "likewise":
        return _likewise(scene, subject)
    if relation == "centre":
        scene.require(node("centre", *slots_of(scene, other or Pronoun("it"))))
        relation = "contains"
    if (
        relation == "within"
        and all(one.kind == "literal" for one in subject)
        and other in (None, Pronoun("it"))
    ):
        unknown = tuple(one.slot for one in scene.entities if one.description)[
            -1:
        ]  # As in "the R is not third".
        letters = tuple(Literal(one.text, apart=True) for one in subject)
        return _relates(scene, unknown, Relates("contains", Both(letters), where=relates.where), each)
    if relates.aspect:
        return _compared(scene, subject, relates)
    if other is None:
        return _without_object(scene, subject, relation)
    texts = tuple(map(scene.now, subject))
    if (
        isinstance(other, Either)
        and not relations.regex_of(other)
        and not all(isinstance(_core(one), Thing) for one in other.texts)
    ):
        return holds(scene, subject, AnyOf(tuple(replace(relates, object=one) for one in other.texts)), each)
    if relation in ("contains", "starts", "ends", "bounds") or (
        relation in _EQUALS and isinstance(other, Part | Either)
    ):
        if (clauses := _spelled_with(scene, texts, replace(relates, relation=relation))) is not None:
            return clauses
    if relates.where and relates.where.side != "inside":
        relation = {"before": "starts", "after": "ends"}.get(relates.where.side) or _unreadable()
    if relation in _EQUALS:
        return _equal(scene, subject, other, relation, each)
    if relation == "only" and isinstance(other, Part):
        return [
            node("matches", text, node("regex", text=f"^{relations.regex_of(other)}+$")) for text in texts
        ]
    clauses = []
    for text, found in _paired(scene, subject, other, relation, each):
        clauses += related(scene, text, relation, found)
        if relation in ("contains", "spreads", "starts", "ends"):
            slot = subject[0] if len(subject) == 1 else text
            scene.piece = Piece(
                slot, text, found, dropped=call("crossout", text, found) if relation == "spreads" else None
            )
    return clauses


def _likewise(scene: Scene, subject: Slots) -> Clauses:
    """What was said of an example holds of the subject, and of one more thing for each further text of it."""
    given = [each.slot for each in scene.entities if not each.description and len(each.slot.text) > 2]
    shown = [each for each in scene.clauses if all(one.kind != "member" for one in each.walk())]
    shown = [each for each in shown if not set(given).isdisjoint(each.walk())]
    given = [each for each in given if any(each in clause.walk() for clause in shown)]
    if not shown:
        raise UnreadableError
    others = [scene.member(Description()) for _ in given[len(subject) :]]
    counterparts = dict(zip(given, (*subject, *others), strict=False))
    return [rewritten(each, counterparts.get) for each in shown if function_of(each.children[0]) != "len"]


def _unreadable() -> str:
    raise UnreadableError


def _paired(scene: Scene, subject: Slots, other: Text, relation: str, each: bool) -> list[tuple[Node, Node]]:
    """Which of the subjects meets which of the objects."""
    texts = tuple(map(scene.now, subject))
    is_pointwise = relation in (
        "contains",
        "starts",
        "ends",
        "within",
        "rhymes",
        "drawn",
        "only",
        "synonym",
        "antonym",
    )
    core = _core(other)
    is_plural = (
        isinstance(core, Thing)
        and core.count == 1
        and bool(core.nouns)
        and singular(core.nouns[-1]) != core.nouns[-1]
    )
    if (
        len(texts) > 1
        and not isinstance(core, Both)
        and getattr(core, "count", 1) == 1
        and not isinstance(core, Part)
    ):
        if each or is_pointwise or (is_plural and not scene.pick("", "one_plural")):
            return [(text, scene.joined(slots_of(scene, other))) for text in texts]
    found = slots_of(scene, other)
    if set(found) <= set(texts) and relation != "reverse":
        raise UnreadableError
    if len(texts) == 1 < len(found) and relation == "rhymes" and scene.has_words(subject[0]):
        texts = tuple(map(scene.now, scene.words(subject[0])))
    if len(found) == 1 < len(texts) and each and not isinstance(core, Literal):
        found = scene.words(found[0])
    if (
        len(texts) == len(found) > 1
        and relation != "anagram"
        and (each or is_pointwise or not scene.pick("one_to_one", "end_to_end"))
    ):
        return list(zip(texts, map(scene.now, found), strict=True))
    if is_pointwise and relation not in ("drawn", "only"):
        return [(text, scene.now(one)) for text in texts for one in found]
    return [(scene.joined(subject), scene.joined(found))]


def _equal(scene: Scene, subject: Slots, other: Text, relation: str, each: bool = False) -> Clauses:
    core, conditions = (other.text, other.conditions) if isinstance(other, Such) else (other, ())
    if isinstance(core, Related) and not (
        conditions and any(scene.now(one).kind != "member" for one in subject)
    ):
        source = core.of or (Pronoun("original") if not scene.owner else Pronoun("it"))
        clauses = _relates(scene, subject, Relates(core.relation, source), each)
        return clauses + [clause for one in conditions for clause in holds(scene, subject, one)]
    if (
        isinstance(core, Thing)
        and not core.many
        and (clauses := _redescribed(scene, subject, core, conditions, relation)) is not None
    ):
        return clauses
    pairs = _paired(scene, subject, other, relation, each)
    if any(text.kind == "member" and found.kind == "literal" for text, found in pairs):
        raise UnreadableError
    if any(found.kind == "literal" and len(found.text) > 2 and text.kind != "index" for text, found in pairs):
        scene.pick("equals_given")
    if any(found.kind == "member" and found in text.walk() for text, found in pairs):
        scene.pick("itself_again")
    return [equated(text, found) for text, found in pairs]


def _redescribed(
    scene: Scene, subject: Slots, thing: Thing, conditions: tuple[Predicate, ...], relation: str
) -> Clauses | None:
    """ "It is a kitchen tool" says more of a member, where "it is also a city" names a second."""
    description = described(thing.nouns, scene.own_sets)
    entities = [scene.entity(scene.now(one)) for one in subject]
    is_bare = (
        not thing.nouns and bool(conditions) and isinstance(conditions[0], Relates) and not thing.another
    )
    if is_bare:  # As in "it is a palindrome".
        return [clause for one in conditions for clause in holds(scene, subject, one)]
    if (
        relation == "becomes"
        or thing.count not in (1, len(subject))
        or not all(one and one.description for one in entities)
    ):
        return None
    if thing.definite and references.antecedents(scene, thing):
        return None
    for entity in entities:
        assert entity and entity.description
        if entity.description.sets and not entity.description.wider_sets.issuperset(description.sets):
            if not description.wider_sets.issuperset(entity.description.sets):
                return None
            entity = entity._replace(description=entity.description._replace(sets=description.sets))
        assert entity.description
        nouns = entity.nouns | frozenset(map(singular, thing.nouns))
        scene.update(entity._replace(description=entity.description.merged(description), nouns=nouns))
    with _describing(scene, subject):
        clauses = [clause for one in conditions for clause in holds(scene, subject, one)]
    # What was only described cannot be denied.
    return [*clauses, node("described")]


def _spelled_with(scene: Scene, texts: Slots, relates: Relates) -> Clauses | None:
    """The object is letters, or a class of them."""
    other, relation = relates.object, "same" if relates.relation in _EQUALS else relates.relation
    if (
        isinstance(other, Literal)
        and other.apart
        and relation == "contains"
        and not (relates.where and relates.where.side != "inside")
    ):
        if len(other.text) == 1 or not scene.pick("letters_apart", "letters_together"):
            letters = other.text.replace(" ", "")
            counts = [
                Count(relations.Amount(letters.count(one)), letters=one) for one in dict.fromkeys(letters)
            ]
            return [
                clause for text in texts for count in counts for clause in relations.counted((text,), count)
            ]
    items = other.texts if isinstance(other, Both) else (other,) if other else ()
    if isinstance(other, Both) and any(getattr(one, "apart", False) for one in items):
        found = [_spelled_with(scene, texts, replace(relates, object=one)) for one in items]
        return None if None in found else [clause for clauses in found for clause in clauses or ()]
    regexes = [relations.regex_of(one) for one in items]
    if not all(regexes) or (len(items) > 1 and relation != "contains" and len(items) != len(texts)):
        return None
    pairs = (
        zip(texts, regexes, strict=True)
        if relation != "contains" and len(items) > 1
        else [(text, one) for text in texts for one in regexes]
    )
    return [
        clause
        for text, regex in pairs
        for clause in relations.matching(text, relation, regex or "", relates.where)
    ]


def _without_object(scene: Scene, subject: Slots, relation: str) -> Clauses:
    texts = tuple(map(scene.now, subject))
    if relations.of_itself(texts[0], relation) is not None:
        texts = (
            (scene.joined(subject),) if relation == "palindrome" and scene.entity(texts[0]) is None else texts
        )
        return [clause for text in texts for clause in relations.of_itself(text, relation) or ()]
    if relation == "different" and len(texts) == len(scene.entities) == 1 and texts[0].kind == "member":
        return [chain(call("len", call("distinct", texts[0])), "=", call("len", texts[0]))]
    if relation in ("within", "drawn"):
        given = [each.slot for each in scene.entities if each.slot not in subject]
        return [
            clause
            for text in texts
            for clause in related(scene, text, relation, given[-1] if given else literal(_unreadable()))
        ]
    return relations.mutual(scene, _apart(scene, subject), relation)


def _apart(scene: Scene, subject: Slots) -> Slots:
    """The two or more texts that a subject stands for, when they are compared."""
    first = scene.now(subject[0])
    if len(subject) > 1:
        return tuple(map(scene.now, subject))
    if first.kind == "index" and len(first.children) > 2:
        return tuple(index(first.children[0], place) for place in first.children[1:])
    if first.kind == "index" and first.children[1].kind == "range":
        ends = [int(each.text) for each in first.children[1].children]
        return tuple(index(first.children[0], number(at)) for at in range(ends[0], ends[1] + 1))
    earlier = [
        each.slot for each in scene.entities if each.slot != subject[0] and each.slot not in first.walk()
    ]
    return references.one_of(
        scene,
        [(first, each) for each in reversed(earlier)]
        or [
            tuple(each.slot for each in scene.entities[:1] if each.slot != first)
            and (first, scene.entities[0].slot)
        ],
    )


def _compared(scene: Scene, subject: Slots, relates: Relates) -> Clauses:
    """By one aspect of each, such as its last name."""
    aspect = relates.aspect
    assert aspect
    others = slots_of(scene, relates.object) if relates.object else ()
    if relates.relation == "only":
        parts = [_aspect(scene, one, aspect) for one in subject]
        return [
            node("matches", part, node("regex", text=f"^[{fold(''.join(each.text for each in others))}]+$"))
            for part in parts
        ]
    things = (*map(scene.now, subject), *others) if others else _apart(scene, subject)
    if relates.relation == "differs":
        if not isinstance(aspect, Part):
            raise UnreadableError
        aspect = replace(aspect, but=True, each=False)
    return relations.mutual(scene, tuple(_aspect(scene, one, aspect) for one in things), "same")


def _aspect(scene: Scene, slot: Node, aspect: Text) -> Node:
    with _describing(scene, (slot,)):
        return scene.joined(
            slots_of(scene, replace(aspect, each=False) if isinstance(aspect, Part) else aspect)
        )


def _region(scene: Scene, subject: Slots, region: Text | None) -> Clauses:
    """As in "a city in Ohio"."""
    assert isinstance(region, Literal)
    clauses = []
    for entity in map(scene.entity, subject):
        if not (entity and entity.description and "city" in entity.description.wider_sets):
            raise UnreadableError
        if region.text in ("us", "usa", "united states", "america"):
            scene.update(entity._replace(description=entity.description._replace(sets=("us_city",))))
            continue
        keys = [
            key
            for key, names in (("state", us_states()), ("country", countries()))
            if region.text in map(fold_words, names)
        ]
        clauses.append(
            chain(attribute(entity.slot, keys[0] if keys else _unreadable()), "=", literal(region.text))
        )
    return clauses
