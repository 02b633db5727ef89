"""What each statement does to the scene."""

from copy import copy
from dataclasses import replace

from solvers.english import meaning as m
from solvers.english.choosing import Choices, UnreadableError
from solvers.english.nouns import Description
from solvers.english.resolve import predicates, references, relating, texts, things  # noqa: F401
from solvers.english.resolve.editing import edit
from solvers.english.resolve.relations import equated
from solvers.english.resolve.scene import Scene, Slots, whole_of, wholes_of
from solvers.english.resolve.walk import IT, RESULT, holds, slots_of, subject_of
from solvers.language.writing import call, literal

_IN_ORDER = m.Edit("join")
_UNREAD_STEPS = {
    "scramble": m.Edit("scramble"),
    "drop": m.Edit("drop", m.Part(count=1)),
    "change": m.Edit("change", m.Part(count=1)),
    "add": m.Edit("add", m.Part(count=1)),
}


def after(scene: Scene, statement: m.Statement, choices: Choices) -> Scene:
    """The scene once the statement is made. Raises UnreadableError if it makes no sense there."""
    scene = copy(scene)
    scene.choices, scene.said, scene.unread = choices, scene.said + 1, ()
    match statement:
        case m.Aside(needs_a_puzzle=True) if not scene.unknowns:
            raise UnreadableError
        case m.Aside(restarts=True) if scene.origin:
            scene.take(scene.origin)
        case m.Name():
            _name(scene, statement)
        case m.Edit():
            edit(scene, statement)
            scene.topic = scene.hand
        case m.Claim(subject=m.Edited() as edited):
            _claim(scene, m.Claim(m.After(statement.predicate, edited.edits), edited.text, statement.each))
        case m.Claim():
            _claim(scene, statement)
        case m.Ladder():
            scene.require(call("ladder", literal(statement.start.text), literal(statement.end.text)))
    return scene


def concluded(scene: Scene, choices: Choices) -> Scene:
    """What is still in hand at the end must come to something, as in "unscramble tnecal"."""
    scene = after(scene, m.Aside(), choices)
    if not scene.versions and (scene.unknowns or scene.clauses or not scene.hand):
        return scene
    text = scene.joined(references.result(scene))
    if scene.unknowns:
        if text.kind != "member" and any(text in each.walk() for each in scene.clauses):
            return scene
        scene.pick("guess_result")
    if text.kind == "literal" or (text.kind == "sum" and not scene.stepped):
        raise UnreadableError
    scene.require(equated(scene.member(Description(famous=text.kind == "attribute")), text))
    return scene


def _name(scene: Scene, name: m.Name) -> None:
    core, earlier, hand, implied = m.core(name.text), scene.entities, scene.hand, scene.implied
    is_a_letter = isinstance(core, m.Literal) and not core.text[2:]
    if name.unasked and (isinstance(core, m.Pronoun) or _is_unowned(core) or is_a_letter):
        raise UnreadableError
    if is_a_letter and scene.unknowns and not scene.is_prose:  # "Start with H" is a condition.
        raise UnreadableError
    if name.unasked and (scene.unknowns != implied or (scene.is_prose and earlier and not implied)):
        scene.pick("late_mention")
    found = scene.topic = slots_of(name.text, scene)
    if not found:
        raise UnreadableError
    if implied and isinstance(core, m.Related):
        scene.require(equated(implied[0], found[0]))
    if isinstance(name.text, m.Part) and found[1:] and found == scene.words(whole := whole_of(found[0])):
        found = scene.topic = (whole,)  # As in "the first and last names of".
    if any(each.slot in slot.walk() for each in earlier for slot in found):
        scene.take(found)
        scene.stepped = True
    elif hand and (scene.stepped or not scene.origin) and scene.prefers("named_besides", "named_afresh"):
        scene.hand, scene.focus = hand + found, found
    else:
        scene.versions, scene.origin, scene.stepped = {}, (), False
        scene.take(found)


def _is_unowned(text: m.Text | None) -> bool:
    return isinstance(text, m.Part) and not text.of


