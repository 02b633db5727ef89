import compileall
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import listplay
from tests.lexicon_cache import built_lexicon

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"


def pytest_sessionstart():
    """Hundreds of tests start listplay. Where Python writes no bytecode, each would compile it afresh."""
    for package in ("crawler", "db", "listplay", "solvers"):
        compileall.compile_dir(ROOT / package, quiet=1)


def pytest_itemcollected(item):
    if {"lexicon_copy", "browser", "shared"}.intersection(item.fixturenames):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def shared():
    """The folder of saved pages and other outside data, which is not part of the project."""
    if not (SHARED / "wikipedia").is_dir():
        pytest.skip("../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def lexicon_path(tmp_path_factory):
    """A database that holds the lexicon alone. Tests that write use `lexicon_copy`."""
    path = shutil.copyfile(built_lexicon(), tmp_path_factory.mktemp("lexicon") / "lexicon.db")
    yield path
    path.unlink()


@pytest.fixture
def lexicon_copy(lexicon_path, tmp_path):
    path = shutil.copyfile(lexicon_path, tmp_path / "copy.db")
    yield path
    path.unlink(missing_ok=True)  # Each copy is large, and pytest keeps its last three runs.


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """Keep every test away from the user's database, contact and language model."""
    monkeypatch.setenv("LISTPLAY_DB", str(tmp_path / "default.db"))
    for setting in ("CONTACT", "MODEL", "MODEL_URL", "MODEL_KEY"):
        monkeypatch.delenv(f"LISTPLAY_{setting}", raising=False)


@pytest.fixture
def empty_database(tmp_path):
    """The one that commands use by default."""
    listplay.open(tmp_path / "default.db").close()


def hear_ctrl_c():
    """Run in a child process: a shell makes its background jobs ignore Ctrl-C, and pytest may be one."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run_listplay(*arguments, stdin=None, **environment):
    """Run the real command, and return its finished process."""
    return subprocess.run(
        [sys.executable, ROOT / "run.py", *map(str, arguments)],
        input=stdin,
        env={**os.environ, **environment},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


@pytest.fixture(scope="session")
def crawled_path(lexicon_path, tmp_path_factory):
    """The lexicon and a whole crawl of the practice wiki, for tests that only read."""
    from tests.practice_wiki import HUB, practice_wiki

    path = shutil.copyfile(lexicon_path, tmp_path_factory.mktemp("crawled") / "crawled.db")
    with practice_wiki() as wiki:
        flags = ["--contact", "tests", "--rate", "inf", "--db", path]
        run_listplay("crawl", wiki.url(HUB), *flags, no_proxy="127.0.0.1").check_returncode()
    yield path
    path.unlink()


@pytest.fixture(scope="session")
def lexicon(lexicon_path):
    with listplay.open(lexicon_path) as database:
        yield database
