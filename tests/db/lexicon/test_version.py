"""A database reloads its lexicon only when VERSION rises, so the recipes must not change without it."""

import hashlib
import shutil

import pytest

from db.lexicon.version import VERSION
from db.sets.definitions import definitions, with_wider_sets
from tests.conftest import ROOT

RECORDED = (3, "3b03ed7d90157ffd")  # The version, and the fingerprint of its recipes.


def fingerprint(folder):
    """Of the lexicon's recipes, lists and code, and of the sets that they fill."""
    files = [file for file in folder.rglob("*.*") if file.suffix in (".py", ".toml", ".tsv", ".txt")]
    texts = sorted(file.read_text(encoding="utf-8") for file in files if file.name != "version.py")
    sets = sorted((name, sorted(with_wider_sets(name))) for name in definitions())
    return hashlib.sha256(f"{''.join(texts)}{sets}".encode()).hexdigest()[:16]


def test_the_recipes_have_not_changed_without_the_version():
    actual = VERSION, fingerprint(ROOT / "db/lexicon")
    assert actual == RECORDED, (
        "The lexicon's files changed. Unless it loads just the same rows, raise VERSION in "
        f"db/lexicon/version.py. Then set RECORDED to the version and {actual[1]!r}."
    )


@pytest.mark.parametrize("pattern", ["recipes.toml", "*.txt", "load.py"])
def test_the_fingerprint_notices_a_change(tmp_path, pattern):
    copy = shutil.copytree(ROOT / "db/lexicon", tmp_path / "lexicon")
    assert fingerprint(copy) == fingerprint(ROOT / "db/lexicon")
    with next(copy.rglob(pattern)).open("a", encoding="utf-8") as file:
        file.write("quillby\n")
    assert fingerprint(copy) != fingerprint(ROOT / "db/lexicon")
