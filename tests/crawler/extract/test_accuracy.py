import gzip
import runpy
from statistics import mean

import pytest

from crawler.extract import read_page
from crawler.run.naming import named_entries
from crawler.titles import url_of
from tests.benchmarks.extraction import scores

# By sample, and by whether its pages are set aside.
FLOORS = {
    ("pages and people", False): 0.985,
    ("pages and people", True): 0.98,
    ("tables", False): 0.98,
    ("tables", True): 0.955,
}


@pytest.mark.parametrize("markup", ["saved", "2026"])
def test_real_pages_yield_their_labelled_names(shared, markup):
    folder = shared / "wikipedia"
    scorer, server = (runpy.run_path(str(folder / script)) for script in ("score", "serve"))
    with server["Wiki"](folder / "pages", markup=markup) as wiki:
        scores = []
        for label in scorer["read_labels"](folder / "labels.jsonl"):
            html = gzip.decompress(wiki.pages[label["title"].replace(" ", "_")])
            entries = read_page(html, url_of(wiki.origin, label["title"])).entries
            scores.append(scorer["score"](label, [entry.name for entry in entries]))
    assert mean(score.f1 for score in scores) >= 0.995
    assert mean(score.f1 for score in scores if score.people) >= 0.995


def test_further_pages_yield_their_labelled_names(shared):
    groups = scores(shared)
    means = {group: mean(score.f1 for score in found) for group, found in groups.items()}
    assert {group: means[group] for group, floor in FLOORS.items() if means[group] < floor} == {}
    assert mean(score.f1 for found in groups.values() for score in found if score.people) >= 0.995


@pytest.mark.parametrize("title", ["Bosniaks", "Zulus", "naturalized American citizens"])
def test_a_real_list_of_a_people_holds_only_people(shared, title):
    title = f"List of {title}"
    saved = shared / "wikipedia/people" / f"{title.replace(' ', '_')}.html.gz"
    page = read_page(gzip.decompress(saved.read_bytes()), url_of("https://en.wikipedia.org", title))
    people = ["person" in sets for _, sets, _ in named_entries(page, title)]
    assert len(people) > 10
    assert all(people)
