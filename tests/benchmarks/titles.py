"""How many real list titles feed a set, and how often rightly, on the half that no rule was tuned on."""

import gzip
import hashlib
import random
import tomllib
from pathlib import Path

from db.sets.classify import sets_of_list
from db.sets.definitions import with_wider_sets
from tests.conftest import SHARED

SAMPLE = 300


def fed_sets(title):
    """Less those that a title only leads to, as a list of books does to `title_character`."""
    return sets_of_list(title) - {"anything", "title_character"}


def main():
    with gzip.open(SHARED / "wikipedia/list-titles.txt.gz", "rt", encoding="utf-8") as lines:
        titles = [line.strip().replace("_", " ") for line in lines]
    feeding = sum(bool(fed_sets(title)) for title in titles)
    print(f"{feeding:,} of {len(titles):,} titles feed a set: {feeding / len(titles):.1%}")

    set_aside = [title for title in titles if hashlib.sha256(title.encode()).digest()[0] % 2]
    labels = tomllib.loads(Path(__file__).with_name("title_labels.toml").read_text(encoding="utf-8"))
    wanted = {place: with_wider_sets(name) for name, places in labels.items() for place in places}
    right = wrong = 0
    for place, title in enumerate(random.Random(13).sample(set_aside, SAMPLE)):
        if sets := fed_sets(title):
            if sets <= wanted.get(place, set()):
                right += 1
            else:
                wrong += 1
                print(f"  wrong: {title}: {', '.join(sorted(sets))}")
    print(f"Of {SAMPLE} sampled titles, {right + wrong} feed a set, and {right} only the right ones.")
    print(f"Precision {right / (right + wrong):.1%}; recall {right / len(wanted):.1%} of {len(wanted)}.")


if __name__ == "__main__":
    main()
