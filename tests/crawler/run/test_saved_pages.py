import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from crawler.state.status import read_status
from tests.conftest import run_listplay
from tests.crawler.saved_pages import MARKUPS, crawl_saved_pages

pytestmark = pytest.mark.parametrize("markup", MARKUPS)


def test_a_crawl_of_the_michigan_alumni_follows_links_and_feeds_the_solver(shared, markup, lexicon_copy):
    crawl_saved_pages(shared, lexicon_copy, markup, ["List of University of Michigan alumni"], depth=2)

    with closing(sqlite3.connect(lexicon_copy)) as connection:
        query = "SELECT count(DISTINCT name_id), count(DISTINCT list) FROM entries"
        names, lists = connection.execute(query).fetchone()
    assert names >= 2000
    assert lists >= 5
    assert read_status(lexicon_copy).names == names
    solved = run_listplay(
        "solve",
        "double-letters",
        "--count",
        3,
        "--from",
        "wikipedia",
        "--format",
        "json",
        "--db",
        lexicon_copy,
    )
    assert solved.returncode == 0, solved.stderr
    answers = json.loads(solved.stdout)["answers"]
    assert any("University of Michigan" in title for each in answers for title in each["parts"][0]["lists"])


def test_a_crawl_of_the_labelled_pages_finds_the_right_names(shared, markup, tmp_path):
    labels = (shared / "wikipedia/labels.jsonl").read_text(encoding="utf-8").splitlines()
    titles = [json.loads(line)["title"] for line in labels]
    database = crawl_saved_pages(shared, tmp_path / "labelled.db", markup, titles)

    report = subprocess.check_output([sys.executable, shared / "wikipedia/score", database], encoding="utf-8")

    overall, people = re.search(r"mean F1 ([\d.]+) .*; ([\d.]+) on the", report).groups()
    assert float(overall) >= 0.995, report
    assert float(people) >= 0.995, report