def _claim(scene: Scene, claim: m.Claim) -> None:
    predicate, subject = claim.predicate, _subject(scene, claim)
    if not claim.subject and isinstance(predicate, m.Clue) and not predicate.defines:
        if scene.origin:
            raise UnreadableError  # A remark after the outcome is about anything at all.
        if scene.unknowns != scene.implied:
            scene.pick("late_mention")
    is_in_hand = scene.stepped and not set(wholes_of(subject)).isdisjoint(wholes_of(scene.hand))
    is_outcome = bool(claim.subject) and (claim.subject == RESULT or is_in_hand)
    is_outcome &= scene.stepped or scene.gap is not None or _relation(predicate) != "is"
    while isinstance(predicate, m.After):
        edits = [each for each in predicate.edits if each != _IN_ORDER]
        is_paired = isinstance(predicate.predicate, m.Relates) and isinstance(
            predicate.predicate.object, m.Both
        )
        if edits and subject and subject != scene.hand:
            scene.take(subject)
        if _IN_ORDER in predicate.edits and subject[1:] and not (scene.stepped or is_paired):
            subject = (scene.joined(subject),)
        for each in edits:
            edit(scene, each)
            subject, is_outcome = references.result(scene), True
        predicate = predicate.predicate
    if not subject:
        raise UnreadableError
    if is_outcome and _relation(predicate) in ("becomes", "is") and _guessed_a_step(scene, subject):
        subject = references.result(scene)
    if is_outcome and not isinstance(predicate, m.Count | m.Lengths | m.Clue):
        _outcome(scene, subject, predicate, claim.each or m.is_each(claim.subject))
    else:
        scene.require(*holds(predicate, scene, subject, claim.each or m.is_each(claim.subject)))


def _guessed_a_step(scene: Scene, subject: Slots) -> bool:
    """One that was not read is likely to be one of the commonest. An anagram covers any change of order."""
    if scene.gap is not None:
        hinted = [each for each in _UNREAD_STEPS if each in scene.gap][::-1]
        ways = {"gap_is_no_step": [], **({"guess_as_hinted": hinted} if hinted else {})}
        ways |= {f"guess_{each}_in_gap": [each] for each in _UNREAD_STEPS}
    elif scene.stepped or subject[1:]:
        ways = {"": [], "guess_any_order": ["scramble"]} if scene.is_prose else {"": []}
    else:
        ways = {"no_step": [], **{f"guess_{each}": [each] for each in _UNREAD_STEPS}}
    steps = list(ways.values())[scene.pick(*ways)]
    for each in steps:
        edit(scene, _UNREAD_STEPS[each])
    return bool(steps)


def _relation(predicate: m.Predicate) -> str:
    return predicate.relation if isinstance(predicate, m.Relates) else ""


def _subject(scene: Scene, claim: m.Claim) -> Slots:
    """Empty if the claim's own edits will name it."""
    known = len(scene.entities)
    if not scene.topic and (claim.subject in (None, IT) or _is_unowned(claim.subject)):
        scene.topic = scene.implied = (scene.member(Description()),)
        scene.take(scene.hand or scene.topic)
    if claim.subject is None:
        return scene.topic
    if claim.subject == RESULT and not scene.hand:
        return ()
    subject, core = subject_of(claim.subject, scene), m.core(claim.subject)
    new = scene.entities[known:] if isinstance(core, m.Thing | m.Literal | m.Both) else ()
    if new and known and scene.is_prose and isinstance(claim.predicate, m.Clue):
        scene.pick("late_mention")
    if new and not scene.stepped and (not scene.hand or any(each.description for each in new)):
        scene.origin = tuple(each for each in scene.hand if each.kind == "literal")
        scene.take(subject)
    scene.topic = subject if isinstance(core, m.Thing) else scene.topic
    return subject


def _outcome(scene: Scene, subject: Slots, predicate: m.Predicate, each: bool) -> None:
    """The edits end here, and what they came to is taken in hand."""
    edited = scene.all_now(scene.focus if each and not subject[1:] else subject)
    if edited[1:] and edited == subject and whole_of(subject[0]) != subject[0] and not each:
        edited = (scene.joined(subject),)
    known, hand = len(scene.entities), wholes_of(scene.hand)
    waiting = {slot: text for slot, text in scene.versions.items() if slot not in subject}
    waiting = waiting if set(subject) <= set(scene.versions) and set(waiting) <= set(scene.focus) else {}
    start = tuple(one.slot for one in scene.entities if any(one.slot in slot.walk() for slot in hand)) or hand
    scene.versions, scene.stepped, scene.piece, scene.origin = {}, False, None, ()
    scene.gap = None
    scene.take(start)
    if isinstance(predicate, m.Relates) and predicate.relation == "is":
        predicate = replace(predicate, relation="becomes")
    scene.require(*holds(predicate, scene, edited, each))
    new = tuple(one.slot for one in scene.entities[known:])
    named = scene.topic if set(scene.topic) <= set(new) else new
    # What holds something is still to be worked on.
    scene.take((scene.piece.slot,) if scene.piece else named or edited)
    scene.origin, scene.topic = start, named or scene.hand
    if waiting:  # As in "the first word becomes a fruit, and the second a tool".
        scene.versions, scene.stepped = waiting, True
        scene.take(hand)
