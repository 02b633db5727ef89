"""The members of `kind("…")`: what WordNet files under a noun, and what a description or a list calls so."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import chain

from db.browse.phrases import BRANDS, CLASSIFIERS, bare, head_last
from db.lexicon.codes import unpack
from db.lexicon.sources.closed_classes import VAGUE_WORDS
from db.text.letters import fold, fold_words
from db.text.nouns import Head, prose_heads, singular, singulars, title_heads

_CALLED, _CALLED_ALSO = 75, 62  # Typicality: of what is called by the noun itself, or by a synonym.
_UNUSUAL_SENSE = 0.25  # The share of their typicality that the kinds of a noun's rarest sense keep.
_MOST_SYNONYMS = 3
_FITTING = 45  # The least association, in percent, by which a kind fits a modifier.
_IDLE_MODIFIERS = VAGUE_WORDS - {"us"}  # Before a noun, that is the country.
_BETWEEN_SENSES = re.compile(" / |; ")

Kinds = Iterable[tuple[int, int]]  # Name ids, each with its typicality.


def kinds_of(connection: sqlite3.Connection, text: str) -> dict[int, int]:
    """The name ids of a noun's kinds and instances, with their typicality. It may have modifiers."""
    phrase = bare(text)
    if not phrase:
        return {}
    kinds = list(_below(connection, fold(phrase)))  # WordNet has "bird of prey" as it stands.
    words = phrase.split() if kinds else head_last(phrase)
    kinds = kinds or list(_below(connection, "".join(words)))
    *before, noun = words
    modifiers = [word for word in before if word not in _IDLE_MODIFIERS]
    if before and not kinds:
        if singular(noun) in CLASSIFIERS:
            kinds = list(_classified(connection, before, singular(noun)))
        kinds = kinds or list(_fitting(connection, _below(connection, noun), modifiers))
    if not _may_be_noun(connection, noun):
        return dict(kinds)
    names = {singular(noun): _CALLED}
    if not before:
        names = dict.fromkeys(_synonyms(connection, noun), _CALLED_ALSO) | names
    found = chain(kinds, _described(connection, names, modifiers), _listed(connection, names, modifiers))
    return dict(sorted(found))


def proper_names(connection: sqlite3.Connection, ids: Iterable[int]) -> set[int]:
    query = "SELECT name.id FROM json_each(?) CROSS JOIN name ON name.id = value WHERE name != lower(name)"
    return {name_id for (name_id,) in connection.execute(query, [json.dumps(list(ids))])}


def _classified(connection: sqlite3.Connection, words: list[str], classifier: str) -> Kinds:
    """The breeds of dog are the kinds of dog. The brands of beer are those kinds that have proper names."""
    kinds = kinds_of(connection, " ".join(words))
    if classifier not in BRANDS:
        return kinds.items()
    return [(name_id, kinds[name_id]) for name_id in proper_names(connection, kinds)]


def _below(connection: sqlite3.Connection, letters: str) -> Kinds:
    """In any of the noun's senses."""
    return connection.execute(
        f"""WITH RECURSIVE below (synset, weight) AS (
                SELECT narrower, weight FROM reading JOIN kind USING (synset) WHERE letters = ?
                UNION
                SELECT narrower, weight FROM below JOIN kind USING (synset))
            SELECT name_id, CAST(max(typical * ({_UNUSUAL_SENSE} + {1 - _UNUSUAL_SENSE} * weight)) AS INTEGER)
            FROM below JOIN sense USING (synset)
            GROUP BY name_id""",
        [_lemma(connection, letters)],
    )


def _lemma(connection: sqlite3.Connection, letters: str) -> str:
    """The lexicon has the plurals of familiar nouns only."""
    query = "SELECT 1 FROM reading WHERE letters = ?"
    return next(
        (form for form in singulars(letters) if connection.execute(query, [form]).fetchone()), letters
    )


