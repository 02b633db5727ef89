"""`listplay crawl` and `listplay status`, as real processes."""

import csv
import json
import os
import pty
import random
import re
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from crawler.state.control import stop_crawl
from tests.conftest import ROOT, hear_ctrl_c, run_listplay
from tests.crawler import conftest as fixtures
from tests.crawler.harness import START, Crawler, add_poets, add_tangle, wait_for
from tests.practice_wiki import HUB, INVENTED, MARKUP_NAME, faults, practice_wiki
from tests.practice_wiki.server import API

pytestmark = pytest.mark.slow

crawler, wiki = fixtures.crawler, fixtures.wiki

FAST = ("--rate", "inf")


def status_of(crawler, output_format="json"):
    finished = run_listplay("status", "--format", output_format, "--db", crawler.database)
    assert finished.returncode == 0, finished.stderr
    return json.loads(finished.stdout) if output_format == "json" else finished.stdout


def wait_for_requests(process, wiki, count, target):
    """Until a running crawl has sent so many more, for one target or for any."""
    begun = len(wiki.log)
    wait_for(
        lambda: (
            process.poll() is not None
            or sum(target in (None, hit.target) for hit in wiki.log[begun:]) >= count
        )
    )
    assert process.poll() is None, process.stderr.read()


def test_the_practice_wiki_gives_the_classic_answers_and_invented_ones(lexicon_copy):
    with practice_wiki() as wiki:
        crawled = run_listplay(
            "crawl",
            wiki.url(HUB),
            *FAST,
            "--db",
            lexicon_copy,
            LISTPLAY_CONTACT="User:Me",
            no_proxy="127.0.0.1",
        )
    assert (crawled.returncode, crawled.stdout) == (0, ""), crawled.stderr
    assert "Warning" not in crawled.stderr
    assert MARKUP_NAME in Crawler(wiki, lexicon_copy).names()

    solved = run_listplay("solve", "--from", "wikipedia", "--format", "json", "--db", lexicon_copy)
    assert solved.returncode == 0, solved.stderr
    answers = {
        puzzle: [[part["name"].lower() for part in answer["parts"]] for answer in result["answers"]]
        for puzzle, result in json.loads(solved.stdout).items()
    }
    assert answers["double-letters"][0] == ["tennessee williams"]
    assert answers["body-parts"][0] == ["gulliver", "gum", "liver"]
    assert ["miguel de cervantes", "stephen crane"] in answers["cross-out"]
    assert ["miguel de cervantes", "hart crane"] in answers["cross-out"]
    for puzzle, names in INVENTED.items():
        assert [name.lower() for name in names] in answers[puzzle]


def test_the_practice_wiki_prints_a_command_that_works(tmp_path):
    command = [sys.executable, "-m", "tests.practice_wiki", "--delay", "0.01"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = server.stdout.readline().strip()
            _, *arguments = next(line for line in server.stdout if "listplay crawl" in line).split()
            assert arguments[:4] == ["crawl", "--all", "--site", origin]
            arguments[-1] = tmp_path / arguments[-1]
            crawled = run_listplay(*arguments, *FAST, no_proxy="127.0.0.1")
        finally:
            server.kill()
    assert re.search(r"Finished: \d\d+ names", crawled.stderr)
    assert re.search(r"\nset film +(\d+) \(\+\1\)\n", run_listplay("status", *arguments[-2:]).stdout)


def test_a_crawl_killed_again_and_again_ends_with_the_same_rows(wiki, crawler, tmp_path):
    add_tangle(wiki, 200, seed=1)
    arguments = (START, "--depth", "5", "--rate", "100")
    undisturbed = Crawler(wiki, tmp_path / "undisturbed.db")
    assert run_listplay(*undisturbed.arguments(*arguments)).returncode == 0

    chance = random.Random(1)
    for kill in range(15):
        with crawler.process(*arguments) as process:
            if kill < 2:  # During start-up, while the database is being made.
                wait_for(crawler.database.exists)
            else:
                wait_for_requests(
                    process, wiki, *((chance.randrange(3, 14), None) if kill < 13 else (2, API))
                )
            time.sleep(chance.random() / 30)
            process.kill()
            assert process.wait() == -signal.SIGKILL
    assert crawler.status().state == "interrupted"
    assert crawler.status().names

    assert run_listplay(*crawler.arguments(*arguments)).returncode == 0
    assert crawler.contents() == undisturbed.contents()
    assert crawler.query("PRAGMA integrity_check") == [("ok",)]
    assert not crawler.query("PRAGMA foreign_key_check")


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "--stop"])
def test_an_interrupted_crawl_exits_with_130_and_resumes(wiki, crawler, how):
    add_poets(wiki, 100)
    with crawler.process(START, "--no-fame", preexec_fn=hear_ctrl_c) as process:
        wait_for(lambda: crawler.status().names)
        if how == "--stop":
            assert "Stopped" in run_listplay(*crawler.arguments("--stop")).stderr
        else:
            process.send_signal(getattr(signal, how))
        _, log = process.communicate(timeout=30)
    assert process.returncode == 130
    assert "same command" in log
    assert "Traceback" not in log
    assert status_of(crawler)["state"] == "interrupted"
    assert not stop_crawl(crawler.database)

    assert (
        run_listplay("crawl", "--site", wiki.origin, *FAST, "--no-fame", "--db", crawler.database).returncode
        == 0
    )
    assert (status_of(crawler)["state"], crawler.status().names) == ("finished", 300)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_killed_crawl_leaves_no_process_behind(wiki, crawler):
    add_poets(wiki, 100)
    with crawler.process(START) as process:
        wait_for(lambda: crawler.status().names)
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    assert children

    def has_ended(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
        except OSError:
            return True

    wait_for(lambda: all(map(has_ended, children)))


def test_a_full_disk_stops_the_crawl_with_advice_and_the_same_command_resumes(wiki, crawler):
    add_poets(wiki, 100)

    def allow_a_megabyte():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))

    with crawler.process(START, "--rate", "50", "--no-fame", preexec_fn=allow_a_megabyte) as process:
        _, log = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "free some space" in log
    assert "Traceback" not in log
    assert run_listplay(*crawler.arguments(START, *FAST, "--no-fame")).returncode == 0
    assert crawler.query("SELECT count(*), count(DISTINCT name_id) FROM entries") == [(300, 300)]


