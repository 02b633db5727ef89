"""Answers as users see them, and the look-ups that give each part its name and sources."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from db.members import WIKIPEDIA_SOURCE
from db.sets import definitions, with_wider_sets
from solvers.constraints import Member
from solvers.ranking import Found
from solvers.sources import Catalog, Source
from solvers.terms import ALIAS_OF, ARTICLE, ID, WORDS, Row
from solvers.terms import Part as Column
from solvers.working import Write, writer


@dataclass(frozen=True, slots=True)
class Part:
    """One member of an answer, or one looked-up word."""

    name: str
    set: str
    fame: int
    sources: tuple[str, ...]
    variable: str | None = None
    description: str | None = None
    article: str | None = None
    lists: tuple[str, ...] = ()  # Those of `sources` that are crawled pages.


@dataclass(frozen=True, slots=True)
class Answer:
    parts: tuple[Part, ...]
    working: str


def present(found: Iterable[Found], catalog: Catalog) -> list[Answer]:
    writers: dict[int, Write] = {}
    part_of = cache(lambda column, row: _part(column, row, catalog))
    answers = []
    for each in found:
        reading, env = each.reading, each.env
        if id(reading) not in writers:
            writers[id(reading)] = writer(reading)
        parts = tuple(part_of(column, env[column][: len(column.fields)]) for column in reading.parts)
        answers.append(Answer(parts, writers[id(reading)](env)))
    return answers


def _part(column: Column, row: Row, catalog: Catalog) -> Part:
    if not isinstance(column, Member):
        return Part(
            row[column.field("name").index], column.group, row[column.field("fame").index], ("WordNet",)
        )
    connection = catalog.connection
    table = "literal" if row[ID] < 0 else "name"
    name, fame, article, description = connection.execute(
        f"""SELECT n.name, n.fame, thing.article, thing.description
            FROM {table} AS n JOIN {table} AS thing ON thing.id = ifnull(n.alias_of, n.id) WHERE n.id = ?""",
        [row[ID]],
    ).fetchone()
    things = [(row[ALIAS_OF] or row[ID], article, description), *_spelled_alike(row, catalog)]
    held = [
        (source, thing)
        for thing in things
        for source in column.sources
        if _holds(source, thing[0], catalog, column, thing is things[0])
    ]
    labels, lists = [], []
    for source, (name_id, own_article, own_description) in held:
        article, description = article or own_article, description or own_description
        own_labels, own_lists = _credits(source, name_id, catalog)
        labels += own_labels
        lists += own_lists
    sources = tuple(dict.fromkeys(labels + lists))
    return Part(
        name, held[0][0].label, fame, sources, column.name, description, article, tuple(dict.fromkeys(lists))
    )


def _spelled_alike(row: Row, catalog: Catalog) -> list[tuple[int, str | None, str | None]]:
    """The other rows that this one stands for: see entries.same_spelling."""
    return catalog.connection.execute(
        f"""SELECT id, article, description FROM name
            WHERE {catalog.on_any_shelf} AND letters = ? AND words = ? AND id != ? AND alias_of IS NULL
              AND (article IS NULL OR ? IS NULL)
            ORDER BY fame DESC, id""",
        [row[WORDS].replace(" ", ""), row[WORDS], row[ID], row[ARTICLE]],
    ).fetchall()


def _holds(source: Source, name_id: int, catalog: Catalog, member: Member, chosen: bool) -> bool:
    if chosen and len(member.sources) == 1:
        return True
    query = f"SELECT 1 FROM ({source.members}) WHERE name_id = ?"
    return catalog.connection.execute(query, [name_id]).fetchone() is not None


def _credits(source: Source, name_id: int, catalog: Catalog) -> tuple[list[str], list[str]]:
    """The labels of the name's other sources, and the titles of its crawled lists."""
    if source.set_id is None:
        if not source.label.startswith("list("):
            return list(source.credit), []
        return [], [title for title, _ in _lists(name_id, catalog) if title in source.credit]
    labels = dict(
        catalog.connection.execute(
            f"""SELECT source_id, (SELECT label FROM source WHERE source.id = source_id) FROM member
                WHERE set_id = ? AND name_id = ?{catalog.from_origins} ORDER BY typical DESC, 2""",
            [source.set_id, name_id],
        )
    )
    if labels.pop(WIKIPEDIA_SOURCE, None) is None:
        return list(labels.values()), []
    lists = _lists(name_id, catalog)
    # A short description can put a name in a set that none of its lists feeds.
    feeding = [title for title, sets in lists if _feeds(sets, source.label)]
    return list(labels.values()), feeding or [title for title, _ in lists]


def _lists(name_id: int, catalog: Catalog) -> list[tuple[str, str]]:
    return catalog.connection.execute(
        "SELECT title, sets FROM entry JOIN page ON page.id = page_id WHERE name_id = ? ORDER BY title",
        [name_id],
    ).fetchall()


@cache
def _feeds(sets: str, set_name: str) -> bool:
    known = [name for name in sets.split() if name in definitions()]
    return set_name == "anything" or any(set_name in with_wider_sets(name) for name in known)
