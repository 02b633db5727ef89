"""The route that imports a list."""

import gzip
from contextlib import closing

import pytest

from db.imports.files import MAX_BYTES
from tests.listplay.web.harness import address, wait_until


def test_a_list_corrects_the_last_of_its_name_and_leaves_no_file(server):
    for age, added in (3, 1), (4, 0):
        reply = server.upload(gzip.compress(f"name,age\nRexy,{age}".encode()), set="--pets", name="-p.csv.gz")
        assert (reply.json["set"], reply.json["added"]) == ("--pets", added)
    [name] = server.get("names", q="Rexy", limit=1).json["rows"]
    assert name["fact_sources"] == {"age": {"4": ["-p.csv.gz"]}}
    assert not list(server.database.parent.glob("*-upload"))


def test_one_list_is_taken_at_a_time_and_one_that_is_cut_off_changes_nothing(server):
    headers = server.as_owner | {"Content-Length": "99"}
    with closing(server.send("POST", address("import", set="pets"), "Rex\n", headers)):
        wait_until(lambda: list(server.database.parent.glob("*-upload")))
        assert server.upload("Tom\n", set="pets").status == 409
    wait_until(lambda: not list(server.database.parent.glob("*-upload")))
    assert server.upload("Tom\n", set="pets").json["taken"] == 1
    assert server.get("members", set="pets").json["total"] == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parameters", "reason"),
    [
        ({}, "Name a set"),
        ({"set": "pets", "name": "../pets.txt"}, "no folder"),
        ({"set": "pets", "name": ".."}, "no folder"),
        ({"set": "pets", "name": "a\0b"}, "no folder"),
        ({"set": "pets", "name": "é" * 101}, "200 bytes"),
        ({"set": "pets", "name": "pets.xlsx"}, "Save it as CSV"),
        ({"set": "pets", "db": "other.db"}, "no parameter"),
        ({"set": "pets", "encoding": "a\0b"}, "null character"),
        ({"set": "pets", "remove": 1, "replace": 1}, "takes no FILE"),
    ],
)
def test_a_wrong_import_gets_400_and_its_reason(reader, parameters, reason):
    reply = reader.upload("Rex\n", **parameters)
    assert (reply.status, reason in reply.json["error"]) == (400, True), reply.json


def test_a_list_that_is_too_long_is_refused_at_once(reader):
    headers = reader.as_owner | {"Content-Length": str(MAX_BYTES + 1)}
    assert reader.request("POST", address("import", set="pets"), "Rex\n", headers).status == 413
