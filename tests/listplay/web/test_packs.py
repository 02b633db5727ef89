"""The routes that change the packs."""

from contextlib import closing

from db.store.connection import connect, transaction
from tests.listplay.web.harness import wait_until


def test_one_change_runs_at_a_time_and_cancelling_it_changes_nothing(mirror, server):
    with closing(connect(server.database)) as connection, transaction(connection):  # So it cannot finish.
        assert server.post("packs", add="people").json["packs"]["progress"]
        assert server.post("packs", remove=["notes"]).status == 409
        wait_until(server.children)
        assert server.post("packs/cancel").json["packs"] == {"progress": None, "error": None}
        assert server.children() == []
    assert not any(pack["installed"] for pack in server.get("packs").json)
