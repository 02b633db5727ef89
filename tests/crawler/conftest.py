import pytest

from tests.crawler.harness import Crawler
from tests.practice_wiki import Wiki


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Wiki() as wiki:
        yield wiki


@pytest.fixture
def crawler(wiki, tmp_path):
    return Crawler(wiki, tmp_path / "crawl.db")
