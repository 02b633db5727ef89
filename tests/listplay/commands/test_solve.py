import csv
import json
import signal
import subprocess
import sys
from itertools import pairwise

import pytest

from tests.conftest import ROOT, hear_ctrl_c, run_listplay


@pytest.fixture
def solve(lexicon_path):
    return lambda *arguments, **options: run_listplay("solve", *arguments, "--db", lexicon_path, **options)


def test_with_no_query_it_prints_the_three_answers_and_how_to_get_more(solve):
    finished = solve()
    for answer in ("Tennessee Williams", "GULLIVER → GUMLIVER = GUM + LIVER", "CERVANTES → CRANE"):
        assert answer in finished.stdout
    assert "listplay crawl" in finished.stderr
    assert list(json.loads(solve("--format", "json").stdout)) == ["double-letters", "body-parts", "cross-out"]
    puzzles = {row["puzzle"] for row in csv.DictReader(solve("--format", "csv").stdout.splitlines())}
    assert puzzles == {"double-letters", "body-parts", "cross-out"}


def test_the_json_of_an_answer(solve):
    result = json.loads(
        solve("c: country; c ~ animal + plural(animal)", "--limit", 1, "--format", "json").stdout
    )
    [answer] = result["answers"]
    assert (result["complete"], result["stopped"], answer["working"]) == (
        False,
        "limit",
        "MEXICO ~ OX + MICE",
    )
    assert [(part["name"], part["set"], part.get("variable")) for part in answer["parts"]] == [
        ("Mexico", "country", "c"),
        ("ox", "animal", None),
        ("mouse", "animal", None),
        ("mice", "plural", None),
    ]
    assert all(0 <= part["fame"] <= 100 and part["sources"] for part in answer["parts"])


def test_an_incomplete_result_says_so_in_every_format(solve):
    assert "stopped at the limit of 2" in solve("word", "--limit", 2).stdout
    assert "stopped at the limit of 2" in solve("word", "--limit", 2, "--format", "csv").stderr
    timed_out = solve("value(word + word + word) = 0", "--timeout", 0.2)
    assert (timed_out.returncode, "stopped at the timeout" in timed_out.stdout) == (0, True)


def test_no_answer_is_no_failure_and_comes_with_advice(solve):
    finished = solve("actor = month")
    assert (finished.returncode, finished.stdout) == (0, "No answer.\n")
    assert "person for actor" in finished.stderr


def test_a_query_comes_from_standard_input_as_an_editor_saved_it(solve):
    finished = solve(
        "-", stdin="\ufeff# this week\r\nm: month\r\n\r\nm ~ “yam”\r\n", PYTHONIOENCODING="ascii"
    )
    assert "MAY ~ YAM" in finished.stdout


def test_explain_shows_the_plan_and_its_sql(solve):
    assert "SELECT" in solve("month ~ word", "--explain").stdout
    assert "SELECT" in "".join(
        json.loads(solve("month ~ word", "--explain", "--format", "json").stdout)["plan"]
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["anmal"],
        [""],
        ["word", "--limit", "-1"],
        ["word", "--timeout", "nan"],
        ["word", "--count", "3"],
        ["--from", "x"],
    ],
)
def test_a_wrong_call_exits_with_2_and_no_traceback(solve, arguments):
    finished = solve(*arguments)
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "Error" in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_syntax_error_does_not_wait_for_the_lexicon():
    assert "Loading" not in run_listplay("solve", "word(").stderr


def test_a_name_stays_text_in_a_terminal_and_a_spreadsheet(solve):
    query = '{"=cmd()\x1b[2J"}'
    assert "\x1b" not in solve(query).stdout
    assert next(csv.DictReader(solve(query, "--format", "csv").stdout.splitlines()))["name_1"].startswith(
        "'=cmd"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "query", ["value(word + word + word) = 0", f'"{"a" * 80}" matches /^(a|aa)+(a|aa)+\\1\\2b/']
)
def test_ctrl_c_stops_a_search(lexicon_path, query):
    command = [sys.executable, ROOT / "run.py", "solve", query, "--timeout", "3600", "--db", lexicon_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c) as process:
        try:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(4)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60)[1] == "Interrupted.\n"
        finally:
            process.kill()
    assert process.returncode == 130


def test_a_suggested_command_names_the_chosen_database(solve, lexicon_path):
    assert f"listplay crawl --db {lexicon_path} --set musical" in solve("musical").stderr


def test_an_unquoted_query_gets_a_hint(solve):
    assert "single quotes" in solve("country", "=", "us_state").stderr


def test_the_ladder_takes_its_ends_and_gives_steps(lexicon_path):
    flags = ["--start", "head", "--end", "tail", "--db", lexicon_path]
    answer = json.loads(run_listplay("solve", "ladder", *flags, "--format", "json").stdout)["answers"][0]
    rungs = [part["name"].upper() for part in answer["parts"]]
    assert (rungs[0], rungs[-1]) == ("HEAD", "TAIL")
    assert [(step["before"], step["after"]) for step in answer["steps"]] == list(pairwise(rungs))
    assert "is a setting of ladder" in run_listplay("solve", *flags).stderr


@pytest.mark.slow
def test_widened_and_grouped_answers_in_each_format(lexicon_path):
    def solve(query, *flags):
        return run_listplay("solve", query, "--widen", "--group", "--db", lexicon_path, *flags).stdout

    widened, grouped = 'actor = "albert einstein"', 'writer.last = "crane"'
    assert "Albert Einstein (?)" in solve(widened)
    assert solve(widened, "--format", "csv").splitlines()[1].endswith(",Albert Einstein")
    assert json.loads(solve(widened, "--format", "json"))["answers"][0]["parts"][0]["widened"] is True
    [answer] = json.loads(solve(grouped, "--format", "json"))["answers"]
    assert answer["more"] == len(answer["others"]) > 0
    assert f"{answer['more']} more: " in solve(grouped)


def test_json_of_many_answers_is_one_document(lexicon_path):
    printed = run_listplay(
        "solve", "word(4)", "--limit", 1200, "--format", "json", "--db", lexicon_path
    ).stdout
    assert len(json.loads(printed)["answers"]) == 1200
