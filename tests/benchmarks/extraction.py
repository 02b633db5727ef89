"""The extractor's F1 on the pages of labels.toml."""

import runpy
from statistics import mean

from crawler.extract import read_page
from crawler.titles import is_list, url_of
from tests.conftest import SHARED
from tests.crawler.extract.labelled import is_set_aside, labelled_names, labels, saved_page

SITE = "https://en.wikipedia.org"


def scores(shared):
    """The shared scorer's verdict on each page, by path. An article is asked for as a list."""
    score = runpy.run_path(str(shared / "wikipedia/score"))["score"]
    for path, label in labels().items():
        html, title = saved_page(shared, path), path.partition("/")[2].replace("_", " ")
        wanted, allowed = labelled_names(html, label)
        asked = title if is_list(title) else f"List of {title}"
        entries = read_page(html, url_of(SITE, title), asked).entries
        truth = {"title": title, "people": path.startswith("people"), "names": wanted, "optional": allowed}
        yield path, score(truth, [entry.name for entry in entries])


def main():
    scored = dict(scores(SHARED))
    for half, aside in (("Tuned on", False), ("Set aside", True)):
        found = [score for path, score in scored.items() if is_set_aside(path) == aside]
        people = [score.f1 for score in found if score.people]
        print(
            f"{half}: mean F1 {mean(score.f1 for score in found):.3f} on {len(found)} pages; "
            f"{mean(people):.3f} on the {len(people)} from people/"
        )


if __name__ == "__main__":
    main()