def test_an_error_in_the_writer_ends_the_process(wiki, crawler):
    """An aiosqlite connection left open would keep it alive."""
    add_poets(wiki, 3)
    run_listplay(*crawler.arguments(START, "--max-pages", "0"))
    crawler.query("CREATE TRIGGER fault BEFORE INSERT ON entry BEGIN SELECT raise(ABORT, 'no entry'); END")
    with crawler.process(*FAST) as process:
        _, log = process.communicate(timeout=30)
    assert (process.returncode, log.splitlines()[-1]) == (1, "Error: The database failed: no entry.")
    assert crawler.query("SELECT title FROM pages WHERE status = 'done'") == [(START,)]
    assert not crawler.names()


def test_other_commands_work_during_a_crawl_but_a_second_crawl_is_refused(wiki, crawler, tmp_path):
    add_poets(wiki, 2000)
    (mine := tmp_path / "mine.txt").write_text("Otto Abbott\n")
    with crawler.process(START, "--rate", "10", "--no-fame", stderr=subprocess.DEVNULL) as process:
        wait_for(lambda: crawler.status().seconds_left and crawler.status().names)
        status = status_of(crawler)
        assert (status["state"], status["stage"]) == ("running", "pages")
        assert status["current"].startswith("List of poets")
        assert status["waiting"] and status["history"]

        second = run_listplay(*crawler.arguments())
        assert second.returncode == 1
        assert "Another crawl is running" in second.stderr

        for arguments, expected in [
            (("import", mine, "--set", "mine"), ""),
            (("sql", "SELECT name FROM names"), "Otto Abbott"),
            (("solve", "double-letters"), "Tennessee Williams"),  # This loads the lexicon.
        ]:
            finished = run_listplay(*arguments, "--db", crawler.database)
            assert finished.returncode == 0, finished.stderr
            assert expected in finished.stdout
        done = crawler.status().done
        wait_for(lambda: crawler.status().done > done or crawler.status().state == "finished")
        assert process.poll() in (None, 0)


def test_failed_pages_make_the_exit_status_1_and_show_in_every_format(wiki, crawler):
    bad, missing, good = add_poets(wiki, 3)
    del wiki.pages[missing]
    wiki.standing[bad] = faults.status(200, Content_Type="text/\x9b31m")
    finished = run_listplay(*crawler.arguments(START, *FAST))
    assert finished.returncode == 1
    assert "--retry-failed" in finished.stderr

    status = status_of(crawler)
    assert status["pages"] == {"queued": 0, "done": 2, "redirect": 0, "missing": 1, "failed": 1, "skipped": 0}
    assert status["failures"][0]["title"] == bad
    assert re.search(rf"failure +{bad}: not a web page", status_of(crawler, "table"))
    assert dict(csv.reader(status_of(crawler, "csv").splitlines()))["names"] == "3"

    assert run_listplay(*crawler.arguments(good)).returncode == 0  # The failure is not this crawl's.
    wiki.standing.clear()
    assert run_listplay(*crawler.arguments("--retry-failed")).returncode == 0


def test_a_wrong_call_exits_with_2_before_any_request(wiki, crawler):
    finished = run_listplay("crawl", wiki.url(START), "--db", crawler.database)
    assert finished.returncode == 2
    assert "--contact" in finished.stderr
    assert not wiki.log


def test_the_status_of_no_crawl_makes_no_file_and_loads_no_network_code(crawler):
    finished = run_listplay("status", "--db", crawler.database, PYTHONPROFILEIMPORTTIME="1")
    assert re.match(r"state +none", finished.stdout)
    assert "crawler.state.status" in finished.stderr
    assert not re.search("aiohttp|parsel|lxml", finished.stderr)
    assert not list(crawler.database.parent.iterdir())


def test_a_log_gets_plain_lines_with_progress_and_pauses(wiki, crawler):
    titles = add_poets(wiki, 10)
    wiki.faults[titles[-1]] = [faults.throttle(1)]
    log = run_listplay(*crawler.arguments(START, "--no-fame")).stderr
    assert re.search(r"\d+ pages? done, \d+ waiting, \d+ names, [\d.]+ pages/s", log)
    assert "Paused: the site answered HTTP 429" in log
    assert "\x1b" not in log


def test_a_terminal_gets_a_live_display(wiki, crawler):
    add_poets(wiki, 8)
    screen, terminal = pty.openpty()
    shown = b""
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100"}
    with crawler.process(START, "--no-fame", stderr=terminal, env=environment), suppress(OSError):
        os.close(terminal)
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert b"\x1b[2K" in shown  # Lines are drawn over.
    assert re.search(rb"pages/s, about \d+ s left", shown)
    assert b"Finished: 24 names" in shown
