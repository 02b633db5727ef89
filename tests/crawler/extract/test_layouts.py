import pytest

from tests.benchmarks.extraction import names_on
from tests.crawler.extract.invented import invented_page, layouts


@pytest.mark.parametrize("layout", layouts(), ids=lambda layout: layout[:70])
def test_the_starred_columns_are_taken(layout):
    html, label = invented_page(layout, rows=8)  # No page of this size is fitted to.
    assert sorted(names_on(html, label["title"])) == sorted(label["names"])
