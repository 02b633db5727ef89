import json

import pytest

from tests.conftest import run_listplay
from tests.db.packs.mirror import make_mirror


def test_the_list_shows_each_licence_and_downloads_nothing():
    result = run_listplay("packs", LISTPLAY_PACKS="no such folder")
    assert [line.split()[:2] for line in result.stdout.splitlines()[2:]] == [
        [name, "no"] for name in ("spread", "kugelman", "ukacd", "famous", "meaning")
    ]
    assert "non-commercial" in result.stdout


def test_a_pack_is_added_used_and_removed(lexicon_copy, tmp_path):
    environment = make_mirror(tmp_path) | {"LISTPLAY_DB": str(lexicon_copy)}
    added = run_listplay("packs", "add", "Notes", "--format", "json", **environment)
    assert "Licence: CC0" in added.stderr
    assert [pack["name"] for pack in json.loads(added.stdout) if pack["installed"]] == ["notes"]
    answers = run_listplay("solve", 'brand ~ "mogilm"', "--format", "json", **environment).stdout
    assert json.loads(answers)["answers"][0]["parts"][0]["sources"] == ["notes"]
    assert "Removed notes." in run_listplay("packs", "remove", "--all", **environment).stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["add"], 2, "or else give --all"),
        (["add", "sprad"], 2, "Did you mean spread?"),
        (["add", "famous", "--mirror", "no such folder"], 1, "Cannot read"),
        (["remove", "famous"], 0, "famous is not installed"),
    ],
)
def test_a_mistake_gets_a_message(empty_database, arguments, status, message):
    result = run_listplay("packs", *arguments)
    assert (result.returncode, message in result.stderr) == (status, True)
