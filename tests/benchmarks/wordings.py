"""Wordings whose answer or query is known, and whether a reading or an answer is right for one.

wordings/ has puzzles and everyday requests that language models wrote, with a query for each. They had
seen the query language's manual, and nothing of the reader.
"""

import json
import math
import tomllib
from pathlib import Path
from typing import NamedTuple

import listplay
from db.deadline import SECOND, Deadline
from db.text.letters import fold
from listplay.result_json import to_json
from solvers.ask.examples import among
from solvers.ask.readings import leads_in
from solvers.engine import Share
from solvers.language.syntax import parse
from tests.benchmarks.study import HALVES, scorer
from tests.conftest import SHARED

FOLDER = Path(__file__).with_name("wordings")
BATCHES = (*HALVES, *sorted(each.stem for each in FOLDER.glob("*.jsonl")))
COMPARED = 6  # Of each query's best answers, against the other query.


class Wording(NamedTuple):
    id: str
    text: str
    query: str
    answer: list[str]  # Empty if it asks for a list.


def batch(name):
    """One of BATCHES, or the path of a file like theirs."""
    if name in HALVES:
        queries = tomllib.loads((FOLDER.with_name("study_queries") / f"{name}.toml").read_text("utf-8"))
        lines = map(json.loads, (SHARED / "puzzles" / "worded.jsonl").read_text("utf-8").splitlines())
        lines = [each | {"query": queries[each["id"]][0]} for each in lines if each["id"] in queries]
    else:
        file = FOLDER / f"{name}.jsonl" if name in BATCHES else Path(name)
        lines = map(json.loads, file.read_text("utf-8").splitlines())
    return [Wording(each["id"], each["text"], each["query"], each.get("answer", [])) for each in lines]


def options_of(database):
    """Those of the benchmarks' `ask`."""
    return database._options(10, 10, listplay.api.ORIGINS, True, True, False)


def leads_of(database, text):
    return leads_in(text, options_of(database), Deadline(math.inf), database._solve, database._current())


class Judge:
    def __init__(self, database):
        self._database, self._shows = database, scorer()

    def shown(self, result, texts):
        """For each answer, whether it shows these texts."""
        return [self._shows(each, texts) for each in to_json(result)["answers"]]

    def holds(self, query, texts):
        """Whether these texts pass the query's wordplay. It takes no search, and checks no set."""
        share = Share(Deadline(2), SECOND / 10)
        options = options_of(self._database)._replace(limit=30, widen=False, group=False, share=share)
        try:
            result = self._database._solve(among(parse(query), texts), options)
        except listplay.QueryError:
            return False
        return any(self.shown(result, texts))

    def marks(self, wording, result):
        """For each answer, whether it is right. Those of a list are right if their reading is."""
        if wording.answer:
            return self.shown(result, wording.answer)
        queries = [each.query for each in result.readings or ()] or [result.query]
        used = {each.reading or 0 for each in result.answers}
        right = {index: self.asks_the_same(queries[index], wording.query) for index in used}
        return [right[each.reading or 0] for each in result.answers]

    def asks_the_same(self, query, reference):
        """They have nearly the same best answers, or each one's best answers pass the other."""
        ours, theirs = (
            self._database.solve(each, limit=10, timeout=3).answers for each in (query, reference)
        )
        if not (ours and theirs):
            return not (ours or theirs)
        if not theirs[0].parts:  # A fact is only in the working.
            return theirs[0].working.split()[-1] in {each.working.split()[-1] for each in ours[:3]}
        names = [[{fold(part.name) for part in each.parts} for each in answers] for answers in (ours, theirs)]
        if " like " in reference:
            return names[0][0] in names[1][:3]
        one, other = (set().union(*each) for each in names)
        if len(one & other) >= 0.9 * max(len(one), len(other)):
            return True
        return all(
            self.holds(each, [part.name for part in answer.parts])
            for each, answers in ((reference, ours), (query, theirs))
            for answer in answers[:COMPARED]
        )
