import json
from dataclasses import asdict

from listplay import Answer, Part, Result, Step
from listplay.result_json import print_result_json

BARE = Part("ox", "animal", 0, ())
FULL = Part(
    "Poe",
    "poet",
    90,
    ("A", "B"),
    "a",
    "American writer",
    "Edgar Allan Poe",
    ("B",),
    widened=True,
    composed=True,
    supplied=True,
)
STEP = Step("anagram", "~", "OX", "XO", moved=((2, 1), (1, 2)))


def test_an_answer_shows_all_that_it_has_and_no_empty_extras(capsys):
    bare = Answer((BARE,), "")
    full = Answer((FULL,), "OX ~ XO", 2 / 3, (STEP,), others=(bare,), more=5, reading=0)
    print_result_json(Result("query", (bare, full), None, (), ()))
    shown_bare = {
        "parts": [{"name": "ox", "set": "animal", "fame": 0, "sources": []}],
        "working": "",
        "score": 0,
        "steps": [],
    }
    shown_full = json.loads(json.dumps(asdict(full))) | {"score": 0.6667, "others": [shown_bare]}
    shown_full["parts"][0]["fame"] = None  # A model supplied it.
    assert json.loads(capsys.readouterr().out)["answers"] == [shown_bare, shown_full]
