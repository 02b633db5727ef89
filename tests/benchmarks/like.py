"""How well `like` ranks: each clue's answer among entries such as wordplay throws up.

    python -m tests.benchmarks.like DATABASE [--tuning]

The clues are ranked by closeness alone, among 200 rivals: random well-known words, and for a name the other
names. The descriptions are ranked as a query ranks, by fame and closeness, among 2,000 rivals: random words
and phrases, or names, and some phrases that repeat a word of the clue. The definitions are ranked likewise
among the whole set `word`. The careful judge ranks the quick one's best 200 again.

Give a database with all the word lists, and run it with and without the pack `meaning`.
"""

import argparse
import random
import time
import tomllib
from collections import defaultdict
from contextlib import closing
from functools import partial
from heapq import nlargest
from pathlib import Path
from statistics import fmean, median

from db.lexicon import ensure_loaded
from db.store.connection import connect
from db.store.names import on_any_shelf
from db.text.letters import fold, fold_words
from db.weights import HEAVIEST, weight, weight_sql
from solvers.words.meaning import Concept, Meaning

RIVALS, MANY_RIVALS, REPEATERS = 200, 2000, 5
WELL_KNOWN = 45
SHORTLIST = 200


def halves(file, tuning):
    groups = tomllib.loads(Path(__file__).with_name(file).read_text(encoding="utf-8"))
    for group, text in groups.items():
        lines = [line.split(" | ") for line in text.splitlines()]
        yield group, lines, lines[not tuning :: 2]


def well_known(connection, set_name):
    """Each member as a candidate: a concept, and what its fame adds to its score."""
    rows = connection.execute(
        """SELECT DISTINCT name.words, description, fame FROM members JOIN name ON name.id = name_id
           WHERE set_name = ? AND fame >= ? ORDER BY name.name""",
        [set_name, WELL_KNOWN],
    )
    return [(Concept(words, description), weight(fame) / HEAVIEST) for words, description, fame in rows]


def clues(connection, tuning):
    """By group: each clue with its candidates, the right one first."""
    described = dict(concept for concept, _ in well_known(connection, "word"))
    words = [Concept(*item) for item in described.items()]
    chance = random.Random(1)

    def concept(name, *told):
        return Concept(fold_words(name), told[0] if told else described.get(name))

    for group, lines, half in halves("like_clues.toml", tuning):
        names = [concept(*line[:-1]) for line in lines if group == "names"]
        found = []
        for *line, clue in half:
            answer, rivals = concept(*line), [*names, *chance.sample(words, RIVALS + 2)]
            rivals = [rival for rival in rivals if rival.words not in (answer.words, clue)][:RIVALS]
            found.append((Concept(fold_words(clue), None), [(each, 0) for each in (answer, *rivals)]))
        yield group, found


