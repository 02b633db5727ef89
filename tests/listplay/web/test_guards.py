"""Who may call the service, and how much they may send."""

from contextlib import closing

import pytest

from listplay.web.server import LONGEST_ADDRESS, LONGEST_BODY
from solvers.language.syntax import MAX_LENGTH
from tests.conftest import run_listplay
from tests.listplay.web.harness import serving

JSON = {"Content-Type": "application/json"}
CHANGING = ("/api/crawl", "/api/crawl/cancel", "/api/packs", "/api/packs/cancel", "/api/import?set=pets")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.test:{port}"},
        {"Host": "127.0.0.1.other.test:{port}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://other.test"},
        {"Origin": "http://127.0.0.1:{port}0"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_a_foreign_request_is_refused(reader, headers):
    headers = reader.as_owner | {name: value.format(port=reader.port) for name, value in headers.items()}
    assert reader.request("GET", "/api/status", headers=headers).status == 403
    for path in CHANGING:
        assert reader.request("POST", path, headers=headers).status == 403


@pytest.mark.parametrize("sent", [None, "Bearer", "Bearer {token}x", "{token}", "Bearer é"])
def test_a_change_needs_the_token_and_no_reply_holds_it(reader, sent):
    headers = JSON | ({"Authorization": sent.format(token=reader.token)} if sent else {})
    for path in CHANGING:
        reply = reader.request("POST", path, "{}", headers)
        assert (reply.status, "token" in reply.json["error"]) == (403, True)
    for path in ("/", "/api/server", "/api/status", "/api/page/state"):
        reply = reader.request("GET", path, headers=headers)
        assert (reply.status, reader.token in str(reply)) == (200, False)


@pytest.mark.slow
def test_the_token_is_new_each_time_unless_it_is_given(reader, wiki, tmp_path, monkeypatch):
    with serving(reader.database, wiki.origin, tmp_path) as second:
        assert second.token != reader.token
    monkeypatch.setenv("LISTPLAY_TOKEN", "the-same-each-time")
    with serving(reader.database, wiki.origin, tmp_path) as third:
        assert (third.token, third.post("crawl/cancel").status) == ("the-same-each-time", 200)
    refused = run_listplay("serve", "--site", wiki.origin, "--port=0", LISTPLAY_TOKEN="short")
    assert (refused.returncode, "16 or more" in refused.stderr) == (2, True)


def test_the_pages_own_requests_and_a_link_to_it_are_let_in(reader):
    for host in (f"127.0.0.1:{reader.port}", f"localhost:{reader.port}"):
        headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        assert reader.request("POST", "/api/crawl/cancel", headers=headers | reader.as_owner).status == 200
    assert reader.request("GET", "/?q=month", headers={"Sec-Fetch-Site": "cross-site"}).status == 200


@pytest.mark.parametrize("path", ["/api/crawl", "/api/crawl/cancel", "/api/packs/cancel", "/api/import"])
def test_only_post_changes_state(reader, path):
    reply = reader.request("GET", path)
    assert (reply.status, reply.headers["Allow"]) == (405, "POST")


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        ("{}", {"Content-Type": "text/plain"}, 415),
        ("{", JSON, 400),
        (b"\xff", JSON, 400),
        ("[]", JSON, 400),
        ("[" * 10_000, JSON, 400),
        (" " * (LONGEST_BODY + 1), JSON, 413),
    ],
    ids=["type", "broken", "bytes", "list", "nested", "large"],
)
@pytest.mark.parametrize("path", ["/api/crawl", "/api/packs"])
def test_a_bad_body_is_refused(reader, path, body, headers, status):
    reply = reader.request("POST", path, body, headers | reader.as_owner)
    assert reply.status == status
    assert reply.json["error"]


def test_a_request_names_packs_and_never_their_place(reader, wiki):
    for fields in ({"add": [wiki.origin]}, {"add": ["spread"], "mirror": wiki.origin}, {"add": []}):
        assert reader.post("packs", **fields).status == 400
    assert (reader.get("server").json["packs"], wiki.log) == ({"progress": None, "error": None}, [])


def test_an_unknown_route_gives_a_program_json(reader):
    reply = reader.get("nowhere")
    assert (reply.status, "error" in reply.json) == (404, True)


def test_the_longest_query_fits_and_a_longer_address_is_refused(reader):
    longest = "month #".ljust(MAX_LENGTH, "😀")
    assert reader.get("solve", q=longest).status == 200
    assert "at most" in reader.get("solve", q=longest + "x").json["error"]
    with closing(reader.send("GET", "/?q=" + "x" * LONGEST_ADDRESS)) as client, client.getresponse() as reply:
        assert reply.status == 400


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/status", "/nowhere"])
def test_every_reply_carries_the_policy(reader, path):
    headers = reader.request("GET", path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize(
    "path", ["/static/../server.py", "/static/%2e%2e/server.py", "/static/", "/static/%00"]
)
def test_only_the_pages_files_are_served(reader, path):
    assert reader.request("GET", path).status in (403, 404)


def test_a_wrong_start_gets_a_message(reader, wiki, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a database, though long enough to be read as one.")
    for arguments, status, reason in [
        (["--site", wiki.origin, "--port", reader.port], 1, "Choose another --port"),
        (["--site", wiki.origin.replace("http", "ftp"), "--port=0"], 2, "not a wiki's address"),
        (["--site", wiki.origin, "--port=0", "--db", notes], 1, "not a listplay database"),
    ]:
        result = run_listplay("serve", *arguments)
        assert result.returncode == status
        assert reason in result.stderr
