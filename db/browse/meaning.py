"""Finding sets by what they mean: "movie star" is `actor`, and "cheese" is `kind("cheese")`."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from functools import partial

from db.browse.callings import set_called
from db.browse.kinds import kinds_of, proper_names
from db.browse.phrases import SORTS, bare, head_last
from db.sets.clues import meaning_of
from db.sets.definitions import definitions, with_wider_sets
from db.text.letters import fold
from db.text.nouns import prose_heads, singular, singulars

FEWEST_KINDS = 3
_SAMPLE = 500  # Kinds enough to tell which sets hold them.
_VAGUE = frozenset({"anything", "word", "phrase", "noun", "verb", "adjective", "surname"})


def sets_meaning(connection: sqlite3.Connection, text: str) -> list[str]:
    """What to write in a query for the things that a noun names, best first. Each is a set or a `kind`."""
    words = bare(text)
    if named := _named(connection, words):
        return [named]
    if " " in words and (called := _called(connection, words)):
        return [called]
    summarised = _summarised_as(words)[:1]
    described = summarised or _described(words) or _described(" and ".join(_synonyms(connection, words)))
    kinds = kinds_of(connection, words)
    if len(kinds) < FEWEST_KINDS:
        return _narrowest(described)
    kind, holding = f'kind("{words}")', _holding(connection, kinds)
    # The kinds of cheese are only some of the foods, but a movie is a film.
    is_synonym = not set(described).isdisjoint(_synonyms(connection, words))
    if summarised or is_synonym or (described and set(described).isdisjoint(holding)):
        return [*_narrowest(described), kind]
    return [kind, *_narrowest(described or holding)]


def _named(connection: sqlite3.Connection, words: str) -> str | None:
    """The set that has this name, however it is spaced, or whose members do."""
    names = {fold(name): name for (name,) in connection.execute("SELECT name FROM name_set")}
    names = {fold(name): name for name in definitions()} | names
    name = next((names[form] for form in singulars(fold(words)) if form in names), None)
    return name and in_query(name)


def _called(connection: sqlite3.Connection, words: str) -> str | None:
    """A type of bird is in `bird`, but a type of book is not in `book`, which holds titles."""
    name = set_called(words, partial(_synonyms, connection))
    if name and singular(head_last(words)[-1]) in SORTS:
        kinds = kinds_of(connection, words)
        named = proper_names(connection, kinds)
        types = {name_id: typical for name_id, typical in kinds.items() if name_id not in named}
        if len(types) >= FEWEST_KINDS and name not in _holding(connection, types):
            return None
    return name


def in_query(set_name: str) -> str:
    if set_name.isascii() and set_name.isidentifier() and set_name.islower():
        return set_name
    return f"set('{set_name}')" if '"' in set_name else f'set("{set_name}")'


def _summarised_as(words: str) -> list[str]:
    """The sets whose summaries use this noun, as `city` has "Cities and towns"."""
    return [
        name
        for name, definition in definitions().items()
        if any(words in singulars(head.words[-1].lower()) for head in prose_heads(definition.about))
    ]


def _described(words: str) -> list[str]:
    """The sets that a list of such things would feed."""
    meanings = filter(None, map(meaning_of, prose_heads(words)))
    return [name for meaning in meanings for name in sorted(meaning.sets - {"anything"})]


def _synonyms(connection: sqlite3.Connection, words: str) -> Iterator[str]:
    """The one-word names of a noun, if that is the word's commonest sense."""
    query = """SELECT words FROM reading JOIN sense USING (synset) JOIN name ON name.id = name_id
               WHERE reading.letters = ? AND weight = 1 AND words = name.letters ORDER BY typical DESC"""
    return (synonym for (synonym,) in connection.execute(query, [fold(words)]))


def _holding(connection: sqlite3.Connection, kinds: dict[int, int]) -> list[str]:
    """The built-in sets that hold most of the typical ones among these names."""
    sample = sorted(kinds, key=kinds.__getitem__, reverse=True)[:_SAMPLE]
    rows = connection.execute(
        """SELECT name FROM name_set WHERE built_in AND 2 * (
               SELECT count(DISTINCT name_id) FROM member
               WHERE set_id = name_set.id AND name_id IN (SELECT value FROM json_each(?))) > ?""",
        [json.dumps(sample), len(sample)],
    )
    return [name for (name,) in rows if name in definitions() and name not in _VAGUE]


def _narrowest(names: Collection[str]) -> list[str]:
    wider = {each for name in names for each in with_wider_sets(name) - {name}}
    return [name for name in dict.fromkeys(names) if name not in wider]
