"""A user's own db.py, crawler.py and solvers.py, beside their script."""

import os
import subprocess
import sys

import pytest

from listplay.hidden_packages import PACKAGES
from tests.conftest import ROOT

SOLVE = """
with listplay.open({database!r}) as database:
    print(database.solve("month(3)").answers[0].working)
"""


def run_script(folder, text, name="script.py"):
    (folder / name).write_text(text)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run([sys.executable, folder / name], env=environment, capture_output=True, text=True)


@pytest.mark.slow
@pytest.mark.parametrize("imports", ["db, crawler, solvers, listplay", "listplay, db, crawler, solvers"])
def test_the_script_gets_its_own_modules_and_listplay_gets_ours(tmp_path, lexicon_path, imports):
    for name in PACKAGES:
        (tmp_path / f"{name}.py").write_text(f"store = errors = 'my {name}'")
    solve = SOLVE.format(database=str(lexicon_path))
    script = run_script(tmp_path, f"import {imports}{solve}print(db.store, crawler.store, solvers.errors)")
    assert (script.stdout, script.stderr) == ("MAY\nmy db my crawler my solvers\n", "")


@pytest.mark.slow
@pytest.mark.parametrize("name", PACKAGES)
def test_the_script_itself_may_have_the_name_and_runs_once(tmp_path, lexicon_path, name):
    text = "print('run')\nimport listplay" + SOLVE.format(database=str(lexicon_path))
    script = run_script(tmp_path, text, name=f"{name}.py")
    assert (script.stdout, script.stderr) == ("run\nMAY\n", "")


def test_a_package_with_the_same_modules_is_named(tmp_path):
    (tmp_path / "db").mkdir()
    for name in ("__init__.py", "models.py"):
        (tmp_path / "db" / name).touch()
    assert run_script(tmp_path, "import listplay, db.models; listplay.Entry").stderr == ""
    (tmp_path / "db" / "errors.py").touch()
    assert f"Rename {tmp_path / 'db'}:" in run_script(tmp_path, "import listplay").stderr.splitlines()[-1]
