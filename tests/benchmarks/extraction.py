"""The extractor's F1 on the labelled pages."""

import runpy
from collections import defaultdict
from statistics import mean

from crawler.extract import read_page
from crawler.titles import is_list, url_of
from tests.conftest import SHARED
from tests.crawler.extract.labelled import is_set_aside, labelled_names, labels, saved_page

SITE = "https://en.wikipedia.org"


def labelled_page(shared, path, label):
    """A page's HTML, and its label in the shared scorer's form."""
    html, title = saved_page(shared, path), path.partition("/")[2].replace("_", " ")
    wanted, allowed = labelled_names(html, label)
    return html, {"title": title, "people": path.startswith("people"), "names": wanted, "optional": allowed}


def names_on(html, title):
    """An article is asked for as a list."""
    asked = title if is_list(title) else f"List of {title}"
    return [entry.name for entry in read_page(html, url_of(SITE, title), asked).entries]


def scores(shared):
    """The shared scorer's verdicts, by sample and by whether the pages are set aside."""
    score = runpy.run_path(str(shared / "wikipedia/score"))["score"]
    groups = defaultdict(list)
    for path, label in labels().items():
        html, truth = labelled_page(shared, path, label)
        sample = "tables" if path.startswith("tables/") else "pages and people"
        groups[sample, is_set_aside(path)].append(score(truth, names_on(html, truth["title"])))
    return dict(groups)


def main():
    for (sample, aside), found in sorted(scores(SHARED).items()):
        people = [score.f1 for score in found if score.people]
        print(
            f"{sample.capitalize()}, {'set aside' if aside else 'tuned on'}: "
            f"mean F1 {mean(score.f1 for score in found):.3f} on {len(found)} pages"
            + (f"; {mean(people):.3f} on the {len(people)} from people/" if people else "")
        )


if __name__ == "__main__":
    main()
