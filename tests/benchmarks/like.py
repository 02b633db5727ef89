"""How well `like` ranks: each clue's answer among words such as wordplay throws up.

    python -m tests.benchmarks.like DATABASE [--embed] [--tuning]

A word's rivals are 200 random well-known words, and a name's are all the other names and 170 such words.
"""

import argparse
import random
import time
import tomllib
from contextlib import closing
from pathlib import Path
from statistics import mean

from db.lexicon import ensure_loaded
from db.store.connection import connect
from db.text.letters import fold_words
from solvers.words.meaning import Concept, Meaning

RIVALS = 200
WELL_KNOWN = 45


def cases(connection, tuning):
    """By group: each clue with its candidates, the right one first."""
    described = dict(
        connection.execute(
            """SELECT name.words, description FROM members JOIN name ON name.id = name_id
               WHERE set_name = 'word' AND fame >= ? ORDER BY name.name""",
            [WELL_KNOWN],
        )
    )
    words = [Concept(*item) for item in described.items()]
    chance = random.Random(1)
    groups = tomllib.loads(Path(__file__).with_name("like_clues.toml").read_text(encoding="utf-8"))
    for group, text in groups.items():
        lines = [line.split(" | ") for line in text.splitlines()]
        answers = [
            Concept(fold_words(name), told[0] if told else described.get(name)) for name, *told, _ in lines
        ]
        found = []
        for answer, (*_, clue) in list(zip(answers, lines, strict=True))[not tuning :: 2]:
            rivals = [*(answers if group == "names" else []), *chance.sample(words, RIVALS + 2)]
            rivals = [rival for rival in rivals if rival.words not in (answer.words, clue)][:RIVALS]
            found.append((Concept(fold_words(clue), None), [answer, *rivals]))
        yield group, found


def rank(judge, clue, candidates):
    """The right answer's place, in the middle of any tie."""
    right, *others = judge.closenesses([(candidate, clue) for candidate in candidates])
    return 1 + sum(other > right for other in others) + sum(other == right for other in others) / 2


def report(title, ranks):
    first, top_five = (sum(place <= limit for place in ranks) for limit in (1, 5))
    reciprocal = mean(1 / place for place in ranks)
    print(f"  {title:12} {len(ranks):3} clues  first {first:3}  top five {top_five:3}  MRR {reciprocal:.2f}")


def measure(judge, groups):
    every = []
    for group, found in groups.items():
        ranks = [rank(judge, *case) for case in found]
        report(group, ranks)
        every += ranks
    report("all", every)


def time_pairs(make_judge, groups, most=None):
    concepts = list(
        dict.fromkeys(concept for found in groups.values() for _, some in found for concept in some)
    )[:most]
    shuffled = random.Random(1).sample(concepts, len(concepts))
    for title, clues in (
        ("one clue", [Concept("kitchen tool", None)] * len(concepts)),
        ("word pairs", shuffled),
    ):
        start = time.process_time()
        make_judge().closenesses(list(zip(concepts, clues, strict=True)))
        print(
            f"  {title:12} {len(concepts)} distinct words in {time.process_time() - start:.2f} s of CPU time"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--embed", action="store_true", help="also measure the `meaning` extra")
    parser.add_argument("--tuning", action="store_true", help="use the tuning half, not the held-out one")
    options = parser.parse_args()
    with closing(connect(options.database)) as connection:
        ensure_loaded(connection, print)
        judges = {"WordNet": lambda: Meaning(connection)}
        if options.embed:
            from solvers.words.embedding import EmbeddedMeaning, Encoder

            judges |= {"Model alone": Encoder, "Both": lambda: EmbeddedMeaning(connection)}
        groups = dict(cases(connection, options.tuning))
        for title, make_judge in judges.items():
            print(title)
            measure(make_judge(), groups)
            time_pairs(make_judge, groups, None if title == "WordNet" else 1000)


if __name__ == "__main__":
    main()
