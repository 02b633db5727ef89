"""Making one name of each thing that the lists call by several, and two of two that they call by one."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence

from db.beliefs.sameness import Profile, core_words, is_same, outline
from db.beliefs.witnesses import GENDERS, SET, Voice
from db.sets.classify import sets_of_thing
from db.sets.clues import ANYTHING
from db.store.beliefs import weigh
from db.store.evidence import Evidence, Mention, closed_sets, read_evidence
from db.store.members import WIKIPEDIA_SOURCE
from db.store.names import Certainty, merge_names, name_row, store_names
from db.text.shapes import starts_with_given_name

_AT_ONCE = 5000  # Groups.
_SORTED_AT_ONCE = 250_000  # Spellings. SQLite maps what it sorts into memory.
_LARGEST_GROUP = 200  # Names. Each is compared with each.
_NAMED_FOR_PEOPLE = frozenset({"brand", "company", "film", "musical", "tv_show", "city"})

Group = dict[int, list[str]]  # Names of one outline, each with its spellings that have it.


def sort_out(connection: sqlite3.Connection) -> None:
    """In the caller's transaction. Every name has been weighed, and is so again afterwards."""
    if not connection.execute("SELECT 1 FROM listed").fetchone():
        return
    closed, groups = closed_sets(connection), list(_groups(connection))
    touched, gone = set[int](), set[int]()
    for start in range(0, len(groups), _AT_ONCE):
        batch = groups[start : start + _AT_ONCE]
        names = read_evidence(connection, set[int]().union(*batch))
        for group in batch:
            profiles = {each: _profile(names[each], group[each], closed) for each in group.keys() - gone}
            for name_id in sorted(profiles, key=lambda each: profiles[each].standing, reverse=True):
                name = names[name_id]
                if name.lexicon_fame is not None:
                    touched.update(_send_to_namesakes(connection, name, profiles))
                elif name.mentions and (into := _usual(name_id, profiles)):
                    _merge(connection, name, into)
                    del profiles[name_id]
                    gone.add(name_id)
    weigh(connection, touched)
    weigh(connection, set(_set_people_apart(connection)))


def _groups(connection: sqlite3.Connection) -> Iterator[Group]:
    connection.create_function("outline", 1, outline, deterministic=True)
    connection.execute("CREATE TEMP TABLE IF NOT EXISTS spelled (outline, name_id, spelling, is_crawled)")
    count = connection.execute(
        """INSERT INTO spelled
           SELECT outline(name), ifnull(alias_of, id), name, wiki_fame NOT NULL
           FROM name WHERE (wiki_fame NOT NULL OR lexicon_fame NOT NULL) AND name != lower(name)
           UNION ALL
           SELECT DISTINCT outline(shown), name_id, shown, TRUE FROM entry CROSS JOIN name ON id = name_id
           WHERE lexicon_fame NOT NULL AND shown != name AND NOT is_stray"""
    ).rowcount
    parts = 1 + count // _SORTED_AT_ONCE
    for part in range(parts):
        for (found,) in connection.execute(
            """SELECT json_group_array(json_array(name_id, spelling)) FROM spelled
               WHERE (unicode(outline) + length(outline)) % ? = ?
               GROUP BY outline HAVING max(is_crawled) AND count(DISTINCT name_id) BETWEEN 2 AND ?""",
            [parts, part, _LARGEST_GROUP],
        ):
            group = defaultdict(list)
            for name_id, spelling in json.loads(found):
                group[name_id].append(spelling)
            yield group
    connection.execute("DELETE FROM spelled")


