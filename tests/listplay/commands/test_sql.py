import json
import subprocess
import sys

import pytest

from tests.conftest import ROOT, run_listplay

pytestmark = pytest.mark.usefixtures("empty_database")

ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "


def test_each_format():
    query = "SELECT 'Zoë' AS name, NULL AS nothing_at_all, x'ff' AS data, '=1+1' AS name, -1 AS n"
    assert json.loads(run_listplay("sql", query, "--format", "json").stdout) == [
        {"name": "Zoë", "nothing_at_all": None, "data": "ff", "name:4": "=1+1", "n": -1}
    ]
    assert run_listplay("sql", query, "--format", "csv").stdout.splitlines()[1] == "Zoë,,ff,'=1+1,-1"
    assert run_listplay("sql", "-", stdin=query).stdout.splitlines()[2].split() == ["Zoë", "ff", "=1+1", "-1"]
    assert json.loads(run_listplay("sql", "SELECT * FROM names", "--format", "json").stdout) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM name_set",
        "INSERT INTO names (name) VALUES ('x')",
        "WITH x AS (SELECT 1) UPDATE source SET label = 'x'",
        "CREATE TEMP TABLE t (x)",
        "PRAGMA user_version = 9",
        "PRAGMA journal_mode = DELETE",
        "ATTACH '{other}' AS other",
        "VACUUM INTO '{other}'",
        "SELECT 1; DROP TABLE name",
        "SELECT load_extension('{other}')",
    ],
)
def test_nothing_can_be_written(tmp_path, statement):
    path, other = tmp_path / "default.db", tmp_path / "other.db"
    run_listplay("sql", "SELECT 1")
    before = path.read_bytes()
    finished = run_listplay("sql", statement.format(other=other))
    assert (finished.returncode, "Traceback" in finished.stderr) == (2, False)
    assert path.read_bytes() == before
    assert not other.exists()


@pytest.mark.parametrize(
    "query",
    [
        "PRAGMA table_info(names)",
        "SELECT * FROM pragma_table_info('names')",
        "SELECT * FROM json_each('[1]')",
    ],
)
def test_reading_the_schema_and_json_is_allowed(query):
    assert json.loads(run_listplay("sql", query, "--format", "json").stdout)


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        ENDLESS + "SELECT count(*) FROM n",
        "SELECT instr(hex(zeroblob(40000000)), hex(zeroblob(9000000)) || 'x')",
    ],
)
def test_a_slow_query_is_stopped(query):
    finished = run_listplay("sql", query, "--timeout", 0.3)
    assert (finished.returncode, "--timeout" in finished.stderr) == (1, True)


@pytest.mark.parametrize("output_format", ["table", "json", "csv"])
def test_rows_stream_and_a_closed_pipe_ends_the_query(output_format):
    command = [sys.executable, ROOT / "run.py", "sql", ENDLESS + "SELECT i FROM n", "--format", output_format]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert len(process.stdout.read(100_000)) == 100_000
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_bad_sql_names_the_views():
    finished = run_listplay("sql", "SELECT * FROM people")
    assert (finished.returncode, "names, members, entries and pages" in finished.stderr) == (2, True)