def descriptions(connection, tuning):
    words, phrases = well_known(connection, "word"), well_known(connection, "phrase")
    names = [each for name in ("person", "place", "brand", "film") for each in well_known(connection, name)]
    chance = random.Random(1)
    with_word = defaultdict(list)
    for phrase in phrases:
        for word in phrase[0].words.split():
            with_word[word].append(phrase)

    def stored(text):
        query = f"""SELECT description, fame FROM name WHERE {on_any_shelf(connection)} AND letters = ?
                    ORDER BY name = ? DESC, fame DESC"""
        description, fame = connection.execute(query, [fold(text), text]).fetchone() or (None, WELL_KNOWN)
        return Concept(fold_words(text), description), weight(fame) / HEAVIEST

    for group, _, half in halves("like_descriptions.toml", tuning):
        found = []
        for text, clue in half:
            answer = stored(text)
            repeaters = list(dict.fromkeys(each for word in clue.split() for each in with_word[word]))
            rivals = chance.sample(repeaters, min(REPEATERS, len(repeaters)))
            for pool in [names, names] if group == "names" else [words, phrases]:
                rivals += chance.sample(pool, MANY_RIVALS // 2)
            rivals = [rival for rival in rivals if rival[0].words != answer[0].words][:MANY_RIVALS]
            found.append((stored(clue)[0] if group == "pairs" else Concept(clue, None), [answer, *rivals]))
        yield group, found


def definitions(connection, tuning):
    """Several answers may be right, so the best known stands for them and the others are left out."""
    rows = connection.execute(
        f"""SELECT name.words, description, max({weight_sql("typicality")}) AS weight
            FROM members JOIN name ON name.id = name_id WHERE set_name = 'word'
            GROUP BY name_id ORDER BY weight DESC, name.name"""
    )
    words = [(Concept(text, description), heft / HEAVIEST) for text, description, heft in rows]
    for group, _, half in halves("like_definitions.toml", tuning):
        found = []
        for text, clue in half:
            answers = text.split("/")
            answer = next(each for each in words if each[0].words in answers)
            rivals = [each for each in words if each[0].words not in answers]
            found.append((Concept(fold_words(clue), None), [answer, *rivals]))
        yield group, found


def place_of_first(scores):
    """In the middle of any tie."""
    right, *others = scores
    return 1 + sum(other > right for other in others) + others.count(right) / 2


def outcomes(judge, clue, candidates):
    """By each judge: the right answer's place, its closeness, and the rivals' mean closeness."""
    answer, fame = candidates[0]
    least = fame + min(*judge.closenesses([(answer, clue)]), *judge.careful([(answer, clue)], True))
    candidates = [each for each in candidates if each[1] + 1 >= least]  # The others cannot outrank it.
    quick = judge.closenesses([(concept, clue) for concept, _ in candidates])
    scores = [each + fame for each, (_, fame) in zip(quick, candidates, strict=True)]
    place = place_of_first(scores)
    best = [candidates[at] for at in [0, *nlargest(SHORTLIST - 1, range(1, len(scores)), scores.__getitem__)]]
    careful = judge.careful([(concept, clue) for concept, _ in best], True)
    again = place_of_first([each + fame for each, (_, fame) in zip(careful, best, strict=True)])
    return {
        "quick": (place, quick[0], fmean(quick[1:])),
        "careful": (again if place <= SHORTLIST else place, careful[0], fmean(careful[1:])),
    }


def report(title, outcomes):
    places, answers, rivals = zip(*outcomes, strict=True)
    first, top_three, top_ten = (sum(place <= limit for place in places) for limit in (1, 3, 10))
    print(
        f"  {title:20} {len(places):3} clues  first {first:3}  top three {top_three:3}  top ten {top_ten:3}"
        f"  MRR {fmean(1 / place for place in places):.2f}"
        f"  closeness: answers {median(answers):.2f}, rivals {fmean(rivals):.3f}"
    )


def measure(judge, groups):
    by_group = {group: [outcomes(judge, *case) for case in found] for group, found in groups.items()}
    by_group["all"] = [each for some in by_group.values() for each in some]
    for manner in "quick", "careful":
        for group, some in by_group.items():
            report(f"{manner}, {group}", [each[manner] for each in some])


def time_pairs(make_judge, groups, most):
    concepts = [concept for found in groups.values() for _, some in found for concept, _ in some]
    concepts = list(dict.fromkeys(concepts))[:most]
    sample = random.Random(1).sample(concepts, min(len(concepts), most // 10))
    shuffled = [Concept(words, description or "") for words, description in sample]
    for title, others in ("one clue", [Concept("kitchen tool", None)] * len(concepts)), ("pairs", shuffled):
        start = time.process_time()
        make_judge().closenesses(list(zip(concepts, others, strict=False)))
        print(f"  {title:12} {len(others) / (time.process_time() - start):,.0f} distinct entries a second")


def time_closest(make_judge, groups):
    seconds = []
    for found in groups.values():
        for clue, _ in found[:5]:
            start = time.process_time()
            make_judge().closest(clue, 3000)
            seconds.append(time.process_time() - start)
    print(f"  The 3,000 closest names: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use the tuning half, not the held-out one")
    options = parser.parse_args()
    with closing(connect(options.database)) as connection:
        ensure_loaded(connection, print)
        make_judge = partial(Meaning, connection)
        for cases in clues, definitions, descriptions:
            print(cases.__name__.capitalize())
            groups = dict(cases(connection, options.tuning))
            measure(make_judge(), groups)
        time_pairs(make_judge, groups, 50_000)
        time_closest(make_judge, groups)


if __name__ == "__main__":
    main()
