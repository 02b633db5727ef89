"""The past puzzles and the famous names of ../shared, and the databases that the benchmarks make of them."""

import json
import random
import re
import shutil
import tomllib
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from db.imports import Source, import_names
from db.packs.catalogue import catalogue
from db.sets.definitions import definitions, with_wider_sets
from db.store.connection import connect
from db.text.letters import fold, fold_words
from tests.conftest import SHARED, run_listplay
from tests.crawler.harness import CONTACT
from tests.crawler.saved_pages import serving
from tests.lexicon_cache import built_lexicon

FAMOUS_NAMES = SHARED / "puzzles" / "famous-names.tsv"
OUR_SETS = {"world-city": ["city"], "myth-bible": ["deity", "bible_name"], "abbreviation": [], None: []}
_PEOPLE = "|".join(name for name in definitions() if "person" in with_wider_sets(name))


class Puzzle(NamedTuple):
    date: str
    query: str
    entries: list[str]
    sets: list[str | None]

    @property
    def query_on_person(self):
        """famous-names.tsv does not say who is an actor or a singer."""
        return re.sub(rf'(?<!")\b({_PEOPLE})\b(?!")', "person", self.query)


def puzzles():
    queries = tomllib.loads(Path(__file__).with_name("puzzle_queries.toml").read_text(encoding="utf-8"))
    published = map(
        json.loads, (SHARED / "puzzles" / "puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    )
    return [
        Puzzle(each["id"], queries[each["id"]], each["answer"], each["answer_sets"])
        for each in published
        if each["scope"] != "out"
    ]


def rank(puzzle, answers):
    """The place of the answer that shows every published entry, or None.

    Where a puzzle has several solutions, it is the place of the last of them.
    """
    wanted = {fold(entry) for entry in puzzle.entries} - _phrases(*re.findall(r'"(.*?)"', puzzle.query))
    shown_so_far = set()
    for place, answer in enumerate(answers, 1):
        names = [part.name for part in answer.parts]
        if set(map(fold, names)) <= wanted:
            shown_so_far.update(map(fold, names))
        if wanted <= shown_so_far or wanted <= _phrases(answer.working, *names):
            return place
    return None


def _phrases(*texts):
    """The letters of each run of whole words."""
    each = [fold_words(text).split() for text in texts]
    return {
        "".join(words[start : end + 1])
        for words in each
        for end in range(len(words))
        for start in range(end + 1)
    }


def famous_names():
    rows = (line.rsplit("\t", 1) for line in FAMOUS_NAMES.read_text(encoding="utf-8").splitlines())
    return [(name, int(fame)) for name, fame in rows]


def recombined_names(count):
    """One famous name's first word and another's last, with the fame of a third."""
    famous = [(name.split(), fame) for name, fame in famous_names() if " " in name]
    rng, names = random.Random(1), {}
    while len(names) < count:
        (first, _), (last, _), (_, fame) = rng.choices(famous, k=3)
        names[f"{first[0]} {last[-1]}"] = fame
    return list(names.items())


def answer_entries():
    """The published answers' entries, by set."""
    entries = {}
    for puzzle in puzzles():
        for entry, theirs in zip(puzzle.entries, puzzle.sets, strict=True):
            for set_name in OUR_SETS[theirs] if theirs in OUR_SETS else [theirs.replace("-", "_")]:
                entries.setdefault(set_name, []).append((entry, None))
    return entries


def database(folder, name, imports):
    """The lexicon and some imports."""

    def fill(path):
        with closing(connect(path)) as connection:
            for set_name, rows in imports().items():
                import_names(connection, rows, set_name, source=Source(name))

    return _built(Path(folder, f"{name}.db"), fill)


def full_database(folder):
    """The lexicon, a crawl of the saved lists of people, and all packs."""

    def fill(path):
        with serving(SHARED, pages="people") as origin:
            crawl = ("crawl", "--site", origin, "--contact", CONTACT, "--rate", "inf", "--no-fame")
            run_listplay(*crawl, "--db", path, no_proxy="127.0.0.1").check_returncode()
        packs = catalogue()  # By name, so that a model that cannot be had is not passed over.
        run_listplay(
            "packs", "add", *packs, "--mirror", SHARED / "wordlists", "--db", path
        ).check_returncode()

    return _built(Path(folder, "full.db"), fill)


def _built(path, fill):
    """A file that is already there is used as it is."""
    if not path.exists():
        unfinished = shutil.copyfile(built_lexicon(), path.with_name("unfinished.db"))
        fill(unfinished)
        unfinished.rename(path)
    return path
