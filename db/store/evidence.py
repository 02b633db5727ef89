"""Reading all that the sources claim of some names."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.json import Decoder

from db.beliefs.life import Life
from db.beliefs.spellings import Spelling, judge_spelling
from db.beliefs.verdict import FAMOUS, Verdict, verdict
from db.beliefs.witnesses import (
    SET,
    Claim,
    Listed,
    Voice,
    Witness,
    article_witness,
    list_witness,
    source_witness,
)
from db.sets.classify import sets_of_thing
from db.sets.clues import ANYTHING
from db.sets.definitions import definitions
from db.store.members import WIKIPEDIA_SOURCE
from db.text.facts import gender, life_years

KEYS = str(Listed.__struct_fields__)  # In SQL.
_VOICE = f"""iif(origin = 'import', {Voice.IMPORT:d},
                 iif(pack OR book_id NOT NULL, {Voice.PACK:d}, {Voice.LEXICON:d}))"""
_NO_FACTS = Listed()


class Mention(NamedTuple):
    """An entry."""

    witness: Witness
    life: Life | None
    position: int
    alias: str | None
    article: str | None
    is_stray: bool


class Article(NamedTuple):
    length: int | None
    languages: int | None
    description: str | None
    sort_key: str | None


@dataclass(slots=True)
class Evidence:
    """All that is claimed of one name."""

    name_id: int
    name: str
    identity: str
    lexicon_fame: int | None
    gloss: str | None
    usual_gender: str | None  # Of its given name.
    mentions: list[Mention] = field(default_factory=list)
    article: Article | None = None
    others: list[Witness] = field(default_factory=list)  # The lexicon, packs and imports.
    lives: list[Life] = field(default_factory=list)  # Theirs.

    def judge(self, closed: frozenset[str]) -> tuple[Verdict, list[Mention]]:
        """The verdict, and the entries that are about this name's thing, with the spellings that are its."""
        mentions = [kept for each in self.mentions if (kept := self._checked(each) if each.alias else each)]
        witnesses, lives = [each.witness for each in mentions] + self.others, self.lives
        if description := self.article.description if self.article and self.mentions else None:
            witnesses.append(article_witness(description))
        found = verdict(tuple(witnesses), description, (self.lexicon_fame or 0) >= FAMOUS, closed)
        if found.strays:
            mentions = [each for each in mentions if each.witness not in found.strays]
        if description and "person" in found.sets:
            years = life_years(description)
            born, died = ((str(years[key]),) if key in years else () for key in ("born", "died"))
            lives = [*lives, Life(Voice.ARTICLE, 0, born, died)]
        lives = lives + [each.life for each in mentions if each.life]
        return found.with_years(lives) if lives else found, mentions

    def _checked(self, mention: Mention) -> Mention | None:
        given_by = [each.witness for each in self.mentions if each.alias == mention.alias]
        others = [each.witness for each in self.mentions if each.alias != mention.alias] + self.others
        spelling = judge_spelling(mention.alias or "", self.name, given_by, others)
        if spelling is Spelling.SOMEONE_ELSE:
            return None
        return mention if spelling is Spelling.BELIEVED else mention._replace(alias=None)


def rows_of(connection: sqlite3.Connection, name_ids: str, columns: str, table: str) -> Iterator[Any]:
    """A table's rows for the names in a JSON array. `table` may go on with joins and a condition."""
    first, _, rest = table.partition(" ")
    key = "id" if first == "name" else "name_id"
    return connection.execute(
        f"""SELECT {columns} FROM (SELECT value AS wanted FROM json_each(?))
            CROSS JOIN {first} ON {first}.{key} = wanted {rest}""",
        [name_ids],
    )


def read_evidence(connection: sqlite3.Connection, name_ids: Iterable[int]) -> dict[int, Evidence]:
    ids = json.dumps(sorted(name_ids))
    names = {
        name_id: Evidence(name_id, name, identity, fame, gloss, gender(name))
        for name_id, name, identity, fame, gloss in rows_of(
            connection, ids, "id, name, identity, lexicon_fame, description", "name"
        )
    }
    for name_id, *fields in rows_of(connection, ids, f"name_id, {', '.join(Article._fields)}", "article"):
        names[name_id].article = Article(*fields)
    _add_mentions(connection, ids, names)
    _add_others(connection, ids, names)
    return names


def closed_sets(connection: sqlite3.Connection) -> frozenset[str]:
    """Those whose members the lexicon has given."""
    rows = connection.execute(
        """SELECT name FROM name_set WHERE built_in AND name IN (SELECT value FROM json_each(?)) AND EXISTS (
               SELECT 1 FROM member CROSS JOIN source ON source.id = source_id
               WHERE set_id = name_set.id AND origin = 'lexicon')""",
        [json.dumps([name for name, each in definitions().items() if each.complete])],
    )
    return frozenset(name for (name,) in rows)


def _add_mentions(connection: sqlite3.Connection, ids: str, names: dict[int, Evidence]) -> None:
    decode = Decoder(Listed).decode
    columns = """name_id, page_id, ifnull(list_title, title), section, sets, facts,
                 position, alias, article, is_stray"""
    for name_id, page_id, title, section, sets, facts, *fields in rows_of(
        connection, ids, columns, "entry CROSS JOIN page ON page.id = page_id"
    ):
        name, said = names[name_id], decode(facts) if facts else _NO_FACTS
        witness = list_witness(
            page_id, title, section, sets, name.usual_gender, said.nationality, said.state, said.country
        )
        life = Life(Voice.LIST, page_id, said.born, said.died) if said.born or said.died else None
        name.mentions.append(Mention(witness, life, *fields))


def _add_others(connection: sqlite3.Connection, ids: str, names: dict[int, Evidence]) -> None:
    claims = defaultdict[tuple[int, int, int], list[Claim]](list)
    source = f"CROSS JOIN source ON source.id = source_id AND source_id != {WIKIPEDIA_SOURCE}"
    sets = "CROSS JOIN name_set ON name_set.id = set_id AND built_in"
    for claim, table in (
        (f"'{SET}', name", f"member {source} {sets}"),
        (f"'{SET}', name", f"overruled {source} {sets}"),
        ("lower(key), value", f"fact {source} WHERE key IN {KEYS}"),
    ):
        for row in rows_of(connection, ids, f"name_id, source_id, {_VOICE}, {claim}", table):
            claims[row[:3]].append(row[3:])
    for (name_id, source_id, number), its_claims in claims.items():
        name, voice = names[name_id], Voice(number)
        born, died = (tuple(value for key, value in its_claims if key == event) for event in ("born", "died"))
        if born or died:
            name.lives.append(Life(voice, source_id, born, died))
        rest = [claim for claim in its_claims if claim[0] not in ("born", "died")]
        if not (voice is Voice.LEXICON and _is_unfiled_person(rest, name.gloss)):
            name.others.append(source_witness(voice, source_id, rest, name.usual_gender))


def _is_unfiled_person(claims: list[Claim], gloss: str | None) -> bool:
    """WordNet tells too little of some people, such as the ancients, for the lexicon to call them so."""
    return {value for _, value in claims} <= {"anything", "noun"} and "person" in sets_of_thing(
        ANYTHING, gloss
    )
