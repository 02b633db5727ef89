"""What a puzzler would write without listplay: `python plain_scripts.py PUZZLE FILE`, one name a line."""

import re
import sys
from collections import defaultdict

from anyascii import anyascii


def plain(name):
    return (name if name.isascii() else anyascii(name)).lower()


def double_letters(names):
    doubled = re.compile(r"([a-z])\1")
    return [name for name in names if len(set(doubled.findall(plain(name)))) == 4]


def anagrams(names):
    not_letters = re.compile("[^a-z0-9]")
    by_letters = defaultdict(list)
    for name in names:
        letters = not_letters.sub("", plain(name))
        by_letters["".join(sorted(letters))].append((letters, name))
    return [
        f"{name} ~ {other}"
        for group in by_letters.values()
        for letters, name in group
        for other_letters, other in group
        if letters < other_letters
    ]


if __name__ == "__main__":
    with open(sys.argv[2], encoding="utf-8") as file:  # noqa: PTH123
        print(
            "\n".join(
                {"double-letters": double_letters, "anagrams": anagrams}[sys.argv[1]](map(str.strip, file))
            )
        )