def _profile(name: Evidence, spellings: Sequence[str], closed: frozenset[str]) -> Profile:
    verdict, mentions = name.judge(closed)
    said = [(each.source, claim) for each in name.others for claim in each.weights]
    said += [(life.source, claim) for life in name.lives for claim in life.claims]
    claims = [claim for source, claim in said if (source, claim) not in verdict.overruled]
    facts = defaultdict(set)
    for key, value in [*claims, *verdict.facts]:
        facts[key].add(value)
    # A closed set's member is not believed to be one under a name that the set lacks.
    claimed = closed.intersection(ANYTHING.union(*(each.witness.sets for each in mentions)))
    return Profile(
        name.name,
        name.identity,
        frozenset(map(core_words, spellings)) - {core_words(name.name)},
        claimed.union(verdict.sets, facts.pop(SET, ())),
        facts,
        is_curated=name.lexicon_fame is not None,
        is_linked=any(each.article == name.identity for each in mentions),
        is_verified=bool(name.article and name.article.length and mentions),
        lists=len(mentions),
    )


def _usual(name_id: int, profiles: dict[int, Profile]) -> int | None:
    """The one name that this is another form of."""
    one = profiles[name_id]
    same = [each for each, other in profiles.items() if other.standing > one.standing and is_same(one, other)]
    curated = [each for each in same if profiles[each].is_curated]
    exact = [each for each in curated or same if core_words(profiles[each].name) == core_words(one.name)]
    best = exact or curated or same
    return best[0] if len(best) == 1 else None


def _merge(connection: sqlite3.Connection, name: Evidence, into: int) -> None:
    ids = {"old": name.name_id, "new": into}
    connection.execute("UPDATE OR IGNORE article SET name_id = :new WHERE name_id = :old AND length", ids)
    merge_names(connection, name.name_id, into, WIKIPEDIA_SOURCE)
    connection.execute("INSERT OR REPLACE INTO merged VALUES (?, ?, ?)", [name.identity, name.name, into])


def _send_to_namesakes(
    connection: sqlite3.Connection, name: Evidence, profiles: dict[int, Profile]
) -> Iterator[int]:
    """Move each entry that fits another of the lexicon's things of this spelling, and not this one."""
    own = ANYTHING.union(*(each.sets for each in name.others))
    namesakes = [
        (other, each) for other, each in profiles.items() if each.is_curated and each.name == name.name
    ]
    for mention in name.mentions:
        sets = mention.witness.sets - ANYTHING - GENDERS
        fitting = [other for other, each in namesakes if other != name.name_id and sets & each.sets]
        if len(fitting) == 1 and sets.isdisjoint(own):
            yield from _move(connection, name, mention, *fitting)


def _set_people_apart(connection: sqlite3.Connection) -> Iterator[int]:
    """Give a person a name of their own where the lexicon has only the firm or the town that bears it."""
    strays = connection.execute("SELECT DISTINCT name_id FROM entry WHERE is_stray").fetchall()
    for name in read_evidence(connection, (name_id for (name_id,) in strays)).values():
        known = ANYTHING.union(*(each.sets for each in name.others if each.voice is Voice.LEXICON))
        people = [each for each in name.mentions if "person" in each.witness.sets and each.article]
        if "person" in known or known.isdisjoint(_NAMED_FOR_PEOPLE) or not people:
            continue
        is_described = "person" in sets_of_thing(ANYTHING, name.article and name.article.description)
        if is_described or starts_with_given_name(name.name) or any(each.life for each in people):
            row = name_row(name.name, f"{name.name} (person)", Certainty.RULES)
            assert row
            store_names(connection, [row._replace(article=None)])
            [person] = connection.execute("SELECT id FROM name WHERE identity = ?", [row.identity]).fetchone()
            if is_described:
                connection.execute(
                    "UPDATE OR REPLACE article SET name_id = ? WHERE name_id = ?", [person, name.name_id]
                )
            for mention in people:
                yield from _move(connection, name, mention, person)


def _move(connection: sqlite3.Connection, name: Evidence, mention: Mention, to: int) -> tuple[int, int]:
    """Returns the two names."""
    connection.execute(
        "UPDATE entry SET name_id = ? WHERE page_id = ? AND position = ?",
        [to, mention.witness.source, mention.position],
    )
    connection.execute(
        "UPDATE name SET article = NULL WHERE id = ? AND article = ?", [name.name_id, mention.article]
    )
    return name.name_id, to
