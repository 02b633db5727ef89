"""How well letter-to-sound rules say a tenth of the dictionary, when learnt from the rest. Stress is ignored.

python -m tests.benchmarks.sounds
"""

import random
import time
from collections import defaultdict

from db import packages
from db.lexicon.build.words.pronunciations import pronunciations
from db.lexicon.sources.inflections import Inflector
from db.lexicon.speech.guesses import guess, learn
from db.lexicon.speech.phonetics import without_stress

SHORT = 6  # Letters.


def edits(one, other):
    """The fewest phones to add, drop or change."""
    row = list(range(len(other) + 1))
    for done, phone in enumerate(one, start=1):
        above, row = row, [done]
        for at, wanted in enumerate(other):
            row.append(min(row[at] + 1, above[at + 1] + 1, above[at] + (phone != wanted)))
    return row[-1]


def report(title, guessed, listed):
    """A guess is held against the nearest of its word's pronunciations."""
    nearest = [
        min((edits(without_stress(sound), without_stress(right)), len(right)) for right in listed[word])
        for word, sound in guessed.items()
    ]
    errors, lengths = zip(*nearest, strict=True)
    words, phones = errors.count(0) / len(errors), 1 - sum(errors) / sum(lengths)
    print(f"{title}: {len(errors):,} words, {words:.1%} right; {phones:.1%} of phones right")


def main():
    listed = defaultdict(list)
    for letters, _, sound in pronunciations(Inflector(packages.zipf_frequencies())):
        listed[letters].append(sound)
    words = sorted(filter(str.isalpha, listed))
    random.Random(1).shuffle(words)
    held_out, studied = words[: len(words) // 10], words[len(words) // 10 :]
    start = time.process_time()
    rules = dict(learn((word, listed[word][0]) for word in studied))
    learnt = time.process_time()
    guessed = {word: guess(word, rules.get) for word in held_out}
    each = (time.process_time() - learnt) / len(held_out)
    print(f"{len(rules):,} rules in {learnt - start:.1f} s; {each * 1e6:.0f} µs a guess")
    report("All", guessed, listed)
    report(f"Up to {SHORT} letters", {word: guessed[word] for word in guessed if len(word) <= SHORT}, listed)


if __name__ == "__main__":
    main()
