"""A download goes out as a crawl's requests do."""

import shutil

import pytest

from crawler.state.contact import contact_for
from db.download import download
from db.errors import ListplayError, UsageError
from tests.practice_wiki import Wiki, faults

TITLE = "List of poets"


@pytest.fixture
def wiki(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Wiki() as wiki:
        wiki.add_list(TITLE, "[[Ann Lee]]")
        yield wiki


def test_it_asks_for_gzip_and_only_a_wikis_page_gets_the_contact(wiki):
    wiki.standing["/short"] = faults.moved(wiki.url(TITLE))
    fetched = download(f"{wiki.origin}/short", 10**6, lambda address: contact_for(address, "User:Me"))
    assert fetched == (wiki.html(TITLE).encode(), "text/html", True)
    assert [hit.headers["Accept-Encoding"] for hit in wiki.log] == ["gzip", "gzip"]
    assert ["([[User:Me]])" in hit.headers["User-Agent"] for hit in wiki.log] == [False, True]


def test_wikimedia_is_never_asked_without_a_contact():
    address = "https://en.wikipedia.org/w/index.php?title=List_of_poets"
    assert contact_for(address, "me@listplay.invalid") == "me@listplay.invalid"
    with pytest.raises(UsageError, match="--contact"):
        contact_for(address, "")


def test_all_proxy_is_honoured(wiki, monkeypatch):
    with Wiki() as proxy:
        proxy.add_list(TITLE, "[[Tom Reed]]")
        for variable, value in {"all_proxy": proxy.origin, "http_proxy": "", "no_proxy": ""}.items():
            monkeypatch.setenv(variable, value)
        assert b"Tom Reed" in download(wiki.url(TITLE), 10**6).content
    assert not wiki.log


@pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")
def test_a_certificate_is_checked_against_the_systems_store(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Wiki().secured(tmp_path) as wiki:
        wiki.add_list(TITLE, "[[Ann Lee]]")
        with pytest.raises(ListplayError, match="system's trust store"):
            download(wiki.url(TITLE), 10**6)
        monkeypatch.setenv("SSL_CERT_FILE", str(wiki.certificate))
        assert b"Ann Lee" in download(wiki.url(TITLE), 10**6).content


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        (faults.cut_short, "cut off"),
        (faults.cut_silently, "cut off"),
        (faults.status(206), "says 206"),
        (faults.moved("List_of_poets"), "too many redirects"),
        (faults.moved("ftp://127.0.0.1/list.txt"), "not a valid web address"),
        (faults.moved("http://[/"), "Cannot download"),
    ],
)
def test_a_bad_reply_gets_a_message(wiki, fault, reason):
    wiki.standing[TITLE] = fault
    with pytest.raises(ListplayError, match=reason):
        download(wiki.url(TITLE), 10**6)


def test_no_more_is_unpacked_than_shows_a_file_to_be_too_large(wiki):
    wiki.standing[TITLE] = faults.oversized
    assert len(download(wiki.url(TITLE), 10**6).content) == 10**6 + 1
