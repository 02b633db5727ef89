"""How many puzzles `ask --model` solves, when a model answers its exact messages through files.

    python -m tests.benchmarks.model_relay DATABASE FOLDER [--half set_aside|tuning] [--puzzles FILE]

Each request that has no reply is written to FOLDER/requests/NAME.txt. Put the model's whole reply in
FOLDER/replies/NAME.txt, and run this again, until none is left. Replies are found by the exact messages, so
they serve until the guide or a query's answers change. A finished puzzle is run again only if the code, the
database or the timeout has changed. The set-aside half is given only as totals.

Tokens are GPT-2's, in the texts of all the messages and replies. A model's hidden thoughts are not counted.
"""

import argparse
import hashlib
import json
import random
import tomllib
from functools import cache
from pathlib import Path
from statistics import mean

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import listplay
from listplay.result_json import to_json
from tests.benchmarks.study import HALVES, scorer
from tests.conftest import ROOT, SHARED
from tests.listplay.assistants.chat_server import Reply, chat_server, saying

SEED = 2
CODE = ("db", "listplay/assistants", "solvers")


class Relay:
    def __init__(self, folder):
        self.folder = folder
        self.exchanges = []  # The messages of each request, and its reply or None.
        for name in ("requests", "replies", "finished"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        for answered in folder.glob("requests/*.txt"):
            answered.unlink()

    def answer(self, request):
        messages = request.body["messages"]
        name = f"{digest(messages)}.txt"
        file = self.folder / "replies" / name
        reply = file.read_text("utf-8") if file.exists() else None
        self.exchanges.append((messages, reply))
        if reply is not None:
            return saying(reply)
        system, *others = messages
        shared = f"system-{digest(system)}.txt"  # It is long, and the same in each.
        (self.folder / shared).write_text(system["content"], "utf-8")
        turns = [f"=== {each['role']} ===\n{each['content']}\n" for each in others]
        (self.folder / "requests" / name).write_text(
            "\n".join([f"=== system: ../{shared} ===\n", *turns]), "utf-8"
        )
        return Reply(b"", 503)


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def state_of_code():
    files = (file for folder in CODE for file in sorted((ROOT / folder).rglob("*.*")))
    return digest([file.read_text("utf-8") for file in files if file.parent.name != "__pycache__"])


@cache
def tokenizer():
    return Tokenizer.from_file(hf_hub_download("openai-community/gpt2", "tokenizer.json")).compile()


def tokens(texts):
    return sum(len(tokenizer().encode(text).ids) for text in texts)


def chosen_puzzles(options):
    puzzles = [
        each
        for each in map(json.loads, options.puzzles.read_text("utf-8").splitlines())
        if each.get("scope") != "out"
    ]
    if not options.half:
        return puzzles
    ids = tomllib.loads(
        (Path(__file__).with_name("study_queries") / f"{options.half}.toml").read_text("utf-8")
    )
    half = sorted((each for each in puzzles if each["id"] in ids), key=lambda each: each["id"])
    return random.Random(SEED).sample(half, len(half))[: options.count]


def outcome(database, puzzle, relay, url, timeout):
    """None if it waits for a reply."""
    relay.exchanges.clear()
    result = database.ask(
        puzzle["text"], limit=10, timeout=timeout, model="relay", model_url=url, model_key=""
    )
    if any(reply is None for _, reply in relay.exchanges):
        return None
    is_right, answers = scorer(), to_json(result)["answers"]
    return {
        "place": next(
            (place for place, each in enumerate(answers, 1) if is_right(each, puzzle["answer"])), None
        ),
        "sure": result.sure,
        "supplied": any(part.supplied for each in result.answers[:1] for part in each.parts),
        "failed": any(tip.action == "model" for tip in result.tips),
        "rounds": len(relay.exchanges),
        "sent": tokens(each["content"] for messages, _ in relay.exchanges for each in messages),
        "written": tokens(reply for _, reply in relay.exchanges),
        "names": [digest(messages) for messages, _ in relay.exchanges],
    }


def summary(outcomes):
    first = [each for each in outcomes if each["place"] == 1]
    rounds, sent, written = (mean(each[key] for each in outcomes) for key in ("rounds", "sent", "written"))
    return (
        f"Of {len(outcomes)} finished puzzles, {len(first)} first "
        f"({sum(each['supplied'] for each in first)} with an entry of the model's), "
        f"{sum(bool(each['place']) for each in outcomes)} in the top ten; "
        f"sure of {sum(each['sure'] for each in outcomes)}, "
        f"and right on {sum(each['sure'] for each in first)}; "
        f"the model failed on {sum(each['failed'] for each in outcomes)}. "
        f"Means: {rounds:.1f} rounds, {sent:,.0f} tokens sent, {written:,.0f} written."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("database", type=lambda path: Path(path).resolve())
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--puzzles",
        type=Path,
        default=SHARED / "puzzles" / "worded.jsonl",
        help="lines of JSON, with id, text and answer",
    )
    parser.add_argument("--half", choices=HALVES, help="only a seeded sample of this half of the study")
    parser.add_argument("--count", type=int, default=60, help="the size of that sample")
    parser.add_argument("--timeout", type=float, default=30)
    options = parser.parse_args()
    relay, outcomes = Relay(options.folder), []
    conditions = [state_of_code(), str(options.database), options.database.stat().st_size, options.timeout]
    with listplay.open(options.database) as database, chat_server(relay.answer) as url:
        for puzzle in chosen_puzzles(options):
            kept = options.folder / "finished" / f"{digest([conditions, puzzle])}.json"
            if not kept.exists() and (found := outcome(database, puzzle, relay, url, options.timeout)):
                kept.write_text(json.dumps(found))
            if kept.exists():
                outcomes.append(json.loads(kept.read_text()))
                if options.half != "set_aside":
                    print(puzzle["id"], outcomes[-1], flush=True)
    print(
        f"{len(list(options.folder.glob('requests/*.txt')))} requests wait in {options.folder / 'requests'}"
    )
    if outcomes:
        print(summary(outcomes))


if __name__ == "__main__":
    main()
