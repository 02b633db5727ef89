import json
import random

import listplay
from listplay.output import bulk_json_text, json_text, terminal_text

AWKWARD = 'a é→"\\/\n\t\x00\x1b\x7f\x85\x9b\xa0\u2028\u202e\u2066😀'


def test_the_quick_encoder_writes_the_same_json():
    rng = random.Random(1)
    for _ in range(300):
        text = "".join(rng.choices(AWKWARD, k=3))
        step = listplay.Step("anagram", "~", text, "B", moved=((1, 2), (2, 1)))
        value = [
            {"name": text, "score": round(rng.random() ** 4, 4), "steps": (step,), "none": (), "on": True}
        ]
        written = bulk_json_text(value)
        assert written == terminal_text(written) and json.loads(written) == json.loads(json_text(value))
        assert json.loads(written)[0]["steps"][0]["before"] == text
