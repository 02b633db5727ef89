import pytest

from crawler.run import parser_pool
from tests.crawler.harness import Crawler
from tests.practice_wiki import Wiki


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Wiki() as wiki:
        yield wiki


@pytest.fixture
def crawler(wiki, tmp_path, monkeypatch):
    monkeypatch.setattr(parser_pool, "MOST_PARSERS", 1)  # Starting them is most of a small crawl's time.
    return Crawler(wiki, tmp_path / "crawl.db")