def _may_be_noun(connection: sqlite3.Connection, word: str) -> bool:
    """A word that the lexicon lacks may be one."""
    query = "SELECT max(synset IN (SELECT synset FROM sense)) FROM reading WHERE letters = ?"
    return word not in VAGUE_WORDS and connection.execute(query, [word]).fetchone()[0] != 0


def _fitting(connection: sqlite3.Connection, kinds: Kinds, modifiers: list[str]) -> Iterator[tuple[int, int]]:
    """The kinds that every modifier brings to mind, as "kitchen" does a whisk."""
    typicalities = dict(kinds)
    answers = []
    for word in modifiers:
        query = "SELECT answers, strengths FROM keyword JOIN association USING (keyword) WHERE letters = ?"
        packed, strengths = connection.execute(query, [word]).fetchone() or (b"", b"")
        answers.append(dict(zip(unpack(packed), strengths, strict=True)))
    for name_id, keyword in connection.execute(
        """SELECT name.id, keyword FROM json_each(?)
           CROSS JOIN name ON name.id = value CROSS JOIN keyword USING (letters)""",
        [json.dumps(list(typicalities))],
    ):
        fit = min((strengths.get(keyword, 0) for strengths in answers), default=100)
        if fit >= _FITTING:
            yield name_id, typicalities[name_id] * (100 + fit) // 200


def _synonyms(connection: sqlite3.Connection, noun: str) -> list[str]:
    """The words whose commonest sense is the noun's."""
    rows = connection.execute(
        """SELECT name.letters FROM reading JOIN sense USING (synset) JOIN name ON name.id = name_id
           JOIN reading AS its ON (its.letters, its.weight, its.synset) = (name.letters, 1, reading.synset)
           WHERE reading.letters = ? AND reading.weight = 1 AND name = name.letters
           ORDER BY typical DESC LIMIT ?""",
        [_lemma(connection, noun), _MOST_SYNONYMS],
    )
    return [synonym for (synonym,) in rows]


def _described(
    connection: sqlite3.Connection, names: dict[str, int], modifiers: list[str]
) -> Iterator[tuple[int, int]]:
    patterns = [f"%{_stem(word)}%" for word in [*names, *modifiers]]
    has = "description LIKE ?"
    conditions = " AND ".join([f"({' OR '.join([has] * len(names))})", *[has] * len(modifiers)])
    query = f"SELECT id, description FROM name WHERE description IS NOT NULL AND {conditions}"
    for name_id, description in connection.execute(query, patterns):
        for sense in _BETWEEN_SENSES.split(description):
            if typicality := _calls(sense, prose_heads(sense), names, modifiers):
                yield name_id, typicality


def _listed(
    connection: sqlite3.Connection, names: dict[str, int], modifiers: list[str]
) -> Iterator[tuple[int, int]]:
    stems = list(map(_stem, names))
    for page, title in connection.execute("SELECT id, title FROM page WHERE status = 'done'").fetchall():
        if any(stem in title.lower() for stem in stems) and (
            typicality := _calls(title, title_heads(title), names, modifiers)
        ):
            entries = connection.execute(
                "SELECT name_id FROM entry WHERE page_id = ? AND NOT is_stray", [page]
            )
            yield from ((name_id, typicality) for (name_id,) in entries)


def _calls(text: str, heads: list[Head], names: dict[str, int], modifiers: list[str]) -> int:
    """How typical a thing is that this text describes. 0 if it is about something else."""
    typicality = max((names.get(noun, 0) for head in heads for noun in _nouns(head)), default=0)
    if typicality and modifiers:
        words = set(map(singular, fold_words(text).split()))
        return typicality if words.issuperset(map(singular, modifiers)) else 0
    return typicality


def _nouns(head: Head) -> Iterator[str]:
    noun = singular(fold(head.words[-1]))
    yield noun
    if noun in CLASSIFIERS:
        classified = head.object_of() or Head(head.words[:-1], [])
        yield from (singular(fold(word)) for word in classified.words[-1:])


def _stem(word: str) -> str:
    """What its singular and its plural both begin with."""
    word = singular(word)
    return re.sub("(?<=...)(?:y|(?<=m)an)$", "", word)
