"""What each command does with a --db that is mistyped, or is not what it should be."""

import ctypes
import os
import subprocess
import sys

import pytest

from tests.conftest import ROOT, run_listplay

NEEDING_ONE = [("sql", "SELECT 1"), ("import", "--remove", "--set", "actor"), ("packs", "remove", "--all")]
MAKING_ONE = [("packs",), ("import", ROOT / ".gitignore", "--set", "mine")]


@pytest.mark.parametrize("command", NEEDING_ONE)
def test_sql_and_the_removals_create_nothing(tmp_path, command):
    finished = run_listplay(*command, "--db", tmp_path / "typo.db")
    assert (finished.returncode, "no such file" in finished.stderr, list(tmp_path.iterdir())) == (1, True, [])


@pytest.mark.parametrize("command", MAKING_ONE)
def test_the_others_say_once_that_they_created_it(tmp_path, command):
    first, second = (run_listplay(*command, "--db", tmp_path / "new.db") for _ in range(2))
    assert (first.returncode, second.returncode) == (0, 0)
    assert f"Created a new database, {tmp_path / 'new.db'}." in first.stderr
    assert "Created" not in second.stderr


def test_a_folder_is_made_only_for_the_default_path(tmp_path):
    typo = tmp_path / "no" / "list.db"
    for finished in run_listplay("packs", "--db", typo), run_listplay("packs", LISTPLAY_DB=str(typo)):
        assert (finished.returncode, "no such folder" in finished.stderr) == (1, True)
    assert not list(tmp_path.iterdir())
    run_listplay("packs", LISTPLAY_DB="", HOME=str(tmp_path), XDG_DATA_HOME="").check_returncode()
    assert len(list(tmp_path.rglob("listplay.db"))) == 1


def without_roots_privilege():
    """Run in a child process, so that permissions bind it."""
    drop_from_bounding_set, override_permissions = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="it rests on the Linux kernel")
def test_a_file_that_was_read_only_can_be_written_again(tmp_path):
    def run(*arguments):
        command = [sys.executable, ROOT / "run.py", *arguments]
        return subprocess.run(command, capture_output=True, text=True, preexec_fn=without_roots_privilege)

    path = tmp_path / "default.db"
    run("packs").check_returncode()
    path.chmod(0o444)
    run("sql", "SELECT 1").check_returncode()
    refused = run(*MAKING_ONE[1])
    assert refused.returncode == 1
    assert f"permissions of {path} and " in refused.stderr and f"{path}-shm" in refused.stderr
    path.chmod(0o644)
    assert run(*MAKING_ONE[1]).returncode == 0
