from contextlib import closing

import pytest

from db.errors import ListplayError
from db.packs import add_packs, installed_packs
from db.packs.catalogue import catalogue, word_lists
from db.packs.fetching import fetch_pack
from db.store.connection import connect
from tests.db.packs.mirror import PACKS, make_mirror, serving

FILL = PACKS["fill"][0].encode()


@pytest.fixture
def packs(tmp_path, monkeypatch):
    for key, value in make_mirror(tmp_path).items():
        monkeypatch.setenv(key, value)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return catalogue()


def test_a_pack_comes_from_a_mirrors_address_with_its_progress(packs):
    with serving({"/lists/fill.txt": FILL}) as origin:
        assert fetch_pack(packs["fill"], f"{origin}/lists/", (heard := []).append) == FILL
    assert heard == ["Downloading fill: 100%"]


@pytest.mark.parametrize(
    ("files", "missing_bytes", "message"),
    [
        ({}, 0, "the server says 404"),
        ({"/notes.txt": b"Glimmo"}, 5, "cut off"),
        ({"/notes.txt": b"Glimmo"}, 0, "cut short: its SHA-256 is wrong"),
        ({"/notes.txt": b"<html>Sign in</html>" * 10**5}, 0, "not the file that the catalogue describes"),
    ],
    ids=range(4),
)
def test_one_bad_download_leaves_out_all_the_packs(packs, tmp_path, files, missing_bytes, message):
    with closing(connect(tmp_path / "a.db")) as connection:
        changes = connection.total_changes
        server = serving({"/fill.txt": FILL} | files, {"/notes.txt": missing_bytes})
        with server as origin, pytest.raises(ListplayError, match=message):
            add_packs(connection, ["fill", "notes"], origin)
        assert (installed_packs(connection), connection.total_changes) == ({}, changes)


def test_the_catalogue_describes_the_published_files(shared):
    for pack in word_lists():
        content = fetch_pack(pack, str(shared / "wordlists"), print)
        assert (len(content), len(content.splitlines())) == (pack.size, pack.entries)
