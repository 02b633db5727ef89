"""Makes the guide's tables from the manual's: python -m tests.listplay.assistants.reference"""

import re
from itertools import pairwise

from tests.conftest import ROOT

REFERENCE = ROOT / "listplay" / "assistants" / "reference.md"


def reference():
    manual = (ROOT / "docs" / "language.md").read_text("utf-8")
    pieces = re.findall(r"^## .*\n|^\| Example .*\n(?:\|.*\n)+", manual, re.M)
    sections = (
        heading + "\n" + table for heading, table in pairwise(pieces) if heading[0] == "#" and table[0] == "|"
    )
    return re.sub(r"\[([^][]+)\]\([\w.]*(?:#[\w-]+)?\)", r"\1", "\n".join(sections)).replace("\\|", "|")


if __name__ == "__main__":
    REFERENCE.write_text(reference(), "utf-8")
