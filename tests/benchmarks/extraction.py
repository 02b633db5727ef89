"""The extractor's F1 on the pages of labels.toml, and its processor time beside a bare parse."""

import gzip
import runpy
import time
from statistics import mean

from parsel import Selector

from crawler.extract import read_page
from crawler.titles import is_list, url_of
from tests.conftest import SHARED
from tests.crawler.extract.labelled import is_set_aside, labelled_names, labels, saved_page

SITE = "https://en.wikipedia.org"


def scores(shared):
    """The shared scorer's verdict on each page, by path. An article is asked for as the list that led to it."""
    score = runpy.run_path(str(shared / "wikipedia/score"))["score"]
    for path, label in labels().items():
        html, title = saved_page(shared, path), path.partition("/")[2].replace("_", " ")
        wanted, allowed = labelled_names(html, label)
        entries = read_page(
            html, url_of(SITE, title), title if is_list(title) else f"List of {title}"
        ).entries
        truth = {"title": title, "people": path.startswith("people"), "names": wanted, "optional": allowed}
        yield path, score(truth, [entry.name for entry in entries])


def seconds(function, *arguments, **options):
    began = time.process_time()
    function(*arguments, **options)
    return time.process_time() - began


def main():
    scored = dict(scores(SHARED))
    for half, aside in (("Tuned on", False), ("Set aside", True)):
        found = [score for path, score in scored.items() if is_set_aside(path) == aside]
        people = [score.f1 for score in found if score.people]
        print(
            f"{half}: mean F1 {mean(score.f1 for score in found):.3f} on {len(found)} pages; "
            f"{mean(people):.3f} on the {len(people)} from people/"
        )
    parsing = reading = 0
    for path in (SHARED / "wikipedia/pages").glob("*.html.gz"):
        html = gzip.decompress(path.read_bytes())
        parsing += seconds(Selector, body=html, type="html")
        reading += seconds(read_page, html, f"{SITE}/wiki/{path.name.removesuffix('.html.gz')}")
    print(f"Reading the saved pages takes {reading / parsing:.1f} times a bare parse of {parsing:.2f} s.")


if __name__ == "__main__":
    main()
