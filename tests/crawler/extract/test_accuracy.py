import gzip
import runpy
from statistics import mean

import pytest

from crawler.extract import read_page
from crawler.titles import url_of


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
    assert mean(score.f1 for score in scores) >= 0.95
    assert mean(score.f1 for score in scores if score.people) >= 0.97
