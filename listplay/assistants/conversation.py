"""A model reads a puzzle, sees what its queries find, and mends them or chooses an answer."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from textwrap import shorten

from listplay.assistants.chat import Message, ModelError, reply_to, storable
from listplay.assistants.guide import guide
from listplay.assistants.model import Model
from listplay.assistants.scrutiny import proves, vetted
from solvers.answers.advice import Tip
from solvers.answers.records import Answer
from solvers.ask import Check, Connect, Inquiry
from solvers.ask.readings import Solve
from solvers.engine import Options, Result
from solvers.errors import QueryError

ROUNDS = 3
MOST_QUERIES = 4  # In a round.
ANSWERS_SHOWN = 12  # For each query.
_OBJECTS_TRIED = 100

_TASK = f"""# Your task

The user sends a puzzle. Reply with a JSON object that holds up to {MOST_QUERIES} queries, the tightest first:

{{"queries": ["QUERY", "ANOTHER QUERY"]}}

You then see each query's mistake, or its best answers, numbered. Judge them against the whole wording. If
one is the answer, or the wording asks for a list and this one heads it, reply with its number:

{{"best": 3}}

If not, send new queries, with "best" too if some answer is passable. You have {ROUNDS} replies in all."""
_NEXT = 'Reply with "best", or with new "queries".'
_LAST = "This is your last reply: new queries will be run, but you will not see their answers."


def ask_with(
    model: Model, text: str, options: Options, solve: Solve, check: Check, connect: Connect
) -> Result:
    """Our readings and the model's, ranked together. If it fails, the first tip says why."""
    return _Conversation(model, text, options, solve, check, connect).result()


class _Conversation:
    """The model hears only of its own queries, so that our reading cannot lead it astray."""

    def __init__(
        self, model: Model, text: str, options: Options, solve: Solve, check: Check, connect: Connect
    ) -> None:
        self._model, self._text, self._solve = model, text, solve
        self._is_its_turn = False
        self._shown: list[Answer] = []
        self._chosen: Answer | None = None
        self._inquiry = Inquiry(text, options, self._search, check, connect)

    def result(self) -> Result:
        offline = self._inquiry.result()
        if self._inquiry.is_query:
            return offline
        failure: tuple[Tip, ...] = ()
        try:
            self._talk()
        except ModelError as error:
            failure = (Tip(f"Going on without the model {self._model.name}: {error}.", action="model"),)
        result = self._inquiry.result(self._chosen)
        is_borne_out = self._is_proved(result) or (offline.sure and _first(offline) == _first(result))
        return replace(result, sure=bool(result.sure and is_borne_out), tips=failure + result.tips)

    def _talk(self) -> None:
        messages = [
            Message(role="system", content=f"{guide()}\n{_TASK}"),
            Message(role="user", content=self._text),
        ]
        tried: set[str] = set()
        for left in reversed(range(ROUNDS)):
            reply = reply_to(messages, self._model)
            queries, best = _proposal(reply)
            if 1 <= best <= len(self._shown):
                self._chosen = self._shown[best - 1]
            if not (queries or tried):
                raise ModelError("it wrote no query")
            if not (new := [query for query in dict.fromkeys(queries) if query not in tried][:MOST_QUERIES]):
                return
            tried.update(new)
            report = "\n\n".join([*map(self._report, new), _NEXT + f" {_LAST}" * (left == 1)])
            messages += [Message(role="assistant", content=reply), Message(role="user", content=report)]

    def _report(self, query: str) -> str:
        lines = [f"Query: {shorten(query, 200)}"]
        self._is_its_turn = True
        try:
            result = self._inquiry.consider(query, self._model.name)
        except QueryError as error:
            return "\n".join([*lines, f"Mistake: {error}"])
        finally:
            self._is_its_turn = False
        for answer in result.answers[:ANSWERS_SHOWN]:
            self._shown.append(answer)
            lines.append(f"{len(self._shown)}. {_described(answer)}")
        if result.stopped not in (None, "limit"):
            lines.append("The search was cut short. Narrower sets, lengths or known letters would help.")
        elif not result.answers:
            lines.append(" ".join(["No answer.", *(tip.text for tip in result.tips if not tip.action)]))
        elif result.stopped or len(result.answers) > ANSWERS_SHOWN:
            lines.append("There are more.")
        return "\n".join(lines)

    def _search(self, query: str, options: Options) -> Result:
        """The model's answers are vetted before they are ranked, or a false one could displace a true one."""
        if not self._is_its_turn:
            return self._solve(query, options)
        limit = options.limit and max(options.limit, ANSWERS_SHOWN)
        result = self._solve(query, options._replace(limit=limit))
        return vetted(result, self._text, self._model.name, options.offensive)

    def _is_proved(self, result: Result) -> bool:
        """Only the model can say that its query was the wording's, and it says so by choosing."""
        if not result.answers or not result.readings:
            return False
        reading = result.readings[result.answers[0].reading or 0]
        if reading.author != self._model.name:
            return True
        return self._chosen is not None and proves(reading.query, result.answers[0], self._text)


def _proposal(reply: str) -> tuple[list[str], int]:
    """The queries, and the number of the best answer or 0. The last object counts, after any thoughts."""
    starts = [match.start() for match in re.finditer(r'\{\s*"', reply)]
    for start in reversed(starts[-_OBJECTS_TRIED:]):
        with suppress(ValueError, RecursionError):
            found, _ = json.JSONDecoder(strict=False).raw_decode(reply, start)
            queries, best = found.get("queries") or [], str(found.get("best"))
            if found.keys() & {"queries", "best"} and isinstance(queries, list):
                texts = [storable(each).strip() for each in queries if isinstance(each, str)]
                return texts, int(best) if best.isdecimal() else 0
    raise ModelError("its reply was not the JSON that was asked for")


def _described(answer: Answer) -> str:
    names = ", ".join(part.name + " (widened)" * part.widened for part in answer.parts)
    return shorten(f"{names}: {answer.working}" if names else answer.working, 300)


def _first(result: Result) -> list[set[str]]:
    return [{part.name for part in answer.parts} for answer in result.answers[:1]]
