import os
import subprocess
import sys
from pathlib import Path

import click.core
import pytest

from listplay.cli import main
from tests.conftest import ROOT

pytestmark = pytest.mark.usefixtures("empty_database")


@pytest.mark.parametrize(
    ("closed", "arguments", "status", "said"),
    [
        (0, ["sql", "-"], 2, "Give a query"),
        (1, ["sql", "SELECT 1"], 0, ""),
        (1, ["sql", "SELECT"], 2, "Bad SQL"),
        (1, ["--version"], 0, ""),
        (2, ["sql", "SELECT"], 2, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(closed, arguments, status, said):
    command = [sys.executable, ROOT / "run.py", *arguments]
    finished = subprocess.run(command, preexec_fn=lambda: os.close(closed), capture_output=True, text=True)
    assert (finished.returncode, finished.stdout) == (status, "")
    assert said in finished.stderr and "Traceback" not in finished.stderr


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["--version"],
        ["solve", "--help"],
        ["sql", "SELECT 1"],
        # A note follows these. Python drops a few kilobytes after one failed flush, and keeps fewer.
        *(["solve", "a, b: word(5); a ~ b", "--format=csv", f"--limit={limit}"] for limit in (5, 75, 500)),
    ],
)
def test_a_full_disk_gives_one_line(arguments, monkeypatch, lexicon_path):
    monkeypatch.setenv("LISTPLAY_DB", str(lexicon_path))
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, ROOT / "run.py", *arguments]
        finished = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert finished.returncode == 1
    assert finished.stderr == "Error: [Errno 28] No space left on device\n"


def test_wildcards_are_not_expanded_on_windows(monkeypatch, tmp_path, capsys):
    class Windows:
        name = "nt"

        def __getattr__(self, attribute):
            return getattr(os, attribute)

    (tmp_path / "SELECT 2 + 3 AS n").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", Windows())
    monkeypatch.setattr(sys, "argv", ["listplay", "sql", "SELECT 2 * 3 AS n", "--format=csv"])
    with pytest.raises(SystemExit):
        main()
    assert capsys.readouterr().out.split() == ["n", "6"]
