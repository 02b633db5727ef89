"""The clauses of each kind of predicate, but for relations."""

from copy import copy

from db.text.nouns import singular
from solvers.english import meaning as m
from solvers.english.choosing import UnreadableError
from solvers.english.resolve import counts, references, relations
from solvers.english.resolve.pieces import as_words
from solvers.english.resolve.scene import DESCRIBED, Clauses, Scene, Slots, whole_of, wholes_of
from solvers.english.resolve.walk import RESULT, all_hold, holds, slots_of, subject_of
from solvers.english.vocabulary import FRAMING, SMALL
from solvers.language.writing import gathered, node

_POINTERS = frozenset({"this", "these", "those", "it", "its", "them", "their", "they", "such"})


@holds.register
def _all_of(predicate: m.AllOf, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    return all_hold(predicate.predicates, scene, subject, each or predicate.each)


@holds.register
def _any_of(predicate: m.AnyOf, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    options = [gathered("both", _tests(holds(one, scene, subject, each))) for one in predicate.predicates]
    return [gathered("either", options)]


@holds.register
def _not(predicate: m.Not, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    """Each clause is denied, as in "no A and B", unless they are one count or pattern."""
    denied = predicate.predicate
    if not isinstance(denied, m.Count | m.Lengths | m.Fits):
        return [node("negate", one) for one in _tests(holds(denied, scene, subject, each))]
    subjects = [subject] if isinstance(denied, m.Count) and denied.total else [(one,) for one in subject]
    return [node("negate", gathered("both", _tests(holds(denied, scene, one)))) for one in subjects]


def _tests(clauses: Clauses) -> Clauses:
    """A clue only ranks, so it can be neither denied nor one of two options."""
    if not clauses or {each.kind for each in clauses} - {"chain", "matches", "negate", "either", "both"}:
        raise UnreadableError
    return clauses


@holds.register
def _detail(detail: m.Detail, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    before = copy(scene)
    try:
        is_plain = isinstance(detail.predicate, m.Count | m.Lengths | m.Clue | m.Fits)
        if not is_plain and scene.choices.pick(("", "skipped_detail"), detail.tokens):
            raise UnreadableError
        scene.require(*holds(detail.predicate, scene, subject, each))
    except UnreadableError:
        vars(scene).update(vars(before), unread=(*before.unread, detail.tokens))
    return [DESCRIBED]


@holds.register
def _claim(claim: m.Claim, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    with scene.describing(subject):
        if not (inner := subject_of(claim.subject, scene) if claim.subject else subject):
            raise UnreadableError
        each = claim.each or m.is_each(claim.subject) or (each and len(subject) > 1 < len(inner))
        return holds(claim.predicate, scene, inner, each)


@holds.register
def _after(after: m.After, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    if not after.edits:
        return holds(after.predicate, scene, subject, each)
    hand, focus = scene.hand, scene.focus
    scene.take(subject)
    clauses = holds(after.predicate, scene, slots_of(m.Edited(RESULT, after.edits), scene))
    scene.hand, scene.focus = hand, focus
    return clauses


@holds.register
def _lengths(predicate: m.Lengths, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    texts, lengths = scene.all_now(as_words(subject)), predicate.lengths
    shares = [(one,) for one in lengths] if len(texts) == len(lengths) else [lengths] * len(texts)
    return [clause for pair in zip(texts, shares, strict=True) for clause in counts.of_lengths(scene, *pair)]


@holds.register
def _fits(predicate: m.Fits, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    texts = scene.all_now(as_words(subject))
    may_fill = len(texts) == predicate.pattern.split().count("*") > 1 and not scene.has_words(subject[0])
    if may_fill and scene.prefers("fills", "no_fills"):
        return holds(m.Relates("fills", m.Such(m.Thing(("phrase",)), (predicate,))), scene, subject)
    return [clause for text in texts for clause in counts.fitting(scene, text, predicate.pattern)]


@holds.register
def _count(count: m.Count, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    subject = _counted(count, scene, as_words(subject))
    is_edited = subject[0].kind != "member" and (scene.stepped or scene.now(subject[0]).kind == "scrambled")
    if count.unit == "word" and count.amount.low > 1 and is_edited and not subject[1:]:
        raise UnreadableError  # Its breaks are not those of what it spells.
    may_be_together = (
        subject[1:] and whole_of(subject[0]) != subject[0] and not (each or count.each or count.of)
    )
    if not (count.total or (may_be_together and scene.prefers("counted_together", "counted_apart"))):
        return [clause for text in scene.all_now(subject) for clause in counts.counted((text,), count)]
    text = scene.joined(subject)
    adds_up = text.kind == "sum" and count.unit in ("letter", "syllable") and not count.qualities
    return counts.counted(text.children if adds_up else (text,), count)


def _counted(count: m.Count, scene: Scene, subject: Slots) -> Slots:
    if count.of:
        with scene.describing(wholes_of(subject)):
            subject = subject_of(count.of, scene)
    elif count.each and len(subject) == 1:
        subject = references.several(scene, "word", or_one=True)
    elif count.total and not subject[1:] and (entity := scene.entity(subject[0])):
        fellows = tuple(one.slot for one in scene.entities if one.group == entity.group and one.description)
        subject = fellows if fellows[1:] and not scene.has_words(subject[0]) else subject
    if not subject:
        raise UnreadableError
    return wholes_of(subject) if count.unit == "name" else subject


@holds.register
def _clue(clue: m.Clue, scene: Scene, subject: Slots, each: bool = False) -> Clauses:
    """One that speaks of another thing, as "where that bird lives" does, is also a likeness to it."""
    words = [word for word in clue.words if word not in FRAMING or clue.defines]
    while words and words[-1] in SMALL:
        words.pop()
    texts = [relations.spelled_out(scene, one) for one in scene.all_now(as_words(subject))]
    clauses = [node("clue", text, text=" ".join(words)) for text in texts if words]
    others = [one for one in scene.entities if one.description and one.slot not in subject]
    named = [one for one in others if not one.nouns.isdisjoint(map(singular, words))]
    if others and (_POINTERS & set(clue.words) or (named and {"the", "that"} & set(clue.words))):
        clauses += [node("like", text, (named or others)[-1].slot) for text in texts]
    return clauses
