import pytest

from tests.db.packs.mirror import make_mirror
from tests.listplay.web.harness import serving
from tests.practice_wiki import practice_wiki


@pytest.fixture
def wiki():
    with practice_wiki() as wiki:
        yield wiki


@pytest.fixture
def server(lexicon_copy, wiki, tmp_path):
    """A server with a database of its own, for tests that crawl or import."""
    with serving(lexicon_copy, wiki.origin, tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def reader(lexicon_path, tmp_path_factory):
    """A server on the shared lexicon, for tests that change nothing."""
    with (
        practice_wiki() as wiki,
        serving(lexicon_path, wiki.origin, tmp_path_factory.mktemp("web")) as server,
    ):
        yield server


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Three small packs. Ask for it before `server`."""
    for name, value in make_mirror(tmp_path / "mirror").items():
        monkeypatch.setenv(name, value)
    return tmp_path / "mirror"
