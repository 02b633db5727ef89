"""The time and memory that adding the packs takes, and how often their word breaks are right.

    python -m tests.benchmarks.packs [--only load|breaks]

The word lists come from ../shared/wordlists. The load is into a database that has the lexicon.

For the breaks, a tenth of the entries that `spread` has unspaced, another pack has spelled out, and the
lexicon lacks, are taken out of the other packs. The breaker's constants were tuned on a different tenth.
"""

import argparse
import resource
import shutil
import tempfile
import time
import zlib
from collections import defaultdict
from contextlib import closing
from itertools import product
from pathlib import Path

from db import packages
from db.packs.catalogue import word_lists
from db.packs.fetching import fetch_pack
from db.packs.merging import NameIndex
from db.packs.store import known_names
from db.packs.word_list import listings_in
from db.store.connection import connect
from db.text.letters import fold, fold_words
from tests.conftest import SHARED, run_listplay
from tests.lexicon_cache import built_lexicon

MIRROR = str(SHARED / "wordlists")
HELD_TENTH = 1


def load():
    with tempfile.TemporaryDirectory() as folder:
        path = shutil.copyfile(built_lexicon(), Path(folder, "packs.db"))
        lists = [pack.name for pack in word_lists()]
        for action, names in product(["add", "remove"], [["meaning"], lists]):
            size = path.stat().st_size
            start, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
            run_listplay("packs", action, *names, "--mirror", MIRROR, "--db", path).check_returncode()
            seconds, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
            busy = sum(after[:2]) - sum(before[:2])
            line = f"{action} {' '.join(names)}: {seconds:.0f} s ({busy:.0f} s of CPU)"
            if action == "add":
                growth = (path.stat().st_size - size) / 1e6
                line += f", {after.ru_maxrss / 1024:.0f} MB; the file grows by {growth:.0f} MB"
            print(line)


def breaks():
    with closing(connect(built_lexicon())) as connection:
        index = NameIndex(known_names(connection, with_packs=False))
    listings = [each for pack in word_lists() for each in listings_in(pack, fetch_pack(pack, MIRROR, print))]
    held = {
        each.text
        for each in listings
        if each.unspaced and each.text not in index and zlib.crc32(each.text.encode()) % 10 == HELD_TENTH
    }
    right, kinds, written = defaultdict(set), {}, []
    for each in listings:
        if not each.unspaced and (letters := fold(each.text)) in held:
            right[letters].add(words := fold_words(each.text))
            kinds[letters] = (
                "one word" if " " not in words else "people" if each.holds else "phrases and titles"
            )
        elif not each.unspaced:
            written.append(each)
    index.add_written(written)
    breaker = index.breaker(packages.zipf_frequencies())
    results = defaultdict(list)
    for letters, kind in kinds.items():
        if letters not in index:  # A comment may have spelled it out.
            results[kind].append(fold_words(breaker.broken(letters).name) in right[letters])
    for kind, each in sorted(results.items()):
        print(f"{kind}: {sum(each) / len(each):.1%} of {len(each):,} right")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", choices=["load", "breaks"])
    only = parser.parse_args().only
    for measure in load, breaks:
        if only in (None, measure.__name__):
            measure()


if __name__ == "__main__":
    main()
